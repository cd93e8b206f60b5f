import random

import pytest
from selenium.webdriver import Keys

from brython_app.rules.board import CLASSIC, Board, all_boards
from brython_app.solver.player import Player
from brython_app.solver.position import position_of_rows
from tests.support import oracle

EXAMPLE = "solver/#pegs=4&colors=6&repeats=1&rows=1122:1,1;1344:0,2"
KEEP_WORKERS = """window.workers = [];
    Worker = class extends Worker { constructor(url) { super(url); workers.push(this) } }"""


def entry(number, within=""):
    return f".entry:nth-child({number}) {within}"


def give_score(page, number, given):
    page.click(entry(number, f'[data-action=black][data-count="{given[0]}"]'))
    page.click(entry(number, f'[data-action=white][data-count="{given[1]}"]'))


def pegs(page):
    return page.values("data-pegs")


def test_painting_scoring_editing_and_removing_by_touch(page):
    assert page.phone().open("solver/").solver_answer() == (1296, "1122")
    for column, color in enumerate("1122"):
        page.tap(f'[data-pick="{color}"]')
        page.tap(entry(1, f'[data-spot="{column}"]'))
    assert page.solver_answer()[0] == 1296
    assert page.shown(entry(1, ".pending"))
    page.tap(entry(1, '[data-action=black][data-count="0"]'))
    page.tap(entry(1, '[data-action=white][data-count="1"]'))
    assert page.solver_answer() == (256, "2344")
    page.tap(entry(1, '[data-spot="0"]'))
    assert page.solver_answer()[0] == len(oracle.fitting(CLASSIC, [("2122", (0, 1))]))
    page.tap(entry(1, "[data-action=remove]"))
    assert (page.solver_answer()[0], pegs(page)) == (1296, ["...."])


def test_typing_rows_and_reloading(page):
    page.open("solver/").keys("112211", "1345", Keys.BACKSPACE, "402", "35")
    assert page.solver_answer() == (37, "3511")
    assert page.driver.current_url.endswith(EXAMPLE + ";35__")
    assert (page.reload().solver_answer(), pegs(page)) == ((37, "3511"), ["1122", "1344", "35.."])


def test_the_example_is_explained_and_its_suggestion_can_be_used(page):
    page.open("solver/").press("example")
    assert page.solver_answer() == (37, "3511")
    codes = oracle.fitting(CLASSIC, [("1122", (1, 1)), ("1344", (0, 2))])
    sizes = [size for _, size in sorted(oracle.groups("3511", codes).items())]
    assert "".join(page.values("data-color", "#codes .peg")) == "".join(codes)
    assert [int(one.text) for one in page.shown("#split .count")] == sizes
    assert (
        page.text("#why")
        == "This guess cannot be the code. It leaves 5 codes at most, and 3.6 on average."
    )
    assert page.shown(".chances td")[1].text == f"{sum(code[1] == '1' for code in codes) / 37:.0%}"
    page.press("use")
    assert (pegs(page)[2], len(page.all("[data-counted]"))) == ("3511", 2)


def test_scoring_a_row_on_a_phone_brings_the_next_guess_into_view(page):
    is_in_view = "return suggestion.getBoundingClientRect().bottom <= innerHeight"
    page.phone().open("solver/#rows=1122:1,0;1344:0,1;3526:1,2;1462").solver_answer()
    assert not page.js(is_in_view)
    give_score(page, 4, (1, 1))
    assert page.solver_answer() == (1, "3632")
    assert page.js(is_in_view)


def test_impossible_scores_cannot_be_chosen(page):
    page.open("solver/#rows=1111")
    assert page.values("data-count", entry(1, "[data-action=white]:enabled")) == ["0"]
    page.open("solver/").keys("112231")
    assert "3 black and 1 white" in page.text("#solver-notice")
    assert not page.all("[data-counted]")


@pytest.mark.parametrize(("board", "code"), [(CLASSIC, "3632"), (Board(6, 10), "908172")], ids=str)
@pytest.mark.parametrize("mode", ["help", "guess"])
def test_a_whole_game_in_each_mode(page, board, code, mode):
    page.phone().open("solver/").click("#setup summary")
    page.choose("#pegs", str(board.pegs))
    page.choose("#colors", str(board.colors))
    page.click("#setup summary")
    page.click(f"[value={mode}]")
    rows = Player(board, "knuth" if board == CLASSIC else "expected").game(code)
    for number, (guess, given) in enumerate(rows, 1):
        assert page.solver_answer()[1] == guess
        if mode == "help":
            page.press("use")
        assert pegs(page)[number - 1] == guess
        give_score(page, number, given)
    assert page.reload().solver_answer() == (1, code)
    assert page.text("#remaining") == f"Cracked in {len(rows)} guesses"


def test_the_browser_suggests_what_cpython_does_on_every_board(page):
    page.open("solver/")
    for board in all_boards():
        dice = random.Random(board.name)
        code, *guesses = (
            board.code_at(dice.randrange(board.size)) for _ in range(dice.randint(1, 4))
        )
        rows = [(guess, oracle.score(code, guess)) for guess in guesses]
        player = Player(board, dice.choice(["knuth", "expected", "parts"]))
        fitting = player.space.fitting(rows)
        choice = player.choose(rows, fitting)[0]
        page.jump(position_of_rows(board, rows, player.strategy).fragment())
        assert page.solver_answer() == (fitting.bit_count(), choice.guess), board
        assert bool(page.shown("#sampled")) == bool(choice.sample)
        assert all(f"{size:,}" in page.text("#sampled") for size in choice.sample or [])


def test_a_score_can_be_taken_back(page):
    page.open("solver/#rows=1122:1,0;1344:0,1&mode=guess").solver_answer()
    assert pegs(page) == ["1122", "1344", "3526"]
    page.click(entry(2, "[data-action=remove]"))
    assert (page.solver_answer(), pegs(page)) == ((256, "1344"), ["1122", "1344"])


def test_an_earlier_score_taken_back_does_not_pass_for_a_new_guess(page):
    page.open("solver/#rows=1122;3345:1,2&mode=guess").solver_answer()
    assert pegs(page) == ["1122", "3345"]
    assert "scored rows alone" in page.text("#suggestion-caption")


def test_a_row_waits_for_its_white_count_even_if_only_one_is_possible(page):
    page.open("solver/#mode=guess").solver_answer()
    page.click(entry(1, '[data-action=black][data-count="3"]'))
    assert page.solver_answer()[0] == 1296
    page.click(entry(1, '[data-action=white][data-count="0"]'))
    assert page.solver_answer()[0] == 20


def test_the_guess_to_be_scored_stays_in_view_on_a_phone(page):
    rows = "1111:0,0;2222:0,0;3333:0,0;4444:0,0;5555:0,0;6666:0,0;7777:0,0;8899"
    page.phone().open(f"solver/#colors=10&mode=guess&rows={rows}").solver_answer()
    page.keys("11")
    page.wait_for(entry(9))
    assert page.js("return entries.getBoundingClientRect().bottom <= innerHeight")


def test_each_mode_keeps_its_rows_through_undo_and_the_example_keeps_the_strategy(page):
    page.open("solver/#strategy=parts").press("example")
    assert "Most parts" in page.text("#setup-summary")
    for mode in ("guess", "help"):
        page.click(f"[value={mode}]")
    page.press("undo")
    page.click("[value=help]")
    assert pegs(page) == ["1122", "1344", "...."]


def test_when_nothing_fits_it_marks_the_rows_and_offers_scores(page):
    page.open("solver/#pegs=5&rows=12345:0,5;45132:1,0")
    assert page.solver_answer() == (0, None)
    assert "row 1 or 2" in page.text("#diagnosis")
    offers = page.shown(entry(2, "[data-action=fix]"))
    next(offer for offer in offers if offer.text == "1 black, 4 white").click()
    assert (page.solver_answer()[0], page.all("[data-suspect]")) == (18, [])


def test_entering_my_code_shows_which_scores_were_wrong(page):
    page.open(
        "solver/#rows=1122:1,0;1344:0,1;3526:2,1;1462:1,1;3632:4,0&mode=guess"
    ).solver_answer()
    for text, words in [("36", "2 pegs"), ("3632", "Row 3 should be 1 black, 2 white.")]:
        page.fill("#my-code", text)
        page.press("check")
        assert words in page.text("#my-code-words")
    assert page.values("data-pegs", "[data-suspect]") == ["3526"]


def test_changing_the_board_can_be_undone_and_an_impossible_one_is_refused(page):
    page.open(EXAMPLE).click("#setup summary")
    page.choose("#pegs", "5")
    assert (page.solver_answer()[0], "Undo" in page.text("#solver-notice")) == (7776, True)
    page.choose("#colors", "4")
    page.click("#repeats")
    assert "at least 5 colors" in page.text("#board-problem")
    page.press("undo")
    page.press("undo")
    assert (page.solver_answer(), page.visible("#repeats").is_selected()) == ((37, "3511"), True)


def test_pasting_with_the_colors_of_ones_own_set(page):
    page.open("solver/#colors=7").click("#setup summary")
    page.choose("[data-look]", "White")
    assert (
        page.js(
            "return getComputedStyle(arguments[0]).backgroundColor", page.visible(".palette .peg")
        )
        == "rgb(255, 255, 255)"
    )
    page.press("paste")
    refusals = [
        ("WWYY 1b 0w\r\nPYYY 1 0", "Line 2"),
        ("<b>😀</b>", "<b"),
        ("1122:1,0\n" * 41, "40 rows"),
        ("x" * 10_001, "10 kB"),
    ]
    for text, cause in refusals:
        page.fill("#paste-text", text)
        page.press("load")
        assert cause in page.text("#paste-problem")
    page.fill(
        "#paste-text", "\r\nWHITE, white, yellow, yellow: 1, 0\r\n\r\n1 3 4 4 0 1\nwwgb 1B 1W"
    )
    page.press("load")
    assert pegs(page) == ["1122", "1344", "1134", "...."]


@pytest.mark.parametrize(
    "fragment",
    [
        "rows=1122:3,1",
        "pegs=9",
        "rows=<img src=x>",
        "%E0%A4%A",
        "ob_type=1",
        "rows=" + "1122;" * 41,
    ],
)
def test_a_damaged_link_gets_a_message(page, fragment):
    assert "This link is damaged" in page.open("solver/#" + fragment).visible("#solver-notice").text
    assert (page.solver_answer()[0], page.all("#solver-notice img")) == (1296, [])


@pytest.mark.parametrize("mode", ["help", "guess"])
def test_perfect_play_and_leaving_its_tree(page, mode):
    page.open(f"solver/#mode={mode}").click("#setup summary")
    page.click("[value=optimal]")
    assert (page.solver_answer()[1], page.shown("#off-tree")) == ("1123", [])
    page.jump(f"rows=1122:1,1&mode={mode}&strategy=optimal")
    page.solver_answer()
    assert page.shown("#off-tree")


def test_no_answer_is_ever_shown_for_rows_that_have_changed(page):
    page.open("solver/").solver_answer()
    page.js(
        """window.seen = [];
        new MutationObserver(() => {
            const guess = document.querySelector("[data-suggestion]")?.dataset.suggestion;
            const row = document.querySelector(".entry").dataset.pegs;
            if (guess) seen.push([row.length, guess.length]);
        }).observe(document.body, {attributes: true, subtree: true})"""
    )
    page.jump("pegs=6&colors=10&rows=112234:1,2;556678:1,1")
    page.wait_for("[data-remaining]")
    page.jump("rows=1122:0,1")
    assert page.solver_answer() == (256, "2344")
    assert all(rows == guess for rows, guess in page.js("return seen"))


def test_long_work_shows_the_count_first_and_then_progress(page):
    slow_worker = (
        "{const real = Date.now; let shift = 0; Date.now = () => real() + (shift += 100)};"
    )
    name = next(name for name in page.host.files if "/worker." in name)
    page.host.files = page.host.files | {name: slow_worker.encode() + page.host.files[name]}
    page.before_load(
        """window.seen = new Set();
        new MutationObserver(() => {
            for (const part of ["[data-remaining]", "#progress:not([hidden])", "[data-suggestion]"])
                if (document.querySelector(part)) seen.add(part);
        }).observe(document, {attributes: true, subtree: true})"""
    )
    page.open("solver/#pegs=6&colors=10&rows=112234:1,2").solver_answer()
    assert page.js("return [...seen]") == [
        "[data-remaining]",
        "#progress:not([hidden])",
        "[data-suggestion]",
    ]


@pytest.mark.parametrize("death", ["terminate()", "dispatchEvent(new ErrorEvent('error'))"])
def test_a_dead_worker_is_replaced(page, death):
    page.before_load(KEEP_WORKERS)
    page.open("solver/").solver_answer()
    page.js(f"workers[0].{death}")
    page.press("example")
    assert (page.solver_answer(), page.js("return workers.length")) == ((37, "3511"), 2)


def test_a_worker_that_cannot_start_is_reported_and_can_be_retried(page):
    page.expected_errors.append("503")
    page.host.answer_with("/worker.", "503 Service Unavailable")
    page.open(EXAMPLE).visible("#solver-failed")
    page.host.overrides.clear()
    page.press("again")
    assert page.solver_answer() == (37, "3511")


def test_each_mode_keeps_its_rows_across_a_change_of_board(page):
    page.open(EXAMPLE).click("[value=guess]")
    page.click("#setup summary")
    page.choose("#colors", "8")
    page.click("[value=help]")
    assert pegs(page) == ["1122", "1344", "...."]


def test_the_skip_link_leaves_the_position_alone(page):
    page.open(EXAMPLE).keys(Keys.TAB, Keys.ENTER)
    assert page.js("return document.activeElement.id") == "main"
    assert page.driver.current_url.endswith(EXAMPLE)
