import argparse
import os
import platform

from tests.bench import function, pages, solver
from tests.support.browsers import chromium

PARTS = {
    part.__name__: part
    for part in (
        *(pages.weight, pages.start, pages.taps, pages.scale),
        *(solver.kernel, solver.boards, solver.memory, solver.review),
        *(function.function, solver.strength),
    )
}

parser = argparse.ArgumentParser(prog="python -m tests.bench")
parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of: {', '.join(PARTS)}")
chosen = parser.parse_args().parts or list(PARTS)
if unknown := set(chosen) - set(PARTS):
    parser.error(f"no such part: {', '.join(sorted(unknown))}")

with chromium("--enable-precise-memory-info", "--js-flags=--expose-gc") as driver:
    driver.set_script_timeout(120)
    browser = driver.capabilities["browserVersion"]
    print(f"Chromium {browser}, Python {platform.python_version()}, {os.cpu_count()} cores")
    for name in chosen:
        PARTS[name](driver)
