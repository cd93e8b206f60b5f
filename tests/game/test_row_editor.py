from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from brython_app.game.row_editor import MoveError, RowEditor
from brython_app.web.review.attempt import typed

KEYS = [*"1237", "Backspace", "Delete", "ArrowLeft", "ArrowRight", "Enter", "12"]


def test_the_arrows_come_in_from_their_own_end_and_go_around():
    row = RowEditor("12..")
    assert [row.step(1).selected, row.step(-1).selected] == [0, 3]
    assert [row.select(3).step(1).selected, row.tap(2).tap(2).caret()] == [0, 2]


@given(st.sampled_from(["....", "4..5", "4545"]), st.lists(st.sampled_from(KEYS), max_size=30))
def test_a_key_changes_one_free_spot_at_most_and_delete_takes_a_peg_back(locks, keys):
    row = RowEditor(locks, None, locks)
    for key in keys:
        before, state = row, dict(vars(row))
        with suppress(MoveError):
            row = typed(before, key) or before
        changed = [spot for spot in range(4) if row.pegs[spot] != before.pegs[spot]]
        assert (vars(before), len(changed) < 2) == (state, True)
        assert [locks[spot] for spot in changed] in ([], ["."])
        if changed and key in "123":
            assert (changed, row.delete().pegs[changed[0]]) == ([before.caret()], ".")
        elif key not in ("Backspace", "Delete"):
            assert changed == []
