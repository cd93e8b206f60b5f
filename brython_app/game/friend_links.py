"""The links that friends send each other: a code to play, and a finished game to compare with.

Each goes in a link as a token of letters, which hides its colors from a glance, no more.
"""

from brython_app.game.state import LOST, WON, Game
from brython_app.language.words import marked
from brython_app.rules.board import COLOR_COUNTS, PEG_COUNTS, Board
from brython_app.rules.chance import mix, text_hash
from brython_app.rules.errors import InputError
from brython_app.rules.numbers import whole_number
from brython_app.rules.variants import variant_on

CHALLENGE = "challenge="
DAMAGED = marked("This link is damaged, so your friend’s game is missing. Ask for it again.")
NO_CODE = marked("This challenge link is damaged. Ask for it again. Here is a game of your own.")
OWN_LINK = marked("This is your own link. A friend who opens it can compare with you.")

# Letters only, so that no run of a token can be mistaken for a code. No vowels, so no words.
_LETTERS = "bcdfghjkmnpqrstvwxyz"
_BASE = len(_LETTERS)
_CODE_LENGTH = 15
_SALTS, _CHECKS, _PAYLOADS = 1000, 10_000, 10**10
_CHECK_LENGTH, _LONGEST_PLAY = 5, 80
_SECONDS = 1_000_000


class Friend:
    """How a player did on a code. `tries` is None after a loss.

    `game` is the whole game, or None if the link gave only the tries.
    """

    def __init__(self, tries: int | None, hinted: bool, game: Game | None = None) -> None:
        self.tries, self.hinted, self.game = tries, hinted, game

    def is_me(self, mine: Game) -> bool:
        """Return whether this is the reader's own game, come back in their own link."""
        return self.game is not None and play_token(self.game) == play_token(mine)


def player_of(game: Game) -> Friend:
    """Return how the player of a finished game did."""
    return Friend(len(game.guesses) if game.outcome() == WON else None, game.hinted, game)


def daily_link(game: Game, number: int) -> str:
    """Return the address, within the site, that compares with a finished daily game."""
    return f"compare/?n={number}#play={play_token(game)}"


def challenge_link(game: Game) -> str:
    """Return the address, within the site, of a practice code. A finished game goes with it."""
    fields = CHALLENGE + token_of(game)
    if game.variant.has_digits:
        fields += "&game=" + game.variant.key
    if game.outcome():
        return f"challenge/#{fields}&play={play_token(game)}"
    return "practice/#" + fields


def challenge_in(fragment: str) -> Game | None:
    """Return a new game on a challenge's code, or None if that is damaged."""
    plain = game_of(_field(fragment, "challenge"))
    if plain is None:
        return None
    return Game(plain.code, plain.board, variant_on(plain.board, _field(fragment, "game")))


def friend_in(fragment: str, blank: Game) -> Friend | None:
    """Return how the sender did on `blank`'s code, or None if the link does not say."""
    game = play_of(_field(fragment, "play"), blank)
    if game is not None:
        return player_of(game)
    told, hinted = _field(fragment, "tries"), _field(fragment, "hinted") == "1"
    tries = whole_number(told)
    is_told = told == LOST or (tries is not None and 1 <= tries <= blank.tries)
    return Friend(tries, hinted) if is_told else None


def _field(fragment: str, name: str) -> str:
    """Return a field as far as it is letters and digits, and so without what a chat app added."""
    value = ("&" + fragment).partition(f"&{name}=")[2]
    return value[: len(value) - len(value.lstrip("abcdefghijklmnopqrstuvwxyz0123456789"))]


def token_of(game: Game) -> str:
    """Return the token of a game's board and code. It is the same whoever asks, and whenever."""
    return _salted_token(game, text_hash(game.code) % _SALTS)


def game_of(token: str) -> Game | None:
    """Return a new game on a token's code, or None if it is damaged. It may have any salt."""
    if len(token) != _CODE_LENGTH or token.strip(_LETTERS):
        return None
    number = _number_in(token)
    salt, hidden = number % _SALTS, number // (_SALTS * _CHECKS)
    digits = str((hidden - _pad(salt)) % _PAYLOADS).zfill(3)
    try:
        board = Board(int(digits[0]), int(digits[1]) + 1, digits[2] == "1")
        board.check_code(digits[3:])
    except InputError:
        return None
    game = Game(digits[3:], board)
    is_offered = board.pegs in PEG_COUNTS and board.colors in COLOR_COUNTS
    return game if is_offered and _salted_token(game, salt) == token else None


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


def play_of(token: str, blank: Game) -> Game | None:
    """Return the finished game that a token holds for `blank`'s code, or None if it holds none."""
    if not _CHECK_LENGTH < len(token) <= _LONGEST_PLAY or token.strip(_LETTERS):
        return None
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
    return game if game.outcome() and play_token(game) == token else None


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
