"""For someone who writes a riddle: the line in Why? on how it does, and the dialog "Add a clue"."""

from collections.abc import Callable

from brython_app.explain import riddle_sheet
from brython_app.language.words import gettext
from brython_app.notation.guesses import parse_code
from brython_app.rules.board import Code
from brython_app.rules.errors import InputError
from brython_app.rules.possible_scores import agrees
from brython_app.rules.score import Row
from brython_app.rules.variants import Variant
from brython_app.solver.analysis.riddles import Check, LastClue
from brython_app.solver.jobs import FailedReport
from brython_app.web.shared import dom, pieces
from brython_app.web.shared.dom import Event
from brython_app.web.shared.solver_client import SolverClient


class Checker:
    def __init__(self) -> None:
        self._client, self._field = SolverClient(self._heard), dom.by_id("clue-code")
        self._typo = ""  # Why the field holds no code. It is only said once the typing is over.
        dom.on_actions({"ask-clue": self._open})
        dom.on(dom.by_id("clue-codes"), "click", self._picked)
        dom.on(self._field, "input", lambda _: self._ask())
        dom.on(self._field, "change", self._typed)

    def check(
        self, game: Variant, rows: list[Row], names: tuple[str, ...], name: Callable[[str], str]
    ) -> None:
        """`names` are the colors' as they are typed, and `name` gives one as it is read out."""
        self._game, self._rows, self._names, self._name = game, rows, names, name
        self._client.ask("check", game.board, {"rows": rows})

    def _heard(self, report: Check | LastClue | FailedReport) -> None:
        if report["kind"] == "check":
            self._show_check(report)
        elif report["kind"] == "clue":
            self._show_clue(report)
        elif report["kind"] == "failed":
            self._say(gettext("The solver could not be started. Your rows are safe."))

    def _show_check(self, check: Check) -> None:
        board, codes = self._game.board, check["codes"]
        dom.set_text(dom.by_id("riddle-verdict"), riddle_sheet.verdict(board, check))
        is_offered = check["remaining"] > 1 and board.feedback.is_usual and not board.words
        dom.show(dom.find("[data-action=ask-clue]"), is_offered)
        buttons = dom.resized(dom.by_id("clue-codes"), len(codes), "clue-choice")
        for button, code in zip(buttons, codes, strict=True):
            button.setAttribute("value", code)
            pieces.draw_code(button.firstElementChild, code, self._name)

    def _open(self) -> None:
        dom.by_id("clue").toggleAttribute("data-digits", self._game.has_digits)
        dom.open_dialog("clue")
        self._choose("")

    def _picked(self, event: Event) -> None:
        if button := dom.closest(event.target, "button"):
            self._choose(button.value)

    def _choose(self, code: Code) -> None:
        dom.set_property(self._field, "value", code)
        self._ask()

    def _typed(self, _: Event) -> None:
        if self._typo:
            self._say(self._typo)

    def _ask(self) -> None:
        """Look for a clue, if the field holds a code that fits."""
        self._typo = ""
        self._client.stop()
        self._say("")
        text, board = str(self._field.value), self._game.board
        for button in dom.by_id("clue-codes").children:
            dom.set_state(button, "pressed", button.value == text)
        try:
            code = parse_code(text, self._game, self._names)
        except InputError as error:
            self._typo = str(error) if text else ""
            self._say(self._typo if board.is_row(text, "") else "")
            return
        for number, (guess, given) in enumerate(self._rows, 1):
            if not agrees(given, board.feedback.score(code, guess)):
                self._say(gettext("That code does not fit row {row}.", row=number))
                return
        self._say(gettext("Working it out…"))
        self._client.ask("clue", board, {"rows": self._rows, "code": code})

    def _say(self, words: str) -> None:
        dom.set_text(dom.by_id("clue-status"), words)
        dom.show(dom.by_id("clue-row"), False)
        self._offer("")

    def _offer(self, row: str) -> None:
        button = dom.find("[data-action=add-clue]")
        button.setAttribute("data-with", row)
        dom.set_state(button, "disabled", not row)

    def _show_clue(self, clue: LastClue) -> None:
        guess, (black, white) = clue["row"]
        self._say(
            gettext("With this clue, only your code fits.")
            if clue["remaining"] == 1
            else gettext(
                "No one clue is enough. This one leaves {count} codes, so add it and ask again.",
                count=clue["remaining"],
            )
        )
        row = dom.by_id("clue-row")
        pieces.draw_code(row.firstElementChild, guess, self._name)
        dom.set_text(row.lastElementChild, riddle_sheet.clue(self._game, (black, white)))
        dom.show(row, True)
        self._offer(f"{black} {white} {guess}")


def main() -> Checker:
    return Checker()
