"""The lobby, company goal and event cards."""

from game.rules.co2 import wording
from game.rules.co2.constants import RegionName
from game.rules.co2.pieces import CompanyGoal, DeedKind, Disaster, Lobby
from scenes.games.co2.palette import AMBER, GLASS, LABEL, RED, SMALL, SYMBOLS, in_symbols
from scenes.games.co2.tiles import Tile
from sprites import theme
from sprites.canvas import Canvas
from sprites.stock import CardBack
from sprites.type import Style, height_of, wrapped
from sprites.units import inset

CARD, GOAL = (100, 140), (100, 112)
BACK_ART = "co2/back"
BACK, GOAL_BACK = CardBack(BACK_ART, CARD), CardBack(BACK_ART, GOAL)

_PICTURES: dict[DeedKind, str] = {
    "propose": "capitol",
    "install": "grid",
    "build": "tower",
    "summit": "summit",
    "buy": "exchange",
    "sell": "exchange",
}
_LOBBY_COLOUR, _GOAL_COLOUR = "#14505c", "#6c2c48"
_INK = Style(13, theme.INK)
_TIGHT = 14  # between lines
_TITLE_MARGIN = 11


def _picture_of(card: Lobby) -> str:
    return card.source or _PICTURES[card.after]


def _paint_lines(canvas: Canvas, text: str, middle: float, style: Style, margin: float = 7) -> None:
    width = canvas.size[0]
    lines = wrapped(text, style, width - margin)
    for row, line in enumerate(lines):
        canvas.text(line, (width / 2, middle + _TIGHT * (row - (len(lines) - 1) / 2)), style, "centre")


def _paint_head(canvas: Canvas, name: str, art: str, colour: str, foot: float) -> None:
    width = canvas.size[0]
    band = 18 if height_of(name, LABEL, width - _TITLE_MARGIN) <= LABEL.line_height else 31
    canvas.box(canvas.rect, theme.PAPER, 7)
    canvas.art(f"co2/{art}", (2, band, width - 4, foot - band), title=name)
    canvas.box((2, 2, width - 4, band), colour, 5)
    _paint_lines(canvas, name, 2 + band / 2, LABEL, _TITLE_MARGIN)


class LobbyCard(Tile, frozen=True):
    card: Lobby

    def paint(self, canvas: Canvas) -> None:
        card, (width, height) = self.card, canvas.size
        _paint_head(canvas, card.name, _picture_of(card), _LOBBY_COLOUR, 66)
        deed = wording.deed(card)
        _paint_lines(canvas, deed[0].upper() + deed[1:], 82, _INK)
        canvas.box((2, height - 42, width - 4, 21), _LOBBY_COLOUR, 4)
        SYMBOLS.paint(
            canvas, in_symbols(card.main), (2, height - 41), width - 4, Style(15, face="bold"), "centre"
        )
        canvas.box((2, height - 20, width - 4, 18), "#3c4448", 5)
        SYMBOLS.paint(canvas, f"or {in_symbols(card.minor)}", (2, height - 19.5), width - 4, SMALL, "centre")


class GoalCard(Tile, frozen=True):
    goal: CompanyGoal
    worth: int

    def paint(self, canvas: Canvas) -> None:
        goal, (width, height) = self.goal, canvas.size
        _paint_head(canvas, goal.name, "tower", _GOAL_COLOUR, height - 66)
        _paint_lines(canvas, f"{goal.each} for each {wording.MEASURES[goal.counts]}", height - 43, _INK)
        canvas.box((2, height - 20, width - 4, 18), _GOAL_COLOUR, 5)
        tally = f"{self.worth} of {goal.most}{{point}}"
        SYMBOLS.paint(canvas, tally, (2, height - 19.5), width - 4, LABEL, "centre")


class HiddenGoal(Tile, frozen=True):
    """A small company goal, face down. It has the colour of a goal's face, to tell it from a lobby card."""

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, _GOAL_COLOUR, 4, theme.PAPER)
        canvas.icon("target-bold", canvas.centre, canvas.size[0] * 0.6, theme.PAPER)


class Divider(Tile, frozen=True):
    """A narrow card in a phone's hand, which names the cards to its right."""

    word: str

    def paint(self, canvas: Canvas) -> None:
        x, y = canvas.centre
        canvas.box(canvas.rect, GLASS, 7, AMBER)
        canvas.text(self.word, (x, y - 10), Style(13, AMBER, "bold"), "centre")
        canvas.icon("arrow-right", (x, y + 10), 16, AMBER)


class EventCard(Tile, frozen=True):
    disaster: Disaster
    region: RegionName
    imminent: bool

    def paint(self, canvas: Canvas) -> None:
        (width, height), colour = canvas.size, RED if self.imminent else AMBER
        canvas.art(f"co2/{self.disaster.picture}", canvas.rect, 9, self.disaster.name)
        canvas.box((width - 97, 3, 94, height - 6), GLASS + "e6", 7)
        canvas.box(canvas.rect, None, 9, colour, 1.5 if self.imminent else 0.7)
        when = "Next event" if self.imminent else "After that"
        canvas.text(when, (width - 50, height / 2 - 9), Style(13, colour), "centre")
        canvas.text(self.region, (width - 50, height / 2 + 9), LABEL, "centre")


class CardPicture(Tile, frozen=True):
    """A card that is too small for words, so it shows only its picture and its colour."""

    card: LobbyCard | GoalCard

    def paint(self, canvas: Canvas) -> None:
        lobby = self.card.card if isinstance(self.card, LobbyCard) else None
        canvas.box(canvas.rect, _LOBBY_COLOUR if lobby else _GOAL_COLOUR, 4, theme.PAPER)
        name = self.card.card.name if isinstance(self.card, LobbyCard) else self.card.goal.name
        canvas.art(f"co2/{_picture_of(lobby) if lobby else 'tower'}", inset(canvas.rect, 3), 2, name)
