"""Cut Brython's runtime down to what the app can reach, and add the two scripts beside this file.

`linker.js` stands in for parts that are cut, and `fast_paths.js` speeds up common operations.
"""

import ast
import re
from importlib.resources import files

from tree_sitter import Node

from enigma_site.brython import shake
from enigma_site.brython.stock import position, stock_runtime

NOTICE = "/*! Brython, (c) 2012 Pierre Quentel, BSD 3-Clause License: see third-party.txt */\n"

BUILTIN_MODULES = {"browser": {"document", "self", "window"}, "javascript": {"JSON"}}
MISSING_BUILTINS = {
    *("bytes", "bytearray", "memoryview", "complex", "open", "input", "help", "breakpoint"),
    *("eval", "exec", "compile", "__import__", "super", "frozenset", "print"),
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


def trimmed_runtime(app: str) -> str:
    """Return the parts of the runtime that `app`, a compiled script, can reach."""
    script = stock_runtime()
    for what, (first, last) in reversed(_DROPPED_SPANS.items()):
        start = position(script, first, what)
        script = script[:start] + script[start + position(script[start:], last, what) :]
    for what, marker in _DROPPED_BLOCKS.items():
        position(script, marker, what)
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
