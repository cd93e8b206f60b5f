"""Pegs and set-ups, in the words of the game that is being played."""

from brython_app.language.words import gettext, marked, pgettext
from brython_app.notation.links import BLANK
from brython_app.rules.board import EMPTY
from brython_app.rules.feedback import SLOTS
from brython_app.rules.palette import DIGITS
from brython_app.rules.variants import Variant
from brython_app.solver.analysis.diagnosis import Setup
from brython_app.web.solver.model.position import Position

# For each other way of playing, the sentence that suggests it, and the button that takes it up.
_SETUPS = {
    "repeats": (marked("Your game may allow repeats."), marked("Turn repeats on")),
    "swapped": (marked("The two counts may be the wrong way around."), marked("Swap the counts")),
    "by-slot": (
        marked("Your game may give a white for every peg whose color is anywhere in the code."),
        marked("Count anywhere"),
    ),
    "once-each": (
        marked("Your game may count each peg of the code only once."),
        marked("Count each once"),
    ),
    "exact": (marked("Your game may tell only the right spots."), marked("Only right spots")),
    "counts": (marked("The marks may be pins, in no order."), marked("Read as counts")),
    "any-spots": (marked("What you said of the spots may be wrong."), marked("Forget the spots")),
}


def color_word(name: str) -> str:
    """Return the word for a color of a set."""
    return pgettext("color", "blank") if name == BLANK else gettext(name)


def peg_names(position: Position) -> tuple[str, ...]:
    """Return what each of the ten digits is called. Tiles have no names but themselves."""
    if position.variant.has_digits:
        return ()
    return tuple([color_word(name) for name in position.names])


def named(names: tuple[str, ...], peg: str) -> str:
    return names[DIGITS.index(peg)] if names else peg


def peg_name(position: Position, peg: str) -> str:
    return gettext("empty") if peg == EMPTY else named(peg_names(position), peg)


def setup_sentence(variant: Variant, setup: Setup) -> str:
    """Return the suggestion that the game is played another way than the solver was told."""
    name = setup["name"]
    if name == "more-colors" and variant.has_digits:
        return gettext("Your game may have {count} digits.", count=setup["colors"])
    if name == "more-colors":
        return gettext("Your game may have {count} colors.", count=setup["colors"])
    if name == "by-slot" and variant.has_digits:
        return gettext("Your game may count all that is anywhere in the code, however often.")
    if name == "swapped" and variant.board.feedback.name == SLOTS:
        return gettext("The two marks may be the wrong way around.")
    return gettext(_SETUPS[name][0])


def setup_label(variant: Variant, setup: Setup) -> str:
    """Return the button that makes a change to the game."""
    name = setup["name"]
    if name == "more-colors" and variant.has_digits:
        return gettext("Use {count} digits", count=setup["colors"])
    if name == "more-colors":
        return gettext("Use {count} colors", count=setup["colors"])
    if name == "swapped" and variant.board.feedback.name == SLOTS:
        return gettext("Swap the marks")
    return gettext(_SETUPS[name][1])
