"""A line of rows, each like `[2)] guess score [(37 left)]`.

Every way of cutting the line into such rows is tried. It is read only if there is exactly one.
"""

from brython_app.language.words import gettext
from brython_app.notation import vocabulary as known
from brython_app.notation.guesses import Spelling
from brython_app.notation.numbering import past_label
from brython_app.notation.reading import Line, line_of, scored
from brython_app.notation.rows import RowError, check_count
from brython_app.notation.scores import Scoring, read_clauses
from brython_app.notation.words import Words, after, is_digits
from brython_app.rules.errors import quoted
from brython_app.rules.feedback import PINS
from brython_app.rules.score import Score

_LONGEST_SCORE = 40  # In words.


class FreeLine:
    """A line that is not part of a table. `labels` gathers the words of the scores read."""

    def __init__(self, text: str, spelling: Spelling, scoring: Scoring) -> None:
        self._text, self._spelling, self._scoring = text, spelling, scoring
        self._words = Words(text)
        self.texts, self._gaps = self._words.texts, self._words.gaps
        self.labels: list[str] = []
        self._is_numbered = past_label(self._words, 0)[1]
        self._doubt = ""  # Why the last row that was tried could be read in two ways.

    def rows(self) -> list[Line]:
        """Return the line's rows. If it has a fault, the last of them is the rest, refused."""
        ways: dict[int, list[list[Line]]] = {0: [[]]}  # To read the words before each index.
        for start in range(len(self.texts)):
            if start in ways:
                check_count(len(ways[start][0]))
                for row, end in self._rows_at(start):
                    ways[end] = (ways.get(end, []) + [[*way, row] for way in ways[start]])[:2]
        reached = max(ways)
        if len(ways[reached]) > 1:
            why = gettext("This can be read in two ways. Put each row on a line of its own.")
            return [line_of("refused", self._text, why=why)]
        return ways[reached][0] + ([self._rest(reached)] if reached < len(self.texts) else [])

    def is_title(self) -> bool:
        """Return whether the line holds nothing like a guess, and does not end in a score."""
        count = len(self.texts)
        scores = [self._score(at, count) for at in range(max(0, count - 2), count)]
        texts = list(self.texts)
        for at in range(count - 2):
            lengths = sorted([len(word) for word in texts[at : at + 3] if is_digits(word)])
            if lengths == [2, 2, 4] and self._gaps[at + 1] == self._gaps[at + 2] != " ":
                texts[at : at + 3] = ["", "", ""]  # A date is no guess.
        return not (self._spelling.is_like_a_guess(texts) or any(scores) or self._is_about_a_spot())

    def _is_about_a_spot(self) -> bool:
        """Return whether the line is a riddle's rule, such as "It does not start with 0"."""
        starts = range(len(self.texts))
        return any([after(known.ABOUT_A_SPOT, self.texts, at) > at for at in starts])

    def _guess(self, start: int) -> tuple[str, int, int]:
        """Return the guess of a row that begins at `start`, or "", and where the guess lies."""
        first, is_numbered = past_label(self._words, start)
        for guess, end in self._spelling.guesses(self._words, first):
            # Unless every row on a line has a number, a stray digit could pass for one.
            if len(guess) == self._spelling.pegs and is_numbered == self._is_numbered:
                return guess, first, end
        return "", first, first

    def _rows_at(self, start: int) -> list[tuple[Line, int]]:
        """Return each row that could begin at `start`, and where it ends."""
        guess, first, middle = self._guess(start)
        count, found, self._doubt = len(self.texts), [], ""
        for end in range(middle + 1, min(middle + _LONGEST_SCORE, count) + 1) if guess else []:
            given = self._score(middle, end) if end == count or self._may_begin(end) else None
            if given and self._is_unclear(first, middle, end):
                self._doubt = gettext("It is unclear where the guess ends. Put a colon after it.")
            elif given:
                row = scored(self._spelling.variant, self._part(start, end), guess, given)
                found.append((row, end))
                self.labels += self.texts[middle:end]
        return found

    def _may_begin(self, at: int) -> bool:
        """Return whether another row could begin here, though it may have a peg too few."""
        is_run = len(self._spelling.pegs_in(self.texts[at])) >= max(3, self._spelling.pegs - 1)
        return bool(self._gaps[at] and (is_run or self._guess(at)[0]))

    def _score(self, start: int, end: int) -> Score | None:
        texts = self.texts[after(known.BEFORE_SCORE, self.texts, start) : end]
        for at in range(max(1, len(texts) - 3), len(texts) - 1):
            if is_digits(texts[at]) and after(known.CODES_LEFT, texts, at + 1) == len(texts):
                return self._score(start, end - len(texts) + at)
        try:
            return self._scoring.score(texts)
        except RowError as error:
            self._doubt = str(error)
            return None

    def _is_set_apart(self, first: int, middle: int) -> bool:
        """Return whether a guess is parted from its score more clearly than its pegs are."""
        if middle - first == 1:
            return bool(self._gaps[middle]) or len(self.texts[middle]) > 1
        return _parting(self._gaps[middle]) > _parting(self._gaps[middle - 1])

    def _is_unclear(self, first: int, middle: int, end: int) -> bool:
        """Return whether the score could begin a peg sooner or later, as in `R R Y B W`."""
        if self._is_set_apart(first, middle):
            return False
        last, is_early = self.texts[middle - 1], ":" in "".join(self._gaps[middle + 1 : middle + 2])
        longer = [last[-1] if is_digits(last) else last, *self.texts[middle:end]]
        try:
            return bool((is_early and self._score(middle + 1, end)) or self._scoring.score(longer))
        except RowError:
            return True

    def _part(self, start: int, end: int) -> str:
        starts = [0, *self._words.starts[1:], len(self._text)]
        return self._text[starts[start] : starts[end]].strip(" ;,")

    def _rest(self, start: int) -> Line:
        """Return the words from `start` on as a guess with no score, or refused with the cause."""
        spelling, count = self._spelling, len(self.texts)
        text, (guess, first, middle) = self._part(start, count), self._guess(start)
        if not guess and self._is_about_a_spot():
            why = gettext("This is no row. Give it as a known spot, where the game is set up.")
            return line_of("refused", text, why=why)
        if guess and middle == count:
            return scored(spelling.variant, text, guess, None)
        if guess and (self._doubt or self._is_set_apart(first, middle)):
            return line_of("refused", text, guess, why=self._doubt or self._score_fault(middle))
        runs = spelling.guesses(self._words, first) or [("", first)]
        scorable = [(run, end) for run, end in runs if run and self._score(end, count)]
        if guess and not scorable:
            return line_of("refused", text, guess, why=self._score_fault(middle))
        run, end = (scorable or runs)[-1]
        goes_on = end < count and len(run) < spelling.pegs and not (run and ":" in self._gaps[end])
        if goes_on and not scorable and not spelling.pegs_in(self.texts[end]):
            return line_of("refused", text, why=spelling.not_a_peg(self.texts[end]))
        if len(run) == spelling.pegs:
            return line_of("refused", text, why=gettext("Number every row on a line, or none."))
        return line_of("refused", text, why=spelling.wrong_length(len(run)))

    def _score_fault(self, start: int) -> str:
        texts = self.texts[after(known.BEFORE_SCORE, self.texts, start) :]
        at = read_clauses(texts)[1]
        while at < len(texts) and (is_digits(texts[at]) or texts[at] in known.PINS):
            at += 1
        if at < len(texts) and self._spelling.variant.board.feedback.name == PINS:
            return gettext(
                "{word} is not understood here. Write the score like 1,0.", word=quoted(texts[at])
            )
        return self._scoring.advice()


def _parting(gap: str) -> int:
    """Return how clearly a gap parts two words: from 0 for none, to 3 for a colon or a bar."""
    return 0 if not gap else 1 if gap == " " else 2 if gap in list(",.-/") else 3
