"""What each tap and key does to a riddle, and what the line under the board then says."""

from brython_app.explain.terms import Terms
from brython_app.game import riddle as moves
from brython_app.game.captions import caption
from brython_app.game.riddle import RINGED, STRUCK, Riddle, as_riddle, slips_and_hints
from brython_app.game.row_editor import RowEditor
from brython_app.game.session import Move, Session
from brython_app.game.state import Game
from brython_app.language.words import gettext, marked
from brython_app.rules.board import CLASSIC, EMPTY
from brython_app.rules.palette import color_name
from brython_app.rules.score import score
from brython_app.rules.variants import CLASSIC_GAME
from brython_app.solver.analysis.prover.steps import Step
from brython_app.web.shared.play.row_controls import NOTES, PROMPTS, RowControls

_MARKED = {
    STRUCK: marked("Struck out: you think this peg earned no pin. Tap it again to ring it."),
    RINGED: marked("Ringed: you think this peg earned a pin. Tap it again to clear it."),
    EMPTY: marked("That peg has no mark now."),
}


class RiddleControls(RowControls):
    """Adds notes, Undo, answers and hints. `RiddleScreen` fills in `ended`."""

    def take(self, session: Session) -> None:
        RowControls.take(self, session)
        self._past: list[Riddle] = []  # As it was before each change that Undo can take back.

    def riddle(self) -> Riddle:
        return as_riddle(self.session.game)

    def begin(self) -> None:
        """Start the timer. The thinking comes before the first move, so it cannot wait for that."""
        if self.session.game.started is None:
            self.play(lambda riddle: riddle.copy())

    def play(self, move: Move) -> bool:
        """Any move starts the timer, and Undo can take back what it writes."""

        def remembered(game: Game) -> Game:
            before, after = as_riddle(game), as_riddle(move(game))
            if after.started is None:
                after.started = self.session.now()
            if _written(after) != _written(before):
                self._past.append(before)
            return after

        return RowControls.play(self, remembered)

    def words(self) -> str:
        """Return what the line under the board says now."""
        riddle = self.riddle()
        if self.message:
            return self.message
        if riddle.outcome():
            return slips_and_hints(riddle)
        if self.mode:
            return gettext(PROMPTS[self.mode])
        if riddle.is_touched():
            return ""
        return gettext(
            "Colors can repeat. Tap any peg on the board to make a note, "
            "and answer with the colors below."
        )

    def press_own_key(self, key: str) -> bool:
        if key == "u":
            self.undo()
        return key == "u"

    def placed(self, row: RowEditor, color: str) -> RowEditor:
        """After a slip, a color starts a new answer, unless a spot was picked for it."""
        is_over = row.pegs in self.session.game.guesses and row.selected is None
        return (RowEditor(EMPTY * CLASSIC.pegs) if is_over else row).place(color)

    def cross_off(self, color: str) -> None:
        """Strike a color from the selected spot, or else from all."""
        self.strike(color, self.editor.selected)

    def tap_given(self, row: int, spot: int) -> None:
        if self.play(lambda riddle: moves.turn_mark(riddle, row, spot)):
            self.say(gettext(_MARKED[self.riddle().marks[row][spot]]))

    def tap_pins(self, row: int) -> None:
        words = caption(self.riddle().given[row][1], CLASSIC_GAME)
        is_shown = [row] == self.marked and words == self.message
        self.say("" if is_shown else words, [] if is_shown else [row])

    def strike(self, color: str, spot: int | None) -> None:
        if not self.play(lambda riddle: moves.strike(riddle, color, spot)):
            return
        name, is_struck = color_name(color), color in self.riddle().struck[spot or 0]
        if spot is None:
            self.announce_crossing(color, is_struck)
        elif is_struck:
            self.say(gettext("Noted: spot {spot} is not {color}.", spot=spot + 1, color=name))
        else:
            self.say(gettext("Spot {spot} may be {color} again.", spot=spot + 1, color=name))

    def press_notes(self) -> None:
        self.mode = None if self.mode else NOTES  # A selected spot stays, to strike colors from.
        self.say("")

    def undo(self) -> None:
        """Take back a note or a peg. A slip or a hint still counts."""
        if not self._past:
            self.say(gettext("There is nothing to undo."))
            return
        earlier, before = self._past[:-1], self._past[-1]
        if self.play(lambda now: moves.write(now, before.row, before.marks, before.struck)):
            self.announce(gettext("Undone"))
        self._past = earlier

    def press_try(self) -> None:
        """Give the answer. If it is wrong, show a row that it does not fit."""
        self.mode, self.editor = None, self.editor.select(None)
        if not self.play(moves.answer):
            return
        riddle = self.riddle()
        if riddle.outcome():
            self.ended()
        else:
            row, terms = riddle.misfit(riddle.row), Terms(CLASSIC_GAME)
            guess, given = riddle.given[row]
            words = gettext(
                "Slip {slip} of 3. With that code, row {row} would have {would}. It has {pins}.",
                slip=riddle.guesses.index(riddle.row) + 1,
                row=row + 1,
                would=terms.score(score(riddle.row, guess)),
                pins=terms.score(given),
            )
            self.say(words, [row])

    def give_up(self) -> None:
        if self.play(moves.give_up):
            self.ended()

    def hint_at_notes(self) -> bool:
        """Take back a note that is wrong, which no step could follow. Return whether one was."""
        riddle = self.riddle()
        spot = riddle.wrongly_struck()
        if spot is None:
            return False
        color = riddle.code[spot]
        where = None if color in riddle.colors_out() else spot
        name = f"back-{color}-{spot}"
        if self.play(lambda now: moves.take_hint(moves.strike(now, color, where), name)):
            words = marked("The rows don’t rule out {color} in spot {spot}, so it is back.")
            if where is None:
                words = marked("The rows don’t rule out {color}, so it is back.")
            self.say(gettext(words, color=color_name(color), spot=spot + 1))
        return True

    def hint_from(self, steps: list[Step]) -> int | None:
        """Take the first step of the proof that the notes lack, and return its index."""
        riddle = self.riddle()
        lacked = [index for index, step in enumerate(steps) if not _has_step(riddle, step)]
        if not lacked:
            # This counts too, or notes could be used to try an answer for free.
            if self.play(lambda now: moves.take_hint(now, "done")):
                self.say(
                    gettext(
                        "Your notes already show the code. Put it in your answer, and check it."
                    )
                )
            return None
        step = steps[lacked[0]]
        spots, least = step["known"]["spots"], step["known"]["least"]
        if not self.play(lambda now: moves.take_hint(moves.note(now, spots, least), _name(step))):
            return None
        is_noted = _written(self.riddle()) != _written(riddle)
        self.say(
            gettext("The hint’s colors and spots are now in your notes.") if is_noted else "",
            step["rows"],
        )
        return lacked[0]

    def ended(self) -> None:
        """Follow up the move that ended the riddle."""


def _written(riddle: Riddle) -> tuple[str, list[str], list[str]]:
    return riddle.row, riddle.marks, riddle.struck


def _has_step(riddle: Riddle, step: Step) -> bool:
    """Return whether the notes have a step. A count is hard to note, so being told it will do."""
    is_told = _name(step) in riddle.hints
    facts = [fact for fact in step["facts"] if not (is_told and fact[0] in ("at-least", "at-most"))]
    return all([riddle.has_noted(fact[0], fact[1], fact[2]) for fact in facts])


def _name(step: Step) -> str:
    """Name a step by the first thing that it proves, which outlasts a change to the prover."""
    return "-".join([str(part) for part in step["facts"][0]])
