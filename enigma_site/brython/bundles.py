"""One script for each page, holding only the modules that the page reaches, and one runtime."""

from pathlib import Path

from enigma_site import minify
from enigma_site.brython import runtime
from enigma_site.brython.modules import compiled_package, reachable

ENTRIES = {
    "daily": "brython_app.web.daily_page",
    "practice": "brython_app.web.practice.practice_page",
    "riddle": "brython_app.web.riddle_page",
    "archive": "brython_app.web.archive_page",
    "records": "brython_app.web.records_page",
    "solver": "brython_app.web.solver.solver_page",
    "riddle-maker": "brython_app.web.riddle_maker_page",
    "review": "brython_app.web.review.review_dialog",
    "results": "brython_app.web.results_dialog",
    "progress": "brython_app.web.progress_dialog",
    "proof": "brython_app.web.proof.proof_dialog",
    "paste": "brython_app.web.paste.paste_dialog",
    "clue": "brython_app.web.clue_dialog",
    "compare": "brython_app.web.daily_rival",
    "prover": "brython_app.solver.proof_jobs",
    "worker": "brython_app.web.worker",
    "translation": "brython_app.web.translation",
}
"""Each bundle's name, and the module whose `main` starts it."""

LATER = {
    "compare": ("daily",),
    "progress": ("daily",),
    "results": ("daily",),
    "review": ("daily", "practice"),
    "paste": ("solver",),
    "prover": ("worker",),
    "clue": ("solver",),
    "proof": ("daily", "practice", "riddle", "solver"),
}
"""The bundles that are loaded only when they are needed, each with the pages that load it."""


def bundles(package: Path) -> dict[str, str]:
    """Return the minified scripts by name: one for each entry, and "runtime"."""
    modules = compiled_package(package)
    needs = {
        name: reachable(entry, modules, lambda one: modules[one].imports)
        for name, entry in ENTRIES.items()
    }
    for name, pages in LATER.items():
        needs[name] -= set.intersection(*(needs[page] for page in pages))
    # The translation runs after one of the other first scripts, so it can use what they all have.
    firsts = needs.keys() - {*LATER, "translation"}
    needs["translation"] -= set.intersection(*(needs[name] for name in firsts))
    scripts = {
        name: minify.script("".join(modules[one].script for one in sorted(needs[name])))
        for name in needs
    }
    mentions = {mention for module in modules.values() for mention in module.mentions}
    return scripts | {"runtime": runtime.shipped_runtime(mentions)}
