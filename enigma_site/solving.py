"""`enigma solve`, `enigma audit` and `enigma tree`."""

import json
import textwrap
from pathlib import Path
from typing import Any

from tqdm import tqdm

from brython_app.rules.board import CLASSIC, Board
from brython_app.rules.numbers import counted
from brython_app.rules.score import Row
from brython_app.solver.advice import advice
from brython_app.solver.notation import parse_rows, row_text
from brython_app.solver.player import Player
from brython_app.solver.strategies import OPTIMAL, default_strategy
from enigma_site.audit import audit, secrets

_TREE_MODULE = '''"""Perfect play on the classic board: {total:,} guesses for all the codes.

Written by `enigma tree`. `brython_app.solver.tree` explains the form.
"""

TREE = (
{lines}
)
'''


def whole_advice(player: Player, rows: list[Row]) -> dict[str, Any]:
    """Return the solver's reports on a position as one."""
    return {name: value for report in advice(player, rows) for name, value in report.items()}


def solve(board: Board, strategy: str | None, texts: list[str], as_json: bool) -> int:
    """Print what fits and the next guess. Return 1 if nothing fits."""
    rows = parse_rows("\n".join(texts), board)
    player = _player(board, strategy)
    found = whole_advice(player, rows)
    suspects, sample = found.get("suspects", []), found.get("sample")
    answer = {
        "remaining": found["remaining"],
        "codes": found["codes"],
        "guess": found.get("guess"),
        "strategy": found.get("strategy", player.strategy),
        "sampled": sample is not None,
        "suspects": [suspect["row"] + 1 for suspect in suspects],
    }
    if as_json:
        print(json.dumps(answer))
    elif found["remaining"]:
        print(
            counted(found["remaining"], "code fits", "codes fit")
            + ("." if not found["codes"] else ":")
        )
        if found["codes"]:
            print(textwrap.fill(" ".join(found["codes"]), 80))
        if answer["strategy"] != player.strategy:
            print("These rows have left the path of perfect play.")
        how = (
            ", the best of {:,} guesses on a sample of {:,} codes".format(*sample) if sample else ""
        )
        print(f"Next guess: {answer['guess']} ({answer['strategy']}{how})")
    else:
        print("No code fits." if suspects else "No code fits, and no single row explains it.")
        for suspect in suspects:
            scores = " ".join(f"{black},{white}" for black, white in suspect["scores"])
            row = row_text(rows[suspect["row"]])
            print(f"Row {suspect['row'] + 1} ({row}) could be at fault. These would fit: {scores}")
    return 0 if found["remaining"] else 1


def run_audit(board: Board, strategy: str | None, games: int | None, as_json: bool) -> int:
    """Print how many guesses the solver takes."""
    player, codes = _player(board, strategy), secrets(board, games)
    with tqdm(total=len(codes), unit=" games", leave=False) as bar:
        result = audit(player, codes, bar.update)
    if as_json:
        names = ("games", "total", "worst", "distribution")
        print(json.dumps({name: getattr(result, name) for name in names}))
    else:
        print(
            f"{board.name}, {player.strategy}: {result.total:,} guesses in {result.games:,} games"
        )
        print(f"{result.average:.3f} a game, and {result.worst} at worst")
        for guesses, count in enumerate(result.distribution, 1):
            print(f"{guesses:>3}: {count:,}")
    return 0


def write_tree(path: Path) -> int:
    """Search the classic board afresh, and write its tree as a module."""
    from enigma_site import optimal  # NumPy is slow to import.

    total, tree = optimal.solve(CLASSIC, show_progress=True)
    lines = "\n".join(f'    "{line} "' for line in textwrap.wrap(tree, 90))
    path.write_text(_TREE_MODULE.format(total=total, lines=lines), "utf-8", newline="\n")
    print(f"Wrote {path}: {total:,} guesses for {CLASSIC.size:,} codes.")
    return 0


def _player(board: Board, strategy: str | None) -> Player:
    if strategy != OPTIMAL or board == CLASSIC:
        return Player(board, strategy or default_strategy(board))
    from enigma_site import optimal

    optimal.check_size(board)
    return Player(board, OPTIMAL, optimal.solve(board, show_progress=True).tree)
