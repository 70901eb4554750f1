"""Places and directions, in metres and degrees with Z up.

A map must come out the same on every machine, so the library keeps to what IEEE 754 rounds exactly:
+, -, *, / and sqrt. That rules out math.sin, math.hypot, ** and, for floats, sum().
"""
import math
from collections.abc import Iterable
from dataclasses import dataclass

from .errors import LevelError

UNITS_PER_METRE = 32
UNIT = 1 / UNITS_PER_METRE

Vec = tuple[float, float, float]

UP: Vec = (0, 0, 1)


def direction(degrees: float) -> tuple[float, float]:
    """The cosine and the sine, exact at right angles."""
    quarters = round(degrees / 90)
    x = (degrees - 90 * quarters) * math.pi / 180
    cos = sin = 1.0
    for n in range(18, 0, -2):
        cos = 1 - cos * x * x / (n * (n - 1))
        sin = 1 - sin * x * x / (n * (n + 1))
    sin *= x
    return [(cos, sin), (-sin, cos), (-cos, -sin), (sin, -cos)][quarters % 4]


def turned(outline: Iterable[tuple[float, float]], degrees: float) -> list[tuple[float, float]]:
    """A flat outline, turned anticlockwise about its origin."""
    cos, sin = direction(degrees)
    return [(x * cos - y * sin, x * sin + y * cos) for x, y in outline]


def metres(*lengths: float) -> tuple[float, ...]:
    """Lengths as an entity's key takes them, which is in map units."""
    return tuple(length * UNITS_PER_METRE for length in lengths)


@dataclass(frozen=True)
class At:
    """A point, and a way to face: `yaw` is anticlockwise from +X."""

    x: float = 0
    y: float = 0
    z: float = 0
    yaw: float = 0

    def __post_init__(self) -> None:
        if not all(map(math.isfinite, (self.x, self.y, self.z, self.yaw))):
            raise LevelError(f"{self} is not a finite place")

    def point(self, ahead: float = 0, left: float = 0, up: float = 0) -> Vec:
        cos, sin = direction(self.yaw)
        return (self.x + ahead * cos - left * sin, self.y + ahead * sin + left * cos, self.z + up)

    def vector(self, ahead: float = 0, left: float = 0, up: float = 0) -> Vec:
        """The same steps as an offset in the world, such as a mover's."""
        return At(yaw=self.yaw).point(ahead, left, up)

    def across(self) -> Vec:
        """The direction to its left."""
        return self.vector(left=1)

    def step(self, ahead: float = 0, left: float = 0, up: float = 0, turn: float = 0) -> "At":
        """The place reached by moving from this one as it faces, and then turning left."""
        return At(*self.point(ahead, left, up), self.yaw + turn)

    def along(self, pitch: float, reach: float) -> "At":
        """The place on a line that leaves this one `pitch` degrees above ahead."""
        cos, sin = direction(pitch)
        return self.step(reach * cos, up=reach * sin)

    def with_z(self, z: float) -> "At":
        """The place straight above or below, at that height."""
        return At(self.x, self.y, z, self.yaw)
