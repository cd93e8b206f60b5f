"""For every guess at once, the sizes of the groups into which it splits some codes."""

from brython_app.solver.bits.planes import Planes
from brython_app.solver.bits.progress import Progress
from brython_app.solver.bits.space import Bits, Columns
from brython_app.solver.custom.marks import groups, marks_of


def tally_by_code(guesses: Columns, codes: list[list[int]], progress: Progress) -> list[Planes]:
    """Score one code at a time against all the guesses. `codes` are lists of colors."""
    feedback, pegs, everyone = guesses.board.feedback, guesses.board.pegs, guesses.codes
    sizes: dict[int, Planes] = {}
    for done, colors in enumerate(codes):
        progress(done, len(codes))
        marks = marks_of(feedback, guesses, colors, everyone, False)
        for (first, second), group in groups(feedback, marks, everyone):
            _add_one(sizes.setdefault(first << pegs | second, []), group)
    return list(sizes.values())


def tally_by_guess(codes: Columns, guesses: list[list[int]], progress: Progress) -> list[Planes]:
    """Score one guess at a time against all the codes. `guesses` are lists of colors."""
    feedback, everyone = codes.board.feedback, codes.codes
    sizes: list[Planes] = []
    for done, colors in enumerate(guesses):
        progress(done, len(guesses))
        marks, bit = marks_of(feedback, codes, colors, everyone, True), 1 << done
        for nth, (_, group) in enumerate(groups(feedback, marks, everyone)):
            if nth == len(sizes):
                sizes.append([0] * codes.width.bit_length())
            planes, size, place = sizes[nth], group.bit_count(), 0
            while size:
                if size % 2:
                    planes[place] |= bit
                size //= 2
                place += 1
    return sizes


def _add_one(planes: Planes, carry: Bits) -> None:
    """Add 1 to the numbers of some guesses."""
    place = 0
    while carry:
        if place == len(planes):
            planes.append(0)
        planes[place], carry = planes[place] ^ carry, planes[place] & carry
        place += 1
