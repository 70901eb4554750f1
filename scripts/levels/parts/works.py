"""The brick and ironwork that gears stand on."""
from ..brush import Texture, top_and_sides
from ..entity import Entity
from ..level import Group
from ..shapes import bar, box, prism, wheel
from ..space import UNIT, At
from .dressing import decor
from .gears import Wheel, gear, roller


def pier(group: Group, at: At, length: float, width: float, bed: float,
         lamps: bool = True) -> None:
    """A paved tower whose top is at `at`, and whose foot is at the height `bed`."""
    palette, foot = group.palette, at.with_z(bed)
    paint = top_and_sides(palette.floor, palette.trim)
    group.solid(box(at.step(up=-0.625), length, width, 0.625, paint, 1),
                box(at.step(up=-2), length - 2, width - 2, 1.375, palette.rock, 0.5,
                    taper=-1.5 / max(length, width)),
                box(foot, length - 2, width - 2, at.z - 2 - bed, palette.wall))
    for turn, reach in ((0, length), (90, width), (180, length), (270, width)):
        for left, spin in ((-1.5, 20), (1.5, -20)) if min(length, width) > 8 else ():
            decor(group, at.step(turn=turn).step(reach / 2 - 1, left, -4.25), "cog", 1.5, spin=spin)
    for side in (-1, 1) if lamps else ():
        decor(group, at.step(0, side * (width / 2 - 0.625)), "lamp")


def post(group: Group, top: At, bed: float, radius: float = 0.875) -> None:
    """A shaft up to `top`, with an iron bearing, on a brick foot."""
    foot, rise = At(top.x, top.y, bed), top.z - bed
    stump = min(rise - 4.5, 10)
    group.solid(prism(foot, 6, radius, rise, group.palette.trim),
                prism(foot, 6, 2.75 * radius, stump, group.palette.wall, taper=0.25),
                prism(top.step(up=-2.5), 6, radius, 2.375, group.palette.rock, taper=-0.75))


def mounted_gear(group: Group, disc: Wheel, bed: float, metal: Texture = "brass",
                 web: Texture = "iron") -> Entity:
    post(group, disc.top.step(up=-0.75), bed)
    return gear(group, disc, metal, web)


def mounted_roller(group: Group, crown: At, teeth: int, width: float, speed: float, bed: float,
                   tread: Texture = "brass") -> Entity:
    axle = crown.step(up=-Wheel(crown, teeth, speed).radius)
    group.solid(wheel(axle, 8, 0.625, width + 5, group.palette.trim))
    for side in (-1, 1):
        foot = axle.with_z(bed).step(0, side * (width / 2 + 1.75))
        group.solid(box(foot, 4, 1.75, axle.z + 1 - bed, group.palette.wall, taper=0.4))
    mover = roller(group, crown, teeth, width, speed, tread, "copper")
    reach = crown.z - axle.z + UNIT
    mover.brushes += [bar(axle, pitch, -reach, reach, 0.625, width - 2 * UNIT, "iron")
                      for pitch in range(0, 180, 30)]
    return mover
