"""The moves in the box of words. The list counts as it is typed, so nothing has to be confirmed."""

from brython_app.language.words import gettext, ngettext
from brython_app.notation.rows import Entry, can_be, unscored
from brython_app.rules.board import CLASSIC, EMPTY, Board
from brython_app.rules.custom_board import with_rules, words_in
from brython_app.rules.errors import InputError, quoted
from brython_app.rules.variants import Variant
from brython_app.web.solver.page_state import State
from brython_app.web.solver.worksheet import WORDS, Position


def open_box(state: State) -> State:
    return state.at_rest().but(work={**state.work, "asks": WORDS})


def close_box(state: State) -> State:
    """Put the box away, unless it has a list that cannot be played."""
    if state.asks == WORDS and (state.problem_with_words() or not state.board.words):
        return state
    return state.at_rest().but(work={**state.work, "asks": ""}, typing=None)


def type_words(state: State, text: str) -> State:
    """Take up the words of the commonest length, and name one that has another."""
    start = state.typing["start"] if state.typing else state
    problem = odd = ""
    try:
        words = [word.upper() for word in words_in(text)]
        lengths = [len(word) for word in words]
        usual = max(dict.fromkeys(lengths or [0], 0), key=lengths.count)
        odd = ([word for word in words if len(word) != usual] or [""])[0]
        problem = _about_length(odd, usual) if odd else ""
        position = _with_words(start.position, [one for one in words if len(one) == usual > 1])
        state = state.edited({**start.work, "position": position, "aside": [], "code": ""}, start)
    except InputError as error:
        problem = problem or str(error)
    return state.at_rest().but(typing={"start": start, "problem": problem, "odd": odd})


def _about_length(word: str, usual: int) -> str:
    return ngettext(
        "{word} has {count} letter, and the other words have {letters}.",
        "{word} has {count} letters, and the other words have {letters}.",
        len(word),
        word=quoted(word),
        letters=usual,
    )


def _with_words(old: Position, words: list[str]) -> Position:
    """Return a game with another list. If most of the old words are gone, it is a new game."""
    rules = old.board.rules
    kept = [word for word in old.board.words if word in words]
    is_new = 2 * len(kept) < len(old.board.words) or not kept
    if is_new:
        rules = {**rules, "known": [], "never": []}
    board = with_rules(CLASSIC, {**rules, "words": words})
    added = [word for word in board.words if word not in old.board.words]
    entries = [] if is_new else [one for one in old.entered().entries if EMPTY not in one[0]]
    mended = [_mended(entry, row, board, added) for row, entry in enumerate(entries, 1)]
    return old.with_variant(Variant("", board)).with_entries(mended)


def _mended(entry: Entry, row: int, board: Board, added: list[str]) -> Entry:
    """Return a row whose word is spelled as the list now has it, or raise InputError."""
    word = entry[0]
    if word in board.words:
        return entry
    alike = [(sum([one[at] == letter for at, letter in enumerate(word)]), one) for one in added]
    if not alike:
        text = gettext(
            "Row {row} has {word}, so the list must keep it.", row=row, word=quoted(word)
        )
        raise InputError(text)
    respelled: Entry = (max(alike)[1], *entry[1:])
    return respelled if can_be(board, respelled) else unscored(board, respelled[0])
