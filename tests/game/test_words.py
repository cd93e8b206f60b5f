"""Captions, and challenges with a score to beat."""

import pytest

from brython_app.game.captions import caption
from brython_app.game.challenge import ChallengeError
from brython_app.game.invitation import boast, fragment_of, invitation_in
from brython_app.game.state import Game
from brython_app.rules.board import Board
from brython_app.rules.variants import BULLS, CLASSIC_GAME, variant_on
from tests.support.records import MISSES, played

NEW = Game("1234")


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


@pytest.mark.parametrize(
    ("theirs", "mine", "words"),
    [
        (["1111", "1234"], ["1234"], "You: 1 try. Your friend: 2 tries. You win!"),
        (["1234"], ["1234"], "You: 1 try. Your friend: 1 try. A tie."),
        ([*MISSES[:7], "1234"], MISSES[:8], "You: out of tries. Your friend: 8 tries. They win."),
        (MISSES[:8], ["1234"], "You: 1 try. Your friend: out of tries. You win!"),
        (["1111"], ["1234"], ""),
    ],
)
def test_a_challenge_carries_the_senders_result(theirs, mine, words):
    invitation = invitation_in(fragment_of(played(NEW, *theirs), 5))
    assert (invitation.game.code, invitation.game.guesses) == ("1234", [])
    assert invitation.comparison(played(invitation.game, *mine)) == words


def test_a_challenge_owns_up_to_hints_and_keeps_its_game():
    game = played(Game("0123", BULLS.board, BULLS), "0123")
    game.hinted = True
    invitation = invitation_in(fragment_of(game, 5))
    assert invitation.game.variant is BULLS
    assert "1 try with hints" in invitation.greeting()
    assert "1 try with hints" in boast(game)


@pytest.mark.parametrize(
    "tail", ["", ".", "&fbclid=abc", "?utm=x", "%22", "&tries=99", "&tries=<b>&game=bulls"]
)
def test_a_released_link_opens_whatever_was_added_to_it(tail):
    invitation = invitation_in("challenge=crbmvkgjqkwvvbb" + tail)
    game = invitation.game
    assert (game.code, game.variant, invitation.result) == ("5162", CLASSIC_GAME, None)


def test_a_cut_token_is_refused():
    with pytest.raises(ChallengeError):
        invitation_in("challenge=crbmvkgjqkwvv&tries=3")
