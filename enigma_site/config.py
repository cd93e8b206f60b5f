"""Where the site's sources are, and what the host has set."""

import re
import runpy
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from brython_app.rules.dates import parse_date
from brython_app.rules.errors import DateError
from enigma_site.errors import BuildError

PACKAGES = Path(__file__).resolve().parent.parent
"""The folder that holds this package and its siblings: a checkout, or site-packages."""

_PLAIN_URL = re.compile(r"https?://([\w.-]+|\[[0-9a-f:]+\])(:\d{1,5})?(/[\w~-][\w.~-]*)*", re.ASCII)


@dataclass(frozen=True)
class Sources:
    """`site` holds pelicanconf.py, content/ and theme/. `code` holds the Python packages."""

    site: Path
    code: Path

    @property
    def settings_file(self) -> Path:
        return self.site / "pelicanconf.py"

    @property
    def is_checkout(self) -> bool:
        return self.site == self.code


def find_sources() -> Sources:
    """Return the checkout that the command is run in or from, or else the installed copy."""
    for folder in (Path.cwd(), PACKAGES):
        if (folder / "pelicanconf.py").is_file() and (folder / "enigma_site" / "cli.py").is_file():
            return Sources(folder, folder)
    return Sources(PACKAGES / "enigma_site" / "data", PACKAGES)


@dataclass(frozen=True)
class Site:
    """The settings that the pages and the function share. `url` has no final slash."""

    url: str
    launch: str
    phrase: str
    report_url: str = ""
    has_function: bool = False

    def __post_init__(self) -> None:
        if self.url and not _PLAIN_URL.fullmatch(self.url):
            raise BuildError(
                f"The site's address must look like https://example.org or "
                f"https://example.org/enigma, with no query, not {self.url!r}."
            )
        try:
            parse_date(self.launch)
        except DateError as error:
            raise BuildError(f"The launch date is wrong: {error}") from error
        if not self.phrase.strip() or not self.phrase.isprintable():
            raise BuildError("The seed phrase must be one line of text, and not empty.")
        if self.report_url and not re.fullmatch(r"(https?://|mailto:)\S+", self.report_url):
            raise BuildError(
                f"The report link must begin with https://, http:// or mailto:, "
                f"not {self.report_url!r}."
            )

    @property
    def base(self) -> str:
        """The sub-path, such as "/enigma", or "" at the root."""
        return urlsplit(self.url).path

    @classmethod
    def from_settings(cls, settings: Mapping[str, Any]) -> "Site":
        return cls(
            url=settings["SITEURL"].rstrip("/"),
            launch=str(settings["ENIGMA_LAUNCH"]),
            phrase=settings["ENIGMA_SEED"],
            report_url=settings["ENIGMA_REPORT_URL"],
            has_function=settings.get("ENIGMA_FUNCTION", False),
        )

    def as_settings(self) -> dict[str, Any]:
        return {
            "SITEURL": self.url,
            "ENIGMA_LAUNCH": self.launch,
            "ENIGMA_SEED": self.phrase,
            "ENIGMA_REPORT_URL": self.report_url,
            "ENIGMA_FUNCTION": self.has_function,
        }


def read_site(sources: Sources, url: str | None, has_function: bool) -> Site:
    """Return the settings in pelicanconf.py and the environment, with `url` if one is given."""
    try:
        settings = runpy.run_path(str(sources.settings_file))
    except Exception as error:
        raise BuildError(f"pelicanconf.py cannot be read: {error}") from error
    address = settings["SITEURL"] if url is None else url
    return Site.from_settings({**settings, "SITEURL": address, "ENIGMA_FUNCTION": has_function})
