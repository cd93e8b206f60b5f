"""The figures behind the solver's answer, as plain values for the views."""

from typing import TypeAlias, TypedDict

from brython_app.language.words import gettext, number
from brython_app.rules.board import Code
from brython_app.rules.feedback import as_pair
from brython_app.rules.numbers import rounded
from brython_app.solver.analysis.advice import Group
from brython_app.web.solver.display.offers import ShownScore, shown_score
from brython_app.web.solver.moves.asking import guess_to_rate
from brython_app.web.solver.page_state import State

Cell: TypeAlias = tuple[str, int, int]
"""A table cell's text, and the part and the whole that its shading shows."""

_MOST_SCORES = 45  # Marks by slot can make hundreds of groups, which nobody would read.


class GuessTable(TypedDict):
    """A table with a column for each guess that is worth weighing."""

    guesses: list[tuple[str, Code]]  # Each with its title.
    facts: list[tuple[str, list[Cell]]]
    split: list[tuple[ShownScore, list[Cell]]]


def codes(state: State) -> list[Code]:
    """Return the codes that fit, if there is a choice among a few. Words are on their keys."""
    answer = state.answer
    found = answer["count"]["codes"] if answer["count"] and answer["is_complete"] else None
    if not found or len(found) == 1 or state.board.words:
        return []
    variant = state.position.variant
    return found if variant.palette == variant.board.digits else sorted(found)


def comparison(state: State) -> GuessTable | None:
    position, answer = state.position, state.answer
    suggestion, reasons = answer["suggestion"], answer["reasons"]
    if not (suggestion and reasons and _has_figures(state)):
        return None
    columns = [(gettext("Solver’s guess"), suggestion["guess"], reasons["groups"])]
    rating, contender = answer["rating"], answer["contender"]
    if rating and rating["guess"] == guess_to_rate(state):
        title = gettext("Row {row}", row=(state.row_to_score() or 0) + 1)
        columns.append((title, rating["guess"], rating["groups"]))
    if contender and contender["guess"] != columns[-1][1]:
        columns.append((gettext("Best that could win"), contender["guess"], contender["groups"]))
    splits = [groups for _, _, groups in columns]
    figures = [_leaves(groups) for groups in splits]
    wins = [
        gettext("Yes") if tuple(groups[-1][0]) == position.board.win else gettext("No")
        for groups in splits
    ]
    sizes = [{tuple(given): size for given, size in groups} for groups in splits]
    keys = sorted(
        {key for one in sizes for key in one}, key=lambda key: as_pair(position.board.feedback, key)
    )
    widest = max([most for most, _ in figures])
    return {
        "guesses": [(title, guess) for title, guess, _ in columns],
        "facts": [
            (gettext("Could be the code"), [(win, 0, 1) for win in wins]),
            (gettext("Leaves at most"), [(number(most), 0, 1) for most, _ in figures]),
            (gettext("Leaves on average"), [(average, 0, 1) for _, average in figures]),
        ],
        "split": [
            (shown_score(position.variant, key), [_size(one.get(key), widest) for one in sizes])
            for key in (keys if len(keys) <= _MOST_SCORES else [])
        ],
    }


def chances(state: State) -> list[tuple[str, list[Cell]]]:
    """Return each color, with its chance in each spot."""
    position, reasons = state.position, state.answer["reasons"]
    if not (reasons and _has_figures(state) and position.counted()) or position.board.words:
        return []
    spots = reasons["chances"]
    total = sum(spots[0])
    return [
        (color, [_chance(spot[position.board.digits.index(color)], total) for spot in spots])
        for color in position.variant.palette
    ]


def _leaves(groups: list[Group]) -> tuple[int, str]:
    """Return how many codes a guess leaves at most, and on average."""
    sizes = [size for _, size in groups]
    return max(sizes), number(rounded(10 * sum([size * size for size in sizes]), sum(sizes)), 1)


def _has_figures(state: State) -> bool:
    answer = state.answer
    is_ready = answer["is_complete"] or answer["is_in_full"]
    return is_ready and answer["count"] is not None and answer["count"]["remaining"] > 1


def _size(codes: int | None, widest: int) -> Cell:
    return ("–", 0, 1) if codes is None else (number(codes), codes, widest)


def _chance(part: int, whole: int) -> Cell:
    """Return a percentage that is 0 or 100 only when that is certain."""
    percent = rounded(100 * part, whole)
    if 0 < part < whole and percent in (0, 100):
        return gettext(">99%") if percent else gettext("<1%"), part, whole
    return gettext("{percent}%", percent=percent), part, whole
