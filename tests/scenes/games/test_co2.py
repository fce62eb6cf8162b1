"""What the table for CO₂ tells its players."""

from itertools import combinations, pairwise
from math import dist
from typing import get_args

import pygame
import pytest

import game
import maps
from game.match import Match
from game.rules.co2 import moves
from game.rules.co2.world import Duty, Meeting, Project, Site, Turn
from scenes.games.co2 import SCENE, cards, looks
from scenes.games.co2.layout import SUPPLY_STEP
from scenes.kit.gestures import Drag, Offer
from sprites.canvas import Canvas
from sprites.type import width_of
from sprites.units import around
from tests.game.rules.test_co2 import close_decade, start
from tests.kit.games import new_match
from tests.kit.sitting import Sitting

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
        ("Drag a blue tile to a grant space.", moves.Propose(state.regions[site.region].agenda[0], site)),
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


@pytest.mark.parametrize("sharing", range(1, 6))
def test_discs_on_one_space_cover_neither_its_income_nor_each_other(sharing):
    state = start(5, 1)
    for company in state.companies[:sharing]:
        company.expertise["solar"] = 3
    laid = pieces(state)
    discs = [laid[f"track/solar/disc/{seat}"] for seat in range(sharing)]
    space = laid["track/solar/space/3"]
    (width, height), foot = looks.LANE, space.at[1] + space.look.size()[1] / 2
    lane = pygame.FRect(space.at[0] - width / 2, foot - height - 1, width, height)
    assert all(lane.contains(around(disc.at, disc.look.size())) for disc in discs)
    assert all(dist(one.at, other.at) >= one.look.size()[0] for one, other in combinations(discs, 2))


@pytest.mark.parametrize("points", [(0,) * 5, (49,) * 5, (19, 20, 20, 21, 22), (60, 61, 62, 63, 64)])
def test_close_scores_lie_side_by_side_within_the_panel(points):
    state = start(5, 1)
    for company, score in zip(state.companies, points, strict=True):
        company.ledger["Income"] = score
    discs = {key: piece for key, piece in pieces(state).items() if key.startswith(("score/", "laps/"))}
    panel = pygame.FRect(maps.of("co2").zone("scores").rect)
    assert all(panel.contains(around(discs[f"score/{seat}"].at, (12, 12))) for seat in range(5))
    assert min(dist(one.at, other.at) for one, other in combinations(discs.values(), 2)) > 11.9


def test_each_split_of_an_income_takes_the_coins_that_it_shows():
    state = start(2, 1)
    state.due = [Duty("income", amount=4)]
    offer, laid = Offer(scene().gestures(state.view(0)), state.legal_moves()), pieces(state)
    shown = [laid[offer.for_move(moves.TakeIncome(coins)).piece].look for coins in range(5)]
    assert [(look.coins, look.points) for look in shown] == [(0, 4), (1, 3), (2, 2), (3, 1), (4, 0)]


def test_two_people_take_their_incomes_with_no_curtain_between():
    state = start(2, 1)
    state.companies[0].expertise["solar"] = state.companies[1].expertise["fusion"] = 1
    close_decade(state)
    sitting = Sitting(new_match("co2", "human,human", origin=state))
    for seat in (1, 0):
        sitting.wait()
        assert (sitting.policy.waiting, sitting.policy.viewer) == (False, None)
        assert sitting.table.sprite_set.sprites["ballot"].piece.look.heading.startswith(
            f"Player {seat + 1}, how will"
        )
        sitting.make(moves.TakeIncome(1))
    sitting.wait()
    assert sitting.policy.awaited == 1


@pytest.mark.parametrize(
    "duty",
    [Duty("bid"), Duty("fee", amount=2), *(Duty("income", amount=n) for n in (1, 10, 11, 30))],
    ids=str,
)
def test_a_question_of_money_covers_no_price_and_holds_its_answers(duty):
    state, board = start(2, 1), maps.of("co2")
    state.due = [duty]

    def box(piece):
        return pygame.FRect(around(piece.at, piece.look.size()))

    laid = pieces(state)
    tray = box(laid["ballot"])
    kept_clear = [
        box(piece) for key, piece in laid.items() if key.startswith(("plants/", "region/", "market"))
    ]
    assert not tray.collidelistall(kept_clear)
    buttons = Offer(scene().gestures(state.view(0)), state.legal_moves()).buttons
    answers = [box(button) for button in buttons if button.at != board.zone("sell goal").centre]
    answers += [box(piece) for key, piece in laid.items() if key.startswith("income/")]
    assert answers
    assert all(tray.contains(each) and len(each.collidelistall(answers)) == 1 for each in answers)


@pytest.mark.parametrize(
    ("piece", "target", "words"),
    [
        ("plants/solar", "region/Asia", "installed project of its own source"),
        ("plants/solar", "site/Africa/coins", "installed project of its own source"),
        ("permits/hand", "site/Asia/coins", "must be proposed first"),
        ("staff/0/0", "topic/0/0", "only from a project"),
    ],
)
def test_a_newcomers_wrong_drop_gets_its_rule(piece, target, words):
    state = start(2, 1)
    state.projects = [Project(Site("Africa", "coins"), "biomass", True)]
    offer = Offer(scene().gestures(state.view(0)), state.legal_moves())
    assert words in state.why_not(offer.meaning(piece, target).move)


@pytest.mark.parametrize("draft", [False, True])
def test_laid_open_every_card_in_play_is_face_up(draft):
    state = start(5, 1, draft)
    titles = {piece.title for piece in scene(5).pieces(state.open_view())}
    held = [RULES.cards.lobbies[card].name for cards in state.hands + state.packets for card in cards]
    held += [f"Company goal: {RULES.cards.company_goals[goal].name}" for goal in state.company_goals]
    assert len(titles.intersection(held)) == 30
    assert len({piece.title for piece in pieces(state).values()}.intersection(held)) == 6


def test_the_lesson_has_the_learner_make_every_common_move():
    made = {type(move) for step in SCENE.tutorial.steps if step.text for move in step.moves}
    left_to_words = {moves.SellGoal, moves.PayPermit, moves.PayCoins}
    of_the_options = {moves.Keep, moves.Raise, moves.Pass}
    assert made == set(get_args(moves.Co2Move)) - left_to_words - of_the_options


def lesson():
    """For each note: the world as it appears, and the tips and log that go with it."""
    match = Match(SCENE.tutorial.seating("co2"))
    for step in SCENE.tutorial.steps:
        view, before = match.view(0), match.move_count
        for move in step.moves:
            match.play(move)
        tips = [f"{piece.title} {piece.help}" for piece in scene().pieces(view) if piece.key in step.about]
        yield step.text, view.world, " ".join([*tips, *(line.text for line in match.log(0, before))])


@pytest.mark.parametrize(
    ("claim", "fact"),
    [
        ("worth 9 points", "Biomass plant: 9 points"),
        ("pays you 4 coins", "gains 4 coins"),
        ("Main lobby for 5 coins", "gains 5 coins"),
        ("3 coins, a cube and a new permit", "3 coins, 1 cube and 1 permit"),
        ("market for 3 coins", "sells a permit for 3 coins"),
        ("Main lobby for 5 points", "gains 5 points"),
        ("this space pays 2", "gains 2 cubes"),
        ("“3 to hire”", "recruits a scientist"),
        ("0 coins and 3 points", "takes 3 points"),
        ("for 10 points", "for 10 points"),
        ("scores 3 points", "for 3 points"),
        ("4 points for each UN goal", "4 points for each UN goal"),
    ],
)
def test_what_the_lesson_promises_happens(claim, fact):
    (told,) = [told for note, _, told in lesson() if claim in note]
    assert fact in told


def test_the_lesson_describes_the_table_truly():
    def when(words):
        return next(world for note, world, _ in lesson() if words in note)

    plant = when("costs 6 coins and 1 cube").top_plant("biomass")
    assert (plant.coins, plant.cubes) == (6, 1)
    assert when("that is 1 expertise").companies[0].expertise["biomass"] == 1
    assert when("out of cubes").companies[0].cubes == 0
    assert when("3 to hire").companies[0].recruits == 3
    assert (len(when("Four regions").just_supplied), when("up to 300").pollution) == (4, 300)
