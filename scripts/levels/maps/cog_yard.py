"""Round a clock tower and up it, on wheels that add their speed to a bounce.

Flat gears sweep a jump sideways, rollers throw it far, and leaning gears throw it high. The way
runs anticlockwise from the yard, so that the tower is always on the left.
"""
import dataclasses

import levels as lv
from levels import At, Paint
from levels.parts.gears import Wheel, gear
from levels.parts.works import mounted_gear, mounted_roller, pier, post

BED = -16
TOWER = At(52, 62, 0)
SUMMIT = 33
METALS = ("brass", "copper", "gold")


def build() -> lv.Level:
    palette = dataclasses.replace(lv.PALETTES["clockworks"], floor="cobble")
    level = lv.Level("Cog Yard", look="clockworks", palette=palette, tune=1, time="day",
                     weather="clear", sea="water", horizon="town", sun_angle=215, sun_height=50,
                     fog_distance=lv.metres(380), fog_color=(240, 222, 170),
                     sea_color=(40, 96, 104),
                     dyes="cobble 214 192 150, iron 74 70 78, brass 232 184 72, brick 176 128 84")
    group = level.group("Yard")
    route = lv.Route(level.group("Route"), lv.start(group, At(-17, -12, 0, 35)))
    yard(group, route)
    train(level.group("Gear train"), route)
    rollers(level.group("Rollers"), route)
    winding_house(level.group("Winding house"), route)
    leaning_gears(level.group("Leaning gears"), route)
    climb(level.group("Climb"), route)
    tower(level.group("Tower"), route)
    return level


def halt(group: lv.Group, at: At, name: str, length: float = 14, width: float = 10) -> None:
    pier(group, at, length, width, BED)
    lv.checkpoint(group, at, width, name)
    lv.path(group, [at.step(2.5 - length / 2), at.step(length / 2 - 2.5)], 3, "brass")
    lv.decor(group, at.step(2.5, 0.875 - width / 2, turn=90), "valve")
    for side in (-1, 1):
        corner = at.step(length / 2 - 1.5, side * (width / 2 - 0.5), turn=180)
        lv.decor(group, corner, "pipe", 0.75)
        lv.decor(group, corner.step(0.25, up=2.75), "gauge")


def shed(group: lv.Group, at: At, length: float, height: float) -> None:
    """A workshop whose front faces the way that `at` does."""
    group.solid(lv.box(at, 8, length, height, "windows"),
                lv.box(at.step(up=height), 8.5, length + 0.5, 0.5, "brass"),
                lv.extrude(at.step(up=height + 0.5), [(-4.5, 0), (4.5, 0), (0, 3.5)], length + 1,
                           "copper"))
    lv.decor(group, at.step(-2, length / 3, height + 1), "chimney")
    for left, spin in ((-2, 30), (2, -30)):
        lv.decor(group, at.step(4.125, left, height - 1.5), "cog", 2, spin=spin)


def lip(group: lv.Group, edge: At) -> None:
    """A striped shelf that juts out from a pier, the way that `edge` faces."""
    group.solid(lv.extrude(edge, [(0, 0), (0, -0.625), (1.5, -0.25), (1.5, 0)], 12, "hazard"))


def cross(route: lv.Route, to: At) -> None:
    """Over a pier: the main route hops, and the expert one keeps its chain."""
    route.hop(to, route="main").jump(to, route="expert")


def yard(group: lv.Group, route: lv.Route) -> None:
    """Two gears in the paving, where nothing can go wrong, and then one over the water."""
    lv.killbox(group, At(70, 50, -7), 320, 300)
    pier(group, At(8, -2), 64, 40, BED, lamps=False)
    shed(group, At(-18, 10, 0, 0), 12, 8)
    shed(group, At(12, -16, 0, 90), 20, 8)
    first = Wheel(At(3, 0, 0.25), 16, 3.5)
    second = first.meshed(0, 20)
    gear(group, first)
    gear(group, second, "copper")
    gear(group, second.meshed(122, 10), "gold")
    lv.path(group, [At(-17, -12), At(-11, -6), At(-4, -4)], 3, "brass")
    lv.paving(group, At(-17, -12), 2.5, "copper")
    lv.hint(group, At(-3, -3), "A bounce keeps the speed of the rim. Take the side that goes your "
            "way.", 13, until="reached yard")
    for at in (At(-6, -19), At(-2.5, -19), At(27, -17, 0, 120)):
        lv.decor(group, at.step(turn=90), "boiler")
    for x in range(-8, 40, 11):
        lv.decor(group, At(x, 17), "lamp")
        lv.decor(group, At(x + 5, 17, 0, -90), "valve" if x % 2 else "flag")
    for at, size in ((At(24, 13, 0, 15), 3), (At(33, 12), 3.5), (At(33, 12, 3.5, 30), 2.75),
                     (At(36.5, 9, 0, 20), 1.5), (At(-20, -2), 1.5)):
        group.solid(lv.box(at, size, size, size, Paint("planks", "wood")))
    lv.arch(group, At(32, -3), 9, 9.5)
    lv.checkpoint(group, At(32, -3), 9, "yard")
    lv.decor(group, At(31.375, -3, 10.5, 180), "clock")
    lv.carrot(group, At(33, 12, 6.25))
    route.hop(At(-11, -6)).hop(At(-4, -4)).jump(first.rim(-90), 0.4)
    route.jump(second.rim(110, 3)).jump(At(27, -1))
    route.hop(At(24, 6), route="carrots").jump(At(24, 13, 3), route="carrots")
    route.jump(At(33, 12, 6.25), route="carrots").jump(At(29, -1), 0.5, route="carrots")

    flywheel = Wheel(At(50, 2), 20, 6)
    mounted_gear(group, flywheel, BED)
    lv.hint(group, At(35, -3), "Land on the right of the gear, and Power bounce straight on. It "
            "swings you left.", 6, until="reached train")
    cross(route, At(37.5, -3))
    route.jump(flywheel.rim(-90)).jump(At(64.5, 2))


def train(group: lv.Group, route: lv.Route) -> None:
    """Meshed gears turn opposite ways, so the good side changes at each."""
    halt(group, At(69.5, 2), "train", 18, 12)
    wheels = [Wheel(At(87, -2, 1), 16, -4)]
    for bearing, teeth in ((0, 18), (10, 16), (35, 16)):
        wheels.append(wheels[-1].meshed(bearing, teeth))
    wheels.append(Wheel(wheels[-1].top.step(7.5, 11, 1.5), 16, -4))
    for i, each in enumerate(wheels):
        mounted_gear(group, each, BED, METALS[i % 3])
    spur = wheels[2].meshed(-65, 8)
    lv.carrot(group, spur.top.step(up=0.125), mounted_gear(group, spur, BED, "verdigris"))
    cross(route, At(76, 2))
    route.jump(wheels[0].rim(85, 2.5)).jump(wheels[1].rim(-90, 3))
    route.jump(wheels[2].rim(105, 3))
    route.jump(wheels[2].top, route="carrots")
    route.jump(spur.top, route="carrots", action="stand")
    route.jump(wheels[3].top, route="carrots")
    route.jump(wheels[3].rim(-35, 3)).jump(wheels[4].rim(190, 3)).jump(At(133, 29, 4))


def rollers(group: lv.Group, route: lv.Route) -> None:
    """The gaps are too wide for any bounce from ground that stands still."""
    at = At(134, 40, 4, 90)
    halt(group, at.step(-3), "rollers", 23, 11)
    lv.hint(group, at, "A roller throws you far. Power bounce from its top.", 8,
            until="reached winding")
    cross(route, at.step(6))
    for ahead, left, width in ((17, 0, 8), (39, 0, 8), (61, 3, 7)):
        crown = at.step(ahead, left)
        mounted_roller(group, crown, 16, width, 5, BED)
        route.jump(crown)
    perch = at.step(75, -9)
    pier(group, perch, 5, 5, BED, lamps=False)
    lv.carrot(group, perch)
    route.jump(perch, route="carrots").jump(at.step(84, 3))


def winding_house(group: lv.Group, route: lv.Route) -> None:
    """The great roller stands still until its cog is back in place."""
    at = At(126, 128, 4, 180)
    pier(group, at, 30, 18, BED, lamps=False)
    lv.checkpoint(group, at, 14, "winding", length=28).set(angle=150)
    shed(group, At(144, 130, 4, 180), 12, 8)
    pier(group, At(145, 130, 4), 10, 15, BED, lamps=False)
    crown = at.step(24)
    lv.path(group, [at.step(-9), at.step(12.5)], 3, "brass")
    lv.path(group, [At(125, 131, 4), At(125, 135, 4)], 3, "copper")
    for ahead in (-6, -2, 2):
        lv.decor(group, at.step(ahead + 4, 7.5, turn=-90), "boiler" if ahead == -2 else "valve")
    great = mounted_roller(group, crown, 22, 9, 6.5, BED, "gold").set(targetname="great")
    socket = at.step(17.5, 6.5, 1.5)
    post(group, socket.step(up=-0.25), BED)
    group.solid(lv.prism(socket.step(up=-0.25), 8, 1.5, 0.25, "hazard"))
    drive = lv.pedestal(group, socket, "cog", great, name="drive", catch=True)

    guard = Wheel(At(127, 147, 4), 16, -5)
    mounted_gear(group, guard, BED, "gold")
    mounted_gear(group, guard.meshed(20, 10), BED, "copper")
    shelf = At(127, 163, 6, 90)
    pier(group, shelf, 10, 9, BED)
    lv.arch(group, shelf.step(3.5), 4, 5)
    cog = lv.key(group, shelf.step(2.5), "cog", "cog")
    lv.light(group, shelf.step(2, up=2.5), 6)
    lv.hint(group, at.step(8), "The great roller has lost a cog.", 10, until="holding cog")
    lv.hint(group, at.step(8), "{throw} throws the cog.", 10, when="holding cog", until="on drive")
    lv.hint(group, at, "Fetch the cog from beyond the gold gear, and throw it to the striped post.",
            30, until="on drive", stuck=45)
    cross(route, At(124, 134.5, 4))
    route.jump(guard.rim(185)).jump(shelf.step(-2))
    route.grab(shelf.step(0.5), cog, route="main").catch(shelf.step(0.5), cog, route="expert")
    route.hop(shelf.step(-2.5, -2)).jump(guard.rim(10)).jump(At(124, 132, 4))
    route.hop(at.step(11, 4)).throw(drive, route="main")
    route.throw(drive, when="passing", route="expert")
    route.hop(at.step(12.5)).jump(crown).jump(at.step(51))


def leaning_gears(group: lv.Group, route: lv.Route) -> None:
    """Each ledge is higher than a bounce, so only the rising side of the gear reaches it."""
    at = At(70, 128, 4, 180)
    halt(group, at, "leaning", 20, 13)
    lv.hint(group, at.step(4), "A leaning gear throws you high, from the side that rises.", 8,
            until="reached climb")
    first = Wheel(At(50, 124, 4, 0), 18, 6, 18)
    mounted_gear(group, first, BED)
    ledge = At(35, 119.5, 10.5, 180)
    pier(group, ledge, 15, 19, BED)
    lv.paving(group, ledge, 4, "gearwork")
    lip(group, At(42.5, 120, 10.5))
    second = Wheel(At(33, 99, 10.5, 90), 18, 6, 18)
    mounted_gear(group, second, BED, "copper")
    cross(route, at.step(7.5, -1))
    route.jump(first.rim(95, 1.75)).jump(ledge.step(-5, -2))
    cross(route, ledge.step(4, 7.5))
    route.jump(second.rim(185, 1.75)).jump(At(35, 89, 17))


def climb(group: lv.Group, route: lv.Route) -> None:
    """Small gears, each above the last, on the way round the tower."""
    at = At(35, 84, 17, -90)
    halt(group, at, "climb", 15, 16)
    lip(group, at.step(-7.5, turn=180))
    cross(route, at.step(5, -3))
    spot = At(29.5, 68, 19, -80)
    for i in range(5):
        middle = spot.step(turn=-15).step(0, 2.5)
        mounted_gear(group, Wheel(middle, 12, 4), BED, METALS[i % 3])
        route.jump(spot)
        spot = spot.step(11.5, up=2, turn=25)
    landing = At(72, 47, 29, 60)
    pier(group, landing, 13, 10, BED, lamps=False)
    route.jump(landing.step(-3.5))
    last = Wheel(At(70, 61, 31), 14, 6)
    mounted_gear(group, last, BED, "gold")
    cross(route, landing.step(4.5))
    route.jump(last.rim(65, 2.5)).jump(TOWER.step(8.5, 1, SUMMIT))


def tower(group: lv.Group, route: lv.Route) -> None:
    top = TOWER.step(up=SUMMIT)
    group.solid(lv.box(TOWER.step(up=BED), 20, 20, 20 - BED, "brick", 2, taper=0.2),
                lv.box(TOWER.step(up=20), 17, 17, 1, "brass", 1),
                lv.box(TOWER.step(up=21), 16, 16, SUMMIT - 22, "gearwork"),
                lv.box(top.step(up=-1), 21, 21, 1, "brass", 2),
                lv.box(top.step(up=9), 12, 12, 0.75, "brass"),
                lv.box(top.step(up=9.75), 11, 11, 10, "copper", taper=0.95))
    for turn in range(0, 360, 90):
        face = TOWER.step(turn=turn)
        lv.decor(group, face.step(8, up=26.5), "clock", 4.5)
        lv.decor(group, face.step(9, -3, 12), "cog", 5, spin=10)
        lv.decor(group, face.step(9.375, 3.75, 4.5), "cog", 5, spin=-10)
        lv.pillar(group, face.step(5, -5, SUMMIT), 9)
        lv.decor(group, face.step(9, 9, SUMMIT), "flag")
    lv.decor(group, top.step(up=9), "bell", 2)
    lv.paving(group, top, 4, "enamel")
    lv.finish(group, top, 4)
    route.hop(top)
