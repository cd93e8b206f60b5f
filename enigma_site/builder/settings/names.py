"""Refuse a misspelled setting, since a site that went live without it may be past mending."""

import ast
import difflib
import os
from pathlib import Path
from typing import Any

from enigma_site.builder.sources import SETTINGS_FILE
from enigma_site.errors import BuildError

Settings = dict[str, Any]

FROM_ENVIRONMENT = {
    "SITEURL": "ENIGMA_SITE_URL",
    "ENIGMA_LAUNCH": "ENIGMA_LAUNCH",
    "ENIGMA_SEED": "ENIGMA_SEED",
    "ENIGMA_REPORT_URL": "ENIGMA_REPORT_URL",
}
"""The settings that an environment variable can give, and its name."""

_FOR_HOSTS = ("SITENAME", "ENIGMA_LANGUAGES", *FROM_ENVIRONMENT)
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


def check_names(names: Settings, file: Path) -> None:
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


def check_environment() -> None:
    """Refuse a variable that is nearly one of ours. Any other may be another program's."""
    known = tuple(FROM_ENVIRONMENT.values())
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
