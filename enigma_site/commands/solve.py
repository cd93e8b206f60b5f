"""`enigma solve`. Its rows come from its arguments, and from standard input."""

import argparse
import io
import json
import os
import stat
import sys
import textwrap
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from brython_app.notation.links import fragment_in, read_link
from brython_app.notation.other_games import games_that_read
from brython_app.notation.reader import read_text
from brython_app.notation.rows import MAX_TEXT, RowError
from brython_app.rules.errors import InputError, quoted
from brython_app.rules.numbers import counted
from brython_app.rules.variants import Variant
from brython_app.solver.strategies import OPTIMAL
from enigma_site.commands.options import (
    Once,
    add_jobs,
    add_json_and_board,
    add_strategy,
    flags_of,
    game_of,
)
from enigma_site.commands.output import (
    NO_REPEATS_WEIGHED,
    fields_of,
    is_watched,
    proof_lines,
    show,
    tell,
)
from enigma_site.library.given_rows import would_fit
from enigma_site.library.score import written, written_row
from enigma_site.library.solve import RatedGuess, SolveResult, solve


def add_solve(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(run=_solve)
    parser.add_argument(
        "words", nargs="*", metavar="ROW", help="a guess and its score: 1122:1,0; - reads stdin"
    )
    parser.add_argument("--rate", action=Once, metavar="GUESS", help="say how good a guess is")
    parser.add_argument("--exact", action="store_true", help="never sample, however long it takes")
    parser.add_argument("--explain", action="store_true", help="prove what the rows show")
    parser.add_argument("--all", action="store_true", help="list every fitting code, however many")
    add_strategy(parser)
    add_jobs(parser)
    add_json_and_board(parser)


def _solve(options: argparse.Namespace) -> int:
    """Print what fits and the next guess. Return 1 if nothing fits."""
    game = game_of(options)
    text = _text_of(options.words, game)
    if link := fragment_in(text):
        game = game_of(options, read_link(link)["variant"])
    result = _solved(options, text, game)
    for number, line, why in result.passed_over:
        tell([f"Line {number}, {quoted(line)}, was passed over. {why}"])
    tell(f"Line {number}, {quoted(line)}: {why}" for number, line, why in result.assumed)
    if result.rows and is_watched():
        print("Read as", *map(written_row, result.rows), file=sys.stderr)
    if options.json:
        show([json.dumps(_fields(result, game, options.rate is not None))])
    else:
        show(_advice(result, game) if result.remaining else _diagnosis(result, game))
        if result.proof is not None and result.conclusion:
            show(["", *proof_lines(result.proof, result.conclusion)])
        if result.verdict:
            print(result.verdict, file=sys.stderr)
    return 0 if result.remaining else 1


def _solved(options: argparse.Namespace, text: str, game: Variant) -> SolveResult:
    """Return the answer. A refusal names the options with which the text can be read, if any."""
    try:
        return solve(
            text,
            game,
            options.strategy,
            rate=options.rate,
            exact=options.exact,
            explain=options.explain,
            all=options.all,
            jobs=options.jobs,
            progress=is_watched(),
            # Given a list and no feedback, the library tells the feedback from the rows.
            among=game.board.words if options.among and not options.feedback else None,
        )
    except RowError as error:
        ways = [f"The rows can be read with {flags_of(one)}" for one in games_that_read(text, game)]
        raise RowError("\n".join([str(error), *ways])) from None


def _fields(result: SolveResult, game: Variant, is_rated: bool) -> dict[str, Any]:
    fields = fields_of(result, "remaining codes guess strategy sampled suspects")
    if result.strategy == OPTIMAL:
        fields["total"] = result.total
        if not game.board.repeats:
            fields["repeats_weighed"] = False
    if is_rated:
        fields["rated"] = result.rated and fields_of(result.rated, "guess largest average total")
    if not result.remaining:
        fields["setups"] = result.setups
    if result.proof is not None:
        fields["proof"] = [asdict(step) for step in result.proof]
        fields |= fields_of(result, "spare level")
    return fields


def _advice(result: SolveResult, game: Variant) -> Iterator[str]:
    yield counted(result.remaining, "code fits", "codes fit") + (":" if result.codes else ".")
    if result.codes:
        # As a color 0 is the tenth, but as a digit it comes first.
        codes = result.codes if game.palette == game.board.digits else sorted(result.codes)
        yield textwrap.fill(" ".join(codes), 80, break_on_hyphens=False)
    how = ""
    if result.sample:
        guesses, weighed = result.sample
        how = f", the best of {guesses:,} guesses"
        how += f" on a sample of {weighed:,} codes" if weighed < result.remaining else ""
    yield f"Next guess: {result.guess} ({result.strategy}{how})"
    if result.total is not None:
        yield f"Perfect play takes {_total(result.total, result.remaining)}."
        if not game.board.repeats:
            yield NO_REPEATS_WEIGHED
    if result.rated:
        yield from _rating(result.rated, result.remaining)


def _rating(rated: RatedGuess, remaining: int) -> Iterator[str]:
    yield (
        f"{rated.guess} {'could' if rated.could_win else 'cannot'} be the code. It leaves "
        f"{counted(rated.largest, 'code')} at most, and {rated.average:,} on average."
    )
    if rated.total is not None:
        yield f"With it next, perfect play takes {_total(rated.total, remaining)}."


def _total(total: int, remaining: int) -> str:
    return f"{counted(total, 'guess', 'guesses')} in all, {total / remaining:.3f} a code"


def _diagnosis(result: SolveResult, game: Variant) -> Iterator[str]:
    yield "No code fits." if result.suspects else "No code fits, and no single row explains it."
    for name in result.setups:
        yield would_fit(name, result.least_colors, game)
    for number, scores in zip(result.suspects, result.likely_scores, strict=True):
        row = written_row(result.rows[number - 1])
        others = " ".join(map(written, scores))
        yield f"Row {number} ({row}) could be at fault. These would fit: {others}"


def _text_of(words: list[str], game: Variant) -> str:
    """Return the rows that the shell has cut into words. With none, it reads a pipe or a file."""
    if not words:
        try:
            return _piped() if sys.stdin and not sys.stdin.isatty() else ""
        except OSError:  # It is not open for reading, as under nohup.
            return ""
    text = _with_input(words, game)
    if text == _joined(words) and _is_input_offered():
        tell(["Standard input was not read. To read rows from it too, add - to the command."])
    return text


def _with_input(words: list[str], game: Variant) -> str:
    """Return the rows, with standard input in place of a `-`."""
    for at, word in enumerate(words):
        # Between a guess and its score, a dash is only punctuation.
        if word == "-" and (at == len(words) - 1 or _are_rows(_joined(words[:at]), game)):
            parts = [_joined(words[:at]), _piped().rstrip(), _with_input(words[at + 1 :], game)]
            return "\n".join(filter(None, parts))
    return _joined(words)


def _joined(words: list[str]) -> str:
    are_whole_rows = all(":" in word.strip(":") or " " in word for word in words)
    return ("\n" if are_whole_rows else " ").join(words)


def _are_rows(text: str, game: Variant) -> bool:
    return all(line["score"] for line in read_text(text, game)["lines"][-1:])


def _is_input_offered() -> bool:
    """Return whether standard input is a pipe, or a file with something in it."""
    try:
        status = os.fstat(sys.stdin.fileno())
    except (AttributeError, OSError):  # There is none, or it is no real file.
        return False
    return stat.S_ISFIFO(status.st_mode) or (stat.S_ISREG(status.st_mode) and status.st_size > 0)


def _piped() -> str:
    """Return standard input, or enough of it for the parser to see that it is too long."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8", errors="strict")
    try:
        return sys.stdin.read(2 * MAX_TEXT) if sys.stdin else ""
    except UnicodeDecodeError:
        raise InputError("Standard input must be text, saved as UTF-8.") from None
