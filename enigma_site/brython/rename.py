"""Give the variables inside a script's functions short names, which the minifier does not do.

Globals, properties, and the names of functions and classes stay, so stack traces can be read.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count, product
from string import ascii_letters

from tree_sitter import Node

from enigma_site.brython import javascript
from enigma_site.brython.javascript import Edit, part, text_of

_FUNCTIONS = {*javascript.FUNCTION_VALUES, *javascript.FUNCTION_DECLARATIONS, "method_definition"}
_BLOCKS = {"statement_block", "for_statement", "for_in_statement", "catch_clause", "switch_body"}
_SHORTHANDS = {"shorthand_property_identifier", "shorthand_property_identifier_pattern"}
_KEYWORDS = {"as", "do", "if", "in", "of", "for", "let", "new", "try", "var"}


@dataclass(eq=False)
class _Variable:
    uses: list[Node] = field(default_factory=list)
    name: str = ""


class _Scope:
    """A function, or a block of one. All the variables of a function get different names."""

    def __init__(self, parent: "_Scope | None", is_function: bool) -> None:
        self.parent = parent
        self.function: _Scope = parent.function if parent and not is_function else self
        self.declared: dict[str, _Variable] = {}
        self.own: list[_Variable] = []
        self.borrowed: set[_Variable] = set()  # From outer functions. They must not be hidden.

    def declare(self, pattern: Node) -> None:
        for name in _names_in(pattern):
            if self.parent and name not in self.declared:
                self.declared[name] = _Variable()
                self.function.own.append(self.declared[name])

    def find(self, name: str) -> _Variable | None:
        """Return the variable that a name means here, or None for a global."""
        if name in self.declared or self.parent is None:
            return self.declared.get(name)
        variable = self.parent.find(name)
        if variable and self.function is self:
            self.borrowed.add(variable)
        return variable


def shortened(script: str) -> str:
    """Return a script that does the same with shorter names."""
    functions, uses, kept = _survey(javascript.parse(script))
    reserved = kept | _KEYWORDS
    for node, scope in uses:
        name = text_of(node)
        if name not in kept and (variable := scope.find(name)):
            variable.uses.append(node)
        else:
            reserved.add(name)
    edits: list[Edit] = []
    for function in functions:  # The outer ones come first.
        hidden = {variable.name for variable in function.borrowed}
        names = (name for name in _short_names() if name not in reserved and name not in hidden)
        for variable in function.own:
            variable.name = next(names)
            for node in variable.uses:
                key = f"{text_of(node)}:" if node.type in _SHORTHANDS else ""
                edits.append((node.start_byte, node.end_byte, key + variable.name))
    return javascript.edited(script, edits)


def _survey(tree: Node) -> tuple[list[_Scope], list[tuple[Node, _Scope]], set[str]]:
    """Return the functions, each name with the scope that it stands in, and the names to keep."""
    functions, uses, kept = [], [], set()
    waiting = [(tree, _Scope(None, is_function=True))]
    while waiting:
        node, scope = waiting.pop()
        kind, child = node.type, node.child_by_field_name
        if kind == "identifier" or kind in _SHORTHANDS:
            uses.append((node, scope))
        elif kind in _FUNCTIONS or kind in _BLOCKS:
            scope = _Scope(scope, is_function=kind in _FUNCTIONS)
            if kind in _FUNCTIONS:
                functions.append(scope)
            if parameters := child("parameters") or child("parameter"):
                scope.declare(parameters)
            if keyword := child("kind"):  # As in `for (var x of y)`.
                (scope.function if keyword.type == "var" else scope).declare(part(node, "left"))
        elif kind == "variable_declaration":
            scope.function.declare(node)
        elif kind == "lexical_declaration":
            scope.declare(node)
        if kind != "variable_declarator" and (name := child("name")) and name.type == "identifier":
            kept.add(text_of(name))
        waiting.extend((inner, scope) for inner in reversed(node.named_children))
    return functions, uses, kept


def _names_in(pattern: Node) -> list[str]:
    """Return the names that a declaration, a list of parameters or a pattern binds."""
    if pattern.type == "identifier" or pattern.type in _SHORTHANDS:
        return [text_of(pattern)]
    for side in ("name", "left", "value"):  # The other side is a default, a value or a key.
        if inner := pattern.child_by_field_name(side):
            return _names_in(inner)
    return [name for inner in pattern.named_children for name in _names_in(inner)]


def _short_names() -> Iterator[str]:
    for length in count(1):
        yield from map("".join, product(ascii_letters, repeat=length))
