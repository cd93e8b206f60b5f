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
from brython_app.language.words import gettext, marked, ngettext
from brython_app.solver.analysis.grading import GradedRow

_HABITS = {
    RULED_OUT: marked(
        "Playing a guess that a row has ruled out. Check each guess against every row."
    ),
    UNSETTLED: marked(
        "Leaving a question open. Look for a guess that must settle a spot or a color."
    ),
    CROWDED: marked(
        "Leaving too many codes alike. Look for a guess that they would score differently."
    ),
}
_TRENDS = (
    marked("You’ve slipped: skill {skill} in your last {count} games, down from {before}."),
    marked("You’re holding steady: skill {skill} in your last {count} games, and {before} before."),
    marked("You’re improving: skill {skill} in your last {count} games, up from {before}."),
)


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
        return gettext("Finish a daily game, and this charts your skill, with the luck taken out.")
    if before is None:
        return ngettext(
            "Your first game had a skill of {skill}. A trend takes {wanted} games.",
            "Your skill averages {skill} over {count} games. A trend takes {wanted}.",
            count,
            skill=latest,
            wanted=LEAST_FOR_A_TREND,
        )
    return gettext(_TRENDS[direction(latest, before) + 1], skill=latest, count=count, before=before)


def habit(kind: str) -> str:
    return gettext(_HABITS[kind])


def habit_title(count: int) -> str:
    return ngettext("One mistake to work on", "Your most common mistake: {count} times", count)


def column(played: Played) -> str:
    """Return a game as its column of the chart is read aloud."""
    puzzle, skill, tries = str(played.number), played.skill, len(played.game.guesses)
    if not played.costs:
        return gettext("Review puzzle {puzzle}", puzzle=puzzle)
    if played.game.outcome() != WON:
        return gettext("Review puzzle {puzzle}: skill {skill}, lost", puzzle=puzzle, skill=skill)
    return ngettext(
        "Review puzzle {puzzle}: skill {skill}, won in {count} try",
        "Review puzzle {puzzle}: skill {skill}, won in {count} tries",
        tries,
        puzzle=puzzle,
        skill=skill,
    )
