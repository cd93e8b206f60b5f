"""The `enigma` command. Exit status: 0, 1 when no code fits, 2 for bad input."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path

from brython_app.rules.board import Board
from brython_app.rules.errors import InputError
from brython_app.solver import strategies
from enigma_site import solving
from enigma_site.arguments import number_between
from enigma_site.config import find_sources
from enigma_site.errors import BuildError
from enigma_site.site_commands import add_site_commands


def main(arguments: list[str] | None = None) -> int:
    parser = _parser()
    options, rest = parser.parse_known_args(arguments)
    # argparse takes one run of positional arguments only. Rows may come on both sides of a flag.
    if rest and ("rows" not in options or any(word.startswith("-") for word in rest)):
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    options.rows = getattr(options, "rows", []) + rest
    try:
        return int(options.run(options))
    except (InputError, BuildError) as error:
        print(f"enigma: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


def _board(options: argparse.Namespace) -> Board:
    return Board(options.pegs, options.colors, not options.no_repeats)


def _solve(options: argparse.Namespace) -> int:
    return solving.solve(_board(options), options.strategy, options.rows, options.json)


def _audit(options: argparse.Namespace) -> int:
    return solving.run_audit(_board(options), options.strategy, options.games, options.json)


def _tree(options: argparse.Namespace) -> int:
    sources = find_sources()
    if not (options.output or sources.is_checkout):
        raise BuildError("Run this in a checkout, or name a file with --output.")
    return solving.write_tree(options.output or sources.code / "brython_app/solver/optimal_tree.py")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="enigma", description="A daily code-breaking puzzle and a Mastermind solver."
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, run: Callable[..., int], does: str) -> argparse.ArgumentParser:
        subparser = commands.add_parser(name, help=does, description=does)
        subparser.set_defaults(run=run)
        return subparser

    add_site_commands(command)

    solve = command("solve", _solve, "show what still fits, and the next guess")
    solve.add_argument("rows", nargs="*", metavar="ROW", help="a guess and its score: 1122:1,0")
    audit = command("audit", _audit, "have the solver play every code, and count its guesses")
    audit.add_argument(
        "--games",
        type=number_between(1, 10_000_000),
        metavar="N",
        help="play N seeded random codes",
    )
    for subparser in (solve, audit):
        subparser.add_argument("--pegs", type=int, default=4, help="3 to 6, default 4")
        subparser.add_argument("--colors", type=int, default=6, help="4 to 10, default 6")
        subparser.add_argument("--no-repeats", action="store_true", help="no color comes twice")
        subparser.add_argument(
            "--strategy", choices=strategies.NAMES, help="default: knuth on 4 x 6, else expected"
        )
        subparser.add_argument("--json", action="store_true", help="print JSON")

    tree = command("tree", _tree, "search for perfect play on the classic board, and save it")
    tree.add_argument("--output", type=Path, metavar="FILE", help="default: the checkout's own")
    return parser
