"""Why a guess was weak, or why another is better, in words."""

from brython_app.explain.terms import Terms
from brython_app.language.words import gettext, marked, number
from brython_app.rules.numbers import tenths
from brython_app.rules.score import Row
from brython_app.solver.analysis.reasons import Reason

_WEAKNESSES = {
    "spot": marked("The best guess would have settled what is in spot {spot}. This one might not."),
    "color": marked("The best guess would have settled whether {color} is in. This one might not."),
    "count": marked(
        "The best guess would have settled how often {color} comes. This one might not."
    ),
    "largest": marked(
        "This could leave {weak} codes alike. The best guess leaves {strong} at most."
    ),
    "average": marked(
        "On average, this leaves {weak} codes alike. The best guess leaves {strong}."
    ),
    "close": marked("On average, this leaves a shade more codes than the best guess does."),
    "harder": marked(
        "The codes that this can leave are harder to tell apart than the best guess’s."
    ),
}
_STRENGTHS = {
    "spot": marked("It settles what is in spot {spot}, and the old one might not."),
    "color": marked("It settles whether {color} is in, and the old one might not."),
    "count": marked("It settles how often {color} comes, and the old one might not."),
    "largest": marked("The old one could leave {weak} codes, and this leaves {strong} at most."),
    "average": marked("On average, the old one leaves {weak} codes, and this leaves {strong}."),
    "close": marked("On average, it leaves a shade fewer codes than the old one."),
    "harder": marked("The codes that it can leave are easier to tell apart."),
}


def weakness(reason: Reason, terms: Terms, count: int) -> str:
    """Return why the best guess is better than one that was played when `count` codes fit."""
    if reason["kind"] in ("ruled-out", "repeats"):
        return flaw(reason, terms)
    return _compared(_WEAKNESSES, reason, terms, count)


def strength(reason: Reason, terms: Terms, count: int) -> str:
    """Return why a new guess is better than the one to beat, on a board with repeats."""
    if reason["kind"] != "ruled-out":
        return _compared(_STRENGTHS, reason, terms, count)
    row = reason["row"] + 1
    out = terms.lacked([fact for fact in reason["facts"] if fact[0] == "absent"], True)
    if out:
        return gettext(
            "It wastes no peg on {out}, which row {row} had ruled out.", out=out, row=row
        )
    return gettext("It could be the code, and row {row} had ruled the old one out.", row=row)


def flaw(reason: Reason, terms: Terms) -> str:
    """Return why a guess cannot be the code."""
    if reason["kind"] == "repeats":
        if terms.has_colors:
            return gettext("This can’t be the code, which never repeats a color.")
        return gettext("This can’t be the code, which never repeats a digit.")
    row, had, out = reason["row"] + 1, terms.had(reason["facts"]), terms.lacked(reason["facts"])
    if had:
        return gettext("Row {row} had already shown that the code has {pegs}.", row=row, pegs=had)
    if out:
        return gettext("Row {row} had already ruled out {out}.", row=row, out=out)
    return gettext("Row {row} had already ruled this guess out.", row=row)


def other_pins(reason: Reason, terms: Terms, rows: list[Row]) -> str:
    """Return what the row that rules a guess out would have scored, were that the code."""
    return gettext(
        "If this guess were the code, row {row} would have {would}. It has {pins}.",
        row=reason["row"] + 1,
        would=terms.score(reason["would"]),
        pins=terms.score(rows[reason["row"]][1]),
    )


def _compared(messages: dict[str, str], reason: Reason, terms: Terms, count: int) -> str:
    kind = reason["kind"]
    if kind == "spot":
        return gettext(messages[kind], spot=reason["spot"] + 1)
    if kind in ("color", "count"):
        return gettext(messages[kind], color=terms.name(reason["color"]))
    if kind == "harder":
        return gettext(messages[kind])
    weak, strong = [
        number(size) if kind == "largest" else tenths(size, count) for size in reason["sizes"]
    ]
    return gettext(messages["close" if weak == strong else kind], weak=weak, strong=strong)
