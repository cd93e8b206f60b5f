"""Sets of codes as integers, a bit per code, so that one `&` handles a million codes.

No integer here may pass 2^20 bits, the most that Firefox allows. The largest board just fits.
"""

from collections.abc import Iterable
from typing import TypeAlias

from brython_app.rules.board import Board, Code
from brython_app.rules.chance import Dice
from brython_app.rules.score import UNKNOWN, Row, Score

Bits: TypeAlias = int
"""A set of the codes of some `Columns`: bit i stands for code i."""

_PACKED_AT_A_TIME = 512
_TILE = 8191  # A prime, so that a repeated pattern never falls in step with the digits.


def first_bits(count: int) -> Bits:
    """Return the set of the first `count` positions."""
    return count and ((1 << count - 1) - 1) << 1 | 1  # `1 << count` would be one bit too wide.


def without(bits: Bits, others: Bits) -> Bits:
    """Return `bits & ~others`, but with no negative integer, which would be slow."""
    return bits ^ (bits & others)


def preferring(bits: Bits, favored: Bits) -> Bits:
    """Return the members of `bits` that are favored, or all of them if none is."""
    return bits & favored or bits


def union(sets: list[Bits]) -> Bits:
    """Return the members of any of the sets."""
    bits = 0
    for one in sets:
        bits |= one
    return bits


def lowest(bits: Bits) -> Bits:
    """Return the set that holds only the lowest member of `bits`."""
    return without(bits, bits - 1)  # Subtracting 1 clears that bit, and no higher one.


def first_member(bits: Bits) -> int:
    """Return the position of the lowest set bit."""
    return lowest(bits).bit_length() - 1


def repeated(pattern: Bits, period: int, width: int) -> Bits:
    """Return `pattern` again every `period` bits, cut off at `width` bits."""
    while 2 * period <= width:
        pattern |= pattern << period
        period *= 2
    if period < width:
        return pattern | (pattern & first_bits(width - period)) << period
    return pattern & first_bits(width)


def members(bits: Bits) -> list[int]:
    """Return the positions of the set bits, lowest first."""
    digits = bin(bits)  # Splitting this at each 1 skips a run of zeros in one step.
    position, found = len(digits), []
    for gap in digits.split("1")[:-1]:
        position -= len(gap) + 1
        found.append(position)
    found.reverse()
    return found


def exact_counts(masks: list[Bits], among: Bits) -> list[Bits]:
    """Return, for each k from 0, the members of `among` that are in exactly k of the masks."""
    counts = [among]  # At first, those in k masks or more.
    for mask in masks:
        top = len(counts) - 1
        counts.append(counts[top] & mask)
        while top:
            counts[top] |= counts[top - 1] & mask
            top -= 1
    for k in range(len(masks)):
        counts[k] ^= counts[k + 1]
    return counts


class Columns:
    """A list of codes turned on its side, so that all of them can be scored at once.

    `at[spot][color]` is the codes with that color in that spot, `at_least[color][k]` those with
    more than k pegs of it, and `codes` all of them. Colors are numbered from 0.
    """

    def __init__(self, board: Board, at: list[list[Bits]], width: int) -> None:
        self.board, self.at, self.width = board, at, width
        self.codes = first_bits(width)
        self.at_least: list[list[Bits]] = []
        for color in range(board.colors):
            levels = [0] * board.pegs
            for spot in range(board.pegs):
                mask = at[spot][color]
                for k in range(spot, 0, -1):
                    levels[k] |= levels[k - 1] & mask
                levels[0] |= mask
            self.at_least.append(levels)

    def colors_of(self, code: Code) -> list[int]:
        """Return a code's colors as numbers."""
        digits = self.board.digits
        return [digits.index(digit) for digit in code]

    def black_masks(self, colors: list[int]) -> list[Bits]:
        """Return, for each peg of `colors`, the codes that have it in the same spot."""
        return [self.at[spot][color] for spot, color in enumerate(colors)]

    def pin_masks(self, colors: list[int]) -> list[Bits]:
        """Return, for each peg of `colors`, the codes from which it earns a pin of either kind."""
        seen, masks = [0] * self.board.colors, []
        for color in colors:  # The second red peg earns a pin from codes with two or more reds.
            masks.append(self.at_least[color][seen[color]])
            seen[color] += 1
        return masks

    def by_black(self, colors: list[int], among: Bits) -> list[Bits]:
        """Return the codes that match `colors` in no spot, in one, and so on."""
        return exact_counts(self.black_masks(colors), among)

    def by_pins(self, colors: list[int], among: Bits) -> list[Bits]:
        """Return the codes that share no peg with `colors`, one peg, and so on, in any spots."""
        return exact_counts(self.pin_masks(colors), among)

    def scoring(self, row: Row, among: Bits) -> Bits:
        """Return the codes that would give a row's guess its score."""
        guess, (black, white) = row
        colors = self.colors_of(guess)
        if black == UNKNOWN:
            return union([codes for got, codes in self.split(guess, among) if got[1] == white])
        among = self.by_black(colors, among)[black]
        return among if white == UNKNOWN else self.by_pins(colors, among)[black + white]

    def split(self, guess: Code, among: Bits) -> Iterable[tuple[Score, Bits]]:
        """Return, in order, each score that the codes would give `guess`, with those codes."""
        colors = self.colors_of(guess)
        pins = self.by_pins(colors, among)
        groups = []
        for black, codes in enumerate(self.by_black(colors, among)):
            for total in range(black, self.board.pegs + 1):
                group = codes & pins[total]
                if group:
                    groups.append(((black, total - black), group))
        return groups


class Space(Columns):
    """All of a board's codes. A code's bit is its rank."""

    def __init__(self, board: Board) -> None:
        # Put one spot at a time in front. Each color in it is followed by a run of all the
        # shorter codes, which without repeats are made of the other colors.
        at: list[list[Bits]] = []
        self._digits: list[tuple[int, int]] = []  # For each spot, its run and its choices.
        run = 1
        for spot in range(board.pegs - 1, -1, -1):
            choices = board.colors if board.repeats else board.colors - spot
            longer = [[first_bits(run) << first * run for first in range(choices)]]
            for masks in at:
                if board.repeats:
                    longer.append([repeated(mask, run, run * choices) for mask in masks])
                else:
                    longer.append([_after_others(masks, color, run) for color in range(choices)])
            self._digits.insert(0, (run, choices))
            at, run = longer, run * choices
        Columns.__init__(self, board, at, run)

    def fitting(self, rows: list[Row]) -> Bits:
        """Return the codes that agree with every row."""
        codes = self.codes
        for row in rows:
            codes = self.scoring(row, codes)
        return codes

    def colors_at(self, rank: int) -> list[int]:
        """Return the colors of the code with this rank."""
        picks = [rank // run % choices for run, choices in self._digits]
        if self.board.repeats:
            return picks
        unused = list(range(self.board.colors))
        return [unused.pop(pick) for pick in picks]

    def listed(self, codes: Bits) -> list[Code]:
        """Return a set's codes in order."""
        return [self.board.code_at(rank) for rank in members(codes)]

    def columns(self, ranks: list[int]) -> Columns:
        """Return a few of the codes, packed side by side."""
        return Columns(self.board, self._packed(ranks), len(ranks))

    def _packed(self, ranks: list[int]) -> list[list[Bits]]:
        if len(ranks) > _PACKED_AT_A_TIME:  # Setting one bit copies all of an integer.
            half = len(ranks) // 2
            low, high = self._packed(ranks[:half]), self._packed(ranks[half:])
            return [
                [mask | high[spot][color] << half for color, mask in enumerate(masks)]
                for spot, masks in enumerate(low)
            ]
        at = [[0] * self.board.colors for _ in range(self.board.pegs)]
        bit, spots = 1, list(range(self.board.pegs))
        for rank in ranks:
            colors = self.colors_at(rank)
            for spot in spots:
                at[spot][colors[spot]] |= bit
            bit <<= 1
        return at

    def block(self, start: int, width: int) -> Columns:
        """Return a run of the codes."""
        if width == self.width:
            return self
        run = first_bits(width)
        at = [[mask >> start & run for mask in masks] for masks in self.at]
        return Columns(self.board, at, width)

    def sample(self, codes: Bits, count: int, wanted: int, dice: Dice) -> Bits:
        """Return about `wanted` of a set's `count` codes, chosen at random, and at least one."""
        if count <= wanted:
            return codes
        pattern = 0
        for position in range(_TILE):
            if dice.below(count) < wanted:
                pattern |= 1 << position
        return codes & repeated(pattern, _TILE, self.width) or lowest(codes)


def _after_others(masks: list[Bits], color: int, run: int) -> Bits:
    """Return where a color comes in the runs that follow each of the other colors."""
    bits = 0
    for first in range(len(masks) + 1):
        if first != color:  # With `first` used up, the colors above it move down a place.
            bits |= masks[color if color < first else color - 1] << first * run
    return bits


_latest: list[Space] = []


def space_of(board: Board, kind: type[Space] = Space) -> Space:
    """Return a standard board's space. Only the latest is kept, as the largest takes 20 MB."""
    if not _latest or _latest[0].board != board:
        _latest.clear()
        _latest.append(kind(board))
    return _latest[0]
