"""The text that a player shares. It shows pins and never a color."""

from brython_app.game.state import LOST, Game
from brython_app.rules.score import pins

_EMOJI = {"solid": "\u26ab", "open": "\u26aa", "empty": "\u25ab\ufe0f"}


def duration(milliseconds: int) -> str:
    """Return "2:31", or "1:02:31" from an hour."""
    minutes, seconds = divmod(milliseconds // 1000, 60)
    if minutes < 60:
        return f"{minutes}:{seconds:02d}"
    return f"{minutes // 60}:{minutes % 60:02d}:{seconds:02d}"


def share_text(game: Game, number: int, today: int, site_url: str, name: str) -> str:
    """Return the share text of a finished daily game."""
    address = site_url.split("://")[-1].rstrip("/") + ("" if number == today else f"?n={number}")
    return "\n".join([*score_lines(game, f"{name} #{number}"), address])


def score_lines(game: Game, title: str) -> list[str]:
    cross = "\u274c " if game.outcome() == LOST else ""
    grid = ["".join([_EMOJI[pin] for pin in pins(s, game.board.pegs)]) for _, s in game.rows()]
    return [f"{title} / {cross}{duration(game.elapsed)}", *grid]
