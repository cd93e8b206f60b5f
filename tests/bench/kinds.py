"""The other kinds of game in Chromium, and that the usual ones do not pay for them."""

import random
from contextlib import contextmanager
from string import ascii_uppercase

from brython_app.rules.board import CLASSIC, Board
from brython_app.solver.player import Player
from brython_app.solver.strategies import default_strategy
from tests.bench import report
from tests.bench.tabs import tab
from tests.support.kinds import KINDS, board_of

# Runs a release's worker in a page, and gives the time from a request to its suggestion.
WORKER = """window.importScripts = () => {};
for (const src of arguments[0]) await new Promise(onload =>
    document.head.append(Object.assign(document.createElement("script"), {src, onload})));
window.suggest = (board, rows, strategy, weigh) => {
    const start = performance.now(), found = {heap: 0};
    window.postMessage = text => {
        const report = JSON.parse(text);
        if (report.kind === "guess") found.time = performance.now() - start;
        if (weigh) gc();
        found.heap = Math.max(found.heap, performance.memory.usedJSHeapSize / 1e6);
    };
    const data = JSON.stringify({job: "advice", board, rows, strategy});
    dispatchEvent(new MessageEvent("message", {data}));
    return found;
}"""


def _words(letters):
    dice = random.Random(letters)
    return ["".join(dice.choices(ascii_uppercase, k=letters)) for _ in range(1000)]


NEW_KINDS = {
    **{
        kind: [board_of(*size, **rules) for size in ((4, 6), (5, 8), (6, 10), (8, 5))]
        for kind, rules in KINDS.items()
        if rules
    },
    "other sizes": [Board(8, 5), Board(7, 7), Board(5, 16), Board(7, 10, False)],
    "known spots": [board_of(*size, never=[(0, "1")]) for size in ((5, 8), (6, 10))],
    "1,000 words": [
        board_of(words=_words(letters), **KINDS[kind])
        for letters in (5, 16)
        for kind in ("exact", "slots", "pins")
    ],
}


@contextmanager
def _worker(driver, released=False):
    with tab(driver, released=released) as page:
        files = page.host.files
        scripts = [next(name for name in files if part in name) for part in ("runtime.", "worker.")]
        page.open("404.html", ready=False).js(WORKER, scripts)
        yield page


def _positions(board, games):
    dice, player = random.Random(board.size), Player(board, default_strategy(board))
    codes = [board.code_at(dice.randrange(board.size)) for _ in range(2 * games)]
    allowed = [code for code in codes if player.space.fitting([(code, board.win)])]
    played = [player.game(code) for code in allowed[:games]]
    return list(dict.fromkeys(tuple(rows[:at]) for rows in played for at in range(len(rows))))


def _answers(page, board, positions, weigh=False):
    spec, strategy = board.spec(), default_strategy(board)
    return [
        page.js("return suggest(...arguments)", spec, rows, strategy, weigh) for rows in positions
    ]


def usual_boards(driver):
    for board, games in ((CLASSIC, 40), (Board(5, 8), 10)):
        positions = _positions(board, games)

        def session(released, board=board, positions=positions):
            with _worker(driver, released) as page:
                rounds = [_answers(page, board, positions) for _ in range(3)]
            return {"time": min(sum(one["time"] for one in answers) for answers in rounds)}

        ours, theirs = report.interleaved(5, lambda: session(False), lambda: session(True))
        label = f"{len(positions)} suggestions on {board.name}, against the other commit"
        report.ratio(label, ours["time"], theirs["time"], 1.05)


def kinds(driver):
    def slowest(page, board, games):
        positions = _positions(board, games)
        # In the first round the browser compiles, and the board is made.
        rounds = [[one["time"] for one in _answers(page, board, positions)] for _ in range(3)]
        return max(map(min, *rounds)), board.name

    with _worker(driver) as page:
        pins = slowest(page, Board(6, 10), 4)[0]
        for kind, boards in NEW_KINDS.items():
            time, name = max(slowest(page, board, 2) for board in boards)
            report.ratio(f"Slowest: {kind} ({name}), against 6 × 10", time, pins, 3)


def kinds_memory(driver):
    with _worker(driver) as page:
        for kind, boards in NEW_KINDS.items():
            answers = [_answers(page, board, _positions(board, 1), True) for board in boards[-3:]]
            heap = max(one["heap"] for each in answers for one in each)
            report.at_most(f"Heap in use at its peak: {kind}", heap, 64, "MB")


PARTS = (usual_boards, kinds, kinds_memory)
