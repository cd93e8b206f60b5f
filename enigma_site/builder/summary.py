"""What a build is about to use, for the host to check."""

from enigma_site.builder.settings.site import STOCK_PHRASE, Site
from enigma_site.builder.sources import SETTINGS_FILE, Sources


def summary(sources: Sources, site: Site) -> str:
    """Return the folder and the launch date."""
    if sources.own is None:
        folder = f"{sources.site} (a checkout)"
    elif sources.own_parts:
        folder = f"{sources.own} ({', '.join(sources.own_parts)})"
    else:
        folder = (
            f"{sources.own} has no {SETTINGS_FILE}, content or theme, so this is the stock site"
        )
    return f"Folder:  {folder}\nLaunch:  {site.launch}"


def about_the_seed(sources: Sources, site: Site) -> list[str]:
    """Return a note for a host whose site has no seed phrase of its own."""
    if not sources.own_parts or site.phrase != STOCK_PHRASE:
        return []
    return [
        "ENIGMA_SEED is the stock one, so your codes are those of every other stock site. "
        f"For your own, set it in {SETTINGS_FILE} before people play."
    ]
