"""Find the site's messages: in the page's Python, the templates and the Markdown pages."""

import functools
import io
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from babel.messages.extract import extract

from brython_app.language.words import CONTEXT_END
from enigma_site import cache
from enigma_site.builder.files import files_in
from enigma_site.builder.languages.in_markdown import messages_in

_CALLS = {"_": None, "gettext": None, "marked": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
_COMMENT = "Translators:"


class Message(NamedTuple):
    """One place where a message is used. `plural` and `context` may be empty."""

    text: str
    plural: str
    context: str
    file: str
    comments: list[str]

    @property
    def key(self) -> str:
        """What `Language.messages` files it under."""
        return key_of(self.text, self.context)


def key_of(text: str, context: str | None) -> str:
    return context + CONTEXT_END + text if context else text


def messages_of_app(app: Path) -> list[Message]:
    """Return the messages of the page's Python. Finding them is slow, so they are cached."""

    def find() -> list[Message]:
        files = {f"{app.name}/{name}": one for name, one in files_in(app, "*.py").items()}
        return [one for name in files for one in _extracted("python", name, files[name])]

    return cache.kept(cache.fingerprint([app, Path(__file__)]), find)


def messages_of_files(files: Mapping[str, Path]) -> Iterator[Message]:
    """Yield the messages of those files that are pages or templates, given by name in the site."""
    for name, path in files.items():
        if name.startswith("theme/templates/"):
            yield from _extracted("jinja2.ext:babel_extract", name, path.read_bytes())
        elif name.startswith("content/") and name.endswith(".md"):
            for text, notes in messages_in(path.read_text("utf-8-sig")):
                yield Message(text, "", "", name, notes)


@functools.cache  # Each language of a build has the same templates.
def _extracted(method: str, name: str, content: bytes) -> list[Message]:
    source, found = io.BytesIO(content), []
    for _, texts, comments, context in extract(method, source, _CALLS, [_COMMENT], {}, True):
        text, plural = (texts, "") if isinstance(texts, str) else texts
        found.append(Message(text, plural, context or "", name, comments))
    return found
