"""Makes pieces swing when carried and slide when dropped.

It is only for show: every body comes to rest at its home, which is where the layout puts the piece.
"""

from math import degrees, radians

import pymunk
from pymunk import Vec2d

from sprites.units import Point, Size

_STEP = 1 / 120
_STIFFNESS = 22.0  # of the pull towards home, in radians a second
_DAMPING = 0.8  # a little under critical, so a piece just overshoots
_TILT = 0.00022  # radians for each unit a second of the hand's sideways speed
_MOST_TILT = 0.3
_FASTEST_THROW = 900.0
_PUSH_TIME = 0.22
_LONGEST_NUDGE = 9.0  # how far a piece can be nudged

_PUSHING, _LOOSE = 0b01, 0b10


class PieceBody:
    """The physics of one piece: a body that a spring pulls towards its home."""

    def __init__(self, physics: "PhysicsWorld", size: Size, loose: bool, plane: int) -> None:
        self._physics = physics
        self._loose = loose
        self._plane = plane  # bodies meet only within their own plane
        self.rigid_body = pymunk.Body(1, pymunk.moment_for_box(2, size))
        self.shape = pymunk.Circle(self.rigid_body, max(2.0, min(size) * 0.45))
        self.shape.elasticity = 0.3
        self._home = Vec2d(0, 0)
        self._home_angle = 0.0
        self._hand = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        self._grip: pymunk.PivotJoint | None = None
        self._push_left = 0.0
        self._nudged = False

    @property
    def at(self) -> Point:
        x, y = self.rigid_body.position
        return x, y

    @property
    def angle(self) -> float:
        return degrees(self.rigid_body.angle)

    @property
    def moving(self) -> bool:
        return self in self._physics.awake

    def put(self, at: Point, angle: float, solid: bool = True) -> None:
        """Set it down at rest. One that is not `solid` is in the air, and collides with nothing."""
        self._ungrip()
        self._home, self._home_angle = Vec2d(*at), radians(angle)
        self.rigid_body.position, self.rigid_body.angle = at, self._home_angle
        self.rigid_body.velocity, self.rigid_body.angular_velocity = (0, 0), 0
        self._collide_as(_LOOSE if self._loose and solid else 0)
        self._nudged, self._push_left = False, 0.0
        self._physics.awake.pop(self, None)
        self._physics.space.reindex_shapes_for_body(self.rigid_body)

    def grip(self, hand: Point) -> None:
        self._ungrip()
        self._hand.position = hand
        self._grip = pymunk.PivotJoint(self._hand, self.rigid_body, hand)
        self._grip.error_bias = 0.62**60  # it makes up 38% of its lag every sixtieth of a second
        self._physics.space.add(self._hand, self._grip)
        self._collide_as(0)
        self._nudged, self._push_left = False, 0.0
        self._physics.awake[self] = None

    def lead(self, hand: Point) -> None:
        self._hand.position = hand

    def slide(self, home: Point, angle: float, velocity: Point | None = None) -> None:
        """Release it to slide home, pushing loose pieces aside. It keeps its speed unless one is given."""
        self._ungrip()
        self._home, self._home_angle = Vec2d(*home), radians(angle)
        speed = self.rigid_body.velocity if velocity is None else Vec2d(*velocity)
        self.rigid_body.velocity = speed * (_FASTEST_THROW / max(speed.length, _FASTEST_THROW))
        self._collide_as(_PUSHING)
        self._nudged, self._push_left = False, _PUSH_TIME
        self._physics.awake[self] = None

    def remove(self) -> None:
        self._ungrip()
        self._physics.remove(self)

    def bumped(self) -> None:
        if not self.moving:
            self._nudged = True
            self._physics.awake[self] = None

    def pull(self) -> None:
        """Apply the springs for one step of time."""
        body = self.rigid_body
        lean = max(-_MOST_TILT, min(_MOST_TILT, body.velocity.x * _TILT))
        turn = (lean if self._grip else self._home_angle) - body.angle
        body.angular_velocity += _spring(turn, body.angular_velocity)
        if self._grip:
            return
        away = self._home - body.position
        if self._nudged and away.length > _LONGEST_NUDGE:
            body.position = self._home - away.scale_to_length(_LONGEST_NUDGE)
        body.velocity += Vec2d(_spring(away.x, body.velocity.x), _spring(away.y, body.velocity.y))
        if self._push_left > 0:
            self._push_left -= _STEP
            if self._push_left <= 0:
                self._collide_as(0)
        elif away.length < 0.4 and body.velocity.length < 8 and abs(turn) < 0.01:
            self.put((self._home.x, self._home.y), degrees(self._home_angle))

    def _collide_as(self, role: int) -> None:
        meets = {_PUSHING: _LOOSE, _LOOSE: _PUSHING}.get(role, 0)
        self.shape.filter = pymunk.ShapeFilter(0, role << 2 * self._plane, meets << 2 * self._plane)
        self.rigid_body.mass = 6 if role == _PUSHING else 1

    def _ungrip(self) -> None:
        if self._grip:
            self._physics.space.remove(self._grip, self._hand)
            self._grip = None


def _spring(away: float, speed: float) -> float:
    return (_STIFFNESS**2 * away - 2 * _DAMPING * _STIFFNESS * speed) * _STEP


class PhysicsWorld:
    """The pymunk space that holds every piece's body. It is stepped only while some body is awake."""

    def __init__(self) -> None:
        self.space = pymunk.Space()
        self.space.on_collision(pre_solve=self._touch)
        self.awake: dict[PieceBody, None] = {}  # in the order that they woke
        self._bodies: dict[pymunk.Shape, PieceBody] = {}
        self._owed = 0.0

    def add(self, size: Size, loose: bool, plane: int = 0) -> PieceBody:
        body = PieceBody(self, size, loose, plane)
        self.space.add(body.rigid_body, body.shape)
        self._bodies[body.shape] = body
        return body

    def remove(self, body: PieceBody) -> None:
        self.space.remove(body.rigid_body, body.shape)
        self.awake.pop(body, None)
        del self._bodies[body.shape]

    def advance(self, seconds: float) -> None:
        self._owed = self._owed + seconds if self.awake else 0.0
        while self._owed >= _STEP:
            self._owed -= _STEP
            for body in list(self.awake):
                body.pull()
            self.space.step(_STEP)

    def _touch(self, arbiter: pymunk.Arbiter, space: pymunk.Space, data: object) -> None:
        for shape in arbiter.shapes:
            self._bodies[shape].bumped()
