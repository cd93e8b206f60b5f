"""A host's languages: starting a catalog, and what the build makes of it."""

import json
import re
from contextlib import chdir

import pytest

from brython_app.language.english import Language
from brython_app.language.words import use_language
from enigma_site.builder.languages.in_markdown import messages_in, translated
from enigma_site.builder.languages.translation import Translation
from enigma_site.cli import main
from enigma_site.errors import BuildError
from tests.support.folders import build_in, lay
from tests.support.languages import catalog_with
from tests.support.releases import path_of

FRENCH = {
    "Skip to the content": "Aller <script>au</script> contenu",
    "How to play": "Règles",
    "A daily code-breaking puzzle and a Mastermind solver": 'L’énigme "du jour" & plus',
    "Our [rules]({link}) are short.": "Nos [règles]({link}) sont courtes.",
}
OWN = {
    "pelicanconf.py": "SITEURL = 'https://example.org/club'\nENIGMA_SEED = 'ours'\n"
    "STATIC_PATHS = ['CNAME']\nDEFAULT_LANG = 'FR'\nENIGMA_LANGUAGES = ['en']",
    "content/us.md": "Title: Us\n\nOur [rules](rules.pdf) are short.",
    "content/later.md": "Title: SECRET\nStatus: draft",
    "content/rules.pdf": "",
    "content/CNAME": "",
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = lay(tmp_path_factory.mktemp("own"), OWN)
    catalog = folder / "theme/languages/fr.po"
    with chdir(folder):
        assert main(["language", "fr"]) == 0
        catalog.write_bytes(catalog_with(lambda text: FRENCH.get(text, ""), catalog.read_bytes()))
        assert main(["language", "FR"]) == 0  # It keeps what is translated.
    assert "SECRET" not in catalog.read_text()
    done = build_in(folder)
    assert done.status == 0, done.err
    return done


def test_the_root_has_the_hosts_language_and_each_other_the_same_paths(site):
    def pages(folder):
        return {name.removeprefix(folder) for name in site.files if name.endswith(".html")}

    assert {f"en/{name}" for name in pages("en/")} | pages("en/") == pages("")
    assert '<html lang="fr"' in site.files["faq/index.html"]
    assert '<html lang="en"' in site.files["en/faq/index.html"]
    assert {"en/sw.js", "en/rules.pdf"} <= site.files.keys()
    assert not {"en/CNAME", "en/robots.txt", "de/index.html"} & site.files.keys()


def test_pages_name_their_other_languages(site):
    for name in ("faq/index.html", "en/faq/index.html"):
        assert re.findall('"alternate" hreflang="(.*?)" href="(.*?)"', site.files[name]) == [
            ("fr", "https://example.org/club/faq/"),
            ("en", "https://example.org/club/en/faq/"),
        ]
    assert 'href="../../faq/" lang="fr" hreflang="fr">Français<' in site.files["en/faq/index.html"]
    assert "https://example.org/club/en/faq/" in site.files["sitemap.xml"]
    assert 'href="/club/en/"' in site.files["en/404.html"]


def test_what_is_not_translated_is_english_and_counted(site):
    assert "<h1>Règles</h1>" in site.files["how-to-play/index.html"]
    assert ">Your records<" in site.files["index.html"]
    lacking, of = re.search(r"into fr, and so in English: ([\d,]+) of ([\d,]+)", site.err).groups()
    assert int(of.replace(",", "")) - int(lacking.replace(",", "")) == len(FRENCH) - 1


def test_a_hosts_own_page_can_be_translated(site):
    assert 'Nos <a href="../rules.pdf">règles</a>' in site.files["us/index.html"]


def test_a_translation_stays_text(site):
    assert "Aller &lt;script&gt;au" in site.files["index.html"]
    manifest = json.loads(site.files["manifest.webmanifest"])
    assert (manifest["description"], manifest["lang"]) == ('L’énigme "du jour" & plus', "fr")


def test_a_language_keeps_only_itself_offline_and_english_loads_no_words(site):
    assert '"en/' not in site.files["sw.js"]
    english = {name[3:]: text for name, text in site.files.items() if name.startswith("en/")}
    assert "WORDS" in site.files[path_of(site.files, "daily.js")]
    assert "WORDS=" not in english[path_of(english, "daily.js")]


HEAD = 'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=(n != 1);\\n"\n\n'
PLURAL = 'msgid "{count} in {row}"\nmsgid_plural "{count} in {row}"\n'


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (HEAD + 'msgid "Spot {spot}"\nmsgstr "Case {case}"', ":4: .* has the field {case}"),
        (HEAD + 'msgid "Spot {spot}"\nmsgstr "Case"', ":4: .* lacks the field {spot}"),
        (HEAD + 'msgid "Spot {spot}"\nmsgstr "{spot.__class__}"', ":4: .* no part of a field"),
        (HEAD + 'msgid "Spot"\nmsgstr "{{ 1 + 1 }}"', ":4: .* no part of a field"),
        (HEAD + PLURAL + 'msgstr[0] "{row}"\nmsgstr[1] "{count}"', ":4: .* lacks the field {row}"),
        (HEAD + 'msgid "Spot"\nmsgstring', ":5: it cannot be read"),
        (HEAD.replace("n != 1", "n"), ": Plural-Forms"),
    ],
)
def test_a_wrong_catalog_is_refused_with_its_line(tmp_path, text, cause):
    with pytest.raises(BuildError, match=f"theme/languages/fr.po{cause}"):
        Translation("fr", [lay(tmp_path, {"fr.po": text}) / "fr.po"])


def test_numbers_dates_plurals_and_weeks_follow_the_language():
    german, polish = Translation("de", []), Translation("pl", [])
    assert (german.number(123456, 2), german.date(2026, 3, 1, "long")) == (
        "1.234,56",
        "1. März 2026",
    )
    assert [polish.plural_form(count) for count in (1, 2, 5, 22)] == [0, 1, 2, 1]
    assert (german.first_weekday, Translation("pt-br", []).first_weekday) == (0, 6)


PAGE = """Title: Tips
Menu: yes

## Keys {#keys}

- Try {{ code("1122") }} or {{ code("1123") }}, and see [the rules](../how-to-play/).

| <kbd>L</kbd> | Locks it | {{ figures.par }} |

    Code stays.
"""


def test_a_pages_messages_are_its_lines_and_cells():
    sentence = "Try {code} or {code2}, and see [the rules]({link})."
    assert messages_in(PAGE) == ["Keys", sentence, "Locks it", "Tips"]
    language = Language()
    language.messages = {
        "Tips": ["A & B"],
        "Keys": ["<b>Tasten</b>"],
        "Locks it": ["a | [b](javascript:c)\n\n[d]: e"],
        sentence: ["[Regeln]({link}): {code2}, {code}"],
    }
    use_language(language)
    try:
        lines = translated(PAGE).splitlines()
    finally:
        use_language(Language())
    assert [line for line in lines if line not in PAGE] == [
        "Title: A & B",
        "## &#60;b>Tasten&#60;/b> {#keys}",
        '- [Regeln](../how-to-play/): {{ code("1123") }}, {{ code("1122") }}',
        "| <kbd>L</kbd> | a &#124; &#91;b](javascript:c) &#91;d]: e | {{ figures.par }} |",
    ]
