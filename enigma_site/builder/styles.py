"""The site's one style sheet: the stock sheets, and then a host's."""

from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

import tinycss2

from enigma_site import minify
from enigma_site.builder.addresses import addresses_in_css
from enigma_site.builder.colors import Palette
from enigma_site.builder.staging import OWN_STYLES
from enigma_site.errors import BuildError


def own_sheets(theme: Path) -> dict[str, Path]:
    """Return a host's added style sheets in order, by the names that the host knows."""
    folder = theme / OWN_STYLES
    paths = sorted(folder.rglob("*.css"))
    return {f"theme/{path.relative_to(folder).as_posix()}": path for path in paths}


def style_sheet(theme: Path) -> tuple[str, Palette]:
    """Return the minified sheet, and the colors that it sets."""
    stock = {f"theme/styles/{one.name}": one for one in sorted(theme.glob("styles/*.css"))}
    return _joined("".join(_read(stock)), tuple(_read(own_sheets(theme))))


def _read(paths: dict[str, Path]) -> list[str]:
    return [_checked(name, path.read_text("utf-8-sig")) for name, path in paths.items()]


# Parsing is slow, and each language of a build has the same sheets.
@cache
def _joined(stock: str, own: tuple[str, ...]) -> tuple[str, Palette]:
    palette = Palette(stock, list(own))
    # A host's sheets are minified apart, so that a slip in one stays there.
    return "".join(map(minify.styles, [stock, *palette.own_sheets])), palette


@cache
def _checked(name: str, sheet: str) -> str:
    rules = tinycss2.parse_stylesheet(sheet)
    has_import = any(getattr(rule, "lower_at_keyword", "") == "import" for rule in rules)
    if has_import or any(urlsplit(address).netloc for address in addresses_in_css(sheet)):
        raise BuildError(
            f"{name}: browsers would ignore its @import, or its address on another site. "
            "Every style sheet in theme/ is used already, and pictures and fonts go in content/."
        )
    return sheet
