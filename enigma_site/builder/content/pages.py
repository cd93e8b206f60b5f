"""Prepare the pages that Pelican has read: their addresses, descriptions and templates."""

import html
import re
import textwrap
from collections import defaultdict
from pathlib import Path, PurePosixPath
from types import SimpleNamespace
from typing import Any

from pelican.contents import Page
from pelican.generators import PelicanTemplateNotFound
from pelican.utils import slugify

from enigma_site.builder.content.header import UNDERSTOOD
from enigma_site.builder.content.macros import name_the_site
from enigma_site.builder.notes import left_out, listed, note
from enigma_site.builder.offline import SHOWN_ANYWHERE
from enigma_site.builder.settings.site import Site
from enigma_site.errors import BuildError

_NEEDED = {"index.html": "index.md", "404.html": "404.md"}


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
        page.root, page.top = root_of(page.save_as, site), top_of(page.save_as, site)
        page.description = page.metadata.get("description") or _opening(page._content) or page.title
        if page.macros:
            name_the_site(page, site.name)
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
    _note_unshown_lines(pages, generator)


def root_of(place: str, site: Site) -> str:
    """Return the way from a page to the front page of its language."""
    if place in SHOWN_ANYWHERE:
        return f"{site.base}/{site.folder}"
    return "../" * place.count("/") or "./"


def top_of(place: str, site: Site) -> str:
    """Return the way from a page to the top of the site, where the function and languages are."""
    return f"{site.base}/" if place in SHOWN_ANYWHERE else root_of(site.folder + place, site)


def stand_in(place: str, site: Site) -> SimpleNamespace:
    """Return what base.html needs to know of a page that has no Markdown, as in TEMPLATE_PAGES."""
    return SimpleNamespace(
        title=site.name,
        description=site.name,
        slug="",
        status="published",
        template="page",
        root=root_of(place, site),
        top=top_of(place, site),
        url=place.removesuffix("index.html"),
    )


def add_folders_to_slug(page: Any) -> None:
    """Give news/march.md the slug "news/march", and news/index.md "news", unless it has its own."""
    if (
        not isinstance(page, Page)
        or page.status == "draft"
        or {"slug", "save_as"} & {*page.metadata}
    ):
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


def _opening(content: str) -> str:
    """Return the start of the first paragraph that has words, as plain text."""
    paragraphs = (re.sub(r"<[^>]*>", "", one) for one in re.findall(r"(?s)<p>(.*?)</p>", content))
    first = next((text for text in paragraphs if text.strip()), "")
    return textwrap.shorten(html.unescape(first), 160, placeholder="…")


def _note_unshown_lines(pages: list[Any], generator: Any) -> None:
    """Name the header lines that no template uses, since they may have been meant as text."""
    templates = Path(generator.theme, "templates").rglob("*.html")
    used = {key for one in templates for key in re.findall(r"page\.(\w+)", one.read_text("utf-8"))}
    sources = defaultdict(list)
    for page in pages:
        for key in getattr(page, "written", {}).keys() - {*UNDERSTOOD, *used}:
            sources[key].append(f"content/{page.relative_source_path}")
    for key in sorted(sources):
        note(
            f"Not shown, as a header line: “{key.capitalize()}:” in {listed(sources[key], 3)}"
            "\n  If it is text, put a blank line above it."
        )
