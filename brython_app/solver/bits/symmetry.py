"""Leave out guesses that the rows so far cannot tell from a lower one.

A symmetry is a shuffle of spots and colors that keeps every guess played as it is. It maps each
new guess to one that splits the fitting codes equally well. Keeping only the guesses that no
symmetry lowers therefore keeps the lowest of the best, which is the one that ties go to.
"""

from brython_app.rules.feedback import tells_elsewhere
from brython_app.solver.bits.sets import Bits, union, without
from brython_app.solver.bits.space import Space


def distinct_guesses(space: Space, played: list[list[int]], fitting: Bits) -> Bits:
    """Return a set that holds the lowest guess of every class of equivalent guesses."""
    board = space.board
    if not board.is_standard:
        return space.codes if board.words else _distinct_by_colors(space, played, fitting)
    colors, spots = list(range(board.colors)), list(range(board.pegs))
    dead = [color for color in colors if not space.at_least[color][0] & fitting]
    used = {color for guess in played for color in guess}
    unplayed = [color for color in colors if color not in used and color not in dead]
    guesses = space.codes
    if board.repeats:  # Colors that are in no fitting code all score alike, so one is enough.
        for color in dead[1:]:
            guesses = without(guesses, space.at_least[color][0])
    for alike in (unplayed, [] if board.repeats else dead):
        for index in range(1, len(alike)):
            guesses = first_seen_in_order(space.at, alike[index - 1], alike[index], guesses)
    if not played:  # An opening is only a pattern. Keep those with no more 2s than 1s, and so on.
        for color in colors[1:]:
            for mask, before in zip(space.at_least[color], space.at_least[color - 1], strict=True):
                guesses = without(guesses, without(mask, before))
    for order, recolored in _swaps(played, spots, board.colors):
        guesses = _not_lowered(space, order, recolored, guesses)
    return guesses


def _distinct_by_colors(space: Space, played: list[list[int]], fitting: Bits) -> Bits:
    """Leave out guesses by their colors alone: marks by spot and known spots tell spots apart."""
    board, guesses = space.board, space.codes
    named = [
        (at, board.digits.index(one)) for at, one in board.rules["known"] + board.rules["never"]
    ]
    named += [(spot, color) for guess in played for spot, color in enumerate(guess)]
    runs = [list(range(board.pegs))]
    if board.repeats and not tells_elsewhere(board.feedback):  # No spot then bears on another.
        runs = [[spot] for spot in runs[0]]
    for spots in runs:
        at, colors = [space.at[spot] for spot in spots], list(range(board.colors))
        used = {color for spot, color in named if spot in spots}
        dead = [color for color in colors if not any([masks[color] & fitting for masks in at])]
        unplayed = [color for color in colors if color not in used and color not in dead]
        for color in dead[1:] if board.repeats else []:
            guesses = without(guesses, union([masks[color] for masks in at]))
        for alike in (unplayed, [] if board.repeats else dead):
            for index in range(1, len(alike)):
                guesses = first_seen_in_order(at, alike[index - 1], alike[index], guesses)
    return guesses


def _swaps(
    played: list[list[int]], spots: list[int], colors: int
) -> list[tuple[list[int], list[int]]]:
    """Return the symmetries that swap one pair of spots or two, each with its change of colors."""
    found = []
    # Two swaps can work together where neither does alone: 1122 becomes 2211, and then 1122 again.
    unmatched: list[tuple[int, int]] = []
    for second in spots:
        for first in range(second):
            order = _swapped(spots, first, second)
            recolored = _recoloring(played, order, colors)
            if recolored is not None:
                found.append((order, recolored))
                continue
            for other in unmatched:
                if first not in other and second not in other:
                    both = _swapped(order, other[0], other[1])
                    recolored = _recoloring(played, both, colors)
                    if recolored is not None:
                        found.append((both, recolored))
            unmatched.append((first, second))
    return found


def _swapped(order: list[int], first: int, second: int) -> list[int]:
    order = order[:]
    order[first], order[second] = order[second], order[first]
    return order


def first_seen_in_order(at: list[list[Bits]], low: int, high: int, guesses: Bits) -> Bits:
    """Return the guesses in which `high` does not come before `low` has."""
    waiting = guesses  # Those in which `low` has not come yet.
    for masks in at:
        waiting = without(waiting, masks[low])
        guesses = without(guesses, waiting & masks[high])
    return guesses


def _recoloring(played: list[list[int]], order: list[int], colors: int) -> list[int] | None:
    """Return the change of colors that undoes a swap of spots in every guess, if there is one."""
    recolored = [-1] * colors
    for guess in played:
        for spot, source in enumerate(order):
            if recolored[guess[source]] not in (-1, guess[spot]):
                return None
            recolored[guess[source]] = guess[spot]
    return [color if new < 0 else new for color, new in enumerate(recolored)]


def _not_lowered(space: Space, order: list[int], recolored: list[int], guesses: Bits) -> Bits:
    """Return the guesses that a swap of spots and colors does not turn into a lower guess.

    Each guess is compared with its image spot by spot, as words are in a dictionary.
    """
    kept, tied = 0, guesses
    for spot, source in enumerate(order):
        lower = equal = below = 0
        if spot == source:
            equal = tied
            for color, new in enumerate(recolored):
                if color != new:
                    moved = tied & space.at[spot][color]
                    equal ^= moved
                    if color < new:
                        lower |= moved
        else:
            for color, old in enumerate(recolored):  # A swap is its own inverse.
                image, mine = tied & space.at[source][old], space.at[spot][color]
                lower |= image & below
                equal |= image & mine
                below |= mine
        kept |= lower
        tied = equal
    return kept | tied
