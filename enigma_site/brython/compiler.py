"""Run Brython's own compiler in an embedded JavaScript engine."""

import json
import re
from functools import cache

import quickjs

from enigma_site.brython.stock import position, stock_runtime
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
    try {
        return JSON.stringify({js: $B.py2js({src, filename, imported: true}, name, name).to_js()});
    } catch (error) {
        return JSON.stringify({error: String(error.args?.[0] ?? error)});
    }
}"""
_SCOPE = r"\blocals_\w+"
_FAST_OPERATORS = "add|sub|mul|floordiv|mod|and|or|xor|lshift|rshift"
# What generated code does only for tracebacks, debuggers and `super()`, and what replaces it.
_REWRITES = [
    (r"(?m)^\s*(frame\.positions = |frame\.\$lineno = |\$B\.js_this = this).*$", ""),
    (r"(?m)^\s*\$B\.set_lineno\(frame, \d+(, '\w+')?\);?$", ";"),
    (r"\$B\.set_lineno\(frame, \d+\) && ", ""),
    (r"(?m)^\s*locals\.ob_type = +locals\.__class__ = .*$", ""),
    (r"(?m)^\s*(\w+\[\$B\.INUM\] = \d+|\w+\.__annotate__ = _b_\.None)$", ";"),
    (
        r"(?m)^\s*(\$B\.set_func_attrs\(.*|\$B\.frame_obj\.frame\.inum = \d+)$",
        ";",
    ),
    (r"if \(frame\.\$f_trace !== _b_\.None\) \{\s*\$B\.trace_line\(\)\s*\}", ";"),
    (rf"\$B\.rich_op\('__({_FAST_OPERATORS})__', ", r"$B.ops.\1("),
]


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
    script = _replaced(script, "var uuid=Math.floor(Math.random()*1000000)", "var uuid=0")
    script = _replaced(
        script, "$B.js_from_root=function(arg){", "$B.js_from_root=function(arg){uuid=0;"
    )
    context = engine()
    context.eval(script + ";$B.parse_options(); $B.lambda_magic = 'x'; $B.$py_UUID = 0;")
    return context.eval(_COMPILE)


def compiled(name: str, path: str, source: str) -> str:
    """Return a script that offers one module to the linker, as a real function: no `eval`."""
    result = json.loads(_compiler()(name, source))
    if "error" in result:
        raise BuildError(f"{path}: Brython cannot compile it: {result['error']}")
    script = result["js"]
    for pattern, replacement in _REWRITES:
        script = re.sub(pattern, replacement, script)
    # Each scope's variable is named after its whole path. The minifier does not rename.
    scopes = dict.fromkeys(re.findall(_SCOPE, script))
    short = {scope: f"_{index}" for index, scope in enumerate(scopes)}
    script = re.sub(_SCOPE, lambda found: short[found[0]], script)
    return f"__BRYTHON__.offer({json.dumps(name)}, function () {{\n{script}\n}});\n"


def start(module: str) -> str:
    """Return a statement that calls a module's `main`."""
    return f"__BRYTHON__.run({json.dumps(module)});"


def _replaced(script: str, old: str, new: str) -> str:
    position(script, old, "repeatable builds")
    return script.replace(old, new)
