"""What the solver's commands share in printing."""

import re
import sys
import textwrap
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:  # An audit starts sooner without the prover.
    from enigma_site.library.proof import ProofStep

NO_REPEATS_WEIGHED = "Only guesses without repeats were weighed. One with repeats may do better."


def show(lines: Iterable[str]) -> None:
    """Print the answer. A reader that has gone, like `head`, changes no exit status."""
    with suppress(BrokenPipeError):
        print("\n".join(lines))


def tell(notes: Iterable[str]) -> None:
    """Print notes on standard error, where they disturb no program that reads the answer."""
    for note in notes:
        print(f"enigma: {note}", file=sys.stderr)


def proof_lines(steps: Iterable["ProofStep"], conclusion: str) -> Iterator[str]:
    """Yield a proof as a numbered list."""
    for number, step in enumerate(steps, 1):
        for index, line in enumerate(step.text.splitlines()):
            start = "    " if index else f"{number:>2}. "
            hang = "      " if line.startswith("- ") else "    "
            # A line that began with a digit would look like another step.
            tied = re.sub(r" (?=\d)", "\N{NBSP}", line)
            wrapped = textwrap.fill(tied, 80, initial_indent=start, subsequent_indent=hang)
            yield wrapped.replace("\N{NBSP}", " ")
    yield conclusion


def is_watched() -> bool:
    """Return whether standard error is a terminal, where a progress bar is of use."""
    return sys.stderr.isatty()


def fields_of(result: object, names: str) -> dict[str, Any]:
    """Return some of a result's fields, for JSON. `names` are parted by spaces."""
    return {name: getattr(result, name) for name in names.split()}
