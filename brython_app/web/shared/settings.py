"""The settings dialog, and closing dialogs. Every app page starts with `start`.

A setting is a `data-` attribute on `<html>`. The loader restores them before the first paint.
"""

from browser import document

from brython_app.web.shared import dom, site
from brython_app.web.shared.dom import Event

_KEY = "settings"


def start() -> None:
    dom.on_actions({"settings": _open, "close": dom.close_dialogs})
    dom.on(dom.by_id("settings"), "change", _changed)
    dom.on(document, "mousedown", _close_on_backdrop)


def is_on(name: str) -> bool:
    """Return whether a switch is on, as they all are at first."""
    return site.setting(name) != "off"


def change(name: str, value: str) -> bool:
    """Apply a setting, and return whether it could also be saved."""
    stored = site.STORE.read(_KEY)
    settings = dict(stored) if isinstance(stored, dict) else {"version": 1}
    settings[name] = value
    site.LOADER.dress(settings)
    return site.STORE.write(_KEY, settings)


def _open() -> None:
    for field in dom.find_all("[data-setting]"):
        if field.type == "radio":
            checked = field.value == (site.setting(field.name) or "system")
        else:
            checked = is_on(field.name)
        dom.set_property(field, "checked", checked)
    dom.open_dialog("settings")


def _changed(event: Event) -> None:
    field = event.target
    value = field.value if field.type == "radio" else "on" if field.checked else "off"
    dom.show(dom.by_id("settings-unsaved"), not change(field.name, value))


def _close_on_backdrop(event: Event) -> None:
    if event.target.nodeName == "DIALOG":
        box = event.target.getBoundingClientRect()
        if not (box.left <= event.clientX <= box.right and box.top <= event.clientY <= box.bottom):
            dom.close_dialogs()
