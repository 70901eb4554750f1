"""Four tiled rooms round a core of pigeonholes: ride belts, post a key, route one, and race one.

Each room has its own frame, whose origin is the middle of the corner where it is entered. Keys
travel in cages, so the rider can neither carry one to its end nor follow it there.
"""
import dataclasses

import levels as lv
from levels import At, Paint
from levels.parts.conveyors import HEADROOM, cage, conveyor, detector
from levels.parts.post_office import (BED, FLOOR, HALF, LINE, TOP, ledge, parcel, partition, room,
                                      slab, stack, wall)

SHORT, LONG = 96, 140  # from corner to corner


def build() -> lv.Level:
    palette = dataclasses.replace(lv.PALETTES["clockworks"], wall="copper")
    level = lv.Level("The Sorting Room", look="clockworks", palette=palette, tune=2, time="day",
                     horizon="works", weather="clear", sun_height=72, sun_angle=200,
                     fog_color=(196, 226, 214), fog_distance=lv.metres(260),
                     ambient_color=(190, 200, 196), sun_color=(120, 105, 70),
                     dyes="brick 250 238 208, belt 96 84 76, copper 44 150 146, "
                          "panelling 36 96 102, sandstone 200 152 96")
    corner = At()
    route = lv.Route(level.group("Route"), lv.start(level.group("Start"), At(-7, 0)))
    for title, length, furnish in (("Intake", SHORT, intake), ("Posting", LONG, posting),
                                   ("Points", SHORT, points), ("Express", LONG, express)):
        group = level.group(title)
        room(group, corner, length)
        furnish(group, route, corner)
        corner = corner.step(length, turn=90)
    return level


def entrance(group: lv.Group, at: At, name: str) -> None:
    lv.checkpoint(group, at.step(-1, 11.5, turn=-90), 14, name, 9).set(angle=(at.yaw - 35) % 360)


def hopper(group: lv.Group, at: At, length: float, speed: float) -> At:
    """A caged line that starts in the open, on the corner's floor. Returns where to aim."""
    mouth = at.step(4, LINE, 0.125)
    conveyor(group, mouth, length, 2.25, speed, BED)
    cage(group, mouth.step(7), length - 7, 2.25, 4.5)
    for side in (-1, 1):
        group.solid(lv.box(mouth.step(3.5, side * 1.375, -0.125), 7, 0.5, 0.375, "hazard"))
    group.solid(lv.box(mouth.step(7.5, 0, HEADROOM), 1.5, 4, 2.5, "boards_red", 0.25))
    lv.decor(group, mouth.step(6.75, 0, 2.5, 180), "gauge", 1.75)
    return mouth.step(2.5)


def stamp(group: lv.Group, at: At) -> None:
    """A great date stamp, which never comes low enough to catch the rider."""
    group.solid(lv.box(At(at.x, at.y, BED), 5, 5, at.z - BED, Paint("enamel", "brass")),
                lv.prism(at.step(up=12.25), 8, 1.5, TOP - at.z - 12.25, "iron"))
    group.entity("func_mover", lv.box(at.step(up=2.25), 5, 5, 0.5, "iron"),
                 lv.box(at.step(up=2.75), 5.5, 5.5, 1.25, "boards_red", 0.5),
                 lv.prism(at.step(up=4), 10, 1, 2.5, "wood", taper=-1),
                 lv.prism(at.step(up=6.5), 10, 2, 1, "wood", taper=0.4),
                 lv.prism(at.step(up=7.5), 6, 0.5, 5, "brass"),
                 offset=lv.metres(0, 0, 4), time=0.9, loop=True, wait=0.5)


def intake(group: lv.Group, route: lv.Route, at: At) -> None:
    """A belt to leap from, and then two that run across the way."""
    conveyor(group, at.step(-1, 0, 0.125), 21, 5, 5, BED)
    conveyor(group, at.step(12, 7, 0.125, 180), 18, 3, 4, BED)
    lv.hint(group, at.step(4), "A belt adds its speed to a bounce. Power bounce from its end.", 13,
            until="reached intake")
    ledge(group, at.step(41), 10, 10)
    lv.checkpoint(group, at.step(41), 10, "intake")
    first = conveyor(group, at.step(54, -12, 0, 90), 24, 6, 4, BED)
    second = conveyor(group, at.step(64.5, 12, 0, -90), 24, 6, 4, BED)
    ledge(group, at.step(77), 10, 12)
    partition(group, at.step(SHORT - HALF))
    stamp(group, at.step(27, -10, -3))
    lv.carrot(group, stack(group, at.step(44, 11.5, 3.5), 3))
    route.hop(at.step(8), route="main").jump(at.step(5), route="expert")
    route.hop(at.step(17.5), route="main")
    route.jump(at.step(18.5), route="expert").jump(at.step(38.5))
    route.hop(at.step(43, 2), route="carrots")
    route.jump(at.step(44, 11.5, 3.5), route="carrots").jump(at.step(41, 1), route="carrots")
    route.hop(at.step(44), route="main").jump(at.step(44), 0.6, route="expert")
    route.jump(first.step(-2)).jump(second.step(-1)).jump(at.step(75))
    route.hop(at.step(83), route="main").bound(at.step(91), route="expert")


def posting(group: lv.Group, route: lv.Route, at: At) -> None:
    """The lock is at the far end of the cage, so the key has to go by belt."""
    entrance(group, at, "posting")
    key = lv.key(group, at.step(-3, 5.5), "diamond", "first_key")
    mouth = hopper(group, at, 116, 8)
    door = lv.door(group, partition(group, at.step(LONG - HALF)), 0.6, "posting_door")
    cage(group, at.step(120, LINE, 0.125), 5, 2.25)
    lock(group, at.step(120, LINE, 0.125), "diamond", door, "lock")
    for ahead in (40, 70, 100):
        slab(group, at, (ahead, ahead + 3), (LINE - 2, HALF), (HEADROOM + 0.25, 10), "panelling")
        lv.decor(group, at.step(ahead, LINE + 2, 6, 180), "cog", 2.5, spin=40)
    lv.hint(group, at.step(0, 4), "Put the key on the belt by the red box. {throw} throws it.", 12,
            when="holding diamond", until="on lock")
    lv.hint(group, at.step(120), "Go back with {respawn}, and put the key on the caged belt.",
            12, until="on lock", stuck=45)
    route.grab(at.step(-2, 7.5), key, route="main").catch(at.step(-1.5, 7.5), key, route="expert")
    route.hop(at.step(1.5, LINE)).throw(mouth, route="main")
    route.throw(mouth, when="passing", route="expert")
    route.hop(at.step(3, 4)).hop(at.step(11.5, -2), route="main")
    route.jump(at.step(11.5, -2), route="expert")
    for ahead, left, up in ((22, -4, 1.5), (32, -1, 3)):
        route.jump(stack(group, at.step(ahead, left, up, ahead), 3.75))
    route.jump(conveyor(group, at.step(38, -3, 3), 10, 4.5, 6, BED))
    route.jump(ledge(group, at.step(65, -3, 1), 10, 9).step(-1.5))
    route.hop(at.step(68, -3, 1), route="main")
    against = conveyor(group, at.step(94, -3, 1, 180), 19, 4.5, 3, BED)
    route.jump(against.step(5.5)).jump(against.step(-1.5), route="main")
    route.jump(against.step(-6.5), route="main")
    route.jump(against.step(-4.5), route="expert")
    route.jump(stack(group, at.step(99, -2, 1), 3.75)).jump(stack(group, at.step(109, -4, 1), 3.25))
    ledge(group, at.step(121, -1), 10, 12)
    perch = stack(group, at.step(112, -11.5, 5), 2.5)
    lv.carrot(group, perch)
    route.jump(perch, route="carrots").jump(at.step(119, -2)).wait(at.step(122.5)).hop(at.step(128))


def junction(group: lv.Group, at: At, lever: At, number: int) -> None:
    """A passing key opens a bin's lid, until the switch at `lever` wires it to the ram instead."""
    ram = group.entity("func_mover", lv.box(at.step(3, 1.125, 0.0625), 6, 0.25, 1, "boards_red"),
                       offset=lv.metres(*at.vector(left=-2.25)), time=0.5,
                       targetname=f"ram{number}")
    foot = at.with_z(BED).step(12)
    group.solid(lv.box(foot, 6, 3, 6.25, Paint("coals", "hazard")))
    lid = group.entity("func_mover", lv.box(foot.step(up=6.25), 6, 3, 0.25, "hazard"),
                       offset=lv.metres(*at.vector(left=3)), time=0.4)
    sensor = detector(group, at.step(1.5), 2.25, lid, 2, ("c5", "e5")[number - 1])
    switch(group, lever, sensor, ram)


def switch(group: lv.Group, at: At, sensor: lv.Entity, drives: lv.Entity) -> None:
    group.entity("trigger_switch", lv.box(at, 5, 6, 3, "trigger"), trigger=sensor, target=drives)
    lv.paving(group, at, 2, "boards_red")
    lv.light(group, at.step(up=2.5), 7, (255, 110, 90))


def lock(group: lv.Group, end: At, tag: str, door: lv.Entity, name: str) -> None:
    """A pedestal at the end of a belt, which catches across all of its width."""
    group.solid(lv.box(end.with_z(BED).step(1.5), 3, 2.5, end.z - 0.75 - BED, "copper"))
    seat = lv.pedestal(group, end.step(0.875, up=-0.75), tag, door, name=name, catch=True)
    seat.trigger.brushes = [lv.box(seat.top, 1.75, 2.5, 1.25, "trigger")]


def points(group: lv.Group, route: lv.Route, at: At) -> None:
    """Under the floor a key goes round and round, into a bin, until both rams are switched."""
    entrance(group, at, "points")
    door = lv.door(group, partition(group, at.step(SHORT - HALF)), 0.6, "points_door")
    table = at.step(HALF, 0, -HEADROOM - 0.125)
    cage(group, table, 58, 7, 3.5)
    ledge(group, at.step(77), 10, 12)
    lv.prop(group, table.step(3, 2.25), (0.8, 0.8, 0.8), 4, "ring", name="second_key")
    stop = group.entity("func_mover", lv.box(table.step(3.75, 2.25), 0.25, 2.25, 1, "boards_red"),
                        offset=lv.metres(0, 0, -1.125), time=0.2, targetname="stop")
    switch(group, at.step(10), detector(group, table.step(3, 2.25), 2.25, None, 1), stop)
    lv.hint(group, at.step(4), "Touch the red switch to start the line.", 12, until="open stop")
    for lane, (start, length) in enumerate(((0, 22), (12, 30), (32, 23))):
        conveyor(group, table.step(start, 2.25 - 2.25 * lane), length, 2.25, 6, BED)
    lock(group, table.step(55, -2.25), "ring", door, "sorted")
    levers = (ledge(group, at.step(63, -10.5, 7), 9, 7), ledge(group, at.step(33, 10.5, 8), 10, 7))
    for lane, lever in enumerate(reversed(levers)):
        junction(group, table.step(13 + 20 * lane, 2.25 - 2.25 * lane), lever, lane + 1)
    lv.hint(group, at.step(20), "The key falls into a bin. Two more switches work the rams.",
            12, until="open ram1 or open ram2")
    lv.hint(group, at.step(45), "One switch is by the way in, and two are on the high ledges. "
            "Climb on the right.", 40, until="on sorted", stuck=45)
    route.hop(at.step(0, 9)).hop(at.step(9, 0), route="main").hop(at.step(11.5, -8), route="main")
    route.jump(at.step(8.5, 0.5), route="expert").jump(at.step(12, -8), route="expert")
    route.jump(stack(group, at.step(21, -10.5, 2.5), 3.75))
    conveyor(group, at.step(27, -10.5, 5), 17, 4.5, 6, BED)
    route.jump(at.step(30.5, -10.5, 5)).jump(at.step(42, -10.5, 5), 0.6).jump(levers[0].step(-2))
    route.hop(levers[0].step(1, 1.5))
    route.jump(stack(group, at.step(68, 0, 9), 2.5), route="carrots")
    lv.carrot(group, at.step(68, 0, 9))
    conveyor(group, at.step(60, -1, 8, 90), 7, 4.5, 3, 0)
    route.jump(at.step(60, 1.5, 8))
    conveyor(group, at.step(64, 11, 8, 180), 14, 5, 6, BED)
    route.jump(at.step(54, 10.5, 8)).jump(levers[1].step(1.5)).hop(levers[1].step(-1, -1.5))
    route.jump(at.step(40, 0)).bound(at.step(54, -2.25)).hop(at.step(62, -2.25))
    route.bound(at.step(74))
    route.wait(at.step(78.5)).hop(at.step(84))


def express(group: lv.Group, route: lv.Route, at: At) -> None:
    """Each gate opens as the key comes to it, and shuts again behind the key."""
    entrance(group, at, "express")
    key = lv.key(group, at.step(-3, 5.5), "clover", "third_key")
    mouth = hopper(group, at, 102, 7.5)
    lv.hint(group, at.step(0, 4), "Put this key on the belt and race it. Each gate opens only as "
            "it goes by.",
            12, until="open gate1")
    lv.hint(group, at.step(0, 4), "{respawn} calls the key back.", 12,
            when="open gate2 or open gate3")
    for i, ahead in enumerate((40, 70, 100)):
        gate = lv.door(group, partition(group, at.step(ahead), -3, True), 0.35, f"gate{i + 1}")
        detector(group, at.step(ahead - 11, LINE, 0.125), 2.25, gate, 5, ("c5", "e5", "g5")[i])
        ledge(group, at.step(ahead - 2.5, -3), 9, 9)
        lv.hint(group, at.step(ahead - 4, -3), "Too late? {respawn} calls the key back.", 7,
                when=f"not open gate{i + 1}", stuck=6)
    route.grab(at.step(-2, 7.5), key, route="main").catch(at.step(-1.5, 7.5), key, route="expert")
    route.hop(at.step(1.5, LINE)).throw(mouth, route="main")
    route.throw(mouth, when="passing", route="expert")
    conveyor(group, at.step(7, -2, 0.125), 11, 5, 6, BED)
    route.hop(at.step(5, 1.5)).jump(at.step(15.5, -2)).jump(at.step(35.5, -3))
    conveyor(group, at.step(42, -3), 5, 5, 3, BED)
    route.jump(at.step(44.5, -3), 0.5).jump(conveyor(group, at.step(57, 4, 1, -90), 14, 5, 4, BED))
    conveyor(group, at.step(81, -3, 0, 180), 9, 5, 2, BED)
    route.jump(at.step(66, -3)).jump(at.step(76.5, -3), 0.8)
    route.jump(stack(group, at.step(85.5, -4, 1), 4)).jump(at.step(96, -3))
    dispatch(group, route, at)


def dispatch(group: lv.Group, route: lv.Route, at: At) -> None:
    """The finish is on a great envelope, before a pillar box."""
    slab(group, at, (102, LONG - HALF - 1), (-HALF, LINE - 2), (BED, 0), FLOOR)
    wall(group, at, (LONG - HALF - 1, LONG - HALF), (-HALF, HALF))
    letter = at.step(113, -3)
    group.solid(lv.box(letter, 8, 12, 0.25, "marble"))
    flap = letter.step(up=0.25)
    lv.path(group, [flap.step(3.5, 5.5), flap, flap.step(3.5, -5.5)], 0.25, "boards_red")
    lv.paving(group, letter.step(up=0.25), 1.75, "carpet")
    post = at.step(121.25, -3)
    group.solid(lv.prism(post, 12, 3.5, 1.5, "iron"),
                lv.prism(post.step(up=1.5), 12, 3.25, 9, "boards_red"),
                lv.prism(post.step(up=10.5), 12, 3.625, 0.625, "brass"),
                lv.prism(post.step(up=11.125), 12, 3.5, 1.5, "boards_red", taper=0.6),
                lv.box(post.step(-2.75, up=8), 1.25, 3, 0.75, "iron"))
    lv.decor(group, post.step(-3.25, up=5, turn=180), "clock", 0.75)
    for left, size in ((-12, 3), (4, 2.5)):
        parcel(group, parcel(group, at.step(121, left, turn=left), size).step(turn=25), 1.5)
    lv.bunting(group, at.step(108, -4), 18, 9)
    lv.finish(group, letter, 4)
    route.jump(at.step(106, -3), 0.6).hop(letter.step(up=0.25))
