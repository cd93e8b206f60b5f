"""The service worker, with the server really stopped and really serving other builds."""

import pytest

from tests.support.releases import (
    cached_releases,
    go_offline,
    installed,
    path_of,
    release_of,
    revised,
    take_update,
    wait_until_installed,
)
from tests.support.sites import CALENDAR, PUBLIC, TODAY, built

pytestmark = pytest.mark.offline

# It answers from its cache first, keeps all that it sees, and notes any message.
PARENTS_WORKER = """
addEventListener("activate", event => event.waitUntil(clients.claim()));
addEventListener("message", event => event.waitUntil(caches.open("parent was sent a message")));
addEventListener("fetch", event => event.request.cache === "reload" || event.respondWith(
    caches.open("parent").then(async cache => {
        if (!await cache.match(event.request)) await cache.add(event.request).catch(() => {});
        return await cache.match(event.request) ?? fetch(event.request);
    })
));"""


def test_after_one_visit_every_page_works_with_the_server_stopped(page):
    go_offline(installed(page))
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
    page.host.files = revised(built())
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


def test_a_release_with_a_broken_loader_is_replaced_by_the_next(page):
    page.expected_errors.append("broken on purpose")
    installed(page).host.files = revised(built(), loader=b"throw Error('broken on purpose')")
    take_update(page)
    assert page.open(ready=False).visible(".failure")
    page.host.files = built()
    take_update(page)
    assert page.reload().values("data-release") == [release_of(built())]


@pytest.mark.parametrize("has_worker", [True, False], ids=["whole", "without its worker"])
def test_a_page_whose_files_are_gone_recovers(page, has_worker):
    page.expected_errors += ["404", "/daily."]
    installed(page).try_rows("1356")
    page.host.files = revised(built())
    if not has_worker:
        del page.host.files["sw.js"]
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


def test_a_first_visit_to_a_text_page_caches_the_site_once_the_page_has_loaded(page):
    page.before_load(
        """const workers = navigator.serviceWorker, register = workers.register.bind(workers);
        workers.register = url => (window.stateThen = document.readyState, register(url))"""
    )
    wait_until_installed(page.open("faq/", ready=False))
    assert page.js("return stateThen") == "complete"
    assert go_offline(page).open().puzzle() == TODAY


@pytest.mark.parametrize("path", ["", "help/"])
def test_a_cache_that_another_app_deleted_fills_on_the_next_visit(page, path):
    count = "return caches.open(arguments[0]).then(one => one.keys()).then(keys => keys.length)"
    [name] = installed(page).js("return caches.keys()")
    before = page.js(count, name)
    page.js("return caches.delete(arguments[0])", name)
    page.open(path, ready=False).until(lambda: page.js(count, name) == before)
    assert go_offline(page).open("solver/").solver_answer() == (1296, "1122")


def test_a_host_that_hides_its_404_page_still_works_offline(page):
    page.host.answer_with("/404.html", "404 Not Found", "nginx")
    assert go_offline(installed(page)).reload().puzzle() == TODAY
    assert page.open("no/such/page", ready=False).text("h1") == "No such page"


def test_a_parent_sites_service_worker_is_left_alone(page):
    page.expected_errors += ["404", "__BRYTHON__", "MIME type"]
    host = page.host
    host.site, host.files = PUBLIC, built(PUBLIC)
    host.answer_with("/parent.js", "200 OK", PARENTS_WORKER, "text/javascript")
    host.answer_with("/parent.html", "200 OK", "<link rel=icon href=data:,>")
    page.driver.get(host.origin + "/parent.html")
    page.js("return navigator.serviceWorker.register('/parent.js').then(() => {})")
    page.until(lambda: page.js("return !!navigator.serviceWorker.controller"))
    seen = ["", *(path_of(host.files, name) for name in ("loader.js", "retry.js", "site.css"))]
    page.js("return Promise.all(arguments[0].map(path => fetch('/enigma/' + path)))", seen)
    host.files = revised(host.files)
    page.open(ready=False).wait_for(f'html[data-ready][data-release="{release_of(host.files)}"]')
    scopes = "return navigator.serviceWorker.getRegistrations().then(all => all.map(r => r.scope))"
    assert sorted(wait_until_installed(page).js(scopes)) == [host.origin + "/", host.url()]
    assert cached_releases(page) == ["parent", release_of(host.files)]
