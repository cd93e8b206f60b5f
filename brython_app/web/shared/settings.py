"""The player's settings, and the fields that change them.

The loader turns those that change the looks into `data-` attributes before the first paint.
"""

from typing import Any

from browser import document

from brython_app.game.store import StorageError
from brython_app.web.shared import dom, site
from brython_app.web.shared.dom import Event

_KEY = "settings"
_OFF_AT_FIRST = ("coach", "compare")

_settings: dict[str, Any] = {}
_unsaved: dict[str, Any] = {}  # Changes that storage refused. They last as long as the page.


def start() -> None:
    dom.on_actions({"settings": _open})
    dom.on(document, "change", _changed)
    site.on_stored_elsewhere(_load)
    _load()


def value(name: str) -> object:
    return _settings.get(name)


def is_on(name: str) -> bool:
    return value(name) == "on" if name in _OFF_AT_FIRST else value(name) != "off"


def change(name: str, new: object) -> bool:
    """Apply a setting, and return whether it could also be saved."""
    _unsaved[name] = new
    is_saved = _load() and site.STORE.write(_KEY, _settings)
    if is_saved:
        _unsaved.clear()
    return is_saved


def forget() -> None:
    """Go back to what is stored, which after an erase is the defaults."""
    _unsaved.clear()
    _load()


def draw_fields() -> None:
    for field in dom.find_all("[data-setting]"):
        if field.type == "radio":
            checked = field.value == (value(field.name) or "system")
        else:
            checked = is_on(field.name)
        dom.set_property(field, "checked", checked)


def _load() -> bool:
    """Apply the stored settings and the unsaved ones. Return whether storage could be read."""
    is_read = True
    try:
        stored = site.STORE.fetch(_KEY)
    except StorageError:
        is_read = False
    else:
        _settings.clear()
        _settings.update(stored if isinstance(stored, dict) else {"version": 1})
    _settings.update(_unsaved)
    site.LOADER.dress(dict([pair for pair in _settings.items() if isinstance(pair[1], str)]))
    return is_read


def _open() -> None:
    draw_fields()
    dom.open_dialog("settings")


def _changed(event: Event) -> None:
    field = event.target
    if field.hasAttribute("data-setting"):
        new = field.value if field.type == "radio" else "on" if field.checked else "off"
        dom.show(dom.by_id("settings-unsaved"), not change(field.name, new))
