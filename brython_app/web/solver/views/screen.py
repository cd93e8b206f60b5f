"""Draw a whole state."""

from brython_app.web.solver import evidence, scene, verdict
from brython_app.web.solver.state import BLACK, WHITE, State, can_undo_setup
from brython_app.web.solver.views.card import CardView
from brython_app.web.solver.views.figures import FiguresView
from brython_app.web.solver.views.keypad import KeypadView
from brython_app.web.solver.views.setup import SetupView
from brython_app.web.solver.views.tray import TrayView


class Screen:
    def __init__(self) -> None:
        self.tray = TrayView()
        self._setup, self._keypad = SetupView(), KeypadView()
        self._card, self._figures = CardView(), FiguresView()

    def show(self, state: State) -> None:
        game, message = scene.game(state), scene.message(state)
        self._setup.game.show(game)
        self._setup.looks.show(*scene.chosen_looks(state))
        self._setup.notice.show(message["text"] if message["is_notice"] else "")
        self._setup.undo.show(can_undo_setup(state))
        self.tray.show(scene.lines(state), message, scene.is_fresh(state))
        self._keypad.show_colors(game["palette"], game["names"], scene.held_color(state))
        black, white = scene.counts(state, BLACK), scene.counts(state, WHITE)
        self._keypad.show_counts(black, white, bool(state["past"]))
        self._card.show(verdict.card(state), state["answer"]["progress"])
        self.tray.keep_in_view(scene.row_in_view(state))
        self._figures.codes.show(evidence.codes(state), game["names"])
        self._figures.comparison.show(evidence.comparison(state))
        self._figures.chances.show(evidence.chances(state))
        self._figures.rescorings.show(evidence.rescorings(state))
