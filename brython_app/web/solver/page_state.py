"""The whole state of the page, which is replaced and never changed.

It has the work and its past, what the solver has said of it, and whatever is half done. The caret
is not kept, as it follows from those.
"""

from typing import TypeAlias, TypedDict

from brython_app.game.row_editor import RowEditor
from brython_app.language.words import gettext
from brython_app.notation.links import HELP
from brython_app.notation.rows import MAX_ROWS, Entry, filled_in, is_begun, score_in
from brython_app.rules.board import Code
from brython_app.rules.errors import InputError
from brython_app.rules.mixups import Setup
from brython_app.rules.score import Row
from brython_app.rules.variants import CLASSIC_GAME
from brython_app.solver.advice_job import CausesReport, TotalsReport
from brython_app.solver.analysis.advice import CountReport, GuessReport, RatingReport, ReasonsReport
from brython_app.web.solver.worksheet import Position, Preferences, Worksheet, restored, snapshot

BLACK, WHITE = -1, -2


Place: TypeAlias = tuple[int, int]
"""A row's index, and a spot in it or else its BLACK or WHITE count. A lone count is BLACK."""


Checkpoint: TypeAlias = tuple[Worksheet, list[str]]
"""The work and its past before a gesture of several taps, which Undo takes back as one."""

_MOST_UNDONE = 500
_MOST_KEPT = 1_000_000  # Characters of the past. A step with a list of words can be a long one.


Question: TypeAlias = tuple[str, str, list[Row]]
"""All that an answer depends on: the board's key, the strategy and the scored rows."""


class Answer(TypedDict):
    question: Question
    is_complete: bool  # A guess of the person's is rated only after this.
    has_failed: bool
    is_in_full: bool  # Whether the person has asked for a search with no sampling.
    progress: tuple[int, int] | None
    count: CountReport | None
    causes: CausesReport | None
    suggestion: GuessReport | None
    reasons: ReasonsReport | None
    ruled_out: str
    contender: RatingReport | None
    totals: TotalsReport | None
    rating: RatingReport | None
    rated: Code | None  # The guess whose rating and total have both arrived.


def question_of(position: Position) -> Question:
    return position.board.key, position.strategy, position.rows()


def no_answer(position: Position) -> Answer:
    return {
        "question": question_of(position),
        "is_complete": False,
        "has_failed": False,
        "is_in_full": False,
        "progress": None,
        "count": None,
        "causes": None,
        "suggestion": None,
        "reasons": None,
        "ruled_out": "",
        "contender": None,
        "totals": None,
        "rating": None,
        "rated": None,
    }


def suggested(answer: Answer) -> Code | None:
    return answer["suggestion"]["guess"] if answer["suggestion"] else None


def remaining(answer: Answer) -> int | None:
    return answer["count"]["remaining"] if answer["count"] else None


class RowInScoring(TypedDict):
    """The row that the count keys are turned to."""

    row: int
    given: int | None  # BLACK or WHITE, from when that count is given until the other is.
    is_correction: bool  # The keys then stay with the row until the person says that it is done.
    start: Checkpoint
    marks: str  # Marks by spot as they were last turned. The row has them too, if they can be.
    typed: int  # How many of those have been typed.


class HeldColor(TypedDict):
    """The color that was tapped last. An empty spot of its row that is tapped now takes it."""

    color: str
    row: int
    filled: tuple[int, Checkpoint] | None  # The spot that it went to unasked, which it then leaves.


class WordsInBox(TypedDict):
    """A list of words that is being typed. Undo takes back all of the typing as one step."""

    start: Checkpoint
    problem: str  # Why the list cannot be played yet, if it cannot.
    odd: str  # The word that is to blame, if one is.


class RefusedScore(TypedDict):
    """Counts that this board cannot give a row, and a change to the board that would allow them."""

    row: int
    entry: Entry
    setup: Setup


class Notice(TypedDict):
    text: str
    row: int | None  # The row that it is about.
    refusal: RefusedScore | None


class State(TypedDict):
    work: Worksheet
    past: list[str]  # Snapshots of the work, oldest first.
    answer: Answer
    selected: Place | None  # The peg that the next color replaces.
    scoring: RowInScoring | None
    held: HeldColor | None
    notice: Notice | None
    typing: WordsInBox | None
    recoloring: tuple[int, str] | None  # A digit's index and new color, until that is confirmed.
    setup_steps: int  # How many steps of the past were taken since the set-up was last opened.


def first_state(own: Preferences) -> State:
    """Return an empty classic game."""
    position = Position(CLASSIC_GAME, [], HELP, own["strategy"], own["names"])
    return {
        "work": {
            "position": position,
            "aside": [],
            "code": "",
            "is_hole_added": False,
            "asks": "",
            "own": own,
        },
        "past": [],
        "answer": no_answer(position),
        "selected": None,
        "scoring": None,
        "held": None,
        "notice": None,
        "typing": None,
        "recoloring": None,
        "setup_steps": 0,
    }


def at_rest(state: State) -> State:
    """Return the state with nothing selected, half done or being said."""
    return {
        **state,
        "selected": None,
        "scoring": None,
        "held": None,
        "notice": None,
        "recoloring": None,
    }


def saying(
    state: State, text: str, row: int | None = None, refusal: RefusedScore | None = None
) -> State:
    return {**state, "notice": {"text": text, "row": row, "refusal": refusal}}


def problem_with_words(state: State) -> str:
    """Return why the words in the box cannot be played yet, or "" if they can."""
    return state["typing"]["problem"] if state["typing"] else ""


def checkpoint(state: State) -> Checkpoint:
    return state["work"], state["past"]


def edited(state: State, work: Worksheet, start: Checkpoint | None = None) -> State:
    """Return the state after a change that can be undone, back to `start` if that is given."""
    before, past = start or checkpoint(state)
    changes_own, steps = work["own"] != before["own"], state["setup_steps"]
    step = snapshot(before, changes_own)
    if step != snapshot(work, changes_own):
        most = min(_MOST_UNDONE, _MOST_KEPT // len(step))
        past, steps = [*past[1 - most :], step], steps + 1
    return {**at_rest(state), "work": work, "past": past, "typing": None, "setup_steps": steps}


def undo(state: State) -> State:
    past = state["past"]
    if not past:
        return state
    state = {
        **at_rest(state),
        "past": past[:-1],
        "typing": None,
        "setup_steps": max(0, state["setup_steps"] - 1),
    }
    try:
        return {**state, "work": restored(past[-1], state["work"]["own"])}
    except InputError:
        return saying(state, gettext("That step was damaged in storage, and cannot be undone."))


def with_entry(
    state: State, row: int, entry: Entry | None, start: Checkpoint | None = None
) -> State:
    """Replace, add or remove a row. The solver then thinks again about a guess that is waiting."""
    old = state["work"]["position"]
    new = old.with_entry(row, entry)
    if row < len(old.entries) - 1 and new.rows() != old.rows():
        new = new.entered()
    return edited(state, {**state["work"], "position": new, "asks": ""}, start)


def has_blank_row(position: Position) -> bool:
    """Return whether the person can begin another row."""
    entries = position.entries
    is_open = position.mode == HELP and len(entries) < MAX_ROWS and not position.is_cracked()
    return is_open and (not entries or score_in(entries[-1]) is not None)


def first_gap(position: Position) -> Place | None:
    """Return the first thing that the last unfinished row lacks, or the start of a new row."""
    for row in range(len(position.entries) - 1, -1, -1):
        entry = position.entries[row]
        spot = RowEditor(entry[0]).caret()
        if spot is not None:
            return row, spot
        if None in entry:
            return row, -entry.index(None)
    return (len(position.entries), 0) if has_blank_row(position) else None


def caret(state: State) -> Place | None:
    """Return where a typed digit would go. The page marks this place, and shows the keys for it."""
    position, scoring = state["work"]["position"], state["scoring"]
    if scoring is None:
        return state["selected"] or first_gap(position)
    entry = position.entries[scoring["row"]]
    is_whites_turn = scoring["given"] == BLACK or (is_begun(entry) and entry[-1] is None)
    return scoring["row"], WHITE if is_whites_turn else BLACK


def row_to_score(state: State) -> int | None:
    """Return the row that the count keys would score."""
    place = caret(state)
    return place[0] if place and place[1] < 0 else None


def entry_to_score(state: State) -> Entry:
    """Return the row that the keys for a score are about. If there is none, it is a blank one."""
    position, row = state["work"]["position"], row_to_score(state)
    return position.entry(len(position.entries) if row is None else row)


def marks_so_far(state: State) -> str:
    """Return the marks by slot of the row that is being scored, or "" if there are none to give."""
    position, row, scoring = state["work"]["position"], row_to_score(state), state["scoring"]
    if row is None or position.board.feedback.counts:
        return ""
    marks = scoring["marks"] if scoring else ""
    return marks or position.board.feedback.text(filled_in(position.entries[row], 0))


def corrected_row(state: State) -> int | None:
    """Return the row whose score the person has opened to change it."""
    scoring = state["scoring"]
    return scoring["row"] if scoring and scoring["is_correction"] else None


def settled(state: State) -> Position:
    """Return the position to solve. A last row's first marks do not count until they are done."""
    position, scoring = state["work"]["position"], state["scoring"]
    if not (scoring and scoring["marks"]) or scoring["is_correction"]:
        return position
    is_last = scoring["row"] == len(position.entries) - 1
    return scoring["start"][0]["position"] if is_last else position
