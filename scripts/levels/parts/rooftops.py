"""A town that is crossed by its roofs. Walls go down to the height `street`."""
import random

from ..brush import Paint
from ..level import Group
from ..shapes import box, prism
from ..space import At
from .buildings import gabled_roof


def mansard(group: Group, top: At, length: float, width: float, street: float) -> At:
    """A house whose flat top has that size, with steep eaves round it. Returns `top`."""
    palette, eaves = group.palette, top.z - 3
    sill = 4 * ((eaves - 0.5) // 4) - 4  # windows begin at multiples of 4 m
    group.solid(box(top.step(up=-0.25), length, width, 0.25, palette.turf),
                box(top.step(up=-3), length + 1, width + 1, 2.75, palette.roof,
                    taper=1.25 / (min(length, width) + 1)),
                box(top.step(up=-3.5), length + 1.5, width + 1.5, 0.5, palette.trim),
                box(top.with_z(street), length + 0.5, width + 0.5, eaves - 0.5 - street,
                    palette.wall))
    for z in (sill, sill - 8):
        if z > street:
            group.solid(box(top.with_z(z), length + 0.625, width + 0.625, 4, "windows"))
    return top


def turret(group: Group, top: At, radius: float, street: float) -> At:
    """A round tower whose dome is cut off flat. Returns `top`."""
    palette = group.palette
    group.solid(prism(top.step(up=-0.25), 8, radius, 0.25, palette.turf),
                prism(top.step(up=-2.25), 8, radius + 0.25, 2, palette.roof, taper=0.2),
                prism(top.step(up=-3.5), 8, radius * 0.7, 1.25, palette.roof,
                      taper=1 - (radius + 0.25) / (radius * 0.7)),
                prism(top.step(up=-4), 8, radius * 0.85, 0.5, palette.trim),
                prism(top.with_z(street), 8, radius * 0.7, top.z - 4 - street, palette.wall))
    return top


def spire(group: Group, at: At, radius: float, height: float) -> None:
    group.solid(prism(at, 8, radius + 0.25, 0.5, group.palette.trim),
                prism(at.step(up=0.5), 8, radius, height, group.palette.roof, taper=0.96),
                prism(at.step(up=height), 4, 0.25, 2, "gold", taper=0.75))


def town(group: Group, middle: At, blocks: int, pitch: float, ridge: float, seed: int) -> None:
    """A square of streets at the height of `middle`, whose houses stay under the height `ridge`."""
    chance = random.Random(seed)
    group.solid(box(middle.step(up=-2), (blocks + 0.5) * pitch, (blocks + 0.5) * pitch, 2,
                    Paint("cobble", "stone")))
    for i in range(blocks * blocks):
        at = middle.step((i % blocks - (blocks - 1) / 2) * pitch + chance.randint(-2, 2),
                         (i // blocks - (blocks - 1) / 2) * pitch + chance.randint(-2, 2),
                         turn=chance.choice((0, 90)))
        length, height = chance.choice((12, 14, 16)), ridge - middle.z - chance.randint(5, 10)
        group.solid(box(at, length, 8, height, chance.choice(("windows", "plaster", "plaster"))))
        gabled_roof(group, at.step(up=height), length + 1, 9.5, 5)
