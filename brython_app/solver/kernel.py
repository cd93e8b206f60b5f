"""For every guess at once, the sizes of the groups into which it splits some codes.

Both functions return one bit-sliced number per score. They differ only in cost.
"""

from collections.abc import Callable
from typing import TypeAlias

from brython_app.solver.planes import Planes, added_up
from brython_app.solver.space import Bits, Columns, Space, members, one_more

Progress: TypeAlias = Callable[[int, int], None]
"""Is told how much is done, and of how much."""

_BATCH_BITS = 1 << 21  # Of masks per score before they are added up. This bounds the memory.


def tally_by_code(guesses: Columns, codes: list[list[int]], progress: Progress) -> list[Planes]:
    """Score one code at a time against all the guesses. `codes` are lists of colors, in order."""
    pegs = guesses.board.pegs
    # One peg out of place with all the others right cannot happen.
    scores = [
        (b, t) for b in range(pegs + 1) for t in range(b, pegs + 1) if (b, t) != (pegs - 1, pegs)
    ]
    sizes: list[Planes] = [[] for _ in scores]
    batch = max(8, min(256, _BATCH_BITS // guesses.width))
    # blacks[k] sorts the guesses by their matches with the last code's first k spots.
    blacks = [[guesses.codes]] * (pegs + 1)
    previous, spots = [-1] * pegs, list(range(pegs))
    weights = [8**color for color in range(guesses.board.colors)]
    for start in range(0, len(codes), batch):
        progress(start, len(codes))
        pins_by_colors: dict[int, list[Bits]] = {}
        scored = []
        for colors in codes[start : start + batch]:
            shared = True
            multiset = 0
            for spot in spots:
                color = colors[spot]
                multiset += weights[color]
                shared = shared and color == previous[spot]
                if not shared:
                    blacks[spot + 1] = one_more(blacks[spot], guesses.at[spot][color])
            previous = colors
            if multiset not in pins_by_colors:
                pins_by_colors[multiset] = guesses.by_pins(colors, guesses.codes)
            scored.append((blacks[pegs], pins_by_colors[multiset]))
        for index, (black, total) in enumerate(scores):
            columns = [[plane] for plane in sizes[index]] or [[]]
            columns[0] += [pair[0][black] & pair[1][total] for pair in scored]
            sizes[index] = added_up(columns)
    return sizes


def tally_by_guess(
    space: Space, guesses: list[int], codes: Bits, progress: Progress
) -> list[Planes]:
    """Score one guess at a time against all the codes. This suits a handful of guesses."""
    sizes: list[Planes] = []
    for index, rank in enumerate(guesses):
        progress(index, len(guesses))
        for nth, (_, group) in enumerate(space.split(space.board.code_at(rank), codes)):
            if nth == len(sizes):
                sizes.append([0] * len(bin(space.width)))
            for place in members(group.bit_count()):
                sizes[nth][place] |= 1 << index
    return sizes
