"""Where the page's state outlasts a reload.

The game, with its past and the rows that are put aside, is in the tab's own storage. The person's
own colors and strategy are in the storage that all tabs share.
"""

from browser import window

from brython_app.notation.links import all_names
from brython_app.rules.errors import InputError
from brython_app.rules.palette import NAMES
from brython_app.solver import strategies
from brython_app.web.shared import dom, site
from brython_app.web.shared.dom import Element
from brython_app.web.solver.address import DOOR
from brython_app.web.solver.moves.opening import kept_text
from brython_app.web.solver.page_state import State
from brython_app.web.solver.worksheet import Preferences

_COLORS, _STRATEGY = "solver-colors", "solver-strategy"
_GAME = "solver-game" + (DOOR.name and ":" + DOOR.name)  # Each page has a game of its own.


def own() -> Preferences:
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
