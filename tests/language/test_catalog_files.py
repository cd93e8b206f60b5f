"""Catalogs as translators' tools save them, and as `enigma language` writes them."""

import io

import pytest
from babel.messages import Catalog
from babel.messages.pofile import write_po

from brython_app.language.english import Language
from brython_app.language.words import gettext, ngettext, use_language
from enigma_site.builder.languages.catalogs import catalog_text, read_catalog, translations_in
from enigma_site.builder.languages.extraction import Message
from enigma_site.builder.languages.screens import progress
from enigma_site.builder.languages.translation import Translation
from enigma_site.errors import BuildError
from tests.support.folders import lay
from tests.support.tools import required, run

HEAD = 'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=(n != 1);\\n"\n\n'
PLURAL = 'msgid "{count} in {row}"\nmsgid_plural "{count} in {row}"\n'
CODES, ROWS = ("{count} code", "{count} codes"), ("{count} row", "{count} rows")
MILLIONS = "nplurals=3; plural=n == 1 ? 0 : n != 0 && n % 1000000 == 0 ? 1 : 2;"


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    use_language(Language())


def message(text, plural="", file="brython_app/web/daily/page.py"):
    return Message(text, plural, "", file, [])


def saved(folder, text, name="fr.po"):
    return lay(folder, {name: text}) / name


def by_babel(rule, translations, fuzzy=()):
    catalog, file = Catalog("es"), io.BytesIO()
    catalog.mime_headers = [("Plural-Forms", rule)]
    for english, forms in translations.items():
        catalog.add(english, forms, flags=["fuzzy"] * (english in fuzzy))
    write_po(file, catalog)
    return file.getvalue()


@pytest.fixture
def two_rules(tmp_path):
    stock = {CODES: ("un código", "{count} códigos"), ROWS: ("una fila", "{count} filas")}
    own = {CODES: ("una clave", "{count} de claves", "{count} claves"), ROWS: ("a", "b", "c")}
    return [
        saved(tmp_path, by_babel("nplurals=2; plural=(n != 1);", stock), "stock/es.po"),
        saved(tmp_path, by_babel(MILLIONS, own, fuzzy=[ROWS]), "own/es.po"),
    ]


def test_each_message_keeps_its_own_catalogs_plural_rule(two_rules):
    use_language(Translation("es", two_rules))
    assert [(ngettext(*CODES, n), ngettext(*ROWS, n)) for n in (0, 1, 1296, 10**6)] == [
        ("0 claves", "0 filas"),
        ("una clave", "una fila"),
        ("1296 claves", "1296 filas"),
        ("1.000.000 de claves", "1.000.000 filas"),
    ]


def test_a_stock_plural_is_copied_into_the_forms_of_the_hosts_rule(two_rules, tmp_path):
    earlier = [two_rules[0], saved(tmp_path, by_babel(MILLIONS, {}))]
    text = catalog_text("es", [message(*ROWS)], [read_catalog(one, "es") for one in earlier])
    written = translations_in(read_catalog(saved(tmp_path, text), "es"))
    assert written == {ROWS[0]: ["una fila", "{count} filas", "{count} filas"]}


def test_a_message_that_has_gained_a_plural_is_translated_anew(tmp_path):
    path = saved(tmp_path, HEAD + 'msgid "{count} code"\nmsgstr "{count} clé"')
    use_language(Translation("fr", [path], [message(*CODES)]))
    assert ngettext(*CODES, 2) == "2 codes"
    assert b"#, fuzzy" in catalog_text("fr", [message(*CODES)], [read_catalog(path, "fr")])


@pytest.mark.parametrize("options", [[], ["--indent"], ["--width=20"], ["--strict"]])
def test_what_msgmerge_writes_is_read(tmp_path, options):
    long = 'A "long" sentence, which gettext wraps over several lines, as it is long.'
    path = saved(
        tmp_path, by_babel(MILLIONS, {"Try Code": "Probar", long: long, "Gone for good": "Ido"})
    )
    for english in (["Try Code", long, "Gone for good now"], ["Try Code", long]):
        template = saved(tmp_path, catalog_text("es", map(message, english), []), "site.pot")
        run(required("msgmerge"), "--previous", *options, "-o", path, path, template)
    assert "#~| msgid" in path.read_text()
    assert translations_in(read_catalog(path, "es")) == {"Try Code": ["Probar"], long: [long]}


@pytest.mark.parametrize(
    "line",
    [
        "PO-Revision-Date: 2026-12-30 10:15:42+0100",
        "POT-Creation-Date: 2026-12-30T10:15:42.000Z",
        "PO-Revision-Date: ",
        "Language: sr@latin",
        "Last-Translator: Zoë <zoe@example.org>",
        "X-Generator: Poedit 3.5",
    ],
)
def test_any_header_is_read_and_kept(tmp_path, line):
    text = f'\ufeff#--- Ours\nmsgid ""\nmsgstr ""\n"{line}\\n"\n\nmsgid "Delete"\nmsgstr "Effacer"'
    catalog = read_catalog(saved(tmp_path, text.replace("\n", "\r\n")), "fr")
    assert translations_in(catalog) == {"Delete": ["Effacer"]}
    written = catalog_text("fr", [message("Delete")], [catalog])
    assert (line if "Language" not in line else "Language: fr") in written.decode()
    assert written.startswith(b"# --- Ours\n")
    again = read_catalog(saved(tmp_path, written), "fr")
    assert catalog_text("fr", [message("Delete")], [again]) == written


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (HEAD + 'msgid "Spot {spot}"\nmsgstr "Case {case}"', ":4: .* has the field {case}"),
        (HEAD + 'msgid "Spot {spot}"\nmsgstr "Case"', ":4: .* lacks the field {spot}"),
        (HEAD + 'msgid "Spot {spot}"\nmsgstr "{spot.__class__}"', ":4: .* no part of a field"),
        (HEAD + 'msgid "Spot"\nmsgstr "{{ 1 + 1 }}"', ":4: .* no part of a field"),
        (HEAD + PLURAL + 'msgstr[0] "{row}"\nmsgstr[1] "{count}"', ":4: .* lacks the field {row}"),
        (HEAD + PLURAL + 'msgstr[0] ""\nmsgstr[1] ""\nmsgstr[2] ""', ":4: .* more translations"),
        (HEAD + 'msgid "Spot"\nmsgstring', ":5: it cannot be read"),
        (HEAD + 'msgid "Try"\nmsgstr "Essayer', ":5: .* between two quotes"),
        (HEAD + 'msgid "Try"\nmsgstr Essayer"', ":5: .* between two quotes"),
        (HEAD + 'msgid "Try"\nmsgstr ""\n"Essayer\\"', ":6: .* between two quotes"),
        (HEAD + 'msgid "Try"\nmsgstr "Dis "oui" ici"', ":5: .* between two quotes"),
        (HEAD + 'msgid "Try"\nmsgstr "a"\n\nmsgid "Try"\nmsgstr "b"', ":7: .* is on line 4"),
        (HEAD.encode() + 'msgid "Try"\nmsgstr "é"'.encode("latin-1"), ": save it as UTF-8"),
        (HEAD.replace("n != 1", "n"), ": Plural-Forms"),
    ],
)
def test_a_wrong_catalog_is_refused_with_its_line(tmp_path, text, cause):
    with pytest.raises(BuildError, match=f"theme/languages/fr.po{cause}"):
        Translation("fr", [saved(tmp_path, text)])


@pytest.mark.parametrize(("code", "tag"), [("de-ch", "de_CH"), ("zh-hant", "zh_Hant")])
def test_a_catalog_names_its_whole_language(tmp_path, code, tag):
    base = read_catalog(saved(tmp_path, catalog_text(code[:2], [], [])), code)
    assert f'"Language: {tag}\\n"' in catalog_text(code, [], [base]).decode()


SCREENS = [
    message("Ours", file="content/us.md"),
    message("Solve", file="theme/templates/solver.html"),
    message("Close", file="theme/templates/solver.html"),
    message("Riddle", file="brython_app/game/riddle.py"),
    message("Close", file="theme/templates/parts/widgets.html"),
    message("Row {row} has {pegs}.", file="brython_app/explain/proof.py"),
    message("Delete", file="theme/templates/parts/play.html"),
]


def test_a_translator_meets_the_daily_game_first_and_has_notes(tmp_path):
    _, *entries = read_catalog(saved(tmp_path, catalog_text("fr", SCREENS, [])), "fr")
    notes = {one.id: " ".join(one.auto_comments) for one in entries}
    assert list(notes) == ["Delete", "Close", "Riddle", "Row {row} has {pegs}.", "Solve", "Ours"]
    assert notes["Delete"].startswith("Screen: the daily game. Take back the last peg.")
    assert "{pegs} is some pegs in words" in notes["Row {row} has {pegs}."]


def test_a_screen_is_whole_once_all_that_it_shows_is_translated():
    assert progress(SCREENS, {"Close", "Delete", "Riddle", "Ours"}).split("\n  ") == [
        "Whole: the daily game, other pages.",
        "Still to do: the riddle (1), the review (1), the solver (2), the riddle maker (1).",
    ]
    assert progress(SCREENS, {"Ours"}).startswith("Whole: no screen yet.")


def test_from_right_to_left_codes_and_english_sentences_keep_their_order(tmp_path):
    path = saved(tmp_path, 'msgid "Is it {code}?"\nmsgstr "האם {code}?"')
    english = [message("Is it {code}?"), message("Delete"), message(*CODES)]
    use_language(translation := Translation("he", [path], english))
    assert translation.translated == {"Is it {code}?"}
    assert [gettext("Is it {code}?", code="-bw"), gettext("Delete"), ngettext(*CODES, 2)] == [
        "האם \u2068-bw\u2069?",
        "Delete",
        "\u20662 codes\u2069",
    ]
