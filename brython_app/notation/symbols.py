"""Emoji, typographic marks and Markdown, and the plain text that each stands for."""

_MEANINGS = {
    "red": "🔴🟥❤",
    "yellow": "🟡🟨💛",
    "green": "🟢🟩💚",
    "blue": "🔵🟦💙",
    "purple": "🟣🟪💜",
    "orange": "🟠🟧🧡",
    "pink": "🩷",
    "cyan": "🩵",
    "brown": "🟤🟫🤎",
    "gray": "🩶",
    "black": "⚫⬛●🖤",
    "white": "⚪⬜○🤍",
    "blank": "▫◽_",
    "bull": "🐂",
    "cow": "🐄🐮",
    "": "\ufe0e\ufe0f\u20e3\u200b\u200c\u200d\u200e\u200f\u2060\ufeff",  # These show nothing.
    " ": "\u00a0\u2002\u2003\u2007\u2009\u202f\u3000\r\n",
    "-": "\u2010\u2011\u2012\u2013\u2014\u2212─━═",
    ">": "→⇒➔➜➡⟶",
    '"': "“”„\u2018\u2019«»",
    "|": "│┃║┌┬┐├┼┤└┴┘",
    ",": "、",
    ".": "。…",
}
# In the page most emoji are objects and not plain strings, so they are looked up by number.
_PLAIN = {ord(symbol): text for text, symbols in _MEANINGS.items() for symbol in symbols}
_FULL_WIDTH = 0xFEE0  # East Asian keyboards type ASCII this much higher.
_BULLETS = "*•·◦‣▪"


def plain(line: str) -> list[tuple[int, str]]:
    """Return the index and the plain text of each character. Bullets and bold marks are spaces."""
    parts = line.split("**")
    if len(parts) % 2 and all([bold and bold == bold.strip() for bold in parts[1::2]]):
        line = "  ".join(parts)
    points = [ord(one) - _FULL_WIDTH if 0xFF00 < ord(one) < 0xFF5F else ord(one) for one in line]
    texts = [_PLAIN.get(point, chr(point).lower()) for point in points]
    marks = [(at, text) for at, text in enumerate(texts) if text.strip(' \t"`')]
    if marks and marks[0][1] in _BULLETS:  # Each row of the line may have one.
        for (_, before), (at, text) in zip([(0, ";"), *marks], marks, strict=False):
            texts[at] = " " if (before, text) == (";", marks[0][1]) else text
    return [(index, text) for index, text in enumerate(texts) if text]
