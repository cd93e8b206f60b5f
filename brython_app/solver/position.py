"""What the solver page holds: a board, its rows, a mode and a strategy. It lives in the URL."""

from brython_app.rules.board import CLASSIC, EMPTY, Board
from brython_app.rules.errors import InputError, quoted
from brython_app.rules.numbers import whole_number
from brython_app.rules.score import Row, Score, possible_scores
from brython_app.solver.notation import check_count, check_length, check_score, row_text
from brython_app.solver.strategies import OPTIMAL, check_strategy, default_strategy

HELP, GUESS = "help", "guess"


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
    """Never changed once made. `chosen` is the strategy, or None for the board's default."""

    def __init__(
        self, board: Board, entries: list[Entry], mode: str = HELP, chosen: str | None = None
    ) -> None:
        check_count(len(entries))
        self.board, self.entries, self.mode, self.chosen = board, entries, mode, chosen
        self.strategy = chosen or default_strategy(board)

    def with_entries(self, entries: list[Entry]) -> "Position":
        """Return this position with other rows."""
        return Position(self.board, entries, self.mode, self.chosen)

    def with_entry(self, index: int, entry: Entry | None) -> "Position":
        """Return this position with one row replaced, added at the end, or with None removed."""
        new = [] if entry is None or not entry.pegs.strip(EMPTY) else [entry]
        return self.with_entries(self.entries[:index] + new + self.entries[index + 1 :])

    def on_board(self, board: Board) -> "Position":
        """Return this position on another board. The rows come along if they all make sense."""
        chosen = None if self.chosen == OPTIMAL and board != CLASSIC else self.chosen
        try:
            entries = [_entry(_entry_text(entry), board) for entry in self.entries]
        except InputError:
            entries = []
        return Position(board, entries, self.mode, chosen)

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
        return text + ("" if self.chosen is None else "&strategy=" + self.chosen)


def position_of_rows(board: Board, rows: list[Row], chosen: str | None = None) -> Position:
    """Return the position that holds these rows."""
    return Position(board, [Entry(guess, b, w) for guess, (b, w) in rows], HELP, chosen)


def parse_fragment(fragment: str) -> Position:
    """Return the position in a URL's decoded fragment, or raise InputError with the cause."""
    check_length(fragment)
    fields = {"pegs": "4", "colors": "6", "repeats": "1", "rows": "", "mode": HELP, "strategy": ""}
    for field in fragment.split("&") if fragment else []:
        name, equals, value = field.partition("=")
        if field and not (equals and name in list(fields)):
            raise LinkError(f"{quoted(field)} is not a part of a position.")
        fields[name] = value
    if fields["repeats"] not in ("0", "1"):
        raise LinkError(f"repeats is 0 or 1, not {quoted(fields['repeats'])}.")
    if fields["mode"] not in (HELP, GUESS):
        raise LinkError(f"There is no mode {quoted(fields['mode'])}.")
    board = Board(_number(fields["pegs"]), _number(fields["colors"]), fields["repeats"] == "1")
    if fields["strategy"]:
        check_strategy(fields["strategy"], board)
    texts = [text for text in fields["rows"].split(";") if text]
    check_count(len(texts))
    entries = [_entry(text, board) for text in texts]
    return Position(board, entries, fields["mode"], fields["strategy"] or None)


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
    check_score(board, pegs, (black, white))
    return Entry(pegs, black, white)


def _number(text: str) -> int:
    number = whole_number(text)
    if number is None:
        raise LinkError(f"{quoted(text)} is not a number.")
    return number
