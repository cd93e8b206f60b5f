"""`enigma language`: start a language's catalog, or bring it in step with the site."""

from pathlib import Path

from enigma_site.builder.content.published_pages import published_sources
from enigma_site.builder.language_codes import catalogs_for
from enigma_site.builder.languages.catalogs import catalog_text, read_catalog, translations_in
from enigma_site.builder.languages.extraction import Message, messages_of_app, messages_of_files
from enigma_site.builder.languages.screens import progress
from enigma_site.builder.sources import Sources


def messages_of(sources: Sources) -> list[Message]:
    """Return the messages of the site, with those of a host's own pages and templates."""
    with published_sources(sources) as files:
        return [*messages_of_app(sources.code / "brython_app"), *messages_of_files(files)]


def write_catalog(sources: Sources, code: str) -> tuple[Path, int, str]:
    """Write a catalog that keeps all translations so far.

    Return its path, how many messages it lacks, and a report on each screen.
    """
    folders = sources.catalog_folders
    paths, messages = catalogs_for(code, folders), messages_of(sources)
    own = [one for one in paths if one.parent == folders[-1] and len(one.stem) == len(code)]
    path = own[0] if own else folders[-1] / f"{code}.po"
    text = catalog_text(code, messages, [read_catalog(one, code) for one in paths])
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text)
    done = translations_in(read_catalog(path, code))
    return path, len({one.key for one in messages} - done.keys()), progress(messages, done)
