"""What a newcomer is shown: the welcome, captions for the first games, and the help card."""

from brython_app.web.shared import dom, settings, site

_TAUGHT_GAMES = 3
_has_history: list[bool] = []  # Worked out once, since a player may have thousands of records.


def start() -> None:
    dom.on_actions({"dismiss": dismiss_welcome, "rules": lambda: dom.open_dialog("rules")})


def dismiss_welcome() -> None:
    if settings.is_on("welcome"):
        settings.change("welcome", "off")


def is_learning() -> bool:
    """Return whether this is one of the player's first games, daily or practice."""
    if _games_finished() >= _TAUGHT_GAMES:
        return False
    if not _has_history:
        _has_history.append(site.dailies().has_finished(_TAUGHT_GAMES))
    return not _has_history[0]


def count_game() -> None:
    if is_learning():
        settings.change("taught", _games_finished() + 1)


def _games_finished() -> int:
    count = settings.value("taught")
    return count if isinstance(count, int) else 0
