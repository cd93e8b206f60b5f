"""Cut a typed line into the words that carry meaning, and the gaps between them.

A token is a run of digits, a run of letters, a sign or an emoji. All else, from a comma to the
word "guess", is a gap. Gaps are kept, because they show where a row's parts begin and end.
"""

from brython_app.rules.palette import DIGITS

GLUED, SPACE, COMMA, DIVIDER = 0, 1, 2, 3
"""How clearly a gap parts two tokens."""

_PUNCTUATION = ",;:/|=<>()[]{}\"'`.!*#~&-"
_FILLERS = {
    *("guess", "guesses", "row", "try", "turn", "round", "move", "attempt", "clue", "hint"),
    *("code", "combination", "score", "scores", "result", "feedback", "response", "answer"),
    *("pin", "pins", "peg", "pegs", "color", "colors", "colour", "colours"),
    *("number", "numbers", "digit", "digits", "match", "matches", "guessed"),
    *("first", "second", "third", "fourth", "fifth", "sixth", "st", "nd", "rd", "th"),
    *("and", "but", "then", "with", "is", "are", "in", "the", "its", "gives", "gave", "got"),
}


def _by_spelling(spellings: dict[str, str]) -> dict[str, str]:
    return {one: word for word, others in spellings.items() for one in others.split()}


def _by_code_point(characters: dict[str, str]) -> dict[int, str]:
    # In the page most emoji are objects and not plain strings, so they are looked up by number.
    return {ord(one): text for text, others in characters.items() for one in others}


_USUAL_WORD = _by_spelling(
    {
        "gray": "grey",
        "purple": "violet",
        "blank": "empty hole",
        "black": "blacks solid",
        "white": "whites open",
        "red": "reds",
        "bull": "bulls",
        "cow": "cows",
        "exact": "hit hits",
        "misplaced": "blow blows near partial",
        "right": "correct correctly rightly well",
        "wrong": "wrongly incorrect incorrectly badly",
        "place": "placed places spot spots position positions",
        "nothing": "none",
    }
)
# Two words that say one thing. They chain: "correct but wrongly placed" is "misplaced".
_PHRASES = {
    "right place": "exact",
    "place right": "exact",
    "right both": "right",
    "right exact": "exact",
    "wrong place": "misplaced",
    "place wrong": "misplaced",
    "right misplaced": "misplaced",
    "nothing right": "nothing",
    "all wrong": "nothing",
}
_EMOJI = _by_code_point(
    {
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
        "blank": "▫◽",
        "bull": "🐂",
        "cow": "🐄🐮",
    }
)
_PLAIN = _by_code_point(
    {
        "": "\ufe0e\ufe0f\u20e3\u200b\u200c\u200d\u200e\u200f\u2060",  # These show nothing.
        " ": "\ufeff",
        "-": "\u2010\u2011\u2012\u2013\u2014\u2212─━═",
        ">": "→⇒➔➜➡⟶»«",
        '"': "“”„\u2018\u2019",
        "*": "•·◦‣▪",
        "|": "│┃║┌┬┐├┼┤└┴┘",
        ",": "、",
        ".": "。…",
    }
)
_FULL_WIDTH, _FULL_WIDTH_END = 0xFF01, 0xFF5E  # East Asian keyboards type ASCII from here.


class Token:
    """`text` is in lower case and its usual spelling. `gap` is all since the token before."""

    def __init__(self, text: str, gap: str, start: int) -> None:
        self.text, self.gap, self.start = text, gap, start
        self.is_digits = text[0] in DIGITS

    def parting(self) -> int:
        """Return how clearly the token is parted from the one before."""
        if self.gap.strip(" ,.-/") or "   " in self.gap:
            return DIVIDER
        return COMMA if self.gap.strip() else SPACE if self.gap else GLUED


def tokens_of(line: str, initials: str) -> list[Token]:
    """Return a line's tokens. A word made only of the colors' `initials` is never a filler."""
    tokens: list[Token] = []
    gap = ""
    pieces = _pieces(line)
    for index, (kind, text, start) in enumerate(pieces):
        if kind == "mark":
            after = pieces[index + 1][1] if index + 1 < len(pieces) else ""
            is_token = _is_sign(text, tokens, gap, after)
        else:
            is_token = not (text in _FILLERS and text.strip(initials))
        if is_token:
            tokens.append(Token(_USUAL_WORD.get(text, text), gap, start))
            _join_phrases(tokens)
        gap = "" if is_token else gap + text
    return tokens


def _pieces(line: str) -> list[tuple[str, str, int]]:
    """Return the kind, plain text and start of each run of digits or letters, emoji and mark."""
    pieces: list[tuple[str, str, int]] = []
    for index, character in enumerate(line):
        kind, text = _classified(character)
        if kind in ("digits", "letters") and pieces and pieces[-1][0] == kind:
            pieces[-1] = (kind, pieces[-1][1] + text, pieces[-1][2])
        elif text:
            pieces.append((kind, text, index))
    return pieces


def _classified(character: str) -> tuple[str, str]:
    point = ord(character)
    if point in _EMOJI:
        return "emoji", _EMOJI[point]
    if _FULL_WIDTH <= point <= _FULL_WIDTH_END:
        character = chr(point - _FULL_WIDTH + ord("!"))
    text = _PLAIN.get(point, character)
    if text.isspace():
        return "mark", "\t" if text == "\t" else " "
    if text in _PUNCTUATION or text == "+":
        return "mark", text
    return "digits" if text in DIGITS else "letters", text.lower()


def _is_sign(mark: str, before: list[Token], gap: str, after: str) -> bool:
    """Return whether a mark is a sign, as in `+1 -2`, and not a bullet or the dash in `1-0`."""
    if mark == "-" and len(after) == 1 and after in DIGITS and before:
        return gap[-1:] not in ("", "-") or (len(before) > 1 and before[-2].text == "+")
    # With a space after it, a plus that follows a word means "and": 1 black + 1 white.
    return mark == "+" and len(before) > 0 and (before[-1].is_digits or after != " ")


def _join_phrases(tokens: list[Token]) -> None:
    while len(tokens) > 1:
        first, second = tokens[-2:]
        phrase = _PHRASES.get(first.text + " " + second.text)
        is_next_column = second.gap in (",", ";") or "|" in second.gap or "\t" in second.gap
        if phrase is None or is_next_column:
            return
        tokens.pop()
        first.text = phrase
