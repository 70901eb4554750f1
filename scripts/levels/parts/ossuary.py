"""A giant skull, charnel towers and boulders."""
import math

from ..brush import Paint
from ..entity import Entity
from ..level import Group
from ..shapes import box, extrude, prism, wheel
from ..space import At, metres
from .dressing import decor, light
from .figures import ball
from .race import checkpoint, killbox
from .stonework import block
from .surfaces import breakable

RED, CANDLE = (255, 80, 40), (255, 190, 120)
BONE, CRACKED, CRUMBLING = "marble", "basalt", "sandstone"
FLOOR = Paint("crypt_floor", "crypt_trim")
GROUND = -14
LENGTH, SLOPE = 104, 1 / 8  # of a chute
RADIUS, HEAD_START = 4.75, 17  # of a boulder
RAIL = 1.375  # above a chute's floor
STOREY, HALF = 8, 8  # a tower's rooms


def skull(group: Group, at: At) -> None:
    """`at` is the middle of its brow. Its sockets glow."""
    group.solid(*ball(at.step(up=8), 22, [BONE] * 8),
                box(at.step(9, up=-16), 20, 21, 14, BONE, 5, taper=-0.3),
                box(at.step(7, up=-29), 23, 23, 5, BONE, 6, taper=-0.1),
                box(at.step(3, up=-24), 18, 18, 8, "coals", 4),
                prism(At(at.x, at.y, GROUND), 9, 36, at.z - 29 - GROUND, "bone_wall", taper=0.6),
                extrude(at.step(20.5, up=-8, turn=90), [(-3, 0), (3, 0), (0, 7)], 3, "iron"))
    for side in (-1, 1):
        eye = at.step(17.5, side * 8.5, 5, 90 + side * 22)
        group.solid(wheel(eye, 10, 6, 6.5, "iron"), wheel(eye, 10, 2.5, 7, "lava"))
    for i in range(-3, 4):
        tooth = at.step(7, turn=i * 17).step(11)
        group.solid(box(tooth.step(up=-19.5), 2, 2.25, 4, BONE, 0.5, taper=-0.25),
                    box(tooth.step(up=-24), 2.5, 2.75, 3, BONE, 0.5, taper=0.25))
    for i in range(16):
        decor(group, At(at.x, at.y, GROUND, 22.5 * i).step(98 + 14 * (i % 3) + 30), "stalagmite",
              16 + 5 * (i % 4), clip=False, color=(150, 60, 50))


def wall(group: Group, at: At, height: float, door: float = 0) -> None:
    """A side of one storey, which `at` faces out through."""
    side = HALF + 0.5 - door / 2
    for way in (-1, 1):
        group.solid(box(at.step(left=way * (door + side) / 2), 1, side, height, "bone_wall"))
    if door:
        group.solid(box(at.step(up=5.5), 1.25, door, height - 5.5, "crypt_trim"))


def tower(group: Group, top: At, name: str) -> None:
    """Two rooms under a court. The way in is at the back, and the way out at the front."""
    entered = name != "first"
    base = top.step(up=-2 * STOREY)
    foot = top.with_z(GROUND)
    group.solid(box(foot, 17, 17, base.z - 1 - GROUND, "crypt_wall"),
                box(base.step(up=-1), 18.5, 18.5, 1, FLOOR))
    for turn in range(0, 360, 90):
        side = base.step(turn=turn).step(HALF + 0.5)
        wall(group, side, STOREY, 0 if turn else 5)
        wall(group, side.step(up=STOREY), STOREY)
        if entered:
            wall(group, side.step(up=2 * STOREY), 9, 6 if turn == 180 else 0)
        elif turn != 180:
            wall(group, side.step(up=2 * STOREY), 1.5)
        corner = foot.step(turn=turn).step(HALF + 0.5, HALF + 0.5)
        height = top.z - GROUND + (10 if entered else 2.5)
        group.solid(prism(corner, 8, 1.5, height, "crypt_trim"),
                    prism(corner.step(up=height), 8, 1.25, 6, BONE, taper=0.9))
        for storey in range(3):
            nook = base.step(up=storey * STOREY, turn=turn)
            if storey != 1:
                decor(group, nook.step(7, 7), "candles", 1.5)
                decor(group, nook.step(7, -5), "bones", 1.75)
            if storey < 2:
                decor(group, nook.step(7.875, -7.875, 7.5), "cobweb", 1.5)
    for up in (5, 5 + STOREY):
        light(group, base.step(up=up), 15, CANDLE)
    if entered:
        checkpoint(group, top.step(-5.5), 14, f"{name}_tower")
        killbox(group, top.step(HALF + 22, 20, -3), 40, 90)


def holed_floor(group: Group, at: At, hole: At, width: float, texture: str = "") -> None:
    """A tower's floor round a square hole. `hole` is given as steps from `at`."""
    low, high = -width / 2, width / 2
    for x, y in (((-HALF, hole.x + low), (-HALF, HALF)), ((hole.x + high, HALF), (-HALF, HALF)),
                 ((hole.x + low, hole.x + high), (-HALF, hole.y + low)),
                 ((hole.x + low, hole.x + high), (hole.y + high, HALF))):
        paint = Paint(texture, "crypt_trim") if texture else FLOOR
        group.solid(block(x, y, (-0.5, 0), paint, at))
        if texture:
            group.entity("trigger_kill", box(at.step((x[0] + x[1]) / 2, (y[0] + y[1]) / 2),
                                             x[1] - x[0] - 0.75, y[1] - y[0] - 0.75, 0.25,
                                             "trigger"))


def lid(group: Group, at: At, hole: At, width: float, texture: str = "") -> At:
    holed_floor(group, at, hole, width, texture)
    breakable(group, at.step(hole.x, hole.y), width, width, texture=CRACKED)
    return at.step(hole.x, hole.y)


def boulder(group: Group, lane: At, name: str, reach: float, seconds: float,
            lag: float = 0) -> Entity:
    """Returns its pacer: an unseen mover that goes with it without turning, and by the end is
    `lag` behind. That carries the plate which asks whether the rider is ahead."""
    centre = lane.step(-HEAD_START, up=HEAD_START * SLOPE + RAIL + 3.625)
    travel = reach + HEAD_START

    def offset(length: float) -> tuple[float, ...]:
        return metres(*lane.vector(length, 0, -length * SLOPE))

    stone = group.entity(
        "func_mover", *ball(centre, RADIUS, ("rock", "coals", *["bone_wall"] * 3, "coals", "rock")),
        targetname=f"{name}_boulder", offset=offset(travel), time=seconds, pivot=centre,
        axis=lane.across(), turn=travel / RADIUS * 180 / math.pi)
    group.entity("trigger_kill", wheel(centre, 16, RADIUS - 0.25, 7.5, "trigger"), parent=stone)
    light(group, centre, 24, (255, 150, 40), rides=stone)
    pacer = group.entity("func_mover", box(centre.step(up=-16), 0.25, 0.25, 0.25, "clip"),
                         offset=offset(travel - lag), time=seconds)
    for mover in (stone, pacer):
        group.entity("trigger_plate", box(lane.step(LENGTH / 2 - 4, up=-22), LENGTH + 16, 9, 36,
                                          "trigger"),
                     box(lane.step(LENGTH + 16, up=-32), 32, 26, 36, "trigger"),
                     mass=50, target=mover)
        group.entity("trigger_plate", box(centre.step(80, up=-45), 160, 26, 65, "trigger"),
                     mass=50, target=mover, parent=pacer)
    return pacer
