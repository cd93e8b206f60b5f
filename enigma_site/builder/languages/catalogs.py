"""Read a language's gettext catalogs, refuse what would go wrong, and write new ones.

Babel does the reading and the writing. It refuses some files that gettext's own tools save, and
misreads some that they refuse. So each line is checked first, and the header is kept as text.
"""

import gettext
import io
import re
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from babel.core import get_locale_identifier, parse_locale
from babel.messages import Catalog
from babel.messages import Message as Entry
from babel.messages.pofile import PoFileError, PoFileParser, write_po

from enigma_site.builder.language_codes import locale_of
from enigma_site.builder.languages.extraction import Message, key_of
from enigma_site.builder.languages.glossary import ABOUT, notes_on
from enigma_site.builder.languages.screens import by_screen
from enigma_site.errors import BuildError

Translations = dict[str, list[str]]
"""For each message's key, its translation, or one for each plural form."""

COUNTS = (*range(200), 1_000_000)
"""The counts that tell plural rules apart. `place_of_count` matches any count with one of them."""

_FIELD = re.compile(r"\{(\w+)\}")
_KEYWORD_AND_TEXT = re.compile(r"(#~)?\s*(msgctxt|msgid_plural|msgid|msgstr(?:\[\d+\])?)?\s*(.*)")
_QUOTED = re.compile(r'"(?:[^"\\]|\\["\\ntr])*"')


class PoFile(Catalog):
    """A catalog that keeps its header as it was written, and takes only Plural-Forms from it."""

    def __init__(self, code: str, name: str = "") -> None:
        super().__init__(locale_of(code), header_comment=ABOUT, fuzzy=False)
        self.name = name
        self.header: dict[str, str] = {}

    @property
    def mime_headers(self) -> list[tuple[str, str]]:
        return list(self.header.items())

    @mime_headers.setter
    def mime_headers(self, lines: Iterable[tuple[str, str]]) -> None:
        self.header |= lines
        rule = {name.lower(): text for name, text in self.header.items()}.get("plural-forms")
        if rule and "INTEGER" not in rule:  # A template has that word, and no rule yet.
            self._set_mime_headers([("Plural-Forms", rule)])

    def __setitem__(self, text: Any, entry: Entry) -> None:
        if (first := self.get(text, entry.context)) and first.string != entry.string:
            cause = f"the same message is on line {first.lineno}. Keep one of the two."
            raise BuildError(f"{self.name}:{entry.lineno}: {cause}")
        super().__setitem__(text, entry)

    def plural_rule(self) -> list[int]:
        """Return the plural form that each of COUNTS takes."""
        try:
            forms = list(map(gettext.c2py(self.plural_expr), COUNTS))
            if not 0 <= min(forms) <= max(forms) < self.num_plurals:
                raise ValueError("it gives more forms than nplurals")
        except (ValueError, ZeroDivisionError) as error:
            raise BuildError(f"{self.name}: Plural-Forms: {error}.") from None
        return forms


def read_catalog(path: Path, code: str) -> PoFile:
    catalog = PoFile(code, f"theme/languages/{path.name}")
    try:
        lines = path.read_text("utf-8-sig").split("\n")
        PoFileParser(catalog, abort_invalid=True).parse(_checked(lines, catalog))
    except PoFileError as error:
        cause = str(error).rpartition(" on ")[0]
        raise BuildError(
            f"{catalog.name}:{error.lineno + 1}: it cannot be read: {cause}."
        ) from None
    except UnicodeDecodeError:
        raise BuildError(f"{catalog.name}: save it as UTF-8.") from None
    except ValueError as error:
        raise BuildError(f"{catalog.name}: it cannot be read: {error}.") from None
    return catalog


def _checked(lines: list[str], catalog: Catalog) -> Iterator[str]:
    """Yield each line in the one form that Babel reads rightly. Refuse what gettext would."""
    for index, line in enumerate(map(str.strip, lines)):
        if line.startswith(("#|", "#~|")) or line in ("", "#~"):  # An earlier English, or nothing.
            yield ""
        elif line.startswith("#") and not line.startswith("#~"):
            yield line if line[1:2] in ":,." else f"# {line[1:]}"
        elif (parts := _KEYWORD_AND_TEXT.match(line)) and _QUOTED.fullmatch(parts[3]):
            yield " ".join(filter(None, parts.groups()))
        else:
            cause = r"a text goes between two quotes, with \" for a quote and \\ for a backslash"
            raise PoFileError(cause, catalog, line, index)


def translations_in(catalog: PoFile, english: Iterable[Message] = ()) -> Translations:
    """Return what a catalog has translated. Raise BuildError, with the line, for a wrong field.

    A translation does not count if its message in `english` has since gained or lost a plural.
    """
    has_plural = {one.key: bool(one.plural) for one in sorted(english, key=lambda one: one.plural)}
    found = {}
    for entry in catalog:
        forms = _texts(entry.string)
        is_outdated = has_plural.get(_key(entry), entry.pluralizable) != entry.pluralizable
        if entry.id and all(forms) and not (entry.fuzzy or is_outdated):
            if cause := _wrong_with(_texts(entry.id), forms):
                raise BuildError(f"{catalog.name}:{entry.lineno}: {cause}")
            found[_key(entry)] = forms
    return found


def _wrong_with(sources: list[str], forms: list[str]) -> str:
    fields = {name.lower() for source in sources for name in _FIELD.findall(source)}
    # "One code" needs no number, and a field of the English plural may be for that form alone.
    optional = {"count"} if len(sources) > 1 else set()
    needed = {name.lower() for name in _FIELD.findall(sources[0])} - optional
    for form in forms:
        used = {name.lower() for name in _FIELD.findall(form)}
        if re.search("[{}]", _FIELD.sub("", form)):
            return "the translation has a { or } that is no part of a field."
        for name in sorted(used - fields - optional):
            return f"the translation has the field {{{name}}}, and the English does not."
        for name in sorted(needed - used):
            return f"the translation lacks the field {{{name}}}."
    return ""


def catalog_text(code: str, messages: Iterable[Message], earlier: Iterable[PoFile]) -> bytes:
    """Return a catalog of these messages, with all that the earlier catalogs had translated.

    A translation whose English has changed is kept at the end, as a comment.
    """
    earlier = list(earlier)
    catalog = _with_header(code, earlier[-1] if earlier else PoFile(code))
    entries = {_key(one): one for old in earlier for one in _translated_entries(old, catalog)}
    for screen, uses in by_screen(messages):
        plural = next((one.plural for one in uses if one.plural), "")
        entry = catalog.add(
            (uses[0].text, plural) if plural else uses[0].text,
            locations=[(one.file, 0) for one in uses],
            auto_comments=[f"Screen: {screen}.", *notes_on(uses)],
            context=uses[0].context or None,
        )
        # Babel marks the fields as Python's, and gettext would then refuse {Color} for {color}.
        entry.flags.clear()
        if known := entries.pop(uses[0].key, None):
            forms = _texts(known.string)
            entry.string = tuple(forms) if plural else forms[0]
            entry.user_comments = known.user_comments
            if known.fuzzy or known.pluralizable != bool(plural):
                entry.flags.add("fuzzy")
    # Babel writes these with no flags, so a fuzzy guess would come back as a sure translation.
    catalog.obsolete = {key: one for key, one in entries.items() if not one.fuzzy}
    file = io.BytesIO()
    write_po(file, catalog, width=0, include_lineno=False)
    return file.getvalue().rstrip() + b"\n"


def _with_header(code: str, old: PoFile) -> PoFile:
    """Return an empty catalog that has the header and the plural rule of an old one."""
    catalog = PoFile(code)
    if own_lines := [one for one in old.header_comment.split("\n") if one not in ABOUT]:
        catalog.header_comment = "\n".join([*own_lines, ABOUT])
    defaults = {
        "Project-Id-Version": "Enigma",
        "PO-Revision-Date": f"{datetime.now(UTC):%Y-%m-%d %H:%M%z}",
        "Last-Translator": "",
        "Language-Team": "",
    }
    fixed = {
        "Language": get_locale_identifier(parse_locale(code, sep="-")),
        "Plural-Forms": old.plural_forms,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=utf-8",
        "Content-Transfer-Encoding": "8bit",
    }
    catalog.mime_headers = list((defaults | old.header | fixed).items())
    return catalog


def _translated_entries(old: PoFile, new: PoFile) -> Iterator[Entry]:
    """Yield the entries that have any translation, with plural forms in the new catalog's order."""
    old_form_of = dict(reversed(list(zip(new.plural_rule(), old.plural_rule(), strict=True))))
    for entry in [*old.obsolete.values(), *old]:
        forms = _texts(entry.string)
        if entry.id and any(forms):
            if entry.pluralizable and old.plural_forms != new.plural_forms:
                entry = entry.clone()
                entry.string = [forms[old_form_of.get(one, -1)] for one in range(new.num_plurals)]
            yield entry


def _texts(given: object) -> list[str]:
    return list(given) if isinstance(given, list | tuple) else [str(given or "")]


def _key(entry: Entry) -> str:
    return key_of(_texts(entry.id)[0], entry.context)
