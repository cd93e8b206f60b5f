"""Why a guess was weak, or why another is better, in words."""

from brython_app.explain.terms import Terms, all_of, any_of
from brython_app.rules.numbers import tenths
from brython_app.rules.score import Row
from brython_app.solver.analysis.reasons import Reason


def weakness(reason: Reason, terms: Terms, count: int) -> str:
    """Return why the best guess is better than one that was played when `count` codes fit."""
    kind = reason["kind"]
    if kind in ("ruled-out", "repeats"):
        return flaw(reason, terms)
    if kind == "spot":
        spot = reason["spot"] + 1
        return f"The best guess would have settled what is in spot {spot}. This one might not."
    if kind in ("color", "count"):
        color = terms.name(reason["color"])
        if kind == "color":
            return f"The best guess would have settled whether {color} is in. This one might not."
        return f"The best guess would have settled how many {color}s there are. This one might not."
    if kind == "harder":
        return "The codes that this can leave are harder to tell apart than the best guess’s."
    weak, strong = _sizes(reason, count)
    if kind == "largest":
        return (
            f"This could leave {weak} codes looking alike. The best guess leaves {strong} at most."
        )
    if weak == strong:
        return "On average, this leaves a shade more codes than the best guess does."
    return f"On average, this leaves {weak} codes looking alike. The best guess leaves {strong}."


def strength(reason: Reason, terms: Terms, count: int) -> str:
    """Return why a new guess is better than the one to beat."""
    kind = reason["kind"]
    if kind == "ruled-out":
        row, out = reason["row"] + 1, [fact for fact in reason["facts"] if fact[0] == "absent"]
        if out:
            return (
                f"It wastes no peg on {any_of(terms.lacked(out))}, which row {row} had ruled out."
            )
        return f"It could be the code, and row {row} had ruled the old one out."
    if kind == "repeats":
        return "It could be the code, and the old one could not."
    if kind == "spot":
        return f"It settles what is in spot {reason['spot'] + 1}, and the old one might not."
    if kind in ("color", "count"):
        color = terms.name(reason["color"])
        if kind == "color":
            return f"It settles whether {color} is in, and the old one might not."
        return f"It settles how many {color}s there are, and the old one might not."
    if kind == "harder":
        return "The codes that it can leave are easier to tell apart."
    weak, strong = _sizes(reason, count)
    if kind == "largest":
        return f"The old one could leave {weak} codes, and this leaves {strong} at most."
    if weak == strong:
        return "On average, it leaves a shade fewer codes than the old one."
    return f"On average, the old one leaves {weak} codes, and this leaves {strong}."


def flaw(reason: Reason, terms: Terms) -> str:
    """Return why a guess cannot be the code."""
    if reason["kind"] == "repeats":
        if terms.variant.has_digits:
            return "This can’t be the code, which never repeats a digit."
        return "This can’t be the code, which never repeats a color."
    row, had, lacked = reason["row"] + 1, terms.had(reason["facts"]), terms.lacked(reason["facts"])
    if had:
        return f"Row {row} had already shown that the code has {all_of(had)}."
    if lacked:
        return f"Row {row} had already ruled out {all_of(lacked)}."
    return f"Row {row} had already ruled this out."


def other_pins(reason: Reason, terms: Terms, rows: list[Row]) -> str:
    """Return what the row that rules a guess out would have scored, were that the code."""
    row, would = reason["row"] + 1, terms.score(reason["would"])
    got = terms.score(rows[row - 1][1])
    return f"If this guess were the code, row {row} would have scored {would}. It scored {got}."


def _sizes(reason: Reason, count: int) -> tuple[str, str]:
    weak, strong = reason["sizes"]
    if reason["kind"] == "largest":
        return f"{weak:,}", f"{strong:,}"
    return tenths(weak, count), tenths(strong, count)
