"""The lines of a paste, and what is asked about them."""

from brython_app.web.paste.preview import Preview, ShownLine
from brython_app.web.shared import dom
from brython_app.web.shared.dom import Element
from brython_app.web.shared.view import View
from brython_app.web.solver.display.setup import PegSet
from brython_app.web.solver.views.parts import (
    draw_button,
    draw_code,
    draw_offers,
    draw_peg_set,
    draw_score,
    draw_score_keys,
    draw_words,
)


class PasteView:
    def __init__(self) -> None:
        self._peg_set = View(lambda peg_set: draw_peg_set(dom.by_id("paste"), peg_set))
        self._lines: list[View] = []

    def show(self, preview: Preview, peg_set: PegSet) -> None:
        self._peg_set.show(peg_set)
        draw_words(dom.by_id("paste-ask"), preview["ask"])
        draw_offers(dom.by_id("paste-offers"), preview["offers"])
        dom.set_text(dom.by_id("paste-status"), preview["status"])
        button = dom.find("[data-action=load]")
        dom.set_text(button, preview["button"])
        dom.set_state(button, "disabled", not preview["can_load"])
        items = dom.resized(dom.by_id("paste-lines"), len(preview["lines"]), "pasted-line")
        kept = self._lines[: len(items)]
        self._lines = kept + [_line_view(item) for item in items[len(kept) :]]
        for index, line in enumerate(preview["lines"]):
            self._lines[index].show(index, line, peg_set["names"])


def _line_view(item: Element) -> View:
    return View(lambda *values: _paint_line(item, *values))


def _paint_line(item: Element, index: int, line: ShownLine, names: tuple[str, ...]) -> None:
    code, given = dom.find(".code", item), dom.find(".given", item)
    item.setAttribute("data-status", line["status"])
    dom.set_text(dom.find("samp", item), line["text"])
    dom.show(code, bool(line["guess"]))
    draw_code(code, line["guess"], names)
    dom.show(given, line["score"] is not None)
    if line["score"]:
        draw_score(given, line["score"])
    draw_words(dom.find("p", item), line["why"])
    draw_button(dom.find(".text-button", item), line["button"])
    draw_score_keys(dom.find(".score-keys", item), line["keys"], f"{index} ")
