"""Ask the worker for a proof, and turn its pages."""

from collections.abc import Callable

from brython_app.explain.proof import Narrator
from brython_app.explain.terms import Terms
from brython_app.language.words import gettext
from brython_app.rules.score import Row
from brython_app.rules.variants import Variant
from brython_app.solver.analysis.proof.steps import Proof
from brython_app.web.proof.board import ProofBoard
from brython_app.web.shared import dom
from brython_app.web.shared.dom import Event
from brython_app.web.shared.solver_client import FailedReport, SolverClient


class Walk:
    """A proof as pages: one for each step, and a last one for where they led."""

    def __init__(self, proof: Proof, terms: Terms, rows: list[Row]) -> None:
        self._proof, self._pages = proof, Narrator(terms, rows).pages(proof)
        self._board = ProofBoard(terms, rows)
        self._page = 0
        self._draw()

    def is_at_end(self) -> bool:
        return self._page == len(self._proof["steps"])

    def turn(self, by: int) -> None:
        if 0 <= self._page + by <= len(self._proof["steps"]):
            self._page += by
            self._draw()

    def _draw(self) -> None:
        steps, page = self._proof["steps"], self._page
        told, count = self._pages[page], ""
        if self.is_at_end():
            self._board.draw(self._proof, [], [])
        else:
            step = steps[page]
            count = gettext("Step {step} of {count}", step=page + 1, count=len(steps))
            self._board.draw(step, step["rows"], step["facts"] + step["why"].get("earners", []))
        dom.set_text(dom.by_id("proof-lead"), " ".join(told.lead))
        items = dom.resized(dom.by_id("proof-cases"), len(told.cases), "proof-case")
        for item, case in zip(items, told.cases, strict=True):
            dom.set_text(item, case)
        dom.set_text(dom.by_id("proof-end"), " ".join(told.end))
        dom.set_text(dom.by_id("proof-count"), count)
        dom.by_id("proof-words").scrollTo(0, 0)
        dom.by_id("proof").setAttribute("data-state", "end" if self.is_at_end() else "step")
        dom.set_state(dom.find("[data-action=proof-back]"), "disabled", page == 0)


class ProofDialog:
    def __init__(self) -> None:
        self._dialog = dom.by_id("proof")
        self._client = SolverClient(self._heard)
        self._walk: Walk | None = None
        self._asked: tuple[Terms, list[Row]] | None = None
        dom.on_actions({"proof-back": lambda: self._turn(-1), "proof-next": lambda: self._turn(1)})
        dom.on(self._dialog, "keydown", self._pressed)
        dom.on(self._dialog, "close", self._closed)

    def show(self, variant: Variant, rows: list[Row], name: Callable[[str], str] | None) -> None:
        self._walk, self._asked = None, (Terms(variant, name, name is not None), rows)
        self._dialog.toggleAttribute("data-digits", variant.has_digits)
        self._client.ask("proof", variant.board, {"rows": rows})

    def _heard(self, report: Proof | FailedReport) -> None:
        if report["kind"] == "proof" and self._asked is not None:
            self._walk = Walk(report, self._asked[0], self._asked[1])
        elif report["kind"] == "failed":
            self._dialog.setAttribute("data-state", "failed")

    def _closed(self, _: Event) -> None:
        if not self._dialog.open:  # The event comes late, and it may have been opened again.
            self._client.stop()

    def _pressed(self, event: Event) -> None:
        if event.key in ("ArrowLeft", "ArrowRight") and not event.altKey:
            self._turn(1 if event.key == "ArrowRight" else -1)

    def _turn(self, by: int) -> None:
        if self._walk is not None:
            self._walk.turn(by)
            if self._walk.is_at_end():  # Next has gone, and must not take the focus with it.
                dom.focus(dom.by_id("proof-done"))
            elif dom.find("#proof-done:focus"):
                dom.focus(dom.find("[data-action=proof-next]"))


def main() -> ProofDialog:
    return ProofDialog()
