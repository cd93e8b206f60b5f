"""Export, import and erase."""

import json

import pytest

from tests.support.records import export, record, record_key, stored
from tests.support.sites import ROOT

EXPORT = (ROOT / "tests/fixtures/export-1.json").read_text()
EDITED = json.dumps(json.loads(EXPORT), indent=4, sort_keys=True).replace("\n", "\r\n")


def choose_file(page, tmp_path, content):
    (tmp_path / "records.json").write_bytes(content)
    page.wait_for("#import-file").send_keys(str(tmp_path / "records.json"))
    page.until(lambda: page.text("#import-status") not in ("", "Checking…"))
    return page.text("#import-status")


def paste(page, text):
    page.fill("#import-text", text)
    page.press("check")
    page.until(lambda: page.text("#import-status") != "Checking…")
    return page.text("#import-status")


def test_records_move_to_another_device_and_merge(page, tmp_path):
    page.store(stored({1: record(1, 3), 3: record(3, 5), 4: record(4, 2, started=10**7)}))
    page.cdp("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(tmp_path))
    page.open("records/").press("download")
    content = page.until(lambda: list(tmp_path.glob("enigma-*.json")))[0].read_bytes()
    page.js("localStorage.clear()")
    page.store(stored({2: record(2, 8, "lost"), 3: record(3, 2, None), 4: record(4, 6)}))
    before = page.open("records/").storage()
    preview = choose_file(page, tmp_path, content)
    assert (
        preview
        == "This will add 1 game and replace 1. For 1 puzzle, the record already here stays."
    )
    assert page.storage() == before
    page.press("import")
    assert choose_file(page.reload(), tmp_path, content).startswith("There is nothing to add.")
    page.open().press("results")
    assert [page.text(f"#stat-{name}") for name in ("cracked", "average", "streak")] == [
        "3",
        "4.7",
        "2",
    ]


def test_records_move_as_text_and_erasing_asks_first(page):
    page.store(stored({1: record(1, 3)}) | {"someone else's": "data"})
    page.open("records/").press("copy")
    text = page.visible("#export-text").get_property("value")
    page.press("ask-erase")
    page.press("close")
    assert record_key(1) in page.storage()
    page.press("ask-erase")
    page.press("erase")
    assert page.storage() == {"someone else's": "data"}
    paste(page, text)
    page.press("import")
    assert (page.record(1), page.text("#erase-status")) == (record(1, 3), "")
    earlier = export({1: record(1, 5, started=0)})
    assert paste(page, json.dumps(earlier)) == "This will replace 1 game."


@pytest.mark.parametrize(
    "content",
    [
        EXPORT.encode(),
        *(EDITED.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")),
        ("\ufeff" + EDITED).encode("utf-16-be"),
    ],
    ids=["format 1", "BOM", "UTF-16", "UTF-16LE", "UTF-16BE", "UTF-16BE with BOM"],
)
def test_an_export_imports_however_an_editor_saved_it(page, tmp_path, content):
    choose_file(page.open("records/"), tmp_path, content)
    page.press("import")
    entries = json.loads(EXPORT)["records"]
    assert [page.record(one["number"]) | {"number": one["number"]} for one in entries] == entries


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n\xf0\x9f\x98\x80", "not JSON"),
        (EXPORT[:200].encode(), "cut short"),
        (b'{"ob_type": 1, "name": "package"}', "not an Enigma export"),
        (b"null", "not an Enigma export"),
        (json.dumps(export({}) | {"calendar": "other"}).encode(), "another calendar"),
        (b" " * 5_000_001, "over 5 MB"),
        (b"[" * 100_000 + b"]" * 100_000, "nested"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_file_is_refused_with_the_cause(page, tmp_path, content, cause):
    assert cause in choose_file(page.open("records/"), tmp_path, content)
    assert (page.storage(), page.shown("[data-action=import]")) == ({}, [])


def test_a_long_import_shows_progress_and_leaves_out_a_forged_win(page):
    records = {number: record(number, 4) for number in range(1, 351)}
    records[7] = record(7, 8, "lost") | {"outcome": "won"}
    page.open("records/").js(
        """const bar = document.getElementById("import-progress"); window.steps = new Set();
        new MutationObserver(() => steps.add(bar.value)).observe(bar, {attributes: true})"""
    )
    assert paste(page, json.dumps(export(records))).startswith("This will add 349 games.")
    assert page.text("#left-out") == "Puzzle 7: its outcome does not match its guesses."
    assert page.js("return steps.size") > 2


def test_an_installed_app_with_no_records_offers_the_import(page):
    assert not page.open().shown("#bring-records")
    page.before_load("navigator.standalone = true")
    assert page.reload().shown("#bring-records a[href*=import]")
    page.try_rows("1356")
    assert not page.reload().shown("#bring-records")


def test_a_finished_game_asks_for_persistent_storage(page):
    page.before_load("navigator.storage.persist = async () => window.asked = true")
    page.open("?n=1").try_rows(record(1, 1)["guesses"][0])
    assert page.js("return window.asked") is True
