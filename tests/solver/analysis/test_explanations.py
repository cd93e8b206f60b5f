"""The advice and the diagnosis, against plain recounts."""

import random

import pytest

from brython_app.rules.board import CLASSIC, Board
from brython_app.solver.advice_job import answer
from brython_app.solver.analysis.diagnosis import rescorings, setups, suspects
from brython_app.solver.bits.progress import no_progress
from brython_app.solver.bits.space import space_of
from brython_app.solver.player import Player
from tests.support import oracle


def rows_of(text):
    return [(row[:-4], (int(row[-3]), int(row[-1]))) for row in text.split()]


def scores_of_suspects(rows):
    found = suspects(space_of(CLASSIC), rows)
    return [(at, [score for _, score, _ in others]) for at, others in found]


def asked(text, board=CLASSIC, **fields):
    """Return the reports for a page's request by their kind, in the order of their arrival."""
    request = {"rows": rows_of(text), "strategy": "knuth", **fields}
    return {report.pop("kind"): report for report in map(dict, answer(board, request, no_progress))}


def test_the_reasons_count_the_fitting_codes():
    rows = [("1122", (1, 1)), ("1344", (0, 2))]
    count, guess, reasons, *_ = asked("1122:1,1 1344:0,2").values()
    codes = oracle.fitting(CLASSIC, rows)
    assert count["codes"] == codes
    assert dict(reasons["groups"]) == oracle.groups(guess["guess"], codes)
    assert reasons["chances"] == [
        [sum(code[spot] == color for code in codes) for color in "123456"] for spot in range(4)
    ]


@pytest.mark.parametrize("seed", range(20))
def test_suspects_are_the_rows_whose_removal_lets_a_code_fit(seed):
    dice, rows = random.Random(seed), []
    while oracle.fitting(CLASSIC, rows):
        guess, other = dice.choices(oracle.codes_of(CLASSIC), k=2)
        rows.append((guess, oracle.score(other, guess)))
    others = [oracle.fitting(CLASSIC, rows[:at] + rows[at + 1 :]) for at in range(len(rows))]
    expected = {
        at: set(oracle.groups(rows[at][0], codes)) for at, codes in enumerate(others) if codes
    }
    assert {at: set(scores) for at, scores in scores_of_suspects(rows)} == expected
    found = rescorings(space_of(CLASSIC), rows)
    assert sorted((one["row"], one["score"]) for one in found) == sorted(
        (at, given) for at, scores in expected.items() for given in scores
    )
    slips = [one["is_slip"] for one in found]
    assert slips == sorted(slips, reverse=True)


def test_a_swapped_score_is_offered_first():
    rows = [
        ("1122", (1, 0)),
        ("1344", (0, 1)),
        ("3526", (2, 1)),
        ("1462", (1, 1)),
        ("3632", (4, 0)),
    ]
    assert scores_of_suspects(rows) == [(2, [(1, 2)])]


def test_the_suggestion_comes_before_the_rest():
    assert list(asked("1234:0,0")) == ["count", "guess", "reasons", "ruled-out", "contender"]
    assert list(asked("1111:1,0 1111:2,0")) == ["count", "causes"]


@pytest.mark.parametrize("guess", ["3511", "2133", "6666"])
def test_a_rating_counts_the_fitting_codes(guess):
    text = "1122:1,1 1344:0,2"
    codes = oracle.fitting(CLASSIC, rows_of(text))
    groups = oracle.groups(guess, codes)
    assert asked(text, rate=guess)["rated"] == {
        "guess": guess,
        "could_win": guess in codes,
        "largest": max(groups.values()),
        "squares": sum(size * size for size in groups.values()),
        "groups": sorted(groups.items()),
    }


def test_totals_come_with_perfect_play():
    text = "1122:1,1 1344:0,2"
    assert asked(text, strategy="optimal")["totals"] == {"least": 99, "rated": None}
    assert asked(text, strategy="optimal", rate="3511")["totals"] == {"least": 99, "rated": 102}
    assert "totals" not in asked(text, rate="3511")


def test_a_suggestion_that_cannot_win_comes_with_the_best_that_can():
    reports, codes = asked("1234:0,0"), oracle.fitting(CLASSIC, rows_of("1234:0,0"))
    assert (reports["guess"]["guess"], reports["ruled-out"]["colors"]) == ("1555", "1234")
    best = min(codes, key=lambda guess: max(oracle.groups(guess, codes).values()))
    assert (reports["contender"]["guess"], reports["contender"]["could_win"]) == (best, True)
    assert "contender" not in asked("")


def test_only_a_new_position_is_searched(monkeypatch):
    searches, choose = [], Player.choose
    monkeypatch.setattr(Player, "choose", lambda *given: searches.append(1) or choose(*given))
    first = asked("1234:0,0 5555:2,0")
    searches.clear()
    assert asked("1234:0,0 5555:2,0", rate="5656")["guess"] == first["guess"]
    assert not searches
    for change in ({"strategy": "parts"}, {"in_full": True}, {"board": Board(4, 7)}):
        asked("1234:0,0 5555:2,0")
        searches.clear()
        asked("1234:0,0 5555:2,0", **change)
        assert searches


def test_an_exact_request_is_not_sampled(monkeypatch):
    monkeypatch.setattr("brython_app.solver.greedy.CountingPins.budget", 0)
    assert asked("11234:1,1", Board(5, 6))["guess"]["sample"]
    assert asked("11234:1,1", Board(5, 6), in_full=True)["guess"]["sample"] is None


@pytest.mark.parametrize(
    ("board", "text", "setup"),
    [
        (Board(4, 6, False), "1234:1,2 1356:1,1 2145:1,1 1526:2,0", ("repeats", 6, True)),
        (CLASSIC, "1234:0,0 5566:0,0", ("more-colors", 7, True)),
        (Board(4, 6, False), "1234:0,1 1256:0,0", ("more-colors", 9, False)),
        (CLASSIC, "1122:0,1 1344:1,0 3526:2,1 1462:1,1 3633:0,3", ("swapped", 6, True)),
        (CLASSIC, "1122:0,2 2344:1,0 2256:2,2 2265:2,2", ("by-slot", 6, True)),
    ],
)
def test_a_wrong_setup_is_named_with_its_mend(board, text, setup):
    assert setup in [tuple(one.values()) for one in asked(text, board)["causes"]["setups"]]


def by_slot(code, guess):
    black = oracle.score(code, guess)[0]
    return black, sum(color in code for color in guess) - black


@pytest.mark.parametrize("board", [Board(3, 4), Board(3, 5, False), Board(3, 4, False)], ids=repr)
def test_setups_are_those_under_which_every_row_fits(board):
    dice, guesses = random.Random(1), oracle.codes_of(Board(3, board.colors))
    for _ in range(20):
        rows = []
        while oracle.fitting(board, rows):
            guess, black = dice.choice(guesses), dice.choice([0, 0, 1, 2])
            rows.append((guess, (black, dice.randint(0, 2 - black))))
        larger = [Board(3, colors, board.repeats) for colors in range(board.colors + 1, 11)]
        enough = [one.colors for one in larger if oracle.fitting(one, rows)]
        fits = {
            "repeats": oracle.fitting(Board(3, board.colors), rows),
            "more-colors": enough,
            "swapped": oracle.fitting(board, [(guess, given[::-1]) for guess, given in rows]),
            "by-slot": any(
                all(by_slot(code, guess) == given for guess, given in rows)
                for code in oracle.codes_of(board)
            ),
            "exact": any(black for _, (black, _) in rows)
            and any(
                all((oracle.score(code, guess)[0], 0) == given for guess, given in rows)
                for code in oracle.codes_of(board)
            ),
        }
        found = {setup["name"]: setup["colors"] for setup in setups(space_of(board), rows)}
        assert list(found) == [name for name in fits if fits[name]]
        assert found.get("more-colors") == min(enough, default=None)
