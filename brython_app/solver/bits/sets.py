"""Sets as integers, a bit per member, so that one `&` handles a million members.

No integer here may pass 2^20 bits, the most that Firefox allows. The largest board just fits.
"""

from typing import TypeAlias

Bits: TypeAlias = int
"""A set of codes: bit i stands for code i of some list."""


def first_bits(count: int) -> Bits:
    """Return the set of the first `count` positions."""
    return count and ((1 << count - 1) - 1) << 1 | 1  # `1 << count` would be one bit too wide.


def without(bits: Bits, others: Bits) -> Bits:
    """Return `bits & ~others`, but with no negative integer, which would be slow."""
    return bits ^ (bits & others)


def preferring(bits: Bits, favored: Bits) -> Bits:
    """Return the members of `bits` that are favored, or all of them if none is."""
    return bits & favored or bits


def union(sets: list[Bits]) -> Bits:
    """Return the members of any of the sets."""
    bits = 0
    for one in sets:
        bits |= one
    return bits


def in_all_others(sets: list[Bits], among: Bits) -> list[Bits]:
    """Return, for each of the sets, the members of `among` that are in all of the others."""
    before, after, found = [among], among, []  # before[k] is those in the first k sets.
    for one in sets:
        before.append(before[-1] & one)
    for index in range(len(sets) - 1, -1, -1):
        found.append(before[index] & after)
        after &= sets[index]
    return found[::-1]


def lowest(bits: Bits) -> Bits:
    """Return the set that holds only the lowest member of `bits`."""
    return without(bits, bits - 1)  # Subtracting 1 clears that bit, and no higher one.


def first_member(bits: Bits) -> int:
    """Return the position of the lowest set bit."""
    return lowest(bits).bit_length() - 1


def repeated(pattern: Bits, period: int, width: int) -> Bits:
    """Return `pattern` again every `period` bits, cut off at `width` bits."""
    while 2 * period <= width:
        pattern |= pattern << period
        period *= 2
    if period < width:
        return pattern | (pattern & first_bits(width - period)) << period
    return pattern & first_bits(width)


def members(bits: Bits) -> list[int]:
    """Return the positions of the set bits, lowest first."""
    digits = bin(bits)  # Splitting this at each 1 skips a run of zeros in one step.
    position, found = len(digits), []
    for gap in digits.split("1")[:-1]:
        position -= len(gap) + 1
        found.append(position)
    found.reverse()
    return found


def exact_counts(masks: list[Bits], among: Bits) -> list[Bits]:
    """Return, for each k from 0, the members of `among` that are in exactly k of the masks."""
    counts = [among]  # At first, those in k masks or more.
    for mask in masks:
        top = len(counts) - 1
        counts.append(counts[top] & mask)
        while top:
            counts[top] |= counts[top - 1] & mask
            top -= 1
    for k in range(len(masks)):
        counts[k] ^= counts[k + 1]
    return counts
