"""The Pelican plugin: it prepares the pages and the templates' helpers, and writes the assets."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, StrictUndefined, pass_context
from jinja2.runtime import Context
from markupsafe import Markup
from pelican import signals
from pelican.generators import PelicanTemplateNotFound

from brython_app.game.state import tries_on
from brython_app.notation.rows import MAX_ROWS
from brython_app.rules import board, dates, palette, score, variants
from enigma_site.brython.bundles import ENTRIES, LATER
from enigma_site.builder import figures, offline, pages
from enigma_site.builder.assets import Assets
from enigma_site.builder.config import PACKAGES, Site
from enigma_site.builder.headers import PAGE_POLICY
from enigma_site.builder.overlay import source_files
from enigma_site.errors import BuildError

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
def _assets(theme: Path, name: str) -> Assets:
    beside = theme.parent / "brython_app"
    return Assets(theme, beside if beside.is_dir() else PACKAGES / "brython_app", name)


@contextmanager
def _blaming(page: Any) -> Iterator[None]:
    """Report whatever a page's macros raise as a mistake in that page."""
    try:
        yield
    except Exception as error:
        cause = f"{type(error).__name__}: {getattr(error, 'message', None) or error}"
        raise BuildError(f"content/{page.relative_source_path}: {cause}") from error


@pass_context
def with_macros(context: Context, html: str) -> Markup:
    """Return a page's text. With `Macros: yes` it is a template that can draw pegs."""
    page = context.get("page")
    if not getattr(page, "macros", True):
        return Markup(html)
    with _blaming(page):
        return Markup(context.environment.from_string(_MACROS + html).render())


def _configure(pelican: Any) -> None:
    settings, theme = pelican.settings, Path(pelican.theme)
    site = Site.from_settings(settings)
    _assets.cache_clear()
    assets = _assets(theme, site.name)
    settings["THEME_TEMPLATES_OVERRIDES"] = [str(theme / "art")]
    settings["STATIC_PATHS"] = []  # `_finish` copies every file that is no page.
    settings["JINJA_ENVIRONMENT"] |= {"autoescape": True, "undefined": StrictUndefined}
    settings["JINJA_FILTERS"] |= {"with_macros": with_macros}
    settings["JINJA_GLOBALS"] |= _HELPERS | {
        "SITENAME": site.name,
        "site": site,
        "assets": assets.paths,
        "wordmark": assets.wordmark,
    }


def _read_markdown_only(readers: Any) -> None:
    for suffix in readers.reader_classes.keys() - {"static"}:
        del readers.reader_classes[suffix]
    readers.reader_classes |= dict.fromkeys(pages.PageReader.file_extensions, pages.PageReader)


def _other_files(content: str) -> dict[str, Path]:
    """Return the files of content/ that are published as they are, such as pictures."""
    suffixes = tuple(f".{one}" for one in pages.PageReader.file_extensions)
    found = source_files(Path(content))
    return {name: path for name, path in found.items() if not name.endswith(suffixes)}


def _prepare_pages(generator: Any) -> None:
    site = Site.from_settings(generator.settings)
    by_source = {one.relative_source_path: one for one in generator.pages + generator.hidden_pages}
    others = {name: name for name in _other_files(generator.path)}
    pages.check_places(
        others | {source: page.save_as for source, page in by_source.items()},
        ["sw.js", *generator.settings["TEMPLATE_PAGES"].values()],
    )
    urls = others | {source: page.url for source, page in by_source.items()}
    generator.context["static_links"].clear()  # `pages.linked` takes these over from Pelican.
    for source, page in by_source.items():
        is_anywhere = page.save_as in offline.SHOWN_ANYWHERE
        page.root = f"{site.base}/" if is_anywhere else "../" * page.save_as.count("/") or "./"
        page._content = pages.linked(page._content, source, page.root, urls)
        try:
            generator.get_template(page.template)
        except PelicanTemplateNotFound:
            raise BuildError(
                f"content/{source}: there is no theme/templates/{page.template}.html."
            ) from None
        if page.macros:
            _name_the_site(page, site.name)


def _name_the_site(page: Any, name: str) -> None:
    """Fill in `{{ SITENAME }}` in a page's header. Templates escape the results."""
    plain = Environment(undefined=StrictUndefined)
    with _blaming(page):
        for key in page.metadata.keys() & {"title", "description", "menu", "needs"}:
            setattr(page, key, plain.from_string(getattr(page, key)).render(SITENAME=name))


def _note(path: str, **_: object) -> None:
    _written.append(Path(path).resolve())


def _finish(pelican: Any) -> None:
    output, theme = Path(pelican.output_path).resolve(), Path(pelican.theme)
    files = {path.relative_to(output).as_posix(): path.read_bytes() for path in _written}
    _written.clear()
    files |= {name: path.read_bytes() for name, path in _other_files(pelican.path).items()}
    files |= _assets(theme, pelican.settings["SITENAME"]).files
    for name, content in offline.released(files, theme).items():
        (output / name).parent.mkdir(parents=True, exist_ok=True)
        (output / name).write_bytes(content)


def register() -> None:
    signals.initialized.connect(_configure)
    signals.readers_init.connect(_read_markdown_only)
    signals.page_generator_finalized.connect(_prepare_pages)
    signals.content_written.connect(_note)
    signals.finalized.connect(_finish)
