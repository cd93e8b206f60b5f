"""What a game's screen and a riddle's have in common: keys, palette, tools, timer and notices."""

from collections.abc import Callable

from browser import document, window

from brython_app.game.days import DailyGames, puzzle_to_open
from brython_app.game.session import REFUSED, UNREADABLE
from brython_app.game.share import duration
from brython_app.language.words import gettext
from brython_app.rules.errors import InputError
from brython_app.rules.variants import CLASSIC_GAME, Variant
from brython_app.web.shared import dom, pieces
from brython_app.web.shared.dom import Element, Event
from brython_app.web.shared.keys import Keys
from brython_app.web.shared.play.row_controls import NOTES, RowControls
from brython_app.web.shared.view import View


class Table:
    """Passes taps and keys on to some controls, and runs their timer.

    `on_stored` is called when another tab may have changed their game.
    """

    def __init__(self, controls: RowControls, on_stored: Callable[[], None]) -> None:
        self._controls = controls
        self._on_stored = on_stored
        controls.announce = dom.announce
        palette = dom.find("#controls [data-palette]")
        button = dom.find("[data-action=try]")
        button.removeAttribute("aria-disabled")
        self._palette = View(lambda *how: draw_palette(palette, *how), ("", CLASSIC_GAME))
        self._waiting = View(lambda is_on: button.toggleAttribute("data-waiting", is_on), (True,))
        self._tools = View(_paint_tools, (None, None))
        self._ending = View(_paint_ending, ("",))
        self._timer = View(lambda time: dom.set_text(dom.by_id("timer"), time), ("0:00",))
        self._keys = Keys(self._key)
        dom.on_actions(
            {
                "rules": lambda: dom.open_dialog("rules"),
                "try": controls.press_try,
                "delete": controls.delete,
                NOTES: controls.press_notes,
            }
        )
        dom.on(palette, "click", self._palette_clicked)
        dom.on(window, "storage", self._stored_elsewhere)
        dom.on(document, "visibilitychange", lambda _: self.watch(not document.hidden))
        dom.on(window, "pagehide", lambda _: self.watch(False))
        dom.on(window, "pageshow", lambda _: self.watch(not document.hidden))
        window.setInterval(lambda *_: self._draw_time(), 250)

    def watch(self, visible: bool) -> None:
        """Run the timer only while the board can be seen."""
        self._controls.session.watch(visible)
        self._controls.draw()

    def draw(self, crossed: str, is_waiting: bool, ending: str) -> None:
        """`is_waiting` while the row cannot be handed in. `ending` is how a finished game went."""
        session = self._controls.session
        self._palette.show(crossed, session.game.variant)
        self._waiting.show(is_waiting)
        self._tools.show(self._controls.mode, session.why_unsaved)
        self._ending.show(ending)
        self._draw_time()

    def _draw_time(self) -> None:
        self._timer.show(duration(self._controls.session.elapsed()))

    def _key(self, key: str) -> bool:
        return not dom.by_id("play").hidden and self._controls.press_key(key, self._keys.is_held)

    def _palette_clicked(self, event: Event) -> None:
        button = dom.closest(event.target, "[data-pick]")
        if button:
            self._controls.pick(button.getAttribute("data-pick"))

    def _stored_elsewhere(self, event: Event) -> None:
        if not isinstance(event.key, str) or event.key.endswith(self._controls.session.key):
            self._on_stored()
            self._controls.draw()


def _paint_tools(mode: str | None, why_unsaved: str | None) -> None:
    dom.set_attribute(dom.by_id("play"), "data-mode", mode)
    for tool in dom.find_all("#controls [aria-pressed]"):
        dom.set_state(tool, "pressed", tool.getAttribute("data-action") == mode)
    for cause in (REFUSED, UNREADABLE):
        dom.show(dom.by_id(cause), why_unsaved == cause)


def _paint_ending(words: str) -> None:
    dom.by_id("play").toggleAttribute("data-over", bool(words))
    dom.show(dom.by_id("controls"), not words)
    dom.show(dom.by_id("ending"), bool(words))
    dom.set_text(dom.by_id("ending-words"), words)


def puzzle_for_table(asked: str | None, today: int, dailies: DailyGames) -> int:
    """Return the puzzle that is asked for. If there is none, say why in its place and return 0."""
    number = 0
    try:
        number = puzzle_to_open(asked, today, dailies)
    except InputError as error:
        dom.set_text(dom.by_id("no-puzzle-cause"), str(error))
        dom.show(dom.by_id("to-today"), today >= 1)
    dom.show(dom.by_id("no-puzzle"), not number)
    dom.show(dom.by_id("play"), bool(number))
    return number


def draw_palette(palette: Element, crossed: str, variant: Variant) -> None:
    """Fill what the `palette` macro makes, which comes with the classic game's colors."""
    colors = variant.palette
    palette.setAttribute("data-colors", str(len(colors)))
    for index, button in enumerate(palette.children):
        dom.show(button, index < len(colors))
        if index < len(colors):
            color = colors[index]
            button.setAttribute("data-pick", color)
            button.setAttribute("aria-label", _label(color, color in crossed, variant))
            button.toggleAttribute("data-crossed", color in crossed)
            pieces.draw_peg(button.firstElementChild, color)


def _label(color: str, is_crossed: bool, variant: Variant) -> str:
    name = color
    if not variant.has_digits:
        name = gettext("{Color}, {digit}", color=variant.code_words(color), digit=color)
    return gettext("{name}, crossed off", name=name) if is_crossed else name
