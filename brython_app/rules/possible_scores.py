"""Which scores a guess could get, worked out without going through the codes."""

from brython_app.rules.board import Board, Code
from brython_app.rules.score import ELSEWHERE, NOTHING, RIGHT, UNKNOWN, Score


def agrees(given: Score, actual: Score) -> bool:
    """Return whether a score is the given one, as far as that is known."""
    return all([part in (UNKNOWN, actual[at]) for at, part in enumerate(given)])


def is_possible(board: Board, guess: Code, given: Score) -> bool:
    """Return False if no code could give a guess this score.

    On a standard board, True means that some code does. On others, only the solver can be sure.
    """
    if len(given) != len(board.win):
        return False
    if not board.feedback.counts:  # Of marks by spot, only how many there are of each is checked.
        given = tuple(sorted(given)[::-1])
    return any([agrees(given, one) for one in possible_scores(board, guess)])


def possible_scores(board: Board, guess: Code) -> list[Score]:
    """Return, in order, the scores that `is_possible` allows. Marks are in the order of pins."""
    feedback, pegs = board.feedback, board.pegs
    counts = sorted([guess.count(color) for color in set(guess)])
    whites = _whites_with_repeats if board.repeats else _whites_without_repeats
    pins: list[Score] = [
        (black, white)
        for black in range(pegs + 1)
        for white in (
            range(pegs - black + 1) if feedback.anywhere else whites(board, counts, black)
        )
    ]
    if feedback.is_usual:
        return pins
    marks = [(RIGHT * black + ELSEWHERE * white + NOTHING * pegs)[:pegs] for black, white in pins]
    return sorted({feedback.score_of(one) for one in marks})


def _whites_with_repeats(board: Board, counts: list[int], black: int) -> range:
    rest = list(counts)
    for _ in range(black):  # Blacks on the commonest color leave the most room for whites.
        rest[rest.index(max(rest))] -= 1
    spots = board.pegs - black
    # A white needs a spot that holds another color, so the commonest color is the bottleneck.
    most = min(spots, 2 * (spots - max(rest)))
    # If every color is among the pegs that are out of place, the rarest does best to fill the
    # spots of the others. Even so, each of its pegs earns a white, and so does what replaces it.
    least = 2 * max(0, counts[0] - black) if len(counts) == board.colors else 0
    return range(least, most + 1, 2 if board.colors == 2 else 1)  # Two colors can only trade.


def _whites_without_repeats(board: Board, counts: list[int], black: int) -> list[int]:
    unguessed = board.colors - len(counts)
    least = max(0, board.pegs - unguessed - black)
    # Two whites can always trade spots. A lone one needs a free spot of another color.
    lone_fits = board.pegs - black > counts[0]
    return [white for white in range(least, len(counts) - black + 1) if white != 1 or lone_fits]
