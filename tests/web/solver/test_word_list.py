"""A terminal: its words are typed into the box, and then each try takes two taps."""

import pytest

from brython_app.web.solver.display import keypad
from brython_app.web.solver.moves import entering, opening, setting_up
from brython_app.web.solver.moves.entering import use
from brython_app.web.solver.moves.word_list import close_box, open_box, type_words
from brython_app.web.solver.page_state import undo
from tests.support.solver_page import Tab

WORDS = "tires times fired wires tried hired"


def terminal(text=WORDS):
    """Return the terminal's page, with a text typed into it a letter at a time."""
    page = Tab(opens="feedback=exact", asks="words")
    for end in range(len(text)):
        page.do(type_words, text[: end + 1])
    return page


def test_typing_is_all_that_it_takes_and_the_best_word_is_first():
    page = terminal()
    words, live, has_best, _ = keypad.word_keys(page.state)
    assert (page.keys, words[0], live, has_best) == ("words", page.card["guess"], 6, True)
    assert page.message == f"6 words fit. Try {words[0]} first, and tap the word that you try."
    assert page.do(use, "TIRES").message.startswith("Tap the likeness of TIRES")
    assert page.black(3).card["heading"] == "2 words fit"
    assert keypad.word_keys(page.state)[:2] == (
        ["FIRED", "HIRED", "TIMES", "TIRES", "TRIED", "WIRES"],
        2,
    )


def test_no_word_shows_before_it_has_its_place():
    page = terminal().do(use, "TIRES").black(3).move(undo).move(undo).move(type_words, "abc abd")
    assert keypad.word_keys(page.state)[0] == []


@pytest.mark.parametrize(
    "form", [">{word}", "> {word}", "{at}. {word}", "{at}) {word}.", "- {word}"]
)
def test_a_list_may_be_prompted_numbered_or_bulleted(form):
    lines = [form.format(at=at, word=word) for at, word in enumerate(WORDS.split(), 1)]
    page = terminal("\n".join(lines))
    assert page.position.board.words == sorted(WORDS.upper().split())
    assert page.message.startswith("6 words fit")


def test_a_terminals_log_is_no_list():
    page = terminal(">TIRES\n>Entry denied.\n>Likeness=2")
    assert page.message == "“>Likeness=2” is a score. List only the words."
    assert page.do(use, "ENTRY").rows == ""


def test_all_the_typing_is_one_step_of_undo():
    assert terminal().do(undo).position.board.words == []


def test_a_word_of_another_length_is_named_and_holds_the_box_open():
    page = terminal("tire times fired wires")
    assert page.message == "“TIRE” has 4 letters, and the other words have 5."
    for move, *given in [(close_box,), (use, "TIMES")]:
        state = page.do(move, *given).state
        assert (state.work["asks"], state.typing["odd"], page.rows) == ("words", "TIRE", "")
    assert page.do(type_words, "tires times fired wires").do(use, "TIMES").rows == "TIMES"


def test_a_misspelled_secret_is_suspected_and_mending_a_tried_word_keeps_the_rows():
    page = terminal("tirez times fired wires triex").do(use, "TIREZ").black(2).do(use, "FIRED")
    assert page.black(2).card["heading"] == "No word fits"
    assert "missing from the list, or misspelled" in page.card["note"]
    page.do(open_box).do(type_words, "tire times fired wires tried")
    page.do(type_words, "tires times fired wires tried").do(close_box)
    assert (page.rows, page.card["guess"]) == ("TIRES:2;FIRED:2", "TRIED")


def test_a_word_that_was_tried_cannot_leave_the_list_unnoticed():
    page = terminal().do(use, "TIRES").black(3).do(open_box).do(type_words, WORDS[6:]).do(close_box)
    assert (page.rows, page.message) == ("TIRES:3", "Row 1 has “TIRES”, so the list must keep it.")


def test_the_next_terminal_is_one_tap_away_and_has_none_of_the_last():
    page = terminal().do(use, "TIRES").black(3).do(opening.new_game).load("").answered()
    assert (page.state.work["asks"], page.position.board.words, page.rows) == ("words", [], "")
    assert page.do(undo).rows == "TIRES:3"


def test_words_get_a_likeness_whatever_rows_there_were_unless_marks_were_chosen():
    page = Tab("rows=1122:1,0").do(opening.ask_for_words).do(type_words, WORDS).do(use, "TIRES")
    assert len(keypad.score_keys(page.state)) == 1
    page.do(setting_up.choose_feedback, "slots").do(opening.new_game).do(type_words, WORDS)
    assert page.do(use, "TIRES").keys == "marks"


def test_delete_takes_a_tapped_word_whole():
    assert terminal().do(use, "TIRES").do(entering.erase).rows == ""


def test_the_solver_waits_with_its_guess_until_the_list_is_done():
    page = Tab("mode=guess").do(opening.ask_for_words).do(type_words, WORDS)
    assert (page.rows, keypad.message(page.state)["button"]["label"]) == ("", "Done")
    assert page.do(close_box).rows == page.card["guess"]
