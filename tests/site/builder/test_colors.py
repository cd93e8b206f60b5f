"""A host's plain colors, in the light theme and the dark."""

import pytest

from enigma_site.builder.colors import Palette
from tests.support.sites import ROOT

STOCK = (ROOT / "theme/styles/1-base.css").read_text()
LIGHT, DARK = (Palette(STOCK, []).page(theme) for theme in ("light", "dark"))
ALL_LIGHT = (
    "--text: black; --muted: #333; --accent: navy; --on-accent: white; --danger: maroon;"
    + ("".join(f"--{name}: white;" for name in ("page", "surface", "tray", "active", "wash")))
)


@pytest.mark.parametrize(
    ("colors", "pages", "said"),
    [
        ("--page: white; --accent: navy", ("white", DARK), "The dark theme keeps its own --page"),
        ("--page: hsl(0 0% 0%) /* night */", (LIGHT, "hsl(0 0% 0%)"), "The light theme keeps"),
        ("--page: var(--if-light, ivory) var(--if-dark, black)", ("ivory", "black"), ""),
        (ALL_LIGHT, ("white", "white"), ""),
        ("--page: white; --muted: silver", ("white", DARK), "is hard to read"),
        ("--of-my-own: white", (LIGHT, DARK), ""),
    ],
)
def test_plain_colors_go_where_text_can_be_read_on_them(caplog, colors, pages, said):
    palette = Palette(STOCK, [f":root {{ {colors} }}"])
    assert (said in caplog.text, bool(caplog.text)) == (True, bool(said))
    assert (palette.page("light"), palette.page("dark")) == pages
    # The sheet that browsers get says the same.
    again = Palette(STOCK, palette.own_sheets)
    assert (again.page("light"), again.page("dark")) == pages


def test_the_stock_colors_need_no_note(caplog):
    Palette(STOCK, [(ROOT / "enigma_site/hosting/starter_files/site.css").read_text()])
    assert caplog.text == ""
