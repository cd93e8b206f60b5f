"""The commands that make a site: `init`, `language`, `serve` and `build`.

Each imports what it needs when it runs, so that the solver's commands start without any of it.
"""

import argparse
import sys
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from enigma_site.commands.options import number_between
from enigma_site.hosting import BUILDING_HOSTS, STATIC, TARGETS, WITH_FUNCTION

Run = Callable[[argparse.Namespace], int]
AddCommand = Callable[[str, Run, str], argparse.ArgumentParser]
"""Adds a command, given its name, the function that runs it, and a line of help."""


def add_site_commands(command: AddCommand) -> None:
    init = command("init", _init, "start a site of your own, with its own name and calendar")
    init.add_argument("folder", type=Path, metavar="DIR", help="it is made if need be")
    init.add_argument("--host", choices=BUILDING_HOSTS, help="also write what it needs to publish")
    language = command("language", _language, "start or update the catalog of a language")
    language.add_argument("code", metavar="CODE", help="such as fr or pt-BR")
    serve = command("serve", _serve, "build the site, and serve it with its function")
    serve.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
    serve.add_argument("--port", type=number_between(0, 65535), default=8000, help="default: 8000")
    serve.add_argument("--now", type=_moment, help="start the function's clock at this time")
    build = command("build", _build, "write the site, or a folder ready for a host")
    build.add_argument("--output", type=Path, metavar="DIR", help="default: build/TARGET")
    build.add_argument("--target", choices=TARGETS, default=STATIC)
    build.add_argument(
        "--new-calendar",
        action="store_true",
        help="allow another launch date or seed phrase than the one on record",
    )
    for subparser in (serve, build):
        subparser.add_argument("--site-url", metavar="URL", help="the site's public address")


def _init(options: argparse.Namespace) -> int:
    from enigma_site.hosting.starter import NEXT_STEPS, start_site

    print(*start_site(options.folder, options.host), sep="\n")
    is_here = options.folder.resolve() == Path.cwd().resolve()
    print(f"Next, run `enigma serve` {'here' if is_here else f'in {options.folder}'}.")
    if options.host:
        print(NEXT_STEPS[options.host])
    return 0


def _language(options: argparse.Namespace) -> int:
    from enigma_site.builder.language_codes import plain_code
    from enigma_site.builder.languages.starting import write_catalog
    from enigma_site.builder.sources import find_sources

    code = plain_code(options.code)
    path, lacking, screens = write_catalog(find_sources(), code)
    print(f"Wrote {path.relative_to(Path.cwd())}. Messages still to translate: {lacking:,}.")
    print(f'To publish it, put "{code}" in ENIGMA_LANGUAGES or DEFAULT_LANG, in pelicanconf.py.')
    print(screens, file=sys.stderr)
    return 0


def _serve(options: argparse.Namespace) -> int:
    from enigma_site.builder.sources import find_sources
    from enigma_site.hosting.rebuilding import serve

    with suppress(KeyboardInterrupt):  # Ctrl+C is how a server is meant to end.
        serve(find_sources(), options.host, options.port, options.site_url, options.now)
    return 0


def _build(options: argparse.Namespace) -> int:
    from enigma_site.builder.build import build_site, print_step, summary
    from enigma_site.builder.calendar_record import about_the_seed, calendar_faults, record_calendar
    from enigma_site.builder.content.published_pages import stop_with_faults_of_pages
    from enigma_site.builder.output import OutputFolder, write_site
    from enigma_site.builder.site_settings import read_site
    from enigma_site.builder.sources import check_output, find_sources
    from enigma_site.hosting import layouts

    sources, target = find_sources(), options.target
    site = read_site(sources, options.site_url, has_function=target in WITH_FUNCTION)
    output = options.output or Path("build") / target
    layouts.check(target, site)
    check_output(sources, output)
    faults = [] if options.new_calendar else calendar_faults(sources, site)
    if faults := faults + OutputFolder(output).changes():
        stop_with_faults_of_pages(faults, sources)
    notes = about_the_seed(sources, site) + layouts.notes(target, site)
    print("Building the site...", flush=True)
    files = build_site(sources, site, notes.append, print_step)
    if record := record_calendar(sources, site):
        print(f"Wrote {record.name}, which keeps the codes from changing. Commit it.")
    write_site(layouts.package(target, files, site, sources), output)
    print(f"Wrote {output}\n{summary(sources, site)}\nAddress: {site.url or 'none'}", flush=True)
    if not site.url:
        print(
            "Set SITEURL or --site-url before publishing: "
            "link previews and the sitemap need the address.",
            flush=True,
        )
    for note in notes:
        print(note, file=sys.stderr)
    return 0


def _moment(text: str) -> datetime:
    """Return an ISO date and time, in UTC unless it names a zone."""
    try:
        parsed = datetime.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not like 2026-03-29T00:30:00Z") from None
    return parsed if parsed.tzinfo else parsed.replace(tzinfo=UTC)
