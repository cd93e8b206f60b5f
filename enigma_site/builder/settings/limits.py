"""Refuse, by name, those of Pelican's settings that this site cannot honor."""

from collections.abc import Iterator
from pathlib import Path
from zoneinfo import ZoneInfo

from enigma_site.builder.settings.names import Settings
from enigma_site.builder.sources import SETTINGS_FILE
from enigma_site.errors import BuildError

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
_DICTS = "EXTRA_PATH_METADATA JINJA_ENVIRONMENT MARKDOWN READERS TEMPLATE_PAGES"


def check_limits(own: Settings, stock: Settings, folder: Path) -> None:
    """Raise BuildError for the first of a host's settings that would not do what it says."""
    for causes in (_wrong_types(own), _not_honored(own, stock, folder), _wrong_paths(own, folder)):
        for cause in causes:
            raise BuildError(f"{SETTINGS_FILE}: {cause}")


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
