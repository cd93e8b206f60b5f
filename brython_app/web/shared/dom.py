"""The DOM in a few functions, which hide Brython's quirks.

They call methods and never assign to properties, which Brython does slowly. Nothing here parses
HTML, so text stays text.
"""

from collections.abc import Callable
from typing import Any, TypeAlias

from browser import document, window

from brython_app.web.shared import stray_taps

Element: TypeAlias = Any
Event: TypeAlias = Any

AFTER_PAINT_MS = 150  # Work that can wait is put off this long, so that a tap is drawn first.

_actions: dict[str, Callable[[], object]] = {}


def by_id(name: str) -> Element:
    return document.getElementById(name)


def find(selector: str, within: Element = document) -> Element:
    """Return the first match, or None."""
    return within.querySelector(selector)


def find_all(selector: str, within: Element = document) -> list[Element]:
    return list(within.querySelectorAll(selector))


def closest(element: Element, selector: str) -> Element:
    """Return the element or its nearest ancestor that matches, or None."""
    return element.closest(selector) if element.nodeType == 1 else None


def index_of(element: Element) -> int:
    """Return how many elements come before this one in its parent."""
    index = 0
    while element := element.previousElementSibling:
        index += 1
    return index


def set_text(element: Element, text: str) -> None:
    element.replaceChildren(text)


def set_attribute(element: Element, name: str, value: str | bool | None) -> None:
    """Set an attribute. True sets it with no value, and False or None removes it."""
    if value is None or value is False:
        element.removeAttribute(name)
    else:
        element.setAttribute(name, "" if value is True else value)


def set_state(element: Element, name: str, value: bool) -> None:
    """Set an ARIA state, such as "pressed"."""
    element.setAttribute("aria-" + name, "true" if value else "false")


def set_property(element: Element, name: str, value: str | bool) -> None:
    """Set the live `value` or `checked` of a form control."""
    window.Reflect.set(element, name, value)


def set_variable(element: Element, name: str, value: str) -> None:
    """Set a CSS custom property, for the style sheet to do with as it likes."""
    element.style.setProperty("--" + name, value)


def set_share(element: Element, part: int, whole: int) -> None:
    """Set `--share` to a fraction from 0 to 1, for a bar or a shade."""
    set_variable(element, "share", f"calc({part} / {max(whole, 1)})")


def set_progress(element: Element, done: int, total: int) -> None:
    element.setAttribute("max", str(max(total, 1)))
    element.setAttribute("value", str(done))
    show(element, True)


def show(element: Element, visible: bool) -> None:
    element.toggleAttribute("hidden", not visible)


def stamp(template: str, parent: Element) -> Element:
    """Append a copy of a `<template>`'s element to `parent`, and return it."""
    return parent.appendChild(by_id(template).content.firstElementChild.cloneNode(True))


def resized(parent: Element, count: int, template: str | None = None) -> list[Element]:
    """Return exactly `count` children, adding copies of a template or else of the first child."""
    children = list(parent.children)
    while len(children) > count:
        children.pop().remove()
    while len(children) < count:
        children.append(
            stamp(template, parent) if template else parent.appendChild(children[0].cloneNode(True))
        )
    return children


def on(target: Element, name: str, handler: Callable[[Event], object]) -> None:
    """Listen for an event. A tap that has been canceled as a stray one is not passed on."""
    if name in ("mousedown", "click"):
        target.addEventListener(name, lambda event: event.defaultPrevented or handler(event))
    else:
        target.addEventListener(name, handler)


def on_actions(actions: dict[str, Callable[[], object]]) -> None:
    """Run an action on each click of an element that names it in `data-action`."""
    if not _actions:
        on(document, "click", _run_action)
        stray_taps.start()
    _actions.update(actions)


def _run_action(event: Event) -> None:
    button = closest(event.target, "[data-action]")
    action = _actions.get(button.getAttribute("data-action")) if button else None
    if action is not None and button.getAttribute("aria-disabled") != "true":
        stray_taps.after_press(button, event)
        action()


def later(milliseconds: int, action: Callable[[], object]) -> int:
    """Run an action after a delay. Return a handle for `window.clearTimeout`."""
    return int(window.setTimeout(lambda *_: action(), milliseconds))


def focus(element: Element) -> None:
    element.focus({"preventScroll": True})


def matches_media(query: str) -> bool:
    return bool(window.matchMedia(query).matches)


def open_dialog(name: str) -> None:
    """Open a dialog in place of any other."""
    close_dialogs()
    by_id(name).showModal()


def close_dialogs() -> None:
    for dialog in find_all("dialog[open]"):
        dialog.close()


def close_top_dialog() -> None:
    """Close the dialog in front. One that opens over another comes after it in the page."""
    for dialog in find_all("dialog[open]")[-1:]:
        dialog.close()


def announce(text: str) -> None:
    """Have a screen reader say something."""
    set_text(by_id("announcer"), text)
