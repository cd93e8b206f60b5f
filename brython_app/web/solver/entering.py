"""The moves that enter and correct rows."""

from brython_app.notation.position import GUESS, HELP, Entry, Position
from brython_app.notation.rows import MAX_ROWS, ScoreError, check_score
from brython_app.rules.board import EMPTY, Code, with_peg
from brython_app.rules.possible_scores import possible_scores
from brython_app.rules.score import Score
from brython_app.solver.analysis.diagnosis import setups
from brython_app.solver.bits.space import Space
from brython_app.web.solver import words
from brython_app.web.solver.answer import suggested
from brython_app.web.solver.state import (
    BLACK,
    WHITE,
    Checkpoint,
    Place,
    Scoring,
    State,
    at_rest,
    caret,
    edited,
    entry_at,
    first_gap,
    has_blank_row,
    rethought,
    row_to_score,
    saying,
)
from brython_app.web.solver.trouble import setup_words

_TOO_MANY = f"The solver takes {MAX_ROWS} rows at most."


def tap_color(state: State, color: str) -> State:
    """Put a color in the selected spot or the next empty one, and hold it ready to paint with."""
    if state["selected"]:
        return _painted(state, state["selected"], color)
    position, brush = state["work"]["position"], state["brush"]
    gap = first_gap(position)
    if gap and gap[1] < 0 and _is_half_scored(position.entries[gap[0]]):
        side = position.variant.sides[0 if gap[1] == BLACK else 1]
        return saying(at_rest(state), f"Row {gap[0] + 1} needs a count for {side}, even if it’s 0.")
    if gap is None or gap[1] < 0:
        return {**at_rest(state), "brush": {"color": color, "filled": None, "is_in_run": False}}
    new, is_in_run = _painted(state, gap, color), bool(brush and brush["filled"])
    if is_in_run and new["work"]["position"].entries[gap[0]].is_full():
        return new
    filled = (state["work"], state["past"])
    return {**new, "brush": {"color": color, "filled": filled, "is_in_run": is_in_run}}


def tap_peg(state: State, row: int, spot: int) -> State:
    """Paint a peg if a color is held. If not, select it or let it go."""
    position, brush = state["work"]["position"], state["brush"]
    if position.mode == GUESS:
        return tap_score(state, row)
    # Someone who fills a row color by color taps a filled peg to correct it, not to paint it.
    if brush is None or (brush["is_in_run"] and entry_at(position, row).pegs[spot] != EMPTY):
        place = None if state["selected"] == (row, spot) else (row, spot)
        return {**at_rest(state), "selected": place}
    if brush["filled"]:
        state = {**state, "work": brush["filled"][0], "past": brush["filled"][1]}
    new = _painted(state, (row, spot), brush["color"])
    return {**new, "brush": {**brush, "filled": None, "is_in_run": False}}


def tap_score(state: State, row: int) -> State:
    """Turn the count keys to a row, or away from it again."""
    if state["scoring"] and state["scoring"]["row"] == row:
        return at_rest(state)
    return select(state, (row, BLACK))


def select(state: State, place: Place) -> State:
    """Move the caret to a peg, or to a full row's score. The solver's own pegs are not edited."""
    position, (row, slot) = state["work"]["position"], place
    if slot >= 0 and position.mode == HELP:
        return {**at_rest(state), "selected": place}
    if not entry_at(position, row).is_full():
        return saying(at_rest(state), f"Fill row {row + 1} before you score it.")
    start = (state["work"], state["past"])
    scoring: Scoring = {"row": row, "given": None, "is_typed": False, "start": start}
    return {**at_rest(state), "scoring": scoring}


def give_count(state: State, side: int, count: int, is_typed: bool = False) -> State:
    """Give the BLACK or WHITE count of the row that is being scored."""
    position, row = state["work"]["position"], row_to_score(state)
    if row is None:
        if position.mode == GUESS or position.is_solved():
            return state
        return saying(state, "Enter the guess first. To change an older score, tap it in its row.")
    entry, scoring = position.entries[row], state["scoring"]
    start = scoring["start"] if scoring else (state["work"], state["past"])
    other = entry.white if side == BLACK else entry.black
    is_second = other is not None and _has_given_other(state, side)
    if count not in allowed_counts(state, side):
        return _refused(state, row, side, count, other if is_second else None)
    if side == BLACK and count == position.board.pegs:
        return _with_entry(state, row, Entry(entry.pegs, count, 0), start)
    if other is not None and _pair(side, count, other) not in _scores(position, row):
        other = None
    counts = (count, other) if side == BLACK else (other, count)
    new = _with_entry(state, row, Entry(entry.pegs, *counts), start)
    if is_second:
        return new
    return {**new, "scoring": {"row": row, "given": side, "is_typed": is_typed, "start": start}}


def allowed_counts(state: State, side: int) -> list[int]:
    """Return the counts that some code could give, beside any count that was just given."""
    position, row = state["work"]["position"], row_to_score(state)
    if row is None:
        return []
    entry, is_bound = position.entries[row], _has_given_other(state, side)
    if side == BLACK:
        other = entry.white if is_bound else None
        return [black for black, white in _scores(position, row) if other in (None, white)]
    other = entry.black if is_bound else None
    return [white for black, white in _scores(position, row) if other in (None, black)]


def type_digit(state: State, digit: str) -> State:
    """Type at the caret, so that a row goes straight through: pegs, black count, white count."""
    position, place = state["work"]["position"], caret(state)
    if place is None:
        return saying(state, _TOO_MANY) if len(position.entries) == MAX_ROWS else state
    if place[1] < 0:
        return give_count(state, place[1], int(digit), True)
    if digit not in position.board.digits:
        return saying(state, f"This game has no color {digit}.")
    return _painted(state, place, digit)


def erase(state: State) -> State:
    """Take out the selected peg, or else the peg or count before the caret."""
    position, place = state["work"]["position"], caret(state)
    if state["selected"] and entry_at(position, state["selected"][0]).pegs.strip(EMPTY):
        return _painted(state, state["selected"], EMPTY)
    row = place[0] if place else len(position.entries)
    entry = entry_at(position, row)
    if entry.black is not None or entry.white is not None:
        return _with_entry(state, row, Entry(entry.pegs))
    if position.mode == HELP and entry.pegs.strip(EMPTY):
        return _painted(state, (row, len(entry.pegs.rstrip(EMPTY)) - 1), EMPTY)
    if row == 0:
        return at_rest(state)
    above = position.entries[row - 1]
    return _with_entry(state, row - 1, Entry(above.pegs, above.black))


def move_caret(state: State, rows: int, slots: int) -> State:
    """Move the caret by the arrow keys. A row's score is the stop after its last peg."""
    position = state["work"]["position"]
    last_row, pegs = len(position.entries) - 1 + has_blank_row(position), position.board.pegs
    if last_row < 0:
        return state
    row, slot = caret(state) or (last_row + 1, BLACK)
    row = max(0, min(row + rows, last_row))
    slot = max(0, min((pegs if slot < 0 else slot) + slots, pegs))
    if slot == pegs and entry_at(position, row).is_full():
        return select(state, (row, BLACK))
    return select(state, (row, min(slot, pegs - 1)))


def remove(state: State, row: int) -> State:
    """Remove a row. A guess that the solver made stays, and only its score is taken back."""
    position = state["work"]["position"]
    if position.mode == GUESS:
        return _with_entry(state, row, Entry(position.entries[row].pegs))
    return saying(_with_entry(state, row, None), f"Row {row + 1} is removed. Undo brings it back.")


def rescore(state: State, row: int, given: Score) -> State:
    position = state["work"]["position"]
    new = _with_entry(state, row, Entry(position.entries[row].pegs, *given))
    return saying(new, f"Row {row + 1} is now {position.variant.score_words(given)}.", row)


def use(state: State, guess: Code) -> State:
    """Make a guess the next row, in place of a last row that has no score yet."""
    position = state["work"]["position"]
    row = len(position.entries)
    if row and not position.entries[-1].score():
        row -= 1
    if row == MAX_ROWS:
        return saying(state, _TOO_MANY)
    return state if position.is_solved() else _with_entry(state, row, Entry(guess))


def use_suggestion(state: State) -> State:
    """Fill a blank row with the solver's guess. It never replaces pegs of the person's own."""
    position, guess = state["work"]["position"], suggested(state["answer"])
    is_blank = position.mode == HELP and first_gap(position) == (len(position.entries), 0)
    return use(state, guess) if guess and is_blank else state


def _with_entry(
    state: State, row: int, entry: Entry | None, start: Checkpoint | None = None
) -> State:
    old = state["work"]["position"]
    new = old.with_entry(row, entry)
    if row < len(old.entries) - 1 and new.rows() != old.rows():
        new = rethought(new)
    return edited(state, {**state["work"], "position": new}, start)


def _painted(state: State, place: Place, color: str) -> State:
    position, (row, spot) = state["work"]["position"], place
    old = entry_at(position, row)
    if old.pegs[spot] == color:
        return at_rest(state)
    entry, given = Entry(with_peg(old.pegs, spot, color)), old.score()
    if given is None or color == EMPTY:
        return _with_entry(state, row, entry)
    was, now = words.peg_name(position, old.pegs[spot]), words.peg_name(position, color)
    text = f"Row {row + 1}, spot {spot + 1} was {was} and is now {now}. "
    if given not in possible_scores(position.board, entry.pegs):
        return saying(_with_entry(state, row, entry), text + "It needs a new score.", row)
    new = _with_entry(state, row, Entry(entry.pegs, *given))
    return saying(new, text + "Undo puts it back.", row)


def _is_half_scored(entry: Entry) -> bool:
    return (entry.black is None) != (entry.white is None)


def _scores(position: Position, row: int) -> list[Score]:
    return possible_scores(position.board, position.entries[row].pegs)


def _pair(side: int, count: int, other: int) -> Score:
    return (count, other) if side == BLACK else (other, count)


def _has_given_other(state: State, side: int) -> bool:
    """Return whether the other count is a new one, and not half of a score being corrected."""
    scoring = state["scoring"]
    return scoring is None or scoring["given"] == (WHITE if side == BLACK else BLACK)


def _refused(state: State, row: int, side: int, count: int, other: int | None) -> State:
    """Say why a count cannot be, and what kind of game would allow it."""
    position = state["work"]["position"]
    if other is None and side == WHITE:
        other = position.entries[row].black
    try:
        given = _pair(side, count, other or 0)
        check_score(position.variant, position.entries[row].pegs, given)
    except ScoreError as error:
        found = (
            setups(Space(position.board), [(position.entries[row].pegs, given)])
            if sum(given) <= position.board.pegs
            else []
        )
        boards = [one for one in found if one["name"] in ("repeats", "more-colors")]
        ways = [f"It would fit {setup_words(one, position.variant)}." for one in found]
        return saying(state, " ".join([str(error), *ways]), row, boards[0] if boards else None)
    return state
