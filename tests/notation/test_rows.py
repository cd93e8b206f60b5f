"""Rows as text."""

import random

import pytest

from brython_app.notation.rows import RowError, ScoreError, parse_code, parse_rows, row_text
from brython_app.rules.board import CLASSIC, Board
from brython_app.rules.errors import CodeError
from brython_app.rules.palette import DIGITS, NAMES
from brython_app.rules.variants import BULLS, CLASSIC_GAME, PADLOCK, SUPER, variant_on
from tests.support import oracle

FULL_WIDTH = {point: point + 0xFEE0 for point in range(ord("!"), ord("~") + 1)}
WITH_BLANK = (*NAMES[:6], "blank", *NAMES[7:])
WITH_BLACK_AND_WHITE = ("red", "yellow", "green", "orange", "black", "white", *NAMES[6:])


def read(text, variant=CLASSIC_GAME, names=NAMES):
    return " ".join(map(row_text, parse_rows(text, variant.board, names, variant)))


@pytest.mark.parametrize(
    "text",
    [
        *("1122:1,0", "1 1 2 2 1 0", "RRYY 1b 0w", "red, red, yellow, yellow: 1, 0", "rryy 0W 1B"),
        *("\r\n\r\nRed Red YELLOW yellow 1 black, 0 white\r\n", "\ufeff1122\t1\t0", "1122;1;0"),
        *('"1122","1","0"', "R R Y Y - b1w0", "1122 1b", "1122 -> 1 0", "1122\u00a01\u00a00"),
        *(
            "11 22 1 0",
            "(1)(1)(2)(2) 1 0",
            '"1,122",1,0',
            "1122 1/0 B/W",
            "1122 1b;0w",
        ),
        *(
            "a) 1122 1 0",
            "| 3 | R R Y Y | 1 | 0 |",
            "First guess: 1122, 1 black + 0 white",
            "1R2y 1 0",
        ),
        *("1) 1122 1 0", "1. 1122 1,0", "Guess 1: 1122 1 0", "• 1122 1-0", "1122 → 1,0."),
        *("1122:1,0".translate(FULL_WIDTH), "“1122 1 0”", "`1122:1,0`", "```1122:1,0```"),
        *("#3 1 1 2 2 1 0", "12. RRYY 1 0", "1 R R Y Y 1 0", "2nd guess: 1-1-2-2 (1/0)"),
        *("```text\n1122:1,0\n```", "- **1122**: 1, 0", "Guess: 1 1 2 2, score: 1 0", "1122 B---"),
        *("1122 one black and no white", "1122 1 red", "1122 1A0B", "RRYY1b0w", "1122⚫"),
        *('{"guess": "1122", "white": 0, "black": 1}', "1️⃣1️⃣2️⃣2️⃣ 1⚫ 0⚪"),
        *("Guess Black White\n1122 1 0", "Guess,White,Black\n1122,0,1", "Guess B W\n1122 1 0"),
        *("Sunday's game\n\nGuess\tScore\n1122\t1,0", "Guess | Correct | Misplaced\n1122 | 1 | 0"),
        "| # | Guess | Black | White |\n|--:|---|---|---|\n| 1 | 1122 | 1 | 0 |",
        "+------+---+---+\n| 1122 | 1 | 0 |\n+------+---+---+",
        "Turn,Peg 1,Peg 2,Peg 3,Peg 4,Black,White\n1,1,1,2,2,1,0",
    ],
)
def test_ways_to_write_one_row(text):
    assert parse_rows(text, CLASSIC) == [("1122", (1, 0))]


@pytest.mark.parametrize(
    "text",
    [
        *("1122 BW", "1122 ⚫⚪▫️▫️", "🔴🔴🟡🟡 1,1", "1122 B:1 W:1", "1122 1 black and 1 white"),
        *("1122 W B", "1) 🟥🟥🟨🟨⚫⚪", "1122: black, white", "1122 +1-1", "1122 ●○"),
        *("1122 a black and a white", "1122: one white and a black"),
    ],
)
def test_ways_to_write_pins(text):
    assert read(text) == "1122:1,1"


@pytest.mark.parametrize("between", ["\n", ";", " ", "; ", ", ", " / ", ". ", ", then "])
@pytest.mark.parametrize(
    "rows",
    [
        ("1122:1,1", "1344:0,2"),
        ("1122: 1,1", "1344: 0,2"),
        ("RRYY 1b 1w", "RGBB 2w"),
        ("1 1 2 2 1 1", "1 3 4 4 0 2"),
        ("1) 1122 BW", "2) 1344 WW"),
    ],
)
def test_several_rows(rows, between):
    assert read(between.join(rows)) == "1122:1,1 1344:0,2"


@pytest.mark.parametrize(
    ("variant", "text", "rows", "fit"),
    [
        (BULLS, "5678 0A1B", "5678:0,1", 1440),
        (BULLS, "1234 1 bull 2 cows", "1234:1,2", 216),
        (BULLS, "1234 +1 -2", "1234:1,2", 216),
        (BULLS, "1234 1B 2C", "1234:1,2", 216),
        (BULLS, "1234 BCC", "1234:1,2", 216),
        (BULLS, "Guess Cows Bulls\n0123 2 1", "0123:1,2", 216),
        (BULLS, "1234 a bull and two cows", "1234:1,2", 216),
        (PADLOCK, "738 no numbers are correct", "738:0,0", 343),
        (PADLOCK, "2 0 6 Two digits are right, but both are in the wrong place", "206:0,2", 69),
        (CLASSIC_GAME, "1234 2B", "1234:2,0", 96),
        (PADLOCK, "682 1 right place, 0 wrong place", "682:1,0", 192),
    ],
)
def test_each_game_has_its_own_words(variant, text, rows, fit):
    assert read(text, variant) == rows
    assert len(oracle.fitting(variant.board, parse_rows(rows, variant.board))) == fit


def test_a_padlock_riddle_can_be_pasted_as_it_is():
    riddle = """Can you crack the code?
        6 8 2 - One number is correct and well placed
        6 1 4 - One number is correct but in the wrong place
        2 0 6 - Two numbers are correct but wrongly placed
        7 3 8 - Nothing is correct
        7 8 0 - One number is correct but wrong placed"""
    assert read(riddle, PADLOCK) == "682:1,0 614:0,1 206:0,2 738:0,0 780:0,1"
    assert oracle.fitting(PADLOCK.board, parse_rows(read(riddle, PADLOCK), PADLOCK.board)) == [
        "042"
    ]


@pytest.mark.parametrize("guess", ["red blank blue empty", "R_B_", "1_4_", "r hole b blank"])
def test_an_empty_hole_can_be_a_color(guess):
    assert read(guess + " 1 0", variant_on(Board(4, 7)), WITH_BLANK) == "1747:1,0"
    assert parse_code(guess, Board(4, 7), WITH_BLANK) == "1747"


@pytest.mark.parametrize(
    "text", ["R Y B W 1 1", "RYBW BW", "🔴🟡⚫⚪ ⚫⚪", "r y black white: b w"]
)
def test_pegs_can_be_black_and_white(text):
    assert read(text, names=WITH_BLACK_AND_WHITE) == "1256:1,1"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1122:3,1", "No code could give 1122 3 black and 1 white"),
        ("1122:1,0 1111:0,2", "“1111:0,2”: No code could give"),
        ("1122:4,4", r"4 black and 4 white\.$"),
        ("1122:1,0\n\nPRRY 1 0", "Line 3.*purple or pink"),
        *[(text, "black and white count") for text in ("1122", "1122:-1,0", "1122:10", "1121b")],
        *[(text, "black and white count") for text in ("1122 1b 1b", "1122 2 right", "1122 1 0 5")],
        *[(text, "5 pegs") for text in ("11223:1,0", "1 1 2 2 3 1 0", "RRYYG 1b 0w")],
        *[(text, "3 pegs") for text in ("1) RGB 1 0", "1 RGB 1 0", "| 3 | 122 | 1 | 0 |", "112")],
        *[(text, "3 pegs") for text in ("1 R G B 1 0", "1122:1,0 134:0,1", "RRY: B W")],
        *[(text, "3 pegs") for text in ("b) RGY 1 0", "3 | 1 2 2 | 1 0", "Row 3 1 2 2 1 0")],
        *[(text, "black and white count") for text in ("Guess 1: 1122", "1122 1 0 checked")],
        *[(text, "3 pegs.*colon") for text in ("R R Y B W", "red red yellow 1 black")],
        *[(text, "black and white count") for text in ("1 1 2 2", "2) R R 2 2", "RRYY both white")],
        ("R:1,0", "has 1 peg,"),
        ("1. 112 1 0 2. 1344 0 1", "Number every row"),
        ("1129:1,0", "“9” is not a color"),
        ("gray red red red 1 0", "“gray” is not a color"),
        ("RRXY BW\n1122:1,0", "Line 1.*“rrxy” is not a color"),
        ("1122 1 blak\n1122:1,0", "Line 1"),
        ("Guess Black Total\n1122 1 2", "Line 1"),
        ("1122:1,0\nthanks", "Line 2"),
        ("hello", "“hello” is not a color"),
        ("1122:1,0\n" * 41, "40 rows at most"),
        ("1122:1,0 " * 1000, "40 rows at most"),
        (" " * 10_001, "10 kB"),
    ],
    ids=lambda value: value[:30],
)
def test_wrong_rows_are_refused_with_the_cause(text, cause):
    with pytest.raises(RowError, match=cause):
        parse_rows(text, Board(4, 7))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1234 2B", "B may be bulls or cows"),
        ("1234 BB", "B may be bulls or cows"),
        ("123 1A1B", "3 digits"),
        ("RGBY 1A1B", "not a digit"),
        ("1234 3A1B", "3 bulls and 1 cow"),
    ],
)
def test_bulls_and_cows_are_refused_in_their_own_words(text, cause):
    with pytest.raises(RowError, match=cause):
        read(text, BULLS)


@pytest.mark.parametrize(
    ("board", "text", "names", "cause"),
    [
        (CLASSIC, "1122:1,3", ["by-slot"], "a white for every peg whose color is anywhere"),
        (CLASSIC, "1111:0,2 1234:1,1", ["swapped"], "rows would fit with black and white swapped"),
        (Board(4, 6, False), "1234:0,0", ["repeats", "more-colors"], "on, or with 8 colors"),
    ],
)
def test_an_impossible_score_names_the_setups_that_allow_it(board, text, names, cause):
    with pytest.raises(ScoreError, match=cause) as raised:
        parse_rows(text, board)
    assert [setup["name"] for setup in raised.value.setups] == names
    assert " ".join(map(row_text, raised.value.rows)) == text


def test_a_code_keeps_to_its_board():
    assert parse_code("🟢 orange G 2.", CLASSIC) == "3632"
    with pytest.raises(CodeError, match="repeats a color"):
        parse_code("3632", Board(4, 6, False))


class Style:
    """One person's way of writing rows, drawn at random."""

    def __init__(self, dice, variant):
        names = NAMES[: variant.board.colors]
        spellings = [DIGITS]
        if not variant.has_digits:
            spellings.append(names)
        if variant.board.colors == 6:
            spellings += ["RYGBPO", "🔴🟡🟢🔵🟣🟠"]
        self.spelling = dict(zip(DIGITS, dice.choice(spellings), strict=False))
        is_names = self.spelling["1"] == "red"
        self.between = dice.choice([" ", ", ", "-", ","] + [""] * (0 if is_names else 4))
        numbers = ["", "", "{}) ", "{}. ", "Guess {}: ", "#{} ", "• ", "- ", "{}\t", "| {} | "]
        self.number = dice.choice(numbers + ["{} "] * (not self.between))
        self.divider = dice.choice([" ", ":", ": ", " → ", " - ", "\t", " | ", " = ", ", "])
        self.score = dice.choice(
            [
                *(
                    "{b},{w}",
                    "{b} {w}",
                    "{b}-{w}",
                    "({b}/{w})",
                    "{b}b {w}w",
                    "{w}W{b}B",
                    "+{b} -{w}",
                ),
                *("B:{b} W:{w}", "{b} black and {w} white", "{b}A{w}B", "{b} bulls, {w} cows"),
                *("{emoji}", "{spaced}", *["{letters}"] * (variant is not BULLS)),
            ]
        )
        self.wrapping = dice.choice(["{}", "{}", "{}.", '"{}"', "`{}`", "  {} "])
        self.change = dice.choice([str, str.lower, str.upper, lambda s: s.translate(FULL_WIDTH)])
        self.header = dice.choice(["", "", "Guess | Black | White\n---|---|---\n", "My game\n"])
        self.line_end = dice.choice(["\n", "\r\n", "\n\n", "; "])
        self.pegs = variant.board.pegs
        # These leave nothing to show whether "B" or "1" is the last peg or begins the score.
        is_run_on = self.between and not self.divider.strip(" ,-")
        self.may_be_unclear = is_run_on and self.score in ("{letters}", "{spaced}")

    def written(self, rows):
        lines = [self.row(number, *row) for number, row in enumerate(rows, 1)]
        return self.change(self.header + self.line_end.join(lines))

    def row(self, number, guess, given):
        black, white = given
        score = self.score.format(
            b=black,
            w=white,
            letters="B" * black + "W" * white or "none",
            spaced=" ".join(["black"] * black + ["white"] * white) or "nothing",
            emoji="⚫" * black + "⚪" * white + "▫️" * (self.pegs - black - white),
        )
        pegs = self.between.join(self.spelling[digit] for digit in guess)
        return self.wrapping.format(self.number.format(number) + pegs + self.divider + score)


def random_texts(variant, count):
    """Yield a style, some rows, and the same rows with one peg left out."""
    dice, board = random.Random(variant.name), variant.board
    for _ in range(count):
        secret, *guesses = [board.code_at(dice.randrange(board.size)) for _ in range(5)]
        rows = [(guess, oracle.score(secret, guess)) for guess in guesses[: dice.randint(1, 4)]]
        at, spot = dice.randrange(len(rows)), dice.randrange(board.pegs)
        guess, given = rows[at]
        short = [*rows[:at], (guess[:spot] + guess[spot + 1 :], given), *rows[at + 1 :]]
        yield Style(dice, variant), rows, short


@pytest.mark.parametrize("variant", [CLASSIC_GAME, SUPER, BULLS, PADLOCK], ids=lambda one: one.key)
def test_random_rows_in_random_styles_read_back_and_never_with_a_peg_left_out(variant):
    for style, rows, short in random_texts(variant, 1000):
        text = style.written(rows)
        try:
            assert parse_rows(text, variant.board, variant=variant) == rows, text
        except RowError as error:
            assert style.may_be_unclear and "put a colon" in str(error), text  # noqa: PT017, PT018
        with pytest.raises(RowError):
            pytest.fail(
                f"{style.written(short)!r} is read as {read(style.written(short), variant)}"
            )
