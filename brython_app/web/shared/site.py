"""What the build and the loader tell the page, and the page's storage."""

from collections.abc import Callable
from typing import Any

from browser import document, window
from javascript import JSON

from brython_app.game.store import PREFIX, Store, calendar_in
from brython_app.web.shared import dom

_QUIET_MS = 250


def _storage(is_lasting: bool) -> Any:
    try:
        return window.localStorage if is_lasting else window.sessionStorage
    except Exception:
        return None


LOADER = window.enigma
STORE = Store(_storage(True), JSON.parse, JSON.stringify)
TAB_STORE = Store(_storage(False), JSON.parse, JSON.stringify)  # It ends with the tab.


def setting(name: str) -> str:
    """Return a `data-` attribute of the `<html>` element, or "" if it has none."""
    return document.documentElement.getAttribute("data-" + name) or ""


NAME = setting("name")


def link(path: str) -> str:
    """Return the URL of a path within the site, relative to this page."""
    return setting("root") + path


def address() -> str:
    """Return the site's own URL with no final slash: the configured one, or else this one."""
    here = window.URL.new(link(""), window.location.href).href
    return (setting("address") or here).rstrip("/")


def fragment() -> str:
    """Return the address's text after the #, without the escapes that mail and chat apps add."""
    return str(LOADER.unescaped(window.location.hash[1:]))


def query(name: str) -> str | None:
    """Return a field of the address's query, however a mail or chat app has escaped it."""
    value = window.URLSearchParams.new(LOADER.unescaped(window.location.search)).get(name)
    return value if isinstance(value, str) else None


def on_stored_elsewhere(action: Callable[[], object]) -> None:
    """Run an action once after another tab has changed the storage, however many keys it wrote."""
    timer = [0]

    def changed(_: object) -> None:
        window.clearTimeout(timer[0])
        timer[0] = dom.later(_QUIET_MS, action)

    dom.on(window, "storage", changed)
    dom.on(window, "pageshow", lambda event: action() if event.persisted else None)


def on_erased_elsewhere(action: Callable[[], object]) -> None:
    """Run an action when another tab erases the records, or they are gone on coming back here."""
    held = [0]

    def changed(event: Any) -> None:
        key = event.key  # There is none when the whole storage was cleared.
        is_gone = not isinstance(event.newValue, str)
        if not isinstance(key, str) or (is_gone and calendar_in(key.removeprefix(PREFIX))):
            action()

    def left(_: object) -> None:
        held[0] = STORE.size()

    dom.on(window, "storage", changed)
    dom.on(window, "pagehide", left)
    dom.on(window, "pageshow", lambda _: action() if STORE.size() < held[0] else None)


def when_done(promise: Any, action: Callable[[Any], object]) -> None:
    """Run an action on the result of one of the loader's promises, which never reject."""
    promise.then(lambda result: action(result) and None)


def ask_to_keep_storage() -> None:
    """Ask the browser never to evict the records. Firefox would prompt, so it is not asked."""
    manager = getattr(window.navigator, "storage", None)
    if hasattr(manager, "persist") and "Firefox/" not in window.navigator.userAgent:
        window.navigator.storage.persist().catch(lambda _: None)
