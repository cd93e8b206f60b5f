"""Get text out of the page: by the share sheet, the clipboard, or the player's own selection."""

from typing import Any

from browser import window

from brython_app.web.shared import dom
from brython_app.web.shared.dom import Element


def share(text: str, shown_in: Element, status: Element) -> None:
    """Offer the share sheet on a touch device, and copy elsewhere."""

    def refused(error: Any) -> None:
        if getattr(error, "name", "") != "AbortError":  # That is the player changing their mind.
            copy(text, shown_in, status)

    dom.set_text(status, "")
    if not (dom.matches_media("(pointer: coarse)") and getattr(window.navigator, "share", None)):
        copy(text, shown_in, status)
        return
    try:
        window.navigator.share({"text": text}).catch(refused)
    except Exception:
        copy(text, shown_in, status)


def copy(text: str, shown_in: Element, status: Element) -> None:
    """Copy text, or failing that select it in the element where it is shown."""

    def copied(*_: object) -> None:
        dom.set_text(status, "Copied. Paste it wherever you like.")

    def select(*_: object) -> None:
        unfold(shown_in, True)
        if shown_in.nodeName == "TEXTAREA":
            shown_in.focus()
            shown_in.select()
        else:
            window.getSelection().selectAllChildren(shown_in)
        dom.set_text(status, "This browser will not copy for you. The text is selected: copy it.")

    try:
        window.navigator.clipboard.writeText(text).then(copied, select)
    except Exception:
        select()


def unfold(shown_in: Element, is_open: bool) -> None:
    """Show or fold away text that has a button for that, named in its `aria-controls`."""
    button = dom.find(f"[aria-controls={shown_in.id}]")
    if button:
        dom.set_state(button, "expanded", is_open)
        dom.set_state(shown_in, "hidden", not is_open)
