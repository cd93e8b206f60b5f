"""The commands that are told the code: `review` and `score`."""

import argparse
import json
import sys
import textwrap
from collections.abc import Iterator
from dataclasses import asdict

from brython_app.notation.rows import row_text
from brython_app.rules.numbers import counted
from enigma_site.commands.options import add_json_and_board, game_of
from enigma_site.commands.output import proof_lines, show
from enigma_site.library.review import ReviewResult, review
from enigma_site.library.score import score, written


def add_review(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(run=_review)
    parser.add_argument("code", metavar="CODE", help="the secret code")
    parser.add_argument("guesses", nargs="*", metavar="GUESS", help="the guesses, in order")
    add_json_and_board(parser, with_rules=False)


def _review(options: argparse.Namespace) -> int:
    """Print a game's grades. The verdict, the reasons and the proof go to standard error."""
    result = review(options.code, options.guesses, game_of(options))
    if options.json:
        show([json.dumps(asdict(result))])
    else:
        show(_lines(result))
        print(*_explanation(result), sep="\n", file=sys.stderr)
    return 0


def _explanation(result: ReviewResult) -> Iterator[str]:
    yield from ("", result.verdict)
    for number, row in enumerate(result.rows, 1):
        if row.reason:
            yield textwrap.fill(f"Guess {number}: {row.reason}", 80, subsequent_indent="    ")
    if result.tries > result.won:
        yield from ("", "How it could be known:", *proof_lines(result.proof, result.conclusion))


def _lines(result: ReviewResult) -> Iterator[str]:
    tries = counted(result.tries, "try", "tries")
    yield f"Cracked in {tries}." if result.won else f"Not cracked in {tries}."
    if result.par is None:
        yield "Grades on this board are estimates. A skill of 100 is the best."
    else:
        to_go = "" if result.won else f", and {result.to_go:.3f} tries still to go"
        yield f"Par {result.par:.3f}, cost {result.cost:.3f}, luck {result.luck:+.3f}{to_go}."
    marks = "Skill" if result.par is None else " Cost    Luck"
    yield f" #  {'Row':<10}  {'Left':>7}  {marks}  Grade"
    for number, row in enumerate(result.rows, 1):
        marks = f"{row.skill:>5}" if row.cost is None else f"{row.cost:.3f}  {row.luck:+.3f}"
        grade = row.grade + ("" if row.best == row.guess else f" (best: {row.best})")
        played = row_text((row.guess, row.score))
        yield f"{number:>2}  {played:<10}  {row.after:>7,}  {marks}  {grade}"


def add_score(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(run=_score)
    parser.add_argument("code", metavar="CODE", help="the secret")
    parser.add_argument("guess", metavar="GUESS")
    add_json_and_board(parser)


def _score(options: argparse.Namespace) -> int:
    """Print a guess's score, as a row has it."""
    game = game_of(options)
    text = written(score(options.code, options.guess, game))
    show([json.dumps({"score": text}) if options.json else text])
    return 0
