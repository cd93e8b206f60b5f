"""An audit of a caller's player gives what playing each game from its start would give."""

import itertools
import random
import secrets
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import cache, partial

import numpy as np
import pytest

from enigma_site.api import Board, audit, plan, score
from enigma_site.library.lab import callers_player
from enigma_site.library.lab.audit import drawn_ranks
from enigma_site.library.lab.callers_player import CallersPlayer
from tests.support import oracle

SMALL = Board(3, 4)
DICE, TURNS = random.Random(), {}


def from_the_start(player, board=SMALL, codes=None):
    """Return how many games take each number of guesses, with nothing shared."""
    lengths = []
    for code in codes or oracle.codes_of(board):
        rows, fitting = (), tuple(oracle.codes_of(board))
        while (guess := player(rows, fitting)) != code:
            rows += ((guess, oracle.score(code, guess)),)
            fitting = tuple(one for one in fitting if oracle.score(one, guess) == rows[-1][1])
        lengths.append(len(rows) + 1)
    return tuple(lengths.count(length) for length in range(1, max(lengths) + 1))


def counter(openings=("112", "334")):
    turn = 0

    def player(rows, fitting):
        nonlocal turn
        turn = turn + 1 if rows else 0
        return openings[turn] if turn < len(openings) else fitting[0]

    return player


def next_turn(rows):
    TURNS["now"] = TURNS["now"] + 1 if rows else 0
    return TURNS["now"]


def counter_in_a_helper():
    TURNS.clear()
    return lambda rows, fitting: "123" if next_turn(rows) == 1 else fitting[0]


@dataclass
class Learner:
    """Avoids the codes that it has cracked, so each game depends on those before it."""

    cracked: set = field(default_factory=set)

    def __call__(self, rows, fitting):
        if len(fitting) == 1:
            self.cracked.add(fitting[0])
        return min(fitting, key=self.cracked.__contains__)


def late_in_a_game(rows, fitting):
    return DICE.choice(fitting) if len(rows) > 2 else fitting[0]


def dice_in_a_module():
    DICE.seed(1)
    return late_in_a_game


def global_dice():
    random.seed(2)
    return lambda rows, fitting: random.choice(fitting)


def numpy_dice():
    np.random.seed(3)
    return lambda rows, fitting: fitting[np.random.randint(len(fitting))]


def generator():
    picks = (number % 7 for number in itertools.count())
    return lambda rows, fitting: fitting[next(picks) % len(fitting)]


def counter_beside_a_large_table():
    table, inner = list(range(50_000)), counter()
    return lambda rows, fitting: inner(rows, fitting[table[0] :])


IMPURE = [
    counter,
    counter_in_a_helper,
    Learner,
    dice_in_a_module,
    global_dice,
    numpy_dice,
    generator,
    counter_beside_a_large_table,
]


@pytest.mark.parametrize("new", IMPURE)
def test_state_and_chance_are_played_as_they_would_be(new):
    assert audit(SMALL, player=new()).distribution == from_the_start(new())
    drawn = [SMALL.code_at(rank) for rank in drawn_ranks(SMALL, 90)]
    assert audit(SMALL, player=new(), games=90).distribution == from_the_start(new(), codes=drawn)
    with ThreadPoolExecutor(2) as threads:
        assert audit(SMALL, player=new(), executor=threads).distribution == from_the_start(new())


@pytest.mark.slow
def test_workers_change_nothing():
    import loky

    with loky.ProcessPoolExecutor(2) as pool:
        for new in IMPURE:
            assert audit(SMALL, player=new(), executor=pool).distribution == from_the_start(new())
        classic = partial(counter, ("1122", "3344", "5566"))
        assert audit(player=classic()).total == audit(player=classic(), executor=pool).total == 7129


def test_state_that_is_found_late_starts_the_games_again(monkeypatch):
    def new():
        turns = [0]

        def player(rows, fitting):
            turns[0] += len(rows) > 3
            return fitting[-1] if turns[0] else fitting[0]

        return player

    monkeypatch.setattr(callers_player, "_BYTES_A_CALL", 1)
    assert audit(SMALL, player=new()).distribution == from_the_start(lambda _, codes: codes[-1])


def test_chance_that_leaves_no_trace_is_drawn_for_each_game(monkeypatch):
    monkeypatch.setattr(callers_player, "_SECONDS_TO_ASK_AGAIN", 60)
    found = [audit(SMALL, player=lambda _, fitting: secrets.choice(fitting)) for _ in range(25)]
    assert {one.distribution[0] for one in found} != {1}  # A shared opening wins exactly once.


@cache
def remembered(code, guess):
    return score(code, guess)


@dataclass(frozen=True)
class Picker:
    place: int

    @property
    def last(self):
        return self.place < 0

    def pick(self, rows, fitting):
        return fitting[-self.last]


PURE = [
    lambda rows, fitting: fitting[0],
    lambda rows, fitting: max(fitting, key=lambda g: len({remembered(c, g) for c in fitting})),
    lambda rows, fitting: random.Random(str(rows)).choice(fitting),
    lambda rows, fitting: fitting[np.argmax([len(set(code)) for code in fitting])],
    lambda rows, fitting: print(end="", file=sys.stderr) or fitting[0],
    Picker(-1).pick,
    partial(Picker.pick, Picker(0)),
    cache(lambda rows, fitting: fitting[0]),
]


@pytest.mark.parametrize("player", PURE)
def test_a_player_that_depends_only_on_its_arguments_is_asked_once_a_position(player, monkeypatch):
    asked, guess = [], CallersPlayer.guess
    monkeypatch.setattr(
        CallersPlayer, "guess", lambda *given: asked.append(given[1]) or guess(*given)
    )
    assert audit(SMALL, player=player).distribution == from_the_start(player)
    assert len(asked) == len(set(asked)) == 64


def test_a_player_that_cannot_be_sent_plays_here():
    lock = threading.Lock()

    def player(rows, fitting):
        with lock:
            return fitting[0]

    assert audit(SMALL, player=player, jobs=2).total == audit(SMALL, "first").total


@pytest.mark.parametrize("new", [counter, global_dice])
def test_a_plan_has_one_guess_a_position_and_its_own_figures(new):
    tree = plan(SMALL, player=new())

    def by_the_sheet(rows, fitting):
        step = tree
        for _, (black, white) in rows:
            step = step.next[f"{black},{white}"]
        return step.guess

    assert from_the_start(by_the_sheet) == tree.audit.distribution
    assert new is not counter or tree.audit.distribution == from_the_start(new())
