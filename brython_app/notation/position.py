"""A game in the solver: its board, rows, mode, strategy and colors, and the link that holds it."""

from brython_app.notation.rows import check_count, check_length, check_score, row_text
from brython_app.rules.board import CLASSIC, EMPTY, Board
from brython_app.rules.errors import InputError, quoted
from brython_app.rules.numbers import whole_number
from brython_app.rules.palette import LOOKS, NAMES
from brython_app.rules.possible_scores import possible_scores
from brython_app.rules.score import Row, Score
from brython_app.rules.variants import Variant, variant_named, variant_on
from brython_app.solver.strategies import OPTIMAL, check_strategy, default_strategy

HELP, GUESS = "help", "guess"

BLANK = "blank"
"""The name of an empty hole, in sets where that counts as a color."""

_FIELDS = ("pegs", "colors", "repeats", "rows", "mode", "strategy", "game", "looks")


class LinkError(InputError):
    """A link to a position is damaged."""


class Entry:
    """A row as far as it has been entered: spots may be empty and counts missing."""

    def __init__(self, pegs: str, black: int | None = None, white: int | None = None) -> None:
        self.pegs, self.black, self.white = pegs, black, white

    def is_full(self) -> bool:
        """Return whether every spot has a peg."""
        return EMPTY not in self.pegs

    def score(self) -> Score | None:
        """Return the score, once the row is full and has both counts."""
        if self.black is None or self.white is None or not self.is_full():
            return None
        return self.black, self.white

    def with_counts(self, board: Board, black: int | None, white: int | None) -> "Entry":
        """Return this row with those of the counts that some code could give it."""
        scores = possible_scores(board, self.pegs) if self.is_full() else []
        if black is not None and black not in [b for b, _ in scores]:
            return Entry(self.pegs)
        whites = [w for b, w in scores if black in (None, b)]
        if black is not None and len(whites) == 1:
            return Entry(self.pegs, black, whites[0])
        return Entry(self.pegs, black, white if white in whites else None)


class Position:
    """Never changed once made.

    `chosen` is the strategy, or None for the board's default. `game` is the key of a named game.
    `looks` names the color that each of the ten digits shows, or is None for the reader's own.
    """

    def __init__(
        self,
        board: Board,
        entries: list[Entry],
        mode: str = HELP,
        chosen: str | None = None,
        game: str = "",
        looks: tuple[str, ...] | None = None,
    ) -> None:
        check_count(len(entries))
        self.board, self.entries, self.mode, self.chosen = board, entries, mode, chosen
        self.strategy = chosen or default_strategy(board)
        self.variant = _variant(board, game)
        self.game = game if self.variant.has_digits else ""  # A game of colors is just its board.
        self.looks = looks
        self.names = looks or NAMES

    def with_entries(self, entries: list[Entry]) -> "Position":
        """Return this position with other rows."""
        return Position(self.board, entries, self.mode, self.chosen, self.game, self.looks)

    def with_mode(self, mode: str) -> "Position":
        """Return this position in another mode."""
        return Position(self.board, self.entries, mode, self.chosen, self.game, self.looks)

    def with_strategy(self, chosen: str | None) -> "Position":
        """Return this position with a strategy, or with the default if the board lacks that one."""
        chosen = None if chosen == OPTIMAL and self.board != CLASSIC else chosen
        return Position(self.board, self.entries, self.mode, chosen, self.game, self.looks)

    def with_looks(self, looks: tuple[str, ...] | None) -> "Position":
        """Return this position with the same digits, shown in other colors."""
        return Position(self.board, self.entries, self.mode, self.chosen, self.game, looks)

    def with_entry(self, index: int, entry: Entry | None) -> "Position":
        """Return this position with one row replaced, added at the end, or with None removed."""
        new = [] if entry is None or not entry.pegs.strip(EMPTY) else [entry]
        return self.with_entries(self.entries[:index] + new + self.entries[index + 1 :])

    def on_board(self, board: Board, game: str | None = None) -> "Position":
        """Return this position on another board. The rows come along if they all make sense."""
        try:
            entries = [_entry(_entry_text(entry), board) for entry in self.entries]
        except InputError:
            entries = []
        game = self.game if game is None else game
        return Position(board, entries, self.mode, None, game, self.looks).with_strategy(
            self.chosen
        )

    def counted(self) -> list[int]:
        """Return the indexes of the entries that count: those that are full and scored."""
        return [index for index, entry in enumerate(self.entries) if entry.score()]

    def rows(self) -> list[Row]:
        """Return the rows that count."""
        scored = [(entry.pegs, entry.score()) for entry in self.entries]
        return [(guess, given) for guess, given in scored if given]

    def is_solved(self) -> bool:
        """Return whether a row has been scored all black."""
        return (self.board.pegs, 0) in [given for _, given in self.rows()]

    def fragment(self) -> str:
        """Return the part of the URL after the #."""
        board = self.board
        text = f"pegs={board.pegs}&colors={board.colors}&repeats={int(board.repeats)}"
        text += "&rows=" + ";".join([_entry_text(entry) for entry in self.entries])
        text += "" if self.mode == HELP else "&mode=" + self.mode
        text += "" if self.chosen is None else "&strategy=" + self.chosen
        if self.game:
            return text + "&game=" + self.game
        return text + ("&looks=" + ",".join(self.looks[: board.colors]) if self.looks else "")


def position_of_rows(
    board: Board,
    rows: list[Row],
    chosen: str | None = None,
    game: str = "",
    looks: tuple[str, ...] | None = None,
) -> Position:
    """Return the position that holds these rows."""
    entries = [Entry(guess, black, white) for guess, (black, white) in rows]
    return Position(board, entries, HELP, chosen, game, looks)


def parse_fragment(fragment: str) -> Position:
    """Return the position in a URL's decoded fragment, or raise InputError with the cause."""
    check_length(fragment)
    fields = _fields(fragment)
    game, mode, chosen = fields.get("game", ""), fields.get("mode", HELP), fields.get("strategy")
    if mode not in (HELP, GUESS):
        raise LinkError(f"There is no mode {quoted(mode)}.")
    board = _board(fields, variant_named(game).board if game else CLASSIC)
    if chosen:
        check_strategy(chosen, board)
    texts = [text for text in fields.get("rows", "").split(";") if text]
    check_count(len(texts))
    entries = [_entry(text, board) for text in texts]
    return Position(board, entries, mode, chosen or None, game, _looks(fields.get("looks", "")))


def all_looks(names: list[str]) -> tuple[str, ...]:
    """Return a color for each of the ten digits, given the first few, or raise LinkError."""
    for index, name in enumerate(names):
        if name not in (*LOOKS, BLANK):
            raise LinkError(f"There is no color {quoted(name)}.")
        if name in names[:index]:
            raise LinkError(f"Two of the colors are {name}.")
    spare = [name for name in NAMES[: len(names)] if name not in names]
    rest = [spare.pop() if name in names else name for name in NAMES[len(names) :]]
    return tuple((names + rest)[: len(NAMES)])


def _variant(board: Board, game: str) -> Variant:
    """Return the named game. One of digits keeps its words on any board that has all ten."""
    named = variant_named(game) if game else None
    if named is None or not named.has_digits or board.colors < 10 or board == named.board:
        return variant_on(board, game)
    name = f"{board.pegs} digits" + ("" if board.repeats else ", no repeats")
    return Variant(game, name, board, named.sides, True)


def _fields(fragment: str) -> dict[str, str]:
    """Return a position's fields, without what chat apps and trackers add to a link."""
    parts = [part for part in fragment.replace("?", "&").split("&") if part]
    pairs = [part.rstrip(".,;:!)]>\"'’” ").partition("=") for part in parts]
    fields = {name: value for name, equals, value in pairs if equals and name in _FIELDS}
    for name, equals, value in pairs:
        # Unknown fields are passed over, but not a stump with no "=", or a link of nothing else.
        if name and not (equals and fields):
            raise LinkError(f"{quoted(name + equals + value)} is not a part of a position.")
    return fields


def _board(fields: dict[str, str], usual: Board) -> Board:
    repeats = fields.get("repeats", str(int(usual.repeats)))
    if repeats not in ("0", "1"):
        raise LinkError(f"repeats is 0 or 1, not {quoted(repeats)}.")
    pegs, colors = fields.get("pegs", str(usual.pegs)), fields.get("colors", str(usual.colors))
    return Board(_number(pegs), _number(colors), repeats == "1")


def _looks(text: str) -> tuple[str, ...] | None:
    return all_looks(text.split(",")) if text else None


def _entry_text(entry: Entry) -> str:
    given = entry.score()
    # A trailing period would be left behind when a chat app turns the text into a link.
    return row_text((entry.pegs, given)) if given else entry.pegs.replace(EMPTY, "_")


def _entry(text: str, board: Board) -> Entry:
    pegs, colon, counts = text.partition(":")
    board.check_guess(pegs, "" if colon else "_")
    if not colon:
        return Entry(pegs.replace("_", EMPTY))
    if counts.count(",") != 1:
        raise LinkError(f"{quoted(text)} needs a black and a white count.")
    black, white = [_number(count) for count in counts.split(",")]
    check_score(variant_on(board), pegs, (black, white))
    return Entry(pegs, black, white)


def _number(text: str) -> int:
    number = whole_number(text)
    if number is None:
        raise LinkError(f"{quoted(text)} is not a number.")
    return number
