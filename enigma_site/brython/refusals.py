"""The Python that the page could not run as CPython does, and that the build therefore refuses."""

import ast
import builtins
import re
from collections.abc import Iterator, Mapping

from enigma_site.brython.cuts import CUTS, left_out
from enigma_site.brython.lowering import unbound_names

SPECIAL_NAMES = {
    *("__init__", "__eq__", "__lt__", "__hash__", "__repr__", "__str__", "__bool__", "__len__"),
    *("__iter__", "__getitem__", "__contains__", "__call__", "__name__", "__all__"),
}
"""The special names that are known to work. A test holds each to CPython."""

_BUILTINS, _METHODS = left_out("builtins"), left_out("methods")
_SYNTAX = {kind: what for what, cut in CUTS.items() for kind in cut.syntax}
_BY_NAME = ("getattr", "hasattr", "setattr", "delattr")
NO_LIBRARY = "there is no standard library"


def problems(tree: ast.Module) -> Iterator[tuple[int, str]]:
    """Yield the line and the cause of each refusal that a module shows by itself."""
    parents = {child: node for node in ast.walk(tree) for child in ast.iter_child_nodes(node)}
    for node, parent in parents.items():
        problem = _import_problem(node) or _cut_problem(node) or _name_problem(node)
        if problem := problem or _statement_problem(node, parent, parents):
            yield getattr(node, "lineno", 1), problem
    for name in unbound_names(tree):
        if name.id in _BUILTINS:
            yield name.lineno, _needs(name.id, _BUILTINS[name.id])
        elif name.id.startswith("_") or not hasattr(builtins, name.id):
            yield name.lineno, f"`{name.id}` is not defined in the page"


def _needs(name: str, cut: str) -> str:
    return f"`{name}` is left out of the page's runtime, with {cut}"


def _cut_problem(node: ast.AST) -> str | None:
    if isinstance(node, ast.Constant) and (kind := type(node.value).__name__) in _BUILTINS:
        return _needs(kind, _BUILTINS[kind])
    if isinstance(node, ast.Attribute) and node.attr in _METHODS:
        return _needs("." + node.attr, _METHODS[node.attr])
    if type(node) in _SYNTAX:
        return _needs(type(node).__name__, _SYNTAX[type(node)])
    return None


def _name_problem(node: ast.AST) -> str | None:
    match node:
        case ast.Attribute(attr=name) | ast.FunctionDef(name=name) | ast.Name(id=name):
            if re.fullmatch("__[a-z_]+__", name) and name not in SPECIAL_NAMES:
                return f"`{name}` is not among the special names that work in the page"
        case ast.Call(func=ast.Name(id=function), args=[_, name_given, *_]) if function in _BY_NAME:
            if not isinstance(name_given, ast.Constant):
                return f"give `{function}` a literal name: methods that nothing names are left out"
            written_out = ast.Attribute(node, str(name_given.value))
            return _cut_problem(written_out) or _name_problem(written_out)
    return None


def _statement_problem(
    node: ast.AST, parent: ast.AST, parents: Mapping[ast.AST, ast.AST]
) -> str | None:
    match node:
        case ast.Name(ctx=ast.Del()):
            return "the page cannot `del` a variable"
        case ast.ClassDef(keywords=[_, *_]):
            return "the page has no metaclasses"
        case ast.Yield() | ast.YieldFrom() if not isinstance(parent, ast.Expr):
            return "`yield` must be a statement of its own: it has no value in the page"
        case ast.Raise(exc=None):
            while not isinstance(parent, ast.ExceptHandler | ast.FunctionDef | ast.Module):
                parent = parents[parent]
            if not isinstance(parent, ast.ExceptHandler):
                return "a bare `raise` must stand in an `except` block"
    if type(node).__name__ == "TypeAlias" or getattr(node, "type_params", None):
        return "the page has only the syntax of Python 3.11"
    return None


def _import_problem(node: ast.AST) -> str | None:
    if isinstance(node, ast.Import):
        name = node.names[0].name
        return f"cannot import {name}: the page has only `from ... import`, and {NO_LIBRARY}"
    if isinstance(node, ast.ImportFrom) and node.level:
        return "name the module in full: the page has no relative imports"
    return None
