"""Each kind of game against its plain definition."""

import pickle
import random
from collections import defaultdict
from itertools import cycle

import pytest

from brython_app.rules.board import Board
from brython_app.rules.possible_scores import is_possible
from brython_app.rules.score import UNKNOWN
from brython_app.solver.bits.space import space_of
from brython_app.solver.greedy import CountingMarks
from brython_app.solver.player import Player
from tests.support import kinds, oracle
from tests.support.kinds import KINDS, board_of, told

each_kind = pytest.mark.parametrize("kind", KINDS)


def small_boards(kind, most):
    """Yield every board of up to so many codes, and each again with spots known and barred."""
    dice = random.Random(kind)
    for size in oracle.boards_up_to(most):
        pegs, colors, repeats = size.pegs, size.colors, size.repeats
        code = size.code_at(dice.randrange(size.size))
        barred = [(1, dice.choice(size.digits.replace(code[1], "")))]
        yield board_of(pegs, colors, repeats, **KINDS[kind])
        known = [(0, code[0])] * dice.randrange(2)
        yield board_of(pegs, colors, repeats, known=known, never=barred, **KINDS[kind])


def word_list(dice, count, letters, alphabet, **rules):
    words = ["".join(dice.choices(alphabet, k=letters)) for _ in range(count)]
    return board_of(words=words, **rules)


def check_a_game(board, dice, strategy):
    """Play a game with some random guesses in it, and check every count and suggestion."""
    player, codes, rows = Player(board, strategy), kinds.secrets_on(board), []
    code = dice.choice(codes)
    while not rows or rows[-1][0] != code:
        fitting = player.space.fitting(rows)
        assert player.space.listed(fitting) == codes
        choice = player.choose(rows, fitting)
        assert (choice.guess, choice.sample) == (kinds.best_guess(board, codes, strategy), None)
        if len(rows) == 1:
            contender = player.choose(rows, fitting, must_fit=True).guess
            assert contender == kinds.best_guess(board, codes, strategy, codes)
        guess = dice.choice([choice.guess, board.code_at(dice.randrange(board.size))])
        rows.append((guess, board.feedback.score(code, guess)))
        answer = told(board, code, guess)
        codes = [one for one in codes if told(board, one, guess) == answer]
    assert rows[-1][1] == board.win


@each_kind
def test_a_guess_splits_every_small_board_as_the_definition_does(kind):
    dice = random.Random(1)
    for board in small_boards(kind, 750):
        space, guess = space_of(board), "".join(dice.choices(board.digits, k=board.pegs))
        expected = defaultdict(list)
        for code in kinds.secrets_on(board):
            expected[told(board, code, guess)].append(code)
        found = {}
        for given, codes in space.split(guess, space.fitting([])):
            found[board.feedback.text(given)] = listed = space.listed(codes)
            assert space.fitting([(guess, given)]) == codes
            assert {board.feedback.score(code, guess) for code in listed} == {given}
            assert is_possible(board, guess, given)
        assert found == expected, board


@each_kind
def test_every_suggestion_is_the_best_on_every_small_board(kind):
    dice, strategies = random.Random(2), cycle(oracle.COSTS)
    for board in small_boards(kind, 130):
        check_a_game(board, dice, next(strategies))


@each_kind
def test_every_suggestion_is_the_best_in_a_list_of_words(kind):
    dice = random.Random(3)
    for strategy, letters in zip(oracle.COSTS, (3, 5, 16), strict=True):
        check_a_game(word_list(dice, 60, letters, "abcé", **KINDS[kind]), dice, strategy)
    words = word_list(dice, 60, 4, "abc", never=[(0, "a")], known=[(3, "b")], **KINDS[kind])
    check_a_game(words, dice, "knuth")


@each_kind
def test_a_search_in_several_blocks_finds_the_same(kind, monkeypatch):
    monkeypatch.setattr(CountingMarks, "block", 100)
    monkeypatch.setattr(CountingMarks, "widest_whole", 100)
    dice = random.Random(4)
    for strategy in oracle.COSTS:
        check_a_game(
            board_of(4, 4, symbols="♠♥♦♣", never=[(0, "♠")], **KINDS[kind]), dice, strategy
        )


@each_kind
@pytest.mark.parametrize("size", [(5, 16, True), (8, 5, True), (7, 10, False)], ids=str)
def test_counts_agree_with_a_seeded_sample_of_a_large_board(kind, size):
    board, dice = board_of(*size, **KINDS[kind]), random.Random(5)
    space, code, guess = (
        space_of(board),
        *(board.code_at(dice.randrange(board.size)) for _ in "12"),
    )
    fitting = space.fitting([(guess, board.feedback.score(code, guess))])
    answer, bits = told(board, code, guess), f"{fitting:0{board.size}b}"[::-1]
    members = [rank for rank, bit in enumerate(bits) if bit == "1"]
    for rank in dice.choices(range(board.size), k=300) + dice.choices(members, k=300):
        assert (told(board, board.code_at(rank), guess) == answer) == (bits[rank] == "1")


@pytest.mark.parametrize("kind", KINDS)
def test_no_position_on_the_classic_size_is_sampled(kind):
    player = Player(board_of(never=[(0, "1")], **KINDS[kind]), "knuth")
    assert player.choose([("1234", (0, 0)), ("5566", (0, 0))], player.space.codes).sample is None


def test_a_search_past_the_budget_says_that_it_sampled_and_is_repeatable():
    player = Player(board_of(6, 10, feedback="slots"), "expected")
    rows = [("112233", (0,) * 6)]
    first, again = (player.choose(rows, player.space.fitting(rows)) for _ in "12")
    assert (first.guess, first.sample) == (again.guess, again.sample)
    assert first.sample[1] < 7**6
    assert len(set(first.guess) - set("123")) >= 5


@pytest.mark.parametrize("kind", ["pins", "pins-anywhere"])
@pytest.mark.parametrize(("given", "pattern"), [((2, UNKNOWN), "2,"), ((UNKNOWN, 1), ",1")])
def test_a_row_with_one_count_unknown_keeps_every_code_with_the_other(kind, given, pattern):
    board = board_of(3, 5, **KINDS[kind])
    codes = [code for code in kinds.secrets_on(board) if pattern in told(board, code, "112")]
    player, rows = Player(board, "knuth"), [("112", given)]
    fitting = player.space.fitting(rows)
    assert player.space.listed(fitting) == codes
    assert player.choose(rows, fitting).guess == kinds.best_guess(board, codes, "knuth")


def test_a_board_of_any_kind_can_be_sent_to_another_process():
    for board in (Board(8, 2), board_of(feedback="slots"), board_of(words=kinds.TERMINAL)):
        copy = pickle.loads(pickle.dumps(board))
        assert (copy, copy.win) == (board, board.win)
