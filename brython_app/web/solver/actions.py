"""The move that each button, field and key makes."""

from collections.abc import Callable

from brython_app.notation.links import read_link
from brython_app.web.proof.button import open_proof
from brython_app.web.shared import dom
from brython_app.web.shared.dom import Element
from brython_app.web.shared.parts import with_part
from brython_app.web.solver.keeping import DOOR
from brython_app.web.solver.moves import (
    asking,
    entering,
    mending,
    opening,
    scoring,
    setting_up,
    word_list,
)
from brython_app.web.solver.page_state import State, undo
from brython_app.web.solver.views.setup_dialog import open_setup
from brython_app.web.solver.worksheet import BLACK, RIDDLE, WHITE, WORDS


def _numbers(text: str) -> list[int]:
    return [int(part) for part in text.split()]


def _fix(state: State, text: str) -> State:
    row, *given = _numbers(text)
    return scoring.rescore(state, row, tuple(given))


def _mend(state: State, name: str) -> State:
    causes = state.answer["causes"]
    setups = [setup for setup in causes["setups"] if setup["name"] == name] if causes else []
    return mending.mend(state, setups[0]) if setups else state


def _open_setup(state: State, _: str) -> State:
    open_setup(state)
    return state.at_rest().but(setup_steps=0)


def _choose_game(state: State, key: str) -> State:
    dom.close_dialogs()
    if key != WORDS:
        rules = read_link("" if DOOR.asks else DOOR.opens)["variant"].board.rules
        return opening.choose_game(state, key, rules["feedback"])
    return word_list.open_box(state) if state.board.words else opening.ask_for_words(state)


def _new_game(state: State, _: str) -> State:
    return opening.new_game(state, RIDDLE if DOOR.asks == RIDDLE else "")


def _choose_board(state: State, _: Element) -> State:
    spots, colors = int(dom.by_id("pegs").value), int(dom.by_id("colors").value)
    return setting_up.choose_board(state, spots, colors, bool(dom.by_id("repeats").checked))


def _add_spot(state: State, _: str) -> State:
    peg = int(dom.by_id("spot-number").value), str(dom.by_id("spot-symbol").value)
    return setting_up.add_spot(state, peg, dom.by_id("spot-claim").value == "is")


def _drop_spot(state: State, text: str) -> State:
    spot, symbol = text.split()
    return setting_up.drop_spot(state, (int(spot), symbol))


def _explain(state: State, _: str) -> State:
    position = state.position
    game, given, name = position.variant, position.rows_to_explain(), position.peg_name
    dom.set_text(dom.by_id("riddle-verdict"), "")
    dom.show(dom.find("[data-action=ask-clue]"), False)
    open_proof(game, given, name)
    with_part("clue", lambda part: part.check(game, given, position.names, name), lambda: None)
    return state


def _add_clue(state: State, text: str) -> State:
    if not text:
        return state
    black, white, guess = text.split()
    dom.close_dialogs()
    return entering.add_clue(state, (guess, int(black), int(white)))


def _ask_for_code(state: State, _: str) -> State:
    """Open the dialog for the secret code. `web/paste/` reads what is typed there."""
    code = state.work["code"]
    dom.set_property(dom.by_id("my-code"), "value", code)
    dom.set_text(dom.by_id("my-code-problem"), "")
    dom.show(dom.find("[data-action=forget]"), bool(code))
    dom.open_dialog("telling")
    return state


def _spell(state: State, color: str) -> State:
    """Add a tapped color to the code. After a whole code, it begins another."""
    text, board = dom.by_id("my-code").value, state.board
    is_begun = len(text) < board.pegs and not text.strip(board.digits)
    dom.set_property(dom.by_id("my-code"), "value", (text if is_begun else "") + color)
    return state


def _forget_code(state: State, _: str) -> State:
    dom.close_dialogs()
    return setting_up.tell_code(state, "")


def _show_details(state: State, _: str) -> State:
    dom.focus(dom.by_id("details"))
    is_rated = asking.guess_to_rate(state) and dom.find("#comparing:not([hidden])")
    dom.by_id("comparing" if is_rated else "details").scrollIntoView()
    return state


BUTTONS: dict[str, Callable[[State, str], State]] = {
    "color": entering.tap_color,
    "peg": lambda state, place: entering.tap_peg(state, *_numbers(place)),
    "score": lambda state, row: scoring.tap_score(state, int(row)),
    "black": lambda state, count: scoring.give_count(state, BLACK, int(count)),
    "white": lambda state, count: scoring.give_count(state, WHITE, int(count)),
    "mark": lambda state, spot: scoring.turn_mark(state, int(spot)),
    "marked": lambda state, _: scoring.finish_marks(state),
    "add-spot": _add_spot,
    "drop-spot": _drop_spot,
    "allow": lambda state, _: scoring.allow_refused(state),
    "fix": _fix,
    "remove": lambda state, row: entering.remove(state, int(row)),
    "use": entering.use,
    "delete": lambda state, _: entering.erase(state),
    "rest": lambda state, _: state.at_rest(),
    "undo": lambda state, _: undo(state),
    "undo-setup": lambda state, _: undo(state) if state.setup_steps else state,
    "clear": _new_game,
    "open-box": lambda state, _: word_list.open_box(state),
    "close-box": lambda state, _: word_list.close_box(state),
    "example": lambda state, _: opening.load_example(state),
    "setup": _open_setup,
    "game": _choose_game,
    "mend": _mend,
    "recolor": lambda state, word: setting_up.answer_recoloring(state, word == "yes"),
    "search-all": lambda state, _: asking.search_all(state),
    "stop": lambda state, _: asking.stop_search(state),
    "again": lambda state, _: asking.ask_again(state),
    "why": _explain,
    "add-clue": _add_clue,
    "details": _show_details,
    "tell": _ask_for_code,
    "spell": _spell,
    "forget": _forget_code,
}
"""What each `data-action` does, given the state and the button's `data-with`."""

FIELDS: dict[str, Callable[[State, Element], State]] = {
    "mode": lambda state, field: setting_up.choose_mode(state, field.value),
    "strategy": lambda state, field: setting_up.choose_strategy(state, field.value),
    "look": lambda state, field: setting_up.choose_color(
        state, int(field.getAttribute("data-look")), field.value
    ),
    "blanks": lambda state, field: setting_up.allow_hole(state, bool(field.checked)),
    "pegs": _choose_board,
    "colors": _choose_board,
    "repeats": _choose_board,
    "feedback": lambda state, field: setting_up.choose_feedback(state, field.value),
    "anywhere": lambda state, field: setting_up.allow_anywhere(state, bool(field.checked)),
    "symbols": lambda state, field: setting_up.choose_symbols(state, field.value),
}
"""What a change to the form field of each name does."""

KEYS: dict[str, Callable[[State], State]] = {
    "Backspace": entering.erase,
    "Delete": entering.erase,
    "Escape": State.at_rest,
    "Enter": entering.enter,
    "u": undo,
    "ArrowUp": lambda state: entering.move_caret(state, -1, 0),
    "ArrowDown": lambda state: entering.move_caret(state, 1, 0),
    "ArrowLeft": lambda state: entering.move_caret(state, 0, -1),
    "ArrowRight": lambda state: entering.move_caret(state, 0, 1),
}
"""What each key does, apart from those that type a row."""
