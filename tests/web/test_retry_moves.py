"""Retry's moves, which need no browser."""

import pytest

from brython_app.game.moves import MoveError
from brython_app.web.review.attempt import Attempt
from tests.support.games import WORKED, graded


def test_an_attempt_never_changes_the_game():
    game = graded(*WORKED)
    attempt = Attempt(game, 1, 1)
    for color in "1234":
        attempt.place(color)
    with pytest.raises(MoveError):
        attempt.place("5")
    attempt.step(-1)
    attempt.place("5")
    assert (attempt.game.guesses, attempt.game.row) == (["1122"], "1235")
    attempt.rating = game.rows[1]
    attempt.place("6")
    assert (attempt.game.row, attempt.rating) == ("6...", None)
    assert (game.game.guesses, game.game.row) == (list(WORKED), "....")


def test_next_goes_round_every_weak_guess_once_from_wherever_it_begins():
    game = graded("1122", "3456", "1555", "1344", "1643", "1634")
    weak = [row["index"] for row in game.improvable()]
    assert len(weak) > 2
    for first in weak:
        visited = [first]
        while (index := Attempt(game, visited[-1], first).next_index()) is not None:
            visited.append(index)
        assert sorted(visited) == weak
