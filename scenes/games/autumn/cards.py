"""How the cards look, from the one in a hand to the strip in a crowded tableau."""

from typing import ClassVar

from game.rules.autumn import wording
from game.rules.autumn.pieces import Catastrophe, Design, Kind
from sprites import own_art, theme
from sprites.canvas import Canvas
from sprites.look import Look, drawing
from sprites.stock import Tag
from sprites.symbols import Symbols
from sprites.type import Style, width_of
from sprites.units import Point, Size

FULL: Size = (124, 152)
TILE: Size = (58, 62)  # only a picture, for a card that is out of the game
DECK: Size = (84, 112)
TINY: Size = (15, 21)

# Each symbol's icon and colour, which is dark enough for white print and for parchment.
MARKS = {
    "world": ("compass", "#3f6424"),
    "resource": ("basket", "#87560c"),
    "military": ("sword", "#962a22"),
    "expansion": ("castle-turret", "#2f5380"),
    "catastrophe": ("skull", "#38213c"),
    "food": ("grains", "#8a4a10"),
    "goods": ("cube", "#54463c"),
    "defence": ("shield", "#2f5380"),
    "water": ("drop", "#17668a"),
    "height": ("mountains", "#5c5470"),
    "lore": ("book-open", "#74398a"),
}
_TRIGGERS = {
    "score": ("crown", theme.INK),
    "recycle": ("recycle", theme.INK),
    "turn": ("clock", theme.INK),
    "explore": ("footprints", theme.INK),
}
SYMBOLS = Symbols(MARKS | _TRIGGERS)


_RULES = Style(13, theme.INK)
_NAME = Style(13, "#ffffff", "bold")
_TITLE = 21  # the height of the bar with a card's value, name and kind
_LEAST_PICTURE = 22  # any less cannot hold a row of marks


def paint_mark(canvas: Canvas, mark: str, at: Point) -> None:
    icon, colour = MARKS[mark]
    canvas.disc(at, 9, theme.PAPER, colour)
    canvas.icon(icon, at, 13, colour)


def _paint_body(canvas: Canvas, card: Design | Catastrophe, text: str) -> None:
    """Paint the card's text at its foot, and its picture in the room above that."""
    width, height = canvas.size
    top = height - 3 - _panel_height(text, width)
    canvas.art(f"autumn/{card.picture}", (3, _TITLE + 1, width - 6, max(12, top - _TITLE - 2)), 2, card.name)
    if text:
        canvas.box((3, top, width - 6, height - top - 3), (theme.PAPER, "#ead9b4"), 4)
        _paint_text(canvas, text, top)


def _paint_text_over_picture(canvas: Canvas, card: Design | Catastrophe, text: str) -> None:
    """For a card too short to keep the two apart. The picture shows faintly through the paper."""
    width, height = canvas.size
    body = (2, _TITLE, width - 4, height - _TITLE - 2)
    canvas.art(f"autumn/{card.picture}", body, 4, card.name)
    if text:
        canvas.box(body, theme.PAPER + "dc", 4)
        _paint_text(canvas, text, _TITLE + 1)


def _paint_text(canvas: Canvas, text: str, top: float) -> None:
    """Centre the text between `top` and the foot of the card."""
    width, height = canvas.size
    y = (top + height - 3 - text_height(text, width)) / 2
    SYMBOLS.paint(canvas, text, (3, y), width - 6, _RULES, "centre")


def text_height(text: str, card_width: float) -> float:
    return SYMBOLS.height_of(text, _RULES, card_width - 6)


def _panel_height(text: str, card_width: float) -> float:
    return text_height(text, card_width) + 4 if text else 0


class Face(Look, frozen=True):
    """A card of any size. The less room it has, the more of its picture and wording it gives up."""

    depth: ClassVar[float] = 2.5

    design: Design
    kind: Kind
    extent: Size = FULL
    in_play: bool = False  # so its cost and its Play instruction no longer matter
    bonus: int = 0

    def size(self) -> Size:
        return self.extent

    def paint(self, canvas: Canvas) -> None:
        design, (icon, colour), (width, height) = self.design, MARKS[self.kind], self.extent
        canvas.box(canvas.rect, colour, 7, "#e8c878")
        text, under_picture = self.text()
        if under_picture:
            _paint_body(canvas, design, text)
            self._paint_on_picture(canvas)
        elif height > _TITLE + 8:
            _paint_text_over_picture(canvas, design, text)
        canvas.disc((11, 11), 9, ("#fbe6a8", "#e2b458"))
        canvas.text(str(design.value), (11, 11), Style(15, theme.INK, "bold"), "centre")
        canvas.icon(icon, (width - 9, 11), 12, "#ffffff")
        if self.extent != TILE:
            room = self.room_for_name()
            style = _NAME if width_of(design.name, _NAME) <= room else _NAME._replace(face="text")
            canvas.text(design.name, (width / 2 + 3, 11), style, "centre", room)

    def room_for_name(self) -> float:
        return self.extent[0] - 35

    def text(self) -> tuple[str, bool]:
        """The fullest text that fits, and whether it leaves room for the picture above it."""
        design, (width, height) = self.design, self.extent
        if self.extent == TILE:
            return "", True
        room = height - _TITLE - 3
        whole = wording.printed(design)
        needed = wording.abilities(design) if self.in_play else whole
        for text in (whole, needed):
            spare = 2 * _LEAST_PICTURE if text != needed else _LEAST_PICTURE
            if _panel_height(text, width) + spare <= room:
                return text, True
        # With no picture to lie on, the cost and the marks join the text.
        marks = "".join(f"{{{mark}}}" for mark in self._marks())
        if design.cost and not self.in_play:
            marks = f"Pay\xa0{design.cost}{{goods}}{marks}"
        brief = wording.abilities_in_brief(design)
        for parts in ([marks, needed], [marks, *brief], brief, brief[1:]):
            if text_height(text := " ".join(parts).strip(), width) <= room:
                return text, False
        return "", False

    def _marks(self) -> list[str]:
        return ["defence", *self.design.traits] if self.design.defensive else [*self.design.traits]

    def _paint_on_picture(self, canvas: Canvas) -> None:
        for column, mark in enumerate(self._marks()):
            paint_mark(canvas, mark, (self.extent[0] - 13 - 19 * column, _TITLE + 11))
        if self.bonus:
            self._paint_label(canvas, f"+{self.bonus}{{score}}", "#fbe6a8")
        elif self.design.cost and not self.in_play and self.extent != TILE:
            self._paint_label(canvas, f"Pay {self.design.cost}{{goods}}", theme.PAPER)

    def _paint_label(self, canvas: Canvas, text: str, fill: str) -> None:
        canvas.box((4, _TITLE + 2, SYMBOLS.width_of(text, _RULES) + 10, 18), fill, 9, MARKS["goods"][1])
        SYMBOLS.paint(canvas, text, (9, _TITLE + 2.5), 80, _RULES)


class CatastropheFace(Look, frozen=True):
    """A catastrophe, face up."""

    depth: ClassVar[float] = 2.5

    catastrophe: Catastrophe
    extent: Size

    def size(self) -> Size:
        return self.extent

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, MARKS["catastrophe"][1], 7, "#d8784a")
        _paint_body(canvas, self.catastrophe, wording.catastrophe_printed(self.catastrophe))
        canvas.text(self.catastrophe.name, (self.extent[0] / 2, 12), _NAME, "centre", self.extent[0] - 8)


class Omen(Look, frozen=True):
    """A foreseen catastrophe in a phone's hand, marked with the deck that hides it."""

    depth: ClassVar[float] = 2.5

    catastrophe: Catastrophe
    deck: Kind

    def size(self) -> Size:
        return FULL

    def paint(self, canvas: Canvas) -> None:
        CatastropheFace(self.catastrophe, FULL).paint(canvas)
        tag = Tag(self.deck.title(), "eye", MARKS[self.deck][1], "#ffffff")
        canvas.place(drawing(tag, canvas.scale), (canvas.centre[0], 36))


class Back(Look, frozen=True):
    depth: ClassVar[float] = 1.5

    kind: Kind | None  # None where even the kind is a secret
    extent: Size = DECK
    needs: str = ""  # what would open a deck that is closed

    def size(self) -> Size:
        return self.extent

    def paint(self, canvas: Canvas) -> None:
        width, height = self.extent
        icon, colour = MARKS[self.kind] if self.kind else ("question-mark-bold", MARKS["catastrophe"][1])
        if self.extent == TINY:
            canvas.box(canvas.rect, colour, 3, theme.PAPER)
            canvas.icon(icon, canvas.centre, 11, "#ffffff")
            return
        canvas.box(canvas.rect, "#b4aca0" if self.needs else theme.PAPER, 7)
        art, named = f"autumn/back-{self.kind or 'catastrophe'}", self.kind and width >= DECK[0]
        canvas.art(art, (1.2, 1.2, width - 2.4, height - 2.4), 6)
        if own_art.replacing(art):  # the built-in backs leave dark places for the kind's icon and name
            canvas.disc((width / 2, height * 0.425), width * 0.22, colour, "#fbe6a8")
            if named:
                canvas.box((5, height * 0.85 - 10, width - 10, 20), colour, 6)
        if self.needs:
            canvas.box(canvas.rect, "#3e3a38e8", 7)
            canvas.icon("lock", (width / 2, 18), 20, "#fbe6a8")
            canvas.paragraph(self.needs, (2, 31), width - 4, Style(13), "centre")
        else:
            canvas.icon(icon, (width / 2, height * 0.425), width * 0.3, "#fbe6a8")
        if self.kind and named:
            canvas.text(
                self.kind.title(), (width / 2, height * 0.85), Style(14, theme.TEXT, "title"), "centre"
            )
