"""What every game's table must do. A game joins by being registered."""

from collections import Counter

import pygame
import pytest

import maps
import sounds
from game.ai.effort import Effort
from game.chance import Chance
from scenes import games
from scenes.kit.gestures import Drag
from scenes.menus.results import Results
from sprites.canvas import Canvas
from tests.kit.games import all_of, every_game, extremes, new_match, positions
from tests.kit.sitting import Sitting

pytestmark = every_game


def play_whole_game(sitting, by_keys):
    table, chance = sitting.table, Chance.seeded(4)
    match, times_made = table.match, Counter()
    sitting.until_a_decision(by_keys)
    while match.outcome() is None:
        legal, gestures, made = match.legal_moves(), sitting.gestures(), match.move_count
        assert set(gestures) == set(legal), "every legal move needs a gesture"
        # Mostly sensible play, to reach the late game; some at random, to reach the odd moves.
        level = "random" if chance.below(5) == 0 else "normal"
        move = match.computer_move(level)
        if not by_keys:
            check_within_reach(sitting, sitting.gestures(routines=made % 5 == 0))
        gesture, warned = chance.pick(gestures[move]), match.rules.warning(match.view(match.to_act()), move)
        dragging = made % 2 == 0
        times_made[kind := (type(move), type(gesture), dragging, bool(warned))] += 1
        # Drawing is most of the cost, so a move's own frames are drawn for a sample of each kind of move.
        with sitting.looking(times_made[kind] % 8 == 1):
            for _ in range(2 if warned else 1):
                if by_keys:
                    sitting.by_keys(gesture)
                else:
                    sitting.by_mouse(gesture, dragging)
                if warned:
                    table.gesture_input.cancel()
            assert [step.move for step in match._steps[made:]] == [move]
            sitting.until_a_decision(by_keys)
        if by_keys or made % 3 == 0:
            sitting.app.paint()
    sitting.wait()
    assert isinstance(sitting.scene, Results)
    assert set(sitting.heard) <= sounds.names()


def check_within_reach(sitting, gestures):
    pieces = list(sitting.table.game.pieces(sitting.table.match.view(sitting.policy.viewer)))
    keys = [piece.key for piece in pieces]
    assert len(set(keys)) == len(keys)
    assert {piece.handle for piece in pieces} <= set(keys)
    firsts = [each[0] for each in gestures.values()]
    for piece in {gesture.piece for gesture in firsts}:
        sitting.on(piece)
    drags = [gesture for gesture in firsts if isinstance(gesture, Drag)]
    for drag in {drag.target: drag for drag in drags}.values():
        sitting.over(drag)


def test_a_whole_game_by_mouse_with_the_most_people(rules):
    players, options = extremes(rules)[-1]
    play_whole_game(Sitting(new_match(rules.id, all_of("human", players), **options)), by_keys=False)


def test_a_whole_game_by_keys_alone_against_the_computer(rules):
    seats = ",".join(["human", *["normal"] * (rules.min_players - 1)])
    play_whole_game(Sitting(new_match(rules.id, seats)), by_keys=True)


def film(world, players, seat, move):
    """What one seat sees of a position, of its tips, and of a move from it."""
    sitting = Sitting(new_match(*players, origin=world))
    table = sitting.table
    table.pose_for(seat)
    sitting.app.paint()
    frames = [sitting.pixels(), [sprite.piece for sprite in table.sprite_set.sprites.values()]]
    if move:
        table.screen.policy.after_move = lambda *_: None  # it stays posed
        table.host.play_for_whoever_acts(move)
        for _ in range(2):
            table.sprite_set.advance(0.12)
            table.notifications.advance(0.2)
            sitting.app.paint()
            frames.append(sitting.pixels())
    return frames, table.match.log(seat), sitting.heard


def test_another_seats_secrets_change_no_pixel_tip_sound_or_line_of_the_log(rules):
    sample = list(positions(rules))
    differing = 0
    for number, (players, state, move) in enumerate(sample[3 :: len(sample) // 6]):
        seat = (None, *range(players))[number % (players + 1)]
        twin = rules.imagine(state.view(seat), number)
        differing += twin != state
        after = [world.copy() for world in (state, twin)]
        same_move = move in twin.legal_moves() and not any(e.reveals for w in after for e in w.play(move))
        same_move = same_move and after[0].view(seat) == after[1].view(seat)
        seats = (rules.id, all_of("human", players))
        one, other = (film(world, seats, seat, move if same_move else None) for world in (state, twin))
        assert (one == other) is True  # a plain == would have pytest compare megabytes of pixels
    assert differing


def test_the_table_at_rest_shows_exactly_the_view_and_then_draws_nothing(rules, monkeypatch):
    sitting = Sitting(new_match(rules.id, all_of("human", rules.max_players)))
    for _ in range(12):
        sitting.until_a_decision()
        if sitting.table.match.outcome() is None:
            sitting.make()
    sitting.until_a_decision()
    sitting.wait()
    assert all(
        (s.at, s.angle, s.zoom) == (s.piece.at, s.piece.angle, 1)
        for s in sitting.table.sprite_set.sprites.values()
    )
    patched = sitting.pixels()
    sitting.app._repaint()
    sitting.tick()
    assert (sitting.pixels() == patched) is True
    monkeypatch.setattr(sitting.app, "paint", lambda: pytest.fail("an idle table was drawn"))
    sitting.tick(10)


def test_a_scene_lays_out_a_view_alike_whatever_it_has_shown_before(rules):
    match = new_match(rules.id, all_of("normal", rules.max_players))
    setting = (maps.of(rules.id), [seat.name for seat in match.seats])
    kind = games.scene_for(rules.id)
    seasoned = kind(*setting)
    while match.outcome() is None and match.move_count < 250:
        view = match.view(match.to_act())
        assert list(seasoned.pieces(view)) == list(kind(*setting).pieces(view))
        match.play(match.computer_move())


def test_a_hint_points_at_the_hard_players_move_and_makes_none(rules):
    match = new_match(rules.id, all_of("human", max(2, rules.min_players)))
    sitting = Sitting(match)
    for made in range(5):
        sitting.until_a_decision()
        sitting.key(pygame.K_h)
        hint = sitting.table.gesture_input.hint
        assert (hint.move, match.move_count) == (match.computer_move("hard", Effort(steps=0)), made)
        assert sitting.table.highlights.notes()[hint.piece].startswith("Try this")
        assert sitting.table._frame._prompt.text == sitting.table.screen.hint.sentence
        sitting.by_mouse(hint)
        assert sitting.table.gesture_input.hint is None
        assert not sitting.table._frame._prompt.is_hint


def test_no_text_is_under_13_pixels_at_720p(rules, monkeypatch):
    sizes, draw = {}, Canvas.text

    def measuring(canvas, text, at, style, *rest, **more):
        if text.strip():
            sizes[text] = round(style.size * canvas.scale)
        draw(canvas, text, at, style, *rest, **more)

    monkeypatch.setattr(Canvas, "text", measuring)
    players, options = extremes(rules)[-1]
    match = new_match(rules.id, all_of("random", players), seed=6, **options)
    # A hair over 720p, so that nothing comes ready drawn from an earlier test.
    sitting = Sitting(match, size=(1282, 721))
    while match.outcome() is None:
        match.play(match.computer_move())
        if match.move_count % 30 == 1:
            sitting.table.pose_for(match.to_act())
            sitting.table.camera.settle()
            sitting.app.paint()
    assert sizes
    assert {text: size for text, size in sizes.items() if size < 13} == {}


def test_its_box_leads_from_the_library_to_its_table(rules):
    sitting = Sitting()
    sitting.use(rules.id)
    sitting.use("guide")
    sitting.use("close")
    sitting.start()
    assert sitting.table.match.rules is rules
