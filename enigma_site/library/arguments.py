"""A caller's arguments, checked and turned into the values that the solver takes."""

from collections.abc import Iterable
from itertools import islice

from brython_app.notation.rows import MAX_ROWS, RowError, parse_guess, parse_rows
from brython_app.rules.board import Board, Code
from brython_app.rules.errors import BoardError, CodeError, quoted
from brython_app.rules.score import Row
from brython_app.rules.variants import Variant, variant_named, variant_on
from brython_app.solver.player import Player
from brython_app.solver.strategies import NAMES, StrategyError, default_strategy
from enigma_site.library.own_strategy import Metric, OwnPlayer

Game = Board | Variant | str
"""A board, or a game by name: "classic", "super", "bulls" or "padlock"."""

Strategy = str | Metric | None
"""A strategy's name, a function of the group sizes, or None for the board's default."""

Rows = str | Iterable[str | Row | tuple[Code, int, int]]
"""Text, or rows like "1122:1,0", ("1122", (1, 0)) or ("1122", 1, 0)."""


def variant_of(board: Game) -> Variant:
    """Return the game that a `board` argument stands for."""
    if isinstance(board, Board):
        return variant_on(board)
    if not isinstance(board, Variant | str):
        raise BoardError(f"A board is a Board or a game's name, not {board!r}.")
    return variant_named(board) if isinstance(board, str) else board


def player_of(board: Board, strategy: Strategy) -> Player:
    """Return the player that a `strategy` argument stands for."""
    if callable(strategy):
        return OwnPlayer(board, strategy)
    if strategy is not None and strategy not in NAMES:
        raise StrategyError(f"A strategy is {', '.join(NAMES)} or a function, not {strategy!r}.")
    return Player(board, strategy or default_strategy(board))


def guess_of(text: object, game: Variant) -> Code:
    """Return the guess that some text spells."""
    if not isinstance(text, str):
        raise CodeError(f'A guess or a code is text, like "1122", not {text!r}.')
    return parse_guess(text, game.board, variant=game)


def guesses_of(given: str | Iterable[Code], game: Variant) -> list[Code]:
    """Return a game's guesses. As one text, they are parted by spaces."""
    guesses = []
    for number, text in enumerate(_listed(given.split() if isinstance(given, str) else given), 1):
        try:
            guesses.append(guess_of(text, game))
        except CodeError as error:
            raise CodeError(f"Guess {number}, {quoted(str(text))}: {error}") from error
    return guesses


def _listed(given: Iterable[object]) -> list[object]:
    if not isinstance(given, Iterable):
        raise RowError(f"The guesses are text or a list, not {given!r}.")
    items = list(islice(given, MAX_ROWS + 1))
    if len(items) > MAX_ROWS:
        raise RowError(f"The solver takes {MAX_ROWS} rows at most, and this has more.")
    return items


def rows_of(rows: Rows, game: Variant) -> list[Row]:
    """Return the rows that a `rows` argument stands for."""
    return parse_rows(_as_text(rows, game), game.board, variant=game)


def _as_text(rows: Rows, game: Variant) -> str:
    """Return rows as lines of text, so that one parser checks them in whatever form they came."""
    if isinstance(rows, str):
        return rows
    if not isinstance(rows, Iterable):
        raise RowError(f"The rows are text or a list, not {rows!r}.")
    lines = []
    for row in rows:
        match row:
            case str():
                lines.append(row.rstrip("\r\n"))
            case (str(guess), (int(black), int(white))) | (str(guess), int(black), int(white)):
                lines.append(f"{guess_of(guess, game)}:{black},{white}")
            case _:
                raise RowError(f'A row is like "1122:1,0" or ("1122", (1, 0)), not {row!r}.')
    return "\n".join(lines)
