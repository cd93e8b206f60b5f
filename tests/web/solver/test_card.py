"""What the solver's page says about a position."""

import random

import pytest

from brython_app.rules.board import CLASSIC
from brython_app.rules.possible_scores import possible_scores
from brython_app.solver.player import Player
from brython_app.web.solver.display import figures, offers
from brython_app.web.solver.display.tray import tray_rows
from brython_app.web.solver.moves import asking, entering, mending, opening, scoring, setting_up
from tests.support import oracle
from tests.support.solver_page import Tab

EXAMPLE = "rows=1122:1,1;1344:0,2"
CODES = oracle.fitting(CLASSIC, [("1122", (1, 1)), ("1344", (0, 2))])
RIDDLE = "game=padlock&rows=682:1,0;614:0,1;206:0,2;738:0,0"


def test_a_guess_of_ones_own_has_the_card_to_itself_and_is_compared_in_the_details():
    page, sizes = Tab(EXAMPLE).type("2133"), oracle.groups("2133", CODES)
    assert (page.card["caption"], page.card["guess"]) == ("Your guess", "2133")
    note = f"It could be the code. It leaves {max(sizes.values())} codes at most."
    assert (page.card["note"], page.card["is_suggestion"]) == (note, False)
    table = figures.comparison(page.state)
    assert table["guesses"][:2] == [("Solver’s guess", "3511"), ("Row 3", "2133")]
    split = {", ".join(words): cells[1][1] for (_, words), cells in table["split"] if cells[1][1]}
    assert split == {
        f"{black} black, {white} white": size for (black, white), size in sizes.items()
    }


def test_a_rating_is_never_shown_for_another_guess():
    page = Tab(EXAMPLE).type("2133").do(entering.erase).move(entering.type_key, "6")
    assert (page.card["is_busy"], page.card["note"]) == (True, "")


def test_a_middle_row_that_is_taken_back_is_the_guess_on_the_card():
    page = Tab("rows=1122:1,0;1344:0,1;3526:1,2&mode=guess").do(entering.remove, 1)
    assert (page.card["caption"], page.card["guess"]) == ("Score this", "1344")


def test_a_ruled_out_color_is_explained_and_a_guess_that_could_win_is_offered():
    page = Tab("rows=1234:0,0")
    assert (page.card["guess"], "filler pegs" in page.card["note"]) == ("1555", True)
    title, guess = figures.comparison(page.state)["guesses"][1]
    assert (title, guess.strip("56")) == ("Best that could win", "")


@pytest.mark.parametrize(
    ("played", "total", "to_go", "guess", "cost"),
    [
        ("1122:2,0", 377, "3.31", "3344", "0.21 of a try"),
        ("1122:2,0", 377, "3.31", "1122", "a whole try"),
        ("1122:1,1;1344:0,2", 99, "2.68", "3511", "0.08 of a try"),
    ],
)
def test_perfect_play_counts_in_tries_from_any_rows(played, total, to_go, guess, cost):
    page = Tab(f"strategy=optimal&rows={played}")
    assert (page.card["total"], f"{to_go} more tries" in page.card["note"]) == (total, True)
    assert page.type(guess).card["note"].endswith(f"It gives away {cost}.")
    assert Tab(f"rows={played};{guess}").card["total"] is None


def test_a_count_that_is_off_by_one_is_blamed_before_the_set_up():
    dice, player, with_a_setup = random.Random(1), Player(CLASSIC, "knuth"), 0
    for code in dice.sample(oracle.codes_of(CLASSIC), 60):
        played = player.game(code)[:-1]
        row = dice.randrange(len(played))
        guess, (black, white) = played[row]
        near = [
            s for s in possible_scores(CLASSIC, guess) if abs(s[0] - black) + abs(s[1] - white) == 1
        ]
        played[row] = guess, dice.choice(near)
        if oracle.fitting(CLASSIC, played):
            continue
        page = Tab("rows=" + ";".join(f"{guess}:{b},{w}" for guess, (b, w) in played))
        assert (page.card["offers"][0]["action"], row + 1 in page.marked) == ("fix", True)
        listed = [offer for cause in offers.all_causes(page.state) for offer in cause["offers"]]
        assert f"{row} {black} {white}" in [offer["argument"] for offer in listed]
        with_a_setup += "mend" in [offer["action"] for offer in page.card["offers"]]
    assert with_a_setup > 3


@pytest.mark.parametrize(
    ("fragment", "label", "mended"),
    [
        ("repeats=0&rows=1234:1,2;1356:1,1;2145:1,1;1526:2,0", "Turn repeats on", "repeats=1"),
        ("rows=1122:0,0;3344:0,0;5566:1,0", "Use 7 colors", "colors=7"),
        ("rows=1234:0,4;1243:2,2;1122:1,1;1233:0,3", "Swap the counts", "1234:4,0"),
    ],
)
def test_a_wrong_set_up_is_mended_in_one_tap(fragment, label, mended):
    page = Tab(fragment)
    [name] = [offer["argument"] for offer in page.card["offers"] if offer["label"] == label]
    [found] = [one for one in page.state.answer["causes"]["setups"] if one["name"] == name]
    assert mended in page.do(mending.mend, found).position.fragment()
    assert page.card["remaining"]


def test_scoring_by_another_rule_is_named():
    page = Tab("rows=1122:0,2;2344:1,0;2256:2,2;2265:2,2")
    notes = [cause["note"] for cause in offers.all_causes(page.state)]
    assert "a white for every peg whose color is anywhere in the code" in notes[-1]


def test_a_tapped_row_gets_its_own_offers():
    page = Tab("rows=1122:1,0;1344:1,0;3325:1,2;5362:1,2").do(scoring.tap_score, 3)
    assert {offer["label"] for offer in page.card["offers"] if offer["score"]} == {"Row 4"}


def test_a_row_that_is_wrong_for_the_code_stays_marked_until_it_is_mended():
    page = Tab("rows=1122:1,1;1134:1,1;1516:0,1&mode=guess").do(setting_up.tell_code, "3632")
    assert (page.marked, page.card["heading"]) == ([1, 2], "2 scores are wrong")
    assert (page.do(scoring.rescore, 0, (1, 0)).marked, len(page.position.entries)) == ([2], 3)
    assert page.card["offers"][0]["argument"] == "1 1 0"
    assert (page.do(scoring.rescore, 1, (1, 0)).marked, len(page.position.entries)) == ([], 4)


def test_checking_scores_that_are_all_right_says_so():
    assert Tab(EXAMPLE).do(setting_up.tell_code, "2133").message.startswith("Every score is right")
    assert Tab().do(setting_up.tell_code, "2133").message.startswith("There are no scores yet")


def test_a_solved_riddle_shows_its_code_and_no_prompt_but_takes_another_clue():
    page = Tab(RIDDLE)
    assert (page.card["kind"], page.card["guess"], page.message) == ("solved", "042", "")
    assert (len(tray_rows(page.state)), page.position.variant.palette) == (4, "0123456789")
    assert page.type("780 01").rows.endswith("738:0,0;780:0,1")
    assert tray_rows(page.state)[0]["count_words"] == ["1 right place", "0 wrong place"]


@pytest.mark.parametrize(
    ("fragment", "cited"),
    [
        ("", 0),
        (EXAMPLE + ";35__", 2),
        ("pegs=5&colors=8&rows=11234:1,1", 1),
        ("rows=1122:1,0;3632:4,0", 1),
        ("rows=1122;1344:0,2", 0),
        (RIDDLE, 4),
    ],
)
def test_why_is_offered_for_the_rows_before_a_win_or_a_gap(fragment, cited):
    page = Tab(fragment)
    actions = [one["action"] for one in [*page.card["links"], page.card["button"]] if one]
    assert (len(page.position.rows_to_explain()), actions.count("why")) == (cited, bool(cited))


def test_a_game_is_cracked_at_its_winning_row():
    page = Tab("rows=1122:4,0;1344:1,0")
    assert (page.card["heading"], page.message) == ("Cracked in 1 guess", "")


def sampled(codes, fragment=EXAMPLE):
    """Return a page whose suggestion the solver has reported as sampled."""
    page = Tab(fragment).move(asking.ask_again)
    for report in [
        {"kind": "count", "remaining": 447, "codes": None},
        {"kind": "guess", "guess": "3511", "strategy": "knuth", "sample": (5000, codes)},
        {"kind": "done"},
    ]:
        page.move(asking.heard, report)
    return page


@pytest.mark.parametrize(("codes", "words"), [(447, "every code"), (300, "300 sample codes")])
def test_a_sample_is_called_one_only_if_it_left_codes_out(codes, words):
    assert words in sampled(codes).card["note"]


def test_the_exact_search_is_not_disturbed_by_typing_and_can_be_stopped():
    page = sampled(300).move(asking.search_all)
    asked = asking.request(page.state)
    assert (asked["in_full"], page.card["search"]["label"]) == (True, "Stop")
    for digit in "2133":
        page.move(entering.type_key, digit)
    assert asking.request(page.state) == asked
    assert asking.request(page.move(asking.stop_search).state)["in_full"] is False


def test_the_solver_plays_the_exact_guess_and_the_card_stays_with_it_after_a_reload():
    page = sampled(300, "rows=1122:0,1;3511&mode=guess").do(asking.search_all)
    assert (page.rows, page.card["search"]) == ("1122:0,1;2344", None)
    page = sampled(300, page.position.fragment())
    assert (page.card["guess"], page.card["search"], page.card["note"]) == ("2344", None, "")


def test_a_failed_solver_says_so_and_can_be_asked_again():
    page = Tab().move(opening.load_example).move(asking.heard, {"kind": "failed"})
    assert (page.card["kind"], page.card["offers"][0]["action"]) == ("failed", "again")
    assert page.do(asking.ask_again).card["remaining"] == 37
