"""All that the build knows about the insides of Brython 3.15.0.

The two scripts beside this file belong with it: `linker.js` stands in for the import machinery,
and `fast_paths.js` short-cuts the commonest operations. A marker that is not found fails the
build, so a change of version cannot go unnoticed.
"""

import ast
import json
import re
from functools import cache
from importlib.metadata import version
from importlib.resources import files

import quickjs
from tree_sitter import Node

from enigma_site.brython import shake
from enigma_site.errors import BuildError

VERSION = "3.15.0"

NOTICE = "/*! Brython, (c) 2012 Pierre Quentel, BSD 3-Clause License: see third-party.txt */\n"

BUILTIN_MODULES = {"browser": {"document", "self", "window"}, "javascript": {"JSON"}}
MISSING_BUILTINS = {
    *("bytes", "bytearray", "memoryview", "complex", "open", "input", "help", "breakpoint"),
    *("eval", "exec", "compile", "__import__", "super", "frozenset"),
}
MISSING_SYNTAX = (ast.AsyncFunctionDef, ast.Match)

# brython.js is a series of top-level blocks. Each marker is text found in one block to leave out.
_DROPPED_BLOCKS = {
    "token names": "$B.EXACT_TOKEN_TYPES=",
    "module cache in IndexedDB": "function idb_load(",
    "files": "$B._BufferedReader=",
    "eval and exec": "var $$eval=_b_.eval=",
    "bytes": "$B.fast_bytes=",
    "memoryview": "$B.memory_iterator.tp_iter=",
    "complex": "function conv_complex(",
    "match statement": "$B.pattern_match=",
    "coroutines": "$B.make_async=",
    "script tags and options": "$B.py2js=",
    "syntax tree fields": "__BRYTHON__.ast_classes=",
    "syntax tree attributes": "__BRYTHON__.ast_attributes=",
    "syntax tree classes": "$B.ast_js_to_py=",
    "code generator": "$B.js_from_root=",
    "script entry point": "globalThis.brython=",
    "title case": "$B.unicode_titles=",
    "case folding": "$B.unicode_casefold=",
    "list of the standard library": "__BRYTHON__.builtin_module_names=",
    # This probes for old browsers with `eval`, which the content security policy forbids.
    "feature test": 'eval("async function* f(){}")',
}
# Spans to leave out: from the first marker up to the second, which stays.
_DROPPED_SPANS = {
    "compiler and docstrings": ("// >>> brython compiler chain", "(function($B){$B.whenReady="),
    "browser.load": ("load:function(script_url){", "load1:function("),
    "time zone name": ("var date=new Date()\nvar formatter=", "$B.METH_VARARGS="),
    "browser.html": ("modules['browser.html']=(function", "}\nmodules['browser']=browser"),
    "javascript": ("modules['javascript']=", "var $io=$B.$io="),
    "_sys, _warnings and browser.aio": ("modules['_sys']=", "function load(name,module_obj)"),
}
# Functions that other code mentions, but that the linker replaces or the app cannot get to.
_UNREACHABLE = {
    *("$B.import", "$B.$import_from", "$B.$__import__", "$B.runPythonSource", "$B.namespace"),
    *("$B.handle_error", "$B.show_error", "$B.error_trace", "$B.warn", "$B.print_stack"),
    *("$B.offer_suggestions_for_name_error", "$B.offer_suggestions_for_attribute_error"),
    *("$B.offer_suggestions_for_unexpected_keyword_error", "$B.printf_format"),
    *("$B.trace_line", "$B.trace_return", "$B.trace_exception"),
    *("$B.$__lazy_import__", "from_py"),
    *("run_js", "run_py", "$download_module"),
}
# Types that must exist, but that the app has no way to make.
_UNUSED_TYPES = re.compile(
    r"(_b_\.|\$B\.)?(BaseExceptionGroup|SyntaxError|super|async_generator|frozendict|frozenset"
    r"|sentinel|JSMeta|JSGenerator|TagSum|Attributes|Query|Clipboard|lazy_import|cell|\$io|UnionType"
    r"|VFSFinder|VFSLoader|StdlibStaticFinder|PathFinder|PathEntryFinder|PathLoader)(_funcs)?"
)
# Called by JavaScript itself, or under names that the runtime puts together.
_ALWAYS_CALLED = re.compile(r"__\w+__|(tp|nb|sq|mp|am|bf)_\w+|next|get|set|has|toString|valueOf")
_NAME_LISTS = re.compile(
    r".*\.(tp_methods|tp_getset|classmethods|staticmethods|functions_or_methods|builtin_funcs)"
)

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


def stock_runtime() -> str:
    """Return brython.js as it was released."""
    if (found := version("brython")) != VERSION:
        raise BuildError(f"The build needs Brython {VERSION} exactly, and found {found}.")
    return (files("brython") / "data" / "brython.js").read_text(encoding="utf-8")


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


def trimmed_runtime(app: str) -> str:
    """Return the parts of the runtime that `app`, a compiled script, can reach."""
    script = stock_runtime()
    for what, (first, last) in reversed(_DROPPED_SPANS.items()):
        start = _position(script, first, what)
        script = script[:start] + script[start + _position(script[start:], last, what) :]
    for what, marker in _DROPPED_BLOCKS.items():
        _position(script, marker, what)
    blocks = [shake.text_of(node) for node in shake.parse(script).named_children]
    kept = [text for text in blocks if not any(mark in text for mark in _DROPPED_BLOCKS.values())]
    script = ";\n".join(kept)
    script = re.sub(r"(?m)^(init_type\([^`\n]*)`[^`]*`", r"\1$B.NULL", script)  # Types' docstrings.
    ours = "".join(
        (files(__package__) / name).read_text(encoding="utf-8")
        for name in ("linker.js", "fast_paths.js")
    )
    policy = shake.Policy(_called_by, _lists_names, _is_logging, _must_exist, "$B.left_out()")
    return shake.shake(script, shake.mentions(app + ours), policy) + ";\n" + ours


def _called_by(definition: str) -> set[str] | None:
    owner, _, name = definition.rpartition(".")
    if _UNUSED_TYPES.fullmatch(owner):
        return set()
    if definition in _UNREACHABLE or (owner == "_b_" and name in MISSING_BUILTINS):
        return set()
    if owner.endswith("funcs"):  # A Python method. Its name may be a JavaScript method's too.
        method = name.removesuffix("_get").removesuffix("_set")
        return {"'" + method, f"{owner}.{name}", f"tp_funcs.{name}"}
    if _ALWAYS_CALLED.fullmatch(name):
        return None
    return {name}


def _must_exist(definition: str) -> bool:
    return not definition.startswith("$B.") or definition.count(".") > 1


def _lists_names(node: Node) -> bool:
    target = node.child_by_field_name("left") if node.type == "assignment_expression" else None
    return target is not None and _NAME_LISTS.fullmatch(shake.text_of(target)) is not None


def _is_logging(node: Node) -> bool:
    callee = node.child_by_field_name("function") if node.type == "call_expression" else None
    return (
        callee is not None
        and callee.type == "member_expression"
        and shake.text_of(callee) == "console.log"
    )


def _position(script: str, marker: str, what: str) -> int:
    if marker not in script:
        raise BuildError(f"brython.js has changed: the marker for {what} is missing: {marker}")
    return script.index(marker)


def _replaced(script: str, old: str, new: str) -> str:
    _position(script, old, "repeatable builds")
    return script.replace(old, new)
