"""What practice adds to a game's screen: other boards, the coach and Hint."""

from collections.abc import Callable
from typing import Any

from browser import document

from brython_app.game.captions import rule_words
from brython_app.game.practice import take_fact, take_hint
from brython_app.game.session import Session
from brython_app.game.state import Game, tries_on
from brython_app.language.words import gettext
from brython_app.rules.board import EMPTY
from brython_app.rules.score import score
from brython_app.rules.variants import CLASSIC_GAME, Variant
from brython_app.solver.analysis.hints import FactHint
from brython_app.solver.analysis.reasons import Reason
from brython_app.solver.jobs import FailedReport, HintReport, RateReport
from brython_app.web.shared import dom, settings, site
from brython_app.web.shared.clock import ticks
from brython_app.web.shared.parts import with_part
from brython_app.web.shared.play.board import RowView
from brython_app.web.shared.play.game_screen import GameScreen
from brython_app.web.shared.solver_client import SolverClient
from brython_app.web.shared.stray_taps import DOUBLE_TAP_MS
from brython_app.web.shared.view import View

_HINTS_KEY = "practice-hints"


class PracticeScreen(GameScreen):
    def __init__(self, session: Session, on_try: Callable[[Game], None]) -> None:
        self._shape = View(self._paint_shape, (CLASSIC_GAME,))
        self._label = View(_paint_label, (False,))
        self._warning: tuple[str, str] | None = None  # A message, and the row that it is against.
        GameScreen.__init__(self, session, on_try)

    def draw(self) -> None:
        self._shape.show(self.session.game.variant)
        self._label.show(self.is_warned())
        GameScreen.draw(self)

    def warn(self, message: str, rows: list[int]) -> None:
        """Show a message that advises against the current row."""
        self._warning = message, self.session.game.row
        self.say(message, rows)

    def is_warned(self) -> bool:
        return self._warning == (self.message, self.session.game.row)

    def situation(self) -> tuple[str, int, str]:
        """Return the game, the count of its tries and its row, to tell if an answer is stale."""
        return self.session.key, len(self.session.game.guesses), self.session.game.row

    def _paint_shape(self, variant: Variant) -> None:
        """Make the board, the welcome and the help card true of this game."""
        tries, pegs = tries_on(variant.board), variant.board.pegs
        dom.set_variable(dom.by_id("play"), "tries", str(tries))
        dom.set_variable(dom.by_id("play"), "pegs", str(pegs))
        self.board.rows = [RowView(item, False) for item in dom.resized(self.board.element, tries)]
        document.body.toggleAttribute("data-digits", variant.has_digits)
        dom.resized(dom.by_id("unknowns"), pegs)
        facts = rule_words(variant, tries)
        for element in dom.find_all("[data-fact]"):
            dom.set_text(element, facts[element.getAttribute("data-fact")])


def _paint_label(is_warned: bool) -> None:
    words = gettext("Try anyway") if is_warned else gettext("Try Code")
    dom.set_text(dom.by_id("try-words"), words)


class Coach:
    """Speaks up before a try is spent on a poor row that cannot be the code."""

    def __init__(self, screen: PracticeScreen) -> None:
        self._screen = screen
        self._solver = SolverClient(self._heard)
        self._waiting_on: tuple[str, int, str] | None = None
        self._warned_at = 0
        screen.may_try = self._may_try
        dom.on_actions({"coach-again": self._try_again})
        if settings.is_on("coach"):
            self._solver.warm()

    def _may_try(self) -> bool:
        if self._screen.is_warned():
            # A double tap must not go past a warning that nobody has read.
            is_read = ticks() - self._warned_at > DOUBLE_TAP_MS
            if is_read:
                dom.show(dom.by_id("no-coach"), False)
            return is_read
        dom.show(dom.by_id("no-coach"), False)
        if not self._is_doubtful():
            return True
        if self._waiting_on != self._screen.situation():
            self._look()
        return False

    def _is_doubtful(self) -> bool:
        game = self._screen.session.game
        if not settings.is_on("coach") or EMPTY in game.row or game.row in game.guesses:
            return False
        if not game.board.repeats and len(set(game.row)) < game.board.pegs:
            return True
        return any([score(game.row, played) != given for played, given in game.rows()])

    def _look(self) -> None:
        game, self._waiting_on = self._screen.session.game, self._screen.situation()
        self._screen.say(gettext("The coach is looking…"))
        self._solver.ask("rate", game.board, {"rows": game.rows(), "guess": game.row})

    def _try_again(self) -> None:
        dom.show(dom.by_id("no-coach"), False)
        if self._is_doubtful():
            self._look()

    def _heard(self, report: RateReport | FailedReport) -> None:
        if report["kind"] == "failed":
            self._failed()
        elif report["kind"] == "rating":
            game, flaw = self._screen.session.game, report["flaw"]
            if flaw is not None and report["grade"] != "best":
                with_part(
                    "review", lambda part: self._warn(part.warning(game, flaw), flaw), self._failed
                )
            elif self._is_still_waiting():
                self._screen.spend_try()

    def _is_still_waiting(self) -> bool:
        """Return whether the row that was asked about is still there, and stop waiting."""
        waiting_on, self._waiting_on = self._waiting_on, None
        return waiting_on == self._screen.situation()

    def _warn(self, words: str, flaw: Reason) -> None:
        if self._is_still_waiting() and self._screen.play(take_fact):
            self._warned_at = ticks()
            self._screen.warn(words, [flaw["row"]] if "row" in flaw else [])

    def _failed(self) -> None:
        if self._is_still_waiting():
            dom.show(dom.by_id("no-coach"), True)
            self._screen.warn(gettext("The coach has not seen this row."), [])


class Hints:
    """Hint, in two steps each turn: a fact that follows from the rows, and then the best guess."""

    def __init__(self, screen: PracticeScreen) -> None:
        self._screen = screen
        self._solver = SolverClient(self._heard)
        self._asked_in = ("", 0, "")
        self._fact_asked_at = -DOUBLE_TAP_MS
        # The game in which facts were given, and its count of tries at each.
        self._game = ""
        self._given: list[int] = []
        self._restore(site.STORE.read(_HINTS_KEY))
        dom.on_actions({"hint": self._ask})

    def _restore(self, stored: Any) -> None:
        session = self._screen.session
        if not isinstance(stored, dict) or stored.get("game") != session.key:
            return
        given, tries = stored.get("given"), len(session.game.guesses)
        if isinstance(given, list):
            self._game, self._given = session.key, [one for one in range(tries + 1) if one in given]
            if tries in self._given:
                self._screen.remind(str(stored.get("words", "")))

    def _ask(self) -> None:
        game, key = self._screen.session.game, self._screen.session.key
        if game.outcome() or ticks() - self._fact_asked_at < DOUBLE_TAP_MS:
            return
        if key != self._game:
            self._game, self._given = key, []
        self._asked_in = self._screen.situation()
        self._screen.say(gettext("Thinking…"))
        if len(game.guesses) in self._given:
            self._solver.ask("hint", game.board, {"rows": game.rows()})
        else:
            self._fact_asked_at = ticks()
            self._solver.ask("fact", game.board, {"rows": game.rows(), "earlier": self._given})

    def _heard(self, report: FactHint | HintReport | FailedReport) -> None:
        if report["kind"] == "fact":
            hint, game = report, self._screen.session.game
            with_part("review", lambda part: self._tell(part.fact_words(game, hint)), self._failed)
        elif report["kind"] == "hint":
            self._fill_row(report["guess"])
        elif report["kind"] == "failed":
            self._failed()

    def _is_stale(self) -> bool:
        return self._asked_in[:2] != self._screen.situation()[:2]

    def _tell(self, words: str) -> None:
        tries = self._asked_in[1]
        # With no row yet, the fact is no more than the size of the board, and so no help.
        if self._is_stale() or (tries and not self._screen.play(take_fact)):
            return
        self._given.append(tries)
        self._remind(words)
        self._screen.say(words)

    def _remind(self, words: str) -> None:
        """Keep some words under the board for this turn, through a reload too."""
        site.STORE.write(_HINTS_KEY, {"game": self._game, "given": self._given, "words": words})
        self._screen.remind(words)

    def _fill_row(self, guess: str) -> None:
        if self._is_stale():
            return
        if self._asked_in != self._screen.situation():
            self._screen.say(gettext("Your row has changed. Press Hint again to have it filled."))
        elif self._screen.play(lambda game: take_hint(game, guess)):
            self._remind("")  # The fact ends in an offer of the guess that is now there.
            self._screen.say(gettext("Hint: try this row."))
            dom.announce(self._screen.session.game.variant.code_words(guess))
            if dom.find("[data-action=hint]:focus"):
                dom.focus(dom.find("#controls [data-action=try]"))

    def _failed(self) -> None:
        self._screen.say(
            gettext("The hint could not load. Check your connection, and press Hint again.")
        )
