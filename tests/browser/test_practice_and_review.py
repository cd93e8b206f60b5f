from selenium.webdriver import Keys

from brython_app.game.challenge import game_of, token_of
from brython_app.game.state import Game
from brython_app.rules.board import CLASSIC, Board
from brython_app.solver.review import review
from tests.support.page import spot
from tests.support.records import misses
from tests.support.sites import CALENDAR, TODAY


def challenge(code, board=CLASSIC):
    return "practice/#challenge=" + token_of(Game(code, board), 7)


def marks(page):
    page.visible("#review-summary")
    return [int(mark.get_property("textContent")) for mark in page.all("#review-rows dd")]


def expected_marks(board, guesses):
    *rows, _ = review(board, guesses[-1], guesses)
    return [row[mark] for row in rows for mark in ("skill", "luck")]


def test_the_review_comes_only_after_the_game_and_equals_cpythons(page):
    page.host.answer_with("/sw.js", "200 OK", kind="text/javascript")
    guesses = ["1122", "3345", "1416", CALENDAR.code(TODAY)]
    page.open().try_rows(*guesses[:-1])
    assert not page.shown("[data-action=review]")
    page.try_rows(guesses[-1])
    page.visible("#results")
    assert not [path for path in page.host.requests if "review" in path or "worker" in path]
    page.press("review")
    assert marks(page) == expected_marks(CLASSIC, guesses)
    assert page.text("[data-part=counts]") == "1,296 codes before, 114 after"
    assert "Row 1 had ruled this out" in page.all("[data-part=verdict]")[1].text
    assert page.shown("#review-rows .codes .peg")
    assert page.values("data-color", "#review-solver .peg")[-4:] == list(guesses[-1])
    page.click("#review-rows li:nth-child(2) > a")
    assert page.ready().solver_answer()[0] == 114


def test_the_review_of_a_loss(page):
    page.open().try_rows(*misses(TODAY, 8))
    page.visible("#results")
    page.press("review")
    assert len(marks(page)) == 16
    assert page.text("#review-known").startswith("More than one code still fitted")


def test_a_review_that_cannot_load_says_so_and_can_be_retried(page):
    page.expected_errors.append("503")
    page.host.answer_with("/review.", "503 Service Unavailable")
    page.open(challenge("1234")).try_rows("1234")
    page.press("review")
    page.wait_for_text("#review-status", "could not load")
    page.host.overrides.clear()
    page.press("close")
    page.press("review")
    assert len(marks(page)) == 2


def test_hints_crack_a_game_that_survives_reloads_and_touches_no_daily_record(page):
    page.open("practice/")
    while not page.outcome():
        page.press("hint")
        page.wait_for_text("#message", "Hint")
        page.press("try")
        tried = page.guesses()
        assert page.reload().guesses() == tried
    assert "hinted" in page.text("#ending-words")
    page.press("again")
    assert (page.guesses(), page.reload().guesses()) == ([], [])
    assert list(page.storage()) == ["enigma:practice"]


def test_the_largest_board_fits_a_phone_and_has_locks_and_a_review(page):
    board, guesses = Board(6, 10), ["912345", "967800", "908172"]
    page.phone().open(challenge(guesses[-1], board)).try_rows(guesses[0])
    assert (len(page.all("[data-board] li")), len(page.shown("[data-pick]"))) == (12, 10)
    assert (
        page.js(
            "return arguments[0].getBoundingClientRect().bottom", page.visible("[data-action=try]")
        )
        <= 640
    )
    page.tap(spot(1, 1), times=2)
    page.try_rows(guesses[1][1:], guesses[2][1:])
    page.press("review")
    assert marks(page) == expected_marks(board, guesses)


def test_a_new_game_on_another_board(page):
    page.open("practice/").keys("1")
    page.press("new")
    page.choose("#pegs", "5")
    assert "replaces your practice game" in page.text("#new-game-words")
    page.choose("#colors", "4")
    page.click("#repeats")
    assert "at least 5 colors" in page.text("#new-game-words")
    page.choose("#colors", "8")
    page.press("start")
    page.try_rows("12378")
    assert (page.reload().text("h1"), page.guesses()) == ("Practice 5 × 8, no repeats", ["12378"])


def test_a_challenge_carries_this_code_or_a_picked_one_and_spares_the_friends_own_game(page):
    page.open("practice/").keys("12")
    page.press("challenge")
    own = game_of(page.storage()["enigma:practice"].strip('"')).code
    assert game_of(page.text("#challenge-link").split("=")[1]).code == own
    page.fill("#own-code", "129")
    assert "3 pegs" in page.text("#challenge-status")
    page.fill("#own-code", "6543")
    link = page.text("#challenge-link").removeprefix(page.host.url())
    assert "6543" not in link
    page.open(link).try_rows("6543")
    assert (page.outcome(), page.text("h1")) == ("won", "Challenge 4 × 6")
    page.press("again")
    assert "replaces your practice game" in page.visible("#new-game-words").text
    assert page.open("practice/").row() == "12.."


def test_a_damaged_challenge_gets_a_message(page):
    assert "damaged" in page.open(challenge("1234")[:-2]).visible("#bad-link").text


def test_enter_held_on_the_last_try_does_not_start_another_game(page):
    page.open(challenge("1234")).try_rows("1234")
    held = {"key": "Enter", "text": "\r", "windowsVirtualKeyCode": 13, "autoRepeat": True}
    page.cdp("Input.dispatchKeyEvent", type="keyDown", **held)
    assert page.outcome() == "won"


def test_a_second_press_on_the_last_try_keeps_the_finished_game(page):
    page.open(challenge("1234")).keys("1234", Keys.ENTER, Keys.ENTER)
    assert page.outcome() == "won"
    page.phone().open(challenge("4321")).keys("4321")
    page.tap("[data-action=try]", times=2)
    assert page.outcome() == "won"


def test_enter_tries_the_row_after_a_dialog_or_a_hint_reached_by_keyboard(page):
    page.open("practice/").visible("[data-action=new]").send_keys(Keys.ENTER)
    page.keys(Keys.ESCAPE)
    page.try_rows("1234")
    assert page.guesses() == ["1234"]
    page.open(challenge("1234")).visible("[data-action=hint]").send_keys(Keys.ENTER)
    page.wait_for_text("#message", "Hint")
    page.try_rows("", *misses(TODAY, 8)[:6], "5566")
    assert page.guesses()[0] == "1122"
    assert page.text("#ending-words").startswith("Out of tries, hinted")


def test_the_averages_in_a_review_explain_its_skill_marks(page):
    page.open(challenge("2133")).try_rows("1122", "1344", "3511", "2134", "2233", "2133")
    page.press("review")
    assert marks(page)[8] == 50
    fifth, last = (one.get_property("textContent") for one in page.all("[data-part=average]")[4:])
    assert "leaves 1.0 on average, against 0.5" in fifth
    assert last == ""


def test_another_challenge_closes_the_review_of_the_last(page):
    page.open(challenge("1234")).try_rows("1234")
    page.press("review")
    page.jump(challenge("4321").split("#")[1])
    assert (page.guesses(), page.all("dialog[open]")) == ([], [])


def test_a_second_tab_follows_to_a_new_game(page, new_tab):
    page.open("practice/").keys("1")
    other = new_tab().open("practice/")
    other.press("new")
    other.choose("#pegs", "5")
    other.press("start")
    page.front().wait_for_text("h1", "5 × 6")
