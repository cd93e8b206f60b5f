"""Language codes, such as "de" and "pt-br", as they stand in addresses and in file names."""

from collections.abc import Iterable
from itertools import accumulate
from pathlib import Path

from babel import Locale, UnknownLocaleError

from enigma_site.errors import BuildError

ENGLISH = "en"


def plain_code(code: str) -> str:
    """Return a code in lowercase, with a hyphen. Raise BuildError if it names no language."""
    plain = code.strip().lower().replace("_", "-")
    try:
        if plain.replace("-", "").isalnum():
            locale_of(plain)
            return plain
    except (UnknownLocaleError, ValueError):
        pass
    raise BuildError(f"{code!r} is not a language's code, such as 'fr' or 'pt-BR'.")


def locale_of(code: str) -> Locale:
    return Locale.parse(code, sep="-")


def is_english(code: str) -> bool:
    return code.split("-")[0] == ENGLISH


def direction_of(code: str) -> str:
    """Return "ltr" or "rtl", as HTML's `dir` takes it."""
    return locale_of(code).text_direction


def own_name(code: str) -> str:
    """Return what a language calls itself, for a menu: "Deutsch"."""
    name = locale_of(code).get_display_name() or code
    return name[0].upper() + name[1:]


def catalogs_for(code: str, folders: Iterable[Path]) -> list[Path]:
    """Return a language's catalogs, each going over those before it. "de-ch" builds on "de"."""
    names = list(accumulate(code.split("-"), "{}-{}".format))
    files = [file for folder in folders for file in sorted(folder.glob("*.po"))]
    return [one for name in names for one in files if one.stem.lower().replace("_", "-") == name]
