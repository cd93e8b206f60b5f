"""`compare`: several strategies on the same codes, side by side."""

import csv
import io
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from importlib.util import find_spec
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar, Unpack

from brython_app.rules.board import CLASSIC, Board, Code
from brython_app.rules.errors import InputError, quoted
from brython_app.solver.strategies import OPTIMAL, StrategyError
from enigma_site.library.arguments import Game, RuleKeywords, variant_of
from enigma_site.library.display import html_table, text_table
from enigma_site.library.lab.audit import (
    ONLY_OPTIMAL,
    AuditResult,
    Games,
    notes_on,
    result_of,
    table_of,
)
from enigma_site.library.lab.callers_player import Guesser
from enigma_site.library.optimal.play import within_words
from enigma_site.library.players import STRATEGIES, Metric, name_of
from enigma_site.library.pool import Workers

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_T = TypeVar("_T")
_Some: TypeAlias = Mapping[str, _T] | Iterable[_T] | _T
"""One, several, or several by the names that they are to have."""

_MOST_UNASKED = 1296  # On more codes than this, optimal can take minutes, so it has to be named.
_FORMATS = (".png", ".svg", ".pdf")
_GROUP_WIDTH = 0.84  # Of the step from one number of guesses to the next.


@dataclass(frozen=True)
class Comparison:
    """An audit of each strategy. Loop over it, or look one up by name or by number."""

    title: str
    results: tuple[AuditResult, ...]

    def __iter__(self) -> Iterator[AuditResult]:
        return iter(self.results)

    def __len__(self) -> int:
        return len(self.results)

    def __getitem__(self, key: str | int) -> AuditResult:
        by_name = {one.strategy: one for one in self.results}
        return by_name[key] if isinstance(key, str) else self.results[key]

    def __repr__(self) -> str:
        return "\n".join([text_table(table_of(self.results)), *notes_on(self)])

    def _repr_html_(self) -> str:
        return html_table(table_of(self.results), ". ".join([self.title, *notes_on(self)]))

    def csv(self) -> str:
        """Return the table for a spreadsheet."""
        text = io.StringIO()
        csv.writer(text, lineterminator="\n").writerows(table_of(self.results))
        return text.getvalue()

    def plot(self, file: str | PathLike[str] | None = None) -> "Figure":
        """Return a Matplotlib figure of the distributions, and save it if a file is named."""
        check_plot(file)  # Matplotlib is optional, so it is imported only now.
        from matplotlib import style
        from matplotlib.figure import Figure
        from matplotlib.ticker import MaxNLocator

        # The colors of petroff10 suit any eyesight.
        with style.context(["petroff10", {"text.parse_math": False}]):
            figure = Figure(figsize=(9, 4.5), dpi=150, layout="constrained")
            axes, width = figure.subplots(), _GROUP_WIDTH / len(self)
            for index, one in enumerate(self):
                shift = (index + 0.5) * width - _GROUP_WIDTH / 2
                places = [guesses + shift for guesses in range(1, one.worst + 1)]
                label = f"{one.strategy}: {one.average:.3f}, {one.worst}"
                axes.bar(places, one.distribution, width, label=label)
            axes.set(
                title=self.title, xlabel="Guesses to crack the code", ylabel="Games", axisbelow=True
            )
            axes.xaxis.set_major_locator(MaxNLocator(20, integer=True))
            axes.yaxis.set_major_locator(MaxNLocator("auto", integer=True, steps=[1, 2, 5, 10]))
            longest = max(one.worst for one in self)
            axes.set_xlim(0.5, longest + 0.5)
            for guesses in range(2, longest + 1, 2):  # Stripes show which bars belong together.
                axes.axvspan(guesses - 0.5, guesses + 0.5, color="0.95", zorder=0)
            axes.yaxis.set_major_formatter("{x:,.0f}")
            axes.grid(axis="y", alpha=0.3)
            axes.spines[["top", "right"]].set_visible(False)
            figure.legend(
                title="Strategy: average, worst", loc="outside right center", frameon=False
            )
            if file is not None:
                figure.savefig(Path(file))
        return figure


def compare(
    strategies: _Some[str | Metric] | None = None,
    board: Game = CLASSIC,
    *,
    players: _Some[Guesser] = (),
    first: Code | None = None,
    within: int | None = None,
    games: int | None = None,
    jobs: int | None = None,
    executor: Executor | None = None,
    progress: bool = False,
    **rules: Unpack[RuleKeywords],
) -> Comparison:
    """Audit some strategies, or all that suit the board, and then a caller's `players`.

    A function goes by its own name, or by its key in a dict. `within` holds for optimal alone.
    The rest is as in `audit`.
    """
    game = variant_of(board, rules)
    named = _named(_suited(game.board, within) if strategies is None else strategies)
    if within is not None and OPTIMAL not in [one for _, one in named]:
        raise StrategyError(ONLY_OPTIMAL)
    entries = [
        (name, Games(game, one, None, first, games, within if one == OPTIMAL else None))
        for name, one in named
    ]
    entries += [(name, Games(game, None, one, first, games, None)) for name, one in _named(players)]
    if not entries:
        raise StrategyError("A comparison needs at least one strategy or player.")
    results: dict[str, AuditResult] = {}
    for name, chosen in entries:
        name = f"{name} ({len(results) + 1})" if name in results else name
        results[name] = chosen.played(partial(result_of, name), Workers(jobs, executor), progress)
    kept = f", optimal {within_words(within)}" if within else ""
    return Comparison(entries[0][1].title + kept, tuple(results.values()))


def check_plot(file: str | PathLike[str] | None) -> None:
    """Raise InputError if a plot cannot be drawn, or cannot be saved under this name."""
    if not find_spec("matplotlib"):
        raise InputError("A plot needs Matplotlib. In Enigma's folder, run: pip install '.[plot]'")
    if file is None:
        return
    path = Path(file)
    if path.suffix.lower() not in _FORMATS:
        raise InputError(f"A plot is saved as .png, .svg or .pdf, not as {quoted(path.name)}.")
    if not path.parent.is_dir():
        raise InputError(f"There is no folder {path.parent} for the plot.")


def _suited(board: Board, within: int | None) -> list[str]:
    is_shuffle = board.pegs == board.colors > 5 and not board.repeats  # Its scores tell too little.
    is_quick = board.is_standard and board.size <= _MOST_UNASKED and not is_shuffle
    return [name for name in STRATEGIES if name != OPTIMAL or is_quick or within is not None]


def _named(given: object) -> list[tuple[str, Any]]:
    if isinstance(given, Mapping):
        return [(str(name), one) for name, one in given.items()]
    if isinstance(given, Iterable) and not isinstance(given, str):
        return [(name_of(one), one) for one in given]
    return [(name_of(given), given)]
