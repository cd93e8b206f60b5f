"""Pegs and set-ups, in the words of the game that is being played."""

from brython_app.language.words import gettext, pgettext
from brython_app.notation.links import BLANK
from brython_app.rules.board import EMPTY
from brython_app.rules.palette import DIGITS
from brython_app.rules.variants import Variant
from brython_app.solver.analysis.diagnosis import Setup
from brython_app.web.solver.model.position import Position


def color_word(name: str) -> str:
    """Return the word for a color of a set."""
    return pgettext("color", "blank") if name == BLANK else gettext(name)


def peg_names(position: Position) -> tuple[str, ...]:
    """Return what each of the ten digits is called: its color, or in a game of digits itself."""
    if position.variant.has_digits:
        return tuple(DIGITS)
    return tuple([color_word(name) for name in position.names])


def peg_name(position: Position, peg: str) -> str:
    return gettext("empty") if peg == EMPTY else peg_names(position)[DIGITS.index(peg)]


def setup_sentence(variant: Variant, setup: Setup) -> str:
    """Return the suggestion that the game is played another way than the solver was told."""
    if setup["name"] == "repeats":
        return gettext("Your game may allow repeats.")
    if setup["name"] == "swapped":
        return gettext("The two counts may be the wrong way around.")
    if setup["name"] == "more-colors" and variant.has_digits:
        return gettext("Your game may have {count} digits.", count=setup["colors"])
    if setup["name"] == "more-colors":
        return gettext("Your game may have {count} colors.", count=setup["colors"])
    if variant.has_digits:
        return gettext(
            "Your game may count every digit that is anywhere in the code. The solver doesn’t."
        )
    return gettext(
        "Your game may give a white for every peg whose color is anywhere in the code. "
        "The solver doesn’t."
    )


def setup_label(variant: Variant, setup: Setup) -> str:
    """Return the button that makes a change to the game, or "" if the solver cannot make it."""
    if setup["name"] == "repeats":
        return gettext("Turn repeats on")
    if setup["name"] == "more-colors" and variant.has_digits:
        return gettext("Use {count} digits", count=setup["colors"])
    if setup["name"] == "more-colors":
        return gettext("Use {count} colors", count=setup["colors"])
    return gettext("Swap the counts") if setup["name"] == "swapped" else ""
