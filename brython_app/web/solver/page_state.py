"""The whole state of the page, which is replaced and never changed.

It has the work and its past, what the solver has said of it, and whatever is half done. The caret
is not kept, as it follows from those.
"""

from typing import TypedDict, Unpack

from brython_app.language.words import gettext
from brython_app.notation.links import BLANK, HELP
from brython_app.notation.rows import Entry, filled_in, is_begun
from brython_app.rules.board import Code
from brython_app.rules.errors import InputError
from brython_app.rules.mixups import Setup
from brython_app.rules.possible_scores import agrees
from brython_app.rules.score import Score
from brython_app.rules.variants import CLASSIC_GAME
from brython_app.solver.advice_job import CausesReport, TotalsReport
from brython_app.solver.analysis.advice import CountReport, GuessReport, RatingReport, ReasonsReport
from brython_app.web.solver.worksheet import (
    BLACK,
    WHITE,
    WORDS,
    Place,
    Position,
    Preferences,
    Question,
    Worksheet,
    restored,
    snapshot,
)

_MOST_UNDONE = 500
_MOST_KEPT = 1_000_000  # Characters of the past. A step with a list of words can be a long one.


class Answer(TypedDict):
    question: Question
    is_complete: bool  # A guess of the person's is rated only after this.
    has_failed: bool
    is_in_full: bool  # Whether the person has asked for a search with no sampling.
    progress: tuple[int, int] | None
    count: CountReport | None
    causes: CausesReport | None
    suggestion: GuessReport | None
    reasons: ReasonsReport | None
    ruled_out: str
    contender: RatingReport | None
    totals: TotalsReport | None
    rating: RatingReport | None
    rated: Code | None  # The guess whose rating and total have both arrived.


def no_answer(position: Position) -> Answer:
    return {
        "question": position.question(),
        "is_complete": False,
        "has_failed": False,
        "is_in_full": False,
        "progress": None,
        "count": None,
        "causes": None,
        "suggestion": None,
        "reasons": None,
        "ruled_out": "",
        "contender": None,
        "totals": None,
        "rating": None,
        "rated": None,
    }


class RowInScoring(TypedDict):
    """The row that the count keys are turned to."""

    row: int
    given: int | None  # BLACK or WHITE, from when that count is given until the other is.
    is_correction: bool  # The keys then stay with the row until the person says that it is done.
    start: "State"
    marks: str  # Marks by spot as they were last turned. The row has them too, if they can be.
    typed: int  # How many of those have been typed.


class HeldColor(TypedDict):
    """The color that was tapped last. An empty spot of its row that is tapped now takes it."""

    color: str
    row: int
    filled: tuple[int, "State"] | None  # The spot that it went to unasked, which it then leaves.


class WordsInBox(TypedDict):
    """A list of words that is being typed. Undo takes back all of the typing as one step."""

    start: "State"
    problem: str  # Why the list cannot be played yet, if it cannot.
    odd: str  # The word that is to blame, if one is.


class RefusedScore(TypedDict):
    """Counts that this board cannot give a row, and a change to the board that would allow them."""

    row: int
    entry: Entry
    setup: Setup


class Notice(TypedDict):
    text: str
    row: int | None  # The row that it is about.
    refusal: RefusedScore | None


class Fields(TypedDict, total=False):
    """All that a state holds. It has the first three always, and the rest only while they apply."""

    work: Worksheet
    past: list[str]  # Snapshots of the work, oldest first.
    answer: Answer
    selected: Place | None  # The peg that the next color replaces.
    scoring: RowInScoring | None
    held: HeldColor | None
    notice: Notice | None
    typing: WordsInBox | None
    recoloring: tuple[int, str] | None  # A digit's index and new color, until that is confirmed.
    setup_steps: int  # How many steps of the past were taken since the set-up was last opened.


class State:
    """Never changed once made. Each of its `Fields` is an attribute."""

    def __init__(self, fields: Fields) -> None:
        self._fields = fields
        self.work, self.past, self.answer = fields["work"], fields["past"], fields["answer"]
        self.position, self.asks = self.work["position"], self.work["asks"]
        self.board = self.position.board
        self.selected, self.scoring = fields.get("selected"), fields.get("scoring")
        self.held, self.notice = fields.get("held"), fields.get("notice")
        self.typing, self.recoloring = fields.get("typing"), fields.get("recoloring")
        self.setup_steps = fields.get("setup_steps", 0)

    def but(self, **changes: Unpack[Fields]) -> "State":
        return State({**self._fields, **changes})

    def at_rest(self) -> "State":
        """Return this state with nothing selected, half done or being said."""
        return self.but(selected=None, scoring=None, held=None, notice=None, recoloring=None)

    def saying(
        self, text: str, row: int | None = None, refusal: RefusedScore | None = None
    ) -> "State":
        return self.but(notice={"text": text, "row": row, "refusal": refusal})

    def suggested(self) -> Code | None:
        return self.answer["suggestion"]["guess"] if self.answer["suggestion"] else None

    def remaining(self) -> int | None:
        return self.answer["count"]["remaining"] if self.answer["count"] else None

    def caret(self) -> Place | None:
        """Return where a typed digit would go. The page marks that place, and shows its keys."""
        position, scoring = self.position, self.scoring
        if scoring is None:
            return self.selected or position.first_gap()
        entry = position.entries[scoring["row"]]
        is_whites_turn = scoring["given"] == BLACK or (is_begun(entry) and entry[-1] is None)
        return scoring["row"], WHITE if is_whites_turn else BLACK

    def row_to_score(self) -> int | None:
        """Return the row that the count keys would score."""
        place = self.caret()
        return place[0] if place and place[1] < 0 else None

    def entry_to_score(self) -> Entry:
        """Return the row that the keys for a score are about, or else a blank one."""
        position, row = self.position, self.row_to_score()
        return position.entry(len(position.entries) if row is None else row)

    def marks_so_far(self) -> str:
        """Return the marks by spot of the row that is being scored, or "" if it takes none."""
        position, row, scoring = self.position, self.row_to_score(), self.scoring
        if row is None or position.board.feedback.counts:
            return ""
        marks = scoring["marks"] if scoring else ""
        return marks or position.board.feedback.text(filled_in(position.entries[row], 0))

    def corrected_row(self) -> int | None:
        """Return the row whose score the person has opened to change it."""
        return self.scoring["row"] if self.scoring and self.scoring["is_correction"] else None

    def settled(self) -> Position:
        """Return the position to solve. A last row's first marks count only once they are done."""
        position, scoring = self.position, self.scoring
        if not (scoring and scoring["marks"]) or scoring["is_correction"]:
            return position
        is_last = scoring["row"] == len(position.entries) - 1
        return scoring["start"].position if is_last else position

    def wrong_rows(self) -> list[tuple[int, Score]]:
        """Return each row whose score is wrong for the code that was told, with the right score."""
        code, position = self.work["code"], self.position
        if not code:
            return []
        rows = zip(position.counted(), position.rows(), strict=True)
        scores = [
            (row, given, self.board.feedback.score(code, guess)) for row, (guess, given) in rows
        ]
        return [(row, right) for row, given, right in scores if not agrees(given, right)]

    def game_key(self) -> str:
        """Return the key of the named game that is being played, or WORDS, or else ""."""
        return WORDS if self.board.words or self.asks == WORDS else self.position.variant.key

    def has_borrowed_colors(self) -> bool:
        """Return whether the page shows the colors of a link, and not the person's own."""
        pairs = list(zip(self.position.names, self.work["own"]["names"], strict=True))
        differ = [shown != own and BLANK not in (shown, own) for shown, own in pairs]
        return any(differ[: self.board.colors]) and not self.position.variant.has_digits

    def problem_with_words(self) -> str:
        """Return why the words in the box cannot be played yet, or "" if they can."""
        return self.typing["problem"] if self.typing else ""

    def edited(self, work: Worksheet, start: "State | None" = None) -> "State":
        """Return the state after a change that can be undone.

        A gesture of several taps gives the state at its `start`, and Undo takes it back as one.
        """
        before, past = (start or self).work, (start or self).past
        changes_own, steps = work["own"] != before["own"], self.setup_steps
        step = snapshot(before, changes_own)
        if step != snapshot(work, changes_own):
            most = min(_MOST_UNDONE, _MOST_KEPT // len(step))
            past, steps = [*past[1 - most :], step], steps + 1
        return self.at_rest().but(work=work, past=past, typing=None, setup_steps=steps)

    def with_entry(self, row: int, entry: Entry | None, start: "State | None" = None) -> "State":
        """Replace, add or remove a row. The solver then thinks again about a waiting guess."""
        old = self.position
        new = old.with_entry(row, entry)
        if row < len(old.entries) - 1 and new.rows() != old.rows():
            new = new.entered()
        return self.edited({**self.work, "position": new, "asks": ""}, start)


def first_state(own: Preferences) -> State:
    """Return an empty classic game."""
    position = Position(CLASSIC_GAME, [], HELP, own["strategy"], own["names"])
    work: Worksheet = {
        "position": position,
        "aside": [],
        "code": "",
        "is_hole_added": False,
        "asks": "",
        "own": own,
    }
    return State({"work": work, "past": [], "answer": no_answer(position)})


def undo(state: State) -> State:
    past = state.past
    if not past:
        return state
    steps = max(0, state.setup_steps - 1)
    state = state.at_rest().but(past=past[:-1], typing=None, setup_steps=steps)
    try:
        return state.but(work=restored(past[-1], state.work["own"]))
    except InputError:
        return state.saying(gettext("That step was damaged in storage, and cannot be undone."))
