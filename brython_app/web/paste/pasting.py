"""Pasted text as it was read, and the moves that settle the lines that were not.

The rows on the page are untouched until the last move, `load`.
"""

from typing import TypedDict

from brython_app.notation.lines import Line
from brython_app.notation.links import read_link
from brython_app.notation.other_games import game_of_words, games_that_read
from brython_app.notation.reader import Reading, read_text, rows_in
from brython_app.notation.rows import Entry, can_be, score_in, unscored
from brython_app.rules.custom_board import with_rules
from brython_app.rules.errors import InputError
from brython_app.rules.mixups import Setup, board_after, score_after
from brython_app.rules.variants import Variant
from brython_app.solver.analysis.diagnosis import setups_for
from brython_app.web.solver.moves.opening import open_link, show
from brython_app.web.solver.moves.scoring import with_count
from brython_app.web.solver.page_state import State
from brython_app.web.solver.worksheet import Position


class Paste(TypedDict):
    text: str
    over: Position  # What the page showed when the dialog was opened.
    chosen: Position  # The game in which the text is read. It has no rows.
    setup: Position  # That game, under any rule that the text has.
    choice: int | None  # The answer to the reading's question.
    reading: Reading
    problem: str  # Why the text as a whole was refused.
    games: list[Variant]  # Others that read the text better.
    is_list: bool  # Whether the text is no rows, but the list of words of `setup`.
    setups: list[Setup]  # Changes to this game that would allow an impossible score.
    tapped: dict[str, Entry]  # By `key_of`, so that they outlast an edit of another line.
    dropped: list[str]


def key_of(line: Line) -> str:
    return f"{line['guess']} {line['text']}"


def is_in_doubt(line: Line) -> bool:
    return line["kind"] in ("refused", "impossible")


def entry_of(paste: Paste, line: Line) -> Entry:
    """Return a line's guess, with the counts that were tapped for it or else read from it."""
    given = None if is_in_doubt(line) else line["score"]
    read: Entry = (
        (line["guess"], *given) if given else unscored(paste["setup"].board, line["guess"])
    )
    return paste["tapped"].get(key_of(line), read)


def kept_lines(paste: Paste) -> list[Line]:
    """Return the lines that are to become rows."""
    lines = [line for line in paste["reading"]["lines"] if line["kind"] not in ("passed", "rule")]
    return [line for line in lines if not (is_in_doubt(line) and key_of(line) in paste["dropped"])]


def open_lines(paste: Paste) -> list[Line]:
    """Return the lines that the person has yet to score or drop."""
    doubtful = [line for line in kept_lines(paste) if is_in_doubt(line)]
    return [line for line in doubtful if not score_in(entry_of(paste, line))]


def can_load(paste: Paste) -> bool:
    has_content = paste["is_list"] or paste["reading"]["link"] or kept_lines(paste)
    return bool(has_content) and not open_lines(paste)


def loses_spots(paste: Paste) -> bool:
    """Return whether what was known of the spots is to go, along with the rows that it was for."""
    was, now = paste["over"].board, paste["setup"].board
    is_same_game = (was.pegs, was.digits) == (now.pegs, now.digits) and not paste["reading"]["link"]
    return is_same_game and was.allowed != now.allowed


def begin(position: Position, text: str, earlier: Paste | None = None) -> Paste:
    """Read a text in the game that the page shows, or go on with an earlier paste over the same.

    What was known of the spots belongs to the page's rows, so it goes when they are replaced.
    """
    if earlier and (earlier["text"], earlier["over"].fragment()) == (text, position.fragment()):
        return earlier
    board = position.board
    if position.entered().entries:
        board = with_rules(board, {**board.rules, "known": [], "never": []})
    return _read(_unread(text, position, position.on(board)))


def edit(paste: Paste, text: str) -> Paste:
    """Read another text. An answer holds only while the text raises the same question."""
    new = _read({**paste, "text": text, "choice": None})
    if paste["choice"] is None:
        return new
    asked = _read({**paste, "choice": None})["reading"]["question"]
    return answer(new, paste["choice"]) if asked == new["reading"]["question"] else new


def answer(paste: Paste, choice: int) -> Paste:
    return _read({**paste, "choice": choice})


def read_as(paste: Paste, index: int) -> Paste:
    """Read the text in one of the other games that were offered."""
    game = paste["chosen"].with_variant(paste["games"][index])
    return _read({**paste, "chosen": game, "choice": None, "tapped": {}})


def keep_spots(paste: Paste) -> Paste:
    return _read({**paste, "chosen": paste["over"].with_entries([])})


def mend(paste: Paste, index: int) -> Paste:
    """Make one of the changes that would allow an impossible score."""
    setup, old = paste["setups"][index], paste["setup"]
    game = old.on(board_after(old.board, setup))
    if setup["name"] != "swapped" and game.board.feedback.counts == old.board.feedback.counts:
        return _read({**paste, "chosen": game})
    tapped: dict[str, Entry] = {  # These change what the scores stand for.
        key_of(line): (line["guess"], *score_after(old.board, line["score"], setup))
        for line in paste["reading"]["lines"]
        if line["score"]
    }
    paste = {**paste, "chosen": game, "setup": game}
    return {**paste, "tapped": {**paste["tapped"], **tapped}, "setups": []}


def give_count(paste: Paste, index: int, side: int, count: int) -> Paste:
    """Give a line one of its counts. The other goes if no code could give the two together."""
    line = paste["reading"]["lines"][index]
    olds = entry_of(paste, line), unscored(paste["setup"].board, line["guess"])
    tries = [with_count(entry, side, count) for entry in olds]
    possible = [entry for entry in tries if can_be(paste["setup"].board, entry)]
    return (
        {**paste, "tapped": {**paste["tapped"], key_of(line): possible[0]}} if possible else paste
    )


def drop(paste: Paste, index: int) -> Paste:
    """Leave a line out, or put it back."""
    key, dropped = key_of(paste["reading"]["lines"][index]), paste["dropped"]
    others = [one for one in dropped if one != key]
    return {**paste, "dropped": others if key in dropped else [*others, key]}


def load(state: State, paste: Paste) -> State:
    if not can_load(paste):
        return state
    if paste["reading"]["link"]:
        return open_link(state, paste["reading"]["link"])
    entries = [entry_of(paste, line) for line in kept_lines(paste)]
    return show(state, paste["setup"].with_entries(entries))


def as_it_reads(paste: Paste) -> Paste:
    """Read a riddle in the first other game that is offered, if all of it is rows there."""
    other = read_as(paste, 0) if paste["games"] else paste
    return other if can_load(other) and not can_load(paste) else paste


def is_plain(paste: Paste) -> bool:
    """Return whether every line was read as a row, with nothing assumed and nothing to ask."""
    lines = paste["reading"]["lines"]
    return can_load(paste) and all([line["kind"] == "row" and not line["why"] for line in lines])


def _unread(text: str, over: Position, game: Position) -> Paste:
    return {
        "text": text,
        "over": over,
        "chosen": game,
        "setup": game,
        "choice": None,
        "reading": {"lines": [], "variant": game.variant, "question": None, "link": ""},
        "problem": "",
        "games": [],
        "is_list": False,
        "setups": [],
        "tapped": {},
        "dropped": [],
    }


def _read(old: Paste) -> Paste:
    """Read a text afresh, and keep what the person has said about it."""
    text, game = old["text"], old["chosen"]
    paste = _unread(text, old["over"], game)
    paste = {**paste, "choice": old["choice"], "tapped": old["tapped"], "dropped": old["dropped"]}
    words = game_of_words(text, game.variant)
    as_list: Paste | None = None
    if words:
        as_list = {**paste, "setup": game.with_variant(words), "is_list": True}
    try:
        reading = read_text(text, game.variant, game.names, paste["choice"])
        if reading["link"]:  # It has a game and colors of its own.
            link = read_link(reading["link"])
            game = game.with_variant(link["variant"]).with_names(link["names"])
            reading = read_text(text, game.variant, game.names)
    except InputError as error:
        return as_list or {**paste, "problem": str(error)}
    paste = {**paste, "setup": game.with_variant(reading["variant"]), "reading": reading}
    kinds, rows = [line["kind"] for line in reading["lines"]], rows_in(reading["lines"])
    is_assumed = any([line["score"] and line["why"] for line in reading["lines"]])
    has_guesses = any([line["guess"] for line in reading["lines"]]) and not game.board.words
    if as_list and not (rows or has_guesses):
        return as_list
    if "impossible" in kinds and "refused" not in kinds:
        paste = {**paste, "setups": setups_for(paste["setup"].board, rows)}
    if ("refused" in kinds or is_assumed) and not (reading["question"] or paste["setups"]):
        return {**paste, "games": games_that_read(text, game.variant, game.names, True)}
    return paste
