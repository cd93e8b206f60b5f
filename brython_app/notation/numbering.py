"""What may stand before a guess: `2)`, `b.`, `#2`, `2nd guess` or `Hint 2: Code`."""

from brython_app.notation.vocabulary import BEFORE_GUESS, ORDINAL, THEN, TURN
from brython_app.notation.words import Words, after, is_digits


def past_label(words: Words, start: int) -> tuple[int, bool]:
    """Return where a row's guess begins, and whether the row has a number."""
    texts = words.texts
    start = after(THEN, texts, start)
    at = after(TURN, texts, start)
    is_marked = at > start and words.gaps[at : at + 1] in ([""], [" "])
    if texts[at : at + 1] == ["#"]:
        at, is_marked = at + 1, True
    number, following = [*texts[at : at + 2], "", ""][:2]
    gap, next_gap = [*words.gaps[at + 1 : at + 3], "", ""][:2]
    end = after(ORDINAL, texts, at + 1)
    if is_digits(number) and len(number) <= 2:
        # With no mark of its own, a number that is written like the next is the first peg.
        is_alike = following == "blank" or (is_digits(following) and len(following) == len(number))
        is_peg = not gap or (is_alike and (gap == next_gap or len(number) == 2))
        is_numbered = is_marked or end > at + 1 or not is_peg
    else:
        is_letter = len(number) == 1 and number.isalpha() and gap != next_gap
        is_numbered = is_letter and (is_marked or gap[:1] in (")", "."))
    return after(BEFORE_GUESS, texts, end if is_numbered else at), is_numbered
