"""The move that each button makes."""

from collections.abc import Callable

from brython_app.web.shared import dom
from brython_app.web.solver import asking, entering, scene, setting_up, typed
from brython_app.web.solver.state import BLACK, WHITE, State, at_rest, can_undo_setup, undo
from brython_app.web.solver.views.setup import paint_game


def _numbers(text: str) -> list[int]:
    return [int(part) for part in text.split()]


def _fix(state: State, text: str) -> State:
    row, black, white = _numbers(text)
    return entering.rescore(state, row, (black, white))


def _allow(state: State, _: str) -> State:
    setup = state["notice"]["mend"] if state["notice"] else None
    return setting_up.mend(state, setup) if setup else state


def _open_setup(state: State, _: str) -> State:
    paint_game(scene.game(state))  # The fields may still hold a board that was refused.
    dom.open_dialog("setup")
    return {**at_rest(state), "before_setup": state["work"]}


def _show_details(state: State, _: str) -> State:
    dom.focus(dom.by_id("details"))
    is_rated = asking.own_guess(state) and dom.find("#comparing:not([hidden])")
    dom.by_id("comparing" if is_rated else "details").scrollIntoView()
    return state


MOVES: dict[str, Callable[[State, str], State]] = {
    "color": entering.tap_color,
    "peg": lambda state, place: entering.tap_peg(state, *_numbers(place)),
    "score": lambda state, row: entering.tap_score(state, int(row)),
    "black": lambda state, count: entering.give_count(state, BLACK, int(count)),
    "white": lambda state, count: entering.give_count(state, WHITE, int(count)),
    "remove": lambda state, row: entering.remove(state, int(row)),
    "delete": lambda state, _: entering.erase(state),
    "use": lambda state, guess: entering.use(state, guess) if guess else state,
    "fix": _fix,
    "rest": lambda state, _: at_rest(state),
    "undo": lambda state, _: undo(state),
    "undo-setup": lambda state, _: undo(state) if can_undo_setup(state) else state,
    "clear": lambda state, _: setting_up.new_game(state),
    "example": lambda state, _: setting_up.load_example(state),
    "game": setting_up.choose_game,
    "mend": lambda state, index: setting_up.mend(state, state["answer"]["setups"][int(index)]),
    "allow": _allow,
    "recolor": lambda state, word: setting_up.answer_recoloring(state, word == "yes"),
    "forget": lambda state, _: setting_up.tell_code(state, None),
    "exact": lambda state, _: asking.search_all(state),
    "stop": lambda state, _: asking.stop_search(state),
    "again": lambda state, _: asking.ask_again(state),
    "setup": _open_setup,
    "details": _show_details,
    "paste": lambda state, _: typed.open_paste(state),
    "load": typed.load_pasted,
    "tell": lambda state, _: typed.open_code(state),
    "spell": typed.spell_code,
    "check": lambda state, _: typed.check_code(state),
}
"""What each `data-action` does, given the state and the button's `data-with`."""
