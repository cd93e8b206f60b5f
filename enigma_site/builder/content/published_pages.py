"""Decide which pages are published, and stop at all that is unclear.

No list of words can know a draft or a copy in every language. So beside the signs of a draft there
are rules that need no guess: a page in a subfolder must be asked for, two pages may not share a
title by chance, and each line of a header must be understood. The pages are read here once before
the slow steps of a build, so that the host hears of every fault at once.
"""

import logging
import re
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from pathlib import Path
from typing import Any

from pelican.generators import Generator
from pelican.settings import DEFAULT_CONFIG

from enigma_site.builder.content import page_header
from enigma_site.builder.content.page_links import Links, addresses_in_html, path_within
from enigma_site.builder.content.page_reader import (
    has_open_comment,
    reader_settings,
    without_comments,
)
from enigma_site.builder.content.pages import add_folders_to_slug
from enigma_site.builder.files import paths_in
from enigma_site.builder.notes import listed, note
from enigma_site.builder.settings_file import Settings, read_settings
from enigma_site.builder.sources import Sources
from enigma_site.builder.staging import FAULTS, STOCK_PAGES, looks_private, stage
from enigma_site.errors import BuildError, stop_at

_SET_BY_THE_BUILD = {"content", "language", "metadata", "root", "top"}
_BY_NAME = r"""(?:attr\(|attribute=|metadata\.get\()["'](\w+)"""


def published_pages(settings: Settings) -> list[str]:
    """Return the names of the published pages. Raise BuildError with every fault in the site."""
    survey = _Survey(settings | reader_settings(settings, translate=lambda text: text))
    names = survey.asked_for()
    survey.check_for_copies(names)
    stop_at([*settings.get(FAULTS, []), *sorted(survey.faults)])
    return names


@contextmanager
def published_sources(sources: Sources) -> Iterator[dict[str, Path]]:
    """Give copies of the published pages and the theme's files, by their names in the site."""
    given = {name: one for name, one in read_settings(sources).items() if one is not None}
    with tempfile.TemporaryDirectory(prefix="enigma-") as folder:
        copy = Path(folder).resolve()
        logging.disable(logging.WARNING)  # What is left out is for a build to say.
        try:
            pages = published_pages(stage(sources, deepcopy(DEFAULT_CONFIG) | given, copy))
        finally:
            logging.disable(logging.NOTSET)
        paths = {f"content/{name}": copy / "content" / name for name in pages}
        for path in paths.values():
            path.write_text(without_comments(path.read_text("utf-8-sig")), "utf-8")
        yield paths | {f"theme/{name}": one for name, one in paths_in(copy / "theme").items()}


def stop_with_faults_of_pages(faults: list[str], sources: Sources) -> None:
    """Raise BuildError with some faults, and with those that the build would have met next."""
    try:
        with published_sources(sources):
            pass
    except BuildError as error:
        faults = [*faults, str(error)]
    stop_at(faults)


class _Survey:
    """The pages that are no drafts, as Pelican reads them, and the faults found so far."""

    def __init__(self, settings: Settings) -> None:
        self.faults: list[str] = []
        self._settings, self._folder = settings, Path(settings["PATH"])
        self._pages: dict[str, Any] = {}
        self._drafts: set[str] = set()
        self._known = _lines_of_templates(settings) | set(dict(settings["DEFAULT_METADATA"]))
        generator = Generator({}, settings, settings["PATH"], settings["THEME"], None)
        for name in sorted(generator.get_files([""], settings["PAGE_EXCLUDES"])):
            name = Path(name).as_posix()
            try:
                self._add(name, generator.readers.read_file(self._folder, name))
            except Exception as error:  # Such as a date that Pelican cannot read.
                self._fault(name, str(error))
        self._note_unshown_lines()

    def _fault(self, name: str, cause: str) -> None:
        self.faults.append(f"content/{name}: {cause}")

    def _add(self, name: str, page: Any) -> None:
        if getattr(page, "status", "skip") in ("draft", "skip"):
            self._drafts.add(name)
            return
        self._pages[name] = page
        text = (self._folder / name).read_text("utf-8-sig") if _written(page) else ""
        for cause in page_header.faults_in(page.metadata, without_comments(text), self._known):
            self._fault(name, cause)
        if has_open_comment(page._content):
            self._fault(name, "a comment would show, since its <!-- has no -->. Close it.")
        add_folders_to_slug(page)

    def asked_for(self) -> list[str]:
        """Return the pages that say they are wanted, and all that links lead to from there."""
        files = dict.fromkeys(paths_in(self._folder).keys() - self._drafts)
        urls = {page.url for page in self._pages.values()}
        links = Links(files, urls | set(self._settings["TEMPLATE_PAGES"].values()))
        by_address = {_bare(page.save_as): name for name, page in self._pages.items()}
        menu = [self._address("", link) for _, link in self._settings.get("MENUITEMS") or []]
        names = [
            name
            for name, page in self._pages.items()
            if "/" not in name or _asks_for_itself(page) or _bare(page.save_as) in menu
        ]
        for name in names:  # It grows.
            page, reached = self._pages[name], set()
            for link, is_loaded in addresses_in_html(page._content):
                if (address := self._address(page.url, link)) is not None:
                    reached.add(by_address.get(address))
                try:
                    reached.add(links.source(page, link, is_loaded))
                except BuildError as error:
                    self.faults.append(str(error))
            names += self._pages.keys() & reached - set(names)
        for name in self._pages.keys() - set(names):
            self._fault(
                name,
                "it is in a subfolder, and no menu or page leads to it. "
                "Give it `Status: published`, or `Status: draft` to leave it out.",
            )
        return sorted(names)

    def _address(self, page_url: str, link: str) -> str | None:
        """Return where a link leads within the site, or None if it leaves it."""
        path = path_within(self._settings["SITEURL"], "", page_url, link)
        return None if path is None else _bare(path)

    def check_for_copies(self, published: list[str]) -> None:
        by_title = defaultdict(list)
        for name, page in self._pages.items():
            # The pages that open players' links are twins of others on purpose.
            if page.metadata.get("title") and not (
                hasattr(page, "app") and page.status == "hidden"
            ):
                by_title[" ".join(str(page.title).casefold().split())].append(name)
        stock = self._settings.get(STOCK_PAGES, {})
        for names in by_title.values():
            first = self._pages[names[0]]
            unsure = [
                name
                for name in names
                if stock.get(name) != "" and _written_status(self._pages[name]) != "published"
            ]
            is_copied = any(map(looks_private, names))  # A copy has its original's Status too.
            if len(names) > 1 and (unsure or is_copied):
                paths = [f"{'the stock ' * (stock.get(one) == '')}content/{one}" for one in names]
                settle = "rename it, and " * is_copied + "give each of yours `Status: published`"
                self.faults.append(
                    f"{', '.join(paths)} share the title “{first.title}”. Delete any copy. "
                    f"If it is meant, {settle}."
                )
            elif is_copied and not _written_status(first) and names[0] in published:
                self._fault(
                    names[0],
                    "it or its folder is named like a copy, or like something private. "
                    "Give it `Status: published`, or `Status: draft` to leave it out.",
                )

    def _note_unshown_lines(self) -> None:
        """Name the lines that only Pelican knows, such as Date: they may be meant as text."""
        sources = defaultdict(list)
        for name, page in self._pages.items():
            for key in _written(page).keys() & page_header.OF_PELICAN - self._known:
                sources[key].append(f"content/{name}")
        for key in sorted(sources):
            note(
                f"Not shown, as a header line: “{key.capitalize()}:” in {listed(sources[key], 3)}"
                "\n  If it is text, put a blank line above it."
            )


def _written(page: Any) -> dict[str, list[str]]:
    return getattr(page, "written", {})


def _written_status(page: Any) -> str:
    return _written(page).get("status", [""])[0].lower()


def _asks_for_itself(page: Any) -> bool:
    return (
        "status" in page.metadata
        or str(page.metadata.get("menu", "")).lower() not in page_header.NO
    )


def _bare(address: str) -> str:
    return address.removesuffix("index.html").rstrip("/")


def _lines_of_templates(settings: Settings) -> set[str]:
    """Return the header lines that a template reads."""
    folders = [Path(settings["THEME"], "templates"), *settings["THEME_TEMPLATES_OVERRIDES"]]
    paths = [path for folder in folders for path in Path(folder).rglob("*")]
    paths += [Path(settings["PATH"], name) for name in settings["TEMPLATE_PAGES"]]
    text = "".join(path.read_text("utf-8", errors="replace") for path in paths if path.is_file())
    pages = "|".join({"page", *re.findall(r"for (\w+) in \w*pages\b", text)})
    by_dot = rf"""\b(?:{pages})(?:\.metadata)?(?:\.|\[["'])(\w+)"""
    return {*re.findall(by_dot, text), *re.findall(_BY_NAME, text)} - _SET_BY_THE_BUILD
