"""Draw a whole state."""

from brython_app.web.solver.display import card, figures, keypad, no_fit, rows, setup
from brython_app.web.solver.page_state import State
from brython_app.web.solver.views.box import BoxView
from brython_app.web.solver.views.card import CardView
from brython_app.web.solver.views.figures import FiguresView
from brython_app.web.solver.views.keypad import KeypadView
from brython_app.web.solver.views.setup import SetupView
from brython_app.web.solver.views.tray import TrayView


class Screen:
    def __init__(self) -> None:
        self.tray, self.box, self._keypad = TrayView(), BoxView(), KeypadView()
        self._setup, self._card, self._figures = SetupView(), CardView(), FiguresView()

    def show(self, state: State) -> None:
        position = state["work"]["position"]
        pegs, message = setup.peg_set(position), keypad.message(state)
        self._setup.game.show(setup.game(state))
        self._setup.peg_set.show(pegs)
        self._setup.colors.show(*setup.chosen_colors(state))
        self._setup.symbols.show(position.board.rules["symbols"])
        self._setup.spots.show(setup.spots(position))
        self._setup.notice.show(message["text"] if message["is_notice"] else "")
        self._setup.undo.show(state["setup_steps"] > 0)
        self._card.show(
            card.card(state), pegs["names"], state["answer"]["progress"], not state["work"]["asks"]
        )
        self.tray.show(rows.lines(state), rows.is_fresh(state))
        self._keypad.message.show(message)
        self._keypad.shown.show(keypad.shown_keys(state))
        self._keypad.palette.show(pegs["palette"], pegs["names"])
        self._keypad.held.show(pegs["palette"], keypad.held_color(state))
        self._keypad.score_keys.show(keypad.score_keys(state))
        self._keypad.mark_keys.show(keypad.mark_keys(state))
        self.box.text.show(state["work"]["asks"], None if state["typing"] else position.board.words)
        self.box.keys.show(*keypad.word_keys(state))
        self._keypad.undo.show(bool(state["past"]))
        self.tray.keep_in_view(rows.row_in_view(state))
        self._figures.codes.show(figures.codes(state), pegs["names"])
        self._figures.comparison.show(figures.comparison(state))
        self._figures.chances.show(figures.chances(state))
        self._figures.causes.show(no_fit.all_causes(state))

    def focus_next_step(self) -> None:
        """Move the keyboard's focus to the keys that are shown, or else to the caret."""
        key = self._keypad.first_key()
        if key:
            key.focus()
        else:
            self.tray.focus_caret()
