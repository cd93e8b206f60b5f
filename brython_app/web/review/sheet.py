"""Draw the review: the verdict, the weakest guess, and a line for each guess."""

from brython_app.game.captions import pin_words
from brython_app.game.state import Game
from brython_app.notation.position import position_of_rows
from brython_app.rules.board import EMPTY, Code
from brython_app.rules.palette import NAMES
from brython_app.rules.score import score
from brython_app.solver.analysis.grading import GradedRow
from brython_app.solver.strategies import EXPECTED, OPTIMAL
from brython_app.web.review import words
from brython_app.web.review.study import Study
from brython_app.web.shared import dom, pieces, site
from brython_app.web.shared.dom import Element


def draw_review(study: Study) -> None:
    """Draw a game whose guesses are all graded, with its lines closed."""
    game, ledger = study.game, study.ledger
    dom.by_id("review").toggleAttribute("data-digits", game.variant.has_digits)
    dom.set_text(dom.by_id("review-verdict"), words.verdict(study))
    terms = dom.by_id("review-sum")
    dom.show(terms, ledger is not None)
    dom.show(dom.by_id("review-estimates"), ledger is None)
    if ledger:
        for term, (label, figure) in zip(list(terms.children), words.sum_of(ledger), strict=True):
            dom.set_text(term.firstElementChild, label)
            dom.set_text(term.lastElementChild, figure)
    lesson = dom.by_id("review-lesson")
    dom.set_text(lesson.firstElementChild, words.lesson(study))
    _draw_better(lesson, study, study.weakest())
    lines = dom.by_id("review-rows")
    lines.replaceChildren()
    for row in study.rows:
        line = dom.stamp("review-row", lines)
        _draw_line(line, study, row)
        _draw_detail(line, study, row)
    dom.set_text(dom.by_id("review-closing"), words.closing(study))
    dom.by_id("review-summary").removeAttribute("open")
    dom.set_text(dom.by_id("review-shared"), "")
    dom.show(dom.by_id("review-text"), False)


def draw_solver_game(study: Study) -> None:
    dom.show(dom.by_id("review-summary"), bool(study.solver_game))
    if study.solver_game:
        dom.set_text(dom.by_id("review-solver-title"), words.solver_title(study))
        items = dom.resized(dom.by_id("review-solver"), len(study.solver_game), "plain-row")
        for item, guess in zip(items, study.solver_game, strict=True):
            _draw_scored(item, study.game, guess)


def reveal(study: Study, index: int) -> None:
    """Show the best guess of a position, wherever the review has a place for it."""
    for better in dom.find_all(f"#review .better[data-index='{index}']"):
        _draw_code(part(better, "best"), study.game, study.rows[index]["best"])
        dom.set_state(dom.find("[data-choice=reveal]", better), "disabled", True)


def draw_grade(element: Element, grade: str) -> None:
    """Fill a `.grade` element, or empty it."""
    element.setAttribute("data-grade", grade)
    dom.set_text(element, words.GRADES.get(grade, ""))


def part(within: Element, name: str) -> Element:
    return dom.find(f"[data-part={name}]", within)


def _draw_line(line: Element, study: Study, row: GradedRow) -> None:
    game = study.game
    dom.set_text(dom.find(".review-number", line), str(row["index"] + 1))
    _draw_scored(line, game, row["guess"])
    draw_grade(dom.find(".grade", line), row["grade"])
    dom.set_text(part(line, "figure"), words.figure(study, row))
    dom.set_text(part(line, "remaining"), words.remaining(game, row))
    dom.show(line.lastElementChild, words.is_turning_point(game, row))


def _draw_detail(line: Element, study: Study, row: GradedRow) -> None:
    game, counts = study.game, (row["before"], row["after"])
    for bar, count in zip(dom.find_all(".shrink span", line), counts, strict=True):
        # By the logarithm, or every bar after the second would be a sliver.
        dom.set_share(bar, len(bin(count**8)), len(bin(game.board.size**8)))
    dom.set_text(part(line, "counts"), words.counts(game, row))
    dom.set_text(part(line, "average"), words.average(row))
    dom.set_text(part(line, "reasoning"), words.reasoning(game, row))
    dom.set_text(part(line, "marks"), words.marks(study, row))
    _draw_better(line, study, None if row["grade"] == "best" else row)
    _draw_list(part(line, "before"), game, row["codes_before"])
    _draw_list(part(line, "after"), game, None if row["guess"] == game.code else row["codes_after"])
    strategy, earlier = OPTIMAL if study.ledger else EXPECTED, game.rows()[: row["index"]]
    position = position_of_rows(game.board, earlier, strategy, game.variant.key, NAMES)
    dom.find("a", line).setAttribute("href", site.link("solver/#" + position.fragment()))


def _draw_better(within: Element, study: Study, row: GradedRow | None) -> None:
    """Where a guess can be retried, the best one stays hidden, so as not to spoil that."""
    better, game, can_retry = dom.find(".better", within), study.game, study.ledger is not None
    dom.show(better, row is not None)
    if row is None:
        return
    better.setAttribute("data-index", str(row["index"]))
    _draw_code(part(better, "played"), game, row["guess"])
    best = part(better, "best")
    _draw_code(best, game, row["guess"] if can_retry else row["best"])
    if can_retry:
        best.setAttribute("aria-label", "Not shown yet")
        for peg in list(best.children):
            pieces.draw_peg(peg, EMPTY)
    dom.show(better.lastElementChild, can_retry)
    dom.set_state(dom.find("[data-choice=reveal]", better), "disabled", False)


def _draw_list(holder: Element, game: Game, codes: list[Code] | None) -> None:
    dom.show(holder, bool(codes))
    items = dom.resized(holder.lastElementChild, len(codes or []), "listed-code")
    for item, code in zip(items, codes or [], strict=True):
        _draw_code(item.firstElementChild, game, code)


def _draw_scored(holder: Element, game: Game, guess: Code) -> None:
    given, plate = score(game.code, guess), dom.find(".pins", holder)
    _draw_code(dom.find(".code", holder), game, guess)
    pieces.draw_pins(plate, given, len(guess))
    plate.setAttribute("aria-label", pin_words(given, game.variant))


def _draw_code(holder: Element, game: Game, code: Code) -> None:
    pieces.draw_code(holder, code)
    holder.setAttribute("aria-label", game.variant.code_words(code))
