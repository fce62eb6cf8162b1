"""What every game's rules must do. A game joins by being registered."""

import json
import os
import re
from itertools import permutations

import msgspec
import pytest

import game
from game.chance import Chance
from game.lab.simulation import play_out
from game.storage import saves
from tests.kit.games import all_of, every_game, extremes, new_match, positions, run_python, setups, walk
from tools import recordings

pytestmark = every_game

FAR_TOO_MANY_MOVES = 20_000


def frozen(state):
    return msgspec.json.encode(state)


def test_random_games_end_with_every_component_and_always_offer_a_move(rules):
    every = list(setups(rules))
    for seed, (players, options) in enumerate(every * max(1, 24 // len(every))):
        state = rules.start(players, seed, **options)
        components = state._census()
        for number, _ in enumerate(walk(state, seed)):
            legal = state.legal_moves()
            assert len(set(legal)) == len(legal) > 0
            assert 0 <= state.to_act() < players
            assert state._census() == components
            assert number < FAR_TOO_MANY_MOVES
        outcome = state.outcome()
        assert state._census() == components
        assert not state.legal_moves()
        assert len(outcome.scores) == players
        assert set(outcome.winners) <= set(range(players))
        assert outcome.reason.endswith(".")
        if outcome.ending is not None:
            assert re.fullmatch(r"[a-z0-9-]+", outcome.ending.code)


@pytest.mark.parametrize("index", [0, -1], ids=["first", "last"])
def test_a_game_ends_even_if_everyone_always_makes_the_same_choice(rules, index):
    for players, options in extremes(rules):
        state = rules.start(players, 5, **options)
        for _ in range(FAR_TOO_MANY_MOVES):
            if state.outcome():
                break
            state.apply(state.legal_moves()[index])
        assert state.outcome()


def test_the_same_seed_gives_the_same_game_in_another_process(rules, tmp_path):
    players, options = extremes(rules)[-1]
    seats = ",".join(["normal", *["random"] * (players - 1)])
    flags = [f"--option={key}={value}" for key, value in options.items()]
    for hash_seed in "12":
        command = ["simulate", rules.id, "--seats", seats, "--games", 1, "--seed", 3, *flags]
        env = {**os.environ, "PYTHONHASHSEED": hash_seed}
        assert (
            run_python("-m", "ninefold", *command, "--save-dir", tmp_path / hash_seed, env=env).returncode
            == 0
        )
    (one,), (other,) = (list((tmp_path / hash_seed).iterdir()) for hash_seed in "12")
    assert one.read_bytes() == other.read_bytes()
    assert saves.read(one).notice is None


def test_different_seeds_give_different_games(rules):
    assert len({frozen(rules.start(rules.max_players, seed)) for seed in range(8)}) > 1


def test_an_illegal_move_is_refused_with_a_reason_and_changes_nothing(rules):
    moves = list(dict.fromkeys(move for _, state, _ in positions(rules) for move in state.legal_moves()))
    chance, refused = Chance.seeded(0), 0
    for _, state, _ in positions(rules, every=2):
        before, legal = frozen(state), state.legal_moves()
        twin = rules.imagine(state.view(state.to_act()), 1)
        for move in (chance.pick(moves) for _ in range(20)):
            if move in legal:
                assert state.why_not(move) is None
                continue
            with pytest.raises(game.IllegalMove) as refusal:
                state.play(move)
            reason = refusal.value.reason
            assert reason == state.why_not(move) == twin.why_not(move), "a reason must give no secret away"
            assert len(reason) > 12
            assert reason.endswith(".")
            refused += 1
        assert frozen(state) == before
    assert refused


def test_nonsense_is_refused_too(rules):
    for _, state, move in positions(rules, every=5):
        before = frozen(state)
        odd = (-7, 9999, "x", (99, 99), 1.5)
        mangled = [msgspec.structs.replace(move, **{name: v}) for name in move.__struct_fields__ for v in odd]
        for nonsense in (None, 3, "pass", *mangled):
            if nonsense not in state.legal_moves():
                with pytest.raises(game.IllegalMove):
                    state.play(nonsense)
        assert frozen(state) == before


def test_no_move_is_legal_after_the_end(rules):
    state = rules.start(rules.min_players, 0)
    last = list(walk(state, 0))[-1]
    assert state.why_not(last) == "The game is over."


def test_later_moves_never_alter_a_copy_or_a_view(rules):
    for seed, (players, options) in enumerate(extremes(rules)):
        state = rules.start(players, seed, **options)
        kept = []
        for _ in walk(state, seed):
            assert state.copy() == state
            kept += [(thing, frozen(thing)) for thing in (state.copy(), state.view(state.to_act()))]
        assert all(frozen(thing) == then for thing, then in kept)


def test_apply_does_what_play_does(rules):
    for _, state, move in positions(rules):
        unchecked = state.copy()
        unchecked.apply(move)
        state.play(move)
        assert unchecked == state


def test_an_imagined_state_gives_the_same_view_and_moves(rules):
    for number, (players, state, _) in enumerate(positions(rules)):
        for seat in (None, *range(players)):
            view = state.view(seat)
            twin = rules.imagine(view, number)
            assert twin.view(seat) == view
            assert twin._census() == state._census()
            if seat == state.to_act():
                assert list(twin.legal_moves()) == list(state.legal_moves())


def test_an_imagined_state_can_be_played_to_the_end_without_touching_the_view(rules):
    for number, (_, state, _) in enumerate(positions(rules, every=25)):
        view = state.view(state.to_act())
        before, twin = frozen(view), rules.imagine(view, number)
        list(walk(twin, number))
        assert twin._census() == state._census()
        assert frozen(view) == before


def test_imagining_draws_the_unknown_afresh(rules):
    view = rules.start(rules.max_players, 1).view(0)
    assert rules.imagine(view, 1) == rules.imagine(view, 1)
    assert len({frozen(rules.imagine(view, seed)) for seed in range(8)}) > 1


def test_no_seats_view_gives_away_a_rivals_secrets(rules):
    """If it did, a world imagined from it would always look the same to that rival."""
    rivals, hidden = set(), set()
    for number, (players, state, _) in enumerate(positions(rules, every=5)):
        for seat, other in permutations(range(players), 2):
            if rules.holds_secrets(secret := state.view(other)) and not rules.shares_secrets(secret, seat):
                rivals.add((players, seat, other))
                if (players, seat, other) not in hidden and rules.imagine(state.view(seat), number).view(
                    other
                ) != secret:
                    hidden.add((players, seat, other))
    assert hidden == rivals


def test_a_view_that_is_said_to_hold_no_secrets_is_an_onlookers(rules):
    for players, state, _ in positions(rules):
        assert not rules.holds_secrets(state.view(None))
        for seat in range(players):
            if not rules.holds_secrets(view := state.view(seat)):
                assert msgspec.structs.replace(view, seat=None) == state.view(None)


def test_a_move_that_can_be_undone_teaches_the_mover_nothing(rules):
    for number, (_, state, move) in enumerate(positions(rules)):
        seat = state.to_act()
        twin = rules.imagine(state.view(seat), number)
        if not any(event.reveals for event in state.play(move)):
            twin.play(move)
            assert twin.view(seat) == state.view(seat)


def test_a_save_made_at_any_move_loads_to_an_equal_state(rules, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: None)
    players, options = extremes(rules)[-1]
    match = new_match(rules.id, all_of("random", players), **options)
    save, next_replay = saves.Save(match, tmp_path / "game.json"), 0
    while True:
        assert msgspec.json.decode(frozen(match._state), type=rules.state_type) == match._state
        # Loading replays every move, so late in a long game only some saves are loaded whole.
        if match.move_count >= next_replay or match.outcome():
            next_replay += 1 + match.move_count // 40
            save.write()
            loaded = saves.read(save.path)
            assert (loaded.match._state, loaded.notice) == (match._state, None)
            assert loaded.match.log(0) == match.log(0)
        if match.outcome():
            break
        match.play(match.computer_move())


def test_the_recorded_playthrough_still_plays_out_the_same(rules, request):
    """After a deliberate change to the rules, run pytest with --rerecord and read the diff."""
    path = recordings.folder(rules.id, "every_game/playthroughs") / f"{rules.id}.txt"
    match = new_match(rules.id, all_of("normal", min(3, rules.max_players)), seed=2)
    if request.config.getoption("--rerecord"):
        path.parent.mkdir(parents=True, exist_ok=True)
        moves = [msgspec.to_builtins(step.move) for step in play_out(match.rewound(0))._steps]
    else:
        lines = path.read_text(encoding="utf-8").splitlines()
        moves = [json.loads(line) for line in lines if line.startswith("{")]
    told = [line.text for line in match.log(0)]
    for data in moves:
        by_data = {frozen(move): move for move in match.legal_moves()}
        match.play(by_data[frozen(data)])
        told += [json.dumps(data), *(f"    {line.text}" for line in match.log(0, match.move_count - 1))]
    result = {key: getattr(match.outcome(), key) for key in ("winners", "reason", "scores", "rounds")}
    transcript = "\n".join([*told, f"Outcome: {frozen(result).decode()}", ""])
    if request.config.getoption("--rerecord"):
        path.write_text(transcript, encoding="utf-8")
    assert match.outcome()
    assert transcript == path.read_text(encoding="utf-8")
