"""One line of a text: its rows, each like `[2)] guess score [(37 left)]`, or why it has none.

Every way of cutting the line into such rows is tried. It is read only if there is exactly one.
A line with no guess is a rule that can be followed, a clue that cannot, or idle words.
"""

from typing import Literal, TypeAlias, TypedDict

from brython_app.language.words import gettext
from brython_app.notation import vocabulary as known
from brython_app.notation.guesses import Spelling
from brython_app.notation.rows import RowError, ScoreError, check_count, check_score
from brython_app.notation.scores import Noted, Scoring, marks_of
from brython_app.notation.tokens import Tokens, is_digits
from brython_app.notation.vocabulary import after, meanings, mentions
from brython_app.rules.board import Code
from brython_app.rules.score import Score
from brython_app.rules.variants import Variant

_LONGEST_SCORE = 40  # In words.

Kind: TypeAlias = Literal["row", "unscored", "rule", "passed", "refused", "impossible"]
"""Only the last row may be "unscored". An "impossible" row has a score that no code gives."""


class Line(TypedDict):
    """A line, or one of several rows on it."""

    number: int  # From 1.
    text: str
    kind: Kind
    guess: Code  # Or "". A refused line has it if only the score was unclear.
    score: Score | None
    why: str  # Why it is refused, impossible or passed over. Otherwise, what was assumed.


def line_of(kind: Kind, text: str, why: str, number: int = 1, guess: Code = "") -> Line:
    return {"number": number, "text": text, "kind": kind, "guess": guess, "score": None, "why": why}


def scored(variant: Variant, text: str, guess: Code, noted: Noted | None) -> Line:
    """Return the line for a guess that was read, with its score or none."""
    if not noted:
        return line_of("unscored", text, gettext("The guess has no score yet."), guess=guess)
    try:
        check_score(variant, guess, noted[0])
    except ScoreError as error:
        return {**line_of("impossible", text, str(error), guess=guess), "score": noted[0]}
    return {**line_of("row", text, noted[1], guess=guess), "score": noted[0]}


class LineOfRows:
    def __init__(self, tokens: Tokens, spelling: Spelling, scoring: Scoring) -> None:
        self._tokens, self._spelling, self._scoring = tokens, spelling, scoring
        self._words, self._gaps, self._end = tokens.words, tokens.gaps, len(tokens.words)
        # Unless every row on a line has a number, a stray digit could pass for one.
        self._is_numbered = past_label(tokens, 0)[1]
        self._doubt = ""  # Why the last row that was tried could be read in two ways.

    def rows(self) -> list[Line]:
        """Return the line's rows. If it has a fault, the last of them is the rest, refused."""
        if not self._words:
            return [line_of("passed", self._tokens.line, gettext("It has no row."))]
        ways: dict[int, list[list[Line]]] = {0: [[]]}  # To read the words before each index.
        for start in range(self._end):
            if start in ways:
                check_count(len(ways[start][0]))
                for row, end in self._rows_at(start):
                    ways[end] = (ways.get(end, []) + [[*way, row] for way in ways[start]])[:2]
        reached = max(ways)
        if len(ways[reached]) > 1:
            why = gettext("This can be read in two ways. Put each row on a line of its own.")
            return [line_of("refused", self._tokens.line, why)]
        return ways[reached][0] + ([self._rest(reached)] if reached < self._end else [])

    def _guesses(self, start: int) -> list[tuple[str, int, int]]:
        """Return each guess that a row could have from `start` on, and where it lies."""
        label, is_numbered = past_label(self._tokens, start)
        firsts = [label, after(known.BEFORE_GUESS, self._words, label)]
        firsts = firsts if is_numbered == self._is_numbered else []
        # A game's own symbols, or a guess of two digits, may look like a label.
        is_marked = "".join(self._gaps[start + 1 : start + 2])[:1] in (")", ".")
        is_due = self._is_numbered and start and not is_numbered
        if not is_marked and (self._spelling.pegs == 2 or (self._spelling.symbols and not is_due)):
            firsts.append(start)
        return [
            (pegs, first, end)
            for first in sorted(set(firsts))
            for pegs, end in self._spelling.runs(self._tokens, first)
            if self._spelling.is_guess(pegs) and not self._runs_on(end)
        ]

    def _runs_on(self, end: int) -> bool:
        """Return whether one more of a game's own symbols follows, with no gap."""
        is_joined = self._spelling.symbols and self._gaps[end : end + 1] == [""]
        return bool(is_joined and self._spelling.pegs_in(self._tokens, end))

    def _rows_at(self, start: int) -> list[tuple[Line, int]]:
        """Return each row that could begin at `start`, and where it ends."""
        found, self._doubt = [], ""
        for guess, first, middle in self._guesses(start):
            for end in range(middle, min(middle + _LONGEST_SCORE, self._end) + 1):
                noted = self._score(middle, end) if self._may_begin(end) else None
                if noted and self._is_unclear(first, middle, end):
                    self._doubt = gettext(
                        "It is unclear where the guess ends. Put a colon after it."
                    )
                elif noted:
                    text = self._tokens.part(start, end)
                    found.append((scored(self._spelling.variant, text, guess, noted), end))
        return found

    def _may_begin(self, at: int) -> bool:
        """Return whether the line ends here, or another row begins, even with a peg too few."""
        if at == self._end or not self._gaps[at]:
            return at == self._end
        is_run = len(self._spelling.pegs_in(self._tokens, at)) >= max(3, self._spelling.pegs - 1)
        return is_run or bool(self._guesses(at))

    def _score(self, start: int, end: int) -> Noted | None:
        try:
            return self._scoring.read(self._tokens, start, end)
        except RowError as error:
            self._doubt = str(error)
            return None

    def _is_set_apart(self, first: int, middle: int) -> bool:
        """Return whether a guess is parted from its score more clearly than its pegs are."""
        if middle == self._end:
            return True
        if middle - first == 1:
            return bool(self._gaps[middle]) or len(self._words[middle]) > 1
        return _parting(self._gaps[middle]) > _parting(self._gaps[middle - 1])

    def _is_unclear(self, first: int, middle: int, end: int) -> bool:
        """Return whether the score could begin a peg sooner or later, as in `R R Y B W`."""
        if self._is_set_apart(first, middle) or not self._scoring.counts:
            return False
        last, is_early = self._words[middle - 1], ":" in "".join(self._gaps[middle + 1 :][:1])
        longer = " ".join([last[-1] if is_digits(last) else last, *self._words[middle:end]])
        try:
            return bool(
                (is_early and self._score(middle + 1, end)) or self._scoring.in_text(longer)
            )
        except RowError:
            return True

    def _is_prose(self, at: int) -> bool:
        """Return whether words that begin with no peg are a sentence, and no mistyped guess."""
        spelling, words = self._spelling, self._words[at : at + 3]
        is_worded = len([word for word in words if word.isalpha() and len(word) > 1]) == 3
        is_lock = spelling.variant.has_digits and not spelling.symbols
        return is_worded and (is_lock or not spelling.is_like_a_guess(self._tokens))

    def _rest(self, start: int) -> Line:
        """Return the words from `start` on as a guess with no score, or refused with the cause."""
        tokens, spelling = self._tokens, self._spelling
        text, label = tokens.part(start, self._end), past_label(tokens, start)[0]
        no_guess = "", after(known.BEFORE_GUESS, self._words, label), 0
        guess, first, middle = [no_guess, *self._guesses(start)][-1]
        if guess and middle == self._end and not self._doubt:
            return scored(spelling.variant, text, guess, None)
        runs, doubt = spelling.runs(tokens, first) or [("", first)], self._doubt
        scorable = [(run, end) for run, end in runs if run and self._score(end, self._end)]
        if guess and (doubt or self._is_set_apart(first, middle) or not scorable):
            why = doubt or self._scoring.fault(tokens, middle)
            return line_of("refused", text, why, guess=guess)
        run, end = (scorable or runs)[-1]
        is_cut = scorable or end == self._end or (run and ":" in self._gaps[end])
        if spelling.is_guess(run):
            why = gettext("Number every row on a line, or none.")
        elif is_cut or len(run) > spelling.pegs or spelling.pegs_in(tokens, end):
            why = spelling.not_a_guess(run)
        elif not run and self._is_prose(first):
            why = gettext("A row begins with its guess, and this line does not.")
        else:
            why = spelling.not_a_peg(tokens, end)
        return line_of("refused", text, why_no_row(tokens, spelling, self._scoring) or why)


def with_clue(lone: Line, clue: Tokens, spelling: Spelling, scoring: Scoring) -> Line | None:
    """Return a guess with its score from another line, or None if that line is a mistyped row."""
    text, guess = lone["text"].rstrip(":-=>. ") + ": " + clue.line, lone["guess"]
    is_labeled = after(known.TURN, clue.words, 0) or clue.gaps[1:2] == [")"]
    start = past_label(clue, 0)[0] if is_labeled else 0
    try:
        noted = scoring.read(clue, start, len(clue.words))
    except RowError as error:
        return line_of("refused", text, str(error), guess=guess)
    if noted:
        return scored(spelling.variant, text, guess, noted)
    is_own = spelling.is_like_a_guess(clue) or why_no_row(clue, spelling, scoring)
    return None if is_own else line_of("refused", text, scoring.fault(clue, start), guess=guess)


def past_label(tokens: Tokens, start: int) -> tuple[int, bool]:
    """Return where `2)`, `b.`, `#2`, `2nd guess` or `Hint:` ends, and whether it has a number."""
    words = tokens.words
    start = after(known.THEN, words, start)
    at = after(known.TURN, words, start)
    is_marked = at > start and tokens.gaps[at : at + 1] in ([""], [" "])
    if words[at : at + 1] == ["#"]:
        at, is_marked = at + 1, True
    number, following = [*words[at : at + 2], "", ""][:2]
    gap, next_gap = [*tokens.gaps[at + 1 : at + 3], "", ""][:2]
    end = after(known.ORDINAL, words, at + 1)
    if is_digits(number) and len(number) <= 2:
        # With no mark of its own, a number that is written like the next is the first peg.
        is_alike = following == "blank" or (is_digits(following) and len(following) == len(number))
        is_peg = not gap or (is_alike and (gap == next_gap or len(number) == 2))
        is_numbered = is_marked or end > at + 1 or not is_peg
    else:
        is_letter = len(number) == 1 and number.isalpha() and gap != next_gap
        is_numbered = is_letter and (is_marked or gap[:1] in (")", "."))
    return (end if is_numbered else at), is_numbered


def _parting(gap: str) -> int:
    """Return how clearly a gap parts two words: from 0 for none, to 3 for a colon or a bar."""
    return 0 if not gap else 1 if gap == " " else 2 if gap in list(",.-/") else 3


def repeats_in(tokens: Tokens, pegs: int) -> tuple[bool | None, Tokens]:
    """Return whether a line says that pegs may repeat, or None. And the line's other sentences."""
    words = tokens.words
    ends = [at for at, gap in enumerate(tokens.gaps) if at and set(gap) & set(".;!()")]
    ends = sorted({*ends, *[at + 1 for at, word in enumerate(words) if word == "?"], len(words)})
    for start, end in zip([0, *ends], ends, strict=False):
        sentence = words[start:end]
        if "different" in sentence:  # As in "three different digits".
            sizes = [str(pegs), *known.NUMBERS[pegs : pegs + 1]]
            sentence = [word for word in sentence if word not in sizes]
        roles = sorted(set(meanings(known.ROLES, sentence)) - {"filler"})
        said = meanings(known.REPEATS, roles)
        if len(said) == 1 and not ("not" in roles and "all" in sentence):
            return said == ["on"], Tokens(" ".join(tokens.typed[:start] + tokens.typed[end:]))
    return None, tokens


def is_ruler(tokens: Tokens, spelling: Spelling, scoring: Scoring) -> bool:
    """Return whether a line only frames or parts a text. But four dashes may be four misses."""
    is_fence = tokens.line.count("`") == 3 and tokens.line.removeprefix("```").isalpha()
    signs = "".join(tokens.typed)
    is_bare = not (signs.strip("-+|=:*,;.~#") or set(signs) & set(spelling.symbols))
    is_marks = is_bare and not scoring.counts and scoring.is_like_a_score(tokens, 0)
    return is_fence or tokens.words == known.DENIED.split() or (is_bare and not is_marks)


def why_no_row(tokens: Tokens, spelling: Spelling, scoring: Scoring) -> str:
    """Return why a line cannot be used, if it is a rule or a lone score. Otherwise return ""."""
    if mentions(known.ABOUT_A_SPOT, tokens.words):
        return gettext("This is no row. Give it as a known spot, where the game is set up.")
    if scoring.is_like_a_score(tokens, 0) and not spelling.is_like_a_guess(tokens):
        return gettext("This is a score, but no guess goes with it.")
    if mentions(known.OF_A_RULE, tokens.words):
        return gettext("The solver cannot use such a clue. Leave it out, and check it yourself.")
    return ""


def could_matter(tokens: Tokens, spelling: Spelling, scoring: Scoring) -> bool:
    """Return whether a line has anything like a guess, a score or a rule."""
    if spelling.is_like_a_guess(tokens) or why_no_row(tokens, spelling, scoring):
        return True
    words, last = tokens.words, "".join(tokens.plain.lower().split()[-1:])
    if len(last.rstrip(".")) > 2 and marks_of(last):  # Even those of another game.
        return True
    titled = known.title_numbers(words)
    words = ["" if at in titled and is_digits(word) else word for at, word in enumerate(words)]
    counts = [at for at, word in enumerate(words) if word in known.COUNTED]
    if counts and mentions(known.JUDGED, words[counts[0] + 1 :]):
        return True
    has_pair = any([at + 1 in counts and is_digits(words[at] + words[at + 1]) for at in counts])
    ends = [at for at in range(len(words))[-2:] if words[at]]
    return has_pair or any([scoring.is_like_a_score(tokens, at) for at in ends])
