"""Read a text of rows: a list, a riddle, a table or a link. docs/commands.md has the forms."""

from brython_app.language.words import gettext
from brython_app.notation.guesses import Spelling
from brython_app.notation.pasted_link import fragment_in, link_lines
from brython_app.notation.reading import Line, Reading
from brython_app.notation.rows import RowError, ScoreError, check_length
from brython_app.notation.scores import b_side
from brython_app.notation.sheet import Sheet
from brython_app.rules.errors import quoted
from brython_app.rules.palette import NAMES
from brython_app.rules.score import Row
from brython_app.rules.variants import BULLS, Variant


def read_text(
    text: str, variant: Variant, names: tuple[str, ...] = NAMES, white_first: bool | None = None
) -> Reading:
    """Return what each line is. Only too much text, or too many rows, raises RowError.

    `names` are the colors'. `white_first` answers the question of an earlier reading.
    """
    spelling, link = Spelling(variant, names), fragment_in(text)
    if link:
        return {"lines": link_lines(text, variant), "question": None, "link": link}
    check_length(text)
    # B may stand for the cows of 1A2B, or for white in the page's language, as in "blanco".
    usual_b = "" if variant.key == BULLS.key or gettext("white").startswith("b") else "black"
    sheet = Sheet(text, spelling, usual_b, white_first)
    sides = list(b_side(sheet.labels))
    if sides not in ([], [usual_b]):  # In one text, B means one thing.
        sheet = Sheet(text, spelling, sides[0] if len(sides) == 1 else "", white_first)
    return {"lines": sheet.lines, "question": sheet.question, "link": ""}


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
