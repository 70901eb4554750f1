"""Ironwork that stands in a lake of lava."""
from ..brush import Paint
from ..level import Group
from ..shapes import box, extrude, prism, wheel
from ..space import At, metres
from .dressing import decor
from .surfaces import wind

DECK = Paint("metal", "hazard")
FIRE, SUN, SOOT = (255, 110, 30), (255, 210, 110), (70, 62, 66)
LAKE = -3


def stage(group: Group, top: At, length: float, width: float) -> At:
    """A deck on four legs."""
    group.solid(box(top.step(up=-0.625), length, width, 0.625, DECK))
    for ahead in (1 - length / 2, length / 2 - 1):
        for left in (1 - width / 2, width / 2 - 1):
            leg = top.step(ahead, left)
            group.solid(box(leg.with_z(LAKE), 1, 1, top.z - 0.625 - LAKE, "iron"))
    return top


def anvil(group: Group, top: At, radius: float) -> At:
    group.solid(prism(top.step(up=-0.5), 8, radius, 0.5, DECK),
                prism(top.step(up=-1.5), 8, radius / 2, 1, "iron", taper=-0.875),
                prism(top.with_z(LAKE), 8, radius * 0.75, top.z - 1.5 - LAKE,
                      "furnace", taper=1 / 3))
    return top


def tuyere(group: Group, at: At, lull: float) -> None:
    """It blows across `at`, the way that it faces, whenever its shutter is up."""
    mouth = at.step(-7, up=3)
    group.solid(box(mouth.step(-2, up=LAKE - mouth.z), 3, 6, at.z + 6.5 - LAKE, "iron"),
                wheel(mouth.step(-0.5, turn=90), 12, 2.625, 0.5, "copper"),
                wheel(mouth.step(-0.375, turn=90), 12, 2.125, 0.5, "coals"))
    decor(group, mouth.step(-2, up=3.5), "chimney", 0.75, color=SOOT)
    for side in (-1, 1):
        decor(group, mouth.step(-2, 3 * side, 1.5, 90 * side), "gauge", 1.75)
    # The air rides a vane in the wall, and comes up out of the lake as the shutter lifts.
    _, vane = (
        group.entity("func_mover", brush, offset=metres(0, 0, lift), time=0.375, loop=True,
                     wait=lull)
        for brush, lift in ((wheel(mouth.step(0.125, turn=90), 12, 2.375, 0.25, "iron"), 4.5),
                            (box(mouth.step(-2, up=-6), 0.25, 0.25, 0.25, "clip"), 9)))
    wind(group, at.step(1, up=-9.5), 15, 4.5, 7.5, ahead=34, rides=vane)


def conveyor(group: Group, top: At, length: float, width: float, speed: float) -> At:
    """`top` is its middle, and it runs the way that it faces."""
    group.entity("func_surface", box(top.step(up=-0.75), length, width, 0.75, "belt"),
                 belt=metres(*top.vector(speed)))
    for end in (-length / 2, length / 2):
        group.solid(wheel(top.step(end, up=-0.4375), 8, 0.375, width + 0.5, "copper"))
    return top


def ledge(group: Group, top: At, size: float, wall: float) -> At:
    """It faces a wall that is `wall` metres off, and is bracketed to it."""
    group.solid(box(top.step(up=-0.5), size, size, 0.5, DECK, 0.375))
    bracket(group, top, wall)
    return top


def bracket(group: Group, top: At, wall: float) -> None:
    group.solid(extrude(top.step(up=-0.5), [(0, 0), (wall + 0.5, 0), (wall + 0.5, -2.5)], 0.5,
                        "copper"))
