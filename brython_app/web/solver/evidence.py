"""The figures behind the solver's answer, as plain values for the views."""

from typing import TypeAlias, TypedDict

from brython_app.notation.position import HELP
from brython_app.rules.board import Code
from brython_app.rules.numbers import rounded
from brython_app.rules.palette import DIGITS
from brython_app.solver.analysis.advice import Group
from brython_app.web.solver import words
from brython_app.web.solver.asking import own_guess
from brython_app.web.solver.state import State
from brython_app.web.solver.trouble import Offer, rescoring
from brython_app.web.solver.verdict import leaves

Cell: TypeAlias = tuple[str, int, int]
"""A table cell's text, and the part and the whole that its shading shows."""


class Comparison(TypedDict):
    """A table with a column for each guess that is worth weighing."""

    guesses: list[tuple[str, Code]]  # Each with its title.
    facts: list[tuple[str, list[Cell]]]
    split: list[tuple[words.ShownScore, list[Cell]]]
    names: tuple[str, ...]


def codes(state: State) -> list[Code]:
    """Return the codes that fit, if they are few and there is still a choice among them."""
    answer = state["answer"]
    found = answer["count"]["codes"] if answer["count"] and answer["is_complete"] else None
    if not found or len(found) == 1:
        return []
    return sorted(found) if state["work"]["position"].variant.has_digits else found


def comparison(state: State) -> Comparison | None:
    position, answer = state["work"]["position"], state["answer"]
    suggestion, reasons = answer["suggestion"], answer["reasons"]
    if not (suggestion and reasons and _has_figures(state)):
        return None
    title = "Next guess" if position.mode == HELP else "Solver’s guess"
    columns: list[tuple[str, Code, list[Group]]] = [(title, suggestion["guess"], reasons["groups"])]
    rating, contender = answer["rating"], answer["contender"]
    if rating and rating["guess"] == own_guess(state):
        columns.append(("Your guess", rating["guess"], rating["groups"]))
    if contender and contender["guess"] != columns[-1][1]:
        columns.append(("Best that could win", contender["guess"], contender["groups"]))
    splits = [groups for _, _, groups in columns]
    figures = [leaves(groups) for groups in splits]
    wins = ["Yes" if groups[-1][0] == position.board.pegs else "No" for groups in splits]
    sizes = [{10 * black + white: size for black, white, size in groups} for groups in splits]
    widest = max([most for most, _ in figures])
    return {
        "guesses": [(title, guess) for title, guess, _ in columns],
        "facts": [
            ("Could be the code", [(win, 0, 1) for win in wins]),
            ("Leaves at most", [(f"{most:,}", 0, 1) for most, _ in figures]),
            ("Leaves on average", [(average, 0, 1) for _, average in figures]),
        ],
        "split": [
            (
                words.shown_score(position, divmod(key, 10)),
                [
                    (f"{one[key]:,}", one[key], widest) if key in one else ("–", 0, 1)
                    for one in sizes
                ],
            )
            for key in sorted({key for one in sizes for key in one})
        ],
        "names": words.peg_names(position),
    }


def chances(state: State) -> list[tuple[str, str, list[Cell]]]:
    """Return each color's digit and name, and its chance in each spot."""
    position, reasons = state["work"]["position"], state["answer"]["reasons"]
    if not (reasons and _has_figures(state) and position.counted()):
        return []
    spots = reasons["chances"]
    total = sum(spots[0])
    return [
        (
            color,
            words.peg_name(position, color),
            [_chance(spot[DIGITS.index(color)], total) for spot in spots],
        )
        for color in position.variant.palette
    ]


def rescorings(state: State) -> list[Offer]:
    """Return every single change of a score that would let a code fit."""
    position = state["work"]["position"]
    return [
        rescoring(position, position.counted()[suspect["row"]], given)
        for suspect in ([] if state["work"]["code"] else state["answer"]["suspects"])
        for given in suspect["scores"]
    ]


def _has_figures(state: State) -> bool:
    answer = state["answer"]
    is_ready = answer["is_complete"] or answer["is_exact"]
    return is_ready and answer["count"] is not None and answer["count"]["remaining"] > 1


def _chance(part: int, whole: int) -> Cell:
    """Return a percentage that is 0 or 100 only when that is certain."""
    percent = rounded(100 * part, whole)
    if 0 < part < whole and percent in (0, 100):
        return ">99%" if percent else "<1%", part, whole
    return f"{percent}%", part, whole
