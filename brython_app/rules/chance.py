"""Repeatable randomness: a seed means the same on CPython and in every browser."""

_WORD = 1 << 32
_PRIME = (1 << 31) - 1


def mix(state: int, value: int) -> int:
    """Return a 32-bit hash of two numbers, with the constants of MurmurHash3's finalizer."""
    word = (state + 0x9E3779B9 * (value + 1)) % _WORD
    word = (word ^ word >> 16) * 0x85EBCA6B % _WORD
    word = (word ^ word >> 13) * 0xC2B2AE35 % _WORD
    return word ^ word >> 16


def text_hash(text: str) -> int:
    """Return a 32-bit hash of the code points of `text`."""
    state = 0
    for character in text:
        state = mix(state, ord(character))
    return state


class Dice:
    """Park and Miller's generator, whose products stay within a JavaScript number."""

    def __init__(self, seed: int) -> None:
        self._state = mix(0, seed) % (_PRIME - 1) + 1

    def below(self, limit: int) -> int:
        """Return the next number from 0 to `limit` - 1, for a limit of a few million at most."""
        self._state = self._state * 48271 % _PRIME
        return self._state * limit // _PRIME
