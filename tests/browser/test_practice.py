from itertools import product

from selenium.webdriver import Keys

from brython_app.game.friend_links import challenge_link, game_of
from brython_app.game.state import Game
from brython_app.rules.board import CLASSIC
from brython_app.rules.variants import BULLS
from brython_app.solver.analysis.grading import Judge
from tests.support import oracle
from tests.support.links import challenge
from tests.support.records import misses, played
from tests.support.sites import CALENDAR, TODAY


def test_the_first_hint_is_a_fact_that_stays_and_leaves_the_row_and_the_second_fills_it(page):
    page.phone().open(challenge("3632")).try_rows("1111")
    page.keys("24x")
    page.tap("[data-action=hint]", times=2)
    page.wait_for_text("#message", "Row 1 rules out red.")
    page.keys("1")
    assert (page.row(), page.text("#message")[:20]) == ("24..", "Row 1 rules out red.")
    assert "rules out red" in page.reload().text("#message")
    page.press("hint")
    page.wait_for_text("#message", "try this row")
    assert page.row() == Judge(CLASSIC).hint([("1111", (0, 0))])
    assert "Press again" not in page.reload().text("#message")
    page.press("try")
    page.try_rows("3632")
    page.wait_for_text("#verdict", "with help")
    assert not [key for key in page.storage() if CALENDAR.fingerprint in key]


def test_a_hint_that_comes_after_a_peg_leaves_the_peg(page):
    page.open("practice/").press("hint")
    page.wait_for_text("#message", "Any of 1,296 codes")
    page.let_pass(1)
    page.js(
        "for (const one of arguments) one.click()",
        *page.all("[data-action=hint]"),
        page.visible("[data-pick='6']"),
    )
    page.wait_for_text("#message", "Your row has changed")
    assert page.row() == "6..."


def test_the_coach_points_at_the_row_that_rules_a_poor_guess_out_and_lets_it_go(page):
    page.open(challenge("2133")).try_rows("1122", "1344")
    page.press("settings")
    assert not page.visible("[name=coach]").is_selected()
    page.click("#settings [name=coach]")
    page.press("close")
    page.try_rows("6666")
    page.wait_for_text("#message", "row 1 would have no pin")
    assert (page.values("data-guess", "[data-marked]"), len(page.guesses())) == (["1122"], 2)
    assert page.text("#try-words") == "Try anyway"
    page.let_pass(1)
    page.key_event("Enter", "Enter", autoRepeat=True)
    assert len(page.guesses()) == 2
    page.press("try")
    assert (page.guesses()[2:], page.text("#try-words")) == (["6666"], "Try Code")
    page.try_rows("2133")
    page.wait_for_text("#verdict", "with help")


def test_a_coach_that_cannot_load_says_so_and_can_be_tried_again(page):
    page.expected_errors.append("503")
    page.store({"enigma:settings": '{"coach": "on"}'})
    page.host.answer_with("/worker.", "503 Service Unavailable")
    page.open(challenge("5078", BULLS.board) + "&game=bulls").try_rows("1111")
    page.visible("#no-coach")
    assert (page.guesses(), page.text("#try-words")) == ([], "Try anyway")
    page.host.overrides.clear()
    page.press("coach-again")
    page.wait_for_text("#message", "never repeats a digit")
    assert page.shown("#no-coach") == []


def test_the_coach_lets_a_best_probe_pass_and_stays_out_of_the_daily_game(page):
    page.store({"enigma:settings": '{"coach": "on"}'})
    rows = [("1123", (2, 1))]
    probe = Judge(CLASSIC).hint(rows)
    assert probe not in oracle.fitting(CLASSIC, rows)
    page.open(challenge("1135")).try_rows("1123", probe)
    page.until(lambda: page.guesses() == ["1123", probe])
    page.open().try_rows("2222", "2244")
    assert (len(page.guesses()), page.shown("[data-action=hint]")) == (2, [])


def test_a_new_game_on_another_board(page):
    page.open("practice/").keys("1")
    page.press("new")
    page.click("[name=game][value='']")
    page.choose("#pegs", "5")
    assert "replaces your practice game" in page.text("#new-game-words")
    page.choose("#colors", "4")
    page.click("#repeats")
    assert "at least 5 colors" in page.text("#new-game-words")
    page.choose("#colors", "8")
    page.press("start")
    page.try_rows("12378")
    assert (page.reload().text("h1"), page.guesses()) == ("Practice: 5 × 8, no repeats", ["12378"])
    assert len([key for key in page.storage() if "practice" in key]) == 2


def test_a_game_of_digits_keeps_its_name_its_order_and_its_words(page):
    page.open("practice/").press("new")
    page.click("[value=bulls]")
    page.press("start")
    assert page.reload().text("h1") == "Practice: Bulls and Cows"
    assert "".join(page.values("data-pick")) == "0123456789"
    assert "four digits in 10 tries. Digits never repeat" in page.visible(".welcome").text
    page.press("challenge")
    page.click("[value=own]")
    page.keys("0012")
    page.keys("3")
    page.open(page.text("#challenge-text").partition(page.host.url())[2]).press("play-picked")
    page.try_rows("0231")
    assert page.text("#announcer") == "Try 1: 0, 2, 3, 1. 1 bull, 3 cows."


def test_a_challenge_carries_this_code_or_a_picked_one_and_spares_the_players_own_game(page):
    def sent_code():
        return game_of(page.text("#challenge-text").split("=")[1]).code

    def own_code():
        return game_of(page.storage()["enigma:practice"].strip('"')).code

    page.phone().open("practice/").press("challenge")
    assert sent_code() == own_code()
    page.click("[value=own]")
    for color in "6541":
        assert page.text("#challenge-text") == ""
        page.tap(f'#own-code [data-pick="{color}"]')
    page.press("unpick")
    page.keys("3")
    link = page.text("#challenge-text").partition(page.host.url())[2]
    assert (sent_code(), "6543" in link, page.row()) == ("6543", False, "....")
    for action in ("close", "new", "start", "challenge"):
        page.press(action)
    assert (sent_code(), page.shown("#own-code")) == (own_code(), [])
    page.press("close")
    page.keys("12")
    page.open(challenge_link(played(Game("6543"), "1111", "6543")))
    assert page.visible("#compare h2").text == "Your friend cracked it"
    assert (page.shown("#mine"), page.row()) == ([], "12..")
    page.open(link).press("play-picked")
    page.try_rows("6543")
    assert (page.outcome(), page.text("h1")) == ("won", "Challenge: Classic")
    page.press("again")
    assert "replaces your practice game" in page.visible("#new-game-words").text
    assert page.open("practice/").row() == "12.."


def test_a_double_tap_on_play_again_presses_nothing_else_and_the_focus_follows(page):
    page.phone().open(challenge("1234")).try_rows("1234")
    x, y = page.js(
        "const box = arguments[0].getBoundingClientRect(); return [box.x + 20, box.y + 20]",
        page.visible("[data-action=again]"),
    )
    for count, kind in product((1, 2), ("mousePressed", "mouseReleased")):
        page.cdp("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=count)
    assert (page.guesses(), page.row(), page.values("data-mode")) == ([], "....", [])
    assert page.js("return document.activeElement.id") == "title"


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
    page.wait_for_text("#message", "Press again")
    page.let_pass(1)
    page.keys(Keys.ENTER)
    page.wait_for_text("#message", "try this row")
    page.try_rows("", *misses(TODAY, 8)[:6], "5566")
    assert page.guesses()[0] == "1123"
    assert page.text("#ending-words").startswith("Out of tries, with help")


def test_a_second_tab_follows_to_a_new_game(page, new_tab):
    page.open("practice/").keys("1")
    other = new_tab().open("practice/")
    other.press("new")
    other.click("[value=super]")
    other.press("start")
    page.front().wait_for_text("h1", "Super")
