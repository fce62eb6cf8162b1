"""A look is a value that says how something appears. Equal looks share one drawing."""

from abc import abstractmethod
from typing import ClassVar, Literal

from msgspec import Struct
from msgspec.structs import replace
from pygame import Surface

from sprites.cache import cached, for_the_scene
from sprites.canvas import Canvas
from sprites.images import blank, widened
from sprites.outline import Glow, Outline, light, shadow
from sprites.units import Point, Size

_SMALL = 80  # units
_NOTHING = blank((1, 1))


class Look(Struct, frozen=True, cache_hash=True):
    # How far it stands off the table. What has no depth is print: it casts no shadow and never travels.
    depth: ClassVar[float] = 0
    # Blending is most of the cost of a frame, and is spared for a look that is all there or not there at all.
    cover: ClassVar[Literal["none", "part", "all"]] = "part"

    @abstractmethod
    def size(self) -> Size: ...

    @abstractmethod
    def paint(self, canvas: Canvas) -> None: ...

    def paint_outline(self, canvas: Canvas) -> None:
        """The shape that glows."""
        canvas.surface.blit(drawing(self, canvas.scale))

    def covers(self, offset: Point) -> bool:
        """Whether a point, measured from the centre, is on it."""
        width, height = self.size()
        return abs(offset[0]) <= width / 2 and abs(offset[1]) <= height / 2


class Sized(Look, frozen=True):
    """A look that is as large as it is told to be, as by a zone of the map."""

    # If all but its corners is the same throughout, a small one is drawn and widened.
    plain: ClassVar[bool] = False

    extent: Size

    def size(self) -> Size:
        return self.extent


@cached(screens=0.5)
def drawing(look: Look, scale: float) -> Surface:
    canvas = Canvas(look.size(), scale)
    look.paint(canvas)
    return canvas.surface


def picture(look: Look, scale: float, lifted: bool = False) -> Surface:
    """A look with its shadow, and the look in the middle."""
    if look.cover != "part":
        return _NOTHING if look.cover == "none" else _solid(look, scale)
    return _shadowed(look, scale, look.depth + 7 * lifted) if look.depth else drawing(look, scale)


@cached(screens=0.5)
def _solid(look: Look, scale: float) -> Surface:
    canvas = Canvas(look.size(), scale)
    canvas.surface = Surface(canvas.surface.size)
    look.paint(canvas)
    return canvas.surface


@cached(screens=0.75)
def _shadowed(look: Look, scale: float, depth: float) -> Surface:
    if isinstance(look, Sized) and look.plain and min(look.extent) > _SMALL:
        small = _shadowed(replace(look, extent=(_SMALL, _SMALL)), scale, depth)
        margins = small.width - round(_SMALL * scale)
        return widened(
            small, (round(look.extent[0] * scale) + margins, round(look.extent[1] * scale) + margins)
        )
    face = drawing(look, scale)
    shadowed = shadow(Outline.of(face, scale), depth * scale).copy()
    shadowed.blit(face, face.get_rect(center=shadowed.get_rect().center))
    return shadowed


def halo(look: Look, scale: float, glow: Glow) -> Surface:
    """A bright rim round a look, to lay over it."""
    return light(_glowing_shape(look, scale), scale, glow)


def hollow_of_halo(look: Look, scale: float) -> tuple[int, int] | None:
    """The size of a middle that is quite clear, if it is large enough to be worth leaving out."""
    return _glowing_shape(look, scale).hollow(scale)


@for_the_scene(128)
def _glowing_shape(look: Look, scale: float) -> Outline:
    canvas = Canvas(look.size(), scale)
    look.paint_outline(canvas)
    return Outline.of(canvas.surface, scale)
