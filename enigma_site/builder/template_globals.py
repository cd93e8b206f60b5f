"""What every template can use, beside Pelican's own variables.

A translation stays text. Its only markup is `**bold**`, and `[a link]({field})`.
"""

import re
from functools import partial
from typing import Any

from markupsafe import Markup, escape

from brython_app.game.captions import rule_words
from brython_app.game.state import tries_on
from brython_app.language import words
from brython_app.notation.rows import MAX_ROWS
from brython_app.rules import board, custom_board, palette, score, variants
from enigma_site.brython.bundles import ENTRIES, LATER
from enigma_site.builder import figures, offline
from enigma_site.builder.assets import Assets
from enigma_site.builder.content.pages import stand_in
from enigma_site.builder.headers import PAGE_POLICY
from enigma_site.builder.language_codes import direction_of, own_name
from enigma_site.builder.site_settings import Site

_BOLD = re.compile(r"\*\*(.+?)\*\*")
_LINK = re.compile(r"\[([^\]]+)\]\((\{\w+\})\)")


def template_globals(site: Site, assets: Assets) -> dict[str, Any]:
    return {
        "_": gettext,
        "ngettext": ngettext,
        "pgettext": pgettext,
        "number": words.number,
        "weekdays": weekdays,
        "ANY_COLORS": board.ANY_COLORS,
        "ANY_PEGS": board.ANY_PEGS,
        "CLASSIC": board.CLASSIC,
        "CLASSIC_GAME": variants.CLASSIC_GAME,
        "COLOR_COUNTS": board.COLOR_COUNTS,
        "DIGITS": palette.DIGITS,
        "ENTRIES": ENTRIES,
        "LATER": LATER,
        "LOOKS": palette.LOOKS,
        "MAX_ROWS": MAX_ROWS,
        "MOST_WORDS": custom_board.MOST_WORDS,
        "PAGE_POLICY": PAGE_POLICY,
        "PEG_COUNTS": board.PEG_COUNTS,
        "RELEASE": offline.PLACEHOLDER,
        "SITENAME": site.name,
        "VARIANTS": variants.VARIANTS,
        "assets": assets.paths,
        "color_names": palette.color_names,
        "direction_of": direction_of,
        "figures": figures,
        "icon_is_maskable": assets.icon_is_maskable,
        "language_name": own_name,
        "page_color": assets.palette.page,
        "pins": score.pins,
        "preview": assets.preview,
        "rule_words": rule_words,
        "score": score.score,
        "site": site,
        "stand_in": partial(stand_in, site=site),
        "tries_on": tries_on,
        "wordmark": assets.wordmark,
    }


def _as_markup(text: str, fields: dict[str, object]) -> Markup:
    html = _BOLD.sub(r"<strong>\1</strong>", str(escape(text)))
    html = _LINK.sub(r'<a href="\2">\1</a>', html)
    safe = {name: one if isinstance(one, int) else str(escape(one)) for name, one in fields.items()}
    return Markup(words.filled(html, dict(safe)))


def gettext(message: str, **fields: object) -> Markup:
    return _as_markup(words.gettext(message), fields)


def pgettext(context: str, message: str, **fields: object) -> Markup:
    return _as_markup(words.pgettext(context, message), fields)


def ngettext(one: str, many: str, count: int, **fields: object) -> Markup:
    return _as_markup(words.form_for(count, one, many), fields | {"count": count})


def weekdays(style: str) -> list[str]:
    """Return the names of the days, from the first of the language's week."""
    language = words.language()
    return [language.weekday((language.first_weekday + day) % 7, style) for day in range(7)]
