"""Let Back close a dialog: each one that is open has an entry in the browser's history."""

from browser import document, window

from brython_app.web.shared import dom
from brython_app.web.shared.dom import Event

_MARK = " dialogs:"  # After the page's own state comes this, and then the dialogs' ids.
_REOPENED = "review"  # It links to the solver, from where Back may have to load the page afresh.


class BackButton:
    def __init__(self) -> None:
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
            dom.later(0, lambda: self._resume(names))

    def _resume(self, names: list[str]) -> None:
        button = dom.find(f"[data-action={_REOPENED}]")
        if names[-1] == _REOPENED and "progress" not in names and button:
            button.click()
        self._follow()

    def _follow(self) -> None:
        """Add or drop entries until there is one for each open dialog."""
        if self._keeping:
            return
        history, address = window.history, str(window.location.href)
        names = [str(dialog.id) for dialog in dom.find_all("dialog[open]")]
        if len(names) < self._entries:
            self._keeping = [address]
            history.go(len(names) - self._entries)
            self._entries = len(names)
        while self._entries < len(names):
            self._entries, self._under = self._entries + 1, address
            state = str(history.state).partition(_MARK)[0]
            history.pushState(state + _MARK + " ".join(names[: self._entries]), "")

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
