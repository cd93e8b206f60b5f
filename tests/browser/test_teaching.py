"""The welcome, captions and the help card."""

import pytest
from selenium.webdriver import Keys

from tests.support.links import challenge
from tests.support.records import record, stored

CAPTION = "One peg is in the right spot. Two more are in wrong spots. Pins don’t say which."


@pytest.mark.parametrize("path", ["", "practice/", challenge("1135")])
def test_a_first_visit_is_welcomed_and_helped_on_any_page(page, path):
    welcome = page.phone().open(path).visible(".welcome").text
    for words in ("four pegs", "Colors can repeat", "color, right spot", "color, wrong spot"):
        assert words in welcome
    assert ("A friend set this code" in page.text("#message")) == ("challenge" in path)
    page.keys("12")
    page.press("rules")
    assert page.shown("#rules .example .pin")
    assert page.shown("#rules a[href$='how-to-play/']")
    page.press("close")
    page.press("dismiss")
    assert (page.reload().shown(".welcome"), page.row()) == ([], "12..")


def test_tries_get_captions_for_the_first_three_games_only(page):
    page.store(stored({number: record(number, 1, None) for number in range(1, 5)}))  # Only begun.
    for game, code in enumerate(["1135", "1235", "1435", "1532"]):
        page.open(challenge(code)).try_rows("1356")
        page.keys("1")
        assert page.text("#message") == (CAPTION if game < 3 else "")
        page.try_rows(code[1:])


def test_any_rows_pins_explain_themselves_by_touch_and_by_key_and_after_the_game(page):
    page.store(stored({number: record(number, 3) for number in range(1, 5)}))
    page.phone().open().try_rows("1356", "2244")
    assert page.text("#message") == ""
    page.tap(".row:nth-child(1) .score")
    assert (page.text("#message"), page.values("data-guess", "[data-marked]")) == (
        CAPTION,
        ["1356"],
    )
    page.keys(Keys.TAB, Keys.ENTER)
    assert page.text("#message") == "None of these colors is in the code."
    page.try_rows("1135")
    page.visible("#results")
    page.press("close")
    page.click(".row:nth-child(1) .score")
    assert page.visible("#message").text == CAPTION
