"""Read rows out of tokens.

    line  = row row ...            all of them numbered, or none
    row   = [number] guess score
    guess = peg peg ...            digits, initials, names or emoji, as many as the board has
    score = count count            1,0
          | counts with labels     1b 0w    B:1 W:0    0A1B    +1 -2    one right place
          | pin pin ...            BBW      black, white
          | "nothing"

A digit can be a row's number, a peg or a count, and B can be a peg, a label or a pin. So a row
with a peg left out might borrow one from either side. Such a row is refused, and never guessed at.
"""

from brython_app.notation.tokens import GLUED, SPACE, Token
from brython_app.rules.board import Code
from brython_app.rules.errors import CodeError, InputError, quoted
from brython_app.rules.numbers import counted
from brython_app.rules.palette import DIGITS, LOOKS
from brython_app.rules.score import Row, Score
from brython_app.rules.variants import BULLS, Variant

_BLACK, _WHITE = 0, 1
_SIDES = {
    **dict.fromkeys(("b", "black", "r", "red", "a", "bull", "exact", "right", "+"), _BLACK),
    **dict.fromkeys(("w", "white", "c", "cow", "misplaced", "-"), _WHITE),
}
_COUNTS = {
    **{digit: int(digit) for digit in DIGITS},
    **{"no": 0, "zero": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6},
}
_NOUNS = ("black", "white", "bull", "cow")  # Before one of these, "a" is a count.
_PIN_LETTERS = {"black": "b", "white": "w", "blank": "_"}
_NUMBER_ENDINGS = (".", ")", "]", ":", "st", "nd", "rd", "th")
_LONGEST_TITLE = 30  # In tokens.
_LONGEST_SCORE = 6  # In tokens: a pin for each peg of the largest board.


class Grammar:
    """Reads the lines of one text in order, since a header or a row's number bears on the next."""

    def __init__(self, variant: Variant, names: tuple[str, ...]) -> None:
        self._variant, self._board = variant, variant.board
        self._names = () if variant.has_digits else names[: variant.board.colors]
        self.initials = "".join(["_" if name == "blank" else name[0] for name in self._names])
        self._is_white_first = self._has_number_column = False
        self._next_number = 1

    # Guesses

    def guess(self, tokens: list[Token]) -> Code:
        """Return the guess that is all of `tokens`, or raise CodeError."""
        guess = "".join([self._pegs(token.text) for token in tokens])
        if len(guess) != self._board.pegs:
            raise CodeError(self._wrong_length(guess))
        return guess

    def _pegs(self, word: str) -> str:
        """Return the digits for a color's name, or for a run of digits or of initials."""
        if word in self._names:
            return DIGITS[self._names.index(word)]
        if word[0] in DIGITS:
            for digit in word:
                if digit not in self._board.digits:
                    colors = f"Its colors are {self._board.digits}."
                    raise CodeError(f"{quoted(digit)} is not a color on this board. {colors}")
            return word
        if word in LOOKS or word.strip(self.initials):
            what = "a digit" if self._variant.has_digits else "a color on this board"
            raise CodeError(f"{quoted(word)} is not {what}.")
        for letter in word:
            if self.initials.count(letter) > 1:
                names = [n for i, n in enumerate(self._names) if self.initials[i] == letter]
                either = f"{letter.upper()} could be {' or '.join(names)}."
                raise CodeError(either + " Write the name or the digit.")
        return "".join([DIGITS[self.initials.index(letter)] for letter in word])

    def _guesses(self, tokens: list[Token], start: int, most: int) -> list[tuple[str, int]]:
        """Return the pegs so far, and where they end, for each token that could be of a guess."""
        found, pegs, end = [], "", start
        while end < len(tokens) and len(pegs) < most and not (pegs and ":" in tokens[end].gap):
            try:
                pegs += self._pegs(tokens[end].text)
            except CodeError:
                break
            end += 1
            found.append((pegs, end))
        return found

    def _has_guess(self, tokens: list[Token], start: int, missing: int = 0) -> bool:
        wanted = self._board.pegs - missing
        return any([len(pegs) >= wanted for pegs, _ in self._guesses(tokens, start, wanted)])

    def _wrong_length(self, guess: str) -> str:
        has = counted(len(guess), "digit" if self._variant.has_digits else "peg")
        return f"The guess has {has}, and this board has {self._board.pegs}."

    # Scores

    def _longest_score(self, tokens: list[Token], start: int) -> tuple[Score | None, int]:
        """Return the longest score that begins at `start`, and where it ends."""
        longest: tuple[Score | None, int] = (None, start)
        for end in range(start + 1, min(start + _LONGEST_SCORE, len(tokens)) + 1):
            if longest[0] and ";" in tokens[end - 1].gap and self._begins_row(tokens, end - 1):
                break
            given = self._score([token.text for token in tokens[start:end]])
            if given:
                longest = (given, end)
        return longest

    def _score(self, words: list[str]) -> Score | None:
        # Without their fillers, "no pins" is "no", and "no digits are right" is "no right".
        if words in (["nothing"], ["no"], ["no", "right"]):
            return 0, 0
        words = [
            "one" if word == "a" and after in _NOUNS else word
            for word, after in zip(words, [*words[1:], ""], strict=True)
        ]
        counts = [_COUNTS[word] for word in words if word in _COUNTS]
        labels = [word for word in words if word not in _COUNTS]
        if not counts:
            return self._pins(words)
        if not labels and len(counts) == 2:
            return (counts[1], counts[0]) if self._is_white_first else (counts[0], counts[1])
        sides = _sides(labels)
        # Alone, "2 right" might count colors and not spots.
        if len(counts) != len(labels) or len(set(sides)) != len(labels) or labels == ["right"]:
            return None
        by_side = dict(zip(sides, counts, strict=True))
        return by_side.get(_BLACK, 0), by_side.get(_WHITE, 0)

    def _pins(self, words: list[str]) -> Score | None:
        """Return the score in `BBW`, `B B W` or `BB W`."""
        runs = [_PIN_LETTERS.get(word, word) for word in words]
        pins = "".join(runs)
        if len(pins) > self._board.pegs or pins.strip("abcw_" if self._is_bulls() else "bw_"):
            return None
        is_split_by_kind = sum([len(set(run)) for run in runs]) == len(set(pins))
        if len(runs) != len(pins) and not is_split_by_kind:
            return None
        sides = _sides(list(pins))
        return sides.count(_BLACK), sides.count(_WHITE)

    def _is_bulls(self) -> bool:
        return self._variant.key == BULLS.key

    # Rows

    def take_number(self, tokens: list[Token], start: int) -> bool:
        """Return whether a row begins with its number, and if so expect the next number next."""
        is_numbered, label = self._is_number(tokens, start), tokens[start]
        self._next_number = int(label.text) + 1 if is_numbered and label.is_digits else -1
        return is_numbered

    def _begins_row(self, tokens: list[Token], at: int) -> bool:
        return self._has_guess(tokens, at) or self._is_number(tokens, at)

    def _is_number(self, tokens: list[Token], at: int) -> bool:
        number = tokens[at]
        gaps = [token.gap for token in tokens[at + 1 : at + 3]]
        if len(number.text) > (2 if number.is_digits else 1) or not gaps or not gaps[0]:
            return False
        if gaps[0].startswith(_NUMBER_ENDINGS) and gaps[1:] != gaps[:1]:
            return number.is_digits or gaps[0][0] in ".)"  # A list may go a), b), c).
        if number.gap.endswith("#") or self._has_number_column:
            return number.is_digits
        return number.is_digits and self._stands_apart(tokens, at)

    def _stands_apart(self, tokens: list[Token], at: int) -> bool:
        """Return whether a number with no mark of its own is a row's, and not its first peg."""
        number, pegs = tokens[at], self._board.pegs
        if not self._has_guess(tokens, at + 1, 1):
            return False
        end = self._guesses(tokens, at + 1, pegs - 1)[-1][1]
        rest = tokens[at + 1 : end]
        own, inner = rest[0].parting(), [token.parting() for token in rest[1:]]
        if rest[0].gap == "," and len(rest) == 1 and len(number.text + rest[0].text) == pegs:
            return end < len(tokens) and tokens[end].gap[:1] == ","  # A spreadsheet writes 1,122.
        follows_word = number.gap.rstrip()[-1:].isalpha() and own == SPACE
        is_first_half = len(number.text) == 2 and len(rest[0].text) != pegs  # As in 11 22.
        if follows_word or (own > max([GLUED, *inner]) and not is_first_half):
            return True
        is_unlike = own not in inner or not any([token.is_digits for token in rest])
        return is_unlike and int(number.text) == self._next_number

    def row(self, tokens: list[Token], start: int) -> tuple[Row, int] | None:
        """Return the row whose guess begins at `start`, and where it ends. None means no row."""
        pegs = self._board.pegs
        ends = {len(guess): (guess, end) for guess, end in self._guesses(tokens, start, pegs)}
        if pegs not in ends:
            return None
        guess, middle = ends[pegs]
        given, end = self._longest_score(tokens, middle)
        score = "".join([token.text for token in tokens[middle:end]])
        if not given or (len(score) == 1 and tokens[middle].parting() == GLUED):
            return None
        if pegs - 1 in ends:
            last = ends[pegs - 1][1]
            parting, other = tokens[middle].parting(), tokens[last].parting()
            if other >= parting and self._longest_score(tokens, last)[1] >= end:
                short = self._wrong_length(ends[pegs - 1][0])
                hint = " If the guess is longer, put a colon after it."
                raise InputError(short + hint if middle - start == pegs else short)
        if self._is_bulls() and score.strip(DIGITS + "_") and not score.strip(DIGITS + "b_"):
            raise InputError("B may be bulls or cows. Write 2 bulls, 2 cows, or both, as in 0A2B.")
        return (guess, given), end

    def fault(self, tokens: list[Token], start: int) -> str:
        """Return why the tokens from `start` are not a row."""
        pegs = self._board.pegs
        guess, end, others = "", start, []
        for guess, end in self._guesses(tokens, start, 2 * pegs):
            given, after = self._longest_score(tokens, end)
            if given and len(guess) != pegs and not self.is_scrap(tokens, after):
                others.append((abs(len(guess) - pegs), after < len(tokens), guess))
            if len(guess) == pegs and end < len(tokens) and not _goes_on(tokens, start, end):
                break
        is_bare_guess = len(guess) == pegs == end - start and end == len(tokens)  # As in 1 1 2 2.
        if others and not is_bare_guess:
            return self._wrong_length(min(others)[2])
        if len(guess) < pegs and end < len(tokens) and not (guess and ":" in tokens[end].gap):
            try:
                self._pegs(tokens[end].text)
            except CodeError as error:
                return str(error)
        if guess and len(guess) != pegs and (len(guess) < 2 * pegs or end - start == 1):
            return self._wrong_length(guess)
        black, white = self._variant.sides
        example = ("123456" if self._variant.has_digits else "112233")[:pegs]
        return f"End the row with its {black} and {white} count, as in {example}:1,0."

    def is_scrap(self, tokens: list[Token], start: int) -> bool:
        """Return whether something is left from `start` on, but too little to be another row."""
        left = [token.text for token in tokens[start : start + self._board.pegs]]
        return len(left) == 1 or 0 < len("".join(left)) < self._board.pegs

    # Lines that are not rows

    def take_header(self, tokens: list[Token]) -> bool:
        """Return whether a line names a table's columns, and if so follow their order."""
        named = [t for t in tokens if t.text != "no" and not t.gap.rstrip().endswith("peg")]
        sides = _sides([token.text for token in named])
        if len(named) != 2 or len(set(sides)) != 2:
            return False
        self._is_white_first = sides[0] == _WHITE
        first = (tokens[0].gap + tokens[0].text).lstrip(' |"*')
        self._has_number_column = first.startswith(("#", "no", "turn", "round"))
        return True

    def take_title(self, tokens: list[Token]) -> bool:
        """Return whether a line is only a title: it has no guess, and does not end in a score."""
        if len(tokens) > _LONGEST_TITLE or (
            tokens[0].is_digits and not tokens[0].gap.strip(' |"*-([')
        ):
            return False
        for start in range(len(tokens)):
            given, end = self._longest_score(tokens, start)
            if self._has_guess(tokens, start, 1) or (given and end == len(tokens)):
                return False
        words = [token.text for token in tokens]
        sides = _sides([word for word in words if len(word) > 1])
        if len(set(sides)) == 1 or any([word in self._names for word in words]):
            return False
        self._is_white_first = sides[0] == _WHITE if sides else self._is_white_first
        return True


def _sides(labels: list[str]) -> list[int]:
    """Return the side of each label that has one. Beside an A, as in 1A2B, a B is a cow."""
    has_a = "a" in labels
    return [_WHITE if has_a and one == "b" else _SIDES[one] for one in labels if one in _SIDES]


def _goes_on(tokens: list[Token], start: int, end: int) -> bool:
    """Return whether the token at `end` is spaced like one more peg of the guess before it."""
    return end - start > 1 and tokens[end].gap == tokens[end - 1].gap
