"""Games and records for tests."""

import json

from brython_app.game import moves
from brython_app.game.row_editor import RowEditor
from brython_app.game.state import Game
from brython_app.game.store import Store
from tests.support.sites import CALENDAR

MISSES = ["1111", "2222", "3333", "4444", "5555", "6666", "1122", "3344", "5566"]


class FakeStorage:
    """`localStorage`, which holds `room` keys."""

    def __init__(self, items=(), room=10**9):
        self.items, self.room = dict(items), room

    length = property(lambda self: len(self.items))

    def key(self, index):
        return list(self.items)[index]

    def getItem(self, key):
        return self.items.get(key)

    def setItem(self, key, text):
        if len(self.items.keys() | {key}) > self.room:
            raise OSError("quota exceeded")
        self.items[key] = text

    def removeItem(self, key):
        self.items.pop(key, None)


def store_on(storage):
    return Store(storage, json.loads, json.dumps)


def place(game, color, spot=None):
    return moves.fill(game, RowEditor(game.row, spot, game.locks).place(color).pegs)


def delete(game, spot=None):
    return moves.fill(game, RowEditor(game.row, spot, game.locks).delete().pegs)


def filled(game, row):
    for color in row:
        game = place(game, color)
    return game


def played(game, *guesses):
    for guess in guesses:
        game = moves.submit(filled(game, guess))
    return game


def misses(number, count):
    return [guess for guess in MISSES if guess != CALENDAR.code(number)][:count]


def record(number, tries, outcome="won", started=None, elapsed=60_000):
    """Return the record of a daily game that was played at its number's second, by default."""
    game = Game(CALENDAR.code(number))
    is_won = outcome == "won"
    game.guesses = [*misses(number, tries - 1), game.code] if is_won else misses(number, tries)
    game.started, game.elapsed = number * 1000 if started is None else started, elapsed
    game.finished = game.started + elapsed if outcome else None
    return game.record()


def record_key(number):
    return f"enigma:{CALENDAR.fingerprint}:{number}"


def stored(records):
    """Return storage's text for records by number."""
    return {record_key(number): json.dumps(one) for number, one in records.items()}


def export(records):
    entries = [one | {"number": number} for number, one in records.items()]
    return {
        "format": "enigma-records",
        "version": 1,
        "calendar": CALENDAR.fingerprint,
        "records": entries,
    }
