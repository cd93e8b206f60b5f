"""What a reader has noted about the code, as one integer with a bit for each fact."""

from typing import TypeAlias, TypedDict

from brython_app.rules.board import EMPTY, Board
from brython_app.solver.analysis.facts import Fact, opposite
from brython_app.solver.bits.sets import first_bits, members, repeated, without

Facts: TypeAlias = int
"""A set of facts. Notes are such a set, to which `Notepad.add` has added all that is obvious."""


class Known(TypedDict):
    """Notes as plain data."""

    spots: list[str]  # The colors that each spot can still have.
    placed: str  # The color that each spot is known to have, or EMPTY.
    least: list[int]  # For each of the board's colors, the fewest pegs that it can have,
    most: list[int]  # and the most.
    words: list[str]  # On a list of words, only this is noted: those that are not struck out.


class Notepad:
    """Gives each fact about a board's codes its bit.

    Each color has a run of bits: "in spot 1, 2, 3, 4", "at least 1, 2, 3, 4", and then the
    opposites of those eight. So a shift by `half` turns what a code has into what it lacks.
    """

    def __init__(self, board: Board) -> None:
        self.board, self.pegs, self.half = board, board.pegs, 2 * board.pegs
        run, width = 4 * board.pegs, 4 * board.pegs * board.colors
        self._starts, self._run = list(range(0, width, run)), first_bits(run)
        self._spots = first_bits(board.pegs)
        self._tidied: dict[int, int] = {}
        self.everything = first_bits(width)
        self.in_spot = repeated(self._spots, run, width)
        self.at_least = self.in_spot << board.pegs
        self.positive = self.in_spot | self.at_least
        self.absent = repeated(1 << 3 * board.pegs, run, width)
        self.large = self.positive | self.absent  # The others are "not there" and "no second".
        given: list[Fact] = [] if board.repeats else [("at-most", one, 1) for one in board.digits]
        rules = board.rules
        given += [("in-spot", color, spot) for spot, color in rules["known"]]
        given += [("not-in-spot", color, spot) for spot, color in rules["never"]]
        self.blank = self.add(0, self.bits(given))

    def add(self, notes: Facts, facts: Facts) -> Facts:
        """Return the notes with some facts, and with all that goes without saying."""
        notes |= facts
        filled, spots, run, tidied = 0, self._spots, self._run, self._tidied
        colors = [notes >> start & run for start in self._starts]
        for bits in colors:
            filled |= bits & spots
        for index, start in enumerate(self._starts):
            bits = colors[index]
            barred = bits | (filled ^ bits & spots) << self.half  # A spot holds one color.
            tidy = tidied.get(barred)
            if tidy is None:
                tidy = tidied[barred] = self._tidy(barred)
            if tidy != bits:
                notes |= tidy << start
        return notes

    def _tidy(self, bits: int) -> int:
        """Return one color's bits, with its counts and its spots made to agree."""
        pegs, spots = self.pegs, self._spots
        placed, barred = bits & spots, bits >> 2 * pegs & spots
        least = max((bits >> pegs & spots).bit_length(), placed.bit_count())
        most = pegs - barred.bit_count()
        if bits >> 3 * pegs:
            most = min(most, members(bits >> 3 * pegs)[0])
        if placed.bit_count() >= most:
            barred |= spots ^ placed
        too_many = spots ^ first_bits(most)
        return placed | first_bits(least) << pegs | barred << 2 * pegs | too_many << 3 * pegs

    def undecided(self, notes: Facts, facts: Facts) -> Facts:
        """Return those of some positive facts that the notes neither have nor rule out."""
        return facts ^ (facts & (notes | notes >> self.half))

    def opposites(self, facts: Facts) -> Facts:
        return (facts & self.positive) << self.half | facts >> self.half & self.positive

    def lines(self, facts: Facts) -> list[Facts]:
        """Return the facts that say "at least", in a set for each color."""
        counts = facts & self.at_least
        return [line for start in self._starts if (line := counts & self._run << start)]

    def of_color(self, fact: Facts) -> Facts:
        """Return every fact about the color of the last of some facts."""
        return self._run << self._starts[(fact.bit_length() - 1) // (2 * self.half)]

    def exactly(self, notes: Facts) -> Facts:
        """Return "no third red" if the notes have two reds, and the like for more."""
        several = without(notes & self.at_least, self.absent >> self.half)
        return several << self.half + 1 & self.at_least << self.half

    def is_solved(self, notes: Facts) -> bool:
        return (notes & self.in_spot).bit_count() == self.pegs

    def bits(self, facts: list[Fact]) -> Facts:
        found = 0
        for fact in facts:
            claim, color, number = fact
            start = self._starts[self.board.digits.index(color)]
            if claim == "in-spot":
                found |= 1 << start + number
            elif claim == "at-least":
                found |= 1 << start + self.pegs + number - 1
            else:
                found |= self.bits([opposite(fact)]) << self.half
        return found

    def facts(self, bits: Facts) -> list[Fact]:
        """Return each fact of a set, color by color."""
        found: list[Fact] = []
        for position in members(bits):
            color, number = self.board.digits[position // (2 * self.half)], position % self.half
            is_spot = number < self.pegs
            fact: Fact = (
                ("in-spot", color, number)
                if is_spot
                else ("at-least", color, number - self.pegs + 1)
            )
            found.append(opposite(fact) if position // self.half % 2 else fact)
        return found

    def gist(self, bits: Facts) -> list[Fact]:
        """Return a set's facts, less "a red" beside "two reds", and the like beside "no red"."""
        limits = self.at_least << self.half
        weaker = (bits & self.at_least) >> 1 & self.at_least | (bits & limits) << 1 & limits
        for position in members(bits & self.absent):
            weaker |= self._spots << position - self.pegs
        return self.facts(without(bits, weaker))

    def known(self, notes: Facts) -> Known:
        digits, pegs, spots = self.board.digits, self.pegs, self._spots
        runs = [notes >> start & self._run for start in self._starts]

        def colors(bit: int, value: int) -> str:
            return "".join([digits[at] for at, run in enumerate(runs) if run >> bit & 1 == value])

        return {
            "spots": [colors(self.half + spot, 0) for spot in range(pegs)],
            "placed": "".join([colors(spot, 1) or EMPTY for spot in range(pegs)]),
            "least": [(run >> pegs & spots).bit_count() for run in runs],
            "most": [pegs - (run >> 3 * pegs).bit_count() for run in runs],
            "words": [],
        }


def each(facts: Facts) -> list[Facts]:
    """Return a set of one for each fact of a set."""
    return [1 << position for position in members(facts)]


_latest: list[Notepad] = []


def notepad_of(board: Board) -> Notepad:
    """Return a board's notepad. The latest is kept, as it learns what is obvious while in use."""
    if not _latest or _latest[0].board != board:
        _latest[:] = [Notepad(board)]
    return _latest[0]
