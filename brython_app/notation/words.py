"""Cut a line into words, and find phrases in them. No character is lost on the way.

A word is a run of digits, a run of letters, or any one symbol. Only spaces and a little
punctuation may stand between two words. Any more is itself a word, which no phrase will match.
"""

from typing import TypeAlias

from brython_app.notation.own_words import in_english
from brython_app.notation.symbols import plain

Phrases: TypeAlias = list[list[tuple[list[str], bool]]]
"""For each place in each phrase, the words that may stand there, and whether it may be empty."""

_WRAPPING = " \t\"'`()[]{}"
_PUNCTUATION = _WRAPPING + ",;:/|=>.!-"
_LONG_MARKS = ("->", "=>", "-->", "...", ".,", ".:", ":-")


class Words:
    """`texts` are in lower-case English. `gaps` has what is before each, `starts` where it is."""

    def __init__(self, line: str) -> None:
        self.texts: list[str] = []
        self.gaps: list[str] = []
        self.starts: list[int] = []
        gap, run = "", ""
        for start, text in plain(line):
            kind = "digits" if is_digits(text) else "letters" if _is_letter(text) else ""
            if text in _PUNCTUATION:
                gap += text
            elif kind and kind == run and not gap:
                self.texts[-1] += text
            else:
                self._add(text, gap, start)
                gap, run = "", kind
        self.texts = in_english(self.texts)

    def _add(self, text: str, gap: str, start: int) -> None:
        # A dash is a sign in "+1-2" and "1122 -2", but not in "1-0" or "1122 - 1,0".
        is_signed = self.texts[-2:-1] == ["+"] or gap[-2:-1] in list(" \t:,(")
        if self.texts and is_digits(text) and gap.endswith("-") and is_signed:
            self._add("-", gap[:-1], start - 1)
            gap = ""
        for marks in "".join([mark for mark in gap if mark not in _WRAPPING]).split(";"):
            if self.texts and len(marks) > 1 and marks not in _LONG_MARKS:
                self._add(marks, "", start)
        self.texts.append(text)
        self.gaps.append(gap.replace(" ", "") or gap[:1])
        self.starts.append(start)


def is_digits(word: str) -> bool:
    """Return whether a word is a run of digits. `str.isdigit` would also take “²”."""
    return word != "" and not word.strip("0123456789")


def _is_letter(text: str) -> bool:
    return len(text) == 1 and text.isalpha()


def phrases(patterns: str) -> Phrases:
    """Return the phrases in "well placed; in the|its? right place": | is "or", ? is "optional"."""
    return [
        [(place.removesuffix("?").split("|"), place.endswith("?")) for place in pattern.split()]
        for pattern in patterns.split(";")
    ]


def after(known: Phrases, texts: list[str], start: int) -> int:
    """Return where the longest phrase that begins at `start` ends, or `start` if there is none."""
    longest = start
    for phrase in known:
        at = start
        for choices, is_optional in phrase:
            if at < len(texts) and texts[at] in choices:
                at += 1
            elif not is_optional:
                break
        else:
            longest = max(longest, at)
    return longest


def meaning(table: dict[str, Phrases], texts: list[str], start: int) -> tuple[str, int]:
    """Return the key of the longest phrase in a table, or "", and where that phrase ends."""
    end, key = max([(after(known, texts, start), key) for key, known in table.items()])
    return (key if end > start else ""), end
