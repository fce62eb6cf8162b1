"""Small maps, written as Tiled writes them."""

import base64
import gzip
import struct
import zlib

import pygame

H, V, D, R = (1 << bit for bit in (31, 30, 29, 28))

SHEET = """<tileset {first} name="sheet" tilewidth="16" tileheight="16" spacing="2" margin="1" tilecount="4"
 columns="2" {more}><image source="{image}" width="36" height="36" {trans}/>{inside}</tileset>"""
COLLECTION = """<tileset firstgid="10" name="loose" tilewidth="16" tileheight="28" tilecount="1" columns="0" {}>
 <tile id="3"><image source="tall.png" width="16" height="28"/></tile></tileset>"""
TALL = 13


def sheet(first='firstgid="1"', image="sheet.png", more="", trans="", inside=""):
    return SHEET.format(first=first, image=image, more=more, trans=trans, inside=inside)


def paint_images(folder):
    """Every picture is lopsided, so that any flip or turn shows."""

    def lopsided(size, colour):
        tile = pygame.Surface(size)
        tile.fill(colour)
        tile.fill("white", (0, 0, 6, 11))
        tile.fill("magenta", (11, 0, 5, 4))
        return tile

    whole = pygame.Surface((36, 36))
    for index, colour in enumerate(("red", "blue", "green", "orange")):
        whole.blit(lopsided((16, 16), colour), (1 + index % 2 * 18, 1 + index // 2 * 18))
    pygame.image.save(whole, folder / "sheet.png")
    pygame.image.save(lopsided((16, 28), "purple"), folder / "tall.png")


def layer(gids, encoding="csv", more="", size=(4, 3)):
    gids = [*gids, *[0] * (size[0] * size[1] - len(gids))]
    packed = struct.pack(f"<{len(gids)}L", *gids)
    if encoding == "csv":
        data = f'<data encoding="csv">{",".join(map(str, gids))}</data>'
    elif encoding == "xml":
        data = "<data>" + "".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in gids) + "</data>"
    elif encoding == "base64":
        data = f'<data encoding="base64">{base64.b64encode(packed).decode()}</data>'
    else:
        squeezed = base64.b64encode({"zlib": zlib, "gzip": gzip}[encoding].compress(packed)).decode()
        data = f'<data encoding="base64" compression="{encoding}">{squeezed}</data>'
    return f'<layer name="tiles" width="{size[0]}" height="{size[1]}" {more}>{data}</layer>'


def write_map(folder, body, tilesets=None, **attributes):
    paint_images(folder)
    usual = {"version": "1.8", "orientation": "orthogonal", "width": 4, "height": 3}
    given = {**usual, "tilewidth": 16, "tileheight": 16, **attributes}
    head = " ".join(f'{key}="{value}"' for key, value in given.items())
    text = f'<?xml version="1.0" encoding="UTF-8"?>\n<map {head}>{tilesets or sheet()}{body}</map>'
    (folder / "map.tmx").write_text(text, encoding="utf-8")
    return folder / "map.tmx"
