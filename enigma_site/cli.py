"""The `enigma` command. Exit status: 0, 1 when no code or strategy fits, 2 for bad input."""

import argparse
import io
import os
import sys
from importlib import import_module

from brython_app.rules.errors import InputError
from enigma_site.commands.site import Run, add_site_commands
from enigma_site.errors import BuildError
from enigma_site.library.optimal.play import NoStrategyError
from enigma_site.library.pool import WorkerError

_SOLVERS_COMMANDS = (
    ("solve", "solve", "show what still fits, and the next guess"),
    ("review", "review", "grade the guesses of a game"),
    ("riddle", "riddle", "make riddles that have one answer"),
    ("audit", "lab", "count the solver's guesses on every code"),
    ("compare", "lab", "audit several strategies side by side"),
    ("plan", "lab", "print a strategy's decision tree"),
    ("score", "review", "score a guess against a code"),
)
"""Each command's name, the module whose `add_NAME` sets up its parser, and its line of help."""


def main(arguments: list[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A file or a pipe gets UTF-8. A terminal keeps its own encoding, which may lack “ or ×.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    status = 0
    try:
        try:
            options = _options(sys.argv[1:] if arguments is None else arguments)
            status = options.run(options)
        finally:
            _flush()
    except BrokenPipeError:  # Whoever was reading has gone, which is no failure.
        pass
    except (InputError, BuildError, WorkerError, OSError) as error:
        print(f"enigma: {error}", file=sys.stderr)
        return 1 if isinstance(error, NoStrategyError) else 2
    except KeyboardInterrupt:
        return 130
    return status


def _flush() -> None:
    try:
        print(end="", flush=True)
    except OSError:
        # Python flushes once more on its way out, and would report the same error there.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


def _options(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="enigma", description="A daily code-breaking puzzle and a Mastermind solver."
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, run: Run, does: str) -> argparse.ArgumentParser:
        subparser = commands.add_parser(name, help=does, description=does)
        subparser.set_defaults(run=run)
        return subparser

    add_site_commands(command)
    for name, module, does in _SOLVERS_COMMANDS:
        subparser = commands.add_parser(name, help=does, description=does)
        if name in arguments:  # Importing all of them would take longer than a classic audit.
            getattr(import_module(f"enigma_site.commands.{module}"), f"add_{name}")(subparser)
    # Rows may come on both sides of a flag, which argparse allows only in a command's own parser.
    if arguments and arguments[0] in commands.choices:
        return commands.choices[arguments[0]].parse_intermixed_args(arguments[1:])
    return parser.parse_args(arguments)
