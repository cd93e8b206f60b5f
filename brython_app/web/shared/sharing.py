"""Get text out of the page: by the share sheet, the clipboard, or the player's own selection."""

from typing import Any

from browser import window

from brython_app.language.words import gettext
from brython_app.web.shared import dom
from brython_app.web.shared.dom import Element

_NOTE_MS = 3000


def share_from(name: str) -> None:
    """Share the text of the `outgoing` macro with this name. With no touch screen, copy it."""
    shown_in, status = dom.by_id(name + "-text"), dom.by_id(name + "-status")
    text = shown_in.textContent

    def refused(error: Any) -> None:
        if getattr(error, "name", "") != "AbortError":  # That is the player changing their mind.
            copy(text, shown_in, status)

    dom.set_text(status, "")
    dom.later(_NOTE_MS, lambda: reset(name) if shown_in.hasAttribute("aria-hidden") else None)
    if not (dom.matches_media("(pointer: coarse)") and getattr(window.navigator, "share", None)):
        copy(text, shown_in, status)
        return
    try:
        window.navigator.share({"text": text}).catch(refused)
    except Exception:
        copy(text, shown_in, status)


def reset(name: str) -> None:
    """Fold away the text of the `outgoing` macro with this name, and clear what was said of it."""
    dom.set_state(dom.by_id(name + "-text"), "hidden", True)
    dom.set_text(dom.by_id(name + "-status"), "")


def copy(text: str, shown_in: Element, status: Element) -> None:
    """Copy text, or failing that select it in the element where it is shown."""

    def copied(*_: object) -> None:
        dom.set_text(status, gettext("Copied. Paste it wherever you like."))

    def select(*_: object) -> None:
        shown_in.removeAttribute("aria-hidden")
        if shown_in.nodeName == "TEXTAREA":
            shown_in.focus()
            shown_in.select()
        else:
            window.getSelection().selectAllChildren(shown_in)
        dom.set_text(
            status, gettext("This browser will not copy for you. The text is selected: copy it.")
        )

    try:
        window.navigator.clipboard.writeText(text).then(copied, select)
    except Exception:
        select()
