"""Animates and draws one piece as it travels to its place in the layout."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import cos, dist, hypot, pi, sin
from typing import NamedTuple

import pygame
from pygame import Surface

from sprites.cache import cached
from sprites.compositor import Blit, centred, sides_of
from sprites.frame_pacer import FRAME_PACER
from sprites.look import Look, halo, hollow_of_halo, picture
from sprites.outline import Glow
from sprites.physics import PhysicsWorld, PieceBody
from sprites.piece import Piece
from sprites.units import Lens, Point, around, between, shifted

_LIFT = 1.12
_SHORTEST_FLIGHT, _LONGEST_FLIGHT = 0.18, 0.36
_TURN_STEP = 3
_ROLL = 0.6
_HOP = 40  # units; anything further is flown over the other pieces
_LANDING_SPEED = 110
_MOST_FRAMES_LATE = 24


@dataclass
class _Flight:
    start: Point
    angle: float
    zoom: float
    seconds: float
    elapsed: float  # negative while it waits its turn
    turning_from: Look | None
    far: bool
    unseen_until_off: bool


class _Art(NamedTuple):
    of: object = None
    layers: Sequence[Surface] = ()  # the picture, and any glow
    scale: float = 0
    hollow: tuple[int, int] | None = None  # of the glow


class Sprite:
    def __init__(self, piece: Piece, physics: PhysicsWorld) -> None:
        self.piece = piece
        self.bounds = _bounds(piece)
        self.at = piece.at
        self.angle = piece.angle
        self.zoom = 1.0
        self.held = False
        self.leaving = False
        self._physics = physics
        self.body = self._new_body()
        self._flight: _Flight | None = None
        self._thrown = False
        self._reach: Point = (0, 0)
        self._drawn: tuple[object, list[Blit]] = (None, [])
        self._art = _Art()
        self._late = 0  # how many frames `_art` has been out of date for
        self.settle()

    @property
    def moving(self) -> bool:
        return self._flight is not None or (self.body is not None and self.body.moving)

    @property
    def airborne(self) -> bool:
        flight = self._flight
        return self.held or self._thrown or (flight is not None and flight.far and flight.elapsed > 0)

    def become(self, piece: Piece, turn_over: bool) -> None:
        """Take on a new look and place, and set off for it. `at` must be in the new piece's plane."""
        if piece == self.piece and not self.held:  # the usual case; caches find the old look faster
            return
        old, self.piece, self.bounds = self.piece, piece, _bounds(piece)
        if (piece.look.size(), piece.loose, piece.pinned) != (old.look.size(), old.loose, old.pinned):
            self.zoom *= old.look.size()[0] / piece.look.size()[0]
            self._refit()
        if not piece.look.depth:
            self.settle()
        elif self.held and not turn_over:
            self.let_go()
        elif turn_over or (piece.at, piece.angle, piece.pinned) != (old.at, old.angle, old.pinned):
            self.fly(piece.delay, old.look if turn_over else None)
        elif self.zoom != 1 and not self.moving:
            self.fly()

    def fly(self, delay: float = 0, turning_from: Look | None = None, unseen_until_off: bool = False) -> None:
        length = dist(self.at, self.piece.at)
        seconds = _SHORTEST_FLIGHT + length / 1200
        if turning_from is not None:
            seconds += 0.15
        seconds = _ROLL if self.piece.tumble else min(_LONGEST_FLIGHT, seconds)
        far = length > _HOP
        angle = self.angle - self.piece.spin if far else self.angle
        self._flight = _Flight(
            self.at, angle, self.zoom, seconds, -delay, turning_from, far, unseen_until_off
        )
        self.held = self._thrown = False
        if self.body:
            self.body.put(self.at, self.angle, solid=False)

    def pick_up(self, hand: Point, swinging: bool = True) -> None:
        """Start carrying it. Pass `swinging=False` for part of a pile, so that the pile keeps its shape."""
        if self.body:
            self.settle()
            self.held = True
            grip = hand if swinging else self.at
            self._reach = (grip[0] - hand[0], grip[1] - hand[1])
            self.body.grip(grip)

    def lead(self, hand: Point) -> None:
        if self.body:
            self.body.lead(shifted(hand, *self._reach))

    def let_go(self) -> None:
        if self.body and self.held:
            self.held, self._thrown = False, True
            self.body.slide(self.piece.at, self.piece.angle)

    def settle(self) -> None:
        """Skip to the end of whatever it is doing."""
        self._flight, self.held, self._thrown = None, False, False
        self.at, self.angle, self.zoom = self.piece.at, self.piece.angle, 1.0
        if self.body:
            self.body.put(self.at, self.angle)

    def remove(self) -> None:
        if self.body:
            self.body.remove()
            self.body = None

    def advance(self, seconds: float) -> None:
        if self._flight:
            self._fly_on(self._flight, seconds)
        elif self.body and self.body.moving:
            self.at, self.angle = self.body.at, self.body.angle
            self.zoom += ((_LIFT if self.held else 1) - self.zoom) * min(1, 22 * seconds)
        else:
            self.settle()

    def _fly_on(self, flight: _Flight, seconds: float) -> None:
        flight.elapsed += seconds
        part = min(1.0, max(0.0, flight.elapsed / flight.seconds))
        eased = part * part * (3 - 2 * part)
        self.at = between(flight.start, self.piece.at, eased)
        if part:
            self.angle = flight.angle + (self.piece.angle - flight.angle) * eased
        end = 0.2 if self.leaving else 1.0
        self.zoom = flight.zoom + (end - flight.zoom) * eased
        if flight.far:  # it seems to rise and fall
            self.zoom *= 1 + 0.1 * sin(pi * part)
        if part < 1:
            return
        self.settle()
        if self.body and flight.far and not self.leaving:
            pace = _LANDING_SPEED / dist(flight.start, self.at) if flight.start != self.at else 0
            drift = ((self.at[0] - flight.start[0]) * pace, (self.at[1] - flight.start[1]) * pace)
            self.body.slide(self.at, self.angle, drift)

    def blits(self, lens: Lens, sharp: float, glow: Glow | None = None) -> list[Blit]:
        """Its picture and any glow. Art is drawn at the `sharp` scale, and only stretched while in motion."""
        look, squeeze, flight = self.piece.look, 1.0, self._flight
        if flight and flight.unseen_until_off and flight.elapsed <= 0:
            return []
        zoom = self.zoom
        if flight and self.piece.tumble and flight.elapsed < 0.8 * flight.seconds:
            look = self.piece.tumble[int(flight.elapsed * 14) % len(self.piece.tumble)]
        elif flight and flight.turning_from:
            facing = cos(pi * max(0.0, flight.elapsed) / flight.seconds)
            squeeze = round(abs(facing), 1)
            if facing > 0:
                look, zoom = flight.turning_from, zoom * look.size()[0] / flight.turning_from.size()[0]
        pose = (look, self.at, self.angle, zoom, squeeze, self.held, lens, sharp, glow)
        if pose != self._drawn[0]:
            drawn_at = sharp * (_LIFT if self.held else 1)
            stretch, angle = round(zoom * lens.scale / drawn_at, 2), round(self.angle)
            if self.airborne:  # coarser steps go unseen in motion, and are far likelier to be ready drawn
                stretch, angle = round(stretch * 25) / 25, _TURN_STEP * round(angle / _TURN_STEP)
            rough = lens.scale != sharp or (self.airborne and not self.held)  # it moves too fast to tell
            art = (look, drawn_at, self.held, glow, angle, stretch, squeeze, rough)
            self._late = self._late + 1 if art != self._art.of and self._can_wait(lens) else 0
            if art != self._art.of and not self._late:
                layers = [picture(look, drawn_at, self.held), *([halo(look, drawn_at, glow)] if glow else [])]
                posed = [_posed(layer, angle, stretch, squeeze, rough) for layer in layers]
                hollow = hollow_of_halo(look, drawn_at) if glow and posed[1] is layers[1] else None
                self._art = _Art(art, posed, lens.scale, hollow)
            blits = [centred(layer, lens.pixel(self.at)) for layer in self._art.layers]
            if self._art.hollow:
                blits[1:] = sides_of(blits[1], self._art.hollow)
            self._drawn = (None if self._late else pose, blits)
        return self._drawn[1]

    def forget_its_picture(self) -> None:
        self._art, self._drawn = _Art(), (None, [])

    def _can_wait(self, lens: Lens) -> bool:
        """Return whether redrawing can be put off because the frame is out of time.

        It can if the last picture is at the right scale, or if the piece is only just entering and has none.
        """
        entering = self._flight is not None and self._flight.unseen_until_off and not self._art.layers
        return (
            (entering or self._art.scale == lens.scale)
            and self._late < _MOST_FRAMES_LATE
            and not FRAME_PACER.allows()
        )

    def _new_body(self) -> PieceBody | None:
        piece = self.piece
        if not piece.look.depth:
            return None
        return self._physics.add(piece.look.size(), piece.loose, plane=1 if piece.pinned else 0)

    def _refit(self) -> None:
        self.remove()
        self.body = self._new_body()
        if self.body:
            self.body.put(self.at, self.angle)


def _bounds(piece: Piece) -> pygame.FRect:
    """Return a square that holds the piece at its place, at any angle."""
    return pygame.FRect(around(piece.at, (hypot(*piece.look.size()),) * 2))


def _posed(surface: Surface, angle: int, stretch: float, squeeze: float, rough: bool) -> Surface:
    if (angle, stretch, squeeze) == (0, 1, 1):
        return surface
    return _reshaped(surface, angle, stretch, squeeze, rough)


@cached(screens=1)  # a held card at every tilt
def _reshaped(surface: Surface, angle: int, stretch: float, squeeze: float, rough: bool) -> Surface:
    size = (max(1, round(surface.width * stretch * squeeze)), max(1, round(surface.height * stretch)))
    if size != surface.size:
        surface = (pygame.transform.scale if rough else pygame.transform.smoothscale)(surface, size)
    if rough and angle:
        return pygame.transform.rotate(surface, -angle)
    return pygame.transform.rotozoom(surface, -angle, 1) if angle else surface
