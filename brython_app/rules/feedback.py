"""The kinds of feedback besides the usual pins. A kind is one class, and an entry in `KINDS`.

Outside the rules, only links and flags know a kind by its name. All else asks for its `counts`.
"""

from brython_app.language.words import gettext, marked, ngettext
from brython_app.rules.errors import BoardError, quoted
from brython_app.rules.score import ELSEWHERE, NOTHING, RIGHT, Feedback, Plate, Score

MARKS = NOTHING + ELSEWHERE + RIGHT
"""In a score by spot, each number is a mark's index in this."""

MARK_WORDS = {RIGHT: marked("right spot"), ELSEWHERE: marked("wrong spot"), NOTHING: marked("miss")}
MARK_PINS = {RIGHT: "solid", ELSEWHERE: "open", NOTHING: "empty"}


class MarksBySpot(Feedback):
    """A mark for each spot, as in Wordle."""

    name, counts = "slots", Feedback.counts[:0]

    def __init__(self, pegs: int, anywhere: bool = False) -> None:
        Feedback.__init__(self, pegs, anywhere)
        self.win = self.score_of(RIGHT * pegs)

    def score_of(self, marks: str) -> Score:
        return tuple([MARKS.index(mark) for mark in marks])

    def text(self, given: Score) -> str:
        return "".join([MARKS[part] for part in given])

    def plate(self, given: Score | None) -> Plate:
        marks = self.text(given) if given else NOTHING * self.pegs
        return [MARK_PINS[mark] for mark in marks], True

    def words(self, given: Score, game: str) -> list[str]:
        return [gettext(MARK_WORDS[mark]) for mark in self.text(given)]

    def described(self, size: str) -> str:
        return gettext("{size}, marks", size=size)

    def prompt(self, row: int) -> str:
        return gettext("Tap a peg to turn its mark, and then Done.")


class RightSpots(Feedback):
    """Only the number of right spots, as a terminal's likeness."""

    name, counts = "exact", [RIGHT]

    def plate(self, given: Score | None) -> Plate:
        return [self.text(given) if given else "?"], False

    def words(self, given: Score, game: str) -> list[str]:
        return [ngettext("{count} right", "{count} right", given[0])]

    def described(self, size: str) -> str:
        return gettext("{size}, right spots", size=size)

    def prompt(self, row: int) -> str:
        return gettext("Tap how many spots of row {row} are right.", row=row)


KINDS: dict[str, type[Feedback]] = {one.name: one for one in (Feedback, MarksBySpot, RightSpots)}

FOR_WORDS = RightSpots.name
"""The kind that a list of words gets unless another is asked for, as a terminal tells it."""


def feedback_named(name: str, pegs: int, anywhere: bool = False) -> Feedback:
    """Return a kind of feedback, or raise BoardError."""
    if name not in list(KINDS):  # In the page, a dict must not be asked for keys from outside.
        raise BoardError(
            gettext("The feedback is pins, slots or exact, not {name}.", name=quoted(name))
        )
    feedback = KINDS[name](pegs, anywhere)
    if anywhere and not tells_elsewhere(feedback):
        raise BoardError(gettext("“Anywhere” is a rule for whites, and exact feedback has none."))
    return feedback


def tells_elsewhere(feedback: Feedback) -> bool:
    """Return whether a kind tells anything of the pegs that are out of place."""
    return not feedback.counts or ELSEWHERE in "".join(feedback.counts)


def as_pair(feedback: Feedback, given: Score) -> tuple[int, int]:
    """Return any score as two numbers, by which scores are sorted and links keep unfinished rows.

    Marks by spot become a bit for each right spot, and a bit for each peg that is elsewhere.
    """
    if feedback.counts:
        return given[0], sum(given[1:])
    right, elsewhere = [
        sum([1 << spot for spot, mark in enumerate(feedback.text(given)) if mark == wanted])
        for wanted in (RIGHT, ELSEWHERE)
    ]
    return right, elsewhere
