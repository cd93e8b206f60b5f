"""A challenge as it travels in a link: the code's token, the game's name and a score to beat."""

from brython_app.game.challenge import game_of, token_of
from brython_app.game.state import LOST, WON, Game
from brython_app.rules.numbers import counted, whole_number
from brython_app.rules.variants import variant_on

START = "challenge="


class Invitation:
    """A new game on a friend's code. `result` is the friend's tries, LOST, or None if not sent."""

    def __init__(self, token: str, game: Game, result: int | str | None, hinted: bool) -> None:
        self.token, self.game, self.result, self.hinted = token, game, result, hinted

    def greeting(self) -> str:
        """Return what the player is told before the first try."""
        if self.result is None:
            return "A friend set this code for you."
        if self.result == LOST:
            return "A friend set this code for you, after running out of tries on it."
        return f"A friend set this code for you. They took {_told(self.result, self.hinted)}."

    def comparison(self, game: Game) -> str:
        """Return both results of a finished game, or "" if the link had no score."""
        if self.result is None:
            return ""
        mine = _result_of(game)
        own, theirs = [
            one if isinstance(one, int) else game.tries + 1 for one in (mine, self.result)
        ]
        ending = "A tie." if own == theirs else "You win!" if own < theirs else "They win."
        return (
            f"You: {_told(mine, game.hinted)}. Your friend: {_told(self.result, self.hinted)}. "
            + ending
        )


def fragment_of(game: Game, salt: int) -> str:
    """Return the part of a challenge link after the #. A finished game adds its result."""
    text = START + token_of(game, salt)
    if game.variant.has_digits:
        text += "&game=" + game.variant.key
    if game.outcome():
        text += f"&tries={_result_of(game)}" + "&hinted=1" * game.hinted
    return text


def invitation_in(fragment: str) -> Invitation:
    """Return the challenge in a fragment that begins with START, or raise ChallengeError.

    Only the token must be whole. What a chat app added to the link is passed over.
    """
    pairs = [field.partition("=") for field in fragment.split("&")]

    def field(name: str) -> str:
        """Return a field's value, as far as it is letters and digits."""
        value = "".join([value for key, _, value in pairs if key == name][:1])
        return value[: len(value) - len(value.lstrip("abcdefghijklmnopqrstuvwxyz0123456789"))]

    token = field("challenge")
    plain = game_of(token)
    game = Game(plain.code, plain.board, variant_on(plain.board, field("game")))
    tries = whole_number(field("tries")) or 0
    result = LOST if field("tries") == LOST else tries if 1 <= tries <= game.tries else None
    return Invitation(token, game, result, field("hinted") == "1")


def boast(game: Game) -> str:
    """Return the sentence that is sent with a game's challenge link."""
    if game.outcome() == WON:
        return f"I cracked this code in {_told(len(game.guesses), game.hinted)}. Can you beat that?"
    return "This code beat me. Can you crack it?" if game.outcome() else "Can you crack this code?"


def _result_of(game: Game) -> int | str:
    return len(game.guesses) if game.outcome() == WON else LOST


def _told(result: int | str, hinted: bool) -> str:
    words = counted(result, "try", "tries") if isinstance(result, int) else "out of tries"
    return words + " with hints" * hinted
