"""Programs written against a release keep working: its names import, and take its arguments.

Each fixture lists the public names that one release added or extended, with their parameters. They
leave out `brython_app.web` and `enigma_site.brython`, which are not for callers. A default that
is not a short literal stands as `...`. Never edit one: a name that moves leaves a forward behind.
"""

import pkgutil
from inspect import Parameter, signature

from tests.support.sites import ROOT

RELEASED = [
    line
    for fixture in sorted(ROOT.glob("tests/fixtures/interface-*.txt"))
    for line in fixture.read_text(encoding="utf-8").splitlines()
]


def check_call(released, current):
    """Make each kind of call that the released signature allows, and compare what it binds."""
    parameters = [one for one in released.parameters.values() if "VAR" not in one.kind.name]
    in_order = [one.name for one in parameters if one.kind != Parameter.KEYWORD_ONLY]
    by_name = {one.name: one.name for one in parameters}
    only_by_name = {name: name for name in by_name if name not in in_order}
    assert current.bind(*in_order, **only_by_name).arguments == by_name
    current.bind(**by_name)
    current.bind(**{one.name: None for one in parameters if one.default is Parameter.empty})
    for one in released.parameters.values():
        if "VAR" in one.kind.name:
            assert one.kind in [other.kind for other in current.parameters.values()]
        elif one.default not in (Parameter.empty, ...):
            assert current.parameters[one.name].default == one.default


def test_every_released_name_imports_and_takes_its_arguments():
    broken = []
    for line in RELEASED:
        name, _, parameters = line.partition("(")
        try:
            found = pkgutil.resolve_name(name)
            if parameters:
                check_call(signature(eval(f"lambda {parameters[:-1]}: None")), signature(found))
        except (ImportError, AttributeError, TypeError, AssertionError) as error:
            broken.append(f"{line}: {error!r}")
    assert RELEASED
    assert not broken, "\n".join(broken)
