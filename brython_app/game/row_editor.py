"""The one editor of a row of pegs: where the next peg goes, and which one Delete takes.

It knows nothing of tries, scores or storage, so every page that fills a row can use it.
"""

from brython_app.language.words import gettext
from brython_app.rules.board import EMPTY, with_peg
from brython_app.rules.errors import InputError


class MoveError(InputError):
    """The move is not allowed now."""


class RowEditor:
    """A row that is being filled. Each move returns a new editor, or raises MoveError.

    `pegs` has EMPTY in each free spot. `locks` is a row too, whose pegs cannot be changed.
    `placed` is the spots that were filled by hand, the latest last.
    """

    def __init__(
        self, pegs: str, selected: int | None = None, locks: str = "", placed: tuple[int, ...] = ()
    ) -> None:
        self.pegs = pegs
        self.selected = selected
        self.placed = placed
        self.locks = locks or EMPTY * len(pegs)

    def holding(self, pegs: str, locks: str = "") -> "RowEditor":
        """Return this editor on a row that something else may have changed."""
        return RowEditor(pegs, self.selected, locks, self.placed)

    def caret(self) -> int | None:
        """Return where the next peg goes: the selected spot, or else the first free one."""
        if self.selected is None and EMPTY in self.pegs:
            return self.pegs.index(EMPTY)
        return self.selected

    def last_placed(self) -> int | None:
        """Return the spot of the latest peg that is not locked, or else of the last such peg."""
        loose = [spot for spot, peg in enumerate(self.pegs) if peg not in (EMPTY, self.locks[spot])]
        latest = loose + [spot for spot in self.placed if spot in loose]
        return latest[-1] if latest else None

    def place(self, color: str) -> "RowEditor":
        """Put a peg at the caret."""
        spot = self.caret()
        if spot is None:
            raise MoveError(
                gettext("The row is full. Try it, or delete a peg.")
                if EMPTY in self.locks
                else gettext("Every peg is locked. Unlock one to change it.")
            )
        return self._with(spot, color, (*self.placed, spot))

    def delete(self) -> "RowEditor":
        """Take out the selected peg, or else the one that was placed last."""
        spot = self.selected
        if spot is None or self.pegs[spot] == EMPTY:
            spot = self.last_placed()
        if spot is None:
            raise MoveError(
                gettext("Only locked pegs are left.")
                if self.pegs.strip(EMPTY)
                else gettext("The row is empty.")
            )
        return self._with(spot, EMPTY, self.placed)

    def select(self, spot: int | None) -> "RowEditor":
        return RowEditor(self.pegs, spot, self.locks, self.placed)

    def tap(self, spot: int) -> "RowEditor":
        """Select a spot, or let go of it if it is selected."""
        return self.select(None if spot == self.selected else spot)

    def step(self, by: int) -> "RowEditor":
        """Move the selection left or right, and around the row's ends."""
        start = min(0, by) if self.selected is None else self.selected + by
        return self.select(start % len(self.pegs))

    def full_row(self) -> str:
        """Return the pegs, or raise MoveError if a spot is free."""
        if EMPTY in self.pegs:
            raise MoveError(gettext("Fill all {pegs} spots first.", pegs=len(self.pegs)))
        return self.pegs

    def _with(self, spot: int, peg: str, placed: tuple[int, ...]) -> "RowEditor":
        if self.locks[spot] != EMPTY:
            raise MoveError(
                gettext("Spot {spot} is locked. Unlock it to change it.", spot=spot + 1)
            )
        return RowEditor(with_peg(self.pegs, spot, peg), None, self.locks, placed)
