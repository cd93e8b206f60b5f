"""The solver's answer in a few words: the card that is always in view."""

from typing import TypedDict

from brython_app.notation.position import HELP
from brython_app.rules.board import Code
from brython_app.rules.numbers import counted, tenths
from brython_app.solver.analysis.advice import Group
from brython_app.solver.strategies import OPTIMAL
from brython_app.web.solver import words
from brython_app.web.solver.answer import remaining, suggested
from brython_app.web.solver.asking import own_guess, request
from brython_app.web.solver.state import State, waiting_guess
from brython_app.web.solver.trouble import Offer, offer, trouble


class Card(TypedDict):
    kind: str  # "guess", "solved", "trouble" or "failed".
    is_busy: bool
    heading: str
    remaining: int | None
    total: int | None
    to_go: str
    caption: str
    guess: Code | None
    can_use: bool
    note: str
    contender: Code | None
    sampled: str
    is_searching: bool
    offers: list[Offer]
    has_code: bool
    names: tuple[str, ...]


def card(state: State) -> Card:
    work, answer = state["work"], state["answer"]
    position, count = work["position"], remaining(answer)
    plain: Card = {
        "kind": "guess",
        "is_busy": request(state) is not None,
        "heading": "Counting…" if count is None else counted(count, "code fits", "codes fit"),
        "remaining": count,
        "total": answer["totals"]["least"] if answer["totals"] and _is_perfect(state) else None,
        "to_go": "",
        "caption": "Next guess",
        "guess": None,
        "can_use": False,
        "note": "",
        "contender": None,
        "sampled": "",
        "is_searching": False,
        "offers": [],
        "has_code": work["code"] is not None,
        "names": words.peg_names(position),
    }
    if answer["has_failed"]:
        note = "The solver stopped and could not be started again. Your rows are safe."
        offers = [offer("Try again", "again", "")]
        return {**plain, "kind": "failed", "heading": "No answer", "note": note, "offers": offers}
    fault = trouble(state)
    if fault:
        return {**plain, **fault, "kind": "trouble"}
    if count and position.is_solved():
        tries = [given for _, given in position.rows()].index((position.board.pegs, 0)) + 1
        heading = "Cracked in " + counted(tries, "guess", "guesses")
        plain = {**plain, "kind": "solved", "heading": heading, "caption": "The code"}
        return {**plain, "guess": suggested(answer)}
    return _next_guess(plain, state, count) if count else plain


def _is_perfect(state: State) -> bool:
    return state["work"]["position"].strategy == OPTIMAL


def _next_guess(plain: Card, state: State, count: int) -> Card:
    position, answer = state["work"]["position"], state["answer"]
    suggestion, contender, totals = answer["suggestion"], answer["contender"], answer["totals"]
    if suggestion is None:
        return plain
    guess, sample, waiting = suggestion["guess"], suggestion["sample"], waiting_guess(position)
    is_helping = position.mode == HELP
    shown: Card = {**plain, "guess": guess, "can_use": is_helping and guess != waiting}
    if count == 1:
        shown["caption"] = "The code"
    elif not is_helping:
        unscored = [entry.pegs for entry in position.entries if not entry.score()]
        is_asked = unscored == [guess] or not (unscored or state["scoring"])
        shown["caption"] = "Score this" if is_asked else "Would play"
    if totals and _is_perfect(state):
        tries = "1 try" if count == 1 else words.hundredths(totals["least"], count) + " tries"
        shown["to_go"] = tries + " to go"
    if answer["is_exact"] and not answer["is_complete"]:
        shown["is_searching"] = True
        shown["sampled"] = f"Trying every guess on all {count:,} codes. This can take a while."
    elif sample:
        shown["sampled"] = _sample_words(sample, count)
    shown["note"] = _rating_words(state, count)
    if not shown["note"] and not shown["sampled"]:
        shown["note"] = _suggestion_words(state, guess, count)
        shown["contender"] = contender["guess"] if contender and is_helping else None
    return shown


def _sample_words(sample: tuple[int, int], count: int) -> str:
    guesses, codes = sample
    tried = f"all {count:,}" if codes == count else f"a sample of {codes:,} of the {count:,}"
    return f"A quick answer: the best of {guesses:,} guesses, tried on {tried} codes."


def _suggestion_words(state: State, guess: Code, count: int) -> str:
    position, answer = state["work"]["position"], state["answer"]
    if count == 1:
        return "It’s the only code that fits every row."
    if not answer["reasons"]:
        return ""
    groups = answer["reasons"]["groups"]
    most, average = leaves(groups)
    left = counted(most, "code")
    if groups[-1][0] == len(guess):
        return f"It could be the code. It leaves {left} at most, and {average} on average."
    out = [words.peg_name(position, peg) for peg in answer["ruled_out"] if peg in guess]
    if not out:
        return f"It can’t be the code, but it’s a good probe: it leaves {left} at most."
    subject = words.listed(out, "and") + (" is" if len(out) == 1 else " are")
    return (
        f"{subject.capitalize()} ruled out, but as filler "
        f"{'it helps' if len(out) == 1 else 'they help'} show where the other "
        f"{words.peg_noun(position)}s go."
    )


def _rating_words(state: State, count: int) -> str:
    answer, guess = state["answer"], own_guess(state)
    rating, reasons, totals = answer["rating"], answer["reasons"], answer["totals"]
    if guess is None or guess != answer["rated"] or not rating or not reasons:
        return ""
    text = f"Your guess {'could' if rating['could_win'] else 'can’t'} be the code."
    if count > 1:
        (most, average), theirs = leaves(rating["groups"]), leaves(reasons["groups"])
        beside = f" (the solver’s: {theirs[0]:,} and {theirs[1]})"
        if (most, average) == theirs:
            beside = ", as the solver’s does"
        text += f" It leaves {counted(most, 'code')} at most and {average} on average{beside}."
    if totals and totals["rated"] is not None and _is_perfect(state):
        text += f" It gives away {given_away(totals['rated'] - totals['least'], count)}."
    return text


def leaves(groups: list[Group]) -> tuple[int, str]:
    """Return how many codes a guess leaves at most, and on average."""
    sizes = [size for _, _, size in groups]
    return max(sizes), tenths(sum([size * size for size in sizes]), sum(sizes))


def given_away(excess: int, count: int) -> str:
    """Return a guess's cost, from how far its total is above the least."""
    if excess in (0, count):
        return "a whole try" if excess else "nothing"
    amount = words.hundredths(excess, count)
    return "under 0.01 of a try" if amount == "0.00" else amount + " of a try"
