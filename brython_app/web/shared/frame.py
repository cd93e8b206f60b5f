"""What every page with an app has around it: the settings, and the ways to close a dialog."""

from collections.abc import Callable

from browser import document, window

from brython_app.web.shared import dom, settings, site, stray_taps
from brython_app.web.shared.dom import Event

_began_on_backdrop = [False]  # A drag out of a dialog, as to select its text, also ends in a click.
_MARK = " dialogs:"  # After the page's own state comes this, and then each dialog as "id:data-of".


def start(reopen_review: Callable[[str], object] = lambda _: None) -> None:
    """The review links to the solver, from where Back may have to load the page afresh.

    `reopen_review` is then called with what the review had in its `data-of`.
    """
    settings.start()
    site.on_erased_elsewhere(site.TAB_STORE.clear)
    dom.on_actions({"close": dom.close_top_dialog})
    dom.on(document, "mousedown", _pressed)
    dom.on(document, "click", _close_on_backdrop)
    BackButton(reopen_review)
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


class BackButton:
    """Lets Back close a dialog: each one that is open has an entry in the browser's history."""

    def __init__(self, reopen_review: Callable[[str], object]) -> None:
        names = str(window.history.state).partition(_MARK)[2].split()
        self._entries = len(names)
        self._under = str(window.location.href)  # The address of the entry below them.
        self._keeping: list[str] = []  # While entries are being dropped, the address to keep.
        self._is_own_change = False
        dom.on(window, "popstate", self._went_back)
        dom.on(window, "hashchange", self._hash_changed)
        watch = {"subtree": True, "attributeFilter": ["open"]}
        window.MutationObserver.new(lambda *_: self._follow()).observe(document.body, watch)
        if names:
            dom.later(0, lambda: self._resume(names[-1], reopen_review))

    def _resume(self, name: str, reopen_review: Callable[[str], object]) -> None:
        if name.startswith("review:"):
            reopen_review(name.partition(":")[2])
        self._follow()

    def _follow(self) -> None:
        """Add or drop entries until there is one for each open dialog."""
        if self._keeping:
            return
        history = window.history
        address = str(window.location.href)
        names = [
            f"{one.id}:{one.getAttribute('data-of') or ''}" for one in dom.find_all("dialog[open]")
        ]
        state = str(history.state).partition(_MARK)[0] + _MARK
        if len(names) < self._entries:
            self._keeping = [address]
            history.go(len(names) - self._entries)
            self._entries = len(names)
        elif names and len(names) == self._entries:  # One dialog has taken another's place.
            history.replaceState(state + " ".join(names), "")
        while self._entries < len(names):
            self._entries += 1
            self._under = address
            history.pushState(state + " ".join(names[: self._entries]), "")

    def _went_back(self, _: Event) -> None:
        self._is_own_change = bool(self._keeping)
        if self._keeping:  # A dialog may have changed the address, and closing it keeps that.
            window.history.replaceState(str(window.history.state), "", self._keeping.pop())
            self._follow()
        elif self._entries and window.location.href == self._under:
            self._entries -= 1
            dom.close_top_dialog()
        else:
            self._entries = 0

    def _hash_changed(self, event: Event) -> None:
        if self._is_own_change:
            event.stopImmediatePropagation()
