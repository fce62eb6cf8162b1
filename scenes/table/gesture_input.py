"""Turns dragging, clicking and keys into gestures."""

from collections.abc import Callable, Iterable
from math import dist

import pygame

from game.prose import counted, listed
from game.state import Move
from scenes.board.camera import Camera
from scenes.input import focus
from scenes.kit.gestures import Drag, Gesture, Offer
from sprites.piece import Piece
from sprites.sprite import Sprite
from sprites.sprite_set import SpriteSet
from sprites.units import Point

_DRAG_STARTS_AFTER = 6  # units
_PUT_BACK_WITHIN = 40
_MOST_PLACES_NAMED = 3


class GestureInput:
    def __init__(
        self,
        sprite_set: SpriteSet,
        camera: Camera,
        attempt: Callable[[Move, Point], None],
        refuse: Callable[[str, Point], None],
        sound: Callable[[str], None],
    ) -> None:
        self._sprite_set, self._camera = sprite_set, camera
        self._attempt, self._refuse, self._sound = attempt, refuse, sound
        self.offer = Offer()
        self.held: str | None = None  # being dragged, or waiting for a second click
        self.focused: str | None = None  # by the keyboard
        self.hint: Gesture | None = None
        self.urging = ""  # the words on the hint
        self.by_keys = False
        self._pointer: Point = (-1, -1)
        self._press: tuple[Piece, Point] | None = None
        self._presumed: Drag | None = None  # the implied piece's, if this press proves to be a click
        self._carried: list[Sprite] = []

    @property
    def dragging(self) -> bool:
        return bool(self._carried)

    def present(self, offer: Offer) -> None:
        """Begin a new decision."""
        self.offer, self.held, self.hint, self._press = offer, None, None, None
        self._presumed = None
        self._drop()
        if self.by_keys and self.focused not in offer.ready:
            self.focused = next(iter(offer.ready), None)

    def suggest(self, move: Move, urging: str = "Try this") -> None:
        self.hint, self.urging = self.offer.for_move(move), urging
        if self.by_keys and not self.held:
            self.focused = self.hint.piece

    def cancel(self) -> bool:
        """Put back whatever is held. False if nothing was."""
        held, self.held, self._press = self.held, None, None
        self._presumed = None
        self._drop()
        if held and self.by_keys:
            self.focused = held
        return held is not None

    # The pointer

    def move(self, pixel: Point) -> None:
        self._pointer, self.by_keys, self.focused = pixel, False, None
        if self._press and not self._carried:
            piece, start = self._press
            far = dist(start, pixel) > _DRAG_STARTS_AFTER * self._camera.frame.scale
            if far and self.offer.can_be_dragged(piece.handle):
                self._lift(piece, start)
        for sprite in self._carried:
            sprite.lead(self._camera.lens_of(sprite.piece).point(pixel))

    def press(self, pixel: Point) -> bool:
        """False if there is nothing there to handle."""
        self._drop()
        self._press = self._presumed = None
        self.move(pixel)
        piece = next((each for each in self._under(pixel) if each.handle in self.offer), None)
        aimed, usable = self._aimed_at([pixel]), piece is not None and piece.handle in self.offer.ready
        if aimed and self.held and (not usable or self.offer.allows(aimed)):
            self._attempt(aimed.move, pixel)
        elif aimed or piece:
            self._press = (piece, pixel) if piece else None
            self._presumed = None if usable else aimed
        elif not self.held and any(self.offer.is_target(each.handle) for each in self._under(pixel)):
            self._refuse("First choose the glowing piece that is to go here.", pixel)
        else:
            self.held = None
        return bool(aimed or piece)

    def release(self, pixel: Point) -> None:
        presumed, self._presumed = self._presumed, None
        if presumed and not self._carried and self._aimed_at([pixel]) == presumed:
            self._press = None
            self._attempt(presumed.move, pixel)
        if self._press is None:
            return
        (piece, start), self._press = self._press, None
        if not self._carried:
            beneath = [each.handle for each in self._under(pixel)]
            reached = [drag for drag in self.offer.drags(piece.handle) if drag.target in beneath]
            if piece.handle in beneath:
                self._choose(piece.handle, pixel)
            elif reached:  # from something that has no loose part to carry, such as a deck
                self._attempt(reached[0].move, pixel)
            elif piece.handle in self.offer.ready:
                self._refuse("This is not dragged. Just click it.", pixel)
            return
        aimed = self._aimed_at(self._drop_points(pixel))
        put_back = dist(start, pixel) < _PUT_BACK_WITHIN * self._camera.frame.scale
        if aimed and (self.offer.allows(aimed) or not put_back):
            self._attempt(aimed.move, pixel)
        elif not put_back and piece.handle in self.offer.ready:
            self._refuse(self._where_it_goes(piece.handle), pixel)
        elif not put_back:
            self._attempt(self.offer.likeliest(piece.handle).move, pixel)
        elif not self.offer.sole_tap(piece.handle) and piece.handle in self.offer.ready:
            self._drop()  # an unsteady click: keep it chosen
            return
        else:
            self.cancel()
            self._choose(piece.handle, pixel)
        self.cancel()

    def _where_it_goes(self, handle: str) -> str:
        """For a drop that means no move at all, so that no rule can be named against it."""
        titles = [self._sprite_set.sprites[drag.target].piece.title for drag in self.offer.drags(handle)]
        places = list(dict.fromkeys(titles))
        if not titles:
            return "This is not moved just now. Click it instead."
        if len(places) <= _MOST_PLACES_NAMED and all(places) and len(places) == len(titles):
            return f"It cannot go there. It can go to: {listed(places, 'or')}."
        return f"It cannot go there. It can go to {counted(len(titles), 'place')}: see what glows."

    def _lift(self, piece: Piece, start: Point) -> None:
        sprites = self._sprite_set.sprites
        parts = [s for s in sprites.values() if s.piece.handle == piece.handle and not s.piece.fixed]
        if not sprites[piece.handle].piece.together:
            parts = parts[-1:] if piece.fixed else [sprites[piece.key]]
        for sprite in parts:
            on_it = sprites[piece.handle].piece.together or not piece.fixed
            hand = self._camera.lens_of(sprite.piece).point(start) if on_it else sprite.piece.at
            sprite.pick_up(hand, swinging=len(parts) == 1 and sprite.piece.covers(hand))
        if parts:
            self._carried, self.held = parts, piece.handle
            self._sound("pick-up")

    def _drop(self) -> None:
        for sprite in self._carried:
            sprite.let_go()
        self._carried = []

    def _drop_points(self, pixel: Point) -> list[Point]:
        """People aim with the pointer or with the piece, so either will do."""
        if not self._camera.shows(pixel):
            return []
        return [
            pixel,
            *(self._camera.lens_of(sprite.piece).pixel(sprite.at) for sprite in self._carried[-1:]),
        ]

    def _aimed_at(self, pixels: Iterable[Point]) -> Drag | None:
        """The held piece's gesture for the first of these points that is on any target."""
        held = self.held or self.offer.implied
        for pixel in pixels if held else ():
            meanings = (self.offer.meaning(held or "", each.handle) for each in self._under(pixel))
            drags = [meaning for meaning in meanings if isinstance(meaning, Drag)]
            if aimed := next(filter(self.offer.allows, drags), drags[0] if drags and self.held else None):
                return aimed
        return None

    def _under(self, pixel: Point) -> Iterable[Piece]:
        return self._sprite_set.under(pixel) if self._camera.shows(pixel) else ()

    # A click, or Enter

    def _choose(self, handle: str, pixel: Point) -> None:
        offer, tap = self.offer, self.offer.meaning(handle, None)
        if tap and (offer.sole_tap(handle) or (self.held == handle and offer.allows(tap))):
            self._attempt(tap.move, pixel)
        elif self.held == handle:
            self.cancel()
        elif drags := offer.drags(handle):
            self.held = handle
            first = next((drag for drag in drags if drag == self.hint), drags[0])
            self.focused = first.target if self.by_keys else None
            self._sound("pick-up")
        elif handle in offer:
            self._attempt((tap or offer.likeliest(handle)).move, pixel)

    # The keyboard

    def key(self, key: int, mods: int) -> None:
        if self._carried or self._press:
            return
        self.by_keys, shift = True, bool(mods & pygame.KMOD_SHIFT)
        stops = self._places(self._choices())
        if self.focused not in self._sprite_set.sprites:
            self.focused = None
        if key in focus.ARROWS and shift:
            stops = self._places(name for name, s in self._sprite_set.sprites.items() if s.piece.title)
        if self.focused is None and self.hint and self.hint.piece in stops:
            self.focused = self.hint.piece
        elif key == pygame.K_TAB or self.focused is None:
            self.focused = focus.following(stops, self.focused, shift and key == pygame.K_TAB)
        elif key in focus.ARROWS:
            nearest = focus.towards(stops, self._pixel(self.focused), key)
            stranded = self.focused not in stops
            self.focused = nearest or (focus.following(stops, None) if stranded else self.focused)
        else:
            self._confirm(self._sprite_set.sprites[self.focused].piece.handle)
        if self.focused in self._sprite_set.sprites and not self._camera.shows(self._pixel(self.focused)):
            self._camera.go_home()

    def _confirm(self, handle: str) -> None:
        drag = self.offer.meaning(self.held, handle) if self.held else None
        if drag:
            self._attempt(drag.move, self._pixel(handle))
        else:
            self._choose(handle, self._pixel(handle))

    def _choices(self) -> list[str]:
        if self.held is None:
            return self.offer.ready
        own_tap = [self.held] if self.offer.allows(self.offer.meaning(self.held, None)) else []
        return [*(drag.target for drag in self.offer.drags(self.held)), *own_tap]

    def _places(self, keys: Iterable[str]) -> dict[str, Point]:
        return {key: self._pixel(key) for key in keys}

    def _pixel(self, key: str) -> Point:
        piece = self._sprite_set.sprites[key].piece
        return self._camera.lens_of(piece).pixel(piece.at)

    # What is being considered

    def pointed_at(self) -> str | None:
        """The glowing thing that a click or a drop would use."""
        if self.by_keys:
            return None
        beneath = () if self._carried else self._under(self._pointer)
        handle = next((each.handle for each in beneath if each.handle in self.offer), None)
        usable = handle if handle in self.offer.ready else None
        aimed = self._aimed_at(self._drop_points(self._pointer))
        return aimed.target if aimed and self.offer.allows(aimed) and (self.held or not usable) else usable

    def beneath_the_pointer(self) -> Iterable[Piece]:
        return self._under(self._pointer)
