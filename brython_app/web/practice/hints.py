"""Hint, in two steps each turn: a fact that follows from the rows, and then the best guess."""

from typing import TypeAlias

from brython_app.game import moves
from brython_app.game.captions import fact_words
from brython_app.solver.analysis.facts import FactsReport
from brython_app.solver.jobs import HintReport
from brython_app.web.shared import dom, site
from brython_app.web.shared.play.table import Table
from brython_app.web.shared.solver_client import FailedReport, SolverClient

_Report: TypeAlias = FactsReport | HintReport | FailedReport

_KEY = "practice-hints"


class Hints:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._solver = SolverClient(self._heard)
        self._asked_in = ("", 0, "")
        # The facts given, the game that they were given in, and its count of tries at the last.
        self._facts: list[str] = []
        self._game, self._tries = "", -1
        stored = site.STORE.read(_KEY)
        if isinstance(stored, dict) and isinstance(stored.get("facts"), list):
            self._facts, self._game = stored["facts"], str(stored.get("game"))
            self._tries = stored.get("tries", -1)
        dom.on_actions({"hint": self._ask})

    def _ask(self) -> None:
        game, key = self._table.session.game, self._table.session.key
        if game.outcome():
            return
        if key != self._game:
            self._facts, self._game, self._tries = [], key, -1
        self._asked_in = self._table.situation()
        self._table.say("Thinking…")
        has_had_a_fact = self._tries == len(game.guesses)
        self._request("hint" if has_had_a_fact or not game.guesses else "facts")

    def _request(self, job: str) -> None:
        game = self._table.session.game
        self._solver.ask(job, game.board, {"rows": game.rows()})

    def _heard(self, report: _Report) -> None:
        if self._asked_in[:2] != self._table.situation()[:2]:
            return
        if report["kind"] == "facts":
            self._give_fact(report)
        elif report["kind"] == "hint":
            self._give_guess(report["guess"])
        elif report["kind"] == "failed":
            self._table.say("The hint could not load. Check your connection, or reload.")

    def _give_fact(self, report: FactsReport) -> None:
        game = self._table.session.game
        told = [
            fact_words(fact["claim"], fact["color"], fact["number"], game.variant)
            for fact in report["facts"]
        ]
        fresh = [words for words in told if words not in self._facts]
        if not fresh:
            self._request("hint")
        elif self._table.play(moves.take_fact):
            self._facts, self._tries = [*self._facts, fresh[0]], len(game.guesses)
            site.STORE.write(_KEY, {"game": self._game, "tries": self._tries, "facts": self._facts})
            self._table.remind(f"Hint: {fresh[0]} Press again for a guess.")

    def _give_guess(self, guess: str) -> None:
        if self._asked_in != self._table.situation():
            self._table.say("Your row has changed. Press Hint again to have it filled.")
        elif self._table.play(lambda game: moves.take_hint(game, guess)):
            self._table.say("Hint: try this row.")
            dom.announce(self._table.session.game.variant.code_words(guess))
            if dom.find("[data-action=hint]:focus"):
                dom.focus(dom.find("#controls [data-action=try]"))
