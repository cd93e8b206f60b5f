"""The two dialogs that take text: rows to paste, and the code to check the scores against."""

from brython_app.notation.guesses import parse_code
from brython_app.notation.reader import parse_rows, read_text, rows_in
from brython_app.notation.rows import ScoreError
from brython_app.rules.errors import InputError
from brython_app.rules.palette import DIGITS
from brython_app.solver.analysis.diagnosis import setups
from brython_app.solver.bits.space import Space
from brython_app.web.shared import dom
from brython_app.web.solver import setting_up, words
from brython_app.web.solver.state import State
from brython_app.web.solver.trouble import Offer, offer
from brython_app.web.solver.views.parts import draw_offers


def open_paste(state: State, text: str | None = None) -> State:
    if text is not None:
        dom.set_property(dom.by_id("paste-text"), "value", text)
    board = state["work"]["position"].board
    guess = (board.digits * 2)[: board.pegs]
    dom.set_text(dom.by_id("paste-example"), f"{guess}: {board.pegs - 2}, 2")
    _refuse_paste("", [])
    dom.open_dialog("paste")
    dom.by_id("paste-text").focus()
    return state


def load_pasted(state: State, mend: str = "") -> State:
    """Load the rows in the box, or say why not. `mend` names a change to the game to make first."""
    position, text = state["work"]["position"], dom.by_id("paste-text").value
    try:
        rows = parse_rows(text, position.variant, position.names)
    except ScoreError as error:
        rows = rows_in(read_text(text, position.variant, position.names)["lines"])
        has_room = all([sum(given) <= position.board.pegs for _, given in rows])
        found = setups(Space(position.board), rows) if has_room else []
        for setup in found:
            if setup["name"] == mend:
                dom.close_dialogs()
                return setting_up.mend(state, setup, rows)
        labels = [(words.mend_label(position, setup), setup["name"]) for setup in found]
        _refuse_paste(str(error), [offer(label, "load", name) for label, name in labels if label])
        return state
    except InputError as error:
        games = setting_up.games_that_read(state, text)
        for game, rows in games:
            if game.key == mend:
                dom.close_dialogs()
                return setting_up.load_game(state, mend, rows)
        offers = [offer(f"Load as {game.name}", "load", game.key) for game, _ in games]
        _refuse_paste(str(error), offers)
        return state
    if not rows:
        _refuse_paste("There are no rows in the text.", [])
        return state
    dom.close_dialogs()
    return setting_up.load_rows(state, rows)


def _refuse_paste(problem: str, offers: list[Offer]) -> None:
    dom.set_text(dom.by_id("paste-problem"), problem)
    draw_offers(dom.by_id("paste-mends"), offers)


def open_code(state: State) -> State:
    code = state["work"]["code"]
    dom.set_property(dom.by_id("my-code"), "value", code or "")
    dom.set_text(dom.by_id("my-code-problem"), "")
    dom.show(dom.find("[data-action=forget]"), code is not None)
    dom.open_dialog("telling")
    return state


def spell_code(state: State, color: str) -> State:
    """Add a tapped color to the code. After a whole code, it begins another."""
    text = dom.by_id("my-code").value
    is_begun = len(text) < state["work"]["position"].board.pegs and not text.strip(DIGITS)
    dom.set_property(dom.by_id("my-code"), "value", (text if is_begun else "") + color)
    return state


def check_code(state: State) -> State:
    position = state["work"]["position"]
    text = dom.by_id("my-code").value
    try:
        code = parse_code(text, position.variant, position.names)
    except InputError as error:
        dom.set_text(dom.by_id("my-code-problem"), str(error))
        return state
    dom.close_dialogs()
    return setting_up.tell_code(state, code)
