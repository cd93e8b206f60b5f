"""Cancel a tap that was meant for a button, but lands on what has taken that button's place."""

from typing import Any

from browser import document, window

DOUBLE_TAP_MS = 450
_REACTION_MS = 600  # A finger that is on its way cannot be stopped sooner than this.
_FINGER_PX = 24

_last_press: list[tuple[Any, Any]] = []  # A button and its click.
_vacated: list[Any] = []  # The boxes of buttons that have just gone.


def start() -> None:
    for name in ("mousedown", "click"):
        document.addEventListener(name, _check, True)


def after_press(button: Any, click: Any) -> None:
    """Cancel the second half of a double tap, if this press removes or covers its button."""
    _last_press.append((button, click))


def before_leaving(element: Any) -> None:
    """Cancel taps on an element's place for a moment. It is about to go, though nobody asked."""
    _vacated.append(element.getBoundingClientRect())
    document.documentElement.toggleAttribute("data-settling", True)  # Browser tests wait on it.
    window.setTimeout(lambda *_: _settle(), _REACTION_MS)


def _settle() -> None:
    _vacated.pop(0)
    document.documentElement.toggleAttribute("data-settling", bool(_vacated))


def is_within(box: Any, event: Any) -> bool:
    return bool(box.left <= event.clientX <= box.right and box.top <= event.clientY <= box.bottom)


def _check(event: Any) -> None:
    if not (_last_press or _vacated):
        return
    is_pointer = event.detail > 0  # A button that is pressed by a key has no click count.
    if is_pointer and (_is_second_half(event) or any([is_within(b, event) for b in _vacated])):
        event.preventDefault()
    if event.type == "click":
        _last_press.clear()


def _is_second_half(event: Any) -> bool:
    if not _last_press:
        return False
    button, first = _last_press[0]
    # Not all phones count their taps, so there a second tap is known by its time and place.
    is_soon = event.timeStamp - first.timeStamp < _REACTION_MS
    moved = abs(event.clientX - first.clientX) + abs(event.clientY - first.clientY)
    is_touch = window.matchMedia("(pointer: coarse)").matches
    if event.detail == 1 and not (is_touch and is_soon and moved < _FINGER_PX):
        return False
    is_covered = event.target.closest("dialog") is not button.closest("dialog")
    return is_covered or not button.getClientRects().length
