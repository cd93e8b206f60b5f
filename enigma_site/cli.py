"""The `enigma` command. Exit status: 0, 1 when no code fits, 2 for bad input."""

import argparse
import sys
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path

from brython_app.rules.board import Board
from brython_app.rules.errors import InputError
from brython_app.rules.numbers import whole_number
from brython_app.solver import strategies
from enigma_site import hosts, solving
from enigma_site.build import build_site, write_files
from enigma_site.config import find_sources, read_site
from enigma_site.errors import BuildError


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
        return 0 if options.run is _serve else 130


def _serve(options: argparse.Namespace) -> int:
    from enigma_site.serve import serve  # The other commands start faster without it.

    serve(find_sources(), options.host, options.port, options.site_url, options.now)
    return 0


def _build(options: argparse.Namespace) -> int:
    sources, target = find_sources(), options.target
    site = read_site(sources, options.site_url, has_function=target != hosts.STATIC)
    hosts.check(target, site)
    output = options.output or Path("build") / target
    write_files(hosts.package(target, build_site(sources, site), site, sources), output)
    print(f"Wrote {output}")
    if not site.url:
        print("Set --site-url before publishing: link previews and the sitemap need the address.")
    return 0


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


def _whole_number(low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        number = whole_number(text)
        if number is None or not low <= number <= high:
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {low} to {high}")
        return number

    return parse


def _moment(text: str) -> datetime:
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not like 2026-03-29T00:30:00Z") from None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="enigma", description="A daily code-breaking puzzle and a Mastermind solver."
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, run: Callable[..., int], does: str) -> argparse.ArgumentParser:
        subparser = commands.add_parser(name, help=does, description=does)
        subparser.set_defaults(run=run)
        return subparser

    serve = command("serve", _serve, "build the site, and serve it with its function")
    serve.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
    serve.add_argument("--port", type=_whole_number(0, 65535), default=8000, help="default: 8000")
    serve.add_argument("--now", type=_moment, help="start the function's clock at this time")
    build = command("build", _build, "write the site, or a folder ready for a host")
    build.add_argument("--output", type=Path, metavar="DIR", help="default: build/TARGET")
    build.add_argument("--target", choices=hosts.TARGETS, default=hosts.STATIC)
    for subparser in (serve, build):
        subparser.add_argument("--site-url", metavar="URL", help="the site's public address")

    solve = command("solve", _solve, "show what still fits, and the next guess")
    solve.add_argument("rows", nargs="*", metavar="ROW", help="a guess and its score: 1122:1,0")
    audit = command("audit", _audit, "have the solver play every code, and count its guesses")
    audit.add_argument(
        "--games", type=_whole_number(1, 10_000_000), metavar="N", help="play N seeded random codes"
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
