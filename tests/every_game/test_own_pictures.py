"""A designer's own pictures on every game's cards, backs and mats."""

import maps
from game.storage import variants
from scenes import games, own_files, printing
from scenes.commands import check, screenshot
from sprites import cache, own_art
from sprites.canvas import Canvas
from sprites.look import drawing
from tests.kit.games import all_of, every_game, new_match, play_on
from tests.kit.own_pictures import magenta_in, put

pytestmark = every_game


def names_of(rules):
    return [name for names in own_files.picture_names(rules.id, rules.cards).values() for name in names]


def components_of(rules):
    if printing.why_not(rules):
        return []
    batches = printing.print_set(rules, rules.cards, maps.of(rules.id)).batches
    return [component for batch in batches for component in batch.components]


def test_its_table_shows_the_pictures_only_while_their_variant_is_in_use(rules):
    match = play_on(new_match(rules.id, all_of("human", rules.max_players)), 4)
    for name in names_of(rules):
        put(variants.my_own(rules.id).pictures_folder / f"{name.upper()}.PNG")
    assert magenta_in(screenshot.table_picture(match, match.to_act(), (640, 360))) > 200
    variants.choose(rules.id, None)
    assert magenta_in(screenshot.table_picture(match, match.to_act(), (640, 360))) == 0


def test_every_picture_that_it_draws_has_a_listed_name_that_nothing_else_has(rules, monkeypatch):
    asked = {}

    def noting(canvas, name, rect, radius=0, title=""):
        asked.setdefault(own_art.key(title or name.partition("/")[2]), set()).add(bool(title))

    cache.forget_everything()
    monkeypatch.setattr(Canvas, "art", noting)
    match, scene = new_match(rules.id, all_of("random", rules.max_players)), games.scene_for(rules.id)
    table = scene.for_seats(maps.of(rules.id), match.seats)
    looks = {exhibit.look for exhibit in scene.gallery(rules.cards)}
    for _ in range(3):
        view = match.view(match.to_act() or 0)
        looks |= {piece.look for piece in (*table.pieces(view), *table.hand(view)) if piece.look.depth}
        for _ in range(12):
            if match.outcome() is None:
                match.play(match.computer_move())
    for look in looks:
        look.paint(Canvas(look.size(), 0.25))
    cache.forget_everything()  # inner looks were drawn without their art
    assert asked
    assert asked.keys() <= set(map(own_art.key, names_of(rules)))
    assert [name for name, ways in asked.items() if len(ways) > 1] == []


def test_a_picture_goes_on_its_own_card_and_on_no_back(rules):
    exhibits = list(games.scene_for(rules.id).gallery(rules.cards))
    name = names_of(rules)[0]
    put(variants.my_own(rules.id).pictures_folder / f"{name}.jpg")
    own_files.draw_with(rules.id, own_files.pictures(rules.id))
    showing = [each.title for each in exhibits if magenta_in(drawing(each.look, 0.5))]
    if any(name in each.title for each in exhibits):
        assert showing
        assert all(name in title for title in showing)
        backs = {component.back for component in components_of(rules)} - {None}
        assert not any(magenta_in(drawing(back, 0.25)) for back in backs)
    else:  # it is for something that many cards share, such as a leaf or a back
        assert len(showing) < len(exhibits)


def test_its_printed_backs_and_mats_can_be_replaced(rules):
    folder = variants.my_own(rules.id).pictures_folder
    for name in ("back", "leaf-green", "mat"):
        put(folder / f"{name}.png")
    own_files.draw_with(rules.id, own_files.pictures(rules.id))
    components = components_of(rules)
    mats = {each.face for each in components if type(each.face).__name__ == "Mat"}
    assert bool(components) == (printing.why_not(rules) is None)
    for look in ({each.back for each in components} - {None}) | mats:
        assert magenta_in(drawing(look, 0.4)), look


def test_customise_lists_names_that_check_accepts(rules):
    own_files.copy_out(rules.id)
    folder = variants.my_own(rules.id).pictures_folder
    lines = (folder / "names.txt").read_text(encoding="utf-8").splitlines()
    listed = [line.strip() for line in lines if line.startswith("  ")]
    assert listed == names_of(rules)
    for name in listed:
        put(folder / f"{name}.png")
    assert check.check(folder, None) == (f"sound pictures for {rules.title}", ())
