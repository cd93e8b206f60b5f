"""Publish a file of content/ only if STATIC_PATHS names it, or something published refers to it."""

import posixpath
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from pelican.contents import Static
from pelican.generators import Generator

from enigma_site.builder.content.page_links import Links, addresses_in_html, path_within
from enigma_site.builder.content.page_reader import PageReader
from enigma_site.builder.files import folders_of, paths_in
from enigma_site.builder.headers import HASHED_FOLDER
from enigma_site.builder.notes import left_out, note
from enigma_site.builder.site_settings import Site
from enigma_site.builder.staging import PRIVATE, looks_private
from enigma_site.builder.styles import addresses_in_css, own_sheets
from enigma_site.errors import BuildError

WRITTEN = "ENIGMA_WRITTEN"
"""The Pelican setting that collects the path of each file written, within the site."""

UNLISTED = "ENIGMA_UNLISTED"
"""The one that collects the paths of hidden pages, and of the files that only they refer to."""

_MARKDOWN = tuple(f".{suffix}" for suffix in PageReader.file_extensions)
_MARKUP = (".html", ".htm", ".svg")
_REPLACEABLE = ("robots.txt",)


class Places:
    """The paths that are taken. Some file systems ignore case, so these do too."""

    def __init__(self, languages: Iterable[str] = ()) -> None:
        self._files = dict.fromkeys(("sw.js", "api", HASHED_FOLDER, *languages), "the site itself")
        self._folders: dict[str, str] = {}

    def take(self, place: str, owner: str) -> None:
        """Give a path to a file, or raise BuildError if it cannot have it."""
        if not {"", ".", ".."}.isdisjoint(place.split("/")):
            raise BuildError(f"{owner}: {place!r} is no path within the site.")
        name = place.lower()
        rivals = [(one, self._files.get(one)) for one in (*folders_of(name), name)]
        for path, rival in [*rivals, (name, self._folders.get(name))]:
            if rival:
                raise BuildError(f"{owner} and {rival} both need /{path}. Rename one.")
        self._files[name] = owner
        self._folders |= dict.fromkeys(folders_of(name), owner)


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
        self._private = {name for name in map(_source, named) if self._is_private(name)}
        # The root has all that is named. Another language copies only what it refers to.
        self._waiting = {
            _source(one): one for one in named if self._site.folder or _source(one) in self._private
        }
        named[:] = [one for one in named if _source(one) not in self._waiting]
        # The pages that open players' links are hidden too, but are no secret, and work offline.
        hidden = [page for page in pages if page.status == "hidden" and not hasattr(page, "app")]
        self.settings[UNLISTED] = {page.save_as for page in hidden}
        known = {
            *self._waiting,
            *self.context["generated_content"],
            *map(_source, named),
            *templates,
        }
        for name in paths_in(Path(self.path)):
            if name not in known and not name.endswith(_MARKDOWN):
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
            if not Path(self.path, name).exists() and name != ".well-known":
                note(f"STATIC_PATHS names {name}, which is not in content/.")

    def _is_private(self, name: str) -> bool:
        """Return whether a file looks private by a part of its path that no setting names."""
        named = [one for one in self.settings["STATIC_PATHS"] if one in (name, *folders_of(name))]
        return looks_private(name.removeprefix(max(named, key=len, default="")))

    def generate_output(self, writer: Any) -> None:
        written, files = self.settings[WRITTEN], self.context["staticfiles"]
        unlisted = self.settings[UNLISTED]
        for one in sorted(files, key=_source):
            self._take(one)
        pages = [(name, Path(self.output_path, name), name) for name in written]
        readers = [page for page in pages if page[0] not in unlisted]
        readers += [(one.url, Path(one.source_path), f"content/{_source(one)}") for one in files]
        sheets = own_sheets(Path(self.theme))
        readers += [(f"{HASHED_FOLDER}/site.css", path, name) for name, path in sheets.items()]
        self._add_all_referred_to(readers)
        public = len(files)
        self._add_all_referred_to([page for page in pages if page[0] in unlisted])
        unlisted |= {one.save_as for one in files[public:]}
        written += [one.save_as for one in files]
        if not self._site.folder:
            self._note_the_rest()

    def _add_all_referred_to(self, readers: list[tuple[str, Path, str]]) -> None:
        """Follow the references in some files, each given by its address, its path and its name."""
        files = self.context["staticfiles"]
        by_url = {one.url: one for one in self._waiting.values()}
        present = {*self.settings[WRITTEN], *(one.url for one in files)}
        for url, path, name in readers:  # It grows, since a file may refer to more.
            for address, target in self._references(url, path):
                if target in present:
                    continue
                if found := by_url.get(target):
                    self._take(found)
                    present.add(target)
                    files.append(self._waiting.pop(_source(found)))
                    readers.append((target, Path(found.source_path), f"content/{_source(found)}"))
                elif path.suffix == ".css" and name.startswith("theme/"):
                    raise BuildError(
                        f"{name}: url({address}) leads to nothing. "
                        f"Refer to content/{Path(target).name} as url(../{Path(target).name})."
                    )
                elif path.suffix == ".css":
                    note(f"{name}: url({address}) leads to nothing.")

    def _references(self, url: str, path: Path) -> Iterator[tuple[str, str]]:
        """Yield each address in a file that leads into the site, and the path that it leads to."""
        is_css, is_markup = path.suffix.lower() == ".css", path.suffix.lower() in _MARKUP
        # Markup is slow to read, and can only add files that are still waiting.
        if not (is_css or (is_markup and self._waiting)):
            return
        text = path.read_text("utf-8-sig", errors="replace")
        found = addresses_in_css(text) if is_css else [one for one, _ in addresses_in_html(text)]
        for address in found:
            target = path_within(self._site.url, self._site.folder, url, address)
            if target is not None and not address.startswith("#"):
                target = unicodedata.normalize("NFC", target)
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
        private = self._waiting.keys() & self._private
        left_out(private, PRIVATE, "To publish one, name that very file in STATIC_PATHS.")
        rest = self._waiting.keys() & wanted - private
        pages = {name for name in rest if name.lower().endswith((*_MARKDOWN, ".rst"))}
        left_out(pages, "as pages that cannot be read", "Write Markdown, in a file ending in .md.")
        left_out(
            rest - pages,
            "as no page or style sheet refers to them",
            'To publish one, name it in pelicanconf.py, as in STATIC_PATHS = ["CNAME"].',
        )


def _source(content: Any) -> str:
    return str(content.relative_source_path)
