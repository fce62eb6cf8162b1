"""What all menus share: controls that work by pointer or by keys, on a tabletop or over a dimmed game."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

import pygame
from msgspec.structs import replace

from game.rules import REGISTRY
from scenes.app import App
from scenes.input import focus
from scenes.scene import Scene
from scenes.ui.backgrounds import dimmer, tabletop
from scenes.ui.text_field import Field
from sprites import theme
from sprites.compositor import Blit, centred, shown
from sprites.look import Look, halo
from sprites.stock import Words
from sprites.type import Style, undrawable_letters
from sprites.units import SCREEN, Lens, Point, Rect, around
from sprites.widgets import ButtonLook, FieldLook, Notice

T = TypeVar("T")

Placed = tuple[Look, Point]

TITLE = Style(38, theme.GOLD, "title")  # of a whole screen
HEADING = Style(24, theme.GOLD, "title")

_PENCIL = 40  # the width of the pencil at the end of a field, which opens the on-screen keyboard
_NO_FONT = "This computer has no font for some of these letters, so they are shown as numbers."


@dataclass(frozen=True)
class Control:
    """Something in a menu that can be focused: a button (`act`), a choice (`step`) or a text `field`."""

    key: str
    look: Look
    at: Point
    act: Callable[[], object] | None = None
    step: Callable[[int], object] | None = None  # for a choice: -1 or +1
    help: str = ""
    field: Field | None = None
    entered: Callable[[], object] | None = None  # for a field: what Enter does, in place of moving on

    def under(self, point: Point) -> bool:
        return self.look.covers((point[0] - self.at[0], point[1] - self.at[1]))

    def way_at(self, point: Point) -> int:
        """Return the step that a press at this point makes in a choice: -1 in its left quarter, or else 1."""
        return -1 if point[0] < self.at[0] - self.look.size()[0] / 4 else 1

    @property
    def identity(self) -> object:
        """What tells it from a control that takes its place. A button with new words is another button."""
        return self.key, self.look.label if isinstance(self.look, ButtonLook) else None

    def blits(self, lens: Lens, lit: bool) -> list[Blit]:
        glow = [centred(halo(self.look, lens.scale, "ready"), lens.pixel(self.at))] if lit else []
        look = with_caret(self.look, self.field) if self.field else self.look
        return [shown(look, self.at, lens), *glow]

    def on_pencil(self, point: Point) -> bool:
        return self.field is not None and point[0] > self.at[0] + self.look.size()[0] / 2 - _PENCIL

    def move_caret(self, pixel: Point, lens: Lens, selecting: bool) -> None:
        """Put a field's caret where the pointer is."""
        if self.field and isinstance(look := with_caret(self.look, self.field), FieldLook):
            x = lens.point(pixel)[0] - self.at[0] + look.width / 2
            self.field.move_to(look.index_at(x, lens.scale), selecting)


def game_key(game_id: str) -> str:
    """Return the key of a game's control. A package may have any id, even one that a button has as key."""
    return game_id if game_id in REGISTRY else f"game/{game_id}"


def with_caret(look: Look, field: Field) -> Look:
    """Return a field's look with its caret and selection, and any text that is still being composed."""
    if not (isinstance(look, FieldLook) and look.editing):
        return look
    if field.composing:
        text = field.text[: field.caret] + field.composing + field.text[field.caret :]
        return replace(look, text=text, anchor=field.caret, caret=field.caret + len(field.composing))
    return replace(look, caret=field.caret, anchor=field.anchor)


def words(text: str, corner: Point, width: float, style: Style) -> Placed:
    """Return a paragraph placed by its top left corner."""
    look = Words(text, style, width, "left")
    return look, (corner[0] + width / 2, corner[1] + look.size()[1] / 2 - 2)


def stepped(values: Sequence[T], current: T, by: int) -> T:
    """Return the value that is `by` places after `current`, wrapping round at the ends."""
    return values[(values.index(current) + by) % len(values)]


class Menu(Scene):
    """A screen of controls, laid out in 1280×720 units.

    A subclass implements `scenery` and `controls`. Both are called whenever they are needed, so they should
    build their lists from the menu's present state.
    """

    def __init__(self, app: App, focused: str | None = None) -> None:
        self.app = app
        self.focused = focused
        self.notice: str | None = None
        self._hovered: str | None = None
        self._pressed: str | None = None
        self._selecting = False  # whether the pointer is being dragged through a field's text

    @abstractmethod
    def scenery(self) -> list[Placed]:
        """Return what is drawn behind the controls, as (look, centre) pairs, bottom first."""

    @abstractmethod
    def controls(self) -> list[Control]:
        """Return the controls, in the order that Tab visits them."""

    def back(self) -> None:
        self.app.pop()

    @property
    def lens(self) -> Lens:
        """The lens that centres the layout in the window, at the interface scale as far as that fits."""
        (width, height), wanted = self.app.size, self.app.preferences.interface_scale
        scale = plain = min(width / SCREEN[0], height / SCREEN[1])
        if wanted > 1:
            placed = [*self.scenery(), *((control.look, control.at) for control in self.controls())]
            reach = [
                max(abs(at[n] - SCREEN[n] / 2) + look.size()[n] / 2 for look, at in placed) for n in (0, 1)
            ]
            scale = max(plain, min(plain * wanted, width / 2 / (reach[0] + 8), height / 2 / (reach[1] + 8)))
        return Lens.aimed((640, 360), (width / 2, height / 2), min(scale, plain * wanted))

    @property
    def pointing(self) -> bool:
        return self._hovered is not None

    def draw(self) -> list[Blit]:
        lens, size = self.lens, self.app.size
        blits = [shown(look, at, lens) for look, at in self.scenery()]
        for control in self.controls():
            blits += control.blits(lens, control.key == (self._hovered or self.focused))
        if notice := self.notice or self._font_notice():
            look = Notice(notice, 1000)
            blits.append(shown(look, (640, lens.point(size)[1] - 10 - look.size()[1] / 2), lens))
        return [(self.background(), (0, 0)), *blits]  # asked for last, as it sets another thread to work

    def background(self) -> pygame.Surface:
        return dimmer(self.app.size) if self.overlay else tabletop(self.app.size)

    def _font_notice(self) -> str | None:
        field = self._field()
        return _NO_FONT if field and undrawable_letters(field.text) else None

    def typing_area(self) -> Rect | None:
        control = self._focused_control()
        return (
            self.lens.pixels(around(control.at, control.look.size())) if control and control.field else None
        )

    def interrupted(self) -> None:
        self._hovered = self._pressed = None
        self._selecting = False

    def moved(self, pixel: Point) -> None:
        control = self._under(pixel)
        self._hovered = control.key if control else None
        if self._selecting and (focused := self._focused_control()):
            focused.move_caret(pixel, self.lens, selecting=True)

    def target_at(self, pixel: Point) -> object:
        control = self._under(pixel)
        return control.identity if control else None

    def pressed(self, pixel: Point, button: int) -> None:
        self._selecting = False
        self.moved(pixel)
        if button != pygame.BUTTON_LEFT:
            return
        control, point = self._under(pixel), self.lens.point(pixel)
        self._pressed = self.focused = self._hovered
        if control and control.field and not control.on_pencil(point):
            self._selecting = True
            control.move_caret(pixel, self.lens, selecting=bool(pygame.key.get_mods() & pygame.KMOD_SHIFT))

    def pressed_again(self, pixel: Point, button: int) -> None:
        self.pressed(pixel, button)
        if self._selecting and (field := self._field()):
            self._selecting = False
            field.select_all()

    def released(self, pixel: Point, button: int) -> None:
        control, pressed, self._pressed = self._under(pixel), self._pressed, None
        selecting, self._selecting = self._selecting, False
        if control and control.key == pressed:
            point = self.lens.point(pixel)
            self._use(control, control.way_at(point))
            if control.field and control.on_pencil(point) and not selecting:
                self.app.write_in(control.field)

    def key(self, key: int, mods: int) -> None:
        controls = {control.key: control for control in self.controls()}
        places = {name: control.at for name, control in controls.items()}
        field = self._field()
        # While a field has the focus the keys are for it, wherever the pointer has strayed.
        if self._hovered and not field:
            self.focused = self._hovered
        self._hovered = None
        current = controls.get(self.focused or "")
        if self.edit(key, mods):
            return
        if field and key == pygame.K_RETURN and self.app.inputs.last_used == "gamepad":
            self.app.write_in(field)
        elif current and current.entered and key == pygame.K_RETURN:
            self.notice = None
            current.entered()
        elif field and key in (pygame.K_RETURN, pygame.K_ESCAPE):
            self.focused = focus.following(places, self.focused)
        elif key == pygame.K_ESCAPE:
            self.back()
        elif key == pygame.K_TAB or (current is None and key in (*focus.ARROWS, *focus.CONFIRM)):
            self.focused = focus.following(places, self.focused, bool(mods & pygame.KMOD_SHIFT))
        elif current and key in focus.CONFIRM:
            self._use(current, 1)
        elif current and current.step and key in (pygame.K_LEFT, pygame.K_RIGHT):
            self._use(current, focus.ARROWS[key][0])
        elif current and key in focus.ARROWS:
            self.focused = focus.towards(places, current.at, key) or self.focused

    def edit(self, key: int, mods: int) -> bool:
        """Give a key to the focused field, and return whether it took it. A gamepad's arrows move on."""
        field = self._field()
        if field is None or self.app.inputs.last_used == "gamepad":
            return False
        return field.key(key, mods)

    def scrolled(self, notches: float) -> None:
        if pages := -round(notches):
            self.leaf_through(pages)

    def leaf_through(self, pages: int) -> None:
        for control in self.controls():
            if control.key == "page" and control.step:
                control.step(pages)

    def typed(self, text: str) -> None:
        if field := self._field():
            field.add(text)

    def composed(self, text: str) -> None:
        if field := self._field():
            field.composing = text

    def _focused_control(self) -> Control | None:
        if self.focused is None:
            return None
        return next((control for control in self.controls() if control.key == self.focused), None)

    def _field(self) -> Field | None:
        """Return the field that typing goes to."""
        control = self._focused_control()
        return control.field if control else None

    def _use(self, control: Control, direction: int) -> None:
        self.notice = None
        self.app.speaker.play("click")
        if control.step:
            control.step(direction)
        elif control.act:
            control.act()

    def _under(self, pixel: Point) -> Control | None:
        point = self.lens.point(pixel)
        return next((control for control in reversed(self.controls()) if control.under(point)), None)
