"""One script for each page, holding only the modules that the page reaches, and one runtime."""

from pathlib import Path

from enigma_site import cache, minify
from enigma_site.brython import compiler, runtime
from enigma_site.brython.javascript import without_comments
from enigma_site.brython.modules import Module, reachable, read_package

ENTRIES = {
    "daily": "brython_app.web.daily.page",
    "practice": "brython_app.web.practice.page",
    "archive": "brython_app.web.archive.page",
    "records": "brython_app.web.records.page",
    "solver": "brython_app.web.solver.page",
    "review": "brython_app.web.review.page",
    "results": "brython_app.web.results.page",
    "progress": "brython_app.web.progress.page",
    "proof": "brython_app.web.proof.page",
    "paste": "brython_app.web.paste.page",
    "compare": "brython_app.web.compare.page",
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
    "proof": ("daily", "practice", "solver"),
}
"""The bundles that are loaded only when they are needed, each with the pages that load it."""


def bundles(package: Path) -> dict[str, str]:
    """Return the minified scripts by name: one for each entry, and "runtime"."""
    modules = read_package(package)
    tools = cache.fingerprint([Path(__file__).parent])
    scripts = {name: _script(module, tools) for name, module in modules.items()}
    needs = {name: reachable(modules, entry) for name, entry in ENTRIES.items()}
    for name, pages in LATER.items():
        needs[name] -= set.intersection(*(needs[page] for page in pages))
    # The translation runs after one of the other first scripts, so it can use what they all have.
    firsts = needs.keys() - {*LATER, "translation"}
    needs["translation"] -= set.intersection(*(needs[name] for name in firsts))
    joined = {name: "".join(scripts[one] for one in sorted(needs[name])) for name in needs}
    minified = {name: minify.script(script) for name, script in joined.items()}
    trimmed = runtime.trimmed_runtime("".join(scripts.values()))
    minified["runtime"] = runtime.NOTICE + minify.script(without_comments(trimmed))
    return minified


def _script(module: Module, tools: str) -> str:
    """Return a compiled module. Each is cached apart, so an edit compiles only that file."""
    source = module.source()

    def compile_it() -> dict[str, bytes]:
        return {"script": compiler.compiled(module.name, module.path, source).encode()}

    key = repr((tools, module.name, source))
    return cache.kept(key, compile_it)["script"].decode()
