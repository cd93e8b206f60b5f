"""The options that the solver's commands share."""

import argparse
from typing import Any

from brython_app.rules.board import Board
from brython_app.rules.variants import CLASSIC_GAME, VARIANTS, Variant, variant_named
from enigma_site.library.players import STRATEGIES


class Once(argparse.Action):
    """Stores an option's value, and refuses a second one, where argparse would drop the first."""

    def __call__(self, parser: Any, options: Any, value: Any, flag: str | None = None) -> None:
        if getattr(options, self.dest) not in (None, value):
            raise argparse.ArgumentError(self, "it is given twice, with different values")
        setattr(options, self.dest, value)


def add_strategy(parser: argparse.ArgumentParser) -> None:
    """Add `--strategy`."""
    usual = "default: knuth on 4 x 6, else expected"
    parser.add_argument("--strategy", action=Once, choices=STRATEGIES, help=usual)


def add_json_and_board(parser: argparse.ArgumentParser) -> None:
    """Add `--json`, and the options that `game_of` reads."""
    parser.add_argument("--json", action="store_true", help="print JSON")
    board = parser.add_argument_group("the board")
    names = ", ".join(one.key for one in VARIANTS)
    board.add_argument("--game", action=Once, metavar="NAME", help=f"a named game: {names}")
    board.add_argument("--pegs", action=Once, type=int, help="3 to 6, default 4")
    board.add_argument("--colors", action=Once, type=int, help="4 to 10, default 6")
    board.add_argument("--no-repeats", action="store_true", help="no color comes twice")


def game_of(options: argparse.Namespace, usual: Variant = CLASSIC_GAME) -> Variant:
    """Return the game that the options name, on the board that they give it."""
    named = usual if options.game is None else variant_named(options.game)
    pegs = named.board.pegs if options.pegs is None else options.pegs
    colors = named.board.colors if options.colors is None else options.colors
    return named.on(Board(pegs, colors, named.board.repeats and not options.no_repeats))


def flags_of(game: Variant) -> str:
    """Return the options that name a game."""
    named, board = variant_named(game.key or CLASSIC_GAME.key), game.board
    flags = f"--game {game.key}" if game.key else ""
    flags += f" --pegs {board.pegs}" if board.pegs != named.board.pegs else ""
    flags += f" --colors {board.colors}" if board.colors != named.board.colors else ""
    return flags.strip()
