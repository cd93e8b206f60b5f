"""The Pelican plugin: it gives the templates their helpers, and writes the assets."""

from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import StrictUndefined, pass_context
from jinja2.runtime import Context
from markupsafe import Markup
from pelican import signals

from brython_app.game.state import tries_on
from brython_app.rules import board, dates, palette, score, variants
from brython_app.solver.notation import MAX_ROWS
from enigma_site import figures, offline
from enigma_site.assets import Assets
from enigma_site.brython.bundles import ENTRIES, LATER
from enigma_site.config import PACKAGES, Site
from enigma_site.headers import PAGE_POLICY

_HELPERS = {
    "CLASSIC": board.CLASSIC,
    "COLOR_COUNTS": board.COLOR_COUNTS,
    "DIGITS": palette.DIGITS,
    "ENTRIES": ENTRIES,
    "LATER": LATER,
    "LOOKS": palette.LOOKS,
    "MAX_ROWS": MAX_ROWS,
    "PAGE_POLICY": PAGE_POLICY,
    "PEG_COUNTS": board.PEG_COUNTS,
    "RELEASE": offline.PLACEHOLDER,
    "VARIANTS": variants.VARIANTS,
    "WEEKDAYS": dates.WEEKDAYS,
    "color_names": palette.color_names,
    "figures": figures,
    "pins": score.pins,
    "score": score.score,
    "tries_on": tries_on,
}
_MACROS = (
    '{% from "parts/pieces.html" import code, one_pin, scored, secret %}'
    '{% from "parts/widgets.html" import play_button %}'
)
_written: list[Path] = []


@cache
def _assets(theme: Path) -> Assets:
    beside = theme.parent / "brython_app"
    return Assets(theme, beside if beside.is_dir() else PACKAGES / "brython_app")


@pass_context
def with_macros(context: Context, html: str) -> Markup:
    """Render a page's text as a template, so that Markdown can draw pegs and cite figures."""
    return Markup(context.environment.from_string(_MACROS + html).render())


def _configure(pelican: Any) -> None:
    settings, theme = pelican.settings, Path(pelican.theme)
    site = Site.from_settings(settings)
    _assets.cache_clear()
    settings["THEME_TEMPLATES_OVERRIDES"] = [str(theme / "art")]
    settings["JINJA_ENVIRONMENT"] |= {"autoescape": True, "undefined": StrictUndefined}
    settings["JINJA_FILTERS"] = {"with_macros": with_macros}
    settings["JINJA_GLOBALS"] = _HELPERS | {
        "SITENAME": settings["SITENAME"],
        "site": site,
        "assets": _assets(theme).paths,
    }


def _note(path: str, **_: object) -> None:
    _written.append(Path(path).resolve())


def _finish(pelican: Any) -> None:
    output, theme = Path(pelican.output_path).resolve(), Path(pelican.theme)
    files = {path.relative_to(output).as_posix(): path.read_bytes() for path in _written}
    _written.clear()
    for name, content in offline.released(files | _assets(theme).files, theme).items():
        (output / name).parent.mkdir(parents=True, exist_ok=True)
        (output / name).write_bytes(content)


def register() -> None:
    signals.initialized.connect(_configure)
    signals.content_written.connect(_note)
    signals.finalized.connect(_finish)
