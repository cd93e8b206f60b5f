"""Draw what surrounds the board: the palette, the tools, the ending and the save notices."""

from brython_app.game.session import REFUSED, UNREADABLE
from brython_app.game.state import WON, Game
from brython_app.rules.board import EMPTY
from brython_app.rules.numbers import counted
from brython_app.rules.palette import DIGITS, color_name
from brython_app.web.shared import dom, pieces

NOTES, LOCK = "notes", "lock"


def ending_words(game: Game) -> str:
    """Return the words that go before the revealed code."""
    hinted = ", hinted" * game.hinted
    if game.outcome() != WON:
        return f"Out of tries{hinted}. The code was"
    return "Cracked in " + counted(len(game.guesses), "try", "tries") + hinted


class DockView:
    def __init__(self) -> None:
        self._try = dom.find("[data-action=try]")
        self._drawn = ""

    def draw(self, game: Game, mode: str | None, trouble: str | None) -> None:
        """Show the controls for a game. `mode` is NOTES, LOCK or None."""
        self._try.toggleAttribute("data-waiting", EMPTY in game.row)
        outcome = game.outcome()
        summary = f"{game.board.colors} {game.crossed} {mode} {trouble} {outcome} {game.code}"
        if summary == self._drawn:
            return
        self._drawn = summary
        for color, button in zip(DIGITS, dom.find_all("[data-pick]"), strict=True):
            crossed = color in game.crossed
            dom.show(button, color in game.board.digits)
            button.toggleAttribute("data-crossed", crossed)
            label = f"{color_name(color).capitalize()}, {color}" + ", crossed off" * crossed
            button.setAttribute("aria-label", label)
        dom.find("[data-palette]").setAttribute("data-colors", str(game.board.colors))
        dom.set_attribute(dom.by_id("play"), "data-mode", mode)
        dom.by_id("play").toggleAttribute("data-over", bool(outcome))
        for tool in (NOTES, LOCK):
            dom.set_state(dom.find(f"[data-action={tool}]"), "pressed", mode == tool)
        for cause in (REFUSED, UNREADABLE):
            dom.show(dom.by_id(cause), trouble == cause)
        dom.show(dom.by_id("controls"), not outcome)
        dom.show(dom.by_id("ending"), bool(outcome))
        dom.by_id("ending-code").replaceChildren()
        if outcome:
            dom.set_text(dom.by_id("ending-words"), ending_words(game))
            pieces.draw_code(dom.by_id("ending-code"), game.code)
