"""A look is a value that says how something appears. Equal looks share one drawing."""

from abc import abstractmethod
from typing import ClassVar, Literal

from msgspec import Struct
from msgspec.structs import replace
from pygame import Surface

from sprites.cache import cached, cached_for_scene
from sprites.canvas import Canvas
from sprites.images import blank, widened
from sprites.outline import Glow, Outline, light, shadow
from sprites.units import Point, Size

_SMALL = 80  # units
_NOTHING = blank((1, 1))


class Look(Struct, frozen=True, cache_hash=True):
    """How something appears, as an immutable value that can paint itself.

    Subclass it with `frozen=True` and hashable fields, and implement `size` and `paint`. Drawings are cached
    and equal looks share one, so both methods must depend on nothing but the fields. Set `depth` for anything
    that should cast a shadow and travel across the table.

        class Coin(Look, frozen=True):
            depth: ClassVar[float] = 2
            colour: str

            def size(self) -> Size:
                return 30, 30

            def paint(self, canvas: Canvas) -> None:
                canvas.disc(canvas.centre, 15, self.colour)
    """

    # How far it stands off the table. A look with no depth casts no shadow and never travels.
    depth: ClassVar[float] = 0
    # How much of its rectangle it paints. Blending is most of the cost of a frame, and it is skipped for a
    # look that is fully opaque ("all") or invisible ("none"). Neither of those casts a shadow.
    cover: ClassVar[Literal["none", "part", "all"]] = "part"

    @abstractmethod
    def size(self) -> Size:
        """Return the width and height in units. This is called often and is not cached, so keep it cheap."""

    @abstractmethod
    def paint(self, canvas: Canvas) -> None:
        """Draw on a blank canvas of this look's size. The shadow and any glow are added for you."""

    def paint_outline(self, canvas: Canvas) -> None:
        """Paint the shape that a glow goes round, which by default is the look. Only its opacity matters."""
        canvas.surface.blit(drawing(self, canvas.scale))

    def covers(self, offset: Point) -> bool:
        """Return whether a point, measured from the centre, is on the look.

        This decides what the pointer is over. The default is the whole rectangle, so override it for other
        shapes.
        """
        width, height = self.size()
        return abs(offset[0]) <= width / 2 and abs(offset[1]) <= height / 2


class Sized(Look, frozen=True):
    """A look whose size is its first field, `extent`, so that a subclass needs only `paint`.

    Use it for anything that must fit a zone of the map, as in `Area(zone.size)`.
    """

    # Set this if it is uniform apart from its border. One with a depth is then drawn small and stretched.
    plain: ClassVar[bool] = False

    extent: Size

    def size(self) -> Size:
        return self.extent


@cached(screens=0.5)
def drawing(look: Look, scale: float) -> Surface:
    """Return a look painted at `scale` pixels a unit, with no shadow.

    The surface is cached and shared, so never draw on it. To paint one look inside another, use
    `canvas.place(drawing(inner, canvas.scale), at)`.
    """
    canvas = Canvas(look.size(), scale)
    look.paint(canvas)
    return canvas.surface


def picture(look: Look, scale: float, lifted: bool = False) -> Surface:
    """Return a look with its shadow, if it has one, centred on a shared surface."""
    if look.cover != "part":
        return _NOTHING if look.cover == "none" else _solid(look, scale)
    if not look.depth:
        return drawing(look, scale)
    return _shadowed(look, scale, look.depth + 7 if lifted else look.depth)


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
    """Return the glowing rim round a look, to be drawn over it."""
    return light(_glowing_shape(look, scale), scale, glow)


def hollow_of_halo(look: Look, scale: float) -> tuple[int, int] | None:
    """Return the size of a halo's transparent middle, or None if it is too small to be worth skipping."""
    return _glowing_shape(look, scale).hollow(scale)


@cached_for_scene(128)
def _glowing_shape(look: Look, scale: float) -> Outline:
    canvas = Canvas(look.size(), scale)
    look.paint_outline(canvas)
    return Outline.of(canvas.surface, scale)
