"""Put a practice game or a friend's challenge on the table."""

from browser import window

from brython_app.game.challenge import ChallengeError
from brython_app.game.invitation import START, Invitation, invitation_in
from brython_app.game.practice import PracticeGames
from brython_app.game.session import Session
from brython_app.game.state import Game
from brython_app.game.store import StorageError
from brython_app.rules.variants import CLASSIC_GAME, Variant
from brython_app.web.practice.coach import Coach
from brython_app.web.practice.hints import Hints
from brython_app.web.practice.new_game import NewGameDialog
from brython_app.web.practice.own_code import OwnCode
from brython_app.web.review.button import open_review, show_verdict, warm_review
from brython_app.web.shared import dom, frame, site
from brython_app.web.shared.clock import Clock, device_now, ticks
from brython_app.web.shared.play.table import Table


class PracticePage:
    def __init__(self) -> None:
        self._games = PracticeGames(site.STORE, device_now, ticks)
        self._calendar = site.shelf().calendar
        self._clock = Clock(self._calendar, lambda: None)
        self._invitation: Invitation | None = None
        self._is_kept = False  # Whether a reload would find the player's own game on the table.
        self._table = Table(self._opened(), self._tried)
        self._table.on_move = self._keep
        self._new_game = NewGameDialog(self._start)
        own_code = OwnCode()
        Hints(self._table)
        Coach(self._table)
        dom.on_actions(
            {
                "new": self._open_new_game,
                "again": self._play_again,
                "review": lambda: open_review(self._game()),
                "challenge": lambda: own_code.open(self._kept_game()),
            }
        )
        dom.on(window, "hashchange", lambda _: self._seat(self._opened()))
        site.on_stored_elsewhere(self._follow_other_tab)
        self._draw()
        if self._game().is_under_way():
            self._keep()

    def _game(self) -> Game:
        return self._table.session.game

    def _kept_game(self) -> Game:
        self._keep()
        return self._game()

    def _own(self) -> Session | None:
        try:
            return self._games.own()
        except StorageError:
            return None

    def _opened(self) -> Session:
        """Return the challenge in the URL, or else the player's own game."""
        fragment, problem = site.fragment(), ""
        self._invitation = None
        if fragment.startswith(START):
            try:
                self._invitation = invitation_in(fragment)
            except ChallengeError as error:
                problem = f"{error} This is a game of your own."
        dom.set_text(dom.by_id("bad-link-words"), problem)
        dom.show(dom.by_id("bad-link"), bool(problem))
        if self._invitation is not None:
            return self._games.session(self._invitation.token, self._invitation.game)
        own = self._own()
        self._is_kept = own is not None
        return own or self._dealt(CLASSIC_GAME)

    def _dealt(self, variant: Variant) -> Session:
        """Return a game on a random code, which is never today's daily one."""
        board, daily = variant.board, self._calendar.code(self._clock.today())
        code = daily
        while code == daily:
            code = board.code_at(site.random_below(board.size))
        return self._games.new(Game(code, board, variant), site.random_below(1000))

    def _keep(self, replace: bool = False) -> None:
        """Store the pointer to a game only once it matters, so that erased storage stays empty."""
        if self._invitation is None and (replace or not self._is_kept):
            self._is_kept = self._games.keep(self._table.session, replace)
            dom.show(dom.by_id("unkept"), not self._is_kept)

    def _seat(self, session: Session) -> None:
        dom.close_dialogs()
        dom.show(dom.by_id("unkept"), False)
        self._table.session.watch(False)
        self._table.seat(session)
        self._draw()

    def _tried(self) -> None:
        self._draw()
        dom.later(dom.AFTER_PAINT_MS, warm_review)

    def _draw(self) -> None:
        game, invitation = self._game(), self._invitation
        kind = "Practice" if invitation is None else "Challenge"
        dom.set_text(dom.by_id("title"), f"{kind}: {game.variant.name}")
        dom.by_id("play").toggleAttribute("data-challenge", invitation is not None)
        comparison = invitation.comparison(game) if invitation and game.outcome() else ""
        dom.set_text(dom.by_id("comparison"), comparison)
        dom.set_text(dom.by_id("verdict"), "")
        if game.outcome():
            show_verdict(game)
        elif invitation is not None and not game.guesses:
            self._table.remind(invitation.greeting())

    def _own_game_is_under_way(self) -> bool:
        session = self._table.session if self._invitation is None else self._own()
        return session is not None and session.game.is_under_way()

    def _open_new_game(self) -> None:
        self._new_game.open(self._game().variant, self._own_game_is_under_way())

    def _follow_other_tab(self) -> None:
        """Move on when another tab has started a new game, or has erased this one."""
        if self._invitation is None:
            try:
                own = self._games.own()
            except StorageError:
                return
            is_erased = own is None and self._is_kept
            is_played_here = not self._is_kept and self._game().started is not None
            is_replaced = own is not None and own.key != self._table.session.key
            if is_erased or (is_replaced and not is_played_here):
                self._seat(self._opened())
        self._draw()

    def _play_again(self) -> None:
        if self._own_game_is_under_way():  # This was a challenge. The dialog says what would go.
            self._open_new_game()
        else:
            self._start(self._game().variant)

    def _start(self, variant: Variant) -> None:
        window.history.replaceState(0, "", window.location.pathname)
        self._invitation = None
        dom.show(dom.by_id("bad-link"), False)
        self._seat(self._dealt(variant))
        self._keep(replace=True)
        dom.focus(dom.by_id("title"))


def main() -> None:
    frame.start()
    PracticePage()
