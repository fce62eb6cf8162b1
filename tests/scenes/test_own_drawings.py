"""A player's SVG files, which resvg draws in another process."""

import base64
import io
import multiprocessing
import os
import pickle
import threading

import pygame
import pytest

import maps
from game.errors import BadInput
from scenes import own_files
from scenes.board import own_drawings
from scenes.board.backdrop import painted
from scenes.commands import check
from scenes.table import map_watch
from sprites.frame_pacer import FRAME_PACER
from sprites.svg_process import NotDrawn, SvgProcess
from sprites.units import Lens
from tests.kit.tmx import layer, write_map

GREEN, RED, GROUND = (0, 100, 0), (255, 0, 0), (0, 0, 255)
HEAD = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" {}>'
LEFT_HALF = '<rect width="32" height="48" fill="darkgreen"/>'
STRIPES = '<pattern id="p" width="1" height="1" patternUnits="userSpaceOnUse">'
STRIPES += '<rect width=".5" height="1" fill="red"/></pattern><rect width="64" height="48" fill="url(#p)"/>'
SLOW = '<rect width="100%" height="100%" fill="red" opacity=".01" filter="blur(1px)"/>' * 2000


def svg(body, size='width="64" height="48"'):
    return f"{HEAD.format(size)}{body}</svg>"


def map_of(folder, *drawings):
    folder.mkdir(exist_ok=True)
    for number, drawing in enumerate(drawings):
        (folder / f"art{number}.svg").write_text(drawing, encoding="utf-8")
    body = "".join(f'<imagelayer><image source="art{n}.svg"/></imagelayer>' for n in range(len(drawings)))
    return write_map(folder, body, backgroundcolor="#0000ff")


def paint(board, scale=1, **how):
    return painted(board, (64 * scale, 48 * scale), Lens.aimed((0, 0), (0, 0), scale), **how)


def halves(picture):
    return [picture.get_at((picture.width * n // 4, picture.height // 2))[:3] for n in (1, 3)]


def red_png(path):
    picture = pygame.Surface((4, 4))
    picture.fill(RED)
    pygame.image.save(picture, path)
    return path


def linking(link, tag="image"):
    image = f'<{tag} width="64" height="48" preserveAspectRatio="none" xlink:href="{link}"/>'
    if tag == "feImage":
        return svg(f'<filter id="f">{image}</filter><rect width="64" height="48" filter="url(#f)"/>')
    return svg(image)


WHOLE = '<rect width="100%" height="100%" fill="darkgreen" {}/>'
LEFT_HALVES = {
    "use": svg(f'<defs><g id="a">{LEFT_HALF}</g></defs><use xlink:href="#a"/>'),
    "clip": svg(f'<clipPath id="c">{LEFT_HALF}</clipPath>' + WHOLE.format('clip-path="url(#c)"')),
    "style sheet": svg('<style>.a{fill:darkgreen}</style><rect class="a" width="50%" height="100%"/>'),
    "millimetres": svg(
        WHOLE.format("").replace("100%", "2", 1), 'width="18mm" height="13.5mm" viewBox="0 0 4 3"'
    ),
    "no namespace": f'<svg viewBox="0 0 64 48">{LEFT_HALF}</svg>',
    "Illustrator's entities": '<!DOCTYPE svg [<!ENTITY st0 "fill:darkgreen">]>'
    + svg('<rect style="&st0;" width="32" height="48"/>'),
    "a tiny dash": svg(LEFT_HALF + '<path d="M0 0H64" stroke="red" stroke-dasharray="0.0000001"/>'),
}


@pytest.mark.parametrize("case", LEFT_HALVES)
def test_what_sdl_misdraws_is_drawn_rightly(tmp_path, case):
    board = own_files.read_board(map_of(tmp_path, LEFT_HALVES[case]), None)
    assert halves(paint(board)) == halves(paint(board, sketching=True)) == [GREEN, GROUND]


def test_text_is_drawn_even_in_a_font_that_is_not_installed(tmp_path):
    drawing = svg('<text y="44" font-size="56" font-family="No Such Font" fill="red">H</text>')
    picture = paint(own_files.read_board(map_of(tmp_path, drawing), None))
    assert pygame.mask.from_threshold(picture, RED, (9, 9, 9, 255)).count() > 100


def test_tiles_are_cut_from_an_svg_sheet(tmp_path):
    (tmp_path / "set.svg").write_text(
        svg(WHOLE.format("") + '<rect x="50%" width="32" height="48" fill="red"/>')
    )
    tileset = '<tileset firstgid="1" tilewidth="32" tileheight="48"><image source="set.svg"/></tileset>'
    path = write_map(
        tmp_path, layer([2, 1], size=(2, 1)), tileset, width=2, height=1, tilewidth=32, tileheight=48
    )
    board = own_files.read_board(path, None)
    assert halves(paint(board)) == halves(paint(board, sketching=True)) == [RED, GREEN]


def is_sharp(picture):
    return [picture.get_at((x, 9))[:3] for x in (3, 4)] == [RED, GROUND]


def test_it_is_sharp_when_zoomed_and_coarse_if_there_is_no_time_for_that(tmp_path, monkeypatch):
    board = own_files.read_board(
        map_of(tmp_path, svg(STRIPES + LEFT_HALF.replace("<rect", '<rect y="9"'))), None
    )
    assert is_sharp(paint(board, 8))
    monkeypatch.setattr(own_drawings, "_SHARP_SECONDS", 0)
    coarse = paint(board, 9)
    assert halves(coarse)[0] == pytest.approx(GREEN, abs=4)
    assert coarse.get_at((5, 9))[:3] != GROUND


def test_a_daemonic_process_such_as_the_phones_server_paints_from_the_preview(tmp_path, monkeypatch):
    board = own_files.read_board(map_of(tmp_path, svg(LEFT_HALF + "<g/>")), None)
    (tmp_path / "art0.svg").unlink()
    monkeypatch.setattr(multiprocessing.current_process(), "daemon", True)
    assert halves(paint(pickle.loads(pickle.dumps(board)), 2)) == [GREEN, GROUND]


def test_every_slow_or_broken_drawing_is_named(tmp_path):
    with pytest.raises(BadInput) as refusal:
        check.check(map_of(tmp_path, svg(SLOW, 'width="999" height="999"'), svg(LEFT_HALF), "<svg"), None)
    broken, slow = refusal.value.args
    assert "art2.svg: is not well-formed" in broken
    assert "art0.svg: cannot be drawn: it takes too long" in slow
    assert not [child for child in multiprocessing.active_children() if child.name == "svg"]


def test_a_drawing_with_no_time_for_a_large_preview_keeps_a_small_one(tmp_path, monkeypatch):
    def preview_width(body):
        board = own_files.read_board(map_of(tmp_path, svg(body, 'width="500" height="250"')), None)
        (drawing,) = board.drawings.values()
        return pygame.image.load(io.BytesIO(drawing.preview)).width

    assert preview_width(LEFT_HALF) == 1000
    monkeypatch.setattr(own_drawings, "_PREVIEW_SECONDS", (0, 0))
    assert preview_width(LEFT_HALF) == 1000  # it is not drawn again
    assert preview_width(LEFT_HALF * 2) == 500


def test_drawings_that_are_slow_only_together_are_refused():
    with SvgProcess(60, 1e-9) as process:
        process.draw(svg(LEFT_HALF * 9000), [])
        with pytest.raises(NotDrawn, match="too long together"):
            process.draw(svg(LEFT_HALF), [])


def test_a_painting_that_is_called_off_is_not_kept(tmp_path):
    board = own_files.read_board(map_of(tmp_path, svg(LEFT_HALF + "<g/><g/>")), None)
    answers = iter([False])
    assert halves(paint(board, called_off=lambda: next(answers, True))) == [GROUND, GROUND]
    assert halves(paint(board)) == [GREEN, GROUND]


def test_a_picture_linked_in_its_folder_is_drawn_and_watched(tmp_path):
    (tmp_path / "my art").mkdir()
    photo = red_png(tmp_path / "my art" / "photo.png").resolve()
    for link in ("my%20art/photo.png", photo.as_uri()):
        board = own_files.read_board(map_of(tmp_path, linking(link)), None)
        assert halves(paint(board)) == [RED, RED]
        assert photo in board.files


@pytest.mark.parametrize("tag", ["image", "feImage"])
@pytest.mark.parametrize(
    "link",
    [
        "../secret.png",
        "{secret}",
        "{uri}",
        "#/../../secret.png",
        "data:/../../secret.png",
        "http://127.0.0.1/a.png",
    ],
)
def test_no_link_leads_out_of_its_folder(tmp_path, tag, link):
    secret = red_png(tmp_path / "secret.png")
    path = map_of(tmp_path / "map", linking(link.format(secret=secret, uri=secret.as_uri()), tag))
    with pytest.raises(BadInput, match=r"art0\.svg: it links to"):
        own_files.read_board(path, None)


@pytest.mark.skipif(os.name == "nt", reason="making a symbolic link needs a privilege")
def test_nor_does_a_symbolic_link(tmp_path):
    path = map_of(tmp_path / "map", linking("near.png"))
    (tmp_path / "map" / "near.png").symlink_to(red_png(tmp_path / "secret.png"))
    with pytest.raises(BadInput, match="outside its folder"):
        own_files.read_board(path, None)


def test_nor_does_a_drawing_that_is_embedded_in_another(tmp_path):
    secret = red_png(tmp_path / "secret.png")
    inner = linking(secret).replace("</svg>", LEFT_HALF + "</svg>")
    outer = linking("data:image/svg+xml;base64," + base64.b64encode(inner.encode()).decode())
    assert halves(paint(own_files.read_board(map_of(tmp_path / "map", outer), None))) == [GREEN, GROUND]


def test_entities_that_could_swell_are_refused(tmp_path):
    drawing = '<!DOCTYPE svg [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>' + svg("<text>&b;</text>")
    with pytest.raises(BadInput, match="declares XML entities"):
        own_files.read_board(map_of(tmp_path, drawing), None)


def test_check_warns_of_flowed_text(tmp_path):
    (warning,) = check.check(map_of(tmp_path, svg("<flowRoot/>")), None).warnings
    assert "art0.svg: its flowed text is not drawn" in warning


def test_untouched_copies_of_built_in_art_are_drawn_as_the_originals_are(monkeypatch):
    monkeypatch.delattr(SvgProcess, "draw")
    own_files.copy_out("oak")
    assert own_files.board("oak").stamps == maps.of("oak").stamps


def test_play_goes_on_while_a_changed_map_is_tried(monkeypatch):
    own_files.copy_out("subastral")
    watch = map_watch.MapWatch("subastral", own_files.board("subastral"))
    allowed, prepared = threading.Event(), own_drawings.prepared
    monkeypatch.setattr(own_drawings, "prepared", lambda board: allowed.wait(60) and prepared(board))
    monkeypatch.setattr(FRAME_PACER, "on", True)
    with own_files.board_path("subastral").open("a") as file:
        file.write("\n")
    assert watch.changed_board() is None
    allowed.set()
    FRAME_PACER.on = False
    assert watch.changed_board().zones == maps.of("subastral").zones
