"""Play from a decision tree that was worked out beforehand.

A tree is words of the form `path=guess`. The path is the scores so far, two digits each, so
`=1123` is the opening and `1001=...` follows the scores 1,0 and 0,1. Positions with one or two
codes left are not listed: there the lowest code is played.
"""

from brython_app.rules.board import Code
from brython_app.rules.score import Row
from brython_app.solver.bits.space import Bits, Space, members


def tree_guess(tree: str, space: Space, rows: list[Row]) -> Code | None:
    """Return the tree's next guess for rows that some code fits, or None if they have left it."""
    path, fitting = "", space.codes
    for row in rows:
        guess, (black, white) = row
        if guess != _guess_at(tree, space, path, fitting):
            return None
        path += f"{black}{white}"
        fitting = space.scoring(row, fitting)
    return _guess_at(tree, space, path, fitting)


def _guess_at(tree: str, space: Space, path: str, fitting: Bits) -> Code:
    if fitting.bit_count() <= 2:
        return space.board.code_at(members(fitting)[0])
    return (" " + tree).split(f" {path}=")[1][: space.board.pegs]
