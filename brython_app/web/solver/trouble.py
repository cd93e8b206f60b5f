"""When the rows cannot all be right: what to say, and which mends to offer."""

from typing import TypedDict

from brython_app.notation.position import Position
from brython_app.rules.score import Score
from brython_app.rules.variants import Variant
from brython_app.solver.analysis.diagnosis import Setup
from brython_app.web.solver import words
from brython_app.web.solver.answer import remaining
from brython_app.web.solver.state import State, wrong_rows

_MOST_OFFERS = 3


class Offer(TypedDict):
    """A button that would get the person out of trouble."""

    label: str
    action: str
    argument: str
    score: words.ShownScore | None


class Trouble(TypedDict):
    heading: str
    note: str
    offers: list[Offer]


def trouble(state: State) -> Trouble | None:
    """Return what is wrong with the rows, if the solver or a code that was told shows anything."""
    wrong = wrong_rows(state["work"])
    if wrong:
        return _wrong_for_code(state["work"]["position"], wrong)
    return _nothing_fits(state) if remaining(state["answer"]) == 0 else None


def _wrong_for_code(position: Position, wrong: list[tuple[int, Score]]) -> Trouble:
    rows = words.listed([str(row + 1) for row, _ in wrong], "and")
    heading = f"Row {rows} is wrong" if len(wrong) == 1 else f"{len(wrong)} scores are wrong"
    note = f"For your code, row{'s' if len(wrong) > 1 else ''} {rows} should be scored:"
    offers = [rescoring(position, row, given) for row, given in wrong[:_MOST_OFFERS]]
    return {"heading": heading, "note": note, "offers": offers}


def _nothing_fits(state: State) -> Trouble:
    position, answer = state["work"]["position"], state["answer"]
    heading = "No code fits"
    if not answer["is_complete"]:
        return {"heading": heading, "note": "", "offers": []}
    setups, suspects, indexes = answer["setups"], answer["suspects"], position.counted()
    labels = [words.mend_label(position, setup) for setup in setups]
    offers = [offer(label, "mend", str(index)) for index, label in enumerate(labels) if label]
    numbers = [str(indexes[suspect["row"]] + 1) for suspect in suspects]
    note = _setup_words(position, setups)
    if numbers:
        rows = words.listed(numbers, "or")
        note += (
            f"Or else check row {rows}."
            if note
            else f"Check row {rows}. Any one of these would fit:"
        )
    elif not note:
        note = "No single row explains it. Two or more are wrong, or the game is not this one."
    if offers or not setups:
        offers += _likeliest_rescorings(state)
    return {"heading": heading, "note": note.strip(), "offers": offers[:_MOST_OFFERS]}


def _likeliest_rescorings(state: State) -> list[Offer]:
    """Return the scores that would fit: swapped counts first, then each row's best in turn.

    While one of the rows at fault is being scored, they are that row's alone.
    """
    position, scoring = state["work"]["position"], state["scoring"]
    indexes, ranked = position.counted(), []
    for suspect in state["answer"]["suspects"]:
        row = indexes[suspect["row"]]
        for rank, (black, white) in enumerate(suspect["scores"]):
            is_swap = (white, black) == position.entries[row].score()
            ranked.append((-1 if is_swap else rank, row, black, white))
    chosen = [one for one in ranked if scoring and one[1] == scoring["row"]] or ranked
    return [rescoring(position, row, (black, white)) for _, row, black, white in sorted(chosen)]


def setup_words(setup: Setup, variant: Variant) -> str:
    """Return the end of a sentence that begins "The rows would fit"."""
    if setup["name"] == "repeats":
        return "with repeats on"
    if setup["name"] == "more-colors":
        return f"with {setup['colors']} colors"
    if setup["name"] == "swapped":
        return f"with {variant.sides[0]} and {variant.sides[1]} swapped"
    if variant.has_digits:
        rule = "counts every digit that is anywhere in the code"
    else:
        rule = "gives a white for every peg whose color is anywhere in the code"
    return f"a game that {rule}, which is not the solver’s rule"


def _setup_words(position: Position, setups: list[Setup]) -> str:
    ways = [setup_words(one, position.variant) for one in setups if one["name"] != "by-slot"]
    rules = [setup_words(one, position.variant) for one in setups if one["name"] == "by-slot"]
    if not ways:
        return f"These rows would fit {rules[0]}. Yours seems to score that way. " if rules else ""
    text = f"These rows would fit {words.listed(ways, 'or')}. "
    return text + (f"They also fit {rules[0]}. " if rules else "")


def rescoring(position: Position, row: int, given: Score) -> Offer:
    """Return the button that gives a row another score."""
    black, white = given
    shown = words.shown_score(position, (black, white))
    return {**offer(f"Row {row + 1}", "fix", f"{row} {black} {white}"), "score": shown}


def offer(label: str, action: str, argument: str) -> Offer:
    return {"label": label, "action": action, "argument": argument, "score": None}
