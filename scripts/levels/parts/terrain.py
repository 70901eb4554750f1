"""Ground, and the ways up it."""
import math
from collections.abc import Sequence

from ..brush import Paint, Texture, top_and_sides
from ..errors import LevelError, need_positive
from ..level import Group
from ..shapes import box, prism, slab, wedge
from ..space import UNIT, At
from .race import killbox

LAYER = 0.25  # of turf, and of the earth under it


def island(group: Group, at: At, length: float, width: float, depth: float = 3,
           root: float = 0, corner: float | None = None) -> None:
    """Turf, earth and rock down to `depth` under `at`. One that floats tapers for `root` more."""
    need_positive("island", length=length, width=width)
    if depth <= 2 * LAYER or root < 0:
        raise LevelError(f"island: depth must be above {2 * LAYER:g}, and root 0 or more")
    corner = min(length, width) / 8 if corner is None else corner
    palette = group.palette
    group.solid(
        box(at.step(up=-LAYER), length, width, LAYER, palette.turf, corner),
        box(at.step(up=-2 * LAYER), length, width, LAYER, palette.earth, corner),
        box(at.step(up=-depth), length, width, depth - 2 * LAYER, palette.rock, corner))
    if root:
        group.solid(box(at.step(up=-depth - root), length / 4, width / 4, root, palette.rock,
                        corner / 4, taper=-3))


def pool(group: Group, at: At, length: float, width: float, liquid: str = "water") -> None:
    """A surface at `at`, with a killbox just under it. Its banks are the author's to build."""
    need_positive("pool", length=length, width=width)
    group.entity("func_illusionary",
                 box(at.step(up=-0.5), length, width, 0.5, Paint(liquid, "clip")))
    killbox(group, at.step(up=-0.125), length, width)


def ramp(group: Group, at: At, length: float, width: float, rise: float) -> At:
    """It climbs ahead from `at`. Returns the middle of its top edge."""
    need_positive("ramp", length=length, width=width, rise=rise)
    group.solid(wedge(at.step(length / 2), length, width, rise, _tread(group)))
    return at.step(length, up=rise)


def stairs(group: Group, at: At, length: float, width: float, rise: float,
           riser: float = 0.25) -> At:
    """As a ramp, in the fewest equal steps that are no higher than `riser`."""
    need_positive("stairs", length=length, width=width, rise=rise, riser=riser)
    count = max(1, math.ceil(round(rise / riser, 6)))
    tread = length / count
    for i in range(count):
        group.solid(box(at.step((i + 0.5) * tread), tread, width, rise * (i + 1) / count,
                        _tread(group)))
    return at.step(length, up=rise)


def path(group: Group, through: Sequence[At], width: float = 2.5, texture: str = "path") -> None:
    """Paving drawn over level ground, which does not change a bounce."""
    need_positive("path", width=width)
    if len(through) < 2 or any(at.z != through[0].z for at in through):
        raise LevelError("path: it needs two places or more, all at one height")
    low, high = through[0].z - UNIT, through[0].z + UNIT
    brushes = [box(At(at.x, at.y, low), width, width, high - low, texture, width / 4)
               for at in through]
    for a, b in zip(through, through[1:]):
        dx, dy = b.x - a.x, b.y - a.y
        length = math.sqrt(dx * dx + dy * dy)
        if length == 0:
            raise LevelError(f"path: it stays at {a.x:g}, {a.y:g}")
        x, y = -dy / length * width / 2, dx / length * width / 2
        outline = [(a.x + x, a.y + y), (a.x - x, a.y - y), (b.x - x, b.y - y), (b.x + x, b.y + y)]
        brushes.append(slab(At(), outline, low, high, texture))
    group.entity("func_illusionary", *brushes)


def paving(group: Group, at: At, radius: float, texture: str = "cobble") -> None:
    """A round patch, drawn as a path is. Where they meet, it lies under the path."""
    need_positive("paving", radius=radius)
    group.entity("func_illusionary", prism(at.step(up=-UNIT), 16, radius, 1.5 * UNIT, texture))


def _tread(group: Group) -> Texture:
    return top_and_sides(group.palette.floor, group.palette.wall)
