"""Brython's `browser` module. JavaScript objects have no Python types."""

from typing import Any

document: Any
self: Any
window: Any
