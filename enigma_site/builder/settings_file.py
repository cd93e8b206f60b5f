"""Read Pelican's settings: the stock file, a host's own over it, and the environment over both.

Settings that are misspelled, or that this site cannot honor, are refused. Pelican would go on
without them, and a site that went live that way may be past mending.
"""

import ast
import copy
import difflib
import os
import posixpath
import runpy
import sys
import traceback
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from pelican.settings import DEFAULT_CONFIG

from enigma_site.builder.sources import SETTINGS_FILE, Sources
from enigma_site.errors import BuildError, stop_at

Settings = dict[str, Any]

_FROM_ENVIRONMENT = {
    "SITEURL": "ENIGMA_SITE_URL",
    "ENIGMA_LAUNCH": "ENIGMA_LAUNCH",
    "ENIGMA_SEED": "ENIGMA_SEED",
    "ENIGMA_REPORT_URL": "ENIGMA_REPORT_URL",
}
"""The settings that an environment variable can give, and its name."""

_FOR_HOSTS = ("SITENAME", "ENIGMA_LANGUAGES", "ENIGMA_DEPLOY_CONFIG", *_FROM_ENVIRONMENT)
_SET_BY_THE_BUILD = "ENIGMA_FUNCTION"
_OF_PELICAN = (
    "DEFAULT_LANG",
    "DEFAULT_METADATA",
    "EXTRA_PATH_METADATA",
    "IGNORE_FILES",
    "PAGE_EXCLUDES",
    "STATIC_EXCLUDES",
    "STATIC_PATHS",
    "TEMPLATE_PAGES",
)

_FIXED = {
    "PATH THEME PAGE_PATHS PAGE_URL PAGE_SAVE_AS ARTICLE_PATHS THEME_STATIC_PATHS": (
        "Pages go in content/, and styles, art and templates in theme/."
    ),
    "OUTPUT_PATH": "Choose the folder with --output.",
    "PORT BIND": "Give --port or --host to enigma serve.",
    "DELETE_OUTPUT_DIRECTORY": "A build removes its own old files, and never any others.",
    "STATIC_CREATE_LINKS": "A build's files are always copies.",
    "CACHE_CONTENT LOAD_CONTENT_CACHE": "The environment's ENIGMA_CACHE makes builds faster.",
    "DRAFT_PAGE_SAVE_AS DRAFT_PAGE_LANG_SAVE_AS": "Drafts are never published.",
    "WITH_FUTURE_DATES": "Pelican holds back only articles by date. Give the page Status: draft.",
    "DISPLAY_PAGES_ON_MENU": "A page's Menu line puts it in the menu or takes it out.",
    "TYPOGRIFY": "The Markdown extension smarty makes curly quotes and dashes.",
    "CSS_FILE": "Every style sheet in theme/ is used.",
    "PELICAN_CLASS TEMPLATE_EXTENSIONS INTRASITE_LINK_REGEX": "The stock pages rely on it.",
}
"""Settings that must keep their stock value, and what a host can do instead."""

_FOR_TEMPLATES = (
    "ANALYTICS DISQUS_SITENAME GITHUB_URL GOOGLE_ANALYTICS LINKS SITESUBTITLE SOCIAL "
    "STYLESHEET_URL TWITTER_USERNAME"
)
"""Settings that Pelican's own themes show. They do something only in a template of the host's."""

_LISTS = (
    "IGNORE_FILES MENUITEMS PAGE_EXCLUDES PLUGINS PLUGIN_PATHS STATIC_EXCLUDES STATIC_PATHS "
    "DIRECT_TEMPLATES THEME_TEMPLATES_OVERRIDES ARTICLE_EXCLUDES LOG_FILTER ENIGMA_LANGUAGES"
)
_DICTS = (
    "ENIGMA_DEPLOY_CONFIG EXTRA_PATH_METADATA JINJA_ENVIRONMENT MARKDOWN READERS TEMPLATE_PAGES"
)


def read_settings(sources: Sources) -> Settings:
    """Return the settings, or raise BuildError with the file and the cause."""
    _check_environment()
    stock = _run(sources.site / SETTINGS_FILE)
    if sources.own_parts:
        stock["ENIGMA_LANGUAGES"] = []  # A host's site has only the languages that it asks for.
    if sources.own is None or not (sources.own / SETTINGS_FILE).is_file():
        return stock
    own = _run(sources.own / SETTINGS_FILE)
    stop_at([f"{SETTINGS_FILE}: {cause}" for cause in _wrong_types(own)])  # The rest rely on them.
    causes = [*_not_honored(own, stock, sources.own), *_wrong_paths(own, sources.own)]
    stop_at([f"{SETTINGS_FILE}: {cause}" for cause in causes])
    markdown, own_markdown = copy.deepcopy(DEFAULT_CONFIG["MARKDOWN"]), own.get("MARKDOWN") or {}
    markdown["extension_configs"] |= own_markdown.get("extension_configs") or {}
    added = {
        "MARKDOWN": markdown | own_markdown | {"extension_configs": markdown["extension_configs"]},
        "PLUGINS": list(dict.fromkeys([*stock["PLUGINS"], *(own.get("PLUGINS") or [])])),
        "TEMPLATE_PAGES": stock["TEMPLATE_PAGES"] | (own.get("TEMPLATE_PAGES") or {}),
    }
    paths = {
        name: [_plain(path) for path in own[name] or []]
        for name in own.keys() & {"STATIC_PATHS", "STATIC_EXCLUDES", "PAGE_EXCLUDES"}
    }
    given = {
        name: os.environ[key] for name, key in _FROM_ENVIRONMENT.items() if os.environ.get(key)
    }
    return stock | own | added | paths | given


def _plain(path: str) -> str:
    """Return a path as Pelican compares it. To Pelican, "private/" would exclude nothing."""
    plain = posixpath.normpath(unicodedata.normalize("NFC", Path(path).as_posix()))
    return "" if plain == "." else plain


def origin_of(name: str, value: object) -> str:
    """Return where a setting's value came from, for a message."""
    variable = _FROM_ENVIRONMENT.get(name)
    if variable and os.environ.get(variable) == value:
        return f"The environment's {variable}"
    return f"{SETTINGS_FILE}: {name}"


def _run(file: Path) -> Settings:
    sys.path.insert(0, str(file.parent))  # It may import a file that lies beside it.
    try:
        names = runpy.run_path(str(file))
    except SyntaxError as error:
        line = f":{error.lineno}" if error.lineno else ""
        raise BuildError(f"{SETTINGS_FILE}{line}: it cannot be read: {error.msg}.") from error
    except (Exception, SystemExit) as error:
        _check_names({}, file)  # A colon in place of = may be the cause.
        frames = traceback.extract_tb(error.__traceback__)
        line = "".join([f":{one.lineno}" for one in frames if one.filename == str(file)][-1:])
        cause = f"{type(error).__name__}: {error}"
        raise BuildError(f"{SETTINGS_FILE}{line}: it cannot be read: {cause}") from error
    finally:
        sys.path.remove(str(file.parent))
    _check_names(names, file)
    return {name: value for name, value in names.items() if name.isupper()}


def _check_names(names: Settings, file: Path) -> None:
    """Raise BuildError if the file, which defined `names`, nearly sets a setting."""
    nodes = list(ast.walk(ast.parse(file.read_bytes())))
    assigned = [node for node in nodes if isinstance(node, ast.AnnAssign) and not node.value]
    for name in (ast.unparse(node.target) for node in assigned):
        if name.isupper():
            raise BuildError(f"{SETTINGS_FILE}: {name} needs = before its value, not a colon.")
    # A name that the file reads again is a variable of the host's own.
    used = {one.id for one in nodes if isinstance(one, ast.Name) and isinstance(one.ctx, ast.Load)}
    known = {_gist(name): name for name in (*_FOR_HOSTS, *_OF_PELICAN)}
    for name, value in names.items():
        if name in (*known.values(), _SET_BY_THE_BUILD) or callable(value):
            continue
        meant = known.get(_gist(name))
        is_stray = name not in used or meant not in names
        if is_stray and (meant or name.startswith("ENIGMA_")):
            meant = meant or _closest(name, _FOR_HOSTS)
            hint = f"Did you mean {meant}?" if meant else f"There are {', '.join(_FOR_HOSTS)}."
            raise BuildError(f"{SETTINGS_FILE}: there is no setting {name}. {hint}")


def _check_environment() -> None:
    """Refuse a variable that is nearly one of ours. Any other may be another program's."""
    known = tuple(_FROM_ENVIRONMENT.values())
    for name in os.environ:
        if name.startswith("ENIGMA_") and name not in known and (meant := _closest(name, known)):
            raise BuildError(
                f"The environment sets {name}, which is no setting. Did you mean {meant}?"
            )


def _gist(name: str) -> str:
    return name.upper().removeprefix("ENIGMA").replace("_", "").removesuffix("S")


def _closest(name: str, known: tuple[str, ...]) -> str | None:
    by_gist = {_gist(one): one for one in known}
    longer = [gist for gist in by_gist if _gist(name).startswith(gist)]  # As SEED_PHRASE is.
    matches = longer or difflib.get_close_matches(_gist(name), by_gist, 1, 0.7)
    return by_gist[matches[0]] if matches else None


def _wrong_types(own: Settings) -> Iterator[str]:
    # Given one string for a list, Pelican would go on without it, and publish what it excludes.
    for name in _LISTS.split():
        if not isinstance(own.get(name) or [], list | tuple):
            yield f"{name} must be a list, as in {name} = [{own[name]!r}]."
    for name in _DICTS.split():
        if not isinstance(own.get(name) or {}, dict):
            yield f"{name} must be a dict, not {own[name]!r}."
    if isinstance(own.get("DEFAULT_METADATA"), str):
        yield "DEFAULT_METADATA must be a dict, such as {'status': 'draft'}."
    try:  # Pelican would blame an unknown zone on a page.
        own.get("TIMEZONE", "UTC") == "UTC" or ZoneInfo(own["TIMEZONE"])
    except (KeyError, OSError, TypeError, ValueError):
        yield f"TIMEZONE must be like 'Europe/Berlin', not {own['TIMEZONE']!r}."


def _not_honored(own: Settings, stock: Settings, folder: Path) -> Iterator[str]:
    stock = DEFAULT_CONFIG | stock
    for names, instead in _FIXED.items():
        for name in own.keys() & names.split():
            if own[name] != stock[name] and (own[name] or stock[name]):
                yield f"{name} must stay {stock[name]!r}, so delete that line. {instead}"
    if not (own.get("JINJA_ENVIRONMENT") or {}).get("autoescape", True):
        yield "JINJA_ENVIRONMENT must keep autoescape, which the stock templates rely on."
    templates = [*(folder / "theme").rglob("*.html"), *(folder / "content").rglob("*.html")]
    for name in filter(own.get, _FOR_TEMPLATES.split()):
        if not any(name.encode() in one.read_bytes() for one in templates):
            yield f"{name} would not show. Delete it, or use it in a template in theme/templates/."


def _wrong_paths(own: Settings, folder: Path) -> Iterator[str]:
    for name in ("STATIC_PATHS", "STATIC_EXCLUDES", "PAGE_EXCLUDES"):
        for path in map(Path, own.get(name) or []):
            if path.anchor or ".." in path.parts:
                yield f"{name} takes paths within content/, not {str(path)!r}."
            if name != "STATIC_PATHS" and (
                (folder / "content" / path).is_file() or "*" in path.name
            ):
                yield f"{name} takes folders. For {str(path)!r}, use IGNORE_FILES."
    for pattern in own.get("IGNORE_FILES") or []:
        if "/" in pattern and pattern != "**/.*":  # Hidden files are left out in any case.
            yield (
                f"IGNORE_FILES is matched against names with no folder, so {pattern!r} would "
                "ignore nothing. Write it like 'private' or '*.bak'."
            )
