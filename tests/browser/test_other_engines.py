"""A daily game, its review, the solver and the largest board, in Firefox and in WebKit."""

import pytest
from selenium.webdriver import ActionChains

from brython_app.notation.links import fragment_of, link_to_rows
from brython_app.rules.board import Board
from brython_app.rules.variants import variant_on
from brython_app.solver.player import Player
from tests.support import browsers
from tests.support.links import challenge
from tests.support.page import Page, spot
from tests.support.sites import CALENDAR
from tests.support.tools import required, running


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def engine(request):
    if request.param == "firefox":
        required("firefox-esr", "firefox")
        required("geckodriver")
        with browsers.firefox() as driver:
            yield driver
        return
    required("WebKitWebDriver")
    with (
        running(
            required("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"
        ) as expect,
        browsers.webkit(":" + expect(r"^\d+$")[0]) as driver,
    ):
        yield driver


@pytest.fixture
def page(engine, host):
    """These drivers give no console, so the page's own report of uncaught errors is checked."""
    page = Page(engine, host)
    yield page
    assert page.values("data-failed") == []


def test_a_daily_game_with_a_lock_a_reload_and_a_review(page):
    code = CALENDAR.code(10)
    wrong = code[0] + "".join(str(int(color) % 6 + 1) for color in code[1:])
    page.open("?n=10")
    for color in wrong:
        page.click(f'[data-pick="{color}"]')
    page.press("try")
    ActionChains(page.driver).double_click(page.visible(spot(1, 1))).perform()
    page.keys(code[1])
    page.reload()
    assert (page.guesses(), page.row(), page.locks()) == ([wrong], code[:2] + "..", code[0] + "...")
    page.try_rows(code[2:])
    page.visible("#results")
    assert (page.outcome(), page.text("#stat-streak")) == ("won", "1")
    page.press("review")
    page.visible("#review-summary")
    assert page.values("data-failed") == []
    assert len(page.open("archive/").all("#months [data-status=won]")) == 1


def test_the_reviews_figures_and_a_retry(page):
    page.open(challenge("1135")).try_rows("1122", "3344", "1536", "1135")
    page.wait_for_text("#verdict", "Skill 93")
    page.press("review")
    page.click("#review [data-choice=retry]")
    page.visible("#retry .row")
    page.try_rows("1314")
    page.wait_for_text(".retry-answer", "Best")


def test_rows_typed_into_the_solver_and_perfect_play(page):
    page.open("solver/").keys("112211", "134402")
    assert page.solver_answer() == (37, "3511")
    page.open("solver/#rows=1122:1,1;1344:0,2&strategy=optimal").solver_answer()
    assert page.values("data-total") == ["99"]


@pytest.fixture(scope="module")
def largest():
    player = Player(Board(6, 10), "expected")
    return player, player.game("908172")


@pytest.mark.parametrize("moves", [0, 1, 4])
def test_a_position_on_the_largest_board(page, largest, moves):
    player, game = largest
    page.open("solver/#" + fragment_of(link_to_rows(variant_on(Board(6, 10)), game[:moves])))
    assert page.solver_answer() == (player.space.fitting(game[:moves]).bit_count(), game[moves][0])


def test_a_board_with_as_many_codes_as_firefox_has_bits(page):
    page.open("solve/#pegs=5&colors=16&rows=FFFFF:bb---;EEEEE:---bb&feedback=slots")
    assert page.solver_answer()[0] == 14
    page.open("solver/#pegs=5&colors=16&rows=FFFFF:4,0;FFFFE:3,2")
    assert page.solver_answer()[0] == 4
