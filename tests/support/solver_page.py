"""The solver's page in a tab without a browser: its moves, with the real solver answering them."""

from brython_app.rules.palette import NAMES
from brython_app.solver import advice_job
from brython_app.solver.bits.progress import no_progress
from brython_app.web.solver.display import card, keypad
from brython_app.web.solver.display.tray import tray_rows
from brython_app.web.solver.moves import asking, entering, opening, scoring
from brython_app.web.solver.worksheet import BLACK, WHITE

_ANSWERS = {}


def _reports(board, request):
    """Return the solver's reports. Many tabs ask the same, and no move changes a report."""
    key = board, repr(request)
    if key not in _ANSWERS:
        _ANSWERS[key] = list(advice_job.answer(board, request, no_progress))
    return _ANSWERS[key]


class Tab:
    def __init__(self, fragment="", names=NAMES, strategy="", opens="", asks=""):
        self.history, self._door = [], (opens, asks)
        self._arrive({"names": names, "strategy": strategy}, "", fragment).answered()

    def _arrive(self, own, kept, fragment):
        self.state = asking.caught_up(opening.arrive(own, kept, fragment, *self._door))
        return self

    def load(self, fragment):
        """Load the page anew in this tab. With no fragment, that is Solver in the menu."""
        return self._arrive(self.own, opening.kept_text(self.state), fragment)

    def reload(self):
        return self.load(self.position.fragment())

    def follow(self, fragment):
        self.history.append(self.position.fragment())
        return self.move(opening.open_link, fragment)

    def back(self):
        return self.move(opening.open_link, self.history.pop())

    def move(self, move, *arguments):
        """Make a move, and leave the solver's answer outstanding."""
        self.state = asking.caught_up(move(self.state, *arguments))
        return self

    def do(self, move, *arguments):
        return self.move(move, *arguments).answered()

    def answered(self):
        while request := asking.request(self.state):
            for report in _reports(self.position.board, request):
                self.move(asking.heard, report)
            self.move(asking.heard, {"kind": "done"})
        return self

    def type(self, digits):
        for digit in digits.replace(" ", ""):
            self.do(entering.type_key, digit)
        return self

    def colors(self, colors):
        for color in colors:
            self.do(entering.tap_color, color)
        return self

    def pegs(self, row, *spots):
        for spot in spots:
            self.do(entering.tap_peg, row, spot)
        return self

    def black(self, count):
        return self.do(scoring.give_count, BLACK, count)

    def white(self, count):
        return self.do(scoring.give_count, WHITE, count)

    @property
    def own(self):
        return self.state.work["own"]

    @property
    def position(self):
        return self.state.position

    @property
    def rows(self):
        """The rows as a link has them."""
        return self.position.fragment().split("rows=")[1].split("&")[0]

    @property
    def card(self):
        return card.card(self.state)

    @property
    def keys(self):
        return keypad.shown_keys(self.state)

    @property
    def message(self):
        return keypad.message(self.state)["text"]

    @property
    def marked(self):
        rows = enumerate(tray_rows(self.state), 1)
        return [number for number, row in rows if row["mark"] == "suspect"]
