"""A proof in words: a sentence or two for each step, and its cases."""

from brython_app.explain.terms import Terms, all_of, any_of
from brython_app.rules.score import Row
from brython_app.solver.analysis.facts import Fact, is_positive, opposite
from brython_app.solver.analysis.proof.argument import Case, Clash, Measure, measured
from brython_app.solver.analysis.proof.steps import Proof, Step


class Told:
    """A step as it is read: `lead`, then any `cases` as a list, and then `end`."""

    def __init__(self, lead: str, cases: list[str], end: str) -> None:
        self.lead, self.cases, self.end = lead, cases, end

    def lines(self) -> list[str]:
        if not self.cases:
            return [f"{self.lead} {self.end}".strip()]
        return [self.lead, *[f"- {case}" for case in self.cases], self.end]


class Narrator:
    """Tells the steps of a proof from these rows."""

    def __init__(self, terms: Terms, rows: list[Row]) -> None:
        self._terms, self._rows = terms, rows

    def step(self, step: Step) -> Told:
        kind, follows = step["kind"], self._follows(step["follows"])
        if kind == "suppose":
            lead, cases, end = self._supposition(step)
        elif kind == "either":
            lead, cases, end = self._either(step)
        elif kind == "search":
            lead, cases, end = self._search(step)
        else:
            lead, cases, end = self._direct(step), [], []
        return Told(" ".join(lead), cases, " ".join(end + follows))

    def ending(self, proof: Proof) -> str:
        """Return where the steps have led."""
        count = proof["remaining"]
        if proof["code"]:
            return f"So the code is {self._terms.code(proof['code'])}."
        if not count:
            return "No code fits all of these rows, so they prove nothing."
        if not proof["steps"]:
            return f"Nothing is certain yet: {count:,} codes fit."
        return f"That is as far as these rows go: {count:,} codes still fit."

    def _direct(self, step: Step) -> list[str]:
        tell = {
            "taken": self._taken,
            "needed": self._needed,
            "otherwise": self._otherwise,
            "gained": self._gained,
            "full": self._full,
        }
        return tell[step["kind"]](step)

    def _taken(self, step: Step) -> list[str]:
        why, index = step["why"], step["rows"][0]
        row, pins, out = index + 1, self._pins(index, why["measure"]), self._out(step["facts"])
        if not why["earners"] and why["measure"] == "all":
            return [f"Row {row} scored nothing, which rules out {out}."]
        if not why["earners"]:
            return [f"Row {row} has {pins}, which rules out {out}."]
        earners, is_one = self._in(why["earners"]), len(why["earners"]) == 1
        if is_one:
            return [f"Row {row}’s {pins} comes from {earners}, so we can rule out {out}."]
        return [f"Row {row}’s {pins} come from {earners}, so we can rule out {out}."]

    def _needed(self, step: Step) -> list[str]:
        why, index = step["why"], step["rows"][0]
        row, pins, earners = index + 1, self._pins(index, why["measure"]), self._in(why["earners"])
        if not why["premises"]:
            return [f"Row {row} has {pins}, so the code has {earners}."]
        if any([fact[0] == "not-in-spot" for fact in why["premises"]]):
            return [f"Nothing else in row {row} can be in place, so its {pins} must be {earners}."]
        return [f"With {self._out(why['premises'])} out, row {row}’s {pins} must be {earners}."]

    def _otherwise(self, step: Step) -> list[str]:
        clash, facts = step["why"]["clash"], step["facts"]
        row, wrong = clash[0] + 1, self._wrong(clash)
        if is_positive(facts[0]):
            return [f"The code must have {self._in(facts)}, or row {row} would have {wrong}."]
        if clash[1] == "all" and not clash[2]:
            pins, things = self._pins(clash[0], "all"), any_of(self._terms.lacked(facts))
            return [f"Row {row} needs {pins}, and that leaves no room for {things}."]
        if clash[1] == "white" and clash[2] and not self._rows[clash[0]][1][1]:
            pins, out = self._pins(clash[0], "white"), self._out(facts)
            return [
                f"Row {row} has {pins}, so nothing in it belongs in another spot.",
                f"That rules out {out}.",
            ]
        return [f"We can rule out {self._out(facts)}, or row {row} would have {wrong}."]

    def _gained(self, step: Step) -> list[str]:
        why = step["why"]
        ahead, measure = why["ahead"], why["measure"]
        behind = sum(step["rows"]) - ahead
        gain = self._terms.pins(len(why["earners"]), measure)
        said = [
            f"Row {ahead + 1} is {gain} up on row {behind + 1}, and that can only be because the "
            f"code has {self._in(why['earners'])}."
        ]
        if self._terms.lacked(step["facts"]):
            out = any_of(self._terms.lacked(step["facts"]))
            said.append(f"It can’t also have {out}, or the gap would be smaller.")
        return said

    def _full(self, step: Step) -> list[str]:
        first, second = step["rows"]
        total = sum(self._rows[first][1]) + sum(self._rows[second][1])
        pins, known = self._terms.pins(total, "all"), step["why"]["premises"]
        said = f"Rows {first + 1} and {second + 1} share nothing, and have {pins} between them."
        out = any_of(self._terms.lacked(step["facts"]))
        if known:
            return [said, f"With {self._in(known)} as well, that leaves no room for {out}."]
        return [said, f"That leaves no room for {out}."]

    def _either(self, step: Step) -> tuple[list[str], list[str], list[str]]:
        row, ways = step["rows"][0] + 1, [self._way(pegs) for pegs in step["why"]["ways"]]
        had, lacked = self._terms.had(step["facts"]), self._terms.lacked(step["facts"])
        if len(ways) == 1:
            lead, ways = f"Only one way is left to get row {row}’s score: {ways[0]}.", []
            end = [f"So the code has {all_of(had)}."] if had else []
            return [lead], [], end + ([f"That rules out {all_of(lacked)}."] if lacked else [])
        end = (
            [f"Take any of these and fill in the rest: the code has {all_of(had)}."] if had else []
        )
        if lacked:
            end.append(f"None of these leaves room for {any_of(lacked)}.")
        return [f"Row {row}’s score can only come from one of these:"], ways, end

    def _way(self, pegs: list[Fact]) -> str:
        """Return the pegs that would earn a row's pins: "red in spot 1, with blue elsewhere"."""
        placed = [peg for peg in pegs if peg[0] == "in-spot"]
        colors = [color for _, color, _ in placed]
        loose: list[Fact] = [
            ("at-least", color, count - colors.count(color))
            for claim, color, count in pegs
            if claim == "at-least" and count > colors.count(color)
        ]
        if not loose:
            return self._in(placed)
        if not placed:
            return f"{self._in(loose)} out of place"
        return f"{self._in(placed)}, with {self._in(loose)} out of place"

    def _supposition(self, step: Step) -> tuple[list[str], list[str], list[str]]:
        first, *branches = step["why"]["cases"]
        fact = step["facts"][0]
        if len(branches) == 1:  # That is no choice, but one more link.
            only, row = branches.pop(), step["why"]["branching"][0]
            links = [*first["links"], (row, only["given"]), *only["links"]]
            first = {"given": first["given"], "links": links, "clash": only["clash"]}
        if is_positive(fact):
            thing = self._in([fact])
            lead = [f"Suppose the code did not have {thing}.", *self._trail(first)]
            end = f"So it does have {thing}."
            if branches:
                end = f"None of that works, so the code has {thing}."
        else:
            thing = self._in([opposite(fact)])
            lead = [f"Suppose the code had {thing}.", *self._trail(first)]
            end = f"So it can’t have {thing}."
            if branches:
                end = f"None of that works, so the code can’t have {thing}."
        if not branches:
            return lead, [], [end]
        index, measure = step["why"]["branching"]
        lead.append(f"What could row {index + 1}’s {self._pins(index, measure)} be?")
        cases = [
            " ".join([f"Say {self._in(one['given'])}.", *self._trail(one)]) for one in branches
        ]
        return lead, cases, [end]

    def _trail(self, case: Case) -> list[str]:
        said = [
            f"Then row {index + 1} would need {self._in(facts)}."
            if is_positive(facts[0])
            else f"Then row {index + 1} would rule out {self._out(facts)}."
            for index, facts in case["links"]
        ]
        clash = case["clash"]
        if clash and not said:
            said.append(f"Then row {clash[0] + 1} would have {self._wrong(clash)}.")
        elif clash:
            said.append(f"But then row {clash[0] + 1} would have {self._wrong(clash)}.")
        return said

    def _search(self, step: Step) -> tuple[list[str], list[str], list[str]]:
        rows, count = all_of([str(row + 1) for row in step["rows"]]), step["why"]["count"]
        codes = [self._terms.code(code) for code in step["why"].get("codes", [])]
        if len(step["rows"]) == 1:
            lead = f"Try what is left against row {rows}."
        else:
            lead = f"This takes patience: try what is left against rows {rows}."
        if count == 1:
            return [lead, "Only one code passes."], [], [f"It has {self._in(step['facts'])}."]
        end = []
        if self._terms.had(step["facts"]):
            end.append(f"They all have {self._in(step['facts'])}.")
        if self._terms.lacked(step["facts"]):
            end.append(f"None of them has {any_of(self._terms.lacked(step['facts']))}.")
        return [lead, f"Just {count:,} codes pass."], codes, end

    def _follows(self, facts: list[Fact]) -> list[str]:
        had, lacked = self._terms.had(facts), self._terms.lacked(facts)
        if had and lacked:
            return [f"That leaves {all_of(had)}, and no room for {any_of(lacked)}."]
        if lacked:
            return [f"That leaves no room for {any_of(lacked)}."]
        return [f"That leaves {all_of(had)}."] if had else []

    def _wrong(self, clash: Clash) -> str:
        """Return the pins that a row would have by mistake: "more than one pin"."""
        index, measure, is_over = clash
        count = measured(self._rows[index][1], measure)
        if is_over and not count:
            return f"at least {self._terms.pins(1, measure)}"
        if not is_over and count == 1:
            return self._terms.pins(0, measure)
        pins = self._terms.pins(count, measure)
        return f"more than {pins}" if is_over else f"fewer than {pins}"

    def _pins(self, index: int, measure: Measure) -> str:
        return self._terms.pins(measured(self._rows[index][1], measure), measure)

    def _in(self, facts: list[Fact]) -> str:
        return all_of(self._terms.had(facts))

    def _out(self, facts: list[Fact]) -> str:
        return all_of(self._terms.lacked(facts))
