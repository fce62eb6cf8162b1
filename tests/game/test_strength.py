import json
import random
from collections import Counter

import pytest

import game
import ninefold
from game.lab import strength_words, strengths
from game.lab.experiment import Experiment
from game.lab.lottery import Holding, Lottery
from game.lab.strengths import Ranking
from tests.kit.games import extremes, walk
from tools import planted_cards
from tools.planted_cards import ABSURD, USELESS

# Which player uses the cards, how many games it plays, and the ordinary cards that the two are ranked among.
# With none named it is all of them. `python -m tools.benchmark planted` has `normal` rank every whole deck.
TRIALS = {
    "autumn": ("autumn", 600, ["Clay", "Marble", "Herbs", "Furs"]),
    "kings": ("kings", 120, ["Poet", "Professor of Engineering", "Astronomer", "Royal Forest"]),
    "arc": ("arc_crew", 400, ["Missile Battery", "Solar Array", "Fusion Reactor", "Shield Generator"]),
    "alliance": ("alliance", 600, ["Muscogee Archer", "Pawnee Scout", "Comanche Rider", "Mohawk Warrior"]),
    "co2": ("co2", 300, ["Keynote Speech", "Ribbon Cutting", "Island Alliance", "Offset Broker"]),
    "geoengineering": (None, 2400, []),
}


def planted(game_id, seed):
    player, games, ordinary = TRIALS[game_id]
    players = [f"tests.kit.plain_players:{player}" if player else "random"] * 2
    only = [USELESS, ABSURD, *ordinary] if ordinary else []
    return planted_cards.in_order(planted_cards.ranking(game_id, players, games, seed, only))


@pytest.mark.parametrize("game_id", planted_cards.PLANTS)
def test_an_absurd_card_ranks_first_and_a_useless_one_in_the_last_third(game_id):
    ranked = planted(game_id, seed=1)
    names = list(ranked)
    assert (names[0], ranked[ABSURD].verdict) == (ABSURD, "strong")
    assert USELESS in names[2 * len(names) // 3 :]


@pytest.mark.parametrize("game_id", planted_cards.PLANTS)
def test_a_game_goes_on_soundly_once_cards_are_given(game_id):
    rules = game.load(game_id)
    for seed, (players, options) in enumerate(extremes(rules) * 3):
        lottery = Lottery(Experiment(game_id, ("random",) * max(2, players), 1, seed, options))
        state = lottery.opening(0)
        before = state._census()
        lottery.hand_out(state, 0, lottery.holders)
        if game_id in ("kings", "geoengineering"):  # copies, or regions, come in from the box
            assert state._census().total() == before.total()
        else:
            assert state._census() == before
        for seat in lottery.holders:
            assert rules.imagine(state.view(seat), 1).view(seat) == state.view(seat)
        assert list(walk(state, seed))


def test_each_packet_is_played_from_every_seat_of_one_deal():
    lottery = Lottery(Experiment("autumn", ("random",) * 3, 3, seed=5))
    hands = []
    for moved in range(3):
        state = lottery.opening(0)
        lottery.hand_out(state, 0, lottery.seats_in_order(moved))
        hands.append(state.hands)
    assert len(set(hands[0])) == 3
    assert all(Counter(by_seat) == Counter(hands[0]) for by_seat in zip(*hands, strict=True))


def made_up(luck, deals, worths):
    """Three seats get two cards each, and the whole table has luck of its own."""
    played = []
    for _ in range(deals):
        cards, tables_luck = luck.sample(range(len(worths)), 6), luck.gauss(0, 100)
        packets = [cards[start::3] for start in range(3)]
        results = [
            sum(worths[card] for card in packet) + tables_luck + luck.gauss(0, 5) for packet in packets
        ]
        played.append([Holding(tuple((0, c) for c in p), r) for p, r in zip(packets, results, strict=True)])
    return strengths.measured(played)


@pytest.mark.parametrize("deals", [10, 60])
def test_cards_that_are_alike_are_seldom_called_strong_or_weak(deals):
    luck = random.Random(1)
    runs = [made_up(luck, deals, [3] * 10) for _ in range(200)]
    assert sum(any(each.verdict != "unsure" for each in run) for run in runs) <= 16
    covered = [each.low <= 0 <= each.high for run in runs for each in run]
    assert 0.93 <= sum(covered) / len(covered) <= 0.97


def test_a_strength_is_the_cards_worth_less_the_average():
    found = made_up(random.Random(2), 2000, [0, 10, 4, 4, 4, 4, 4, 2])
    by_card = [each.strength for each in sorted(found, key=lambda each: each.card)]
    assert by_card == pytest.approx([-4, 6, 0, 0, 0, 0, 0, -2], abs=0.5)
    assert (found[0].verdict, found[-1].verdict) == ("strong", "weak")


def test_a_card_that_always_wins_gains_its_holder_all_the_win_rate_that_it_lacked():
    lottery = Lottery(Experiment("arc", ("random",) * 3, 3, seed=1))
    state = game.load("arc").start(3, 1)
    list(walk(state, 1))
    results = lottery.results_of(state.outcome(), [0, 1, 2])
    assert max(results) - min(results) == pytest.approx(100 - 100 / 3)


def test_a_series_that_is_cut_short_counts_only_its_whole_deals():
    lottery = Lottery(Experiment("geoengineering", ("random",) * 3, 100, seed=1))
    text = strength_words.as_text(Ranking(lottery, [lottery.play(number) for number in range(8)]))
    assert "6 games" in text
    assert "stopped early: 102 were asked for" in text
    assert "too few games to measure any card" in text


def test_the_command_gives_the_same_ranking_with_any_number_of_jobs(tmp_path, capsys):
    words = ["strength", "alliance", "--seats", "random,random,random", "--games", "20", "--seed", "3"]
    words += ["--only", "jeli", "Agojie", "Oyo Rider", "--json", "--report", str(tmp_path / "cards.html")]
    assert [ninefold.main([*words, "--jobs", jobs]) for jobs in "12"] == [0, 0]
    first, second = map(json.loads, capsys.readouterr().out.splitlines())
    assert first == second
    ranked = first["rankings"]["West African units"]
    assert {each["card"] for each in ranked} == {"Jeli", "Agojie", "Oyo Rider"}
    assert ranked[0]["strength"] > ranked[-1]["strength"]
    assert "Oyo Rider" in (tmp_path / "cards.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["hex"], "has no cards that can be given to a seat by lot"),
        (["autumn", "--only", "Citadell"], "unknown card 'Citadell'; did you mean 'Citadel'?"),
        (["autumn", "--only", "Citadel"], "it takes at least 3 of the Empire cards to draw lots"),
        (["co2", "--seats", "normal"], "it takes at least two seats"),
        (["arc", "--seats", "human,normal"], "a simulation has no people in it"),
    ],
)
def test_what_cannot_be_measured_is_refused_with_the_cause(words, cause, capsys):
    assert ninefold.main(["strength", *words]) == 2
    assert cause in capsys.readouterr().err
