"""Find the best guess by a rule: exactly where the work allows, and on a sample beyond that.

The budget is counted in work and never in time, and the sample is seeded by the position. So a
position gets the same guess on every machine.
"""

from collections.abc import Callable
from typing import TypeAlias

from brython_app.rules.board import Code
from brython_app.rules.chance import Dice, text_hash
from brython_app.solver.kernel import Progress, tally_by_code, tally_by_guess
from brython_app.solver.planes import Planes
from brython_app.solver.ranking import Rule
from brython_app.solver.space import Bits, Columns, Space, lowest, members
from brython_app.solver.symmetry import distinct_guesses

Search: TypeAlias = Callable[[Space, Bits, Bits, Bits, Rule, Progress], int]

# Work is counted in (guess, code) pairs. The costs below were fitted to timings in Chromium.
EXACT_WORK = 100_000_000
_PER_CODE = 4_000  # Python's own overhead for one code is worth this many guesses.
_PER_PACKED_GUESS = 1_000  # Copying one guess into `Columns` is worth this many pairs.
_PER_COUNTED_BIT = 8  # What `tally_by_guess` spends on each bit of the space, for one guess.
_MOST_PACKED = 20_000  # Packing is quadratic.

_SAMPLED_CODES = 1_500
_SAMPLED_GUESSES = 5_000  # This many fitting codes, and as many other guesses.


class Choice:
    """A guess. If it was found on a sample, `sample` is how many guesses and codes that held."""

    def __init__(self, guess: Code, sample: tuple[int, int] | None = None) -> None:
        self.guess = guess
        self.sample = sample


def no_progress(done: int, total: int) -> None:
    """Ignore a progress report."""


def best_guess(
    space: Space,
    played: list[Code],
    fitting: Bits,
    rule: Rule,
    progress: Progress = no_progress,
    budget: int = EXACT_WORK,
) -> Choice:
    """Return the guess that `rule` prefers, given the guesses played and the codes that fit."""
    count = fitting.bit_count()
    perfect = _separating_code(space, fitting, count)
    if perfect is not None:
        return Choice(perfect)
    guesses = distinct_guesses(space, [space.colors_of(guess) for guess in played], fitting)
    work, search = _cheapest(space, guesses.bit_count(), count)
    if work <= budget:
        return Choice(space.board.code_at(search(space, guesses, fitting, fitting, rule, progress)))
    dice = Dice(text_hash("".join(played)) + count)
    likely, others = guesses & fitting, guesses ^ guesses & fitting
    guesses = space.sample(likely, likely.bit_count(), _SAMPLED_GUESSES, dice)
    guesses |= space.sample(others, others.bit_count(), _SAMPLED_GUESSES, dice)
    codes = space.sample(fitting, count, _SAMPLED_CODES, dice)
    rank = _search_packed(space, guesses, codes, fitting, rule, progress)
    return Choice(space.board.code_at(rank), (guesses.bit_count(), codes.bit_count()))


def _separating_code(space: Space, fitting: Bits, count: int) -> Code | None:
    """Return the lowest fitting code that gives each of them its own score: nothing beats it."""
    pegs = space.board.pegs
    if count > pegs * (pegs + 3) // 2:  # That is how many scores there are.
        return None
    ranks = members(fitting)
    if count <= 2:
        return space.board.code_at(ranks[0])
    packed = space.columns(ranks)
    sizes = tally_by_code(packed, [space.colors_at(one) for one in ranks], no_progress)
    separating = packed.codes
    for size in sizes:
        for plane in size[1:]:
            separating ^= separating & plane
    return space.board.code_at(ranks[members(separating)[0]]) if separating else None


def _cheapest(space: Space, guesses: int, codes: int) -> tuple[int, Search]:
    """Return the exact search that takes the least work, with that work."""
    options: list[tuple[int, Search]] = [
        (codes * (space.width + _PER_CODE), _search_whole),
        (guesses * (space.width * _PER_COUNTED_BIT + _PER_CODE * 16), _search_few),
    ]
    if guesses <= _MOST_PACKED:
        options.append(
            (codes * (guesses + _PER_CODE) + guesses * _PER_PACKED_GUESS, _search_packed)
        )
    return min(options, key=lambda option: option[0])


# Each search returns the rank of the best of `guesses` for telling `codes` apart.


def _search_whole(
    space: Space, guesses: Bits, codes: Bits, fitting: Bits, rule: Rule, progress: Progress
) -> int:
    best = rule(_tally(space, space, codes, progress), guesses)
    return members(lowest(best & fitting or best))[0]


def _search_packed(
    space: Space, guesses: Bits, codes: Bits, fitting: Bits, rule: Rule, progress: Progress
) -> int:
    ranks = _fitting_first(guesses, fitting)
    packed = space.columns(ranks)
    return ranks[members(lowest(rule(_tally(space, packed, codes, progress), packed.codes)))[0]]


def _search_few(
    space: Space, guesses: Bits, codes: Bits, fitting: Bits, rule: Rule, progress: Progress
) -> int:
    ranks = _fitting_first(guesses, fitting)
    sizes = tally_by_guess(space, ranks, codes, progress)
    return ranks[members(rule(sizes, (1 << len(ranks)) - 1))[0]]


def _fitting_first(guesses: Bits, fitting: Bits) -> list[int]:
    """Return the guesses in the order in which they win ties."""
    return members(guesses & fitting) + members(guesses ^ guesses & fitting)


def _tally(space: Space, guesses: Columns, codes: Bits, progress: Progress) -> list[Planes]:
    return tally_by_code(guesses, [space.colors_at(one) for one in members(codes)], progress)
