"""A language as the build uses it: for the templates, and as words added to the page's scripts."""

import json
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date
from decimal import Decimal
from pathlib import Path
from typing import Any

from babel import Locale, UnknownLocaleError, dates, lists, numbers
from babel.core import get_global

from brython_app.language.english import Language, place_of_count
from enigma_site.brython import compiler
from enigma_site.brython.bundles import ENTRIES
from enigma_site.builder.files import paths_in
from enigma_site.builder.language_codes import (
    ENGLISH,
    catalogs_for,
    direction_of,
    is_english,
    locale_of,
)
from enigma_site.builder.languages.catalogs import (
    COUNTS,
    PoFile,
    Translations,
    read_catalog,
    translations_in,
)
from enigma_site.builder.languages.extraction import Message, messages_of_app, messages_of_files
from enigma_site.builder.languages.screens import progress
from enigma_site.builder.notes import note
from enigma_site.builder.site_settings import Site
from enigma_site.builder.staging import OWN_CATALOGS, STOCK_PAGES

_OFFERED = re.compile(r"offer\(.(brython_app[\w.]*)")
_SKELETONS = {"long": "yMMMMd", "short": "MMMd", "month": "yMMMM"}
_WIDTHS = {"long": "wide", "short": "abbreviated", "narrow": "narrow"}
_ROOM_FOR_A_WEEKDAY = 6

# Where 1296 has no separator, though 12.960 has. Browsers have this from CLDR, and Babel lacks it.
_GROUPS_FROM_FIVE_DIGITS = re.compile(
    r"(be|bg|ee|et|hu|hy|ia|ie|it|ka|lv|pl|sl|sq)(_.*)?|es(_(EA|ES|GQ|IC|PH))?|ru_UA"
    r"|pt_(CH|CV|GQ|GW|LU|MO|MZ|PT|ST|TL)"
)

_LEFT_TO_RIGHT, _OWN_DIRECTION, _END = "\u2066", "\u2068", "\u2069"  # Unicode's isolates.
_TYPED_FIELD = re.compile(r"\{(code|guess|marks|symbols|text|word)\}")


def language_of(site: Site, settings: dict[str, Any], app: Path) -> Language:
    """Return the language of this build. Say how much of it is still English."""
    theme = Path(settings["THEME"])
    catalogs = catalogs_for(site.language, [theme / "languages", theme / OWN_CATALOGS])
    if site.language == ENGLISH and not catalogs:
        return Language()
    messages = [*messages_of_app(app), *messages_of_files(_stock_files(settings))]
    translation = Translation(site.language, catalogs, messages)
    keys = {one.key for one in messages}
    if (lacking := keys - translation.translated) and not is_english(site.language):
        note(
            f"Not yet translated into {site.language}, and so in English: {len(lacking):,} of "
            f"{len(keys):,} messages.\n  {progress(messages, translation.translated)}\n"
            f"  `enigma language {site.language}` adds any new ones to "
            f"theme/languages/{site.language}.po."
        )
    return translation


def _stock_files(settings: dict[str, Any]) -> dict[str, Path]:
    """Return the theme's files and the pages that are not a host's, by their names in the site."""
    theme, content = Path(settings["THEME"]), Path(settings["PATH"])
    stock = settings.get(STOCK_PAGES) or dict.fromkeys(paths_in(content, "*.md"))
    pages = {f"content/{name}": content / name for name in stock if not stock[name]}
    return pages | {f"theme/{name}": path for name, path in paths_in(theme).items()}


class Translation(Language):
    """Numbers, lists and dates come from Babel, which has the same data as a browser's `Intl`.

    `translated` has the keys that the catalogs translate. Of `english`, a language that is written
    from right to left also keeps the others, marked so that they read from the left.
    """

    def __init__(self, code: str, catalogs: list[Path], english: Sequence[Message] = ()) -> None:
        super().__init__()
        self._code, self._locale = code, locale_of(code)
        self.first_weekday = _at_home(self._locale).first_week_day
        files = [read_catalog(path, code) for path in catalogs]
        layers = [(translations_in(one, english), one.plural_rule()) for one in files]
        self.translated = {key for translations, _ in layers for key in translations}
        if direction_of(code) == "rtl":
            layers = [(_with_fields_isolated(one), rule) for one, rule in layers]
            layers.insert(0, (_isolated(english), [int(count != 1) for count in COUNTS]))
        self._merge(layers or [({}, PoFile(code).plural_rule())])

    def _merge(self, layers: list[tuple[Translations, list[int]]]) -> None:
        """Lay each catalog over those before it, so that each message keeps its own plural rule.

        Two counts share a form here only if they do in every catalog. The first form is for 1.
        """
        forms_by_count = list(zip(*(rule for _, rule in layers), strict=True))
        kinds = list(dict.fromkeys([forms_by_count[1], *sorted(forms_by_count)]))
        self._plural_forms = [kinds.index(one) for one in forms_by_count]
        for place, (translations, _) in enumerate(layers):
            for key, forms in translations.items():
                self.messages[key] = [forms[one[place]] for one in kinds] if forms[1:] else forms

    def plural_form(self, count: int) -> int:
        return self._plural_forms[place_of_count(count)]

    def number(self, value: int, decimals: int) -> str:
        whole = self._locale.decimal_formats[None].pattern.split(".")[0]
        amount = Decimal(value).scaleb(-decimals)
        if abs(amount) < 10_000 and _GROUPS_FROM_FIVE_DIGITS.fullmatch(str(self._locale)):
            whole = "0"
        pattern = whole + "." * bool(decimals) + "0" * decimals
        return numbers.format_decimal(amount, pattern, self._locale)

    def listed(self, items: list[str], is_choice: bool) -> str:
        return lists.format_list(items, "or" if is_choice else "standard", self._locale)

    def date(self, year: int, month: int, day: int, style: str) -> str:
        return dates.format_skeleton(_SKELETONS[style], date(year, month, day), locale=self._locale)

    def weekday(self, number: int, style: str) -> str:
        names = self._locale.days["stand-alone"]
        # Arabic and Persian do not abbreviate their weekdays, and their calendars show one letter.
        if style == "short" and max(map(len, names["abbreviated"].values())) > _ROOM_FOR_A_WEEKDAY:
            style = "narrow"
        return str(names[_WIDTHS[style]][number])

    def added_to(self, script: str, messages: Iterable[Message]) -> str:
        """Return one of the app's scripts, followed by the translations that its modules use."""
        files = {name.replace(".", "/") + ".py" for name in _OFFERED.findall(script)}
        keys = sorted({one.key for one in messages if one.file in files} & self.messages.keys())
        translations = [[key, self.messages[key]] for key in keys]
        weekdays = [self.weekday(number, "short") for number in range(7)]
        given = [self._code, self.first_weekday, weekdays, self._plural_forms, translations]
        words = json.dumps(json.dumps(given, ensure_ascii=False, separators=(",", ":")))
        return f"{script};self.WORDS={words};{compiler.start(ENTRIES['translation'])}"


def _at_home(locale: Locale) -> Locale:
    """Return a language with its likeliest country, which decides when a week starts."""
    if locale.language != ENGLISH:
        with suppress(KeyError, UnknownLocaleError):
            return Locale.parse(get_global("likely_subtags")[str(locale)])
    return locale


def _with_fields_isolated(translations: Translations) -> Translations:
    """Keep a code or a typed row in its own order, within a sentence that runs the other way."""
    return {
        key: [_TYPED_FIELD.sub(rf"{_OWN_DIRECTION}\g<0>{_END}", form) for form in forms]
        for key, forms in translations.items()
    }


def _isolated(english: Iterable[Message]) -> Translations:
    """Return the English messages whose opening number or closing period would change sides."""
    return {
        one.key: [_LEFT_TO_RIGHT + form + _END for form in (one.text, one.plural) if form]
        for one in english
        if not (one.text[0].isalpha() and one.text[-1].isalpha())
    }
