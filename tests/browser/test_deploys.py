"""A deploy caught at any point: one file is missing, stale or cut short, and caches keep it so."""

import pytest

from enigma_site.brython.bundles import LATER
from tests.support.releases import (
    as_version_1_0,
    cached_releases,
    go_offline,
    installed,
    path_of,
    release_of,
    revised,
    spoil,
    take_update,
    wait_until_installed,
)
from tests.support.sites import CALENDAR, TODAY

pytestmark = pytest.mark.offline

PARTS = [f"{name}.js" for name in LATER]
NEEDED = ["index.html", "faq/index.html", "site.css", "loader.js", "retry.js", "runtime.js"]
NEEDED += ["daily.js", PARTS[0], "worker.js"]
DAMAGE = ["404", "SyntaxError", "__BRYTHON__", "cut short, or from another", "ServiceWorker"]


@pytest.fixture
def page(page):
    page.expected_errors += DAMAGE
    return page


def try_to_install(page):
    """Wait for the end of an attempt to cache the site, whether or not it succeeds."""
    page.js(
        """return navigator.serviceWorker.register("/sw.js").then(async found => {
            const worker = found.installing ?? found.active;
            while (worker && !["activated", "redundant"].includes(worker.state))
                await new Promise(changed => worker.onstatechange = changed);
        }, () => {})"""
    )


def try_again(page):
    page.js("window.before = true")
    page.click("[data-retry]")
    page.until(lambda: page.js("return !window.before"))
    return page.ready()


def check_whole_offline(page):
    wait_until_installed(page)
    script = """return Promise.all(arguments[0].map(async path =>
        (await (await fetch("/" + path)).arrayBuffer()).byteLength))"""
    paths = [path_of(page.host.files, name) for name in NEEDED]
    sizes = go_offline(page).js(script, paths)
    assert sizes == [len(page.host.files[path]) for path in paths]


@pytest.mark.parametrize("fault", ["missing", "cut short", "stale"])
def test_a_player_keeps_the_last_release_until_the_next_is_whole(page, fault):
    installed(page).try_rows("1356")
    old = page.host.files
    page.host.files = revised(old)
    for name in [*NEEDED, "sw.js"]:
        page.cdp("Network.clearBrowserCache")
        spoil(page.host, name, fault, old)
        take_update(page)
        assert cached_releases(page) == [release_of(old)], name
    spoil(page.host, "runtime.js", fault, old)
    page.cdp("Network.clearBrowserCache")
    assert page.js("return enigma.update()") is False
    assert page.reload().values("data-release") == [release_of(old)]
    page.host.overrides.clear()
    take_update(page)
    assert page.reload().values("data-release") == [release_of(page.host.files)]
    assert page.guesses() == ["1356"]
    check_whole_offline(page)


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        *[(name, "missing") for name in ("site.css", "loader.js", "runtime.js")],
        *[(name, "cut short") for name in ("loader.js", "runtime.js", "daily.js")],
        *[(name, "empty") for name in ("runtime.js", "daily.js")],
    ],
)
def test_try_again_gets_past_a_bad_copy_that_is_cached_for_a_year(page, name, fault):
    page.expected_errors += ["Error", "MIME"] if fault == "empty" else []
    page.before_load("delete Navigator.prototype.serviceWorker")  # As in many apps' own browsers.
    spoil(page.host, name, fault)
    assert "not load" in page.open(ready=False).visible(".failure").text
    page.host.overrides.clear()
    assert try_again(page).puzzle() == TODAY
    assert not page.shown(".failure")


@pytest.mark.parametrize("path", ["", "practice/", "riddle/", "solver/"])
def test_try_again_renews_every_script_that_the_page_or_its_worker_may_load(page, path):
    page.before_load("delete Navigator.prototype.serviceWorker")
    spoil(page.host, "runtime.js", "missing")
    page.open(path, ready=False).visible(".failure")
    page.host.overrides.clear()
    try_again(page)
    loaders = {path.strip("/") or "daily", "worker"}
    later = ["worker", *(name for name in LATER if loaders & set(LATER[name]))]
    wanted = {"/" + path_of(page.host.files, f"{name}.js") for name in later}
    assert wanted - set(page.host.requests) == set()


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("index.html", "cut short"),
        ("index.html", "stale"),
        ("site.css", "cut short"),
        ("retry.js", "missing"),
        ("runtime.js", "cut short"),
        (PARTS[0], "empty"),
        ("worker.js", "missing"),
        ("sw.js", "cut short"),
        ("sw.js", "stale"),
    ],
)
def test_a_first_visit_during_a_deploy_is_mended_by_the_next_visit(page, name, fault):
    page.expected_errors += ["Error", "MIME type"] if name == "index.html" else []
    old = page.host.files
    page.host.files = revised(old)
    spoil(page.host, name, fault, old)
    page.open(ready=False).visible("html[data-ready], .failure")
    try_to_install(page)
    assert cached_releases(page) == []
    page.host.overrides.clear()
    assert page.open().puzzle() == TODAY
    check_whole_offline(page)


@pytest.mark.parametrize("fault", ["missing", "cut short"])
def test_a_part_that_loads_later_gets_past_its_bad_copy(page, fault):
    page.before_load("delete Navigator.prototype.serviceWorker")
    spoil(page.host, PARTS[0], fault)
    load = "return enigma.load(arguments[0])", path_of(page.host.files, PARTS[0])
    assert page.open("archive/").js(*load) is False
    assert page.values("data-failed") == []
    page.host.overrides.clear()
    assert page.js(*load) is True


@pytest.mark.parametrize("fault", ["missing", "cut short"])
def test_the_solvers_worker_gets_past_its_bad_copy(page, fault):
    page.before_load("delete Navigator.prototype.serviceWorker")
    spoil(page.host, "worker.js", fault)
    page.open("solver/").wait_for("html[data-worker*='?']")
    page.until(lambda: page.host.requests.count("/solver/") == 2)  # It has looked for an update.
    page.host.overrides.clear()
    page.jump("#rows=1122:0,1")
    assert page.solver_answer() == (256, "2344")


def test_a_shared_cache_that_ignores_reloads_is_passed_too(page):
    spoil(page.host, "runtime.js", "cut short")
    stuck = page.host.overrides["/"]
    page.host.overrides["/"] = lambda environ, start: (
        page.host.app() if environ["QUERY_STRING"] else stuck
    )(environ, start)
    assert page.open().puzzle() == TODAY
    check_whole_offline(page)


def test_a_missing_picture_costs_no_offline_play_and_is_fetched_later(page):
    icon = "/" + path_of(page.host.files, "icon-512.png")
    is_cached = "return caches.match(arguments[0]).then(Boolean)", icon
    spoil(page.host, "icon-512.png", "cut short")
    assert not installed(page).js(*is_cached)
    page.host.overrides.clear()
    page.reload().until(lambda: page.js(*is_cached))


def test_a_host_may_add_markup_to_the_pages(page):
    page.host.files = {
        name: content.replace(b"</body>", b"<!-- served by us --></body>")
        if name.endswith(".html")
        else content
        for name, content in page.host.files.items()
    }
    assert go_offline(installed(page)).reload().puzzle() == TODAY


def test_a_player_of_version_1_0_upgrades_without_losing_a_game(page):
    new = page.host.files
    old = page.host.files = as_version_1_0(new)
    installed(page).try_rows("1356")
    page.host.files = new
    take_update(page)
    assert cached_releases(page) == [release_of(old), release_of(new)]
    page.cdp("Network.clearBrowserCache")
    assert page.js("return enigma.load(arguments[0])", path_of(old, PARTS[0]))
    page.reload().try_rows(CALENDAR.code(TODAY))
    assert (page.values("data-release"), len(page.guesses())) == ([release_of(new)], 2)
    page.until(lambda: cached_releases(page) == [release_of(new)])
    check_whole_offline(page)


def test_a_bad_copy_that_version_1_0_cached_is_left_behind(page):
    page.expected_errors += ["TypeError", "in promise"]
    new = page.host.files
    page.host.files = as_version_1_0(new)
    spoil(page.host, "daily.js", "cut short")
    installed(page, "archive/").open(ready=False).visible(".failure")
    page.host.overrides.clear()
    page.host.files = new
    page.open(ready=False).wait_for(f'html[data-ready][data-release="{release_of(new)}"]')
    check_whole_offline(page)
