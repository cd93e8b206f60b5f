"""Challenges between players, each with storage of their own, and what is said of them."""

import json
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from brython_app.explain import comparison
from brython_app.explain.graded_game import Verdict
from brython_app.game import friend_links
from brython_app.game.friend_links import Friend, challenge_link, daily_link, friend_in, player_of
from brython_app.game.practice import PracticeGames, Visit
from brython_app.game.state import Game
from brython_app.rules.board import Board
from brython_app.rules.variants import BULLS, CLASSIC_GAME, variant_on
from tests.support.records import MISSES, FakeStorage, played, store_on

NEW = Game("1234")
SALTED = "cbhcbsqdghnmxbb", "dbhvmnkrvqwjpbb"  # Both are 1234, as 1.1 wrote it.
WORTH = {"won": True, "skill": 93, "luck": -0.5, "is_estimate": True}


class Player:
    def __init__(self, items=()):
        self.storage, clock = FakeStorage(items), count().__next__
        self.games = PracticeGames(store_on(self.storage), clock, clock)

    def open(self, link):
        return Visit(self.games, link.partition("#")[2], link.startswith("challenge/"))

    def start(self, rank=0, variant=CLASSIC_GAME):
        session = self.games.dealt(variant, rank, "6666")
        self.games.keep(session, True)
        return session

    def send(self, game, is_picked=False):
        self.games.note_sent(game, is_picked)
        return challenge_link(game)


def play(session, *guesses):
    session.play(lambda game: played(game, *guesses))
    return session.game


def test_an_answer_finds_the_senders_game_even_after_they_have_moved_on():
    ann, ben = Player(), Player()
    link = ann.send(play(ann.start(), "1122", "1111"))
    ann.start(99)
    visit = ben.open(link)
    assert (visit.challenge.game.guesses, visit.friend.tries) == ([], 2)
    answer = ann.open(ben.send(play(visit.challenge, "2222", "3333", "1111")))
    assert (answer.challenge.game.guesses, answer.friend.tries) == (["1122", "1111"], 3)
    assert len(ben.open(link).challenge.game.guesses) == 3
    own = ann.open(link)
    assert (own.problem, own.friend, own.challenge.game.outcome()) == (
        friend_links.OWN_LINK,
        None,
        "won",
    )


def test_a_picked_code_is_no_puzzle_for_its_setter_who_sees_the_answer():
    ann, ben = Player(), Player()
    link = ann.send(NEW, is_picked=True)
    assert (ann.open(link).challenge, ann.open(link).picked.code) == (None, "1234")
    answer = ann.open(ben.send(play(ben.open(link).challenge, "1111", "1234")))
    assert (answer.challenge, answer.friend.game.guesses) == (None, ["1111", "1234"])


def test_every_token_of_a_code_opens_the_game_that_got_furthest():
    games = [played(NEW, "1111", "1234"), played(NEW, "2222")]
    games[0].started = games[0].finished = games[1].started = 1
    keys = [f"enigma:practice:{token}" for token in SALTED]
    ann = Player(zip(keys, [json.dumps(game.record()) for game in games], strict=True))
    for link in [challenge_link(NEW), *(f"practice/#challenge={token}" for token in SALTED)]:
        assert ann.open(link).challenge.game.guesses == ["1111", "1234"]


def test_a_challenge_under_way_is_offered_with_its_friend_until_it_is_finished():
    ben, link = Player(), challenge_link(played(NEW, "1234"))
    play(ben.start(), "2222")
    visit = ben.open(link)
    assert ben.games.unfinished_challenge() == ""
    ben.games.note_link(play(visit.challenge, "1111"), visit.fragment)
    again = ben.open("practice/#" + ben.games.unfinished_challenge())
    assert (again.challenge.game.guesses, again.friend.tries) == (["1111"], 1)
    play(again.challenge, "1234")
    assert ben.games.unfinished_challenge() == ""


def test_a_deal_is_a_blank_game_on_a_code_not_met_until_the_board_runs_out():
    ann, small = Player(), variant_on(Board(3, 4, False))
    codes = []
    for _ in range(30):
        session = ann.start(5, small)
        assert session.game.guesses == []
        codes.append(session.game.code)
        ann.send(play(session, codes[-1]))
    assert len(set(codes[:24])) == 24
    assert Player().games.dealt(CLASSIC_GAME, 1295, "6666").game.code == "1111"


@given(st.integers(0, 60), st.text(max_size=8))
def test_no_link_writes_anything_and_a_cut_one_says_so(length, tail):
    path, _, fragment = challenge_link(played(NEW, "1122", "1234")).partition("#")
    ben = Player()
    visit = ben.open(f"{path}#{fragment[:length]}.{tail}")
    assert ben.storage.items == {}
    assert ("damaged" in visit.problem) == (length < len(fragment))
    assert (visit.challenge is not None) == (length >= len("challenge=") + 15)


@pytest.mark.parametrize(
    "tail", ["", ".", "&fbclid=abc", "?utm=x", "%22", "&tries=99", "&tries=<b>&game=bulls"]
)
def test_a_released_link_opens_whatever_was_added_to_it(tail):
    visit = Player().open("practice/#challenge=crbmvkgjqkwvvbb" + tail)
    game = visit.challenge.game
    assert (game.code, game.variant) == ("5162", CLASSIC_GAME)
    assert (visit.friend, visit.problem) == (None, "")


@pytest.mark.parametrize(
    ("fields", "lid"),
    [
        ("&tries=3", "To beat: 3 tries."),
        ("&tries=1&hinted=1", "To beat: 1 try."),
        ("&tries=lost", "Your friend ran out of tries."),
    ],
)
def test_a_released_link_keeps_its_result(fields, lid):
    friend = Player().open("practice/#challenge=crbmvkgjqkwvvbb" + fields).friend
    assert comparison.to_beat(friend) == lid


def test_a_link_keeps_its_kind_of_game_its_time_and_its_help():
    game = played(Game("0123", BULLS.board, BULLS), "0123")
    game.hinted, game.elapsed = True, 61_000
    visit = Player().open(challenge_link(game))
    assert visit.challenge.game.variant is BULLS
    assert (visit.friend.game.elapsed, visit.friend.hinted) == (61_000, True)
    assert comparison.to_beat(visit.friend) == "To beat: 1 try."  # Nothing else counts.


@pytest.mark.parametrize(
    ("me", "friend", "headline"),
    [
        (Friend(1, False), Friend(2, True), "You win!"),
        (Friend(8, True), Friend(None, False), "You win, with help"),
        (Friend(4, False), Friend(4, False), "It’s a tie"),
        (Friend(None, False), Friend(8, False), "Your friend wins"),
        (Friend(5, False), Friend(4, True), "Your friend wins, with help"),
        (Friend(None, False), Friend(None, False), "The code beat you both"),
        (None, Friend(None, False), "Your code held"),
        (None, Friend(3, False), "Your friend cracked it"),
    ],
)
def test_who_won(me, friend, headline):
    assert comparison.headline(me, friend) == headline


def test_the_text_with_a_link_has_the_verdict_and_the_whole_game_but_no_color():
    game = played(NEW, *MISSES[:8])
    verdict = comparison.skill_and_luck(player_of(game), Verdict(WORTH))
    first, *_, said, last = comparison.text_with_link(
        game, "Enigma #9", verdict, daily_link(game, 9)
    ).split("\n")
    assert (first, said) == ("Enigma #9 / ❌ 0:00", "Estimated skill 93. Unlucky.")
    start, _, fragment = last.partition("#")
    assert (start, fragment.replace("=", "").isalpha()) == (
        "Play it and compare: compare/?n=9",
        True,
    )
    assert friend_in(fragment, NEW).game.guesses == MISSES[:8]
