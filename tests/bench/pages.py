"""Weight, start-up, response to taps, and ten years of records."""

import gzip
import re
import time
from functools import partial
from statistics import median, quantiles

from enigma_site.brython.runtime import stock_runtime
from tests.bench import report
from tests.bench.tabs import compared, loaded, tab
from tests.support.history import released_files
from tests.support.records import misses, record, stored
from tests.support.sites import NOON, SITE, STOCK, TODAY, built

STOCK_SCRIPTS = '<script src="stock-runtime.js"></script><script type="text/python"></script>'
STOCK_PAGE = f'<!doctype html><meta charset=utf-8><link rel=icon href="data:,">{STOCK_SCRIPTS}Empty'
SLOW_NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 200_000,
    "uploadThroughput": 93_750,
}
TIME_TO_PAINT = """window.delays = [];
addEventListener("click", ({timeStamp}) => window.painted = new Promise(resolve =>
    requestAnimationFrame(() => {
        const channel = new MessageChannel();
        channel.port1.onmessage = () => resolve(performance.now() - timeStamp);
        channel.port2.postMessage(0);
    })), true)"""
PAINT_A_PEG = """; const pegs = [...document.querySelectorAll("[data-board] .peg")];
onclick = () => { pegs.shift().dataset.color = 1 }"""


def _static_page():
    """Return the game page with no scripts."""
    html = re.sub(rb"<script.*?</script>", b"", built()["index.html"])
    return html.replace(b"<html", b"<html data-loading")


def kilobytes(driver, path="", ready=True, site=STOCK, released=False):
    """Return the gzipped weight of all that a first visit to a page asks for."""
    with tab(driver, NOON) as page:
        files = released_files(compared["commit"]) if released else built(site)
        page.host.site, page.host.files = site, files
        page.host.answer_with("/sw.js", "200 OK", kind="text/javascript")
        page.open(path, ready).until(
            lambda: any("/icon-192" in name for name in page.host.requests)  # It comes last.
        )
        asked = {re.sub(r"(^|/)$", r"\1index.html", name[1:]) for name in page.host.requests}
    names = [name for name in asked & set(files) if not name.endswith("sw.js")]
    return sum(len(gzip.compress(files[name])) for name in names) / 1000


def weight(driver):
    report.at_most("Game page, first visit, gzipped", kilobytes(driver), 180, "kB")
    ours, theirs = (kilobytes(driver, site=SITE, released=one) for one in (False, True))
    report.at_most(f"  in English alone, growth from {theirs:.1f}", ours - theirs, 2, "kB", 1)
    report.at_most("Riddle page, first visit, gzipped", kilobytes(driver, "riddle/"), 185, "kB")
    limit = 1.05 * kilobytes(driver, "solver/", site=SITE, released=True)
    pages = sorted(name for name in built() if name.startswith("solver/"))
    for path in (name.removesuffix("index.html") for name in pages):
        report.at_most(f"/{path}", kilobytes(driver, path, site=SITE), limit, "kB", 1)
    report.plain(
        "  stock brython.js alone", len(gzip.compress(stock_runtime().encode())) / 1000, "kB"
    )
    heaviest = max(kilobytes(driver, path, False) for path in ("how-to-play/", "help/", "faq/"))
    report.at_most("Heaviest content page, gzipped", heaviest, 50, "kB")


def start(driver):
    stock = gzip.compress(stock_runtime().encode())

    def stock_script(environ, start_response):
        start_response(
            "200 OK", [("Content-Type", "text/javascript"), ("Content-Encoding", "gzip")]
        )
        return [stock]

    def visit(path, is_slow, released=False):
        with tab(driver, NOON, released) as page:
            page.host.answer_with("/stock.html", "200 OK", STOCK_PAGE)
            page.host.overrides["/stock-runtime.js"] = stock_script
            page.host.files = page.host.files | {"static.html": _static_page()}
            if is_slow:
                page.cdp("Network.enable")
                page.cdp("Network.emulateNetworkConditions", **SLOW_NETWORK)
                page.cdp("Emulation.setCPUThrottlingRate", rate=4)
            if path != "static.html":
                return loaded(page, path)
            return page.open(path, ready=False).until(
                lambda: page.js("return figures.paint && figures")
            )

    for name, is_slow in (("unthrottled", False), ("slow phone", True)):
        visits = [partial(visit, "", is_slow, released) for released in (False, True)]
        game, before = report.interleaved(3 if is_slow else 5, *visits)
        report.ratio(f"Playable, {name}", game["ready"], before["ready"], report.NO_SLOWER)
        report.plain("  stock Brython in a blank page", visit("stock.html", is_slow)["ready"], "ms")
        report.ratio(f"Board visible, {name}", game["paint"], before["paint"], report.NO_SLOWER)
        report.plain("  the page with no scripts", visit("static.html", is_slow)["paint"], "ms")
        report.at_most(f"Layout shift, {name}", game["shift"], 0, "", 3)


def taps(driver):
    ours, released, floor = ([], []), ([], []), []
    for _ in range(2 * report.repeats):  # Even with five games each, the ratio varies by a fifth.
        _play(driver, *ours, released=False)
        _play(driver, *released, released=True)
    with tab(driver) as page:
        page.host.files = page.host.files | {"static.html": _static_page()}
        page.open("static.html", ready=False).js(TIME_TO_PAINT + PAINT_A_PEG)
        page.cdp("Emulation.setCPUThrottlingRate", rate=4)
        floor += [_tap(page, '[data-pick="1"]') for _ in range(12)]
    names = ("Tap to painted peg", "Try Code to painted pins")
    for what, delays, before in zip(names, ours, released, strict=True):
        report.ratio(
            f"{what}, 4x CPU",
            median(delays),
            median(before),
            report.NO_SLOWER,
        )
        report.ratio("  95th percentile", _slow_end(delays), _slow_end(before), report.NO_SLOWER)
    report.plain("One line of JavaScript in a peg's place", median(floor), "ms")
    report.plain("  95th percentile", _slow_end(floor), "ms")


def _slow_end(delays):
    return quantiles(delays, n=20, method="inclusive")[-1]


def _play(driver, pegs, tries, released):
    """Play seven rows by touch, and add each tap's delay to `pegs` or `tries`."""
    with tab(driver, NOON, released) as page:
        page.open().until(lambda: page.js("return !!navigator.serviceWorker.controller"))
        page.js('document.querySelector("dialog[open]")?.close();' + TIME_TO_PAINT)
        page.cdp("Emulation.setCPUThrottlingRate", rate=4)
        guesses = misses(TODAY, 7)
        for guess in guesses:
            pegs += [_tap(page, f'[data-pick="{color}"]') for color in guess]
            tries.append(_tap(page, "[data-action=try]"))
        assert page.guesses() == list(guesses)


def _tap(page, selector):
    """Tap with nothing else running in the page, and return the time from lift to paint."""
    x, y = page.js(
        """window.painted = null;
        const box = document.querySelector(arguments[0]).getBoundingClientRect();
        return [box.x + box.width / 2, box.y + box.height / 2]""",
        selector,
    )
    page.cdp("Input.dispatchTouchEvent", type="touchStart", touchPoints=[{"x": x, "y": y}])
    time.sleep(0.08)  # About as long as a finger stays down.
    page.cdp("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
    time.sleep(0.15)  # The driver's next call would compete with the page for the processor.
    return page.js("return painted")


def scale(driver):
    moment = "2035-12-30T12:00:00Z"
    decade = stored({number: record(number, 3 + number % 4) for number in range(1, 3651)})
    open_results = """const start = performance.now();
        document.querySelector("[data-action=results]").click();
        return new Promise(done => {
            const look = () => document.querySelector("#results[open]")
                ? setTimeout(() => done(performance.now() - start)) : requestAnimationFrame(look);
            requestAnimationFrame(look);
        })"""

    def visit(items):
        with tab(driver, moment) as page:
            page.host.set_time(moment)
            page.store(items)
            page.open().until(lambda: page.js("return !!navigator.serviceWorker.controller"))
            figures = {"ready": loaded(page)["ready"], "results": page.js(open_results)}
            return figures | {"archive": loaded(page, "archive/")["ready"]}

    full, empty = report.interleaved(3, lambda: visit(decade), lambda: visit({}))
    report.ratio("Playable with 3,650 records, against none", full["ready"], empty["ready"], 1.2)
    report.at_most("Results with 3,650 records", full["results"], 500, "ms")
    report.at_most("Archive with 3,650 records, from navigation", full["archive"], 500, "ms")


PARTS = (weight, start, taps, scale)
