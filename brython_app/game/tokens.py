"""A code, or a finished game, as letters for a link. They hide colors from a glance, no more."""

from brython_app.game.state import Game
from brython_app.rules.board import COLOR_COUNTS, PEG_COUNTS, Board
from brython_app.rules.chance import mix, text_hash
from brython_app.rules.errors import InputError

# Letters only, so that no run of a token can be mistaken for a code. No vowels, so no words.
_LETTERS = "bcdfghjkmnpqrstvwxyz"
_BASE = len(_LETTERS)
_CODE_LENGTH = 15
_SALTS, _CHECKS, _PAYLOADS = 1000, 10_000, 10**10
_CHECK_LENGTH, _LONGEST_PLAY = 5, 80
_SECONDS = 1_000_000


class TokenError(Exception):
    """These letters are not a token that this module made."""


def token_of(game: Game) -> str:
    """Return the token of a game's board and code. It is the same whoever asks, and whenever."""
    return _salted_token(game, text_hash(game.code) % _SALTS)


def game_of(token: str) -> Game:
    """Return a new game on a token's code, or raise TokenError. A token may have any salt."""
    if len(token) == _CODE_LENGTH and not token.strip(_LETTERS):
        number = _number_in(token)
        salt, hidden = number % _SALTS, number // (_SALTS * _CHECKS)
        digits = str((hidden - _pad(salt)) % _PAYLOADS).zfill(3)
        try:
            board = Board(int(digits[0]), int(digits[1]) + 1, digits[2] == "1")
            board.check_code(digits[3:])
        except InputError:
            pass
        else:
            game = Game(digits[3:], board)
            if (
                _salted_token(game, salt) == token
                and board.pegs in PEG_COUNTS
                and board.colors in COLOR_COUNTS
            ):
                return game
    raise TokenError


def play_token(game: Game) -> str:
    """Return the token of a finished game's guesses, its seconds, and whether it had help."""
    board, number = game.board, 1  # The leading 1 marks where the pegs begin.
    for peg in "".join(game.guesses):
        number = number * board.colors + board.digits.index(peg)
    seconds = min(game.elapsed // 1000, _SECONDS - 1)
    number = (number * _SECONDS + seconds) * 2 + int(game.hinted)
    length = 1
    while _BASE**length <= number:
        length += 1
    plain = _letters_of(number, length)
    check = _letters_of(text_hash(token_of(game) + plain), _CHECK_LENGTH)
    return check + _shifted(plain, check, 1)


def play_of(token: str, blank: Game) -> Game:
    """Return the finished game that a token holds for `blank`'s code, or raise TokenError."""
    if _CHECK_LENGTH < len(token) <= _LONGEST_PLAY and not token.strip(_LETTERS):
        board, game, pegs = blank.board, blank.copy(), ""
        number = _number_in(_shifted(token[_CHECK_LENGTH:], token[:_CHECK_LENGTH], -1))
        number, hinted = divmod(number, 2)
        number, seconds = divmod(number, _SECONDS)
        while number >= board.colors:
            number, color = divmod(number, board.colors)
            pegs = board.digits[color] + pegs
        game.hinted, game.elapsed = hinted == 1, seconds * 1000
        while len(pegs) >= board.pegs and not game.outcome():
            game.guesses.append(pegs[: board.pegs])
            pegs = pegs[board.pegs :]
        if game.outcome() and play_token(game) == token:
            return game
    raise TokenError


def _salted_token(game: Game, salt: int) -> str:
    board = game.board
    payload = int(f"{board.pegs}{board.colors - 1}{int(board.repeats)}{game.code}")
    hidden = (payload + _pad(salt)) % _PAYLOADS
    number = (hidden * _CHECKS + mix(salt, payload) % _CHECKS) * _SALTS + salt
    return _letters_of(number, _CODE_LENGTH)


def _pad(salt: int) -> int:
    return mix(salt, 0) * 1000 + mix(salt, 1) % 1000


def _shifted(letters: str, key: str, way: int) -> str:
    """Move each letter along the alphabet by an amount that the key sets, or back if way is -1."""
    seed = text_hash(key)
    places = [_LETTERS.index(one) + way * mix(seed, at) for at, one in enumerate(letters)]
    return "".join([_LETTERS[place % _BASE] for place in places])


def _letters_of(number: int, length: int) -> str:
    return "".join([_LETTERS[number // _BASE**at % _BASE] for at in range(length)])


def _number_in(letters: str) -> int:
    return sum([_LETTERS.index(one) * _BASE**at for at, one in enumerate(letters)])
