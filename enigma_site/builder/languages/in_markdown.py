"""The messages of a Markdown page: its header's words, and each line of text or table cell.

Macros and the targets of links become fields, so a translation can move them but not change them.
"""

import re
from collections.abc import Callable

from brython_app.language.words import language

_HEADER_LINE = re.compile(r"""(?im)^((?:title|description|menu): *["']?)(.+?)(["']?)$""")
_AROUND_TEXT = re.compile(r"^(\s*(?:#+ |[-*+] |\d+\. |> )?)(.*?)(\s*(?:\{#[\w-]+\})?\s*)$")
_CELL = re.compile(r"(\| *)((?:\{\{.*?\}\}|[^|])*?)( *)(?=\|)")
_FIELD = re.compile(r"\{\{.*?\}\}|\{[^{}]*\}|(?<=\]\()[^)]+(?=\))|<\w+ [^>]*>")
_LINK_OR_MARK = re.compile(r"(\[[^\[\]]*\]\(\{link\d*\}\))|</?\w+>|[<\[|]")
_HAS_WORDS = re.compile(r"[^\W\d]{2}")

Change = Callable[[str, bool], str]
"""Is given a text, and whether it is in the header. Returns the text to put in its place."""


def messages_in(page: str) -> list[str]:
    found = []

    def keep(text: str, is_in_header: bool) -> str:
        message = _as_message(text)[0]
        if _HAS_WORDS.search(re.sub(r"\{\w+\}|</?\w+>|`[^`]*`", "", message)):
            found.append(message)
        return text

    _changed(page.lstrip(), keep)
    return found


def translated(page: str) -> str:
    """Return a page in the language in use, as far as its catalog goes."""
    return _changed(page, _translated_text) if language().messages else page


def _translated_text(text: str, is_in_header: bool) -> str:
    message, fields = _as_message(text)
    if message not in language().messages:
        return text

    def as_text(found: re.Match[str]) -> str:
        """Keep a link to a field, and a tag that the English has. Other markup becomes text."""
        is_markup = "<" not in found[1] if found[1] else len(found[0]) > 1 and found[0] in message
        return found[0] if is_markup else re.sub(r"[<\[|]", lambda c: f"&#{ord(c[0])};", found[0])

    words = " ".join(language().messages[message][0].split())
    words = words if is_in_header else _LINK_OR_MARK.sub(as_text, words)
    return re.sub(r"\{(\w+)\}", lambda field: fields[field[1].lower()], words)


def _as_message(text: str) -> tuple[str, dict[str, str]]:
    """Return a text with named fields, and what each of them stands for."""
    names: dict[str, str] = {}

    def name_it(found: re.Match[str]) -> str:
        if found[0] not in names:
            name = _name_of(found[0])
            earlier = sum(one.rstrip("0123456789") == name for one in names.values())
            names[found[0]] = f"{name}{earlier + 1 if earlier else ''}"
        return f"{{{names[found[0]]}}}"

    return _FIELD.sub(name_it, text), {name: source for source, name in names.items()}


def _name_of(source: str) -> str:
    """Return "code" for `{{ code("1122") }}`, "worst" for `{{ audit.worst }}`, and so on."""
    if not source.startswith("{{"):
        return "markup" if source[0] in "{<" else "link"
    words = re.findall(r"[A-Za-z_]+\(?", re.sub(r'"[^"]*"', "", source)) or ["value"]
    return str(words[0] if words[0].endswith("(") else words[-1]).rstrip("(").lower()


def _changed(page: str, change: Change) -> str:
    header, gap, body = page.partition("\n\n")

    def in_header(line: re.Match[str]) -> str:
        is_switch = line[2].lower() in ("yes", "no", "true", "false")
        return line[0] if is_switch else line[1] + change(line[2], True) + line[3]

    def in_body(part: re.Match[str]) -> str:
        return part[1] + change(part[2], False) + part[3]

    lines, is_code = body.split("\n"), False
    for index, line in enumerate(lines):
        is_fence = line.startswith(("```", "~~~"))
        is_code ^= is_fence
        if line.startswith("|") and not is_code:
            lines[index] = _CELL.sub(in_body, line)
        elif not (is_code or is_fence or line.startswith(("    ", "{%"))):
            lines[index] = _AROUND_TEXT.sub(in_body, line)
    return _HEADER_LINE.sub(in_header, header) + gap + "\n".join(lines)
