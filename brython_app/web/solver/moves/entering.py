"""The moves that enter and change rows: whole, peg by peg, or at the caret with the keyboard."""

from brython_app.game.row_editor import RowEditor
from brython_app.language.words import gettext
from brython_app.notation.links import GUESS, HELP
from brython_app.notation.rows import MAX_ROWS, Entry, can_be, is_begun, score_in, unscored
from brython_app.rules.board import EMPTY, Board, Code
from brython_app.rules.errors import quoted
from brython_app.rules.palette import DIGITS
from brython_app.rules.score import UNKNOWN
from brython_app.web.solver.moves import scoring
from brython_app.web.solver.page_state import State
from brython_app.web.solver.worksheet import BLACK, Place


def too_many() -> str:
    return gettext("The solver takes {count} rows at most.", count=MAX_ROWS)


def remove(state: State, row: int) -> State:
    """Remove a row. A guess that the solver made stays, and only its score is taken back."""
    position = state.position
    if position.mode == GUESS:
        return state.with_entry(row, unscored(position.board, position.entries[row][0]))
    text = gettext("Row {row} is removed. Undo brings it back.", row=row + 1)
    return state.with_entry(row, None).saying(text)


def use(state: State, guess: Code) -> State:
    """Make a guess the next row, in place of a last row whose scoring has not begun."""
    position = state.position
    row, entry = len(position.entries), unscored(position.board, guess)
    if position.is_cracked() or state.problem_with_words():
        return state
    if row == 0 or score_in(position.entries[-1]):
        is_full = row == MAX_ROWS
        return state.saying(too_many()) if is_full else state.with_entry(row, entry)
    if is_begun(position.entries[-1]):
        text = gettext("Finish row {row} first. A count of 0 needs a tap too.", row=row)
        return state.at_rest().saying(text)
    new = state.with_entry(row - 1, entry)
    if position.entries[-1] == entry or position.mode == GUESS:
        return new
    text = gettext("Row {row} now has this guess. Undo brings yours back.", row=row)
    return new.saying(text, row - 1)


def add_clue(state: State, entry: Entry) -> State:
    """Add a scored row after those that count, but before a win. Any other row moves down."""
    position = state.position.entered()
    if len(position.entries) == MAX_ROWS:
        return state.saying(too_many())
    entries, win = position.entries, position.board.win
    row = max([at for at in position.counted() if score_in(entries[at]) != win]) + 1
    new = position.with_entries([*entries[:row], entry, *entries[row:]])
    return state.edited({**state.work, "position": new, "asks": ""})


def tap_color(state: State, color: str) -> State:
    """Put a color at the caret. Unless a peg was selected for it, hold it ready to paint with."""
    place = state.caret()
    if place is None or place[1] < 0:
        return state
    new = put_peg(state, place, color)
    if state.selected or EMPTY not in new.position.entries[place[0]][0]:
        return new
    return new.but(held={"color": color, "row": place[0], "filled": (place[1], state)})


def tap_peg(state: State, row: int, spot: int) -> State:
    """Select a peg or let it go. An empty spot takes the color that was just tapped for its row."""
    position, held = state.position, state.held
    if state.marks_so_far() and row == state.row_to_score():
        return scoring.turn_mark(state, spot)
    if position.board.words:  # A word is changed whole, and not a letter at a time.
        return state.at_rest() if EMPTY in position.entry(row)[0] else scoring.tap_score(state, row)
    if position.mode == GUESS:
        return scoring.tap_score(state, row)
    if held and held["row"] == row and position.entry(row)[0][spot] == EMPTY:
        if held["filled"]:
            _, before = held["filled"]
            state = state.but(work=before.work, past=before.past)
        new = put_peg(state, (row, spot), held["color"])
        has_room = EMPTY in new.position.entries[row][0]
        return new.but(held={**held, "filled": None}) if has_room else new
    new = state.at_rest().but(selected=None if state.selected == (row, spot) else (row, spot))
    # A tap on the peg that the color has just gone to may be the first stroke of painting.
    if held and held["filled"] and (held["row"], held["filled"][0]) == (row, spot):
        return new.but(held={**held, "filled": None})
    return new


def put_peg(state: State, place: Place, color: str) -> State:
    """Put a color, or EMPTY, in a spot. The row keeps its counts unless they become impossible."""
    position, (row, spot) = state.position, place
    old, given = position.entry(row)[0], position.entry(row)[1:]
    pegs = RowEditor(old, spot).place(color).pegs
    begun, words = pegs.split(EMPTY)[0], position.board.words
    if words and EMPTY in pegs and not any([word.startswith(begun) for word in words]):
        return state.saying(gettext("No word in the list starts with {text}.", text=quoted(begun)))
    if not can_be(position.board, unscored(position.board, pegs)):
        return state.saying(gettext("{guess} is not one of the words.", guess=quoted(pegs)), row)
    if not can_be(position.board, (pegs, *given)):
        text = gettext(
            "Row {row} needs a new score: no code could give these pegs the old one.", row=row + 1
        )
        return state.with_entry(row, unscored(position.board, pegs)).saying(text, row)
    new = state.with_entry(row, (pegs, *given))
    if old[spot] in (color, EMPTY) or color == EMPTY or not is_begun((pegs, *given)):
        return new
    was, now = position.peg_name(old[spot]), position.peg_name(color)
    text = gettext(
        "Row {row}, spot {spot} has {now} in place of {was}. Undo puts it back.",
        row=row + 1,
        spot=spot + 1,
        now=now,
        was=was,
    )
    return new.saying(text, row)


def is_typed(state: State, key: str) -> bool:
    """Return whether a key is one for `type_key`."""
    place = state.caret()
    if len(key) != 1:
        return False
    if place and place[1] < 0:
        return key in DIGITS or (key in scoring.MARK_KEYS if state.marks_so_far() else key == "?")
    return key in DIGITS or _symbol(state, key) != ""


def type_key(state: State, key: str) -> State:
    """Type at the caret, so that a row goes straight through: its pegs, and then its score."""
    position, place = state.position, state.caret()
    if place is None:
        return state.saying(too_many()) if len(position.entries) == MAX_ROWS else state
    if state.marks_so_far():  # A digit turns the mark of that spot.
        if key in scoring.MARK_KEYS:
            return scoring.type_mark(state, scoring.MARK_KEYS[key])
        return scoring.turn_mark(state, int(key) - 1)
    if place[1] < 0:
        return scoring.give_count(state, place[1], UNKNOWN if key == "?" else int(key), True)
    if _symbol(state, key):
        return put_peg(state, place, _symbol(state, key))
    if position.variant.has_digits:
        return state.saying(gettext("This game has no digit {digit}.", digit=key))
    return state.saying(gettext("This game has no color {digit}.", digit=key))


def _symbol(state: State, key: str) -> str:
    """Return the board's symbol that a key types, or ""."""
    digits = state.board.digits
    return key if key in digits else key.upper() if key.upper() in digits else ""


def enter(state: State) -> State:
    """Finish marks or a correction, or else play the solver's guess if the next row is blank."""
    if state.marks_so_far():
        return scoring.finish_marks(state)
    if state.scoring:
        return state.at_rest()
    position, guess, place = state.position, state.suggested(), state.caret()
    is_blank = position.mode == HELP and place and place[0] == len(position.entries)
    return use(state, guess) if guess and is_blank else state


def erase(state: State) -> State:
    """Take out the selected peg, or else the peg or count before the caret."""
    position, place = state.position, state.caret()
    row = place[0] if place else len(position.entries)
    entry = position.entry(row)
    pegs = entry[0]
    if scoring.has_begun_marks(state):
        return scoring.erase_mark(state)
    if state.selected and pegs.strip(EMPTY):
        new = put_peg(state, state.selected, EMPTY)
        is_earlier = row < len(new.position.entries) - 1 and pegs.count(EMPTY) == 0
        return new.but(selected=state.selected) if is_earlier else new
    if EMPTY not in pegs and is_begun(entry):
        return state.with_entry(row, _without_last_part(position.board, entry))
    if position.mode == HELP and pegs in position.board.words:  # A word goes as it came: whole.
        return state.with_entry(row, None)
    last = RowEditor(pegs).last_placed()
    if position.mode == HELP and last is not None:
        return put_peg(state, (row, last), EMPTY)
    if row == 0:
        return state.at_rest()
    return state.with_entry(row - 1, _without_last_part(position.board, position.entries[row - 1]))


def _without_last_part(board: Board, entry: Entry) -> Entry:
    """Return a row without its last count, or without its marks, which go together."""
    if board.feedback.counts and entry[-1] is not None:
        return scoring.with_count(entry, -len(board.feedback.counts), None)
    return unscored(board, entry[0])


def select(state: State, place: Place) -> State:
    """Move the caret to a peg, or to a full row's score. The solver's own pegs are not edited."""
    if place[1] >= 0 and state.position.mode == HELP:
        return state.at_rest().but(selected=place)
    return scoring.open_score(state, place[0])


def move_caret(state: State, rows: int, slots: int) -> State:
    """Move the caret by the arrow keys. A row's score is the stop after its last peg."""
    position = state.position
    last_row, pegs = len(position.entries) - 1 + position.has_blank_row(), position.board.pegs
    if last_row < 0:
        return state
    row, slot = state.caret() or (last_row + 1, BLACK)
    row = max(0, min(row + rows, last_row))
    slot = max(0, min((pegs if slot < 0 else slot) + slots, pegs))
    if slot == pegs and EMPTY not in position.entry(row)[0]:
        return select(state, (row, BLACK))
    return select(state, (row, min(slot, pegs - 1)))
