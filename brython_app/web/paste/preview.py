"""The paste dialog: each line beside the row that it was read as."""

from typing import TypedDict

from brython_app.language.words import gettext, ngettext
from brython_app.notation.lines import Line
from brython_app.notation.rows import score_in
from brython_app.rules.board import Code
from brython_app.rules.possible_scores import possible_scores
from brython_app.rules.score import UNKNOWN
from brython_app.rules.variants import Variant
from brython_app.web.paste.pasting import (
    Paste,
    can_load,
    entry_of,
    is_in_doubt,
    kept_lines,
    key_of,
    loses_spots,
    open_lines,
)
from brython_app.web.solver.display.keypad import ScoreKeys, count_keys
from brython_app.web.solver.display.offers import Offer, ShownScore, offer, shown_score
from brython_app.web.solver.moves.mending import setup_words


class ShownLine(TypedDict):
    text: str
    status: str  # "read", "open" or "left-out".
    guess: Code
    score: ShownScore | None
    why: str
    keys: list[ScoreKeys]
    button: Offer | None


def shown_lines(paste: Paste) -> list[ShownLine]:
    lines = paste["reading"]["lines"]
    # While another reading is offered, the faults of this one are only noise.
    is_other = paste["games"] and not any([line["guess"] for line in lines])
    if paste["reading"]["question"] or is_other:
        return []
    return [_line(paste, index, line) for index, line in enumerate(lines)]


def load_label(paste: Paste) -> str:
    return gettext("Use it as the list") if paste["is_list"] else gettext("Load these rows")


def question(paste: Paste) -> tuple[str, list[Offer]]:
    """Return the one thing that is asked about the whole text, and the buttons that answer it."""
    unclear, variant = paste["reading"]["question"], paste["setup"].variant
    if unclear:
        choices = list(enumerate(unclear["choices"]))
        return unclear["ask"], [offer(label, "answer-paste", str(at)) for at, label in choices]
    if paste["is_list"]:
        return gettext("This looks like a list of words."), []
    if paste["games"]:
        games = list(enumerate(paste["games"]))
        offers = [offer(_read_as(game, variant), "read-as", str(index)) for index, game in games]
        return gettext("These rows seem to be from another game."), offers
    if loses_spots(paste) and can_load(paste):
        ask = gettext("What you said about the spots will be cleared.")
        return ask, [offer(gettext("Keep it"), "keep-spots")]
    words = [setup_words(variant, setup) for setup in paste["setups"]]
    offers = [offer(label, "mend-paste", str(index)) for index, (_, label) in enumerate(words)]
    return " ".join([sentence for sentence, _ in words]), offers


def status(paste: Paste) -> str:
    waiting, variant, position = open_lines(paste), paste["setup"].variant, paste["over"]
    if paste["problem"] or not paste["text"].strip():
        return paste["problem"]
    if paste["reading"]["question"] or (paste["games"] and not can_load(paste)):
        return ""
    if waiting and waiting[0]["guess"] and variant.board.feedback.counts:
        return gettext("Tap the counts of the marked line, or drop it.")
    if waiting:
        return gettext("Correct the marked line in the box, or drop it.")
    if not can_load(paste):
        return gettext("There are no rows in the text.")
    is_same_game = (variant.key, variant.board) == (position.variant.key, position.board)
    if not (is_same_game or loses_spots(paste)):
        return gettext("The game changes to {game}.", game=variant.name)
    if position.entered().entries:
        return gettext("These take the place of your rows.")
    rows = len(kept_lines(paste))
    return ngettext("{count} row is ready.", "{count} rows are ready.", rows)


def _read_as(game: Variant, current: Variant) -> str:
    symbols = game.board.digits
    if game.has_symbols and symbols != current.board.digits:
        return gettext("Read as {first} to {last}", first=symbols[0], last=symbols[-1])
    return gettext("Read as {game}", game=game.name)


def _line(paste: Paste, index: int, line: Line) -> ShownLine:
    variant, entry = paste["setup"].variant, entry_of(paste, line)
    guess, given = line["guess"], score_in(entry)
    shown: ShownLine = {
        "text": line["text"],
        "status": "left-out" if line["kind"] == "passed" else "read",
        "guess": guess,
        "score": shown_score(variant, given) if given else None,
        "why": line["why"],
        "keys": [],
        "button": None,
    }
    if not is_in_doubt(line):
        return shown
    is_dropped, keys = key_of(line) in paste["dropped"], []
    if guess and not is_dropped:
        scores = possible_scores(variant.board, guess)
        allowed = [[UNKNOWN, *[one[part] for one in scores]] for part in range(len(entry) - 1)]
        keys = count_keys(variant, entry[1:], allowed)
    return {
        **shown,
        "status": "left-out" if is_dropped else "read" if given else "open",
        "keys": [{**one, "action": "paste-" + one["action"]} for one in keys],
        "button": offer(gettext("Put back") if is_dropped else gettext("Drop"), "drop", str(index)),
    }
