"""Draw the pages of a proof: their sentences, and their cases as rows of pegs."""

from brython_app.explain.proof import Page, Strip
from brython_app.explain.terms import Terms
from brython_app.web.shared import dom, pieces
from brython_app.web.shared.dom import Element
from brython_app.web.shared.plates import draw_plate

_BESIDE_PEGS = 70  # A caption of more characters goes under its pegs.


def draw_page(root: Element, page: Page, terms: Terms) -> None:
    """Fill an element that holds the macro `proof_page`."""
    lead, sketches, end = list(root.children)
    dom.set_text(lead, " ".join(page.lead))
    dom.set_text(end, " ".join(page.end))
    items = dom.resized(sketches, len(page.sketches), "proof-sketch")
    for item, sketch in zip(items, page.sketches, strict=True):
        strips, (supposed, caption) = item.firstElementChild, list(item.lastElementChild.children)
        item.setAttribute("data-outcome", sketch.outcome)
        item.toggleAttribute("data-wordy", len(sketch.supposed + sketch.caption) > _BESIDE_PEGS)
        dom.set_text(supposed, sketch.supposed)
        dom.set_text(caption, sketch.caption)
        holders = dom.resized(strips, len(sketch.strips), "proof-strip")
        for holder, strip in zip(holders, sketch.strips, strict=True):
            _draw_strip(holder, strip, terms)


def draw_all(holder: Element, pages: list[Page], terms: Terms) -> None:
    """Fill a `.proof-steps` list."""
    for item, page in zip(dom.resized(holder, len(pages), "proof-page"), pages, strict=True):
        draw_page(item, page, terms)


def draw_marked(holder: Element, pegs: str, marks: list[str]) -> None:
    """Fill a `.code` element with pegs, some of which may be EMPTY, and give each its mark."""
    for spot, peg in enumerate(pieces.draw_pegs(holder, pegs)):
        dom.set_attribute(peg, "data-note", marks[spot] or None)


def _draw_strip(holder: Element, strip: Strip, terms: Terms) -> None:
    draw_marked(holder.firstElementChild, strip.pegs, strip.marks)
    dom.set_attribute(holder, "data-number", str(strip.number) if strip.number else None)
    dom.show(holder.lastElementChild, strip.score is not None)
    if strip.score is not None:
        draw_plate(holder.lastElementChild, terms.variant.board.feedback.plate(strip.score))
