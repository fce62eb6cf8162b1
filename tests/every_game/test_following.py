"""What a game declares so that its table can be followed. A game that declares nothing passes too."""

from functools import cache

import pygame

import maps
from game.recap import recap_for
from game.state import NEWS
from game.turns import latest_first
from scenes import games
from scenes.kit.moments import located
from scenes.table.log_looks import LogRow
from scenes.table.look_back import LookBack
from scenes.table.marks import marks
from scenes.table.names import Names
from sprites import images
from sprites.type import Style
from tests.kit.games import all_of, every_game, new_match
from tests.kit.phones import LocalRoom, without_drawing
from tests.kit.secrecy import views_given_out
from tests.kit.sitting import Sitting

pytestmark = every_game

SENSIBLE_MOVES = 150  # after these the play is random, which is far quicker
MOST_FACTS, MOST_PILES_OF_A_SEAT, LONGEST_LABEL = 12, 5, 28


@cache
def finished_game(rules):
    match = new_match(rules.id, all_of("human", rules.max_players), seed=3)
    while match.outcome() is None:
        match.play(match.computer_move("easy" if match.move_count < SENSIBLE_MOVES else "random"))
    return match


def some_positions(match, count=8):
    return [match.rewound(match.move_count * part // count) for part in range(count + 1)]


def scene_of(match):
    return games.scene_for(match.rules.id).for_seats(maps.of(match.rules.id), match.seats)


def test_every_line_is_in_one_turn_and_declared_headlines_are_short_and_public(rules):
    log = finished_game(rules).log("open")
    assert [line for turn in reversed(list(latest_first(log))) for line in turn.lines] == log
    for line in (line for line in log if line.headline):
        assert not line.secret, line
        assert 1 <= line.weight <= NEWS
        assert not line.headline.endswith(".")
        row = LogRow(220, line.headline, (), True, False, False, None, False, False)
        assert row.size()[1] < 3 * Style(13).line_height, f"{line.headline!r} takes more than two lines"


def test_the_score_so_far_ends_as_the_final_score(rules):
    match, seats = finished_game(rules), range(rules.max_players)
    scores = [tuple(rules.score_so_far(then.view(None), s) for s in seats) for then in some_positions(match)]
    if any(score for each in scores for score in each):
        assert all(score is not None for each in scores for score in each)
        assert scores[-1] == match.outcome().scores


def test_facts_fit_a_sheet_and_piles_open_from_pieces_that_are_there(rules):
    match = finished_game(rules)
    scene, openers, keys = scene_of(match), set(), set()
    for then in some_positions(match):
        for seat in range(rules.max_players):
            facts = list(scene.facts(then.view(None), seat))
            assert len(facts) <= MOST_FACTS
            assert all(fact.meaning and images.icon_file(fact.icon).exists() for fact in facts)
        for view in (then.view(None), then.view(then.to_act())):
            piles = list(scene.piles(view))
            assert len({(pile.seat, pile.title) for pile in piles}) == len(piles)
            assert {pile.seat for pile in piles} <= {None, *range(rules.max_players)}
            assert sum(pile.seat == view.to_act for pile in piles) <= MOST_PILES_OF_A_SEAT
            for pile in piles:
                assert all(card.title for card in pile.cards)
                assert pile.counted() == pile._replace(cards=list(pile.cards)[::-1]).counted()
            openers |= {pile.piece for pile in piles if pile.piece and pile.cards}
            keys |= {piece.handle for piece in scene.pieces(view)}
    assert openers <= keys


def test_every_alias_names_a_card_or_a_piece(rules):
    match = finished_game(rules)
    scene = scene_of(match)
    names = Names(scene, match.cards)
    names.look_among([piece for then in some_positions(match, 4) for piece in scene.pieces(then.view(0))])
    for words in scene.aliases(match.cards):
        assert [mention[:2] for mention in names.mentions(words)] == [(0, len(words))], words


def test_every_big_moment_has_a_place_and_leaves_its_mark(rules):
    match = finished_game(rules)
    scene, tried = scene_of(match), set()
    for made in range(1, match.move_count + 1):
        then = match.rewound(made)
        for event in then.events(None, made - 1):
            moment = cue.moment if (cue := scene.cue(event)) else None
            if moment is None or (type(event), moment.label) in tried:
                continue
            tried.add((type(event), moment.label))
            assert moment.icon is None or images.icon_file(moment.icon).exists()
            assert 0 < len(moment.label) <= LONGEST_LABEL
            for viewer in (None, then.to_act()):
                pieces = [
                    *scene.pieces(then.view(viewer)),
                    *scene.pieces(match.rewound(made - 1).view(viewer)),
                ]
                assert located(moment.at, pieces), moment
                assert moment.source is None or located(moment.source, pieces), moment
            stages = recap_for(then, None, then.to_act())
            left = marks(scene, stages, [list(scene.pieces(each.view)) for each in stages], then.to_act())
            assert moment.label in [getattr(mark.look, "text", "").partition(" ×")[0] for mark in left]


def test_the_past_the_sheets_and_the_piles_change_nothing_and_use_no_other_seats_view(rules, monkeypatch):
    whole = finished_game(rules)
    match = whole.rewound(whole.move_count // 2)
    sitting, seat = Sitting(match), match.to_act()
    sitting.table.pose_for(seat)
    before = match.moves, match.view(seat), match.log(seat)
    viewers = views_given_out(rules, monkeypatch)
    sitting.use("look-back")
    past = sitting.scene
    assert isinstance(past, LookBack)
    for key in (pygame.K_UP, pygame.K_UP, pygame.K_RIGHT):
        sitting.key(key)
    assert past.made < match.move_count
    assert set(past._frame.log.lines) <= set(before[2])
    sitting.key(pygame.K_p, pygame.KMOD_SHIFT)
    sitting.key(pygame.K_ESCAPE, times=2)
    sitting.key(pygame.K_b)
    assert viewers == {seat, None}
    assert (match.moves, match.view(seat), match.log(seat)) == before


def test_a_phone_follows_the_present_and_the_past_with_no_other_seats_view(rules, monkeypatch):
    without_drawing(monkeypatch)
    whole = finished_game(rules)
    match = whole.rewound(whole.move_count // 2)
    seat = (match.to_act() + 1) % rules.max_players
    phone = LocalRoom(Sitting(match)).join(seat)
    before = match.moves, match.view(seat), match.log(seat)
    viewers = views_given_out(rules, monkeypatch)
    for to in ("now", "last-turn", 0):
        phone.send(type="lookback", to=to)
        phone.follow_everything()
        assert phone.log == [line.text for line in match.rewound(phone.page["movesMade"]).log(seat)]
    assert (viewers, phone.page["movesMade"]) == ({seat, None}, 0)
    assert (match.moves, match.view(seat), match.log(seat)) == before
