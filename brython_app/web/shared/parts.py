"""The parts of a page that are downloaded only when they are first needed."""

from collections.abc import Callable
from typing import Any

from browser import window

from brython_app.web.shared import site

_started: dict[str, Any] = {}


def with_part(name: str, use: Callable[[Any], object], on_failure: Callable[[], object]) -> None:
    """Call `use` with what `main` returned in `web/<name>/page.py`, loading that part if need be.

    The build's `LATER` lists the parts. After a failure, the next call tries again.
    """

    def loaded(succeeded: bool) -> None:
        if not succeeded:
            on_failure()
            return
        if name not in _started:
            _started[name] = window.__BRYTHON__.run(f"brython_app.web.{name}.page")
        use(_started[name])

    if name in _started:
        use(_started[name])
    else:
        site.when_done(site.LOADER.load(site.setting(name)), loaded)
