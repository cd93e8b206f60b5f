"""Codes and finished games as letters."""

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from brython_app.game.friend_links import game_of, play_of, play_token, token_of
from brython_app.game.state import Game
from tests.support.games import all_boards
from tests.support.records import played


@st.composite
def finished_games(draw):
    board = draw(st.sampled_from(all_boards()))
    game = Game(board.code_at(draw(st.integers(0, board.size - 1))), board)
    rows = st.text(board.digits, min_size=board.pegs, max_size=board.pegs)
    while not game.outcome():
        game.guesses.append(draw(rows | st.just(game.code) | rows))
    game.elapsed, game.hinted = draw(st.integers(0, 10**9 - 1)), draw(st.booleans())
    return game


@given(finished_games())
def test_a_code_and_its_game_come_back_whole_from_letters_alone(game):
    assert (token_of(game) + play_token(game)).isalpha()
    back = play_of(play_token(game), game_of(token_of(game)))
    assert (back.board, back.code, back.guesses) == (game.board, game.code, game.guesses)
    assert (back.elapsed, back.hinted) == (game.elapsed // 1000 * 1000, game.hinted)


def test_links_that_were_sent_keep_their_meaning():
    assert game_of("crbmvkgjqkwvvbb").code == "5162"
    game = play_of("wwndhcpyfhjxypgfck", Game("1234"))
    assert (game.guesses, game.elapsed) == (["1122", "1344", "1234"], 151_000)


@pytest.mark.parametrize(
    "token", ["", "crbmvkgjqkwvvb", "crbmvkgjqkwvvbc", "drbmvkgjqkwvvbb", "<script>alert()"]
)
def test_a_damaged_code_is_refused(token):
    assert game_of(token) is None


def test_every_cut_and_every_wrong_letter_of_a_game_is_refused():
    token = play_token(played(Game("1234"), "1122", "1344", "1234"))
    spots = range(len(token))
    wrong = {token[:at] + letter + token[at + 1 :] for at in spots for letter in "bcdxyza1"}
    for damaged in {*wrong, *(token[:at] for at in spots), token + "b", token * 99} - {token}:
        assert play_of(damaged, Game("1234")) is None


@given(finished_games(), st.integers(0, 10**6))
def test_a_game_is_refused_on_any_other_code(game, rank):
    other = Game(game.board.code_at(rank % game.board.size), game.board)
    assume(other.code != game.code)
    assert play_of(play_token(game), other) is None


def test_the_same_guesses_leave_no_common_letters_to_read():
    games = [played(Game("1234"), "1122", "1344", "1234") for _ in range(40)]
    for seconds, game in enumerate(games):
        game.elapsed = seconds * 1000
    assert min(len(set(letters)) for letters in zip(*map(play_token, games), strict=True)) > 10
