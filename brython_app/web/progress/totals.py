"""Draw what all of a player's games add up to: the chart of games by tries, and the times."""

from brython_app.game.share import duration
from brython_app.game.stats import Stats
from brython_app.language.words import number
from brython_app.web.shared import dom


def draw_totals(stats: Stats) -> None:
    wins = stats.wins
    dom.show(dom.by_id("totals"), stats.played > 0)
    figures = {
        "played": number(stats.played),
        "longest": number(stats.longest_streak),
        "fastest": duration(stats.best_time) if wins else "–",
        "time": duration(stats.total_time // wins) if wins else "–",
    }
    for name, figure in figures.items():
        dom.set_text(dom.by_id("total-" + name), figure)
    counts = [*stats.wins_by_tries, stats.losses]
    for item, count in zip(dom.find_all("#games-by-tries li"), counts, strict=True):
        dom.set_text(dom.find(".count", item), str(count))
        dom.set_share(item, count, max(counts))
