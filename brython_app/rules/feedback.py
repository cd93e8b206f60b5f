"""The kinds of feedback besides the usual pins.

Each starts from a mark for every spot of the guess, and tells more or less of those marks.
"""

from brython_app.language.words import gettext
from brython_app.rules.board import Code
from brython_app.rules.errors import BoardError, quoted
from brython_app.rules.score import UNKNOWN, Feedback, Score

PINS, SLOTS, EXACT = "pins", "slots", "exact"
KINDS = (PINS, SLOTS, EXACT)

RIGHT, ELSEWHERE, NOTHING = "b", "w", "-"


def marks(code: Code, guess: Code, anywhere: bool) -> str:
    """Return a mark for each spot of a guess, such as "bw--".

    A peg of the code that is not matched in its spot gives one ELSEWHERE, to the leftmost peg that
    wants it. With `anywhere`, every peg of the code gives as many as are wanted.
    """
    spare = [color for spot, color in enumerate(code) if anywhere or color != guess[spot]]
    found = ""
    for spot, color in enumerate(guess):
        if color == code[spot]:
            found += RIGHT
        elif color in spare:
            found += ELSEWHERE
            if not anywhere:
                spare.remove(color)
        else:
            found += NOTHING
    return found


def score_of_marks(text: str) -> Score:
    """Return marks as a score: a bit for each right spot, and a bit for each ELSEWHERE."""
    right = sum([1 << spot for spot, mark in enumerate(text) if mark == RIGHT])
    return right, sum([1 << spot for spot, mark in enumerate(text) if mark == ELSEWHERE])


def counts_of(given: Score) -> Score:
    """Return how many of some marks by slot are RIGHT, and how many ELSEWHERE."""
    return given[0].bit_count(), given[1].bit_count()


def agrees(given: Score, actual: Score) -> bool:
    """Return whether a score is the given one, as far as that is known."""
    return given[0] in (UNKNOWN, actual[0]) and given[1] in (UNKNOWN, actual[1])


class PinsAnywhere(Feedback):
    """Two counts, with a white for every misplaced peg whose color is anywhere in the code."""

    anywhere = True

    def score(self, code: Code, guess: Code) -> Score:
        found = marks(code, guess, True)
        return found.count(RIGHT), found.count(ELSEWHERE)


class Slots(Feedback):
    """A mark for each spot, as in Wordle."""

    name = SLOTS

    def __init__(self, anywhere: bool) -> None:
        self.anywhere = anywhere

    def score(self, code: Code, guess: Code) -> Score:
        return score_of_marks(marks(code, guess, self.anywhere))

    def text(self, given: Score, pegs: int) -> str:
        right, elsewhere = given
        return "".join(
            [
                RIGHT if right >> spot & 1 else ELSEWHERE if elsewhere >> spot & 1 else NOTHING
                for spot in range(pegs)
            ]
        )


class Exact(Feedback):
    """Only the number of right spots. The second number of its scores is always 0."""

    name = EXACT

    def score(self, code: Code, guess: Code) -> Score:
        return len([spot for spot, color in enumerate(guess) if color == code[spot]]), 0

    def text(self, given: Score, pegs: int) -> str:
        return str(given[0])


def feedback_named(name: str, anywhere: bool = False) -> Feedback:
    """Return a kind of feedback, or raise BoardError."""
    if name == PINS:
        return PinsAnywhere() if anywhere else Feedback()
    if name == SLOTS:
        return Slots(anywhere)
    if name != EXACT:
        raise BoardError(
            gettext("The feedback is pins, slots or exact, not {name}.", name=quoted(name))
        )
    if anywhere:
        raise BoardError(gettext("“Anywhere” is a rule for whites, and exact feedback has none."))
    return Exact()
