"""A link that is newer than the release which the player has cached."""

import pytest

from brython_app.game.friend_links import challenge_link, daily_link
from brython_app.game.state import Game
from brython_app.notation.links import address_of, link_to_rows
from brython_app.rules.variants import CLASSIC_GAME
from enigma_site.builder import offline
from tests.support.history import released_files_in_ci
from tests.support.records import played
from tests.support.releases import (
    go_offline,
    installed,
    release_of,
    revised,
    unreleased,
    wait_until_installed,
)
from tests.support.sites import CALENDAR, ROOT, TODAY, built

pytestmark = pytest.mark.offline

PAGES_OF_1_1 = ["archive", "faq", "help", "how-to-play", "practice", "records", "solver"]
NEXT_LINK = "solver/#rows=1122:0,1&needs=2"


def worker_of_1_1():
    """Return that release's own service worker, over the addresses that it had."""
    pages = ["index.html", "404.html", *(f"{name}/index.html" for name in PAGES_OF_1_1)]
    files = unreleased(revised(built()))
    files = {name: files[name] for name in files if name in pages or not name.endswith(".html")}
    return offline.released(files, ROOT / "tests/fixtures/theme-1.1")


def all_of_1_1():
    return released_files_in_ci("1.1")


@pytest.fixture(params=[worker_of_1_1, all_of_1_1])
def returning(request, page):
    """A player who has 1.1 cached, and has not been back since today's release."""
    page.host.files = request.param()
    installed(page).try_rows("1356")
    page.host.files = built()
    return page


def test_a_solver_link_opens_for_a_player_who_has_1_1(returning):
    link = link_to_rows(CLASSIC_GAME, [("1122", (0, 1))])
    link["entries"].append(("2344", 1, None))  # That release has no row with one count.
    page = returning.open(address_of(link))
    assert page.values("data-release") == [release_of(built())]
    assert page.values("data-color", "[data-board] .peg")[:8] == list("11222344")
    assert page.driver.current_url == page.host.url(address_of(link))
    assert page.open().guesses() == ["1356"]


def test_a_friends_links_open_for_a_player_who_has_1_1(returning):
    game = played(Game(CALENDAR.code(TODAY)), CALENDAR.code(TODAY))
    returning.open(daily_link(game, TODAY)).wait_for_text("#to-beat", "To beat: 1 try.")
    assert returning.guesses() == ["1356"]
    returning.open(challenge_link(game)).wait_for_text("#to-beat", "To beat: 1 try.")


def next_release():
    files = built().items()
    return revised({name: data.replace(b'links="1"', b'links="2"') for name, data in files})


@pytest.mark.parametrize("is_open", [False, True], ids=["a visit", "in an open page"])
def test_a_page_updates_before_it_reads_a_newer_link(page, is_open):
    installed(page, "solver/").host.files = next_release()
    if is_open:
        page.js("location.hash = arguments[0]", NEXT_LINK.split("#")[1].replace("=", "%3D"))
    else:
        page.open(NEXT_LINK, ready=False)
    page.wait_for(f'html[data-ready][data-release="{release_of(page.host.files)}"]')
    assert wait_until_installed(page).solver_answer() == (256, "2344")


def test_a_newer_link_is_not_read_at_all_without_a_connection(page):
    go_offline(installed(page)).open(NEXT_LINK, ready=False)
    assert "newer version" in page.visible(".failure").text
    assert page.all("html[data-ready], [data-remaining]") == []
    assert page.driver.current_url.endswith(NEXT_LINK)
    page.click("a.if-link")
    assert page.ready().solver_answer() == (1296, "1122")
