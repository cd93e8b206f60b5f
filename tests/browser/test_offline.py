"""The service worker, with the server really stopped and really serving other builds."""

import re

from tests.support.sites import CALENDAR, TODAY, built

NEXT = {"report_url": "https://example.org/bugs"}
NO_NETWORK = [
    "ERR_CONNECTION_REFUSED",
    "ERR_EMPTY_RESPONSE",
    "ERR_CONNECTION_RESET",
    "status of 500",
]


def installed(page, path=""):
    page.open(path).until(lambda: page.js("return !!navigator.serviceWorker.controller"))
    return page


def release_of(files):
    return re.search(r'data-release="(\w+)"', files["index.html"].decode())[1]


def cached_releases(page):
    return [name.split()[-1] for name in page.js("return caches.keys()")]


def take_update(page):
    """Do the check that a browser makes soon after each navigation, and wait for its end."""
    page.js(
        """return navigator.serviceWorker.getRegistration().then(async found => {
            const worker = (await found.update()).installing ?? found.waiting ?? found.active;
            while (!["activated", "redundant"].includes(worker.state))
                await new Promise(changed => worker.onstatechange = changed);
        })"""
    )


def test_after_one_visit_every_page_works_with_the_server_stopped(page):
    page.expected_errors += NO_NETWORK
    installed(page).host.stop()
    page.cdp("Network.clearBrowserCache")
    page.set_time("2026-12-26T09:00Z")
    page.open().try_rows("1356", CALENDAR.code(360))
    assert (page.puzzle(), page.outcome()) == (360, "won")
    page.visible("#results")
    page.press("review")
    page.visible("#review-summary")
    assert page.open("?n=7").puzzle() == 7
    assert len(page.open("archive").all("#months a")) == 360
    assert page.open("solver/#rows=1122:0,1").solver_answer() == (256, "2344")
    for path in ("practice/", "records/", "how-to-play/", "help/", "faq/", "no/such/page"):
        assert page.open(path, ready=False).shown("h1")
    assert page.text("h1") == "No such page"


def test_precaching_waits_until_the_game_is_playable(page):
    gate = page.host.hold("/runtime.")
    page.open(ready=False).js("return enigma.asked")
    assert "/sw.js" not in page.host.requests
    gate.set()
    page.until(lambda: "/solver/" in page.host.requests)


def test_a_repeat_visit_waits_for_no_request(page):
    gate = installed(page).host.hold("/")
    assert page.reload().puzzle() == TODAY
    gate.set()


def test_the_site_can_be_installed(page):
    installed(page)
    assert page.cdp("Page.getAppManifest")["errors"] == []
    assert page.cdp("Page.getInstallabilityErrors")["installabilityErrors"] == []


def test_a_new_release_is_taken_whole_and_never_reloads_a_game(page):
    installed(page).try_rows("1356")
    old = release_of(page.host.files)
    page.js("window.untouched = true")
    page.host.release(**NEXT)
    new = release_of(page.host.files)
    take_update(page)
    page.keys("2")
    assert (page.js("return window.untouched"), page.values("data-release")) == (True, [old])
    assert cached_releases(page) == [old, new]
    assert (page.reload().values("data-release"), page.guesses(), page.row()) == (
        [new],
        ["1356"],
        "2...",
    )
    page.until(lambda: cached_releases(page) == [new])


def test_a_half_deployed_release_is_not_taken(page):
    old = installed(page).host.files
    page.host.release(**NEXT)
    page.host.files = page.host.files | {"solver/index.html": old["solver/index.html"]}
    page.expected_errors.append("another release")
    take_update(page)
    assert page.reload().values("data-release") == cached_releases(page) == [release_of(old)]


def test_a_release_with_a_broken_loader_is_replaced_by_the_next(page):
    page.expected_errors.append("broken on purpose")
    installed(page).host.release(**NEXT)
    loader = next(name for name in page.host.files if "loader." in name)
    page.host.files = {
        name.replace("loader.", "broken."): b"throw Error('broken on purpose')"
        if name == loader
        else content.replace(b"loader.", b"broken.")
        for name, content in page.host.files.items()
    }
    take_update(page)
    assert page.open(ready=False).visible(".failure")
    page.host.files = built()
    take_update(page)
    assert page.reload().values("data-release") == [release_of(built())]


def test_a_page_whose_files_are_gone_recovers(page):
    page.expected_errors += ["404", "/daily."]
    installed(page).try_rows("1356")
    page.host.release(**NEXT)
    page.host.files = {
        name.replace("daily.", "daily2."): content.replace(b"assets/daily.", b"assets/daily2.")
        for name, content in page.host.files.items()
    }
    page.cdp("Network.clearBrowserCache")
    page.js(
        """return caches.keys().then(([name]) => caches.open(name)).then(async cache => {
            for (const key of await cache.keys())
                if (key.url.includes("/daily.")) await cache.delete(key);
        })"""
    )
    assert page.open().values("data-release") == [release_of(page.host.files)]
    assert page.guesses() == ["1356"]


def test_a_page_with_an_old_seed_updates_itself(page):
    installed(page).host.release(phrase="a new calendar 🎲")
    page.open(ready=False).wait_for('html[data-ready][data-phrase^="a new"]')
    page.js("return enigma.asked")
    assert not page.shown("#outdated")
