"""The head of Results: how the game on the table went."""

from brython_app.game.captions import pin_words
from brython_app.game.share import duration
from brython_app.game.state import WON, Game
from brython_app.language.words import gettext
from brython_app.web.review.button import show_verdict
from brython_app.web.shared import dom, pieces
from brython_app.web.shared.play.dock import ending_words


def draw_game(game: Game | None, number: int, date: str) -> None:
    """Draw a finished game. A win shows no color, so a screenshot of it spoils nothing."""
    dom.show(dom.by_id("this-game"), game is not None)
    dom.set_text(dom.by_id("results-title"), ending_words(game) if game else gettext("Your record"))
    if game is None:
        return
    show_verdict(game)
    is_won = game.outcome() == WON
    dom.set_text(dom.by_id("result-puzzle"), f"#{number} · {date}")
    dom.set_text(dom.by_id("result-time"), duration(game.elapsed))
    dom.show(dom.by_id("result-loss"), not is_won)
    pieces.draw_code(dom.by_id("result-code"), "" if is_won else game.code)
    rows = game.rows()
    items = dom.resized(dom.by_id("result-pins"), len(rows), "result-row")
    for item, (_, given) in zip(items, rows, strict=True):
        pieces.draw_pins(item.firstElementChild, given, game.board.pegs)
        item.firstElementChild.setAttribute("aria-label", pin_words(given, game.variant))
