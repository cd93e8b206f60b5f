"""Run Brython's own compiler in an embedded JavaScript engine."""

import json
from functools import cache

import quickjs

from enigma_site.brython.lowering import lowered
from enigma_site.brython.rename import shortened
from enigma_site.brython.rewrite import PARAMETERS, UnknownCodeError, rewritten
from enigma_site.brython.stock import replaced, stock_runtime
from enigma_site.errors import BuildError

# The little of a browser that brython.js touches while it loads.
_STAND_INS = """
var self = globalThis, window = globalThis;
var console = {log() {}, warn() {}, info() {}, debug() {}, error() {}};
var location = {href: "http://localhost/", origin: "http://localhost", pathname: "/"};
var addEventListener = () => {}, Event = class {};
var Intl = {DateTimeFormat: class { format() { return "" } }};
var URL = class { pathname = "/"; search = ""; hash = "" };
"""
_COMPILE = """(name, src) => {
    const $B = __BRYTHON__, filename = name + ".py";
    $B.url2name[filename] = name;
    $B.imported[name] = {};
    // Scopes are numbered from here, and other nodes from 0. Brython looks both up in one table,
    // so the two ranges must not meet.
    $B.$py_UUID = 2 ** 40;
    try {
        return JSON.stringify({js: $B.py2js({src, filename, imported: true}, name, name).to_js()});
    } catch (error) {
        return JSON.stringify({error: String(error.args?.[0] ?? error)});
    }
}"""


def engine() -> quickjs.Context:
    """Return a JavaScript engine in which Brython's runtime can load."""
    context = quickjs.Context()
    context.set_max_stack_size(6 << 20)
    context.eval(_STAND_INS)
    return context


@cache
def _compiler() -> quickjs.Object:
    script = stock_runtime()
    # Generated names take a random suffix. Fixed ones make builds repeatable.
    script = replaced(script, "var uuid=Math.floor(Math.random()*1000000)", "var uuid=0")
    script = replaced(
        script, "$B.js_from_root=function(arg){", "$B.js_from_root=function(arg){uuid=0;"
    )
    context = engine()
    context.eval(script + ";$B.parse_options(); $B.lambda_magic = 'x';")
    return context.eval(_COMPILE)


def compiled(name: str, path: str, source: str) -> str:
    """Return a script that offers one module to the linker, as a real function: no `eval`."""
    result = json.loads(_compiler()(name, lowered(source)))
    if "error" in result:
        raise BuildError(f"{path}: Brython cannot compile it: {result['error']}")
    try:
        body = f'function ({PARAMETERS}) {{"use strict";\n{rewritten(result["js"])}}}'
    except UnknownCodeError as error:
        raise BuildError(f"{path}: the build cannot rewrite Brython's code: {error}") from error
    return shortened(f"__BRYTHON__.offer({json.dumps(name)}, {body});\n")


def start(module: str) -> str:
    """Return a statement that calls a module's `main`."""
    return f"__BRYTHON__.run({json.dumps(module)});"
