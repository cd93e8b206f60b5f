"""Draw Progress: the trend in a sentence, the chart, and the mistakes to retry."""

from brython_app.game.progress import Played, Progress, direction
from brython_app.game.state import WON
from brython_app.rules.numbers import counted
from brython_app.web.review.ledger import decimal
from brython_app.web.shared import dom, pieces
from brython_app.web.shared.dom import Element

_MOST_LABELED = 6  # With more games than this, the columns have no room for their figures.


def draw_progress(progress: Progress) -> None:
    known = progress.known()
    is_done = len(known) == len(progress.games)
    dom.set_text(dom.by_id("trend"), _trend_words(progress) if is_done else "Working it out…")
    dom.show(dom.by_id("worth-figure"), bool(known))
    if known:
        _draw_chart(progress.games, known)
    mistakes = progress.mistakes() if is_done else []
    dom.show(dom.by_id("mistakes").parentElement, bool(mistakes))
    items = dom.resized(dom.by_id("mistakes"), len(mistakes), "mistake")
    for item, (played, index) in zip(items, mistakes, strict=True):
        which = f"#{played.number}, guess {index + 1}"
        pieces.draw_code(dom.find(".code", item), played.game.guesses[index])
        dom.set_text(dom.find("small", item), f"{which}: cost {decimal(played.costs[index])}")
        dom.find("button", item).setAttribute("aria-label", f"Retry {which}")


def _trend_words(progress: Progress) -> str:
    count, latest, before = progress.trend()
    if not count:
        return "Finish a daily game, and this shows what your play was worth without the luck."
    if count == 1 and not before:
        return f"Your first game was worth {decimal(latest)} tries. A few more will show a trend."
    if not before:
        return f"Your {count} games were worth {decimal(latest)} tries on average."
    lead, link = (
        ("You’re improving", "down from"),
        ("You’re holding steady", "against"),
        ("You’ve slipped", "up from"),
    )[direction(latest, before) + 1]
    return (
        f"{lead}: your last {count} games were worth {decimal(latest)} tries on average, "
        f"{link} {decimal(before)} before."
    )


def _draw_chart(games: list[Played], known: list[Played]) -> None:
    chart, par = dom.by_id("worth-figure"), known[0].worth - sum(known[0].costs)
    tries = [len(played.game.guesses) for played in games]
    low = min(4, min(tries)) - 1
    high = max(6, max(tries), max([played.worth for played in known]) // 100 + 1)
    for name, figure in (("low", 100 * low), ("high", 100 * high), ("par", par)):
        dom.set_variable(chart, name, str(figure))
    chart.toggleAttribute("data-labeled", len(games) <= _MOST_LABELED)
    dom.show(dom.by_id("key-lost"), any([played.game.outcome() != WON for played in games]))
    dom.set_text(dom.by_id("par"), decimal(par))
    for step, item in enumerate(dom.resized(dom.by_id("worth-axis"), high - low + 1, "item")):
        dom.set_text(item, str(high - step))
    items = dom.resized(dom.by_id("worth-chart"), len(games), "worth-column")
    for item, played in zip(items, games, strict=True):
        _draw_column(item, played)


def _draw_column(item: Element, played: Played) -> None:
    tries, won = len(played.game.guesses), played.game.outcome() == WON
    worth = decimal(played.worth) if played.costs else None
    dom.set_variable(item, "tries", str(100 * tries))
    dom.set_variable(item, "worth", str(played.worth))
    dom.set_attribute(item, "data-worth", worth)
    item.toggleAttribute("data-lost", not won)
    words = f"Puzzle {played.number}: {'won in' if won else 'lost after'} "
    words += counted(tries, "try", "tries") + (f", worth {worth}" if worth else "")
    item.setAttribute("title", words)
    dom.set_text(dom.find(".unseen", item), words)
    dom.set_text(dom.find(".worth", item), worth or "")
    dom.set_text(dom.find(".number", item), f"#{played.number}")
