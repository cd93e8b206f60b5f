"""Nobody is stuck on a paste, and nothing is replaced before its rows have been shown."""

import pytest

from brython_app.rules.board import Board
from brython_app.web.paste import pasting, preview
from brython_app.web.solver.page_state import undo
from brython_app.web.solver.worksheet import BLACK, WHITE
from tests.support.kinds import TERMINAL
from tests.support.solver_page import Tab

ROWS = "1122:1,1;1344:0,2"
EITHER_WAY = ["0 black, 1 white", "1 black, 0 white"]


def shown(paste):
    return {
        "question": preview.question(paste),
        "lines": preview.shown_lines(paste),
        "status": preview.status(paste),
        "button": preview.load_label(paste),
        "can_load": pasting.can_load(paste),
    }


class Dialog:
    def __init__(self, text, fragment="rows=" + ROWS):
        self.page = Tab(fragment)
        self.paste = pasting.begin(self.page.position, text)

    def do(self, move, *arguments):
        self.paste = move(self.paste, *arguments)
        return self

    @property
    def shown(self):
        return shown(self.paste)

    def column(self, name):
        return [line[name] for line in self.shown["lines"]]

    def labels(self):
        return [offer["label"] for offer in self.shown["question"][1]]

    def load(self):
        return self.page.do(pasting.load, self.paste)


def test_each_line_is_shown_beside_its_row_and_loading_can_be_undone():
    dialog = Dialog(
        "My game\r\n\r\nwhite white yellow yellow: 1, 0\n3456", "looks=white&rows=" + ROWS
    )
    assert dialog.column("text") == ["My game", "white white yellow yellow: 1, 0", "3456"]
    assert dialog.column("status") == ["left-out", "read", "read"]
    assert dialog.column("guess") == ["", "1122", "3456"]
    assert [one and one[1] for one in dialog.column("score")] == [
        None,
        ["1 black", "0 white"],
        None,
    ]
    assert (dialog.load().rows, dialog.page.do(undo).rows) == ("1122:1,0;3456", ROWS)


def test_a_line_that_was_not_understood_has_its_pins_tapped_or_is_dropped():
    dialog = Dialog("1122 1,0\n1344 so so\nwhat now\n3526 1,2")
    assert dialog.column("status") == ["read", "open", "open", "read"]
    assert [len(keys) for keys in dialog.column("keys")] == [0, 2, 0, 0]
    dialog.do(pasting.give_count, 1, BLACK, 0)
    assert (dialog.load().rows, "Tap the counts" in dialog.shown["status"]) == (ROWS, True)
    dialog.do(pasting.give_count, 1, WHITE, 1)
    assert (dialog.load().rows, "Correct the" in dialog.shown["status"]) == (ROWS, True)
    assert not dialog.do(pasting.drop, 2).do(pasting.drop, 2).shown["can_load"]
    dialog.do(pasting.drop, 2).do(pasting.edit, "Title\n" + dialog.paste["text"])
    assert dialog.load().rows == "1122:1,0;1344:0,1;3526:1,2"


def test_no_impossible_score_can_be_tapped():
    dialog = Dialog("1122 3,1").do(pasting.give_count, 0, BLACK, 3)
    assert not dialog.do(pasting.give_count, 0, WHITE, 1).shown["can_load"]
    assert dialog.do(pasting.give_count, 0, BLACK, 1).load().rows == "1122:1,1"


@pytest.mark.parametrize(("choice", "rows"), [(1, "1122:1,0"), (0, "1122:0,1")])
def test_an_unclear_header_is_one_question(choice, rows):
    text = "Versuch;Weiß;Schwarz\n1122;0;1"
    dialog = Dialog(text)
    assert (dialog.labels(), dialog.shown["can_load"]) == (EITHER_WAY, False)
    dialog.do(pasting.answer, choice).do(pasting.edit, text + "\n")
    assert (dialog.labels(), dialog.load().rows) == ([], rows)
    assert dialog.do(pasting.edit, "Essai;Noir;Blanc\n1122;0;1").labels() == EITHER_WAY


@pytest.mark.parametrize(
    ("text", "label", "board"),
    [
        ("682:1,0 614:0,1 206:0,2 738:0,0", "Read as Padlock", Board(3, 10)),
        ("79314: one digit is correct and well placed", "Read as 5 digits", Board(5, 10)),
    ],
)
def test_rows_of_another_game_load_as_that_game_in_one_step_of_undo(text, label, board):
    dialog = Dialog(text)
    page = dialog.do(pasting.read_as, dialog.labels().index(label)).load()
    assert (page.position.board, page.position.variant.has_digits) == (board, True)
    assert page.do(undo).rows == ROWS


@pytest.mark.parametrize(
    ("text", "fragment", "label", "loaded"),
    [
        ("1234 0 0", "repeats=0", "Turn repeats on", "repeats=1&rows=1234:0,0"),
        ("1111 0,2\n1344 0,1", "", "Swap the counts", "rows=1111:2,0;1344:1,0"),
    ],
)
def test_an_impossible_score_offers_the_game_that_allows_it(text, fragment, label, loaded):
    dialog = Dialog(text, fragment)
    assert (
        loaded in dialog.do(pasting.mend, dialog.labels().index(label)).load().position.fragment()
    )


def test_a_pasted_link_opens_in_its_own_game():
    dialog = Dialog("https://example.org/solver/#game=padlock&rows=682:1,0;61_&mode=guess")
    assert "Padlock" in dialog.shown["status"]
    assert (dialog.load().rows, dialog.page.position.mode) == ("682:1,0;61_", "guess")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1122:1,0\n" * 41, "40 rows"),
        ("1122:1,0\n" + "1344 so so\n" * 40, "40 rows"),
        ("x" * 10_001, "10 kB"),
        ("https://example.org/solver/#rows=1122:3,1", "No code could"),
    ],
)
def test_a_text_that_is_refused_whole_gets_the_cause(text, cause):
    dialog = Dialog(text)
    assert (cause in dialog.shown["status"], dialog.load().rows) == (True, ROWS)


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("ABCD 1,1\nAABB 1,0\nEFAC 0,2", "Read as A to F"),
        (
            "9285 One number is well placed\n6507 Nothing is correct",
            "Read as 4 digits",
        ),
        ("1234 1A2B\n5678 0 bulls 1 cow", "Read as Bulls and Cows"),
        ("682 One number is correct\n738 Nothing is correct", "Read as Padlock"),
    ],
)
def test_the_likeliest_other_game_is_offered_first(text, label):
    dialog = Dialog(text)
    assert dialog.labels()[0] == label
    assert all(dialog.do(pasting.read_as, 0).column("guess"))


def test_a_header_of_words_that_look_like_pegs_is_asked_about_too():
    assert Dialog("Guess\tColor\tPosition\n1122\t1\t0").labels() == EITHER_WAY[::-1]


@pytest.mark.parametrize(
    "text",
    [
        "It does not start with 0\n580 1,2",
        "580 1,2\nThe first digit is not 0",
        "TIRES 2/5 correct\nFIRED 1/5 correct",
        "CRANE ⬛🟨⬛⬛🟩\nSLATE ⬛⬛🟩⬛🟩",
    ],
)
def test_a_clue_that_cannot_be_used_is_never_taken_for_a_title(text):
    dialog = Dialog(text, "game=padlock")
    assert ("left-out" in dialog.column("status"), dialog.shown["can_load"]) == (False, False)


@pytest.mark.parametrize(
    ("text", "label", "loaded"),
    [
        (
            "9285 One number is well placed\n1937 so so\n6507 Nothing is correct",
            "Read as 4 digits",
            "9285:1,0;1937:0,2;6507:0,0",
        ),
        (
            "682 - one is correct and well placed\n206 - two are correct",
            "Read as Padlock",
            "682:1,0;206:0,2",
        ),
    ],
)
def test_the_game_that_fits_most_lines_is_offered_with_pins_to_tap_for_the_rest(
    text, label, loaded
):
    dialog = Dialog(text)
    assert (dialog.labels(), dialog.column("status")) == ([label], [])
    dialog.do(pasting.read_as, 0)
    assert (dialog.labels(), dialog.column("status")[:2]) == ([], ["read", "open"])
    dialog.do(pasting.give_count, 1, BLACK, 0).do(pasting.give_count, 1, WHITE, 2)
    assert dialog.load().rows == loaded


@pytest.mark.parametrize("between", ["\n", " ", ", "])
@pytest.mark.parametrize("copies", [1, 300])
def test_a_list_of_words_is_offered_as_the_list(between, copies):
    dialog = Dialog(between.join(TERMINAL * copies).lower())
    assert (dialog.shown["button"], dialog.column("status")) == ("Use it as the list", [])
    page = dialog.load()
    assert (page.position.board.words, page.rows) == (sorted(TERMINAL), "")
    assert page.position.board.feedback.counts == ["b"]


def test_lines_with_a_guess_keep_their_pins_while_another_game_is_offered():
    dialog = Dialog("1122 2 right")
    assert (len(dialog.labels()), [len(keys) for keys in dialog.column("keys")]) == (1, [2])
    assert Dialog("RRYY\nGGBB\nPPOO").shown["button"] == "Load these rows"


def test_a_riddles_rule_sets_the_repeats_while_it_is_in_the_text():
    rows = "123 one number is correct and well placed"
    dialog = Dialog("No digit is repeated.\n" + rows, "game=padlock")
    assert dialog.column("status") == ["read", "read"]
    assert dialog.shown["status"] == "The game changes to 3 digits, no repeats."
    assert (dialog.load().rows, dialog.page.position.board.repeats) == ("123:1,0", False)
    assert dialog.do(pasting.edit, rows).load().position.board.repeats


def test_known_spots_go_with_the_rows_that_they_were_for_unless_they_are_kept():
    riddle, old = "682:1,0 614:0,1 206:0,2 738:0,0", "game=padlock&never=1:0"
    dialog = Dialog(riddle, old + "&rows=580:1,2")
    assert dialog.labels() == ["Keep it"]
    assert dialog.load().answered().state.answer["count"]["codes"] == ["042"]
    assert "never=1:0" in dialog.do(pasting.keep_spots).load().position.fragment()
    assert "never=1:0" in Dialog(riddle, old).load().position.fragment()


def test_a_paste_that_was_left_is_there_again_until_the_page_changes():
    dialog = Dialog("682 1,0\n206 so so").do(pasting.read_as, 0).do(pasting.give_count, 1, WHITE, 2)
    text, position = dialog.paste["text"], dialog.page.position
    assert shown(pasting.begin(position, text, dialog.paste)) == dialog.shown
    assert pasting.begin(position.with_entries([]), text, dialog.paste)["games"]
