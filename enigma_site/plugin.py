"""The Pelican plugin. It says what `builder/` does at each step of Pelican's work, in order."""

from pathlib import Path
from typing import Any

from jinja2 import StrictUndefined, Undefined, select_autoescape
from pelican import Pelican, signals
from pelican.generators import PagesGenerator, TemplatePagesGenerator

from brython_app.language.words import language, use_language
from enigma_site.builder import offline
from enigma_site.builder.assets import Assets
from enigma_site.builder.content import page_header, pages
from enigma_site.builder.content.page_reader import reader_settings
from enigma_site.builder.content.pages import with_macros
from enigma_site.builder.content.published_pages import published_pages
from enigma_site.builder.content.static_files import UNLISTED, WRITTEN, ReferencedFiles
from enigma_site.builder.languages.in_markdown import translated
from enigma_site.builder.languages.translation import language_of
from enigma_site.builder.notes import announce
from enigma_site.builder.site_settings import ROOT_LANGUAGE, Site
from enigma_site.builder.sources import PACKAGES
from enigma_site.builder.template_globals import template_globals

_ASSETS = "ENIGMA_ASSETS"  # The setting that keeps them from the first step to the last.
_ONLY_AT_THE_ROOT = ("robots.txt", "sitemap.xml")


def _configure(pelican: Any) -> None:
    settings, theme = pelican.settings, Path(pelican.theme)
    site, beside = Site.from_settings(settings), theme.parent / "brython_app"
    if not site.folder:
        published_pages(settings)  # It stops at what is unclear, before any slow step.
    app = beside if beside.is_dir() else PACKAGES / "brython_app"
    use_language(language_of(site, settings, app))
    settings[_ASSETS] = Assets(theme, app, site.name, language())
    announce(f"Writing the pages ({site.language})")
    settings[WRITTEN] = []
    settings |= reader_settings(settings, translated)
    settings["THEME_TEMPLATES_OVERRIDES"] = [*settings["THEME_TEMPLATES_OVERRIDES"], theme / "art"]
    settings["JINJA_ENVIRONMENT"] = {"undefined": StrictUndefined} | settings["JINJA_ENVIRONMENT"]
    settings["JINJA_ENVIRONMENT"]["autoescape"] = select_autoescape(("htm", "html", "svg", "xml"))
    settings["JINJA_FILTERS"] |= {"with_macros": with_macros}
    settings["JINJA_GLOBALS"] |= template_globals(site, settings[_ASSETS])


def _add_generator(_: Any) -> type:
    return ReferencedFiles


def _allow_unset_names(generator: Any) -> None:
    """Let a host's TEMPLATE_PAGES test for a setting that is not there, as Pelican does."""
    if isinstance(generator, TemplatePagesGenerator):
        generator.env.undefined = Undefined


def _complete_header(_: Any, metadata: page_header.Header) -> None:
    page_header.complete(metadata)


def _link(generators: list[Any]) -> None:
    by_kind = {type(one): one for one in generators}
    by_kind[ReferencedFiles].link(pages.published(by_kind[PagesGenerator]))


def _count_written(path: str, context: dict[str, Any]) -> None:
    context[WRITTEN].append(Path(context["output_file"]).as_posix())


def _finish(pelican: Any) -> None:
    output, theme = Path(pelican.output_path), Path(pelican.theme)
    written = {name: (output / name).read_bytes() for name in pelican.settings[WRITTEN]}
    files = written | pelican.settings[_ASSETS].files
    for name, content in offline.released(files, theme, pelican.settings[UNLISTED]).items():
        if content != written.get(name):
            (output / name).parent.mkdir(parents=True, exist_ok=True)
            (output / name).write_bytes(content)
    if not (site := Site.from_settings(pelican.settings)).folder:
        _build_other_languages(site, pelican.settings)


def _build_other_languages(site: Site, settings: dict[str, Any]) -> None:
    """Run Pelican again for each language but the first, in a folder of its own."""
    templates = settings["TEMPLATE_PAGES"]
    for code in site.languages[1:]:
        changes = {
            ROOT_LANGUAGE: site.language,
            "DEFAULT_LANG": code,
            "OUTPUT_PATH": str(Path(settings["OUTPUT_PATH"], code)),
            "TEMPLATE_PAGES": {
                name: place for name, place in templates.items() if place not in _ONLY_AT_THE_ROOT
            },
        }
        Pelican(settings | changes).run()


def register() -> None:
    signals.initialized.connect(_configure)
    signals.get_generators.connect(_add_generator)
    signals.generator_init.connect(_allow_unset_names)
    signals.page_generator_context.connect(_complete_header)
    signals.page_generator_finalized.connect(pages.prepare_pages)
    signals.all_generators_finalized.connect(_link)
    signals.content_written.connect(_count_written)
    signals.finalized.connect(_finish)
