"""`plan`: a strategy's whole decision tree."""

from collections.abc import Iterator
from concurrent.futures import Executor
from dataclasses import dataclass, field
from html import escape
from itertools import count
from typing import Any, Unpack

from brython_app.rules.board import CLASSIC, Code
from brython_app.rules.feedback import as_pair
from brython_app.rules.numbers import counted
from enigma_site.library.arguments import Game, RuleKeywords, variant_of
from enigma_site.library.lab.audit import AuditResult, Games, notes_on, result_of
from enigma_site.library.lab.callers_player import Guesser
from enigma_site.library.optimal.play import within_words
from enigma_site.library.players import Strategy, name_of
from enigma_site.library.pool import Workers

_MOST_WITHOUT_GAPS = 16  # A sheet for more codes has an empty line before each second guess.


@dataclass(frozen=True, slots=True)
class Step:
    """A guess, how many codes fit before it, and the next step for each score but the win."""

    guess: Code
    remaining: int
    could_win: bool
    next: dict[str, "Step"] = field(repr=False)

    def as_dict(self) -> dict[str, Any]:
        """Return the tree from here, as `enigma plan --json` prints it."""
        return {"guess": self.guess, "next": {k: one.as_dict() for k, one in self.next.items()}}


@dataclass(frozen=True, slots=True)
class Plan(Step):
    """The opening step, with the audit of the whole tree. Printed, it is a handout."""

    title: str = field(repr=False)
    audit: AuditResult = field(repr=False)

    def __str__(self) -> str:
        audit = self.audit
        lines = [
            f"{audit.strategy} on {self.title}",
            f"{audit.total:,} guesses in all, {audit.average:.3f} a game, {audit.worst} at worst.",
            *notes_on([audit]),
            "After each guess, find its score among the lines with the next number below it.",
            *([""] if self.remaining > _MOST_WITHOUT_GAPS else []),
            f"1. Play {self.guess} ({_left(self)})",
        ]
        return "\n".join([*lines, *_lines(self, 2)])

    def _repr_html_(self) -> str:
        return f"<pre>{escape(str(self))}</pre>"

    def dot(self) -> str:
        """Return the tree in Graphviz's language. A guess that could be the code is shaded."""
        head = ["digraph plan {", "  rankdir=LR;", "  node [shape=box, fontname=monospace];"]
        return "\n".join([*head, *_dot_lines(self, 0, count(1)), "}"])


def plan(
    board: Game = CLASSIC,
    strategy: Strategy = None,
    *,
    player: Guesser | None = None,
    first: Code | None = None,
    within: int | None = None,
    jobs: int | None = None,
    executor: Executor | None = None,
    progress: bool = False,
    **rules: Unpack[RuleKeywords],
) -> Plan:
    """Return what a strategy plays after every score. The arguments are as in `audit`."""
    game = variant_of(board, rules)
    chosen, feedback = Games(game, strategy, player, first, None, within), game.board.feedback
    moves = chosen.played(list, Workers(jobs, executor), progress, as_tree=True)
    # In this order, each move comes just before those that follow from it.
    moves.sort(key=lambda move: [as_pair(feedback, one) for one in move[0]])
    unplaced: dict[int, list[tuple[str, Step]]] = {}  # By depth, until their parent comes.
    for scores, guess, wins, _ in reversed(moves):
        after = dict(reversed(unplaced.pop(len(scores) + 1, [])))
        step = Step(guess, wins + sum(one.remaining for one in after.values()), wins > 0, after)
        score = feedback.text(scores[-1]) if scores else ""
        unplaced.setdefault(len(scores), []).append((score, step))
    audit = result_of(name_of(player or strategy or chosen.name), moves)
    title = chosen.title + (f", {within_words(within)}" if within else "")
    return Plan(step.guess, step.remaining, step.could_win, step.next, title, audit)


def _lines(step: Step, number: int) -> Iterator[str]:
    for score, after in step.next.items():
        if number == 2 and step.remaining > _MOST_WITHOUT_GAPS:
            yield ""
        indent = "   " * (number - 1)
        yield f"{indent}{number}. After {step.guess}:{score} play {after.guess} ({_left(after)})"
        yield from _lines(after, number + 1)


def _left(step: Step) -> str:
    return counted(step.remaining, "code fits", "codes fit") if step.next else "the code"


def _dot_lines(step: Step, node: int, nodes: Iterator[int]) -> Iterator[str]:
    shaded = ", style=filled" if step.could_win else ""
    yield f"  {node} [label={_label(step.guess)}{shaded}];"
    for score, after in step.next.items():
        child = next(nodes)
        yield f"  {node} -> {child} [label={_label(score)}];"
        yield from _dot_lines(after, child, nodes)


def _label(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'
