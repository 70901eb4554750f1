"""Tiled rooms over a pit, and their parcels. A room's frame starts in the middle of its corner."""
from ..brush import Paint, Texture
from ..level import Group
from ..shapes import box, prism
from ..space import At
from .buildings import Opening
from .conveyors import HEADROOM
from .dressing import decor
from .race import killbox
from .stonework import Range, block

BED, TOP = -12, 18  # of the walls
HALF = 14  # of a room's width
LINE = 8  # how far left a caged line runs
FLOOR = Paint("tiles", "copper")


def slab(group: Group, at: At, ahead: Range, left: Range, up: Range, texture: Texture) -> None:
    group.solid(block(ahead, left, up, texture, at))


def wall(group: Group, at: At, ahead: tuple[float, float], left: tuple[float, float],
         foot: float = BED) -> None:
    for low, high, texture in ((BED, 3, "copper"), (3, 4, "tiles"), (4, 12, "brick"),
                               (12, 16, "mosaic"), (16, TOP, "copper")):
        if high > foot:
            slab(group, at, ahead, left, (max(low, foot), high), texture)


def room(group: Group, at: At, length: float) -> None:
    """Its side walls and its pit, and the floor of the corner."""
    end = length - HALF
    wall(group, at, (-HALF - 1, length + HALF), (-HALF - 1, -HALF))
    wall(group, at, (HALF, end - 1), (HALF, HALF + 1))
    slab(group, at, (-HALF, end), (-HALF, HALF), (BED - 1, BED), "gearwork")
    slab(group, at, (-HALF, HALF), (-HALF, HALF), (BED, 0), FLOOR)
    killbox(group, at.step(length / 2, up=-5), length - 2 * HALF, 2 * HALF)
    for i, ahead in enumerate(range(HALF + 6, int(end) - 4, 14)):
        slab(group, at, (ahead - 0.25, ahead + 0.25), (-HALF, HALF), (TOP - 1, TOP), "brass")
        decor(group, at.step(ahead, 0, TOP - 1), "lantern", 2, color=(255, 236, 190))
        for side in (-1, 1):
            face = at.step(ahead, side * HALF, turn=-90 * side)
            if (i + (side > 0)) % 2:
                pigeonholes(group, face.step(up=4.5), i)
            else:
                decor(group, face.step(up=8), "clock" if side > 0 else "gauge",
                      1.75 if side > 0 else 3.5)
                for left in (-3, 3):
                    group.solid(prism(face.step(0, left, BED), 6, 0.25, TOP - BED, "brass"))
    for x, y, size in ((-11, -11, 3), (-7.75, -11.5, 2), (-11.5, -7.5, 2.25), (4, -12, 2)):
        parcel(group, at.step(x, y, turn=9 * x), size)
    parcel(group, at.step(-11, -11, 3), 1.75)
    decor(group, at.step(-HALF, 0, 8), "clock", 2.5)
    for ahead in (-5, 5):
        pigeonholes(group, at.step(ahead, -HALF, 4.5, 90), ahead)
    decor(group, at.step(0, -12.75), "lamp")


def pigeonholes(group: Group, face: At, shift: int) -> None:
    """A rack that is too shallow to stand on. `face` looks out of the wall."""
    parts = [box(face, 0.125, 9, 6, "panelling")]
    parts += [box(face.step(up=2 * row - 0.125), 0.625, 9.25, 0.25, "wood") for row in range(4)]
    parts += [box(face.step(0, 2.25 * i - 4.5), 0.5, 0.1875, 6, "wood") for i in range(5)]
    parts += [box(face.step(0, 2.25 * ((i * 3 + shift) % 4) - 3.375, 2 * (i % 3) + 0.125), 0.375,
                  1.5, 1 + i % 2 / 4, ("sandstone", "enamel")[i % 2]) for i in range(4)]
    group.entity("func_illusionary", *parts)


def parcel(group: Group, at: At, size: float) -> At:
    group.solid(box(at, size, size, size, "sandstone"))
    group.entity("func_illusionary", *(
        box(at.step(turn=turn), size + 0.0625, 0.25, size + 0.03125, "boards_red")
        for turn in (0, 90)))
    return at.step(up=size)


def stack(group: Group, top: At, size: float) -> At:
    """A parcel on a tiled column."""
    group.solid(box(At(top.x, top.y, BED), size - 1, size - 1, top.z - size - BED, "copper"))
    return parcel(group, top.step(up=-size), size)


def ledge(group: Group, top: At, length: float, width: float) -> At:
    group.solid(box(top.step(up=-0.75), length, width, 0.75, Paint("tiles", "brass")),
                box(top.with_z(BED), length - 1, width - 1, top.z - 0.75 - BED, "copper"))
    return top


def partition(group: Group, at: At, left: float = 0, line: bool = False) -> Opening:
    """A wall across the room, with a doorway, and with `line` a hatch for the cage."""
    thick, low, high = (-1, 0), left - 4, left + 4
    wall(group, at, thick, (-HALF, low))
    wall(group, at, thick, (low, high), 8)
    slab(group, at, thick, (low, high), (BED, -0.0625), "copper")
    if line:
        wall(group, at, thick, (high, LINE - 1.25))
        wall(group, at, thick, (LINE - 1.25, LINE + 1.25), HEADROOM)
    wall(group, at, thick, (LINE + 1.25 if line else high, HALF))
    for edge in (low - 0.5, high - 0.125):
        slab(group, at, (-1.25, 0.25), (edge, edge + 0.625), (0, 7.875), "brass")
    slab(group, at, (-1.25, 0.25), (low - 0.5, high + 0.5), (7.875, 8.5), "brass")
    decor(group, at.step(-1, left, 12.5, 180), "clock", 3)
    return Opening(at.step(-0.5, left), 8, 8)
