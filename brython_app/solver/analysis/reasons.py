"""Why one guess is weaker than another, as something that can be checked on the board."""

from typing import Literal, TypeAlias, TypedDict

from brython_app.rules.board import Code
from brython_app.rules.score import Row, Score, score
from brython_app.solver.analysis.estimates import Split
from brython_app.solver.analysis.facts import Fact, pegs_in, true_of_code
from brython_app.solver.analysis.prover.clues import plain_facts
from brython_app.solver.bits.sets import Bits, without
from brython_app.solver.bits.space import Space

Kind: TypeAlias = Literal[
    "ruled-out", "repeats", "spot", "color", "count", "largest", "average", "harder"
]
"""
| Kind      | The weaker guess                                                     | Has         |
|-----------|----------------------------------------------------------------------|-------------|
| ruled-out | disagrees with a row                                                 | row, would  |
| repeats   | repeats a color, which the code does not                             |             |
| spot      | might not settle what is in a spot, and the stronger one would       | spot        |
| color     | might not settle whether a color is in the code                      | color       |
| count     | might not settle how many pegs have a color                          | color       |
| largest   | could leave more codes                                               | sizes       |
| average   | leaves more codes on average, which is each size over all that fit   | sizes       |
| harder    | leaves no more codes, but ones that take more tries to tell apart    |             |
"""


class Reason(TypedDict, total=False):
    kind: Kind
    pegs: list[int]  # The spots of the weaker guess that it is about.
    row: int
    row_pegs: list[int]
    would: Score  # The pins that the row would have, were the guess the code.
    facts: list[Fact]  # What the row proves by itself, and the guess goes against. May be empty.
    spot: int
    color: str
    sizes: tuple[int, int]  # The weaker guess's, and the stronger one's.


class Critic:
    """Finds fault with guesses after some rows. Each comes as its split of the fitting codes."""

    def __init__(self, space: Space, rows: list[Row]) -> None:
        self._space, self._rows = space, rows

    def flaw(self, split: Split) -> Reason | None:
        """Return why a guess cannot be the code, or None if it can."""
        if split.fits:
            return None
        guess = split.guess
        against = [i for i, (one, given) in enumerate(self._rows) if score(guess, one) != given]
        if not against:
            pegs = [spot for spot, color in enumerate(guess) if guess.count(color) > 1]
            return {"kind": "repeats", "pegs": pegs}
        # The plainest objection is a color that is out, and the next any one fact.
        broken = [(index, self._broken(index, guess)) for index in against]
        index, facts = max(broken, key=lambda pair: bool(pair[1]) + bool(_colors_out(pair[1])))
        played = self._rows[index][0]
        pegs, row_pegs = pegs_in(guess, facts), pegs_in(played, facts)
        if not facts:
            pegs = [spot for spot, color in enumerate(guess) if color in played]
            row_pegs = [spot for spot, color in enumerate(played) if color in guess]
        reason: Reason = {"kind": "ruled-out", "pegs": pegs, "row": index, "row_pegs": row_pegs}
        reason["would"], reason["facts"] = score(guess, played), facts
        return reason

    def reason(self, weak: Split, strong: Split) -> Reason:
        """Return the plainest reason that is true of the weak guess and not of the strong one."""
        flaw = self.flaw(weak)
        if flaw:
            # A probe cannot be the code either. Against one, only a wasted color is a fault.
            wasted = _colors_out(flaw.get("facts", []))
            if strong.fits or (wasted and not any([color in strong.guess for color in wasted])):
                return flaw
        for reason, answers in self._questions():
            if _settles(strong, answers) and not _settles(weak, answers):
                return reason
        if max(weak.leaves) > max(strong.leaves):
            return {"kind": "largest", "pegs": [], "sizes": (max(weak.leaves), max(strong.leaves))}
        if weak.left > strong.left:
            return {"kind": "average", "pegs": [], "sizes": (weak.left, strong.left)}
        return {"kind": "harder", "pegs": []}

    def _broken(self, index: int, guess: Code) -> list[Fact]:
        for shown in plain_facts(self._space.board, self._rows[index]):
            facts = [fact for fact in shown if not true_of_code(guess, fact)]
            if facts:
                return facts
        return []

    def _questions(self) -> list[tuple[Reason, list[Bits]]]:
        """Return each question with sets of codes. Codes in the same sets answer it alike."""
        space = self._space
        colors = list(zip(space.board.digits, space.at_least, strict=True))
        questions: list[tuple[Reason, list[Bits]]] = [
            ({"kind": "spot", "pegs": [spot], "spot": spot}, masks)
            for spot, masks in enumerate(space.at)
        ]
        for color, more in colors:
            questions.append(({"kind": "color", "pegs": [], "color": color}, more[:1]))
        for color, more in colors:
            questions.append(({"kind": "count", "pegs": [], "color": color}, more))
        return questions


def _colors_out(facts: list[Fact]) -> list[str]:
    return [color for claim, color, _ in facts if claim == "absent"]


def _settles(split: Split, answers: list[Bits]) -> bool:
    for _, codes in split.groups:
        for answer in answers:
            if codes & answer and without(codes, answer):
                return False
    return True
