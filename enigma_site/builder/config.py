"""Where the site's sources are, and what the host has set."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from brython_app.rules.dates import parse_date
from brython_app.rules.errors import DateError
from enigma_site.builder.settings import FILE, origin_of, read_settings
from enigma_site.errors import BuildError

PACKAGES = Path(__file__).resolve().parents[2]
"""The folder that holds this package and its siblings: a checkout, or site-packages."""

STOCK_NAME = "Enigma"
SITE_PARTS = (FILE, "content", "theme")

_PLAIN_URL = re.compile(r"https?://([\w.-]+|\[[0-9a-f:]+\])(:\d{1,5})?(/[\w~-][\w.~-]*)*", re.ASCII)


@dataclass(frozen=True)
class Sources:
    """`site` holds pelicanconf.py, content/ and theme/. `code` holds the Python packages.

    `own` is a host's folder. Any of those three that it holds go over the ones in `site`.
    """

    site: Path
    code: Path
    own: Path | None = None

    @property
    def settings_file(self) -> Path:
        return self.site / FILE

    @property
    def own_parts(self) -> list[str]:
        """The names of the site's parts that the host's folder holds."""
        return [name for name in SITE_PARTS if self.own and (self.own / name).exists()]

    @property
    def is_checkout(self) -> bool:
        return self.site == self.code


def find_sources() -> Sources:
    """Return the checkout that the command is run in, or else the stock site under this folder."""
    here = Path.cwd()
    if _is_checkout(here):
        return Sources(here, here)
    stock = PACKAGES if _is_checkout(PACKAGES) else PACKAGES / "enigma_site" / "data"
    return Sources(stock, PACKAGES, here)


def _is_checkout(folder: Path) -> bool:
    return (folder / FILE).is_file() and (folder / "enigma_site" / "cli.py").is_file()


class SettingError(BuildError):
    """A bad value. `name` is its setting in pelicanconf.py."""

    def __init__(self, name: str, cause: str) -> None:
        super().__init__(cause)
        self.name = name


@dataclass(frozen=True)
class Site:
    """The settings that the pages and the function share. `url` has no final slash."""

    url: str
    launch: str
    phrase: str
    report_url: str = ""
    has_function: bool = False
    name: str = STOCK_NAME

    def __post_init__(self) -> None:
        if self.url and not _PLAIN_URL.fullmatch(self.url):
            raise SettingError(
                "SITEURL",
                f"The site's address must look like https://example.org or "
                f"https://example.org/enigma, with no query, not {self.url!r}.",
            )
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
    def base(self) -> str:
        """The sub-path, such as "/enigma", or "" at the root."""
        return urlsplit(self.url).path

    @classmethod
    def from_settings(cls, settings: Mapping[str, Any]) -> "Site":
        return cls(
            url=_text(settings, "SITEURL").rstrip("/"),
            launch=str(settings["ENIGMA_LAUNCH"]),
            phrase=_text(settings, "ENIGMA_SEED"),
            report_url=_text(settings, "ENIGMA_REPORT_URL"),
            has_function=settings.get("ENIGMA_FUNCTION", False),
            name=_text(settings, "SITENAME") if "SITENAME" in settings else STOCK_NAME,
        )

    def as_settings(self) -> dict[str, Any]:
        return {
            "SITENAME": self.name,
            "SITEURL": self.url,
            "ENIGMA_LAUNCH": self.launch,
            "ENIGMA_SEED": self.phrase,
            "ENIGMA_REPORT_URL": self.report_url,
            "ENIGMA_FUNCTION": self.has_function,
        }


def _text(settings: Mapping[str, Any], name: str) -> str:
    value = "" if settings[name] is None else settings[name]
    if not isinstance(value, str):
        raise SettingError(name, f"It must be text in quotes, not {value!r}.")
    return value


def read_site(sources: Sources, url: str | None, has_function: bool) -> Site:
    """Return the settings in pelicanconf.py and the environment, with `url` if one is given."""
    settings = read_settings(sources.settings_file, sources.own and sources.own / FILE)
    settings["ENIGMA_FUNCTION"] = has_function
    try:
        site = Site.from_settings(settings if url is None else settings | {"SITEURL": ""})
    except SettingError as error:
        raise BuildError(f"{origin_of(error.name, settings[error.name])}: {error}") from error
    return site if url is None else replace(site, url=url.rstrip("/"))


def summary(sources: Sources, site: Site) -> str:
    """Return which folder and launch date a build uses, for the host to check."""
    if sources.own is None:
        folder = f"{sources.site} (a checkout)"
    elif sources.own_parts:
        folder = f"{sources.own} ({', '.join(sources.own_parts)})"
    else:
        folder = f"{sources.own} has no {FILE}, content or theme, so this is the stock site"
    return f"Folder:  {folder}\nLaunch:  {site.launch}"
