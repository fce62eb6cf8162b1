"""What the table for CO₂ tells its players."""

import shutil
from itertools import combinations, pairwise
from math import dist
from typing import get_args

import pygame
import pytest

import game
import maps
from game.match import Match
from game.rules.co2 import moves
from game.rules.co2.constants import DEMAND
from game.rules.co2.world import Duty, Green, Meeting, Project, Site, Turn
from game.storage import variants
from scenes import own_files
from scenes.commands import check
from scenes.games.co2 import SCENE, cards
from scenes.games.co2.layout import SUPPLY_STEP
from scenes.kit.gestures import Drag, Offer, pieces_of
from scenes.table.notifications import Notifications
from sprites.canvas import Canvas
from sprites.type import width_of
from sprites.units import around
from tests.game.rules.test_co2 import close_decade, start
from tests.kit.games import ROOT, new_match, positions
from tests.kit.sitting import Sitting

RULES = game.load("co2")


def scene(players=2):
    return SCENE(maps.of("co2"), ["Ada", "Ben", "Cy", "Dee", "Eli"][:players])


def pieces(state):
    return {piece.key: piece for piece in scene(len(state.companies)).pieces(state.view(0))}


def box(piece):
    return pygame.FRect(around(piece.at, piece.look.size()))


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


@pytest.mark.parametrize(("builder", "promised"), [(0, False), (1, True)])
def test_expertise_is_promised_only_to_a_scientist_whom_a_rival_sends_home(builder, promised):
    state, site = start(2, 1), Site("Africa", "coins")
    state.projects, state.seat = [Project(site, "solar", True, 0)], builder
    state.due = [Duty("leave", 0, site=site, sources=("solar",))]
    (drag,) = [each for each in scene().gestures(state.view(0)) if each.move == moves.Recall(site)]
    assert ("expertise" in scene().prompt(state.view(0)), "expertise" in drag.note) == (promised, promised)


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
    assert not any(spent for *_, spent in pieces(state)["turn"].look.items)
    state.seat, state.due = 1, [Duty("turn", 1)]
    assert all(spent for *_, spent in pieces(state)["turn"].look.items)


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


def test_a_disaster_is_heard_and_seen_with_its_own_banner_after_the_fossil_plants():
    state = start(2, 1)
    state.regions["Asia"].plants = ("coal",) * 4
    state.round, state.seat, state.due, state.turn.acted = 5, 1, [Duty("turn", 1)], True
    cues = [cue for event in state.play(moves.EndTurn()) if (cue := scene().cue(event))]
    heard, seen = [], []
    notifications = Notifications(heard.append, lambda cue: seen.append(cue.moment))
    assert [cue.sound for cue in notifications.announce(cues)] == ["toll", "smokestack"]
    while " strikes " not in notifications.banner:
        assert "siren" not in heard
        notifications.advance(0.5)
    assert (heard[-1], seen[-1].label) == ("siren", state.cards.disasters[state.past_warnings[0]].name)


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
def test_discs_on_one_space_all_show_and_the_chart_gives_each_its_own_lane(sharing):
    state = start(5, 1)
    for company in state.companies[:sharing]:
        company.expertise["solar"] = 3
    laid = pieces(state)
    discs = [laid[f"track/solar/disc/{seat}"] for seat in range(sharing)]
    assert all(box(laid["track/solar"]).inflate(0, 5).contains(box(disc)) for disc in discs)
    assert all(dist(one.at, other.at) > 3 for one, other in combinations(discs, 2))
    assert laid["track/solar"].enlarged.levels == (3,) * sharing + (0,) * (5 - sharing)


def test_plants_stand_large_in_their_own_regions_and_the_regions_lie_apart():
    state, board = start(5, 1), maps.of("co2")
    for name, region in state.regions.items():
        region.plants = ("coal",) * DEMAND[name]
    for key, piece in pieces(state).items():
        if key.startswith("fossil/"):
            assert piece.look.size()[0] >= 60
            assert pygame.FRect(board.zone(key.split("/")[1]).rect).inflate(4, 4).contains(box(piece))
    zones = [pygame.FRect(board.zone(name).rect) for name in state.regions]
    assert not any(one.colliderect(other) for one, other in combinations(zones, 2))


def test_a_un_goal_comes_out_once_its_plants_are_built_and_the_un_shows_them_all():
    state = start(2, 1)
    assert not [key for key in pieces(state) if key.startswith("UN/")]
    goal = state.un_goals[0]
    state.regions["Asia"].plants = tuple(Green(each, 0, 0) for each in RULES.cards.un_goals[goal].sources)
    laid = pieces(state)
    assert f"UN/{goal}" in laid
    assert len(laid["UN"].enlarged.cards) == len(state.un_goals)


@pytest.mark.parametrize(("held", "panels"), [(5, []), (1, [1, 2, 3, 4]), (0, [0, 1, 2, 3, 4])])
def test_the_companies_take_the_room_that_the_hand_leaves(held, panels):
    state = start(5, 1)
    state.hands[0] = state.hands[0][:held]
    laid = pieces(state)
    assert [seat for seat in range(5) if f"company/{seat}" in laid] == panels
    desk = [laid[f"company/{seat}"] for seat in panels] + [laid[f"card/{card}"] for card in state.hands[0]]
    assert not any(box(one).colliderect(box(other)) for one, other in combinations(desk, 2))


def test_a_rivals_project_is_marked_and_the_desk_is_not():
    state = start(2, 1)
    state.projects = [Project(Site("Africa", "coins"), "solar", scientist=1)]
    marked = [key for key, piece in pieces(state).items() if scene().marking(piece)]
    assert marked == ["project/Africa/coins"]


def test_a_board_edited_under_the_first_release_is_sound_and_keeps_its_edits_in_play():
    folder = variants.my_own("co2").folder
    shutil.unpack_archive(ROOT / "tests/samples/format-1/games/co2.zip", folder)
    path = folder / "board.tmx"
    old = 'name="market" x="332" y="347" width="146"'
    path.write_text(path.read_text("utf-8").replace(old, old.replace("146", "74")), "utf-8")
    assert check.check(path, None) == ("a sound map for CO₂", ())
    board = own_files.board("co2")
    for players, state, _ in positions(RULES, every=5):
        laid_out, view = SCENE(board, ["Someone"] * players), state.view(state.to_act())
        laid, offer = (
            {p.key: p for p in laid_out.pieces(view)},
            Offer(laid_out.gestures(view), state.legal_moves()),
        )
        assert laid["market"].look.size()[0] == 74
        for move in state.legal_moves():
            assert all(key in laid or key.startswith("button/") for key in pieces_of(offer.for_move(move)))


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

    laid = pieces(state)
    tray = box(laid["ballot"])
    kept_clear = [
        box(piece)
        for key, piece in laid.items()
        if key.startswith(("plants/", "permits/", "site/", "market"))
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
        ("worth 14 points", "Biomass plant: 14 points"),
        ("pays you 4 coins", "gains 4 coins"),
        ("Main lobby for 5 coins", "gains 5 coins"),
        ("3 coins, a cube and a new permit", "3 coins, 1 cube and 1 permit"),
        ("market for 3 coins", "sells a permit for 3 coins"),
        ("Main lobby for 5 points", "gains 5 points"),
        ("this space pays 2", "gains 2 cubes"),
        ("“3 to hire”", "recruits a scientist"),
        ("3 coins and 0 points", "takes 3 coins"),
        ("for 19 points", "for 19 points"),
        ("scores 3 points", "for 3 points"),
        ("7 points for each UN goal", "7 points for each UN goal"),
    ],
)
def test_what_the_lesson_promises_happens(claim, fact):
    (told,) = [told for note, _, told in lesson() if claim in note]
    assert fact in told


def test_the_lesson_describes_the_table_truly():
    def when(words):
        return next(world for note, world, _ in lesson() if words in note)

    plant = when("costs 12 coins and 1 cube").top_plant("biomass")
    assert (plant.coins, plant.cubes) == (12, 1)
    assert when("that is 1 expertise").companies[0].expertise["biomass"] == 1
    assert when("out of cubes").companies[0].cubes == 0
    assert when("3 to hire").companies[0].recruits == 3
    assert (len(when("Four regions").just_supplied), when("up to 300").pollution) == (4, 300)
