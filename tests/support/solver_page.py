"""The solver's page without a browser: its moves, with the real solver answering them."""

from brython_app.solver.analysis import advice
from brython_app.solver.bits.progress import no_progress
from brython_app.web.solver import asking, entering, scene, setting_up, verdict
from brython_app.web.solver.state import BLACK, WHITE, first_state


class Sitting:
    def __init__(self, fragment="", looks=None, strategy=None):
        fresh = first_state({"looks": looks, "strategy": strategy})
        self.state = fresh
        self.do(setting_up.first_link, fragment)

    def move(self, move, *arguments):
        """Make a move, and leave the solver's answer outstanding."""
        self.state = asking.caught_up(move(self.state, *arguments))
        return self

    def do(self, move, *arguments):
        return self.move(move, *arguments).answered()

    def answered(self):
        while request := asking.request(self.state):
            for report in advice.answer(self.position.board, request, no_progress):
                self.move(asking.heard, report)
            self.move(asking.heard, {"kind": "done"})
        return self

    def type(self, digits):
        for digit in digits.replace(" ", ""):
            self.do(entering.type_digit, digit)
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
        return self.do(entering.give_count, BLACK, count)

    def white(self, count):
        return self.do(entering.give_count, WHITE, count)

    @property
    def position(self):
        return self.state["work"]["position"]

    @property
    def rows(self):
        """The rows as a link has them."""
        return self.position.fragment().split("rows=")[1].split("&")[0]

    @property
    def card(self):
        return verdict.card(self.state)

    @property
    def message(self):
        return scene.message(self.state)["text"]

    @property
    def marked(self):
        return [line["number"] for line in scene.lines(self.state) if line["mark"] == "suspect"]
