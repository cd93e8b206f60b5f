"""Draw the player's record: the figures, and the chart of games by tries."""

from brython_app.game.share import duration
from brython_app.game.state import WON, Game
from brython_app.game.stats import Stats
from brython_app.rules.numbers import tenths
from brython_app.web.shared import dom


def draw_record(stats: Stats, days_in_a_row: int, game: Game | None) -> None:
    """Show the stats, with the bar of a finished `game` picked out."""
    wins = stats.wins
    figures = {
        "days": f"{days_in_a_row:,}",
        "streak": f"{stats.streak:,}",
        "longest": f"{stats.longest_streak:,}",
        "cracked": f"{wins:,}",
        "played": f"{stats.played:,}",
        "best": str(stats.best_tries) if wins else "–",
        "average": tenths(stats.total_tries, wins) if wins else "–",
        "fastest": duration(stats.best_time) if wins else "–",
        "time": duration(stats.total_time // wins) if wins else "–",
    }
    for name, figure in figures.items():
        dom.set_text(dom.by_id("stat-" + name), figure)
    counts = [*stats.wins_by_tries, stats.losses]
    mine = None if game is None else len(game.guesses) - 1 if game.outcome() == WON else game.tries
    for index, item in enumerate(dom.find_all("#tries-chart li")):
        dom.set_text(dom.find(".count", item), str(counts[index]))
        dom.set_share(item, counts[index], max(counts))
        item.toggleAttribute("data-mine", index == mine)
        item.toggleAttribute("data-none", not counts[index])
