"""Export, import and erase."""

import json
import re
import textwrap

from tests.support.records import export, record, record_key, stored
from tests.support.sites import ROOT, TODAY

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


def pasted(page):
    return page.visible("#import-text").get_property("value")


def test_records_move_to_another_device_and_merge(page, tmp_path):
    page.store(stored({1: record(1, 3), 3: record(3, 5), 4: record(4, 2, started=10**7)}))
    page.cdp("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(tmp_path))
    page.set_zone("Pacific/Pago_Pago")
    page.set_time("2026-12-26T09:00Z")
    page.open("records/").press("download")
    saved = page.until(lambda: list(tmp_path.glob("enigma-*.json")))[0]
    assert saved.name == "enigma-records-2026-12-25.json"
    content = saved.read_bytes()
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
    page.visible("#results")
    assert [page.text(f"#stat-{name}") for name in ("cracked", "average", "streak")] == [
        "3",
        "4.7",
        "2",
    ]


def test_records_move_as_text_and_erasing_asks_first(page):
    page.store(stored({1: record(1, 3)}) | {"someone else's": "data"})
    page.open("records/").press("copy")
    page.js("sessionStorage['enigma:solver-game'] = 1")
    text = page.visible("#export-text").get_property("value")
    page.press("ask-erase")
    page.press("close")
    assert record_key(1) in page.storage()
    page.press("ask-erase")
    page.press("erase")
    assert page.storage() == {"someone else's": "data"}
    assert page.js("return sessionStorage.length") == 0
    paste(page, textwrap.fill(text, 72))
    page.press("import")
    assert (page.record(1), page.text("#erase-status"), pasted(page)) == (record(1, 3), "", "")
    earlier = export({1: record(1, 5, started=0)})
    assert paste(page, json.dumps(earlier)) == "This will replace 1 game."
    change = "Puzzle 1: “won in 3 tries” becomes “won in 5 tries”, which finished first."
    assert page.text("#replaced") == change


def test_an_export_imports_in_any_encoding_that_its_mark_names(page, tmp_path):
    entries = json.loads(EXPORT)["records"]
    curly = re.sub(r'"(.*?)"', r"“\1”", EDITED)
    page.open("records/")
    for encoding in ("utf-8", "utf-16-le", "utf-16-be"):
        page.js("localStorage.clear()")
        choose_file(page.reload(), tmp_path, ("\ufeff" + curly).encode(encoding))
        page.press("import")
        found = [page.record(one["number"]) | {"number": one["number"]} for one in entries]
        assert found == entries


def test_a_wrong_file_is_refused_with_the_cause(page, tmp_path):
    for content, cause in [
        (b"\x89PNG\r\n\x1a\n\xf0\x9f\x98\x80" + b"[{" * 20, "not an export"),
        (b'{"ob_type": 1, "name": "enigma-records"}', "not an export"),
        (b" " * 5_000_001, "over 5 MB"),
        (
            b'{"format":"enigma-records","records":' + b"[" * 100_000 + b"]" * 100_000 + b"}",
            "damaged",
        ),
    ]:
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
    assert page.text("#left-out") == "Puzzle 7: Its outcome does not match its guesses."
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


def test_an_import_that_storage_cuts_short_loses_nothing_and_says_what_it_did(page):
    page.store(stored({5: record(5, 2, None)}))
    paste(page.open("records/"), json.dumps(export({5: record(5, 3), 6: record(6, 3)})))
    page.js(
        """const setItem = Storage.prototype.setItem; let writes = 0;
        Storage.prototype.setItem = function (...item) {
            if (writes++) throw new DOMException();
            setItem.apply(this, item);
        }"""
    )
    page.press("import")
    assert page.text("#import-status") == (
        "Imported 1 game. This browser’s storage is full or blocked. "
        "1 game could not be saved, and none was lost."
    )
    assert (list(page.storage()), page.record(5)) == ([record_key(5)], record(5, 3))


def test_what_is_imported_and_exported_is_what_is_shown(page):
    page.open("records/").press("copy")
    paste(page, json.dumps(export({1: record(1, 3)})))
    page.fill("#import-text", json.dumps(export({2: record(2, 3)})))
    assert page.shown("[data-action=import]") == []
    page.press("check")
    page.press("import")
    assert (list(page.storage()), page.shown("#export-text")) == ([record_key(2)], [])
    assert page.js("return document.activeElement.id") == "import-status"


def test_a_long_list_of_bad_records_is_cut_and_counted(page):
    records = {number: record(number, 3) | {"row": ""} for number in range(1, 14)}
    paste(page.open("records/"), json.dumps(export({500: record(500, 3)} | records)))
    lines = [item.text for item in page.shown("#left-out li")]
    assert (lines[0], lines[10:]) == ("Puzzle 500: Its day is still to come.", ["and 4 more"])


def test_erasing_says_what_stays_and_can_take_that_too(page, new_tab):
    foreign = {"enigma:ffffffff:3": json.dumps(record(3, 3))}
    page.store(foreign | stored({1: record(1, 3)}) | {"enigma:settings": '{"theme": "dark"}'})
    page.open("practice/").press("new")
    page.click("[value=super]")
    page.press("start")
    page.keys("12")
    other = new_tab().open("records/")
    other.fill("#import-text", EXPORT)
    for action in ("copy", "ask-erase", "erase"):
        other.press(action)
    assert "still holds 1 game" in other.text("#erase-status")
    assert (other.shown("#export-text"), pasted(other)) == ([], "")
    assert (record_key(1) in other.storage(), other.values("data-theme")) == (False, ["dark"])
    other.press("ask-erase-rest")
    other.press("erase-rest")
    assert other.text("#erase-status") == "All data is erased."
    page.front().wait_for_text("h1", "Classic")
    assert (page.row(), page.values("data-theme"), page.storage()) == ("....", [], {})


def test_erasing_closes_a_review_in_another_tab(page, new_tab):
    page.store(stored({TODAY: record(TODAY, 3)}))
    page.open().press("review")
    page.visible("#review")
    other = new_tab().open("records/")
    other.press("ask-erase")
    other.press("erase")
    page.front().until(lambda: page.all("dialog[open]") + page.guesses() == [])


def test_the_archive_in_another_tab_redraws_once_for_a_whole_import(page, new_tab):
    page.open("archive/").until(lambda: "/api/archive" in page.host.requests)
    page.js(
        """window.redraws = 0;
        new MutationObserver(() => redraws++).observe(months, {childList: true})"""
    )
    other = new_tab().open("records/")
    paste(other, json.dumps(export({number: record(number, 3) for number in range(1, 361)})))
    other.press("import")
    page.front().until(lambda: len(page.all("#months [data-status=won]")) == TODAY)
    assert page.js("return redraws") == 1
    assert page.host.requests.count("/api/archive") <= 2


def test_a_preview_follows_a_game_that_another_tab_finishes(page, new_tab):
    paste(page.open("records/"), json.dumps(export({300: record(300, 8, "lost")})))
    new_tab().open("?n=300").try_rows(record(300, 1)["guesses"][0])
    page.front().wait_for_text("#replaced", "“won in 1 try” becomes “lost”")


def test_a_refusal_comes_into_view(page):
    page.phone().open("records/").fill("#import-text", "hello")
    page.tap("[data-action=check]")
    page.wait_for_text("#import-status", "cannot be imported")
    status = page.visible("#import-status")
    assert page.js("return arguments[0].getBoundingClientRect().bottom", status) <= 641
