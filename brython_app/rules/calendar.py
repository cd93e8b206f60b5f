"""Which code belongs to which day.

A released number keeps its date and its code forever: tests pin what this module returns.
"""

from brython_app.rules.board import CLASSIC, Code
from brython_app.rules.chance import mix, text_hash
from brython_app.rules.dates import Day, parse_date

_HALF = 36  # The 1,296 codes are 36 × 36 pairs of pairs.
_ROUNDS = 6


class Calendar:
    """The puzzles of one site. Number 1 is on the launch date, and the phrase orders the codes."""

    def __init__(self, launch: str, phrase: str) -> None:
        self.launch = parse_date(launch)
        self._key = text_hash(phrase)
        self.fingerprint = f"{mix(self._key, self.launch):08x}"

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
        left, right = divmod((number - 1) % CLASSIC.size, _HALF)
        for turn in range(_ROUNDS):
            left, right = right, (left + mix(self._key, turn * _HALF + right)) % _HALF
        return mix(self._key, -number - 1) * CLASSIC.size + left * _HALF + right

    def code(self, number: int) -> Code:
        """Return a puzzle's code."""
        return CLASSIC.code_at(self.seed(number) % CLASSIC.size)
