"""A glide with the moon round a basalt tower in a stormy sea, and at last up the inside of it.

Every wind helps whoever holds the moon, until the gale in the tower's throat. Each checkpoint has
a moon of its own, so a rider is never left without one.
"""
import random

import levels as lv
from levels import At, Paint
from levels.parts.figures import hoop
from levels.parts.meadows import plant, wreath

PALETTE = lv.Palette(turf="stone", earth="basalt", rock="basalt", wall="basalt", floor="stone",
                     roof="basalt", trim="stone")
ROCK = Paint("stone", "basalt")
GLOW = (90, 255, 225)
BED = -4
LIFT = 16  # less than gravity, and more than half of it, so that it lifts only the moon's bearer
CLIFF, STACK, REFUGE = At(57, 0, 12), At(154, 34, 19, 95), At(142, 140, 17, 175)
PORCH = At(44, 132, 25, 290)
TOWER = PORCH.step(31)
CROWN = 28  # above the porch


def build() -> lv.Level:
    level = lv.Level(
        "Drifting Stones", look="sky", palette=PALETTE, tune=1, time="day", weather="storm",
        sea="water", horizon="peaks", sun_angle=230, sun_height=50, sky_color=(18, 24, 36),
        horizon_color=(88, 112, 122), fog_color=(62, 82, 94), cloud_color=(44, 54, 68),
        sea_color=(22, 58, 68), sun_color=(105, 120, 125), ambient_color=(128, 146, 165),
        fog_distance=lv.metres(210), foliage_color=(70, 105, 85),
        dyes="basalt 62 66 78, stone 138 150 156, lava 70 240 215, grass 80 115 95, rock 60 66 76")
    first = level.group("Causeway")
    route = lv.Route(level.group("Route"), lv.start(first, At(-6, -3, 2, 28)))
    lv.killbox(first, At(75, 70, BED + 0.75), 300, 300)
    moon = causeway(first, route)
    stones(level.group("Stones"), route)
    river(level.group("River of wind"), route)
    squalls(level.group("Squalls"), route)
    throat(level.group("Throat"), route, moon)
    tower(level.group("Tower"), route)
    skerries(level.group("Skerries"))
    return level


def column(group: lv.Group, top: At, radius: float) -> At:
    group.solid(lv.prism(top.with_z(BED), 6, radius, top.z - BED, ROCK))
    return top


def stack(group: lv.Group, top: At, radius: float, drop: float = 7) -> At:
    """A wide column, with thin ones round it that are up to `drop` lower."""
    dice = random.Random(round(top.x * 17 + top.y))
    for turn in range(0, 360, 30):
        down = min(0.25 + drop * dice.random(), top.z - BED - 1)
        column(group, top.step(turn=turn).step(radius * 1.04, up=-down), radius * 0.27)
    return column(group, top, radius)


def station(group: lv.Group, top: At, radius: float, name: str) -> None:
    stack(group, top, radius)
    lv.checkpoint(group, top, 2 * radius, name, height=14, length=2 * radius)
    lv.key(group, top.step(0, -radius / 2 - 0.5), "moon", f"{name}_moon", "float")
    lv.decor(group, top.step(0, 1 - radius), "obelisk", color=GLOW)
    lv.decor(group, top.step(0, radius - 1), "crystal", 1.5, color=GLOW)
    wreath(group, top, radius - 1, (60, 115, 240, 300), "grass fern rock grass", 1.2)


def shard(top: At, radius: float) -> list[lv.Brush]:
    """A floating stone: a bundle of columns, with a seam that glows."""
    brushes = [lv.prism(top.step(up=-0.5), 6, radius, 0.5, ROCK),
               lv.prism(top.step(up=-0.75), 6, radius + 0.0625, 0.25, "lava"),
               lv.prism(top.step(up=-0.75 - 2.25 * radius), 6, radius / 3, 2.25 * radius, "basalt")]
    for i in range(6):
        depth = radius * (0.6, 1.4, 0.9, 1.7, 0.5, 1.1)[i]
        brushes.append(lv.prism(top.step(turn=60 * i).step(radius * 2 / 3, up=-0.75 - depth), 6,
                                radius / 3, depth, "basalt"))
    return brushes


def drifter(group: lv.Group, top: At, radius: float, left: float, up: float,
            time: float) -> lv.Entity:
    return group.entity("func_mover", *shard(top, radius), loop=True, time=time,
                        offset=lv.metres(*top.vector(0, left, up)))


def blowhole(group: lv.Group, mouth: At, radius: float, top: float) -> None:
    """Its draught reaches the height `top`."""
    group.entity("func_illusionary", lv.prism(mouth, 6, radius * 0.7, 0.0625, "lava"))
    for turn in range(0, 360, 60):
        group.solid(lv.box(mouth.step(turn=turn).step(radius * 0.8), 0.5, radius, 0.1875, "basalt"))
    lv.wind(group, mouth, 2 * radius, 2 * radius, top - mouth.z, up=LIFT)


def sea_blowhole(group: lv.Group, mouth: At, radius: float, top: float) -> None:
    blowhole(group, stack(group, mouth, radius * 0.9, 4), radius, top)


def causeway(group: lv.Group, route: lv.Route) -> lv.Entity:
    """A glide and a blowhole, each with ground under it."""
    stack(group, At(2, 0, 2), 11, 3)
    stack(group, At(39, 0, 2), 7.5, 2)
    dice = random.Random(3)
    for i in range(20):
        row = i % 4
        column(group, At(14.5 + 4 * (i // 4) + 2 * (row % 2), 3.46 * row - 5.2,
                         -1.5 + 0.25 * int(3 * dice.random())), 2)
    moon = lv.key(group, At(4, 0, 2), "moon", "moon", "float")
    for turn in (60, 105, 150, 270, 315):
        lv.decor(group, At(4, 0, 2, turn).step(7.5, turn=180), "obelisk", 0.75, color=GLOW)
    lv.light(group, At(4, 0, 4), 8, GLOW)
    wreath(group, At(2, 0, 2), 9.5, (20, 80, 170, 200, 250, 335),
           "grass rock dead_tree fern dead_tree grass", 1.3)
    blowhole(group, At(42, 0, 2), 3, 13)
    station(group, CLIFF, 6.5, "cliff")
    lv.hint(group, At(0, 0, 2), "Take the moon: with it, a Power bounce is a long glide.", 9,
            until="holding moon")
    lv.hint(group, At(39, 0, 2), "Wind pushes you twice as hard with the moon. Hop into the "
            "draught, and steer out at the top.", 10, until="reached cliff")
    route.catch(At(3, -1.75, 2), moon).hop(At(10.5, 0, 2)).jump(At(32.5, 0, 2))
    route.glide(At(42, 0, 13)).hop(CLIFF.step(-3), action="land").hop(CLIFF.step(4))
    return moon


def stones(group: lv.Group, route: lv.Route) -> None:
    lv.hint(group, CLIFF, "The stones drift. Over one, {stomp} drops you onto it.", 7,
            until="stomped or reached stack")
    for top, radius, left in ((At(84, -6, 10.5), 3, 6), (At(106, 2, 9, 10), 2.5, -6),
                              (At(128, 3, 7.5, 25), 2.25, 5)):
        route.jump(top, parent=drifter(group, top, radius, left, 0, 5))
    sea_blowhole(group, At(145, 18, 0), 4, 21)
    lv.carrot(group, At(145, 18, 25.5))
    station(group, STACK, 6, "stack")
    route.glide(At(145, 18, 20), charge=1).glide(At(145, 18, 26), route="carrots")
    route.hop(STACK.step(-2), action="land").hop(STACK.step(3.5))


def river(group: lv.Group, route: lv.Route) -> None:
    """One flight of a hundred metres: a tail wind, and two blowholes to top up on."""
    lv.hint(group, STACK, "Ride the wind through the rings. Each blowhole gives back some height.",
            7, until="reached refuge")
    lv.wind(group, At(152, 66, 6, 95), 40, 26, 26, ahead=0.5)
    for i, (mouth, z) in enumerate(((At(157, 68, 3, 90), 17), (At(143, 104, 3, 105), 15))):
        sea_blowhole(group, mouth, 4.5, (26, 28)[i])
        ring = mouth.step(-7, up=z + 3 - mouth.z)
        group.solid(*hoop(ring, 5.5, 1.125, ("basalt", "basalt", "lava")))
        route.glide(At(mouth.x, mouth.y, (23, 21)[i]), charge=None if i else 1)
    lv.carrot(group, At(142.5, 122, 28))
    station(group, REFUGE, 6, "refuge")
    route.hop(REFUGE.step(0, 1), action="stomp").hop(REFUGE.step(3.5))


def squalls(group: lv.Group, route: lv.Route) -> None:
    """Stones that rise and fall, with a side wind before each: from the left, and then not."""
    lv.hint(group, REFUGE, "Turn left for the three stones, and steer against each side wind.", 7,
            when="reached refuge", until="reached porch")
    for i, (top, radius) in enumerate(((At(116, 144, 14, 175), 2.75), (At(94, 146, 13, 180), 2.5),
                                       (At(72, 144, 12, 185), 2.25))):
        lv.wind(group, top.step(-11, up=-8, turn=(90, -90)[i % 2]), 26, 10, 22, ahead=3.5)
        stone = drifter(group, top, radius, 0, 1.75, 3 + i / 2)
        route.jump(top, parent=stone)
        if i == 1:
            perch = column(group, top.step(2, -16, 0.5), 2)
            lv.carrot(group, perch)
            route.jump(perch, route="carrots").jump(top, parent=stone, route="carrots")
    sea_blowhole(group, At(52, 146, 4), 4, 27)
    route.glide(At(52, 146, 26), charge=1)


def throat(group: lv.Group, route: lv.Route, moon: lv.Entity) -> None:
    """The gale over the gap turns the moon's bearer back, but not the moon or the rider alone."""
    station(group, PORCH, 6, "porch")
    foot = PORCH.step(up=BED - PORCH.z)
    height = PORCH.z - BED
    group.solid(lv.box(foot.step(8.5), 7, 10, height - 0.0625, ROCK),
                lv.box(foot.step(22), 7, 10, height - 0.0625, ROCK),
                lv.box(PORCH.step(17.5, up=10), 17, 15, 2, "basalt"))
    for side in (-1, 1):
        group.solid(lv.box(foot.step(17.5, 5.5 * side), 15, 1, height + 10, "basalt"))
        for i in range(5):
            column(group, PORCH.step(10 + 3.25 * i, 6.75 * side, 13 + 1.5 * i + i % 2), 1.625)
        lv.decor(group, PORCH.step(21, 4 * side), "crystal", 1.25, color=GLOW)
        lv.decor(group, PORCH.step(7, 4 * side), "flag", 0.75, color=GLOW)
    group.entity("func_illusionary", *(lv.box(PORCH.step(ahead, up=-0.0625), 0.25, 10, 0.0625,
                                              "lava") for ahead in (11.875, 18.625)))
    lv.killbox(group, PORCH.step(15.25, up=-6), 6.5, 10)
    lv.wind(group, PORCH.step(15.25, up=-6), 6.5, 10, 16, ahead=-8.5)
    lv.hint(group, PORCH.step(9), "The gale pushes you twice as hard with the moon.", 6,
            when="holding moon", until="thrown")
    lv.hint(group, PORCH.step(9), "Look up a little, throw the moon across, and jump after it.",
            9, stuck=45)
    route.hop(PORCH.step(-1), action="land").hop(PORCH.step(10.75))
    route.throw(PORCH.step(22))
    route.jump(PORCH.step(20.5))
    route.grab(PORCH.step(22), moon)


def tower(group: lv.Group, route: lv.Route) -> None:
    """A ring of columns, whose draught is the only way to its crown."""
    column(group, TOWER, 7)
    blowhole(group, TOWER, 4.5, TOWER.z + CROWN - 3)
    for i in range(14):
        top = TOWER.step(turn=180 + 360 * i / 14).step(8.5, up=CROWN + (0.0625, 0.125)[i % 2])
        if i in (0, 1, 13):
            group.solid(lv.prism(top.step(up=10 - CROWN), 6, 2.125, CROWN - 10, ROCK))
        else:
            column(group, top, 2.125)
        if 2 < i < 12:
            column(group, top.step(3.25, up=-6 - 7 * (i * 5 % 4)), 2)
        if i % 2 == 0 and i not in (6, 8):
            group.solid(lv.prism(top.step(0.75), 6, 1, 4 + i % 4, "lava", taper=0.85))
    deck = TOWER.step(12, up=CROWN + 0.25)
    group.solid(*shard(deck, 5.5), *hoop(deck.step(2.5, up=7.5), 6, 1.5, ("lava",)))
    for z in (8, 20):
        lv.light(group, TOWER.step(up=z), 14, GLOW)
    group.entity("func_mover", *(brush for i in range(6) for brush in shard(
        TOWER.step(turn=60 * i).step(24, up=CROWN - 7 + 4 * (i % 3)), 2)), spin=8, pivot=TOWER)
    lv.finish(group, deck, 4, 6)
    route.glide(TOWER.step(up=CROWN + 1)).hop(deck, action="land")


def skerries(group: lv.Group) -> None:
    for x, y, z, radius in ((25, 32, 3, 4), (70, -38, 16, 6), (112, 50, 2, 6), (125, -35, 20, 7),
                            (195, 20, 24, 8), (192, 105, 28, 7), (165, 185, 22, 8),
                            (90, 195, 26, 7), (-25, 75, 12, 8), (18, -28, 6, 4), (105, 95, 1, 4)):
        top = stack(group, At(x, y, z, x), radius, 14)
        plant(group, top, "dead_tree", radius / 4)
    for x, y, z in ((95, 30, 34), (178, 70, 36), (115, 172, 34), (30, 60, 30), (100, -25, 26)):
        drifter(group, At(x, y, z, 5 * x), 3, 6, 2, 9)
