"""A table: a header that names the columns, and a row in the cells of each line below it."""

from brython_app.language.words import gettext
from brython_app.notation.cells import cells_of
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
        self._spelling = spelling
        self._mark = next(iter([mark for mark in "\t|;," if mark in header.replace("│", "|")]), " ")
        self.names = cells_of(header, self._mark)
        named, whole = [_kinds(name) for name in self.names], _kinds(header)
        kinds = [one[0] if len(one) == 1 else "" for one in named]
        # "Guess, Score (W/B)" and "Guess Right Place Wrong Place" have no cell for each column.
        is_spread = self._mark == " " or any([len(one) > 1 for one in named])
        self._is_legend = is_spread and whole not in ([], kinds)
        b = "white" if b_side(Words(header).texts) == {"white"} else "black"
        self.kinds = [b if kind == "b" else kind for kind in (whole if self._is_legend else kinds)]
        self.counts = [at for at, kind in enumerate(self.kinds) if kind in _SIDES]
        self.sides = [self.kinds[at] for at in self.counts]
        self.is_header = len(self.sides) <= 2 and not self._is_a_row() and self._is_cut(header)
        if self.is_header:
            self._look_below(cells_of(below, self._mark))
            has_score = "guess" in self.kinds and bool(self.sides or "score" in self.kinds)
            self.is_header = has_score or len(self.counts) > 1

    def _is_a_row(self) -> bool:
        """Return whether the names hold a guess, as those in `R Y G B black white` do."""
        unknown = [self.names[at] for at, kind in enumerate(self.kinds) if not kind]
        names = unknown if "guess" in self.kinds else self.names
        return self._spelling.is_like_a_guess(Words(" ".join(names)).texts)

    def _is_cut(self, header: str) -> bool:
        """Return whether the line is cut into names. With only spaces, it is likelier a title."""
        is_pair = len(self.counts) == 2 and self.counts[1] == self.counts[0] + 1
        is_named = is_pair or "" not in self.kinds or self.kinds[0] == "guess"
        return self._mark != " " or "  " in header or header.istitle() or is_named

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
        has_gap = "" in cells_of(text, self._mark)
        return None if is_usual and not has_gap and not line["score"] else line

    def _row(self, text: str, scoring: Scoring) -> Line:
        cells, guess = cells_of(text, self._mark) + [""] * len(self.kinds), ""
        parts = [cells[at] for at in self.counts or [self.kinds.index("score")]]
        try:
            if any(cells[len(self.kinds) :]) and (self._mark, self.kinds[-1]) != (" ", "note"):
                raise RowError(gettext("The line has more cells than the header has names."))
            pegs = [cells[at] for at, kind in enumerate(self.kinds) if kind == "guess"]
            guess = self._spelling.guess(" ".join(pegs))
            # Behind a word and a colon, a minus sign is not lost as a bullet.
            given = scoring.score(Words("score: " + " ".join(parts)).texts[1:])
            if any(parts) and not (given and all(parts)):
                raise RowError(gettext("The score in this line’s cells is not understood."))
        except InputError as error:
            return line_of("refused", text, guess, why=str(error))
        return scored(self._spelling.variant, text, guess, given)


def _kinds(name: str) -> list[str]:
    """Return the columns that a text names, or none if it has any other word."""
    texts, kinds, at = Words(name.replace("_", " ")).texts, [], 0
    while at < len(texts):
        kind, at = meaning(COLUMNS, texts, at)
        if not kind:
            return []
        kinds.append(kind)
    return kinds
