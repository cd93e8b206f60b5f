"""Draw the review: the verdict, and a line for each guess that opens to say why."""

from brython_app.explain import review
from brython_app.explain.graded_game import GradedGame, Ledger
from brython_app.explain.reasons import other_pins
from brython_app.explain.retry import title
from brython_app.game.captions import pin_words
from brython_app.game.state import Game
from brython_app.language.words import gettext
from brython_app.notation.links import address_of, link_to_rows
from brython_app.rules.board import CLASSIC, EMPTY, Code
from brython_app.rules.score import Score, score
from brython_app.solver.analysis.grading import GradedRow
from brython_app.solver.analysis.reasons import Reason
from brython_app.solver.strategies import EXPECTED, OPTIMAL
from brython_app.web.shared import dom, pieces, site
from brython_app.web.shared.dom import Element


def draw_review(graded: GradedGame) -> None:
    """Draw a game whose guesses are all graded, with only the weakest one's line open."""
    game, weak = graded.game, graded.to_retry()[:1]
    dom.by_id("review").toggleAttribute("data-digits", game.variant.has_digits)
    _draw_verdict(graded)
    dom.set_text(dom.by_id("review-lesson"), review.lesson(graded))
    dom.show(dom.by_id("review-loss"), game.code not in game.guesses)
    draw_code(dom.by_id("review-code"), game, game.code)
    lines = dom.by_id("review-rows")
    lines.replaceChildren()
    for row in graded.rows:
        line = dom.stamp("review-row", lines)
        _draw_line(line, graded, row)
        _draw_detail(line, graded, row)
        line.firstElementChild.toggleAttribute("open", row["index"] in weak)
    dom.show(dom.by_id("review-foot"), game.guesses != [game.code])
    can_retry, retry = bool(weak) and game.board == CLASSIC, dom.find("[data-choice=costliest]")
    dom.show(retry, can_retry)
    dom.find("[data-choice=proof]").classList.toggle("primary", not can_retry)
    dom.set_text(retry, title(weak[0], "") if weak else "")


def draw_solver_game(game: Game, guesses: list[Code]) -> None:
    dom.by_id("review-summary").removeAttribute("open")
    dom.show(dom.by_id("review-summary"), True)
    title = review.solver_title(game.board == CLASSIC, len(guesses))
    dom.set_text(dom.by_id("review-solver-title"), title)
    items = dom.resized(dom.by_id("review-solver"), len(guesses), "plain-row")
    for item, guess in zip(items, guesses, strict=True):
        _draw_scored(item, game, guess)


def reveal(graded: GradedGame, index: int) -> None:
    """Show a position's best guess, and the codes that fit, which might have given it away."""
    line, row = dom.by_id("review-rows").children.item(index), graded.rows[index]
    draw_code(part(line, "best"), graded.game, row["best"])
    dom.set_state(dom.find("[data-choice=reveal]", line), "disabled", True)
    codes, holder = row["codes"] or [], part(line, "codes")
    dom.show(holder, bool(codes) and codes != [row["best"]])
    items = dom.resized(holder.lastElementChild, len(codes), "listed-code")
    for item, code in zip(items, codes, strict=True):
        draw_code(item.firstElementChild, graded.game, code)


def show_opened(line: Element) -> None:
    """Scroll just far enough to show what a tap on a line has opened."""
    if line.open:
        line.scrollIntoView({"block": "nearest"})


def part(within: Element, name: str) -> Element:
    return dom.find(f"[data-part={name}]", within)


def draw_code(holder: Element, game: Game, code: Code) -> None:
    pieces.draw_code(holder, code, game.variant.code_words)


def _draw_verdict(graded: GradedGame) -> None:
    verdict, worth = graded.verdict(), graded.worth
    if verdict is None or worth is None:
        return
    dom.set_text(dom.by_id("review-verdict"), verdict.line)
    dom.by_id("review-figures").removeAttribute("open")
    dom.show(dom.by_id("review-exact"), not verdict.is_estimate)
    dom.show(dom.by_id("review-estimates"), verdict.is_estimate)
    terms = list(dom.by_id("review-sum").children)
    for term, (label, figure) in zip(terms, review.sum_of(Ledger(worth)), strict=True):
        dom.set_text(term.firstElementChild, label)
        dom.set_text(term.lastElementChild, figure)


def _draw_line(line: Element, graded: GradedGame, row: GradedRow) -> None:
    dom.set_text(dom.find(".review-number", line), str(row["index"] + 1))
    _draw_scored(line, graded.game, row["guess"])
    _mark(dom.find(".code", line), row["reason"]["pegs"] if row["reason"] else [])
    key, word = review.grade(graded, row)
    dom.find(".grade", line).setAttribute("data-grade", key)
    dom.set_text(dom.find(".grade", line), word)
    dom.set_text(part(line, "remaining"), review.remaining(graded, row))
    dom.show(line.lastElementChild, review.is_turning_point(graded, row))


def _draw_detail(line: Element, graded: GradedGame, row: GradedRow) -> None:
    game, reason = graded.game, row["reason"]
    dom.set_text(part(line, "reason"), review.reason(graded, row))
    dom.set_text(part(line, "figures"), review.figures(graded, row))
    if reason and reason["kind"] == "ruled-out":
        _draw_clash(part(line, "clash"), graded, reason)
    is_exact = game.board == CLASSIC
    dom.show(dom.find(".better", line), reason is not None)
    dom.show(dom.find(".buttons", line), reason is not None and is_exact)
    if reason and is_exact:  # The best guess stays hidden, so as not to spoil Retry.
        pieces.draw_pegs(part(line, "best"), EMPTY * game.board.pegs)
    else:
        reveal(graded, row["index"])
    strategy, earlier = OPTIMAL if is_exact else EXPECTED, game.rows()[: row["index"]]
    address = address_of(link_to_rows(game.variant, earlier, strategy))
    dom.find("a", line).setAttribute("href", site.link(address))


def _draw_clash(figure: Element, graded: GradedGame, reason: Reason) -> None:
    """Show the row that ruled a guess out, with its pins and those that it would have had."""
    game, index = graded.game, reason["row"]
    dom.show(figure, True)
    figure.setAttribute("aria-label", other_pins(reason, graded.terms, game.rows()))
    dom.set_text(part(figure, "row"), gettext("Row {row}", row=index + 1))
    _draw_scored(figure, game, game.guesses[index])
    _mark(dom.find(".code", figure), reason["row_pegs"])
    _draw_pins(part(figure, "would"), game, reason["would"])


def _mark(code: Element, spots: list[int]) -> None:
    for spot in spots:
        code.children.item(spot).toggleAttribute("data-marked", True)


def _draw_scored(holder: Element, game: Game, guess: Code) -> None:
    draw_code(dom.find(".code", holder), game, guess)
    _draw_pins(dom.find(".pins", holder), game, score(game.code, guess))


def _draw_pins(plate: Element, game: Game, given: Score) -> None:
    pieces.draw_pins(plate, given, game.board.pegs)
    plate.setAttribute("aria-label", pin_words(given, game.variant))
