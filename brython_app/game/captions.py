"""Pins, and facts about a code, in plain words."""

from brython_app.rules.score import Score
from brython_app.rules.variants import Variant


def caption(given: Score, variant: Variant) -> str:
    """Return what a row's pins mean: "2 are in the right spot. Pins don’t say which."

    It only restates them, so it is never a hint.
    """
    black, white = given
    pegs, kind = variant.board.pegs, "digits" if variant.has_digits else "colors"
    if black == pegs:
        return f"All {pegs} are in the right spot."
    if white == pegs:
        return f"All {pegs} are in the code, but none is in its spot."
    if not black + white:
        return f"None of these {kind} is in the code."
    if not white:
        words = f"{_are(black)} in the right spot."
    elif not black:
        words = f"{_are(white)} in the code, but in the wrong spot."
    else:
        words = f"{_are(black)} in the right spot, and {white} more in the wrong spot."
    return words + " Pins don’t say which."


def pin_words(given: Score, variant: Variant) -> str:
    """Return a short count of the pins: "1 solid, 2 open", or in a game of digits its own words."""
    return (
        variant.score_words(given) if variant.has_digits else f"{given[0]} solid, {given[1]} open"
    )


def fact_words(claim: str, color: str, number: int, variant: Variant) -> str:
    """Return one of the solver's facts as a sentence: "There is no green.", "Spot 2 is red."."""
    name = variant.code_words(color)
    if claim == "absent":
        return f"There is no {name}."
    if claim in ("in-spot", "not-in-spot"):
        return f"Spot {number + 1} is {'' if claim == 'in-spot' else 'not '}{name}."
    if number == 1 and (claim == "at-least" or not variant.board.repeats):
        return f"{name.capitalize()} is in the code."
    times = ("once", "twice")[number - 1] if number < 3 else f"{number} times"
    return f"{name.capitalize()} comes {'at least' if claim == 'at-least' else 'exactly'} {times}."


def _are(count: int) -> str:
    return "1 is" if count == 1 else f"{count} are"
