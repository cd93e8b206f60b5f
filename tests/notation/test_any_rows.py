"""What holds for any rows, in any of the ways that people write them."""

import random

import pytest

from brython_app.notation.reader import check_lines, read_text, rows_in
from brython_app.notation.rows import RowError
from brython_app.rules.palette import DIGITS, NAMES
from brython_app.rules.variants import BULLS, VARIANTS
from tests.support import oracle

FULL_WIDTH = {point: point + 0xFEE0 for point in range(ord("!"), ord("~") + 1)}
STRANGERS = [
    "maybe",
    "zz",
    "x",
    "not",
    "ß",
    "%",
    "?",
    "*",
    "•",
    "◦",
    "▪",
    "~",
    "@",
    "^",
    "½",
    "✓",
    "😀",
]
NUMBERS = ["none", "one", "two", "three", "four", "five"]

for_each_game = pytest.mark.parametrize("variant", VARIANTS, ids=lambda one: one.key)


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
                "{w} balls {b} strikes",
                "{black} right and well placed, {white} right but misplaced",
                "{both} correct: {black} in place and {white} elsewhere",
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
            black=NUMBERS[black],
            white=NUMBERS[white],
            both=NUMBERS[black + white],
            letters="B" * black + "W" * white or "none",
            spaced=" ".join(["black"] * black + ["white"] * white) or "nothing",
            emoji="⚫" * black + "⚪" * white + "▫️" * (self.pegs - black - white),
        )
        pegs = self.between.join(self.spelling[digit] for digit in guess)
        return self.wrapping.format(self.number.format(number) + pegs + self.divider + score)


class Sheet:
    """One spreadsheet's way of saving rows, with its columns in any order."""

    may_be_unclear = False

    def __init__(self, dice, variant):
        self.mark, self.quote = dice.choice([",", ";", "\t", " | "]), dice.choice(["{}", '"{}"'])
        self.columns = ["guess", "black", "white", *dice.sample(["n", "note"], dice.randint(0, 2))]
        dice.shuffle(self.columns)
        black, white = dice.choice([("B", "W"), ("black_pegs", "white_pegs"), ("Bulls", "Cows")])
        self.header = {"guess": "Guess", "black": black, "white": white, "n": "#", "note": "Notes"}

    def written(self, rows):
        lines = [self.header] + [
            {"guess": guess, "black": black, "white": white, "n": number, "note": "2 black"}
            for number, (guess, (black, white)) in enumerate(rows, 1)
        ]
        cells = [[self.quote.format(line[name]) for name in self.columns] for line in lines]
        return "\r\n".join(self.mark.join(line) for line in cells)


def random_games(variant, count):
    """Yield the dice, a way of writing, and some rows."""
    dice, board = random.Random(variant.name), variant.board
    for _ in range(count):
        secret, *guesses = [board.code_at(dice.randrange(board.size)) for _ in range(4)]
        rows = [(guess, oracle.score(secret, guess)) for guess in guesses[: dice.randint(1, 3)]]
        yield dice, dice.choice([Style, Style, Style, Sheet])(dice, variant), rows


def read_or_none(text, variant):
    """Return the rows, or None if a line is refused or a guess is left without its score."""
    lines = read_text(text, variant)["lines"]
    try:
        check_lines(lines)
    except RowError:
        return None
    return None if "unscored" in [line["kind"] for line in lines] else rows_in(lines)


@for_each_game
def test_any_rows_in_any_format_read_back_the_same(variant):
    for _, style, rows in random_games(variant, 400):
        text = style.written(rows)
        lines = read_text(text, variant)["lines"]
        if not (style.may_be_unclear and any("Put a colon" in line["why"] for line in lines)):
            check_lines(lines)
            assert rows_in(lines) == rows, text


@for_each_game
def test_an_unknown_word_or_mark_anywhere_gives_the_same_rows_or_a_refusal(variant):
    for dice, style, rows in random_games(variant, 500):
        text = style.written(rows)
        at = dice.randint(len(style.written([]).rstrip()), len(text))
        text = text[:at] + dice.choice(["{}", " {} "]).format(dice.choice(STRANGERS)) + text[at:]
        assert read_or_none(text, variant) in (rows, None), text


@for_each_game
def test_a_guess_with_a_peg_left_out_is_never_read(variant):
    for dice, style, rows in random_games(variant, 300):
        at, spot = dice.randrange(len(rows)), dice.randrange(variant.board.pegs)
        guess, given = rows[at]
        rows[at] = (guess[:spot] + guess[spot + 1 :], given)
        assert read_or_none(style.written(rows), variant) is None, style.written(rows)
