"""Pins, and facts about a code, in plain words."""

from brython_app.rules.score import Score
from brython_app.rules.variants import Variant

# Counts are spelled out, since a peg may be marked with a digit. A pair is for one and for more.
_COUNTS = ("One", "Two", "Three", "Four", "Five", "Six")
_MORE = ("One more is in the wrong spot.", "{count} more are in the wrong spot.")
_OF_PEGS: dict[str, tuple[str, ...]] = {
    "none": ("None of these colors is in the code.",),
    "right": ("One peg is in the right spot.", "{count} pegs are in the right spot."),
    "wrong": (
        "One peg is in the code, but in the wrong spot.",
        "{count} pegs are in the code, but in the wrong spot.",
    ),
    "all right": ("Every peg is in the right spot.",),
    "all wrong": ("Every peg is in the code, but none is in its spot.",),
}
_OF_DIGITS: dict[str, tuple[str, ...]] = {
    "none": ("None of these digits is in the code.",),
    "right": ("One digit is in the right spot.", "{count} digits are in the right spot."),
    "wrong": (
        "One digit is in the code, but in the wrong spot.",
        "{count} digits are in the code, but in the wrong spot.",
    ),
    "all right": ("Every digit is in the right spot.",),
    "all wrong": ("Every digit is in the code, but none is in its spot.",),
}


def caption(given: Score, variant: Variant) -> str:
    """Return what a row's pins mean: "Two pegs are in the right spot. Pins don’t say which."

    It only restates them, so it is never a hint.
    """
    black, white = given
    words = _OF_DIGITS if variant.has_digits else _OF_PEGS
    if variant.board.pegs in given:
        return words["all right" if black else "all wrong"][0]
    if not black + white:
        return words["none"][0]
    sentences = [_counted(words["right"], black)] if black else []
    if white:
        sentences.append(_counted(_MORE if black else words["wrong"], white))
    return " ".join([*sentences, "Pins don’t say which."])


def _counted(forms: tuple[str, ...], count: int) -> str:
    return forms[0] if count == 1 else forms[1].replace("{count}", _COUNTS[count - 1])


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
