"""What every game's obvious moves and routines must do. A game joins by being registered."""

from game.host import Host
from tests.kit.games import HastyWorker, all_of, every_game, new_match, positions

pytestmark = every_game


def test_whether_a_move_makes_itself_gives_no_secret_away(rules):
    def obvious(state):
        return rules.obvious_move(state.view(state.to_act()), state.legal_moves())

    for number, (_, state, _) in enumerate(positions(rules)):
        if (move := obvious(state)) is not None:
            assert move in state.legal_moves()
            assert rules.warning(state.view(state.to_act()), move) is None
        for seed in range(3):
            twin = rules.imagine(state.view(None), 3 * number + seed)
            assert (obvious(twin) is None) == (move is None)


def test_a_routine_is_one_change_of_one_seats_moves_and_is_taken_back_and_made_again_as_one(rules):
    for players, state, _ in positions(rules, every=2):
        seat = state.to_act()
        for routine in rules.routines(state.view(seat), state.legal_moves()):
            match = new_match(rules.id, all_of("human", players), free_take_backs=True, origin=state)
            host = Host(match, None, HastyWorker())
            host.play(seat, routine, 0)
            moves = match.moves
            assert (host.position, set(match.movers)) == (1, {seat})
            host.undo(seat, 1)
            assert match.stands_at(state)
            host.redo(seat, 2)
            assert match.moves == moves
