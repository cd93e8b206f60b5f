"""Perfect play on other boards, within a worst case, and on many workers."""

import random
import signal
import threading
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from functools import cache
from math import inf

import pytest
from tqdm import tqdm

from brython_app.solver.bits.sets import members
from brython_app.solver.bits.space import Space
from brython_app.solver.optimal.branch_and_bound import Search
from brython_app.solver.optimal.lower_bounds import Outlook
from brython_app.solver.perfect import Perfect
from enigma_site import api
from enigma_site.api import Board, audit, compare, plan, solve
from enigma_site.library.optimal import deep_search, play
from enigma_site.library.optimal.deep_search import DeepOutlook, outlook_of
from tests.site.commands.test_cli import answer_to, enigma
from tests.site.library.test_lab import lengths_by
from tests.solver.test_perfect import plain_groups, random_positions
from tests.support import oracle


@pytest.fixture(autouse=True)
def nothing_is_remembered():
    outlook_of.cache_clear()


@pytest.fixture
def all_is_shared(monkeypatch):
    """Make even a small board take many threads and tasks."""
    monkeypatch.setattr(play, "_WORTH_SENDING", 3)
    monkeypatch.setattr(play, "_WORTH_SPLITTING", 0.2)


@cache
def plain_total(board, codes, within):
    """Try every guess, with no bounds and no symmetry."""
    if len(codes) == 1 or within < 2:
        return 1 if len(codes) == 1 and within else inf
    splits = {plain_groups(codes, guess) for guess in oracle.codes_of(board)}
    totals = [sum(plain_total(board, group, within - 1) for group in one) for one in splits]
    return len(codes) + min(totals)


def total_within(board, within, **more):
    try:
        tree = plan(board, within=within, **more)
    except api.NoStrategyError:
        return inf
    assert lengths_by(tree.as_dict(), board) == tree.audit.distribution
    assert tree.audit.worst <= within
    return tree.audit.total


@pytest.mark.parametrize(
    "board",
    [Board(2, 5), Board(3, 3), Board(5, 2), Board(3, 4, False), Board(4, 4, False)],
    ids=str,
)
def test_each_worst_case_equals_a_plain_search(board):
    codes = tuple(oracle.codes_of(board))
    totals = [plain_total(board, codes, within) for within in range(1, 7)]
    assert [total_within(board, within) for within in range(1, 7)] == totals
    assert totals[0] == inf > totals[-1] == audit(board, "optimal").total
    opening = "1" * board.pegs
    for within in range(1, 7):
        after = sum(plain_total(board, one, within - 1) for one in plain_groups(codes, opening))
        assert total_within(board, within, first=opening) == len(codes) + after


@pytest.mark.parametrize(
    ("board", "rows"),
    [
        (Board(4, 5, False), [("5134", (0, 4))]),
        (Board(5, 5, False), [("12354", (0, 5)), ("54213", (0, 5))]),
    ],
)
def test_a_worst_case_that_costs_guesses_equals_a_plain_search(board, rows):
    outlook, codes = DeepOutlook(Space(board)), tuple(oracle.fitting(board, rows))
    tight, loose = (outlook.search(most).total(outlook.space.fitting(rows)) for most in (3, 4))
    assert tight == plain_total(board, codes, 3) > loose == plain_total(board, codes, 4)


def test_the_classic_board_takes_one_more_guess_within_five_and_has_none_within_four(capsys):
    assert total_within(Board(4, 6), 5) == 5626
    assert answer_to(capsys, "audit --strategy optimal --within 5")["total"] == 5626
    found = answer_to(capsys, "compare knuth optimal --within 5")
    assert [(one["total"], one["worst"]) for one in found] == [(5801, 5), (5626, 5)]
    for command in ("audit", "plan", "compare optimal"):
        status, out, err = enigma(capsys, f"{command} --within 4")
        assert (status, out, "no strategy cracks every code within 4" in err) == (1, "", True)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: audit(strategy="knuth", within=5), "Only the strategy optimal"),
        (lambda: audit(player=lambda rows, fitting: fitting[0], within=5), "Only the strategy"),
        (lambda: compare(["knuth"], within=5), "Only the strategy optimal"),
        (lambda: audit(within=0), "from 1 to"),
        (lambda: audit(within=5, feedback="slots"), "only pins"),
        (lambda: plan(Board(5, 6), "optimal", first="11223"), "at most 5,040 codes"),
        (lambda: solve("11223:1,1", "super", "optimal"), "at most 150 fit, and 5,504 do"),
    ],
)
def test_what_cannot_be_searched_is_refused_at_once(call, cause, monkeypatch):
    monkeypatch.delattr(Search, "cheapest")
    with pytest.raises(api.InputError, match=cause):
        call()


def test_compare_searches_a_larger_board_only_when_asked():
    assert "optimal" not in [one.strategy for one in compare(board=Board(4, 7), games=1)]


@pytest.mark.parametrize(
    ("board", "first", "total"),
    [
        (Board(4, 5), None, 2463),
        (Board(5, 4), None, 3954),
        (Board(3, 10), None, 5242),
        (Board(4, 7), "1123", 11_228),
    ],
    ids=str,
)
def test_a_tree_played_as_written_gives_the_known_total(board, first, total):
    lengths = lengths_by(plan(board, "optimal", first=first, jobs=1).as_dict(), board)
    assert sum(length * games for length, games in enumerate(lengths, 1)) == total


@pytest.mark.parametrize(
    "board", [Board(4, 6), Board(3, 7), Board(6, 3), Board(7, 2), Board(4, 7, False)], ids=str
)
def test_shapes_change_no_total_and_no_guess(board):
    perfect, search = Perfect(board), DeepOutlook(Space(board)).search(None)
    for rows in random_positions(board, 4, 3, 44, 20):
        codes = perfect.space.fitting(rows)
        played = [guess for guess, _ in rows]
        total, guess = perfect.total(codes, played), perfect.best(codes, played=played)
        assert (search.total(codes), board.code_at(search.best(codes, total))) == (total, guess)


@pytest.mark.parametrize("board", [Board(4, 5), Board(6, 3), Board(4, 6, False)], ids=str)
def test_a_guess_that_is_left_out_splits_the_codes_like_a_lower_one(board):
    outlook, left_out = DeepOutlook(Space(board)), 0
    for rows in random_positions(board, 5, 3, 300, 15):
        codes = outlook.space.fitting(rows)
        shape, splits = outlook.shape(codes), set()
        kept = set(shape.unlike(members(shape.sifted(outlook.space.codes))))
        for guess in range(board.size):
            sizes = tuple((codes & mask).bit_count() for mask in outlook.masks(guess))
            assert guess in kept or sizes in splits
            splits.add(sizes)
        left_out += board.size - len(kept)
    assert left_out > 5 * board.size


def test_a_shape_survives_a_shuffle_and_tells_near_twins_apart():
    outlook = DeepOutlook(Space(Board(4, 6)))

    def key(*rows):
        return outlook.shape(outlook.space.fitting(list(rows))).key

    assert key(("1123", (1, 0)), ("4456", (0, 1))) == key(("5466", (1, 0)), ("1233", (0, 1)))
    assert key(("1122", (0, 1)), ("3344", (0, 1))) != key(("1122", (0, 1)), ("3434", (0, 1)))


def test_a_search_that_keeps_forgetting_is_still_right(monkeypatch):
    monkeypatch.setattr(deep_search, "_MOST_BYTES", 10_000)
    assert audit(Board(4, 5), "optimal").total == 2463


@pytest.mark.parametrize("board", [Board(3, 8), Board(4, 5), Board(3, 9, False)], ids=str)
def test_a_position_of_a_large_board_gets_the_total_of_a_whole_search(board, monkeypatch):
    monkeypatch.setattr(play, "MOST_CODES", 0)
    search = Search(Outlook(Space(board)))
    for rows in random_positions(board, 6, 1, 40, 12):
        found, codes = solve(rows, board, "optimal"), search.space.fitting(rows)
        assert found.total == search.total(codes)
        assert found.total == search.total_after(codes, search.rank(found.guess))


def test_the_largest_board_is_solved_once_few_codes_fit(capsys):
    board, dice, rows = Board(6, 10), random.Random(1), []
    while (found := solve(rows, board, "first")).remaining > 25:
        guess = "".join(dice.choices(board.digits, k=6))
        rows.append((guess, oracle.score("314159", guess)))
    best = solve(rows, board, "optimal")
    groups = plain_groups(found.codes, best.guess)
    assert max(map(len, groups)) <= 2 < found.remaining
    assert best.total == found.remaining + sum(2 * len(group) - 1 for group in groups)


def searches_like_one_process(**where):
    for call in (
        lambda **more: plan(Board(3, 6), "optimal", **more),
        lambda **more: plan(Board(3, 5, False), within=4, first="112", **more),
        lambda **more: solve("123:0,1", Board(3, 7), "optimal", **more),
    ):
        shared = call(**where)
        outlook_of.cache_clear()
        assert shared == call(jobs=1)
    with pytest.raises(api.NoStrategyError):
        audit(Board(3, 6), within=4, **where)


def test_threads_and_processes_search_like_one_process(all_is_shared):
    class Counted(ThreadPoolExecutor):
        tasks = 0

        def submit(self, *task):
            self.tasks += 1
            return super().submit(*task)

    with Counted(3) as threads:
        searches_like_one_process(executor=threads)
    assert threads.tasks > 30
    assert plan(Board(3, 6), "optimal", jobs=2) == plan(Board(3, 6), "optimal", jobs=1)


@pytest.mark.parametrize("error", [KeyboardInterrupt, MemoryError])
def test_ctrl_c_or_a_failure_ends_a_search_whose_tasks_never_finish(error, all_is_shared):
    tasks = []

    class Stuck(Executor):
        def submit(self, *task):
            tasks.append(future := Future())
            if len(tasks) == 3 and error is KeyboardInterrupt:
                signal.pthread_kill(threading.main_thread().ident, signal.SIGUSR1)
            elif len(tasks) == 3:
                future.set_exception(error())
            return future

    usual = signal.signal(signal.SIGUSR1, signal.default_int_handler)
    try:
        with pytest.raises(error):
            audit(Board(3, 6), "optimal", executor=Stuck())
    finally:
        signal.signal(signal.SIGUSR1, usual)
    assert all(task.done() for task in tasks)


def test_the_bar_of_a_search_rises_in_small_steps(monkeypatch, all_is_shared):
    steps, update = [], tqdm.update
    monkeypatch.setattr(tqdm, "update", lambda bar, by: steps.append(by) or update(bar, by))
    solve(board=Board(4, 6, False), strategy="optimal", progress=True)
    assert 0 <= min(steps) <= max(steps) < 0.4
    assert 0.7 < sum(steps) < 1.001
    assert sum(step > 0 for step in steps) > 20
