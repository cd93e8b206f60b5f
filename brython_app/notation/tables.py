"""A table: a header that names the columns, and lines that are cut into cells as CSV is."""

from brython_app.notation.guesses import Spelling
from brython_app.notation.reading import Line, line_of, scored
from brython_app.notation.rows import RowError
from brython_app.notation.scores import Scoring, b_side
from brython_app.notation.vocabulary import COLUMNS
from brython_app.notation.words import Words, is_digits, meaning
from brython_app.rules.errors import InputError

_SIDES = ("black", "white")


class Table:
    """The columns that a line names, to judge by it and by the line below it.

    `kinds` has a key of COLUMNS for each, or "". `counts` are the indexes of those with counts.
    """

    def __init__(self, header: str, below: str, spelling: Spelling) -> None:
        header = header.replace("│", "|")
        self._spelling, self._is_boxed = spelling, header.strip().startswith("|")
        self.mark = next(iter([mark for mark in "\t|;," if mark in header]), " ")
        self.names = self._cells(header)
        named, whole = [_kinds(name) for name in self.names], _kinds(header)
        # "Guess, Score (W/B)" and "Guess Right Place Wrong Place" have no cell for each column.
        is_legend = self.mark == " " or any([len(kinds) > 1 for kinds in named])
        self.kinds = [kinds[0] if len(kinds) == 1 else "" for kinds in named]
        self._is_legend = is_legend and whole not in ([], self.kinds)
        b_means = "white" if b_side(Words(header).texts) == {"white"} else "black"
        self.kinds = [
            b_means if k == "b" else k for k in (whole if self._is_legend else self.kinds)
        ]
        self.counts = [at for at, kind in enumerate(self.kinds) if kind in _SIDES]
        self.sides = [self.kinds[at] for at in self.counts]
        strange = [self.names[at] for at, kind in enumerate(self.kinds) if not kind]
        may_be_pegs = strange if "guess" in self.kinds else self.names
        # Words that only spaces part are more often a title than a header.
        is_cut = self.mark != " " or header.istitle() or "  " in header or "guess" in self.kinds[:1]
        if is_cut:
            self._look_below(self._cells(below))
        self.is_header = (
            (is_cut or not strange)
            and not spelling.is_like_a_guess(Words(" ".join(may_be_pegs)).texts)
            and len(self.sides) <= 2
            and (
                len(self.counts) > 1
                or ("guess" in self.kinds and bool(self.sides or "score" in self.kinds))
            )
        )

    def _look_below(self, cells: list[str]) -> None:
        """Tell the columns with unknown names by what they hold."""
        unknown = [at for at, kind in enumerate(self.kinds[: len(cells)]) if not kind]
        for at in unknown:
            if "guess" not in self.kinds and self._spelling.is_like_a_guess(Words(cells[at]).texts):
                self.kinds[at] = "guess"
        if len(self.sides) < 2 and len(self.kinds) > 2 and "score" not in self.kinds:
            digits = [at for at in unknown if len(cells[at]) == 1 and is_digits(cells[at])]
            is_numbered = len(self.counts + digits) == 3 and 0 in digits
            self.counts = sorted(self.counts + (digits[1:] if is_numbered else digits))

    def row(self, text: str, scoring: Scoring) -> Line | None:
        """Return the row in a line's cells, or None if it is to be read as outside a table."""
        if self._is_legend or "guess" not in self.kinds:
            return None
        line = self._row(text, scoring)
        rest = self.kinds[1:] if self.kinds[0] == "number" else self.kinds
        is_usual = rest[0] == "guess" and not {"", "note", "number", "guess"} & set(rest[1:])
        return None if is_usual and not line["score"] else line

    def _row(self, text: str, scoring: Scoring) -> Line:
        cells, guess = self._cells(text) + [""] * len(self.kinds), ""
        parts = [cells[at] for at in self.counts or [self.kinds.index("score")]]
        try:
            if any(cells[len(self.kinds) :]) and (self.mark, self.kinds[-1]) != (" ", "note"):
                raise RowError("The line has more cells than the header has names.")
            pegs = [cells[at] for at, kind in enumerate(self.kinds) if kind == "guess"]
            guess = self._spelling.guess(" ".join(pegs))
            # Behind a word and a colon, a minus sign is not lost as a bullet.
            given = scoring.score(Words("score: " + " ".join(parts)).texts[1:])
            if any(parts) and not (given and all(parts)):
                raise RowError("The score in this line’s cells is not understood.")
        except InputError as error:
            return line_of("refused", text, guess, why=str(error))
        return scored(self._spelling.variant, text, guess, given)

    def _cells(self, text: str) -> list[str]:
        """Return a line's cells, without quotes, the ".0" of a whole number, or a box's sides."""
        cells = [""]
        for index, part in enumerate(text.replace("│", "|").split('"')):
            first, *rest = [part] if index % 2 else part.split(self.mark)
            cells = [*cells[:-1], cells[-1] + first, *rest]
        cells = [
            cell.strip().removesuffix(".0") for cell in cells if cell.strip() or self.mark != " "
        ]
        while cells and not cells[-1]:
            cells.pop()
        return cells[1:] if self._is_boxed and cells[:1] == [""] else cells


def _kinds(name: str) -> list[str]:
    """Return the columns that a text names, or none if it has any other word."""
    texts, kinds, at = Words(name.replace("_", " ")).texts, [], 0
    while at < len(texts):
        kind, at = meaning(COLUMNS, texts, at)
        if not kind:
            return []
        kinds.append(kind)
    return kinds


def records(text: str) -> list[tuple[int, str]]:
    """Return each line that is not blank, with its number. A quoted cell may go on for lines."""
    found: list[tuple[int, str]] = []
    # In a text with an emoji, the page's `splitlines` takes CR LF for two line ends.
    for number, line in enumerate(text.replace("\r\n", "\n").splitlines(), 1):
        parts = found[-1][1].split('"') if found else [""]
        if len(parts) % 2 == 0 and parts[-2][-1:] in list(",;\t") and line.count('"') % 2:
            found[-1] = (found[-1][0], found[-1][1] + " " + line)
        elif line.strip():
            found.append((number, line))
    return found
