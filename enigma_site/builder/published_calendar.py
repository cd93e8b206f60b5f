"""Keep a build from changing the codes that an output folder has published."""

from html.parser import HTMLParser
from pathlib import Path

from enigma_site.builder.output import OutputFolder
from enigma_site.builder.settings.site import Site
from enigma_site.errors import BuildError


class _Page(HTMLParser):
    """Reads the launch date and the seed phrase that a built page gives its Python."""

    calendar: tuple[str | None, str | None] | None = None

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = dict(attrs)
        if tag == "html" and "data-phrase" in given:
            self.calendar = given.get("data-launch"), given["data-phrase"]


def check_calendar(site: Site, folder: Path) -> None:
    """Raise BuildError if the folder's pages have another launch date or seed phrase."""
    for name in sorted(OutputFolder(folder).ours, key=len):
        if name.endswith(".html") and (folder / name).is_file():
            page = _Page()
            page.feed((folder / name).read_text("utf-8", errors="replace"))
            if page.calendar == (site.launch, site.phrase):
                return
            if page.calendar:
                launch, phrase = page.calendar
                raise BuildError(
                    f"{folder} has another calendar. This build would change every published "
                    "code, and players' records would no longer show.\n"
                    f"  It has:    ENIGMA_LAUNCH = {launch!r}, ENIGMA_SEED = {phrase!r}\n"
                    f"  Now it is: ENIGMA_LAUNCH = {site.launch!r}, ENIGMA_SEED = {site.phrase!r}\n"
                    "Put those settings back, in pelicanconf.py or the environment. "
                    "To start a new calendar, add --new-calendar."
                )
