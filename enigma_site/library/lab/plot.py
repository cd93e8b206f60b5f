"""A bar chart of some audits. Matplotlib is optional, so it is imported only to draw one."""

from collections.abc import Sequence
from importlib.util import find_spec
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from brython_app.rules.errors import InputError, quoted
from enigma_site.library.lab.audit import AuditResult

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_FORMATS = (".png", ".svg", ".pdf")
_GROUP_WIDTH = 0.84  # Of the step from one number of guesses to the next.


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


def plotted(
    results: Sequence[AuditResult], title: str, file: str | PathLike[str] | None
) -> "Figure":
    """Return the figure, after saving it if a file is named."""
    check_plot(file)
    from matplotlib import style
    from matplotlib.figure import Figure
    from matplotlib.ticker import MaxNLocator

    with style.context(["petroff10", {"text.parse_math": False}]):  # Colors for any eyesight.
        figure = Figure(figsize=(9, 4.5), dpi=150, layout="constrained")
        axes, width = figure.subplots(), _GROUP_WIDTH / len(results)
        for index, one in enumerate(results):
            shift = (index + 0.5) * width - _GROUP_WIDTH / 2
            places = [guesses + shift for guesses in range(1, one.worst + 1)]
            label = f"{one.strategy}: {one.average:.3f}, {one.worst}"
            axes.bar(places, one.distribution, width, label=label)
        axes.set(title=title, xlabel="Guesses to crack the code", ylabel="Games", axisbelow=True)
        axes.xaxis.set_major_locator(MaxNLocator(20, integer=True))
        axes.yaxis.set_major_locator(MaxNLocator("auto", integer=True, steps=[1, 2, 5, 10]))
        longest = max(one.worst for one in results)
        axes.set_xlim(0.5, longest + 0.5)
        for guesses in range(2, longest + 1, 2):  # Stripes show which bars belong together.
            axes.axvspan(guesses - 0.5, guesses + 0.5, color="0.95", zorder=0)
        axes.yaxis.set_major_formatter("{x:,.0f}")
        axes.grid(axis="y", alpha=0.3)
        axes.spines[["top", "right"]].set_visible(False)
        figure.legend(title="Strategy: average, worst", loc="outside right center", frameon=False)
        if file is not None:
            figure.savefig(Path(file))
    return figure
