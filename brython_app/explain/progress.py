"""What Progress says of a player's latest games."""

from brython_app.game.progress import (
    CROWDED,
    LEAST_FOR_A_TREND,
    RULED_OUT,
    UNSETTLED,
    Played,
    Progress,
    direction,
)
from brython_app.game.state import WON
from brython_app.rules.numbers import counted
from brython_app.solver.analysis.grading import GradedRow

_HABITS = {
    RULED_OUT: "Playing a guess that a row has ruled out. Check each guess against every row.",
    UNSETTLED: "Leaving a question open. Look for a guess that must settle a spot or a color.",
    CROWDED: "Leaving too many codes alike. Look for a guess that they would score differently.",
}


def kind_of_mistake(row: GradedRow) -> str:
    """Return how Progress files a guess, or "" if it was good enough."""
    if row["reason"] is None or row["grade"] == "good":
        return ""
    kind = row["reason"]["kind"]
    if kind == "ruled-out":
        return RULED_OUT
    return UNSETTLED if kind in ("spot", "color", "count") else CROWDED


def trend(progress: Progress) -> str:
    count, latest, before = progress.trend()
    if not count:
        return "Finish a daily game, and this charts your skill, with the luck taken out."
    if before is None:
        wanted = LEAST_FOR_A_TREND
        if count == 1:
            return f"Your first game had a skill of {latest}. A trend takes {wanted} games."
        return f"Your skill averages {latest} over {count} games. A trend takes {wanted}."
    return (
        f"You’ve slipped: skill {latest} in your last {count} games, down from {before}.",
        f"You’re holding steady: skill {latest} in your last {count} games, and {before} before.",
        f"You’re improving: skill {latest} in your last {count} games, up from {before}.",
    )[direction(latest, before) + 1]


def habit(kind: str) -> str:
    return _HABITS[kind]


def habit_title(count: int) -> str:
    return "One to work on" if count == 1 else f"Your most common mistake: {count} times"


def column(played: Played) -> str:
    """Return a game as its column of the chart is read aloud."""
    number, tries = played.number, counted(len(played.game.guesses), "try", "tries")
    if not played.costs:
        return f"Review puzzle {number}"
    if played.game.outcome() == WON:
        return f"Review puzzle {number}: skill {played.skill}, won in {tries}"
    return f"Review puzzle {number}: skill {played.skill}, lost after {tries}"
