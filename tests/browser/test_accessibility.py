"""axe-core, target sizes and reflow, on every screen."""

from importlib.resources import files

import pytest

from tests.screens import game, review, solver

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


AREAS = {"game": game.screens, "review": review.screens, "solver": solver.screens}


@pytest.fixture(params=AREAS)
def screens(request):
    return AREAS[request.param]


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("size", [(360, 640), (1280, 800)], ids=str)
def test_axe_finds_no_violation(page, screens, scheme, size):
    page.resize(*size).media(**{"prefers-color-scheme": scheme, "prefers-reduced-motion": "reduce"})
    found = {name: page.js(f"if (!window.axe) {{ {AXE} }}\n{RUN_AXE}") for name in screens(page)}
    assert {name: violations for name, violations in found.items() if violations} == {}


@pytest.mark.parametrize(
    "size", [(320, 480), (640, 400), (360, 640)], ids=["narrow", "200% zoom", "phone"]
)
def test_no_screen_scrolls_sideways_or_has_a_target_under_24_px(page, screens, size):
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
