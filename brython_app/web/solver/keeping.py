"""Where the page's state outlasts a reload.

The address holds the position, so it can be copied, and changed from outside. The whole game, with
its past and the rows that are put aside, is in the tab's own storage. The person's own colors and
strategy are in the storage that all tabs share.
"""

from collections.abc import Callable

from browser import window

from brython_app.notation.links import address_of, all_names
from brython_app.rules.errors import InputError
from brython_app.rules.palette import NAMES
from brython_app.solver import strategies
from brython_app.web.shared import dom, site
from brython_app.web.shared.dom import Element
from brython_app.web.solver.moves.opening import kept_text
from brython_app.web.solver.page_state import State
from brython_app.web.solver.worksheet import Position, Preferences


class Door:
    """What a page for one game says of itself: its name, its game, and what its box asks for."""

    def __init__(self) -> None:
        self.name, self.opens, self.asks = [
            str(dom.by_id("solver").getAttribute("data-" + name) or "")
            for name in ("door", "opens", "asks")
        ]


DOOR = Door()

_COLORS, _STRATEGY = "solver-colors", "solver-strategy"
_GAME = "solver-game" + (DOOR.name and ":" + DOOR.name)  # Each page has a game of its own.


class Address:
    """Calls `on_link` with the fragment when the person follows a link, or goes back or forward."""

    def __init__(self, on_link: Callable[[str], None]) -> None:
        self._on_link = on_link
        self._known, self._written = site.fragment(), ""
        # A dialog has a history entry of its own. Closing it goes back to one of these, which is
        # an older address of the same game and no link to be opened.
        self._under_dialog: list[str] = []
        # Or closing a dialog would scroll away from the rows that it has just changed.
        dom.set_property(window.history, "scrollRestoration", "manual")
        dom.on(window, "hashchange", lambda _: self._check())
        # There is no hashchange between solver/ and solve/.
        dom.on(window, "popstate", lambda _: dom.later(0, self._check))

    def write(self, state: State) -> None:
        """A page for one game keeps its own path. An empty box is no position, and has no link."""
        path, _, fragment = address_of(state.position.link()).partition("#")
        if state.asks and not state.board.words:
            path, fragment = "solver/", ""
        path = window.location.pathname if DOOR.name else site.link(path)
        self._written = path + ("#" + fragment if fragment else "")
        if "dialogs" in _history_state():
            self._under_dialog += [self._known, fragment]
        self._replace()

    def _replace(self) -> None:
        try:
            window.history.replaceState(_history_state(), "", self._written)
        except Exception:  # Safari refuses past 100 changes in ten seconds. The next catches up.
            return
        self._known = site.fragment()

    def _check(self) -> None:
        fragment, under_dialog = site.fragment(), self._under_dialog
        self._under_dialog = []
        if fragment in under_dialog:
            self._replace()
        elif fragment != self._known:
            self._known = fragment
            self._on_link(fragment)


def _history_state() -> str:
    state = window.history.state
    return state if isinstance(state, str) else ""


def copy_link(position: Position, on_copied: Callable[[], object]) -> None:
    """Put a position's link on the clipboard, or failing that show it selected in a dialog."""
    link = f"{site.address()}/{window.encodeURI(address_of(position.link()))}"

    def select(*_: object) -> None:
        dom.set_text(dom.by_id("link-text"), link)
        dom.open_dialog("link")
        window.getSelection().selectAllChildren(dom.by_id("link-text"))

    try:
        window.navigator.clipboard.writeText(link).then(lambda *_: on_copied(), select)
    except Exception:
        select()


def own_preferences() -> Preferences:
    stored, strategy = site.STORE.read(_COLORS), site.STORE.read(_STRATEGY)
    try:
        names = all_names([str(name) for name in stored]) if isinstance(stored, list) else NAMES
    except InputError:
        names = NAMES
    return {"names": names, "strategy": str(strategy) if strategy in strategies.NAMES else ""}


def save_own(now: Preferences, before: Preferences) -> None:
    """Write whichever of the person's own choices has changed."""
    if now["names"] != before["names"]:
        site.STORE.write(_COLORS, list(now["names"]))
    if now["strategy"] != before["strategy"]:
        site.STORE.write(_STRATEGY, now["strategy"])


def kept_game() -> str:
    text = site.TAB_STORE.read(_GAME)
    return text if isinstance(text, str) else ""


def keep_game(state: State) -> None:
    """If storage is blocked or full, the address still has the rows."""
    site.TAB_STORE.write(_GAME, kept_text(state))


def keep_typed(field: Element, is_wanted: bool) -> None:
    """Make the text in a field outlast a reload. If it `is_wanted`, put back the last visit's."""
    key = f"{_GAME}:{field.id}"
    text = site.TAB_STORE.read(key)
    if is_wanted and text and isinstance(text, str):
        dom.set_property(field, "value", text)
    dom.on(window, "pagehide", lambda _: site.TAB_STORE.write(key, field.value))
