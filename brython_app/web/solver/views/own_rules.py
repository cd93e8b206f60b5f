"""What only other games show: their fields in the set-up, and the keys for marks and words."""

from brython_app.language.words import gettext
from brython_app.rules.board import EMPTY
from brython_app.web.shared import dom, pieces
from brython_app.web.shared.dom import Element, Event
from brython_app.web.shared.view import View
from brython_app.web.solver.display.own_rules import MarkKey, Spots
from brython_app.web.solver.views.parts import draw_button

_MOST_UNSEARCHED = 24  # A longer list of words gets a field to find one with.


class OwnRulesView:
    def __init__(self) -> None:
        # These two are painted only when they change, so that a refused text stays to be mended.
        self.symbols = View(lambda text: _paint_text("symbols", text), ("",))
        self.words = View(lambda words: _paint_text("words", " ".join(words)), ([],))
        self.spots = View(_paint_spots)
        self.mark_keys = View(_paint_mark_keys, ([],))
        self.word_keys = View(self._paint_word_keys, ([], None, ""))
        self._words: list[str] = []
        self._buttons: list[Element] = []
        self._typed = ""
        dom.on(dom.by_id("word-search"), "input", lambda _: self._filter())
        dom.on(dom.by_id("word-search"), "keydown", _take_first_word)

    def _paint_word_keys(self, words: list[str], fitting: list[str] | None, typed: str) -> None:
        if words != self._words:
            self._words = words
            self._buttons = dom.resized(dom.by_id("word-list"), len(words), "word-key")
            for button, word in zip(self._buttons, words, strict=True):
                dom.set_text(button, word)
                button.setAttribute("data-with", word)
            dom.show(dom.by_id("word-search"), len(words) > _MOST_UNSEARCHED)
        for button, word in zip(self._buttons, words, strict=True):
            button.toggleAttribute("data-out", fitting is not None and word not in fitting)
        self._typed = typed
        dom.set_property(dom.by_id("word-search"), "value", "")
        self._filter()

    def _filter(self) -> None:
        start = dom.by_id("word-search").value.strip().upper() or self._typed
        for button, word in zip(self._buttons, self._words, strict=True):
            dom.show(button, word.startswith(start))


def _take_first_word(event: Event) -> None:
    first = dom.find("#word-list button:not([hidden])")
    if event.key == "Enter" and first:
        event.preventDefault()
        first.click()


def _paint_text(name: str, text: str) -> None:
    dom.set_property(dom.by_id(name), "value", text)


def _paint_spots(spots: Spots) -> None:
    numbers = [(str(spot), gettext("Spot {spot}", spot=spot + 1)) for spot in range(spots["pegs"])]
    for name, choices in (("spot-number", numbers), ("spot-symbol", spots["symbols"])):
        for option, (value, text) in zip(
            dom.resized(dom.by_id(name), len(choices)), choices, strict=True
        ):
            option.setAttribute("value", value)
            dom.set_text(option, text)
    for holder in dom.find_all(".spots-said"):
        buttons = dom.resized(holder, len(spots["said"]), "spot-said")
        for button, said in zip(buttons, spots["said"], strict=True):
            draw_button(button, said)


def _paint_mark_keys(keys: list[MarkKey]) -> None:
    buttons = dom.resized(dom.by_id("marks"), len(keys), "mark-key")
    for spot, (peg, pin, label) in enumerate(keys):
        pieces.draw_peg(buttons[spot].firstElementChild, peg)
        dom.find(".pin", buttons[spot]).setAttribute("data-pin", pin)
        buttons[spot].setAttribute("data-with", str(spot))
        buttons[spot].setAttribute("aria-label", label)
    is_waiting = not keys or keys[0][0] == EMPTY
    dom.set_state(dom.find("[data-action=marked]"), "disabled", is_waiting)
