"""What every game's computer players must do."""

import pickle

import pytest

from game.ai.effort import Effort
from game.lab.simulation import play_out
from tests.kit.games import all_of, every_game, extremes, new_match, positions

pytestmark = every_game

SLIGHT = Effort(steps=30)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_the_choice_is_legal_and_the_same_whatever_the_hidden_cards_and_future_dice(rules, level):
    differed = False
    for number, (players, state, _) in enumerate(positions(rules, every=11)):
        twin = rules.imagine(state.view(state.to_act()), number)
        differed |= twin != state
        matches = [new_match(rules.id, all_of(level, players), origin=world) for world in (state, twin)]
        choices = [match.computer_move(effort=SLIGHT) for match in matches]
        assert choices[0] == choices[1]
        assert choices[0] in state.legal_moves()
    assert differed


def test_hard_still_moves_when_it_is_called_off_at_once(rules):
    for players, state, _ in positions(rules, every=23):
        decision = new_match(rules.id, all_of("hard", players), origin=state).decision()
        assert decision.made_by("hard", Effort(seconds=3600), called_off=lambda: True) in decision.legal


def test_a_decision_is_the_same_in_another_process(rules):
    for players, state, _ in positions(rules, every=41):
        decision = new_match(rules.id, all_of("hard", players), origin=state).decision()
        sent = pickle.loads(pickle.dumps(decision))
        assert sent.made_by("hard", SLIGHT) == decision.made_by("hard", SLIGHT)


def test_easy_and_hard_finish_a_game(rules):
    players, options = extremes(rules)[-1]
    match = new_match(rules.id, ",".join(["hard", *["easy"] * (players - 1)]), **options)
    assert play_out(match, Effort(steps=10)).outcome()


def test_chances_are_chances(rules):
    for players, state, _ in positions(rules, every=11):
        chances = rules.chances(state, players, 0.5)
        assert len(chances) == players
        assert all(0 <= chance <= 1 for chance in chances)


def test_the_lab_knows_every_card_that_it_counts(rules):
    match = play_out(new_match(rules.id, all_of("random", rules.max_players)))
    assert {card for _, card in match.cards_used()} <= set(rules.card_names(rules.cards))
