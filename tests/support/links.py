"""Addresses within the site."""

from brython_app.game.friend_links import token_of
from brython_app.game.state import Game
from brython_app.rules.board import CLASSIC


def challenge(code, board=CLASSIC):
    return "practice/#challenge=" + token_of(Game(code, board))
