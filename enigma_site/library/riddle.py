"""`riddle`: make riddles of a level."""

import secrets
from dataclasses import dataclass, field
from typing import Unpack

from brython_app.explain import riddle_sheet
from brython_app.rules.board import CLASSIC, Code
from brython_app.rules.variants import Variant
from brython_app.solver.analysis import maker
from brython_app.solver.analysis.maker import RiddleError
from brython_app.solver.analysis.prover.plan import LEVELS, Level
from brython_app.solver.bits.space import space_of
from enigma_site.library.arguments import Game, RuleKeywords, variant_of
from enigma_site.library.display import progress_bar
from enigma_site.library.proof import ProofStep, narrated
from enigma_site.library.score import PublicRow, public_rows

MOST_RIDDLES = 1000


@dataclass(frozen=True)
class Riddle:
    """Rows that only `code` fits. `text` is the riddle to hand out, which `solve` can read."""

    rows: tuple[PublicRow, ...]
    code: Code
    level: Level
    text: str = field(repr=False)
    proof: tuple[ProofStep, ...] = field(repr=False)
    conclusion: str = field(repr=False)


def riddle(
    board: Game = CLASSIC,
    level: Level = "easy",
    count: int = 1,
    seed: str | int | None = None,
    *,
    progress: bool = False,
    **rules: Unpack[RuleKeywords],
) -> list[Riddle]:
    """Return riddles with one answer each and no row to spare. One seed gives the same ones."""
    game = variant_of(board, rules)
    if level not in LEVELS:
        raise RiddleError(f"The level is easy, medium or hard, not {level!r}.")
    if type(count) is not int or not 1 <= count <= MOST_RIDDLES:
        raise RiddleError(f"The count is a whole number from 1 to {MOST_RIDDLES:,}, not {count!r}.")
    if not isinstance(seed, str | int | None):
        raise RiddleError(f"A seed is text or a whole number, not {seed!r}.")
    riddles: list[Riddle] = []
    made = maker.made(space_of(game.board), level, count, new_seed() if seed is None else str(seed))
    with progress_bar(progress, total=count, unit=" riddles", delay=1) as move_to:
        for number, one in enumerate(made, 1):
            riddles.append(_worded(one, number, level, game))
            move_to(number)
    if len(riddles) < count:
        raise RiddleError(riddle_sheet.shortage(game.board, level, len(riddles)))
    return riddles


def new_seed() -> str:
    return secrets.token_hex(3)


def _worded(made: maker.MadeRiddle, number: int, level: Level, game: Variant) -> Riddle:
    rows = made["rows"]
    lines = [riddle_sheet.title(number, level), riddle_sheet.rule(game)]
    for at, (guess, given) in enumerate(rows, 1):
        lines.append(f"{at}. {guess}: {riddle_sheet.clue(game, given)}")
    steps, conclusion = narrated(made["proof"], rows, game)
    text = "\n".join([*lines, "What is the code?"])
    return Riddle(public_rows(rows, game.board), made["code"], level, text, steps, conclusion)
