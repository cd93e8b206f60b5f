"""The settings that the pages and the function share."""

import json
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any
from urllib.parse import urlsplit

from brython_app.rules.dates import parse_date
from brython_app.rules.errors import DateError
from enigma_site.builder.language_codes import (
    ENGLISH,
    catalogs_for,
    is_english,
    plain_code,
)
from enigma_site.builder.settings_file import origin_of, read_settings
from enigma_site.builder.sources import Sources
from enigma_site.errors import BuildError

ROOT_LANGUAGE = "ENIGMA_ROOT_LANGUAGE"
"""The Pelican setting that names the root's language, while DEFAULT_LANG is another's folder."""

STOCK_NAME = "Enigma"
STOCK_PHRASE = "four pegs, six colors, eight tries"
STOCK_CALENDAR = ("2026-01-01", STOCK_PHRASE)

_URL = re.compile(r"https?://([\w.-]+|\[[0-9a-f:]+\])(?::(\d{1,9}))?((?:/[^?#]*)?)")
_PLAIN_PATH = re.compile(r"(/[\w~-][\w.~-]*)*", re.ASCII)


class SettingError(BuildError):
    """A bad value. `name` is its setting in pelicanconf.py."""

    def __init__(self, name: str, cause: str) -> None:
        super().__init__(cause)
        self.name = name


@dataclass(frozen=True)
class Site:
    """`url` is the public address, with no final slash.

    The first of `languages` is at the root. `language` is the one that is being built.
    `deploy_config` is JSON, which the host adds to vercel.json or firebase.json.
    """

    url: str
    launch: str
    phrase: str
    report_url: str = ""
    has_function: bool = False
    name: str = STOCK_NAME
    languages: tuple[str, ...] = (ENGLISH,)
    language: str = ENGLISH
    deploy_config: str = "{}"

    def __post_init__(self) -> None:
        if self.url and (cause := _wrong_with(self.url)):
            raise SettingError("SITEURL", f"The site's address, {self.url!r}, {cause}.")
        try:
            parse_date(self.launch)
        except DateError as error:
            raise SettingError("ENIGMA_LAUNCH", f"The launch date is wrong: {error}") from error
        if not self.phrase.strip() or not self.phrase.isprintable():
            raise SettingError(
                "ENIGMA_SEED", "The seed phrase must be one line of text, and not empty."
            )
        if self.report_url and not re.fullmatch(r"(https?://|mailto:)\S+", self.report_url):
            raise SettingError(
                "ENIGMA_REPORT_URL",
                f"The report link must begin with https://, http:// or mailto:, "
                f"not {self.report_url!r}.",
            )
        # `isprintable` would also refuse a no-break space, and the joiner inside many emoji.
        has_controls = any(unicodedata.category(one) in ("Cc", "Cs") for one in self.name)
        if has_controls or not self.name.strip():
            raise SettingError("SITENAME", "The name must be one line of text, and not empty.")

    @property
    def calendar(self) -> tuple[str, str]:
        """The two settings that fix each day's code."""
        return self.launch, self.phrase

    @property
    def base(self) -> str:
        """The sub-path, such as "/enigma", or "" at the root."""
        return urlsplit(self.url).path

    def folder_of(self, language: str) -> str:
        """Return where a language's pages are within the site: "de/", or "" for the root's."""
        return "" if language == self.languages[0] else f"{language}/"

    @property
    def folder(self) -> str:
        return self.folder_of(self.language)

    @classmethod
    def from_settings(cls, settings: Mapping[str, Any]) -> "Site":
        language = _code("DEFAULT_LANG", settings.get("DEFAULT_LANG", ENGLISH))
        others = [_code("ENIGMA_LANGUAGES", one) for one in settings["ENIGMA_LANGUAGES"] or []]
        return cls(
            url=_text(settings, "SITEURL").rstrip("/"),
            launch=str(settings["ENIGMA_LAUNCH"]),
            phrase=_text(settings, "ENIGMA_SEED"),
            report_url=_text(settings, "ENIGMA_REPORT_URL"),
            has_function=settings.get("ENIGMA_FUNCTION", False),
            name=_text(settings, "SITENAME") if "SITENAME" in settings else STOCK_NAME,
            languages=tuple(dict.fromkeys([settings.get(ROOT_LANGUAGE, language), *others])),
            language=language,
            deploy_config=json.dumps(settings.get("ENIGMA_DEPLOY_CONFIG") or {}, default=str),
        )

    def as_settings(self) -> dict[str, Any]:
        return {
            "SITENAME": self.name,
            "SITEURL": self.url,
            "ENIGMA_LAUNCH": self.launch,
            "ENIGMA_SEED": self.phrase,
            "ENIGMA_REPORT_URL": self.report_url,
            "ENIGMA_FUNCTION": self.has_function,
            "DEFAULT_LANG": self.languages[0],
            "ENIGMA_LANGUAGES": self.languages,
        }


def _wrong_with(url: str) -> str:
    """Return what is wrong with a site's address, as the end of a sentence, or ""."""
    parts = _URL.fullmatch(url)
    if not parts:
        return "must look like https://example.org or https://example.org/enigma, with no query"
    host, port, path = parts.groups()
    if not host.isascii():
        labels = [
            one if one.isascii() else "xn--" + one.lower().encode("punycode").decode()
            for one in host.split(".")
        ]
        return f"must have its domain in ASCII, as {'.'.join(labels)}"
    if port and not 0 < int(port) < 65536:
        return "must have a port from 1 to 65535"
    if not _PLAIN_PATH.fullmatch(path):
        return "may have only the letters a to z, digits, and - _ . ~ in the folders of its path"
    return ""


def _code(name: str, value: object) -> str:
    try:
        return plain_code(str(value))
    except BuildError as error:
        raise SettingError(name, str(error)) from None


def _check_catalogs(site: Site, sources: Sources) -> None:
    for code in site.languages:
        if not is_english(code) and not catalogs_for(code, sources.catalog_folders):
            raise SettingError(
                "DEFAULT_LANG" if code == site.language else "ENIGMA_LANGUAGES",
                f"There is no theme/languages/{code}.po. `enigma language {code}` starts it.",
            )


def _text(settings: Mapping[str, Any], name: str) -> str:
    value = "" if settings[name] is None else settings[name]
    if not isinstance(value, str):
        raise SettingError(name, f"It must be text in quotes, not {value!r}.")
    return value


def read_site(sources: Sources, url: str | None, has_function: bool) -> Site:
    """Return the settings in pelicanconf.py and the environment, with `url` if one is given."""
    settings = read_settings(sources)
    settings["ENIGMA_FUNCTION"] = has_function
    try:
        site = Site.from_settings(settings if url is None else settings | {"SITEURL": ""})
        _check_catalogs(site, sources)
    except SettingError as error:
        raise BuildError(f"{origin_of(error.name, settings[error.name])}: {error}") from error
    return site if url is None else replace(site, url=url.rstrip("/"))
