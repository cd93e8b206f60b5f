"""The site in German and Spanish, and in a made-up language that shows what is not translated."""

import re
from dataclasses import replace

import pytest

from brython_app.language.words import filled
from enigma_site.builder.build import build_site
from enigma_site.builder.languages.translation import Translation
from enigma_site.builder.sources import Sources
from tests.screens import AREAS
from tests.screens.fit import MISFITS, emulate
from tests.support.folders import lay
from tests.support.languages import MADE_UP, made_up_catalog
from tests.support.releases import cached_releases, go_offline
from tests.support.sites import CALENDAR, ROOT, SITE, STOCK, TODAY, built

WORDS_ON_SCREEN = """
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
    const counts = one => !one.closest("kbd, code, pre, textarea, [translate=no], [hreflang]");
    while (walker.nextNode()) {
        const holder = walker.currentNode.parentElement;
        if (counts(holder)) found.push(walker.currentNode.data);
    }
    for (const one of [...document.querySelectorAll("*")].filter(counts)) {
        for (const name of ["aria-label", "aria-valuetext", "title", "placeholder", "alt"])
            found.push(one.getAttribute(name));
        if (one.matches("[name=description], [property$=title], [property$=alt]"))
            found.push(one.content);
        for (const part of one.checkVisibility() ? ["::before", "::after"] : [])
            found.push(getComputedStyle(one, part).content.match(/"(.*)"/)?.[1]);
    }
    return [document.title, ...found].filter(Boolean)"""


@pytest.fixture
def everyone(page):
    page.host.site, page.host.files = STOCK, built(STOCK)
    return page


@pytest.fixture(scope="module")
def made_up_files(tmp_path_factory):
    own = lay(tmp_path_factory.mktemp("own"), {f"theme/languages/{MADE_UP}.po": made_up_catalog()})
    return build_site(Sources(ROOT, ROOT, own), replace(SITE, languages=(MADE_UP,)))


def plain_words(text):
    """Return the words in plain letters, which no translation into the made-up language has."""
    without_names = re.sub(rf"{SITE.name}|“\w+”|\S*127\.0\.0\.1\S*", "", text)
    return re.findall(r"\b[A-Za-z]{2,}\b", without_names)


@pytest.mark.parametrize("area", AREAS)
def test_no_screen_has_an_unmarked_word_or_overflows_with_longer_ones(page, made_up_files, area):
    page.host.files, faults = made_up_files, {}
    for name in AREAS[area](page):
        emulate(page, 320, 568)
        for text in filter(plain_words, page.js(WORDS_ON_SCREEN)):
            faults.setdefault(text.strip(), name)
        faults |= dict.fromkeys(page.js(MISFITS), name)
        emulate(page, 360, 640)
    assert not faults, "\n".join(f"{name}: {fault[:120]}" for fault, name in faults.items())


@pytest.mark.parametrize(("code", "date"), [("de", "25. Dezember"), ("es", "25 de diciembre")])
def test_a_game_is_played_reviewed_and_shared(everyone, code, date):
    page, catalog = everyone, Translation(code, [ROOT / f"theme/languages/{code}.po"]).messages
    page.open(f"{code}/").wait_for_text("main", date)
    page.wait_for_request("/api/today")
    page.try_rows("1356", "1122", CALENDAR.code(TODAY))
    page.visible("#results")
    shared = page.text("[data-share-text]").split("\n")
    assert (shared[0].startswith(f"Enigma #{TODAY} / "), shared[-2]) == (True, "⚫⚫⚫⚫")
    assert shared[-1].endswith(f"/{code}")
    page.press("review")
    page.visible("#review-summary")
    shown = page.text("#review")
    english = [one for one, forms in catalog.items() if " " in one and one not in forms]
    assert [one for one in english if one in shown] == []
    assert len([forms for forms in catalog.values() if filled(forms[0], {}) in shown]) > 5
    assert not [path for path in page.host.requests if not re.match(f"/({code}|api)/", path)]


def test_the_menu_switches_language_and_keeps_the_game_or_the_position(everyone):
    page = everyone.phone().open("?n=5")
    page.try_rows("1356")
    page.keys("12")
    page.click(".menu-button")
    page.click("#menu [hreflang=de]")
    page.wait_for("html[lang=de][data-ready]")
    assert (page.puzzle(), page.guesses(), page.row()) == (5, ["1356"], "12..")
    page.resize(1280, 800).open("de/solver/#rows=1122:1,1;1344:0,2").solver_answer()
    page.click(".language-button")
    page.click("#languages [hreflang=es]")
    page.wait_for("html[lang=es][data-ready]")
    assert page.solver_answer() == (37, "3511")


def test_another_browser_language_gets_one_offer_and_no_redirect(everyone):
    page = everyone.phone()
    page.before_load(
        "Object.defineProperty(navigator, 'languages', {value: ['fr', 'es-MX', 'en']})"
    )
    assert page.open().text(".language-offer") == "Español"
    assert page.driver.current_url == page.host.url()
    assert page.js(MISFITS) == []
    assert page.reload().all(".language-offer") == []


@pytest.mark.offline
def test_a_language_plays_offline_and_keeps_only_itself(everyone):
    page = everyone.open("de/")
    script = "return navigator.serviceWorker.controller?.scriptURL"
    page.until(lambda: page.js(script) == page.host.url("de/sw.js"))
    assert len(cached_releases(page)) == 1
    assert not [path for path in page.host.requests if not re.match("/(de|api)/", path)]
    assert go_offline(page).open("de/solver/").solver_answer() == (1296, "1122")
