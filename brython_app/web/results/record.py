"""Draw the player's record: four figures, and the days in a row."""

from brython_app.game.run import Run
from brython_app.game.stats import Stats
from brython_app.language.words import ngettext, number
from brython_app.rules.numbers import rounded
from brython_app.web.shared import dom


def draw_run(run: Run, link: str | None) -> None:
    """Show the days in a row, with their rule or the offer that keeps them."""
    days = ngettext("{count} day in a row", "{count} days in a row", run.days)
    dom.set_text(dom.by_id("stat-days"), days)
    line = dom.by_id("run-words")
    dom.set_text(line, run.words())
    dom.set_attribute(line, "href", link)
    line.toggleAttribute("data-offer", bool(run.catch_up))


def draw_figures(stats: Stats) -> None:
    figures = {
        "streak": number(stats.streak),
        "best": str(stats.best_tries) if stats.wins else "–",
        "average": number(rounded(10 * stats.total_tries, stats.wins), 1) if stats.wins else "–",
        "cracked": number(stats.wins),
    }
    for name, figure in figures.items():
        dom.set_text(dom.by_id("stat-" + name), figure)
