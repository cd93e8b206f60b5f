"""The state of one game, and the record that it is kept as. docs/formats.md describes that."""

from typing import Any, TypeAlias

from brython_app.rules.board import CLASSIC, EMPTY, Board, Code
from brython_app.rules.dates import EASTMOST, WESTMOST
from brython_app.rules.score import Row, score
from brython_app.rules.variants import Variant, variant_on

Record: TypeAlias = dict[str, Any]

WON, LOST = "won", "lost"
UNDER_WAY, UNPLAYED = "under way", "unplayed"
LAST_MOMENT = 8_640_000_000_000_000  # Where JavaScript's dates end.
_VERSION = 1


class RecordError(Exception):
    """A record is damaged or from a newer version. It names a fault, which an import explains."""


def tries_on(board: Board) -> int:
    """Return how many tries a board allows: 8 on the classic one, 12 on the largest."""
    return board.pegs + board.colors // 2 + 1


class Game:
    """A code and what the player has done about it. A move never changes one: it makes a copy.

    Until the game is over, every color in `locks` is also in that spot of `row`.
    """

    can_give_up = False

    def __init__(self, code: Code, board: Board = CLASSIC, variant: Variant | None = None) -> None:
        self.code = code
        self.board = board
        self.variant = variant or variant_on(board)
        self.tries = tries_on(board)
        self.guesses: list[Code] = []
        self.row = EMPTY * board.pegs
        self.locks = self.row
        self.crossed = ""
        self.hinted = False
        self.elapsed = 0  # Milliseconds of play. The next two are milliseconds since 1970.
        self.started: int | None = None
        self.finished: int | None = None
        self.zone: int | None = None  # Where a daily game was begun, in minutes east of UTC.

    def copy(self) -> "Game":
        """Return a game with the same state, for a move to change."""
        game = Game(self.code, self.board, self.variant)
        self.copy_to(game)
        return game

    def copy_to(self, game: "Game") -> None:
        game.guesses = list(self.guesses)
        game.row = self.row
        game.locks = self.locks
        game.crossed = self.crossed
        game.hinted = self.hinted
        game.zone = self.zone
        game.elapsed = self.elapsed
        game.started = self.started
        game.finished = self.finished

    def outcome(self) -> str | None:
        """Return WON, LOST, or None while there are tries left."""
        if self.code in self.guesses:
            return WON
        return LOST if len(self.guesses) >= self.tries else None

    def is_under_way(self) -> bool:
        """Return whether a peg has been placed and the game is not over."""
        return self.started is not None and self.outcome() is None

    def rows(self) -> list[Row]:
        """Return the tries so far, with their scores."""
        return [(guess, score(self.code, guess)) for guess in self.guesses]

    def record(self) -> Record:
        """Return all that must be kept of the game. The code is not part of it."""
        record: Record = {
            "version": _VERSION,
            "guesses": list(self.guesses),
            "row": self.row,
            "locks": self.locks,
            "crossed": self.crossed,
            "elapsed": self.elapsed,
            "started": self.started,
            "finished": self.finished,
            "outcome": self.outcome(),
        }
        if self.hinted:
            record["hinted"] = True
        if self.zone is not None:
            record["zone"] = self.zone
        return record

    def restored(self, data: object) -> "Game":
        """Return the game that a record holds for this one's code, or raise RecordError."""
        record = verified(data, self.code, self.board, self.tries, self.can_give_up)
        game = self.copy()
        game.guesses = list(record["guesses"])
        game.crossed = record["crossed"]
        game.row = record["row"]
        game.locks = record["locks"]
        game.elapsed = record["elapsed"]
        game.started = record["started"]
        game.finished = record["finished"]
        game.hinted = record.get("hinted") is True
        game.zone = zone_of(record)
        return game


def verified(data: object, code: Code, board: Board, tries: int, can_give_up: bool) -> Record:
    """Return `data` if it is the record of a game on this code, or raise RecordError."""
    if not isinstance(data, dict) or not _is_count(data.get("version")):
        raise RecordError("no record")
    if data["version"] != _VERSION:
        raise RecordError("newer" if data["version"] else "no version")
    guesses = data.get("guesses")
    crossed = data.get("crossed")
    outcome = data.get("outcome", "")
    if not isinstance(guesses, list) or not all([board.is_row(guess, "") for guess in guesses]):
        raise RecordError("guesses")
    if not (board.is_row(data.get("row"), EMPTY) and board.is_row(data.get("locks"), EMPTY)):
        raise RecordError("row")
    if not isinstance(crossed, str) or crossed.strip(board.digits):
        raise RecordError("notes")
    if not _has_tries_for(outcome, len(guesses), tries, can_give_up):
        raise RecordError("outcome")
    started = data.get("started", "")
    finished = data.get("finished", "")
    if not (
        _is_count(data.get("elapsed"))
        and (_is_count(started) or (started is None and not guesses))
        and (_is_count(finished) if outcome else finished is None)
    ):
        raise RecordError("times")
    is_won = outcome == WON
    if (code in guesses) != is_won or (is_won and guesses.index(code) != len(guesses) - 1):
        raise RecordError("outcome")
    locks = data["locks"]
    if locks.strip(EMPTY) and any(
        [lock not in (EMPTY, data["row"][spot]) for spot, lock in enumerate(locks)]
    ):
        raise RecordError("locks")
    return data


def zone_of(record: Record) -> int | None:
    """Return the minutes east of UTC at which a game was begun, if its record has them."""
    zone = record.get("zone")
    return zone if type(zone) is int and WESTMOST <= zone <= EASTMOST else None


def status(record: Record | None) -> str:
    """Return WON, LOST, UNDER_WAY or UNPLAYED."""
    if record is None or (record["started"] is None and not record["row"].strip(EMPTY)):
        return UNPLAYED
    return record["outcome"] or UNDER_WAY


def _is_count(value: object) -> bool:
    return type(value) is int and 0 <= value <= LAST_MOMENT


def _has_tries_for(outcome: object, used: int, tries: int, can_give_up: bool) -> bool:
    if outcome == WON:
        return 0 < used <= tries
    if outcome == LOST:
        return used == tries or (can_give_up and used < tries)
    return outcome is None and used < tries
