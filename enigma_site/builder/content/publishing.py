"""Publish a file of content/ only if STATIC_PATHS names it, or something published refers to it."""

import posixpath
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urljoin, urlsplit

from pelican.contents import Static
from pelican.generators import Generator

from enigma_site.builder.addresses import addresses_in_css, addresses_in_html
from enigma_site.builder.content.links import Links
from enigma_site.builder.content.places import Places
from enigma_site.builder.content.reader import PageReader
from enigma_site.builder.headers import HASHED_FOLDER
from enigma_site.builder.notes import left_out, note
from enigma_site.builder.settings.site import Site
from enigma_site.builder.styles import own_sheets
from enigma_site.errors import BuildError

WRITTEN = "ENIGMA_WRITTEN"
"""The Pelican setting that collects the path of each file written, within the site."""

_MARKDOWN = tuple(f".{suffix}" for suffix in PageReader.file_extensions)
_MARKUP = (".html", ".htm", ".svg")
_REPLACEABLE = ("robots.txt",)


class ReferencedFiles(Generator):  # type: ignore[misc]
    """Adds to the files that Pelican copies. It runs after the pages are written, and before that.

    So a reference counts wherever it comes from: Markdown, a macro, a template or a style sheet.
    """

    def generate_context(self) -> None:
        self.context["static_links"].clear()  # They are found below, with all other references.
        self._site = Site.from_settings(self.settings)
        self._places = Places(self._site.languages[1:])
        self._waiting: dict[str, Any] = {}

    def link(self, pages: list[Any]) -> None:
        """Mend the pages' links, and give them and the files that are named their places."""
        templates = self.settings["TEMPLATE_PAGES"]
        named = self.context["staticfiles"]
        named[:] = [one for one in named if _source(one) not in templates]
        if self._site.folder:  # The root has them. Another language copies only what it refers to.
            self._waiting = {_source(one): one for one in named}
            named.clear()
        known = {
            *self._waiting,
            *self.context["generated_content"],
            *map(_source, named),
            *templates,
        }
        for path in sorted(Path(self.path).rglob("*")):
            name = path.relative_to(self.path).as_posix()
            if path.is_file() and name not in known and not name.endswith(_MARKDOWN):
                self._waiting[name] = self.readers.read_file(
                    self.path, name, Static, "static", self.context
                )
        targets = self._waiting | {_source(one): one for one in named + pages}
        links = Links(targets, {page.url for page in pages} | set(templates.values()))
        for place in set(templates.values()) - set(_REPLACEABLE):
            self._places.take(place, "TEMPLATE_PAGES")
        for page in sorted(pages, key=_source):
            self._take(page)
            page._content = links.mended(page)
        for name in self.settings["STATIC_PATHS"]:
            if not Path(self.path, name).exists():
                note(f"STATIC_PATHS names {name}, which is not in content/.")

    def generate_output(self, writer: Any) -> None:
        written, files = self.settings[WRITTEN], self.context["staticfiles"]
        for one in sorted(files, key=_source):
            self._take(one)
        by_url = {one.url: one for one in self._waiting.values()}
        present = {*written, *(one.url for one in files)}
        readers = [(name, Path(self.output_path, name), name) for name in written]
        readers += [(one.url, Path(one.source_path), f"content/{_source(one)}") for one in files]
        sheets = own_sheets(Path(self.theme))
        readers += [(f"{HASHED_FOLDER}/site.css", path, name) for name, path in sheets.items()]
        for url, path, name in readers:  # It grows, since a file may refer to more.
            for address, target in self._references(url, path):
                if target in present:
                    continue
                if found := by_url.get(target):
                    self._take(found)
                    present.add(target)
                    files.append(self._waiting.pop(_source(found)))
                    readers.append((target, Path(found.source_path), f"content/{_source(found)}"))
                elif name in sheets:
                    raise BuildError(
                        f"{name}: url({address}) leads to nothing. "
                        f"Refer to content/{Path(target).name} as url(../{Path(target).name})."
                    )
                elif path.suffix == ".css":
                    note(f"{name}: url({address}) leads to nothing.")
        written += [one.save_as for one in files]
        if not self._site.folder:
            self._note_the_rest()

    def _references(self, url: str, path: Path) -> Iterator[tuple[str, str]]:
        """Yield each address in a file that leads into the site, and the path that it leads to."""
        suffix = path.suffix.lower()
        top = f"{self._site.url or 'https://site.invalid'}/{self._site.folder}"
        if suffix not in (".css", *_MARKUP):
            return
        text = path.read_text("utf-8-sig", errors="replace")
        for address in addresses_in_css(text) if suffix == ".css" else addresses_in_html(text):
            try:
                whole = urlsplit(urljoin(top + url, address))._replace(query="", fragment="")
            except ValueError:  # Browsers cannot follow it either.
                continue
            if whole.geturl().startswith(top) and not address.startswith("#"):
                target = unicodedata.normalize("NFC", unquote(whole.geturl().removeprefix(top)))
                yield address, target if posixpath.basename(target) else f"{target}index.html"

    def _take(self, content: Any) -> None:
        name = f"content/{_source(content)}"
        if not Path(content.source_path).resolve().is_relative_to(Path(self.path).parent.resolve()):
            raise BuildError(f"{name}: it is a link that leads out of your folder.")
        if content.save_as:
            self._places.take(content.save_as, name)

    def _note_the_rest(self) -> None:
        excluded = [*self.settings["PAGE_EXCLUDES"], *self.settings["STATIC_EXCLUDES"]]
        wanted = {Path(name).as_posix() for name in self.get_files([""], excluded, False)}
        rest = self._waiting.keys() & wanted
        pages = {name for name in rest if name.lower().endswith((*_MARKDOWN, ".rst"))}
        left_out(pages, "as pages that cannot be read", "Write Markdown, in a file ending in .md.")
        left_out(
            rest - pages,
            "as no page or style sheet refers to them",
            'To publish one, name it in pelicanconf.py, as in STATIC_PATHS = ["CNAME"].',
        )


def _source(content: Any) -> str:
    return str(content.relative_source_path)
