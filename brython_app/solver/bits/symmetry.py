"""Leave out guesses that the rows so far cannot tell from a lower one.

A symmetry is a shuffle of spots and colors that keeps every guess played as it is. It maps each
new guess to one that splits the fitting codes equally well. Keeping only the guesses that no
symmetry lowers therefore keeps the lowest of the best, which is the one that ties go to.
"""

from brython_app.rules.board import Board
from brython_app.rules.feedback import tells_elsewhere
from brython_app.solver.bits.sets import Bits, without
from brython_app.solver.bits.space import Space


def distinct_guesses(space: Space, played: list[list[int]], fitting: Bits) -> Bits:
    """Return a set that holds the lowest guess of every class of equivalent guesses."""
    board = space.board
    if board.words:
        return space.codes
    colors, spots, guesses = list(range(board.colors)), list(range(board.pegs)), space.codes
    known = board.rules["known"] + board.rules["never"]
    if board.repeats and not tells_elsewhere(board.feedback):  # No spot then bears on another.
        for spot, masks in enumerate(space.at):
            used = {board.digits.index(one) for at, one in known if at == spot}
            used |= {guess[spot] for guess in played}
            guesses = _distinct_colors(board, [masks], masks, used, fitting, guesses)
        return guesses
    used = {board.digits.index(one) for _, one in known}
    used |= {color for guess in played for color in guess}
    having = [levels[0] for levels in space.at_least]
    guesses = _distinct_colors(board, space.at, having, used, fitting, guesses)
    if not board.is_standard:  # Marks by spot and known spots tell the spots apart.
        return guesses
    if not played:  # An opening is only a pattern. Keep those with no more 2s than 1s, and so on.
        for color in colors[1:]:
            for mask, before in zip(space.at_least[color], space.at_least[color - 1], strict=True):
                guesses = without(guesses, without(mask, before))
    for order, recolored in _swaps(played, spots, board.colors):
        guesses = _not_lowered(space, order, recolored, guesses)
    return guesses


def _distinct_colors(
    board: Board,
    at: list[list[Bits]],
    having: list[Bits],
    used: set[int],
    fitting: Bits,
    guesses: Bits,
) -> Bits:
    """Leave out the guesses that differ only by colors which nothing has told apart.

    `at` is the columns of some spots, and `having` the codes with each color in any of those.
    """
    colors = list(range(board.colors))
    dead = [color for color in colors if not having[color] & fitting]
    unplayed = [color for color in colors if color not in used and color not in dead]
    if board.repeats:  # Colors that are in no fitting code all score alike, so one is enough.
        for color in dead[1:]:
            guesses = without(guesses, having[color])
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
