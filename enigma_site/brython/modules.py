"""Read the page's Python, drop what only people and mypy need, check it and compile it.

Each module is cached apart, so an edit compiles one file.
"""

import ast
from collections.abc import Callable, Container, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

import loky

from enigma_site import cache
from enigma_site.brython import compiler, refusals, shake
from enigma_site.brython.lowering import names_bound
from enigma_site.errors import BuildError

_BUILT_IN = {"browser": {"document", "self", "window"}, "javascript": {"JSON"}}
_FILES_PER_PROCESS = 25  # Fewer would not pay for its start.
_HERE = Path(__file__).parent
# All that a module's script depends on. A new bundle changes none.
_TOOLS = [path for path in sorted(_HERE.glob("*.py")) if path.name != "bundles.py"]


class Import(NamedTuple):
    """`from module import name`, on some line."""

    line: int
    module: str
    name: str


class Compiled(NamedTuple):
    """A module's script, and all that the later steps need to know about it."""

    path: str
    script: str
    mentions: set[str]
    imports: list[Import]
    exports: set[str]


def compiled_package(folder: Path) -> dict[str, Compiled]:
    """Return a package's modules by name, or raise BuildError with the file and line at fault."""
    tools = cache.fingerprint(_TOOLS)
    paths = [file.relative_to(folder.parent).as_posix() for file in sorted(folder.rglob("*.py"))]
    sources = [(path, (folder.parent / path).read_bytes()) for path in paths]
    by_key = {repr((tools, source)): source for source in sources}
    results = cache.kept_all(list(by_key), lambda keys: _all([by_key[key] for key in keys]))
    modules = {module_name(one.path): one for one in results}
    exports = _BUILT_IN | {name: module.exports for name, module in modules.items()}
    for module in results:
        _check_imports(module, exports)
    return modules


def _check_imports(module: Compiled, exports: Mapping[str, set[str]]) -> None:
    for line, source, name in module.imports:
        refusal = f"{module.path}:{line}: cannot import"
        if source not in exports:
            raise BuildError(f"{refusal} {source}: it is not in the app, and {refusals.NO_LIBRARY}")
        if name not in exports[source] and f"{source}.{name}" not in exports:
            raise BuildError(f"{refusal} {name} from {source}")


def _all(sources: list[tuple[str, bytes]]) -> Iterator[Compiled]:
    """Compile some files, on several cores if they are many."""
    processes = min(loky.cpu_count(), len(sources) // _FILES_PER_PROCESS)
    if processes < 2:
        yield from (compiled_module(*source) for source in sources)
    else:
        with loky.ProcessPoolExecutor(processes) as pool:
            yield from pool.map(compiled_module, *zip(*sources, strict=True), chunksize=4)


def compiled_module(path: str, source: bytes) -> Compiled:
    tree = read_module(path, source)
    for line, problem in refusals.problems(tree):
        raise BuildError(f"{path}:{line}: {problem}")
    imports, exports = imports_of(tree), names_bound(tree.body)
    script = compiler.compiled(module_name(path), path, tree)
    return Compiled(path, script, shake.mentions(script), imports, exports)


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def read_module(path: str, source: bytes) -> ast.Module:
    """Return a module with no annotations, docstrings or type-only imports."""
    try:
        compile(source, path, "exec")  # Finds more than parsing does: a stray `return`.
    except SyntaxError as error:
        raise BuildError(f"{path}:{error.lineno}: syntax error: {error.msg}") from error
    return _stripped(ast.parse(source))


def imports_of(tree: ast.Module) -> list[Import]:
    return [
        Import(node.lineno, node.module, alias.name)
        for node in ast.walk(tree)
        if isinstance(node, ast.ImportFrom) and node.module
        for alias in node.names
    ]


def reachable(
    entry: str, known: Container[str], imports: Callable[[str], list[Import]]
) -> set[str]:
    """Return `entry`, and all the known modules that it imports, however indirectly."""
    found, waiting = set(), [entry]
    while waiting:
        name = waiting.pop()
        if name in known and name not in found:
            found.add(name)
            for one in imports(name):
                waiting += [one.module, f"{one.module}.{one.name}"]
    return found


def _names_used(tree: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}


def _stripped(tree: ast.Module) -> ast.Module:
    used = _names_used(tree)
    _TypeRemover().visit(tree)
    _ImportRemover(used - _names_used(tree)).visit(tree)
    for node in ast.walk(tree):
        if getattr(node, "body", None) == []:
            vars(node)["body"] = [ast.Pass()]
    return tree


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
