"""The records page: export, import and erase."""

from collections.abc import Callable

from browser import document, window
from javascript import JSON

from brython_app.game import transfer_reports as reports
from brython_app.game.riddle import DailyRiddles
from brython_app.game.store import StorageError
from brython_app.game.transfer import (
    Import,
    check_size,
    erase,
    export_of,
    exports_in,
    foreign_games,
)
from brython_app.language.words import gettext
from brython_app.rules.dates import iso_date
from brython_app.rules.errors import InputError
from brython_app.web.shared import dom, frame, settings, sharing, site
from brython_app.web.shared.clock import CALENDAR, DAILIES, Clock
from brython_app.web.shared.dom import Event

_PER_STEP = 100  # Records checked between two chances for the page to paint.
_MOST_NAMED = 10


class RecordsPage:
    def __init__(self) -> None:
        self._clock = Clock(lambda: None)
        self._importer = Importer(self._clock, self._records_changed)
        dom.on_actions(
            {
                "download": self._download,
                "copy": self._copy,
                "ask-erase": lambda: dom.open_dialog("erase"),
                "erase": lambda: self._erase(False),
                "ask-erase-rest": lambda: dom.open_dialog("erase-rest"),
                "erase-rest": lambda: self._erase(True),
            }
        )
        site.on_stored_elsewhere(self._records_changed)
        self._records_changed()

    def _records_changed(self) -> None:
        """Count the records afresh, and take away what was said of the ones before."""
        dom.set_property(dom.by_id("export-text"), "value", "")
        dom.show(dom.by_id("export-text"), False)
        dom.show(dom.by_id("rest"), False)
        for name in ("export-status", "erase-status"):
            dom.set_text(dom.by_id(name), "")
        shelves = DAILIES, DailyRiddles(site.STORE, CALENDAR)
        try:
            games, riddles = [len(shelf.records(is_strict=True)) for shelf in shelves]
        except StorageError:
            dom.set_text(dom.by_id("held"), gettext("This browser’s storage cannot be read."))
            return
        unreadable = sum([len(shelf.numbers()) for shelf in shelves]) - games - riddles
        dom.set_text(dom.by_id("held"), reports.held(games, unreadable, riddles))

    def _export(self) -> str:
        """Return the export's text, or say why there is none and return ""."""
        try:
            return str(JSON.stringify(export_of(DAILIES)))
        except StorageError:
            status = gettext("Nothing was exported. This browser’s storage cannot be read.")
            dom.set_text(dom.by_id("export-status"), status)
            return ""

    def _download(self) -> None:
        date = iso_date(CALENDAR.day_of(self._clock.today()))
        name, text = f"enigma-records-{date}.json", self._export()
        if text:
            _save(name, text + "\n")
            status = gettext(
                "Look for {name} in your downloads. If it is not there, copy the text instead.",
                name=name,
            )
            dom.set_text(dom.by_id("export-status"), status)

    def _copy(self) -> None:
        text, field = self._export(), dom.by_id("export-text")
        dom.set_property(field, "value", text)
        dom.show(field, bool(text))
        if text:
            sharing.copy(text, field, dom.by_id("export-status"))

    def _erase(self, foreign_too: bool) -> None:
        is_whole = erase(DAILIES, foreign_too)
        foreign = foreign_games(DAILIES)
        site.TAB_STORE.clear()
        settings.forget()
        dom.close_dialogs()
        self._importer.clear()
        self._records_changed()
        dom.set_text(dom.by_id("erase-status"), reports.erased(is_whole, foreign))
        dom.show(dom.by_id("rest"), foreign > 0)
        dom.by_id("erase-status").scrollIntoView({"block": "center"})


def _save(name: str, text: str) -> None:
    """Offer JSON text as a download."""
    url = window.URL.createObjectURL(window.Blob.new([text], {"type": "application/json"}))
    link = document.createElement("a")
    link.setAttribute("href", url)
    link.setAttribute("download", name)
    link.click()
    dom.later(60_000, lambda: window.URL.revokeObjectURL(url))


class Importer:
    """Reads a file or a paste, shows what it would change, and then applies it.

    `on_imported` is called whenever records may have been written.
    """

    def __init__(self, clock: Clock, on_imported: Callable[[], None]) -> None:
        self._clock, self._on_imported = clock, on_imported
        self._import: Import | None = None
        self._text = ""
        self._attempt = 0  # A file that is still being read belongs to an earlier attempt.
        dom.on_actions(
            {
                "check": lambda: self._begin(dom.by_id("import-text").value),
                "import": self._apply,
                "cancel": lambda: self._conclude(gettext("Nothing was imported.")),
            }
        )
        dom.on(dom.by_id("import-file"), "change", self._file_chosen)
        dom.on(dom.by_id("import-text"), "input", lambda _: self.reset(""))
        site.on_stored_elsewhere(self._check_again)
        site.on_erased_elsewhere(self.clear)

    def clear(self) -> None:
        """Drop the import that is shown, and the text that it came from."""
        self.reset("")
        self._text = ""
        dom.set_property(dom.by_id("import-text"), "value", "")

    def _check_again(self) -> None:
        if self._import is not None:
            self._begin(self._text)

    def reset(self, status: str) -> None:
        """Drop the import that is shown, and say something in its place."""
        self._import = None
        self._attempt += 1
        dom.set_text(dom.by_id("import-status"), status)
        for name in ("replaced", "left-out"):
            _draw_list(name, [])
        dom.show(dom.by_id("import-buttons"), False)
        dom.show(dom.by_id("import-progress"), False)

    def _file_chosen(self, event: Event) -> None:
        file = event.target.files.item(0)
        if not file:
            return
        self.clear()
        self.reset(gettext("Checking…"))
        attempt = self._attempt
        try:
            check_size(file.size)
        except InputError as error:
            self._refuse(str(error))
        else:
            reader = window.FileReader.new()  # It reads UTF-8, or what a byte order mark says.
            dom.on(
                reader,
                "load",
                lambda _: self._begin(reader.result) if attempt == self._attempt else None,
            )
            dom.on(reader, "error", lambda _: self._refuse(gettext("The file could not be read.")))
            reader.readAsText(file)
        dom.set_property(event.target, "value", "")  # So that it can be chosen again.

    def _begin(self, text: str) -> None:
        self.reset(gettext("Checking…"))
        self._text = text
        try:
            self._import = Import(DAILIES, exports_in(text, JSON.parse), self._clock.today())
        except InputError as error:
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
        dom.set_text(dom.by_id("import-status"), reports.preview(incoming))
        _draw_list("replaced", [reports.change(*one) for one in incoming.replacements()])
        _draw_list("left-out", incoming.left_out)
        dom.show(dom.by_id("import-buttons"), incoming.changes() > 0)
        dom.by_id("import-status").scrollIntoView({"block": "center"})

    def _apply(self) -> None:
        if self._import is None:
            return
        planned = self._import.changes()
        written, refused = self._import.apply()
        if refused:
            status = reports.partly_imported(written, refused)
        else:
            self.clear()
            status = reports.imported(written, planned - written)
        self._conclude(status)
        self._on_imported()
        site.ask_to_keep_storage()

    def _refuse(self, cause: str) -> None:
        sentences = [gettext("This cannot be imported."), cause, gettext("Nothing was changed.")]
        self.reset(" ".join(sentences))
        dom.by_id("import-status").scrollIntoView({"block": "nearest"})

    def _conclude(self, status: str) -> None:
        """End the import. Its buttons go, so the focus moves to what is said of it."""
        self.reset(status)
        dom.by_id("import-status").focus()


def _draw_list(name: str, lines: list[str]) -> None:
    holder, more = dom.by_id(name), len(lines) - _MOST_NAMED
    lines = [*lines[:_MOST_NAMED], gettext("and {count} more", count=more)] if more > 0 else lines
    for item, line in zip(dom.resized(holder, len(lines), "item"), lines, strict=True):
        dom.set_text(item, line)
    dom.show(holder.parentElement, bool(lines))


def main() -> None:
    frame.start()
    RecordsPage()
