"""Run Brython's own compiler in an embedded JavaScript engine.

It is handed the syntax tree that CPython made. Its own parser would take nine tenths of its time.
"""

import ast
import json
from functools import cache

import quickjs

from enigma_site.brython.lowering import lower
from enigma_site.brython.rename import shortened
from enigma_site.brython.rewrite import PARAMETERS, UnknownCodeError, rewritten
from enigma_site.brython.runtime import replaced, stock_runtime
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
# Builds Brython's syntax tree from the JSON of `_plain`, and writes JavaScript from that.
_COMPILE = """(name, json) => {
    const $B = __BRYTHON__, filename = name + ".py";
    const constants = {
        NoneType: () => $B.builtins.None,
        ellipsis: () => $B.builtins.Ellipsis,
        bool: (text) => text === "True",
        int: (text) => Number.isSafeInteger(Number(text)) ? Number(text) : BigInt(text),
        float: (text) => $B.fast_float(text === "inf" ? Infinity : Number(text)),
        str: (text) => text,
    };
    function built(plain) {
        if (plain === null || typeof plain !== "object") return plain ?? undefined;
        if (Array.isArray(plain)) return $B.$list(plain.map(built));
        const node = new $B.ast[plain.$]();
        for (const field in plain) node[field] = built(plain[field]);
        if (plain.$ === "Constant") node.value = constants[plain.type](plain.value);
        node.lineno = node.end_lineno = 1;
        node.col_offset = node.end_col_offset = 0;
        return node;
    }
    $B.url2name[filename] = name;
    $B.imported[name] = {};
    // Scopes are numbered from here, and other nodes from 0. Brython looks both up in one table,
    // so the two ranges must not meet.
    $B.$py_UUID = 2 ** 40;
    try {
        const ast = built(JSON.parse(json));
        const symtable = $B._PySymtable_Build(ast, filename, $B.future_features(ast, filename));
        const {js} = $B.js_from_root({ast, symtable, filename, src: "", imported: true});
        return JSON.stringify({js});
    } catch (error) {
        return JSON.stringify({error: String(error.args?.[0] ?? error)});
    }
}"""
# Brython puts a string's text between single quotes as it stands.
_ESCAPES = {code: f"\\x{code:02x}" for code in range(32)} | {ord("'"): "\\'", ord("\\"): "\\\\"}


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


def _plain(node: ast.AST) -> dict[str, object]:
    """Return a node as JSON can hold it, with its kind under "$"."""
    if not isinstance(node, ast.Constant):
        return {"$": type(node).__name__, **dict(ast.iter_fields(node))}
    text = node.value.translate(_ESCAPES) if isinstance(node.value, str) else repr(node.value)
    return {"$": "Constant", "type": type(node.value).__name__, "value": text}


def compiled(name: str, path: str, tree: ast.Module) -> str:
    """Return a script that offers one module to the linker, as a real function: no `eval`.

    The tree is used up.
    """
    lower(tree)
    result = json.loads(_compiler()(name, json.dumps(tree, default=_plain)))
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
