"""Scoring: the pins that a guess earns."""

from typing import TypeAlias

Score: TypeAlias = tuple[int, int]
"""Black pins (right color and spot) and white pins (right color, wrong spot).

Every other kind of feedback is two numbers too: see `feedback.py`.
"""

Row: TypeAlias = tuple[str, Score]
"""A guess with its score."""

UNKNOWN = -1
"""Stands for a count that a riddle leaves out."""


def score(code: str, guess: str) -> Score:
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


class Feedback:
    """What a game tells after a guess. This is the usual kind, and `feedback.py` has the others."""

    name, anywhere = "pins", False

    def score(self, code: str, guess: str) -> Score:
        return score(code, guess)

    def text(self, given: Score, pegs: int) -> str:
        """Return a score as it is written in a row."""
        return ",".join(["?" if count == UNKNOWN else str(count) for count in given])
