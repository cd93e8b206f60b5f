"""The keys that the next step needs, and the line above them that says what that step is."""

from typing import TypedDict

from brython_app.language.words import gettext, listed, ngettext, pgettext
from brython_app.notation.links import GUESS
from brython_app.notation.rows import MAX_ROWS
from brython_app.rules.board import CLASSIC, EMPTY
from brython_app.rules.feedback import MARK_PINS, MARK_WORDS
from brython_app.rules.score import ELSEWHERE, RIGHT, UNKNOWN
from brython_app.rules.variants import BULLS, PADLOCK, Variant
from brython_app.web.solver.display.card import is_solved
from brython_app.web.solver.display.offers import Offer, offer, suspect_rows
from brython_app.web.solver.moves.entering import too_many
from brython_app.web.solver.moves.mending import setup_words
from brython_app.web.solver.moves.scoring import allowed_counts
from brython_app.web.solver.page_state import State
from brython_app.web.solver.worksheet import BLACK, WHITE, WORDS


class ScoreKeys(TypedDict):
    """One line of keys, which gives one part of a score."""

    action: str
    pin: str
    label: str
    meaning: str
    counts: list[int]
    allowed: list[int]
    chosen: int | None
    is_next: bool


class Prompt(TypedDict):
    text: str
    is_notice: bool  # Whether it tells what has happened, and not what to do next.
    button: Offer | None


def shown_keys(state: State) -> str:
    """Return which keys show. That never changes on the solver's word alone."""
    position, place = state.position, state.caret()
    scores = "counts" if position.board.feedback.counts else "marks"
    if state.asks:
        is_first_try = position.mode != GUESS and not position.entries
        return "words" if state.asks == WORDS and is_first_try else "none"
    if place and place[1] >= 0:
        return "words" if position.board.words else "colors"
    return scores if place or (position.mode == GUESS and not position.is_cracked()) else "none"


def held_color(state: State) -> str | None:
    """Return the color that is being painted with."""
    held = state.held
    return held["color"] if held and not (held["filled"] or state.selected) else None


def score_keys(state: State) -> list[ScoreKeys]:
    position, entry, place = state.position, state.entry_to_score(), state.caret()
    sides = [BLACK, WHITE][: len(position.board.feedback.counts)]
    keys = count_keys(position.variant, entry[1:], [allowed_counts(state, side) for side in sides])
    for line, side in zip(keys, sides, strict=True):
        line["is_next"] = place is not None and place[1] == side
    return keys


def count_keys(
    variant: Variant, chosen: tuple[int | None, ...], allowed: list[list[int]]
) -> list[ScoreKeys]:
    """Return a line of keys for each count of a score, in a game's own words.

    The classic board gets no key for an unknown count, which belongs to riddles.
    """
    board, counted = variant.board, variant.board.feedback.counts
    counts = list(range(board.win[0] + 1))
    if len(counted) > 1 and (board != CLASSIC or UNKNOWN in chosen):
        counts.append(UNKNOWN)
    labels = [pgettext("pins", "Black"), pgettext("pins", "White")]
    meanings = {mark: gettext(MARK_WORDS[mark]) for mark in (RIGHT, ELSEWHERE)}
    if variant.key == BULLS.key:
        labels = [gettext("Bulls"), gettext("Cows")]
    elif variant.key == PADLOCK.key:
        labels = [gettext("Right digit")] * 2
        meanings = dict(zip((RIGHT, ELSEWHERE), variant.sides, strict=True))
    return [
        {
            "action": ("black", "white")[index],
            "pin": MARK_PINS[marks[-1]],
            "label": labels[index],
            "meaning": listed([meanings[mark] for mark in marks], True),
            "counts": counts,
            "allowed": allowed[index],
            "chosen": chosen[index],
            "is_next": False,
        }
        for index, marks in enumerate(counted)
    ]


def message(state: State) -> Prompt:
    notice = state.notice
    if state.asks == WORDS:
        return _about_the_box(state)
    is_correcting = state.corrected_row() is not None and not state.marks_so_far()
    button = offer(gettext("Done"), "rest") if is_correcting else None
    if notice is None:
        return {"text": _prompt(state), "is_notice": False, "button": button}
    if notice["refusal"]:
        variant = state.position.variant
        button = offer(setup_words(variant, notice["refusal"]["setup"])[1], "allow")
    return {"text": notice["text"], "is_notice": True, "button": button}


def _about_the_box(state: State) -> Prompt:
    """Return the line under the box of words, which also does the work of the card."""
    position, notice = state.position, state.notice
    problem = state.problem_with_words()
    best = state.suggested()
    count = len(position.board.words)
    done = offer(gettext("Done"), "close-box") if count and shown_keys(state) == "none" else None
    text = ngettext("{count} word is in the list.", "{count} words are in the list.", count)
    if not count:
        text = notice["text"] if notice else gettext("The words show here as you type them.")
    elif best and not done:
        text = ngettext(
            "{count} word fits. Tap the word that you try.",
            "{count} words fit. Try {word} first, and tap the word that you try.",
            count,
            word=best,
        )
    return {"text": problem or text, "is_notice": bool(problem), "button": done}


def _prompt(state: State) -> str:
    position, place = state.position, state.caret()
    is_idle = place is None or place[0] == len(position.entries)
    if state.asks:
        return ""
    if is_idle and suspect_rows(state):
        return gettext("To change a score yourself, tap it in its row.")
    if is_idle and is_solved(state):
        return ""
    if place is None:
        return too_many() if len(position.entries) == MAX_ROWS else ""
    return _scoring_prompt(state, place[0]) if place[1] < 0 else _filling_prompt(state, *place)


def _scoring_prompt(state: State, row: int) -> str:
    position = state.position
    entry, own = position.entries[row], position.board.feedback.prompt(row + 1)
    if position.board.words and position.board.feedback.counts == [RIGHT]:
        return gettext("Tap the likeness of {word}: its letters in the right spot.", word=entry[0])
    if own:
        return own
    if entry.count(None) == 1:
        side = position.variant.sides[entry.index(None) - 1]
        return gettext("Now tap the count for {side}, even if it’s 0.", side=side)
    if row == state.corrected_row():
        return gettext("Tap the right counts for row {row}.", row=row + 1)
    if position.mode == GUESS and not position.counted():
        return gettext("Think of a code, and score the solver’s guess.")
    return gettext("Tap the two counts that row {row} got.", row=row + 1)


def _filling_prompt(state: State, row: int, spot: int) -> str:
    position, held = state.position, held_color(state)
    pegs, has_digits = position.entry(row)[0], position.variant.has_digits
    if position.board.words:
        return gettext("Tap the word that you tried.")
    if position.variant.has_symbols and not held:
        return gettext("Tap a symbol for row {row}, spot {spot}.", row=row + 1, spot=spot + 1)
    if held:
        return gettext(
            "Tap more spots for {color}, or pick another.", color=position.peg_name(held)
        )
    if state.selected or pegs.strip(EMPTY):
        if has_digits:
            return gettext("Tap a digit for row {row}, spot {spot}.", row=row + 1, spot=spot + 1)
        return gettext("Tap a color for row {row}, spot {spot}.", row=row + 1, spot=spot + 1)
    if row and has_digits:
        return gettext("Tap the digits of your next guess.")
    if row:
        return gettext("Tap the colors of your next guess.")
    if has_digits:
        return gettext("Tap the digits of your first guess.")
    return gettext("Tap the colors of your first guess.")


def word_keys(state: State) -> tuple[list[str], int, bool, str]:
    """Return the words in the order shown, how many of them are live, and if the first is the best.

    With them come the letters that are typed of the next guess. No word shows until the solver has
    put them in order, so that none moves under a finger.
    """
    position, answer = state.position, state.answer
    words, count, best = position.board.words, answer["count"], state.suggested()
    last = position.entries[-1][0] if position.entries else ""
    typed = last.split(EMPTY)[0] if EMPTY in last else ""
    if not (words and (best or state.remaining() == 0)):
        return words if answer["has_failed"] else [], len(words), False, typed
    fitting = set(count["codes"] or [] if count else [])
    first = [best] if best else []
    live = first + [word for word in words if word in fitting and word != best]
    struck = [word for word in words if word not in fitting and word != best]
    return live + struck, len(live), bool(best), typed
