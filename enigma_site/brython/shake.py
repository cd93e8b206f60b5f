"""Remove the functions of brython.js that no reachable code mentions by name.

This goes by names alone, never by what a test run happened to call, so error paths stay in. The
name b is mentioned as "b". As a property of a it is also "a.b", and as a string "'b".
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from tree_sitter import Node

from enigma_site.brython import javascript
from enigma_site.brython.cuts import left_out
from enigma_site.brython.javascript import Edit, edited, found, parse, part, text_of

_NAMES = {"identifier", "property_identifier", "shorthand_property_identifier"}
_MENTIONING = """[
    (identifier) (property_identifier) (shorthand_property_identifier)
    (string_fragment) (member_expression)
] @one"""
_WORD = re.compile(r"[\w$]+")
_STUB = "$B.left_out()"

_UNREACHABLE = {*left_out("functions"), *(f"_b_.{name}" for name in left_out("builtins"))}
_UNUSED_TYPES = left_out("types")
# Called by JavaScript itself, or under names that the runtime puts together.
_ALWAYS_CALLED = re.compile(r"__\w+__|(tp|nb|sq|mp|am|bf)_\w+|next|get|set|has|toString|valueOf")
_NAME_LISTS = re.compile(
    r".*\.(tp_methods|tp_getset|classmethods|staticmethods|functions_or_methods|builtin_funcs)"
)


def mentions(script: str) -> set[str]:
    """Return all that a script mentions, reachable or not."""
    return {key for node in found(parse(script), _MENTIONING) for key in _mentions(node)}


def that_may_matter(roots: set[str], script: str) -> set[str]:
    """Return those of some mentions that could keep one of a script's functions."""
    words = set(_WORD.findall(script))
    words |= {_method_name(word) for word in words}
    return {one for one in roots if words.issuperset(_WORD.findall(one))}


def shake(script: str, roots: Iterable[str]) -> str:
    """Return `script` without the functions that neither it nor `roots` can reach."""
    live = set(roots)
    dormant: dict[str, list[Node]] = defaultdict(list)
    unreached: dict[int, Node] = {}
    edits: list[Edit] = []
    tree = parse(script)
    waiting = [tree]
    while waiting:
        node = waiting.pop()
        if _is_logging(node):
            edits.append((node.start_byte, node.end_byte, "0"))
            continue
        if _only_lists_names(node):
            continue
        for key in set(_mentions(node)) - live:
            live.add(key)
            waiting.extend(
                woken for woken in dormant.pop(key, []) if unreached.pop(woken.id, None) is not None
            )
        for child in _uses(node):
            keys = _kept_by(child)
            if keys is None or keys & live:
                waiting.append(child)
            else:
                unreached[child.id] = child
                for key in keys:
                    dormant[key].append(child)
    edits.extend(map(_removal, unreached.values()))
    return edited(script, edits)


def _mentions(node: Node) -> Iterator[str]:
    if node.type in _NAMES:
        yield text_of(node)
    elif node.type == "string_fragment" and _WORD.fullmatch(text := text_of(node)):
        yield from (text, "'" + text)
    elif node.type == "member_expression":
        owner = _WORD.findall(text_of(node.child_by_field_name("object"))[-40:])
        yield f"{''.join(owner[-1:])}.{text_of(node.child_by_field_name('property'))}"


def _target(function: Node) -> Node | None:
    """Return what a function is being assigned to, if that is the only way to get at it."""
    parent = function.parent
    if function.type in javascript.FUNCTION_DECLARATIONS:
        return function.child_by_field_name("name")
    if function.type not in javascript.FUNCTION_VALUES or parent is None:
        return None
    if parent.type == "pair":
        return parent.child_by_field_name("key")
    if parent.type == "variable_declarator":
        return parent.child_by_field_name("name")
    if parent.type == "assignment_expression" and _is_statement(parent):
        target = parent.child_by_field_name("left")
        return target if target and target.type == "member_expression" else None
    return None


def _is_statement(node: Node) -> bool:
    return node.parent is not None and node.parent.type == "expression_statement"


def _uses(node: Node) -> list[Node]:
    """Return a node's children, less the name under which it defines a function."""
    children = node.named_children
    defined = (
        _target(children[-1])
        if children and children[-1].type in javascript.FUNCTION_VALUES
        else None
    )
    return [child for child in children if child != defined]


def _kept_by(node: Node) -> set[str] | None:
    """Return the mentions that keep a function, or None for what is always kept."""
    target = _target(node)
    if target is None or node.has_error:
        return None
    definition = text_of(target).strip("'\"")
    owner, _, name = definition.rpartition(".")
    kind = owner.rpartition(".")[2].removesuffix("_funcs")
    if definition in _UNREACHABLE or kind in _UNUSED_TYPES:
        return set()
    if owner.endswith("funcs"):  # A Python method. Its name may be a JavaScript method's too.
        return {"'" + _method_name(name), f"{owner}.{name}", f"tp_funcs.{name}"}
    return None if _ALWAYS_CALLED.fullmatch(name) else {name}


def _method_name(function: str) -> str:
    return function.removesuffix("_get").removesuffix("_set")


def _only_lists_names(node: Node) -> bool:
    if node.type != "assignment_expression":
        return False
    return _NAME_LISTS.fullmatch(text_of(part(node, "left"))) is not None


def _is_logging(node: Node) -> bool:
    return node.type == "call_expression" and text_of(part(node, "function")) == "console.log"


def _removal(node: Node) -> Edit:
    parent, name = node.parent, text_of(_target(node))
    if node.type in javascript.FUNCTION_DECLARATIONS:
        return node.start_byte, node.end_byte, f"function {name}(){{{_STUB}}}"
    # Start-up code may touch any function but those of $B itself, even if nothing calls it.
    may_vanish = name.startswith("$B.") and name.count(".") == 1
    if parent and parent.type == "assignment_expression" and may_vanish:
        return parent.start_byte, parent.end_byte, "0"
    return node.start_byte, node.end_byte, f"function(){{{_STUB}}}"
