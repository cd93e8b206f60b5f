"""Whatever a person does on the solver's page, and in whatever order, these things hold."""

import random
import re
from collections import Counter
from functools import cache

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from brython_app.notation.links import BLANK, GUESS, HELP
from brython_app.notation.rows import can_be
from brython_app.rules.palette import DIGITS, LOOKS, NAMES
from brython_app.rules.score import score
from brython_app.web.solver.display import card, figures, keypad, offers
from brython_app.web.solver.display.tray import tray_rows
from brython_app.web.solver.moves import asking, entering, opening, scoring, setting_up
from brython_app.web.solver.page_state import State, undo
from brython_app.web.solver.worksheet import BLACK, WHITE
from tests.support import oracle
from tests.support.solver_page import Tab

LINKS = [
    "rows=1122:1,1;1344:0,2",
    "rows=1122:1,0;3456&counts=2:1,_&mode=guess",
    "colors=5&rows=1_25;1255:1,0&looks=white,red,blank&strategy=parts",
    "game=padlock&rows=682:1,0;614:0,1",
    "repeats=0&rows=1234:1,1&strategy=optimal",
    "rows=1122:3,1",
    "pegs=3&mode=guess",
]

fitting = cache(oracle.fitting)  # Few moves change the rows that count.


def games(work, in_digits=False):
    """Return all that the person has entered, shown or put aside: each game's mode and rows."""

    def seen(position, pegs):
        if in_digits or position.variant.has_digits:
            return pegs
        return tuple(peg if peg == "." else position.names[DIGITS.index(peg)] for peg in pegs)

    def entered(one):
        found = [entry for entry in one.entries if one.mode == HELP or entry[1:] != (None, None)]
        return tuple((seen(one, pegs), black, white) for pegs, black, white in found)

    positions = [work["position"], *work["aside"]]
    return Counter((one.mode, entered(one)) for one in positions if entered(one))


def whole(work):
    """Return all of the work, but for a guess of the solver's that it would make again."""
    aside = [one.with_strategy("").fragment() for one in work["aside"]]
    return work["position"].entered().fragment(), aside, work["code"], work["own"]


def on_one_row(dice, page):
    """Tap or type. Only the row that the page shows as the target may change."""
    state, old = page.state, page.position
    board, place, scored = old.board, state.caret(), state.row_to_score()
    at_caret, last = place[0] if place else len(old.entries), len(old.entries)
    side, count = dice.choice([BLACK, WHITE]), dice.randint(0, board.pegs)
    if scored is not None and dice.random() < 0.7:  # Mostly honest, so that games get somewhere.
        count = score(board.code_at(7), old.entries[scored][0])[side == WHITE]
    is_unscored = bool(last) and old.entries[-1][1:] == (None, None)
    moves = [
        *[((entering.type_key, dice.choice("0011223456")), {at_caret})] * 4,
        ((entering.erase,), {at_caret, at_caret - 1}),
        ((entering.move_caret, dice.randint(-1, 1), dice.randint(-1, 1)), set()),
        ((entering.enter,), {last}),
        ((entering.use, board.code_at(dice.randrange(board.size))), {last - is_unscored}),
        ((State.at_rest,), set()),
        ((asking.search_all,), set()),
    ]
    if page.keys == "colors":
        moves += [((entering.tap_color, dice.choice(board.digits)), {at_caret})] * 9
    if page.keys == "counts":
        moves += [((scoring.give_count, side, count), {scored} - {None})] * 9
    if shown := tray_rows(state):
        row, spot = dice.randrange(len(shown)), dice.randrange(board.pegs)
        moves += [
            ((entering.tap_peg, row, spot), {row} if old.entry(row)[0][spot] == "." else set())
        ] * 2
        moves += [((scoring.tap_score, row), set())]
        moves += [((entering.remove, row), {row})] * (row < last)
    for fix in [offer for offer in page.card["offers"] if offer["action"] == "fix"]:
        row, *given = map(int, fix["argument"].split())
        moves += [((scoring.rescore, row, tuple(given)), {row})]
    move, targets = dice.choice(moves)
    page.move(*move)
    kept = [(row, one) for row, one in enumerate(old.entered().entries) if row not in targets]
    now = page.position.entries
    if old.mode == GUESS:  # The solver may take back its guesses that have no counts.
        assert all(now[row] == one for row, one in kept if one[1:] != (None, None))
    else:
        rest = iter(now)
        assert all(one in rest for _, one in kept)
        assert len(now) <= len(kept) + len(targets)
    assert page.state.work["aside"] == state.work["aside"]


def on_the_set_up(dice, page):
    """Change the set-up. Every row stays, shown or put aside, in the colors that were played."""
    before, old = page.state.work, page.position
    moves = [
        *[(setting_up.choose_mode, dice.choice([HELP, GUESS]))] * 2,
        (setting_up.choose_board, dice.randint(3, 4), dice.randint(4, 6), dice.random() < 0.8),
        (setting_up.choose_strategy, dice.choice(["knuth", "parts"])),
        (setting_up.tell_code, dice.choice(["", old.board.code_at(7)])),
    ]
    if not old.variant.has_digits:
        color = dice.randrange(old.board.colors), dice.choice([*LOOKS, BLANK])
        moves += [(setting_up.choose_color, *color)] * 2
        moves += [(setting_up.allow_hole, old.board.colors < 7 and dice.random() < 0.5)]
    after = page.move(*dice.choice(moves)).state.work
    shown = [old, page.position, *before["aside"]]
    if len(before["aside"]) < 4:  # Past that, the oldest are left to Undo.
        is_in_digits = any(one.variant.has_digits for one in shown)
        assert games(after) == games(before) or (
            is_in_digits and games(after, True) == games(before, True)
        )
    assert BLANK not in page.own["names"]
    if page.state.recoloring:
        page.move(setting_up.answer_recoloring, dice.random() < 0.5)
        assert page.position.entries[: len(old.entries)] == old.entries


def on_all_the_rows(dice, page):
    """Open other rows. Nothing saved changes, and the other mode keeps this board's rows."""
    before, link = page.state.work, dice.choice(LINKS)
    moves = [
        lambda: page.follow(link),
        lambda: page.load(link),
        lambda: page.move(opening.new_game),
        lambda: page.move(opening.load_example),
        lambda: page.move(opening.choose_game, dice.choice(["classic", "classic", "padlock"])),
    ]
    dice.choice(moves + [page.back] * 2 * bool(page.history))()
    assert page.own == before["own"]
    after, shown = page.state.work, page.position
    if whole(after) != whole(before):
        olds = [one for one in [*before["aside"], before["position"].entered()] if one.entries]
        others = [one for one in olds if one.mode != shown.mode and one.board == shown.board]
        assert [one.entries for one in after["aside"]] == [one.entries for one in others[-1:]]


def on_nothing(dice, page):
    """Reload, or come back by the menu."""
    before = page.state
    page.reload() if dice.random() < 0.5 else page.load("")
    assert (whole(page.state.work), page.state.past) == (
        whole(before.work),
        before.past,
    )


def assert_undo_brings_it_back(before, page, after_a_reload):
    """The second tap of a score, or of a painted peg, is undone together with the first."""
    scoring, held = before.scoring, before.held
    gesture = scoring["start"] if scoring else held and held["filled"] and held["filled"][1]
    starts = [whole(before.work), *([whole(gesture.work)] if gesture else [])]
    state = page.state
    if after_a_reload:
        state = opening.arrive(page.own, opening.kept_text(state), page.position.fragment())
    assert whole(state.work) in starts or whole(undo(state).work) in starts


def assert_the_card_is_about_one_guess(page):
    shown, position, row = page.card, page.position, page.state.row_to_score()
    codes, guess = fitting(position.board, tuple(position.rows())), shown["guess"]
    assert shown["remaining"] in (None, len(codes))
    if row is not None and guess:
        assert guess == position.entries[row][0]
    if shown["button"] and shown["button"]["action"] == "use":
        assert shown["button"]["argument"] == guess
    if "could be the code" in shown["note"] or (guess and shown["caption"] == "The code"):
        assert guess in codes
    if "can’t be the code" in shown["note"]:
        assert guess not in codes
    if left := re.search(r"leaves (?:only )?([\d,]+)", shown["note"]):
        assert int(left[1].replace(",", "")) == max(oracle.groups(guess, codes).values())


def assert_it_can_be_drawn(page):
    state, position = page.state, page.position
    assert all(can_be(position.board, entry) for entry in position.entries)
    assert len(set(position.names)) == len(NAMES)
    carets = sum(line["caret"] is not None for line in tray_rows(state))
    assert carets == bool(state.caret()) or card.is_solved(state)
    assert page.message or state.caret() is None or card.is_solved(state)
    for part in (figures.codes, figures.comparison, figures.chances, offers.all_causes):
        part(state)
    assert (len(keypad.score_keys(state)), state.game_key()) == (2, position.variant.key)


@settings(max_examples=12, phases=[Phase.generate])
@given(st.integers(0, 2**32))
def test_the_page_keeps_what_it_was_given(seed):
    dice, page = random.Random(seed), Tab()
    kinds = [on_one_row] * 22 + [on_the_set_up] * 4 + [on_all_the_rows, on_nothing, None]
    for _ in range(200):
        before, kind = page.state, dice.choice(kinds)
        if kind:
            kind(dice, page)
            assert_undo_brings_it_back(before, page, dice.random() < 0.3)
        else:
            page.move(undo)
        if dice.random() < 0.7:  # Or the next move comes before the solver has answered.
            page.answered()
        assert_it_can_be_drawn(page)
        if dice.random() < 0.3:
            assert_the_card_is_about_one_guess(page)
