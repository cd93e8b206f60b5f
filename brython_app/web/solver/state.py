"""All that the solver's page knows, as one value that is replaced and never changed."""

from typing import TypeAlias, TypedDict

from brython_app.notation.position import GUESS, HELP, Entry, Position
from brython_app.notation.rows import MAX_ROWS
from brython_app.rules.board import CLASSIC, EMPTY, Code
from brython_app.rules.score import Score, score
from brython_app.solver.analysis.diagnosis import Setup
from brython_app.web.solver.answer import Answer, no_answer

BLACK, WHITE = -1, -2

Place: TypeAlias = tuple[int, int]
"""A row's index, and a spot in it or else its BLACK or WHITE count."""

_MOST_UNDONE = 200


class Own(TypedDict):
    """The person's own choices, which are stored. Opening a link never changes them."""

    looks: tuple[str, ...] | None
    strategy: str | None


class Work(TypedDict):
    """Everything that Undo restores."""

    position: Position
    parked: Position | None  # The game of the other mode.
    strategy: str | None  # The one last asked for, even if this board does not offer it.
    code: Code | None  # The secret, if the person has told it to have the scores checked.
    own: Own


Checkpoint: TypeAlias = tuple[Work, list[Work]]
"""The work and its past before a gesture of two taps, which Undo takes back as one."""


class Scoring(TypedDict):
    """The count keys stay with one row until it has been given both of its counts."""

    row: int
    given: int | None  # BLACK or WHITE, once one of them has been given.
    is_typed: bool
    start: Checkpoint


class Brush(TypedDict):
    """The color that was tapped last. A peg that is tapped now takes it."""

    color: str
    filled: Checkpoint | None  # Set if the color filled a spot, which such a tap gives back.
    is_in_run: bool  # Whether the color before it filled a spot too.


class Notice(TypedDict):
    text: str
    row: int | None  # The row that it is about.
    mend: Setup | None  # A change to the board that would allow what was refused.


class State(TypedDict):
    work: Work
    past: list[Work]
    answer: Answer
    selected: Place | None  # The peg that the next color replaces.
    scoring: Scoring | None
    brush: Brush | None
    notice: Notice | None
    recoloring: tuple[int, str] | None  # A digit's index and new color, until that is confirmed.
    before_setup: Work | None  # The work as it was when the setup dialog was last opened.


def first_state(own: Own, parked: Position | None = None) -> State:
    """Return an empty classic game."""
    position = Position(CLASSIC, [], HELP, own["strategy"], "", own["looks"])
    return {
        "work": {
            "position": position,
            "parked": parked,
            "strategy": own["strategy"],
            "code": None,
            "own": own,
        },
        "past": [],
        "answer": no_answer(position),
        "selected": None,
        "scoring": None,
        "brush": None,
        "notice": None,
        "recoloring": None,
        "before_setup": None,
    }


def at_rest(state: State) -> State:
    """Return the state with nothing selected, half done or being said."""
    return {
        **state,
        "selected": None,
        "scoring": None,
        "brush": None,
        "notice": None,
        "recoloring": None,
    }


def saying(state: State, text: str, row: int | None = None, mend: Setup | None = None) -> State:
    return {**state, "notice": {"text": text, "row": row, "mend": mend}}


def edited(state: State, work: Work, start: Checkpoint | None = None) -> State:
    """Return the state after a change that can be undone, back to `start` if that is given."""
    before, past = start or (state["work"], state["past"])
    if contents(work) != contents(before):
        past = [*past[1 - _MOST_UNDONE :], before]
    return {**at_rest(state), "work": work, "past": past}


def undo(state: State) -> State:
    past = state["past"]
    return {**at_rest(state), "work": past[-1], "past": past[:-1]} if past else state


def can_undo_setup(state: State) -> bool:
    """Return whether the setup dialog has changed anything. Its Undo goes back no further."""
    before = state["before_setup"]
    return before is not None and contents(before) != contents(state["work"])


def contents(work: Work) -> tuple[object, ...]:
    """Return plain values that are equal when two works show and store the same."""
    position = work["position"]
    entries = [(entry.pegs, entry.black, entry.white) for entry in position.entries]
    game = (position.board.name, position.game, position.mode, position.chosen, position.names)
    return entries, game, work["strategy"], work["code"], work["own"]


def entry_at(position: Position, row: int) -> Entry:
    """Return a row, which may be the blank one after the last."""
    entries = position.entries
    return entries[row] if row < len(entries) else Entry(EMPTY * position.board.pegs)


def has_blank_row(position: Position) -> bool:
    """Return whether the person can begin another row."""
    entries = position.entries
    is_open = position.mode == HELP and len(entries) < MAX_ROWS and not position.is_solved()
    return is_open and (not entries or entries[-1].is_full())


def first_gap(position: Position) -> Place | None:
    """Return the first thing that the last unfinished row lacks, or the start of a new row."""
    for row in range(len(position.entries) - 1, -1, -1):
        entry = position.entries[row]
        if not entry.is_full():
            return row, entry.pegs.index(EMPTY)
        if entry.black is None or entry.white is None:
            return row, BLACK if entry.black is None else WHITE
    return (len(position.entries), 0) if has_blank_row(position) else None


def caret(state: State) -> Place | None:
    """Return where a typed digit would go. The page marks this place."""
    if state["selected"]:
        return state["selected"]
    gap, scoring = first_gap(state["work"]["position"]), state["scoring"]
    if scoring is None:
        return gap
    # One tapped count may be the whole of a correction, so typing carries on with the next row.
    if scoring["given"] and not scoring["is_typed"] and gap and gap[1] >= 0:
        return gap
    return scoring["row"], WHITE if scoring["given"] == BLACK else BLACK


def row_to_score(state: State) -> int | None:
    """Return the row that the count keys would score."""
    if state["scoring"]:
        return state["scoring"]["row"]
    gap = first_gap(state["work"]["position"])
    return gap[0] if gap and gap[1] < 0 else None


def waiting_guess(position: Position) -> Code | None:
    """Return the last row's pegs, if it is full and has no score yet."""
    last = position.entries[-1] if position.entries else None
    return last.pegs if last and last.is_full() and not last.score() else None


def rethought(position: Position) -> Position:
    """Return the position without a guess of the solver's that is still waiting for its score."""
    is_waiting = position.mode == GUESS and waiting_guess(position)
    return position.with_entries(position.entries[:-1]) if is_waiting else position


def wrong_rows(work: Work) -> list[tuple[int, Score]]:
    """Return each row whose score is wrong for the code that was told, with the right score."""
    code, position = work["code"], work["position"]
    if code is None:
        return []
    right = [(row, score(code, position.entries[row].pegs)) for row in position.counted()]
    return [(row, given) for row, given in right if given != position.entries[row].score()]
