"""Copy link."""

from collections.abc import Callable

from browser import window

from brython_app.notation.links import address_of
from brython_app.web.shared import dom, site
from brython_app.web.solver.model.position import Position


def copy_link(position: Position, on_copied: Callable[[], object]) -> None:
    """Put a position's link on the clipboard, or failing that show it selected in a dialog."""
    link = f"{site.address()}/{window.encodeURI(address_of(position.link()))}"

    def select(*_: object) -> None:
        dom.set_text(dom.by_id("link-text"), link)
        dom.open_dialog("link")
        window.getSelection().selectAllChildren(dom.by_id("link-text"))

    try:
        window.navigator.clipboard.writeText(link).then(lambda *_: on_copied(), select)
    except Exception:
        select()
