"""One pass down a text: titles, then perhaps a header, then rows."""

from brython_app.language.words import gettext
from brython_app.notation.cells import records
from brython_app.notation.guesses import Spelling
from brython_app.notation.lines import FreeLine
from brython_app.notation.literal_line import LiteralLine
from brython_app.notation.reading import Line, Question, line_of
from brython_app.notation.rows import check_count
from brython_app.notation.scores import Scoring
from brython_app.notation.tables import Table
from brython_app.notation.vocabulary import LAST_LINES
from brython_app.notation.words import after
from brython_app.rules.errors import quoted


class Sheet:
    """A text's `lines`, as they were read. `labels` are the words of its scores."""

    def __init__(self, text: str, spelling: Spelling, lone_b: str, white_first: bool | None):
        self._spelling, self._scoring = spelling, Scoring(spelling.variant, lone_b)
        self._white_first, self._header_fault = white_first, ""
        self._table: Table | None = None
        self.lines: list[Line] = []
        self.labels: list[str] = []
        self.question: Question | None = None
        typed = records(text)
        check_count(len(typed) // 5)  # Even with titles and rules, no row needs five lines.
        for at, (number, one) in enumerate(typed):
            below = [other for _, other in typed[at + 1 : at + 4] if not _is_rule(other)]
            for line in self._read(number, one, below[0] if below else ""):
                line["number"] = line["number"] or number
                self.lines.append(line)
            check_count(len([line for line in self.lines if line["guess"]]))
        rows = [line for line in self.lines if line["guess"]]
        for line in rows:
            if self._header_fault or (line["kind"] == "unscored" and line is not rows[-1]):
                why = self._header_fault or self._scoring.advice()
                line["kind"], line["score"], line["why"] = "refused", None, why

    def _read(self, number: int, text: str, below: str) -> list[Line]:
        literal = LiteralLine(text, self._spelling, self._scoring).rows()
        if literal and not (self._table and self._table.counts):
            return literal
        free = FreeLine(text, self._spelling, self._scoring)
        is_closing = not below and after(LAST_LINES, free.texts, 0) == len(free.texts)
        if _is_rule(text) or not free.texts or (is_closing and self.lines):
            return [line_of("passed", text, why=gettext("It has no row."))]
        if not self._table and all([line["kind"] == "passed" for line in self.lines]):
            table = Table(text, below, self._spelling)
            if table.is_header:
                return [self._take_header(table, number, text)]
            if below and free.is_title() and not _is_like_a_row(text, below):
                return [line_of("passed", text, why=gettext("It is a title."))]
        row = self._table.row(text, self._scoring) if self._table else None
        if row:
            return [row]
        found = free.rows()
        if self.lines and self.lines[-1]["kind"] == "unscored" and not found[0]["guess"]:
            # A riddle may have each clue below its digits.
            both = self.lines[-1]["text"].rstrip(":-=>. ") + ": " + text
            joined = FreeLine(both, self._spelling, self._scoring)
            rows = joined.rows()
            if rows[0]["score"] or not self._spelling.is_like_a_guess(free.texts):
                free, found = joined, rows
                found[0]["number"] = self.lines.pop()["number"]
        self.labels += free.labels
        return found

    def _take_header(self, table: Table, number: int, text: str) -> Line:
        self._table, why = table, ""
        is_unclear = len(table.counts) == 2 and len(table.sides) < 2
        if is_unclear and self._white_first is None:
            names = (table.names[table.counts[0]], table.names[table.counts[1]])
            ask = gettext(
                "Which column has the count for {side}: {first} or {second}?",
                side=quoted(self._spelling.variant.sides[0]),
                first=quoted(names[0]),
                second=quoted(names[1]),
            )
            self.question = {"number": number, "text": text.strip(), "columns": names, "ask": ask}
            why = gettext("It is unclear which column is which. Name them “black” and “white”.")
        elif table.counts and not is_unclear and len(set(table.sides)) < self._scoring.counts:
            why = gettext("The header must name one column “black”, and one “white”.")
        is_named_first = table.sides[:1] == ["white"]
        self._scoring.is_white_first = bool(self._white_first) if is_unclear else is_named_first
        self._header_fault = why
        return line_of("refused" if why else "passed", text, why=why or gettext("It is a header."))


def _is_like_a_row(text: str, below: str) -> bool:
    """Return whether two lines begin with words in capitals of one length, as a word game's do."""
    words = [line.split()[0] for line in (text, below)]
    is_pair = len(words[0]) == len(words[1]) and "".join(words).isalpha()
    return is_pair and "".join(words).isupper() and not text.replace(" ", "").isalpha()


def _is_rule(text: str) -> bool:
    """Return whether a line is a code fence, or only marks that frame or part a text."""
    is_fence = text.count("`") == 3 and text.strip().removeprefix("```").isalpha()
    return is_fence or not text.strip(" \t\ufeff-+|=:*`\"',;.~#─━═│┌┬┐├┼┤└┴┘")
