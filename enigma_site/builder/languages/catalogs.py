"""Read a language's gettext catalogs, refuse what would go wrong, and write new ones."""

import io
import re
from collections.abc import Iterable
from pathlib import Path

from babel.messages import Catalog
from babel.messages import Message as Entry
from babel.messages.pofile import PoFileError, read_po, write_po

from enigma_site.builder.languages.extraction import Message, key_of
from enigma_site.builder.settings.language_codes import locale_of
from enigma_site.errors import BuildError

Translations = dict[str, list[str]]
"""For each message's key, its translation, or one for each plural form."""

_FIELD = re.compile(r"\{(\w+)\}")
_ABOUT = """\
# The site's words in one language. Keep each {field}, in any order. {Field} gives it a capital.
# Keep **bold**, [links]({link}), `code` and <kbd>tags</kbd>. What is empty shows in English."""


def read_catalog(path: Path, code: str) -> Catalog:
    try:
        return read_po(
            io.StringIO(path.read_text("utf-8-sig")), locale_of(code), abort_invalid=True
        )
    except PoFileError as error:
        raise BuildError(f"{_name(path)}:{error.lineno + 1}: it cannot be read.") from None
    except ValueError as error:
        raise BuildError(f"{_name(path)}: it cannot be read: {error}") from None


def translations_in(catalog: Catalog, path: Path) -> Translations:
    """Return what a catalog has translated. Raise BuildError, with the line, for a wrong field."""
    found = {}
    for entry in catalog:
        forms = _texts(entry.string)
        if entry.id and all(forms) and not entry.fuzzy:
            if cause := _wrong_with(_texts(entry.id), forms, catalog.num_plurals):
                raise BuildError(f"{_name(path)}:{entry.lineno}: {cause}")
            found[_key(entry)] = forms
    return found


def _wrong_with(sources: list[str], forms: list[str], plural_forms: int) -> str:
    fields = {name.lower() for source in sources for name in _FIELD.findall(source)}
    has_plural = len(sources) > 1
    if len(forms) != (plural_forms if has_plural else 1):
        return f"the translation has {len(forms)} forms, which is not what the language has."
    for form in forms:
        used = {name.lower() for name in _FIELD.findall(form)}
        if re.search("[{}]", _FIELD.sub("", form)):
            return "the translation has a { or } that is no part of a field."
        for name in sorted(used - fields - ({"count"} if has_plural else set())):
            return f"the translation has the field {{{name}}}, and the English does not."
        # "One code" needs no number, and a field of the English plural may be for that form alone.
        needed = {name.lower() for name in _FIELD.findall(sources[0])}
        for name in sorted(needed - used - ({"count"} if has_plural else set())):
            return f"the translation lacks the field {{{name}}}."
    return ""


def catalog_text(code: str, messages: Iterable[Message], earlier: Iterable[Catalog]) -> bytes:
    """Return a catalog of these messages, with all that the earlier catalogs had translated.

    A translation whose English has changed is kept at the end, as a comment.
    """
    catalog = Catalog(locale_of(code), header_comment=_ABOUT, fuzzy=False)
    catalog.project, catalog.revision_date = "Enigma", catalog.creation_date
    catalog.version = catalog.msgid_bugs_address = catalog.last_translator = ""
    catalog.language_team = ""
    entries: dict[str, Entry] = {}
    for old in earlier:
        catalog.mime_headers, catalog.header_comment = old.mime_headers, old.header_comment
        given = [*old.obsolete.values(), *old]
        entries |= {_key(one): one for one in given if one.id and any(_texts(one.string))}
    for message in messages:
        text = (message.text, message.plural) if message.plural else message.text
        entry = catalog.add(
            text,
            locations=[(message.file, 0)],
            auto_comments=message.comments,
            context=message.context or None,
        )
        if known := entries.pop(message.key, None):
            entry.string, entry.user_comments = known.string, known.user_comments
            entry.flags |= known.flags & {"fuzzy"}
        entry.flags.discard("python-format")  # Babel takes a % in a sentence for a field.
    catalog.obsolete = dict(entries.items())
    file = io.BytesIO()
    write_po(file, catalog, width=0, include_lineno=False)
    return file.getvalue().rstrip() + b"\n"


def _texts(given: object) -> list[str]:
    return list(given) if isinstance(given, list | tuple) else [str(given or "")]


def _key(entry: Entry) -> str:
    return key_of(_texts(entry.id)[0], entry.context)


def _name(path: Path) -> str:
    return f"theme/languages/{path.name}"
