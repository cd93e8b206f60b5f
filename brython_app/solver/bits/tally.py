"""For every guess at once, the sizes of the groups into which it splits some codes.

Every tally returns the sizes as a list of bit-sliced numbers. They differ only in cost.
"""

from typing import TypeAlias

from brython_app.solver.bits.marks import groups, parts_of
from brython_app.solver.bits.planes import Planes, add_one, added_up
from brython_app.solver.bits.progress import Progress
from brython_app.solver.bits.sets import Bits
from brython_app.solver.bits.space import Columns

Pile: TypeAlias = list[list[tuple[Bits, list[Bits]]]]
"""Planes that are still to be added, by weight. Each has its family's guesses by number of pins."""

_LARGEST_FAMILY = 63  # Together these two bound the memory that a tally takes.
_FAMILIES_AT_A_TIME = 16
# One for each color. Two codes have the same product only if they have the same colors.
_PRIMES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53)
_MOST_IN_LANES = 8_000  # With more guesses, shifting the lanes costs more than it saves.


def tally_by_code(guesses: Columns, codes: list[list[int]], progress: Progress) -> list[Planes]:
    """Score one code at a time against all the guesses. `codes` are lists of colors.

    Codes with the same colors in another order are a family, and give any guess the same number
    of pins. So only black pins are counted code by code, and a family's counts are then filed
    under its numbers of pins in one go.
    """
    if not guesses.board.feedback.is_usual or guesses.board.colors > len(_PRIMES):  # As words can.
        return _tally_marks(guesses, codes, progress)
    tally = _tally_in_lanes if guesses.width <= _MOST_IN_LANES else _tally_apart
    return tally(guesses, codes, progress)


def _tally_marks(guesses: Columns, codes: list[list[int]], progress: Progress) -> list[Planes]:
    """Tally any kind of feedback, with no families."""
    feedback, everyone = guesses.board.feedback, guesses.codes
    sizes: dict[int, Planes] = {}
    for done, colors in enumerate(codes):
        progress(done, len(codes))
        parts = parts_of(feedback, guesses.at, colors, everyone, False)
        for number, group in groups(feedback, parts, everyone):
            add_one(sizes.setdefault(number, []), group)
    return list(sizes.values())


def _tally_apart(guesses: Columns, codes: list[list[int]], progress: Progress) -> list[Planes]:
    everyone, scores = guesses.codes, _scores(guesses.board.pegs)
    sizes: list[Planes] = [[] for _ in scores]
    families, done = _families_of(codes), 0
    for start in range(0, len(families), _FAMILIES_AT_A_TIME):
        piles: list[Pile] = [[] for _ in range(guesses.board.pegs + 1)]  # One for each black count.
        for family in families[start : start + _FAMILIES_AT_A_TIME]:
            progress(done, len(codes))
            done += len(family)
            pins = guesses.by_pins(family[0], everyone)
            scored = [guesses.by_black(colors, everyone) for colors in family]
            for black, pile in enumerate(piles):
                _pile_up(pile, [masks[black] for masks in scored], pins)
        for index, (black, total) in enumerate(scores):
            sizes[index] = _filed(piles[black], total, sizes[index])
    return sizes


def _tally_in_lanes(guesses: Columns, codes: list[list[int]], progress: Progress) -> list[Planes]:
    pegs, lanes = guesses.board.pegs, _Lanes(guesses)
    by_pins: list[Planes] = [[] for _ in range(pegs + 1)]
    families, done = _families_of(codes), 0
    for start in range(0, len(families), _FAMILIES_AT_A_TIME):
        pile: Pile = []
        for family in families[start : start + _FAMILIES_AT_A_TIME]:
            progress(done, len(codes))
            done += len(family)
            _pile_up(pile, lanes.by_black(family), lanes.by_pins(family[0]))
        for total in range(pegs + 1):
            by_pins[total] = _filed(pile, total, by_pins[total])
    return [lanes.one(by_pins[total], black) for black, total in _scores(pegs)]


def _scores(pegs: int) -> list[tuple[int, int]]:
    """Return each score as its black pins, and its pins of either kind."""
    return [
        (black, total)
        for black in range(pegs + 1)
        for total in range(black, pegs + 1)
        if black != pegs - 1 or total != pegs  # A lone peg cannot be out of place.
    ]


def _pile_up(pile: Pile, masks: list[Bits], pins: list[Bits]) -> None:
    """Add up a family's masks, and put the planes of the sum on the pile."""
    for weight, plane in enumerate(added_up([masks]) if len(masks) > 1 else masks):
        if weight == len(pile):
            pile.append([])
        pile[weight].append((plane, pins))


def _filed(pile: Pile, total: int, sizes: Planes) -> Planes:
    """Return `sizes` with the pile added, for the guesses that earn `total` pins."""
    return added_up([[plane & pins[total] for plane, pins in planes] for planes in pile], sizes)


class _Lanes:
    """Sets of guesses side by side in one integer: a lane for each number of black pins.

    One operation then does the work of five to seven, and in the page each operation has a price.
    """

    def __init__(self, guesses: Columns) -> None:
        self._guesses = guesses
        # By spot k, a guess has at most k black pins, so it is in one of the first k + 1 lanes.
        self._at = [
            [self._copies(mask, spot + 1) for mask in masks]
            for spot, masks in enumerate(guesses.at)
        ]

    def _copies(self, mask: Bits, count: int) -> Bits:
        copies, width = mask, self._guesses.width
        while count > 1:
            copies = copies << width | mask
            count -= 1
        return copies

    def by_black(self, codes: list[list[int]]) -> list[Bits]:
        """Return, for each code, every guess in the lane of its black pins."""
        width, everyone, at = self._guesses.width, self._guesses.codes, self._at
        spots, scored = list(range(len(at))), []
        for colors in codes:
            lanes = everyone
            for spot in spots:
                matching = lanes & at[spot][colors[spot]]
                lanes = (lanes ^ matching) | matching << width  # They move up a lane.
            scored.append(lanes)
        return scored

    def by_pins(self, colors: list[int]) -> list[Bits]:
        """Return the guesses with no pin, one pin and so on, in each lane that they can be in."""
        masks = self._guesses.by_pins(colors, self._guesses.codes)
        return [self._copies(mask, pins + 1) for pins, mask in enumerate(masks)]

    def one(self, planes: Planes, black: int) -> Planes:
        """Return one lane of some numbers."""
        start, everyone = black * self._guesses.width, self._guesses.codes
        lane = [plane >> start & everyone for plane in planes]
        while lane and not lane[-1]:
            lane.pop()
        return lane


def _families_of(codes: list[list[int]]) -> list[list[list[int]]]:
    """Return the codes sorted into families. A large one comes in several parts."""
    families: list[list[list[int]]] = []
    latest: dict[int, list[list[int]]] = {}
    for colors in codes:
        key = 1
        for color in colors:
            key *= _PRIMES[color]
        family = latest.get(key)
        if family is None or len(family) == _LARGEST_FAMILY:
            family = latest[key] = []
            families.append(family)
        family.append(colors)
    return families


def tally_by_guess(
    columns: Columns, guesses: list[list[int]], codes: Bits, progress: Progress
) -> list[Planes]:
    """Score one guess at a time against all the codes. `guesses` are lists of colors."""
    sizes: list[Planes] = []
    places = codes.bit_count().bit_length()
    for index, colors in enumerate(guesses):
        progress(index, len(guesses))
        bit = 1 << index
        for nth, size in enumerate(columns.group_sizes(colors, codes)):
            if nth == len(sizes):
                sizes.append([0] * places)
            planes, place = sizes[nth], 0
            while size:
                if size % 2:
                    planes[place] |= bit
                size //= 2
                place += 1
    return sizes


def tally_by_pair(guesses: Columns, codes: list[list[int]]) -> list[Planes]:
    """Return a number for each code: the size of its group, or 0 if a later code is in it too.

    With few codes, most scores have one code or none. Counting the codes of every score is then
    more work than comparing the codes two by two, to see which score alike.
    """
    everyone = guesses.codes
    earlier: list[tuple[Planes, list[Planes]]] = []  # Each family's pins, and its codes' blacks.
    sizes: list[Planes] = []
    is_last: list[Bits] = []
    for family in _families_of(codes):
        pins = _counted(guesses.pin_masks(family[0]))
        earlier.append((pins, []))
        other_pins = [_different(pins, theirs, 0) for theirs, _ in earlier]
        for colors in family:
            black, alike = _counted(guesses.black_masks(colors)), [everyone]
            for index, (_, blacks) in enumerate(earlier):
                for theirs in blacks:
                    different = _different(black, theirs, other_pins[index])
                    is_last[len(alike) - 1] &= different
                    alike.append(everyone ^ different)
            earlier[-1][1].append(black)
            sizes.append(added_up([alike]))
            is_last.append(everyone)
    return [[plane & is_last[index] for plane in size] for index, size in enumerate(sizes)]


def _counted(masks: list[Bits]) -> Planes:
    """Return how many of the masks each guess is in. As many masks give as many planes."""
    planes = added_up([masks])
    return planes + [0] * (len(masks).bit_length() - len(planes))


def _different(one: Planes, other: Planes, known: Bits) -> Bits:
    """Return the guesses for which two numbers differ, and those that are `known` to."""
    for place, plane in enumerate(one):
        known |= plane ^ other[place]
    return known
