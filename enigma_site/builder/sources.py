"""Where the site's sources are: the stock ones, and a host's folder."""

from dataclasses import dataclass
from pathlib import Path

from enigma_site.errors import BuildError

PACKAGES = Path(__file__).resolve().parents[2]
"""The folder that holds this package and its siblings: a checkout, or site-packages."""

SETTINGS_FILE = "pelicanconf.py"
FOLDERS = ("content", "theme")
SITE_PARTS = (SETTINGS_FILE, *FOLDERS)


@dataclass(frozen=True)
class Sources:
    """`site` holds pelicanconf.py, content/ and theme/. `code` holds the Python packages.

    `own` is a host's folder. Any of those three that it holds go over the ones in `site`.
    """

    site: Path
    code: Path
    own: Path | None = None

    @property
    def own_parts(self) -> list[str]:
        """The names of the site's parts that the host's folder holds."""
        return [name for name in SITE_PARTS if self.own and (self.own / name).exists()]

    @property
    def homes(self) -> list[Path]:
        """The stock folder, and then the host's if there is one."""
        return [self.site, self.own] if self.own else [self.site]

    @property
    def catalog_folders(self) -> list[Path]:
        return [home / "theme" / "languages" for home in self.homes]

    @property
    def is_checkout(self) -> bool:
        return self.site == self.code


def stock_folder() -> Path:
    """Return the folder with this release's own settings, content/ and theme/."""
    return PACKAGES if _is_checkout(PACKAGES) else PACKAGES / "enigma_site" / "data"


def find_sources() -> Sources:
    """Return the checkout that the command is run in, or else the stock site under this folder."""
    here = Path.cwd()
    if _is_checkout(here):
        return Sources(here, here)
    sources = Sources(stock_folder(), PACKAGES, here)
    for folder in [] if sources.own_parts else [here, *here.parents]:
        if folder.name in FOLDERS and (folder == here or folder.with_name(SETTINGS_FILE).exists()):
            raise BuildError(
                f"This is a site's {folder.name}/. Run the command in {folder.parent}."
            )
    return sources


def check_output(sources: Sources, output: Path) -> None:
    """Raise BuildError if a build would be written among its own sources, or around them."""
    home = sources.homes[-1].resolve()
    for part in FOLDERS:
        if output.resolve().is_relative_to((home / part).resolve()):
            raise BuildError(f"The next build would read {output} as part of {part}/.")
    if home.is_relative_to(output.resolve()) and (sources.own_parts or sources.is_checkout):
        raise BuildError(
            f"--output {output} holds your settings and drafts, which would be published with the "
            "site. Choose a folder of its own, such as --output docs."
        )


def _is_checkout(folder: Path) -> bool:
    return (folder / SETTINGS_FILE).is_file() and (folder / "enigma_site" / "cli.py").is_file()
