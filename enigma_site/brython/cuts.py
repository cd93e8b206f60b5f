"""What the page's runtime leaves out of brython.js, with the Python that would have needed it.

`runtime.py` makes the cuts and `refusals.py` refuses that Python, both from this one table.
"""

import ast
from dataclasses import dataclass


@dataclass(frozen=True)
class Cut:
    """Some parts of brython.js, and then the Python that cannot run without them."""

    blocks: tuple[str, ...] = ()
    """brython.js is a series of top-level blocks. Each marker is text found in one to drop."""

    spans: tuple[tuple[str, str], ...] = ()
    """From the first marker up to the second, which stays."""

    functions: str = ""
    """Functions that other code mentions, but that are replaced or never reached."""

    types: str = ""
    """Types that must exist, but need no methods."""

    builtins: str = ""
    methods: str = ""
    syntax: tuple[type[ast.AST], ...] = ()


CUTS = {
    "the compiler": Cut(
        blocks=(
            *("$B.EXACT_TOKEN_TYPES=", "var $$eval=_b_.eval=", "$B.js_from_root="),
            *("__BRYTHON__.ast_classes=", "__BRYTHON__.ast_attributes=", "$B.ast_js_to_py="),
        ),
        spans=(("// >>> brython compiler chain", "(function($B){$B.whenReady="),),
        types="SyntaxError",
        builtins="eval exec compile SyntaxError IndentationError TabError",
    ),
    "imports": Cut(
        blocks=("function idb_load(", "__BRYTHON__.builtin_module_names="),
        spans=(
            ("load:function(script_url){", "load1:function("),
            ("modules['browser.html']=(function", "}\nmodules['browser']=browser"),
            ("modules['javascript']=", "var $io=$B.$io="),
            ("modules['_sys']=", "function load(name,module_obj)"),
        ),
        functions="$B.import $B.$import_from $B.$__import__ $B.$__lazy_import__ $B.namespace "
        "$B.runPythonSource from_py run_js run_py $download_module $B.warn",
        types="lazy_import VFSFinder VFSLoader StdlibStaticFinder PathFinder PathEntryFinder "
        "PathLoader",
        builtins="__import__ help breakpoint copyright credits license exit quit",
    ),
    "script tags": Cut(
        # The last probes for old browsers with `eval`, which the content security policy forbids.
        blocks=("$B.py2js=", "globalThis.brython=", 'eval("async function* f(){}")'),
        spans=(("var date=new Date()\nvar formatter=", "$B.METH_VARARGS="),),
    ),
    "frames and tracebacks": Cut(
        functions="$B.handle_error $B.show_error $B.error_trace $B.print_stack $B.set_lineno "
        "$B.trace_line $B.trace_return $B.trace_exception $B.offer_suggestions_for_name_error "
        "$B.offer_suggestions_for_attribute_error "
        "$B.offer_suggestions_for_unexpected_keyword_error",
        types="super cell frame code traceback",
        builtins="super globals locals vars dir",
        syntax=(ast.With,),
    ),
    "files": Cut(blocks=("$B._BufferedReader=",), types="$io", builtins="open input print"),
    "bytes": Cut(
        blocks=("$B.fast_bytes=", "$B.memory_iterator.tp_iter="),
        builtins="bytes bytearray memoryview",
        methods="encode to_bytes from_bytes",
    ),
    "complex numbers": Cut(
        blocks=("function conv_complex(",), builtins="complex", methods="conjugate"
    ),
    "the match statement": Cut(blocks=("$B.pattern_match=",), syntax=(ast.Match,)),
    "coroutines": Cut(
        blocks=("$B.make_async=",),
        types="async_generator",
        builtins="aiter anext",
        syntax=(ast.AsyncFunctionDef,),
    ),
    "text methods that Brython gets wrong": Cut(
        blocks=("$B.unicode_casefold=",), methods="casefold center"
    ),
    "what mends.js replaces": Cut(
        blocks=("$B.$TimSort=",),
        functions="_b_.round $B.roundDownToFixed str_funcs.partition str_funcs.rpartition",
    ),
    "exception groups": Cut(
        types="BaseExceptionGroup",
        builtins="BaseExceptionGroup ExceptionGroup",
        syntax=(ast.TryStar,),
    ),
    "frozen collections": Cut(
        types="frozendict frozenset sentinel", builtins="frozendict frozenset sentinel"
    ),
    "Brython's additions to the DOM": Cut(
        types="JSMeta JSGenerator TagSum Attributes Query Clipboard"
    ),
}


def left_out(kind: str) -> dict[str, str]:
    """Return the names in one field of all the cuts, such as "builtins", each with its cut."""
    return {name: what for what, cut in CUTS.items() for name in getattr(cut, kind).split()}
