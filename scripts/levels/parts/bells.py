"""Bells that a thrown clapper rings, and that hold movers open for as long as they swing."""
from dataclasses import dataclass

from ..brush import Paint, Texture
from ..entity import Entity
from ..level import Group
from ..shapes import box, extrude, prism
from ..space import At, metres
from .dressing import decor, light
from .puzzles import key

CLAPPER_MASS = 64  # more than the rider's, who therefore rings nothing by touch
Color = tuple[int, int, int]


@dataclass(frozen=True)
class Bell:
    """It hangs from `top`, is struck by one who faces as that does, and is 1.6 `scale` high."""

    top: At
    scale: float = 2

    @property
    def mark(self) -> At:
        """Where to throw."""
        return self.top.step(-0.625 * self.scale, up=-1.125 * self.scale)

    def holds(self, group: Group, mover: Entity, seconds: float) -> Entity:
        volume = prism(self.top.step(up=-1.875 * self.scale), 8, 0.875 * self.scale,
                       1.875 * self.scale, "trigger")
        return group.entity("trigger_plate", volume, mass=CLAPPER_MASS, target=mover, hold=seconds)

    def hang(self, group: Group, note: str, seconds: float, color: Color,
             name: str | None = None) -> "Bell":
        yoke = box(self.top.step(up=-0.25), 0.75, self.scale, 0.5, "wood")
        stock = group.entity("func_mover", yoke, turn=24, pivot=self.top, loop=True,
                             axis=self.top.vector(1), time=0.25 * self.scale)
        # Its face is flat and upright, so that a clapper drops under it and does not glance away.
        group.solid(box(self.top.step(up=-1.625 * self.scale), 0.875 * self.scale,
                        1.125 * self.scale, 1.375 * self.scale, "clip"))
        decor(group, self.top, "bell", self.scale, rides=stock, color=color, spin=0)
        light(group, self.mark.step(-1.5), 3 * self.scale, color)
        self.holds(group, stock, seconds).set(chime=note, targetname=name)
        return self


def clapper(group: Group, at: At, name: str) -> Entity:
    return key(group, at, "ring", name).set(mass=CLAPPER_MASS)


def sliding_step(group: Group, top: At, size: float,
                 texture: Texture = Paint("parquet", "gold")) -> Entity:
    """It waits wholly inside the wall behind `top`, with no lip to land on, and slides out."""
    back = size + 0.0625
    group.entity("func_illusionary",
                 box(top.step(-size / 2, up=-0.6875), 0.125, size + 0.125, 0.75, texture))
    return group.entity("func_mover", box(top.step(-back, up=-0.625), size, size, 0.625, texture),
                        offset=metres(*top.vector(back)), time=0.5)


def flap(group: Group, top: At, size: float, foot: float) -> Entity:
    """It hangs on a board whose foot is at that height, and swings up until `top` is its middle.

    The board goes on above it, so that its upper edge cannot be landed on.
    """
    hinge = top.step(-size / 2)
    group.solid(box(At(hinge.x, hinge.y, foot, top.yaw).step(-0.625), 0.5, size, top.z - foot,
                    group.palette.wall),
                extrude(hinge.step(-0.4375, turn=90),
                        [(-size / 2, 0), (size / 2, 0), (0, 2.25 * size)], 0.875,
                        group.palette.roof))
    leaf = box(hinge.step(-0.1875, up=-size), 0.375, size, size, "gold")
    return group.entity("func_mover", leaf, turn=-90, pivot=hinge, axis=top.across(), time=0.375)
