"""Find the best guess by a rule: exactly where the work allows, and on a sample beyond that.

As in the kernel's search, work is counted and never timed, and the position seeds the sample.
"""

from brython_app.rules.board import Board, Code
from brython_app.rules.chance import Dice, text_hash
from brython_app.rules.feedback import EXACT, SLOTS
from brython_app.solver.bits.progress import Progress, no_progress
from brython_app.solver.bits.space import (
    Bits,
    Columns,
    Space,
    first_bits,
    lowest,
    members,
    preferring,
    without,
)
from brython_app.solver.custom.symmetry import distinct_guesses
from brython_app.solver.custom.tally import tally_by_code, tally_by_guess
from brython_app.solver.greedy.ranking import Rule
from brython_app.solver.greedy.search import Choice

# Work is counted in operations on short integers. The costs are rough, for Chromium.
EXACT_WORK = 6_000_000
_BITS_PER_OPERATION = 4_000  # An operation costs one more for every so many bits.
_PER_PACKED_PEG = 6
_PER_COUNTED_PAIR, _PER_MARKED_PAIR = 12, 48  # For each pair of spots.
_PER_GROUP = 12
_BLOCK = 16_384  # Guesses at a time, which bounds the memory.
_MOST_TRIED_FIRST = 100
_SAMPLED_CODES = 3_000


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
    board, count = space.board, fitting.bit_count()
    separating = _separating_code(space, fitting, count)
    if separating is not None:
        return Choice(board.code_at(separating))
    guesses = distinct_guesses(space, [space.colors_of(guess) for guess in played], fitting)
    guesses &= fitting if must_fit else space.codes
    wanted, starts = guesses.bit_count(), _blocks_with(space, guesses)
    by_guess = count * board.pegs * _PER_PACKED_PEG * (count < space.width)
    by_guess += wanted * _work(board, count)
    by_code = len(starts) * (count + 1) * _work(board, min(_BLOCK, space.width))
    if exact or min(by_guess, by_code) <= EXACT_WORK:
        if by_code < by_guess:
            guesses = _best_of_each_block(space, starts, guesses, fitting, rule, progress)
            progress = no_progress
        return Choice(_best(space, guesses, fitting, fitting, rule, progress))
    dice = Dice(text_hash("".join(played)) + count)
    codes = space.sample(fitting, count, _SAMPLED_CODES, dice)
    most = EXACT_WORK // _work(board, codes.bit_count())
    likely, others = guesses & fitting, without(guesses, fitting)
    guesses = space.sample(
        likely, likely.bit_count(), max(most // 2, most - others.bit_count()), dice
    )
    guesses |= space.sample(others, others.bit_count(), max(1, most - guesses.bit_count()), dice)
    guess = _best(space, guesses, codes, fitting, rule, progress)
    return Choice(guess, (guesses.bit_count(), codes.bit_count()))


def _outcomes(board: Board) -> int:
    """Return how many different scores there are at most."""
    if board.feedback.name == SLOTS:
        return int(3**board.pegs)
    return (
        board.pegs + 1 if board.feedback.name == EXACT else board.pegs * (board.pegs + 3) // 2 + 1
    )


def _work(board: Board, width: int) -> int:
    """Return the work of scoring one code or guess against so many others."""
    kind, pairs_of_spots = board.feedback.name, board.pegs * board.pegs
    operations = pairs_of_spots * (_PER_COUNTED_PAIR if kind == EXACT else _PER_MARKED_PAIR)
    operations += min(_outcomes(board), width) * _PER_GROUP
    if kind == SLOTS:  # Its groups are parted spot by spot.
        operations += sum([min(3**spot, width) for spot in range(board.pegs)]) * _PER_GROUP
    return operations * (_BITS_PER_OPERATION + width) // _BITS_PER_OPERATION


def _separating_code(space: Space, fitting: Bits, count: int) -> int | None:
    """Return the lowest fitting code that gives each of them its own score: nothing beats it."""
    if count > min(_outcomes(space.board), _MOST_TRIED_FIRST):
        return None
    codes, score = space.listed(fitting), space.board.feedback.score
    for rank, guess in zip(members(fitting), codes, strict=True):
        seen = []
        for code in codes:
            given = score(code, guess)
            if given in seen:
                break
            seen.append(given)
        else:
            return rank
    return None


def _blocks_with(space: Space, guesses: Bits) -> list[int]:
    """Return where the blocks that hold a guess start."""
    block = first_bits(_BLOCK)
    return [start for start in range(0, space.width, _BLOCK) if guesses >> start & block]


def _best_of_each_block(
    space: Space, starts: list[int], guesses: Bits, fitting: Bits, rule: Rule, progress: Progress
) -> Bits:
    codes, winners = [space.colors_at(rank) for rank in members(fitting)], 0
    for index, start in enumerate(starts):
        block = space.block(start, min(_BLOCK, space.width - start))
        sizes = tally_by_code(block, codes, _share_of(progress, index, len(starts)))
        best = rule(sizes, guesses >> start & block.codes)
        winners |= lowest(preferring(best, fitting >> start)) << start
    return winners


def _share_of(progress: Progress, index: int, parts: int) -> Progress:
    return lambda done, total: progress(index * total + done, parts * total)


def _best(
    space: Space, guesses: Bits, codes: Bits, fitting: Bits, rule: Rule, progress: Progress
) -> Code:
    """Return the best of `guesses` for telling `codes` apart, trying one guess at a time."""
    ranks = members(guesses & fitting) + members(without(guesses, fitting))
    if len(ranks) > 1:
        packed: Columns = space if codes == space.codes else space.columns(members(codes))
        sizes = tally_by_guess(packed, [space.colors_at(rank) for rank in ranks], progress)
        ranks = [ranks[at] for at in members(rule(sizes, first_bits(len(ranks))))]
    return space.board.code_at(ranks[0])
