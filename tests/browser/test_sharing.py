import pytest

from tests.support.sites import CALENDAR, TODAY

REFUSE = "() => Promise.reject(new DOMException('', '{}'))"


def share(page, script=""):
    page.before_load(script)
    page.open().try_rows("1356")
    page.let_pass(3700)
    page.try_rows(CALENDAR.code(TODAY))
    page.visible("#results")
    page.press("share")
    return page.text("[data-share-text]")


def test_a_desktop_copies_the_text(page):
    page.cdp(
        "Browser.grantPermissions", permissions=["clipboardReadWrite", "clipboardSanitizedWrite"]
    )
    text = share(page)
    page.wait_for_text("#share-status", "Copied")
    assert page.js("return navigator.clipboard.readText()") == text
    first, *rest = text.split("\n")
    assert first.startswith("Enigma #359 / 1:0")
    assert rest == ["⚫⚪⚪▫️", "⚫⚫⚫⚫", f"127.0.0.1:{page.host.port}"]


def test_a_phone_opens_the_share_sheet(page):
    text = share(page.phone(), "navigator.share = async data => { window.shared = data }")
    assert page.js("return shared") == {"text": text}


def test_a_cancelled_share_sheet_claims_nothing(page):
    watch = "navigator.clipboard.writeText = async () => { window.copied = true };"
    share(page.phone(), watch + "navigator.share = " + REFUSE.format("AbortError"))
    assert (page.js("return window.copied"), page.text("#share-status")) == (None, "")


@pytest.mark.parametrize(
    "script",
    [
        "delete Navigator.prototype.clipboard; delete Navigator.prototype.share",
        "navigator.share = navigator.clipboard.writeText = " + REFUSE.format("NotAllowedError"),
    ],
)
def test_with_no_way_to_share_the_text_is_selected(page, script):
    text = share(page.phone(), script)
    page.wait_for_text("#share-status", "selected")
    assert page.js("return getSelection().toString()").strip() == text
