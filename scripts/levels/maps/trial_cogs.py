"""A clockwork toy in sweet colours: one chain over gears and rollers, with no ground between."""
import dataclasses

import levels as lv
from levels import At, Paint
from levels.parts.gears import Wheel
from levels.parts.works import mounted_gear, mounted_roller

BED = -16
COLOURS = ("brass", "copper", "verdigris")  # dyed pink, mint and lilac


def build() -> lv.Level:
    palette = dataclasses.replace(lv.PALETTES["clockworks"], wall="boards_white")
    level = lv.Level("Wind-Up", look="clockworks", palette=palette, unlock=28, tune=2, time="day",
                     weather="clear", sea="snow", horizon="empty", sea_color=(250, 214, 110),
                     sky_color=(90, 205, 200), horizon_color=(255, 240, 190),
                     fog_color=(255, 232, 170), sun_color=(120, 110, 90), sun_angle=200,
                     dyes="brass 255 110 170, copper 90 220 180, verdigris 160 120 240, "
                          "iron 90 50 110")
    toy = level.group("Toy")
    route = lv.Route(level.group("Route"), lv.start(toy, At(-2, 0)))
    lv.killbox(toy, At(60, 40, -7), 260, 220)
    cake(toy, At(), 5.5)
    lv.hint(toy, At(), "Never stop. Land on the side that goes your way.", 6, until="powered 2")
    route.hop(At(3.5, 0))

    spot = At(14, 0, 0, 25)
    for i, (way, turn) in enumerate(((1, -50), (-1, 50), (1, 25), (1, 25), (1, 15))):
        middle = spot.step(turn=-20 * way).step(0, 2.5 * way)
        mounted_gear(toy, Wheel(middle, 12, 4.5 * way), BED, COLOURS[i % 3])
        route.jump(spot)
        spot = spot.step(12, up=1, turn=turn)
    spot = spot.step(turn=-10)
    for i, (reach, turn) in enumerate(((22, 12), (24, -12), (25, 0))):
        mounted_roller(toy, spot, 14, 5.5 - i / 2, 5, BED, COLOURS[1 + i % 2])
        route.jump(spot)
        spot = spot.step(reach, turn=turn)
    cake(toy, spot.step(2), 7)
    for side in (-1, 1):
        lv.decor(toy, spot.step(8, 9 * side, 3), "balloon", color=(255, 110, 170))
    winder(toy, spot.step(7.5))
    lv.finish(toy, spot.step(3.5), 5)
    route.jump(spot.step(-1)).hop(spot.step(3.5))

    for i, (x, y, z) in enumerate(((24, 30, -2), (50, -26, 2), (84, 6, 0), (38, 62, 6),
                                   (108, 56, 4), (-6, 34, 5))):
        lv.decor(toy, At(x, y, z), "balloon", 1.25,
                 color=((255, 110, 170), (90, 220, 180), (160, 120, 240))[i % 3])
    return level


def cake(group: lv.Group, top: At, radius: float) -> None:
    """A tower of layers."""
    for tier in range(4):
        height = (top.z - BED) / 4
        group.solid(lv.prism(top.step(up=-height * (tier + 1)), 16, radius, height,
                             Paint("enamel", COLOURS[tier % 3])))
    lv.bunting(group, top, 2 * radius - 1)


def winder(group: lv.Group, at: At) -> None:
    """The toy's key, which turns over the finish."""
    group.solid(lv.prism(at, 8, 0.625, 9, "gold"))
    group.entity("func_mover", *(lv.wheel(at.step(ahead, up=11), 12, 2.75, 0.5, "gold")
                                 for ahead in (-2.75, 2.75)),
                 lv.prism(at.step(up=9), 8, 0.75, 3, "gold"), spin=45, pivot=at)
