"""The obvious, slow way to do what the project does cleverly."""

from collections import Counter
from functools import cache, lru_cache
from itertools import permutations, product
from math import perm
from operator import eq

from brython_app.rules.board import Board


def score(code, guess):
    black = sum(map(eq, code, guess))
    return black, len(_pegs(code) & _pegs(guess)) - black


@lru_cache(50_000)
def _pegs(code):
    """Return a code's pegs with no spots: 1121 has "1", "11", "111" and "2"."""
    return {color * code.count(color, 0, spot) for spot, color in enumerate(code, 1)}


@cache
def codes_of(board):
    make = (
        product(board.digits, repeat=board.pegs)
        if board.repeats
        else permutations(board.digits, board.pegs)
    )
    return list(map("".join, make))


def fitting(board, rows):
    codes = codes_of(board)
    for guess, given in rows:
        codes = [code for code in codes if score(code, guess) == given]
    return codes


def groups(guess, codes):
    return Counter(score(code, guess) for code in codes)


COSTS = {
    "knuth": max,
    "expected": lambda sizes: sum(size * size for size in sizes),
    "parts": lambda sizes: -len(sizes),
}


def boards_up_to(most):
    """Return every standard board with no more codes than this."""
    return [
        Board(pegs, colors, repeats)
        for pegs, colors, repeats in product(range(2, 9), range(2, 17), (True, False))
        if 0 < (colors**pegs if repeats else perm(colors, pegs)) <= most
    ]
