"""Scoring: the pins that a guess earns."""

from typing import TypeAlias

from brython_app.rules.board import Board, Code

Score: TypeAlias = tuple[int, int]
"""Black pins (right color and spot) and white pins (right color, wrong spot)."""

Row: TypeAlias = tuple[Code, Score]
"""A guess with its score."""


def score(code: Code, guess: Code) -> Score:
    """Return the pins for `guess`. Each peg of the code and of the guess counts once."""
    black = shared = 0
    unmatched = list(code)
    for spot, color in enumerate(guess):
        if code[spot] == color:
            black += 1
        if color in unmatched:
            unmatched.remove(color)
            shared += 1
    return black, shared - black


def pins(given: Score, pegs: int) -> list[str]:
    """Return the kind of pin in each slot. The fixed order gives no spot away."""
    black, white = given
    return ["solid"] * black + ["open"] * white + ["empty"] * (pegs - black - white)


def possible_scores(board: Board, guess: Code) -> list[Score]:
    """Return, in order, each score that some code on the board would give `guess`."""
    counts = sorted([guess.count(color) for color in set(guess)])
    whites = _whites_with_repeats if board.repeats else _whites_without_repeats
    return [
        (black, white) for black in range(board.pegs + 1) for white in whites(board, counts, black)
    ]


def _whites_with_repeats(board: Board, counts: list[int], black: int) -> range:
    rest = list(counts)
    for _ in range(black):  # Blacks on the commonest color leave the most room for whites.
        rest[rest.index(max(rest))] -= 1
    spots = board.pegs - black
    # A white needs a spot that holds another color, so the commonest color is the bottleneck.
    most = min(spots, 2 * (spots - max(rest)))
    # If the guess uses every color and no peg is in place, the code needs two colors or more,
    # and each of them earns a white.
    least = 2 if black == 0 and len(counts) == board.colors else 0
    return range(least, most + 1)


def _whites_without_repeats(board: Board, counts: list[int], black: int) -> list[int]:
    unguessed = board.colors - len(counts)
    least = max(0, board.pegs - unguessed - black)
    # Two whites can always trade spots. A lone one needs a free spot of another color.
    lone_fits = board.pegs - black > counts[0]
    return [white for white in range(least, len(counts) - black + 1) if white != 1 or lone_fits]
