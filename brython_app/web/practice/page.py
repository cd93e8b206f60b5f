"""The practice page: unlimited games on any board, hints, and challenge links."""

from typing import Any

from browser import window

from brython_app.game import moves
from brython_app.game.challenge import ChallengeError, game_of, token_of
from brython_app.game.session import Session
from brython_app.game.state import Game, tries_on
from brython_app.rules.board import CLASSIC, Board
from brython_app.rules.errors import InputError
from brython_app.rules.numbers import counted
from brython_app.rules.palette import color_names
from brython_app.solver.strategies import default_strategy
from brython_app.web.review.button import open_review
from brython_app.web.shared import dom, pieces, settings, sharing, site
from brython_app.web.shared.board_fields import chosen_board, show_board
from brython_app.web.shared.clock import device_now, ticks
from brython_app.web.shared.play.table import Table
from brython_app.web.shared.solver_client import SolverClient

# A game is stored under its token. `_CURRENT` holds the token of the player's own latest game.
_CURRENT, _GAME = "practice", "practice:"
_CHALLENGE = "#challenge="


class PracticePage:
    def __init__(self) -> None:
        self._solver = SolverClient(self._heard)
        self._hint_for = ("", 0)  # The game's key and its count of tries, when a hint was asked.
        self._remaining = 0
        self._salt = _random(1000)
        self._is_challenge = False
        self._table = Table(self._opened(), lambda: None)
        self._draw_title()
        dom.on_actions(
            {
                "hint": self._ask_for_hint,
                "new": self._open_new_game,
                "start": lambda: self._start(chosen_board()),
                "again": self._play_again,
                "review": lambda: open_review(self._game()),
                "challenge": self._open_challenge,
                "send": _send_challenge,
            }
        )
        dom.on(dom.by_id("new-game"), "change", lambda _: self._describe_new_game())
        dom.on(dom.by_id("own-code"), "input", lambda _: self._draw_challenge())
        dom.on(window, "hashchange", lambda _: self._seat(self._opened()))
        dom.on(window, "storage", lambda _: self._follow_other_tab())

    def _game(self) -> Game:
        return self._table.session.game

    def _opened(self) -> Session:
        """Return the challenge in the URL, or else the player's own game."""
        fragment = window.location.hash
        self._is_challenge = False
        dom.show(dom.by_id("bad-link"), False)
        if fragment.startswith(_CHALLENGE):
            try:
                session = _session(fragment[len(_CHALLENGE) :])
            except ChallengeError as error:
                dom.set_text(dom.by_id("bad-link-words"), f"{error} This is a game of your own.")
                dom.show(dom.by_id("bad-link"), True)
            else:
                self._is_challenge = True
                return session
        try:
            return _session(str(site.STORE.read(_CURRENT)))
        except ChallengeError:
            return _new_session(CLASSIC)

    def _seat(self, session: Session) -> None:
        dom.close_dialogs()
        self._table.session.watch(False)
        self._table.seat(session)
        self._draw_title()

    def _draw_title(self) -> None:
        kind = "Challenge" if self._is_challenge else "Practice"
        dom.set_text(dom.by_id("title"), f"{kind} {self._game().board.name}")

    def _open_new_game(self) -> None:
        show_board(self._game().board)
        self._describe_new_game()
        dom.open_dialog("new-game")

    def _describe_new_game(self) -> None:
        try:
            board = chosen_board()
        except InputError as error:
            words, is_valid = str(error), False
        else:
            words, is_valid = f"{counted(board.size, 'code')}, {tries_on(board)} tries.", True
            if self._own_game_is_under_way():
                words += " This replaces your practice game under way."
        dom.set_text(dom.by_id("new-game-words"), words)
        dom.set_state(dom.find("[data-action=start]"), "disabled", not is_valid)

    def _own_game_is_under_way(self) -> bool:
        try:
            return _session(str(site.STORE.read(_CURRENT))).game.is_under_way()
        except ChallengeError:
            return self._game().is_under_way()

    def _follow_other_tab(self) -> None:
        """Move on to the new game that another tab has started."""
        token = site.STORE.read(_CURRENT)
        is_replaced = isinstance(token, str) and self._table.session.key != _GAME + token
        if is_replaced and not self._is_challenge:
            self._seat(self._opened())

    def _play_again(self) -> None:
        if self._own_game_is_under_way():  # This was a challenge. The dialog says what would go.
            self._open_new_game()
        else:
            self._start(self._game().board)

    def _start(self, board: Board) -> None:
        previous = site.STORE.read(_CURRENT)
        window.history.replaceState(0, "", window.location.pathname)
        self._is_challenge = False
        dom.show(dom.by_id("bad-link"), False)
        self._seat(_new_session(board))
        if isinstance(previous, str):
            site.STORE.remove(_GAME + previous)

    def _ask_for_hint(self) -> None:
        game = self._game()
        if game.outcome():
            self._table.say("This game is over.")
            return
        self._hint_for = (self._table.session.key, len(game.guesses))
        self._table.say("Thinking…")
        details = {"rows": game.rows(), "strategy": default_strategy(game.board)}
        self._solver.ask("advice", game.board, details)

    def _heard(self, report: dict[str, Any]) -> None:
        if self._hint_for != (self._table.session.key, len(self._game().guesses)):
            return
        if report["kind"] == "count":
            self._remaining = report["remaining"]
        elif report["kind"] == "guess":
            if self._table.play(lambda game: moves.take_hint(game, report["guess"])):
                fit = counted(self._remaining, "code fits", "codes fit")
                self._table.say(f"Hint: try this row. {fit}.")
                dom.announce(color_names(report["guess"]))
                if dom.find("[data-action=hint]:focus"):
                    dom.find("[data-action=try]").focus({"preventScroll": True})
        elif report["kind"] == "failed":
            self._table.say("The hint could not load. Check your connection, or reload.")

    def _open_challenge(self) -> None:
        self._draw_challenge()
        dom.open_dialog("challenge")

    def _draw_challenge(self) -> None:
        game, own = self._game(), "".join(dom.by_id("own-code").value.split())
        link = problem = ""
        try:
            game.board.check_code(own or game.code)
        except InputError as error:
            problem = str(error)
        else:
            token = token_of(Game(own or game.code, game.board), self._salt)
            link = f"{site.address()}/practice/{_CHALLENGE}{token}"
        pieces.draw_code(dom.by_id("own-code-pegs"), "" if problem else own)
        dom.show(dom.by_id("own-code-pegs"), bool(own and link))
        dom.set_text(dom.by_id("challenge-link"), link)
        dom.show(dom.by_id("challenge-link"), bool(link))
        dom.set_text(dom.by_id("challenge-status"), problem)
        dom.set_state(dom.find("[data-action=send]"), "disabled", not link)


def _send_challenge() -> None:
    shown_in = dom.by_id("challenge-link")
    sharing.share(shown_in.textContent, shown_in, dom.by_id("challenge-status"))


def _random(limit: int) -> int:
    return int(window.Math.floor(window.Math.random() * limit))


def _session(token: str) -> Session:
    return Session(site.STORE, _GAME + token, game_of(token), device_now, ticks)


def _new_session(board: Board) -> Session:
    token = token_of(Game(board.code_at(_random(board.size)), board), _random(1000))
    site.STORE.write(_CURRENT, token)
    return _session(token)


def main() -> None:
    settings.start()
    PracticePage()
