"""The stock settings. A host's own pelicanconf.py goes over these, and sets the first six."""

import os

SITENAME = "Enigma"
# The public address, such as "https://example.org/enigma". Link previews and the sitemap need it.
SITEURL = os.environ.get("ENIGMA_SITE_URL", "")
# The date of puzzle 1, and the phrase that orders the codes. Changing either starts a new calendar.
ENIGMA_LAUNCH = os.environ.get("ENIGMA_LAUNCH", "2026-01-01")
ENIGMA_SEED = os.environ.get("ENIGMA_SEED", "four pegs, six colors, eight tries")
# Where the footer's "Report a problem" link goes. With none, there is no link.
ENIGMA_REPORT_URL = os.environ.get("ENIGMA_REPORT_URL", "")
# The languages to publish beside DEFAULT_LANG, each in a folder. A host's site starts with none.
ENIGMA_LANGUAGES = ["de", "es"]

TIMEZONE = "UTC"
PATH = "content"
THEME = "theme"
PLUGINS = ["enigma_site.plugin"]

PAGE_PATHS = [""]
PAGE_URL = "{slug}/"
PAGE_SAVE_AS = "{slug}/index.html"
PAGE_TRANSLATION_ID = None
SLUGIFY_SOURCE = "basename"
TEMPLATE_PAGES = {
    name: name for name in ("manifest.webmanifest", "robots.txt", "sitemap.xml", "third-party.txt")
}

# A file is published only if a page refers to it or a host names it, and a draft never is.
STATIC_PATHS: list[str] = []
DRAFT_PAGE_SAVE_AS = DRAFT_PAGE_LANG_SAVE_AS = ""

# This is no blog.
ARTICLE_PATHS: list[str] = []
DIRECT_TEMPLATES: list[str] = []
THEME_STATIC_PATHS: list[str] = []
FEED_ALL_ATOM = CATEGORY_FEED_ATOM = TRANSLATION_FEED_ATOM = None
AUTHOR_FEED_ATOM = AUTHOR_FEED_RSS = None
