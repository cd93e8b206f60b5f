"""The rows in the tray."""

from typing import TypedDict

from brython_app.notation.rows import filled_in, is_begun, score_in
from brython_app.rules.score import Plate
from brython_app.web.solver.display.card import is_solved
from brython_app.web.solver.display.offers import suspect_rows
from brython_app.web.solver.page_state import State


class TrayRow(TypedDict):
    pegs: str
    plate: Plate  # As far as the score has been given.
    marks: list[str]  # The pin on each peg, if marks go by slot and are given or being given.
    count_words: list[str]  # Empty until the row counts.
    caret: int | None  # A spot, BLACK or WHITE.
    mark: str | None  # "suspect" or "changed".


def tray_rows(state: State) -> list[TrayRow]:
    """Return the rows, and a blank one for the next guess unless the code is known."""
    position, notice = state.position, state.notice
    place, suspects = state.caret(), suspect_rows(state)
    changed, has_blank = notice["row"] if notice else None, state.settled().has_blank_row()
    marks, feedback = state.marks_so_far(), position.board.feedback
    found: list[TrayRow] = []
    for row in range(len(position.entries) + (has_blank and not is_solved(state))):
        entry = position.entry(row)
        pegs, given = entry[0], score_in(entry)
        is_marking = bool(marks) and row == state.row_to_score()
        so_far = filled_in(entry, 0) if is_begun(entry) else None
        plate = feedback.plate(feedback.score_of(marks) if is_marking else so_far)
        found.append(
            {
                "pegs": pegs,
                "plate": plate,
                "marks": plate[0] if plate[1] and (given or is_marking) else [],
                "count_words": position.variant.count_words(given) if given else [],
                "caret": place[1] if place and place[0] == row else None,
                "mark": "suspect" if row in suspects else "changed" if row == changed else None,
            }
        )
    return found


def row_in_view(state: State) -> int:
    """Return the row that matters most now, for a tray that is too short to show them all."""
    notice, place, suspects = state.notice, state.caret(), suspect_rows(state)
    if notice and notice["row"] is not None:
        return notice["row"]
    rows = len(state.position.entries)
    if place in (None, (rows, 0)) and (suspects or is_solved(state)):
        return suspects[-1] if suspects else rows - 1
    return place[0] if place else rows - 1
