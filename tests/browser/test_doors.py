"""The solver's page for each game, as someone who is stuck in that game arrives at it."""

import re

import pytest
from selenium.webdriver import Keys

from tests.support.sites import PUBLIC, ROOT, built
from tests.support.solver_page import Tab

DOORS = ["bulls-and-cows", "lock-riddle", "terminal", "marks"]


def test_each_has_its_own_title_description_preview_and_text_and_is_in_the_sitemap():
    files = built(PUBLIC)
    pages = [files[f"solver/{door}/index.html"].decode() for door in DOORS]
    pages.append(files["solver/index.html"].decode())
    for pattern in (
        "<title>(.*?)<",
        '"description" content="(.*?)"',
        r"(assets/preview[\w.-]+)",
    ):
        assert len({re.search(pattern, page)[1] for page in pages}) == len(pages)
    for door, page in zip(DOORS, pages, strict=False):
        assert re.search(r"assets/preview[\w.-]+", page)[0] in files
        assert f"/solver/{door}/<" in files["sitemap.xml"].decode()
        assert "The rule" in page


@pytest.mark.parametrize("door", DOORS)
def test_each_example_has_the_code_that_its_text_says(door):
    text = (ROOT / "content" / "solver" / f"{door}.md").read_text(encoding="utf-8")
    code, link = re.search(
        r"is \W*(?:code\W*)?(\w+)\W*\[Open this example\]\(#(\S+)\)", text
    ).groups()
    assert Tab(link).state.answer["count"]["codes"] == [code]


def test_a_terminal_takes_its_words_and_two_taps_a_try(page):
    page.phone().open("solver/terminal/")
    page.visible("#box").send_keys("tires times fired wire tried hired")
    page.wait_for_text("#solver-notice", "“WIRE” has 4 letters")
    page.reload().wait_for_text("#solver-notice", "“WIRE” has 4 letters")
    page.tap("#word-list button")
    assert page.js("return getSelection().toString()").upper() == "WIRE"
    page.keys("wires")
    page.wait_for_text("#solver-notice", "6 words fit")
    page.tap("#word-list [data-with=TIRES]")
    page.tap("[data-action=black][data-with='2']")
    page.wait_for_text("#remaining", "1 word fits")
    assert page.reload().solver_answer() == (1, "TRIED")
    assert "/solver/terminal/#" in page.driver.current_url
    page.tap("[data-action=clear]", times=2)
    page.keys("abc abd")
    page.wait_for_text("#solver-notice", "2 words fit")


def test_a_riddle_is_pasted_and_solved_and_the_next_page_has_none_of_it(page):
    page.phone().open("solver/lock-riddle/")
    clues = "682 one is correct and well placed\n614 one is correct but wrongly placed\n"
    page.fill("#box", clues + "206 two are correct but wrongly placed")
    page.press("solve")
    page.wait_for_text("#remaining", "1 code fits")
    assert page.solver_answer() == (1, "042")
    page.reload().press("undo")
    assert page.visible("#box").get_property("value").startswith(clues)
    page.press("solve")
    page.wait_for_text("#remaining", "1 code fits")
    page.press("clear")
    assert page.visible("#box").get_property("value") == ""
    page.press("undo")
    assert page.open("solver/bulls-and-cows/").solver_answer()[0] == 5040
    assert page.open("solver/").solver_answer()[0] == 1296
    page.click(".first-steps a[href$='marks/']")
    page.wait_for_text("#game-name", "marks")
    page.keys("1133-bwb2245w--b")
    page.tap(".entry:nth-child(2) .spot:nth-child(4) .pins")
    page.keys("44", Keys.ENTER)
    page.wait_for_text("#remaining", "1 code fits")
