"""The commands that play many games: `audit`, `compare` and `plan`."""

import argparse
import json
from collections.abc import Iterator
from typing import Any

from brython_app.rules.board import Board
from brython_app.rules.errors import InputError
from brython_app.rules.numbers import counted
from brython_app.solver.strategies import OPTIMAL
from enigma_site.commands.options import (
    Once,
    add_jobs,
    add_json_and_board,
    add_strategy,
    game_of,
    number_between,
)
from enigma_site.commands.output import NO_REPEATS_WEIGHED, fields_of, is_watched, show, tell
from enigma_site.library.lab.audit import MOST_GAMES, AuditResult, audit, notes_on
from enigma_site.library.lab.compare import check_plot, compare
from enigma_site.library.lab.plan import plan
from enigma_site.library.optimal.play import MOST_WITHIN, within_words
from enigma_site.library.players import STRATEGIES


def add_audit(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(run=_audit)
    _add_games(parser)
    _add_how_to_play(parser)
    add_strategy(parser)
    add_json_and_board(parser)


def _audit(options: argparse.Namespace) -> int:
    """Print how many guesses the solver takes."""
    game = game_of(options)
    result = audit(game, options.strategy, games=options.games, **_how_to_play(options))
    if options.json:
        fields = _fields(result, "games total worst distribution")
        if result.strategy == OPTIMAL and not game.board.repeats:
            fields["repeats_weighed"] = False
        show([json.dumps(fields)])
    else:
        show(_audit_lines(result, game.board, options.first, options.within))
    return 0


def _audit_lines(
    result: AuditResult, board: Board, first: str | None, within: int | None
) -> Iterator[str]:
    play = f"{board.name}, {result.strategy}" + (f" after {first}" if first else "")
    play += f" {within_words(within)}" if within else ""
    yield f"{play}: {result.total:,} guesses in {counted(result.games, 'game')}"
    yield f"{result.average:.3f} a game, and {result.worst} at worst"
    for guesses, count in enumerate(result.distribution, 1):
        yield f"{guesses:>3}: {count:,}"
    yield from notes_on([result])
    if result.strategy == OPTIMAL and not board.repeats:
        yield NO_REPEATS_WEIGHED


def add_compare(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(run=_compare)
    names = f"any of {', '.join(STRATEGIES)}; default: all that suit the board"
    parser.add_argument("strategies", nargs="*", metavar="STRATEGY", help=names)
    parser.add_argument("--csv", action="store_true", help="print CSV")
    parser.add_argument(
        "--plot", action=Once, metavar="FILE", help="also save a chart: .png, .svg or .pdf"
    )
    _add_games(parser)
    _add_how_to_play(parser)
    add_json_and_board(parser)


def _compare(options: argparse.Namespace) -> int:
    """Print a line for each strategy."""
    if options.json and options.csv:
        raise InputError("Give --json or --csv, not both.")
    if options.plot is not None:
        check_plot(options.plot)  # Before the games, which may take long.
    game = game_of(options)
    found = compare(options.strategies or None, game, games=options.games, **_how_to_play(options))
    if options.json:
        names = "strategy games total average worst distribution"
        show([json.dumps([_fields(one, names) for one in found])])
    elif options.csv:
        show(found.csv().splitlines())
        tell(notes_on(found))
    else:
        show([f"{found.title}. Column 1 counts the games won in 1 guess, and so on.", str(found)])
        if not game.board.repeats and any(one.strategy == OPTIMAL for one in found):
            show([NO_REPEATS_WEIGHED])
    if options.plot is not None:
        found.plot(options.plot)
    return 0


def add_plan(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(run=_plan)
    parser.add_argument("--dot", action="store_true", help="print it for Graphviz")
    add_strategy(parser)
    _add_how_to_play(parser)
    add_json_and_board(parser)


def _plan(options: argparse.Namespace) -> int:
    """Print a strategy's decision tree."""
    if options.json and options.dot:
        raise InputError("Give --json or --dot, not both.")
    tree = plan(game_of(options), options.strategy, **_how_to_play(options))
    show([json.dumps(tree.as_dict()) if options.json else tree.dot() if options.dot else str(tree)])
    if options.json or options.dot:
        tell(notes_on([tree.audit]))
    return 0


def _add_games(parser: argparse.ArgumentParser) -> None:
    games = number_between(1, MOST_GAMES)
    parser.add_argument(
        "--games", action=Once, type=games, metavar="N", help="play N seeded random codes"
    )


def _add_how_to_play(parser: argparse.ArgumentParser) -> None:
    """Add the options that `_how_to_play` reads."""
    parser.add_argument("--first", action=Once, metavar="GUESS", help="open every game with this")
    within = "optimal play that never takes more than N guesses"
    parser.add_argument(
        "--within", action=Once, type=number_between(1, MOST_WITHIN), metavar="N", help=within
    )
    add_jobs(parser)


def _how_to_play(options: argparse.Namespace) -> dict[str, Any]:
    """Return the keyword arguments that `audit`, `compare` and `plan` share."""
    return {
        "first": options.first,
        "within": options.within,
        "jobs": options.jobs,
        "progress": is_watched(),
    }


def _fields(result: AuditResult, names: str) -> dict[str, Any]:
    """Return some of an audit's fields, for JSON. It has "sampled" only if it did."""
    return fields_of(result, names) | ({"sampled": True} if result.sampled else {})
