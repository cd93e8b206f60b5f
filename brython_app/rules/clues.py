"""Whether a guess agrees with the rows before it."""

from brython_app.rules.board import Board, Code
from brython_app.rules.score import Row, score


def ruled_out_by(guess: Code, earlier: list[Row]) -> int | None:
    """Return the index of the first row that would have scored otherwise, were `guess` the code."""
    for index, (played, given) in enumerate(earlier):
        if score(guess, played) != given:
            return index
    return None


def verdict(board: Board, guess: Code, earlier: list[Row]) -> str:
    """Return a sentence on whether a guess could have been the code."""
    index = ruled_out_by(guess, earlier)
    if index is not None:
        played, given = earlier[index]
        would = score(guess, played)
        return (
            f"Row {index + 1} had ruled this out. If this were the code, that row would have "
            f"scored {would[0]} solid and {would[1]} open, not {given[0]} and {given[1]}."
        )
    if not board.repeats and len(set(guess)) < board.pegs:
        return "This could not be the code: it repeats a color, and the code does not."
    return "This could have been the code."
