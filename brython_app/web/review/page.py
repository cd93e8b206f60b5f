"""Draw the review, row by row as the worker sends it."""

from collections.abc import Callable
from typing import Any

from brython_app.game.state import Game
from brython_app.rules.numbers import counted, tenths
from brython_app.rules.score import score
from brython_app.solver.position import position_of_rows
from brython_app.solver.strategies import EXPECTED
from brython_app.web.review.button import report_failure
from brython_app.web.shared import dom, pieces, site
from brython_app.web.shared.dom import Element
from brython_app.web.shared.solver_client import SolverClient


class Review:
    def __init__(self) -> None:
        self._client = SolverClient(self._heard)
        self._rows, self._status = dom.by_id("review-rows"), dom.by_id("review-status")
        self._game = Game("")

    def show(self, game: Game) -> None:
        self._game = game
        self._rows.replaceChildren()
        dom.show(dom.by_id("review-summary"), False)
        dom.set_text(self._status, "Looking at your first guess…")
        self._client.ask("review", game.board, {"code": game.code, "guesses": game.guesses})

    def _heard(self, report: dict[str, Any]) -> None:
        if report["kind"] == "row":
            index = report["index"]
            self._draw_row(dom.resized(self._rows, index + 1, "review-row")[index], report)
            is_last = index + 1 == len(self._game.guesses)
            waiting = (
                "Playing it as the solver would…" if is_last else f"Looking at guess {index + 2}…"
            )
            dom.set_text(self._status, waiting)
        elif report["kind"] == "summary":
            self._draw_summary(report)
        elif report["kind"] == "failed":
            report_failure()

    def _draw_row(self, item: Element, report: dict[str, Any]) -> None:
        def part(name: str) -> Element:
            return dom.find(f"[data-part={name}]", item)

        game, index, before, after = self._game, report["index"], report["before"], report["after"]
        rows = game.rows()
        guess, given = rows[index]
        pieces.draw_scored(item, guess, given)
        for mark in ("skill", "luck"):
            dom.set_text(dom.find(f"[data-{mark}]", item), str(report[mark]))
        for bar, count in zip(dom.find_all(".shrink span", item), (before, after), strict=True):
            # By the logarithm, or every bar after the second would be a sliver.
            dom.set_share(bar, len(bin(count**8)), len(bin(game.board.size**8)))
        won = guess == game.code
        counts = f"{counted(before, 'code')} before, " + (
            "and this was it" if won else f"{after:,} after"
        )
        dom.set_text(part("counts"), counts)
        dom.set_text(part("verdict"), report["verdict"])
        best = "the best guess found on a sample" if report["sampled"] else "the best guess"
        subject = "With a win counted as none, it" if report["codes_before"] else "It"
        average = f"{subject} leaves {tenths(report['left'], before)} on average"
        is_best = report["best"] == guess
        if is_best:
            average += f", as few as {best}."
        else:
            average += f", against {tenths(report['best_left'], before)} for {best}:"
        dom.set_text(part("average"), "" if won and before == 1 else average)
        pieces.draw_code(part("best"), report["best"])
        dom.show(part("best"), not is_best)
        for name in ("before", "after"):
            codes = [] if won and name == "after" else report["codes_" + name] or []
            pieces.draw_codes(dom.find("ul", part(name)), codes)
            dom.show(part(name), bool(codes))
        position = position_of_rows(game.board, rows[:index], EXPECTED)
        dom.find("a", item).setAttribute("href", site.link("solver/#" + position.fragment()))

    def _draw_summary(self, report: dict[str, Any]) -> None:
        game, known, guesses = self._game, report["known_after"], report["solver"]
        if known is None:
            words = "More than one code still fitted when the tries ran out."
        elif game.guesses[known - 1] == game.code:
            words = f"More than one code fitted until try {known} cracked it."
        else:
            words = f"After try {known}, only one code was left."
        dom.set_text(dom.by_id("review-known"), words)
        title = "The solver takes " + counted(len(guesses), "try", "tries")
        dom.set_text(dom.by_id("review-solver-title"), title)
        items = dom.resized(dom.by_id("review-solver"), len(guesses), "plain-row")
        for item, guess in zip(items, guesses, strict=True):
            pieces.draw_scored(item, guess, score(game.code, guess))
        dom.set_text(self._status, "")
        dom.show(dom.by_id("review-summary"), True)


def main() -> Callable[[Game], None]:
    """Return the function that shows a game's review."""
    review = Review()
    return lambda game: review.show(game)
