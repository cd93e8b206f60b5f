"""Draw the solver's answer, part by part as it arrives."""

from typing import Any

from brython_app.rules.board import CLASSIC, Code
from brython_app.rules.numbers import counted, rounded, tenths
from brython_app.rules.palette import DIGITS
from brython_app.solver.position import HELP, Position
from brython_app.web.shared import dom, pieces
from brython_app.web.solver.looks import Looks

_PARTS = ("solver-failed", "nothing-fits", "off-tree", "sampled", "reasons", "listing", "progress")


class Panel:
    """`clear` must be called as soon as the rows change, so that no stale answer ever shows."""

    def __init__(self, looks: Looks) -> None:
        self._looks = looks
        self._element, self._heading = dom.by_id("panel"), dom.by_id("remaining")
        self._position = Position(CLASSIC, [])
        self._remaining = 0
        self.suggestion: Code | None = None

    def clear(self, position: Position) -> None:
        self._position = position
        self._suggest(None)
        self._heading.removeAttribute("data-remaining")
        dom.set_text(self._heading, "Counting…")
        dom.set_state(self._element, "busy", True)
        dom.show(dom.by_id("suggesting"), True)
        for part in _PARTS:
            dom.show(dom.by_id(part), False)

    def draw(self, report: dict[str, Any]) -> None:
        kind = report["kind"]
        if kind == "progress":
            dom.set_progress(dom.by_id("progress"), report["done"], report["total"])
        elif kind == "count":
            self._draw_count(report["remaining"], report["codes"] or [])
        elif kind == "suspects":
            self._draw_suspects([suspect["row"] for suspect in report["suspects"]])
        elif kind == "guess":
            self._draw_guess(report["guess"], report["strategy"], report["sample"])
        elif kind == "reasons" and self._remaining > 1:
            self._draw_split(report["groups"])
            self._draw_chances(report["chances"])
            dom.show(dom.by_id("reasons"), True)
        elif kind in ("done", "failed"):
            dom.set_state(self._element, "busy", False)
            dom.show(dom.by_id("progress"), False)
            dom.show(dom.by_id("solver-failed"), kind == "failed")
            if kind == "failed":
                dom.set_text(self._heading, "No answer")

    def _suggest(self, guess: Code | None) -> None:
        self.suggestion = guess
        holder = dom.by_id("suggestion")
        pieces.draw_code(holder, guess or "", self._looks.name)
        if guess is None:
            holder.setAttribute("aria-label", "Not ready yet")
        dom.set_attribute(holder, "data-suggestion", guess)
        is_useless = guess is None or self._position.is_solved()
        dom.set_state(dom.find("[data-action=use]"), "disabled", is_useless)

    def _draw_count(self, remaining: int, codes: list[Code]) -> None:
        self._remaining = remaining
        words = counted(remaining, "code fits", "codes fit") if remaining else "No code fits"
        if remaining and self._position.is_solved():
            words = "Cracked in " + counted(len(self._position.rows()), "guess", "guesses")
        self._heading.setAttribute("data-remaining", str(remaining))
        dom.set_text(self._heading, words)
        caption = "The code" if remaining == 1 else _caption(self._position)
        dom.set_text(dom.by_id("suggestion-caption"), caption)
        dom.show(dom.by_id("suggesting"), remaining > 0)
        pieces.draw_codes(dom.by_id("codes"), codes, self._looks.name)
        dom.show(dom.by_id("listing"), bool(codes))

    def _draw_suspects(self, rows: list[int]) -> None:
        indexes = self._position.counted()
        numbers = [str(indexes[row] + 1) for row in rows]
        if numbers:
            either = ", ".join(numbers[:-1]) + " or " * (len(numbers) > 1) + numbers[-1]
            words = f"A score or a peg is wrong. Changing row {either} alone would let a code fit."
        else:
            words = (
                "No single row explains it: two or more are wrong, or the board is not this one."
            )
        dom.set_text(dom.by_id("diagnosis"), words)
        dom.set_text(dom.by_id("my-code-words"), "")
        dom.show(dom.by_id("nothing-fits"), True)

    def _draw_guess(self, guess: Code, strategy: str, sample: list[int] | None) -> None:
        self._suggest(guess)
        dom.show(dom.by_id("progress"), False)
        dom.show(dom.by_id("off-tree"), strategy != self._position.strategy)
        if sample:
            words = (
                f"Too large to search exactly: this is the best of {sample[0]:,} guesses, tried "
                f"on a sample of {sample[1]:,} of the {self._remaining:,} codes that fit."
            )
            dom.set_text(dom.by_id("sampled"), words)
            dom.show(dom.by_id("sampled"), True)

    def _draw_split(self, groups: list[list[int]]) -> None:
        sizes = [size for _, _, size in groups]
        could = (
            "could be the code"
            if groups[-1][0] == self._position.board.pegs
            else "cannot be the code"
        )
        average = tenths(sum([size * size for size in sizes]), self._remaining)
        most = counted(max(sizes), "code")
        words = f"This guess {could}. It leaves {most} at most, and {average} on average."
        dom.set_text(dom.by_id("why"), words)
        items = dom.resized(dom.by_id("split"), len(groups), "group")
        for item, (black, white, size) in zip(items, groups, strict=True):
            item.firstElementChild.setAttribute("aria-label", f"{black} black, {white} white")
            for figure, count in zip(dom.find_all("b", item), (black, white), strict=True):
                dom.set_text(figure, str(count))
            dom.set_text(item.lastElementChild, f"{size:,}")
            dom.set_share(item, size, max(sizes))

    def _draw_chances(self, chances: list[list[int]]) -> None:
        board, total = self._position.board, self._remaining
        for spot, head in enumerate(dom.find_all(".chances thead th")[1:]):
            dom.show(head, spot < board.pegs)
        for color, line in enumerate(dom.find_all(".chances tbody tr")):
            dom.show(line, color < board.colors)
            dom.set_text(dom.find(".unseen", line), self._looks.name(DIGITS[color]))
            for spot, cell in enumerate(dom.find_all("td", line) if color < board.colors else []):
                dom.show(cell, spot < board.pegs)
                if spot < board.pegs:
                    dom.set_text(cell, _percent(chances[spot][color], total))
                    dom.set_share(cell, chances[spot][color], total)


def _caption(position: Position) -> str:
    if position.mode == HELP:
        return "Next guess"
    has_gap = not all([entry.score() for entry in position.entries[:-1]])
    return "Its guess from the scored rows alone" if has_gap else "The solver’s guess"


def _percent(part: int, whole: int) -> str:
    """Return a percentage that is 0 or 100 only when that is certain."""
    percent = rounded(100 * part, whole)
    if 0 < part < whole and percent in (0, 100):
        return ">99%" if percent else "<1%"
    return f"{percent}%"
