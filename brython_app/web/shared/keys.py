"""Single-key shortcuts."""

from collections.abc import Callable

from browser import document

from brython_app.rules.palette import DIGITS
from brython_app.web.shared import dom, settings
from brython_app.web.shared.dom import Element, Event

_FIELDS = "select, textarea, input:not([type=radio], [type=checkbox])"
_PRESSED_BY_ENTER = "a, button, summary"


class Keys:
    """Calls `handler` with a digit or a key's name. It returns whether it used the key.

    Enter is left to a focused control, unless that was clicked, or shortcuts were used since.
    Keys are heard while no dialog is open, or given `within`, only while that dialog is.
    """

    def __init__(self, handler: Callable[[str], bool], within: Element = None) -> None:
        self._handler = handler
        self._within = within
        self._passed_over: Element = None
        self.is_held = False  # Whether the key being handled is a repeat.
        dom.on(document, "keydown", self._pressed)
        dom.on(document, "pointerdown", self._pointed)

    def _pointed(self, event: Event) -> None:
        if self._within is not None or not dom.closest(event.target, "dialog"):
            self._passed_over = dom.closest(event.target, _PRESSED_BY_ENTER)

    def _pressed(self, event: Event) -> None:
        key = _name(event)
        self.is_held = bool(event.repeat)
        if key == "Tab":
            self._passed_over = None
        if event.ctrlKey or event.metaKey or event.altKey or dom.closest(event.target, _FIELDS):
            return
        focused = dom.closest(event.target, _PRESSED_BY_ENTER)
        if key == "Enter" and event.repeat and focused:  # It may be held from the last try.
            event.preventDefault()
            return
        if not self._is_listening():
            return
        if key == "Enter" and focused and focused is not self._passed_over:
            return
        if (key == "Escape" or settings.is_on("shortcuts")) and self._handler(key):
            event.preventDefault()
            if key != "Escape":
                self._passed_over = focused

    def _is_listening(self) -> bool:
        if self._within is None:
            return not dom.find(":is(dialog[open], :popover-open)")
        return bool(self._within.hasAttribute("open"))


def _name(event: Event) -> str:
    """Return the key's name.

    The digit row counts by position, as a French one types `&é"'`. So do the letters of a layout
    that has no Latin ones, such as the Russian.
    """
    code = getattr(event, "code", "")
    key = getattr(event, "key", "")
    if code[:-1] in ("Digit", "Numpad") and code[-1] in DIGITS:
        return str(code[-1])
    if code[:-1] == "Key" and len(key) == 1 and key > "~":
        return str(code[-1].lower())
    return str(key.lower() if len(key) == 1 else key)
