"""Read a text of rows: a list, a riddle, a table or a link. docs/commands.md has the forms.

A wrong reading is worse than none, as the solver would go on to prove a wrong code. So nothing
is guessed at, and every line is accounted for. There are four steps.

1. `tokens.py` cuts each line into words. A line that says whether pegs may repeat changes the game.
2. Lines above and below the rows are passed over, up to the first in which `lines.py` finds
   anything that could matter. One of those above may be a table's header.
3. A format is a way to lay rows out: in cells under a header, with each score after or below its
   guess, or with each score after or above it. Every format reads all the other lines. They share
   `guesses.py` and `scores.py`, so whatever may stand around a row does so with every kind of
   feedback. If a header leaves open what its columns count, they read the lines in each way.
4. The reading that refuses the fewest lines wins. If two are as good, and their rows differ, the
   text is ambiguous, and the person is asked which is meant.

Take the lines "Nothing is correct", "738", "One is well placed" and "682". With each score below
its guess, the first line is left over and refused. With each score above, none is, so that wins.

In one text the letter B means one thing. If the rows show that it is not what it usually is in
the game, as `GGYY` does for `BBBB`, the formats compete once more.
"""

from typing import TypedDict

from brython_app.language.words import gettext, listed
from brython_app.notation import vocabulary as known
from brython_app.notation.guesses import Spelling
from brython_app.notation.lines import (
    Line,
    LineOfRows,
    could_matter,
    is_ruler,
    line_of,
    repeats_in,
    scored,
    with_clue,
)
from brython_app.notation.links import fragment_in, read_link
from brython_app.notation.rows import (
    RowError,
    ScoreError,
    check_count,
    check_length,
    row_text,
    score_in,
)
from brython_app.notation.scores import Scoring
from brython_app.notation.tables import Header, records
from brython_app.notation.tokens import Tokens
from brython_app.rules.custom_board import resized
from brython_app.rules.errors import InputError, quoted
from brython_app.rules.palette import NAMES
from brython_app.rules.score import Row
from brython_app.rules.variants import Variant

_BELOW, _ABOVE = 1, -1


class Question(TypedDict):
    """Which of some readings is meant. Each choice is a score that one of them gives a guess."""

    text: str  # The header, or else the first row. With another, it is another question.
    ask: str
    choices: list[str]


class Reading(TypedDict):
    lines: list[Line]
    variant: Variant  # The game that was given, under any rule that the text has.
    question: Question | None
    link: str  # The fragment of a link to the solver, if that is what the text is.


def read_text(
    text: str, variant: Variant, names: tuple[str, ...] = NAMES, choice: int | None = None
) -> Reading:
    """Return what each line is. Only too much text, or too many rows, raises RowError.

    `names` are the colors'. `choice` answers the question of an earlier reading.
    """
    link = fragment_in(text)
    if link:
        lines = _link_lines(link, text.strip(), variant)
        return {"lines": lines, "variant": variant, "question": None, "link": link}
    check_length(text)
    sheet = _Sheet(text, variant, names)
    lines, question = sheet.contest(choice)
    hints = list(sheet.scoring.b_hints)
    if hints not in ([], [sheet.scoring.b_is]):
        sheet.scoring.b_is = hints[0] if len(hints) == 1 else ""
        lines, question = sheet.contest(choice)
    lines = sorted(sheet.aside + lines, key=lambda line: line["number"])
    return {"lines": lines, "variant": sheet.variant, "question": question, "link": ""}


def parse_rows(text: str, variant: Variant, names: tuple[str, ...] = NAMES) -> list[Row]:
    """Return the rows in a text, or raise RowError for its first fault."""
    lines = read_text(text, variant, names)["lines"]
    check_lines(lines)
    return rows_in(lines)


def rows_in(lines: list[Line]) -> list[Row]:
    """Return the rows that have a score, even an impossible one."""
    return [(line["guess"], line["score"]) for line in lines if line["score"]]


def check_lines(lines: list[Line]) -> None:
    """Raise RowError for the first line that is refused, or else ScoreError for an impossible."""
    for kind, error in (("refused", RowError), ("impossible", ScoreError)):
        for line in lines:
            if line["kind"] == kind:
                place = gettext(
                    "Line {number}, {text}:", number=line["number"], text=quoted(line["text"])
                )
                raise error(place + " " + line["why"])


class _Sheet:
    """A text as the formats see it: a body of numbered lines, and others that are set `aside`."""

    def __init__(self, text: str, variant: Variant, names: tuple[str, ...]) -> None:
        self.variant, self._spelling = variant, Spelling(variant, names)
        self.scoring = Scoring(variant)
        self.aside: list[Line] = []
        self._body: list[tuple[int, Tokens]] = []
        self._header: Header | None = None
        typed = records(text)
        check_count(len(typed) // 5)  # Even with titles and rulers, no row needs five lines.
        for number, line in typed:
            tokens = Tokens(line, self._spelling.symbols)
            if is_ruler(tokens, self._spelling, self.scoring):
                self.aside.append(line_of("passed", tokens.line, gettext("It has no row."), number))
            elif not self._follow_rule(number, tokens):
                self._body.append((number, tokens))
        self._spelling = Spelling(self.variant, names)
        self._has_title = self._has_ending = False
        self._trim()

    def _follow_rule(self, number: int, tokens: Tokens) -> bool:
        """Return whether a line says if pegs may repeat, and no more. Then the game follows it."""
        board = self.variant.board
        repeats, rest = repeats_in(tokens, board.pegs)
        if repeats is None or board.words or self._matters(rest):
            return False
        why = gettext("So repeats are on.") if repeats else gettext("So repeats are off.")
        line = line_of("rule", tokens.line, why, number)
        try:
            if any([one["kind"] == "rule" and one["why"] != why for one in self.aside]):
                raise RowError(gettext("An earlier line says the opposite."))
            self.variant = self.variant.on(resized(board, board.pegs, board.colors, repeats))
        except InputError as error:
            line = _refused(line, str(error))
        self.aside.append(line)
        return True

    def _matters(self, tokens: Tokens) -> bool:
        is_row = self._header and self._header.is_filled_by(tokens.line)
        if is_row or could_matter(tokens, self._spelling, self.scoring):
            return True
        return any([row["guess"] for row in self._rows(tokens)])

    def _rows(self, tokens: Tokens) -> list[Line]:
        return LineOfRows(tokens, self._spelling, self.scoring).rows()

    def _is_of_a_row(self, tokens: Tokens, below: list[tuple[int, Tokens]]) -> bool:
        """Return whether what looks like a header is a row, or the score of a guess below it."""
        is_score = below and self.scoring.is_like_a_score(tokens, 0)
        is_clue = is_score and self._rows(below[0][1])[0]["kind"] == "unscored"
        return bool(is_clue) or self._rows(tokens)[0]["kind"] != "refused"

    def _trim(self) -> None:
        """Set aside the titles, any header, and the idle lines at the end, unless that is all."""
        body, idle = self._body, []
        matters = bool(body) and self._matters(body[0][1])
        while body and not self._header:
            (number, tokens), rest = body[0], body[1:]
            is_above_rows = bool(rest) and self._matters(rest[0][1])
            below = [other.line for _, other in rest if other.words] if is_above_rows else []
            header = Header(number, tokens.line, below, self._spelling, self.scoring)
            if header.is_header and not self._is_of_a_row(tokens, rest):
                self._header = header
            elif matters:
                break
            else:
                idle.append(line_of("passed", tokens.line, gettext("It is a title."), number))
            body, matters, self._has_title = rest, is_above_rows, True
        while body and not self._matters(body[-1][1]):
            number, tokens = body.pop()
            idle.append(line_of("passed", tokens.line, gettext("It has no row."), number))
            self._has_ending = not known.mentions(known.CLOSING, tokens.words)
        if body or self._header:
            self._body, self.aside = body, self.aside + idle

    def contest(self, choice: int | None) -> tuple[list[Line], Question | None]:
        """Return the lines as the best format reads them, and a question if none is best."""
        header, readings = self._header, []
        for order in (header and header.orders) or [self.scoring.counts]:
            self.scoring.order = order
            readings += self._formats()
        fewest = min([_faults(lines) for lines in readings])
        best: list[list[Line]] = []
        for lines in readings:
            if _faults(lines) == fewest and rows_in(lines) not in [rows_in(one) for one in best]:
                best.append(lines)
        best = best if choice is None else best[choice:][:1] or best
        lines = [header.line, *best[0]] if header else best[0]
        why, question = header.advice if header else "", None
        if len(best) > 1:
            question, how = self._question(lines[0]["text"], best)
            why = how + " " + (why or gettext("Put each row on a line of its own."))
        if question or (header and not header.orders):
            lines = [
                _refused(one, why) if one["guess"] or one is lines[0] else one for one in lines
            ]
        return lines, question

    def _question(self, text: str, readings: list[list[Line]]) -> tuple[Question, str]:
        """Return a question on the first row that readings differ in, and a sentence on how."""
        guessed = [[line for line in lines if line["guess"]] for lines in readings]
        rows = [row for row in zip(*guessed, strict=False) if row[0]["score"] != row[1]["score"]]
        row = rows[0] if rows else [lines[0] for lines in readings]
        guess, scores = row[0]["guess"], [line["score"] for line in row]
        words = [self.variant.score_words(one) if one else gettext("No score") for one in scores]
        ask = gettext(
            "The text can be read in more than one way. What did {guess} get?", guess=guess
        )
        either = listed([quoted(one) for one in words], True)
        how = gettext("The score of {guess} could be {scores}.", guess=guess, scores=either)
        return {"text": text, "ask": ask, "choices": words}, how

    def _formats(self) -> list[list[Line]]:
        """Return the body as each format reads it."""
        header, readings = self._header, []
        if header and header.has_cells:
            rows = [_numbered(number, header.row(one.line)) for number, one in self._body]
            readings.append(self._finished(rows, True))
        if not header or header.is_usual:
            own = [self._rows(one) for _, one in self._body]
            readings += [self._paired(own, _BELOW), self._paired(own, _ABOVE)]
        return readings

    def _paired(self, own: list[list[Line]], way: int) -> list[Line]:
        """Return each line's own rows, where a lone guess takes the line below or above it."""
        found = list(own)
        for at, rows in enumerate(own):
            is_lone = [row["kind"] for row in rows] == ["unscored"] and 0 <= at + way < len(own)
            if is_lone and not any([row["guess"] for row in found[at + way]]):
                row = with_clue(rows[0], self._body[at + way][1], self._spelling, self.scoring)
                if row:
                    found[at], found[at + way] = [row], []
        lines = [_numbered(self._body[at][0], one) for at, rows in enumerate(found) for one in rows]
        # The last guess may lack its score, unless a line that was passed over could be a score.
        is_in_doubt = self._has_ending or (
            found != own and (self._has_title or not lines[0]["guess"])
        )
        return self._finished(lines, not is_in_doubt)

    def _finished(self, lines: list[Line], is_open: bool) -> list[Line]:
        """Refuse each guess that has no score. With `is_open`, the last one needs none."""
        rows, advice = [line for line in lines if line["guess"]], self.scoring.advice()
        check_count(len(rows))
        unscored = [one for one in rows[: -1 if is_open else None] if one["kind"] == "unscored"]
        return [_refused(line, advice) if line in unscored else line for line in lines]


def _faults(lines: list[Line]) -> tuple[int, int]:
    """Return how many lines are refused. If any are, it also counts how little was read."""
    refused = len([line for line in lines if line["kind"] == "refused"])
    read = len(rows_in(lines)) + len([line for line in lines if line["guess"]])
    return refused, -read if refused else 0


def _numbered(number: int, line: Line) -> Line:
    return {**line, "number": number}


def _refused(line: Line, why: str) -> Line:
    return {**line, "kind": "refused", "score": None, "why": why}


def _link_lines(fragment: str, text: str, variant: Variant) -> list[Line]:
    """Return a line for each of a link's rows, or one that refuses the link."""
    try:
        link = read_link(fragment)
    except InputError as error:
        return [line_of("refused", text, str(error))]
    if link["variant"].board != variant.board:
        why = gettext("The link is for another game: {game}.", game=link["variant"].name)
        return [line_of("refused", text, why)]
    return [
        scored(variant, row_text((pegs, given), variant.board), pegs, (given, ""))
        if given
        else line_of("passed", pegs, gettext("The row is not finished."))
        for pegs, given in [(entry[0], score_in(entry)) for entry in link["entries"]]
    ]
