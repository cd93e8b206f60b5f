"""Ask the worker for a proof, and show it a step at a time or whole."""

from collections.abc import Callable
from typing import TypeAlias

from browser import window

from brython_app.explain.notes import Notes, notes_at
from brython_app.explain.proof import Narrator
from brython_app.explain.terms import Terms
from brython_app.language.words import gettext
from brython_app.rules.score import Row
from brython_app.rules.variants import Variant
from brython_app.solver.analysis.prover.plan import Level
from brython_app.solver.analysis.prover.steps import Proof
from brython_app.solver.jobs import FailedReport
from brython_app.web.proof.telling import draw_all, draw_marked, draw_page
from brython_app.web.shared import dom, pieces, sharing
from brython_app.web.shared.dom import Element, Event
from brython_app.web.shared.plates import draw_plate
from brython_app.web.shared.solver_client import SolverClient

Pick: TypeAlias = Callable[[Proof], int | None]


class ProofBoard:
    """The rows, with those that a step cites marked, and the notes so far."""

    def __init__(self, root: Element, terms: Terms, rows: list[Row]) -> None:
        self._root, self._terms, self._rows = dom.find(".proof-board", root), terms, rows
        board = terms.variant.board
        dom.set_variable(self._root, "pegs", str(board.pegs))
        self._root.setAttribute("data-counts", str(len(board.feedback.counts)))
        self._root.toggleAttribute("data-words", bool(board.words))
        self._root.toggleAttribute("data-many", board.colors > 8 and board.pegs > 3)
        self._list = dom.find(".proof-rows", root)
        self._items = dom.resized(self._list, len(rows), "proof-row")
        for index, (guess, given) in enumerate(rows):
            item = self._items[index]
            item.setAttribute("data-number", str(index + 1))
            pieces.draw_code(item.firstElementChild, guess, terms.name)
            draw_plate(item.lastElementChild, board.feedback.plate(given))
            item.lastElementChild.setAttribute("aria-label", terms.label(given))

    def draw(self, proof: Proof, index: int) -> None:
        """Show the notes before a step, with what it adds marked. After the last, show them all."""
        notes = notes_at(proof, index, self._terms, self._rows)
        for at, item in enumerate(self._items):
            item.toggleAttribute("data-marked", at in notes.cited)
            draw_marked(item.firstElementChild, self._rows[at][0], notes.rows[at])
        words = dom.resized(dom.find(".proof-list", self._root), len(notes.words), "proof-word")
        for item, (word, is_struck) in zip(words, notes.words, strict=True):
            dom.set_text(item, word)
            item.toggleAttribute("data-struck", is_struck)
        if not notes.words:
            self._draw_notes(notes)
        self._list.removeAttribute("data-tight")
        if notes.cited:
            self._bring_into_view(self._items[notes.cited[0]], self._items[notes.cited[-1]])

    def _bring_into_view(self, first: Element, last: Element) -> None:
        """Scroll to the cited rows. If they are too far apart for that, the others make way."""
        bottom, room = last.offsetTop + last.offsetHeight, self._list.clientHeight
        self._list.toggleAttribute("data-tight", bottom - first.offsetTop > room)
        self._list.scrollTo(0, max(0, bottom - room))

    def _draw_notes(self, notes: Notes) -> None:
        holders = dom.resized(dom.find(".proof-spots", self._root), len(notes.spots), "proof-spot")
        for spot, (pegs, marks, label) in enumerate(notes.spots):
            draw_marked(holders[spot], pegs, marks)
            holders[spot].toggleAttribute("data-known", len(pegs) == 1)
            holders[spot].setAttribute("data-number", str(spot + 1))
            holders[spot].setAttribute("aria-label", label)
        for name, (pegs, marks, label) in (("present", notes.present), ("absent", notes.absent)):
            draw_marked(self._part(name, label), pegs, marks)
        holder = self._part("limits", notes.limits_label)
        items = dom.resized(holder, len(notes.limits), "proof-limit")
        for item, (color, most, is_new) in zip(items, notes.limits, strict=True):
            pieces.draw_peg(item.firstElementChild, color)
            item.setAttribute("data-most", str(most))
            dom.set_attribute(item.firstElementChild, "data-note", "earns" if is_new else None)
        dom.show(dom.find("[data-part=single]", self._root), not self._terms.variant.board.repeats)

    def _part(self, name: str, label: str) -> Element:
        """Return a line of the counts. With nothing to say, it is hidden."""
        part = dom.find(f"[data-part={name}]", self._root)
        part.setAttribute("aria-label", label)
        dom.show(part.parentElement, bool(label))
        return part


class Walk:
    """A proof as pages: one for each step, and a last one for where they led."""

    def __init__(self, proof: Proof, terms: Terms, rows: list[Row]) -> None:
        self._proof, self._terms, self._narrator = proof, terms, Narrator(terms, rows)
        self._pages, self._dialog = self._narrator.pages(proof), dom.by_id("proof")
        self._board = ProofBoard(self._dialog, terms, rows)
        self._dialog.toggleAttribute("data-drawn", any([page.sketches for page in self._pages]))
        self._page, self._last = 0, len(proof["steps"])

    def turn(self, by: int) -> None:
        self._page = max(0, min(self._page + by, self._last))
        is_end = self._page == self._last
        self.draw(self._page, "end" if is_end else "step")
        count = gettext("Step {step} of {count}", step=self._page + 1, count=self._last)
        dom.set_text(dom.by_id("proof-count"), "" if is_end else count)
        dom.set_state(dom.find("[data-action=proof-back]"), "disabled", self._page == 0)

    def draw(self, index: int, state: str) -> None:
        self._dialog.setAttribute("data-state", state)
        draw_page(dom.by_id("proof-words"), self._pages[index], self._terms)
        self._dialog.removeAttribute("data-crowded")
        self._board.draw(self._proof, index)  # It comes second, to see how much room is left.
        # Cases draw the rows that they cite, so as a last resort the board's rows make way.
        cases = dom.find("#proof-words .proof-sketches:has([data-number])")
        if cases and cases.scrollHeight > cases.clientHeight + 1:
            self._dialog.setAttribute("data-crowded", "")
        for scroller in dom.find_all(".proof-body, #proof-words .proof-sketches"):
            scroller.scrollTo(0, 0)

    def draw_whole(self) -> None:
        draw_all(dom.by_id("proof-steps"), self._pages, self._terms)
        dom.set_text(dom.by_id("proof-text"), self._narrator.text(self._pages))
        sharing.reset("proof")
        self.draw(self._last, "whole")


class ProofDialog:
    def __init__(self) -> None:
        self._dialog = dom.by_id("proof")
        self._client = SolverClient(self._heard)
        self._walk: Walk | None = None
        self._asked: tuple[Terms, list[Row], Pick | None] | None = None
        text, status = dom.by_id("proof-text"), dom.by_id("proof-status")
        dom.on_actions(
            {
                "proof-back": lambda: self._turn(-1),
                "proof-next": lambda: self._turn(1),
                "proof-all": self._show_whole,
                "proof-one": self._show_steps,
                "proof-copy": lambda: sharing.copy(text.textContent, text, status),
                "proof-print": lambda: window.print(),
            }
        )
        dom.on(self._dialog, "keydown", self._pressed)
        dom.on(self._dialog, "close", self._closed)

    def show(
        self,
        variant: Variant,
        rows: list[Row],
        name: Callable[[str], str] | None,
        level: Level | None,
        pick: Pick | None,
    ) -> None:
        self._walk, self._asked = None, (Terms(variant, name, name is not None), rows, pick)
        self._dialog.toggleAttribute("data-digits", variant.has_digits)
        dom.set_variable(self._dialog, "rows", str(len(rows)))
        self._client.ask("proof", variant.board, {"rows": rows, "level": level})

    def _heard(self, report: Proof | FailedReport) -> None:
        if report["kind"] == "failed":
            self._dialog.setAttribute("data-state", "failed")
        elif report["kind"] == "proof" and self._asked is not None:
            terms, rows, pick = self._asked
            self._walk = Walk(report, terms, rows)
            if pick is None:
                self._walk.turn(0)
            elif (index := pick(report)) is None:
                self._dialog.close()
            else:
                self._walk.draw(index, "single")

    def _closed(self, _: Event) -> None:
        if not self._dialog.open:  # The event comes late, and it may have been opened again.
            self._client.stop()

    def _pressed(self, event: Event) -> None:
        is_stepping = self._dialog.getAttribute("data-state") in ("step", "end")
        if is_stepping and event.key in ("ArrowLeft", "ArrowRight") and not event.altKey:
            self._turn(1 if event.key == "ArrowRight" else -1)

    def _turn(self, by: int) -> None:
        if self._walk is not None:
            self._walk.turn(by)
            if self._dialog.getAttribute("data-state") == "end":
                dom.focus(dom.by_id("proof-done"))  # Next has gone, and must not take the focus.
            elif dom.find("#proof-done:focus"):
                dom.focus(dom.find("[data-action=proof-next]"))

    def _show_whole(self) -> None:
        if self._walk is not None:
            self._walk.draw_whole()
            dom.focus(dom.find("[data-action=proof-one]"))

    def _show_steps(self) -> None:
        self._turn(0)
        dom.focus(dom.find("[data-action=proof-all]"))


def main() -> ProofDialog:
    return ProofDialog()
