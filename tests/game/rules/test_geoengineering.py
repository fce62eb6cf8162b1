from collections import Counter
from statistics import median

import msgspec
import pytest
from msgspec.structs import asdict, replace

import game
from game.chance import Chance
from game.lab.simulation import series
from game.rules.geoengineering import wording
from game.rules.geoengineering.moves import Queue, Reveal
from game.rules.geoengineering.pieces import Queued, Run
from game.rules.geoengineering.state import GeoState
from game.rules.geoengineering.tracks import HAZARDS, TRACKS, ZONES
from game.turns import latest_first
from tests.kit.games import ROOT, new_match, play_on, walk

RULES = game.load("geoengineering")
CARDS = RULES.cards
PROGRAM = {program.name: kind for kind, program in enumerate(CARDS.programs)}
REGION = {region.name: number for number, region in enumerate(CARDS.regions)}
MILD = (2, 6, 5)  # temperature, rain, storm
RUN = Run(0, PROGRAM["Artificial Clouds"], "tropical", 0, (3,), MILD * 3, MILD * 3)


def after_setup(players=2, seed=0):
    state = RULES.start(players, seed)
    for _ in range(2 * players):
        state.play(state.legal_moves()[0])
    return state


def position(top="White Roofs", zone="tropical", regions=(["Sahel"], ["Low Countries"]), ran=(), **markers):
    """The first seat is about to turn over `top`. Markers are given as temperate=(5, 6, 2)."""
    state = after_setup(len(regions))
    state.queue = (Queued(1, PROGRAM[top], zone), *state.queue[1:])
    state.regions = [tuple(REGION[name] for name in names) for names in regions]
    state.history = tuple(PROGRAM[name] for name in ran)
    state.climate = tuple(value for each in ZONES for value in markers.get(each, MILD))
    return state


def marker(state, zone, gauge):
    return state.climate[TRACKS.index((zone, gauge))]


def take_a_turn(state):
    seat = state.to_act()
    state.play(Reveal())
    if state.step == "queue" and state.to_act() == seat:
        state.play(state.legal_moves()[0])


def lost(state):
    return [(CARDS.regions[loss.region].name, loss.hazard) for loss in state.losses]


def rolling(face, count):
    """Luck whose next dice all show this face."""
    for counter in range(100_000):
        chance = Chance(counter)
        if all(chance.below(6) + 1 == face for _ in range(count)):
            return Chance(counter)
    raise AssertionError


# The box and the setup


def test_the_box_holds_24_regions_and_88_programs_of_which_a_third_interact():
    assert Counter(region.zone for region in CARDS.regions) == dict.fromkeys(ZONES, 8)
    assert {limit.hazard for region in CARDS.regions for limit in region.limits} == set(HAZARDS)
    assert (len(CARDS.deck), len(CARDS.programs)) == (88, 24)
    assert sum(program.twist is not None for program in CARDS.programs) >= 8
    assert {"Artificial Clouds", "Orbital Sun Shield", "Ocean Fertilization", "Volcano"} <= set(PROGRAM)


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_after_setup_the_queue_holds_two_cards_a_player_first_batch_on_top_and_hands_hold_6(players):
    state, picks = RULES.start(players, 1), []
    assert [len(held) for held in state.regions] == [4] * players
    for _ in range(2 * players):
        move = state.legal_moves()[-1]
        picks.append((state.to_act(), move.program, move.zone))
        state.play(move)
    queue = [queued[:3] for queued in state.queue]
    assert (sorted(queue[:players]), sorted(queue[players:])) == (picks[:players], picks[players:])
    assert [len(hand) for hand in state.hands] == [6] * players
    assert state.climate == CARDS.start(players).climate
    assert (state.to_act(), state.legal_moves()) == (0, [Reveal()])


def test_in_setup_replacements_are_drawn_once_the_batch_is_shuffled():
    state = RULES.start(2, 0)
    state.play(state.legal_moves()[0])
    assert state.view(None).hand_sizes == (5, 6)
    state.play(state.legal_moves()[0])
    assert state.view(None).hand_sizes == (6, 6)


def test_nobody_knows_the_order_within_a_batch():
    assert {after_setup(3, seed).queue[0].owner for seed in range(20)} == {0, 1, 2}
    state = after_setup(3)
    swapped = replace(state, queue=(*reversed(state.queue[:3]), *state.queue[3:]))
    assert all(swapped.view(seat) == state.view(seat) for seat in (None, 0, 1, 2))
    assert {RULES.imagine(state.view(0), seed).queue[0].owner for seed in range(20)} == {0, 1, 2}


def with_first_batch(*programs, **options):
    """Three players, whose first batch is these programs in this order, each with its owner."""
    state = RULES.start(3, 0, **options)
    for _ in range(6):
        state.play(state.legal_moves()[0])
    batch = (Queued(owner, PROGRAM[name], "tropical", 1) for owner, name in programs)
    return replace(state, queue=(*batch, *state.queue[3:]))


def test_nobody_learns_whose_shuffled_program_has_run():
    one = with_first_batch((1, "White Roofs"), (2, "Ocean Foam"), (0, "Volcano"))
    other = with_first_batch((2, "White Roofs"), (1, "Ocean Foam"), (0, "Volcano"))
    told = one.play(Reveal())
    assert told == other.play(Reveal())
    assert RULES.narrate(told[0], CARDS, "ABC").startswith("A turns over somebody's White Roofs")
    assert all(one.view(seat) == other.view(seat) for seat in (None, 0))
    worlds = [RULES.imagine(one.view(0), seed) for seed in range(20)]
    assert {frozenset(each.owner for each in world.queue[:2]) for world in worlds} == {
        frozenset({0, 1}),
        frozenset({0, 2}),
    }


def test_of_two_equal_shuffled_programs_neither_owner_can_tell_whose_has_run():
    one = with_first_batch((1, "White Roofs"), (2, "White Roofs"), (0, "Volcano"))
    other = with_first_batch((2, "White Roofs"), (1, "White Roofs"), (0, "Volcano"))
    for state in (one, other):
        state.play(Reveal())
    assert all(one.view(seat) == other.view(seat) for seat in (None, 0, 1, 2))


def test_the_house_rule_signs_the_shuffled_programs():
    state = with_first_batch((1, "White Roofs"), (2, "Ocean Foam"), (0, "Volcano"), signed_setup=True)
    assert RULES.narrate(state.play(Reveal())[0], CARDS, "ABC").startswith("A turns over B's White Roofs")
    assert [each.owner for each in state.view(None).queue[:2]] == [0, 2]


def test_only_its_owner_knows_a_queued_program_and_its_zone():
    state = position()
    state.hands[0] = (PROGRAM["Volcano"], *state.hands[0][1:])
    state.play(Reveal())
    events = state.play(Queue(PROGRAM["Volcano"], "temperate"))
    assert state.view(0).queue[-1] == (0, PROGRAM["Volcano"], "temperate", 0)
    assert state.view(0).places(3) == (4, 4)
    assert state.view(1).queue[-1] == (0, None, None, 0)
    told = [RULES.narrate(event, CARDS, "AB") for event in events if event.seen_by(1)]
    assert told == ["A queues a program.", "The world warms by 1."]


# A turn


def test_a_turn_runs_the_top_program_queues_one_draws_one_and_warms_every_zone():
    state = position("Carbon Capture", "subtropical")
    waiting, deck = state.queue[1:], state.deck
    state.play(Reveal())
    assert state.climate == (*MILD, -1, 6, 5, *MILD)
    move = state.legal_moves()[0]
    state.play(move)
    assert state.queue == (*waiting, (0, move.program, move.zone, 0))
    assert (state.deck, len(state.hands[0])) == (deck[:-1], 6)
    assert (state.climate, state.to_act()) == ((3, 6, 5, 0, 6, 5, 3, 6, 5), 1)


@pytest.mark.parametrize(("ran", "dice"), [(0, 1), (1, 2), (3, 2)])
def test_artificial_clouds_cools_by_3_and_adds_a_die_of_storm_or_two_after_another(ran, dice):
    state = position("Artificial Clouds", ran=["Artificial Clouds"] * ran, tropical=(2, 6, 0))
    state.play(Reveal())
    assert len(state.last.dice) == dice
    assert state.climate == (-1, 6, sum(state.last.dice), *MILD, *MILD)


def test_a_program_is_used_when_it_runs_and_by_whoever_queued_it():
    state = position("Carbon Capture")
    events = [*state.play(Reveal()), *state.play(state.legal_moves()[0])]
    assert [use for event in events if (use := RULES.card_used(event, CARDS))] == [(1, "Carbon Capture")]


def test_a_copy_that_is_only_queued_has_not_been_played():
    state = position("Artificial Clouds")
    state.queue = (state.queue[0],) * 4
    state.play(Reveal())
    assert len(state.last.dice) == 1


# Each program aimed at Tropical, with every die a 2: what had run, then the change to the temperature,
# rain and storm of Tropical, Subtropical and Temperate.
STILL = (0, 0, 0)
EFFECTS = [
    ("Artificial Clouds", [], (-3, 0, 2), STILL, STILL),
    ("Artificial Clouds", ["Artificial Clouds", "Volcano"], (-3, 0, 4), STILL, STILL),
    ("Sulphur Veil", [], (-1, -3, 0), (-1, 0, 0), (-1, 0, 0)),
    ("Sulphur Veil", ["Volcano"], (-2, -3, 0), (-2, 0, 0), (-2, 0, 0)),
    ("Cloud Seeding", ["Sulphur Veil", "Volcano"], (0, 3, 0), (0, -1, 0), (0, -1, 0)),
    ("Cloud Seeding", ["Volcano", "Sulphur Veil"], (0, 5, 0), (0, -1, 0), (0, -1, 0)),
    ("Cirrus Thinning", [], (-1, -2, 0), STILL, STILL),
    ("Cirrus Thinning", ["Cloud Seeding"], (-1, -2, 0), (-1, 0, 0), (-1, 0, 0)),
    ("Storm Steering", [], (0, 0, -4), (0, 0, 3), (0, 0, 3)),
    ("Funding Cut", [], (3, 0, 0), STILL, STILL),
    ("Funding Cut", ["Sulphur Veil"] * 4, (6, 0, 0), (3, 0, 0), (3, 0, 0)),
    ("Orbital Sun Shield", [], (-4, 0, 0), (0, 0, 2), (0, 0, 2)),
    ("Orbital Sun Shield", ["Orbital Sun Shield"], (-4, 0, 0), (0, 0, 4), (0, 0, 4)),
    ("Orbital Mirrors", [], (3, 0, 0), (-1, 0, 0), (-1, 0, 0)),
    ("Moon Dust", [], (-2, 0, 4), (-2, 0, 0), (-2, 0, 0)),
    ("Weather Satellites", [], (0, 0, -3), STILL, STILL),
    ("Weather Satellites", ["Storm Steering"], (-3, 0, -3), STILL, STILL),
    ("Microwave Beam", [], (0, -2, -2), STILL, STILL),
    ("Microwave Beam", ["Moon Dust", "Volcano"], (2, -2, -2), STILL, STILL),
    ("Ocean Fertilization", [], (-1, 2, 0), (-1, 0, 0), (-1, 0, 0)),
    ("Ocean Fertilization", ["Ocean Fertilization"] * 3, (-3, 2, 2), (-1, 0, 0), (-1, 0, 0)),
    ("Spray Ships", [], (-1, 2, 2), STILL, STILL),
    ("Deep-Sea Pumps", [], (-2, 0, -2), STILL, STILL),
    ("Deep-Sea Pumps", ["Deep-Sea Pumps"], (-2, 0, -2), (2, 0, 0), (2, 0, 0)),
    ("Iceberg Tow", [], (-3, 1, 0), STILL, STILL),
    ("Iceberg Tow", ["Iceberg Tow"], (-3, 1, 0), STILL, (1, 0, 0)),
    ("Arctic Refreeze", [], (1, 0, 0), STILL, (-4, 0, 3)),
    ("Bering Dam", [], (-3, 0, 0), (0, 3, 0), (3, 0, 0)),
    ("Ocean Foam", [], (-2, -2, 0), STILL, STILL),
    ("Volcano", [], (-2, -2, 2), (-2, 0, 0), (-2, 0, 0)),
    ("Volcano", ["Volcano"], (-4, -2, 2), (-4, 0, 0), (-4, 0, 0)),
    ("Great Green Wall", [], (-1, 0, 0), STILL, STILL),
    ("Great Green Wall", ["Great Green Wall"] * 2, (-3, 0, 0), STILL, STILL),
    ("Desert Foil", [], (-2, -2, 0), STILL, STILL),
    ("Carbon Capture", [], (-3, 0, 0), STILL, STILL),
    ("Carbon Capture", ["Inland Sea"], (-3, 0, 0), (-2, 0, 0), (-2, 0, 0)),
    ("Inland Sea", [], (-1, 2, 0), STILL, STILL),
    ("Inland Sea", ["Inland Sea"], (-1, 2, 2), STILL, STILL),
    ("White Roofs", [], (-4, 0, 0), STILL, STILL),
    ("White Roofs", ["White Roofs"], (-2, 0, 0), STILL, STILL),
]


@pytest.mark.parametrize("case", EFFECTS, ids=lambda case: f"{case[0]} after {len(case[1])}")
def test_each_program(case):
    name, ran, *changes = case
    state = position(name, CARDS.programs[PROGRAM[name]].zones[0], ran=ran)
    state.chance = rolling(2, 2)
    state.play(Reveal())
    assert state.climate == tuple(at + by for zone in changes for at, by in zip(MILD, zone, strict=True))


def test_that_table_has_every_program_with_and_without_its_twist():
    assert Counter(name for name, *_ in EFFECTS) == {p.name: 2 if p.twist else 1 for p in CARDS.programs}


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [("Great Green Wall", 1, 4), ("Great Green Wall", 8, 6), ("Weather Satellites", 11, 9)],
)
def test_rain_is_brought_toward_6_but_not_past_it(name, before, after):
    state = position(name, "subtropical", subtropical=(2, before, 5))
    state.play(Reveal())
    assert marker(state, "subtropical", "rain") == after


def test_markers_stop_at_the_ends_of_their_tracks():
    state = position("Spray Ships", "subtropical", subtropical=(-7, 11, 12))
    state.play(Reveal())
    assert state.climate[3:6] == (-8, 12, 12)
    state = position(subtropical=(12, 6, 5))
    take_a_turn(state)
    assert marker(state, "subtropical", "temperature") == 12


def test_a_preview_spans_exactly_what_the_dice_can_do():
    state, results = position("Volcano", ran=["Volcano"]), []
    low, high = state.view(0).extremes(PROGRAM["Volcano"], "tropical")
    for seed in range(60):
        world = replace(state.copy(), chance=Chance.seeded(seed))
        world.play(Reveal())
        results.append(world.climate)
    assert (low[:3], high[:3]) == ((-6, 4, 6), (-1, 4, 11))
    assert [(min(track), max(track)) for track in zip(*results, strict=True)] == [
        *zip(low, high, strict=True)
    ]


def test_a_twist_is_foreseen_from_what_a_seat_knows_will_run_before_it():
    state, roofs, capture = position(ran=["Volcano"]), PROGRAM["White Roofs"], PROGRAM["Carbon Capture"]
    state.queue = (Queued(1, capture, "tropical"), Queued(0, roofs, "tropical"), Queued(1, 0, "tropical"))
    mine, theirs = state.view(0), state.view(1)
    assert (mine.twists(roofs, 1), mine.twists(roofs), theirs.twists(roofs)) == (1, 0, 1)
    assert (theirs.twists(capture, 0), theirs.twists(capture)) == (1, 0)


@pytest.mark.parametrize("players", [2, 6])
def test_a_program_runs_after_as_many_turns_as_the_view_says(players):
    state = after_setup(players)
    state.play(Reveal())
    wait, move = state.view(0).wait, state.legal_moves()[0]
    state.play(move)
    for _ in range(wait):
        state.climate = MILD * 3
        take_a_turn(state)
    assert (wait, state.last[:3]) == (2 * players, (0, move.program, move.zone))


# Losing regions


@pytest.mark.parametrize(("before", "losses"), [(4, []), (5, [("Eastern US", "heat")])])
def test_eastern_us_lives_at_5_and_is_lost_when_warming_takes_it_to_6(before, losses):
    state = position(regions=(["Sahel"], ["Eastern US", "Nile Valley"]), temperate=(before, 6, 5))
    take_a_turn(state)
    assert (marker(state, "temperate", "temperature"), lost(state)) == (before + 1, losses)


@pytest.mark.parametrize(
    ("region", "program", "safe", "fatal", "hazard"),
    [
        ("Eastern US", "Funding Cut", (2, 6, 5), (3, 6, 5), "heat"),
        ("Southern US", "Spray Ships", (2, 6, 7), (2, 6, 8), "storm"),
        ("Siberia", "Carbon Capture", (-1, 6, 5), (-2, 6, 5), "cold"),
        ("Amazon", "Sulphur Veil", (2, 5, 5), (2, 4, 5), "drought"),
        ("Ganges Plain", "Cloud Seeding", (2, 7, 5), (2, 8, 5), "flood"),
    ],
)
def test_a_program_loses_a_region_at_its_limit_and_not_before(region, program, safe, fatal, hazard):
    zone = CARDS.regions[REGION[region]].zone
    for markers, losses in ((safe, []), (fatal, [(region, hazard)])):
        state = position(program, zone, (["Indonesia"], [region, "Caribbean"]), **{zone: markers})
        state.play(Reveal())
        assert lost(state) == losses


@pytest.mark.parametrize(
    ("program", "cause"), [("Funding Cut", "Funding Cut"), ("Spray Ships", "The warming")]
)
def test_the_log_says_what_ruined_a_region_and_how_far_the_marker_went(program, cause):
    regions = (["Sahel"], ["Eastern US", "Nile Valley"])
    zone, temperature = ("temperate", 3) if program == cause else ("subtropical", 5)
    state = position(program, zone, regions, temperate=(temperature, 6, 5))
    match = new_match("geoengineering", "human,human", origin=state)
    while match.to_act() == 0:
        match.play(match.legal_moves()[0])
    lines, (turn, *_) = [line.text for line in match.log(None)], latest_first(match.log(None))
    assert lines[lines.index(f"{cause} ruins 1 region.") + 1] == (
        "Player 2 loses Eastern US to heat: the temperature is 6, and its limit is 6."
    )
    assert [line.text for line in turn.news] == ["Player 2 loses Eastern US to heat"]


def test_whoever_has_the_most_regions_is_ahead_unless_those_left_are_level():
    assert RULES.ahead(position(regions=(["Sahel"], ["Japan", "Andes"], [])).view(None)) == (1,)
    assert RULES.ahead(position(regions=(["Sahel"], ["Japan"], [], [])).view(None)) == ()


def test_a_lost_region_stays_lost_though_warming_undoes_the_cold():
    state = position("Carbon Capture", "temperate", (["Sahel"], ["Siberia", "Amazon"]), temperate=(-2, 6, 5))
    take_a_turn(state)
    assert marker(state, "temperate", "temperature") == -4
    assert state.regions[1] == (REGION["Amazon"],)


def test_a_player_who_is_out_takes_no_turns_but_their_programs_still_run():
    state = position(regions=(["Sahel"], ["Eastern US"], ["Nile Valley"]), temperate=(5, 6, 5))
    state.queue = (state.queue[0], Queued(1, PROGRAM["Funding Cut"], "tropical"), *state.queue[2:])
    take_a_turn(state)
    assert (state.to_act(), state.outcome()) == (2, None)
    state.play(Reveal())
    assert (state.last.owner, marker(state, "tropical", "temperature")) == (1, 2)


def test_a_player_put_out_by_the_program_they_turn_over_queues_nothing_but_the_world_warms():
    regions = (["Eastern US"], ["Sahel"], ["Nile Valley"])
    state = position("Funding Cut", "temperate", regions, temperate=(3, 6, 5))
    state.play(Reveal())
    assert (state.to_act(), state.legal_moves(), len(state.queue)) == (1, [Reveal()], 5)
    assert marker(state, "tropical", "temperature") == 3


def test_the_last_player_with_a_region_wins_at_once():
    state = position(
        "Funding Cut", "temperate", (["Eastern US"], ["Sahel"]), temperate=(3, 6, 5), tropical=(9, 6, 5)
    )
    state.play(Reveal())
    outcome = state.outcome()
    assert (outcome.winners, outcome.reason) == ((1,), "The last rival region was lost to heat.")
    assert [score.total for score in outcome.scores] == [0, 2]
    assert (RULES.evaluate(state, 0), RULES.evaluate(state, 1)) == (0, 1)


def test_those_who_fall_at_the_same_last_check_share_the_win():
    regions = (["Outback"], ["Sahel"], ["Eastern US"])
    state = position(
        "Carbon Capture", regions=regions, subtropical=(6, 6, 5), temperate=(5, 6, 5), tropical=(2, 2, 5)
    )
    take_a_turn(state)
    assert lost(state) == [("Sahel", "drought"), ("Outback", "heat"), ("Eastern US", "heat")]
    assert state.outcome().winners == (0, 2)


def test_an_empty_deck_is_rebuilt_and_warming_grows_but_what_has_run_still_counts():
    state = position(ran=["Volcano"] * 2)
    state.deck, state.resolved = (), state.history
    take_a_turn(state)
    assert (len(state.deck), state.resolved, len(state.hands[0])) == (2, (), 6)
    assert (state.warming, marker(state, "temperate", "temperature")) == (2, 4)
    assert state.view(1).twists(PROGRAM["Volcano"]) == 1


def test_warming_in_the_end_outruns_even_a_deck_of_nothing_but_cooling():
    data = msgspec.to_builtins(CARDS)
    data["regions"] = [{**r, "heat": 12, "cold": None} for r in data["regions"]]
    cooling = [{"where": "world", "gauge": "temperature", "by": -8}] * 3
    data["programs"] = [{**p, "effects": cooling, "twist": None} for p in data["programs"]]
    state = replace(RULES.start(6, 0), cards=msgspec.convert(data, RULES.cards_type))
    list(walk(state, 0))
    assert (state.warming, len(state.outcome().winners)) == (20, 6)


# Words


def test_refusals_name_the_rule():
    state, volcano, dam = position(), PROGRAM["Volcano"], PROGRAM["Bering Dam"]
    state.hands[0] = (dam, volcano)
    assert "until everyone has queued 2" in RULES.start(2, 0).why_not(Reveal())
    assert "begins by turning over" in state.why_not(Queue(dam))
    state.play(Reveal())
    assert "Only one program runs" in state.why_not(Reveal())
    assert "Volcano needs a zone" in state.why_not(Queue(volcano))
    assert "Bering Dam gives you no choice" in state.why_not(Queue(dam, "tropical"))
    assert "not in your hand" in state.why_not(Queue(PROGRAM["Moon Dust"], "tropical"))


def test_card_text_comes_from_the_effects():
    shield = CARDS.programs[PROGRAM["Orbital Sun Shield"]]
    assert wording.rules_of(shield) == (
        "In the chosen zone: temperature falls by 2 plus a die roll; in the other two zones: storm rises "
        "by 2.\nTwist: if another Orbital Sun Shield has already run, also in the other two zones: storm "
        "rises by a die roll."
    )
    assert wording.lines_in_words(shield.effects) == [
        ("One zone", "2+{die} cooler", "temperature"),
        ("Other two", "2 stormier", "storm"),
    ]
    assert wording.lines_in_icons(shield.effects) == [
        ("Zone", "{temperature}−2−{die}", None),
        ("Others", "{storm}+2", None),
    ]


@pytest.mark.parametrize(
    ("markers", "expected"),
    [
        ((2, 6, 5), "{temperature}−3 {storm}+4"),
        ((2, 6, 8), "{temperature}−3 {storm}+4"),
        ((2, 6, 9), "{temperature}−3 {storm}max"),
        ((-7, 6, 12), "{temperature}min {storm}max"),
    ],
)
def test_the_readout_says_when_the_end_of_a_track_stopped_a_marker(markers, expected):
    state = position("Artificial Clouds", tropical=markers)
    state.chance = rolling(4, 1)
    state.play(Reveal())
    assert [wording.readout(CARDS, state.last, zone) for zone in ZONES] == [expected, "–", "–"]


@pytest.mark.parametrize(
    ("program", "markers", "dice", "moved"),
    [
        ("Artificial Clouds", (2, 6, 2), "4 and 4 for storm", "temperature −3 and storm +8."),
        ("Artificial Clouds", (2, 6, 8), "4 and 4 for storm", "storm +4 (+8 rolled, stopped at 12)."),
        ("Artificial Clouds", (2, 6, 12), "4 and 4 for storm", "storm unchanged (+8 rolled, stopped at 12)."),
        ("Artificial Clouds", (-7, 6, 2), "4 and 4 for storm", "temperature −1 (−3 printed, stopped at −8)"),
        ("Orbital Sun Shield", MILD, "4 for temperature", "temperature −6 (−2 printed, −4 rolled)."),
    ],
)
def test_the_log_shows_how_the_dice_give_each_change(program, markers, dice, moved):
    state = position(program, ran=["Artificial Clouds"], tropical=markers)
    state.chance = rolling(4, 2)
    line = RULES.narrate(state.play(Reveal())[0], CARDS, "AB")
    assert f"and rolls {dice}. Tropical: " in line
    assert moved in line


def test_a_setup_pick_can_be_taken_back_until_the_shuffle():
    match = play_on(new_match(RULES.id, "human,human"), 1)
    assert match.why_not_undo() is None
    assert "stands" in play_on(match, 1).why_not_undo()


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("heat = 6", "heat = 13", "from -8 to 12, not 13"),
        ("heat = 6", "heat = 1", "Eastern US would be lost at the start"),
        ("heat = 6", "heat = 6, cold = -5, storm = 9", "only one limit besides heat"),
        ("regions_each = 4", "regions_each = 9", "at most 8"),
        ('twist.of = "Volcano"', 'twist.of = "Geyser"', "no program or family"),
        ('name = "Moon Dust"', 'name = "Volcano"', "used twice"),
        ("twist.most = 3", "twist.most = 1", "needs it to be 2 or more"),
        ("by = -2, dice = -1", "by = 2, dice = -1", "same sign"),
        ("by = 2, toward = 6", "dice = 1, toward = 6", "positive .by. and no dice"),
        ('"storm", by = 1 }', '"storm", dice = 2 }, { where = "zone", gauge = "rain", dice = 2 }', "4 dice"),
        (
            '"storm", by = 1 },',
            '"storm", by = 1 }, { where = "others", gauge = "rain", by = 1 }, '
            '{ where = "world", gauge = "rain", by = 1 },',
            "room for 4 lines",
        ),
        ('"storm", by = 2 },', '"storm", by = 2 }, { where = "zone", gauge = "rain", by = 1 },', "3 effects"),
        ("players = 6", "players = 7", "one start each"),
        ("copies = ", "copies = 1 # ", "needs 48 programs"),
    ],
)
def test_cards_that_could_break_a_game_are_refused(tmp_path, old, new, complaint):
    path = tmp_path / "cards.toml"
    text = (ROOT / "game/rules/geoengineering/cards.toml").read_text(encoding="utf-8")
    path.write_text(text.replace(old, new), encoding="utf-8")
    with pytest.raises(game.BadInput, match=complaint):
        RULES.read_cards(path)


@pytest.mark.parametrize(
    "damage",
    [
        {"queue": (Queued(2, 0, "tropical"),)},
        {"out": ((-1,),)},
        {"history": (24,)},
        *({"last": RUN._replace(**slip)} for slip in ({"owner": 2}, {"twists": 2}, {"after": ()})),
        *({"last": RUN._replace(dice=dice)} for dice in ((), (7,))),
    ],
)
def test_a_damaged_position_that_would_break_the_log_or_the_table_is_refused(damage):
    sound = replace(position(), last=RUN)
    with pytest.raises(ValueError, match=r"does not (exist|fit)"):
        GeoState(**{**asdict(sound), **damage})


# The computer


def test_evaluation_sees_what_is_coming_in_the_queue():
    regions = (["Outback"], ["Eastern US"])
    theirs, mine = (position("Funding Cut", zone, regions) for zone in ("temperate", "subtropical"))
    for state in (theirs, mine):
        state.queue = state.queue[:1]
    assert RULES.evaluate(theirs, 0) > 0.5 > RULES.evaluate(mine, 0)


def test_normal_beats_random_in_games_of_a_fair_length():
    matches = list(series(RULES.id, ["normal", "random"], 30, 1, {}))
    winners = [m.seats[m.outcome().winners[0]].player for m in matches if m.outcome().decided]
    assert winners.count("normal") >= 0.7 * len(winners) > 0
    assert 4 <= median(match.outcome().rounds for match in matches) <= 12
