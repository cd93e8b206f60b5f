"""A caller's own player: asking it for guesses, and finding out whether games can share them.

If it depends only on its arguments, all the games that reach a position can share one call, in any
process. If it keeps state or draws random numbers, each game is played from its start. Python has
no way to ask which it is, so the player is watched:

- After each call, all that it can reach is pickled: its attributes and closure, the globals that
  its code names, and so on through the functions that it calls. Any change is state. So is the
  position of a random generator, and so is whatever cannot be pickled.
- Chance that leaves no trace, such as the operating system's, shows only in the answers. So some
  calls are made again, for a small share of the time.
"""

import io
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from time import perf_counter
from types import CodeType, FunctionType, ModuleType
from typing import Any

import cloudpickle

from brython_app.rules.board import Code
from brython_app.rules.errors import CodeError
from brython_app.rules.score import Row, Score
from brython_app.rules.variants import Variant
from brython_app.solver.bits.sets import Bits, members
from brython_app.solver.bits.space import space_of
from brython_app.solver.strategies import StrategyError
from enigma_site.library.arguments import guess_of
from enigma_site.library.display import MoveTo
from enigma_site.library.players import position_words
from enigma_site.library.score import PublicRow, public_rows

Guesser = Callable[[tuple[PublicRow, ...], tuple[Code, ...]], Code]
"""A caller's player. It is given the rows so far and the codes that fit, and returns a guess."""

Move = tuple[tuple[Score, ...], Code, int, bool]
"""The scores before a guess, the guess, how many games it wins, and whether it was sampled."""

MOST_GUESSES = 200
"""A caller's player that has not won a game with this many guesses is taken never to."""

_POSITIONS_KEPT = 128

_NOT_THE_CALLERS = {*sys.stdlib_module_names, "numpy", "brython_app", "enigma_site"}
_WITH_A_GENERATOR = ("random", "numpy.random")
_PYTHONS_OWN = ("_abc_impl", "__slotnames__")  # Caches that it keeps in a class.

_BYTES_A_CALL = 20_000  # A player that can reach more than this is pickled less often.
_SECONDS_TO_ASK_AGAIN, _SHARE_TO_ASK_AGAIN = 0.01, 0.1


class CallersPlayer:
    """Asks a caller's function for each guess, and says where it went wrong."""

    def __init__(self, game: Variant, guesser: Guesser) -> None:
        self._game, self._guesser, self._space = game, guesser, space_of(game.board)
        self.watch, self._all = Watch(guesser), self._space.fitting([])
        self._code_at = cache(game.board.code_at)
        self._listed = lru_cache(_POSITIONS_KEPT)(self._codes_in)
        self._groups = lru_cache(_POSITIONS_KEPT)(self._split)

    def guess(self, rows: Sequence[Row], fitting: Bits) -> Code:
        """Return the function's guess, checked."""
        if len(rows) >= MOST_GUESSES:
            raise self._endless(list(rows), fitting)
        codes = self._listed(fitting)
        if self.watch.is_pure:
            return self.watch.answer(lambda: self._asked(rows, codes), len(codes))
        return self._asked(rows, codes)

    def games(
        self, secrets: list[Code], first: Code | None, as_tree: bool, move_to: MoveTo
    ) -> list[Move]:
        """Play the secrets in order, and return each different move.

        While the function seems pure, it is not asked about a position again. With `as_tree`, its
        first guess in a position stands, even if it would now make another.
        """
        watch, score = self.watch, self._game.board.feedback.score
        wins: Counter[tuple[tuple[Score, ...], Code]] = Counter()
        chosen: dict[tuple[Score, ...], Code] = {}
        for done, secret in enumerate(secrets):
            move_to(done)
            rows: tuple[Row, ...] = ()
            scores: tuple[Score, ...] = ()
            while True:
                if first and not rows:
                    guess = chosen[scores] = first
                elif watch.is_pure and scores in chosen:
                    guess = chosen[scores]
                else:
                    guess = self.guess(rows, self._fitting(rows))
                    earliest = chosen.setdefault(scores, guess)
                    guess = earliest if as_tree else guess
                if guess == secret:
                    break
                scores += (score(secret, guess),)
                rows += ((guess, scores[-1]),)
            wins[scores, guess] += 1
            if watch.was_late:
                break
        watch.check()
        if watch.was_late:  # Some games may have shared a call that they should not have.
            watch.was_late = False
            return self.games(secrets, first, as_tree, move_to)
        wins.update(dict.fromkeys(chosen.items(), 0))
        return [(scores, guess, count, False) for (scores, guess), count in wins.items()]

    def _fitting(self, rows: tuple[Row, ...]) -> Bits:
        return self._groups(rows[:-1], rows[-1][0])[rows[-1][1]] if rows else self._all

    def _split(self, rows: tuple[Row, ...], guess: Code) -> dict[Score, Bits]:
        return dict(self._space.split(guess, self._fitting(rows)))

    def _codes_in(self, fitting: Bits) -> tuple[Code, ...]:
        return tuple(map(self._code_at, members(fitting)))

    def _asked(self, rows: Sequence[Row], codes: tuple[Code, ...]) -> Code:
        try:
            answer = self._guesser(public_rows(rows, self._game.board), codes)
        except (Exception, SystemExit) as error:
            raise StrategyError(f"The player raises {error!r} {self._where(rows)}.") from error
        except KeyboardInterrupt as interrupt:
            interrupt.add_note(f"The player was choosing a guess {self._where(rows)}.")
            raise
        if isinstance(answer, str) and answer in codes:  # It needs no checking.
            return str(answer)
        try:
            return guess_of(answer, self._game)
        except CodeError as error:
            where = self._where(rows)
            raise StrategyError(f"The player returns {answer!r} {where}. {error}") from error

    def _endless(self, rows: list[Row], fitting: Bits) -> StrategyError:
        useful = next(n for n in range(len(rows) + 1) if self._space.fitting(rows[:n]) == fitting)
        wasted = "".join(f"{guess}, " for guess, _ in rows[useful : useful + 3])
        return StrategyError(
            f"The player never finishes: {self._where(rows[:useful])} it plays {wasted}"
            f"and so on, and has not won in {MOST_GUESSES} guesses."
        )

    def _where(self, rows: Sequence[Row]) -> str:
        return position_words(list(rows), self._game.board)


class Watch:
    """Watches one player, for as long as it seems pure.

    Once it does not, `was_late` says whether earlier calls may have been impure too.
    """

    def __init__(self, player: object) -> None:
        self._player, self._state = player, _state_of(player)
        self.is_pure, self.was_late = bool(self._state), False
        self._calls = self._unchecked = 0
        self._spare_seconds = _SECONDS_TO_ASK_AGAIN

    def answer(self, ask: Callable[[], Code], codes: int) -> Code:
        """Return the player's guess, in a position that so many codes fit."""
        start = perf_counter()
        guess = ask()
        seconds = perf_counter() - start
        self._calls += 1
        if self._calls <= 2 or self._unchecked >= len(self._state) // _BYTES_A_CALL:
            self.check()
        else:
            self._unchecked += 1
        self._spare_seconds += _SHARE_TO_ASK_AGAIN * seconds
        for _ in range(codes.bit_length() - 1):  # The more games share it, the more it matters.
            if self.is_pure and seconds < self._spare_seconds:
                self._spare_seconds -= seconds
                if ask() != guess:
                    self.is_pure, self.was_late = False, True
        return guess

    def check(self) -> None:
        """See whether the player's state has changed."""
        if self.is_pure and _state_of(self._player) != self._state:
            self.is_pure, self.was_late = False, self._unchecked > 0
        self._unchecked = 0


def _state_of(player: object) -> bytes:
    """Return all that a player can reach, or nothing if some of it cannot be read."""
    file = io.BytesIO()
    try:
        _StatePickler(file).dump(player)
    except Exception:  # An object's own way of pickling may raise anything.
        return b""
    return file.getvalue()


class _StatePickler(cloudpickle.Pickler):  # type: ignore[misc]
    """Writes a function or a class as the list of what it holds, where pickle writes its name."""

    def reducer_override(self, thing: Any) -> Any:
        if isinstance(thing, ModuleType):
            parts = [thing.random] if thing.__name__ in _WITH_A_GENERATOR else []
        elif isinstance(thing, FunctionType):
            is_the_callers = _is_the_callers(thing.__globals__.get("__name__"))
            parts = _held_by_function(thing) if is_the_callers else [vars(thing)]
        elif isinstance(thing, type) and _is_the_callers(thing.__module__):
            held = [one for name, one in vars(thing).items() if name not in _PYTHONS_OWN]
            parts = [*held, *thing.__bases__]
        elif hasattr(type(thing), "cache_info"):  # What `functools.cache` holds changes no answer.
            parts = [thing.__wrapped__]
        else:
            return super().reducer_override(thing)
        return list, (), None, iter(parts)


def _is_the_callers(module: str | None) -> bool:
    return (module or "").partition(".")[0] not in _NOT_THE_CALLERS


def _held_by_function(function: FunctionType) -> list[object]:
    names = list(_names_in(function.__code__))
    held = [cell.cell_contents for cell in function.__closure__ or ()]
    held += [function.__globals__.get(name, sys.modules.get(name)) for name in names]
    modules = [one for one in held if isinstance(one, ModuleType)]
    for module in modules:  # It grows: `numpy` leads to `numpy.random`.
        named = [vars(module).get(name) for name in names]
        modules += [one for one in named if isinstance(one, ModuleType) and one not in modules]
        held += named if _is_the_callers(module.__name__) else []
    return [*held, *modules, function.__defaults__, function.__kwdefaults__, vars(function)]


def _names_in(code: CodeType) -> Iterator[str]:
    """Yield the globals, attributes and imports that some code names."""
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names_in(inner)
