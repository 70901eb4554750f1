"""Down a long gallery to its great clock, and back along the other side, higher up.

Nothing drives what swings here. The bobs are in reach of each other when they hang still, and a
stomp always sets a rocker going, so the way stays open once everything has come to rest.
"""
import dataclasses

import levels as lv
from levels import At, Paint
from levels.parts.swinging import bell, bob, rocker

WEST, EAST, HALF = -14, 206, 22  # the hall's ends, and half of its width
BED, CEILING = -14, 33
OUT, BACK = At(0, -11, 6.75), At(0, 11, 13.5)  # the two lanes, where they pass the start
SWING = 1.0  # of the lean at which the bobs are let go; 0 tries the hall at rest


def build() -> lv.Level:
    palette = dataclasses.replace(lv.PALETTES["clockworks"], wall="panelling", floor="parquet")
    level = lv.Level("Pendulum Hall", look="clockworks", palette=palette, tune=1, time="day",
                     horizon="empty", sea="abyss", fog_color=(120, 70, 36),
                     fog_distance=lv.metres(300), ambient_color=(206, 184, 160),
                     dyes="panelling 98 68 50, iron 30 24 22, lapis 48 104 78")
    hall = level.group("Hall")
    gallery(hall)
    great_clock(level.group("Great clock"), At(EAST - 4, 0, 0, 180))
    route = lv.Route(level.group("Route"), lv.start(hall, At(-7, -2, 0, -12)))
    foyer(level.group("Foyer"), route)
    bobs(level.group("Bobs"), route)
    first_bell(level.group("First bell"), route)
    crossing(level.group("Crossing"), route)
    long_swings(level.group("Long swings"), route)
    last_bell(level.group("Last bell"), route)
    wave(level.group("Wave"), route)
    return level


def gallery(group: lv.Group) -> None:
    middle, length = At((WEST + EAST) / 2, 0), EAST - WEST
    group.solid(lv.box(middle.step(up=BED - 1), length, 2 * HALF, 1, "iron"),
                lv.box(middle.step(up=CEILING), length + 2, 2 * HALF + 2, 1, "parquet"))
    lv.killbox(group, middle.step(up=-3), length, 2 * HALF)
    for turn, reach, span in ((0, length / 2, 2 * HALF), (90, HALF, length),
                              (180, length / 2, 2 * HALF), (270, HALF, length)):
        foot = middle.step(turn=turn).step(reach + 0.5)
        for low, high, texture in ((BED, -4, "iron"), (-4, 12, "panelling"), (12, 13, "gold"),
                                   (13, 24, "lapis"), (24, 28, "windows"),
                                   (28, CEILING, "panelling")):
            group.solid(lv.box(foot.step(up=low), 1, span, high - low, texture))
    for i, x in enumerate(range(WEST + 10, EAST - 10, 20)):
        group.solid(lv.box(At(x, 0, CEILING - 1.5), 1.5, 2 * HALF, 1.5, "panelling"))
        lv.decor(group, At(x, 0, CEILING - 1.5), "chain", 2)
        lv.decor(group, At(x, 0, CEILING - 9.5), "chandelier", 2.25)
        for side in (-1, 1):
            face = At(x, side * HALF, 0, -90 * side)
            group.solid(lv.box(face.step(up=BED), 1.5, 2, CEILING - BED, "panelling"),
                        lv.extrude(face.step(up=CEILING - 6.5), [(0, 0), (5, 5), (0, 5)], 1,
                                   "wood"))
            lv.light(group, face.step(1.25, up=14 + 3.5 * side), 17, (255, 196, 120), True)
            portrait(group, At(x + 10, face.y, 4 + i % 2 * 2, face.yaw), i + side)
            niche = At(x + 10, face.y, 19, face.yaw)
            lv.decor(group, niche, "clock", 2 + (i + side) % 3 / 4)
            lv.decor(group, niche.step(0.375, up=-2), "pendulum", 1.25)


def portrait(group: lv.Group, at: At, index: int) -> None:
    """A framed panel on the wall, which `at` looks out of."""
    picture = ("gearwork", "mosaic", "stained_glass")[index % 3]
    group.entity("func_illusionary", lv.box(at.step(up=-0.375), 0.25, 6.75, 4.75, "gold"),
                 lv.box(at, 0.375, 6, 4, picture))


def great_clock(group: lv.Group, at: At) -> None:
    group.solid(lv.box(at.step(up=BED), 8, 14, 20 - BED, "panelling"),
                lv.box(at.step(up=20), 8, 17, 1, "gold"),
                lv.box(at.step(up=21), 8, 15, CEILING - 21, "panelling"),
                lv.box(at.step(4, up=3), 0.25, 11, 16, "gearwork"))
    lv.decor(group, at.step(4, up=27), "clock", 5.25)
    lv.decor(group, at.step(5, up=20), "pendulum", 3.5)
    lv.light(group, at.step(11, up=23), 24, (255, 226, 170))


def landing(group: lv.Group, top: At, length: float, width: float, name: str | None = None,
            back: float = 0) -> None:
    """A carpeted plinth, with a checkpoint `back` from its middle if it has a name."""
    group.solid(lv.box(top.step(up=-0.75), length, width, 0.75, Paint("parquet", "gold"), 0.5),
                lv.box(top.with_z(BED), length - 1, width - 1, top.z - 0.75 - BED, "panelling"))
    group.entity("func_illusionary", lv.box(top, length - 1.5, 3, 0.03125, "carpet"))
    for side in (-1, 1):
        lv.decor(group, top.step(1 - length / 2, side * (width / 2 - 0.75)), "lamp")
    for i in range(1, int(length // 12) + 1):
        lv.decor(group, top.step(8 * i - length / 2, 1 - width / 2, turn=90),
                 ("armillary", "statue", "telescope")[i % 3])
    if name:
        lv.checkpoint(group, top.step(-back), width, name, 9)


def longcase(group: lv.Group, at: At, height: float) -> At:
    """A clock to stand on. Returns the middle of its top."""
    group.solid(lv.box(at, 2, 2, height - 2.5, "wood"),
                lv.box(at.step(up=height - 2.5), 2.5, 2.5, 2.5, Paint("gold", "wood")))
    lv.decor(group, at.step(1.25, up=height - 1.25), "clock")
    lv.decor(group, at.step(1.125, up=height - 2.5), "pendulum", min(1, (height - 2.75) / 4.2))
    return at.step(up=height)


def vault(route: lv.Route, deck: lv.Deck, to: At) -> None:
    """Stomps on a rocker's near end, and leaves from its far end while that is up."""
    route.stomp(deck.top.step(-4.5), parent=deck.body).jump(deck.top.step(3.5), parent=deck.body)
    route.jump(to)


def foyer(group: lv.Group, route: lv.Route) -> None:
    """The first rocker stands on a floor, before a ledge that is too high for a bounce."""
    group.solid(lv.box(At(15, -9.5, BED), 58, 25, -BED, Paint("parquet", "panelling")))
    lv.path(group, [At(-9, -2), At(4, -4), At(10, OUT.y), At(16, OUT.y)], 4, "carpet")
    deck = rocker(group, At(28, OUT.y, 1.25), 0, "first_rocker")
    landing(group, OUT.step(44, up=0), 14, 14, "bobs")
    lv.hint(group, At(17, OUT.y), "Jump, and stomp with {stomp} on the striped end. The other end "
            "swings up.",
            12, until="reached bobs")
    lv.hint(group, At(28, OUT.y), "Power bounce off the stomp onto the raised end, and again from "
            "there.", 14, until="reached bobs", stuck=45)
    tops = [longcase(group, At(x, y, 0, 130), height)
            for x, y, height in ((6, -19, 4), (15, -19.5, 7.25))]
    lv.carrot(group, tops[1])
    for x, model in ((-9, "statue"), (-2, "armillary"), (24, "telescope"), (32, "statue")):
        lv.decor(group, At(x, -19.5, 0, 90), model, 1.25)
    group.solid(lv.box(At(15, 2.75, 1), 58, 0.5, 0.25, "gold"))
    for x in range(-12, 44, 3):
        group.solid(lv.prism(At(x, 2.75), 6, 0.1875, 1, "wood"))
    for x in (3, 15, 27, 39):
        lv.decor(group, At(x, 1.75), "lamp")
    route.hop(At(4, -4)).hop(At(4, -10), route="carrots").jump(tops[0], route="carrots")
    route.jump(tops[1], route="carrots").jump(At(11, -11), route="carrots")
    route.hop(At(15, OUT.y), route="main").jump(At(14, -10), route="expert")
    vault(route, deck, OUT.step(40))


def swing_over(group: lv.Group, route: lv.Route, rest: At, radius: float, lean: float,
               sideways: bool = True, drop: float = 0) -> None:
    deck = bob(group, rest, drop or CEILING - 0.75 - rest.z, radius, lean * SWING, sideways)
    route.jump(deck.top, parent=deck.body)


def bobs(group: lv.Group, route: lv.Route) -> None:
    lv.hint(group, OUT.step(47), "A bounce keeps the swing of what you leave.", 5,
            until="reached bell")
    route.hop(OUT.step(49), route="main").jump(OUT.step(49), route="expert")
    for i, lean in enumerate((5, -7, 7, -8)):
        swing_over(group, route, OUT.step(58.5 + 9.5 * i), 2, lean)
    route.jump(OUT.step(96.5))


def first_bell(group: lv.Group, route: lv.Route) -> None:
    """The bridge is too long to leap, and stays up once the bell has rung."""
    landing(group, OUT.step(112), 36, 15, "bell", 13)
    deck = rocker(group, OUT.step(115, -1, 1.625), OUT.z, "second_rocker")
    sunk = OUT.step(143, up=-13)
    bridge = group.entity("func_mover", lv.box(sunk.step(up=-0.75), 26, 5, 0.75,
                                               Paint("carpet", "gold")),
                          *(lv.prism(sunk.step(ahead, up=-21), 8, 0.625, 20.25, "brass")
                            for ahead in (-9, 9)),
                          offset=lv.metres(0, 0, 13), time=1.5, targetname="bridge")
    bell(group, deck, CEILING, bridge, 86400, "c5", "first_bell")
    lv.hint(group, OUT.step(106), "The swing ahead is a mallet. Ring its bell to raise the bridge.",
            9, until="open bridge")
    lv.hint(group, OUT.step(115), "Stomp on the very end of the stripes, to swing the mallet up.",
            18, until="open bridge", stuck=45)
    route.hop(OUT.step(102, -1), route="main").jump(OUT.step(102, -1), 0.5, route="expert")
    route.stomp(deck.top.step(-4.75), parent=deck.body).jump(deck.top.step(3), parent=deck.body)
    for ahead, lean in ((139, 16), (148, -16)):
        axle = OUT.step(ahead, 0, CEILING - 0.75 - OUT.z, 90)
        lv.pendulum(group, axle, axle.z - OUT.z - 1.5, lean * SWING, 1.125, 600)
        group.solid(lv.wheel(axle, 8, 0.875, 1.5, "brass"))
    route.jump(OUT.step(127.5), 0.6).wait(OUT.step(134, -1.625), route="main")
    route.wait(OUT.step(143.5, -1.625), route="main").hop(OUT.step(158, -1.625), route="main")
    route.jump(OUT.step(136, -1.5), route="expert").bound(OUT.step(160, -1.5), route="expert")


def crossing(group: lv.Group, route: lv.Route) -> None:
    """Under the great clock, where the rocker has nothing below it."""
    landing(group, OUT.step(173, -4), 34, 14, "crossing", 12)
    top = longcase(group, At(195, -18, BED, 180), 24.5)
    lv.carrot(group, top)
    deck = rocker(group, At(184, 0, OUT.z + 0.5, 90), BED, "third_rocker")
    landing(group, At(180, 15, BACK.z, 180), 22, 13, "swings", -4)
    route.hop(OUT.step(172, -3), route="main").bound(OUT.step(173, -3), route="expert")
    route.hop(OUT.step(187, -6), route="carrots").jump(top, route="carrots")
    route.jump(OUT.step(186, -6), route="carrots")
    route.hop(OUT.step(184, -2), route="main").jump(OUT.step(183, -2), route="expert")
    vault(route, deck, At(184, 12, BACK.z))


def long_swings(group: lv.Group, route: lv.Route) -> None:
    """These swing along the way, so the gaps open and close."""
    lane = At(171, 12, BACK.z, 180)
    aside = bob(group, lane.step(6.5, 8, turn=45), CEILING - 0.75 - lane.z, 1.5, 3 * SWING)
    lv.carrot(group, aside.top, aside.body)
    route.hop(lane.step(0, 1.5), route="carrots")
    route.jump(aside.top, parent=aside.body, route="carrots")
    route.jump(lane.step(-0.5, 1), route="carrots").hop(lane, route="main")
    route.jump(lane.step(-1), route="expert")
    for i in range(3):
        swing_over(group, route, lane.step(9.5 + 9.5 * i, i / 2), 2.125, 6, False)
    route.jump(At(133, BACK.y, BACK.z))


def last_bell(group: lv.Group, route: lv.Route) -> None:
    """Its steps sink again, so the stomp has to be the start of a run."""
    lane = At(120, BACK.y, BACK.z, 180)
    landing(group, lane, 31, 14, "race", 11)
    deck = rocker(group, lane.step(4, -1, 1.625), lane.z, "last_rocker")
    tops = [lane.step(23.5 + 10 * i, left) for i, left in enumerate((0, -2, 1))]
    steps = group.entity("func_mover", offset=lv.metres(0, 0, 18), time=1.5, targetname="steps")
    for top in tops:
        steps.brushes += [lv.prism(top.step(up=-18.75), 12, 1.625, 0.75, Paint("carpet", "gold")),
                          lv.prism(top.step(up=-46), 8, 0.625, 27.25, "brass")]
    bell(group, deck, CEILING, steps, 9, "g5", "last_bell")
    lv.hint(group, lane.step(-7), "This bell holds its steps up for nine seconds.", 8,
            until="reached wave")
    route.hop(lane.step(-9, -1)).stomp(deck.top.step(-4.75), parent=deck.body)
    route.jump(deck.top.step(3), parent=deck.body).jump(lane.step(13.5), 0.6)
    for top in tops:
        route.jump(top)
    route.jump(lane.step(53.5))


def wave(group: lv.Group, route: lv.Route) -> None:
    """Five small bobs, each a little quicker than the last, lead to a balcony over the start."""
    lane = At(62, BACK.y, BACK.z, 180)
    landing(group, lane, 14, 11, "wave")
    route.hop(lane.step(5), route="main").jump(lane.step(5), route="expert")
    for i in range(5):
        rest, drop = lane.step(14 + 9 * i, up=1 + i), 17.75 - i
        swing_over(group, route, rest, 1.875, 9, drop=drop)
    end = At(-5, BACK.y, BACK.z + 6, 180)
    landing(group, end, 18, 14)
    lv.arch(group, end.step(6), 7, 8.5)
    lv.decor(group, end.step(6, up=8.5), "bell", 2)
    for side in (-1, 1):
        longcase(group, end.step(4, 5.5 * side, turn=180), 6.5)
    lv.finish(group, end.step(2), 5)
    route.jump(end.step(-6.5)).hop(end.step(2))
