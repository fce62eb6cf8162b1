"""What every game must do on phones. A game joins by being registered."""

import re

import maps
from game.chance import Chance
from scenes import games
from scenes.kit.gestures import Offer, pieces_of
from sprites import cache
from sprites.canvas import Canvas
from sprites.units import holds
from tests.kit.games import all_of, every_game, extremes, new_match, positions
from tests.kit.phones import LocalRoom, without_drawing
from tests.kit.sitting import Sitting

pytestmark = every_game


def test_every_legal_move_has_a_button_and_with_everyone_on_a_phone_there_is_no_curtain(rules, monkeypatch):
    without_drawing(monkeypatch)
    players, options = extremes(rules)[-1]
    match, chance = new_match(rules.id, all_of("human", players), **options), Chance.seeded(4)
    sitting = Sitting(match)
    phones = LocalRoom(sitting).join_all()
    while match.outcome() is None:
        shown = sitting.table.screen.snapshot
        assert (sitting.policy.waiting, rules.holds_secrets(shown.view), shown.reader) == (False, False, None)
        phone, made = phones[match.to_act()], match.move_count
        gestures = phone.moves()
        view, legal = match.view(match.to_act()), match.legal_moves()
        assert set(gestures) == {*legal, *rules.routines(view, legal)}
        move = match.computer_move("random" if chance.below(5) == 0 else "normal")
        piece, target = gestures[move]
        for _ in range(2 if rules.warning(view, move) else 1):
            phone.ask("gesture", piece=piece, target=target)
        assert match.moves[made:] == [move]
    for seat, phone in enumerate(phones):
        assert phone.page["results"]["winners"] == list(match.outcome().winners)
        assert phone.log == [line.text for line in match.log(seat)]


def all_that_is_shown(rules, world, players, seat, move):
    """To one phone, and on the big screen: of a position, of what the phone can ask for, and of a move."""
    sitting = Sitting(new_match(rules.id, all_of("human", players), origin=world))
    cache.clear_all()  # so that no picture comes from the other world
    local = LocalRoom(sitting)
    phone = local.join_all()[seat]
    sitting.wait()
    pixels = [sitting.pixels()]
    for piece in phone.page["hand"][:2]:
        phone.send(type="enlarge", piece=piece["key"])
        phone.send(type="preview", piece=piece["key"])
        phone.read()
    phone.ask("hint")
    sitting.tick()
    phone.read()
    if move:
        sitting.table.host.play_for_whoever_acts(move)
        sitting.tick(3)
        pixels.append(sitting.pixels())
    phone.follow_everything()
    phone.send(type="lookback", to=0)
    secret = phone.secret
    return [frame.replace(secret, "") for frame in phone.frames], pixels


def test_another_seats_secrets_change_nothing_that_a_phone_is_sent_and_no_pixel_of_the_big_screen(rules):
    sample = list(positions(rules))
    differing = 0
    for number, (players, state, move) in enumerate(sample[len(sample) // 8 :: len(sample) // 2]):
        seat = (state.to_act() + number) % players
        twin = rules.imagine(state.view(seat), number)
        differing += twin != state
        after = [world.copy() for world in (state, twin)]
        same_move = move in twin.legal_moves() and not any(e.reveals for w in after for e in w.play(move))
        same_move = same_move and after[0].view(seat) == after[1].view(seat)
        one, other = (all_that_is_shown(rules, w, players, seat, same_move and move) for w in (state, twin))
        assert any("data:image/png" in frame for frame in one[0])
        assert (one == other) is True  # a plain == would have pytest compare megabytes of pictures
    assert differing


def scene_of(rules, players):
    return games.scene_for(rules.id)(maps.of(rules.id), [f"Player {seat + 1}" for seat in range(players)])


def test_a_hand_is_named_and_has_no_text_under_13_pixels(rules, monkeypatch):
    """The page never shows a unit of the hand as less than a CSS pixel."""
    sizes, looks, draw = set(), set(), Canvas.text

    def measuring(canvas, text, at, style, *rest, **more):
        if text.strip():
            sizes.add(round(style.size * canvas.scale / 1.013, 1))
        draw(canvas, text, at, style, *rest, **more)

    for players, state, _ in positions(rules, every=7):
        for seat in range(players):
            hand = list(scene_of(rules, players).hand(state.view(seat)))
            assert all(piece.title for piece in hand)
            assert len({piece.key for piece in hand}) == len(hand)
            looks.update(piece.look for piece in hand)
    monkeypatch.setattr(Canvas, "text", measuring)
    for look in looks:
        look.paint(Canvas(look.size(), 1.013))  # an odd scale, so that no part of it comes ready drawn
    assert min(sizes, default=13) >= 13


def test_the_onlookers_table_speaks_to_nobody_in_particular_and_takes_every_public_decision(rules):
    table = maps.of(rules.id).zone("table")
    for players, state, _ in positions(rules, every=3):
        scene, view = scene_of(rules, players).for_onlookers(), state.view(None)
        assert not re.search(r"\byour?\b", scene.onlooker_prompt(view), re.IGNORECASE)
        if not rules.acts_in_the_open(view) and not rules.holds_secrets(state.view(state.to_act())):
            view = state.view(state.to_act())
        pieces = list(scene.pieces(view))
        keys = {piece.key for piece in pieces}
        assert len(keys) == len(pieces)
        assert scene.framing(view) or all(holds(table.rect, piece.at) for piece in pieces)
        if view.seat is not None or rules.acts_in_the_open(view):
            offer = Offer(scene.gestures(view), state.legal_moves())
            keys.update(button.key for button in offer.buttons)
            assert all(keys.issuperset(pieces_of(offer.for_move(move))) for move in state.legal_moves())
