"""What helps people to choose a game: a picture of its table, its weight, and how it goes in short."""

from pathlib import Path

import pygame

import game
from game import catalogue
from scenes.ui.boxes import WEIGHT_ICONS
from sprites import images, theme
from sprites.canvas import Canvas
from sprites.look import Look, Sized
from sprites.stock import Tag
from sprites.type import Style, first_lines, height_of
from sprites.units import Point, Rect, Size

_LABEL = Style(14, theme.GOLD, "bold")
_TEXT = Style(14)
_MOST_LINES = 3
_SECRETS = {
    "none": ("No secrets", "eye"),
    "hands": ("Secret hands", "eye-slash"),
    "peeks": ("Secret peeks", "eye-slash"),
}


def table_picture_file(game_id: str) -> Path:
    """It is made by `python -m tools.make_pictures`, as drawing a table would hold up the library."""
    return images.art_file(f"{game_id}/table.jpg")


def paint_table(canvas: Canvas, game_id: str, rect: Rect) -> None:
    """Paint a game's table in mid-play, or its cover if it has no such picture."""
    if not table_picture_file(game_id).is_file():
        canvas.art(f"{game_id}/cover", rect, 8)
        return
    window, picture = Canvas(rect[2:], canvas.scale), pygame.image.load(table_picture_file(game_id))
    window.box(window.rect, "#ffffff", 8)
    part = picture.subsurface(window.surface.get_rect().fit(picture.get_rect()).clip(picture.get_rect()))
    window.surface.blit(
        pygame.transform.smoothscale(part, window.surface.size), special_flags=pygame.BLEND_RGB_MIN
    )
    window.box(window.rect, None, 8, "#ffffff38", 1.2)
    canvas.place(window.surface, (rect[0] + rect[2] / 2, rect[1] + rect[3] / 2))


def paint_facts(canvas: Canvas, game_id: str, corner: Point, width: float) -> float:
    """Paint a tag for each thing that is known of a game, in rows. Returns the y just below them."""
    rules, guide = game.load(game_id), catalogue.guide(game_id)
    facts = [(rules.player_range, "users"), (f"{rules.minutes} min", "hourglass-medium")]
    if guide.weight:
        facts.append((guide.weight.capitalize(), WEIGHT_ICONS[guide.weight]))
    if guide.secrets:
        facts.append(_SECRETS[guide.secrets])
    if guide.knock_outs is not None:
        facts.append(("Knock-outs", "skull") if guide.knock_outs else ("No knock-outs", "handshake"))
    x, y = corner
    for text, icon in facts:
        tag = Tag(text, icon, theme.RAISED)
        if x + tag.size()[0] > corner[0] + width:
            x, y = corner[0], y + 26
        face = Canvas(tag.size(), canvas.scale)
        tag.paint(face)
        canvas.place(face.surface, (x + tag.size()[0] / 2, y + tag.size()[1] / 2))
        x += tag.size()[0] + 5
    return y + 21


class Introduction(Sized, frozen=True):
    """For the seating screen: a game's table with its cover and title, its facts and its credit."""

    game: str

    def paint(self, canvas: Canvas) -> None:
        rules, width = game.load(self.game), canvas.size[0]
        paint_table(canvas, self.game, (0, 0, width, 272))
        canvas.box((0, 170, width, 103), ("#17110e00", "#17110e"))
        canvas.box((10, 204, 140, 86), theme.NIGHT, 7)
        canvas.art(f"{self.game}/cover", (12, 206, 136, 82), 6)
        title = Style(26, theme.GOLD, "title")
        canvas.paragraph(
            rules.title, (162, 292 - height_of(rules.title, title, width - 166)), width - 166, title
        )
        y = paint_facts(canvas, self.game, (0, 302), width)
        y = canvas.paragraph(rules.blurb, (0, y + 6), width, Style(16, theme.TEXT, "italic"))
        canvas.paragraph(rules.credit, (0, y + 2), width, Style(13, theme.QUIET))


class InShort(Sized, frozen=True):
    """What a turn is, and how to win."""

    game: str

    def paint(self, canvas: Canvas) -> None:
        guide, width, y = catalogue.guide(self.game), canvas.size[0] - 70, 28.0
        canvas.text("In short", (0, 13), Style(20, theme.GOLD, "title"))
        for label, text in (("A turn", guide.turn), ("To win", guide.to_win)):
            canvas.paragraph(label, (0, y), 66, _LABEL)
            y = _paint_a_few_lines(canvas, text, (66, y), width) + 4


class GameCard(Look, frozen=True):
    """For the library: all of it on one card, for the box that is pointed at."""

    game: str

    def size(self) -> Size:
        return 328, 600

    def paint(self, canvas: Canvas) -> None:
        rules, guide, width = game.load(self.game), catalogue.guide(self.game), 300
        canvas.box(canvas.rect, theme.PANEL, 14, theme.EDGE)
        paint_table(canvas, self.game, (8, 8, 312, 190))
        canvas.text(rules.title, (14, 217), Style(21, theme.GOLD, "title"), width=width)
        y = canvas.paragraph(rules.blurb, (14, 232), width, Style(15, theme.QUIET, "italic"))
        y = paint_facts(canvas, self.game, (14, y + 6), width) + 8
        paragraphs = (
            ("A turn", guide.turn),
            ("To win", guide.to_win),
            ("Where to start", guide.where_to_start),
        )
        for label, text in paragraphs:
            if text:
                y = canvas.paragraph(label, (14, y), width, _LABEL)
                y = _paint_a_few_lines(canvas, text, (14, y), width) + 5


def _paint_a_few_lines(canvas: Canvas, text: str, corner: Point, width: float) -> float:
    """A game with no guide lends a paragraph of its summary, which may have to be cut short."""
    return canvas.paragraph("\n".join(first_lines(text, _TEXT, width, _MOST_LINES)), corner, width, _TEXT)
