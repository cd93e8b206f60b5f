"""Read Pelican's settings: the stock file, a host's own over it, and the environment over both."""

import difflib
import os
import runpy
import sys
import traceback
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from enigma_site.errors import BuildError

FILE = "pelicanconf.py"
FROM_ENVIRONMENT = {
    "SITEURL": "ENIGMA_SITE_URL",
    "ENIGMA_LAUNCH": "ENIGMA_LAUNCH",
    "ENIGMA_SEED": "ENIGMA_SEED",
    "ENIGMA_REPORT_URL": "ENIGMA_REPORT_URL",
}
"""The settings that an environment variable can give, and its name."""

_FOR_HOSTS = ("SITENAME", *FROM_ENVIRONMENT)
_SET_BY_THE_BUILD = "ENIGMA_FUNCTION"
_LAYOUT = ("PATH", "THEME", "PAGE_PATHS", "PAGE_URL", "PAGE_SAVE_AS", "ARTICLE_PATHS")

Settings = dict[str, Any]


def read_settings(stock_file: Path, own_file: Path | None = None) -> Settings:
    """Return the settings, or raise BuildError with the file and the cause."""
    _check_environment()
    stock = _run(stock_file)
    if own_file is None or not own_file.is_file():
        return stock
    own = _run(own_file)
    for name in _LAYOUT:
        if own.get(name, stock[name]) != stock[name]:
            raise BuildError(
                f"{FILE}: {name} must stay {stock[name]!r}. "
                "Pages go in content/, and styles, art and templates in theme/."
            )
    if own.get("TIMEZONE", stock["TIMEZONE"]) != stock["TIMEZONE"]:
        _check_zone(own["TIMEZONE"])
    plugins = [*stock["PLUGINS"], *_typed(own, "PLUGINS", list)]
    merged = {
        "MARKDOWN": _markdown(stock["MARKDOWN"], _typed(own, "MARKDOWN", dict)),
        "PLUGINS": list(dict.fromkeys(plugins)),
        "TEMPLATE_PAGES": stock["TEMPLATE_PAGES"] | _typed(own, "TEMPLATE_PAGES", dict),
    }
    given = {name: os.environ[key] for name, key in FROM_ENVIRONMENT.items() if os.environ.get(key)}
    return stock | own | merged | given


def _markdown(stock: Settings, own: Settings) -> Settings:
    """Return a host's Markdown options, with the extensions that the stock pages need."""
    extensions = stock["extension_configs"] | _typed(own, "extension_configs", dict)
    return stock | own | {"extension_configs": extensions}


def _check_zone(name: str) -> None:
    """Refuse an unknown time zone here, since Pelican would blame it on a page."""
    try:
        ZoneInfo(name)
    except (KeyError, OSError, TypeError, ValueError):
        raise BuildError(f"{FILE}: TIMEZONE must be like 'Europe/Berlin', not {name!r}.") from None


def origin_of(name: str, value: object) -> str:
    """Return where a setting's value came from, for a message."""
    variable = FROM_ENVIRONMENT.get(name)
    if variable and os.environ.get(variable) == value:
        return f"The environment's {variable}"
    return f"{FILE}: {name}"


def _run(file: Path) -> Settings:
    sys.path.insert(0, str(file.parent))  # It may import a file that lies beside it.
    try:
        names = runpy.run_path(str(file))
    except SyntaxError as error:
        line = f":{error.lineno}" if error.lineno else ""
        raise BuildError(f"{FILE}{line}: it cannot be read: {error.msg}.") from error
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        line = "".join([f":{one.lineno}" for one in frames if one.filename == str(file)][-1:])
        cause = f"{type(error).__name__}: {error}"
        raise BuildError(f"{FILE}{line}: it cannot be read: {cause}") from error
    finally:
        sys.path.remove(str(file.parent))
    _check_names(names)
    return {name: value for name, value in names.items() if name.isupper()}


def _check_names(names: Settings) -> None:
    """Refuse a misspelled setting, since a site that went live without it could not be mended."""
    unset = {_gist(name): name for name in _FOR_HOSTS if name not in names}
    for name, value in names.items():
        if name in (*_FOR_HOSTS, _SET_BY_THE_BUILD) or callable(value):
            continue
        if name.startswith("ENIGMA_") or _gist(name) in unset:
            meant = _closest(name, _FOR_HOSTS)
            hint = f"Did you mean {meant}?" if meant else f"There are {', '.join(_FOR_HOSTS)}."
            raise BuildError(f"{FILE}: there is no setting {name}. {hint}")


def _check_environment() -> None:
    """Refuse a variable that is nearly one of ours. Any other may be another program's."""
    known = tuple(FROM_ENVIRONMENT.values())
    for name in os.environ:
        if name.startswith("ENIGMA_") and name not in known and (meant := _closest(name, known)):
            raise BuildError(
                f"The environment sets {name}, which is no setting. Did you mean {meant}?"
            )


def _gist(name: str) -> str:
    return name.upper().removeprefix("ENIGMA").replace("_", "")


def _closest(name: str, known: tuple[str, ...]) -> str | None:
    by_gist = {_gist(one): one for one in known}
    longer = [gist for gist in by_gist if _gist(name).startswith(gist)]  # As SEED_PHRASE is.
    matches = longer or difflib.get_close_matches(_gist(name), by_gist, 1, 0.7)
    return by_gist[matches[0]] if matches else None


def _typed(settings: Settings, name: str, kind: type) -> Any:
    value = settings.get(name) or kind()
    if not isinstance(value, kind):
        raise BuildError(f"{FILE}: {name} must be a {kind.__name__}, not {value!r}.")
    return value
