"""Over the pond by lilies and tubs, then up by the water wheel, one mill's sails, and two at once.

Each machine is set so that an arm comes by as the expert route arrives. A waypoint rides one arm,
so the main route, which comes later, takes another: the seconds given are each route's arrival.
"""
import dataclasses
import math

import levels as lv
from levels import At, Paint
from levels.parts.meadows import grove, knoll, plant, wreath
from levels.parts.mills import Rotor, mill_tower, staging, walkable_sails, water_wheel

FOOT = -2  # of the land
WATER = FOOT + 0.6
LEAF = -0.625  # the height of a lily pad
# The seconds at which the expert and the main route land on each machine.
EDDY, WHEEL, MILL, TWINS = (19.7, 24), (27.7, 36.9), (42.4, 54.4), (52.9, 67.9)


def build() -> lv.Level:
    palette = dataclasses.replace(lv.PALETTES["garden"], wall="plaster", roof="thatch", trim="wood")
    level = lv.Level(
        "Mill Pond", palette=palette, tune=2, weather="rainbow", horizon="forest",
        sky_color=(105, 140, 160), horizon_color=(205, 222, 205), fog_color=(190, 212, 195),
        cloud_color=(200, 208, 212), fog_distance=lv.metres(170), sun_angle=195, sun_height=30,
        sun_color=(130, 120, 70), ambient_color=(150, 175, 175), sea_color=(48, 112, 84),
        foliage_color=(70, 135, 75), dyes="grass 105 170 75, stone 150 160 145")
    group = level.group("Lily pads")
    route = lv.Route(level.group("Route"), lv.start(group, At(-54, 3, yaw=-2)))
    lilies(group, route, At(-50, 3))
    tubs(level.group("Tubs"), route)
    eddy(level.group("Eddy"), route, At(43, -29, yaw=-30))
    wheel(level.group("Water mill"), route, At(79.5, -50))
    roofs(level.group("Roofs"), route, At(101, -50, yaw=90))
    mill(level.group("Little mill"), route, At(101, 6, 7, 90))
    twins(level.group("Twin mills"), route, At(130, 20.5, 17.5))
    banks(level.group("Banks"))
    return level


def islet(group: lv.Group, at: At, radius: float) -> None:
    knoll(group, at, radius, FOOT)
    wreath(group, at.with_z(WATER), radius + 1, (50, 75, 110, 135, 235, 260, 300), "reeds", 1.7)


def lilies(group: lv.Group, route: lv.Route, at: At) -> None:
    islet(group, at, 11)
    lv.killbox(group, At(60, -10, WATER - 0.125), 340, 260)
    lv.path(group, [at.step(-8), at.step(2, -0.5), at.step(9.5, -1)])
    wreath(group, at, 8.5, (100, 35, 135, 60, 250, 320, 215, 295),
           "tree flowers haystack fern", 1.2)
    lv.hint(group, at.step(4), "Lily pads dip under you, and spring back.", 8, until="reached tubs")
    route.hop(at.step(8.5, -1))
    for i, (ahead, left) in enumerate(((15, -1), (22, 2.5), (29, -0.5), (35, -4.5), (42, -2))):
        pad = lv.lily_pad(group, at.step(ahead, left, LEAF, 40 * i), 3 - i / 8, 0.5, f"lily{i + 1}")
        lv.decor(group, pad.top.step(left=1.875), "lily", 1.5, rides=pad.body)
        route.jump(pad.top, 0.6, parent=pad.body)
        if i == 2:
            far = lv.lily_pad(group, at.step(33, 9, LEAF), 1.75, 0.5, "far_lily")
            lv.carrot(group, far.top, rides=far.body)
            route.jump(far.top, parent=far.body, route="carrots", action="stand")
            route.jump(pad.top, parent=pad.body, route="carrots")


def tubs(group: lv.Group, route: lv.Route) -> None:
    """Each floats on a ball joint, so a landing off its middle is thrown aside."""
    islet(group, At(3, -1), 7)
    lv.checkpoint(group, At(2, -1), 13, "tubs")
    wreath(group, At(3, -1), 5.5, (80, 120, 265, 230), "tree stump")
    lv.hint(group, At(6, -2), "Tubs tip. Land in the middle.", 5, until="reached eddy")
    route.jump(At(-1, -1), 0.7).jump(At(7.5, -2), 0.7)
    for i, (x, y) in enumerate(((14.5, -3), (22, -2), (27.5, -6), (28, -13), (32.5, -19))):
        keel = At(x, y, WATER - 0.25)
        tub = lv.body(group, lv.prism(keel, 12, 2.25, 1.125, Paint("planks", "door"), -0.15),
                      mass=120, name=f"tub{i + 1}")
        lv.ball_joint(group, keel.step(up=0.5), tub, spring=14000, damping=1200)
        route.jump(keel.step(up=1.125), 0.6, parent=tub)
    route.jump(At(38, -25.5), 0.8)


def eddy(group: lv.Group, route: lv.Route, at: At) -> None:
    """Six leaves drift round a willow, whose trunk and crown bar the straight way."""
    islet(group, at.step(-2), 6.5)
    lv.checkpoint(group, at.step(-3), 12, "eddy")
    lv.hint(group, at, "What turns carries you with it.", 6, until="reached wheel")
    middle, spin = at.step(18.5), 12
    group.solid(lv.prism(middle.step(up=FOOT), 9, 3.25, 9, "bark", 0.55))
    lv.decor(group, middle.step(up=2), "tree", 2.6)
    tops = [middle.step(0, 0, LEAF, 175 - spin * EDDY[0] - 60 * i).step(9) for i in range(6)]
    ring = group.entity("func_mover", *(
        lv.prism(top.step(up=-0.75), 10, 2.625, 0.75, Paint("grass", "hedge"), -0.15)
        for top in tops), targetname="leaves", spin=spin, pivot=middle)
    for top in tops:
        lv.decor(group, top.step(-2), "lily", 2, rides=ring)
    route.jump(at.step(2.5), 0.6, route="expert").wait(at.step(2.5), route="main")
    for name, seconds in zip(("expert", "main"), EDDY):
        first = math.ceil((seconds - EDDY[0] - 1) * spin / 60)
        for i in range(3):
            route.jump(tops[(first - i) % 6], 0.85, parent=ring, route=name)
    route.jump(at.step(34, -2))


def ride(route: lv.Route, rotor: Rotor, mover: lv.Entity, times: tuple[float, float],
         reaches: tuple[float, ...]) -> None:
    """Bounces along the arm that each route meets, at those distances from the hub."""
    for name, seconds in zip(("expert", "main"), times):
        arm = rotor.arm_after(rotor.due + seconds - times[0] - 0.5)
        for reach in reaches:
            route.jump(rotor.spot(arm, reach), parent=mover, route=name)


def wheel(group: lv.Group, route: lv.Route, at: At) -> None:
    """The house is too high for any bounce from the yard."""
    islet(group, at.step(-1), 9)
    lv.checkpoint(group, at.step(-3, 0), 18, "wheel")
    grove(group, 0, [(at.x - 5, at.y - 6), (at.x + 3, at.y + 6), (at.x - 7, at.y - 3)],
          "haystack bush scarecrow")
    stage = staging(group, at.step(7, -3, 1.5), 5, 6, FOOT)
    rotor = Rotor(at.step(13.5, 3.5, 6.75, -90), 6, 13, WHEEL[0] + 1.5)
    mover = water_wheel(group, rotor, 8.5, "paddles")
    lv.hint(group, stage, "Bounce onto a rising paddle, and ride it up.", 8, until="reached roofs")
    house = at.step(22, 1.5, FOOT)
    group.solid(lv.box(house, 11, 17, 5.5, "stone"),
                lv.box(house.step(up=5.5), 11, 17, 7.5, "plaster"),
                lv.box(house.step(up=13), 11.5, 17.5, 0.5, Paint("planks", "wood")))
    cottage(group, house.step(3.5, -5, 13.5, 90), 6, 3.5, 3)
    route.hop(stage.step(-6, up=-1.5), route="main")
    route.jump(at.step(-1, -2), 0.6, route="expert").jump(stage, route="expert")
    route.jump(stage.step(-1), 0.7, route="main").wait(stage.step(0.5), route="main")
    ride(route, rotor, mover, WHEEL, (6.75, 6.75, 6.5))
    route.jump(at.step(19, -1.5, 11.5))


def cottage(group: lv.Group, foot: At, length: float, width: float, height: float) -> At:
    """Its ridge runs ahead, and is flat enough to land on. Returns the middle of that."""
    eaves, rise = width / 2 + 0.75, width / 4
    group.solid(lv.box(foot, length, width, height, "plaster"),
                lv.extrude(foot.step(up=height, turn=90),
                           [(-eaves, -0.25), (eaves, -0.25), (eaves, 0.25), (width / 6, rise),
                            (-width / 6, rise), (-eaves, 0.25)], length + 1, "thatch"))
    return foot.step(up=height + rise)


def roofs(group: lv.Group, route: lv.Route, at: At) -> None:
    """Down over thatch, and across two millstones that turn opposite ways."""
    lv.checkpoint(group, at.step(4, 0, 11.5), 11, "roofs")
    route.jump(at.step(8, 0, 11.5))
    for ahead, left, height in ((16.5, 2.5, 7.5), (26, -2.5, 6)):
        group.solid(lv.box(at.step(ahead, left, FOOT), 7.25, 8.25, 2 - FOOT, "stone"))
        ridge = cottage(group, at.step(ahead, left, 2), 7, 8, height - 2)
        route.jump(ridge, 0.8)
    stack = ridge.step(2, -3)
    group.solid(lv.box(stack.step(up=-2), 1.75, 1.75, 6, "brick"))
    lv.carrot(group, stack.step(up=4))
    route.jump(ridge.step(-2.5, 1), 0.4, route="carrots").jump(stack.step(up=4), route="carrots")
    route.jump(ridge.step(1), 0.3, route="carrots")
    for i, (ahead, left) in enumerate(((36, 1.5), (45.5, -1.5))):
        foot = at.step(ahead, left, FOOT)
        group.solid(lv.prism(foot, 8, 1.25, 8, "bark"))
        stone = lv.turntable(group, foot.step(up=8), 3.75, (40, -40)[i], 1, ("stone", "cobble"),
                             f"millstone{i + 1}")
        route.jump(stone.top, 0.9, parent=stone.body)


def mill(group: lv.Group, route: lv.Route, at: At) -> None:
    staging(group, at, 10, 8, FOOT)
    lv.checkpoint(group, at.step(-1), 8, "mill")
    lv.hint(group, at, "The sails rise too. Stay on until the deck is in reach.", 6,
            until="reached twins")
    hub = at.step(9, 8, 4.5)
    islet(group, hub.step(7, up=-hub.z), 7)
    mill_tower(group, hub, 0, 3)
    rotor = Rotor(hub.step(turn=-90), 4, 15, MILL[0] + 1.3)
    mover = walkable_sails(group, rotor, 10.5, "boards_white", "little_sails")
    deck = staging(group, at.step(15, 0, 10.5), 6.5, 8, FOOT)
    route.jump(at.step(-2.5), 0.9).jump(at.step(3), 0.6, route="expert")
    route.wait(at.step(3), route="main")
    ride(route, rotor, mover, MILL, (8.5, 8.5, 8))
    finial = hub.step(6.5, up=6.5)
    group.solid(lv.prism(finial.step(up=-1.25), 8, 0.625, 1.25, "gold", -1))
    lv.carrot(group, finial)
    route.jump(deck.step(-0.5)).jump(finial, 0.8, route="carrots")
    route.jump(deck, 0.8, route="carrots")
    for plank in lv.rope_bridge(group, deck.step(-0.5, -4, turn=-90), 20, 4, 1, 7, "plank")[2:5:2]:
        route.jump(plank.top, 0.6, parent=plank.body, route="expert")
        route.hop(plank.top, parent=plank.body, route="main")


def twins(group: lv.Group, route: lv.Route, at: At) -> None:
    """Their sails mesh like gears, so each of the first hands the rider on to one of the second."""
    staging(group, at, 10, 8, FOOT)
    lv.checkpoint(group, at.step(-1), 8, "twins")
    lv.hint(group, at, "From sail to sail, up to the flags.", 4, until="respawned 6")
    route.jump(at.step(-3), 0.7, route="expert").jump(at.step(3), 0.6, route="expert")
    route.wait(at.step(3), route="main")
    for name, hub, turn, cloth, late in (
            ("first", at.step(9, 10.5, 5), -90, "boards_white", 0),
            ("second", at.step(14.5, -10.5, 15), 90, "boards_red", 3.9)):
        knoll(group, hub.step(8, up=6 - hub.z), 7.5, FOOT)
        mill_tower(group, hub, 6, 4)
        rotor = Rotor(hub.step(turn=turn), 6, 12, TWINS[0] + 1.5 + late)
        mover = walkable_sails(group, rotor, 13.5, cloth, f"{name}_sails")
        ride(route, rotor, mover, TWINS, (11, 11, 10.5))
    top = staging(group, at.step(24.5, -0.5, 21), 14, 10, FOOT)
    lv.tent(group, top.step(2.5), 4.5, 5.5, ("thatch",))
    lv.decor(group, top.step(2.5, up=5.5), "lantern", 1.25)
    lv.finish(group, top.step(2.5), 4, 5)
    for left in (-4, 4):
        lv.decor(group, top.step(-6, left * 1.125), "flag", 1.25, color=(230, 70, 60))
    route.jump(top.step(-5)).hop(top.step(2.5))


def banks(group: lv.Group) -> None:
    for x, y, radius in ((22, 36, 15), (58, 34, 14), (-6, -48, 16), (-32, 48, 15),
                         (42, -76, 16), (92, -92, 17), (142, -52, 18), (178, -14, 17),
                         (180, 52, 18), (110, 66, 18)):
        top = At(x, y, 0.25, x * 7)
        islet(group, top, radius)
        wreath(group, top, radius - 4, range(0, 360, 52), "tree tree pine", 2)
        cottage(group, top, 8, 6, 4)
    for i in range(70):
        plant(group, At(1.9 * i - 40, -0.5 * i + 8, WATER, i * 137.5).step(11), "lily", 1.5)
