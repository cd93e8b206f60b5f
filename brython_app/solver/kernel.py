"""For every guess at once, the sizes of the groups into which it splits some codes.

Both tallies return one bit-sliced number per score. They differ only in cost.
"""

from collections.abc import Callable
from typing import TypeAlias

from brython_app.solver.planes import Planes, added_up
from brython_app.solver.space import Bits, Columns, Space

Progress: TypeAlias = Callable[[int, int], None]
"""Is told how much is done, and of how much."""

_Pile: TypeAlias = list[tuple[Bits, list[Bits]]]
"""Planes of one weight, each with the `by_pins` of the codes that it counts."""

_LARGEST_FAMILY = 63  # Together these two bound the memory that a tally takes.
_FAMILIES_AT_A_TIME = 32


def tally_by_code(guesses: Columns, codes: list[list[int]], progress: Progress) -> list[Planes]:
    """Score one code at a time against all the guesses. `codes` are lists of colors.

    Codes with the same colors in another order are a family, and give any guess the same number
    of pins. So only black pins are counted code by code. A family's counts are then dealt out to
    the scores in one go.
    """
    pegs = guesses.board.pegs
    # Black pins and all pins. One peg out of place with all the others right cannot happen.
    scores = [(b, t) for b in range(pegs + 1) for t in range(b, pegs + 1)]
    scores.remove((pegs - 1, pegs))
    sizes: list[Planes] = [[] for _ in scores]
    families, done = _families(codes), 0
    for start in range(0, len(families), _FAMILIES_AT_A_TIME):
        piles: list[list[_Pile]] = [[] for _ in range(pegs + 1)]  # By black pins, then weight.
        for family in families[start : start + _FAMILIES_AT_A_TIME]:
            progress(done, len(codes))
            done += len(family)
            _pile_up(piles, guesses, family)
        for index, (black, total) in enumerate(scores):
            columns = [[plane & pins[total] for plane, pins in pile] for pile in piles[black]]
            sizes[index] = added_up(columns, sizes[index])
    return sizes


def _families(codes: list[list[int]]) -> list[list[list[int]]]:
    """Return the codes sorted into families. A large one comes in several parts."""
    families: list[list[list[int]]] = []
    latest: dict[int, list[list[int]]] = {}
    weights = [8**color for color in range(10)]
    for colors in codes:
        key = 0  # In base 8, its digits say how many pegs have each color.
        for color in colors:
            key += weights[color]
        family = latest.get(key)
        if family is None or len(family) == _LARGEST_FAMILY:
            family = latest[key] = []
            families.append(family)
        family.append(colors)
    return families


def _pile_up(piles: list[list[_Pile]], guesses: Columns, family: list[list[int]]) -> None:
    """Add to the piles how many of a family's codes give each guess each number of black pins."""
    pins = guesses.by_pins(family[0], guesses.codes)
    blacks = [guesses.by_black(colors, guesses.codes) for colors in family]
    for black, by_weight in enumerate(piles):
        masks = [one[black] for one in blacks]
        for weight, plane in enumerate(added_up([masks]) if len(masks) > 1 else masks):
            if weight == len(by_weight):
                by_weight.append([])
            by_weight[weight].append((plane, pins))


def tally_by_guess(
    space: Space, guesses: list[int], codes: Bits, progress: Progress
) -> list[Planes]:
    """Score one guess at a time against all the codes. This suits a handful of guesses."""
    sizes: list[Planes] = []
    places = codes.bit_count().bit_length()
    for index, rank in enumerate(guesses):
        progress(index, len(guesses))
        bit = 1 << index
        for nth, (_, group) in enumerate(space.split(space.board.code_at(rank), codes)):
            if nth == len(sizes):
                sizes.append([0] * places)
            planes, size, place = sizes[nth], group.bit_count(), 0
            while size:
                if size % 2:
                    planes[place] |= bit
                size //= 2
                place += 1
    return sizes
