"""Captions."""

import pytest

from brython_app.game.captions import caption
from brython_app.rules.board import Board
from brython_app.rules.variants import BULLS, CLASSIC_GAME, variant_on


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ((2, 0), "Two pegs are in the right spot. Pins don’t say which."),
        ((0, 1), "One peg is in the code, but in the wrong spot. Pins don’t say which."),
        (
            (1, 2),
            "One peg is in the right spot. Two more are in wrong spots. Pins don’t say which.",
        ),
        ((0, 0), "None of these colors is in the code."),
        ((0, 4), "Every peg is in the code, but none is in its spot."),
        ((4, 0), "Every peg is in the right spot."),
    ],
)
def test_a_caption_restates_the_pins(given, words):
    assert caption(given, CLASSIC_GAME) == words


@pytest.mark.parametrize("variant", [BULLS, variant_on(Board(6, 10))])
def test_no_count_in_a_caption_can_be_taken_for_a_pegs_digit(variant):
    pegs = variant.board.pegs
    scores = [(black, white) for black in range(pegs + 1) for white in range(pegs + 1 - black)]
    captions = {caption(given, variant) for given in scores}
    assert len(captions) == len(scores)
    assert not any(character.isdigit() for character in "".join(captions))
