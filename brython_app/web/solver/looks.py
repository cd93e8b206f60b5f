"""Which color each digit shows, to match the set on the table. It is kept in this browser."""

from collections.abc import Callable

from browser import document

from brython_app.rules.board import Board
from brython_app.rules.palette import DIGITS, LOOKS, NAMES
from brython_app.web.shared import dom, site
from brython_app.web.shared.dom import Event

_KEY = "solver-colors"


class Looks:
    def __init__(self, on_change: Callable[[], None]) -> None:
        stored = site.STORE.read(_KEY)
        names = [name for name in stored if name in LOOKS] if isinstance(stored, list) else []
        self.names: tuple[str, ...] = (
            tuple(names) if len(names) == len(set(names)) == len(NAMES) else NAMES
        )
        self._on_change = on_change
        self._fields = dom.find_all("[data-look]")
        dom.on(dom.find(".looks"), "change", self._chosen)
        self._draw()

    def name(self, digit: str) -> str:
        return self.names[DIGITS.index(digit)]

    def fit(self, board: Board) -> None:
        """Offer only the board's colors."""
        for index, field in enumerate(self._fields):
            dom.show(field.parentElement, index < board.colors)

    def _chosen(self, event: Event) -> None:
        index, name = dom.index_of(event.target.parentElement) - 1, event.target.value
        # Two digits never look alike: the one that had this color takes the other's.
        names = [self.names[index] if other == name else other for other in self.names]
        names[index] = name
        self.names = tuple(names)
        site.STORE.write(_KEY, names)
        self._draw()
        self._on_change()

    def _draw(self) -> None:
        for digit, name, field in zip(DIGITS, self.names, self._fields, strict=True):
            dom.set_property(field, "value", name)
            dom.set_variable(document.body, "fill-" + digit, f"var(--{name})")
            dom.set_variable(document.body, "ink-" + digit, f"var(--on-{name})")
