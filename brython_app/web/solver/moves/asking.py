"""What to ask the solver next, and the moves that its reports make."""

from typing import TypeAlias, TypedDict

from brython_app.notation.links import GUESS
from brython_app.notation.rows import MAX_ROWS, unscored
from brython_app.rules.board import Code
from brython_app.rules.score import Row
from brython_app.solver.advice_job import AdviceReport
from brython_app.solver.jobs import DoneReport, FailedReport, ProgressReport
from brython_app.web.solver.page_state import Answer, State, no_answer

Report: TypeAlias = AdviceReport | ProgressReport | DoneReport | FailedReport
"""What a `SolverClient` passes on."""


class Request(TypedDict):
    rows: list[Row]
    strategy: str
    in_full: bool
    rate: Code | None


def guess_to_rate(state: State) -> Code | None:
    """Return the guess that waits for its score, if it is another than the solver suggests."""
    position, suggestion, row = state.position, state.suggested(), state.row_to_score()
    if row is None or suggestion is None or state.corrected_row() is not None:
        return None
    guess = position.entries[row][0]
    return None if guess == suggestion or position.is_cracked() else guess


def request(state: State) -> Request | None:
    """Return what the solver should be working on now, if anything."""
    answer = state.answer
    rate = guess_to_rate(state) if answer["is_complete"] else None
    if answer["has_failed"] or (answer["is_complete"] and rate in (None, answer["rated"])):
        return None
    _, strategy, rows = answer["question"]
    return {"rows": rows, "strategy": strategy, "in_full": answer["is_in_full"], "rate": rate}


def caught_up(state: State) -> State:
    """Finish any move: drop an answer that is no longer true, and let the solver take its turn."""
    if state.answer["question"] != state.settled().question():
        return ask_again(state)
    position, guess = state.position, state.suggested()
    if position.mode != GUESS or guess is None or state.scoring or state.asks or state.wrong_rows():
        return state
    rows = len(position.entries)
    if len(position.rows()) < rows or rows == MAX_ROWS or position.is_cracked():
        return state
    played = position.with_entry(rows, unscored(state.board, guess))
    return state.but(work={**state.work, "position": played})


def heard(state: State, report: Report) -> State:
    """Take in a report on the current request."""
    answer, work = state.answer, state.work
    is_better = report["kind"] == "guess" and answer["is_in_full"] and not answer["is_complete"]
    if is_better and not state.scoring:
        work = {**work, "position": work["position"].entered()}
    return state.but(work=work, answer=_with_report(answer, report))


def _with_report(answer: Answer, report: Report) -> Answer:
    if report["kind"] == "progress":
        return {**answer, "progress": (report["done"], report["total"])}
    if report["kind"] == "failed":
        return {**answer, "has_failed": True, "progress": None}
    if report["kind"] == "done":
        rated = answer["rating"]["guess"] if answer["rating"] else None
        return {**answer, "is_complete": True, "rated": rated, "progress": None}
    if report["kind"] == "rated":
        return {**answer, "rating": report, "rated": None}
    if report["kind"] == "totals":
        return {**answer, "totals": report}
    if answer["is_complete"]:  # The solver repeats the rest with every rating.
        return answer
    if report["kind"] == "count":
        return {**answer, "count": report}
    if report["kind"] == "causes":
        return {**answer, "causes": report}
    if report["kind"] == "guess":
        return {**answer, "suggestion": report, "contender": None, "progress": None}
    if report["kind"] == "reasons":
        return {**answer, "reasons": report}
    if report["kind"] == "ruled-out":
        return {**answer, "ruled_out": report["colors"]}
    return {**answer, "contender": report}


def search_all(state: State) -> State:
    """Ask for the full search. The sampled guess stands until that has found one."""
    return state.but(answer={**state.answer, "is_in_full": True, "is_complete": False})


def stop_search(state: State) -> State:
    answer = state.answer
    return state.but(answer={**answer, "is_in_full": False, "is_complete": True, "progress": None})


def ask_again(state: State) -> State:
    return state.but(answer=no_answer(state.settled()))
