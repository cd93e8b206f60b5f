"""A caller's arguments, checked and turned into the values that the solver takes."""

import codecs
import os
from collections.abc import Iterable, Mapping
from itertools import islice
from pathlib import Path
from typing import TypedDict

from brython_app.notation.guesses import parse_guess
from brython_app.notation.rows import RowError, check_count
from brython_app.rules.board import SYMBOLS, Board, Code, Peg, Rules
from brython_app.rules.custom_board import MAX_LIST_TEXT, symbols_in, with_rules, words_in
from brython_app.rules.errors import BoardError, CodeError, InputError, quoted
from brython_app.rules.numbers import whole_number
from brython_app.rules.variants import Variant, variant_named, variant_on

Game = Board | Variant | str
"""A board, or a game by name: "classic", "super", "bulls" or "padlock"."""

Spots = str | Mapping[int, str | int] | Iterable[str | tuple[int, str | int]]
"""Spots, from 1, each with a symbol: "3=5", {3: "5"}, or a list like ["3=5", (1, "0")]."""

Words = str | os.PathLike[str] | Iterable[str]
"""A list of words, or the name of a file that has them."""

_HEADINGS = ("word", "password", "code", "candidate", "answer", "solution", "list", "word list")


class RuleKeywords(TypedDict, total=False):
    """The keyword arguments that describe another game."""

    feedback: str | None
    anywhere: bool | None
    symbols: str | None
    among: Words | None
    known: Spots | None
    never: Spots | None


def variant_of(board: Game, own: RuleKeywords | None = None) -> Variant:
    """Return the game that a `board` argument stands for, under any rules of the caller's own."""
    if not isinstance(board, Board | Variant | str):
        raise BoardError(f"A board is a Board or a game's name, not {board!r}.")
    if isinstance(board, Board):
        board = variant_on(board)
    game = variant_named(board) if isinstance(board, str) else board
    if not own:
        return game
    return game.on(with_rules(game.board, rules_with(game.board.rules, own)))


def guess_of(text: object, game: Variant) -> Code:
    """Return the guess that some text spells."""
    if not isinstance(text, str):
        raise CodeError(f'A guess or a code is text, like "1122", not {text!r}.')
    return parse_guess(text, game)


def guesses_of(given: str | Iterable[Code], game: Variant) -> list[Code]:
    """Return a game's guesses. As one text, they are parted by spaces."""
    if not isinstance(given, Iterable):
        raise RowError(f"The guesses are text or a list, not {given!r}.")
    guesses = []
    for number, text in enumerate(given.split() if isinstance(given, str) else given, 1):
        check_count(number)
        try:
            guesses.append(guess_of(text, game))
        except CodeError as error:
            raise CodeError(f"Guess {number}, {quoted(str(text))}: {error}") from error
    return guesses


def check_number(name: str, number: object, most: int) -> None:
    """Raise InputError unless an argument is None, or a whole number from 1 to `most`."""
    if number is not None and not (type(number) is int and 1 <= number <= most):
        raise InputError(f"{name} is a whole number from 1 to {most:,}, not {number!r}.")


def rules_with(usual: Rules, own: RuleKeywords) -> Rules:
    """Return some rules with a caller's in their place. Those that are None change nothing."""
    for name in own.keys() - RuleKeywords.__annotations__.keys():
        raise TypeError(f"There is no keyword argument {name!r}.")
    feedback, symbols, among = own.get("feedback"), own.get("symbols"), own.get("among")
    if not isinstance(feedback, str | None) or not isinstance(symbols, str | None):
        raise BoardError('feedback and symbols are text, like "slots" and "ABCDEF".')
    if symbols == "":
        raise BoardError("A board has 2 to 16 symbols, not 0.")
    symbols, anywhere = symbols_in(symbols) if symbols else usual["symbols"], own.get("anywhere")
    return {
        "feedback": usual["feedback"] if feedback is None else feedback,
        "anywhere": usual["anywhere"] if anywhere is None else bool(anywhere),
        "symbols": symbols,
        "words": usual["words"] if among is None else _words(among),
        "known": usual["known"] + _pegs(own.get("known"), symbols or SYMBOLS),
        "never": usual["never"] + _pegs(own.get("never"), symbols or SYMBOLS),
    }


def _words(among: Words) -> list[str]:
    if isinstance(among, str | os.PathLike):
        text = _text_in(among)
        _check_heading(text, among)
    elif isinstance(among, Iterable):
        listed = list(islice(among, MAX_LIST_TEXT))
        if not all(isinstance(word, str) for word in listed):
            raise BoardError("Each of the words is text.")
        text = "\n".join(listed)
    else:
        raise BoardError(f"among is a list of words, or a file's name, not {among!r}.")
    if not (words := words_in(text)):
        raise BoardError("The list has no words in it.")
    return words


def _check_heading(text: str, path: str | os.PathLike[str]) -> None:
    """Refuse a file whose first line may be a spreadsheet's heading, or else one of the words."""
    first, _, rest = text.lstrip("\ufeff").strip().partition("\n")
    heading = " ".join(words_in(first))
    if rest and heading.lower().removesuffix(":").removesuffix("s") in _HEADINGS:
        raise BoardError(
            f"The first line of {path}, {quoted(heading)}, looks like a heading. "
            "Delete it, or move it down if it is one of the words."
        )


def _text_in(path: str | os.PathLike[str]) -> str:
    """Return a file's text, or enough of it to see that it is too long."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(8 * MAX_LIST_TEXT)
        is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        return codecs.getincrementaldecoder("utf-16" if is_wide else "utf-8")().decode(data)
    except OSError as error:
        raise BoardError(f"The words in {path} cannot be read: {error.strerror}.") from None
    except UnicodeError:
        raise BoardError(f"{path} must be text, saved as UTF-8.") from None


def _pegs(given: Spots | None, symbols: str) -> list[Peg]:
    if given is None:
        return []
    items = given.items() if isinstance(given, Mapping) else given
    pegs = []
    for item in items if isinstance(items, Iterable) and not isinstance(items, str) else [items]:
        text = "=".join(map(str, item)) if isinstance(item, tuple | list) else str(item)
        number, _, held = text.replace(" ", "").partition("=")
        spot = whole_number(number)
        if spot is None or not held:
            raise BoardError(f"A spot and its symbol are written like 3=5, not {quoted(text)}.")
        for symbol in held:
            is_miscased = symbol not in symbols and symbol.swapcase() in symbols
            pegs.append((spot - 1, symbol.swapcase() if is_miscased else symbol))
    return pegs
