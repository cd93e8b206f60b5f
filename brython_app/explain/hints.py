"""What Hint and the coach say."""

from brython_app.explain.reasons import flaw
from brython_app.explain.terms import Terms, all_of
from brython_app.solver.analysis.hints import FactHint
from brython_app.solver.analysis.reasons import Reason


def fact_words(hint: FactHint, terms: Terms) -> str:
    """Return a hint's fact, or failing that what is likeliest, and how to get a guess."""
    return f"{_fact(hint, terms)} Hint again for a guess."


def warning(reason: Reason, terms: Terms) -> str:
    """Return the coach's words on a row that cannot be the code."""
    if reason["kind"] == "repeats" or reason["facts"]:
        return flaw(reason, terms)
    row, would = reason["row"] + 1, terms.score(reason["would"])
    return f"This can’t be the code, or row {row} would have scored {would}."


def _fact(hint: FactHint, terms: Terms) -> str:
    had, lacked = terms.had(hint["facts"]), terms.lacked(hint["facts"])
    rows, count = all_of([str(row + 1) for row in hint["rows"]] or [""]), hint["remaining"]
    if len(hint["rows"]) == 1:
        if had:
            return f"Row {rows} shows that the code has {all_of(had)}."
        return f"Row {rows} rules out {all_of(lacked)}."
    if had:
        return f"Rows {rows} show that the code has {all_of(had)}."
    if lacked:
        return f"Rows {rows} together rule out {all_of(lacked)}."
    if count == 1:
        return "Only one code fits your rows now."
    if count == terms.variant.board.size:
        return f"Any of {count:,} codes could be it, so open with a mix."
    color, spot, having = hint["likeliest"]
    peg = terms.had([("in-spot", color, spot)])[0]
    return f"Of the {count:,} codes that fit, {having:,} would have {peg}."
