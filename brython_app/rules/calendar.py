"""Which code belongs to which day.

A released number keeps its date and its code forever: tests pin what this module returns.
"""

from brython_app.rules.board import CLASSIC, Code
from brython_app.rules.chance import mix, text_hash
from brython_app.rules.dates import Day, parse_date

_HALF = 36  # The 1,296 codes are 36 × 36 pairs of pairs.
_ROUNDS = 6
_ROUND_STARTS = [turn * _HALF for turn in range(_ROUNDS)]
_PAIRS = [first + second for first in CLASSIC.digits for second in CLASSIC.digits]


class Calendar:
    """The puzzles of one site. Number 1 is on the launch date, and the phrase orders the codes."""

    def __init__(self, launch: str, phrase: str) -> None:
        self.launch = parse_date(launch)
        self._key = text_hash(phrase)
        self.fingerprint = f"{mix(self._key, self.launch):08x}"
        # The network's hashes, kept once worked out: every record is checked against its code.
        self._steps = [-1] * (_ROUNDS * _HALF)

    def number_on(self, day: Day) -> int:
        """Return the number of a day's puzzle, which is below 1 before the launch."""
        return day - self.launch + 1

    def day_of(self, number: int) -> Day:
        """Return the day of a puzzle."""
        return self.launch + number - 1

    def seed(self, number: int) -> int:
        """Return a puzzle's seed. Its remainder by 1,296 is the rank of the code.

        The remainder comes from a Feistel network, which is a permutation whatever the key.
        So any 1,296 days in a row hold each code once.
        """
        return mix(self._key, -number - 1) * CLASSIC.size + self._rank(number)

    def code(self, number: int) -> Code:
        """Return a puzzle's code."""
        rank = self._rank(number)
        return _PAIRS[rank // _HALF] + _PAIRS[rank % _HALF]

    def _rank(self, number: int) -> int:
        place = (number - 1) % CLASSIC.size
        left, right = place // _HALF, place % _HALF
        for start in _ROUND_STARTS:
            step = self._steps[start + right]
            if step < 0:
                step = self._steps[start + right] = mix(self._key, start + right) % _HALF
            left, right = right, (left + step) % _HALF
        return left * _HALF + right
