"""Geoengineering needs no aids of its own: these are what the defaults do for it."""

import game
from game.rules.geoengineering.moves import Reveal
from tests.kit.games import positions

RULES = game.load("geoengineering")


def test_every_program_turns_over_by_itself_and_nobody_who_is_out_is_asked_anything():
    revealed = 0
    for _, state, _ in positions(RULES):
        obvious = RULES.obvious_move(state.view(state.to_act()), state.legal_moves())
        assert obvious == (Reveal() if state.step == "reveal" else None)
        assert state.regions[state.to_act()]
        revealed += obvious is not None
    assert revealed > 10
