"""When no code fits: which rows could be at fault, and what their scores could have been."""

from brython_app.rules.score import Row, Score
from brython_app.solver.space import Space


def suspects(space: Space, rows: list[Row]) -> list[tuple[int, list[Score]]]:
    """Return the index of each row whose removal alone lets a code fit, with scores that would."""
    alone = [space.scoring(row, space.codes) for row in rows]
    after = [space.codes]  # after[k] is the codes that fit the last k rows.
    for codes in alone[::-1]:
        after.append(after[-1] & codes)
    found, before = [], space.codes
    for index, (guess, given) in enumerate(rows):
        others = before & after[len(rows) - 1 - index]
        if others:
            found.append(
                (index, _likeliest_first([s for s, _ in space.split(guess, others)], given))
            )
        before &= alone[index]
    return found


def _likeliest_first(scores: list[Score], given: Score) -> list[Score]:
    """Put the score with black and white swapped first, then the smallest miscounts."""
    black, white = given
    return sorted(
        scores, key=lambda s: 0 if s == (white, black) else abs(s[0] - black) + abs(s[1] - white)
    )
