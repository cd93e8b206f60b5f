"""Clicks and taps on the page's buttons."""

from collections.abc import Callable

from browser import document

from brython_app.web.shared import dom
from brython_app.web.shared.dom import Element, Event
from brython_app.web.shared.stray_taps import DOUBLE_TAP_MS, is_within

_REPEATABLE = ("color", "spell", "delete", "undo", "undo-setup")


class Taps:
    """Calls `handler` with a button's `data-action` and `data-with`. It says if it knew the action.

    The second half of a double tap is dropped, since by then the same place may belong to the next
    row, or to another button. `refocus` is called when a key has pressed a button that is now gone.
    """

    def __init__(self, handler: Callable[[str, str], bool], refocus: Callable[[], None]) -> None:
        self._handler, self._refocus = handler, refocus
        self._box: Element = None
        self._when = 0.0
        dom.on(document, "click", self._clicked)
        dom.on(document, "keydown", self._forget)

    def _forget(self, _: Event) -> None:
        self._box = None

    def _clicked(self, event: Event) -> None:
        is_pointer = event.detail > 0  # A button that is pressed by a key has no click count.
        if is_pointer and self._is_second_half(event):
            event.preventDefault()
            return
        self._box, button = None, dom.closest(event.target, "[data-action]")
        if not button:
            return
        action = button.getAttribute("data-action")
        is_guarded = is_pointer and action not in _REPEATABLE
        box = button.getBoundingClientRect() if is_guarded else None
        if self._handler(action, button.getAttribute("data-with") or ""):
            self._box, self._when = box, event.timeStamp
            if is_pointer:  # Typing then follows the caret, not the button that was last tapped.
                button.blur()
            elif button.disabled or not button.getClientRects().length:
                self._refocus()

    def _is_second_half(self, event: Event) -> bool:
        is_soon = self._box is not None and event.timeStamp - self._when <= DOUBLE_TAP_MS
        return is_soon and is_within(self._box, event)
