"""The moves that give and correct a row's score: its counts, or its marks by spot."""

from brython_app.language.words import gettext
from brython_app.notation.rows import Entry, can_be, filled_in, score_in, unscored
from brython_app.rules.board import EMPTY, with_peg
from brython_app.rules.possible_scores import agrees, possible_scores
from brython_app.rules.score import ELSEWHERE, NOTHING, RIGHT, UNKNOWN, Score
from brython_app.solver.analysis.diagnosis import setups_for
from brython_app.web.solver.moves.mending import mend, setup_words
from brython_app.web.solver.page_state import RefusedScore, RowInScoring, State
from brython_app.web.solver.worksheet import Position

MARK_KEYS = {"b": RIGHT, "g": RIGHT, "w": ELSEWHERE, "y": ELSEWHERE, "-": NOTHING, "x": NOTHING}
"""The mark that each key types."""

_NEXT_MARK = {NOTHING: RIGHT, RIGHT: ELSEWHERE, ELSEWHERE: NOTHING}


def tap_score(state: State, row: int) -> State:
    """Turn the count keys to a row, or away from it again."""
    is_open = state.scoring and state.scoring["row"] == row
    return state.at_rest() if is_open else open_score(state, row)


def open_score(state: State, row: int) -> State:
    position, scoring = state.position, state.scoring
    if scoring and scoring["marks"]:  # Marks that the row could not take are not left in silence.
        marked = _marked(position, scoring["row"], scoring["marks"])
        if not can_be(position.board, marked):
            return _refused(state, scoring["row"], marked)
    entry = position.entry(row)
    if EMPTY in entry[0]:
        return state.at_rest().saying(gettext("Fill row {row} before you score it.", row=row + 1))
    return state.at_rest().but(scoring=scoring_of(state, row, score_in(entry) is not None))


def give_count(state: State, side: int, count: int, is_typed: bool = False) -> State:
    """Give the BLACK or WHITE count of the row that is being scored.

    The second count finishes the row, unless it is tapped into a correction: one count may be the
    whole of that, so nothing but Done can tell when the next tap is meant for another row.
    """
    position, row = state.position, state.row_to_score()
    if row is None:
        return state
    scoring = state.scoring or scoring_of(state, row, False)
    standing = _standing(state, row, side)
    old = position.entries[row]
    if scoring["is_correction"] and not score_in(old):  # A slip has pushed the other count out.
        old = scoring["start"].position.entries[row]
    entry = with_count(standing, side, count)
    is_typed = is_typed or len(position.board.win) == 1  # A lone count is the whole score.
    if not can_be(position.board, entry):
        return _refused(state, row, entry)
    if filled_in(entry, 0)[0] == position.board.win[0]:
        entry = (entry[0], *position.board.win)
    is_whole = score_in(entry) is not None
    if not is_whole and can_be(position.board, with_count(old, side, count)):
        entry = with_count(old, side, count)
    new = state.with_entry(row, entry, scoring["start"])
    if is_whole and (is_typed or not scoring["is_correction"]):
        return new
    return new.but(scoring={**scoring, "given": None if is_whole else side})


def allowed_counts(state: State, side: int) -> list[int]:
    """Return the counts that some code could give, beside any count that was just given."""
    board, row = state.board, state.row_to_score()
    if row is None:
        return []
    entry = _standing(state, row, side)
    given, scores = filled_in(entry, UNKNOWN), possible_scores(board, entry[0])
    counts = [one[-1 - side] for one in scores if agrees(given, one)]
    return counts if UNKNOWN in entry else [*counts, UNKNOWN]


def rescore(state: State, row: int, given: Score) -> State:
    new = state.with_entry(row, (state.position.entries[row][0], *given))
    words = state.position.variant.score_words(given)
    return new.saying(gettext("Row {row} is now {score}.", row=row + 1, score=words), row)


def allow_refused(state: State) -> State:
    """Change the board so that it allows the counts that were just refused, and give them."""
    refusal = state.notice["refusal"] if state.notice else None
    if refusal is None:
        return state
    position = state.position.with_entry(refusal["row"], refusal["entry"])
    return mend(state, refusal["setup"], position)


def scoring_of(state: State, row: int, is_correction: bool) -> RowInScoring:
    return {
        "row": row,
        "given": None,
        "is_correction": is_correction,
        "start": state,
        "marks": "",
        "typed": 0,
    }


def with_count(entry: Entry, side: int, count: int | None) -> Entry:
    parts = list(entry[1:])
    parts[-1 - side] = count
    return (entry[0], *parts)


def _standing(state: State, row: int, side: int) -> Entry:
    """Return a row with only the count that a new one must agree with, if it has such a one.

    That is the other count, unless it is a part of the old score that is being corrected.
    """
    entry, scoring = state.position.entries[row], state.scoring
    if scoring and score_in(entry) and scoring["given"] in (None, side):
        return unscored(state.board, entry[0])
    return with_count(entry, side, None)


def _refused(state: State, row: int, entry: Entry) -> State:
    """Say that a row cannot have these counts, and what kind of game would allow them."""
    position = state.position
    found = setups_for(position.board, [(entry[0], filled_in(entry, 0))])
    found = [setup for setup in found if setup["name"] != "swapped"]
    text = gettext("No code could give row {row} that score.", row=row + 1)
    if not found:
        return state.saying(text, row)
    refusal: RefusedScore = {"row": row, "entry": entry, "setup": found[0]}
    text += " " + setup_words(position.variant, found[0])[0]
    return state.saying(text, row, refusal)


def turn_mark(state: State, spot: int) -> State:
    marks = state.marks_so_far()
    return _with_mark(state, spot, _NEXT_MARK[marks[spot]], 0) if 0 <= spot < len(marks) else state


def type_mark(state: State, mark: str) -> State:
    """Give the next spot a mark. The last one finishes the row."""
    spot = _typed(state)
    if spot + 1 < len(state.marks_so_far()):
        return _with_mark(state, spot, mark, spot + 1)
    return finish_marks(_with_mark(state, spot, mark, spot))


def erase_mark(state: State) -> State:
    """Take back the last mark that was typed, or else the last that is not a miss."""
    spot = max(0, (_typed(state) or len(state.marks_so_far().rstrip(NOTHING))) - 1)
    return _with_mark(state, spot, NOTHING, spot if _typed(state) else 0)


def has_begun_marks(state: State) -> bool:
    scoring = state.scoring
    return bool(scoring and (scoring["marks"].strip(NOTHING) or _typed(state)))


def finish_marks(state: State) -> State:
    position, row, scoring = state.position, state.row_to_score(), state.scoring
    if row is None:
        return state
    entry = _marked(position, row, state.marks_so_far())
    if not can_be(position.board, entry):
        return _refused(state, row, entry)
    return state.with_entry(row, entry, scoring["start"] if scoring else None)


def _marked(position: Position, row: int, marks: str) -> Entry:
    return (position.entries[row][0], *position.board.feedback.score_of(marks))


def _typed(state: State) -> int:
    return state.scoring["typed"] if state.scoring else 0


def _with_mark(state: State, spot: int, mark: str, typed: int) -> State:
    row, marks = state.row_to_score(), with_peg(state.marks_so_far(), spot, mark)
    if row is None:
        return state
    position, scoring = state.position, state.scoring or scoring_of(state, row, False)
    entry = _marked(position, row, marks)
    if not (marks.strip(NOTHING) or scoring["is_correction"]):
        entry = unscored(position.board, entry[0])
    if can_be(position.board, entry):  # Marks that no code gives may be on the way to others.
        state = state.with_entry(row, entry, scoring["start"])
    return state.but(scoring={**scoring, "marks": marks, "typed": typed}, notice=None)
