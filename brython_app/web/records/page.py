"""The records page: export, import and erase."""

from browser import window
from javascript import JSON

from brython_app.game import transfer
from brython_app.game.transfer import FileError, Import
from brython_app.rules.dates import day_at, iso_date
from brython_app.rules.numbers import counted
from brython_app.web.records import files
from brython_app.web.shared import dom, settings, sharing, site
from brython_app.web.shared.clock import device_now
from brython_app.web.shared.dom import Event

_PER_STEP = 100  # Records checked between two chances for the page to paint.
_MOST_NAMED = 10


class RecordsPage:
    def __init__(self) -> None:
        self._shelf = site.shelf()
        self._import: Import | None = None
        dom.on_actions(
            {
                "download": self._download,
                "copy": self._copy,
                "check": lambda: self._begin(dom.by_id("import-text").value),
                "import": self._apply,
                "cancel": lambda: self._end("Nothing was imported."),
                "ask-erase": lambda: dom.open_dialog("erase"),
                "erase": self._erase,
            }
        )
        dom.on(dom.by_id("import-file"), "change", self._file_chosen)
        dom.on(window, "storage", lambda _: self._draw_count())
        self._draw_count()

    def _draw_count(self) -> None:
        readable = len(self._shelf.records())
        words = f"This browser holds {counted(readable, 'daily game')}."
        unreadable = len(self._shelf.numbers()) - readable
        if unreadable:
            words += f" {unreadable:,} more cannot be read by this version, and cannot be exported."
        dom.set_text(dom.by_id("held"), words)

    def _download(self) -> None:
        name = f"enigma-records-{iso_date(day_at(device_now(), 0))}.json"
        files.save(name, JSON.stringify(transfer.export_of(self._shelf)) + "\n")
        words = f"Look for {name} in your downloads. If it is not there, copy the text instead."
        dom.set_text(dom.by_id("export-status"), words)

    def _copy(self) -> None:
        text, field = JSON.stringify(transfer.export_of(self._shelf)), dom.by_id("export-text")
        dom.set_property(field, "value", text)
        dom.show(field, True)
        sharing.copy(text, field, dom.by_id("export-status"))

    def _file_chosen(self, event: Event) -> None:
        file = event.target.files.item(0)
        if not file:
            return
        try:
            transfer.check_size(file.size)
        except FileError as error:
            self._refuse(str(error))
        else:
            files.read(file, self._begin, lambda: self._refuse("The file could not be read."))

    def _begin(self, text: str) -> None:
        self._end("Checking…")
        try:
            transfer.check_text(text)
            self._import = Import(self._shelf, _parsed(text))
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
        for reason in incoming.left_out[:_MOST_NAMED]:
            dom.set_text(dom.stamp("item", dom.by_id("left-out")), reason)
        dom.show(dom.by_id("import-buttons"), incoming.changes() > 0)
        dom.by_id("import-status").scrollIntoView({"block": "center"})
        dom.set_property(dom.by_id("import-file"), "value", "")

    def _apply(self) -> None:
        if self._import is None:
            return
        try:
            written = self._import.apply()
        except FileError as error:
            self._refuse(str(error))
            return
        self._end(f"Imported {counted(written, 'game')}.")
        self._draw_count()
        site.ask_to_keep_storage()

    def _refuse(self, cause: str) -> None:
        self._end(f"This cannot be imported. {cause} Nothing was changed.")
        dom.set_property(dom.by_id("import-file"), "value", "")  # So it can be chosen again.

    def _end(self, words: str) -> None:
        self._import = None
        dom.set_text(dom.by_id("import-status"), words)
        dom.set_text(dom.by_id("erase-status"), "")
        dom.by_id("left-out").replaceChildren()
        dom.show(dom.by_id("import-buttons"), False)
        dom.show(dom.by_id("import-progress"), False)

    def _erase(self) -> None:
        for name in site.STORE.names():
            site.STORE.remove(name)
        dom.close_dialogs()
        self._end("")
        dom.set_text(dom.by_id("erase-status"), "All data is erased.")
        self._draw_count()


def _parsed(text: str) -> object:
    try:
        return JSON.parse(text.strip())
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
        words += f" {counted(len(incoming.left_out), 'record')} will be left out:"
    return words


def main() -> None:
    settings.start()
    RecordsPage()
