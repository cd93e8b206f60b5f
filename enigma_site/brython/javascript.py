"""Read and edit JavaScript by its syntax, so that nothing inside a string is ever touched."""

from collections.abc import Iterable
from functools import cache

import tree_sitter_javascript
from tree_sitter import Language, Node, Parser, Query, QueryCursor

FUNCTION_VALUES = {"function_expression", "generator_function", "arrow_function"}
FUNCTION_DECLARATIONS = {"function_declaration", "generator_function_declaration"}

Edit = tuple[int, int, str]
"""Where a replacement starts and ends, in bytes, and its text."""

_LANGUAGE = Language(tree_sitter_javascript.language())


def parse(script: str) -> Node:
    """Return the syntax tree of a script."""
    return Parser(_LANGUAGE).parse(script.encode()).root_node


def found(tree: Node, pattern: str) -> list[Node]:
    """Return the nodes that a tree-sitter query captures as @one."""
    return QueryCursor(_query(pattern)).captures(tree).get("one", [])


@cache
def _query(pattern: str) -> Query:
    return Query(_LANGUAGE, pattern)


def text_of(node: Node | None) -> str:
    """Return a node's source."""
    return (node.text or b"").decode() if node else ""


def part(node: Node, name: str) -> Node:
    """Return a part that the grammar gives every node of its type, such as a call's "function"."""
    child = node.child_by_field_name(name)
    assert child is not None, f"{node.type} has no {name}"
    return child


def edited(script: str, edits: Iterable[Edit]) -> str:
    """Return a script with some edits made. They must not overlap."""
    source, pieces, done = script.encode(), [], 0
    for start, end, replacement in sorted(edits):
        pieces += [source[done:start], replacement.encode()]
        done = end
    return b"".join([*pieces, source[done:]]).decode()


def without_comments(script: str) -> str:
    """Return a script with a space in the place of each comment. The minifier would keep them."""
    comments = found(parse(script), "(comment) @one")
    return edited(script, [(one.start_byte, one.end_byte, " ") for one in comments])
