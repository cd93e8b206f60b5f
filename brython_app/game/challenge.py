"""A practice code as a token for a link. It hides the code from a glance; it is no cipher."""

from brython_app.game.state import Game
from brython_app.rules.board import Board, all_boards
from brython_app.rules.chance import mix
from brython_app.rules.errors import InputError

# Letters only, so that no run of a token can be mistaken for a code. No vowels, so no words.
_LETTERS = "bcdfghjkmnpqrstvwxyz"
_LENGTH = 15
_SALTS, _CHECKS, _PAYLOADS = 1000, 10_000, 10**10


class ChallengeError(InputError):
    """The token is not one that `token_of` made."""


def token_of(game: Game, salt: int) -> str:
    """Return a token for a game's board and code. Another salt gives an unrelated token."""
    board, salt = game.board, salt % _SALTS
    payload = int(f"{board.pegs}{board.colors - 1}{int(board.repeats)}{game.code}")
    hidden = (payload + _pad(salt)) % _PAYLOADS
    number = (hidden * _CHECKS + mix(salt, payload) % _CHECKS) * _SALTS + salt
    token = ""
    for _ in range(_LENGTH):
        number, digit = divmod(number, len(_LETTERS))
        token += _LETTERS[digit]
    return token


def game_of(token: str) -> Game:
    """Return a new game on a token's code, or raise ChallengeError."""
    if len(token) == _LENGTH and not token.strip(_LETTERS):
        number = sum([_LETTERS.index(one) * len(_LETTERS) ** at for at, one in enumerate(token)])
        salt, hidden = number % _SALTS, number // (_SALTS * _CHECKS)
        digits = str((hidden - _pad(salt)) % _PAYLOADS).zfill(3)
        try:
            board = Board(int(digits[0]), int(digits[1]) + 1, digits[2] == "1")
            board.check_code(digits[3:])
        except InputError:
            pass
        else:
            game = Game(digits[3:], board)
            if token_of(game, salt) == token and board in all_boards():
                return game
    raise ChallengeError("This challenge link is damaged. Ask for it to be sent again.")


def _pad(salt: int) -> int:
    return mix(salt, 0) * 1000 + mix(salt, 1) % 1000
