"""The moves that change the whole game: its mode, board, colors and strategy, or all its rows."""

from brython_app.notation.position import BLANK, HELP, Entry, Position, parse_fragment
from brython_app.notation.reader import parse_rows
from brython_app.rules.board import Board, Code
from brython_app.rules.errors import InputError
from brython_app.rules.numbers import counted
from brython_app.rules.palette import DIGITS, NAMES
from brython_app.rules.score import Row
from brython_app.rules.variants import CLASSIC_GAME, VARIANTS, Variant, variant_named
from brython_app.solver.analysis.diagnosis import Setup
from brython_app.web.solver.state import State, Work, at_rest, edited, rethought, saying

_EXAMPLES: dict[str, list[Row]] = {
    "classic": [("1122", (1, 1)), ("1344", (0, 2))],
    "super": [("11234", (1, 1)), ("25566", (0, 2)), ("37718", (1, 1))],
    "bulls": [("1234", (1, 1)), ("1567", (0, 2))],
    "padlock": [("682", (1, 0)), ("614", (0, 1)), ("206", (0, 2)), ("738", (0, 0))],
}


def open_link(state: State, fragment: str) -> State:
    """Show the position in a link. Where it names no colors or strategy, the person's own hold."""
    try:
        position = parse_fragment(fragment)
    except InputError as error:
        return saying(at_rest(state), f"This link is damaged. {error}")
    own, colors = state["work"]["own"], position.board.colors
    if position.looks is None or position.names[:colors] == (own["looks"] or NAMES)[:colors]:
        position = position.with_looks(own["looks"])
    strategy = position.chosen or own["strategy"]
    return _showing(state, {**state["work"], "strategy": strategy}, position)


def first_link(state: State, fragment: str) -> State:
    """Show the link that the page was opened with. There is nothing before it to go back to."""
    new = open_link(state, fragment)
    work: Work = {**new["work"], "parked": state["work"]["parked"]}
    return {**new, "work": work, "past": []}


def new_game(state: State) -> State:
    position = state["work"]["position"]
    if not rethought(position).entries:
        return at_rest(state)
    return _replacing_rows(state, position.with_entries([]))


def load_example(state: State) -> State:
    """Show some rows of the chosen game. A custom board gets the classic game's."""
    position = state["work"]["position"]
    variant = position.variant if position.variant in VARIANTS else CLASSIC_GAME
    position = position.on_board(variant.board, variant.key).with_mode(HELP)
    return _showing(state, state["work"], position.with_entries(_entries(_EXAMPLES[variant.key])))


def games_that_read(state: State, text: str) -> list[tuple[Variant, list[Row]]]:
    """Return each named game in which pasted text is a list of rows, with those rows."""
    found, names = [], state["work"]["own"]["looks"] or NAMES
    for variant in VARIANTS:
        try:
            found.append((variant, parse_rows(text, variant, names)))
        except InputError:
            continue
    return found


def load_game(state: State, key: str, rows: list[Row]) -> State:
    """Change to a named game and load rows into it, as one step of Undo."""
    position = choose_game(state, key)["work"]["position"]
    return _showing(state, state["work"], position.with_entries(_entries(rows)))


def load_rows(state: State, rows: list[Row]) -> State:
    return _showing(state, state["work"], state["work"]["position"].with_entries(_entries(rows)))


def choose_mode(state: State, mode: str) -> State:
    """Go to the other mode's game. The first time, that is a new game on the same board."""
    position, parked = state["work"]["position"], state["work"]["parked"]
    if mode == position.mode:
        return state
    if parked is None or parked.mode != mode:
        parked = position.with_entries([]).with_mode(mode)
    elif not rethought(parked).entries:
        parked = rethought(parked).with_looks(position.looks)
    return _showing(state, state["work"], parked)


def choose_game(state: State, key: str) -> State:
    position, variant = state["work"]["position"], variant_named(key)
    if (position.variant.key, position.board) == (key, variant.board):
        return at_rest(state)
    position = position.with_entries([]).with_looks(state["work"]["own"]["looks"])
    return _replacing_rows(state, position.on_board(variant.board, key))


def choose_board(state: State, pegs: int, colors: int, repeats: bool) -> State:
    position = state["work"]["position"]
    try:
        board = Board(pegs, colors, repeats)
    except InputError as error:
        return saying(at_rest(state), f"{error} The board is still {position.board.name}.")
    return _replacing_rows(state, rethought(position).on_board(board))


def choose_strategy(state: State, strategy: str) -> State:
    work = state["work"]
    position = rethought(work["position"]).with_strategy(strategy)
    work = {**work, "position": position, "strategy": strategy}
    return edited(state, {**work, "own": {**work["own"], "strategy": strategy}})


def mend(state: State, setup: Setup, rows: list[Row] | None = None) -> State:
    """Change the game as the solver proposed. `rows` are pasted ones that the old game refused."""
    old = state["work"]["position"]
    position = old.on_board(Board(old.board.pegs, setup["colors"], setup["repeats"]))
    entries = position.entries if rows is None else _entries(rows)
    text = f"The board is now {position.board.name}."
    if setup["name"] == "swapped":
        entries = [Entry(e.pegs, e.white, e.black) if e.score() else Entry(e.pegs) for e in entries]
        text = "Every row’s two counts have changed places."
    return saying(_showing(state, state["work"], position.with_entries(entries)), text)


def tell_code(state: State, code: Code | None) -> State:
    """Check every score against a code, from now until that is None again."""
    return edited(state, {**state["work"], "code": code})


def choose_look(state: State, index: int, name: str) -> State:
    """Make a digit show another color. Rows keep the colors that were played, or it asks first."""
    position = state["work"]["position"]
    is_played = any([DIGITS[index] in entry.pegs for entry in rethought(position).entries])
    if is_played and name not in position.names[: position.board.colors]:
        return {**at_rest(state), "recoloring": (index, name)}
    return edited(state, _recolored(state["work"], index, name))


def answer_recoloring(state: State, agrees: bool) -> State:
    asked = state["recoloring"]
    if asked and agrees:
        return edited(state, _recolored(state["work"], *asked))
    return {**state, "recoloring": None}


def allow_blanks(state: State, allowed: bool) -> State:
    """Add an empty hole to the board as one more color, or take it away."""
    board = state["work"]["position"].board
    colors = board.colors + (1 if allowed else -1)
    try:
        board = Board(board.pegs, colors, board.repeats)
    except InputError as error:
        return saying(at_rest(state), str(error))
    work = _recolored(state["work"], colors - 1 if allowed else colors, BLANK)
    if not allowed:  # A color that is added later should be a real one.
        spare = [name for name in NAMES if name not in work["position"].names]
        work = _recolored(work, colors, spare[0])
    work["own"] = state["work"]["own"]  # Blanks belong to this game, not to the person's set.
    return _replacing_rows(state, rethought(work["position"]).on_board(board), work)


def _recolored(work: Work, index: int, name: str) -> Work:
    """Return the work with a digit in another color. A digit that had that color takes its old one.

    If both digits are on the board, they change places in the rows too, which then look the same.
    """
    position, code = work["position"], work["code"]
    names = [position.names[index] if other == name else other for other in position.names]
    names[index] = name
    if name in position.names[: position.board.colors] and index < position.board.colors:
        one, other = DIGITS[index], DIGITS[position.names.index(name)]

        def traded(pegs: str) -> str:
            return "".join([other if peg == one else one if peg == other else peg for peg in pegs])

        entries = [
            Entry(traded(entry.pegs), entry.black, entry.white) for entry in position.entries
        ]
        position, code = position.with_entries(entries), code and traded(code)
    looks = None if tuple(names) == NAMES else tuple(names)
    position = position.with_looks(looks)
    return {**work, "position": position, "code": code, "own": {**work["own"], "looks": looks}}


def _entries(rows: list[Row]) -> list[Entry]:
    return [Entry(guess, black, white) for guess, (black, white) in rows]


def _showing(state: State, work: Work, position: Position) -> State:
    """Return the state with another position. One in the other mode parks the present game."""
    old = state["work"]["position"]
    parked = work["parked"] if position.mode == old.mode else old
    position = position.with_strategy(work["strategy"])
    return edited(state, {**work, "position": position, "parked": parked, "code": None})


def _replacing_rows(state: State, position: Position, work: Work | None = None) -> State:
    """Show another position, and say so if that loses the rows."""
    had = len(rethought(state["work"]["position"]).entries)
    new = _showing(state, work or state["work"], position)
    if position.entries or not had:
        return new
    return saying(new, f"This is a new game. Undo brings back your {counted(had, 'row')}.")
