"""Keep a build from changing a site's codes, by a record of its calendar in the host's folder."""

import json
import os
import tomllib
from pathlib import Path

from enigma_site.builder.site_settings import STOCK_CALENDAR, STOCK_PHRASE, Site
from enigma_site.builder.sources import SETTINGS_FILE, Sources
from enigma_site.errors import BuildError

RECORD = "enigma-calendar.toml"

_TEXT = """\
# The calendar that this site's players have. A build refuses any other, unless it is given
# --new-calendar. Commit this file, and leave it to the build to change.
launch = {}
seed = {}
"""
BUILD_SERVICES = ("GITHUB_ACTIONS", "GITLAB_CI", "NETLIFY", "VERCEL", "CF_PAGES")
"""Each sets the variable of its name, and starts every build from a new clone."""


def recorded_calendar(sources: Sources) -> tuple[str, str] | None:
    """Return the launch date and the seed phrase on record, if there is a record."""
    path = _place(sources, is_stock=True)
    try:
        record = tomllib.loads(path.read_text("utf-8-sig"))
        return str(record["launch"]), str(record["seed"])
    except FileNotFoundError:
        return None
    except (KeyError, ValueError):
        raise BuildError(
            f"{RECORD} is damaged. Restore it, or check the launch date and the seed phrase in "
            f"{SETTINGS_FILE} and build with --new-calendar."
        ) from None


def calendar_faults(sources: Sources, site: Site) -> list[str]:
    """Return why a build with these settings could change the codes, or nothing."""
    recorded = recorded_calendar(sources)
    if recorded is None:
        is_own = not sources.is_checkout or site.calendar != STOCK_CALENDAR
        if is_own and any(map(os.environ.get, BUILD_SERVICES)):
            return [
                f"There is no {RECORD}, and one that is written here would be lost, so nothing "
                "keeps the codes from changing. Run `enigma build` on your own computer, with "
                f"{_as_settings(site.calendar)}, and commit that file."
            ]
    elif recorded != site.calendar:
        return [
            f"{RECORD} has another calendar. A build would change every code, and players' "
            "records would no longer show.\n"
            f"  It has:    {_as_settings(recorded)}\n"
            f"  Now it is: {_as_settings(site.calendar)}\n"
            f"  Put those settings back, in {SETTINGS_FILE} or the environment. If nobody has "
            "played yet, or you mean to start over, run `enigma build --new-calendar` once."
        ]
    return []


def record_calendar(sources: Sources, site: Site) -> Path | None:
    """Put the calendar on record. Return the file, if the host now has a change to commit."""
    path = _place(sources, site.calendar == STOCK_CALENDAR)
    text = _TEXT.format(*(json.dumps(one, ensure_ascii=False) for one in site.calendar))
    try:
        if path.exists() and path.read_text("utf-8", errors="replace") == text:
            return None
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, "utf-8")
    except OSError as error:
        raise BuildError(f"Cannot write {path}: {error.strerror}.") from error
    return path if path.parent == sources.homes[-1] else None


def _place(sources: Sources, is_stock: bool) -> Path:
    """Return the record's path. A checkout has the stock calendar's in build/, to stay clean."""
    path = sources.homes[-1] / RECORD
    is_aside = sources.is_checkout and is_stock and not path.exists()
    return path.parent / "build" / RECORD if is_aside else path


def _as_settings(calendar: tuple[str, str]) -> str:
    return "ENIGMA_LAUNCH = {!r}, ENIGMA_SEED = {!r}".format(*calendar)


def about_the_seed(sources: Sources, site: Site) -> list[str]:
    """Return a note for a host whose site has no seed phrase of its own."""
    if not sources.own_parts or site.phrase != STOCK_PHRASE:
        return []
    return [
        "ENIGMA_SEED is the stock one, so your codes are those of every other stock site. "
        f"For your own, set it in {SETTINGS_FILE} before people play."
    ]
