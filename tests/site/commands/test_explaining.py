"""The skill, the reasons and the proof, as the commands and the library give them."""

import json

from enigma_site.api import review, solve
from enigma_site.cli import main

RIDDLE = "682:1,0 614:0,1 206:0,2 738:0,0 780:0,1"


def enigma(capsys, line):
    status = main(line.split())
    return status, *capsys.readouterr()


def test_a_reviews_json_has_the_skill_and_the_proof_from_the_rows_before_the_win(capsys):
    answer = json.loads(enigma(capsys, "review --json 1634 1234 1232 2255 1634")[1])
    assert answer["skill"] == round(100 * answer["par"] / (answer["par"] + answer["cost"]))
    first, second = answer["proof"]
    absent = [{"claim": "absent", "color": color} for color in "25"]
    assert (first["rows"], first["facts"], second["rows"]) == ([3], absent, [1])
    assert second["facts"][1] == {"claim": "in-spot", "color": "3", "spot": 3}


def test_a_plain_review_explains_on_standard_error(capsys):
    _, out, err = enigma(capsys, "review 1634 2255 1234 1526 1634")
    assert "Skill" not in out
    assert "Guess 3: Row 1 had already ruled out yellow and purple. If this guess" in err
    assert " 1. Row 1 scored nothing" in err


def test_a_first_guess_that_wins_has_nothing_to_prove(capsys):
    assert "could be known" not in enigma(capsys, "review 1123 1123")[2]
    assert (review("1123", "1123").skill, review("1123", "1123").proof) == (100, ())


def test_solve_explains_only_when_asked(capsys):
    plain = enigma(capsys, f"solve --game padlock {RIDDLE}")[1]
    explained = enigma(capsys, f"solve --game padlock --explain {RIDDLE}")[1]
    assert explained.startswith(plain)
    assert explained.endswith("So the code is 042.\n")
    assert "proof" not in json.loads(enigma(capsys, "solve --json 1111:2,0")[1])
    (step,) = json.loads(enigma(capsys, "solve --json --explain 1111:0,0")[1])["proof"]
    assert step["facts"] == [{"claim": "absent", "color": "1"}]


def test_a_count_is_given_as_a_count():
    facts = [fact for step in solve("1111:2,0", explain=True).proof for fact in step.facts]
    assert sorted(facts, key=str) == [
        {"claim": "at-least", "color": "1", "count": 2},
        {"claim": "at-most", "color": "1", "count": 2},
    ]


def test_rows_that_no_code_fits_prove_nothing(capsys):
    status, out, _ = enigma(capsys, "solve --explain --json 1111:1,0 1111:2,0")
    assert (status, json.loads(out)["proof"]) == (1, [])
