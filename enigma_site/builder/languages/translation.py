"""A language as the build uses it: for the templates, and as words added to the page's scripts."""

import gettext
import json
import re
from collections.abc import Iterable
from datetime import date
from decimal import Decimal
from pathlib import Path

from babel import dates, lists, numbers
from babel.messages import Catalog

from brython_app.language.english import Language
from enigma_site.brython import compiler
from enigma_site.brython.bundles import ENTRIES
from enigma_site.builder.languages.catalogs import read_catalog, translations_in
from enigma_site.builder.languages.extraction import Message
from enigma_site.builder.settings.language_codes import locale_of
from enigma_site.errors import BuildError

_OFFERED = re.compile(r"offer\(.(brython_app[\w.]*)")
_SKELETONS = {"long": "yMMMMd", "short": "MMMd", "month": "yMMMM"}
_WIDTHS = {"long": "wide", "short": "abbreviated", "narrow": "narrow"}


class Translation(Language):
    """Numbers, lists and dates come from Babel, which has the same data as a browser's `Intl`."""

    def __init__(self, code: str, catalogs: list[Path]) -> None:
        super().__init__()
        self._code, self._locale = code, locale_of(code)
        self.first_weekday = self._locale.first_week_day
        catalog = Catalog(self._locale)
        for path in catalogs:
            catalog = read_catalog(path, code)
            self.messages |= translations_in(catalog, path)
        try:
            self._plural = gettext.c2py(catalog.plural_expr)
            if max(map(self._plural, range(200))) >= catalog.num_plurals:
                raise ValueError("it gives more forms than nplurals")
        except ValueError as error:
            raise BuildError(f"theme/languages/{code}.po: Plural-Forms: {error}.") from None

    def plural_form(self, count: int) -> int:
        return self._plural(count)

    def number(self, value: int, decimals: int) -> str:
        pattern = "#,##0" + "." * bool(decimals) + "0" * decimals
        return numbers.format_decimal(Decimal(value).scaleb(-decimals), pattern, self._locale)

    def listed(self, items: list[str], is_choice: bool) -> str:
        return lists.format_list(items, "or" if is_choice else "standard", self._locale)

    def date(self, year: int, month: int, day: int, style: str) -> str:
        return dates.format_skeleton(_SKELETONS[style], date(year, month, day), locale=self._locale)

    def weekday(self, number: int, style: str) -> str:
        return str(self._locale.days["stand-alone"][_WIDTHS[style]][number])

    def added_to(self, script: str, messages: Iterable[Message]) -> str:
        """Return one of the app's scripts, followed by the translations that its modules use."""
        files = {name.replace(".", "/") + ".py" for name in _OFFERED.findall(script)}
        keys = sorted({one.key for one in messages if one.file in files} & self.messages.keys())
        forms = "".join(str(self.plural_form(count)) for count in range(200))
        given = [self._code, self.first_weekday, forms, [[key, self.messages[key]] for key in keys]]
        words = json.dumps(json.dumps(given, ensure_ascii=False, separators=(",", ":")))
        return f"{script};self.WORDS={words};{compiler.start(ENTRIES['translation'])}"
