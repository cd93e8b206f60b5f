"""A riddle in play: some rows that one code fits, the player's notes on them, and their answers.

It is a game whose tries are answers, so it shares the game's timer, saving and row. As there, a
move returns a new riddle, or raises MoveError to say why it cannot be made. Its record is a
game's with three more fields, and docs/formats.md describes them.
"""

from brython_app.game.days import RIDDLE, DailyGames
from brython_app.game.moves import playable
from brython_app.game.row_editor import RowEditor
from brython_app.game.share import duration
from brython_app.game.state import LOST, WON, Game, Record, RecordError
from brython_app.language.words import gettext, ngettext, pgettext
from brython_app.rules.board import CLASSIC, EMPTY, Code, with_peg
from brython_app.rules.daily_riddle import riddle_of
from brython_app.rules.score import Row, score

MOST_SLIPS = 3
STRUCK, RINGED = "x", "o"
"""The marks on a peg of a given row: it earned no pin, or it earned one. EMPTY is no mark."""

_NAME_LETTERS = "abcdefghijklmnopqrstuvwxyz0123456789-"
_NEXT_MARK = {EMPTY: STRUCK, STRUCK: RINGED, RINGED: EMPTY}


class Riddle(Game):
    can_give_up = True

    def __init__(self, given: list[Row], code: Code, level: str) -> None:
        Game.__init__(self, code)
        self.given, self.level, self.tries = given, level, MOST_SLIPS
        self.marks = [self.row] * len(given)  # For each given row, a mark for each peg.
        self.struck = [""] * CLASSIC.pegs  # For each spot, the colors that are struck from it.
        self.hints: list[str] = []  # A name for each that was given, so that none counts twice.
        self.gave_up = False

    def copy(self) -> "Riddle":
        riddle = Riddle(self.given, self.code, self.level)
        self.copy_to(riddle)
        riddle.marks, riddle.struck = list(self.marks), list(self.struck)
        riddle.hints, riddle.gave_up = list(self.hints), self.gave_up
        return riddle

    def outcome(self) -> str | None:
        return LOST if self.gave_up else Game.outcome(self)

    def record(self) -> Record:
        notes = {"marks": list(self.marks), "struck": list(self.struck), "hints": list(self.hints)}
        return {**Game.record(self), **notes}

    def restored(self, data: object) -> "Riddle":
        riddle = as_riddle(Game.restored(self, data))
        assert isinstance(data, dict)
        riddle.locks = EMPTY * CLASSIC.pegs  # A riddle has no way to unlock a peg.
        riddle.gave_up = data["outcome"] == LOST and len(riddle.guesses) < MOST_SLIPS
        riddle.marks = _texts(data.get("marks"), EMPTY + STRUCK + RINGED)
        riddle.struck = _texts(data.get("struck"), CLASSIC.digits)
        riddle.hints = _texts(data.get("hints"), _NAME_LETTERS)
        shape = [len(marks) for marks in riddle.marks], len(riddle.struck)
        is_twice = any([len(set(colors)) < len(colors) for colors in riddle.struck])
        if is_twice or shape != ([CLASSIC.pegs] * len(self.given), CLASSIC.pegs):
            raise RecordError("notes")
        return riddle

    def slips(self) -> int:
        return len([answer for answer in self.guesses if answer != self.code])

    def is_touched(self) -> bool:
        """Return whether the player has done more than look at it."""
        written = "".join([*self.marks, *self.struck, *self.guesses, *self.hints, self.row])
        return bool(written.strip(EMPTY)) or self.gave_up

    def colors_out(self) -> str:
        """Return the colors that are struck from every spot."""
        struck = "".join(self.struck)
        return "".join([color for color in CLASSIC.digits if struck.count(color) == CLASSIC.pegs])

    def misfit(self, answer: Code) -> int:
        """Return a row that a wrong answer does not fit: the one with the fewest pins to count."""
        rows = self.given
        misfits = [at for at, (guess, given) in enumerate(rows) if score(answer, guess) != given]
        return min(misfits, key=lambda at: sum(rows[at][1]))

    def wrongly_struck(self) -> int | None:
        """Return a spot from which the code's own color is struck."""
        spots = [spot for spot, color in enumerate(self.code) if color in self.struck[spot]]
        return spots[0] if spots else None

    def has_noted(self, claim: str, color: str, number: int) -> bool:
        """Return whether the notes show one of the prover's facts, in any way that they can."""
        spots = [self._colors_left(spot) for spot in range(CLASSIC.pegs)]
        marks = [
            [mark for peg, mark in zip(guess, row, strict=True) if peg == color]
            for (guess, _), row in zip(self.given, self.marks, strict=True)
        ]
        if claim == "in-spot":
            return spots[number] == color
        if claim == "not-in-spot":
            return color not in spots[number]
        if claim == "at-least":
            return max([spots.count(color), *[row.count(RINGED) for row in marks]]) >= number
        most = [len(row) - row.count(STRUCK) for row in marks if STRUCK in row]
        most.append(len([colors for colors in spots if color in colors]))
        return min(most) <= (0 if claim == "absent" else number)

    def _colors_left(self, spot: int) -> str:
        """Return what a spot can still be by the notes. The answer's pegs may be mere guesses."""
        left = [color for color in CLASSIC.digits if color not in self.struck[spot]]
        rows = zip(self.given, self.marks, strict=True)
        gone = [row[0][spot] for row, marks in rows if marks[spot] == STRUCK]
        return "".join([color for color in left if color not in gone] or left)


class DailyRiddles(DailyGames):
    """The records of one calendar's riddles. No release that lacks riddles takes them for games."""

    kind = RIDDLE

    def blank(self, number: int) -> Riddle:
        given, code, level = riddle_of(self.calendar, number)
        return Riddle(given, code, level)

    def record_in(self, data: object, number: int) -> Record:
        return self.blank(number).restored(data).record()


def as_riddle(game: Game) -> Riddle:
    assert isinstance(game, Riddle)
    return game


def turn_mark(game: Game, row: int, spot: int) -> Riddle:
    """Strike out a peg of a given row, or else ring it, or else clear it."""
    after = as_riddle(playable(game))
    after.marks[row] = with_peg(after.marks[row], spot, _NEXT_MARK[after.marks[row][spot]])
    return after


def strike(game: Game, color: str, spot: int | None = None) -> Riddle:
    """Strike a color from one spot or from all, or bring it back if it is struck there already."""
    after, spots = as_riddle(playable(game)), range(CLASSIC.pegs) if spot is None else [spot]
    is_back = all([color in after.struck[at] for at in spots])
    for at in spots:
        others = after.struck[at].replace(color, "")
        after.struck[at] = others if is_back else "".join(sorted(others + color))
    return after


def write(game: Game, row: str, marks: list[str], struck: list[str]) -> Riddle:
    """Put the answer's row and the notes as they are given."""
    after = as_riddle(playable(game))
    after.row, after.marks, after.struck = row, list(marks), list(struck)
    return after


def note(game: Game, spots: list[str], least: list[int]) -> Riddle:
    """Add to the notes the colors that each spot can be, and the fewest pegs of each color.

    A given peg is ringed if the code has enough of its color for all such pegs in its row.
    """
    after = as_riddle(playable(game))
    after.struck = [
        "".join([color for color in CLASSIC.digits if color in struck or color not in left])
        for struck, left in zip(after.struck, spots, strict=True)
    ]
    for row, (guess, _) in enumerate(after.given):
        for spot, color in enumerate(guess):
            if guess.count(color) <= least[CLASSIC.digits.index(color)]:
                after.marks[row] = with_peg(after.marks[row], spot, RINGED)
    return after


def take_hint(game: Game, name: str) -> Riddle:
    after = as_riddle(playable(game))
    if name not in after.hints:
        after.hints.append(name)
    return after


def answer(game: Game) -> Riddle:
    """Give the row as the answer. It stays in view, and the same slip never counts twice."""
    after = as_riddle(playable(game))
    if RowEditor(after.row).full_row() not in after.guesses:
        after.guesses.append(after.row)
    return after


def give_up(game: Game) -> Riddle:
    after = as_riddle(playable(game))
    after.gave_up = True
    return after


def level_name(level: str) -> str:
    names = {
        "easy": pgettext("level", "Easy"),
        "medium": pgettext("level", "Medium"),
        "hard": pgettext("level", "Hard"),
    }
    return names[level]


def slips_and_hints(riddle: Riddle) -> str:
    """Return "1 slip · 0 hints"."""
    slips = ngettext("{count} slip", "{count} slips", riddle.slips())
    return slips + " · " + ngettext("{count} hint", "{count} hints", len(riddle.hints))


def share_text(riddle: Riddle, number: int, today: int, site_url: str, name: str) -> str:
    """Return the share text of a finished riddle. It shows no color."""
    title = gettext("{name} riddle #{puzzle}", name=name, puzzle=str(number))
    time = ("" if riddle.outcome() == WON else "\u274c ") + duration(riddle.elapsed)
    address = site_url.split("://")[-1] + "/riddle/" + ("" if number == today else f"?n={number}")
    return f"{title} / {level_name(riddle.level)} / {time}\n{slips_and_hints(riddle)}\n{address}"


def _texts(value: object, letters: str) -> list[str]:
    if isinstance(value, list) and all(
        [isinstance(one, str) and not one.strip(letters) for one in value]
    ):
        return list(value)
    raise RecordError("notes")
