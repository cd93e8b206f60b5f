"""A host's own folder: its settings, pages and theme."""

import html
import io
import json
import re
import sys
from contextlib import chdir
from datetime import date

import pytest
from PIL import Image

from enigma_site.builder.art import Art
from enigma_site.builder.build import build_site
from enigma_site.builder.calendar_record import RECORD
from enigma_site.builder.files import files_in
from enigma_site.builder.site_settings import read_site
from enigma_site.builder.sources import Sources, find_sources
from enigma_site.builder.staging import stage
from enigma_site.cli import main
from enigma_site.errors import BuildError
from tests.support.folders import build_in, lay
from tests.support.releases import path_of
from tests.support.sites import ROOT, SITE, STOCK, built, digests
from tests.support.tools import run, with_this_code

NAME = """Tom & "Jo's" <b>*{{ 1 + 1 }}*</b> \\ 🎲"""
SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20">%s</svg>'
OWN = {
    "pelicanconf.py": f"""import datetime
SITENAME = {NAME!r}
SITEURL = "https://example.org/club/"
ENIGMA_LAUNCH = datetime.date(2026, 6, 1)
ENIGMA_SEED = open("seed.txt").read()
PLUGINS = []
STATIC_PATHS = ["CNAME"]
seed = "a variable of our own"
print(seed)
MARKDOWN = {{"extensions": ["abbr"]}}
TIMEZONE = "Etc/UTC"
""",
    "seed.txt": "our own",
    "content/imprint.md": "\ufeffTitle: Imprint\r\nLang: de\r\n\r\nWrite {{ this }} or {% that.",
    "content/club/team.md": (
        '---\ntitle: "The team"\nmenu: yes\norder: 10\n---\n\n'
        "![](our%20cat.png) ![Cat]({static}/club/our%20cat.png) [Legal](../imprint.md#top)"
    ),
    "content/club/our cat.png": "a picture",
    "content/later.md": "Title: Later\nStatus: draft\n\nNot yet.",
    "content/much-later.md": "Title: Much later\nStatus: Draft\n\nNot yet.",
    "content/terms.md": "Title: Terms\nAuthor: Us\n\nPIN\n\n*[PIN]: a mark",
    "content/faq.md": "Title: Questions\n\nNone so far.",
    "content/index.md": "Title: Welcome\n\nGood morning.",
    "content/CNAME": "example.org",
    "content/2026/results.md": "\n\nTitle: 'Jo''s'\nDate: 2026-03-01\nStatus: published\n\n"
    "| A |\n|:-:|\n| 1 |",
    "content/2027/results.md": "Title: Next year",
    "content/2027/index.md": "Title: All of next year\nStatus: published\n\n"
    "[A](results.md) [B](/club/moved/)",
    "content/2027/moved.md": "Title: Moved\nSlug: moved",
    "content/.DS_Store": "clutter",
    "theme/styles/0.css": "\ufeff/* No @import. */ :root { --page: white } p { color: red }",
    "theme/art/icon.svg": SVG % '<rect id="ours" width="40" height="20"/>',
    "theme/templates/page.html": (
        '{% extends "base.html" %}{% block main %}<div class="ours" lang="{{ page.language }}">'
        "{{ page.content|with_macros }}</div>{% endblock %}"
    ),
}


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    done = build_in(lay(tmp_path_factory.mktemp("own"), OWN))
    assert done.status == 0, done.err
    return done


@pytest.fixture
def files(build):
    return build.files


@pytest.fixture
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_the_settings_go_over_the_stock_ones_and_are_printed(build, files):
    assert 'data-launch="2026-06-01" data-phrase="our own"' in files["index.html"]
    assert all(str(one) in build.out for one in (build.folder, "2026-06-01", "example.org/club"))
    written = {RECORD, *(f"build/static/{name}" for name in files)}
    assert files_in(build.folder).keys() - OWN.keys() == written


def test_the_name_is_everywhere_as_text(build, files):
    for name in (name for name in files if name.endswith(".html")):
        assert NAME in html.unescape(re.search("<title>(.*)</title>", files[name])[1])
        assert html.unescape(re.search('"brand-name">([^<]*)<', files[name])[1]) == NAME
        assert "<b>*" not in files[name]
        assert not re.findall(".{0,30}Enigma.{0,30}", files[name]), name
    assert json.loads(files["manifest.webmanifest"])["name"] == NAME
    assert path_of(files, "preview.png") != path_of(built(), "preview.png")


def test_the_preview_shows_any_name_within_its_edges():
    def drawn(name):
        png = Art(ROOT / "theme/art", name).png("preview.svg", 1200)
        with Image.open(io.BytesIO(png)) as picture:
            return picture.convert("L").crop((0, 0, 1200, 270)).point(lambda v: v > 200).getbbox()

    for name in ("Ix", "Коды & <коды>", "W" * 60):
        left, _, right, _ = drawn(name)
        assert 50 < left < 600 < right < 1150


@pytest.mark.parametrize(
    ("inside", "drawings"),
    [
        ("<text>Jo&#39;s</text>", 1),
        ("<text>コード</text>", 2),
        ("<text>&#12467;</text>", 2),
        ('<text font-family="Futura">Club</text>', 2),
        ('<image href="logo.png"/>', 2),
    ],
)
def test_a_picture_is_drawn_anew_if_the_machine_may_change_it(here, monkeypatch, inside, drawings):
    drawn = []
    monkeypatch.setenv("ENIGMA_CACHE", str(here / "cache"))
    monkeypatch.setattr("enigma_site.builder.art._drawn", lambda svg, _: drawn.append(svg))
    for _ in range(2):
        Art(lay(here, {"icon.svg": SVG % inside}), "Club").png("icon.svg", 180)
    assert len(drawn) == drawings


def test_a_page_needs_only_a_title_and_is_plain_markdown(files):
    page = files["imprint/index.html"]
    assert 'lang="de"><p>Write {{ this }} or {% that.</p>' in page
    assert 'name="description" content="Write {{ this }} or {% that."' in page
    assert "https://example.org/club/imprint/" in files["sitemap.xml"]
    assert '"imprint/"' in files["sw.js"]


def test_markdown_extensions_are_added_to_the_stock_ones(files):
    assert '<abbr title="a mark">' in files["terms/index.html"]
    assert "<table" in files["help/index.html"]


def test_the_menu_has_the_pages_that_ask_in_order(files):
    menu = re.search(r"(?s)<nav id=.menu.*?</nav>", files["index.html"])[0]
    labels = re.findall(r">([^<>]+)</a>", menu)
    assert (labels[0], labels[-2:], "Imprint" in labels) == ("Today", ["FAQ", "The team"], False)


def test_files_are_published_and_links_to_them_lead_there(files):
    assert files["club/team/index.html"].count('src="../../club/our%20cat.png"') == 2
    assert 'href="../../imprint/#top"' in files["club/team/index.html"]
    assert (files["club/our cat.png"], files["CNAME"]) == ("a picture", "example.org")
    assert ("club/our%20cat.png" in files["sw.js"], "CNAME" in files["sw.js"]) == (True, False)
    assert not [name for name in files if "later" in name or "DS_Store" in name]


def test_a_pages_address_follows_its_folders_unless_it_has_a_slug(files):
    for name in ("2026/results", "2027/results", "2027", "moved"):
        assert f"/club/{name}/</loc>" in files["sitemap.xml"]


def test_a_header_may_follow_blank_lines_and_no_line_of_it_vanishes_unsaid(build, files):
    assert "<title>Jo&#39;s · " in files["2026/results/index.html"]
    assert "“Date:” in content/2026/results.md" in build.err


def test_a_table_needs_no_inline_style(files):
    page = files["2026/results/index.html"]
    assert ('<td data-align="center">' in page, "style=" in page) == (True, False)


def test_the_manifest_follows_the_hosts_colors_and_icon(files):
    ours, stock = (json.loads(one["manifest.webmanifest"]) for one in (files, built()))
    assert ours["background_color"] == ours["theme_color"] == "white"
    assert ("maskable" in str(ours["icons"]), "maskable" in str(stock["icons"])) == (False, True)


def test_a_page_replaces_the_stock_one_and_keeps_its_place(files):
    assert "<p>None so far.</p>" in files["faq/index.html"]
    assert "<p>Good morning.</p>" in files["index.html"]
    assert "data-board" in files["index.html"]


def test_the_theme_adds_styles_last_and_replaces_art(files):
    assert files[path_of(files, "site.css")].endswith("p{color:red}")
    assert 'id="ours"' in files[path_of(files, "icon.svg")]


def test_a_wordmark_from_a_drawing_program_fits_the_page_and_the_preview(tmp_path):
    drawing = '<?xml version="1.0"?>\n' + SVG % '<rect style="fill:#f00" width="40" height="20"/>'
    lay(tmp_path / "own", {"theme/art/wordmark.svg": drawing})
    stage(Sources(ROOT, ROOT, tmp_path / "own"), {"STATIC_PATHS": []}, tmp_path / "both")
    art = Art(tmp_path / "both/theme/art", "Ours")
    assert art.wordmark().startswith("<svg")
    assert ('fill="#f00"' in art.wordmark(), "style=" in art.wordmark()) == (True, False)
    with Image.open(io.BytesIO(art.png("preview.svg", 1200))) as picture:
        assert picture.getpixel((600, 190))[:3] == (255, 0, 0)


def test_a_folder_with_no_such_files_gets_the_stock_site(here):
    sources = find_sources()
    files = build_site(sources, read_site(sources, None, has_function=True))
    assert digests(files) == digests(built(STOCK))


def test_the_environment_goes_over_the_file_and_the_flag_over_both(here, monkeypatch):
    lay(here, {"pelicanconf.py": "SITEURL = 'https://a.org'\nENIGMA_SEED = 'file'"})
    monkeypatch.setenv("ENIGMA_SITE_URL", "https://b.org")
    monkeypatch.setenv("ENIGMA_OF_ANOTHER_PROGRAM", "1")
    site = read_site(find_sources(), None, False)
    assert (site.url, site.phrase, site.launch) == ("https://b.org", "file", SITE.launch)
    assert read_site(find_sources(), "https://c.org/", False).url == "https://c.org"
    monkeypatch.setenv("ENIGMA_LAUNCH_DATE", "2026-06-01")
    with pytest.raises(BuildError, match=r"ENIGMA_LAUNCH_DATE.*Did you mean ENIGMA_LAUNCH"):
        read_site(find_sources(), None, False)


def test_init_starts_a_new_calendar_today_and_overwrites_nothing(here, capsys):
    def site_in(folder):
        with chdir(folder):
            return read_site(find_sources(), None, False)

    before = date.today().isoformat()
    assert main(["init", "new/one"]) == main(["init", "two"]) == 0
    one, two = site_in("new/one"), site_in("two")
    assert before <= one.launch <= date.today().isoformat()
    assert len({one.phrase, two.phrase, SITE.phrase}) == 3
    (here / "two/content/about.md").write_text("mine")
    (here / "two/theme/styles/site.css").unlink()
    kept = files_in(here / "two")
    assert main(["init", "two"]) == 0
    assert kept.items() < files_in(here / "two").items()
    assert capsys.readouterr().out.count("Kept ") == 3
    assert main(["init", "two/pelicanconf.py"]) == 2
    assert main(["init", "."]) == 0
    assert capsys.readouterr().out.endswith("run `enigma serve` here.\n")


def test_the_starters_colors_are_the_stock_ones():
    stock = (ROOT / "theme/styles/1-base.css").read_text()
    starter = (ROOT / "enigma_site/hosting/starter_files/site.css").read_text()
    colors = re.findall(r"(?m)^  --[^;]+;", starter)
    assert len(colors) > 10
    assert [color for color in colors if color not in stock] == []


def test_the_commands_print_any_name_on_an_old_terminal(tmp_path):
    options = {"cwd": tmp_path, "env": with_this_code() | {"PYTHONIOENCODING": "cp437"}}
    assert "pelicanconf.py" in run(sys.executable, "-m", "enigma_site", "init", "🎲", **options)
