"""How a long search says how far it has got."""

from collections.abc import Callable
from typing import TypeAlias

Progress: TypeAlias = Callable[[int, int], None]
"""Is told how much is done, and of how much."""


def no_progress(done: int, total: int) -> None:
    """Ignore a progress report."""
