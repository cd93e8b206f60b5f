"""Pins in plain words."""

from brython_app.language.words import gettext, marked
from brython_app.rules.score import Score
from brython_app.rules.variants import Variant

# Counts are spelled out, since a peg may be marked with a digit.
_COUNTS = {
    2: marked("two"),
    3: marked("three"),
    4: marked("four"),
    5: marked("five"),
    6: marked("six"),
}
_OF_PEGS = {
    "none": marked("None of these colors is in the code."),
    "one right": marked("One peg is in the right spot."),
    "right": marked("{Several} pegs are in the right spot."),
    "one wrong": marked("One peg is in the code, but in the wrong spot."),
    "wrong": marked("{Several} pegs are in the code, but in the wrong spots."),
    "one more": marked("One more is in the wrong spot."),
    "more": marked("{Several} more are in wrong spots."),
    "all right": marked("Every peg is in the right spot."),
    "all wrong": marked("Every peg is in the code, but none is in its spot."),
    "goal": marked("Find the hidden code of {several} pegs in {tries} tries."),
    "repeats": marked("Colors can repeat."),
    "no repeats": marked("Colors never repeat."),
    "solid": marked("Right color, right spot"),
    "open": marked("Right color, wrong spot"),
}
_OF_DIGITS = {
    "none": marked("None of these digits is in the code."),
    "one right": marked("One digit is in the right spot."),
    "right": marked("{Several} digits are in the right spot."),
    "one wrong": marked("One digit is in the code, but in the wrong spot."),
    "wrong": marked("{Several} digits are in the code, but in the wrong spots."),
    "one more": marked("Another is in the wrong spot."),
    "more": marked("{Several} more are in wrong spots."),
    "all right": marked("Every digit is in the right spot."),
    "all wrong": marked("Every digit is in the code, but none is in its spot."),
    "goal": marked("Find the hidden code of {several} digits in {tries} tries."),
    "repeats": marked("Digits can repeat."),
    "no repeats": marked("Digits never repeat."),
    "solid": marked("Right digit, right spot ({name})"),
    "open": marked("Right digit, wrong spot ({name})"),
}


def caption(given: Score, variant: Variant) -> str:
    """Return what a row's pins mean: "Two pegs are in the right spot. Pins don’t say which."

    It only restates them, so it is never a hint.
    """
    black, white = given
    words = _OF_DIGITS if variant.has_digits else _OF_PEGS
    if variant.board.pegs in given:
        return gettext(words["all right" if black else "all wrong"])
    if not black + white:
        return gettext(words["none"])
    sentences = [
        gettext(words["one " + kind])
        if count == 1
        else gettext(words[kind], several=_spelled(count))
        for kind, count in [("right", black), ("more" if black else "wrong", white)]
        if count
    ]
    return " ".join([*sentences, gettext("Pins don’t say which.")])


def rule_words(variant: Variant, tries: int) -> dict[str, str]:
    """Return a game's "goal", and what its "solid" and its "open" pin mean."""
    words, board = _OF_DIGITS if variant.has_digits else _OF_PEGS, variant.board
    goal = gettext(words["goal"], several=_spelled(board.pegs), tries=tries)
    return {
        "goal": " ".join([goal, gettext(words["repeats" if board.repeats else "no repeats"])]),
        "solid": gettext(words["solid"], name=variant.sides[0]),
        "open": gettext(words["open"], name=variant.sides[1]),
    }


def _spelled(count: int) -> str:
    return gettext(_COUNTS[count])


def pin_words(given: Score, variant: Variant) -> str:
    """Return a short count of the pins: "1 solid, 2 open", or in a game of digits its own words."""
    if variant.has_digits:
        return variant.score_words(given)
    return gettext("{solid} solid, {open} open", solid=given[0], open=given[1])
