"""Cut Brython's runtime down to what the app can reach, and add the scripts beside this file.

`linker.js` stands in for parts that are cut, `mends.js` for parts that are wrong, and
`fast_paths.js` speeds up common operations.
"""

import re
from importlib.metadata import version
from importlib.resources import files
from pathlib import Path

from enigma_site import cache, minify
from enigma_site.brython import shake
from enigma_site.brython.cuts import CUTS
from enigma_site.brython.javascript import parse, text_of, without_comments
from enigma_site.brython.rename import shortened
from enigma_site.errors import BuildError

VERSION = "3.15.0"
NOTICE = "/*! Brython, (c) 2012 Pierre Quentel, BSD 3-Clause License: see third-party.txt */\n"

# Small changes to what stays, each with the code that it replaces.
_MENDS = {
    # A dict keeps the order of keys like "1122", which a JavaScript object would sort.
    "if(isNaN(int)||int >=0){": "if(isNaN(int)){",
    # Sorting has one way to compare, and rounding to a whole number is like any other rounding.
    "self.$cl=$elts_class(self)": "",
    "res=Math.round(value)+(fmt.alternate": "res=$B.roundDownToFixed(value,0)+(fmt.alternate",
    # `int(text, base)` overwrote its own second argument.
    "int.$factory=function(value,base){": "int.$factory=function(){",
    # Python code keeps no frames, so an exception notes JavaScript's stack in their place.
    "notes:_b_.None,__traceback__": (
        "origin:cls===_b_.StopIteration?null:Error(),notes:_b_.None,__traceback__"
    ),
    # A JavaScript error in an event handler is reported like any other, and not just logged.
    "catch(err){if(err.ob_type !==undefined){$B.handle_error(err)}": (
        "catch(err){if(true){$B.handle_error(err)}"
    ),
}


def stock_runtime() -> str:
    """Return brython.js as it was released."""
    if (found := version("brython")) != VERSION:
        raise BuildError(f"The build needs Brython {VERSION} exactly, and found {found}.")
    return (files("brython") / "data" / "brython.js").read_text(encoding="utf-8")


def _position(script: str, marker: str, what: str) -> int:
    """Return where a marker is, or fail the build: a change of version must not go unnoticed."""
    if marker not in script:
        raise BuildError(f"brython.js has changed: the marker for {what} is missing: {marker}")
    return script.index(marker)


def replaced(script: str, old: str, new: str) -> str:
    """Return the script with some of its code changed, or fail the build if that is not there."""
    _position(script, old, "a change")
    return script.replace(old, new)


def shipped_runtime(mentions: set[str]) -> str:
    """Return the trimmed runtime, minified. It is cached until the app needs another part of it."""
    wanted = shake.that_may_matter(mentions, stock_runtime())
    key = cache.fingerprint([Path(__file__).parent, Path(minify.__file__)]) + repr(sorted(wanted))
    script = cache.kept(key, lambda: minify.script(without_comments(trimmed_runtime(wanted))))
    return NOTICE + script


def trimmed_runtime(mentions: set[str]) -> str:
    """Return the parts of the runtime that an app can reach, given all that the app mentions."""
    script = stock_runtime()
    for what, cut in CUTS.items():
        for first, last in cut.spans:
            start = _position(script, first, what)
            script = script[:start] + script[start + _position(script[start:], last, what) :]
    markers = {marker: what for what, cut in CUTS.items() for marker in cut.blocks}
    for marker, what in markers.items():
        _position(script, marker, what)
    blocks = [text_of(node) for node in parse(script).named_children]
    script = ";\n".join(text for text in blocks if not any(marker in text for marker in markers))
    for old, new in _MENDS.items():
        script = replaced(script, old, new)
    script = re.sub(r"(?m)^(init_type\([^`\n]*)`[^`]*`", r"\1$B.NULL", script)  # Types' docstrings.
    ours = "".join(
        (files(__package__) / name).read_text(encoding="utf-8")
        for name in ("linker.js", "mends.js", "fast_paths.js")
    )
    return shortened(shake.shake(script, mentions | shake.mentions(ours)) + ";\n" + ours)
