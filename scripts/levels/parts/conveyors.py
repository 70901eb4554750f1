"""Belts on legs, and caged lines that only a key can travel."""
from ..brush import Paint
from ..entity import Entity
from ..level import Group
from ..shapes import box, wheel
from ..space import At, metres

HEADROOM = 1.25  # inside a cage: enough for a tumbling key, and too little for the rider
BAR = 0.125


def conveyor(group: Group, at: At, length: float, width: float, speed: float, bed: float) -> At:
    """Its top runs ahead from `at`, on legs that reach down to `bed`. Returns its middle."""
    middle = at.step(length / 2)
    group.entity("func_surface",
                 box(middle.step(up=-0.75), length, width, 0.75, Paint("belt", "iron")),
                 belt=metres(*at.vector(speed)))
    for ahead in (0.25, length - 0.25):
        group.solid(wheel(at.step(ahead, up=-0.5), 8, 0.4375, width + 0.25, "brass"))
    legs = int(length // 14) + 2
    for i in range(legs):
        foot = at.with_z(bed).step(1 + (length - 2) * i / (legs - 1))
        group.solid(box(foot, 0.5, width / 2, at.z - 0.75 - bed, "iron"))
    return middle


def cage(group: Group, at: At, length: float, width: float, spacing: float = 3) -> None:
    """Two sides and a top of bars, which run ahead from `at`. Both ends are open."""
    middle, outer = at.step(length / 2), width + 4 * BAR
    group.solid(box(middle.step(up=HEADROOM), length, outer, BAR, "clip"))
    bars = []
    for side in (-1, 1):
        group.solid(box(middle.step(0, side * (width / 2 + BAR)), length, 2 * BAR, HEADROOM,
                        "clip"))
        bars.append(box(middle.step(0, side * (width / 2 + BAR), 0.5), length, BAR, BAR, "brass"))
    rails = round(width / 1.125)
    bars += [box(middle.step(0, (width + 2 * BAR) * (i / rails - 0.5), HEADROOM), length, BAR / 2,
                 BAR / 2, "brass") for i in range(rails + 1)]
    hoops = round(length / spacing)
    for i in range(hoops + 1):
        hoop = at.step(length * i / hoops)
        bars.append(box(hoop.step(up=HEADROOM), BAR, outer, BAR, "brass"))
        bars += [box(hoop.step(0, side * (width / 2 + BAR), -0.75), 2 * BAR, 2 * BAR,
                     HEADROOM + 0.75, "brass") for side in (-1, 1)]
    group.entity("func_illusionary", *bars)


def detector(group: Group, at: At, width: float, drives: Entity | None, hold: float,
             chime: str | None = None) -> Entity:
    """Inside a cage, it rings as a key goes by, and drives a mover for `hold` seconds."""
    return group.entity("trigger_plate", box(at, 1.5, width, 0.875, "trigger"), mass=1, hold=hold,
                        target=drives, chime=chime)
