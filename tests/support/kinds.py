"""Every kind of game by its plain definition, with none of the project's own scoring."""

from collections import Counter
from functools import lru_cache
from itertools import permutations, product

import numpy as np

from brython_app.rules.board import USUAL
from brython_app.rules.custom_board import board_with
from tests.support import oracle

KINDS = {
    "pins": {},
    "pins-anywhere": {"anywhere": True},
    "slots": {"feedback": "slots"},
    "slots-anywhere": {"feedback": "slots", "anywhere": True},
    "exact": {"feedback": "exact"},
}
TERMINAL = ["TIRES", "TIMES", "FIRED", "WIRES", "TRIED", "HIRED"]


def board_of(pegs=4, colors=6, repeats=True, **rules):
    return board_with(pegs, colors, repeats, {**USUAL, **rules})


def told(board, code, guess):
    """Return what the game tells after a guess, as a row has it: "1,2", "bw--" or "2"."""
    return _told(board.rules["feedback"], board.rules["anywhere"], code, guess)


@lru_cache(100_000)  # A game asks about the same pairs after each row.
def _told(feedback, anywhere, code, guess):
    marks, wrong = "", [spot for spot, peg in enumerate(guess) if peg != code[spot]]
    offered, asked = [code[spot] for spot in wrong], [guess[spot] for spot in wrong]
    for spot, peg in enumerate(guess):
        if spot not in wrong:
            marks += "b"
        elif anywhere:
            marks += "w" if peg in code else "-"
        else:
            marks += "w" if asked[: wrong.index(spot)].count(peg) < offered.count(peg) else "-"
    if feedback == "pins":
        return f"{marks.count('b')},{marks.count('w')}"
    return {"slots": marks, "exact": str(marks.count("b"))}[feedback]


def guesses_on(board):
    digits, pegs = board.digits, board.pegs
    made = product(digits, repeat=pegs) if board.repeats else permutations(digits, pegs)
    return board.words or ["".join(code) for code in made]


def secrets_on(board):
    rules = board.rules
    return [
        code
        for code in guesses_on(board)
        if all(code[spot] == peg for spot, peg in rules["known"])
        and all(code[spot] != peg for spot, peg in rules["never"])
    ]


def told_to_each(board, codes, guesses):
    """Return `told` for many at once: a line for each guess, with a number for each code."""
    held = np.array([list(map(ord, code)) for code in codes]).T[:, None, :]
    pegs = np.array([list(map(ord, guess)) for guess in guesses]).T[:, :, None]
    wrong, marks = held != pegs, []
    for spot, peg in enumerate(pegs):
        asked, offered = ((pegs == peg) & wrong)[:spot].sum(0), ((held == peg) & wrong).sum(0)
        is_there = (held == peg).any(0) if board.rules["anywhere"] else asked < offered
        marks.append(np.where(wrong[spot], is_there, 2))  # A black is 2, and a white 1.
    black, white = sum(mark == 2 for mark in marks), sum(mark == 1 for mark in marks)
    slots = sum(mark * 3**spot for spot, mark in enumerate(marks))
    return {"pins": 100 * black + white, "slots": slots, "exact": black}[board.rules["feedback"]]


def best_guess(board, codes, strategy, guesses=None):
    guesses = guesses or guesses_on(board)
    lines = dict(zip(guesses, told_to_each(board, codes, guesses).tolist(), strict=True))
    cost = oracle.COSTS[strategy]
    return min(guesses, key=lambda one: (cost(Counter(lines[one]).values()), one not in codes))
