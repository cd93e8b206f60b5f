"""Keep the position, the URL, the rows and the solver's answer in step."""

from typing import Any

from browser import window

from brython_app.rules.board import CLASSIC
from brython_app.rules.errors import InputError
from brython_app.rules.score import score
from brython_app.solver.notation import MAX_ROWS, parse_code, parse_rows
from brython_app.solver.position import (
    GUESS,
    Entry,
    Position,
    parse_fragment,
    position_of_rows,
)
from brython_app.web.shared import dom, settings, site
from brython_app.web.shared.solver_client import SolverClient
from brython_app.web.solver.editor import Editor
from brython_app.web.solver.looks import Looks
from brython_app.web.solver.panel import Panel
from brython_app.web.solver.setup import Setup

_EXAMPLE = [("1122", (1, 1)), ("1344", (0, 2))]
_MOST_UNDONE = 200


class SolverPage:
    def __init__(self) -> None:
        self._client = SolverClient(self._heard)
        self._looks = Looks(self._ask_again)
        self._editor = Editor(self._looks, self._edit)
        self._setup = Setup(self._looks, self._edit)
        self._panel = Panel(self._looks)
        self._position = Position(CLASSIC, [])
        self._earlier: list[Position] = []
        self._question = ""
        self._has_scored = False  # Whether the last edit added a scored row.
        dom.on_actions(
            {
                "use": self._use_suggestion,
                "example": self._load_example,
                "paste": lambda: dom.open_dialog("paste"),
                "load": self._load_pasted,
                "clear": lambda: self._edit(self._position.with_entries([])),
                "undo": self._undo,
                "again": self._ask_again,
                "check": self._check_against_code,
            }
        )
        dom.on(
            dom.by_id("my-code"),
            "keydown",
            lambda e: self._check_against_code() if e.key == "Enter" else None,
        )
        dom.on(window, "hashchange", lambda _: self._follow_link())
        self._follow_link()

    def _follow_link(self) -> None:
        try:
            position = parse_fragment(_decoded(window.location.hash[1:]))
        except InputError as error:
            self._show(self._position, f"This link is damaged. {error}")
            return
        if self._question:
            self._remember()
        self._show(position, "")

    def _edit(self, position: Position, message: str = "") -> None:
        """Move on to a position that the person has made. It can be undone."""
        if position.fragment() != self._position.fragment():
            self._remember()
        if _awaits_score(self._position) and _awaits_score(position) and self._is_new(position):
            position = position.with_entries(position.entries[:-1])  # The solver thinks again.
        self._has_scored = len(position.rows()) > len(self._position.rows())
        self._go(position, message)
        if self._has_scored and position.mode != GUESS and not position.is_solved():
            dom.bring_up(dom.by_id("suggesting"))

    def _remember(self) -> None:
        self._earlier = [*self._earlier[-_MOST_UNDONE:], self._position]

    def _undo(self) -> None:
        self._go(self._earlier.pop(), "")

    def _go(self, position: Position, message: str) -> None:
        if position.fragment() != window.location.hash[1:]:
            _replace_fragment(position.fragment())
        self._show(position, message)

    def _show(self, position: Position, message: str) -> None:
        self._position = position
        dom.set_text(dom.by_id("solver-notice-words"), message)
        dom.show(dom.by_id("solver-notice"), bool(message))
        dom.set_state(dom.find("[data-action=undo]"), "disabled", not self._earlier)
        self._setup.show(position)
        if self._is_new(position):
            self._ask_again()
        else:
            self._editor.show(position)
            self._guess_if_due()

    def _is_new(self, position: Position) -> bool:
        return _question(position) != self._question

    def _ask_again(self) -> None:
        position = self._position
        self._question = _question(position)
        self._client.ask(
            "advice", position.board, {"rows": position.rows(), "strategy": position.strategy}
        )
        self._panel.clear(position)
        self._editor.view.offers = {}
        self._editor.show(position)

    def _heard(self, report: dict[str, Any]) -> None:
        self._panel.draw(report)
        if report["kind"] == "guess":
            self._guess_if_due()
        elif report["kind"] == "suspects":
            indexes = self._position.counted()
            offers = {
                indexes[suspect["row"]]: [(black, white) for black, white in suspect["scores"]]
                for suspect in report["suspects"]
            }
            self._offer(offers, "This row could be at fault. These scores would fit:")
        elif report["kind"] == "failed":
            site.LOADER.update()  # In case this release's files are gone from the server.

    def _offer(self, offers: dict[int, list[tuple[int, int]]], words: str) -> None:
        self._editor.view.offers, self._editor.view.offer_words = offers, words
        self._editor.show(self._position)

    def _guess_if_due(self) -> None:
        """In Guess my code, play the suggestion once every row is scored."""
        position, guess = self._position, self._panel.suggestion
        rows = len(position.entries)
        is_due = position.mode == GUESS and len(position.rows()) == rows < MAX_ROWS
        if is_due and guess and not position.is_solved():
            self._go(position.with_entry(rows, Entry(guess)), "")
            names = ", ".join([self._looks.name(color) for color in guess])
            dom.announce(f"Guess {rows + 1}: {names}")
            if self._has_scored:
                dom.bring_up(self._editor.view.element)

    def _use_suggestion(self) -> None:
        entries, guess = self._position.entries, self._panel.suggestion
        if guess is None or [(guess, None)] == [(e.pegs, e.score()) for e in entries[-1:]]:
            return
        try:
            self._edit(self._position.with_entry(len(entries), Entry(guess)))
        except InputError as error:
            self._show(self._position, str(error))
        self._editor.view.focus(len(entries), ".score-button")

    def _load_example(self) -> None:
        self._edit(position_of_rows(CLASSIC, _EXAMPLE, self._position.chosen))

    def _load_pasted(self) -> None:
        position = self._position
        try:
            rows = parse_rows(dom.by_id("paste-text").value, position.board, self._looks.names)
        except InputError as error:
            dom.set_text(dom.by_id("paste-problem"), str(error))
            return
        dom.set_text(dom.by_id("paste-problem"), "" if rows else "There are no rows in the text.")
        if rows:
            dom.close_dialogs()
            self._edit(position_of_rows(position.board, rows, position.chosen))

    def _check_against_code(self) -> None:
        position, status = self._position, dom.by_id("my-code-words")
        try:
            code = parse_code(dom.by_id("my-code").value, position.board, self._looks.names)
        except InputError as error:
            dom.set_text(status, str(error))
            return
        right = [(index, score(code, position.entries[index].pegs)) for index in position.counted()]
        wrong = [
            (index, given) for index, given in right if given != position.entries[index].score()
        ]
        self._offer({index: [given] for index, given in wrong}, f"Wrong for {code}. It should be:")
        fixes = [
            f"Row {i + 1} should be {black} black, {white} white." for i, (black, white) in wrong
        ]
        dom.set_text(status, " ".join(fixes))


def _awaits_score(position: Position) -> bool:
    """Return whether the last row is a guess of the solver's that has no score yet."""
    return position.mode == GUESS and any([not entry.score() for entry in position.entries[-1:]])


def _question(position: Position) -> str:
    """Return text that differs between two positions whenever their answers do."""
    where = f"{position.board.name} {position.strategy} {position.mode} {position.counted()}"
    return f"{where} {position.rows()}"


def _decoded(fragment: str) -> str:
    try:
        return str(window.decodeURIComponent(fragment))
    except Exception:
        return fragment  # Its stray percent sign will be named as the fault.


def _replace_fragment(fragment: str) -> None:
    try:
        window.history.replaceState(0, "", "#" + fragment)
    except Exception:  # Safari refuses past 100 changes in ten seconds. The next one catches up.
        return


def main() -> None:
    settings.start()
    SolverPage()
