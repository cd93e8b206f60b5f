"""Types for command-line arguments, which argparse calls on the text."""

import argparse
from collections.abc import Callable
from datetime import UTC, datetime

from brython_app.rules.numbers import whole_number


def number_between(low: int, high: int) -> Callable[[str], int]:
    """Return the type of a whole number from `low` to `high`."""

    def parse(text: str) -> int:
        number = whole_number(text)
        if number is None or not low <= number <= high:
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {low} to {high}")
        return number

    return parse


def moment(text: str) -> datetime:
    """Return an ISO date and time, in UTC unless it names a zone."""
    try:
        parsed = datetime.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not like 2026-03-29T00:30:00Z") from None
    return parsed if parsed.tzinfo else parsed.replace(tzinfo=UTC)
