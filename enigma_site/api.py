"""The solver as a library: `solve`, `review` and `audit`. docs/library.md is its manual.

    >>> solve(["1122:1,1", "1344:0,2"])
    SolveResult(remaining=37, guess='3511', strategy='knuth')

Bad input raises a subclass of InputError, whose message is fit to show a person.
"""

from brython_app.notation.rows import RowError, ScoreError
from brython_app.rules.board import Board
from brython_app.rules.errors import BoardError, CodeError, InputError
from brython_app.rules.variants import VariantError
from brython_app.solver.strategies import StrategyError
from enigma_site.library.audit import AuditResult, audit
from enigma_site.library.proof import ProofStep
from enigma_site.library.review import ReviewedRow, ReviewResult, review
from enigma_site.library.solve import RatedGuess, SolveResult, solve

__all__ = [
    "AuditResult",
    "Board",
    "BoardError",
    "CodeError",
    "InputError",
    "ProofStep",
    "RatedGuess",
    "ReviewResult",
    "ReviewedRow",
    "RowError",
    "ScoreError",
    "SolveResult",
    "StrategyError",
    "VariantError",
    "audit",
    "review",
    "solve",
]
