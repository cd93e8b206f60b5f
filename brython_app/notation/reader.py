"""Read a text of rows: a list, a riddle, a table or a link. docs/commands.md has the forms."""

from brython_app.language.words import gettext
from brython_app.notation.guesses import Spelling
from brython_app.notation.pasted_link import fragment_in, link_lines
from brython_app.notation.reading import Line, Reading
from brython_app.notation.rows import MAX_TEXT, RowError, ScoreError, check_length
from brython_app.notation.scores import b_side
from brython_app.notation.sheet import Sheet
from brython_app.rules.board import ANY_PEGS, CLASSIC, COLOR_COUNTS, PEG_COUNTS, Board
from brython_app.rules.custom_board import USUAL, resized, rules_of, with_rules
from brython_app.rules.errors import BoardError, InputError, quoted
from brython_app.rules.feedback import KINDS
from brython_app.rules.palette import NAMES
from brython_app.rules.score import Row
from brython_app.rules.variants import BULLS, PADLOCK, VARIANTS, Variant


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


def games_that_read(text: str, variant: Variant, names: tuple[str, ...] = NAMES) -> list[Variant]:
    """Return other games in which a text is all rows, with this feedback or else with another."""
    if len(text) > MAX_TEXT:
        return []
    rules, kind = rules_of(variant.board), variant.board.feedback.name
    others = [one for one in KINDS if one != kind]
    games = [variant] + [
        variant.on(with_rules(variant.board, {**rules, "feedback": one, "anywhere": False}))
        for one in others
    ]
    found = _reading(text, games[1:], names)
    for game in [] if rules["words"] else games[: 1 if found else None]:
        resized_games = _sizes_that_read(text, game, names)
        if resized_games:
            return found + resized_games
    return found


def _sizes_that_read(text: str, variant: Variant, names: tuple[str, ...]) -> list[Variant]:
    """Return the games with the same feedback that read a text: wider, named, or resized."""
    board = variant.board
    found: list[Variant] = []
    pegs, colors, repeats = board.pegs, board.colors, board.repeats
    for more in range(colors + 1, 0 if variant.has_symbols else COLOR_COUNTS[-1] + 1):
        found = found or _reading(text, _on_size(variant, board, (pegs, more, repeats)), names)
    tried = [(game.key, game.board) for game in [variant, *found]]
    sizes = [(game, (game.board.pegs, game.board.colors, game.board.repeats)) for game in VARIANTS]
    sizes += [(variant, (count, colors, repeats or count > colors)) for count in ANY_PEGS]
    sizes += [(PADLOCK, (count, 10, True)) for count in PEG_COUNTS]
    usual = with_rules(CLASSIC, {**USUAL, "feedback": board.feedback.name})
    for named, size in sizes:
        for game in _on_size(named, board if named is variant else usual, size):
            if (game.key, game.board) not in tried:
                found += _reading(text, [game], names)
                tried.append((game.key, game.board))
    return found


def _on_size(variant: Variant, board: Board, size: tuple[int, int, bool]) -> list[Variant]:
    """Return a game with a board's rules on another size, or none if that has too many codes."""
    try:
        return [variant.on(resized(board, size[0], size[1], size[2]))]
    except BoardError:
        return []


def _reading(text: str, games: list[Variant], names: tuple[str, ...]) -> list[Variant]:
    return [game for game in games if _reads(text, game, names)]


def _reads(text: str, variant: Variant, names: tuple[str, ...]) -> bool:
    try:
        return bool(parse_rows(text, variant, names))
    except InputError:
        return False
