"""The move that mends a mix-up about the game, and the words with which it is offered."""

from brython_app.language.words import gettext, marked
from brython_app.notation.rows import Entry, can_be, score_in, unscored
from brython_app.rules.board import Board
from brython_app.rules.mixups import Setup, board_after, score_after
from brython_app.rules.variants import Variant
from brython_app.web.solver.page_state import State
from brython_app.web.solver.worksheet import Position, carried

# For each, the sentence that suggests it, and the button that takes it up.
_WORDS = {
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
_DONE = {
    "repeats": marked("Repeats are now on."),
    "swapped": marked("Every row’s two counts have changed places."),
    "by-slot": marked("All that is anywhere in the code now counts, however often."),
    "once-each": marked("Each peg of the code now counts only once."),
    "exact": marked("The scores now tell only the right spots."),
    "counts": marked("The marks now count as pins, in no order."),
    "any-spots": marked("What you said of the spots is forgotten."),
}


def setup_words(variant: Variant, setup: Setup) -> tuple[str, str]:
    """Return the sentence that suggests a change to the game, and the button that makes it."""
    name, count = setup["name"], setup["colors"]
    if name == "more-colors" and variant.has_digits:
        sentence = gettext("Your game may have {count} digits.", count=count)
        return sentence, gettext("Use {count} digits", count=count)
    if name == "more-colors":
        sentence = gettext("Your game may have {count} colors.", count=count)
        return sentence, gettext("Use {count} colors", count=count)
    if name == "swapped" and not variant.board.feedback.counts:
        return gettext("The two marks may be the wrong way around."), gettext("Swap the marks")
    sentence, label = _WORDS[name]
    if name == "by-slot" and variant.has_digits:
        sentence = marked("Your game may count all that is anywhere in the code, however often.")
    return gettext(sentence), gettext(label)


def _mended_words(variant: Variant, setup: Setup) -> str:
    """Return the sentence that says what a change has done to a game."""
    name, count = setup["name"], setup["colors"]
    if name == "more-colors" and variant.has_digits:
        return gettext("The game now has {count} digits.", count=count)
    if name == "more-colors":
        return gettext("The game now has {count} colors.", count=count)
    if name == "swapped" and not variant.board.feedback.counts:
        return gettext("Every row’s two marks have changed places.")
    return gettext(_DONE[name])


def mend(state: State, setup: Setup, position: Position | None = None) -> State:
    """Change the game as the solver proposed. `position` has other rows than the page's to keep."""
    old = (position or state.position).entered()
    board = board_after(old.board, setup)
    entries = [_mended(old.board, board, entry, setup) for entry in old.entries]
    mended = old.on(board).with_entries(entries)
    new = state.edited({**state.work, "position": mended, "code": ""})
    return new.saying(_mended_words(mended.variant, setup))


def _mended(old: Board, board: Board, entry: Entry, setup: Setup) -> Entry:
    """Return a row after a change to the game. An unfinished one keeps what still has a meaning."""
    pegs, given = entry[0], score_in(entry)
    if given:
        return (pegs, *score_after(old, given, setup))
    if setup["name"] == "swapped" and old.feedback.counts:
        entry = (pegs, *entry[1:][::-1])
    kept = carried(entry, old, board)
    return kept if kept and can_be(board, kept) else unscored(board, pegs)
