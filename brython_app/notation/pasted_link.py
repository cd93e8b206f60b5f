"""A link to the solver, pasted where rows were asked for."""

from brython_app.language.words import gettext
from brython_app.notation.links import read_link
from brython_app.notation.reading import Line, line_of, scored
from brython_app.notation.rows import row_text
from brython_app.rules.board import EMPTY
from brython_app.rules.errors import InputError
from brython_app.rules.variants import Variant

_ESCAPES = {"&amp;": "&", "%3D": "=", "%26": "&", "%3A": ":", "%2C": ",", "%3B": ";"}


def fragment_in(text: str) -> str:
    """Return the decoded fragment of a text that is one link with rows, or else ""."""
    address, _, fragment = text.strip().strip("<>\"'.\ufeff").partition("#")
    for escape, mark in _ESCAPES.items():
        fragment = fragment.replace(escape, mark).replace(escape.lower(), mark)
    return fragment if "&rows=" in "&" + fragment and len((address + fragment).split()) == 1 else ""


def link_lines(text: str, variant: Variant) -> list[Line]:
    """Return a line for each of a link's rows, or one that refuses the link."""
    lines = []
    try:
        link = read_link(fragment_in(text))
        if link["variant"].board != variant.board:
            raise InputError(
                gettext("The link is for another game: {game}.", game=link["variant"].name)
            )
        for pegs, black, white in link["entries"]:
            if black is None or white is None or EMPTY in pegs:
                lines.append(line_of("passed", pegs, why=gettext("The row is not finished.")))
            else:
                lines.append(
                    scored(variant, row_text((pegs, (black, white))), pegs, (black, white))
                )
    except InputError as error:
        lines = [line_of("refused", text, why=str(error))]
    return [{**line, "number": 1} for line in lines]
