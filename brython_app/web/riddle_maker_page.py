"""The page that makes sheets of riddles to print. The worker makes them, and each is drawn at once.

A sheet's link holds the riddles themselves and no seed, so a later maker cannot change it.
"""

from browser import window

from brython_app.explain import riddle_sheet
from brython_app.explain.proof import Narrator
from brython_app.explain.terms import Terms
from brython_app.language.words import gettext, ngettext
from brython_app.rules.board import COLOR_COUNTS, PEG_COUNTS, Board, Code
from brython_app.rules.errors import InputError
from brython_app.rules.numbers import whole_number
from brython_app.rules.palette import color_name
from brython_app.rules.score import Row
from brython_app.rules.variants import PADLOCK, Variant
from brython_app.solver.analysis.maker import MadeRiddle
from brython_app.solver.jobs import DoneReport, FailedReport
from brython_app.web.proof.telling import draw_all
from brython_app.web.shared import dom, frame, pieces, site
from brython_app.web.shared.dom import Element, Event
from brython_app.web.shared.solver_client import SolverClient

_MOST_RIDDLES = 50
_MOST_ROWS = 20
_CHOICES = {
    "kind": ["digits", "colors"],
    "pegs": [str(count) for count in PEG_COUNTS],
    "colors": [str(count) for count in COLOR_COUNTS],
    "repeats": ["0", "1"],
    "level": ["easy", "medium", "hard"],
}
_USUAL = {
    "kind": "digits",
    "pegs": "3",
    "colors": "6",
    "repeats": "0",
    "level": "easy",
    "count": "4",
}


class Order:
    """What a sheet is to have.

    `fields` are the form's. Each of `riddles`, once they are made, is a code and its guesses.
    """

    def __init__(self, fields: dict[str, str]) -> None:
        self.fields, self.level = fields, fields["level"]
        self.count = whole_number(fields["count"].strip()) or 0
        if not 1 <= self.count <= _MOST_RIDDLES:
            raise InputError(gettext("A sheet has 1 to {most} riddles.", most=_MOST_RIDDLES))
        has_digits = fields["kind"] == "digits"
        colors = PADLOCK.board.colors if has_digits else int(fields["colors"])
        board = Board(int(fields["pegs"]), colors, fields["repeats"] == "1")
        self.game = Variant(PADLOCK.key if has_digits else "", board)
        self.riddles: list[list[Code]] = []

    def fragment(self) -> str:
        riddles = "-".join(["_".join(codes) for codes in self.riddles])
        fields = {**self.fields, "count": str(self.count), "riddles": riddles}
        return "&".join([f"{name}={value}" for name, value in fields.items() if value])


def order_in(fragment: str) -> Order:
    """Return the order in a link, or raise InputError. A field that it lacks is the usual one."""
    fields, riddles = dict(_USUAL), ""
    for part in fragment.replace("?", "&").split("&"):
        name, _, value = part.rstrip(".,;:!)]>\"'’” ").partition("=")
        if name in list(_USUAL):
            if name != "count" and value not in _CHOICES[name]:
                raise damaged()
            fields[name] = value
        elif name == "riddles":
            riddles = value
    order = Order(fields)
    order.riddles = [riddle.split("_") for riddle in riddles.split("-") if riddle]
    if riddles and len(order.riddles) != order.count:
        raise damaged()
    for codes in order.riddles:
        is_on_board = all([order.game.board.is_row(code, "") for code in codes])
        if not is_on_board or len(codes) > _MOST_ROWS:
            raise damaged()
    return order


def damaged() -> InputError:
    return InputError(gettext("This link is cut short or damaged, so its sheet cannot be shown."))


class MakerPage:
    def __init__(self) -> None:
        self._form, self._client = dom.by_id("order"), SolverClient(self._heard)
        self._known = ""  # The fragment that the page last read or wrote.
        dom.on(self._form, "change", lambda _: self._make())
        # Enter has already changed the field, so there is nothing to submit.
        dom.on(self._form, "submit", lambda event: event.preventDefault())
        dom.on(window, "hashchange", self._hash_changed)
        dom.on_actions({"make": self._make, "print": lambda: window.print()})
        self._open_link()

    def _hash_changed(self, _: Event) -> None:
        if site.fragment() != self._known:
            self._open_link()

    def _open_link(self) -> None:
        self._known = site.fragment()
        try:
            order = order_in(self._known)
        except InputError as error:
            self._refuse(str(error))
            return
        for name, value in order.fields.items():
            control = self._form.elements.namedItem(name)
            if name == "repeats":
                dom.set_property(control, "checked", value == "1")
            else:
                dom.set_property(control, "value", value)
        self._start(order)

    def _make(self) -> None:
        controls = self._form.elements
        fields = {name: str(controls.namedItem(name).value) for name in _USUAL}
        fields["repeats"] = str(int(controls.namedItem("repeats").checked))
        try:
            order = Order(fields)
        except InputError as error:
            self._refuse(str(error))
            return
        self._start(order)

    def _start(self, order: Order) -> None:
        self._order, self._is_from_link = order, bool(order.riddles)
        details = {"level": order.level, "count": order.count, "given": order.riddles}
        seed = str(int(window.Math.random() * (1 << 30)))
        self._client.ask("riddles", order.game.board, {**details, "seed": seed})
        if not self._is_from_link:
            self._write_link()
        order.riddles = []
        _clear_sheet()
        self._sheet = Sheet(order.game, order.level)
        self._show("working", gettext("Making the riddles…"))
        dom.set_progress(dom.by_id("made"), 0, order.count)

    def _heard(self, report: MadeRiddle | DoneReport | FailedReport) -> None:
        order = self._order
        if report["kind"] == "riddle":
            order.riddles.append([report["code"], *[guess for guess, _ in report["rows"]]])
            self._sheet.add(len(order.riddles), report)
            dom.set_progress(dom.by_id("made"), len(order.riddles), order.count)
        elif report["kind"] == "failed":
            self._refuse(gettext("The riddles could not be made. Check your connection."))
        elif report["kind"] == "done":
            self._finish(order)

    def _finish(self, order: Order) -> None:
        made = len(order.riddles)
        if made == order.count:
            self._write_link()
            ready = ngettext(
                "{count} riddle is ready. This page’s link gives it again, with its answer.",
                "{count} riddles are ready. This page’s link gives them again, with their answers.",
                made,
            )
            self._show("ready", ready)
        elif self._is_from_link:
            self._refuse(str(damaged()))
        else:
            self._refuse(riddle_sheet.shortage(order.game.board, order.level, made))

    def _write_link(self) -> None:
        """Put the order in the address. A finished sheet stays in the history, for Back."""
        history, state = window.history, window.history.state
        is_kept = "riddles=" in self._known and not self._is_from_link
        try:
            address = "#" + self._order.fragment()
            if is_kept:
                history.pushState("", "", address)
            else:
                history.replaceState(state if isinstance(state, str) else "", "", address)
        except Exception:  # Safari refuses past 100 changes in ten seconds.
            return
        self._known = site.fragment()

    def _refuse(self, why: str) -> None:
        self._client.stop()
        _clear_sheet()
        self._show("refused", why)

    def _show(self, state: str, words: str) -> None:
        dom.by_id("maker").setAttribute("data-state", state)
        dom.by_id("maker-status").classList.toggle("problem", state == "refused")
        dom.set_text(dom.by_id("maker-status"), words)
        dom.set_state(dom.find("[data-action=print]"), "disabled", state != "ready")
        dom.show(dom.by_id("made"), state == "working")


def _clear_sheet() -> None:
    for name in ("sheet-riddles", "sheet-key", "sheet-solutions"):
        dom.by_id(name).replaceChildren()
    dom.show(dom.by_id("sheet"), False)


class Sheet:
    """Draws the riddles, their answer key, and the worked solutions."""

    def __init__(self, game: Variant, level: str) -> None:
        self._game, self._level, self._terms = game, level, Terms(game, on_table=True)
        dom.by_id("sheet").toggleAttribute("data-digits", game.has_digits)
        dom.set_variable(dom.by_id("sheet"), "pegs", str(game.board.pegs))
        for legend in dom.find_all("#sheet .if-colors ul"):
            items = dom.resized(legend, game.board.colors, "sheet-item")
            for item, color in zip(items, game.board.digits, strict=True):
                _draw_pegs(item.firstElementChild, color)
                dom.set_text(item.lastElementChild, color_name(color))

    def add(self, number: int, riddle: MadeRiddle) -> None:
        rows = [(guess, tuple(given)) for guess, given in riddle["rows"]]
        title = riddle_sheet.title(number, self._level)
        card = dom.stamp("sheet-riddle", dom.by_id("sheet-riddles"))
        self._draw_rows(card, title, rows)
        dom.set_text(dom.find("p", card), riddle_sheet.rule(self._game))
        dom.resized(dom.find(".sheet-boxes", card), self._game.board.pegs)

        answer = dom.stamp("sheet-item", dom.by_id("sheet-key"))
        _draw_pegs(answer.firstElementChild, riddle["code"])

        solution = dom.stamp("sheet-solution", dom.by_id("sheet-solutions"))
        self._draw_rows(solution, title, rows)
        pages = Narrator(self._terms, rows).pages(riddle["proof"])
        draw_all(dom.find("ol", solution), pages, self._terms)
        dom.show(dom.by_id("sheet"), True)

    def _draw_rows(self, holder: Element, title: str, rows: list[Row]) -> None:
        dom.set_text(dom.find("h3", holder), title)
        lines = dom.resized(dom.find("tbody", holder), len(rows))
        for index, (guess, given) in enumerate(rows):
            number, pegs, clue = list(lines[index].children)
            dom.set_text(number, f"{index + 1}.")
            _draw_pegs(pegs, guess)
            dom.set_text(clue, riddle_sheet.clue(self._game, given))


def _draw_pegs(holder: Element, code: Code) -> None:
    """Draw pegs whose digits are text, so that a riddle can be copied into the solver."""
    for peg, color in zip(pieces.draw_pegs(holder, code), code, strict=True):
        dom.set_text(peg, color)


def main() -> None:
    frame.start()
    MakerPage()
