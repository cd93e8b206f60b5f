"""When the rows cannot all be right: the likeliest cause, and a button for each possible one."""

from typing import TypedDict

from brython_app.language.words import gettext
from brython_app.rules.mixups import Setup
from brython_app.rules.score import Score
from brython_app.solver.analysis.diagnosis import Rescoring
from brython_app.web.solver.display.offers import Offer, offer, shown_score
from brython_app.web.solver.moves.mending import setup_words
from brython_app.web.solver.page_state import State, corrected_row
from brython_app.web.solver.worksheet import Position, wrong_rows

_MOST_OFFERS = 3


class Cause(TypedDict):
    note: str
    offers: list[Offer]


def wrong_for_code(state: State) -> Cause:
    """Return the right scores of the rows that are wrong for the code that was told."""
    position, wrong = state["work"]["position"], wrong_rows(state["work"])
    offers = [_rescoring(position, row, given) for row, given in wrong[:_MOST_OFFERS]]
    note = gettext("Your code is {code}. Tap to put a score right.", code=state["work"]["code"])
    return {"note": note, "offers": offers}


def likeliest_cause(state: State) -> Cause:
    """Return why no code fits. A slip of one pin is far commoner than a wrong set-up."""
    position, setups, rescorings = state["work"]["position"], _setups(state), _rescorings(state)
    opened = [one for one in rescorings if position.counted()[one["row"]] == corrected_row(state)]
    fixes = _rescoring_offers(position, opened or rescorings)
    mends = _setup_offers(position, setups)
    if position.board.words:
        note = gettext("A word may be missing from the list, or misspelled. Or a score is off.")
        fixes[1:] = sorted(fixes[1:], key=lambda one: one["label"] == fixes[0]["label"])
        return {"note": note, "offers": [offer(gettext("Edit list"), "open-box"), *fixes[:2]]}
    if setups and not (rescorings and rescorings[0]["is_slip"]):
        offers = (mends + fixes)[:_MOST_OFFERS]
        return {"note": setup_words(position.variant, setups[0])[0], "offers": offers}
    if not rescorings:
        note = gettext(
            "No single row explains it. Two or more are wrong, or the game is not this one."
        )
        return {"note": note, "offers": []}
    note = gettext("One score is probably off. Tap a change that fits.")
    if len(suspect_rows(state)) == 1:
        note = gettext(
            "Row {row} is probably off. Tap a change that fits.", row=suspect_rows(state)[0] + 1
        )
    return {"note": note, "offers": fixes[: _MOST_OFFERS - len(mends[:1])] + mends[:1]}


def all_causes(state: State) -> list[Cause]:
    """Return every single change that would let a code fit: of a score, and then of the game."""
    position = state["work"]["position"]
    fixes = _rescoring_offers(position, _rescorings(state))
    found: list[Cause] = (
        [{"note": gettext("One of the scores may be off."), "offers": fixes}] if fixes else []
    )
    for setup in _setups(state):
        note = setup_words(position.variant, setup)[0]
        found.append({"note": note, "offers": _setup_offers(position, [setup])})
    return [] if wrong_rows(state["work"]) else found


def suspect_rows(state: State) -> list[int]:
    """Return the rows that are wrong for the code that was told, or else that may be wrong."""
    work = state["work"]
    if work["code"]:
        return [row for row, _ in wrong_rows(work)]
    return sorted({work["position"].counted()[one["row"]] for one in _rescorings(state)})


def _setups(state: State) -> list[Setup]:
    causes = state["answer"]["causes"]
    return causes["setups"] if causes else []


def _rescorings(state: State) -> list[Rescoring]:
    causes = state["answer"]["causes"]
    return causes["rescorings"] if causes else []


def _setup_offers(position: Position, setups: list[Setup]) -> list[Offer]:
    return [offer(setup_words(position.variant, one)[1], "mend", one["name"]) for one in setups]


def _rescoring_offers(position: Position, rescorings: list[Rescoring]) -> list[Offer]:
    rows = position.counted()
    return [_rescoring(position, rows[one["row"]], one["score"]) for one in rescorings]


def _rescoring(position: Position, row: int, given: Score) -> Offer:
    numbers = " ".join([str(number) for number in (row, *given)])
    shown = shown_score(position.variant, tuple(given))
    return {**offer(gettext("Row {row}", row=row + 1), "fix", numbers), "score": shown}
