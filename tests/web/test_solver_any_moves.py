"""Whatever a person does on the solver's page, and in whatever order, these things hold."""

import random

import pytest

from brython_app.notation.position import BLANK, GUESS, HELP, parse_fragment
from brython_app.rules.palette import DIGITS, LOOKS
from brython_app.rules.possible_scores import possible_scores
from brython_app.rules.score import score
from brython_app.web.solver import entering, evidence, scene, setting_up
from brython_app.web.solver.answer import question_of
from brython_app.web.solver.state import (
    BLACK,
    WHITE,
    at_rest,
    caret,
    first_gap,
    rethought,
    row_to_score,
    undo,
)
from tests.support import oracle
from tests.support.solver_page import Sitting


def row_moves(dice, page):
    """Return the taps and keys on offer, each with the rows that the page shows it may change."""
    state, position = page.state, page.position
    board, lines, place = position.board, scene.lines(state), caret(state)
    at_caret, scored = place[0] if place else len(position.entries), row_to_score(state)
    side, count = dice.choice([BLACK, WHITE]), dice.randint(0, board.pegs)
    if scored is not None and dice.random() < 0.7:  # Mostly honest, so that games get somewhere.
        count = score(board.code_at(7), position.entries[scored].pegs)[side == WHITE]
    moves = [
        *[((entering.give_count, side, count), {scored})] * 6,
        *[((entering.type_digit, dice.choice("0011223456")), {at_caret})] * 5,
        ((entering.erase,), {at_caret, at_caret - 1}),
        ((entering.move_caret, dice.randint(-1, 1), dice.randint(-1, 1)), set()),
        ((entering.use_suggestion,), {len(position.entries)}),
        ((at_rest,), set()),
    ]
    if position.mode == HELP:
        spot = state["selected"] or first_gap(position) or (None,)
        moves += [((entering.tap_color, dice.choice(board.digits)), {spot[0]})] * 6
    if lines:
        row, filled = dice.randrange(len(lines)), state["brush"] and state["brush"]["filled"]
        given_back = first_gap(filled[0]["position"])[0] if filled else None
        painted = {row, given_back} if state["brush"] else set()
        moves += [((entering.tap_peg, row, dice.randrange(board.pegs)), painted)] * 2
        moves += [((entering.tap_score, row), set())]
        moves += [((entering.remove, row), {row})] * (row < len(position.entries))
    return moves


def game_moves(dice, page):
    colors = page.position.board.colors
    return [
        (setting_up.choose_mode, dice.choice([HELP, GUESS])),
        (setting_up.choose_board, dice.randint(3, 4), dice.randint(4, 6), dice.random() < 0.8),
        (setting_up.choose_game, dice.choice(["classic", "padlock"])),
        (setting_up.choose_strategy, dice.choice(["knuth", "parts"])),
        (setting_up.choose_look, dice.randrange(colors), dice.choice([*LOOKS, BLANK])),
        (setting_up.answer_recoloring, True),
        (setting_up.tell_code, dice.choice([None, page.position.board.code_at(7)])),
        (setting_up.new_game,),
    ]


def rows_of(position):
    return [(entry.pegs, entry.black, entry.white) for entry in position.entries]


def snapshot(work):
    parked = work["parked"]
    position = work["position"]
    played = rethought(position)
    return (
        played.fragment(),
        rows_of(played),
        parked and parked.fragment(),
        work["code"],
        work["own"],
    )


def assert_others_unchanged(before, after, targets):
    """The rows that were not aimed at are all still there, in order, and no others are."""
    if before.mode == GUESS:  # The solver may take its unscored guess back, and play another.
        kept = rows_of(rethought(before))
        assert all(rows_of(after)[i] == row for i, row in enumerate(kept) if i not in targets)
        return
    kept = [row for index, row in enumerate(rows_of(before)) if index not in targets]
    rest = iter(rows_of(after))
    assert all(row in rest for row in kept)
    assert len(after.entries) <= len(kept) + len(targets - {None})


def colors_played(position):
    return [
        [peg if peg == "." else position.names[DIGITS.index(peg)] for peg in entry.pegs]
        for entry in rethought(position).entries
    ]


def assert_sound(page):
    state, position = page.state, page.position
    reopened = parse_fragment(position.fragment())
    assert [(e.pegs, e.score()) for e in reopened.entries] == [
        (e.pegs, e.score()) for e in position.entries
    ]
    assert (reopened.board, reopened.mode) == (position.board, position.mode)
    assert (reopened.strategy, reopened.variant.name) == (position.strategy, position.variant.name)
    assert position.variant.has_digits or colors_played(reopened) == colors_played(position)
    assert all(given in possible_scores(position.board, guess) for guess, given in position.rows())
    assert state["answer"]["question"] == question_of(position)
    assert sum(line["caret"] is not None for line in scene.lines(state)) == bool(caret(state))
    assert page.message
    assert page.card["heading"]
    for figures in (evidence.codes, evidence.comparison, evidence.chances, evidence.rescorings):
        figures(state)


@pytest.mark.parametrize("seed", range(12))
def test_only_the_target_changes_undo_restores_and_the_link_gives_the_position_back(seed):
    dice, page = random.Random(seed), Sitting()
    for step in range(400):
        before, roll = page.state, dice.random()
        old = page.position
        if roll < 0.06:
            page.move(undo)
        elif roll < 0.16:
            move, *arguments = dice.choice(game_moves(dice, page))
            page.move(move, *arguments)
            if move is setting_up.choose_look:
                assert colors_played(page.position) == colors_played(old)
            if page.position.mode != old.mode:
                back = setting_up.choose_mode(page.state, old.mode)["work"]["position"]
                assert (back.board, rows_of(rethought(back))) == (
                    old.board,
                    rows_of(rethought(old)),
                )
        else:
            (move, *arguments), targets = dice.choice(row_moves(dice, page))
            page.move(move, *arguments)
            assert_others_unchanged(old, page.position, targets)
            assert page.state["work"]["parked"] is before["work"]["parked"]
        if roll >= 0.06 and snapshot(page.state["work"]) != snapshot(before["work"]):
            # The second tap of a score, or of a painted peg, is undone together with the first.
            scoring, brush = before["scoring"], before["brush"]
            gesture = scoring["start"] if scoring else brush and brush["filled"]
            starts = [before["work"], *([gesture[0]] if gesture else [])]
            now, undone = page.state["work"], undo(page.state)["work"]
            is_back_at_start = gesture and snapshot(now) == snapshot(gesture[0])
            assert is_back_at_start or any(undone is start for start in starts)
        assert_sound(page)
        if dice.random() < 0.7:  # Or the next move comes before the solver has answered.
            assert_sound(page.answered())
            if step % 25 == 0:
                fitting = oracle.fitting(page.position.board, page.position.rows())
                assert page.card["remaining"] == len(fitting)
