"""The worker's jobs that need the prover. They are a script of their own, as most visits have none.

| Job         | Also takes         | Reports                                                    |
|-------------|--------------------|------------------------------------------------------------|
| proof       | rows, level        | `Proof`. The level, its limit, may be left out.            |
| riddles     | level, count, seed | `MadeRiddle`s. With `given` codes and guesses, it proves   |
|             | and given          | those instead, up to the first that is not of the level.   |
| check       | rows               | `Check`                                                    |
| clue        | rows, code         | `LastClue`                                                 |
| fact        | rows, earlier      | `FactHint`                                                 |
"""

from collections.abc import Iterator

from brython_app.rules.board import Board
from brython_app.solver.analysis.hints import FactHint, fact_hint
from brython_app.solver.analysis.maker import MadeRiddle, made, remade
from brython_app.solver.analysis.prover.steps import Proof, proof
from brython_app.solver.analysis.riddles import Check, LastClue, checked, last_clue
from brython_app.solver.bits.progress import Progress
from brython_app.solver.bits.space import space_of
from brython_app.solver.jobs import Jobs, Request

_MOST_KEPT = 16
_proofs: dict[str, Proof] = {}


def _proof(board: Board, request: Request, progress: Progress) -> Iterator[Proof]:
    """The latest are kept: a game asks ahead for its review, and a riddle again for each hint."""
    rows, level = request["rows"], request.get("level")
    asked = f"{board.key} {level} {rows}"
    if asked not in _proofs:
        if len(_proofs) == _MOST_KEPT:
            _proofs.clear()
        _proofs[asked] = proof(space_of(board), rows, progress, level)
    yield _proofs[asked]


def _riddles(board: Board, request: Request, progress: Progress) -> Iterator[MadeRiddle]:
    space, level = space_of(board), request["level"]
    if request["given"]:
        return remade(space, level, request["given"], progress)
    return made(space, level, request["count"], request["seed"], progress)


def _check(board: Board, request: Request, progress: Progress) -> Iterator[Check]:
    yield checked(space_of(board), request["rows"])


def _clue(board: Board, request: Request, progress: Progress) -> Iterator[LastClue]:
    yield last_clue(space_of(board), request["rows"], request["code"], progress)


def _fact(board: Board, request: Request, progress: Progress) -> Iterator[FactHint]:
    yield fact_hint(space_of(board), request["rows"], request["earlier"])


def main() -> Jobs:
    return [
        ("proof", _proof),
        ("riddles", _riddles),
        ("check", _check),
        ("clue", _clue),
        ("fact", _fact),
    ]
