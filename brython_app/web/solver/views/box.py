"""The box that takes a list of words or a riddle, and the keys for the words."""

from collections.abc import Callable

from brython_app.web.shared import dom
from brython_app.web.shared.dom import Element, Event
from brython_app.web.shared.view import View
from brython_app.web.solver.display.keypad import word_keys
from brython_app.web.solver.keeping import DOOR, keep_typed
from brython_app.web.solver.page_state import State
from brython_app.web.solver.views.parts import Typing
from brython_app.web.solver.worksheet import RIDDLE, WORDS

_MOST_UNSEARCHED = 24  # A longer list of words gets a field to find one with.
_PAUSE_MS = 250


class Box:
    """Its text outlasts a reload, even where that cannot be used yet."""

    def __init__(self) -> None:
        self.field, self._search = dom.by_id("box"), dom.by_id("word-search")
        # It is not painted at first, as something may have been typed while the page was loading.
        self._asked = dom.by_id("solver").getAttribute("data-asks")
        self._text = View(self._paint_text, (self._asked, []))
        self._keys = View(self._paint_keys, ([], 0, False, ""))
        self._words: list[str] = []
        self._buttons: list[Element] = []
        self._typed = ""
        dom.on(self._search, "input", lambda _: self._filter())
        dom.on(self._search, "keydown", _take_first_word)
        dom.on(dom.by_id("paste-text"), "input", self._mended_in_paste)

    def listen(self, on_text: Callable[[str], None]) -> Typing:
        """Put back the last visit's text, and pass on that and all that is typed from now on."""
        keep_typed(self.field, bool(self._asked) or DOOR.asks == RIDDLE)
        keep_typed(dom.by_id("paste-text"), True)
        if self._asked and self.field.value:  # It may also have been typed while the page loaded.
            on_text(self.field.value)
        return Typing(self.field, _PAUSE_MS, on_text)

    def show(self, state: State) -> None:
        self._text.show(state.asks, None if state.typing else state.board.words)
        self._keys.show(*word_keys(state))

    def mark(self, word: str) -> None:
        """Put the keyboard in the box, with a word selected if one is given."""
        self.field.focus()
        text = f" {self.field.value.upper()} "
        for mark in ',;"\n\t':
            text = text.replace(mark, " ")
        start = text.find(f" {word} ")
        if word and start >= 0:
            self.field.setSelectionRange(start, start + len(word))

    def _mended_in_paste(self, _: Event) -> None:
        if self._asked == RIDDLE:
            dom.set_property(self.field, "value", dom.by_id("paste-text").value)

    def _paint_text(self, asks: str, words: list[str] | None) -> None:
        dom.set_attribute(dom.by_id("solver"), "data-asks", asks or None)
        # While the list is being typed, the box is the person's. A riddle stays in it, for Undo.
        if words is not None and WORDS in (asks, self._asked):
            dom.set_property(self.field, "value", " ".join(words))
        self._asked = asks

    def _paint_keys(self, words: list[str], live: int, has_best: bool, typed: str) -> None:
        holder = dom.by_id("word-list")
        self._words, self._typed = words, typed
        self._buttons = dom.resized(holder, len(words), "word-key")
        for index, button in enumerate(self._buttons):
            dom.set_text(button, words[index])
            button.setAttribute("data-with", words[index])
            button.toggleAttribute("data-out", index >= live)
        holder.toggleAttribute("data-best-first", has_best)
        dom.show(self._search.parentElement, len(words) > _MOST_UNSEARCHED)
        dom.set_property(self._search, "value", "")
        self._filter()

    def _filter(self) -> None:
        start = self._search.value.strip().upper() or self._typed
        for button, word in zip(self._buttons, self._words, strict=True):
            dom.show(button, word.startswith(start))


def _take_first_word(event: Event) -> None:
    first = dom.find("#word-list button:not([hidden])")
    if event.key == "Enter" and first:
        event.preventDefault()
        first.click()
