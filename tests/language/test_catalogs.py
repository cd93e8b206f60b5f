"""The catalogs that ship, and the notes that translators get."""

import re

import pytest

from brython_app.game.captions import caption
from brython_app.language.english import Language
from brython_app.language.words import gettext, language, use_language
from brython_app.notation.reader import parse_rows
from brython_app.rules.variants import CLASSIC_GAME
from enigma_site.builder import figures
from enigma_site.builder.languages import glossary
from enigma_site.builder.languages.catalogs import read_catalog, translations_in
from enigma_site.builder.languages.screens import by_screen
from enigma_site.builder.languages.starting import messages_of
from enigma_site.builder.languages.translation import Translation
from tests.support.sites import ROOT, SOURCES
from tests.support.tools import required, run

MARKUP = re.compile(r"\*\*|`|</?\w+>|\]\(\{\w+\}\)")
PLAIN_NUMBERS = {
    *("before", "codes", "count", "guesses", "hours", "letters", "minutes", "most", "open"),
    *("others", "percent", "row", "skill", "slip", "solid", "some", "spot", "step", "strong"),
    *("tries", "wanted", "weak"),
}
"""Fields that hold a number in digits, which their sentences make clear enough."""


@pytest.fixture(scope="module")
def messages():
    return messages_of(SOURCES)


@pytest.fixture(params=["de", "es"])
def path(request):
    """A stock catalog, whose language is in use."""
    path = ROOT / f"theme/languages/{request.param}.po"
    use_language(Translation(request.param, [path]))
    yield path
    use_language(Language())


def test_a_catalog_is_complete_and_in_step_with_the_source(path, messages):
    catalog = read_catalog(path, path.stem)
    translations = translations_in(catalog, messages)
    assert translations.keys() == {one.key for one in messages}, f"Run: enigma language {path.stem}"
    assert not catalog.obsolete
    changed_markup = [
        key
        for key, forms in translations.items()
        if sorted(MARKUP.findall(key)) != sorted(MARKUP.findall(forms[0]))
    ]
    assert changed_markup == []


def test_gettext_finds_no_fault_in_a_catalog(path, tmp_path):
    run(required("msgfmt"), "--check", "--output-file", tmp_path / "site.mo", path)


def test_a_caption_says_all_that_the_english_says(path):
    assert (
        caption((1, 2), CLASSIC_GAME)
        == {
            "de": "Ein Stein steht richtig. Zwei weitere stehen an falscher Stelle. "
            "Stifte sagen nicht, welche.",
            "es": "Una ficha está en su lugar. Dos más están fuera de lugar. "
            "Los puntos no dicen cuáles.",
        }[path.stem]
    )


@pytest.mark.usefixtures("path")
def test_the_countdown_does_not_break_within_its_time():
    said = gettext("Next code in {hours}\xa0h\xa0{minutes}\xa0min", hours=12, minutes=5)
    assert re.search(r" 12\xa0[^ ]+\xa05\xa0[^ ]+$", said)


@pytest.mark.usefixtures("path")
def test_the_figures_of_help_are_in_the_languages_notation():
    assert (figures.average("knuth"), figures.opening_cost("1122")) == ("4,476", "0,06")


def test_helps_example_rows_are_in_the_pages_language_and_are_read(path):
    [help_] = [forms[0] for key, forms in language().messages.items() if "`1122 1,0`" in key]
    examples = re.findall("`([^`]+)`", help_)[:4]
    assert examples[1] == {"de": "1122 1s 0w", "es": "1122 1n 0b"}[path.stem]
    assert [parse_rows(one, CLASSIC_GAME)[0][1] for one in examples] == [(1, 0)] * 4


def test_no_message_spells_out_a_figure_that_languages_write_differently(messages):
    figure = re.compile(r"\d,\d{3}\b|(?<!Version )\b\d+\.\d")
    assert [one.text for one in messages if figure.search(re.sub("`.*?`", "", one.text))] == []


def test_each_file_with_words_belongs_to_a_screen(messages):
    rest = {uses[0].file for screen, uses in by_screen(messages) if screen == "other pages"}
    wanted = {"content/404.md", "content/offline.md", "theme/templates/third-party.txt"}
    assert rest == wanted, "Bring builder/languages/screens.py in step."


def test_each_field_has_a_note_and_each_note_a_message(messages):
    in_code = [one for one in messages if not one.file.startswith("content/")]
    fields = set(
        re.findall(r"\{(\w+)\}", "".join(one.text + one.plural for one in in_code).lower())
    )
    explained = {key.partition(" ")[0] for key in glossary.FIELDS} | PLAIN_NUMBERS
    assert fields == explained, "Bring builder/languages/glossary.py in step."
    assert glossary.MESSAGES.keys() - {one.key for one in messages} == set()
