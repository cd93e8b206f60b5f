"""What the review says of a game and of each guess in it."""

from brython_app.explain.graded_game import GradedGame
from brython_app.explain.ledger import Ledger, cost_of, decimal
from brython_app.explain.reasons import weakness
from brython_app.rules.numbers import counted
from brython_app.solver.analysis.grading import GradedRow

GRADES = {"best": "Best", "good": "Good", "fair": "Fair", "mistake": "Mistake"}

_LUCKY_PINS = 0.25  # In tries. A guess's luck is mentioned from here on.


def sum_of(ledger: Ledger) -> list[tuple[str, str]]:
    """Return the terms of par + cost - luck = tries, each with its label."""
    total = decimal(100 * ledger.tries + ledger.to_go)
    return [
        ("Par", decimal(ledger.par)),
        ("Given away", f"+ {decimal(ledger.cost)}"),
        ("Bad luck", f"+ {decimal(ledger.luck)}")
        if ledger.luck < 0
        else ("Good luck", f"\u2212 {decimal(ledger.luck)}"),
        ("Tries", f"= {ledger.tries}") if ledger.won else ("Tries needed", f"= {total}"),
    ]


def lesson(graded: GradedGame) -> str:
    """Return the one thing to take from a game."""
    weakest, last = graded.weakest(), graded.rows[-1]
    if weakest and weakest["grade"] != "good":
        return f"Guess {weakest['index'] + 1} is the one to learn from."
    if is_lucky_win(graded, last):
        return f"Guess {last['index'] + 1} won by luck: {last['before']:,} codes still fit."
    if graded.improvable():
        return "No mistakes: every guess was good or better."
    if graded.game.hinted:
        return "Every guess was a best guess, with help."
    if any([row["sampled"] for row in graded.rows]):
        return "The solver found nothing better than your guesses. Well played."
    return "Every guess was a best guess. Well played."


def is_lucky_win(graded: GradedGame, row: GradedRow) -> bool:
    """Return whether a guess won though it was a poor one, or a long shot."""
    is_long_shot = row["before"] >= 10 or row["grade"] in ("fair", "mistake")
    return row["guess"] == graded.game.code and is_long_shot


def grade(graded: GradedGame, row: GradedRow) -> tuple[str, str]:
    """Return the key and the word that stand beside a guess."""
    if is_lucky_win(graded, row):
        return "lucky", "Lucky"
    if row["grade"] == "best" and row["sampled"]:
        return "best", "Best found"
    return row["grade"], GRADES[row["grade"]]


def remaining(graded: GradedGame, row: GradedRow) -> str:
    return "cracked" if row["guess"] == graded.game.code else f"{row['after']:,} left"


def reason(graded: GradedGame, row: GradedRow) -> str:
    """Return why a guess was weak, or else why it was right."""
    if row["reason"]:
        return weakness(row["reason"], graded.terms, row["before"])
    if row["before"] == 1:
        return "Only this code fit, and you found it."
    if row["sampled"]:
        return "The solver tried a sample of the guesses, and found none better."
    if row["fits"]:
        return "It could be the code, and no guess does better."
    return "It can’t be the code, but it’s a good probe: no guess does better."


def figures(graded: GradedGame, row: GradedRow) -> str:
    """Return what a guess gave away, and a word on its luck if that was notable."""
    worth, said = graded.worth, []
    if row["excess"]:
        said.append(_cost(cost_of(row)))
    luck = worth["lucks"][row["index"]] if worth else 0
    if is_lucky_win(graded, row):
        said.append(f"It won by luck, on a chance of 1 in {row['before']:,}.")
    elif row["guess"] == graded.game.code and row["before"] > 1:
        said.append(f"It had a chance of 1 in {row['before']:,}.")
    elif abs(luck) >= _LUCKY_PINS:
        said.append("The pins were kind." if luck > 0 else "The pins were unkind.")
    return " ".join(said)


def is_turning_point(graded: GradedGame, row: GradedRow) -> bool:
    """Return whether this guess left just one code, without being it."""
    return row["after"] == 1 < row["before"] and row["guess"] != graded.game.code


def best(graded: GradedGame, row: GradedRow) -> str:
    return f"A best guess is {graded.game.variant.code_words(row['best'])}."


def solver_title(is_perfect: bool, count: int) -> str:
    tries = counted(count, "try", "tries")
    if is_perfect:
        return f"Perfect play takes {tries} on this code"
    return f"The solver takes {tries} on this code"


def _cost(hundredths: int) -> str:
    if hundredths == 100:
        return "It gave away a whole try."
    if not hundredths:
        return "It gave away next to nothing."
    return f"It gave away {decimal(hundredths)} of a try."
