"""What the rows prove about the code, as small facts that a coach can give one at a time."""

from collections.abc import Iterator
from typing import Any, Literal, TypeAlias, TypedDict

from brython_app.rules.board import Board
from brython_app.rules.score import Row
from brython_app.solver.bits.space import Bits, Space, space_of

Claim: TypeAlias = Literal["absent", "at-least", "exactly", "in-spot", "not-in-spot"]


class Fact(TypedDict):
    """Something about one color that is true of every code that fits."""

    claim: Claim
    color: str  # Its digit.
    number: int  # The spot, from 0, in a claim about a spot. Otherwise a number of pegs.


class FactsReport(TypedDict):
    kind: Literal["facts"]
    facts: list[Fact]


def answer(board: Board, request: dict[str, Any]) -> Iterator[FactsReport]:
    """Yield the report for a page's "facts" request, which has "rows"."""
    rows = [(guess, (black, white)) for guess, (black, white) in request["rows"]]
    yield {"kind": "facts", "facts": facts(space_of(board), rows)}


def facts(space: Space, rows: list[Row]) -> list[Fact]:
    """Return what the rows prove. The fact that rules out the most codes by itself comes first.

    A fact is left out if it is true of the whole board, or if it follows from one other fact.
    """
    fitting = space.fitting(rows)
    if not fitting:
        return []
    proved = [pair for pair in _claims(space) if pair[1] & fitting == fitting]
    proved.sort(key=lambda pair: pair[1].bit_count())
    found: list[Fact] = []
    stronger = [space.codes]
    for fact, codes in proved:
        if not any([other & codes == other for other in stronger]):
            found.append(fact)
            stronger.append(codes)
    return found


def _claims(space: Space) -> Iterator[tuple[Fact, Bits]]:
    """Yield everything that could be claimed, with the codes of which it is true."""
    for color, digit in enumerate(space.board.digits):
        more_than = [*space.at_least[color], 0]
        yield _fact("absent", digit, 0), space.codes ^ more_than[0]
        for index, spot in enumerate(space.at):
            yield _fact("in-spot", digit, index), spot[color]
            yield _fact("not-in-spot", digit, index), space.codes ^ spot[color]
            yield _fact("at-least", digit, index + 1), more_than[index]
            yield _fact("exactly", digit, index + 1), more_than[index] ^ more_than[index + 1]


def _fact(claim: Claim, color: str, number: int) -> Fact:
    return {"claim": claim, "color": color, "number": number}
