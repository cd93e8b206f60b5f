"""axe-core, target sizes and reflow, on every screen."""

from importlib.resources import files

import pytest

from tests.screens import AREAS
from tests.screens.fit import MISFITS, emulate
from tests.support.sites import CALENDAR

AXE = (files("axe_playwright_python") / "axe.min.js").read_text(encoding="utf-8")
RUN_AXE = """return axe.run({
    runOnly: arguments[0],
    resultTypes: ["violations"],
    preload: false,
}).then(({violations}) =>
    violations.flatMap(one => one.nodes.map(node => `${one.id} ${node.target}`)))"""
# A theme changes only colors, so in the second one only the rules about color can differ.
RULES = {
    "light": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"],
    "dark": ["color-contrast", "link-in-text-block"],
}
AXE_LOOKS = [(360, 640, "light"), (360, 640, "dark"), (1280, 800, "dark"), (1280, 800, "light")]
# A desktop at 200% zoom, a narrow phone, and a phone with three default fonts.
FIT_LOOKS = [(640, 400, 16), (320, 480, 16), (360, 640, 32), (360, 640, 24), (360, 640, 16)]
SMALL_TARGETS = """
    return [...document.querySelectorAll("a, button:enabled, input, select, summary")]
    .filter(one => one.checkVisibility() && getComputedStyle(one).display !== "inline")
    .filter(one => !one.matches(".skip"))
    .filter(one => Math.min(one.offsetWidth, one.offsetHeight) < arguments[0])
    .map(one => one.outerHTML.slice(0, 80))"""
COVERED = """return [...document.querySelectorAll(arguments[0])].filter(one => {
    const {x, width, bottom} = one.getBoundingClientRect();
    return !one.contains(document.elementFromPoint(x + width / 2, bottom - 2));
}).map(one => one.outerHTML.slice(0, 80))"""


@pytest.fixture(params=AREAS)
def screens(request):
    return AREAS[request.param]


KEEP_ANIMATIONS = """window.started = [];
addEventListener("animationstart", event => started.push(event.animationName))"""


def test_every_screen_passes_axe_and_fits_every_size_and_font(page, screens):
    """Each screen is reached once, and then looked at in each way."""
    faults = {}
    for name in screens(page):
        if not page.js("return !!window.axe"):
            page.js(AXE)
        # Each look differs little from the last, since each change lays the page out again.
        for look in AXE_LOOKS:
            emulate(page, *look)
            faults[name, look] = page.js(RUN_AXE, RULES[look[2]])
        for look in FIT_LOOKS:
            emulate(page, *look[:2], font=look[2])
            faults[name, look] = page.value(MISFITS) + page.value(SMALL_TARGETS, 24)
    assert {where: found for where, found in faults.items() if found} == {}


@pytest.mark.parametrize("font", [16, 24, 32])
def test_text_grows_with_the_font_and_the_controls_stay_on_screen_beside_a_notice(page, font):
    page.before_load("Storage.prototype.setItem = () => { throw new DOMException() }")
    emulate(page, 360, 640, font=font)
    page.open().try_rows("1356")
    assert page.shown("#refused")
    assert page.visible("#timer").value_of_css_property("font-size") == f"{font}px"
    assert page.js(COVERED, "#controls button:not([hidden])") == []
    if font == 16:
        assert page.js(COVERED, ".spot") == []


@pytest.mark.parametrize(("height", "target"), [(640, 44), (540, 36)])
def test_the_daily_game_fits_a_phone_without_scrolling(page, height, target):
    page.resize(360, height, touch=True).open().try_rows("1356")
    assert (
        page.js("return arguments[0].getBoundingClientRect().bottom", page.visible(".tools"))
        <= height
    )
    assert page.js(SMALL_TARGETS, target) == []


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
    page.stop_long_timers()
    page.open("?n=1").js(KEEP_ANIMATIONS)
    page.try_rows(CALENDAR.code(1))
    if animation == "none":
        page.visible("#results")
        assert page.js("return started") == []
    else:
        page.until(lambda: {"land", "lift", "hop", "fall"} <= set(page.js("return started")))
        assert page.js("return started").count("land") == 4
        assert page.js(COVERED, "#ending .button:not(.if-friend), [data-winning] .score") == []
        assert page.reload().shown(".spill") == []
