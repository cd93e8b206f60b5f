"""Put a practice game or a friend's challenge on the table."""

from browser import window

from brython_app.explain import comparison
from brython_app.game.captions import rule_words
from brython_app.game.practice import PracticeGames, Visit
from brython_app.game.session import Session
from brython_app.game.state import Game
from brython_app.game.store import StorageError
from brython_app.language.words import gettext
from brython_app.rules.variants import CLASSIC_GAME, Variant
from brython_app.web.practice.practice_dialogs import NewGameDialog, ShareDialog
from brython_app.web.practice.practice_screen import Coach, Hints, PracticeScreen
from brython_app.web.shared import dom, frame, site
from brython_app.web.shared.clock import CALENDAR, Clock, device_now, ticks
from brython_app.web.shared.play.game_screen import Ending, open_review, show_verdict
from brython_app.web.shared.rival import Rival


class PracticePage:
    def __init__(self) -> None:
        self._games = PracticeGames(site.STORE, device_now, ticks)
        self._clock = Clock(lambda: None)
        self._visit = self._read_address()
        self._is_kept = False  # Whether the way back to the game on the table is stored.
        self._rival, self._ending = Rival(), Ending()
        self._screen = PracticeScreen(self._asked_for(), self._tried)
        self._screen.on_move = self._keep
        self._new_game = NewGameDialog(self._start)
        share = ShareDialog(self._games)
        Hints(self._screen)
        Coach(self._screen)
        dom.on_actions(
            {
                "new": self._open_new_game,
                "again": self._play_again,
                "review": lambda: open_review(self._game()),
                "challenge": lambda: share.open(self._kept_game(), self._is_answer_due()),
                "compare": self._compare,
                "play-picked": self._play_picked,
            }
        )
        dom.on(window, "hashchange", lambda _: self._follow_address())
        site.on_stored_elsewhere(self._follow_other_tab)
        self._arrive()
        if self._game().is_under_way() and self._visit.challenge is None:
            self._keep()

    def _game(self) -> Game:
        return self._screen.session.game

    def _kept_game(self) -> Game:
        self._keep()
        return self._game()

    def _own(self) -> Session | None:
        try:
            return self._games.own()
        except StorageError:
            return None

    def _read_address(self) -> Visit:
        return Visit(self._games, site.fragment(), window.location.pathname.endswith("/challenge/"))

    def _follow_address(self) -> None:
        self._visit = self._read_address()
        self._seat(self._asked_for())

    def _asked_for(self) -> Session:
        """Return the challenge in the address, or else the player's own game."""
        if self._visit.challenge is not None:
            self._is_kept = False
            return self._visit.challenge
        own = self._own()
        self._is_kept = own is not None
        return own or self._dealt(CLASSIC_GAME)

    def _dealt(self, variant: Variant) -> Session:
        """Return a game on a random code, which is never today's daily one."""
        daily = CALENDAR.code(self._clock.today())
        return self._games.dealt(variant, int(window.Math.random() * variant.board.size), daily)

    def _keep(self) -> None:
        """Store the way back to a game only once it matters, so that erased storage stays empty."""
        if self._is_kept:
            return
        if self._visit.challenge is not None:
            self._games.note_link(self._game(), self._visit.fragment)
            self._is_kept = True
        else:
            self._is_kept = self._games.keep(self._screen.session, False)
            dom.show(dom.by_id("unkept"), not self._is_kept)

    def _seat(self, session: Session) -> None:
        dom.close_dialogs()
        dom.show(dom.by_id("unkept"), False)
        self._ending.cancel()
        self._screen.session.watch(False)
        self._screen.seat(session)
        self._arrive()

    def _arrive(self) -> None:
        """Say what the link brought, and compare at once if that can be done."""
        visit = self._visit
        is_own, is_picked = visit.challenge is None, visit.picked is not None
        dom.show(dom.by_id("picked"), is_picked and visit.friend is None)
        dom.show(dom.by_id("answered"), is_picked and visit.friend is not None)
        left = self._games.unfinished_challenge() if is_own and not self._game().guesses else ""
        dom.show(dom.by_id("left"), bool(left))
        dom.by_id("left-link").setAttribute("href", site.link("practice/#" + left))
        self._rival.meet(None if is_own else visit.friend, visit.problem)
        game = self._game()
        if not (is_own or game.guesses):
            self._screen.remind(comparison.greeting(visit.friend))
        elif not game.guesses and game.variant is not CLASSIC_GAME:
            self._screen.remind(rule_words(game.variant, game.tries)["goal"])
        self._draw()
        self._compare()

    def _compare(self) -> None:
        self._ending.cancel()
        if self._visit.picked is not None and self._visit.friend is not None:
            self._rival.show_answer(self._visit.friend, self._visit.picked)
        else:
            self._rival.compare(self._game())

    def _is_answer_due(self) -> bool:
        """Return whether the game is over, on a code that a friend set and has not played."""
        visit = self._visit
        is_set = visit.challenge is not None and visit.friend is None and not visit.problem
        return is_set and self._game().outcome() is not None

    def _play_picked(self) -> None:
        if self._visit.picked is not None:
            self._games.note_sent(self._visit.picked, False)
            self._follow_address()

    def _tried(self, game: Game) -> None:
        dom.show(dom.by_id("left"), False)
        self._draw()
        if game.outcome() and self._rival.friend is not None:
            self._ending.then(game, self._compare)
            self._ending.hurry()

    def _draw(self) -> None:
        game, name = self._game(), self._game().variant.name
        if self._visit.challenge is None:
            title = gettext("Practice: {game}", game=name)
        else:
            title = gettext("Challenge: {game}", game=name)
        dom.set_text(dom.by_id("title"), title)
        dom.set_text(dom.by_id("verdict"), "")
        is_due = self._is_answer_due()
        send = dom.find("#ending [data-action=challenge]")
        dom.set_text(send, gettext("Send yours back") if is_due else gettext("Share"))
        send.classList.toggle("primary", is_due)
        dom.find("[data-action=again]").classList.toggle("primary", not is_due)
        if game.outcome():
            show_verdict(game)

    def _own_game_is_under_way(self) -> bool:
        session = self._screen.session if self._visit.challenge is None else self._own()
        return session is not None and session.game.is_under_way()

    def _open_new_game(self) -> None:
        self._new_game.open(self._game().variant, self._own_game_is_under_way())

    def _follow_other_tab(self) -> None:
        """Move on when another tab has started a new game, or has erased this one."""
        if self._visit.challenge is None:
            try:
                own = self._games.own()
            except StorageError:
                return
            is_erased = own is None and self._is_kept
            is_played_here = not self._is_kept and self._game().started is not None
            is_replaced = own is not None and own.key != self._screen.session.key
            if is_erased or (is_replaced and not is_played_here):
                self._follow_address()
        self._draw()

    def _play_again(self) -> None:
        if self._own_game_is_under_way():  # This was a challenge. The dialog says what would go.
            self._open_new_game()
        else:
            self._start(self._game().variant)

    def _start(self, variant: Variant) -> None:
        window.history.replaceState(0, "", site.link("practice/"))
        self._visit, session = Visit(self._games, ""), self._dealt(variant)
        self._is_kept = self._games.keep(session, True)
        self._seat(session)
        dom.show(dom.by_id("unkept"), not self._is_kept)
        dom.focus(dom.by_id("title"))


def main() -> None:
    frame.start(lambda _: dom.find("[data-action=review]").click())
    PracticePage()
