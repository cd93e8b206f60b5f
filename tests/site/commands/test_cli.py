import io
import json
import os
import shlex
import socket
import subprocess
import sys
import threading

import pytest

from enigma_site.cli import main
from tests.support.sites import ROOT


def enigma(capsys, line):
    try:
        status = main(shlex.split(line))
    except SystemExit as stop:
        status = stop.code
    return status, *capsys.readouterr()


def answer_to(capsys, line):
    return json.loads(enigma(capsys, line + " --json")[1])


def started(line, stdout=subprocess.PIPE, **settings):
    """Run the command as a process of its own."""
    command = [sys.executable, "-m", "enigma_site", *line.split()]
    pipes = {"stdin": subprocess.DEVNULL, "stdout": stdout, "stderr": subprocess.PIPE}
    return subprocess.run(command, cwd=ROOT, env=os.environ | settings, check=False, **pipes)


def test_solve(capsys):
    status, out, _ = enigma(capsys, "solve 1122:1,1 --json 1344:0,2")
    answer = json.loads(out)
    codes = answer.pop("codes")
    assert (status, len(codes), "2133" in codes) == (0, 37, True)
    assert answer == {
        "remaining": 37,
        "guess": "3511",
        "strategy": "knuth",
        "sampled": False,
        "suspects": [],
    }
    assert "Next guess: 3511 (knuth)" in enigma(capsys, "solve 1122:1,1 1344:0,2")[1]


@pytest.mark.parametrize(
    ("words", "piped"),
    [
        ("RRYY 1b 1w RGBB 2w", ""),
        ("1 1 2 2 1 1 --pegs 4 1344 +0 -2", ""),
        ("'RRYY 1b 1w' '1344 0 2'", ""),
        ("1122: B:1 W:1 1344:0,2", ""),
        ("-", "\ufeffGuess,Black,White\r\n🔴🔴🟡🟡,1,1\r\n1344,0,2\r\n"),
        ("- 1344 0 2", "1122:1,1\n"),
        ("1122:1,1 -", "1344:0,2"),
        ("1122:1,1 - 1344:0,2", "1344:0,2"),
        ("1122 - 1,1 1344 - 0,2", "ignored"),
        ("", "1122:1,1\n1344:0,2"),
        ("'https://example.org/solver/#rows=1122:1,1;1344:0,2'", ""),
    ],
)
def test_rows_may_be_unquoted_or_piped(capsys, monkeypatch, words, piped):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(piped.encode()), "cp1252"))
    assert answer_to(capsys, f"solve {words}") == answer_to(capsys, "solve 1122:1,1 1344:0,2")


def test_standard_input_takes_the_place_of_its_dash(capsys, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO("1344:0,1\n"))
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "Read as 1122:1,0 1344:0,1 3526:1,2\n" in enigma(capsys, "solve RRYY 1b - 3526 BWW")[2]


def test_a_pipe_is_read_to_its_end_however_slow_it_is(capsys, monkeypatch):
    reader, writer = os.pipe()
    with os.fdopen(reader) as pipe, os.fdopen(writer, "wb", buffering=0) as other_end:
        monkeypatch.setattr(sys, "stdin", pipe)
        late = threading.Timer(1.2, lambda: (other_end.write(b"1122:1,0"), other_end.close()))
        late.start()
        _, out, err = enigma(capsys, "solve --json")
        late.join()
    assert (json.loads(out)["remaining"], err) == (256, "")


@pytest.mark.parametrize(
    ("words", "text", "remaining", "is_told"),
    [
        ("1122:1,0", "1344:0,1", 256, True),
        ("1122 - 1,0", "1344:0,1", 256, True),
        ("1122:1,0 -", "1344:0,1", 44, False),
        ("1122:1,0", "", 256, False),
    ],
)
def test_a_file_beside_typed_rows_is_read_or_named(
    capsys, monkeypatch, tmp_path, words, text, remaining, is_told
):
    (tmp_path / "more.txt").write_text(text)
    with (tmp_path / "more.txt").open() as file:
        monkeypatch.setattr(sys, "stdin", file)
        _, out, err = enigma(capsys, f"solve {words} --json")
    assert (json.loads(out)["remaining"], "add -" in err) == (remaining, is_told)


def test_a_pipe_beside_typed_rows_is_named_and_not_waited_for(capsys, monkeypatch):
    reader, writer = os.pipe()
    with os.fdopen(reader) as pipe, os.fdopen(writer, "wb"):
        monkeypatch.setattr(sys, "stdin", pipe)
        assert "add -" in enigma(capsys, "solve 1122:1,0")[2]


def test_lines_that_were_passed_over_are_named_on_standard_error(capsys):
    status, out, err = enigma(capsys, "solve 'My game' '1122 1,0' 'Guess 2: 1344'")
    assert (status, out.startswith("256 codes fit.")) == (0, True)
    assert err.splitlines() == [
        "enigma: Line 1, “My game”, was passed over. It is a title.",
        "enigma: Line 3, “Guess 2: 1344”, was passed over. The guess has no score yet.",
    ]


def test_a_link_brings_its_game(capsys):
    link = "'https://example.org/solver/#game=padlock&rows=682:1,0;614:0,1;206:0,2;738:0,0'"
    assert answer_to(capsys, f"solve {link}")["codes"] == ["042"]


def test_piped_text_in_another_encoding_is_refused_with_the_cause(capsys, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO("1122:1,1".encode("utf-16"))))
    status, _, error = enigma(capsys, "solve -")
    assert (status, "UTF-8" in error) == (2, True)


def test_a_game_of_digits_lists_its_codes_from_zero_up(capsys):
    assert "\n042 081 102 " in enigma(capsys, "solve --game padlock 682:1,0 614:0,1")[1]


def test_named_games(capsys):
    padlock = answer_to(capsys, "solve --game padlock 682:1,0 614:0,1 206:0,2 738:0,0 780:0,1")
    assert padlock["codes"] == ["042"]
    assert answer_to(capsys, "solve --game bulls 5678 0A1B")["remaining"] == 1440
    assert answer_to(capsys, "solve --game super")["remaining"] == 8**5
    assert answer_to(capsys, "solve --game bulls --pegs 3 123 0A3B")["codes"] == ["231", "312"]


def test_a_rated_guess_and_the_least_total(capsys):
    answer = answer_to(capsys, "solve 1122:1,1 1344:0,2 --rate GPRR --strategy optimal")
    assert answer["rated"] == {"guess": "3511", "largest": 5, "average": 3.6, "total": 102}
    assert (answer["total"], answer["strategy"]) == (99, "optimal")
    assert answer_to(capsys, "solve --colors 7 --rate 1122")["rated"]["total"] is None
    assert answer_to(capsys, "solve --pegs 3 --colors 4 --strategy optimal")["total"] == 206
    nothing = answer_to(capsys, "solve 1111:1,0 1111:2,0 --rate 1122 --strategy optimal")
    assert (nothing["rated"], nothing["total"]) == (None, None)


def test_exact_never_samples(capsys, monkeypatch):
    monkeypatch.setattr("brython_app.solver.greedy.CountingPins.budget", 0)
    assert answer_to(capsys, "solve --pegs 5 11234:1,1")["sampled"]
    assert not answer_to(capsys, "solve --pegs 5 11234:1,1 --exact")["sampled"]


def test_setups_are_named_when_nothing_fits(capsys):
    line = "solve --no-repeats 1234:1,2 1356:1,1 2145:1,1 1526:2,0"
    assert answer_to(capsys, line)["setups"][0] == "repeats"
    assert "The rows would fit with 7 colors." in enigma(capsys, "solve 1234:0,0 5566:0,0")[1]


def test_review(capsys):
    answer = answer_to(capsys, "review 1135 1122 3344 --game classic 1536 1135")
    assert [round(answer[name], 3) for name in ("par", "cost", "luck")] == [4.340, 0.341, 0.682]
    assert [row["after"] for row in answer["rows"]] == [114, 28, 3, 1]
    other = answer_to(capsys, "review --game padlock 042 682 042")
    assert (other["par"], other["cost"], other["luck"], len(other["rows"])) == (None, None, None, 2)
    assert "estimates" in enigma(capsys, "review --game padlock 042 682")[1]


def test_solve_on_a_sample(capsys):
    answer = json.loads(enigma(capsys, "solve --pegs 6 --colors 10 --json 112234:1,2")[1])
    assert (answer["remaining"], answer["codes"], answer["sampled"]) == (108_952, None, True)


def test_solve_when_nothing_fits(capsys):
    status, out, _ = enigma(capsys, "solve --pegs 5 --json 12345:0,5 45132:1,0")
    assert (status, json.loads(out)["guess"], json.loads(out)["suspects"]) == (1, None, [1, 2])
    assert (
        "Row 2 (45132:1,0) could be at fault"
        in enigma(capsys, "solve --pegs 5 12345:0,5 45132:1,0")[1]
    )


def test_audit(capsys):
    expected = {"games": 1296, "total": 5801, "worst": 5, "distribution": [1, 6, 62, 533, 694]}
    assert json.loads(enigma(capsys, "audit --json")[1]) == expected
    assert (
        json.loads(enigma(capsys, "audit --pegs 3 --colors 5 --strategy optimal --json")[1])[
            "total"
        ]
        == 451
    )
    assert answer_to(capsys, "audit --pegs 3 --colors 4 --first 111")["total"] > 208
    seeded = [enigma(capsys, "audit --no-repeats --games 50")[1] for _ in range(2)]
    assert seeded[0] == seeded[1]
    assert "in 50 games" in seeded[0]


def test_an_audit_imports_no_other_command():
    loaded = started("audit --games 1", PYTHONPROFILEIMPORTTIME="1").stderr.decode()
    assert "enigma_site.library.lab.audit" in loaded
    unneeded = ("brython_app.explain", "solver.analysis", "notation.reader", "multiprocessing")
    assert [name for name in unneeded if name in loaded] == []


@pytest.mark.parametrize("is_terminal", [False, True])
def test_a_progress_bar_shows_only_on_a_terminal(capsys, monkeypatch, is_terminal):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: is_terminal)
    assert ("games" in enigma(capsys, "audit --games 3")[2]) == is_terminal


@pytest.mark.parametrize("command", ["solve", "audit"])
def test_perfect_play_without_repeats_says_which_guesses_it_weighed(capsys, command):
    line = f"{command} --strategy optimal --pegs 3 --colors 4"
    assert "Only guesses without repeats" in enigma(capsys, line + " --no-repeats")[1]
    assert answer_to(capsys, line + " --no-repeats")["repeats_weighed"] is False
    assert "Only guesses" not in enigma(capsys, line)[1]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("solve 1122:3,1", "No code could give"),
        ("solve --pegs 5 --colors 4 --no-repeats", "at least 5 colors"),
        ("solve --fast", "unrecognized"),
        ("solve 1122:1,3", "a white for every peg whose color is anywhere in the code"),
        ("solve RRY 1b 0w", "3 pegs"),
        ("solve 1122:1,0 134:0,1", "Line 2"),
        ("solve --game bulls 1234 2B", "bulls or cows"),
        ("solve 79310:1,0", "can be read with --game padlock --pegs 5"),
        ("solve --rate 112", "3 pegs"),
        ("review 1135", "at least one guess"),
        ("audit --first 1127", "not a color"),
        ("audit --strategy knuth --strategy parts", "given twice"),
        ("audit --game 3", "no game"),
        ("audit --games 0", "whole number"),
        ("audit --pegs 5 --strategy optimal", "at most 5,040 codes"),
        ("serve --now tomorrow", "2026-03-29T00:30:00Z"),
        ("serve --port 70000", "0 to 65535"),
        ("build --site-url example.org", "must look like"),
        ("build --site-url https://example.org/a?b", "must look like"),
        ("build --site-url https://example.org/../b", "only the letters a to z"),
        ("build --target vercel", "needs the site's address"),
        ("build --target firebase", "needs the site's address"),
    ],
)
def test_bad_input_exits_with_2_and_the_cause(capsys, line, cause):
    status, out, err = enigma(capsys, line)
    assert (status, out) == (2, "")
    assert cause in err


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("ENIGMA_LAUNCH", "2026-02-30", "launch date"),
        ("ENIGMA_SEED", " ", "seed phrase"),
        ("ENIGMA_SITE_URL", "ftp://example.org", "address"),
        ("ENIGMA_REPORT_URL", "javascript:alert(1)", "report link"),
    ],
)
def test_a_bad_setting_fails_the_build(capsys, monkeypatch, name, value, cause):
    monkeypatch.setenv(name, value)
    status, _, err = enigma(capsys, "build")
    assert (status, cause in err) == (2, True)


@pytest.mark.parametrize(
    ("line", "unbuffered", "status"),
    [
        ("solve", "", 0),
        ("solve 1111:1,0 1111:2,0", "", 1),
        ("solve 1111:1,0 1111:2,0", "1", 1),
        ("--help", "", 0),
    ],
)
def test_a_closed_pipe_changes_no_status_and_prints_nothing(line, unbuffered, status):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as pipe:
        result = started(line, pipe, PYTHONUNBUFFERED=unbuffered)
    assert (result.returncode, result.stderr) == (status, b"")


def test_an_older_terminal_gets_its_answer(monkeypatch):
    terminal = io.TextIOWrapper(io.BytesIO(), "cp437")
    terminal.isatty = lambda: True
    monkeypatch.setattr(sys, "stdout", terminal)
    assert main(["audit", "--games", "3"]) == 0
    assert terminal.buffer.getvalue().startswith(b"4 ? 6, knuth")


def test_what_is_redirected_is_utf_8_whatever_the_system_prefers():
    result = started("solve --symbols ♠♥♦ --pegs 2 Привет ♠♠:2,0", PYTHONIOENCODING="cp1252")
    assert "Привет" in result.stderr.decode()
    result = started("solve --symbols ♠♥♦ --pegs 2 ♠♠:2,0", PYTHONIOENCODING="cp1252")
    assert "Next guess: ♠♠" in result.stdout.decode()


def test_a_busy_port_is_reported_plainly(capsys):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        status, _, err = enigma(capsys, f"serve --port {port}")
    assert (status, err) == (2, f"enigma: Port {port} is in use. Choose another with --port.\n")
