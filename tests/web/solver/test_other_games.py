"""The solver's page with other feedback, symbols, words and known spots."""

from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from brython_app.notation.links import GUESS, HELP, read_link
from brython_app.rules.feedback import KINDS
from brython_app.web.paste import pasting, preview
from brython_app.web.solver.display import figures, keypad, offers
from brython_app.web.solver.display.tray import tray_rows
from brython_app.web.solver.moves import entering, mending, opening, scoring, setting_up, word_list
from brython_app.web.solver.page_state import State, undo
from brython_app.web.solver.worksheet import BLACK, WHITE, snapshot
from tests.support import kinds
from tests.support.kinds import TERMINAL, told
from tests.support.solver_page import Tab

WORDS = "words=" + ",".join(TERMINAL)


def test_a_tap_turns_a_pegs_mark_and_the_row_counts_once_it_is_done():
    page = Tab().do(setting_up.choose_feedback, "slots").colors("1133")
    page.pegs(0, 1, 2, 2).do(scoring.turn_mark, 3)
    assert (page.keys, page.card["remaining"]) == ("marks", 1296)
    assert tray_rows(page.state)[0]["marks"] == ["empty", "solid", "open", "solid"]
    assert page.do(scoring.finish_marks).type("2245 w---").rows == "1133:-bwb;2245:w---"
    assert (page.card["remaining"], page.card["guess"]) == (1, "3123")
    assert page.do(undo).rows == "1133:-bwb;2245"


def test_one_tap_scores_a_row_that_tells_only_the_right_spots():
    page = Tab("feedback=exact").colors("1133")
    assert len(keypad.score_keys(page.state)) == 1
    assert page.black(2).type("2245 0").card["remaining"] == 96
    assert page.do(entering.erase).rows == "1133:2;2245"


def test_a_count_can_be_left_out_and_perfect_play_then_steps_aside():
    page = Tab("strategy=optimal").type("1234 2?")
    assert (page.rows, page.card["remaining"], page.card["total"]) == ("1234:2,x", 150, None)
    assert page.reload().answered().card["remaining"] == 150


def test_the_classic_board_has_no_new_key():
    assert keypad.score_keys(Tab().type("1234").state)[0]["counts"] == [0, 1, 2, 3, 4]


def test_words_are_tapped_or_typed_and_nothing_else_is_taken():
    page = Tab().do(opening.ask_for_words).do(word_list.type_words, ", ".join(TERMINAL).lower())
    assert page.keys == "words"
    page.do(entering.use, "TIRES").black(2).type("s")
    assert (page.rows, page.message) == ("TIRES:2", "No word in the list starts with “S”.")
    page.type("fires")
    assert (page.rows, page.message) == ("TIRES:2;FIRE_", "“FIRES” is not one of the words.")
    assert page.type("d2").card["guess"] == "TRIED"


def test_a_barred_spot_settles_a_riddle():
    page = Tab("game=padlock&repeats=0&rows=580:1,2;854:0,2")
    assert page.card["remaining"] == 2
    assert page.do(setting_up.add_spot, (0, "0"), False).card["guess"] == "508"
    assert offers.said_of_spots(page.position)[0]["label"] == "Spot 1 is not 0"
    assert page.do(setting_up.drop_spot, (0, "0")).card["remaining"] == 2


@pytest.mark.parametrize(
    "link",
    [
        *(f"feedback={kind}" for kind in KINDS),
        "anywhere=1&symbols=abc&known=1:c",
        "feedback=slots&anywhere=1&pegs=7&colors=2",
        f"{WORDS}&feedback=exact",
    ],
)
def test_the_solver_cracks_a_code_of_any_game(link):
    page = Tab(link + "&mode=guess")
    board = page.position.board
    code = kinds.secrets_on(board)[-2]
    while not page.position.is_cracked():
        page.type(told(board, code, page.card["guess"]).replace(",", ""))
    assert (page.card["kind"], page.card["guess"]) == ("solved", code)


@pytest.mark.parametrize(
    ("link", "name", "after"),
    [
        ("rows=1122:0,2;2344:1,0;2256:2,2;2265:2,2", "by-slot", "2265:2,2&anywhere=1"),
        ("rows=1234:1,0;2143:3,0", "exact", "1234:1;2143:3&feedback=exact"),
        ("rows=1111:b---;1234:w---&feedback=slots", "counts", "1111:1,0;1234:0,1"),
    ],
)
def test_another_kind_of_feedback_is_offered_in_one_tap(link, name, after):
    page = Tab(link)
    assert name in [offer["argument"] for offer in page.card["offers"]]
    (found,) = [one for one in page.state.answer["causes"]["setups"] if one["name"] == name]
    assert after in page.do(mending.mend, found).position.fragment()
    assert page.card["remaining"] > 0


def test_a_change_of_feedback_never_turns_marks_into_counts():
    page = Tab("rows=1133:-bwb&feedback=slots").do(setting_up.choose_feedback, "pins")
    assert (page.rows, "kept until you go back" in page.message) == ("", True)
    assert page.do(setting_up.choose_feedback, "slots").rows == "1133:-bwb"


@pytest.mark.parametrize(
    ("text", "game", "loaded"),
    [
        ("1133 ⬛🟩🟨🟩", "4 × 6, marks", "1133:-bwb"),
        ("1234 bw--", "4 × 6, marks", "1234:bw--"),
        ("1133 2/4\n2245 0/4", "4 × 6, right spots", "1133:2;2245:0"),
        ("1234561 1,2", "7 × 6", "1234561:1,2"),
    ],
)
def test_a_paste_of_another_kind_offers_to_load_as_that(text, game, loaded):
    page = Tab()
    paste = pasting.begin(page.position, text)
    assert preview.question(paste)[1][0]["label"] == f"Read as {game}"
    assert page.do(pasting.load, pasting.read_as(paste, 0)).rows == loaded


@pytest.mark.parametrize(
    ("link", "code"),
    [
        ("pegs=3&colors=4&rows=143:1;241:2;214:1&feedback=exact", "242"),
        ("rows=1111:1,3;1222:3,1;2322:3,1&anywhere=1&feedback=pins", "1322"),
        ("game=padlock&rows=682:1,0;614:0,1;206:0,2;738:0,x;780:0,1", "042"),
        ("pegs=7&colors=2&rows=1111111:6,0;1112222:4,0;1221122:4,0;2121212:4,0", "1111112"),
        ("symbols=012345&rows=0550:2,1;4251:0,1;0104:1,0&feedback=pins", "0535"),
        ("game=padlock&repeats=0&rows=580:1,2;854:0,2&never=1:0&feedback=pins", "508"),
    ],
)
def test_a_link_to_another_game_has_its_one_code(link, code):
    assert Tab(link).state.answer["count"]["codes"] == [code]


@pytest.mark.parametrize(
    ("link", "entry"),
    [
        ("rows=1_33&counts=1:10,4&feedback=slots", ("1.33", 0, 2, 1, 2)),
        ("rows=1_33&counts=1:2,0&feedback=exact", ("1.33", 2)),
    ],
)
def test_an_unfinished_row_keeps_its_score_in_a_link_as_in_2_0(link, entry):
    position = Tab(link).position
    assert (position.entries, position.fragment().endswith(link)) == ([entry], True)


def test_a_turned_mark_is_kept_when_another_row_is_opened_or_the_page_reloaded():
    page = Tab("rows=1133:-b--;2245:w---&feedback=slots").do(scoring.tap_score, 0).pegs(0, 3)
    assert page.do(scoring.tap_score, 1).rows == "1133:-b-b;2245:w---"
    assert page.do(undo).rows == "1133:-b--;2245:w---"
    page = Tab("feedback=slots").colors("1133").pegs(0, 1).reload().answered()
    assert (page.rows, page.keys, page.card["remaining"]) == ("1133:-b--", "marks", 1296)
    assert page.pegs(0, 3).do(scoring.finish_marks).reload().do(undo).rows == "1133"


def test_marks_that_no_code_gives_are_not_left_behind_in_silence():
    page = Tab("rows=1234:bbw-;2245:w---&feedback=slots").do(scoring.tap_score, 0).pegs(0, 3)
    page.do(scoring.tap_score, 1)
    assert (page.message.startswith("No code could give row 1"), page.state.caret()[0]) == (True, 0)


@pytest.mark.parametrize(
    ("typed", "symbols"),
    [
        ("0-9", "0123456789"),
        ("A–F", "ABCDEF"),
        ("a-c, 1-3", "abc123"),
        ("+-*", "+-*"),
        ("❤️♠️♦️♣️", "❤♠♦♣"),
    ],
)
def test_symbols_may_be_typed_as_a_range_or_as_emoji(typed, symbols):
    assert Tab().do(setting_up.choose_symbols, typed).position.board.digits == symbols


def test_a_lock_can_be_played_to_its_last_guess():
    page = Tab("game=padlock&pegs=4&rows=8951:0,2;2169:1,1;3694:1,1;4721:1,1;1237:0,3")
    assert (page.card["button"]["label"], page.card["links"][0]["label"]) == ("Use it", "Why?")
    page = Tab("game=padlock&rows=682:1,0;614:0,1;206:0,2")
    assert (page.card["button"]["label"], page.card["links"][0]["label"]) == ("Why?", "Use it")


def test_a_riddle_brings_its_own_size_and_the_next_has_none_of_it():
    page = Tab(opens="game=padlock", asks="riddle")
    paste = pasting.as_it_reads(
        pasting.begin(page.position, "8951 two are correct but wrongly placed")
    )
    assert page.do(pasting.load, paste).rows == "8951:0,2"
    offered = preview.question(pasting.begin(page.position, "682 one is correct and well placed"))[
        1
    ]
    assert [offer["label"] for offer in offered] == ["Read as Padlock"]
    assert page.do(opening.new_game, "riddle").position.variant.name == "Padlock"


def test_one_dropped_digit_does_not_make_a_riddle_another_game():
    text = "682 one numbr is well placed\n614 one is corect\n20 two are correct but wrongly placed"
    assert preview.question(pasting.begin(Tab("game=padlock").position, text))[1] == []


def test_the_page_for_marks_keeps_them_in_a_named_game():
    page = Tab(opens="feedback=slots").do(opening.choose_game, "padlock", "slots")
    assert page.position.variant.name == "3 digits, marks"


def test_a_mended_set_up_says_what_has_changed():
    page = Tab("repeats=0&rows=1234:1,2;1356:1,1;2145:1,1;1526:2,0")
    repeats = page.state.answer["causes"]["setups"][0]
    assert page.do(mending.mend, repeats).message == "Repeats are now on."


def _typed(state, key):
    is_heard = entering.is_typed(state, key) and not state.work["asks"]
    return entering.type_key(state, key) if is_heard else state


def _tapped(state, row, spot):
    is_there = row < len(tray_rows(state)) and spot < state.position.board.pegs
    return entering.tap_peg(state, row, spot) if is_there else state


def _counted(state, side, count):
    keys = keypad.score_keys(state)[-side - 1 :]
    return scoring.give_count(state, side, count) if keys and count in keys[0]["counts"] else state


def _barred(state, is_known):
    return setting_up.add_spot(state, (1, state.position.board.digits[0]), is_known)


def _mended(state):
    causes = state.answer["causes"]
    return mending.mend(state, causes["setups"][-1]) if causes and causes["setups"] else state


def _done(state):
    return scoring.finish_marks(state) if keypad.shown_keys(state) == "marks" else state


def _listed(state, text):
    has_words = state.position.board.words
    return word_list.type_words(
        (word_list.open_box if has_words else opening.ask_for_words)(state), text
    )


def _used(state):
    words = keypad.word_keys(state)[0] if keypad.shown_keys(state) == "words" else []
    return entering.use(state, words[-1]) if words else state


def _begun_anew(state, how):
    """Begin another game. Nothing of the last is at work then, and Undo brings all of it back."""
    old, pasted = state.work, "rows=1122:1,0"
    new = {
        "new": opening.new_game,
        "classic": lambda state: opening.choose_game(state, "classic"),
        "words": opening.ask_for_words,
        "paste": lambda state: pasting.load(state, pasting.begin(old["position"], "x/#" + pasted)),
    }[how](state)
    position, rules = new.position, new.position.board.rules
    if snapshot(new.work) != snapshot(old):
        assert snapshot(undo(new).work) == snapshot(old)
        assert position.entries == ([("1122", 1, 0)] if how == "paste" else [])
        assert all(one.mode != position.mode for one in new.work["aside"])
    assert (rules["words"], rules["known"], rules["never"]) == ([], [], [])
    return new


@cache
def _fitting(board, rows):
    """Return the codes that fit, by the plain definition. Few moves change the rows."""
    if not rows:
        return kinds.secrets_on(board)
    guess, score = rows[-1]
    start, _, end = board.feedback.text(score).partition("?")
    answers = {code: told(board, code, guess) for code in _fitting(board, rows[:-1])}
    return [code for code, text in answers.items() if text.startswith(start) and text.endswith(end)]


def _move(move, *choices):
    return st.tuples(st.just(move), *map(st.sampled_from, choices))


MOVES = st.one_of(
    *[_move(_typed, "0123abw-?")] * 3,
    *[_move(_counted, [BLACK, WHITE], [-1, 0, 1, 2])] * 2,
    *map(_move, [entering.enter, entering.enter, entering.erase, undo, _mended, _done]),
    *map(_move, [opening.load_example, scoring.allow_refused]),
    _move(_tapped, range(3), range(3)),
    _move(entering.move_caret, [-1, 0, 1], [-1, 0, 1]),
    _move(setting_up.choose_feedback, list(KINDS)),
    _move(setting_up.allow_anywhere, [True, False]),
    _move(setting_up.choose_symbols, ["", "abw", "0123", "a"]),
    *[_move(_listed, ["", "aab abb bba bab", "aab abb bba baa", "aab abb bba", "ab abc"])] * 2,
    *map(_move, [word_list.close_box, _used, _used]),
    _move(_begun_anew, ["new", "classic", "words", "paste"]),
    _move(_barred, [True, False]),
    _move(setting_up.choose_board, [2, 3], [2, 4, 11], [True, False]),
    _move(setting_up.choose_mode, [HELP, GUESS]),
)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.sampled_from(list(KINDS)), st.lists(MOVES, min_size=25, max_size=40))
def test_whatever_is_done_the_link_holds_it_and_the_count_is_true(kind, moves):
    page = Tab(f"pegs=3&colors=3&feedback={kind}")
    for move, *arguments in moves:
        state, position = page.do(move, *arguments).state, page.position
        board, link = position.board, read_link(position.fragment())
        assert (link["variant"].board, link["entries"]) == (board, position.entries)
        codes = _fitting(board, tuple(state.settled().rows()))
        assert page.card["remaining"] == len(codes)
        if not state.work["asks"]:
            assert (page.keys == "none") == (state.caret() is None) or position.mode == GUESS
        words, live, _, _ = keypad.word_keys(state)
        assert sorted(words) == board.words
        assert not words or set(codes) <= set(words[:live]) <= {*codes, words[0]}
        assert snapshot(opening.arrive(page.own, opening.kept_text(state), "").work) == snapshot(
            state.work
        )
        assert page.keys != "colors" or not board.words
        for draw in (figures.comparison, figures.chances, offers.all_causes, tray_rows):
            draw(state)
        for draw in (
            keypad.message,
            keypad.score_keys,
            State.entry_to_score,
            setting_up.recoloring_question,
        ):
            draw(state)


def test_a_new_game_forgets_the_spots_and_undo_brings_them_back():
    page = Tab("game=padlock&rows=580:1,2&never=1:0").do(opening.new_game)
    assert (page.card["remaining"], page.position.variant.name) == (1000, "Padlock")
    assert "never=1:0" in page.do(undo).position.fragment()
