"""Query strings in, and JSON out."""

import json
from urllib.parse import parse_qsl


def query_pairs(query: str) -> list[tuple[str, str]]:
    """Return a query's names and values, blank ones included."""
    return parse_qsl(query, keep_blank_values=True)


def to_json(value: object) -> str:
    """Return compact JSON."""
    return json.dumps(value, separators=(",", ":"))
