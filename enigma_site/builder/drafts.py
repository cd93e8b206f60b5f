"""Recognize a page that looks like a draft, in the ways of other site generators too."""

import re
from pathlib import PurePosixPath

_FOLDER = re.compile(r"(?i)_?drafts?")
_NAME = re.compile(r"(?i)(^|[\W_])draft([\W_]|$)")
_LINE = re.compile(r"""(?m)^\s*([\w-]+)\s*[:=]\s*["']?([\w ]+?)["']?\s*(?:#.*)?$""")
_NO = ("no", "false", "off", "0")
_UNFINISHED = ("draft", "drafts", "unpublished", "private", "wip", "skip")


def is_in_drafts_folder(name: str) -> bool:
    return any(_FOLDER.fullmatch(folder) for folder in PurePosixPath(name).parent.parts)


def looks_like_a_draft(name: str, text: str) -> bool:
    """Return whether a page's header says so, or its file's name does and the header does not.

    The paragraph after the header counts too, since a stray blank line ends a header early.
    """
    opening = "\n".join(re.split(r"\n\s*\n", text.strip().lower(), maxsplit=2)[:2])
    lines = _LINE.findall(opening)
    if any(_says_draft(key, value) for key, value in lines):
        return True
    return bool(_NAME.search(PurePosixPath(name).stem)) and "status" not in dict(lines)


def _says_draft(key: str, value: str) -> bool:
    if key in _UNFINISHED or key in ("is_draft", "isdraft"):
        return value in ("yes", "true", "on", "1", "y", "x")
    if key in ("published", "publish", "public"):
        return value in _NO or value in _UNFINISHED
    return value in _UNFINISHED and key not in ("title", "menu", "description", "slug")
