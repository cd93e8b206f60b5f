"""A guess as text: `1122`, `1 1 2 2`, `RRYY` or `red, red, yellow, yellow`."""

from brython_app.notation.rows import check_length
from brython_app.notation.vocabulary import OTHER_NAMES, VOWELS
from brython_app.notation.words import Words, is_digits
from brython_app.rules.board import Code
from brython_app.rules.errors import CodeError, quoted
from brython_app.rules.palette import DIGITS, LOOKS, NAMES
from brython_app.rules.variants import Variant


class Spelling:
    """How one game's pegs are written. `names` are the colors', and one may be "blank"."""

    def __init__(self, variant: Variant, names: tuple[str, ...]) -> None:
        self.variant, self.pegs = variant, variant.board.pegs
        self._names = () if variant.has_digits else names[: variant.board.colors]
        self.initials = "".join(["_" if name == "blank" else name[0] for name in self._names])

    def pegs_in(self, word: str) -> str:
        """Return the pegs of a name, or of a run of digits or initials. Any other word has none."""
        word = OTHER_NAMES.get(word, word)
        if word in self._names:
            return DIGITS[self._names.index(word)]
        if word not in LOOKS and all([self.initials.count(letter) == 1 for letter in word]):
            return "".join([DIGITS[self.initials.index(letter)] for letter in word])
        return "" if word.strip(self.variant.board.digits) else word

    def guesses(self, words: Words, start: int) -> list[tuple[str, int]]:
        """Return each run of pegs that begins at `start`, and where it ends.

        A run is evenly spaced, and is all digits or has none. So a guess with a peg left out
        cannot borrow its row's number, or a count.
        """
        found, pegs, kinds = [], "", set()
        for at in range(start, min(start + 8, len(words.texts))):
            word, gap = words.texts[at], words.gaps[at]
            more = self.pegs_in(word)
            kinds.update([] if word == "blank" else [is_digits(word)])
            is_even = not pegs or gap == words.gaps[start + 1]
            if (
                not (more and is_even)
                or len(kinds) > 1
                or (gap and len(pegs) != len(more) * (at - start))
            ):
                break
            pegs += more
            found.append((pegs, at + 1))
        return found

    def is_like_a_guess(self, texts: list[str]) -> bool:
        """Return whether some words hold most of a guess, even a mistyped one."""
        found = 0
        for word in texts:
            letters = len([letter for letter in word if letter in self.initials])
            is_mistyped = letters >= self.pegs - 1 and not set(word) & set(VOWELS)
            pegs = word if is_digits(word) or is_mistyped else self.pegs_in(word)
            found += 1 if word in NAMES else len(pegs)
        return found >= self.pegs - 1

    def not_a_peg(self, word: str) -> str:
        """Return why a word has no pegs."""
        digits = self.variant.board.digits
        if is_digits(word):
            word = word.strip(digits)[0]
        elif word not in LOOKS and not word.strip(self.initials):
            letter = max(word, key=self.initials.count)
            names = [name for name in self._names if name[0] == letter]
            return (
                f"{letter.upper()} could be {names[0]} or {names[1]}. Write the name or the digit."
            )
        if self.variant.has_digits:
            return f"{quoted(word)} is not a digit of this game."
        return f"{quoted(word)} is not a color on this board. Its colors are {digits}."

    def wrong_length(self, count: int) -> str:
        """Return the sentence for a guess of so many pegs."""
        one, many = ("digit", "digits") if self.variant.has_digits else ("peg", "pegs")
        return (
            f"The guess has {count} {one if count == 1 else many}, and this board has {self.pegs}."
        )

    def guess(self, text: str) -> Code:
        """Return the guess that is all of a text, or raise CodeError."""
        guess = ""
        for word in Words(text).texts:
            if not self.pegs_in(word):
                raise CodeError(self.not_a_peg(word))
            guess += self.pegs_in(word)
        if len(guess) != self.pegs:
            raise CodeError(self.wrong_length(len(guess)))
        return guess


def parse_guess(text: str, variant: Variant, names: tuple[str, ...] = NAMES) -> Code:
    """Return the guess in `text`, or raise InputError. A guess may always repeat a color."""
    check_length(text)
    return Spelling(variant, names).guess(text)


def parse_code(text: str, variant: Variant, names: tuple[str, ...] = NAMES) -> Code:
    """Return the secret code in `text`, or raise InputError."""
    code = parse_guess(text, variant, names)
    variant.board.check_code(code)
    return code
