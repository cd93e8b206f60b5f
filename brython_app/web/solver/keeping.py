"""Where the page's state outlasts a reload.

The game is in the address, and the other mode's game is in the tab's history entry. The person's
own colors and strategy are in storage.
"""

from browser import window

from brython_app.notation.position import Position, all_looks, parse_fragment
from brython_app.rules.errors import InputError
from brython_app.rules.palette import NAMES
from brython_app.solver import strategies
from brython_app.web.shared import site
from brython_app.web.solver.state import Own, Work

_LOOKS, _STRATEGY = "solver-colors", "solver-strategy"


def link() -> str:
    """Return the address's fragment, decoded."""
    fragment = str(window.location.hash[1:])
    try:
        return str(window.decodeURIComponent(fragment))
    except Exception:
        return fragment  # Its stray percent sign will be named as the fault.


def parked() -> Position | None:
    fragment = window.history.state
    try:
        return parse_fragment(fragment) if fragment and isinstance(fragment, str) else None
    except InputError:
        return None


def own() -> Own:
    names, strategy = site.STORE.read(_LOOKS), site.STORE.read(_STRATEGY)
    try:
        looks = all_looks([str(name) for name in names]) if isinstance(names, list) else NAMES
    except InputError:
        looks = NAMES
    return {
        "looks": None if looks == NAMES else looks,
        "strategy": str(strategy) if strategy in strategies.NAMES else None,
    }


def keep(work: Work, before: Work) -> None:
    """Write the address, and whichever of the person's own choices has changed."""
    mine, other = work["own"], work["parked"]
    if mine["looks"] != before["own"]["looks"]:
        site.STORE.write(_LOOKS, list(mine["looks"] or NAMES))
    if mine["strategy"] != before["own"]["strategy"]:
        site.STORE.write(_STRATEGY, mine["strategy"] or "")
    address = "#" + work["position"].fragment()
    try:
        window.history.replaceState(other.fragment() if other else "", "", address)
    except Exception:  # Safari refuses past 100 changes in ten seconds. The next one catches up.
        return
