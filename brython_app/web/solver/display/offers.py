"""Buttons whose words and moves depend on the state.

Most are for rows that cannot all be right: a button for each possible cause, the likeliest first.
"""

from typing import TypeAlias, TypedDict

from brython_app.language.words import gettext
from brython_app.rules.score import Plate, Score
from brython_app.rules.variants import Variant
from brython_app.solver.analysis.diagnosis import Rescoring
from brython_app.web.solver.moves.mending import setup_words
from brython_app.web.solver.page_state import State
from brython_app.web.solver.worksheet import Position

ShownScore: TypeAlias = tuple[Plate, list[str]]
"""A score's plate of pins, and the words for each of its counts."""

_MOST_OFFERS = 3


class Offer(TypedDict):
    label: str
    action: str
    argument: str
    score: ShownScore | None


class Cause(TypedDict):
    note: str
    offers: list[Offer]


def offer(label: str, action: str, argument: str = "") -> Offer:
    return {"label": label, "action": action, "argument": argument, "score": None}


def shown_score(variant: Variant, given: Score) -> ShownScore:
    return variant.board.feedback.plate(given), variant.count_words(given)


def said_of_spots(position: Position) -> list[Offer]:
    """Return a button for each thing that is known of the spots, which takes it back."""
    rules, said = position.board.rules, []
    for spot, symbol in rules["known"] + rules["never"]:
        name = position.peg_name(symbol)
        label = gettext("Spot {spot} is not {peg}", spot=spot + 1, peg=name)
        if (spot, symbol) in rules["known"]:
            label = gettext("Spot {spot} is {peg}", spot=spot + 1, peg=name)
        said.append(offer(label, "drop-spot", f"{spot} {symbol}"))
    return said


def wrong_for_code(state: State) -> Cause:
    """Return the right scores of the rows that are wrong for the code that was told."""
    position, wrong = state.position, state.wrong_rows()
    offers = [_fix(position, row, given) for row, given in wrong[:_MOST_OFFERS]]
    note = gettext("Your code is {code}. Tap to put a score right.", code=state.work["code"])
    return {"note": note, "offers": offers}


def likeliest_cause(state: State) -> Cause:
    """Return why no code fits. A slip of one pin is far commoner than a wrong set-up."""
    position, setups, rescorings = state.position, _setups(state), _rescorings(state)
    opened = [one for one in rescorings if one["row"] == state.corrected_row()]
    fixes = [_fix(position, one["row"], one["score"]) for one in opened or rescorings]
    mends = [cause["offers"][0] for cause in setups]
    if position.board.words:
        note = gettext("A word may be missing from the list, or misspelled. Or a score is off.")
        fixes[1:] = sorted(fixes[1:], key=lambda one: one["label"] == fixes[0]["label"])
        return {"note": note, "offers": [offer(gettext("Edit list"), "open-box"), *fixes[:2]]}
    if setups and not (rescorings and rescorings[0]["is_slip"]):
        return {"note": setups[0]["note"], "offers": (mends + fixes)[:_MOST_OFFERS]}
    if not rescorings:
        note = gettext(
            "No single row explains it. Two or more are wrong, or the game is not this one."
        )
        return {"note": note, "offers": []}
    note = gettext("One score is probably off. Tap a change that fits.")
    suspects = suspect_rows(state)
    if len(suspects) == 1:
        note = gettext("Row {row} is probably off. Tap a change that fits.", row=suspects[0] + 1)
    return {"note": note, "offers": fixes[: _MOST_OFFERS - len(mends[:1])] + mends[:1]}


def all_causes(state: State) -> list[Cause]:
    """Return every single change that would let a code fit: of a score, and then of the game."""
    if state.wrong_rows():
        return []
    position = state.position
    fixes = [_fix(position, one["row"], one["score"]) for one in _rescorings(state)]
    of_scores: Cause = {"note": gettext("One of the scores may be off."), "offers": fixes}
    return ([of_scores] if fixes else []) + _setups(state)


def suspect_rows(state: State) -> list[int]:
    """Return the rows that are wrong for the code that was told, or else that may be wrong."""
    if state.work["code"]:
        return [row for row, _ in state.wrong_rows()]
    return sorted({one["row"] for one in _rescorings(state)})


def _setups(state: State) -> list[Cause]:
    """Return each change to the game that the solver has found."""
    causes = state.answer["causes"]
    found: list[Cause] = []
    for setup in causes["setups"] if causes else []:
        note, label = setup_words(state.position.variant, setup)
        found.append({"note": note, "offers": [offer(label, "mend", setup["name"])]})
    return found


def _rescorings(state: State) -> list[Rescoring]:
    """Return each change to a score that the solver has found, with the row's index on the page."""
    causes = state.answer["causes"]
    if not causes:
        return []
    rows = state.position.counted()
    return [{**one, "row": rows[one["row"]]} for one in causes["rescorings"]]


def _fix(position: Position, row: int, given: Score) -> Offer:
    numbers = " ".join([str(number) for number in (row, *given)])
    shown = shown_score(position.variant, tuple(given))
    return {**offer(gettext("Row {row}", row=row + 1), "fix", numbers), "score": shown}
