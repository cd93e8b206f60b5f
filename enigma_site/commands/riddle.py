"""`enigma riddle`."""

import argparse
import json
from dataclasses import asdict
from typing import Any

from brython_app.rules.variants import Variant
from brython_app.solver.analysis.prover.plan import LEVELS
from enigma_site.commands.options import Once, add_json_and_board, game_of, number_between
from enigma_site.commands.output import is_watched, proof_lines, show, tell
from enigma_site.library.riddle import MOST_RIDDLES, Riddle, new_seed, riddle
from enigma_site.library.score import written_row


def add_riddle(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(run=_riddle)
    add, count = parser.add_argument, number_between(1, MOST_RIDDLES)
    add("--level", action=Once, choices=LEVELS, help="default: easy")
    add("--count", action=Once, type=count, metavar="N", help="how many, default 1")
    add("--seed", action=Once, metavar="TEXT", help="one seed gives the same riddles")
    add("--answers", action="store_true", help="add the worked solutions after the riddles")
    add_json_and_board(parser)


def _riddle(options: argparse.Namespace) -> int:
    game, seed = game_of(options), new_seed() if options.seed is None else options.seed
    riddles = riddle(game, options.level or "easy", options.count or 1, seed, progress=is_watched())
    if options.json:
        show([json.dumps([_fields(one) for one in riddles])])
        return 0
    blocks = [one.text for one in riddles]
    for number, one in enumerate(riddles if options.answers else [], 1):
        lines = [f"Answer {number}: {one.code}", *proof_lines(one.proof, one.conclusion)]
        blocks.append("\n".join(lines))
    show(["\n\n".join(blocks)])
    tell(_left_unsaid(game))
    if options.seed is None and not options.answers:
        tell([f"For the solutions, add --seed {seed} --answers"])
    return 0


def _fields(one: Riddle) -> dict[str, Any]:
    rows = [written_row(row) for row in one.rows]
    proof = [asdict(step) for step in one.proof]
    return {"rows": rows, "code": one.code, "level": one.level, "proof": proof}


def _left_unsaid(game: Variant) -> list[str]:
    """Return a note on any rules that the solver takes as options, and not in a riddle's text."""
    board = game.board
    rules = [f"--{name}" for name in ("anywhere", "known", "never") if dict(board.rules)[name]]
    if game.has_digits and sorted(board.digits) != list("0123456789"):
        rules.insert(0, f"the symbols {board.digits}")
    return [f"Whoever solves it must also be told of {' and '.join(rules)}."] if rules else []
