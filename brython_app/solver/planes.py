"""Arithmetic on many numbers at once, one number per guess.

The numbers are bit-sliced: plane j is an integer whose bit i is bit j of guess i's number.
"""

from typing import TypeAlias

from brython_app.solver.space import Bits

Planes: TypeAlias = list[Bits]
"""Least significant first."""


def added_up(columns: list[list[Bits]]) -> Planes:
    """Return the sum of masks, where a mask in `columns[j]` counts 2^j.

    A full adder turns three masks of one weight into one of that weight and one of the next,
    so the whole sum costs five operations a mask, however large the numbers get.
    """
    planes: Planes = []
    carries: list[Bits] = []
    while len(planes) < len(columns) or carries:
        masks = columns[len(planes)] + carries if len(planes) < len(columns) else carries
        total, carries = masks[0] if masks else 0, []
        last = len(masks) - 1
        for index in range(1, last, 2):
            first = masks[index]
            second = masks[index + 1]
            either = first ^ second
            carry = first & second | total & either
            total ^= either
            if carry:
                carries.append(carry)
        if last > 0 and last % 2:
            carry = total & masks[last]
            total ^= masks[last]
            if carry:
                carries.append(carry)
        planes.append(total)
    return planes


def sum_of_squares(numbers: list[Planes]) -> Planes:
    """Return the sum of the squares, by long multiplication."""
    columns: list[list[Bits]] = [[] for _ in range(2 * max([len(n) for n in numbers]))]
    for planes in numbers:
        for high, plane in enumerate(planes):
            columns[2 * high].append(plane)
            for low in range(high):
                product = plane & planes[low]
                if product:
                    columns[high + low + 1].append(product)  # It comes up twice: one place up.
    return added_up(columns)


def least(planes: Planes, among: Bits) -> Bits:
    """Return the members of `among` whose number is smallest."""
    for plane in planes[::-1]:
        among = among ^ among & plane or among
    return among


def greatest(planes: Planes, among: Bits) -> Bits:
    """Return the members of `among` whose number is largest."""
    for plane in planes[::-1]:
        among = among & plane or among
    return among


def maximum(numbers: list[Planes], among: Bits) -> Planes:
    """Return the largest of the numbers, for the members of `among`."""
    leading = [among] * len(numbers)  # Where each number equals the maximum in its top bits.
    top: Planes = []
    for place in range(max([len(planes) for planes in numbers]) - 1, -1, -1):
        ones = [leading[i] & n[place] if place < len(n) else 0 for i, n in enumerate(numbers)]
        plane = 0
        for one in ones:
            plane |= one
        zero = among ^ plane
        leading = [leading[i] & zero | one for i, one in enumerate(ones)]
        top.append(plane)
    return top[::-1]
