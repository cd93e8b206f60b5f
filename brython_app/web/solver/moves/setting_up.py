"""The moves that change how the game is set up. Both modes share one set-up.

They adjust the game under way, so none of them loses a row. Rows that a set-up cannot hold are put
aside until one that can returns. `opening.py` has the moves to another game altogether.
"""

from brython_app.language.words import gettext
from brython_app.notation.links import BLANK
from brython_app.rules.board import ANY_COLORS, CLASSIC, MOST_CODES, Code, Peg, Rules
from brython_app.rules.custom_board import resized, symbols_in, with_rules
from brython_app.rules.errors import InputError
from brython_app.rules.feedback import KINDS, tells_elsewhere
from brython_app.rules.palette import DIGITS, NAMES
from brython_app.web.solver.page_state import State
from brython_app.web.solver.worksheet import (
    Position,
    Preferences,
    Worksheet,
    color_word,
    with_color,
    without_hole,
)

_MOST_ASIDE = 4  # For each mode.


def choose_mode(state: State, mode: str) -> State:
    if mode == state.position.mode:
        return state
    return set_up(state, state.position.with_entries([]).with_mode(mode))


def choose_board(state: State, pegs: int, colors: int, repeats: bool) -> State:
    try:
        board = resized(state.board, pegs, colors, repeats)
    except InputError as error:
        return state.at_rest().saying(str(error) + _advice(pegs, colors, repeats))
    return set_up(state, state.position.on(board))


def _advice(pegs: int, colors: int, repeats: bool) -> str:
    """Return, for a board with too many codes, a further sentence on what would do."""
    allowed = [count for count in ANY_COLORS if count**pegs <= MOST_CODES]
    if not repeats or colors in allowed:
        return ""
    return " " + gettext("Try {pegs} × {most}.", pegs=pegs, most=allowed[-1])


def choose_strategy(state: State, strategy: str) -> State:
    position = state.position.entered().with_strategy(strategy)
    own: Preferences = {**state.work["own"], "strategy": strategy}
    return state.edited({**state.work, "position": position, "own": own})


def tell_code(state: State, code: Code) -> State:
    """Check every score against a code, from now until that is "" again."""
    new = state.edited({**state.work, "code": code})
    if not code or new.wrong_rows():
        return new
    if new.position.counted():
        return new.saying(gettext("Every score is right for that code."))
    return new.saying(gettext("There are no scores yet. Each will be checked as you give it."))


def set_up(state: State, setup: Position, work: Worksheet | None = None) -> State:
    """Go to another set-up, given as a position with no rows.

    The rows come along if they can. If not, the latest rows that were put aside and that fit take
    their place. `work` has any other changes that are a part of the same move.
    """
    work = work or state.work
    old, is_same_mode = work["position"].entered(), work["position"].mode == setup.mode
    if setup.fragment() == old.with_entries([]).fragment():
        return state.edited(work)
    work = {**work, "code": ""}
    carried = old.carried_to(setup) if is_same_mode and old.entries else None
    if carried:
        return state.edited({**work, "position": carried})
    waiting = [one for one in work["aside"] if one.mode == setup.mode]
    back = [one for one in waiting if one.carried_to(setup)][-1:]
    aside = [one for one in work["aside"] if one not in back]
    if old.entries:
        oldest = [one for one in aside if one.mode == old.mode][: 1 - _MOST_ASIDE]
        aside = [*[one for one in aside if one not in oldest], old]
    position = (back[0].carried_to(setup) if back else None) or setup
    new = state.edited({**work, "position": position, "aside": aside})
    if is_same_mode and back:
        return new.saying(gettext("Your earlier rows suit this board, so they are back."))
    if old.entries if is_same_mode else waiting and not back:
        return new.saying(
            gettext("Your rows don’t fit this board. They are kept until you go back.")
        )
    return new


def choose_feedback(state: State, name: str) -> State:
    rules = state.board.rules
    anywhere = rules["anywhere"] and tells_elsewhere(KINDS[name](CLASSIC.pegs))
    return _choose(state, {**rules, "feedback": name, "anywhere": anywhere})


def allow_anywhere(state: State, is_allowed: bool) -> State:
    return _choose(state, {**state.board.rules, "anywhere": is_allowed})


def choose_symbols(state: State, text: str) -> State:
    """Use the game's own symbols. What was known of the spots was said of the old ones."""
    symbols = symbols_in(text)
    if symbols == state.board.rules["symbols"]:
        return state.at_rest()
    return _choose(state, {**state.board.rules, "symbols": symbols, "known": [], "never": []})


def add_spot(state: State, peg: Peg, is_known: bool) -> State:
    """Say that a spot holds a symbol, or that it does not. It replaces what it contradicts."""
    rules = state.board.rules
    known = [one for one in rules["known"] if one != peg and not (is_known and one[0] == peg[0])]
    never = [one for one in rules["never"] if one != peg]
    (known if is_known else never).append(peg)
    new = _choose(state, {**rules, "known": known, "never": never})
    return new if new.notice else new.saying(gettext("It is added, and shows above your rows."))


def drop_spot(state: State, peg: Peg) -> State:
    rules = state.board.rules
    known = [one for one in rules["known"] if one != peg]
    never = [one for one in rules["never"] if one != peg]
    return _choose(state, {**rules, "known": known, "never": never})


def _choose(state: State, rules: Rules) -> State:
    try:
        board = with_rules(state.board, rules)
    except InputError as error:
        return state.at_rest().saying(str(error))
    return set_up(state, state.position.on(board))


def choose_color(state: State, index: int, name: str) -> State:
    """Make a digit show another color. Rows keep the colors that were played, or it asks first.

    Colors are saved as the person's own. An empty hole belongs to one game, and is never saved.
    """
    work, position = state.work, state.position
    if name in position.names[: position.board.colors]:  # Two digits trade colors.
        setup = position.with_names(with_color(position.names, index, name))
        traded = position.carried_to(setup) or setup
        code = position.pegs_in(setup, work["code"])
        return state.edited({**_saving(state, index, name), "position": traded, "code": code})
    games = [position.entered(), *[_in_set_up(one, position) for one in work["aside"]]]
    if any([DIGITS[index] in entry[0] for game in games if game for entry in game.entries]):
        return state.at_rest().but(recoloring=(index, name))
    return _recolored(state, index, name)


def recoloring_question(state: State) -> str:
    """Return what must be answered before a color that was played is changed, or ""."""
    if state.recoloring is None:
        return ""
    index, name = state.recoloring
    return gettext(
        "Your rows have {old}. Change that to {new} too?",
        old=color_word(state.position.names[index]),
        new=color_word(name),
    )


def answer_recoloring(state: State, agrees: bool) -> State:
    asked = state.recoloring
    return _recolored(state, *asked) if asked and agrees else state.but(recoloring=None)


def allow_hole(state: State, is_allowed: bool) -> State:
    """Add an empty hole as one more color, or put the board back as it was without the hole."""
    work, position, own = state.work, state.position, state.work["own"]
    hole, colors = position.hole, position.board.colors
    if is_allowed == (hole is not None):
        return state
    is_extra = work["is_hole_added"] and hole == colors - 1
    colors += 1 if is_allowed else -1 if is_extra else 0
    try:
        board = resized(position.board, position.board.pegs, colors, position.board.repeats)
    except InputError as error:
        return state.at_rest().saying(str(error))
    if is_allowed:
        names = with_color(position.names, colors - 1, BLANK)
    else:
        names = without_hole(position.names, own["names"])
        own = {**own, "names": without_hole(own["names"], NAMES)}  # A stored set may have one.
    setup = position.on(board).with_names(names)
    return set_up(state, setup, {**work, "is_hole_added": is_allowed, "own": own})


def _in_set_up(game: Position, position: Position) -> Position | None:
    """Return rows that are put aside as they would be shown in a position's set-up."""
    return game.carried_to(position.with_mode(game.mode))


def _recolored(state: State, index: int, name: str) -> State:
    """Show a digit in a color that is not on the board, in the rows of both modes."""
    work, position = state.work, state.position
    names, aside = with_color(position.names, index, name), []
    for game in work["aside"]:
        shown = _in_set_up(game, position)
        aside.append(shown.with_names(names) if shown else game)
    work = {**_saving(state, index, name), "position": position.with_names(names), "aside": aside}
    return state.edited(work)


def _saving(state: State, index: int, name: str) -> Worksheet:
    """Return the work with a digit's color saved as the person's own, unless it is a link's."""
    work = state.work
    if name == BLANK:
        return {**work, "is_hole_added": False}
    if state.has_borrowed_colors():
        return work
    return {**work, "own": {**work["own"], "names": with_color(work["own"]["names"], index, name)}}
