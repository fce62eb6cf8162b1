"""A designer's pictures as they are really saved, and all the places that they must reach."""

import base64
import io
import struct
import zipfile

import pygame
import pytest

import game
import ninefold
from game.errors import BadInput
from game.storage import save_folder, variants
from scenes import launch, own_files
from scenes.board import own_pictures
from scenes.commands import check
from scenes.menus import starting
from scenes.printing import pdf
from scenes.table import map_watch
from sprites import images, own_art
from tests.kit.games import new_match
from tests.kit.own_pictures import MAGENTA, magenta_in, put
from tests.kit.phones import LocalRoom
from tests.kit.sitting import Sitting

CARDS = game.load("subastral").cards_path.read_text(encoding="utf-8")
DRAWING = '<svg viewBox="0 0 4 4"><style>rect{fill:magenta}</style><rect width="4" height="4"/></svg>'
GREEN = (0, 255, 0)


@pytest.fixture
def folder():
    (path := variants.my_own("subastral").pictures_folder).mkdir(parents=True)
    return path


def run(*words):
    return ninefold.main([str(word) for word in words])


def art_of(title, size=(20, 20), art="subastral/savanna"):
    game_id = art.partition("/")[0]
    own_files.draw_with(game_id, own_files.pictures(game_id))
    return images.illustration(art, size, title)


def at_the_table():
    sitting = Sitting()
    starting.resume(sitting.app, save_folder.new_save(new_match("subastral", "human,human")))
    sitting.table.sprite_set.settle()
    sitting.tick()
    return sitting


@pytest.mark.parametrize(
    "file",
    ["Forêt d'été.png", "FORÊT D’ÉTÉ.JPG", "fore\u0302t-d-e\u0301te\u0301.jpeg", "a/forêt_dété.png.png"],
)
def test_a_name_is_found_however_it_is_typed(folder, file):
    put(folder / file)
    assert magenta_in(art_of("Forêt d'été")) == 400
    assert magenta_in(art_of("Forêt")) == 0


def test_a_drawing_goes_to_resvg_which_knows_style_sheets(folder):
    (folder / "Savanna.svg").write_text(DRAWING, encoding="utf-8-sig")
    assert magenta_in(art_of("Savanna")) == 400


def test_a_large_wide_photograph_is_reduced_and_trimmed_to_its_middle(folder):
    photograph = pygame.Surface((3000, 600))
    photograph.fill(MAGENTA, (1190, 0, 620, 600))
    pygame.image.save(photograph, folder / "Savanna.jpg")
    assert magenta_in(art_of("Savanna")) == 400
    assert pygame.image.load(io.BytesIO(own_art.named("Savanna"))).size == (2739, 548)


@pytest.mark.parametrize(
    ("orientation", "corner"),
    list(enumerate([(0, 0), (1, 0), (1, 1), (0, 1), (0, 0), (1, 0), (1, 1), (0, 1)], start=1)),
)
def test_a_photograph_is_turned_as_its_camera_says(folder, orientation, corner):
    photograph, file = pygame.Surface((64, 32)), io.BytesIO()
    photograph.fill(MAGENTA, (0, 0, 32, 16))
    pygame.image.save(photograph, file, "photograph.jpg")
    exif = b"Exif\0\0MM" + struct.pack(">HIHHHIHHI", 42, 8, 1, 0x112, 3, 1, orientation, 0, 0)
    segment = b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif
    (folder / "Savanna.jpg").write_bytes(file.getvalue()[:2] + segment + file.getvalue()[2:])
    assert magenta_in(art_of("Savanna").subsurface(10 * corner[0] + 3, 10 * corner[1] + 3, 4, 4)) == 16
    upright = pygame.image.load(io.BytesIO(own_art.named("Savanna")))
    assert upright.size == ((64, 32) if orientation < 5 else (32, 64))


def test_a_photograph_takes_a_pieces_shape_and_a_cut_out_keeps_its_own():
    folder = variants.my_own("oak").pictures_folder
    put(folder / "leaf-green.jpg")
    leaf = art_of("", (40, 40), "oak/leaf-green")
    assert (leaf.get_at((0, 0)).a, magenta_in(leaf.subsurface(18, 18, 4, 4))) == (0, 16)
    cut_out = pygame.Surface((40, 40), pygame.SRCALPHA)
    cut_out.fill(MAGENTA, (0, 0, 10, 10))
    pygame.image.save(cut_out, folder / "leaf-brown.png")
    leaf = art_of("", (40, 40), "oak/leaf-brown")
    assert (magenta_in(leaf), leaf.get_at((20, 20)).a) == (100, 0)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("Savanna.png", b"", "is not an image with a size"),
        ("Savanna.png", DRAWING.replace("<svg", '<?xml version="1.0"?><svg').encode(), "Savanna.png: is not"),
        ("Savanna.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x09\0\0\0\x09\x08\x06", "cannot be drawn"),
        ("Savanna.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x30\0\0\0\0\x09\x08\x06", "over the limit"),
        ("Savanna.svg", DRAWING[:-3].encode(), "is not well-formed XML"),
        ("Savanna.svg", b'<svg viewBox="0 0 4 4"><image href="../x.png"/></svg>', "outside its folder"),
    ],
    ids=["empty", "renamed", "cut short", "too large", "broken drawing", "reaching out"],
)
def test_a_damaged_picture_is_named_and_the_rest_are_used(folder, tmp_path, capsys, name, content, cause):
    (folder / name).write_bytes(content)
    put(folder / "back.png")
    with pytest.raises(BadInput, match=cause):
        check.check(folder / name, None)
    assert run("export", "subastral", "-o", tmp_path / "mine.ninefold") == 2
    assert name in capsys.readouterr().err
    assert list(own_files.board("subastral").pictures.files) == ["back"]


def test_a_photograph_may_be_larger_than_an_image_on_a_map(folder):
    photograph = pygame.Surface((8160, 400))
    photograph.fill(MAGENTA)
    pygame.image.save(photograph, folder / "Savanna.png")
    assert own_pictures.read(folder).mistakes == ()
    assert magenta_in(art_of("Savanna"))


def test_too_many_pixels_together_are_refused_before_they_are_read(folder, monkeypatch):
    monkeypatch.setattr(own_pictures, "_MOST_PIXELS", 2000)
    put(folder / "back.png"), put(folder / "mat.png")
    found = own_pictures.read(folder)
    assert list(found.files) == ["back"]
    assert "make them smaller" in found.mistakes[0]


def test_check_says_why_a_picture_is_not_seen(folder):
    (cards := folder.parent / "cards.toml").write_text(CARDS, encoding="utf-8")
    for name in ("Savana.png", "back.jpg", "back.png", "../mat.png"):
        put(folder / name)
    for name in ("mat.heic", "._mat.png", "Thumbs.db"):
        (folder / name).write_bytes(b"?")
    assert [warning.partition(": ")[2] for warning in check.check(cards, None).warnings] == [
        "is not used, as no card or piece has that name; did you mean 'Savanna'?",
        "is not used, as back.jpg is also for 'back'; keep only one",
        "is not used; export it as PNG, JPEG or SVG",
        f"for a card or piece to show it, move it into {folder}",
    ]


@pytest.mark.parametrize("edit", ['picture = "Dragon.PNG"', 'picture = "savanna"\nimage = "dragon.png"'])
def test_a_file_named_in_the_cards_gets_directions(tmp_path, edit):
    (cards := tmp_path / "cards.toml").write_text(CARDS.replace('picture = "savanna"', edit), "utf-8")
    with pytest.raises(BadInput, match="after the card, put it in a folder 'own-pictures' beside this file"):
        check.check(cards, "subastral")


def test_an_open_table_follows_the_folder(folder, monkeypatch):
    monkeypatch.setattr(map_watch, "_EVERY", 0)
    put(folder / "back.png", colour=GREEN)
    sitting, warnings = at_the_table(), []
    sitting.table.warn = warnings.append
    assert magenta_in(sitting.app.screen) == 0
    put(folder / "back.png", (41, 30))
    sitting.tick(2)
    assert magenta_in(sitting.app.screen) > 2000
    (folder / "back.png").rename(folder / "bakc.png")
    sitting.tick(2)
    assert magenta_in(sitting.app.screen) == 0
    assert "did you mean 'back'?" in warnings[0]


def test_a_save_opens_after_its_variant_has_gone(folder):
    put(folder / "back.png")
    sitting = at_the_table()
    assert magenta_in(sitting.app.screen)
    host = sitting.table.host
    host.play(host.match.to_act(), host.match.legal_moves()[0], host.position)
    host.autosave.save_now()
    sitting.app.go_home()
    (path,) = save_folder.files()
    variants.delete(variants.my_own("subastral"))
    starting.open_file(sitting.app, path)
    sitting.tick()
    assert (sitting.scene, magenta_in(sitting.app.screen)) == (sitting.table, 0)


def test_phones_are_sent_them(folder):
    put(folder / "back.png")
    sitting = at_the_table()
    own_art.use(own_art.OwnArt())  # the real server is another process, which has only what it is sent
    phone = LocalRoom(sitting).join(0)
    sent = [url for each in phone.read() if each["type"] == "pictures" for url in each["pictures"].values()]
    files = (io.BytesIO(base64.b64decode(url.partition(",")[2])) for url in sent)
    assert any(magenta_in(pygame.image.load(file)) > 100 for file in files)


def test_they_travel_from_beside_a_card_file_to_a_friends_table(tmp_path, monkeypatch):
    (cards := tmp_path / "cards.toml").write_text(CARDS, encoding="utf-8")
    put(tmp_path / "own-pictures" / "Back.JPG"), put(tmp_path / "holiday.jpg")
    shared = tmp_path / "mine.ninefold"
    assert run("export", "subastral", "--cards", cards, "-o", shared) == 0
    with zipfile.ZipFile(shared) as archive:
        assert sorted(archive.namelist()) == ["cards.toml", "own-pictures/Back.JPG", "variant.json"]
    boards = []
    monkeypatch.setattr(launch, "run", lambda seating, phones, cards, board: boards.append(board))
    for source in (cards, shared):
        assert run("play", "subastral", "--cards", source) == 0
    assert run("import", shared) == 0
    assert [list(each.pictures.files) for each in (*boards, own_files.board("subastral"))] == [["back"]] * 3


def test_a_pdf_is_drawn_with_them(tmp_path, monkeypatch):
    put(variants.my_own("hex").pictures_folder / "Decay.png")
    seen = []
    monkeypatch.setattr(
        pdf, "written", lambda *_: seen.append(images.illustration("hex/decay", (98, 114), "Decay")) or b""
    )
    assert run("export", "hex", "-o", tmp_path / "hex.pdf") == 0
    assert magenta_in(seen[0]) > 7000
    assert seen[0].get_at((0, 0)).a == 0
