"""`compare`, `plan`, `score` and a caller's player, in the library and as commands."""

import csv
import json
import math
import random
import re
from collections import Counter
from string import ascii_uppercase
from xml.etree import ElementTree

import pytest

from enigma_site import api
from enigma_site.api import Board, audit, compare, plan, review, score, solve
from enigma_site.cli import main
from enigma_site.library.lab.audit import drawn_ranks
from enigma_site.library.lab.trial import Runner
from enigma_site.library.players import STRATEGIES
from tests.support import kinds, oracle

SMALL = Board(3, 4)
BOARDS = {
    **{name: kinds.board_of(3, 4, **rules) for name, rules in kinds.KINDS.items()},
    "no-repeats": Board(3, 5, False),
    "two-by-sixteen": Board(2, 16),
    "eight-by-two": Board(8, 2),
    "symbols": kinds.board_of(3, 4, symbols="0123"),
    "known": kinds.board_of(3, 4, known=[(1, "2")], never=[(0, "1")]),
    "words": kinds.board_of(feedback="exact", words=kinds.TERMINAL),
    "whole-alphabet": kinds.board_of(
        words=["".join(random.Random(seed).choices(ascii_uppercase, k=5)) for seed in range(60)]
    ),
}


def first_fit(rows, fitting):
    return fitting[0]


def printed(capsys, line):
    assert main(line.split()) == 0
    return capsys.readouterr().out


def lengths_by(tree, board):
    """Play every secret by a tree as it is written, and count the games of each length."""
    lengths = Counter()
    for code in kinds.secrets_on(board):
        step, length = tree, 1
        while step["guess"] != code:
            step, length = step["next"][kinds.told(board, code, step["guess"])], length + 1
        lengths[length] += 1
    return tuple(lengths[length] for length in range(1, max(lengths) + 1))


@pytest.mark.parametrize("name", BOARDS)
def test_a_plan_played_as_written_takes_the_guesses_of_the_audit(name):
    board = BOARDS[name]
    for result in compare(["knuth", "parts", "entropy", "first", max], board):
        tree = plan(board, max if result.strategy == "max" else result.strategy)
        assert lengths_by(tree.as_dict(), board) == result.distribution == tree.audit.distribution
        assert tree.remaining == result.games == len(kinds.secrets_on(board))


@pytest.mark.parametrize("name", BOARDS)
def test_the_named_strategies_are_their_one_line_definitions(name):
    def entropy(sizes):  # The same order as the sum of n × log n, and with no rounding.
        return math.prod(n**n for n in sizes)

    board = BOARDS[name]
    assert plan(board, "entropy").as_dict() == plan(board, entropy).as_dict()
    assert plan(board, "knuth").as_dict() == plan(board, max).as_dict()
    assert plan(board, "first").as_dict() == plan(board, player=first_fit).as_dict()


def test_the_classic_totals():
    assert audit(player=first_fit).total == 7471
    assert [one.total for one in compare(["first", "entropy"])] == [7471, 5722]


def test_the_handout_the_json_and_the_graph_are_one_tree(capsys):
    tree = json.loads(printed(capsys, "plan --json"))
    assert sum(n * games for n, games in enumerate(lengths_by(tree, Board(4, 6)), 1)) == 5801
    assert "4,0" not in tree["next"]

    handout = printed(capsys, "plan")
    path = [{"guess": re.search(r"1\. Play (\d+) \(1,296 codes fit", handout)[1], "next": {}}]
    for number, before, given, guess in re.findall(r"(\d)\. After (\d+):(\S+) play (\d+)", handout):
        path[int(number) - 1 :] = [{"guess": guess, "next": {}}]
        assert path[-2]["guess"] == before
        path[-2]["next"][given] = path[-1]
    assert path[0] == tree

    graph = printed(capsys, "plan --dot")
    boxes = re.findall(r'(?m)^  (\d+) \[label="(\d+)"', graph)
    nodes = {node: {"guess": guess, "next": {}} for node, guess in boxes}
    for start, end, given in re.findall(r'(\d+) -> (\d+) \[label="(.+)"', graph):
        nodes[start]["next"][given] = nodes[end]
    assert (nodes["0"], graph.count("filled")) == (tree, 1296)


def test_a_player_is_shown_the_rows_and_every_code_that_fits_them():
    def player(rows, fitting):
        assert list(fitting) == oracle.fitting(SMALL, rows)
        assert solve(rows, SMALL).rows == rows
        return fitting[-1]

    assert audit(SMALL, player=player).games == 64


def test_a_player_may_make_a_guess_that_learns_nothing():
    def player(rows, fitting):
        return "red red red" if len(rows) < 2 else fitting[0]

    assert audit(SMALL, player=player).total == audit(SMALL, "first").total + 63


def test_an_audit_that_sampled_says_so_in_every_form(capsys, monkeypatch):
    monkeypatch.setattr("brython_app.solver.greedy.CountingPins.budget", 0)
    board = "--pegs 4 --colors 5"
    for line in ("audit", "compare knuth", "compare knuth --csv", "plan", "plan --dot"):
        assert main(f"{line} {board}".split()) == 0
        assert "on a sample" in "".join(capsys.readouterr())
    assert json.loads(printed(capsys, f"audit {board} --json"))["sampled"]
    found = json.loads(printed(capsys, f"compare knuth first {board} --json"))
    assert [one.get("sampled") for one in found] == [True, None]
    assert repr(audit(Board(4, 5))).endswith("sampled=True)")


@pytest.mark.parametrize(
    ("then", "message"),
    [
        (lambda: "11", "returns '11' after 111:2,0. .*2 pegs"),
        (lambda: None, "returns None after 111:2,0. .*is text"),
        (lambda: 1 / 0, r"raises ZeroDivisionError\(.*\) after 111:2,0\.$"),
        (lambda: "111", "never finishes: after 111:2,0 it plays 111, 111, 111, and so on"),
    ],
)
def test_a_player_that_fails_is_told_where(then, message):
    with pytest.raises(api.StrategyError, match=message):
        audit(SMALL, player=lambda rows, fitting: then() if rows else "111")


def test_ctrl_c_in_a_player_that_hangs_shows_the_position():
    def player(rows, fitting):
        if rows:
            raise KeyboardInterrupt
        return "111"

    with pytest.raises(KeyboardInterrupt, match="after 111:2,0"):
        audit(SMALL, player=player)


@pytest.mark.parametrize("name", ["pins", "known"])
def test_a_code_that_is_drawn_twice_counts_twice(name):
    board, lengths = BOARDS[name], Counter()
    for rank in drawn_ranks(board, 150):
        code, step, length = board.code_at(rank), plan(board, "first"), 1
        while step.guess != code:
            step, length = step.next[kinds.told(board, code, step.guess)], length + 1
        lengths[length] += 1
    found = audit(board, "first", games=150)
    assert (found.games, found.total) == (150, sum(n * games for n, games in lengths.items()))


def test_a_comparison_names_each_line():
    found = compare(["knuth", max, lambda sizes: -len(sizes), "knuth"], SMALL, players=first_fit)
    assert [one.strategy for one in found] == ["knuth", "max", "custom", "knuth (4)", "first_fit"]
    assert found["max"].total == found[0].total == audit(SMALL, "knuth").total
    assert [one.strategy for one in compare({"Ann": max}, SMALL)] == ["Ann"]
    assert "optimal" not in [one.strategy for one in compare(board=BOARDS["exact"])]


def test_compare_prints_the_same_figures_in_each_form(capsys):
    line = "compare --pegs 3 --colors 4"
    records = json.loads(printed(capsys, f"{line} --json"))
    head, *rows = csv.reader(printed(capsys, f"{line} --csv").splitlines())
    text = printed(capsys, line).splitlines()[2:]
    assert [record["strategy"] for record in records] == list(STRATEGIES)
    assert head[:5] == ["strategy", "total", "average", "worst", "1"]
    for record, row, shown in zip(records, rows, text, strict=True):
        result = audit(SMALL, record["strategy"])
        assert (record["total"], record["average"]) == (result.total, result.average)
        assert (int(row[1]), float(row[2])) == (result.total, result.average)
        assert [int(n) for n in row[4:] if n != "0"] == record["distribution"]
        assert shown.split() == [*row[:2], f"{result.average:.3f}", *row[3:]]


def test_the_plot_has_a_bar_for_every_count(tmp_path, capsys):
    found = compare(["knuth", "first"], SMALL)
    bars = found.plot().axes[0].containers
    assert [tuple(one.datavalues) for one in bars] == [one.distribution for one in found]
    assert main(["compare", "first", "--pegs", "2", "--plot", str(tmp_path / "a.svg")]) == 0
    assert ElementTree.parse(tmp_path / "a.svg").getroot().tag.endswith("svg")


def test_without_matplotlib_a_plot_says_how_to_get_it(monkeypatch, capsys):
    monkeypatch.setattr("enigma_site.library.lab.compare.find_spec", lambda name: None)
    assert main(["compare", "--plot", "a.png"]) == 2
    assert capsys.readouterr().err.endswith("pip install '.[plot]'\n")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("compare --game super knuth best", "not 'best'"),
        ("compare --game super knuth optimal", "at most 5,040"),
        ("compare --json --csv", "not both"),
        ("compare --plot a.txt", ".png, .svg or .pdf"),
        ("compare --plot no/such/a.png", "no folder"),
        ("plan --json --dot", "not both"),
        ("score 1234 112", "3 pegs"),
    ],
)
def test_a_bad_command_is_refused_before_any_game(line, cause, capsys, monkeypatch):
    monkeypatch.delattr(Runner, "play")
    assert main(line.split()) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: audit(strategy="knuth", player=first_fit), "not both"),
        (lambda: audit(player="first"), "is a function"),
        (lambda: compare([first_fit]), "players="),
        (lambda: audit(strategy=first_fit), "player="),
        (lambda: audit(jobs=0), "from 1 to"),
        (lambda: audit(executor=2), "Executor"),
        (lambda: compare([]), "at least one"),
        (lambda: score(1234, "1122"), "is text"),
        (lambda: score("1122", "1234", "bulls"), "repeats"),
    ],
)
def test_bad_arguments_are_refused(call, cause):
    with pytest.raises(api.InputError, match=cause):
        call()


def test_score(capsys):
    assert score("1234", "1122") == score("RYGB", "red red yellow yellow") == (1, 1)
    assert score("43358", "44338") == score("43358", "44338", "super") == (3, 1)
    assert printed(capsys, "score 1143 1412") == "1,2\n"


def test_every_fitting_code_is_listed_on_request(capsys):
    codes = oracle.fitting(Board(4, 6), [("1122", (0, 1))])
    assert (solve("1122:0,1").codes, solve("1122:0,1", all=True).codes) == (None, tuple(codes))
    assert json.loads(printed(capsys, "solve 1122:0,1 --all --json"))["codes"] == codes
    assert printed(capsys, "solve 1122:0,1 --all").split()[3:-4] == codes


def test_results_show_as_tables_in_a_notebook():
    def cells(result):
        return [cell.text for cell in ElementTree.fromstring(result._repr_html_()).iter("td")]

    assert cells(audit(SMALL)) == ["expected", "208", "3.250", "4", "1", "6", "33", "24"]
    assert cells(compare({"<b>&": "expected"}, SMALL))[:2] == ["<b>&", "208"]
    assert cells(solve("1122:2,0 3344:0,1 1536:2,1")) == ["3", "1135", "knuth", "1135 1523 1632"]
    assert cells(review("1135", "1122 1135"))[:5] == ["1122", "(2, 0)", "1,296", "114", "0.059"]
    assert ElementTree.fromstring(plan(SMALL)._repr_html_()).text == str(plan(SMALL))
