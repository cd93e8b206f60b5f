"""The names of things in a sentence: pegs, pins and lists of them."""

from collections.abc import Callable

from brython_app.rules.variants import BULLS, Variant
from brython_app.solver.analysis.facts import Fact
from brython_app.solver.analysis.proof.argument import Measure

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
# For each way of counting a row's pins, the name of one and of several.
_PINS = {"all": ("pin", "pins")}
_SOLID = {**_PINS, "black": ("solid pin", "solid pins"), "white": ("open pin", "open pins")}
_BLACK = {**_PINS, "black": ("black pin", "black pins"), "white": ("white pin", "white pins")}
_DIGITS = {
    "all": ("right digit", "right digits"),
    "black": ("well-placed digit", "well-placed digits"),
    "white": ("misplaced digit", "misplaced digits"),
}
_BULLS = {**_DIGITS, "black": ("bull", "bulls"), "white": ("cow", "cows")}


class Terms:
    """A game's vocabulary. `name` gives a color's name, where that is not the standard one.

    Pins are solid and open as in the daily game, or `on_table`, black and white.
    """

    def __init__(
        self, variant: Variant, name: Callable[[str], str] | None = None, on_table: bool = False
    ) -> None:
        self.variant = variant
        self.name = variant.code_words if name is None or variant.has_digits else name
        if variant.has_digits:
            self._pins = _BULLS if variant.key == BULLS.key else _DIGITS
        else:
            self._pins = _BLACK if on_table else _SOLID

    def code(self, code: str) -> str:
        """Return a code as it is read aloud: "red, red, blue, green", or "042"."""
        return code if self.variant.has_digits else ", ".join([self.name(peg) for peg in code])

    def pins(self, count: int, measure: Measure) -> str:
        """Return "no pin", "one solid pin" or "two cows"."""
        return f"{_NUMBERS[count]} {self._pins[measure][count > 1]}"

    def score(self, given: tuple[int, int]) -> str:
        """Return "one solid pin and two open pins", "one bull" or "nothing"."""
        black, white = given
        parts = [self.pins(black, "black")] * (black > 0) + [self.pins(white, "white")] * (
            white > 0
        )
        return all_of(parts) if parts else "nothing"

    def had(self, facts: list[Fact]) -> list[str]:
        """Return what some facts say that the code has: "red in spot 1", "two blues"."""
        things = []
        for color, spots in _spots_by_color(facts, "in-spot"):
            if len(spots) == 1:
                things.append(f"{self._one(color)} in spot {spots[0]}")
            else:
                things.append(f"{self._one(color)} in spots {all_of(spots)}")
        counts = [(color, count) for claim, color, count in facts if claim == "at-least"]
        name = self._one if things or any([count > 1 for _, count in counts]) else self.name
        for color, count in counts:
            if not any([other == color and more > count for other, more in counts]):
                several = f"{_NUMBERS[count]} {self.name(color)}s"
                things.append(name(color) if count == 1 else several)
        return things

    def lacked(self, facts: list[Fact]) -> list[str]:
        """Return what some facts rule out: "red in spot 1", "blue", "a second green"."""
        things = [
            f"{self._one(color)} in spot {any_of(spots)}"
            for color, spots in _spots_by_color(facts, "not-in-spot")
        ]
        name = self._one if things else self.name
        absent = [color for claim, color, _ in facts if claim == "absent"]
        things += [name(color) for color in absent]
        limits = [(color, most) for claim, color, most in facts if claim == "at-most"]
        for color, most in limits:
            if color not in absent and most == min([n for other, n in limits if other == color]):
                things.append(f"a {_ORDINALS[most]} {self.name(color)}")
        return things

    def _one(self, color: str) -> str:
        """Return a peg's name beside other numbers, where a bare digit could be taken for one."""
        if not self.variant.has_digits:
            return self.name(color)
        return f"an {color}" if color == "8" else f"a {color}"


def _spots_by_color(facts: list[Fact], claim: str) -> list[tuple[str, list[str]]]:
    pegs = [(color, spot) for one, color, spot in facts if one == claim]
    colors = [color for color, _ in pegs]
    return [
        (color, [str(spot + 1) for other, spot in pegs if other == color])
        for index, color in enumerate(colors)
        if colors.index(color) == index
    ]


def all_of(things: list[str]) -> str:
    """Return "red, green and blue"."""
    return things[0] if len(things) == 1 else f"{', '.join(things[:-1])} and {things[-1]}"


def any_of(things: list[str]) -> str:
    """Return "red, green or blue"."""
    return things[0] if len(things) == 1 else f"{', '.join(things[:-1])} or {things[-1]}"
