"""Show a friend's game: what to beat on the lid, and at the end both boards side by side."""

from brython_app.explain import comparison
from brython_app.explain.graded_game import Verdict
from brython_app.game.captions import pin_words
from brython_app.game.friend_links import Friend, player_of
from brython_app.game.share import duration
from brython_app.game.state import Game
from brython_app.language.words import gettext
from brython_app.web.shared import dom, pieces, sharing
from brython_app.web.shared.game_text import GameText, ask_verdict


class Rival:
    def __init__(self) -> None:
        self.friend: Friend | None = None
        self._reply = GameText("reply-text")
        self._mine, self._theirs = _Side("mine"), _Side("theirs")
        dom.on_actions({"reply": lambda: sharing.share_from("reply")})

    def meet(self, friend: Friend | None, problem: str) -> None:
        """Set who there is to beat on the table, if anyone, and say what is wrong with the link."""
        self.friend = friend
        dom.set_text(dom.by_id("bad-link-words"), gettext(problem))
        dom.show(dom.by_id("bad-link"), bool(problem))
        dom.by_id("compare").close()  # It may be showing another friend.
        dom.by_id("play").toggleAttribute("data-friend", friend is not None)
        dom.set_text(dom.by_id("to-beat"), comparison.to_beat(friend) if friend else "")

    def compare(self, mine: Game, number: int = 0) -> None:
        """Open both boards, if the player has finished. A daily game has a `number`."""
        if self.friend is not None and mine.outcome():
            self._reply.show_with_link(mine, number, comparison.REPLY)
            self._open(player_of(mine), self.friend, mine)

    def show_answer(self, friend: Friend, blank: Game) -> None:
        """Open a friend's board alone, for the player who picked its code."""
        self._open(None, friend, blank)

    def _open(self, me: Friend | None, friend: Friend, game: Game) -> None:
        dialog = dom.by_id("compare")
        dom.set_text(dom.by_id("compare-title"), comparison.headline(me, friend))
        dom.set_variable(dialog, "pegs", str(game.board.pegs))
        dialog.toggleAttribute("data-digits", game.variant.has_digits)
        pieces.draw_code(dom.by_id("compare-code"), game.code, game.variant.code_words)
        self._mine.draw(me)
        self._theirs.draw(friend)
        dom.show(dom.find("[data-action=reply]"), me is not None)
        sharing.reset("reply")
        dom.open_dialog("compare")


class _Side:
    """One player's half of the dialog."""

    def __init__(self, name: str) -> None:
        self._element = dom.by_id(name)
        self._player: Friend | None = None

    def draw(self, player: Friend | None) -> None:
        self._player = player
        dom.show(self._element, player is not None)
        if player is None:
            return

        def write(verdict: Verdict | None) -> None:
            if self._player is player:
                self._write(".verdict", comparison.skill_and_luck(player, verdict))

        game = player.game
        self._write(".tries", comparison.tries(player))
        self._write(".time", duration(game.elapsed) if game else "")
        dom.show(dom.find(".no-board", self._element), game is None)
        self._draw_board(game or Game(""))
        write(None)
        if game is not None:
            ask_verdict(game, write)

    def _write(self, selector: str, text: str) -> None:
        dom.set_text(dom.find(selector, self._element), text)

    def _draw_board(self, game: Game) -> None:
        rows = game.rows()
        items = dom.resized(dom.find("ol", self._element), len(rows), "compared-row")
        for item, (guess, given) in zip(items, rows, strict=True):
            pieces.draw_code(item.firstElementChild, guess, game.variant.code_words)
            pieces.draw_pins(item.lastElementChild, given, game.board.pegs)
            item.lastElementChild.setAttribute("aria-label", pin_words(given, game.variant))
