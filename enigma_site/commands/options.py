"""The options that the solver's commands share."""

import argparse
from collections.abc import Callable
from typing import Any, cast

from brython_app.rules.board import USUAL
from brython_app.rules.custom_board import board_with
from brython_app.rules.errors import BoardError
from brython_app.rules.feedback import KINDS
from brython_app.rules.numbers import whole_number
from brython_app.rules.variants import CLASSIC_GAME, VARIANTS, Variant, variant_named
from enigma_site.library.arguments import RuleKeywords, rules_with
from enigma_site.library.players import STRATEGIES
from enigma_site.library.pool import MOST_JOBS


class Once(argparse.Action):
    """Stores an option's value, and refuses a second one, where argparse would drop the first."""

    def __call__(self, parser: Any, options: Any, value: Any, flag: str | None = None) -> None:
        if getattr(options, self.dest) not in (None, value):
            raise argparse.ArgumentError(self, "it is given twice, with different values")
        setattr(options, self.dest, value)


def number_between(low: int, high: int) -> Callable[[str], int]:
    """Return the type of a whole number from `low` to `high`."""

    def parse(text: str) -> int:
        number = whole_number(text)
        if number is None or not low <= number <= high:
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {low} to {high}")
        return number

    return parse


def add_strategy(parser: argparse.ArgumentParser) -> None:
    """Add `--strategy`."""
    usual = "default: knuth on 4 x 6, else expected"
    parser.add_argument("--strategy", action=Once, choices=STRATEGIES, help=usual)


def add_jobs(parser: argparse.ArgumentParser) -> None:
    """Add `--jobs`."""
    jobs, usual = number_between(1, MOST_JOBS), "default: every core, where that pays"
    parser.add_argument(
        "--jobs", action=Once, type=jobs, metavar="N", help=f"use N processes; {usual}"
    )


def add_json_and_board(parser: argparse.ArgumentParser, with_rules: bool = True) -> None:
    """Add `--json`, and the options that `game_of` reads."""
    parser.add_argument("--json", action="store_true", help="print JSON")
    board = parser.add_argument_group("the board")
    names = ", ".join(one.key for one in VARIANTS)
    board.add_argument("--game", action=Once, metavar="NAME", help=f"a named game: {names}")
    board.add_argument("--pegs", action=Once, type=int, help="2 to 8, default 4")
    board.add_argument("--colors", action=Once, type=int, help="2 to 16, default 6")
    board.add_argument("--no-repeats", action="store_true", help="no color comes twice")
    if with_rules:
        _add_rules(parser)


def _add_rules(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("other games").add_argument
    rows = "1234:1,2 (the default), 1234:bw-- or 1234:2"
    add("--feedback", action=Once, choices=KINDS, help=f"what a row has: {rows}")
    anywhere = "a white for every misplaced peg whose color is anywhere in the code"
    add("--anywhere", action="store_const", const=True, help=anywhere)
    add("--symbols", action=Once, help="the game's own, one character each: 012345")
    add("--among", action=Once, metavar="FILE", help="the code and every guess are in this file")
    add("--known", action="append", metavar="3=5", help="spot 3 holds 5")
    add("--never", action="append", metavar="1=0", help="spot 1 does not hold 0")


def game_of(options: argparse.Namespace, usual: Variant = CLASSIC_GAME) -> Variant:
    """Return the game that the options name, on the board that they give it."""
    named = usual if options.game is None else variant_named(options.game)
    pegs = named.board.pegs if options.pegs is None else options.pegs
    colors = named.board.colors if options.colors is None else options.colors
    own = {name: getattr(options, name, None) for name in RuleKeywords.__annotations__}
    rules = rules_with(named.board.rules, cast(RuleKeywords, own))
    board = board_with(pegs, colors, named.board.repeats and not options.no_repeats, rules)
    if rules["words"] and (
        options.colors or options.no_repeats or options.pegs not in (None, board.pegs)
    ):
        raise BoardError("The words set the board, so leave out --pegs, --colors and --no-repeats.")
    if options.colors not in (None, board.colors):
        raise BoardError(f"There are {board.colors} symbols, so --colors cannot be {colors}.")
    return named.on(board)


def flags_of(game: Variant) -> str:
    """Return the options that name a game, besides any symbols, words and spots that it has."""
    named, board = variant_named(game.key or CLASSIC_GAME.key), game.board
    rules = board.rules
    flags = f"--game {game.key}" if game.key else ""
    if not rules["words"]:
        flags += f" --pegs {board.pegs}" if board.pegs != named.board.pegs else ""
        is_other = board.colors != named.board.colors and not rules["symbols"]
        flags += f" --colors {board.colors}" if is_other else ""
    flags += f" --feedback {rules['feedback']}" if rules["feedback"] != USUAL["feedback"] else ""
    return flags.strip() or f"--feedback {USUAL['feedback']}"
