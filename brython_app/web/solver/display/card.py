"""The card at the top of the page: how many codes fit, and then one guess."""

from typing import TypedDict

from brython_app.language.words import gettext, ngettext, number
from brython_app.notation.links import HELP
from brython_app.notation.rows import score_in
from brython_app.rules.board import Code
from brython_app.rules.numbers import rounded
from brython_app.rules.variants import PADLOCK
from brython_app.solver.analysis.advice import Group
from brython_app.web.solver.display.offers import Offer, likeliest_cause, offer, wrong_for_code
from brython_app.web.solver.moves.asking import guess_to_rate, request
from brython_app.web.solver.page_state import State


class Card(TypedDict):
    kind: str  # "guess", "solved", "no-fit" or "failed".
    is_busy: bool
    heading: str
    remaining: int | None
    total: int | None  # The guesses that perfect play needs, summed over the fitting codes.
    links: list[Offer]
    caption: str
    guess: Code  # The one that the caption, the note, the button and the count keys are about.
    is_suggestion: bool
    button: Offer | None
    note: str
    search: Offer | None  # Starts or stops the search of every guess, if this one is from a sample.
    offers: list[Offer]


def card(state: State) -> Card:
    answer, count = state.answer, state.remaining()
    plain: Card = {
        "kind": "guess",
        "is_busy": request(state) is not None,
        "heading": _heading(count, bool(state.board.words)),
        "remaining": count,
        "total": answer["totals"]["least"] if answer["totals"] else None,
        "links": [],
        "caption": "",
        "guess": "",
        "is_suggestion": False,
        "button": None,
        "note": "",
        "search": None,
        "offers": [],
    }
    if answer["has_failed"]:
        note = gettext("The solver could not be started. Your rows are safe.")
        plain = {**plain, "kind": "failed", "heading": gettext("No answer"), "note": note}
        return {**plain, "offers": [offer(gettext("Try again"), "again")]}
    wrong = len(state.wrong_rows())
    if wrong:
        heading = ngettext("{count} score is wrong", "{count} scores are wrong", wrong)
        plain = {**plain, "heading": heading, "links": [offer(gettext("Change the code"), "tell")]}
        return {**plain, **wrong_for_code(state), "kind": "no-fit"}
    if count == 0:
        links = [offer(gettext("Know the code?"), "tell"), offer(gettext("More"), "details")]
        plain = {**plain, "kind": "no-fit", "links": links}
        return {**plain, **likeliest_cause(state)} if answer["causes"] else plain
    if count and state.position.rows_to_explain():
        plain["links"].append(offer(gettext("Why?"), "why"))
    if state.board.words:
        plain["links"].append(offer(gettext("Edit list"), "open-box"))
    elif count and count > 1:
        plain["links"].append(offer(gettext("Details"), "details"))
    return _with_guess(plain, state)


def is_solved(state: State) -> bool:
    """Return whether the code is known, and the person has nothing left to tell the solver."""
    position = state.position
    is_known = position.is_cracked() or (position.mode == HELP and state.remaining() == 1)
    return is_known and state.remaining() != 0 and state.row_to_score() is None


def _heading(count: int | None, has_words: bool) -> str:
    if count is None:
        return gettext("Counting…")
    if count == 0:
        return gettext("No word fits") if has_words else gettext("No code fits")
    if has_words:
        return ngettext("{count} word fits", "{count} words fit", count)
    return ngettext("{count} code fits", "{count} codes fit", count)


def _with_guess(plain: Card, state: State) -> Card:
    """Return the card about the row that is being scored, or else about the solver's guess."""
    position, row = state.position, state.row_to_score()
    suggestion = state.suggested() or ""
    guess = suggestion if row is None else position.entries[row][0]
    shown: Card = {**plain, "guess": guess, "is_suggestion": bool(guess) and guess == suggestion}
    if row is None:
        return _suggesting(shown, state)
    if row == state.corrected_row():
        given = score_in(position.entries[row])
        if given:
            words = position.variant.score_words(given)
            shown["note"] = gettext("Its score is {score}.", score=words)
        return {**shown, "caption": gettext("Row {row}", row=row + 1)}
    caption = gettext("Your guess") if position.mode == HELP else gettext("Score this")
    if shown["is_suggestion"]:
        return {**_explained(shown, state), "caption": caption}
    return {**shown, "caption": caption, "note": _about_rated(state)}


def _suggesting(shown: Card, state: State) -> Card:
    position, guess = state.position, shown["guess"]
    if position.is_cracked() and guess:
        tries = [given for _, given in position.rows()].index(position.board.win) + 1
        heading = ngettext("Cracked in {count} guess", "Cracked in {count} guesses", tries)
        shown = {**shown, "kind": "solved", "heading": heading, "caption": gettext("The code")}
        return {**shown, "button": offer(gettext("New game"), "clear")}
    use = offer(gettext("Use it"), "use", guess) if position.mode == HELP and guess else None
    if shown["remaining"] != 1:
        return {**_explained(shown, state), "caption": gettext("Next guess"), "button": use}
    shown = {**_explained(shown, state), "kind": "solved", "caption": gettext("The code")}
    is_riddle = position.variant.name == PADLOCK.name
    if is_riddle and shown["links"]:  # It is explained, and not played on.
        return {**shown, "button": shown["links"][0], "links": [use] if use else []}
    return {**shown, "button": use}


def _explained(shown: Card, state: State) -> Card:
    """Return the card with the reason for the solver's guess, or with how it was found."""
    answer = state.answer
    if answer["is_in_full"] and not answer["is_complete"]:
        note = gettext("It is trying every guess on every code. This can take a while.")
        return {**shown, "note": note, "search": offer(gettext("Stop"), "stop")}
    is_sampled = answer["suggestion"] and answer["suggestion"]["sample"]
    search = offer(gettext("Search all"), "search-all") if is_sampled else None
    return {**shown, "note": _about_suggestion(state), "search": search}


def _about_suggestion(state: State) -> str:
    answer, count = state.answer, state.remaining()
    suggestion, reasons, totals = answer["suggestion"], answer["reasons"], answer["totals"]
    if not (suggestion and count):
        return ""
    if suggestion["sample"]:
        return _about_sample(suggestion["sample"], count)
    has_words = bool(state.board.words)
    if count == 1 and has_words:
        return gettext("It’s the only word that fits.")
    if count == 1:
        return gettext("It’s the only code that fits.")
    if not reasons:
        return ""
    guess, groups = suggestion["guess"], reasons["groups"]
    has_digits = state.position.variant.has_digits
    if tuple(groups[-1][0]) == state.board.win:
        first = gettext("It could be the code.")
    elif any([peg in answer["ruled_out"] for peg in guess]) and not has_digits:
        first = gettext("It can’t be the code: it has filler pegs, on purpose.")
    else:
        first = gettext("It can’t be the code, but it’s a good probe.")
    if totals:
        tries = number(rounded(100 * totals["least"], count), 2)
        second = gettext("Perfect play needs {tries} more tries on average.", tries=tries)
        return f"{first} {second}"
    return f"{first} {_leaves(groups, has_words)}"


def _about_rated(state: State) -> str:
    """Return the words for a guess that is not the solver's, once it has been rated."""
    answer, count = state.answer, state.remaining()
    rating, totals = answer["rating"], answer["totals"]
    if not (rating and count and answer["rated"] and answer["rated"] == guess_to_rate(state)):
        return ""
    can_win = rating["could_win"]
    sentences = [gettext("It could be the code.") if can_win else gettext("It can’t be the code.")]
    if count > 1:
        sentences.append(_leaves(rating["groups"], bool(state.board.words)))
    if totals and totals["rated"] is not None:
        sentences.append(_gives_away(totals["rated"] - totals["least"], count))
    return " ".join(sentences)


def _about_sample(sample: tuple[int, int], count: int) -> str:
    guesses, codes = sample
    if codes == count:
        return gettext("A quick answer: it tried {guesses} guesses on every code.", guesses=guesses)
    return gettext(
        "A quick answer: it tried {guesses} guesses on {codes} sample codes.",
        guesses=guesses,
        codes=codes,
    )


def _leaves(groups: list[Group], has_words: bool) -> str:
    most = max([size for _, size in groups])
    if has_words:
        return ngettext("It leaves only {count} word.", "It leaves {count} words at most.", most)
    return ngettext("It leaves only {count} code.", "It leaves {count} codes at most.", most)


def _gives_away(excess: int, count: int) -> str:
    """Return a guess's cost, from how far its total is above the least."""
    if excess in (0, count):
        return gettext("It gives away a whole try.") if excess else gettext("It is a perfect move.")
    hundredths = rounded(100 * excess, count)
    if not hundredths:
        return gettext("It gives away under {amount} of a try.", amount=number(1, 2))
    amount = number(hundredths, 2)
    return gettext("It gives away {amount} of a try.", amount=amount)
