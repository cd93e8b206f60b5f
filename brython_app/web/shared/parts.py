"""The parts of a page that are downloaded only when they are first needed."""

from collections.abc import Callable
from typing import Any

from browser import window

from brython_app.web.shared import site

_started: dict[str, Any] = {}


def with_part(
    name: str,
    use: Callable[[Any], object] = lambda _: None,
    on_failure: Callable[[], object] = lambda: None,
) -> None:
    """Call `use` with what a part's `main` returned, loading that part if need be.

    The build's `LATER` lists the parts. After a failure, the next call tries again.
    """
    if name in _started:
        use(_started[name])
        return
    script, module = site.setting(name).split()

    def loaded(succeeded: bool) -> None:
        if not succeeded:
            on_failure()
            return
        if name not in _started:
            _started[name] = window.__BRYTHON__.run(module)
        use(_started[name])

    site.when_done(site.LOADER.load(script), loaded)
