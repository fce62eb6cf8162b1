"""What the log, the refusals and the score sheets say, where a number or a name could make it read badly."""

import pytest
from msgspec.structs import replace

import game
from game.rules.alliance.campaign import Result
from game.rules.arc import events as arc
from game.rules.autumn import events as autumn
from game.rules.autumn import wording as autumn_wording
from game.rules.autumn.ending import outcome as autumn_outcome
from game.rules.autumn.moves import Play
from game.rules.autumn.realm import Battle, Realm
from game.rules.co2 import events as co2
from game.rules.co2.moves import PayCoins, Raise
from game.rules.co2.world import Duty
from game.rules.hex import events as hex_
from game.rules.kings import events as kings
from game.rules.subastral import events as subastral
from game.rules.subastral.pieces import Card

AUTUMN = game.load("autumn").cards
_NAMES = [each.name for each in AUTUMN.designs]
WHEAT, CLAY, FURS, LORDS = map(_NAMES.index, ("Wheat", "Clay", "Furs", "Horse Lords"))
TAIGA = [biome.name for biome in game.load("subastral").cards.biomes].index("Taiga")

LINES = [
    ("autumn", autumn.Collected(0, 0, 1, (CLAY,)), "Ann collects 1 good from Clay."),
    (
        "autumn",
        autumn.Collected(0, 1, 2, (WHEAT, CLAY)),
        "Ann collects 1 food and 2 goods from Wheat and Clay.",
    ),
    ("autumn", autumn.Gained(0, FURS, "goods", 1), "Ann gains 1 good from Furs."),
    ("autumn", autumn.Plundered(0, LORDS, "goods", 1), "Ann steals 1 good with Horse Lords."),
    ("autumn", autumn.Played(0, LORDS), "Ann plays Horse Lords for 1 good."),
    ("autumn", autumn.Attacked(0, 1, Battle(2, 0, takes=1)), "Ann attacks Bob, 2 against 0, and wins."),
    ("hex", hex_.Retreated(0, 0, True, (0, 0)), "Ann pays 1 to slash and burn the empty mine."),
    ("subastral", subastral.Played(0, Card(TAIGA, 3)), "Ann plays a 3 of Taiga."),
    ("subastral", subastral.Saw(Card(TAIGA, 3)), "It is a 3 of Taiga."),
    ("subastral", subastral.Refilled(2, Card(TAIGA, 3)), "Cloud 2 gets a 3 of Taiga."),
    (
        "subastral",
        subastral.Took(0, 2, (Card(TAIGA, 3),), "hand"),
        "Ann takes cloud 2 to their hand: a 3 of Taiga.",
    ),
    ("arc", arc.Launched(0, ("tug", "hangar", "tug")), "Ann draws Salvage Tug ×2 and Hangar."),
    (
        "arc",
        arc.Jettisoned(0, "hangar", (0, 0), ("housing", "housing"), 1, None),
        "Ann gives up the Hangar for maintenance. Lost with it: Housing ×2 and 1 crew.",
    ),
    (
        "kings",
        kings.Advanced(0, 1, "university"),
        "Ann reaches technology step 1, worth 1 point, with their University.",
    ),
    ("kings", kings.Built(0, "granary", 7), "Ann builds the Great Granary, worth 7 points."),
    ("co2", co2.Bid(0, 1), "Ann bids 1 coin."),
    ("co2", co2.RanOut(3), "The market runs out. A permit now costs 3 coins."),
    ("co2", co2.CashedIn(0, 4, 3), "Ann sells 4 permits for 12 coins."),
]


@pytest.mark.parametrize(("game_id", "event", "line"), LINES, ids=[line for *_, line in LINES])
def test_the_log(game_id, event, line):
    rules = game.load(game_id)
    assert rules.narrate(event, rules.cards, ["Ann", "Bob"]) == line


def test_a_renamed_ancestor_gets_the_article_that_it_needs():
    rules = game.load("kings")
    kinds = rules.cards.kinds | {"duke": replace(rules.cards.kinds["duke"], name="Earl")}
    line = rules.narrate(kings.Recorded(0, "duke", 4), replace(rules.cards, kinds=kinds), ["Ann"])
    assert line == "Ann records an Earl in their Lineage, for 4 points."


def test_autumns_tips_and_refusals_count_goods():
    assert "It costs 1 good to play." in autumn_wording.explained(AUTUMN, LORDS)
    assert "gain 1 good for each World" in autumn_wording.explained(AUTUMN, FURS)
    state = game.load("autumn").start(2, 0)
    state.step, state.hands, state.realms = "act", [(LORDS,)] * 2, [Realm()] * 2
    assert state.why_not(Play(LORDS)) == "Playing Horse Lords costs 1 good, and you have 0."


def test_autumns_forecast_leaves_out_a_meal_of_nothing():
    assert autumn_wording.forecast(Battle(2, 0, takes=1)) == ["They discard 1 card."]


@pytest.mark.parametrize(
    ("rivals", "hands", "more"),
    [
        ((FURS,), (3, 1), " Scores are level, so most cards in hand decides, 3 to 1."),
        ((FURS,), (3, 3), ""),
        ((), (3, 1), ""),
    ],
)
def test_autumn_gives_its_tie_break_only_when_it_decides(rivals, hands, more):
    outcome = autumn_outcome(AUTUMN, [Realm((FURS,)), Realm(rivals)], hands, rounds=9)
    assert outcome.reason == "The fourth catastrophe has hit." + more


@pytest.mark.parametrize(
    ("duty", "move", "refusal"),
    [
        (Duty("fee", 0, 2), PayCoins(), "You owe 2 coins, and have 1."),
        (Duty("bid", 0), Raise(), "Your coins and permits are worth only 1 coin."),
    ],
)
def test_co2s_auction_counts_in_coins(duty, move, refusal):
    state = game.load("co2").start(2, 0, auction=True)
    state.companies[0].coins, state.companies[0].permits, state.bid = 1, 0, 1
    state.do_next(duty)
    assert state.why_not(move) == refusal


def test_co2_gives_its_tie_break_only_when_it_decides():
    state = game.load("co2").start(2, 0)
    state.ending, state.companies[1].expertise["solar"] = "time", 2
    tie = "Points are level, so most expertise in solar decides, 2 to 0."
    assert state.outcome().reason == f"The last decade is over. {tie}"
    state.companies[0].ledger["Income"] = 1
    assert state.outcome().reason == "The last decade is over."


@pytest.mark.parametrize(("battles", "label"), [(1, "Battle won"), (3, "Battle 1")])
def test_alliance_numbers_battles_only_in_a_campaign(battles, label):
    campaign = game.load("alliance").start(2, 0, battles=battles).campaign
    outcome = replace(campaign, results=(Result(0, "rout", 4),)).outcome()
    assert [score.items for score in outcome.scores] == [((label, 1),), ((label, 0),)]
