from selenium.webdriver import Keys

from brython_app.game.challenge import game_of
from tests.support.links import challenge
from tests.support.records import misses
from tests.support.sites import TODAY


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


def test_a_second_tab_follows_to_a_new_game(page, new_tab):
    page.open("practice/").keys("1")
    other = new_tab().open("practice/")
    other.press("new")
    other.choose("#pegs", "5")
    other.press("start")
    page.front().wait_for_text("h1", "5 × 6")
