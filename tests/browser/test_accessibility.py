"""axe-core, target sizes and reflow, on every screen."""

from importlib.resources import files

import pytest

from tests.support.page import spot
from tests.support.records import misses, record, stored
from tests.support.sites import CALENDAR, TODAY

AXE = (files("axe_playwright_python") / "axe.min.js").read_text(encoding="utf-8")
RUN_AXE = """return axe.run({
    runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"],
    preload: false,
}).then(({violations}) =>
    violations.flatMap(one => one.nodes.map(node => `${one.id} ${node.target}`)))"""
SMALL_TARGETS = """
    return [...document.querySelectorAll("a, button:enabled, input, select, summary")]
    .filter(one => one.checkVisibility() && getComputedStyle(one).display !== "inline")
    .filter(one => !one.matches(".skip"))
    .filter(one => Math.min(one.offsetWidth, one.offsetHeight) < arguments[0])
    .map(one => one.outerHTML.slice(0, 80))"""
OVERFLOW = """return Math.max(...[...document.querySelectorAll("html, dialog[open]")]
    .map(one => one.scrollWidth - one.clientWidth))"""


def screens(page):
    """Show each screen in turn, and yield its name."""
    page.store(
        stored({358: record(358, 3), 357: record(357, 8, "lost"), 356: record(356, 1, None)})
    )
    page.open()
    yield "first visit"
    page.try_rows("1356")
    page.keys("2ln6")
    page.click(spot(2, 3))
    yield "game"
    for action in ("settings", "results"):
        page.press(action)
        yield action
        page.press("close")
    page.open("?n=1").try_rows("1356", CALENDAR.code(1))
    page.visible("#results")
    yield "win"
    page.press("review")
    page.visible("#review-summary")
    yield "review"
    page.open("?n=2").try_rows(*misses(2, 8))
    page.visible("#results")
    page.press("close")
    yield "loss"
    page.open("practice/").press("challenge")
    yield "challenge"
    page.press("close")
    page.press("new")
    page.choose("#pegs", "6")
    page.choose("#colors", "10")
    yield "new game"
    page.press("start")
    page.try_rows("123456")
    yield "practice"
    for rows in (
        "rows=1122:1,1;1344:0,2;3511",
        "pegs=6&colors=10&rows=123456:0,6;123456:1,0;112233",
        "mode=guess",
    ):
        page.open("solver/#" + rows).solver_answer()
        yield "solver " + rows
    page.open("solver/").click("#setup summary")
    yield "setup"
    page.press("paste")
    yield "paste"
    for path in (f"?n={TODAY + 1}", "archive/", "records/"):
        page.open(path)
        yield path
    page.press("ask-erase")
    yield "erase"
    for path in ("how-to-play/", "help/", "faq/", "404.html"):
        page.open(path, ready=False).until(
            lambda: page.js("return document.readyState") == "complete"
        )
        yield path
    for button in page.shown(".menu-button"):
        button.click()
        yield "menu"


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("size", [(360, 640), (1280, 800)], ids=str)
def test_axe_finds_no_violation(page, scheme, size):
    page.resize(*size).media(**{"prefers-color-scheme": scheme, "prefers-reduced-motion": "reduce"})
    found = {name: page.js(f"if (!window.axe) {{ {AXE} }}\n{RUN_AXE}") for name in screens(page)}
    assert {name: violations for name, violations in found.items() if violations} == {}


@pytest.mark.parametrize(
    "size", [(320, 480), (640, 400), (360, 640)], ids=["narrow", "200% zoom", "phone"]
)
def test_no_screen_scrolls_sideways_or_has_a_target_under_24_px(page, size):
    page.resize(*size)
    found = {name: (page.js(OVERFLOW), page.js(SMALL_TARGETS, 24)) for name in screens(page)}
    assert {name: faults for name, faults in found.items() if faults != (0, [])} == {}


@pytest.mark.parametrize(("height", "target"), [(640, 44), (540, 36)])
def test_the_daily_game_fits_a_phone_without_scrolling(page, height, target):
    page.resize(360, height, touch=True).open().try_rows("1356")
    assert (
        page.js("return arguments[0].getBoundingClientRect().bottom", page.visible(".tools"))
        <= height
    )
    assert page.js(SMALL_TARGETS, target) == []


def test_pins_keep_their_shapes_in_forced_colors(page):
    page.media(
        **{
            "forced-colors": "active",
            "prefers-color-scheme": "dark",
            "prefers-reduced-motion": "reduce",
        }
    )
    page.open().try_rows("1356")
    pictures = [
        page.visible(f"[data-guess] [data-pin={kind}]").screenshot_as_png
        for kind in ("solid", "open", "empty")
    ]
    assert len(set(pictures)) == 3
    assert (
        page.visible("[data-pin=open]").value_of_css_property("background-color")
        == "rgba(255, 255, 255, 1)"
    )


@pytest.mark.parametrize(
    ("preference", "animation"), [("no-preference", "place"), ("reduce", "none")]
)
def test_motion_follows_the_preference(page, preference, animation):
    page.media(**{"prefers-reduced-motion": preference})
    page.open().keys("1")
    assert (
        page.visible("[data-state=current] .peg").value_of_css_property("animation-name")
        == animation
    )
