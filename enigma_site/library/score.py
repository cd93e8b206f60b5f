"""`score`: what a guess earns against a code."""

from brython_app.rules.board import CLASSIC, Code
from brython_app.rules.score import Score
from enigma_site.library.arguments import Game, guess_of, variant_of


def score(code: Code, guess: Code, board: Game | None = None) -> Score:
    """Return the black and white pins. Two rows of as many digits need no board."""
    if board is None and _are_digits(code, guess):
        return CLASSIC.feedback.score(code, guess)
    game = variant_of(CLASSIC if board is None else board)
    code = guess_of(code, game)
    game.board.check_code(code)
    return game.board.feedback.score(code, guess_of(guess, game))


def _are_digits(code: object, guess: object) -> bool:
    if not isinstance(code, str) or not isinstance(guess, str):
        return False
    return len(code) == len(guess) and (code + guess).isascii() and (code + guess).isdigit()
