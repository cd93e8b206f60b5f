"""Leave out guesses that differ from a lower one only by colors that nothing has told apart.

Spots are never swapped here, as marks by slot and known spots both tell one spot from another.
"""

from brython_app.rules.custom_board import rules_of
from brython_app.rules.feedback import EXACT
from brython_app.solver.bits.space import Bits, Space, without


def distinct_guesses(space: Space, played: list[list[int]], fitting: Bits) -> Bits:
    """Return a set that holds the lowest guess of every class of equivalent guesses."""
    board, rules = space.board, rules_of(space.board)
    if rules["words"]:
        return space.codes
    named = [(spot, board.digits.index(one)) for spot, one in rules["known"] + rules["never"]]
    named += [(spot, color) for guess in played for spot, color in enumerate(guess)]
    if board.feedback.name == EXACT and board.repeats:  # Then no spot has a bearing on another.
        runs = [[spot] for spot in range(board.pegs)]
    else:
        runs = [list(range(board.pegs))]
    guesses = space.codes
    for spots in runs:
        table = [space.at[spot] for spot in spots]
        used = {color for spot, color in named if spot in spots}
        colors = list(range(board.colors))
        dead = [color for color in colors if not any([masks[color] & fitting for masks in table])]
        fresh = [color for color in colors if color not in used and color not in dead]
        for alike in (dead, fresh):
            for index in range(1, len(alike)):
                # A color may come only after the one before it has. Where colors may repeat,
                # one dead color can stand for them all.
                waiting = guesses
                for masks in table:
                    if not (board.repeats and alike is dead):
                        waiting = without(waiting, masks[alike[index - 1]])
                    guesses = without(guesses, waiting & masks[alike[index]])
    return guesses
