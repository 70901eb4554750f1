"""Toothed wheels to ride on. All have teeth of one size, so any two can mesh."""
import math
from dataclasses import dataclass

from ..brush import Brush, Texture, loft
from ..entity import Entity
from ..errors import LevelError
from ..level import Group
from ..space import UNIT, At, Vec, direction

PITCH = 2.4  # from one tooth to the next, which makes the radius 0.382 m for each tooth
TOOTH = 0.45  # how far a tooth stands out from that radius, and a gap goes in

Outline = list[tuple[float, float]]


@dataclass(frozen=True)
class Wheel:
    """`top` is the middle of its face, whose normal tips from upright by `tilt` the way it faces.

    `speed` is the rim's, in m/s and anticlockwise. A tooth points `phase` degrees left of ahead.
    """

    top: At
    teeth: int
    speed: float
    tilt: float = 0
    phase: float = 0

    @property
    def radius(self) -> float:
        return self.teeth * PITCH / (2 * math.pi)

    def local(self, ahead: float, left: float, up: float = 0) -> Vec:
        """From the wheel's own frame to that of `top`."""
        cos, sin = direction(self.tilt)
        return (ahead * cos + up * sin, left, up * cos - ahead * sin)

    def rim(self, bearing: float, inset: float = 2) -> At:
        """A place on the face, which faces outward. `bearing` is a yaw."""
        x, y = direction(bearing - self.top.yaw)
        reach = self.radius - inset
        return At(*self.top.point(*self.local(x * reach, y * reach)), bearing)

    def meshed(self, bearing: float, teeth: int) -> "Wheel":
        """The wheel that this one drives, with its teeth in this one's gaps."""
        along = (bearing - self.top.yaw - self.phase) * self.teeth / 360
        middle = self.rim(bearing, -teeth * PITCH / (2 * math.pi))
        return Wheel(At(middle.x, middle.y, middle.z, self.top.yaw), teeth, -self.speed, self.tilt,
                     bearing - self.top.yaw + 180 + (along + 0.5) * 360 / teeth)


def gear(group: Group, wheel: Wheel, metal: Texture = "brass", web: Texture = "iron",
         arrows: Texture | None = "enamel", thickness: float = 0.875,
         name: str | None = None) -> Entity:
    """A spinning mover with a flat face, on which spokes and arrows are inlaid."""
    if wheel.teeth < 6 or wheel.teeth % 2:
        raise LevelError(f"gear: it needs an even number of teeth from 6 up, not {wheel.teeth}")
    root, tip = wheel.radius - TOOTH, wheel.radius + TOOTH
    inner, spoke = root * 0.66, root / 14
    brushes = [_slab(wheel, _circle(wheel.teeth, root), -thickness, 0, metal),
               _slab(wheel, _circle(12, inner), -thickness - UNIT, UNIT, web),
               _slab(wheel, _circle(6, root / 4), -thickness - 3 * UNIT, 3 * UNIT, metal)]
    point = PITCH * 0.14
    half = [(tip, -point), (tip, point), (0.0, point + 0.28 * tip)]
    for i in range(wheel.teeth // 2):  # one brush makes two opposite teeth
        brushes.append(_slab(wheel, half + [(-x, -y) for x, y in half], UNIT - thickness, -UNIT,
                             metal, 360 * i / wheel.teeth))
    for i in range(3):
        brushes.append(_slab(wheel, [(-inner, -spoke), (inner, -spoke), (inner, spoke),
                                     (-inner, spoke)], -thickness - 2 * UNIT, 2 * UNIT, metal,
                             60 * i))
    lane, size = (root + inner) / 2, math.copysign(root / 8, wheel.speed)
    for i in range(4 if arrows else 0):
        brushes.append(_slab(wheel, [(lane - size, -size), (lane + size, -size), (lane, 2 * size)],
                             -UNIT, UNIT, arrows or metal, 90 * i + 30))
    return group.entity("func_mover", *brushes, targetname=name, pivot=wheel.top,
                        spin=wheel.speed * 360 / (wheel.teeth * PITCH),
                        axis=wheel.top.vector(*wheel.local(0, 0, 1)))


def roller(group: Group, crown: At, teeth: int, width: float, speed: float,
           tread: Texture = "copper", metal: Texture = "brass") -> Entity:
    """An upright drum with a gear at each end. Its top is at `crown`, and runs ahead."""
    radius = Wheel(crown, teeth, speed).radius
    left, right = (Wheel(crown.step(0, side, -radius, 90), teeth, speed, 90)
                   for side in (width / 2 + 0.5, -width / 2))
    mover = gear(group, left, metal, arrows=None, thickness=0.5)
    mover.brushes += gear(Group("End", group.palette), right, metal, arrows=None,
                          thickness=0.5).brushes
    mover.brushes.append(_slab(right, _circle(36, radius), 0, width, tread))
    return mover


def _circle(sides: int, radius: float) -> Outline:
    return [(x * radius, y * radius) for x, y in (direction(360 * i / sides) for i in range(sides))]


def _slab(wheel: Wheel, outline: Outline, low: float, high: float, texture: Texture,
          turn: float = 0) -> Brush:
    frame = At(yaw=wheel.phase + turn)
    under, over = ([wheel.local(*frame.point(x, y, z)) for x, y in outline] for z in (low, high))
    return loft(wheel.top, under, over, texture)
