"""What the library shows: tables for a terminal or a notebook, and bars on standard error."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from html import escape
from typing import Any

Cells = list[list[object]]
"""The headings, and then the lines."""

MoveTo = Callable[[float], None]


def text_table(table: Cells) -> str:
    """Return a table in columns of text: the first to the left, and the others to the right."""
    lines = [[_shown(cell) for cell in line] for line in table]
    first, *widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join(
        "  ".join([name.ljust(first), *map(str.rjust, cells, widths)]) for name, *cells in lines
    )


def html_table(table: Cells, caption: str = "") -> str:
    """Return a table as HTML."""

    def row(tag: str, line: list[object]) -> str:
        return "<tr>" + "".join(f"<{tag}>{escape(_shown(one))}</{tag}>" for one in line) + "</tr>"

    title = f"<caption>{escape(caption)}</caption>" if caption else ""
    body = "".join(row("td", line) for line in table[1:])
    return f"<table>{title}<thead>{row('th', table[0])}</thead><tbody>{body}</tbody></table>"


def _shown(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.3f}"
    return f"{cell:,}" if type(cell) is int else "" if cell is None else str(cell)


@contextmanager
def progress_bar(is_shown: bool, **looks: Any) -> Iterator[MoveTo]:
    """Yield a function that moves the bar to a place. `looks` are tqdm's arguments."""
    if not is_shown:
        yield lambda done: None
        return
    from tqdm import tqdm  # Importing it takes as long as a classic audit.

    with tqdm(leave=False, **looks) as bar:

        def move_to(done: float) -> None:
            bar.update(done - bar.n)

        yield move_to


def search_bar(is_shown: bool, time: str) -> AbstractContextManager[MoveTo]:
    """Return a bar from 0 to 1, which only shows once a search has taken a second."""
    layout = "Searching {percentage:3.0f}%|{bar}| " + time
    return progress_bar(is_shown, total=1, bar_format=layout, delay=1, miniters=0)
