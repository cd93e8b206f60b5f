"""Read the browser's Python: drop what only people and mypy need, and check the rest."""

import ast
from dataclasses import dataclass
from pathlib import Path

from enigma_site.brython.lowering import names_bound
from enigma_site.brython.refusals import problems
from enigma_site.errors import BuildError


@dataclass(frozen=True)
class Module:
    """A module with no annotations, docstrings or type-only imports."""

    name: str
    path: str
    tree: ast.Module

    def source(self) -> str:
        return ast.unparse(self.tree) + "\n"

    def imports(self) -> set[str]:
        """Return every dotted name that the module imports, and that might be a module."""
        return {
            name
            for node in ast.walk(self.tree)
            if isinstance(node, ast.ImportFrom) and node.module
            for name in (node.module, *(f"{node.module}.{alias.name}" for alias in node.names))
        }


def read_package(folder: Path) -> dict[str, Module]:
    """Return a package's modules by name, or raise BuildError with the file and line at fault."""
    modules = {}
    for file in sorted(folder.rglob("*.py")):
        path = file.relative_to(folder.parent).as_posix()
        name = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        modules[name] = Module(name, path, _stripped(_parse(file, path)))
    offered = exports(modules)
    for module in modules.values():
        for line, problem in problems(module.tree, offered):
            raise BuildError(f"{module.path}:{line}: {problem}")
    return modules


def exports(modules: dict[str, Module]) -> dict[str, set[str]]:
    """Return the names that can be imported from each module."""
    return {name: names_bound(module.tree.body) for name, module in modules.items()}


def reachable(modules: dict[str, Module], entry: str) -> set[str]:
    """Return the names of `entry` and of all the modules that it imports, however indirectly."""
    found, waiting = set(), [entry]
    while waiting:
        name = waiting.pop()
        if name in modules and name not in found:
            found.add(name)
            waiting.extend(modules[name].imports())
    return found


def _parse(file: Path, path: str) -> ast.Module:
    try:
        compile(file.read_bytes(), path, "exec")  # Finds more than parsing does: a stray `return`.
    except SyntaxError as error:
        raise BuildError(f"{path}:{error.lineno}: syntax error: {error.msg}") from error
    return ast.parse(file.read_bytes())


def _names_used(tree: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}


def _stripped(tree: ast.Module) -> ast.Module:
    used = _names_used(tree)
    _TypeRemover().visit(tree)
    _ImportRemover(used - _names_used(tree)).visit(tree)
    for node in ast.walk(tree):
        if getattr(node, "body", None) == []:
            vars(node)["body"] = [ast.Pass()]
    return ast.fix_missing_locations(tree)


class _TypeRemover(ast.NodeTransformer):
    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST | None:
        is_type_only = "TypedDict" in [ast.unparse(base) for base in node.bases]
        return None if is_type_only else self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        if node.value is None or ast.unparse(node.annotation) == "TypeAlias":
            return None
        return ast.copy_location(ast.Assign([node.target], node.value), node)


class _ImportRemover(ast.NodeTransformer):
    def __init__(self, type_only: set[str]) -> None:
        self.type_only = type_only

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        node.names = [one for one in node.names if (one.asname or one.name) not in self.type_only]
        return node if node.names and node.module != "__future__" else None
