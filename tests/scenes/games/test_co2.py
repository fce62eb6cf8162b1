"""What the table for CO₂ tells its players."""

from itertools import pairwise

import pytest

import game
import maps
from game.rules.co2 import moves
from game.rules.co2.world import Duty, Meeting, Project, Site, Turn
from scenes.games.co2 import SCENE, cards
from scenes.games.co2.layout import SUPPLY_STEP
from scenes.table.gestures import Drag, Offer
from sprites.canvas import Canvas
from sprites.type import width_of
from tests.game.rules.test_co2 import start

RULES = game.load("co2")


def scene(players=2):
    return SCENE(maps.of("co2"), ["Ada", "Ben", "Cy", "Dee", "Eli"][:players])


def pieces(state):
    return {piece.key: piece for piece in scene(len(state.companies)).pieces(state.view(0))}


def test_aiming_a_plant_says_what_it_costs_and_brings():
    state, site = start(2, 1), Site("Africa", "coins")
    me, africa = state.companies[0], state.regions["Africa"]
    state.projects = [Project(site, "solar", True)]
    africa.plants, africa.cubes = ("coal", "gas", "gas"), 1
    assert "10 coins (you have 3)" in pieces(state)["project/Africa/coins"].help
    me.coins, me.cubes, me.expertise["solar"] = 10, 1, 2
    drags = [each for each in scene().gestures(state.view(0)) if isinstance(each, Drag)]
    (drag,) = [each for each in drags if each.piece == "plants/solar" and each.move == moves.Build(site)]
    assert drag.preview[0].look.text == (
        "Pay 10 coins and 1 cube for 14 points and 1 expertise. "
        "Pollution falls by 40 ppm. You take control of Africa."
    )


@pytest.mark.parametrize(
    "duty", [Duty("turn"), Duty("study", sources=("solar", "fusion")), Duty("income", amount=3)], ids=str
)
def test_no_stray_click_sells_the_company_goal(duty):
    state = start(2, 1)
    state.due, state.turn = [duty], Turn(True, True, True, True)
    offer = Offer(scene().gestures(state.view(0)), state.legal_moves())
    assert offer.implied is None
    assert "Sell: 8 coins" in [button.look.label for button in offer.buttons]


def test_the_prompt_names_what_is_open_and_what_is_easily_forgotten():
    state, site = start(2, 1), Site("North America", "coins")
    state.hands[0] = (0,)
    steps = (
        ("Drag a blue tile to a region.", moves.Propose(state.regions[site.region].agenda[0], site)),
        ("drag Prairie Caucus to Main lobby", moves.PlayLobby(0, True)),
        ("drag a scientist", moves.Assign(site)),
        ("any free moves", moves.Buy()),
        ("End your turn.", moves.EndTurn()),
        ("or a permit to a proposed project.", moves.Install(site)),
    )
    for words, move in steps:
        assert words in scene().prompt(state.view(state.to_act()))
        state.play(move)


def test_a_desk_offers_no_moves_during_a_rivals_turn():
    state = start(2, 1)
    assert not any(spent for _, spent in pieces(state)["turn"].look.items)
    state.seat, state.due = 1, [Duty("turn", 1)]
    assert all(spent for _, spent in pieces(state)["turn"].look.items)


def test_an_early_end_is_foretold_instead_of_a_supply_that_will_not_come():
    state = start(2, 1)
    assert pieces(state)["gauge"].look.forecast
    state.been_in_danger = True
    laid = pieces(state)
    assert (laid["gauge"].look.forecast, laid["gauge"].look.ending) == (None, "safe")
    assert not [key for key in laid if key.startswith("event/")]
    assert scene().status(state.view(0)) == "Last decade"


@pytest.mark.parametrize(("other", "words"), [(None, "until the summit finds 1 more speaker."), (1, "fills")])
def test_aiming_a_scientist_at_a_summit_says_how_long_it_must_stay(other, words):
    state, site = start(2, 1), Site("Africa", "coins")
    state.projects, state.meetings[0] = [Project(site, "forestation", scientist=0)], Meeting(0, (None, other))
    (drag,) = [each for each in scene().gestures(state.view(0)) if each.move == moves.Attend(site, 0, 0)]
    assert words in drag.preview[0].look.text


def test_the_supply_phase_lands_one_plant_with_each_banner():
    state = start(2, 1)
    state.round, state.seat, state.due, state.turn.acted = 5, 1, [Duty("turn", 1)], True
    banners = [
        cue.banner for event in state.play(moves.EndTurn()) if (cue := scene().cue(event)) and cue.banner
    ]
    delays = [
        piece.delay for key, piece in pieces(state).items() if key.startswith("fossil/") and key.endswith("2")
    ]
    assert [" burns " in banner for banner in banners] == [True] * 6 + [False]
    assert delays == [SUPPLY_STEP * step for step in range(6)]


def test_a_second_disc_marks_each_50_points_on_the_pollution_track():
    state = RULES.start(1, 1)
    start = pieces(state)["score/0"].at
    state.companies[0].ledger["Income"] = 100
    laid = pieces(state)
    assert laid["score/0"].at == start
    assert laid["laps/0"].at == maps.of("co2").track("pollution").step(100, 0, 550)


@pytest.mark.parametrize(
    "look",
    [cards.LobbyCard(cards.CARD, card) for card in RULES.cards.lobbies]
    + [cards.GoalCard(cards.GOAL, goal, 12) for goal in RULES.cards.company_goals],
)
def test_no_cards_words_overlap_or_leave_it(look, monkeypatch):
    lines = []
    monkeypatch.setattr(
        Canvas, "text", lambda _, text, at, style, *rest: lines.append((at[1], width_of(text, style)))
    )
    look.paint(Canvas(look.size(), 1))
    rows = sorted({y for y, _ in lines})
    assert min(lower - upper for upper, lower in pairwise(rows)) >= 14
    assert max(width for _, width in lines) < cards.CARD[0]
