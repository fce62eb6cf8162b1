import pytest

from game.chance import Chance
from game.rules.geoengineering.forecast import Forecast
from game.rules.geoengineering.moves import Reveal
from tests.game.rules.test_geoengineering import RULES


@pytest.mark.parametrize("players", [2, 3, 6])
def test_the_forecast_of_every_turn_is_what_the_rules_then_do(players):
    for seed in range(25):
        state, chance = RULES.start(players, seed), Chance(seed)
        state.warming = 1 + seed % 2
        while state.step == "setup":
            state.apply(chance.pick(state.legal_moves()))
        while state.outcome() is None and state.deck:
            forecast = Forecast(state.view(None))
            state.apply(Reveal())
            if state.step == "queue":
                state.apply(chance.pick(state.legal_moves()))
            run, outcome = state.last, state.outcome()
            luck = sum((die - 1) * 6**place for place, die in enumerate(run.dice))
            outlook = forecast.after(forecast.now, run.program, run.zone, luck)
            if outcome:
                assert outlook.winners == outcome.winners
            else:
                assert outlook == Forecast(state.view(None)).now
