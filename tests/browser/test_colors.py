"""Pins and pegs by their pixels, where the browser changes the page's colors."""

import io
from math import dist

import pytest
from PIL import Image

from tests.support.browsers import chromium
from tests.support.sites import built


@pytest.fixture(scope="module")
def driver():
    """The other tests' browser draws no pixels."""
    with chromium() as driver:
        yield driver


def pixels(page, selector):
    return Image.open(io.BytesIO(page.visible(selector).screenshot_as_png)).convert("RGB")


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("change", ["none", "darkened", "forced colors"])
def test_pins_and_pegs_can_be_told_apart(page, scheme, change):
    page.store({"enigma:settings": '{"symbols": "off"}'})
    forced = "active" if change == "forced colors" else "none"
    features = {"prefers-color-scheme": scheme, "prefers-reduced-motion": "reduce"}
    page.resize(360, 640, scale=2).media(**features, **{"forced-colors": forced})
    if change == "darkened":
        page.cdp("Emulation.setAutoDarkModeOverride", enabled=True)
    page.open("?n=300").try_rows("4321")
    assert change != "darkened" or max(pixels(page, ".masthead").getpixel((1, 1))) < 60
    assert page.values("data-pin", "[data-guess] .pin") == ["solid", "open", "open", "empty"]
    plate = pixels(page, "[data-guess] .pins").convert("L")

    def shades(x, y):
        """Return a pin's middle, and a point between that and its rim."""
        return [
            plate.getpixel((int((x + off) * plate.width), int(y * plate.height)))
            for off in (0, 0.1)
        ]

    solid, hollow, empty = shades(0.28, 0.28), shades(0.72, 0.28), shades(0.72, 0.72)
    assert max(solid) < 70
    assert min(hollow) > 200
    assert empty[0] < 120 < empty[1]
    for color, rgb in zip("123456", page.js(FILLS), strict=True):
        peg = pixels(page, f'[data-pick="{color}"] .peg')
        assert dist(peg.getpixel((peg.width // 5, peg.height // 2)), rgb) < 40, color


FILLS = """return [...document.querySelectorAll("[data-pick]:not([hidden]) .peg")].map(peg => {
    const pen = document.createElement("canvas").getContext("2d");
    pen.fillStyle = getComputedStyle(peg).getPropertyValue("--fill");
    return pen.fillStyle.match(/\\w\\w/g).map(hex => parseInt(hex, 16));
})"""


def test_a_digit_stays_dark_on_yellow_in_a_darkened_page(page):
    page.resize(360, 640, scale=2).cdp("Emulation.setAutoDarkModeOverride", enabled=True)
    peg = pixels(page.open(), '[data-pick="2"] .peg')
    inner = peg.crop((peg.width // 3, peg.height // 3, peg.width * 2 // 3, peg.height * 2 // 3))
    darkest, brightest = inner.convert("L").getextrema()
    assert (darkest < 50, brightest > 200) == (True, True)


def test_the_themes_need_no_light_dark_and_a_chosen_one_wins(page):
    styles = next(data for name, data in built().items() if name.endswith(".css"))
    assert b"light-dark(" not in styles
    page.media(**{"prefers-color-scheme": "dark"})
    page.open()
    trays = {}
    for theme in ("system", "light", "dark"):
        page.js("document.documentElement.dataset.theme = arguments[0]", theme)
        trays[theme] = page.visible(".tray").value_of_css_property("background-color")
    assert trays["system"] == trays["dark"] == "rgba(37, 46, 58, 1)"
    assert trays["light"] == "rgba(231, 221, 201, 1)"


def test_dark_reader_is_asked_to_leave_every_page_alone():
    pages = [data for name, data in built().items() if name.endswith(".html")]
    assert pages
    assert all(b'name="darkreader-lock"' in html for html in pages)
