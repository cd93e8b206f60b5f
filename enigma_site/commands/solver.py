"""The arguments of the solver's commands: `solve`, `review`, `audit`, `tree` and `book`."""

import argparse
import io
import sys
from pathlib import Path

from brython_app.notation.rows import MAX_TEXT
from brython_app.rules.board import Board
from brython_app.rules.errors import BoardError, InputError
from brython_app.rules.numbers import whole_number
from brython_app.rules.variants import CLASSIC_GAME, VARIANTS, Variant, variant_named, variant_on
from brython_app.solver import strategies
from enigma_site import api, book
from enigma_site.commands import printing
from enigma_site.commands.arguments import number_between
from enigma_site.commands.site import AddCommand
from enigma_site.errors import BuildError


def add_solver_commands(command: AddCommand) -> None:
    solve = command("solve", _solve, "show what still fits, and the next guess")
    solve.add_argument(
        "words", nargs="*", metavar="ROW", help="a guess and its score: 1122:1,0; - reads stdin"
    )
    solve.add_argument("--rate", metavar="GUESS", help="say how good this guess would be")
    solve.add_argument("--exact", action="store_true", help="never sample, however long it takes")

    review = command("review", _review, "grade the guesses of a game")
    review.add_argument("code", metavar="CODE", help="the secret code")
    review.add_argument("words", nargs="*", metavar="GUESS", help="the guesses, in order")

    audit = command("audit", _audit, "have the solver play every code, and count its guesses")
    games = number_between(1, api.MOST_GAMES)
    audit.add_argument("--games", type=games, metavar="N", help="play N seeded random codes")
    audit.add_argument("--g", "--ga", "--gam", dest="games", type=games, help=argparse.SUPPRESS)
    audit.add_argument("--first", metavar="GUESS", help="open every game with this guess")

    for parser in (solve, audit):
        parser.add_argument(
            "--strategy", choices=strategies.NAMES, help="default: knuth on 4 x 6, else expected"
        )
    for parser in (solve, review, audit):
        parser.add_argument("--json", action="store_true", help="print JSON")
        board = parser.add_argument_group("the board")
        names = ", ".join(one.key for one in VARIANTS)
        board.add_argument("--game", metavar="NAME", help=f"a named board: {names}")
        board.add_argument("--pegs", type=int, help="3 to 6, default 4")
        board.add_argument("--colors", type=int, help="4 to 10, default 6")
        board.add_argument("--no-repeats", action="store_true", help="no color comes twice")

    for parser in (
        command("tree", _tree, "search for perfect play on the classic board, and save it"),
        command("book", _book, "search the classic board's large positions, and save them"),
    ):
        parser.add_argument("--output", type=Path, metavar="FILE", help="default: the checkout's")


def _game(options: argparse.Namespace) -> Variant:
    named = variant_named(options.game) if options.game else CLASSIC_GAME
    board = Board(
        named.board.pegs if options.pegs is None else options.pegs,
        named.board.colors if options.colors is None else options.colors,
        named.board.repeats and not options.no_repeats,
    )
    if options.game and board != named.board:
        raise BoardError(f"{named.name} is {named.board.name}. For another board, omit --game.")
    return variant_on(board, named.key)


def _lines(words: list[str]) -> list[str]:
    """Return the text of the rows, which the shell may have cut into words."""
    if words[:1] == ["-"]:
        return [_piped(), *_lines(words[1:])]
    if words[-1:] == ["-"]:
        return [*_lines(words[:-1]), _piped()]
    are_whole_rows = all(":" in word.strip(":") or " " in word for word in words)
    return words if are_whole_rows else [" ".join(words)]


def _piped() -> str:
    """Return standard input, or enough of it for the parser to see that it is too long."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8", errors="strict")
    try:
        return sys.stdin.read(2 * MAX_TEXT) if sys.stdin else ""
    except UnicodeDecodeError:
        raise InputError("Standard input must be text, saved as UTF-8.") from None


def _solve(options: argparse.Namespace) -> int:
    game, lines = _game(options), _lines(options.words)
    return printing.solve(game, options.strategy, lines, options.json, options.rate, options.exact)


def _review(options: argparse.Namespace) -> int:
    return printing.run_review(_game(options), options.code, options.words, options.json)


def _audit(options: argparse.Namespace) -> int:
    # In version 1.0, --game and its prefixes were short for --games, and scripts may still say so.
    if count := whole_number(options.game or ""):
        options.game, options.games = None, count
    game = _game(options)
    return printing.run_audit(game, options.strategy, options.games, options.json, options.first)


def _tree(options: argparse.Namespace) -> int:
    return printing.write_tree(options.output or _in_checkout("brython_app/solver/optimal_tree.py"))


def _book(options: argparse.Namespace) -> int:
    return book.write_book(options.output or _in_checkout(book.MODULE))


def _in_checkout(path: str) -> Path:
    from enigma_site.builder.config import (
        find_sources,  # The other commands start faster without it.
    )

    sources = find_sources()
    if not sources.is_checkout:
        raise BuildError("Run this in a checkout, or name a file with --output.")
    return sources.code / path
