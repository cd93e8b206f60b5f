"""Three devices with two tabs each, through moves, reloads, new days, exports and imports."""

import json
from itertools import groupby, permutations, product

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from brython_app.game import moves
from brython_app.game.days import DailyGames
from brython_app.game.row_editor import MoveError
from brython_app.game.session import Session
from brython_app.game.state import Game
from brython_app.game.stats import Stats
from brython_app.game.transfer import Import, export_of
from tests.support.records import MISSES, FakeStorage, place, store_on
from tests.support.sites import CALENDAR

devices = st.integers(0, 2)
tabs = st.tuples(devices, st.integers(0, 1))


class Model:
    """What one device should hold of one puzzle, kept with none of the game's code."""

    def __init__(self, number):
        self.code, self.guesses, self.started, self.finished = CALENDAR.code(number), [], None, None

    def rank(self):
        """Unfinished games of equal rank may go either way, so long as all devices agree."""
        return (1, -self.finished) if self.finished else (0, len(self.guesses), -self.started)


class ThreeDevices(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.time, self.today = 1, 1
        self.shelves = [DailyGames(store_on(FakeStorage()), CALENDAR) for _ in range(3)]
        self.models = [{}, {}, {}]
        self.tabs = {}
        for tab in product(range(3), range(2)):
            self.load(tab, 0)

    def clock(self):
        return self.time

    @rule(tab=tabs, days_back=st.integers(0, 2))
    def load(self, tab, days_back):
        number, dailies = max(1, self.today - days_back), self.shelves[tab[0]]
        blank = Game(CALENDAR.code(number))
        self.tabs[tab] = (
            number,
            Session(dailies.store, dailies.key(number), blank, self.clock, self.clock),
        )

    @rule()
    def next_day(self):
        self.today += 1

    @rule(tab=tabs, visible=st.booleans())
    def switch_away_or_back(self, tab, visible):
        self.tabs[tab][1].watch(visible)

    @rule(tab=tabs, picks=st.lists(st.integers(0, 9), min_size=1, max_size=9, unique=True))
    def try_rows(self, tab, picks):
        number, session = self.tabs[tab]
        for pick in picks:
            self.time += 1
            model = self.models[tab[0]].setdefault(number, Model(number))
            guess = [*MISSES, model.code][pick]
            model.started = model.started or self.time
            is_allowed = not model.finished and guess not in model.guesses
            try:
                for spot, color in enumerate(guess):
                    session.play(lambda game, color=color, spot=spot: place(game, color, spot))
                session.play(moves.submit)
            except MoveError:
                assert not is_allowed
                continue
            assert is_allowed
            model.guesses = [*model.guesses, guess]
            if guess == model.code or len(model.guesses) == 8:
                model.finished = self.time

    @rule(source=devices, target_device=devices)
    def export_and_import(self, source, target_device):
        data = json.loads(json.dumps(export_of(self.shelves[source])))
        incoming = Import(self.shelves[target_device], [data], self.today)
        incoming.check(incoming.total)
        assert (incoming.apply()[1], incoming.left_out) == (0, [])
        held, dailies = self.models[target_device], self.shelves[target_device]
        for number, model in self.models[source].items():
            is_tie = number in held and model.rank() == held[number].rank()
            is_taken = is_tie and dailies.record(number)["guesses"] == model.guesses
            if is_taken or number not in held or model.rank() > held[number].rank():
                held[number] = Model(number)
                vars(held[number]).update(vars(model))

    @rule(tab=tabs, picks=st.lists(st.integers(0, 8), min_size=1, max_size=3, unique=True))
    def carry_a_game_over_while_it_is_under_way(self, tab, picks):
        self.try_rows(tab, picks)
        for device in range(3):
            self.export_and_import(tab[0], device)
            self.load((device, 0), self.today - self.tabs[tab][0])

    @rule(order=st.permutations(list(permutations(range(3), 2))))
    def after_a_full_exchange_all_agree_on_the_games_that_finished_first(self, order):
        finished = [(r["number"], r["finished"]) for s in self.shelves for r in s.records()]
        for source, target_device in order:
            self.export_and_import(source, target_device)
        first, *others = [dailies.records() for dailies in self.shelves]
        assert others == [first, first]
        assert len({Stats(records, self.time).streak for records in (first, *others)}) == 1
        kept = {record["number"]: record["finished"] for record in first}
        assert all(kept[number] <= moment for number, moment in finished if moment)

    @invariant()
    def no_try_is_lost_or_won_back_and_stats_equal_a_plain_recount(self):
        for dailies, models in zip(self.shelves, self.models, strict=True):
            records = dailies.records()
            saved = {record["number"]: record["guesses"] for record in records}
            assert saved == {number: model.guesses for number, model in models.items()}
            games = sorted((m for m in models.values() if m.finished), key=lambda m: m.finished)
            won = [game.code in game.guesses for game in games]
            runs = [len(list(run)) if is_win else 0 for is_win, run in groupby(won)] or [0]
            tries = sum(len(game.guesses) for game in games if game.code in game.guesses)
            stats = Stats(records, self.time)
            assert (stats.played, stats.wins, stats.total_tries) == (len(won), sum(won), tries)
            assert (stats.streak, stats.longest_streak) == (runs[-1], max(runs))


TestThreeDevices = ThreeDevices.TestCase
TestThreeDevices.settings = settings(max_examples=100, stateful_step_count=30)
