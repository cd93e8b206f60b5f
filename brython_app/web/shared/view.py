"""Skip drawing what is already on the screen."""

from collections.abc import Callable
from typing import Any


class View:
    """Calls `paint` with the values that it is shown, unless they equal the last ones.

    `paint` must read nothing but its arguments, and those must be plain values that nobody changes
    afterward: strings, numbers, None, and tuples, lists or dicts of them.
    """

    def __init__(self, paint: Callable[..., object], shown: tuple[Any, ...] | None = None) -> None:
        """`shown` is the values that the HTML comes drawn with, if any."""
        self._paint = paint
        self._shown = shown

    def show(self, *values: Any) -> None:
        if values != self._shown:
            self._shown = values
            self._paint(*values)
