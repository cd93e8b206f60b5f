"""The strategies that look one guess ahead.

A guess splits the fitting codes into groups by score. For a single guess, the rules are:

    def knuth(sizes):    return max(sizes)
    def expected(sizes): return sum(n * n for n in sizes)
    def parts(sizes):    return -len(sizes)

    best = min(guesses, key=lambda guess: (rule(sizes_of(guess)), guess not in fitting, guess))

Here each rule is applied to the group sizes of all guesses at once. The tests hold it to the above.

Every guess is weighed on every code where the work allows, and otherwise on a sample. The budget is
counted in work and never in time, and the sample is seeded by the position. So a position gets the
same guess on every machine.
"""

from collections.abc import Callable
from typing import TypeAlias

from brython_app.rules.board import Code
from brython_app.rules.chance import Dice, text_hash
from brython_app.rules.feedback import tells_elsewhere
from brython_app.solver.bits.planes import (
    Planes,
    added_up,
    greatest,
    least,
    maximum,
    sum_of_squares,
)
from brython_app.solver.bits.progress import Progress, no_progress
from brython_app.solver.bits.sets import (
    Bits,
    first_bits,
    first_member,
    members,
    preferring,
    union,
    without,
)
from brython_app.solver.bits.space import Columns, Space
from brython_app.solver.bits.squeeze import Squeezed
from brython_app.solver.bits.symmetry import distinct_guesses
from brython_app.solver.bits.tally import tally_by_code, tally_by_guess, tally_by_pair
from brython_app.solver.strategies import EXPECTED, KNUTH, PARTS

Rule: TypeAlias = Callable[[list[Planes], Bits], Bits]
"""Given the group sizes and some guesses, returns those that tie for best."""

Search: TypeAlias = Callable[[Bits, Bits, Progress], int]
"""Returns the rank of the best of some guesses for telling some codes apart."""

# The costs of counting marks.
_BITS_PER_OPERATION = 4_000  # An operation costs one more for every so many bits.
_PER_PACKED_PEG, _PER_GROUP = 6, 12
_PER_COUNTED_PAIR, _PER_MARKED_PAIR = 12, 48  # For each pair of spots.

# The costs of counting pins.
_PER_CODE = 9_000  # Python's own overhead for one code is worth this many guesses.
_PER_PACKED_GUESS = 1_000  # Copying one guess into `Columns` is worth this many pairs.
_PER_BLOCK = 25  # Cutting out a block and ranking its guesses is worth this many codes.
_PER_SQUEEZE = 100  # Squeezing the unwanted guesses out of a block is worth this many codes.
_PER_COUNTED_BIT = 6  # What `tally_by_guess` spends on each bit of the space, for one guess.
_MOST_PACKED = 20_000  # More guesses than this are better taken in blocks.


def smallest_largest_group(sizes: list[Planes], guesses: Bits) -> Bits:
    """Knuth's rule: the best worst case."""
    return least(maximum(sizes, guesses), guesses)


def fewest_left_on_average(sizes: list[Planes], guesses: Bits) -> Bits:
    """Irving's rule. A group of n codes is what is left for each of its n codes."""
    return least(sum_of_squares(sizes), guesses)


def most_groups(sizes: list[Planes], guesses: Bits) -> Bits:
    """Kooi's rule: the most different scores."""
    occupied = [union(size) for size in sizes]  # A size is not 0 if any of its planes has a 1.
    return greatest(added_up([occupied]), guesses)


RULES: dict[str, Rule] = {
    KNUTH: smallest_largest_group,
    EXPECTED: fewest_left_on_average,
    PARTS: most_groups,
}


class Choice:
    """A guess. If it was found on a sample, `sample` is how many guesses and codes that held."""

    def __init__(self, guess: Code, sample: tuple[int, int] | None = None) -> None:
        self.guess = guess
        self.sample = sample


def best_guess(
    space: Space,
    played: list[Code],
    fitting: Bits,
    rule: Rule,
    progress: Progress = no_progress,
    in_full: bool = False,
    must_fit: bool = False,
) -> Choice:
    """Return the guess that `rule` prefers, given the guesses played and the codes that fit.

    With `in_full` it never samples. With `must_fit` it only weighs guesses that could be the code.
    """
    board, count = space.board, fitting.bit_count()
    if count <= 2:
        return Choice(board.code_at(first_member(fitting)))
    counting = (CountingPins if board.is_standard else CountingMarks)(space, fitting, rule)
    separating = _separating_code(space, fitting) if count <= counting.most_tried_first() else ""
    if separating:
        return Choice(separating)
    guesses = fitting if must_fit else space.codes
    if counting.is_quick(count):
        return Choice(board.code_at(counting.in_blocks(guesses, fitting, progress)))
    guesses &= distinct_guesses(space, [space.colors_of(guess) for guess in played], fitting)
    work, search = counting.cheapest(guesses, count)
    if in_full or work <= counting.budget:
        return Choice(board.code_at(search(guesses, fitting, progress)))
    dice = Dice(text_hash("".join(played)) + count)
    guesses, codes = counting.sample(guesses & fitting, without(guesses, fitting), dice)
    rank = counting.among_few(guesses, codes, progress)
    return Choice(board.code_at(rank), (guesses.bit_count(), codes.bit_count()))


def _separating_code(space: Space, fitting: Bits) -> Code:
    """Return the lowest fitting code that gives each its own score, as nothing beats it, or ""."""
    codes, score = space.listed(fitting), space.board.feedback.score
    for guess in codes:
        seen = []
        for code in codes:
            given = score(code, guess)
            if given in seen:
                break
            seen.append(given)
        else:
            return guess
    return ""


class Counting:
    """A way of counting how guesses split the codes, with what each of its searches costs.

    All searches give the same answer, so the costs only have to be good enough to pick a quick
    one. They are for Chromium.
    """

    budget: int  # The most work that a search may take before it samples.
    block: int  # Guesses at a time. Wider masks leave the cache, and pile up as garbage.
    widest_whole: int  # Cutting no more guesses than this into blocks does not pay.

    def __init__(self, space: Space, fitting: Bits, rule: Rule) -> None:
        self.space, self.fitting, self.rule = space, fitting, rule

    def most_tried_first(self) -> int:
        """Return up to how many fitting codes it pays to look for one that tells them all apart."""
        raise NotImplementedError

    def is_quick(self, codes: int) -> bool:
        """Return whether leaving out equivalent guesses would cost more than it saves."""
        return False

    def cheapest(self, guesses: Bits, codes: int) -> tuple[int, Search]:
        """Return the full search that takes the least work, with that work."""
        raise NotImplementedError

    def sample(self, likely: Bits, others: Bits, dice: Dice) -> tuple[Bits, Bits]:
        """Return as many guesses and fitting codes as the budget allows, drawn by the dice."""
        raise NotImplementedError

    def among_few(self, guesses: Bits, codes: Bits, progress: Progress) -> int:
        """Search guesses that are scattered over the space."""
        raise NotImplementedError

    def in_blocks(self, guesses: Bits, codes: Bits, progress: Progress) -> int:
        """Search each block of the space that holds a guess, and then the blocks' winners."""
        space, winners = self.space, []
        listed = [space.colors_at(rank) for rank in members(codes)]
        step = self.block if space.width > self.widest_whole else space.width
        starts = self._blocks_with(guesses, step)
        parts = len(starts) + 1 if len(starts) > 1 else 1
        for index, start in enumerate(starts):
            block = space.block(start, min(step, space.width - start))
            kept, share = guesses >> start & block.codes, _share_of(progress, index, parts)
            best = self._best_in(block, kept, listed, share)
            winners.append(start + first_member(preferring(best, self.fitting >> start)))
        if len(winners) == 1:
            return winners[0]
        finalists = union([1 << rank for rank in winners])
        return self.among_few(finalists, codes, _share_of(progress, len(starts), parts))

    def _best_in(
        self, block: Columns, guesses: Bits, codes: list[list[int]], progress: Progress
    ) -> Bits:
        return self.rule(tally_by_code(block, codes, progress), guesses)

    def _one_by_one(self, columns: Columns, guesses: Bits, codes: Bits, progress: Progress) -> int:
        ranks = self._fitting_first(guesses)
        listed = [self.space.colors_at(rank) for rank in ranks]
        sizes = tally_by_guess(columns, listed, codes, progress)
        return ranks[first_member(self.rule(sizes, first_bits(len(ranks))))]

    def _fitting_first(self, guesses: Bits) -> list[int]:
        """Return the guesses in the order in which they win ties."""
        return members(guesses & self.fitting) + members(without(guesses, self.fitting))

    def _blocks_with(self, guesses: Bits, width: int) -> list[int]:
        """Return where the blocks that hold a guess start."""
        block = first_bits(width)
        return [start for start in range(0, self.space.width, width) if guesses >> start & block]

    def _outcomes(self) -> int:
        """Return how many different scores there are at most."""
        board = self.space.board
        if len(board.feedback.counts) == 2:  # Together, they come to no more than the pegs.
            return (board.pegs + 1) * (board.pegs + 2) // 2
        return int((board.win[0] + 1) ** len(board.win))


class CountingMarks(Counting):
    """Counts on any board, by the marks of each spot. Work is in operations on short integers."""

    budget, block, widest_whole = 6_000_000, 16_384, 16_384

    def most_tried_first(self) -> int:
        return min(self._outcomes(), 100)

    def cheapest(self, guesses: Bits, codes: int) -> tuple[int, Search]:
        space = self.space
        packing = codes * space.board.pegs * _PER_PACKED_PEG * (codes < space.width)
        by_guess = packing + guesses.bit_count() * self._work(codes)
        blocks = len(self._blocks_with(guesses, self.block))
        by_code = blocks * (codes + 1) * self._work(min(self.block, space.width))
        return (by_code, self.in_blocks) if by_code < by_guess else (by_guess, self.among_few)

    def sample(self, likely: Bits, others: Bits, dice: Dice) -> tuple[Bits, Bits]:
        codes = self.space.sample(self.fitting, 3_000, dice)
        most = self.budget // self._work(codes.bit_count())
        guesses = self.space.sample(likely, max(most // 2, most - others.bit_count()), dice)
        return guesses | self.space.sample(others, max(1, most - guesses.bit_count()), dice), codes

    def among_few(self, guesses: Bits, codes: Bits, progress: Progress) -> int:
        space = self.space
        packed = space if codes == space.codes else space.columns(members(codes))
        return self._one_by_one(packed, guesses, packed.codes, progress)

    def _work(self, width: int) -> int:
        """Return the work of scoring one code or guess against so many others."""
        pegs, feedback = self.space.board.pegs, self.space.board.feedback
        groups = min(self._outcomes(), width)
        if not feedback.counts:  # Its groups are parted spot by spot.
            groups += sum([min(3**spot, width) for spot in range(pegs)])
        per_pair = _PER_MARKED_PAIR if tells_elsewhere(feedback) else _PER_COUNTED_PAIR
        operations = pegs * pegs * per_pair + groups * _PER_GROUP
        return operations * (_BITS_PER_OPERATION + width) // _BITS_PER_OPERATION


class CountingPins(Counting):
    """Counts with the kernel, on a standard board. Work is in (guess, code) pairs on five pegs."""

    budget, block, widest_whole = 150_000_000, 32_768, 65_536

    def most_tried_first(self) -> int:
        return min(self._outcomes() - 1, _few(self.space))  # A lone peg cannot be out of place.

    def is_quick(self, codes: int) -> bool:
        width = self.space.width
        return codes * width <= 100_000 or (
            codes <= _few(self.space) and width <= self.widest_whole
        )

    def cheapest(self, guesses: Bits, codes: int) -> tuple[int, Search]:
        count, width = guesses.bit_count(), self.space.width
        blocks = len(self._blocks_with(guesses, self.block))
        passes = blocks * (min(self.block, width) + _PER_CODE)
        in_blocks = (codes + _PER_BLOCK) * passes
        if codes > _PER_SQUEEZE:
            squeezed = codes * (count + blocks * _PER_CODE) + (_PER_BLOCK + _PER_SQUEEZE) * passes
            in_blocks = min(in_blocks, squeezed)
        options: list[tuple[int, Search]] = [
            (in_blocks, self.in_blocks),
            (count * (width * _PER_COUNTED_BIT + _PER_CODE * 4), self._in_place),
        ]
        if count <= _MOST_PACKED:
            options.append(
                (codes * (count + _PER_CODE) + count * _PER_PACKED_GUESS, self.among_few)
            )
        work, search = min(options, key=lambda option: option[0])
        return work * (self._outcomes() - 1) // 20, search

    def sample(self, likely: Bits, others: Bits, dice: Dice) -> tuple[Bits, Bits]:
        guesses = self.space.sample(likely, 5_000, dice) | self.space.sample(others, 5_000, dice)
        return guesses, self.space.sample(self.fitting, 4_000, dice)

    def among_few(self, guesses: Bits, codes: Bits, progress: Progress) -> int:
        space, ranks = self.space, self._fitting_first(guesses)
        packed = space.columns(ranks)
        sizes = tally_by_code(packed, [space.colors_at(one) for one in members(codes)], progress)
        return ranks[first_member(self.rule(sizes, packed.codes))]

    def _in_place(self, guesses: Bits, codes: Bits, progress: Progress) -> int:
        return self._one_by_one(self.space, guesses, codes, progress)

    def _best_in(
        self, block: Columns, guesses: Bits, codes: list[list[int]], progress: Progress
    ) -> Bits:
        if len(codes) > _PER_SQUEEZE and guesses != block.codes:
            squeezed = Squeezed(block, guesses)
            sizes = tally_by_code(squeezed, codes, progress)
            return squeezed.restored(self.rule(sizes, squeezed.codes))
        if len(codes) <= _few(block):
            return self.rule(tally_by_pair(block, codes), guesses)
        return self.rule(tally_by_code(block, codes, progress), guesses)


def _few(guesses: Columns) -> int:
    """Return up to how many codes are quickest to compare two by two. Wide sets favor that."""
    return min(24, 5 + guesses.width // 400)


def _share_of(progress: Progress, index: int, parts: int) -> Progress:
    return lambda done, total: progress(index * total + done, parts * total)
