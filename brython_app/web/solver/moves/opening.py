"""The moves that show other rows altogether: a link, a reload, an example or a new game.

Nothing of the game before stays at work, and Undo brings all of it back.
"""

from brython_app.language.words import gettext
from brython_app.notation.links import BLANK, HELP, read_link
from brython_app.notation.rows import Entry, filled_in
from brython_app.rules.board import CLASSIC, USUAL, Board, Rules
from brython_app.rules.custom_board import with_rules
from brython_app.rules.errors import InputError, quoted
from brython_app.rules.feedback import FOR_WORDS
from brython_app.rules.palette import NAMES
from brython_app.rules.score import Row
from brython_app.rules.variants import BULLS, CLASSIC_GAME, PADLOCK, SUPER, Variant, variant_named
from brython_app.solver.bits.sets import first_member
from brython_app.solver.bits.space import Space
from brython_app.solver.strategies import OPTIMAL
from brython_app.web.solver.moves.scoring import scoring_of
from brython_app.web.solver.page_state import State, first_state, undo
from brython_app.web.solver.worksheet import (
    WORDS,
    Position,
    Preferences,
    Worksheet,
    position_in,
    restored,
    snapshot,
    with_color,
    without_hole,
)

_EXAMPLES: list[tuple[Board, list[Row]]] = [
    (CLASSIC_GAME.board, [("1122", (1, 1)), ("1344", (0, 2))]),
    (SUPER.board, [("11234", (1, 1)), ("25566", (0, 2)), ("37718", (1, 1))]),
    (BULLS.board, [("1234", (1, 1)), ("1567", (0, 2))]),
    (PADLOCK.board, [("682", (1, 0)), ("614", (0, 1)), ("206", (0, 2)), ("738", (0, 0))]),
]
_MARKING = "marking"  # Ends the kept text while the last row is getting its first marks.


def kept_text(state: State) -> str:
    """Return the work and its past, as the text that `arrive` takes."""
    is_unsettled = state.settled() is not state.position
    is_marking = is_unsettled and state.scoring and state.scoring["start"].past != state.past
    return "\n".join([*state.past, snapshot(state.work), *([_MARKING] if is_marking else [])])


def arrive(own: Preferences, kept: str, fragment: str, opens: str = "", asks: str = "") -> State:
    """Return the state of a page that has just been opened, in a tab that may have kept a game.

    A page for one game `opens` with a link's fragment of its own, and may have a box that `asks`.
    """
    fresh = open_link(first_state(own), opens)
    steps = kept.removesuffix("\n" + _MARKING).split("\n")
    fresh = fresh.but(work={**fresh.work, "asks": asks}, past=[])
    try:
        state = fresh.but(work=restored(steps[-1], own), past=steps[:-1])
    except InputError:
        return open_link(fresh, fragment).but(past=[])
    new = open_link(state, fragment)
    return _marking_on(new) if kept.endswith(_MARKING) and new.work is state.work else new


def _marking_on(state: State) -> State:
    """Take up the marks of a last row that was not done."""
    position, before = state.position, undo(state)
    row = len(position.entries) - 1
    scoring = scoring_of(before, row, False)
    marks = position.board.feedback.text(filled_in(position.entry(row), 0))
    return state.but(scoring={**scoring, "marks": marks})


def open_link(state: State, fragment: str) -> State:
    """Show the position in a link. Its rows keep the colors in which they were played."""
    work = state.work
    if fragment in ("", work["position"].fragment()):
        return state.at_rest()
    try:
        link = read_link(fragment)
    except InputError as error:
        return state.at_rest().saying(gettext("This link is damaged.") + " " + str(error))
    position, asked = position_in(link, work["own"]), link["strategy"]
    if not link["entries"] and link["names"] == NAMES:
        position = position.with_names(work["own"]["names"])
    if asked in ("", position.strategy):
        return show(state, position)
    new = show(state, position.with_strategy(work["own"]["strategy"]))
    why = gettext("There is no strategy {text}, so the usual one is used.", text=quoted(asked))
    if asked == OPTIMAL:
        why = gettext("Perfect play is for the classic board only, so it is not used here.")
    return new.saying(why)


def new_game(state: State, asks: str = "") -> State:
    """Clear the rows, the words and what was known of the spots. A link's colors go too."""
    position, hole = state.position, state.position.hole
    if state.game_key() == WORDS:
        return ask_for_words(state)
    board = with_rules(position.board, {**position.board.rules, "known": [], "never": []})
    if asks:  # The next riddle brings its own size and rules.
        return show(state, position.with_variant(PADLOCK), asks)
    if state.has_borrowed_colors():
        names = state.work["own"]["names"]
        position = position.with_names(names if hole is None else with_color(names, hole, BLANK))
    return show(state, position.on(board), asks)


def choose_game(state: State, key: str, feedback: str = USUAL["feedback"]) -> State:
    """Go to a named game, which has no empty hole. A page for one kind of feedback keeps that."""
    position, own = state.position, state.work["own"]["names"]
    game = variant_named(key)
    game = game.on(with_rules(game.board, {**USUAL, "feedback": feedback}))
    is_same = (game.name, game.board) == (position.variant.name, position.board)
    if is_same and not state.asks:
        return state.at_rest()
    return show(state, position.with_variant(game).with_names(without_hole(own, NAMES)))


def ask_for_words(state: State) -> State:
    """Go to a game of words that has none yet. It tells a likeness, unless marks were chosen."""
    position = state.position
    rules: Rules = {**position.board.rules, "symbols": "", "words": [], "known": [], "never": []}
    if position.board.feedback.counts and not position.board.words:
        rules = {**USUAL, "feedback": FOR_WORDS}
    return show(state, position.with_variant(Variant("", with_rules(CLASSIC, rules))), WORDS)


def load_example(state: State) -> State:
    """Show the first rows of a game on the chosen board."""
    entries: list[Entry] = [(guess, *given) for guess, given in _example(state.board)]
    return show(state, state.position.with_mode(HELP).with_entries(entries))


def show(state: State, position: Position, asks: str = "") -> State:
    """Show another game in place of its mode's. The other mode keeps rows of the same board."""
    work = state.work
    old, shown = work["position"].entered(), position.entered().entries
    games = [one for one in [*work["aside"], old] if one.entries]
    aside = [one for one in games if one.mode != position.mode and one.board == position.board]
    hole = position.hole
    is_hole_added = work["is_hole_added"] if hole == old.hole else hole is not None
    new: Worksheet = {**work, "position": position, "aside": aside[-1:], "code": "", "asks": asks}
    state = state.edited({**new, "is_hole_added": is_hole_added})
    if any([one not in aside and one.entries != shown for one in games]):
        return state.saying(gettext("Undo brings back the rows that you had."))
    return state


def _example(board: Board) -> list[Row]:
    for known, rows in _EXAMPLES:
        if known == board:
            return rows
    code, *guesses = [board.code_at(board.size * part // 97) for part in (61, 13, 84)]
    if board.words:  # A second word would leave little to show.
        guesses = guesses[1:]
    if not board.is_standard:  # The code must have what is known of its spots.
        secrets = Space(board).secrets
        code = board.code_at(first_member(secrets >> board.size // 2 << board.size // 2 or secrets))
    return [(guess, board.feedback.score(code, guess)) for guess in guesses]
