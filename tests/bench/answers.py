"""How long a person waits for the solver, through a real worker, beside another commit."""

import time

from brython_app.notation.reader import parse_rows
from brython_app.rules.board import CLASSIC, Board
from brython_app.rules.variants import variant_on
from tests.bench import report
from tests.bench.tabs import loaded, tab

LARGE = (Board(6, 8), "112234:1,2")
POSITIONS = [
    (CLASSIC, "1122:1,0"),
    (CLASSIC, "1122:1,1 1344:0,2"),
    (Board(5, 8), "11234:1,1"),
    (Board(5, 8), "11234:1,1 25567:0,2"),
    (Board(6, 6), "112233:1,2"),
]

# `ask` resolves to the suggestion, with the time until it came and the longest silence before it.
NEW_WORKER = """window.worker?.terminate();
window.worker = new Worker(arguments[0]);
window.ask = (request) => new Promise(resolve => {
    const start = performance.now();
    let answer, last = start, silence = 0;
    worker.onmessage = ({data}) => {
        const now = performance.now(), report = JSON.parse(data);
        [silence, last] = [Math.max(silence, now - last), now];
        if (report.kind === "guess") answer = {...report, time: now - start, silence};
        if (report.kind === "done") resolve(answer);
    };
    worker.postMessage(JSON.stringify({id: 1, job: "advice", strategy: "knuth", ...request}));
})"""
TIME_SUGGESTION = """window.suggested = new Promise(resolve => new MutationObserver(() => {
    if (document.querySelector("[data-suggestion]")) resolve(performance.now());
}).observe(document, {subtree: true, attributeFilter: ["data-suggestion"]}))"""


def new_worker(page):
    """Start a worker, and ask it for the opening, as the solver page does when it loads."""
    script = next(name for name in page.host.files if "/worker." in name)
    page.js(NEW_WORKER, "/" + script)
    ask(page, CLASSIC, "")


def ask(page, board, rows, **more):
    size = [board.pegs, board.colors, board.repeats]
    time.sleep(0.1)  # A person would take longer. The browser finishes compiling meanwhile.
    typed = parse_rows(rows, variant_on(board)) if rows else []
    return page.js("return ask(arguments[0])", {"board": size, "rows": typed, **more})


def afresh(page, board, rows):
    """Ask about a position, and then about another, since the worker keeps its last answer."""
    found = ask(page, board, rows)
    ask(page, board, f"{found['guess']}:{board.pegs},0")
    return found


def answers(driver):
    guesses = {}

    def session(released):
        """Time each position three times in one new worker."""
        with tab(driver, released=released) as page:
            new_worker(page.open("404.html", ready=False))
            times = {}
            for board, rows in POSITIONS:
                found = [afresh(page, board, rows) for _ in range(3)]
                guess = guesses.setdefault(rows, found[0]["guess"])
                assert [(one["guess"], one["sample"]) for one in found] == [(guess, None)] * 3
                times[rows, "first"], times[rows, "third"] = found[0]["time"], found[2]["time"]
            times["floor"] = ask(page, CLASSIC, "1234:4,0")["time"]
            large = ask(page, *LARGE, exact=True)
            assert released or not large["sample"]
            return times | {"large": large["time"]}

    ours, theirs = report.interleaved(15, lambda: session(False), lambda: session(True))
    for board, rows in POSITIONS:
        for turn, label in (("first", f"{board.name} {rows}"), ("third", "  asked a third time")):
            report.ratio(label, ours[rows, turn], theirs[rows, turn], report.NO_SLOWER, 1)
    report.plain("A position that needs no search", ours["floor"], "ms", 1)
    label = f"{LARGE[0].name} {LARGE[1]}, exact"
    report.ratio(label, ours["large"], theirs["large"], report.NO_SLOWER)


def first_answer(driver):
    def visit(released):
        with tab(driver, released=released) as page:
            page.before_load(TIME_SUGGESTION)
            ready = loaded(page, "solver/#rows=1122:1,1;1344:0,2")["ready"]
            return {"ready": ready, "suggested": page.js("return suggested")}

    ours, theirs = report.interleaved(31, lambda: visit(False), lambda: visit(True))
    report.ratio(
        "Cold solver link: suggestion, against ready", ours["suggested"], ours["ready"], 1.35
    )
    report.ratio(
        "  against the other commit's", ours["suggested"], theirs["suggested"], report.NO_SLOWER
    )


def exact(driver):
    with tab(driver) as page:
        new_worker(page.open("404.html", ready=False))
        found = ask(page, Board(6, 10), "112234:1,2", exact=True, strategy="expected")
    report.plain("Exact second move on 6 × 10, 108,952 codes", found["time"], "ms")
    report.at_most("  longest wait for a word of progress", found["silence"], 1000, "ms")


PARTS = (answers, first_answer, exact)
