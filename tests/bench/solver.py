"""The solver's speed and memory in Chromium, and its strength on CPython."""

from pathlib import Path
from statistics import mean

from brython_app.notation.links import fragment_of, link_to_rows
from brython_app.rules.board import CLASSIC, Board
from brython_app.rules.variants import variant_on
from brython_app.solver.player import Player
from brython_app.solver.strategies import default_strategy
from enigma_site.api import audit
from enigma_site.library.lab.audit import drawn_ranks
from tests.bench import report
from tests.bench.in_page import advise, worker_in_page
from tests.bench.tabs import loaded, tab
from tests.support.games import all_boards

_BASELINE = Path(__file__).with_name("baseline.js").read_text()
JUMP = """const start = performance.now(), times = {};
location.hash = arguments[0];
await new Promise(done => onhashchange = done);
return new Promise(done => new MutationObserver((_, observer) => {
    if (document.querySelector("[data-remaining]")) times.count ??= performance.now() - start;
    if (document.querySelector("[data-suggestion]")) times.guess ??= performance.now() - start;
    if (!document.querySelector("#panel[aria-busy=false]")) return;
    observer.disconnect();
    setTimeout(() => done({...times, sampled: !document.getElementById("search").hidden}), 30);
}).observe(document.getElementById("panel"), {attributes: true, subtree: true}))"""


def games(board, count):
    player = Player(board, default_strategy(board))
    return [player.game(board.code_at(rank)) for rank in drawn_ranks(board, count)]


def kernel(driver):
    with worker_in_page(driver) as page:
        page.js(_BASELINE)
        for board, limit in (
            (CLASSIC, 2),
            (Board(5, 6), 0.5),
            (Board(4, 10), 0.5),
            (Board(5, 8), 0.5),
        ):
            played = games(board, 1 if board.size > 10_000 else 4)
            for move, name in ((1, "second"), (2, "third")):
                times = [_race(page, board, rows[:move]) for rows in played if len(rows) > move]
                ours, theirs = (mean(column) for column in zip(*times, strict=True))
                report.ratio(
                    f"Exact {name} move on {board.name}, against a plain loop",
                    ours,
                    theirs,
                    limit,
                    1,
                )


def _race(page, board, rows):
    guesses = set()

    def timed(answer):
        assert not answer.get("sample"), f"{rows} was sampled"
        guesses.add(answer["guess"])
        return {"time": answer["search"]}

    def afresh():
        advise(page, board, [(rows[0][0], board.win)])  # The worker keeps its last answer.
        return advise(page, board, rows)

    details = (board.pegs, board.colors, rows, default_strategy(board))
    ours, theirs = report.interleaved(
        5 if board == CLASSIC else 1,
        lambda: timed(afresh()),
        lambda: timed(page.js("return plainSearch(...arguments)", *details)),
    )
    assert len(guesses) == 1, f"{rows}: {guesses}"
    return ours["time"], theirs["time"]


def boards(driver):
    with tab(driver) as page:
        loaded(page, "solver/#rows=1111:0,0")
        page.solver_answer()
        page.until(lambda: page.js("return !!navigator.serviceWorker.controller"))
        moves = []
        for board in all_boards():
            played = games(board, 1)
            positions = {tuple(rows[:move]) for rows in played for move in range(len(rows))}
            for rows in sorted(positions, key=lambda rows: (len(rows), rows)):
                times = page.js(JUMP, fragment_of(link_to_rows(variant_on(board), list(rows))))
                moves.append(times | {"board": board})
        for part, what, limit in (("guess", "suggestion", 1000), ("count", "count", 200)):
            slowest = max(moves, key=lambda move, part=part: move[part])
            label = f"Slowest {what} of {len(moves)} ({slowest['board'].name})"
            report.at_most(label, slowest[part], limit, "ms")
        classic = max(move["guess"] for move in moves if move["board"] == CLASSIC)
        report.at_most("Slowest suggestion on the classic board", classic, 100, "ms")
        report.at_most(
            "Longest main-thread task (0 is under 50)", page.js("return figures.task"), 100, "ms"
        )
        sampled = dict.fromkeys(move["board"].name for move in moves if move["sampled"])
        print("  Boards with a sampled move:", "; ".join(sampled))


def memory(driver):
    board = Board(6, 10)
    positions = [rows[:move] for rows in games(board, 8) for move in range(1, len(rows))][:40]
    with worker_in_page(driver) as page:
        kept, with_garbage = [], 0
        for index, rows in enumerate(positions, 1):
            with_garbage = max(with_garbage, advise(page, board, rows)["heap"])
            if index in (20, len(positions)):
                page.cdp("HeapProfiler.collectGarbage")
                kept.append(page.cdp("Runtime.getHeapUsage")["usedSize"] / 1e6)
        peak = max(advise(page, board, rows, collect=True)["heap"] for rows in positions[:10])
        exact = advise(page, board, [("112234", (1, 2))], collect=True, in_full=True)["heap"]
    report.at_most("Heap in use on 6 × 10, at its peak", peak, 100, "MB")
    report.plain("  with garbage not yet collected", with_garbage, "MB")
    report.at_most("  in an exact search", exact, 100, "MB")
    report.plain("Heap kept after 20 positions", kept[0], "MB", 1)
    report.at_most(f"Heap kept after {len(positions)} positions", kept[1], kept[0] * 1.1, "MB", 1)


def strength(_):
    for board, count, limit in ((Board(5, 8), 1000, 5.56), (Board(6, 10), 100, 6.72)):
        result = audit(board, "expected", games=count)
        label = f"Guesses a game on {board.name}, {count:,} seeded games"
        report.at_most(label, result.average, limit, "", 3)


PARTS = (kernel, boards, memory, strength)
