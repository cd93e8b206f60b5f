"""The keys that the next step needs, and the line above them that says what that step is."""

from typing import TypedDict

from brython_app.language.words import gettext, pgettext
from brython_app.notation.links import GUESS
from brython_app.notation.rows import MAX_ROWS
from brython_app.rules.board import CLASSIC, EMPTY
from brython_app.rules.custom_board import rules_of
from brython_app.rules.feedback import EXACT, PINS, SLOTS
from brython_app.rules.score import UNKNOWN
from brython_app.rules.variants import BULLS, PADLOCK, Variant
from brython_app.web.solver.display.card import is_solved
from brython_app.web.solver.display.no_fit import suspect_rows
from brython_app.web.solver.display.offers import Offer, offer
from brython_app.web.solver.model.caret import caret, corrected_row, marks_so_far, row_to_score
from brython_app.web.solver.model.state import BLACK, WHITE, State
from brython_app.web.solver.model.words import peg_name, setup_label
from brython_app.web.solver.moves.counts import allowed_counts
from brython_app.web.solver.moves.rows import too_many


class ScoreKeys(TypedDict):
    """One line of keys, which gives one part of a score."""

    action: str
    pin: str
    label: str
    meaning: str
    counts: list[int]
    allowed: list[int]
    chosen: int | None
    is_next: bool


class Message(TypedDict):
    text: str
    is_notice: bool  # Whether it tells what has happened, and not what to do next.
    button: Offer | None


def shown_keys(state: State) -> str:
    """Return which keys show. That never changes on the solver's word alone."""
    position, place = state["work"]["position"], caret(state)
    scores = "marks" if position.board.feedback.name == SLOTS else "counts"
    if place and place[1] >= 0:
        return "words" if rules_of(position.board)["words"] else "colors"
    return scores if place or (position.mode == GUESS and not position.is_cracked()) else "none"


def held_color(state: State) -> str | None:
    """Return the color that is being painted with."""
    brush = state["brush"]
    return brush["color"] if brush and not (brush["filled"] or state["selected"]) else None


def score_keys(state: State) -> list[ScoreKeys]:
    position, row, place = state["work"]["position"], row_to_score(state), caret(state)
    _, black, white = position.entry(len(position.entries) if row is None else row)
    allowed = allowed_counts(state, BLACK), allowed_counts(state, WHITE)
    keys = count_keys(position.variant, (black, white), allowed)
    for line, side in zip(keys, (BLACK, WHITE), strict=False):
        line["is_next"] = place is not None and place[1] == side
    return keys


def count_keys(
    variant: Variant, chosen: tuple[int | None, int | None], allowed: tuple[list[int], list[int]]
) -> list[ScoreKeys]:
    """Return the keys for a black and a white count, in a game's own words.

    A game that tells only the right spots has one line of keys, and marks by slot have none. The
    classic board gets no key for an unknown count, which belongs to riddles.
    """
    board, kind = variant.board, variant.board.feedback.name
    counts = list(range(board.pegs + 1))
    if kind == PINS and (board != CLASSIC or UNKNOWN in chosen):
        counts.append(UNKNOWN)
    lines = [("black", "solid"), ("white", "open")][: {PINS: 2, EXACT: 1, SLOTS: 0}[kind]]
    labels = [pgettext("pins", "Black"), pgettext("pins", "White")]
    meanings = [gettext("right spot"), gettext("wrong spot")]
    if variant.key == BULLS.key:
        labels = [gettext("Bulls"), gettext("Cows")]
    elif variant.key == PADLOCK.key:
        labels, meanings = [gettext("Right digit")] * 2, list(variant.sides)
    return [
        {
            "action": action,
            "pin": pin,
            "label": labels[index],
            "meaning": meanings[index],
            "counts": counts,
            "allowed": allowed[index],
            "chosen": chosen[index],
            "is_next": False,
        }
        for index, (action, pin) in enumerate(lines)
    ]


def message(state: State) -> Message:
    notice = state["notice"]
    button = (
        None
        if corrected_row(state) is None or marks_so_far(state)
        else offer(gettext("Done"), "rest")
    )
    if notice is None:
        return {"text": _prompt(state), "is_notice": False, "button": button}
    if notice["refusal"]:
        variant = state["work"]["position"].variant
        button = offer(setup_label(variant, notice["refusal"]["setup"]), "allow")
    return {"text": notice["text"], "is_notice": True, "button": button}


def _prompt(state: State) -> str:
    position, place = state["work"]["position"], caret(state)
    is_idle = place is None or place[0] == len(position.entries)
    if is_idle and suspect_rows(state):
        return gettext("To change a score yourself, tap it in its row.")
    if is_idle and is_solved(state):
        return ""
    if place is None:
        return too_many() if len(position.entries) == MAX_ROWS else ""
    return _scoring_prompt(state, place[0]) if place[1] < 0 else _filling_prompt(state, *place)


def _scoring_prompt(state: State, row: int) -> str:
    position = state["work"]["position"]
    _, black, white = position.entries[row]
    if position.board.feedback.name == SLOTS:
        return gettext("Tap a peg to turn its mark, and then Done.")
    if position.board.feedback.name == EXACT:
        return gettext("Tap how many spots of row {row} are right.", row=row + 1)
    if (black is None) != (white is None):
        side = position.variant.sides[0 if black is None else 1]
        return gettext("Now tap the count for {side}, even if it’s 0.", side=side)
    if row == corrected_row(state):
        return gettext("Tap the right counts for row {row}.", row=row + 1)
    if position.mode == GUESS and not position.counted():
        return gettext("Think of a code, and score the solver’s guess.")
    return gettext("Tap the two counts that row {row} got.", row=row + 1)


def _filling_prompt(state: State, row: int, spot: int) -> str:
    position, held = state["work"]["position"], held_color(state)
    pegs, has_digits = position.entry(row)[0], position.variant.has_digits
    if rules_of(position.board)["words"]:
        return gettext("Tap the word that you tried.")
    if position.variant.has_symbols and not held:
        return gettext("Tap a symbol for row {row}, spot {spot}.", row=row + 1, spot=spot + 1)
    if held:
        return gettext(
            "Tap more spots for {color}, or pick another.", color=peg_name(position, held)
        )
    if state["selected"] or pegs.strip(EMPTY):
        if has_digits:
            return gettext("Tap a digit for row {row}, spot {spot}.", row=row + 1, spot=spot + 1)
        return gettext("Tap a color for row {row}, spot {spot}.", row=row + 1, spot=spot + 1)
    if has_digits:
        return (
            gettext("Tap the digits of your next guess.")
            if row
            else gettext("Tap the digits of your first guess.")
        )
    return (
        gettext("Tap the colors of your next guess.")
        if row
        else gettext("Tap the colors of your first guess.")
    )
