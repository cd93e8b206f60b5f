"""The records page: export, import and erase."""

from javascript import JSON

from brython_app.game import transfer
from brython_app.game.store import StorageError
from brython_app.rules.dates import day_at, iso_date
from brython_app.rules.numbers import counted
from brython_app.web.records import files
from brython_app.web.records.importing import Importer
from brython_app.web.shared import dom, frame, settings, sharing, site
from brython_app.web.shared.clock import device_now

_UNREADABLE = "This browser’s storage cannot be read."


class RecordsPage:
    def __init__(self) -> None:
        self._shelf = site.shelf()
        self._importer = Importer(self._shelf, self._records_changed)
        dom.on_actions(
            {
                "download": self._download,
                "copy": self._copy,
                "ask-erase": lambda: dom.open_dialog("erase"),
                "erase": self._erase,
            }
        )
        site.on_stored_elsewhere(self._records_changed)
        self._records_changed()

    def _records_changed(self) -> None:
        """Count the records afresh, and take away what was said of the ones before."""
        dom.set_property(dom.by_id("export-text"), "value", "")
        dom.show(dom.by_id("export-text"), False)
        for name in ("export-status", "erase-status"):
            dom.set_text(dom.by_id(name), "")
        try:
            readable = len(self._shelf.fetch_records())
        except StorageError:
            dom.set_text(dom.by_id("held"), _UNREADABLE)
            return
        words = f"This browser holds {counted(readable, 'daily game')}."
        unreadable = len(self._shelf.numbers()) - readable
        if unreadable > 0:
            words += f" {unreadable:,} more cannot be read by this version, and cannot be exported."
        dom.set_text(dom.by_id("held"), words)

    def _export(self) -> str:
        """Return the export's text, or say why there is none and return ""."""
        try:
            return str(JSON.stringify(transfer.export_of(self._shelf)))
        except StorageError:
            dom.set_text(dom.by_id("export-status"), f"Nothing was exported. {_UNREADABLE}")
            return ""

    def _download(self) -> None:
        name, text = f"enigma-records-{iso_date(day_at(device_now(), 0))}.json", self._export()
        if text:
            files.save(name, text + "\n")
            words = f"Look for {name} in your downloads. If it is not there, copy the text instead."
            dom.set_text(dom.by_id("export-status"), words)

    def _copy(self) -> None:
        text, field = self._export(), dom.by_id("export-text")
        dom.set_property(field, "value", text)
        dom.show(field, bool(text))
        if text:
            sharing.copy(text, field, dom.by_id("export-status"))

    def _erase(self) -> None:
        is_erased = self._shelf.erase()
        settings.forget()
        dom.close_dialogs()
        self._importer.reset("")
        self._records_changed()
        words = "All data is erased." if is_erased else "This browser would not erase all of it."
        dom.set_text(dom.by_id("erase-status"), words)


def main() -> None:
    frame.start()
    RecordsPage()
