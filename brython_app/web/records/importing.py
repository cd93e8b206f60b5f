"""The records page's import: read a file or a paste, show what it would change, then apply it."""

from collections.abc import Callable

from javascript import JSON

from brython_app.game import transfer
from brython_app.game.records import Record
from brython_app.game.stats import day_summary
from brython_app.game.store import Shelf
from brython_app.game.transfer import FileError, Import, PartialImportError
from brython_app.rules.numbers import counted
from brython_app.web.records import files
from brython_app.web.shared import dom, site
from brython_app.web.shared.clock import Clock
from brython_app.web.shared.dom import Event

_PER_STEP = 100  # Records checked between two chances for the page to paint.
_MOST_NAMED = 10


class Importer:
    """`on_imported` is called whenever records may have been written."""

    def __init__(self, shelf: Shelf, on_imported: Callable[[], None]) -> None:
        self._shelf, self._on_imported = shelf, on_imported
        self._clock = Clock(shelf.calendar, lambda: None)
        self._import: Import | None = None
        self._text = ""
        self._attempt = 0  # A file that is still being read belongs to an earlier attempt.
        dom.on_actions(
            {
                "check": lambda: self._begin(dom.by_id("import-text").value),
                "import": self._apply,
                "cancel": lambda: self._conclude("Nothing was imported."),
            }
        )
        dom.on(dom.by_id("import-file"), "change", self._file_chosen)
        dom.on(dom.by_id("import-text"), "input", lambda _: self.reset(""))
        site.on_stored_elsewhere(self._check_again)

    def _check_again(self) -> None:
        if self._import is not None:
            self._begin(self._text)

    def reset(self, words: str) -> None:
        """Drop the import that is shown, and say something in its place."""
        self._import = None
        self._attempt += 1
        dom.set_text(dom.by_id("import-status"), words)
        for name in ("replaced", "left-out"):
            _draw_list(name, [])
        dom.show(dom.by_id("import-buttons"), False)
        dom.show(dom.by_id("import-progress"), False)

    def _file_chosen(self, event: Event) -> None:
        file = event.target.files.item(0)
        if not file:
            return
        self.reset("Checking…")
        attempt = self._attempt
        dom.set_property(dom.by_id("import-text"), "value", "")
        try:
            transfer.check_size(file.size)
        except FileError as error:
            self._refuse(str(error))
        else:
            files.read(
                file,
                lambda text: self._begin(text) if attempt == self._attempt else None,
                lambda: self._refuse("The file could not be read."),
            )
        dom.set_property(event.target, "value", "")  # So that it can be chosen again.

    def _begin(self, text: str) -> None:
        self.reset("Checking…")
        self._text = text
        try:
            data = _parsed(transfer.json_within(text))
            self._import = Import(self._shelf, data, self._clock.today())
        except FileError as error:
            self._refuse(str(error))
        else:
            self._check(self._import)

    def _check(self, incoming: Import) -> None:
        if incoming is not self._import:
            return
        incoming.check(_PER_STEP)
        dom.set_progress(dom.by_id("import-progress"), incoming.checked, incoming.total)
        if incoming.checked < incoming.total:
            dom.later(0, lambda: self._check(incoming))
            return
        dom.show(dom.by_id("import-progress"), False)
        dom.set_text(dom.by_id("import-status"), _preview(incoming))
        _draw_list("replaced", [_change(*one) for one in incoming.replacements()])
        _draw_list("left-out", incoming.left_out)
        dom.show(dom.by_id("import-buttons"), incoming.changes() > 0)
        dom.by_id("import-status").scrollIntoView({"block": "center"})

    def _apply(self) -> None:
        if self._import is None:
            return
        planned = self._import.changes()
        try:
            written = self._import.apply()
        except PartialImportError as error:
            done = f"Imported {counted(error.written, 'game')}" if error.written else ""
            words = f"{done or 'Nothing was changed'}. {error} "
            words += f"{counted(error.failed, 'game')} could not be saved, and none was lost."
        else:
            words = f"Imported {counted(written, 'game')}."
            if written < planned:
                words += f" Left out, as another tab has played on: {planned - written:,}."
        self._conclude(words)
        self._on_imported()
        site.ask_to_keep_storage()

    def _refuse(self, cause: str) -> None:
        self.reset(f"This cannot be imported. {cause} Nothing was changed.")
        dom.by_id("import-status").scrollIntoView({"block": "nearest"})

    def _conclude(self, words: str) -> None:
        """End the import. Its buttons go, so the focus moves to what is said of it."""
        self.reset(words)
        dom.by_id("import-status").focus()


def _parsed(text: str) -> object:
    try:
        return JSON.parse(text)
    except Exception as error:
        raise FileError("It is not JSON, or it has been cut short.") from error


def _preview(incoming: Import) -> str:
    added = incoming.changes() - incoming.replacing
    words = "There is nothing to add."
    if added:
        words = f"This will add {counted(added, 'game')}"
        words += f" and replace {incoming.replacing:,}." if incoming.replacing else "."
    elif incoming.replacing:
        words = f"This will replace {counted(incoming.replacing, 'game')}."
    if incoming.kept:
        words += f" For {counted(incoming.kept, 'puzzle')}, the record already here stays."
    if incoming.left_out:
        words += f" {counted(len(incoming.left_out), 'record')} will be left out."
    return words


def _change(number: int, old: Record, new: Record) -> str:
    why = ", which finished first" if old["outcome"] else ""
    return f"Puzzle {number}: “{_result(old)}” becomes “{_result(new)}”{why}."


def _result(record: Record) -> str:
    words = day_summary(record)[2]
    tries = counted(len(record["guesses"]), "try", "tries")
    return words if record["outcome"] else f"unfinished after {tries}"


def _draw_list(name: str, lines: list[str]) -> None:
    holder, more = dom.by_id(name), len(lines) - _MOST_NAMED
    lines = [*lines[:_MOST_NAMED], f"and {more:,} more"] if more > 0 else lines
    for item, line in zip(dom.resized(holder, len(lines), "item"), lines, strict=True):
        dom.set_text(item, line)
    dom.show(holder.parentElement, bool(lines))
