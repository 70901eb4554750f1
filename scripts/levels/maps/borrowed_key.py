"""A sewer that leaves its cistern and comes round to it again, with three doors and one key.

The key starts in the first lock, and is taken back through a hatch from beyond the door. It is
thrown ahead through a grate to the second, and back into the cistern to the third. A pipe in its
own colour runs from each lock to its door.
"""
import levels as lv
from levels import At, Paint
from levels.parts.sewers import (GLOW, LAMP, drain, lantern, lock, screen, sluice, vault, water,
                                 weeds)
from levels.parts.stonework import block, pierced_floor, pierced_wall, round_pier

SEWER = lv.Palette(turf="moss", earth="moss", rock="rock", wall="crypt_wall", floor="cobble",
                   roof="brick", trim="stone")
WALK = Paint("cobble", "crypt_wall")
BED = -3
UPPER = 6.5  # the floor beyond the cistern
OUTFALL = 8


def build() -> lv.Level:
    level = lv.Level(
        "The Borrowed Key", look="crypt", palette=SEWER, tune=2, time="day", horizon="forest",
        sea="water", weather="fireflies", sun_angle=20, sun_height=68, sun_color=(190, 175, 90),
        ambient_color=(175, 195, 170), fog_color=(70, 120, 75), sea_color=(60, 140, 80),
        weather_color=(190, 255, 130), fog_distance=lv.metres(95),
        dyes="water 60 150 70, crypt_wall 110 135 110, brick 150 105 75, cobble 200 200 160, "
             "stone 185 185 155, iron 50 60 58, bounce 190 230 90")
    inflow = level.group("Inflow")
    route = lv.Route(level.group("Route"), lv.start(inflow, At(-47, 0)))
    key = first_door(inflow, route)
    last_lock = cistern(level.group("Cistern"), route)
    canal(level.group("Canal"), route)
    second_door(level.group("Second door"), route, key)
    rafts(level.group("Rafts"), route)
    mains(level.group("Mains"), route)
    third_door(level.group("Third door"), route, last_lock)
    outfall(level.group("Outfall"), route)
    return level


def first_door(group: lv.Group, route: lv.Route) -> lv.Entity:
    vault(group, At(-52, 0), 35, 16, 11)
    group.solid(block((-53, -52), (-9, 9), (BED, 12), "crypt_wall"),
                block((-52, -17), (8, 9), (BED, 12), "crypt_wall"),
                block((-52, -17), (-9, -8), (BED, 12), "crypt_wall"),
                block((-52, -41), (-8, 8), (BED, 0), WALK),
                block((-41, -33), (4.5, 8), (BED, 0), WALK),
                block((-35, -24), (-8, -4.5), (BED, 0), WALK),
                block((-41, -33), (-1.25, 1.25), (-0.375, 0), Paint("grating", "iron")),
                block((-24, -10), (-8, 8), (BED, 0), WALK))
    water(group, (-41, -24), (-8, 8), -1)
    for at in (At(-37, -8, 4, 90), At(-29, 8, 4, -90)):
        drain(group, at, 5)
    weeds(group, At(-42.5, -6.5), At(-43, 6.5), At(-34.5, 6.5), At(-22, -6.5), At(-22.5, 6.5))
    lantern(group, At(-20, 5, 6.5))
    screen(group, At(-16.5, 3.5), 9, 11, (0.75, 2.25), 0.625)
    group.solid(*pierced_wall((-17, -16), (-8, -1), (0, 11), "stone", ((-6.5, -2.5), (0, 4.5))),
                block((-17.25, -15.75), (-2.5, 5.125), (4, 4.25), "copper"),
                block((-16.75, -16.25), (4.875, 5.125), (2.4375, 4), "copper"))
    door = sluice(group, At(-16.5, -4.5), 4, "copper", "first_door")
    stand = lock(group, At(-16.5, 5), door, "copper", "first_lock", 0.5)
    key = lv.key(group, stand.top, "ring", "key", plinth=False)
    lv.checkpoint(group, At(-12, -6, yaw=-70), 7, "cistern")
    lv.hint(group, At(-44, 0), "Three doors, and one key. It is holding the first one open.", 8,
            until="reached cistern")
    lv.hint(group, At(-16.5, 0), "Go through first. Then take the key through the gold hatch with "
            "{grab}.",
            12, until="reached canal", when="not holding key or not reached cistern", stuck=45)
    route.hop(At(-34.5, 0)).jump(At(-22.5, -3)).hop(At(-19, -4.5)).hop(At(-14, -4))
    route.catch(At(-14.25, 3.75), key).hop(At(-12, -6))
    return key


def cistern(group: lv.Group, route: lv.Route) -> lv.Pedestal:
    """The way up passes the third lock, whose door is in sight but out of reach."""
    group.solid(*pierced_wall((-17, -16), (-17, 17), (BED, 24), "crypt_wall", ((-8, 8), (BED, 11))),
                *pierced_wall((16, 17), (-17, 17), (BED, 24), "crypt_wall",
                              ((-8, 8), (OUTFALL, 19))),
                *pierced_wall((-16, 16), (16, 17), (BED, 24), "crypt_wall", ((-8, 8), (5, 17.5))),
                block((-16, 16), (-17, -16), (BED, 24), "crypt_wall"),
                *pierced_floor((-17, 17), (-17, 17), (24, 25), "brick", ((0, 16), (-5, 11))),
                *(block((x, x + 0.25), (-5, 11), (24, 24.25), "iron") for x in range(2, 16, 2)),
                block((-16, -8), (-16, -11.5), (BED, 1), WALK),
                block((-8, 8), (12, 17), (UPPER - 0.5, UPPER), Paint("grating", "iron")))
    for x, y in ((-16, -16), (16, -16), (16, 16), (-16, 16)):
        group.solid(lv.prism(At(x, y, BED), 8, 2, 27, "brick"))
    water(group, (-16, 16), (-16, 16), -1)
    group.entity("func_illusionary", lv.extrude(At(0, 16, 5.5, -90), [
        (-1, 0), (0.25, 0), (2, -6.5), (1.5, -6.5)], 10, "water"))
    for at in (At(-6, -16, 12, 90), At(13, -16, 14, 90), At(-16, 12, 10), At(16, -11.5, 9, 180)):
        drain(group, at, at.z + 1)
    ledges = [At(-1.5, -12, 2, 90), At(8, -10.5, 3.5, 90), At(12.5, 8, 5, 180)]
    for at in ledges:
        back = 16 - max(abs(at.x), abs(at.y))
        group.solid(lv.extrude(at, [(-back, 0), (-back, -4), (2, -0.5), (2, 0)], 4,
                               Paint("cobble", "brick")))
    emblem = At(-3, 2.5, 13, 90)
    group.solid(*(lv.bar(emblem.step(up=1.5), 45 * i, -1.04, 1.04, 0.75, 0.625, "gold", 2.125)
                  for i in range(8)),
                lv.box(emblem.step(up=-8), 0.75, 0.625, 7, "gold"),
                *(lv.box(emblem.step(1.25, up=up), 1.75, 0.625, 0.75, "gold") for up in (-8, -6.5)))
    for up in (7.5, 11.25):
        lv.decor(group, emblem.step(up=up), "chain")
    lv.light(group, At(-8, 2.5, 10), 16, LAMP)
    island = round_pier(group, At(7, 0, 3.5), 3, BED)
    group.solid(block((7.75, 15.75), (-0.125, 0.125), (3.25, 3.625), "boards_red"),
                block((15.75, 16), (-0.125, 0.125), (3.25, OUTFALL), "boards_red"))
    lv.hint(group, island, "That opens the last door. There is another before it.", 6,
            when="on third_lock", until="reached grate")
    weeds(group, At(-12, 6.5), At(-13, -13.5, 1))
    lv.carrot(group, At(2.5, 7.5, 11))
    route.jump(At(-10.25, -13, 1), 0.6).jump(ledges[0], 0.7).jump(ledges[1], 0.8)
    route.jump(island.step(0.5, -1.5), 0.8).hop(island.step(1.5, 1))
    route.jump(ledges[2], 0.8).jump(At(5, 14.5, UPPER), 0.9)
    route.hop(At(0, 13, UPPER), route="carrots").jump(island.step(-1.5), route="carrots")
    for at in (island.step(1.5, 1.25), ledges[2], At(5, 14.5, UPPER)):
        route.jump(at, route="carrots")
    return lock(group, island.step(0, 0.5), None, "boards_red", "third_lock", 1.75)


def canal(group: lv.Group, route: lv.Route) -> None:
    """Buttresses block each bank in turn, so the way is from side to side."""
    vault(group, At(0, 17, UPPER, 90), 55, 16, 11)
    group.solid(*(block(x, (17, 72), (BED, 18.5), "crypt_wall") for x in ((-9, -8), (8, 9))),
                block((-8, 8), (64, 72), (BED, UPPER), WALK))
    water(group, (-8, 8), (17, 64), 5.5)
    lv.checkpoint(group, At(6, 20, UPPER, 90), 4, "canal")
    for side, y in ((1, (17, 28)), (-1, (27, 40)), (1, (39, 51)), (-1, (50, 58))):
        x = (4.25, 8) if side > 0 else (-8, -4.25)
        group.solid(block(x, y, (BED, UPPER), WALK))
        if y[1] < 58:
            group.solid(lv.box(At(side * 5.75, y[1] + 1, BED), 4.5, 2, 19, "brick", 0.5))
        weeds(group, At(side * 6.75, y[1] - 1.25, UPPER))
        drain(group, At(-side * 8, y[0] + 7, 10, 90 - 90 * side), 4.5)
        lantern(group, At(side * 3, y[0] + 3, 13.5))
    group.solid(block((-8, -5.5), (19, 21.5), (BED, UPPER), WALK))
    lv.carrot(group, At(-6.75, 20.25, UPPER))
    route.hop(At(5.5, 20, UPPER), route="carrots").jump(At(-6.5, 20.25, UPPER), route="carrots")
    route.hop(At(-6.25, 20.25, UPPER), action="stand", route="carrots")
    route.jump(At(5.5, 21, UPPER), route="carrots")
    route.hop(At(5.75, 24.5, UPPER)).jump(At(-5.75, 29, UPPER)).hop(At(-5.75, 36.5, UPPER))
    route.jump(At(5.75, 41.25, UPPER))
    route.hop(At(5.75, 47.5, UPPER)).jump(At(-5.75, 52.25, UPPER)).hop(At(-6, 56, UPPER))
    route.jump(At(-3.5, 66, UPPER))


def wicket(group: lv.Group, far: At, *homes: At) -> None:
    """Once the rider has been to `far`, it opens whenever the key lies at one of its old `homes`.

    Without it a respawn could leave the two on either side of the shut door. The volumes and the
    counterweight reach into the masonry, which hides the signs that are drawn on them.
    """
    panel = sluice(group, At(1.625, 72.5, UPPER, 90), 1.75, "stone", "wicket")
    panel.brushes.append(lv.box(At(1.625, 70, BED), 2, 2, 0.5, "iron"))
    watch = group.entity("trigger_plate",
                         *(lv.box(at.step(up=-2), 3.5, 3.5, 3.5, "trigger") for at in homes))
    group.entity("trigger_switch", lv.box(far.step(up=-3), 7, 17, 15, "trigger"), trigger=watch,
                 target=panel)


def second_door(group: lv.Group, route: lv.Route, key: lv.Entity) -> None:
    screen(group, At(-4, 72.5, UPPER, 90), 8, 11, (-2.5, 2.5), 1.4375)
    group.solid(*pierced_wall((0, 8), (72, 73), (UPPER, 18), "stone",
                              ((0.75, 2.5), (UPPER, UPPER + 4.5)), ((3.5, 7.5), (UPPER, 11))),
                block((-8, 8), (72, 73), (BED, UPPER), WALK),
                block((-4.125, -3.875), (73, 79.25), (UPPER - 0.25, UPPER), "boards_blue"),
                block((-4, 3.5), (71.5, 71.75), (UPPER, UPPER + 0.125), "boards_blue"),
                block((-3.25, 3), (80, 82.5), (UPPER - 0.375, UPPER), Paint("grating", "iron")),
                lv.prism(At(-4, 80, BED), 8, 1, UPPER - BED, "stone"))
    door = sluice(group, At(5.5, 72.5, UPPER, 90), 4, "boards_blue", "second_door")
    stand = lock(group, At(-4, 80, UPPER), door, "boards_blue", "second_lock", 1.75)
    lantern(group, At(-4, 80, 11.5))
    lv.decor(group, At(-4, 80, 19.5), "chain")
    near, far = At(0, 66.5, UPPER, 90), At(7, 82, UPPER)
    lv.checkpoint(group, near, 16, "grate", 11)
    lv.checkpoint(group, far, 17, "rafts", height=12, length=7).set(angle=0)
    wicket(group, far, At(-16.5, 5), At(-12, -6), At(6, 20, UPPER), near)
    lv.hint(group, far, "The key has washed back. Fetch it through the wicket.", 12,
            when="open wicket and not open second_door and not holding key")
    lv.hint(group, near, "Throw the key through the gold slot, at the blue lock.", 9,
            when="holding key", until="open second_door", stuck=45)
    lv.hint(group, near, "The only key is in a lock behind you. Borrow it back.", 9,
            when="placed key", until="open second_door", stuck=45)
    lv.hint(group, near, "{respawn} brings back a key that is out of reach.", 9,
            when="thrown and not holding key and not placed key", until="reached rafts", stuck=8)
    route.hop(At(-3.5, 69, UPPER)).throw(stand, route="main")
    route.throw(stand, when="passing", route="expert").hop(At(5, 70, UPPER))
    route.hop(At(5.5, 75, UPPER)).hop(At(3.5, 80.75, UPPER)).catch(At(-1.5, 81, UPPER), key)
    route.hop(At(9, 82, UPPER))


def rafts(group: lv.Group, route: lv.Route) -> None:
    vault(group, At(-8, 82, UPPER), 60, 18, 13, (-90, (0, 16)), (-90, (44, 60)))
    group.solid(block((-9, -8), (72, 92), (BED, 20.5), "crypt_wall"),
                block((52, 53), (72, 92), (BED, 20.5), "crypt_wall"),
                block((-8, 52), (91, 92), (BED, 20.5), "crypt_wall"),
                block((-8, 8), (72, 73), (17.5, 20.5), "crypt_wall"),
                *pierced_wall((8, 52), (72, 73), (BED, 20.5), "crypt_wall", ((36, 52), (BED, 17))),
                block((3, 11), (73, 91), (BED, UPPER), WALK),
                block((0, 3), (73, 76), (BED, UPPER), WALK),
                block((41, 52), (72, 84), (BED, UPPER), WALK))
    water(group, (-8, 52), (73, 91), 5.5)
    places = (At(17.5, 85, 6.25, 15), At(25, 79.5, 6.25, -20), At(33.5, 84, 6.25, 5))
    for i, at in enumerate(places):
        raft = lv.body(group, lv.box(at.step(up=-0.25), 4, 4, 0.25, Paint("planks", "wood")),
                       *(lv.wheel(at.step(way, up=-0.875), 8, 0.625, 4.25, "copper")
                         for way in (-1, 1)), mass=80, name=f"raft{i + 1}")
        lv.slider(group, at, raft, limits=(-0.375, 0.125), spring=14000, damping=1500)
        drain(group, At(at.x + 3, 91, 11, -90), 5.5)
        route.jump(at, 0.8, parent=raft)
    for i in range(9):
        lv.decor(group, At(13 + 3 * i, 75 + i % 2 * 14 + i % 3 / 2, 5.5, 50 * i), "lily", 2)
    weeds(group, At(9.5, 89, UPPER), At(4.5, 89.5, UPPER), At(50, 82.5, UPPER))
    lantern(group, At(44, 80, 15.5))
    route.jump(At(43, 80, UPPER), 0.8)


def mains(group: lv.Group, route: lv.Route) -> None:
    """Broken pipes lie along the water. A fungus is the way up to the last one."""
    vault(group, At(44, 72, UPPER, -90), 63, 16, 15)
    group.solid(*(block(x, (9, 72), (BED, 22.5), "crypt_wall") for x in ((35, 36), (52, 53))),
                block((36, 52), (72, 73), (20.5, 22.5), "crypt_wall"))
    water(group, (36, 52), (9, 73), 5.5)
    lv.checkpoint(group, At(46, 75, UPPER, -90), 10, "mains")
    for x, y, length, z in ((46, 66, 12, UPPER), (41, 51, 9, 7), (45, 17.5, 17, 12.5)):
        middle = At(x, y, z - 2.25)
        group.solid(lv.wheel(middle, 8, 2.25, length, "verdigris"),
                    lv.box(At(x, y, BED), 2.5, 2, middle.z - BED, "brick"),
                    *(lv.wheel(middle.step(0, end * (length / 2 - 0.5)), 8, 2.3125, 0.5, "copper")
                      for end in (-1, 1)))
    group.solid(lv.prism(At(47, 38, BED), 8, 2.5, 9, Paint("moss", "rock")))
    fungus = lv.toadstool(group, At(47, 38, 6), 1.5, 2.125)
    lv.light(group, fungus.step(up=2), 10, GLOW)
    lv.carrot(group, fungus.step(up=9.5))
    for y in (60, 44, 28):
        drain(group, At(52, y, 12, 180), 6.5)
        drain(group, At(36, y - 6, 14), 8.5)
        lantern(group, At(41, y, 17.5))
    route.hop(At(46, 72, UPPER)).hop(At(46, 62, UPPER)).jump(At(41, 53.5, 7), 0.8)
    route.hop(At(41, 48.5, 7)).jump(fungus).jump(fungus.step(0, -0.5), route="carrots")
    route.jump(At(45, 23.5, 12.5)).hop(At(45, 10.5, 12.5))


def third_door(group: lv.Group, route: lv.Route, stand: lv.Pedestal) -> None:
    caps = (At(32, 3, OUTFALL), At(32, -3, OUTFALL))
    water(group, (25, 39), (-8, 8), 7)
    drain(group, At(33, -8, 13, 90), 6)
    vault(group, At(17, 0, OUTFALL), 35, 16, 13, (90, (24, 32)))
    group.solid(block((17, 25), (-8, 8), (BED, OUTFALL), WALK),
                block((39, 53), (-8, 8), (BED, OUTFALL), WALK),
                *(lv.prism(at.step(up=-3), 10, 1.625, 3, Paint("grating", "copper"))
                  for at in caps),
                block((17, 53), (-9, -8), (BED, 22), "crypt_wall"),
                *pierced_wall((17, 53), (8, 9), (BED, 22.5), "crypt_wall",
                              ((41, 49), (12.5, 17.5))),
                *pierced_wall((52, 53), (-8, 8), (OUTFALL, 22), "stone", ((-2.5, 2.5), (8, 12.5))),
                block((16, 51.75), (-0.125, 0.125), (OUTFALL, OUTFALL + 0.0625), "boards_red"),
                lv.wheel(At(52, 0, 16, 90), 12, 2, 0.25, "grating"))
    screen(group, At(16.5, 0, OUTFALL), 16, 11, (-4, 4), 0.75)
    stand.trigger.set(target=sluice(group, At(52.5, 0, OUTFALL), 5, "boards_red", "third_door", 2))
    lv.checkpoint(group, At(22, 0, OUTFALL, 180), 16, "overlook", 12)
    weeds(group, *(At(x, y, OUTFALL) for x in (20, 41, 50) for y in (-6.5, 6.5)))
    for x in (24, 40):
        lantern(group, At(x, -3.5, 17))
    lv.hint(group, At(34, 0, OUTFALL), "Follow the red pipe, and throw the key back to its lock.",
            20, when="holding key", until="open third_door", stuck=45)
    lv.hint(group, At(20, 0, OUTFALL), "{respawn} brings back a key that is out of reach.", 6,
            when="not holding key and not placed key", until="open third_door", stuck=8)
    route.jump(At(41.5, 2, OUTFALL), 0.4).jump(caps[0], 0.8).jump(At(23, 2, OUTFALL), 0.8)
    route.hop(At(19.5, 1, OUTFALL)).throw(stand, route="main")
    route.throw(stand, when="passing", route="expert")
    route.hop(At(23, -2.5, OUTFALL)).jump(caps[1], 0.8).jump(At(41.5, -2, OUTFALL), 0.8)
    route.jump(At(50, -0.5, OUTFALL), 0.5, route="expert")
    route.hop(At(50, -0.5, OUTFALL), route="main")


def outfall(group: lv.Group, route: lv.Route) -> None:
    """Daylight at last."""
    garden = At(88, 0, 1.5)
    group.solid(block((53, 58), (-3.5, 3.5), (BED, OUTFALL), WALK))
    lv.island(group, garden, 20, 22, 4.5)
    stones = (At(65, 3, 5.5), At(73, -2, 3.5))
    for at in stones:
        group.solid(lv.prism(At(at.x, at.y, BED), 7, 3.5, at.z - BED, Paint("moss", "rock"), 0.25))
    group.entity("func_illusionary", lv.extrude(At(58, 0, 7), [
        (0, 0), (0.75, -0.25), (2.5, -10), (2, -10)], 5, "water"))
    lv.killbox(group, At(85, 0, -2.5), 64, 90)
    lv.arch(group, garden.step(3), 6, 7)
    lv.finish(group, garden.step(3), 5)
    for i, (ahead, left) in enumerate(((7, 8), (7, -8), (-1, 9), (-2, -9))):
        lv.decor(group, garden.step(ahead, left, turn=80 * i), "tree", 1.5)
        lv.decor(group, garden.step(ahead - 3, left * 0.6), "flowers", 2)
        lv.decor(group, garden.step(ahead - 5, left * 0.8), "reeds")
    route.hop(At(55.5, 0, OUTFALL)).jump(stones[0], 0.7).jump(stones[1], 0.6)
    route.jump(garden.step(-6), 0.6).hop(garden.step(3))
