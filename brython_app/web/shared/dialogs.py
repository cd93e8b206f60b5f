"""The ways in which any dialog closes."""

from browser import document

from brython_app.web.shared import dom, site, stray_taps
from brython_app.web.shared.back_button import BackButton
from brython_app.web.shared.dom import Event

_began_on_backdrop = [False]  # A drag out of a dialog, as to select its text, also ends in a click.


def start() -> None:
    dom.on_actions({"close": dom.close_top_dialog})
    dom.on(document, "mousedown", _pressed)
    dom.on(document, "click", _close_on_backdrop)
    BackButton()
    site.on_erased_elsewhere(dom.close_dialogs)  # They may show games that are gone.


def _pressed(event: Event) -> None:
    _began_on_backdrop[0] = _is_on_backdrop(event)


def _close_on_backdrop(event: Event) -> None:
    if _began_on_backdrop[0] and _is_on_backdrop(event):
        stray_taps.after_press(event.target, event)
        dom.close_top_dialog()


def _is_on_backdrop(event: Event) -> bool:
    dialog = event.target
    return dialog.nodeName == "DIALOG" and not stray_taps.is_within(
        dialog.getBoundingClientRect(), event
    )
