"""Which of a host's files are published, and what the build says of the others."""

import html
import re
from pathlib import Path

import pytest

from enigma_site.builder.content.page_reader import looks_like_a_draft
from tests.support.folders import build_in, lay

UNREFERENCED = ["about.md.bak", "about.md.orig", "a.swp", "~$notes.docx", "prod.env", "CNAME"]
DRAFTS = {
    "a.md": "---\ntitle: SECRET\ndraft: true\n---\n\n![](for-the-draft.png)",
    "b.md": "Title: SECRET\nStatus : draft",
    "drafts/c.md": "Title: SECRET",
    "news/_drafts/d.md": "SECRET, with no title yet",
    "papers/e.md": "Title: SECRET\nStatus: skip",
}
REFERENCED = [
    *("small.png", "big@2x.png", "clip.mp4", "poster.jpg", "rules.pdf", "absolute.pdf"),
    *("paper.png", "logo.svg", "old/index.html", "old/old.css", "old/tile.png", "café.png"),
]
NAMED = [
    *("papers/one.pdf", ".well-known/security.txt", ".htaccess"),
    *("papers/talk.key", "papers/old-photos/drafting.pdf"),
]
PRIVATE = [
    f"papers/{name}"
    for name in (
        *("form.pdf.bak", "prod.env", "~$notes.docx", "drafts/a.pdf", "server.pem"),
        *("form copy 2.pdf", "Form - Copy.pdf", "budget-DRAFT2.xlsx", "backup/one.pdf"),
        *("form_old.pdf", "form - Kopie.pdf", "credentials.json", "private/list.csv"),
    )
]
PRIVATE_IN_THEME = ["theme/site.old.css", "theme/site.css.bak", "theme/languages/de copy.po"]
PAGE = """Title: Us

<img alt="Us" src="small.png" srcset="small.png 1x,big@2x.png 2x">
<video src="clip.mp4" poster='poster.jpg'></video>

[Rules](rules.pdf), [more](https://example.org/club/absolute.pdf), [our old site](old/)
![Coffee](café.png) <!-- <a href="prod.env"> -->

    <a href="prod.env">
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    outside = lay(
        tmp_path_factory.mktemp("outside"), {".env": "SECRET", "page.md": "Title: SECRET"}
    )
    content = dict.fromkeys([*REFERENCED, *NAMED], "") | DRAFTS
    content |= dict.fromkeys(
        [*UNREFERENCED, *PRIVATE, "for-the-draft.png", "papers/.env"], "SECRET"
    )
    content["cafe\N{COMBINING ACUTE ACCENT}.png"] = content.pop("café.png")
    content |= {
        "us.md": PAGE,
        "theme.md": "Title: This week's theme",
        "members-7x.md": "Title: Members\nStatus: hidden\n\n![Us](members-7x.png) ![Us](small.png)",
        "members-7x.png": "",
        "noted.md": "Title: Noted\n\n<!-- SECRET > SECRET -->\n\nWe <!-- SECRET\n\nSECRET --> meet."
        "\n\n- `<!-- code -->`\n\n    <!-- SECRET -->",
        "chinese.md": "Title: 关于\n\n" + "我们每周五见面。" * 30,
        "long.md": "Title: Long\nMacros: yes\n\n{# SECRET #}" + "{{ SITENAME }} is ours. " * 30,
        "old/index.html": '<link rel="stylesheet" href="old.css">',
        "old/old.css": "p { background: url(tile.png), url(gone.png) }",
        "notes.rst": "SECRET",
        "papers/linked.env": outside / ".env",
        "elsewhere": outside,
        "papers/loop": Path(".."),
        "papers/build/.enigma-files": "",
        "papers/build/index.html": "SECRET",
    }
    own = {
        "pelicanconf.py": "SITEURL = 'https://example.org/club'\nENIGMA_SEED = 'ours'\n"
        "STATIC_PATHS = ['papers/', '.well-known', '.htaccess', 'papers/talk.key', 'gone']",
        "theme/a.css": "p { background: url('../paper.png'), url(data:image/png;base64,AA==) }",
        "theme/templates/page.html": '{% extends "base.html" %}{% block main %}'
        '<img alt="" src="{{ root }}logo.svg">{{ page.content|with_macros }}{% endblock %}',
    }
    own |= dict.fromkeys(PRIVATE_IN_THEME, "p { content: 'SECRET' }")
    own |= {f"content/{name}": one for name, one in content.items()}
    done = build_in(lay(tmp_path_factory.mktemp("own"), own))
    assert done.status == 0, done.err
    return done


def test_what_is_referred_to_or_named_is_published(site):
    assert {*REFERENCED, *NAMED, ".nojekyll"} <= site.files.keys()


def test_nothing_else_is(site):
    assert [name for name, text in site.files.items() if "SECRET" in text] == []
    assert not re.search(r"/(a|b|c|d|e|page)/</loc>", site.files["sitemap.xml"])


def test_each_kind_of_address_leads_to_its_file(site):
    page = html.unescape(site.files["us/index.html"])
    assert 'src="../small.png" srcset="../small.png 1x,../big%402x.png 2x"' in page
    assert 'src="../clip.mp4" poster="../poster.jpg"' in page
    assert all(one in page for one in ('"../old/index.html"', '"../caf%C3%A9.png"'))


@pytest.mark.parametrize(
    ("why", "names", "remedy"),
    [
        ("refers to them", [*UNREFERENCED, "for-the-draft.png"], "STATIC_PATHS"),
        ("drafts", DRAFTS, "Status: published"),
        ("hidden", ["papers/.env"], "STATIC_PATHS"),
        (
            "to nothing",
            ["content/elsewhere", "content/papers/linked.env", "content/papers/loop"],
            "copy",
        ),
        ("cannot be read", ["notes.rst"], "Markdown"),
    ],
)
def test_the_build_says_what_it_left_out_and_how_to_include_it(site, why, names, remedy):
    said = re.search(f"Left out, .*{why}: (.*)\n(.*)", site.err)
    assert (set(said[1].split(", ")), remedy in said[2]) == (set(names), True)


def test_backups_and_secrets_are_named_in_static_folders_and_in_the_theme(site):
    said = ", ".join(re.findall("Left out, .* or secrets: (.*)", site.err))
    assert set(said.split(", ")) == {*PRIVATE, *PRIVATE_IN_THEME}


def test_no_public_file_gives_a_hidden_page_or_its_picture_away(site):
    assert {"members-7x/index.html", "members-7x.png"} < site.files.keys()
    assert [name for name in site.files if "members-7x" in site.files[name]] == [
        "members-7x/index.html"
    ]
    assert all(f'"{kept}"' in site.files["sw.js"] for kept in ("small.png", "compare/"))


def test_a_comment_in_code_stays(site):
    assert "<code>&lt;!-- code --&gt;</code>" in site.files["noted/index.html"]


@pytest.mark.parametrize(
    ("page", "description"),
    [
        ("noted", "We meet."),
        ("chinese", ("我们每周五见面。" * 30)[:159] + "…"),
        ("long", "Enigma is ours. " * 9 + "Enigma is ours.…"),
    ],
)
def test_a_description_is_the_start_of_the_text(site, page, description):
    assert f'og:description" content="{description}"' in site.files[f"{page}/index.html"]


def test_the_build_names_what_leads_nowhere(site):
    assert "STATIC_PATHS names gone," in site.err
    assert "content/old/old.css: url(gone.png) leads to nothing" in site.err


@pytest.mark.parametrize(
    "line",
    [
        *("Status: draft", "status: 'Draft'", "Status : draft", "State: draft", "Satus: draft"),
        *("draft: true", "Draft: yes", "draft = true", "published: false # not yet", "Tags: draft"),
        *("Status: published\nStatus: draft", "\nStatus: draft", "Visibility: private"),
        *("Menu:\ndraft: true", "Tags: news, draft", 'tags: ["news", "draft"]'),
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_draft_is_known_however_it_is_marked(line, newline):
    assert looks_like_a_draft("a.md", f"Title: A\n{line}\n\nText.".replace("\n", newline))


@pytest.mark.parametrize(
    ("name", "text", "is_draft"),
    [
        ("a.md", "Title: Draft\ndraft: false\npublished: true", False),
        ("a.md", "Title: A\nPublished: 2026-03-01\n\nOur draft: yes, we have one.", False),
        ("a.md", "Title: A\n\nWrite this:\n\n    Status: draft", False),
        ("draughts/drafting.md", "Title: A", False),
        ("about.draft.md", "Title: A", True),
        ("prices-draft2.md", "Title: A", True),
        ("pricesDraft.md", "Title: A", True),
        ("DRAFT news.md", "Title: A", True),
        ("draft-beer.md", "Title: A\nStatus: published", False),
    ],
)
def test_a_name_counts_too_and_ordinary_words_do_not(name, text, is_draft):
    assert looks_like_a_draft(name, text) == is_draft


@pytest.mark.parametrize("place", ["content", "content/news", "theme"])
def test_a_build_is_not_run_among_the_sources(tmp_path, place):
    lay(tmp_path, {"pelicanconf.py": "", f"{place}/a.md": "Title: A"})
    done = build_in(tmp_path / place)
    assert (done.status, done.files) == (2, {})
    assert f"Run the command in {tmp_path}." in done.err


def test_a_build_is_not_written_among_the_sources(tmp_path):
    assert "as part of content/" in build_in(tmp_path, "--output", "content/site").err


@pytest.mark.parametrize("output", [".", "..", "build/.."])
def test_a_build_is_not_written_around_the_sources(tmp_path, output):
    done = build_in(lay(tmp_path / "own", {"pelicanconf.py": ""}), "--output", output)
    assert (done.status, "would be published with the site" in done.err) == (2, True)


def test_a_page_called_theme_is_no_style_sheet(site):
    assert "theme/index.html" in site.files
