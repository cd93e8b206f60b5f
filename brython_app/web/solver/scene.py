"""What the rows, the keys and the set-up look like in a state, as plain values for the views."""

from typing import TypedDict

from brython_app.notation.position import BLANK, GUESS, HELP
from brython_app.notation.rows import MAX_ROWS
from brython_app.rules.board import CLASSIC, COLOR_COUNTS, EMPTY
from brython_app.rules.score import Score
from brython_app.rules.variants import VARIANTS
from brython_app.web.solver import words
from brython_app.web.solver.entering import allowed_counts
from brython_app.web.solver.state import (
    BLACK,
    WHITE,
    State,
    caret,
    entry_at,
    has_blank_row,
    rethought,
    row_to_score,
    wrong_rows,
)


class Line(TypedDict):
    """One row in the tray."""

    number: int
    pegs: str
    names: tuple[str, ...]
    score: Score | None
    score_words: str
    caret: int | None  # A spot, BLACK or WHITE.
    is_scoring: bool
    mark: str | None  # "suspect" or "changed".
    is_editable: bool


class Message(TypedDict):
    """The line under the rows: what to do next, or what has just happened."""

    text: str
    is_notice: bool
    button: tuple[str, str] | None  # Its label and its action.


class Counts(TypedDict):
    """The keys for the black or the white count."""

    label: str
    most: int
    allowed: list[int]
    chosen: int | None
    is_next: bool


class Game(TypedDict):
    """What changes only when the game is set up."""

    name: str
    key: str  # Of the named game, if the board is that game's own.
    mode: str
    pegs: int
    colors: int
    repeats: bool
    has_digits: bool
    palette: str
    names: tuple[str, ...]
    looks: tuple[str, ...]
    strategy: str
    is_classic: bool
    has_blanks: bool
    can_switch_blanks: bool


def lines(state: State) -> list[Line]:
    position, notice = state["work"]["position"], state["notice"]
    place, scoring, suspects = caret(state), row_to_score(state), _suspect_rows(state)
    changed, names = notice["row"] if notice else None, words.peg_names(position)
    found: list[Line] = []
    for row in range(len(position.entries) + has_blank_row(position)):
        entry = entry_at(position, row)
        given = entry.score()
        found.append(
            {
                "number": row + 1,
                "pegs": entry.pegs,
                "names": names,
                "score": given,
                "score_words": position.variant.score_words(given) if given else "",
                "caret": place[1] if place and place[0] == row else None,
                "is_scoring": row == scoring,
                "mark": "suspect" if row in suspects else "changed" if row == changed else None,
                "is_editable": position.mode == HELP,
            }
        )
    return found


def _suspect_rows(state: State) -> list[int]:
    """Return the rows to mark. None is blamed while the set-up could be at fault instead."""
    work, answer = state["work"], state["answer"]
    if work["code"]:
        return [row for row, _ in wrong_rows(work)]
    if answer["setups"] or not answer["suspects"]:
        return []
    indexes = work["position"].counted()
    return [indexes[suspect["row"]] for suspect in answer["suspects"]]


def row_in_view(state: State) -> int:
    """Return the row that matters most now, for a tray that is too short to show them all."""
    notice, place, suspects = state["notice"], caret(state), _suspect_rows(state)
    if notice and notice["row"] is not None:
        return notice["row"]
    if state["scoring"]:
        return state["scoring"]["row"]
    rows = len(state["work"]["position"].entries)
    if suspects and place in (None, (rows, 0)):
        return suspects[0]
    return place[0] if place else rows - 1


def is_fresh(state: State) -> bool:
    """Return whether no game is under way, so that the tray has room to offer the named ones."""
    return not rethought(state["work"]["position"]).entries


def message(state: State) -> Message:
    position, notice, scoring = state["work"]["position"], state["notice"], state["scoring"]
    if notice:
        label = words.mend_label(position, notice["mend"]) if notice["mend"] else None
        button = (label, "allow") if label else None
        return {"text": notice["text"], "is_notice": True, "button": button}
    given = position.entries[scoring["row"]].score() if scoring else None
    if scoring and given:
        row, now = scoring["row"] + 1, position.variant.score_words(given)
        text = f"Row {row} is now {now}." if scoring["given"] else f"Tap row {row}’s new counts."
        return {"text": text, "is_notice": False, "button": ("Done", "rest")}
    return {"text": _prompt(state), "is_notice": False, "button": None}


def _prompt(state: State) -> str:
    position, place, brush = state["work"]["position"], caret(state), state["brush"]
    noun, entries = words.peg_noun(position), position.entries
    painting = ""
    if brush and not brush["filled"]:
        painting = f"tap a peg to make it {words.peg_name(position, brush['color'])}"
    if place is None:
        if len(entries) == MAX_ROWS:
            return f"The solver takes {MAX_ROWS} rows at most."
        return "Tap a score to change it."
    row, slot = place
    pegs = entry_at(position, row).pegs
    if slot < 0 and painting:
        return f"Score row {row + 1}, or {painting}."
    if slot < 0:
        side = position.variant.sides[0 if slot == BLACK else 1]
        if position.variant.key == "padlock":
            return f"Row {row + 1}: how many right digits are in the {side}?"
        meaning = f"Right {noun}, " + ("right spot." if slot == BLACK else "wrong spot.")
        if position.mode == GUESS and row == 0 and slot == BLACK:
            return f"Think of a code. How many {side} here?"
        return f"Row {row + 1}: how many {side}? {meaning}"
    if state["selected"]:
        return f"Tap a {noun} for row {row + 1}, spot {slot + 1}."
    if painting:
        return f"Tap another {noun}, or {painting}."
    if pegs.strip(EMPTY):
        return f"Row {row + 1} so far: {words.code_name(position, pegs.rstrip(EMPTY))}."
    if state["answer"]["suspects"] or wrong_rows(state["work"]):
        return "Tap a peg or a score to change it."
    return f"Tap the {noun}s of your {'next' if row else 'first'} guess."


def held_color(state: State) -> str | None:
    """Return the color that is being painted with."""
    brush = state["brush"]
    return brush["color"] if brush and not brush["filled"] else None


def counts(state: State, side: int) -> Counts:
    position, row, place = state["work"]["position"], row_to_score(state), caret(state)
    entry = entry_at(position, len(position.entries) if row is None else row)
    return {
        "label": position.variant.sides[1 if side == WHITE else 0],
        "most": position.board.pegs,
        "allowed": allowed_counts(state, side),
        "chosen": entry.white if side == WHITE else entry.black,
        "is_next": place is not None and place[1] == side,
    }


def game(state: State) -> Game:
    position = state["work"]["position"]
    board, variant = position.board, position.variant
    has_blanks = BLANK in position.names[: board.colors]
    fewest = max(COLOR_COUNTS[0], 0 if board.repeats else board.pegs)
    return {
        "name": variant.name,
        "key": variant.key if variant in VARIANTS else "",
        "mode": position.mode,
        "pegs": board.pegs,
        "colors": board.colors,
        "repeats": board.repeats,
        "has_digits": variant.has_digits,
        "palette": variant.palette,
        "names": words.peg_names(position),
        "looks": position.names,
        "strategy": position.strategy,
        "is_classic": board == CLASSIC,
        "has_blanks": has_blanks,
        "can_switch_blanks": board.colors != (fewest if has_blanks else COLOR_COUNTS[-1]),
    }


def chosen_looks(state: State) -> tuple[list[str], str]:
    """Return the color in each digit's field, and the question that a change there has raised."""
    names, asked = list(state["work"]["position"].names), state["recoloring"]
    if asked is None:
        return names, ""
    index, name = asked
    question = f"Your rows have {names[index]} pegs. Make those {name} too?"
    names[index] = name
    return names, question
