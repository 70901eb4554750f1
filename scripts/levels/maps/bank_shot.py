"""A horseshoe of snowy cliffs round a fjord: up one arm by ice banks, and down the other at speed.

The red banks give height, or turn a bounce aside. The gold ones lie under a drop, where a stomp
turns the fall into speed. The last of those is the only way to the snow rabbit's island.
"""
import dataclasses
from collections.abc import Sequence

import levels as lv
from levels import At, Paint
from levels.parts.hillsides import bank, peak, run, shelf

FOOT = -3  # of every cliff
PISTE = 14  # its width between the berms
RED, BLUE, FROST = (225, 60, 60), (50, 110, 230), (120, 175, 180)


def build() -> lv.Level:
    palette = dataclasses.replace(lv.PALETTES["garden"], turf="snow", wall="ice", trim="snow")
    level = lv.Level(
        "Bank Shot", palette=palette, tune=2, weather="snow", sea="water", horizon="peaks",
        sky_color=(70, 135, 225), horizon_color=(205, 230, 250), fog_color=(195, 222, 248),
        fog_distance=lv.metres(330), sun_color=(135, 115, 75), ambient_color=(150, 175, 225),
        sun_angle=215, sun_height=38, sea_color=(40, 105, 165), foliage_color=(60, 125, 125),
        dyes="rock 112 138 178, grass 230 238 250, path 185 210 240, sand 205 228 250")
    group = level.group("Village")
    route = lv.Route(level.group("Route"), lv.start(group, At(-6, -3, yaw=22)))
    village(group, route)
    gorge(level.group("Gorge"), route, At(39, 0, 7.5))
    organ(level.group("Ice organ"), route, At(88, 0, 15.5))
    horn(level.group("Horn"), route, At(122, 0, 45.5))
    lip = summit(level.group("Summit"), route, At(160, 30.5, 57.5, 90))
    lip = upper_piste(level.group("Upper piste"), route, lip)
    lip = lower_piste(level.group("Lower piste"), route, lip)
    island(level.group("Island"), route, lip)
    mountains(level.group("Mountains"))
    return level


def ice_bank(group: lv.Group, top: At, length: float = 6, width: float = 6.5) -> At:
    return bank(group, top, length, width, 30, FOOT, "ice", Paint("boards_red", "boards_white"))


def pines(group: lv.Group, at: At, *spots: tuple[float, float]) -> None:
    for i, (ahead, left) in enumerate(spots):
        lv.decor(group, at.step(ahead, left, turn=50 * i), "pine", 1 + i * 3 % 5 / 6, color=FROST)


def gate(group: lv.Group, at: At, name: str, width: float = 14) -> None:
    lv.checkpoint(group, at, width, name, height=12)
    lv.bunting(group, at, width - 1, 9)


def village(group: lv.Group, route: lv.Route) -> None:
    shelf(group, At(14, -2), 58, 32, FOOT, 6)
    lv.killbox(group, At(70, 80, FOOT + 0.75), 400, 400)
    lv.path(group, [At(-10, -3), At(8, -1), At(20, 1), At(31, 0)], 3.5)
    for x, y, yaw, color in ((5, -11, 80, BLUE), (15, -12, 95, RED), (-6, -13, 60, RED)):
        lv.decor(group, At(x, y, 0, yaw), "cottage", 1.4, color=color)
    for x, y in ((3, -5), (14, 4), (25, -4)):
        lv.decor(group, At(x, y), "lamp")
    for x in range(-6, 18, 2):
        lv.decor(group, At(x, 13, yaw=90), "fence")
    pines(group, At(), (-11, 7), (36, 10), (33, -13), (37, -9), (23, -15), (10, -16), (-12, -8))
    snow_rabbit(group, At(21, -6, 0, 150), 0.7)
    ramp = ice_bank(group, At(35.5, 0, 1.75))
    lv.hint(group, At(29, 0), "A Power bounce up a slope goes higher.", 9, until="reached gorge")
    wall = bank(group, At(25, 10, 1.75, 90), 4.5, 7, 37, FOOT, "ice", "ice")
    lv.carrot(group, wall.step(1.25, up=7.75))
    route.hop(At(8, -1), route="main").hop(At(20, 0), route="main")
    route.hop(At(-3, -2.5), route="expert").bound(At(26, 0), route="expert")
    route.hop(At(25, 4), route="carrots").hop(wall, route="carrots")
    route.jump(wall.step(1.75, up=1.3), route="carrots").hop(At(26, 2), route="carrots")
    route.hop(At(27, 0), route="main").jump(ramp, 0.8).jump(At(42, 0, 7.5))


def gorge(group: lv.Group, route: lv.Route, at: At) -> None:
    """Banks on alternate walls, over a frozen stream that catches a miss."""
    shelf(group, at.step(26), 52, 26, FOOT)
    gate(group, at.step(7), "gorge", 20)
    lv.path(group, [at.step(14, -1), at.step(30, 0.5), at.step(47)], 4, "ice")
    pines(group, at, (3, 11), (11, 11.5), (4, -11), (12, -10))
    lv.hint(group, at.step(14), "A bank throws you sideways. Charge again in the air.", 8,
            until="reached organ")
    route.hop(at.step(8), route="main").hop(at.step(16), route="main")
    route.jump(at.step(15), route="expert")
    for i in range(4):
        side = (1, -1)[i % 2]
        top = at.step(23.5 + 7 * i, 3.75 * side, 2 + 1.5 * i, 90 * side)
        route.jump(ice_bank(group, top, 6, 9))
        peak(group, top.step(8.5, up=4 + i), 4, 7, FOOT)
    route.jump(at.step(52, 1, 8))


def organ(group: lv.Group, route: lv.Route, at: At) -> None:
    """A spiral of ice pipes, each too far above the last for a bounce from level ground."""
    shelf(group, at.step(18), 38, 30, FOOT)
    gate(group, at.step(7), "organ", 22)
    lv.paving(group, at.step(22), 7, "ice")
    pines(group, at, (2, 13), (11, 13), (3, -12), (10, -13))
    lv.hint(group, at.step(14), "Each slope climbs toward the next.", 7, until="reached horn")
    route.hop(at.step(9, 1), route="main").hop(at.step(15, 1), route="main")
    route.jump(at.step(13, -2), route="expert")
    top = at.step(19, -7, 1.75, -10)
    for i, turn in enumerate((55, 55, 20, -90, 0)):
        route.jump(ice_bank(group, top, 5.5, 6))
        if i == 3:
            spire = top.step(0, 8.5, 1)
            lv.pillar(group, At(spire.x, spire.y, at.z), spire.z - at.z, 4)
            lv.carrot(group, spire)
            route.jump(spire, route="carrots").jump(top, 0.7, route="carrots")
        top = top.step(6.25, up=5.5, turn=turn)
    route.jump(at.step(32, 11, 30))
    for ahead, left, height in ((32, -11, 14), (33, -7, 21), (33.5, -3, 26), (29, -13, 9)):
        group.solid(lv.prism(at.step(ahead, left), 6, 1.5, height, "ice", taper=0.7))


def horn(group: lv.Group, route: lv.Route, at: At) -> None:
    """Two banks round the back of a peak, with nothing under them."""
    shelf(group, at.step(0.5, 12), 9, 9, FOOT, 1.5)
    shelf(group, at.step(10.5, 1, -0.125), 21, 22, FOOT)
    gate(group, at.step(9, 1), "horn", 19)
    pines(group, at.step(up=-0.125), (3, -7), (14, -8))
    peak(group, at.step(22, 11, 15), 5, 11, FOOT)
    lv.hint(group, at.step(14), "Bank round the peak.", 6, until="reached summit")
    route.hop(at.step(6, 5), route="main").hop(at.step(17.5, -1), route="main")
    route.jump(at.step(7.5, 4), route="expert").jump(at.step(17.5, -1), route="expert")
    route.jump(ice_bank(group, at.step(26, -3, 1.5, -70), 7, 8))
    route.jump(ice_bank(group, at.step(34, 2, 3, -25), 7, 8))
    shelf(group, at.step(38, 20, 4.5), 20, 25, FOOT, 2)
    pines(group, at.step(38, 20, 4.5), (7, -8), (8, 2), (-7, 7))
    route.jump(at.step(34.5, 10.5, 4.5)).hop(at.step(37, 18, 4.5), route="main")
    route.jump(at.step(37, 19, 4.5), 0.7, route="expert")
    route.jump(ice_bank(group, at.step(38, 27, 6.25, 90)), 0.8)


def dive(group: lv.Group, route: lv.Route, lip: At) -> At:
    """A striped slope under `lip`, between poles that show from above. Returns its foot."""
    slope = lip.step(8, up=-6)
    bank(group, slope.step(turn=180), 9, 12, 30, FOOT, "ice", Paint("bounce", "gold"))
    for left in (-5.5, 5.5):
        lv.decor(group, slope.step(0, left, -0.25), "flag", 2.25, color=(255, 200, 50))
    route.stomp(slope)
    return slope.step(4.5, up=-2.625)


def ride(route: lv.Route, way: Sequence[At], *marks: float) -> None:
    """The expert's landings, as numbers of stations along the piste."""
    for mark in marks:
        a, b, share = way[int(mark)], way[int(mark) + 1], mark % 1
        route.jump(At(a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share,
                      a.z + (b.z - a.z) * share), route="expert")


def piste(group: lv.Group, at: At, legs: Sequence[tuple[float, float, float]]) -> list[At]:
    """Each leg is a length, a drop and a turn to the left. Returns the stations."""
    stations = [at]
    for length, drop, turn in legs:
        stations.append(stations[-1].step(turn=turn / 2).step(length, up=-drop, turn=turn / 2))
    run(group, stations, PISTE, FOOT, "sand")
    for i, station in enumerate(stations[1:-1]):
        for side in (-1, 1):
            lv.decor(group, station.step(0, side * PISTE / 2, -0.125), "flag", 0.8, clip=False,
                     color=(RED, BLUE)[i % 2])
            lv.decor(group, station.step(0, side * (PISTE / 2 + 5.5), 1.625), "pine",
                     1.1 + (i + side) % 3 / 4, color=FROST)
        if i % 2:
            fall = station.step(0, PISTE / 2 + 6.75, FOOT - station.z)
            group.solid(lv.prism(fall, 5, 3.5, station.z - FOOT + 1, "ice", taper=0.6))
    return stations


def summit(group: lv.Group, route: lv.Route, at: At) -> At:
    shelf(group, at.step(11), 22, 24, FOOT)
    gate(group, at.step(10), "summit", 22)
    lv.decor(group, at.step(5, -8, turn=90), "cottage", 1.2, color=RED)
    lv.decor(group, at.step(15, 9, turn=110), "telescope")
    lv.hint(group, at.step(17), "A striped slope lies between the flags. Leap, hold {charge}, "
            "dive with {stomp}, and let go as you land.", 9, until="reached crevasse")
    route.jump(at.step(3)).hop(at.step(19.5), route="main")
    route.jump(at.step(10), 0.6, route="expert").jump(at.step(19.5), 0.8, route="expert")
    return at.step(22)


def upper_piste(group: lv.Group, route: lv.Route, lip: At) -> At:
    """The first dive lands on the piste however it goes."""
    foot = dive(group, route, lip)
    way = piste(group, foot.step(-1), [(26, 4, 0), (14, 2.5, 0), *[(13, 2.25, 15)] * 6, (24, 0, 0)])
    lv.hint(group, way[2], "Keep up the Power bounces, and you keep the speed.", 22,
            until="reached crevasse")
    lv.arch(group, way[5].step(up=-1), 19, 15, 2)
    end = way[-1]
    gate(group, end.step(-12), "crevasse", 21)
    lv.hint(group, end.step(-6), "Only a stomp on the slope carries this far.", 8,
            when="respawned", until="reached jump", stuck=45)
    route.jump(way[1]).bound(way[4], 0.6, route="main").bound(way[7], 0.6, route="main")
    route.bound(end.step(-14), 0.6, route="main").hop(end.step(-2.5), route="main")
    ride(route, way, 2.8, 4.6, 6.3, 7.9, 8.8)
    return end


def lower_piste(group: lv.Group, route: lv.Route, lip: At) -> At:
    """It begins beyond a crevasse, and has a dip that kept speed flies over."""
    foot = dive(group, route, lip)
    way = piste(group, foot.step(17.5, up=-0.5),
                [(16, 1, 0), (10, 2.5, 0), (3, 3, 0), (13, -1.5, 0), *[(12, 1.25, 22.5)] * 6,
                 (16, 0, 0)])
    lv.arch(group, way[7].step(up=-1), 19, 15, 2)
    lv.carrot(group, way[2].step(4, -4.5, 4))
    end = way[-1]
    gate(group, end.step(-12), "jump", 21)
    route.jump(way[0].step(3.5, up=-0.25))
    route.jump(way[2].step(-3, up=0.75)).jump(way[4])
    route.hop(way[3].step(4, -4.5, 0.5), route="carrots")
    route.jump(way[2].step(-2, -4.5, 0.5), route="carrots")
    route.jump(way[4].step(-2, -4.5, -0.25), route="carrots")
    route.bound(way[7], 0.6, route="main").bound(end.step(-14), 0.6, route="main")
    route.hop(end.step(-2.5), route="main")
    ride(route, way, 5.6, 7.1, 8.5, 9.9, 10.8)
    return end


def island(group: lv.Group, route: lv.Route, lip: At) -> None:
    foot = dive(group, route, lip)
    middle = foot.step(34, up=-foot.z - 1)
    shelf(group, middle, 34, 30, FOOT, 8)
    lv.paving(group, middle.step(-4), 10, "ice")
    snow_rabbit(group, middle.step(10, turn=180), 5)
    lv.bunting(group, middle.step(-1), 20, 9)
    lv.finish(group, middle.step(1), 6, 8)
    pines(group, middle, (4, 12), (10, 10), (4, -12), (10, -10), (-6, 13), (-6, -13))
    for left in (-7, 7):
        lv.decor(group, middle.step(2, left), "brazier", 1.5)
    route.jump(middle.step(-13.5)).jump(middle.step(1))


def snow_rabbit(group: lv.Group, at: At, size: float) -> None:
    """`size` is the radius of its body."""
    def ball(base: At, radius: float) -> At:
        for height, wide, taper in ((0.5, 0.6, -2 / 3), (0.7, 1, 0), (0.5, 1, 0.45)):
            group.solid(lv.prism(base, 10, radius * wide, radius * height, "snow", taper))
            base = base.step(up=radius * height)
        return base

    neck = ball(at, size)
    group.solid(lv.prism(neck.step(up=-size / 8), 10, size * 0.68, size / 4, "boards_red"))
    crown = ball(neck, size * 0.7)
    for side in (-1, 1):
        root = crown.step(0, side * size * 0.2, -size / 8, 90 * side)
        ear = [(-0.1, 0), (0.12, 0), (0.42, 0.9), (0.3, 1.4), (0, 0.95)]
        group.solid(lv.extrude(root, [(x * size, z * size) for x, z in ear], size / 5, "snow"),
                    lv.wheel(neck.step(size * 0.68, side * size * 0.24, size * 0.74, 90), 8,
                             size / 12, size / 8, "basalt"))
    nose = [[(x * size, y * r * size, (0.5 + z * r) * size)
             for y, z in ((1, 0), (0, 1), (-1, 0), (0, -1))] for x, r in ((0.6, 0.15), (1.4, 0.02))]
    group.solid(lv.loft(neck, nose[0], nose[1], "copper"))


def mountains(group: lv.Group) -> None:
    for x, y, shoulder, radius in (
            (4, -36, 13, 15), (32, -37, 22, 16), (62, -36, 27, 18), (94, -40, 38, 19),
            (128, -39, 57, 19), (172, -32, 62, 22), (204, 12, 68, 24), (206, 62, 70, 23),
            (205, 112, 56, 21), (186, 165, 50, 24), (140, 200, 44, 23), (92, 206, 38, 22),
            (42, 203, 31, 21), (-8, 195, 26, 20), (-46, 158, 21, 19), (-30, -22, 11, 12)):
        peak(group, At(x, y, shoulder), radius * 0.8, radius * 1.4, FOOT)
