"""Prepare the pages that Pelican has read: their addresses, descriptions, templates and macros.

A page that has `Macros: yes` is rendered as a template, so that it can draw pegs and cite figures.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePosixPath
from types import SimpleNamespace
from typing import Any

from jinja2 import Environment, StrictUndefined, pass_context
from jinja2.runtime import Context
from markupsafe import Markup
from pelican.generators import PelicanTemplateNotFound
from pelican.utils import slugify

from enigma_site.builder.notes import left_out
from enigma_site.builder.site_settings import Site
from enigma_site.errors import BuildError

SHOWN_ANYWHERE = ("404.html", "offline.html")
"""The pages that stand in for another address, so that their links cannot be relative."""

_LONGEST_DESCRIPTION = 160
_NEEDED = {"index.html": "index.md", "404.html": "404.md"}

_IMPORTS = (
    '{% from "parts/pieces.html" import code, one_pin, scored, secret %}'
    '{% from "parts/widgets.html" import play_button %}'
    '{% from "parts/other_games.html" import other_games %}'
)


def published(generator: Any) -> list[Any]:
    """Return the pages that a PagesGenerator will write."""
    listed = generator.pages + generator.translations
    return [*listed, *generator.hidden_pages, *generator.hidden_translations]


def prepare_pages(generator: Any) -> None:
    site, pages = Site.from_settings(generator.settings), published(generator)
    left_out(
        [page.relative_source_path for page in generator.draft_pages],
        "as drafts",
        "To publish one, give it only `Status: published`, in a folder that is not for drafts.",
    )
    generator.draft_pages.clear()
    for page in pages:
        add_folders_to_slug(page)
        page.root, page.top = _root_of(page.save_as, site), _top_of(page.save_as, site)
        page.description = page.metadata.get("description") or _opening(page, site) or page.title
        if page.macros:
            _name_the_site(page, site.name)
        try:
            generator.get_template(page.template)
        except PelicanTemplateNotFound:
            raise BuildError(
                f"content/{page.relative_source_path}: "
                f"there is no theme/templates/{page.template}.html."
            ) from None
    for place in _NEEDED.keys() - {page.save_as for page in pages}:
        raise BuildError(
            f"content/{_NEEDED[place]}: the site needs /{place}, so this page cannot be a draft, "
            "ignored or moved. Give it `Status: published`, or delete it to get the stock one."
        )


def _root_of(place: str, site: Site) -> str:
    """Return the way from a page to the front page of its language."""
    if place in SHOWN_ANYWHERE:
        return f"{site.base}/{site.folder}"
    return "../" * place.count("/") or "./"


def _top_of(place: str, site: Site) -> str:
    """Return the way from a page to the top of the site, where the function and languages are."""
    return f"{site.base}/" if place in SHOWN_ANYWHERE else _root_of(site.folder + place, site)


def stand_in(place: str, site: Site) -> SimpleNamespace:
    """Return what base.html needs to know of a page that has no Markdown, as in TEMPLATE_PAGES."""
    return SimpleNamespace(
        title=site.name,
        description=site.name,
        slug="",
        status="published",
        template="page",
        root=_root_of(place, site),
        top=_top_of(place, site),
        url=place.removesuffix("index.html"),
    )


def add_folders_to_slug(page: Any) -> None:
    """Give news/march.md the slug "news/march", and news/index.md "news", unless it has its own."""
    if {"slug", "save_as"} & {*page.metadata}:
        return
    source, settings = PurePosixPath(page.relative_source_path), page.settings
    how = (
        settings["SLUG_REGEX_SUBSTITUTIONS"],
        settings["SLUGIFY_PRESERVE_CASE"],
        settings["SLUGIFY_USE_UNICODE"],
    )
    folders = [slugify(folder, *how) for folder in source.parent.parts]
    parts = folders if folders and source.stem == "index" else [*folders, page.slug]
    if not all(parts):
        raise BuildError(
            "its name or its folder's has no letter or digit to make an address of. "
            "Rename it, or give it a line like `Slug: our-page`."
        )
    page.slug = "/".join(parts)


def _opening(page: Any, site: Site) -> str:
    """Return the start of the first paragraph that has words, as plain text."""
    content = page._content
    if page.macros:
        content = re.sub(r"\{\{ *SITENAME *\}\}", lambda _: Markup.escape(site.name), content)
        content = re.sub(r"(?s)\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}", "", content)
    paragraphs = (Markup(one).striptags() for one in re.findall(r"(?s)<p>(.*?)</p>", content))
    first = next(filter(None, paragraphs), "")
    if len(first) <= _LONGEST_DESCRIPTION:
        return first
    # It ends with a whole word, unless the language puts no spaces between its words.
    return re.sub(r" \S{0,30}$|.$", "", first[:_LONGEST_DESCRIPTION], count=1) + "…"


@pass_context
def with_macros(context: Context, html: str) -> Markup:
    """Return a page's text as markup, with its macros filled in if it has any."""
    page = context.get("page")
    if not getattr(page, "macros", False):
        return Markup(html)
    with _blaming(page):
        template = context.environment.from_string(_IMPORTS + html)
        return Markup(template.render(pages=context.get("pages", [])))


def _name_the_site(page: Any, name: str) -> None:
    """Fill in `{{ SITENAME }}` in a page's header. Templates escape the results."""
    plain = Environment(undefined=StrictUndefined)
    with _blaming(page):
        for key in page.metadata.keys() & {"title", "description", "menu"}:
            setattr(page, key, plain.from_string(getattr(page, key)).render(SITENAME=name))


@contextmanager
def _blaming(page: Any) -> Iterator[None]:
    """Report whatever a page's macros raise as a mistake in that page."""
    try:
        yield
    except Exception as error:
        cause = f"{type(error).__name__}: {getattr(error, 'message', None) or error}"
        raise BuildError(f"content/{page.relative_source_path}: {cause}") from error
