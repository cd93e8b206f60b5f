"""Brython's `javascript` module."""

from typing import Any

JSON: Any
