"""Score one code against many guesses, or one guess against many codes, for any feedback.

The kernel may swap guess and code, as pins come out the same. Here they do not, so both are given
as masks: for a spot and a color, the pairs whose guess, or whose code, has that color there.
"""

from collections.abc import Iterator
from typing import TypeAlias

from brython_app.rules.feedback import EXACT, SLOTS, agrees
from brython_app.rules.score import Feedback, Row, Score
from brython_app.solver.bits.space import Bits, Columns, exact_counts, union, without

Marks: TypeAlias = tuple[list[Bits], list[Bits]]
"""For each spot, the pairs in which it is right. And for each, those that mark it "elsewhere"."""


def marks_of(
    feedback: Feedback, many: Columns, one: list[int], among: Bits, is_guess: bool
) -> Marks:
    """Return the marks that `one` gets from many codes, or else gives to many guesses."""
    right = [many.at[spot][color] & among for spot, color in enumerate(one)]
    elsewhere = [0] * len(one)
    if feedback.name == EXACT:
        return right, elsewhere
    wrong = [among ^ mask for mask in right]
    for color in set(one):
        its = [among if held == color else 0 for held in one]
        theirs = [masks[color] for masks in many.at]
        in_code, in_guess = (theirs, its) if is_guess else (its, theirs)
        wanted = [mask & wrong[spot] for spot, mask in enumerate(in_guess)]
        if feedback.anywhere:
            present = union(in_code)
            earned = [mask & present for mask in wanted]
        else:
            earned = _dealt([mask & wrong[spot] for spot, mask in enumerate(in_code)], wanted)
        elsewhere = [mask | earned[spot] for spot, mask in enumerate(elsewhere)]
    return right, elsewhere


def _dealt(offered: list[Bits], wanted: list[Bits]) -> list[Bits]:
    """Deal a code's unmatched pegs of one color to the spots that want one, from left to right."""
    spare = [0]  # spare[k] is the pairs with more than k pegs still to deal. The last is empty.
    for mask in offered:
        if mask:
            for level in range(len(spare) - 1, 0, -1):
                spare[level] |= spare[level - 1] & mask
            spare[0] |= mask
            if spare[-1]:
                spare.append(0)
    earned = []
    for mask in wanted:
        taking = mask & spare[0]
        earned.append(taking)
        if taking:
            for level in range(len(spare) - 1):
                spare[level] ^= taking & (spare[level] ^ spare[level + 1])
    return earned


def groups(feedback: Feedback, marks: Marks, among: Bits) -> Iterator[tuple[Score, Bits]]:
    """Yield each score that some pairs have, with those pairs.

    Marks by slot can make thousands of groups, so they are made one at a time.
    """
    right, elsewhere = marks
    if feedback.name != SLOTS:
        whites = exact_counts([mask for mask in elsewhere if mask], among)
        for black, pairs in enumerate(exact_counts(right, among)):
            for white, others in enumerate(whites if pairs else []):
                if group := pairs & others:
                    yield (black, white), group
        return
    waiting = [(0, 0, 0, among)] if among else []
    while waiting:
        spot, blacks, white, pairs = waiting.pop()
        if spot == len(right):
            yield (blacks, white), pairs
            continue
        in_place, misplaced = pairs & right[spot], pairs & elsewhere[spot]
        if in_place:
            waiting.append((spot + 1, blacks | 1 << spot, white, in_place))
        if misplaced:
            waiting.append((spot + 1, blacks, white | 1 << spot, misplaced))
        if neither := pairs ^ in_place ^ misplaced:
            waiting.append((spot + 1, blacks, white, neither))


def scoring(codes: Columns, feedback: Feedback, row: Row, among: Bits) -> Bits:
    """Return the codes that would give a row's guess its score."""
    guess, given = row
    marks = marks_of(feedback, codes, codes.colors_of(guess), among, True)
    if feedback.name != SLOTS:
        return union([some for got, some in groups(feedback, marks, among) if agrees(given, got)])
    for masks, spots in zip(marks, given, strict=True):
        for spot, mask in enumerate(masks):
            among = among & mask if spots >> spot & 1 else without(among, mask)
    return among
