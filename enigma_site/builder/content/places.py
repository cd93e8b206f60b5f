"""Make sure that each file has a path in the site to itself."""

from collections.abc import Iterable

from enigma_site.builder.files import folders_of
from enigma_site.builder.headers import HASHED_FOLDER
from enigma_site.errors import BuildError


class Places:
    """The paths that are taken. Some file systems ignore case, so these do too."""

    def __init__(self, languages: Iterable[str] = ()) -> None:
        self._files = dict.fromkeys(("sw.js", "api", HASHED_FOLDER, *languages), "the site itself")
        self._folders: dict[str, str] = {}

    def take(self, place: str, owner: str) -> None:
        """Give a path to a file, or raise BuildError if it cannot have it."""
        if not {"", ".", ".."}.isdisjoint(place.split("/")):
            raise BuildError(f"{owner}: {place!r} is no path within the site.")
        name = place.lower()
        rivals = [(one, self._files.get(one)) for one in (*folders_of(name), name)]
        for path, rival in [*rivals, (name, self._folders.get(name))]:
            if rival:
                raise BuildError(f"{owner} and {rival} both need /{path}. Rename one.")
        self._files[name] = owner
        self._folders |= dict.fromkeys(folders_of(name), owner)
