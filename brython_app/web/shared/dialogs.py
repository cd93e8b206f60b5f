"""The ways in which any dialog closes."""

from browser import document

from brython_app.web.shared import dom, site
from brython_app.web.shared.dom import Event
from brython_app.web.shared.stray_taps import is_within


def start() -> None:
    dom.on_actions({"close": dom.close_top_dialog})
    dom.on(document, "mousedown", _close_on_backdrop)
    site.on_erased_elsewhere(dom.close_dialogs)  # They may show games that are gone.


def _close_on_backdrop(event: Event) -> None:
    dialog = event.target
    if dialog.nodeName == "DIALOG" and not is_within(dialog.getBoundingClientRect(), event):
        dom.close_top_dialog()
