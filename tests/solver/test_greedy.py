"""The bit-sliced kernel and its short cuts, against brute force."""

import random
import sys
from itertools import pairwise

import numpy as np
import pytest

from brython_app.rules.board import Board
from brython_app.solver.advice_job import answer
from brython_app.solver.bits import tally
from brython_app.solver.bits.progress import no_progress
from brython_app.solver.bits.space import Space, space_of
from brython_app.solver.bits.squeeze import Squeezed
from brython_app.solver.bits.symmetry import distinct_guesses
from brython_app.solver.bits.tally import tally_by_pair
from brython_app.solver.greedy import RULES, CountingPins
from brython_app.solver.player import Player
from tests.support import oracle
from tests.support.games import all_boards


class BruteForce:
    """Scores every guess against every code, with no symmetry and no early exit.

    Codes are columns of color numbers, and a score is 7 × black + white.
    """

    def __init__(self, board):
        self.board, self.codes = board, oracle.codes_of(board)
        self.pegs = self.columns(self.codes)
        colors = range(board.colors)
        self.counts = np.array([(self.pegs == one).sum(0, dtype=np.uint8) for one in colors])
        counts = range(board.pegs + 1)
        self.outcomes = [7 * b + w for b in counts for w in counts if b + w <= board.pegs]

    def columns(self, codes):
        numbers = bytes.maketrans(self.board.digits.encode(), bytes(range(self.board.colors)))
        pegs = np.frombuffer("".join(codes).encode().translate(numbers), np.uint8)
        return pegs.reshape(len(codes), -1).T.copy()

    def scores(self, codes, guesses=slice(None)):
        """Return a line for each of some codes, with its score against each of the guesses."""
        pegs, counts = self.pegs[:, guesses], self.counts[:, guesses]
        black, pins = np.zeros((2, codes.shape[1], pegs.shape[1]), np.uint8)
        for spot, colors in enumerate(codes):
            black += (pegs[spot] == colors[:, None]).view(np.uint8)
            earlier = (codes[:spot] == colors).sum(0, dtype=np.uint8)
            pins += (counts[colors] > earlier[:, None]).view(np.uint8)  # A second red needs two.
        return 6 * black + pins

    def costs(self, codes, guesses):
        sizes = np.zeros((len(self.outcomes), len(self.pegs[0, guesses])), np.uint16)
        for start in range(0, codes.shape[1], 255):  # So many can be counted in a byte.
            scores = self.scores(codes[:, start : start + 255], guesses)
            for size, given in zip(sizes, self.outcomes, strict=True):
                size += (scores == given).view(np.uint8).sum(0, dtype=np.uint8)
        squares = np.square(sizes, dtype=np.int32).sum(0, dtype=np.int32)
        return sizes.max(0), squares, -(sizes > 0).view(np.int8).sum(0, dtype=np.int8)

    def best(self, fits):
        codes = self.pegs[:, fits]
        step = 400_000 // min(max(codes.shape[1], 25), 255)  # So many guesses stay in the cache.
        parts = [self.costs(codes, slice(at, at + step)) for at in range(0, len(fits), step)]
        return {
            name: self.codes[(2 * np.concatenate(cost, dtype=np.int32) + ~fits).argmin()]
            for name, *cost in zip(("knuth", "expected", "parts"), *parts, strict=True)
        }


@pytest.mark.parametrize(
    "board",
    [pytest.param(one, marks=[pytest.mark.slow] * (one.size > 1296)) for one in all_boards()],
    ids=repr,
)
def test_seeded_positions_agree_with_brute_force(board):
    dice, brute, compared = random.Random(board.name), BruteForce(board), 0
    # Narrow palettes leave spots and colors interchangeable, which exercises the symmetry code.
    for palette in (board.digits, board.digits[:3], board.digits[-2:]):
        code, rows = dice.choice(brute.codes), []
        fits = np.ones(board.size, bool)
        for turn in range(12):
            space = space_of(board)
            fitting, count = space.fitting(rows), int(fits.sum())
            assert fitting.bit_count() == count
            if count * board.size <= 20_000_000:
                assert space.listed(fitting) == [brute.codes[i] for i in np.flatnonzero(fits)]
                for strategy, guess in brute.best(fits).items():
                    choice = Player(board, strategy).choose(rows, fitting)
                    assert (choice.guess, choice.sample) == (guess, None), (strategy, rows)
                compared += 1
            if count == 1:
                break
            guess = "".join(dice.choices(palette if turn < 2 else board.digits, k=board.pegs))
            black, white = oracle.score(code, guess)
            rows.append((guess, (black, white)))
            fits &= brute.scores(brute.columns([guess]))[0] == black * 7 + white
    assert compared >= 3


@pytest.mark.parametrize("strategy", RULES)
def test_each_way_of_searching_is_the_five_line_version(strategy):
    board, rows = Board(4, 5), [("1123", (1, 1))]
    codes = oracle.fitting(board, rows)
    cost = oracle.COSTS[strategy]
    expected = min(
        oracle.codes_of(board),
        key=lambda g: (cost(oracle.groups(g, codes).values()), g not in codes),
    )
    space = space_of(board)
    fitting = space.fitting(rows)
    counting = CountingPins(space, fitting, RULES[strategy])
    for search in (counting.in_blocks, counting.among_few, counting._in_place):
        assert board.code_at(search(space.codes, fitting, no_progress)) == expected, search


@pytest.mark.parametrize("count", [1, 2, 7, 24, 90])
@pytest.mark.parametrize("board", [Board(3, 5), Board(4, 5, False), Board(5, 4)], ids=repr)
def test_every_tally_finds_each_guesss_group_sizes(board, count):
    space, dice = Space(board), random.Random(count)
    codes = dice.sample(oracle.codes_of(board), count)
    listed = [space.colors_of(code) for code in codes]
    for numbers in (
        tally._tally_in_lanes(space, listed, no_progress),
        tally._tally_apart(space, listed, no_progress),
        tally_by_pair(space, listed),
    ):
        for rank in dice.sample(range(board.size), 25):
            sizes = [sum((p >> rank & 1) << j for j, p in enumerate(one)) for one in numbers]
            groups = oracle.groups(board.code_at(rank), codes)
            assert sorted(filter(None, sizes)) == sorted(groups.values())


@pytest.mark.parametrize("board", all_boards(), ids=repr)
def test_ten_million_pairs_are_always_searched_exactly(board):
    space, codes = space_of(board), min(board.size, 10_000_000 // board.size)
    assert CountingPins(space, 0, None).cheapest(space.codes, codes)[0] <= CountingPins.budget


@pytest.mark.parametrize("played", [["1122"], ["1234", "2143"], ["112233"], ["11223", "44115"]])
def test_symmetry_keeps_the_lowest_guess_of_every_kind_of_split(played):
    board = Board(len(played[0]), 5 if len(played[0]) < 6 else 4)
    code = played[0][1:] + "3"
    rows = [(guess, oracle.score(code, guess)) for guess in played]
    space = Space(board)
    fitting = space.fitting(rows)
    kept = space.listed(distinct_guesses(space, [space.colors_of(one) for one in played], fitting))
    lowest = {}
    for guess in oracle.codes_of(board):
        split = tuple((given, codes.bit_count()) for given, codes in space.split(guess, fitting))
        lowest.setdefault(split, guess)
    assert set(lowest.values()) <= set(kept)
    assert len(kept) < board.size * 0.6


@pytest.mark.parametrize("share", [0.01, 0.5, 0.99, 1])
def test_squeezing_keeps_the_chosen_codes_in_order(share):
    space, dice = Space(Board(4, 7)), random.Random(share)
    ranks = [rank for rank in range(space.width) if dice.random() < share]
    squeezed = Squeezed(space, sum(1 << rank for rank in ranks))
    assert squeezed.at == space.columns(ranks).at
    assert [squeezed.restored(1 << at) for at in range(len(ranks))] == [1 << one for one in ranks]


def test_an_exact_search_reports_its_progress_from_start_to_end():
    player, rows = Player(Board(6, 7), "expected"), [("112345", (1, 2)), ("166273", (1, 1))]
    shares = []
    fitting = player.space.fitting(rows)
    player.choose(rows, fitting, lambda done, total: shares.append(done / total), in_full=True)
    steps = [later - earlier for earlier, later in pairwise([0, *shares, 1])]
    assert 0 <= min(steps) < max(steps) < 0.05


def test_a_sampled_search_says_so_and_is_repeatable():
    player, rows = Player(Board(6, 10), "expected"), [("112234", (1, 2))]
    first, second = (player.choose(rows, player.space.fitting(rows)) for _ in range(2))
    assert (first.guess, first.sample) == (second.guess, second.sample)
    assert 1000 < first.sample[0] < 20_000
    assert 3000 < first.sample[1] < 5000


def widest(value):
    if isinstance(value, list | tuple):
        return max(map(widest, value[:40]), default=0)
    return value.bit_length() if isinstance(value, int) else 0


@pytest.mark.slow
def test_no_integer_passes_the_limit_of_firefox():
    board, seen = Board(6, 10), [0]

    def trace(frame, event, result):
        if event == "return" and "solver" in frame.f_code.co_filename:
            seen[0] = max(seen[0], widest([result, *frame.f_locals.values()]))
        return trace

    sys.settrace(trace)
    try:
        Space(board)
        rows = Player(board, "expected").game("908172")
        for shown in ([], [*rows, ("000000", (5, 0))]):
            list(answer(board, {"rows": shown, "strategy": "knuth"}, no_progress))
    finally:
        sys.settrace(None)
    assert 999_000 < seen[0] <= 2**20
