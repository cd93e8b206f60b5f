"""Find the best guess by a rule: exactly where the work allows, and on a sample beyond that.

The budget is counted in work and never in time, and the sample is seeded by the position. So a
position gets the same guess on every machine.
"""

from collections.abc import Callable
from typing import TypeAlias

from brython_app.rules.board import Code
from brython_app.rules.chance import Dice, text_hash
from brython_app.rules.score import score
from brython_app.solver.bits.pairs import tally_by_pair
from brython_app.solver.bits.planes import Planes
from brython_app.solver.bits.progress import Progress, no_progress
from brython_app.solver.bits.space import (
    Bits,
    Columns,
    Space,
    first_bits,
    first_member,
    members,
    preferring,
    union,
    without,
)
from brython_app.solver.bits.squeeze import Squeezed
from brython_app.solver.bits.symmetry import distinct_guesses
from brython_app.solver.bits.tally import tally_by_code, tally_by_guess
from brython_app.solver.greedy.ranking import Rule

Search: TypeAlias = Callable[[Space, Bits, Bits, Bits, Rule, Progress], int]

# Work is counted in (guess, code) pairs on five pegs. The costs are rough, for Chromium.
EXACT_WORK = 150_000_000
_PER_CODE = 9_000  # Python's own overhead for one code is worth this many guesses.
_PER_PACKED_GUESS = 1_000  # Copying one guess into `Columns` is worth this many pairs.
_PER_BLOCK = 25  # Cutting out a block and ranking its guesses is worth this many codes.
_PER_SQUEEZE = 100  # Squeezing the unwanted guesses out of a block is worth this many codes.
_PER_COUNTED_BIT = 6  # What `tally_by_guess` spends on each bit of the space, for one guess.
_TOO_SMALL_TO_TRIM = 100_000  # Up to this many pairs, short cuts cost more than they save.
_BLOCK = 32_768  # Guesses at a time. Wider masks leave the cache, and pile up as garbage.
_WIDEST_WHOLE = 65_536  # Cutting no more guesses than this into blocks does not pay.
_MOST_PACKED = 20_000  # More guesses than this are better taken in blocks.

_SAMPLED_CODES = 4_000
_SAMPLED_GUESSES = 5_000  # This many fitting codes, and as many other guesses.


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
    exact: bool = False,
    must_fit: bool = False,
) -> Choice:
    """Return the guess that `rule` prefers, given the guesses played and the codes that fit.

    With `exact` it never samples. With `must_fit` it only weighs guesses that could be the code.
    """
    allowed = fitting if must_fit else space.codes
    count = fitting.bit_count()
    perfect = _separating_code(space, fitting, count)
    if perfect is not None:
        return Choice(perfect)
    are_few = count <= _few(space) and space.width <= _WIDEST_WHOLE
    if are_few or count * space.width <= _TOO_SMALL_TO_TRIM:
        rank = _search_blocks(space, allowed, fitting, fitting, rule, progress)
        return Choice(space.board.code_at(rank))
    guesses = distinct_guesses(space, [space.colors_of(guess) for guess in played], fitting)
    guesses &= allowed
    work, search = _cheapest(space, guesses, count)
    if exact or work <= EXACT_WORK:
        return Choice(space.board.code_at(search(space, guesses, fitting, fitting, rule, progress)))
    dice = Dice(text_hash("".join(played)) + count)
    likely, others = guesses & fitting, without(guesses, fitting)
    guesses = space.sample(likely, likely.bit_count(), _SAMPLED_GUESSES, dice)
    guesses |= space.sample(others, others.bit_count(), _SAMPLED_GUESSES, dice)
    codes = space.sample(fitting, count, _SAMPLED_CODES, dice)
    rank = _search_packed(space, guesses, codes, fitting, rule, progress)
    return Choice(space.board.code_at(rank), (guesses.bit_count(), codes.bit_count()))


def _separating_code(space: Space, fitting: Bits, count: int) -> Code | None:
    """Return the lowest fitting code that gives each of them its own score: nothing beats it."""
    if count <= 2:
        return space.board.code_at(first_member(fitting))
    if count > min(_score_count(space), _few(space)):
        return None
    codes = space.listed(fitting)
    for guess in codes:
        if _separates(guess, codes):
            return guess
    return None


def _separates(guess: Code, codes: list[Code]) -> bool:
    seen = []
    for code in codes:
        given = score(code, guess)
        if given in seen:
            return False
        seen.append(given)
    return True


def _cheapest(space: Space, guesses: Bits, codes: int) -> tuple[int, Search]:
    """Return the exact search that takes the least work, with that work."""
    count, blocks = guesses.bit_count(), len(_blocks_with(space, guesses, _BLOCK))
    passes = blocks * (min(_BLOCK, space.width) + _PER_CODE)
    in_blocks = (codes + _PER_BLOCK) * passes
    if codes > _PER_SQUEEZE:
        squeezed = codes * (count + blocks * _PER_CODE) + (_PER_BLOCK + _PER_SQUEEZE) * passes
        in_blocks = min(in_blocks, squeezed)
    options: list[tuple[int, Search]] = [
        (in_blocks, _search_blocks),
        (count * (space.width * _PER_COUNTED_BIT + _PER_CODE * 4), _search_few),
    ]
    if count <= _MOST_PACKED:
        options.append((codes * (count + _PER_CODE) + count * _PER_PACKED_GUESS, _search_packed))
    work, search = min(options, key=lambda option: option[0])
    return work * _score_count(space) // 20, search


def _few(guesses: Columns) -> int:
    """Return up to how many codes are quickest to compare two by two. Wide sets favor that."""
    return min(24, 5 + guesses.width // 400)


def _score_count(space: Space) -> int:
    return space.board.pegs * (space.board.pegs + 3) // 2


# Each search returns the rank of the best of `guesses` for telling `codes` apart.


def _search_blocks(
    space: Space, guesses: Bits, codes: Bits, fitting: Bits, rule: Rule, progress: Progress
) -> int:
    """Search each block of the space that holds a guess, and then the blocks' winners."""
    listed = [space.colors_at(rank) for rank in members(codes)]
    step = _BLOCK if space.width > _WIDEST_WHOLE else space.width
    starts, winners = _blocks_with(space, guesses, step), []
    parts = len(starts) + 1 if len(starts) > 1 else 1
    for index, start in enumerate(starts):
        block = space.block(start, min(step, space.width - start))
        kept, share = guesses >> start & block.codes, _share_of(progress, index, parts)
        if len(listed) > _PER_SQUEEZE and kept != block.codes:
            squeezed = Squeezed(block, kept)
            best = squeezed.restored(rule(tally_by_code(squeezed, listed, share), squeezed.codes))
        elif len(listed) <= _few(block):
            best = rule(tally_by_pair(block, listed), kept)
        else:
            best = rule(tally_by_code(block, listed, share), kept)
        winners.append(start + first_member(preferring(best, fitting >> start)))
    if len(winners) == 1:
        return winners[0]
    finalists = union([1 << rank for rank in winners])
    last_share = _share_of(progress, len(starts), parts)
    return _search_packed(space, finalists, codes, fitting, rule, last_share)


def _blocks_with(space: Space, guesses: Bits, width: int) -> list[int]:
    """Return where the blocks that hold a guess start."""
    block = first_bits(width)
    return [start for start in range(0, space.width, width) if guesses >> start & block]


def _share_of(progress: Progress, index: int, parts: int) -> Progress:
    return lambda done, total: progress(index * total + done, parts * total)


def _search_packed(
    space: Space, guesses: Bits, codes: Bits, fitting: Bits, rule: Rule, progress: Progress
) -> int:
    ranks = _fitting_first(guesses, fitting)
    packed = space.columns(ranks)
    return ranks[first_member(rule(_tally(space, packed, codes, progress), packed.codes))]


def _search_few(
    space: Space, guesses: Bits, codes: Bits, fitting: Bits, rule: Rule, progress: Progress
) -> int:
    ranks = _fitting_first(guesses, fitting)
    sizes = tally_by_guess(space, ranks, codes, progress)
    return ranks[first_member(rule(sizes, first_bits(len(ranks))))]


def _fitting_first(guesses: Bits, fitting: Bits) -> list[int]:
    """Return the guesses in the order in which they win ties."""
    return members(guesses & fitting) + members(without(guesses, fitting))


def _tally(space: Space, guesses: Columns, codes: Bits, progress: Progress) -> list[Planes]:
    return tally_by_code(guesses, [space.colors_at(one) for one in members(codes)], progress)
