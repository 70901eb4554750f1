"""Flat arcs under rose pergolas, in a ring round a great cherry tree.

Three quarters of the ring join four courts, and any of their roofs can be ridden instead. The
last quarter has only roofs, which climb to a smaller ring under the tree's boughs.
"""
import dataclasses
import math
from collections.abc import Sequence

import levels as lv
from levels import At, Paint
from levels.parts.meadows import grove, knoll, plant, wreath

BED = -1.5
OUTER, INNER = 48, 19  # the rings' radii
HIGH = 11  # the inner ring's floor
HALF = 3.75  # of a pergola's width
ROOF = 0.375  # its thickness
THORNS = 0.375  # how far they hang
FLAT = 0.55  # a charge that carries 8.2 m and rises 2.7 m
LOW = 6.125  # a roof whose thorns catch a charge of over four fifths
WHITE = "boards_white"
BLOSSOM = ((255, 170, 205), (255, 215, 230), (245, 135, 185))
ROSE, GREEN = (215, 35, 75), (95, 170, 90)


def ring(bearing: float, along: float = 0, out: float = 0, radius: float = OUTER,
         z: float = 0) -> At:
    """`along` metres anticlockwise from that bearing, facing on."""
    return At(0, 0, z, bearing + along / radius * 180 / math.pi).step(radius + out, turn=90)


def build() -> lv.Level:
    palette = dataclasses.replace(lv.PALETTES["garden"], rock="ruin_wall")
    level = lv.Level("Pergola Walk", look="garden", palette=palette, tune=2, time="day",
                     weather="petals", horizon="forest", sun_angle=-30, sun_height=36,
                     sky_color=(150, 185, 245), horizon_color=(255, 215, 228),
                     fog_color=(255, 220, 232), cloud_color=(255, 235, 242),
                     sun_color=(165, 135, 95), ambient_color=(205, 195, 220),
                     sea_color=(120, 195, 215), foliage_color=BLOSSOM[0],
                     dyes="grass 135 195 105, leaves 200 40 80, boards_red 240 135 170, "
                          "moss 70 140 80, boards_white 250 246 244")
    lawn = level.group("Avenue")
    route = lv.Route(level.group("Route"), lv.start(lawn, At(0, -111, 0, 90)))
    avenue(lawn, route)
    rose_walk(level.group("Rose walk"), route)
    hedges(level.group("Hedges"), route)
    slalom(level.group("Slalom"), route)
    roofs(level.group("Roofs"), route)
    boughs(level.group("Boughs"), route)
    lake(level.group("Lake"))
    return level


def between(a: At, b: At, share: float) -> At:
    return At(a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share, a.z,
              a.yaw + (b.yaw - a.yaw) * share)


def slab(a: At, b: At, right: float, left: float, low: float, high: float,
         texture: str) -> lv.Brush:
    """It runs from one frame to the next."""
    corners = (a.step(left=right), b.step(left=right), b.step(left=left), a.step(left=left))
    under, over = ([corner.point(up=up) for corner in corners] for up in (low, high))
    return lv.loft(At(), under, over, texture)


def pergola(group: lv.Group, frames: Sequence[At], height: float, thorny: bool = True) -> None:
    """Its rafters are a floor from above. Thorns send back whoever touches them from below."""
    for i, frame in enumerate(frames):
        for side in (-1, 1):
            post = frame.step(left=side * HALF)
            group.solid(lv.box(post.with_z(BED), 0.4375, 0.4375,
                               post.z + height - BED - 0.375, WHITE))
            plant(group, post.step(left=side * 0.375, up=height - 0.125), "bush", 1.15,
                  ROSE if thorny else BLOSSOM[i % 3])
    for a, b in zip(frames, frames[1:]):
        group.solid(slab(a, b, -HALF - 0.5, HALF + 0.5, height, height + ROOF, "clip"),
                    *(slab(a, b, y - 0.125, y + 0.125, height - 0.375, height, WHITE)
                      for y in (-HALF, HALF)),
                    *(lv.box(between(a, b, (i + 0.5) / 4).step(up=height), 0.5, 2 * HALF + 1.25,
                             ROOF, WHITE) for i in range(4)))
        if thorny:
            roses(group, a, b, height)


def roses(group: lv.Group, a: At, b: At, height: float) -> None:
    group.entity("trigger_kill",
                 slab(a, b, 0.5 - HALF, HALF - 0.5, height - THORNS, height - 0.25, "trigger"))
    vines = [slab(a, b, y - 0.625, y + 0.625, height - 0.125, height, "leaves")
             for y in (-1.5, 1.5)]
    thorns = [lv.prism(between(a, b, (i + 0.5) / 4).step(0, y, height - 0.75), 3, 0.015625, 0.625,
                       "leaves", taper=-8) for i, y in enumerate((-1.875, 1.125, -1.125, 1.875))]
    group.entity("func_illusionary", *vines, *thorns)


def stone(group: lv.Group, at: At, radius: float = 2) -> At:
    group.solid(lv.prism(at.with_z(BED), 8, radius - 0.25, at.z - BED - 0.25, "ruin_wall"),
                lv.prism(at.step(up=-0.25), 8, radius, 0.25, Paint("ruin_floor", "marble")))
    return at


def court(group: lv.Group, at: At, name: str) -> None:
    """A resting place, with a step on its outer side from which the roofs can be reached."""
    knoll(group, at, 7, BED, 12)
    lv.paving(group, at, 3.5, "ruin_floor")
    lv.checkpoint(group, at, 14, name, 11)
    plant(group, at.step(-1, 5.75), "tree", 1.1, BLOSSOM[1])
    wreath(group, at, 6, (55, 125, 145), "flowers", 1.3)
    stone(group, step_of(at), 1.625)


def step_of(at: At) -> At:
    return at.step(2.5, -5.25, 2.75)


def avenue(group: lv.Group, route: lv.Route) -> None:
    """Over a lawn: first a roof that only bumps, and then one with thorns."""
    lv.island(group, At(0, -86.5), 22, 63, -BED, corner=6)
    group.solid(lv.box(At(0, -55, BED), 6, 3, -BED + 0.0625, Paint("ruin_floor", "ruin_wall")))
    lv.path(group, [At(0, -111), At(0, -58)], 3, "ruin_floor")
    lv.paving(group, At(0, -111), 3.5, "ruin_floor")
    pergola(group, [At(0, y, 0, 90) for y in (-92, -86, -80)], 5, thorny=False)
    pergola(group, [At(0, y, 0, 90) for y in (-74, -68, -62)], LOW)
    for y in (-85.5, -78.5, -71.5, -64.5):
        group.solid(lv.box(At(0, y), 7, 0.625, 0.875, "moss"))
    for side in (-1, 1):
        for i, y in enumerate(range(-108, -60, 9)):
            plant(group, At(9 * side, y), "tree", 1.25, BLOSSOM[i % 3])
        grove(group, 0, [(side * x, y) for x, y in ((3, -105), (4, -101), (3, -96), (6, -89),
                                                    (6, -77), (6, -66))], "flowers", 1.5)
        lv.decor(group, At(5.5 * side, -93, 0, -90), "statue")
    lv.hint(group, At(0, -98), "Half a charge gives a low, quick bounce. Start holding {charge} "
            "late.", 14,
            until="reached south")
    lv.hint(group, At(0, -74), "Red roses have thorns. Stay under them.", 8, until="reached south")
    route.hop(At(0, -89), route="main").hop(At(0, -108.5), route="expert")
    for y in (-102, -95.5, -89):
        route.jump(At(0, y), FLAT, route="expert")
    for y in (-82, -75, -68, -61):
        route.jump(At(0, y), FLAT)


def rose_walk(group: lv.Group, route: lv.Route) -> None:
    """An even rhythm, over water."""
    south = ring(-90)
    knoll(group, south, 7, BED, 12)
    lv.paving(group, south, 3.5, "ruin_floor")
    lv.checkpoint(group, south.step(turn=15), 12, "south")
    wreath(group, south, 6, (60, 85, 110, 135, 160, 185, 210), "flowers bush", 1.2)
    stone(group, step_of(south).step(1), 1.625)
    pergola(group, [ring(-90, 7.8 + 6.64 * i) for i in range(10)], LOW)
    lv.carrot(group, ring(-90, 20, z=LOW + ROOF))
    route.hop(south.step(0, -2), route="main").jump(south.step(0, -6), FLAT, route="expert")
    route.hop(south.step(-1), route="carrots").jump(step_of(south).step(1), 0.8, route="carrots")
    route.jump(ring(-90, 10, z=LOW + ROOF), route="carrots")
    route.hop(ring(-90, 20, z=LOW + ROOF), route="carrots")
    route.hop(ring(-90, 10, z=LOW + ROOF), route="carrots").jump(south, 0.5, route="carrots")
    route.hop(ring(-90, 4.75), route="main").jump(ring(-90, 4.5), FLAT, route="expert")
    for i in range(1, 10):
        route.jump(stone(group, ring(-90, 4.5 + 6.64 * i), 2.25), FLAT)
    route.jump(ring(0, -4.5), FLAT)


def hedges(group: lv.Group, route: lv.Route) -> None:
    """Low and high by turns."""
    court(group, ring(0), "east")
    lv.hint(group, ring(0, 2), "Half a charge under the roses, and a full one over the hedges.",
            7, until="reached north")
    along = 4.5
    route.hop(ring(0, along), route="main").jump(ring(0, along), 0.5, route="expert")
    for stretch, bays in enumerate((1, 2, 1, 1)):
        start, end = along + 1.25, along + 6.8 * bays - 1.75
        pergola(group, [ring(0, start + (end - start) * i / bays) for i in range(bays + 1)], LOW)
        for _ in range(bays):
            along += 6.8
            route.jump(stone(group, ring(0, along), 2.25) if stretch < 3 else ring(0, along), FLAT)
        if stretch < 3:
            wall = ring(0, along + 5.4, z=BED)
            group.solid(lv.box(wall, 1.5, 9.5, 1.75, "ruin_wall"),
                        lv.box(wall.step(up=1.75), 1.125, 9, 2.875, "moss", 0.25))
            for side in (-1, 1):
                plant(group, wall.step(0, 3.75 * side, 4.5), "bush", 1, BLOSSOM[stretch])
            along += 10.8
            route.jump(stone(group, ring(0, along), 2.25))


def slalom(group: lv.Group, route: lv.Route) -> None:
    """The lowest roof, and stones from side to side. The expert goes over it."""
    north = ring(90)
    court(group, north, "north")
    height = LOW - 0.125
    pergola(group, [ring(90, 7.25 + 5.53 * i) for i in range(12)], height)
    route.hop(ring(90, 4.75), route="main")
    for i in range(1, 12):
        at = stone(group, ring(90, 4.5 + 5.53 * i, 1.375 if i % 2 else -1.375))
        route.jump(at, FLAT, route="main")
        if i == 5:
            perch = stone(group, ring(90, 4.5 + 5.53 * i, 7.75), 1.25)
            lv.carrot(group, perch)
            route.jump(perch, 0.55, route="carrots").jump(at, 0.55, route="carrots")
    route.jump(ring(180, -4.5), FLAT, route="main")
    route.jump(step_of(north), 0.9, route="expert")
    for along in (10, 23.5, 37.5, 51.5, 65):
        route.jump(ring(90, along, z=height + ROOF), route="expert")
    route.jump(ring(180, 2), 0.6, route="expert")


def roofs(group: lv.Group, route: lv.Route) -> None:
    """No stones are left, so the roofs are the floor."""
    west = ring(180)
    court(group, west, "west")
    lv.hint(group, west, "No stones ahead. Bounce up the pillar, and ride the roofs.", 8,
            until="reached boughs", stuck=20)
    route.hop(west.step(1.5), route="main")
    route.jump(stone(group, west.step(9.5, -1, 2.75), 2.25))
    for at in (At(-49, -18, 5, -90), At(-44, -27, 6.5, -45), At(-34, -30, 8, 0),
               At(-24, -24.5, 9.5, 45)):
        pergola(group, [at.step(ahead, up=-at.z) for ahead in (-2.75, 2.75)], at.z - ROOF, False)
        route.jump(at)
        if at.z == 6.5:
            lookout = stone(group, At(-49, -34, 9.5), 1.5)
            lv.carrot(group, lookout)
            route.jump(lookout, route="carrots").jump(at, 0.6, route="carrots")


def boughs(group: lv.Group, route: lv.Route) -> None:
    """Seats that slide from side to side under the roses, round the tree to a pavilion."""
    def at(along: float, out: float = 0) -> At:
        return ring(226, along, out, INNER, HIGH)

    stone(group, at(-1, 1.5), 4.75)
    lv.checkpoint(group, at(-1, 1.5), 9, "boughs")
    pergola(group, [at(5.8 + 6.6 * i) for i in range(10)], LOW)
    route.jump(at(-0.5, 4)).hop(at(2.25, 0.5))
    for i in range(1, 10):
        along = 2.5 + 6.6 * i
        if i % 3 == 0:
            route.jump(stone(group, at(along), 2.25), FLAT)
            continue
        side = 1 if i % 2 else -1
        seat = at(along, side)
        x, y, _ = seat.vector(left=2 * side)
        mover = group.entity(
            "func_mover",
            lv.box(seat.step(up=-0.375), 4.25, 4.5, 0.375, Paint("boards_red", WHITE), 0.5),
            *(lv.box(seat.step(left=edge), 0.125, 0.125, LOW, WHITE) for edge in (-2.125, 2.125)),
            offset=lv.metres(x, y, 0), time=2.5, loop=True)
        route.jump(seat, FLAT, parent=mover)
    end = stone(group, at(72), 5.5)
    lv.tent(group, end, 5.25, 5.5, (WHITE, "boards_red"))
    lv.paving(group, end, 3.5, "boards_red")
    wreath(group, end, 4.5, (-70, -35, 0, 35, 70), "flowers", 1.4)
    lv.finish(group, end)
    route.jump(at(68.75), FLAT).hop(end)


def lake(group: lv.Group) -> None:
    lv.killbox(group, At(0, -20, -1), 240, 260)
    mount = knoll(group, At(0, 0, 4), 9, BED, 12)
    lv.decor(group, mount, "tree", 7.5, color=BLOSSOM[0])
    wreath(group, mount, 7, range(0, 360, 45), "bush", 1.6)
    for i in range(8):
        isle = knoll(group, ring(-62 + 38 * i, out=19 + 5 * (i % 2), z=0.5 + i % 3), 5.5, BED, 8)
        for j in range(2):
            plant(group, isle.step(4.5 * j - 2.25), "tree", 1.7 - 0.4 * j, BLOSSOM[(i + j) % 3])
    for i in range(30):
        plant(group, ring(-82 + 9 * i, out=(6, -6.5, 7.5, -9)[i % 4], z=BED + 0.625), "lily", 1.8,
              GREEN)
