import json
import socket

import pytest

from enigma_site.cli import main
from tests.support.sites import ROOT


def enigma(capsys, line):
    try:
        status = main(line.split())
    except SystemExit as stop:
        status = stop.code
    return status, *capsys.readouterr()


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
    seeded = [enigma(capsys, "audit --no-repeats --games 50")[1] for _ in range(2)]
    assert seeded[0] == seeded[1]
    assert "in 50 games" in seeded[0]


def test_tree_writes_the_committed_module(capsys, tmp_path):
    _, _, progress = enigma(capsys, f"tree --output {tmp_path}/tree.py")
    assert (tmp_path / "tree.py").read_text() == (
        ROOT / "brython_app/solver/optimal_tree.py"
    ).read_text()
    assert "Opening 1123" in progress


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("solve 1122:3,1", "No code could give"),
        ("solve --pegs 5 --colors 4 --no-repeats", "at least 5 colors"),
        ("solve --fast", "unrecognized"),
        ("audit --games 0", "whole number"),
        ("audit --pegs 5 --strategy optimal", "at most 1,296 codes"),
        ("serve --now tomorrow", "2026-03-29T00:30:00Z"),
        ("serve --port 70000", "0 to 65535"),
        ("build --site-url example.org", "address must look like"),
        ("build --site-url https://example.org/a?b", "address must look like"),
        ("build --site-url https://example.org/../b", "address must look like"),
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


def test_a_busy_port_is_reported_plainly(capsys):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        status, _, err = enigma(capsys, f"serve --port {port}")
    assert (status, err) == (2, f"enigma: Port {port} is in use. Choose another with --port.\n")
