"""What the solver's commands share in printing."""

import sys
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

NO_REPEATS_WEIGHED = "Only guesses without repeats were weighed. One with repeats may do better."


def show(lines: Iterable[str]) -> None:
    """Print the answer. A reader that has gone, like `head`, changes no exit status."""
    with suppress(BrokenPipeError):
        print("\n".join(lines))


def is_watched() -> bool:
    """Return whether standard error is a terminal, where a progress bar is of use."""
    return sys.stderr.isatty()


def fields_of(result: object, names: str) -> dict[str, Any]:
    """Return some of a result's fields, for JSON. `names` are parted by spaces."""
    return {name: getattr(result, name) for name in names.split()}
