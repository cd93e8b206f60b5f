"""Query strings in, and JSON out.

`json` and `urllib.parse` bring in `re` and `enum`, which would be most of a cold start. The little
that is needed of them is here, and tests hold it to them.
"""

_HEX = "0123456789abcdefABCDEF"


def query_pairs(query: str) -> list[tuple[str, str]]:
    """Return a query's names and values, as `parse_qsl` does when it keeps blank values."""
    fields = [field.partition("=") for field in query.split("&") if field]
    return [(_unquoted(name), _unquoted(value)) for name, _, value in fields]


def _unquoted(text: str) -> str:
    first, *escapes = text.replace("+", " ").split("%")
    data = first.encode(errors="replace")
    for piece in escapes:
        is_escape = len(piece) > 1 and not piece[:2].strip(_HEX)
        data += bytes.fromhex(piece[:2]) if is_escape else b"%"
        data += piece[2 if is_escape else 0 :].encode(errors="replace")
    return data.decode(errors="replace")


def to_json(value: object) -> str:
    """Return JSON for None, an int, a string, or a list or dict of those."""
    if isinstance(value, dict):
        return "{" + ",".join(f"{to_json(key)}:{to_json(value[key])}" for key in value) + "}"
    if isinstance(value, list):
        return "[" + ",".join(map(to_json, value)) + "]"
    if isinstance(value, str):
        return '"' + "".join(map(_escaped, value)) + '"'
    return "null" if value is None else str(value)


def _escaped(character: str) -> str:
    is_special = character < " " or character in '"\\' or "\ud800" <= character <= "\udfff"
    return f"\\u{ord(character):04x}" if is_special else character
