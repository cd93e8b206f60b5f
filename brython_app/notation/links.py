"""The link to a position in the solver: `solver/#pegs=4&colors=6&repeats=1&rows=1122:1,1;35__`."""

from typing import TypedDict

from brython_app.language.words import gettext
from brython_app.notation.rows import (
    Entry,
    can_be,
    check_count,
    check_length,
    check_score,
    row_text,
    score_in,
    unscored,
)
from brython_app.rules.board import COLOR_COUNTS, EMPTY, PEG_COUNTS, USUAL, Board, Peg, Rules
from brython_app.rules.custom_board import board_with
from brython_app.rules.errors import InputError, quoted
from brython_app.rules.feedback import MARKS, as_pair
from brython_app.rules.numbers import whole_number
from brython_app.rules.palette import LOOKS, NAMES
from brython_app.rules.score import ELSEWHERE, NOTHING, RIGHT, UNKNOWN, Feedback, Row, Score
from brython_app.rules.variants import CLASSIC_GAME, Variant, variant_named

HELP, GUESS = "help", "guess"

BLANK = "blank"
"""The name of an empty hole, in sets where that counts as a color."""

_FIELDS = (
    *("pegs", "colors", "repeats", "rows", "counts", "mode", "strategy", "game", "looks"),
    *("symbols", "words", "known", "never", "anywhere", "feedback"),
)
_HEX = "0123456789abcdefABCDEF"
MAX_LINK = 30_000  # A full list of words is 17 kB of it.
_LEFT_OUT = "x"  # For an unknown count, as a question mark would be left behind too.
_GAP = "_"  # A trailing period would be left behind when a chat app turns the text into a link.


class LinkError(InputError):
    """A link to a position is damaged."""


class Link(TypedDict):
    variant: Variant
    entries: list[Entry]
    mode: str
    strategy: str  # "" if it names none. Which names exist is the solver's business.
    names: tuple[str, ...]  # The color that each of the ten digits shows.


def link_to_rows(variant: Variant, rows: list[Row], strategy: str = "") -> Link:
    """Return the link that asks for help with these rows, in the standard colors."""
    entries: list[Entry] = [(guess, *given) for guess, given in rows]
    return {
        "variant": variant,
        "entries": entries,
        "mode": HELP,
        "strategy": strategy,
        "names": NAMES,
    }


def address_of(link: Link) -> str:
    """Return a link's path within the site, with its fragment.

    A browser may have cached a `solver/` page that knows only the game's boards, both counts, and
    locks of ten digits. Other links go to `solve/`, the same page at a path that it lacks.
    """
    variant, fragment = link["variant"], fragment_of(link)
    board, has_unknown = variant.board, any([UNKNOWN in entry for entry in link["entries"]])
    is_usual = board.pegs in PEG_COUNTS and board.colors in COLOR_COUNTS and board.rules == USUAL
    is_newer = "&counts=" in fragment or (variant.has_digits and board.colors < 10)
    is_newer = is_newer or has_unknown or not is_usual
    return ("solve/#" if is_newer else "solver/#") + fragment


def fragment_of(link: Link) -> str:
    """Return the part of a link after the #."""
    variant, names = link["variant"], link["names"]
    board, rows, counts = variant.board, [], []
    for number, entry in enumerate(link["entries"], 1):
        pegs, given = entry[0], score_in(entry)
        if given:
            rows.append(row_text((pegs, given), board).replace("?", _LEFT_OUT))
            continue
        rows.append(pegs.replace(EMPTY, _GAP))
        if entry != unscored(board, pegs):
            parts = tuple([part for part in entry[1:] if part is not None])
            pair = entry[1:] if None in entry else as_pair(board.feedback, parts)
            counts.append(f"{number}:" + ",".join([_count_text(one) for one in pair]))
    looks, rules = names[: board.colors], board.rules
    optional = [
        ("counts", ";".join(counts)),
        ("mode", "" if link["mode"] == HELP else link["mode"]),
        ("strategy", link["strategy"]),
        ("game", variant.key if variant.has_digits else ""),  # A game of colors is just its board.
        ("looks", "" if variant.has_digits or looks == NAMES[: board.colors] else ",".join(looks)),
        ("symbols", rules["symbols"]),
        ("words", ",".join(rules["words"])),
        ("known", _pegs_text(rules["known"])),
        ("never", _pegs_text(rules["never"])),
        ("anywhere", "1" if rules["anywhere"] else ""),
        # This comes last, so that a link never ends in a symbol that could be punctuation.
        ("feedback", "" if rules == USUAL else rules["feedback"]),
    ]
    text = f"pegs={board.pegs}&colors={board.colors}&repeats={int(board.repeats)}"
    text += "&rows=" + ";".join(rows)
    return text + "".join([f"&{name}={value}" for name, value in optional if value])


def fragment_in(text: str) -> str:
    """Return the decoded fragment of a text that is one link with rows, or else ""."""
    address, _, fragment = text[: 4 * MAX_LINK].strip().strip("<>\"'.\ufeff").partition("#")
    fragment = _unescaped(fragment.replace("&amp;", "&"))
    return fragment if "&rows=" in "&" + fragment and len((address + fragment).split()) == 1 else ""


def read_link(fragment: str) -> Link:
    """Return what a URL's decoded fragment holds, or raise InputError with the cause."""
    if len(fragment) > MAX_LINK or "words=" not in fragment:
        check_length(fragment)
    fields = _fields(fragment)
    mode, game, looks = fields.get("mode", HELP), fields.get("game"), fields.get("looks")
    if mode not in (HELP, GUESS):
        raise LinkError(gettext("There is no mode {text}.", text=quoted(mode)))
    named = variant_named(game) if game else CLASSIC_GAME
    variant = named.on(_board(fields, named.board))
    texts = _items(fields, "rows", ";")
    check_count(len(texts))
    entries = [_entry(text, variant) for text in texts]
    for text in _items(fields, "counts", ";"):
        _add_counts(entries, text, variant)
    return {
        "variant": variant,
        "entries": entries,
        "mode": mode,
        "strategy": fields.get("strategy", ""),
        "names": all_names(looks.split(",")) if looks else NAMES,
    }


def all_names(names: list[str], usual: tuple[str, ...] = NAMES) -> tuple[str, ...]:
    """Return a color for each of the ten digits, given the first few, or raise LinkError.

    The rest are as in `usual`, so far as those colors are still free.
    """
    for index, name in enumerate(names):
        if name not in (*LOOKS, BLANK):
            raise LinkError(gettext("There is no color {text}.", text=quoted(name)))
        if name in names[:index]:
            raise LinkError(gettext("The color {text} comes twice.", text=quoted(name)))
    spare = [name for name in usual[: len(names)] if name not in names]
    rest = [spare.pop() if name in names else name for name in usual[len(names) :]]
    return tuple((names + rest)[: len(usual)])


def _fields(fragment: str) -> dict[str, str]:
    """Return a position's fields, without what chat apps and trackers add to a link."""
    for before in ":,":
        fragment = fragment.replace(before + "?", before + _LEFT_OUT)
    pieces = [piece.rstrip(".,;:!)]>\"'’” ") for piece in fragment.split("?")]
    pairs = [part.partition("=") for part in "&".join(pieces).split("&") if part]
    fields = {name: value for name, equals, value in pairs if equals and name in _FIELDS}
    for name, equals, value in pairs:
        # Unknown fields are passed over, but not a stump with no "=", or a link of nothing else.
        if name and not (equals and fields):
            raise LinkError(
                gettext("{text} is not a part of a position.", text=quoted(name + equals + value))
            )
    return fields


def _unescaped(text: str) -> str:
    """Return a text with the characters that `%3D` and the like stand for in UTF-8."""
    first, *parts = text.split("%")
    found, point, wanted = [first], 0, 0
    for part in parts:
        if len(part) < 2 or part[:2].strip(_HEX):
            found.append("%" + part)
            continue
        byte = int(part[:2], 16)
        if wanted:
            point, wanted = point * 64 + byte % 64, wanted - 1
        else:  # A character's first byte says how many more it has.
            wanted = len([least for least in (0xC0, 0xE0, 0xF0) if byte >= least])
            point = byte % (64 >> wanted) if wanted else byte
        found.append(part[2:] if wanted else chr(min(point, 0x10FFFF)) + part[2:])
    return "".join(found)


def _pegs_text(pegs: list[Peg]) -> str:
    return ",".join([f"{spot + 1}:{symbol}" for spot, symbol in pegs])


def _rules(fields: dict[str, str]) -> Rules:
    """Return the rules in a link's fields, or raise LinkError."""
    anywhere = fields.get("anywhere", "0")
    if anywhere not in ("0", "1"):
        raise LinkError(gettext("anywhere is 0 or 1, not {text}.", text=quoted(anywhere)))
    return {
        "feedback": fields.get("feedback", USUAL["feedback"]),
        "anywhere": anywhere == "1",
        "symbols": fields.get("symbols", ""),
        "words": _items(fields, "words"),
        "known": [_peg(text) for text in _items(fields, "known")],
        "never": [_peg(text) for text in _items(fields, "never")],
    }


def _peg(text: str) -> Peg:
    number, _, symbol = text.replace("=", ":").partition(":")
    return _number(number) - 1, symbol


def _items(fields: dict[str, str], name: str, mark: str = ",") -> list[str]:
    return [item for item in fields.get(name, "").split(mark) if item]


def _board(fields: dict[str, str], usual: Board) -> Board:
    repeats = fields.get("repeats", str(int(usual.repeats)))
    if repeats not in ("0", "1"):
        raise LinkError(gettext("repeats is 0 or 1, not {text}.", text=quoted(repeats)))
    pegs, colors = fields.get("pegs", str(usual.pegs)), fields.get("colors", str(usual.colors))
    return board_with(_number(pegs), _number(colors), repeats == "1", _rules(fields))


def _entry(text: str, variant: Variant) -> Entry:
    pegs, colon, counts = text.partition(":")
    pegs = pegs.upper() if variant.board.words else pegs
    variant.board.check_guess(pegs, "" if colon else _GAP)
    if not colon:
        return unscored(variant.board, pegs.replace(_GAP, EMPTY))
    given = _score(text, counts, variant.board)
    check_score(variant, pegs, given)
    return (pegs, *given)


def _score(whole: str, text: str, board: Board) -> Score:
    if len(board.feedback.counts) == 1:
        return (_number(text),)
    if board.feedback.counts:
        black, white = [_count(count) for count in _two_counts(whole, text)]
        if max(black, white) == UNKNOWN:
            raise LinkError(gettext("{text} needs a black and a white count.", text=quoted(whole)))
        return black, white
    if len(text) != board.pegs or text.lower().strip(MARKS):
        raise LinkError(gettext("{text} needs a mark for each spot.", text=quoted(whole)))
    return board.feedback.score_of(text.lower())


def _add_counts(entries: list[Entry], text: str, variant: Variant) -> None:
    """Give an unfinished row the counts that it has so far, from text such as `3:1,_`."""
    number, _, counts = text.partition(":")
    board, row = variant.board, _number(number) - 1
    first, second = [None if one == _GAP else _count(one) for one in _two_counts(text, counts)]
    pegs = entries[row][0] if 0 <= row < len(entries) else ""
    entry: Entry = pegs, first, second
    if first is not None and second is not None:
        given = _from_pair(board.feedback, first, second)
        entry = (pegs, *given) if as_pair(board.feedback, given) == (first, second) else ("",)
    if not (can_be(board, entry) and entries[row] == unscored(board, pegs)):
        raise LinkError(
            gettext("{text} cannot be the counts of an unfinished row.", text=quoted(text))
        )
    entries[row] = entry


def _from_pair(feedback: Feedback, first: int, second: int) -> Score:
    """Return the score that `as_pair` gave these numbers for, if it gives them for any."""
    if feedback.counts:
        return (first, second)[: len(feedback.counts)]
    bits = [(first >> spot & 1, second >> spot & 1) for spot in range(feedback.pegs)]
    return feedback.score_of(
        "".join([RIGHT if right else ELSEWHERE if other else NOTHING for right, other in bits])
    )


def _two_counts(whole: str, counts: str) -> list[str]:
    if counts.count(",") != 1:
        raise LinkError(gettext("{text} needs a black and a white count.", text=quoted(whole)))
    return counts.split(",")


def _count_text(count: int | None) -> str:
    return _GAP if count is None else _LEFT_OUT if count == UNKNOWN else str(count)


def _count(text: str) -> int:
    return UNKNOWN if text == _LEFT_OUT else _number(text)


def _number(text: str) -> int:
    number = whole_number(text)
    if number is None:
        raise LinkError(gettext("{text} is not a number.", text=quoted(text)))
    return number
