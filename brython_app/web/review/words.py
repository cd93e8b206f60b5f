"""Everything that the review says. Figures in tries arrive as hundredths."""

from brython_app.game.captions import pin_words
from brython_app.game.state import WON, Game
from brython_app.rules.numbers import counted, rounded, tenths
from brython_app.rules.score import score
from brython_app.solver.analysis.grading import GradedRow, Rating
from brython_app.web.review.ledger import Ledger, decimal
from brython_app.web.review.study import Study

GRADES = {"best": "Best", "good": "Good", "fair": "Fair", "mistake": "Mistake"}


def verdict(study: Study) -> str:
    """Return the game in a line, or "" while that is not known."""
    game, ledger, judged = study.game, study.ledger, play_and_luck(study)
    tries = counted(len(game.guesses), "try", "tries")
    if game.outcome() != WON:
        tries = (
            f"{tries}, with {decimal(ledger.to_go)} more needed"
            if ledger
            else f"Not cracked in {tries}"
        )
    return judged and f"{tries}. {judged}"


def play_and_luck(study: Study) -> str:
    """Return the verdict without the tries, for a screen that shows those already."""
    ledger = study.ledger
    if ledger:
        par = "exactly par" if ledger.worth == ledger.par else f"par\u00a0{decimal(ledger.par)}"
        worth = decimal(ledger.worth)
        return f"Your play was worth {worth} tries ({par}). Luck {_luck(ledger.luck)}."
    if not study.is_graded():
        return ""
    skill = rounded(sum([row["skill"] or 0 for row in study.rows]), len(study.rows))
    luck = rounded(sum([row["luck_mark"] or 0 for row in study.rows]), len(study.rows))
    return f"Skill about {skill} and luck about {luck}, out of 100."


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


def lesson(study: Study) -> str:
    """Return a sentence on the weakest guess."""
    row = study.weakest()
    if row is None:
        return "Every guess was a best guess. Well played."
    guess = f"Guess {row['index'] + 1}"
    if not study.ledger:
        return f"{guess} had the most room to improve."
    cost = _tries(study.ledger.costs[row["index"]])
    if row["grade"] == "good":
        return f"No mistakes. {guess} cost the most, and that was only {cost}."
    return f"{guess} cost the most: {cost}."


def best(study: Study, index: int) -> str:
    return f"A best guess is {study.game.variant.code_words(study.rows[index]['best'])}."


def figure(study: Study, row: GradedRow) -> str:
    """Return what stands beside a grade: the cost, or else the skill mark."""
    if not study.ledger:
        return str(row["skill"])
    cost = study.ledger.costs[row["index"]]
    return f"+{decimal(cost)}" if cost else ""


def remaining(game: Game, row: GradedRow) -> str:
    return "cracked" if row["guess"] == game.code else f"{row['after']:,} left"


def counts(game: Game, row: GradedRow) -> str:
    before = counted(row["before"], "code")
    if row["guess"] != game.code:
        return f"{before} fit before this guess, and {row['after']:,} after."
    return "Only this code fit." if row["before"] == 1 else f"{before} fit, and this was the one."


def reasoning(game: Game, rating: Rating) -> str:
    """Return whether a guess could have been the code. A clue is cited only if ignoring it cost."""
    if rating["fits"]:
        return "It fits every clue so far." if rating["before"] < game.board.size else ""
    if rating["grade"] == "best":
        return "It can’t be the code, but it’s a good probe: no guess does better."
    index = rating["ruled_out_by"]
    if index is None:
        kind = "digit" if game.variant.has_digits else "color"
        return f"It can’t be the code, which never repeats a {kind}."
    played, given = game.rows()[index]
    would = pin_words(score(rating["guess"], played), game.variant)
    return (
        f"Row {index + 1} had ruled it out. If this were the code, that row would have scored "
        f"{would}, not {pin_words(given, game.variant)}."
    )


def marks(study: Study, row: GradedRow) -> str:
    """Return what a guess cost and how lucky it was."""
    if not study.ledger:
        return f"Skill {row['skill']} and luck {row['luck_mark']}, out of 100."
    cost, luck = study.ledger.costs[row["index"]], study.ledger.lucks[row["index"]]
    choice = "gave nothing away" if row["grade"] == "best" else f"gave away {_tries(cost)}"
    return f"Your choice {choice}" + (f", and luck {_luck(luck)}." if luck else ".")


def average(row: GradedRow) -> str:
    """Return how many codes a guess leaves on average, and for estimates how many the best does."""
    if row["before"] == 1:
        return ""
    words = f"On average it leaves {tenths(row['left'], row['before'])} codes to try"
    if row["skill"] is None:
        return words + "."
    best = "the best guess found on a sample" if row["sampled"] else "the best guess"
    if row["grade"] == "best":
        return f"{words}, as few as {best}."
    return f"{words}, and {best} leaves {tenths(row['best_left'], row['before'])}."


def is_turning_point(game: Game, row: GradedRow) -> bool:
    """Return whether this guess left just one code, without being it."""
    return row["after"] == 1 < row["before"] and row["guess"] != game.code


def closing(study: Study) -> str:
    """Return a word on a game in which the code could never be known."""
    last = study.rows[-1]
    if last["guess"] != study.game.code:
        return f"{last['after']:,} codes still fit when the tries ran out." * (last["after"] > 1)
    return f"You cracked it while {last['before']:,} codes still fit." * (last["before"] > 1)


def solver_title(study: Study) -> str:
    tries = counted(len(study.solver_game), "try", "tries")
    return f"{'Perfect play' if study.ledger else 'The solver'} takes {tries} on this code"


def share_text(study: Study, heading: str, address: str) -> str:
    """Return the review as text. It names no peg, so it spoils nothing."""
    game = study.game
    lines = [
        f"{row['index'] + 1}. {GRADES[row['grade']]} {figure(study, row)}".strip()
        + f", {remaining(game, row)}"
        for row in study.rows
    ]
    return "\n".join([heading, verdict(study), *lines, address])


def task(study: Study, index: int) -> str:
    """Return what Retry asks for."""
    row = study.rows[index]
    if row["grade"] == "best" or not study.ledger:
        return "That was a best guess already. Can you find another?"
    return f"This one cost {_tries(study.ledger.costs[index])}. Can you do better?"


def attempt(study: Study, index: int, rating: Rating) -> str:
    """Return what follows the grade of a retried guess."""
    played, excess = study.rows[index], rating["excess"] or 0
    if rating["guess"] == played["guess"]:
        return "That’s the guess you played."
    if not excess:
        probe = "It can’t be the code, but it’s a good probe."
        return "No guess does better here." if rating["fits"] else probe
    cost = f"It gives away {_tries(rounded(100 * excess, rating['before']))}"
    before = played["excess"] or 0
    change = "less than" if excess < before else "more than" if excess > before else "the same as"
    if rating["guess"] == study.game.code:
        aside = " It is the code, but you couldn’t know that yet."
    elif rating["ruled_out_by"] is not None:
        aside = f" Row {rating['ruled_out_by'] + 1} rules it out."
    else:
        aside = ""
    return f"{cost}, {change} before.{aside}"


def _tries(hundredths: int) -> str:
    if hundredths == 100:
        return "a whole try"
    return f"{decimal(hundredths) if hundredths else 'under 0.01'} of a try"


def _luck(hundredths: int) -> str:
    if not hundredths:
        return "played no part"
    return f"{'saved' if hundredths > 0 else 'cost'} {decimal(hundredths)}"
