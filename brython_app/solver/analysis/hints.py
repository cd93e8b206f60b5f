"""The fact that a player is told on asking for a hint: the next step of the proof."""

from typing import Literal, TypedDict

from brython_app.rules.score import Row
from brython_app.solver.analysis.facts import Fact, is_positive
from brython_app.solver.analysis.proof.steps import next_step
from brython_app.solver.bits.progress import Progress, no_progress
from brython_app.solver.bits.space import Space


class FactHint(TypedDict):
    kind: Literal["fact"]
    rows: list[int]
    facts: list[Fact]  # All of what the code has, or all of what it lacks. Empty if none is new.
    remaining: int
    likeliest: tuple[str, int, int]  # A color, a spot, and how many of the codes have it there.


def fact_hint(
    space: Space, rows: list[Row], earlier: list[int], progress: Progress = no_progress
) -> FactHint:
    """Return a new fact. `earlier` has the number of rows at each hint that was given before."""
    told: list[Fact] = []
    for count in earlier:
        told += _next_facts(space, rows[:count], told, progress)[1]
    cited, facts = _next_facts(space, rows, told, progress)
    fitting = space.fitting(rows)
    remaining = fitting.bit_count()
    chances = [
        (space.board.digits[color], spot, (fitting & mask).bit_count())
        for spot, masks in enumerate(space.at)
        for color, mask in enumerate(masks)
    ]
    likeliest = max(chances, key=lambda peg: peg[2] % remaining)  # A sure peg is no news.
    return {
        "kind": "fact",
        "rows": cited,
        "facts": facts,
        "remaining": remaining,
        "likeliest": likeliest,
    }


def _next_facts(
    space: Space, rows: list[Row], told: list[Fact], progress: Progress
) -> tuple[list[int], list[Fact]]:
    """Return the rows of the next step, and as many of its facts as fit in one short sentence."""
    step = next_step(space, rows, told, progress)
    if step is None:
        return [], []
    # "Not three sixes", from a row that has no 6, is true and no help.
    played = "".join([rows[row][0] for row in step["rows"]])
    facts = [fact for fact in step["facts"] if fact[0] != "at-most" or fact[1] in played]
    facts = [fact for fact in facts if is_positive(fact)] or facts
    return step["rows"], [fact for fact in facts if fact[0] == "absent"] or facts[:2]
