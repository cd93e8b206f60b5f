"""What the person has entered and chosen, and the text in which Undo and reloads keep it."""

from typing import TypeAlias, TypedDict

from brython_app.game.row_editor import RowEditor
from brython_app.language.words import gettext, pgettext
from brython_app.notation.links import (
    BLANK,
    GUESS,
    HELP,
    Link,
    LinkError,
    all_names,
    fragment_of,
    read_link,
)
from brython_app.notation.rows import MAX_ROWS, Entry, can_be, is_begun, score_in, unscored
from brython_app.rules.board import CLASSIC, EMPTY, Board, Code
from brython_app.rules.palette import DIGITS, LOOKS, NAMES
from brython_app.rules.score import UNKNOWN, Row
from brython_app.rules.variants import Variant
from brython_app.solver import strategies

WORDS, RIDDLE = "words", "riddle"
"""What the page's box can ask for."""

BLACK, WHITE = -1, -2

Place: TypeAlias = tuple[int, int]
"""A row's index, and a spot in it or else its BLACK or WHITE count. A lone count is BLACK."""

Question: TypeAlias = tuple[str, str, list[Row]]
"""All that an answer depends on: the board's key, the strategy and the scored rows."""


class Position:
    """Never changed once made.

    `chosen` is the strategy that was asked for, if any, and `strategy` is the one that this board
    gets. `names` has the color that each of the ten digits shows, and `hole` is the index of the
    board's color that is an empty hole, if one is.
    """

    def __init__(
        self,
        variant: Variant,
        entries: list[Entry],
        mode: str = HELP,
        chosen: str = "",
        names: tuple[str, ...] = NAMES,
    ) -> None:
        self.variant, self.board, self.entries = variant, variant.board, entries
        self.mode, self.chosen, self.names = mode, chosen, names
        is_offered = chosen in strategies.NAMES and (
            chosen != strategies.OPTIMAL or self.has_perfect_play()
        )
        self.strategy = chosen if is_offered else strategies.default_strategy(self.board)
        has_hole = BLANK in names[: self.board.colors] and not variant.has_digits
        self.hole = names.index(BLANK) if has_hole else None
        # These are worked out once, as each drawing of the page asks for them many times.
        self._fragment = ""
        self._gap: Place | None = None

    def has_perfect_play(self) -> bool:
        return self.board == CLASSIC and not any([UNKNOWN in entry for entry in self.entries])

    def with_variant(self, variant: Variant) -> "Position":
        """Return the set-up of another game, with no rows."""
        return Position(variant, [], self.mode, self.chosen, self.names)

    def on(self, board: Board) -> "Position":
        """Return this game's set-up on another board, with no rows."""
        return self.with_variant(self.variant.on(board))

    def with_entries(self, entries: list[Entry]) -> "Position":
        return Position(self.variant, entries, self.mode, self.chosen, self.names)

    def with_mode(self, mode: str) -> "Position":
        return Position(self.variant, self.entries, mode, self.chosen, self.names)

    def with_strategy(self, chosen: str) -> "Position":
        return Position(self.variant, self.entries, self.mode, chosen, self.names)

    def with_names(self, names: tuple[str, ...]) -> "Position":
        """Return this position with the same digits, shown in other colors."""
        return Position(self.variant, self.entries, self.mode, self.chosen, names)

    def with_entry(self, row: int, entry: Entry | None) -> "Position":
        """Return this position with one row replaced, added at the end, or with None removed."""
        new = [] if entry is None or not entry[0].strip(EMPTY) else [entry]
        return self.with_entries(self.entries[:row] + new + self.entries[row + 1 :])

    def entry(self, row: int) -> Entry:
        """Return a row, which may be the blank one after the last."""
        is_entered = row < len(self.entries)
        return self.entries[row] if is_entered else unscored(self.board, EMPTY * self.board.pegs)

    def counted(self) -> list[int]:
        """Return the indexes of the rows that count: those that are full and scored."""
        return [row for row, entry in enumerate(self.entries) if score_in(entry)]

    def rows(self) -> list[Row]:
        """Return the rows that count."""
        scored = [(entry[0], score_in(entry)) for entry in self.entries]
        return [(guess, given) for guess, given in scored if given]

    def is_cracked(self) -> bool:
        """Return whether a row has been scored as a win."""
        return self.board.win in [given for _, given in self.rows()]

    def has_blank_row(self) -> bool:
        """Return whether the person can begin another row."""
        entries = self.entries
        is_open = self.mode == HELP and len(entries) < MAX_ROWS and not self.is_cracked()
        return is_open and (not entries or score_in(entries[-1]) is not None)

    def first_gap(self) -> Place | None:
        """Return the first thing that the last unfinished row lacks, or the start of a new row."""
        self._gap = self._gap or self._find_gap()
        return self._gap

    def _find_gap(self) -> Place | None:
        for row in range(len(self.entries) - 1, -1, -1):
            entry = self.entries[row]
            spot = RowEditor(entry[0]).caret()
            if spot is not None:
                return row, spot
            if None in entry:
                return row, -entry.index(None)
        return (len(self.entries), 0) if self.has_blank_row() else None

    def rows_to_explain(self) -> list[Row]:
        """Return the rows that a proof may cite: those before a win or an unscored row."""
        rows: list[Row] = []
        for entry in self.entries:
            given = score_in(entry)
            if given is None or given == self.board.win:
                break
            rows.append((entry[0], given))
        return rows

    def entered(self) -> "Position":
        """Return this position without a last guess of the solver's that nobody has scored."""
        is_waiting = self.mode == GUESS and self.entries and not is_begun(self.entries[-1])
        return self.with_entries(self.entries[:-1]) if is_waiting else self

    def peg_names(self) -> tuple[str, ...]:
        """Return what each of the ten digits is called. Tiles have no names but themselves."""
        return () if self.variant.has_digits else tuple([color_word(name) for name in self.names])

    def peg_name(self, peg: str) -> str:
        return named(self.peg_names(), peg)

    def pegs_in(self, other: "Position", pegs: str) -> str:
        """Return the digits for these pegs' colors in another set, and "?" for one it lacks."""
        if self.variant.has_digits or other.variant.has_digits:
            return pegs
        digits = {name: DIGITS[index] for index, name in enumerate(other.names)}
        same = {DIGITS[index]: digits.get(name, "?") for index, name in enumerate(self.names)}
        return "".join([same.get(peg, EMPTY) for peg in pegs])

    def carried_to(self, other: "Position") -> "Position | None":
        """Return these rows in another set-up and looking the same, or None if they cannot be."""
        entries = []
        for old in self.entries:
            entry = carried((self.pegs_in(other, old[0]), *old[1:]), self.board, other.board)
            if entry is None or not can_be(other.board, entry):
                return None
            entries.append(entry)
        return other.with_entries(entries)

    def question(self) -> Question:
        return self.board.key, self.strategy, self.rows()

    def link(self) -> Link:
        return {
            "variant": self.variant,
            "entries": self.entries,
            "mode": self.mode,
            "strategy": self.chosen if self.chosen == self.strategy else "",
            "names": self.names,
        }

    def fragment(self) -> str:
        """Return its link's text after the #."""
        self._fragment = self._fragment or fragment_of(self.link())
        return self._fragment


def carried(entry: Entry, old: Board, new: Board) -> Entry | None:
    """Return a row under another kind of feedback, or None if that would lose what it tells."""
    was, now = old.feedback.counts, new.feedback.counts
    if not is_begun(entry):
        return unscored(new, entry[0])
    if was == now:
        return entry
    if score_in(entry) == old.win and was and now:
        return (entry[0], *new.win)
    dropped = [part for at, part in enumerate(entry[1:]) if was and was[at] not in now]
    if not (was and now) or any([part not in (0, UNKNOWN) for part in dropped]):
        return None
    return (entry[0], *[entry[1:][was.index(one)] if one in was else UNKNOWN for one in now])


class Preferences(TypedDict):
    """The person's own choices, which every tab shares. Opening a link never changes them."""

    names: tuple[str, ...]
    strategy: str


class Worksheet(TypedDict):
    position: Position
    aside: list[Position]  # Rows that wait for their mode or their board to return, oldest first.
    code: Code  # The secret, if the person has told it to have the scores checked.
    is_hole_added: bool  # Whether an empty hole is one more color, or took the place of one.
    asks: str  # What the box asks for while it stands in the answer's place, or else "".
    own: Preferences


def position_in(link: Link, own: Preferences) -> Position:
    """Return a link's position. What the link leaves open is as the person has chosen."""
    variant = link["variant"]
    shown = [] if variant.has_digits else list(link["names"][: variant.board.colors])
    names, chosen = all_names(shown, own["names"]), link["strategy"] or own["strategy"]
    return Position(variant, link["entries"], link["mode"], chosen, names)


def snapshot(work: Worksheet, with_own: bool = False) -> str:
    """Return the work as one line of text.

    The person's own choices are in it only for undoing a move that changes them. That way, undoing
    anything else never takes back a choice that was made in another tab.
    """
    own = work["own"]
    parts = [",".join([own["strategy"], *own["names"]]) if with_own else "", work["code"]]
    flags = ("added" if work["is_hole_added"] else "") + "," + work["asks"]
    parts += [flags, work["position"].chosen]
    return " ".join(parts + [one.fragment() for one in [work["position"], *work["aside"]]])


def restored(text: str, own: Preferences) -> Worksheet:
    """Return the work in a snapshot, or raise InputError."""
    if text.count(" ") < 4:
        raise LinkError(text)
    choices, code, flags, chosen, *fragments = text.split(" ")
    hole, _, asks = flags.partition(",")
    if choices:
        strategy, *names = choices.split(",")
        own = {"names": all_names(names), "strategy": strategy}
    position, *aside = [position_in(read_link(fragment), own) for fragment in fragments]
    if code:
        position.board.check_code(code)
    return {
        "position": position.with_strategy(chosen),
        "aside": aside,
        "code": code,
        "is_hole_added": bool(hole),
        "asks": asks if asks in (WORDS, RIDDLE) else "",
        "own": own,
    }


def with_color(names: tuple[str, ...], index: int, name: str) -> tuple[str, ...]:
    """Return a set with a digit in another color. A digit that had that color takes its old one."""
    changed = [names[index] if other == name else other for other in names]
    changed[index] = name
    return tuple(changed)


def without_hole(names: tuple[str, ...], usual: tuple[str, ...]) -> tuple[str, ...]:
    """Return a set with a color in place of an empty hole: the one in `usual`, if that is free."""
    if BLANK not in names:
        return names
    index = names.index(BLANK)
    free = [name for name in (usual[index], *LOOKS) if name not in names]
    return with_color(names, index, free[0])


def color_word(name: str) -> str:
    """Return the word for a color of a set."""
    return pgettext("color", "blank") if name == BLANK else gettext(name)


def named(names: tuple[str, ...], peg: str) -> str:
    """Return what a peg is called, given the `peg_names`."""
    return gettext("empty") if peg == EMPTY else names[DIGITS.index(peg)] if names else peg
