import pytest

from brython_app.rules.board import CLASSIC, Board
from brython_app.rules.variants import BULLS, PADLOCK, SUPER


@pytest.mark.parametrize(
    ("game", "key", "name", "palette", "words"),
    [
        (SUPER.on(CLASSIC), "classic", "Classic", "123456", "1 black, 2 white"),
        (SUPER.on(Board(4, 7)), "", "4 × 7", "1234567", "1 black, 2 white"),
        (BULLS.on(BULLS.board), "bulls", "Bulls and Cows", "0123456789", "1 bull, 2 cows"),
        (BULLS.on(CLASSIC), "bulls", "4 digits, 1 to 6", "123456", "1 bull, 2 cows"),
        (
            PADLOCK.on(BULLS.board),
            "padlock",
            "4 digits, no repeats",
            "0123456789",
            "1 right place, 2 wrong place",
        ),
    ],
)
def test_a_game_of_digits_keeps_its_words_on_another_board(game, key, name, palette, words):
    assert (game.key, game.name, game.palette) == (key, name, palette)
    assert game.score_words((1, 2)) == words
