"""The sun is carried up a spire of ice, whose steps are too high for whoever holds it.

The way winds anticlockwise from the floes to the beacon. Every stretch can be gone down again with
empty hands, so a sun that was left behind can be fetched.
"""
import random

import levels as lv
from levels import At, Paint
from levels.parts.ice import (GREEN, SNOW, STEP, TOP, VIOLET, WARM, Climb, floe, girth, needle,
                              nets, shard)

PALETTE = lv.Palette(turf="snow", earth="ice", rock="ice", wall="ice", floor="snow", roof="ice",
                     trim="marble")
SEA = -1.5
LOW = STEP / 2


def build() -> lv.Level:
    level = lv.Level("The Spire", look="sky", palette=PALETTE, tune=2, time="night",
                     weather="aurora", sea="water", horizon="peaks", sea_color=(10, 45, 70),
                     sky_color=(6, 14, 44), horizon_color=(30, 110, 120), fog_color=(22, 70, 96),
                     ambient_color=(120, 165, 195), sun_color=(90, 120, 120), sun_angle=215,
                     sun_height=35, fog_distance=lv.metres(220), foliage_color=(170, 215, 225),
                     dyes="basalt 215 185 255, marble 190 215 240, rock 90 130 170, "
                     "grass 200 225 245, dirt 110 170 210, sand 150 200 230")
    shore = level.group("Shore")
    start = lv.start(shore, At(-112, -12, 0, 8))
    sun = lv.key(shore, At(-103, -9), "sun", name="sun", power="heavy")
    route = lv.Route(level.group("Route"), start)
    spire(level.group("Spire"))
    bergs(level.group("Bergs"))
    floes(shore, route, sun)
    climb = Climb(route, sun, 220)
    steps(level.group("Steps"), climb)
    shelves(level.group("Shelves"), climb)
    gale(level.group("Gale"), climb)
    thin_ice(level.group("Thin ice"), climb)
    geyser(level.group("Geyser"), climb)
    last_steps(level.group("Last steps"), climb)
    beacon(level.group("Beacon"), climb)
    nets(level.group("Nets"), climb.places + [At(-26, -19, STEP), At(-36, -20)])
    return level


def spire(group: lv.Group) -> None:
    tier = TOP / 6
    for i in range(6):
        z = i * tier - (2.1 if i == 0 else 0)
        high = (i + 1) * tier
        group.solid(lv.prism(At(0, 0, z, 15 * i), 12, girth(z), high - z - 0.75, "ice",
                             taper=1 - girth(high) / girth(z)),
                    lv.prism(At(0, 0, high - 0.75, 15 * i), 12, girth(high) + 0.25, 0.75, "snow"))
        for turn in range(40 * i, 360 + 40 * i, 90):
            lv.decor(group, At(0, 0, high - 5, turn).step(girth(high - 5) - 0.3), "crystal", 1.6,
                     tilt=40, color=VIOLET if i % 2 else GREEN)


def bergs(group: lv.Group) -> None:
    dice = random.Random(5)
    lv.killbox(group, At(-20, 0, SEA), 260, 260)
    for bearing in (10, 48, 85, 120, 150, 228, 262, 300, 335):
        at = At(0, 0, -2.1, bearing).step(52 + 25 * dice.random())
        group.solid(lv.prism(at, 7, 9, 1.5, SNOW, taper=0.1))
        for i in range(3):
            shard(group, at.step(turn=120 * i).step(3), 3.5 - 0.7 * i,
                  (30 - 9 * i) * (0.5 + dice.random() * 0.6), 1 + 2 * i)
        lv.decor(group, at.step(-6, 1, 1.5), "crystal", 2.5, clip=False, color=GREEN)


def floes(group: lv.Group, route: lv.Route, sun: lv.Entity) -> None:
    """The sun's short bounce, and then one high step with ground to fall on."""
    floe(group, At(-109, -11), 10)
    lv.light(group, At(-103, -9, 2.5), 9, WARM)
    for i, (x, y) in enumerate(((-110.0, -3), (-106, -3.5), (-115, -5), (-107, -19), (-113, -19))):
        lv.decor(group, At(x, y, 0, 50 * i), "pine", 0.9 + i % 3 / 5, color=(150, 200, 205))
    lv.hint(group, At(-110, -11), "Carry the sun to the beacon on the spire. {grab} takes it.", 8,
            until="holding sun")
    perch = At(-117, -17, 4.5)
    floe(group, perch, 1.25)
    lv.carrot(group, perch)
    route.hop(At(-111, -13), route="carrots").jump(perch, route="carrots")
    route.jump(At(-110, -11), 0.3, route="carrots")
    route.catch(At(-104.5, -10.5), sun).hop(At(-101.5, -11))
    for i, (x, y, z) in enumerate(((-95, -9, 0), (-88.5, -6.5, 0.5), (-82, -8, 1.5),
                                   (-76, -11.5, 2), (-70, -15, 1), (-63.5, -13, 0),
                                   (-57.5, -12, 0.5), (-51, -15, 0))):
        floe(group, At(x, y, z, 23 * i), 2.5)
        route.jump(At(x, y, z))
    for side in (-1, 1):
        shard(group, At(-76, -11.5, -2.1, -30).step(0, 9 * side, turn=-90 * side), 3, 19, 8)
    floe(group, At(-38, -20), 9)
    floe(group, At(-31.5, -21, STEP, 25), 4.25)
    lv.checkpoint(group, At(-43, -18, 0, -15), 12, "floes")
    lv.decor(group, At(-41, -13.5), "brazier")
    lv.decor(group, At(-44, -24), "flag", color=(255, 110, 60))
    lv.hint(group, At(-39, -20), "Too high for the sun's weight. Throw it up with {throw}, bounce "
            "after it, and catch it with {grab}.", 6, until="reached foot")
    route.jump(At(-44.5, -17.5)).jump(At(-38.5, -19.5))
    route.throw(At(-36.75, -20, 3), when="passing", lob=True)
    route.catch(At(-33, -20.5, STEP), sun, charge=1).hop(At(-29, -21, STEP))


def steps(group: lv.Group, climb: Climb) -> None:
    climb.at = climb.on(0, STEP)
    stone = At(-22.5, -17, STEP)
    floe(group, stone, 2.25)
    climb.route.jump(stone)
    climb.camp(group, "foot", 0, 0)


def shelves(group: lv.Group, climb: Climb) -> None:
    climb.go(group, [(7, 0, 2.5), (6, STEP, 2.5), (7, 0.5, 2.25), (5, LOW, 2),
                     (5, LOW, 2), (7, 0, 2.25), (6, STEP, 2.25), (7, 0, 2.25),
                     (6, STEP, 2.5)])
    climb.camp(group, "shelves", 7, 0.5)


def gale(group: lv.Group, climb: Climb) -> None:
    """Out over a ring of needles and back. The wind has no hold on the rider until the throw."""
    lv.hint(group, climb.at, "The gale cannot move you while you hold the sun.", 4,
            until="reached gale")
    for i, (rise, out) in enumerate(((0, 11), (0, 17), (STEP, 22), (0, 26), (0, 26), (STEP, 22),
                                     (LOW, 17), (LOW, 12), (0, 9))):
        start, top = climb.at, climb.on(6 if rise else 7, rise, out)
        needle(group, top, 2.25)
        if rise == STEP:
            climb.toss(start, top)
        else:
            climb.route.jump(top)
        if i in (2, 5):
            lv.wind(group, top.step(-3, up=-5), 14, 14, 11, ahead=7)
            lv.decor(group, top.step(0, -2), "flag", 0.7, clip=False, color=(255, 110, 60))
        if i == 3:
            spur = top.step(2, -7)
            needle(group, spur, 1.125)
            lv.carrot(group, spur)
            climb.route.jump(spur, route="carrots").jump(top, route="carrots")
    climb.camp(group, "gale", 7, 0)


def thin_ice(group: lv.Group, climb: Climb) -> None:
    lv.hint(group, climb.at, "Thin ice: a thrown sun goes straight through it. Catch it!", 4,
            until="reached thin_ice")
    climb.go(group, [(7, 0, 2.25), (6, STEP, 2.25), (7, 0, 2.25), (5, LOW, 2.25),
                     (5, LOW, 2.25), (6.5, 0, 2.25), (5.5, STEP, 2.5)], thin=True)
    climb.camp(group, "thin_ice", 7, 0.5)


def geyser(group: lv.Group, climb: Climb) -> None:
    """The draught lifts the rider and the sun, but only apart."""
    climb.go(group, [(7, 0, 2.25)])
    vent = climb.on(6, 0)
    climb.shelf(group, vent, 3.25)
    lv.paving(group, vent, 2, "grating")
    lv.light(group, vent.step(up=2), 10, GREEN)
    climb.places.append(vent.step(up=6))
    flue = vent.step(turn=12)
    group.solid(lv.box(flue.step(2.75, up=-0.25), 0.75, 5.5, 11, "ice"),
                *(lv.box(flue.step(0.75, side, -0.25), 3.25, 0.75, 16, "ice", taper=0.1)
                  for side in (-2.5, 2.5)))
    lv.wind(group, flue, 5, 5, 11, ahead=4, up=29)
    lv.wind(group, flue.step(up=11), 5, 5, 6, ahead=4.5)
    lv.wind(group, flue.step(-2.75, up=2.5), 3.5, 5, 13, ahead=14)  # turns back a rebound
    lv.hint(group, vent, "The draught cannot lift you with the sun. Let go of it, ride up after "
            "it, and take it again.", 6, when="holding sun", until="reached geyser", stuck=45)
    near = climb.on(6, 11)
    gate, far = climb.on(4.5), climb.on(4.5)
    for at in (near, gate, far):
        climb.shelf(group, at, 3.25)
    group.solid(lv.box(near.step(0, 4, -0.6), 5, 5, 0.58, SNOW))
    for at in (near, gate):
        group.solid(lv.box(at.step(0.5, -3), 6, 0.5, 1.25, SNOW, taper=0.1))
    climb.gate(group, gate, "geyser")
    climb.route.throw(flue.step(-2, up=3), when="leaving", lob=True)
    climb.route.glide(vent.step(up=11), charge=0.4)
    climb.route.catch(near, climb.sun).hop(gate).hop(far)


def last_steps(group: lv.Group, climb: Climb) -> None:
    climb.go(group, [(7, 0, 2.25), (6, STEP, 2.5), (5, LOW, 2.25)])
    climb.go(group, [(5, LOW, 2), (5, LOW, 2), (6.5, 0, 2.25), (5.5, STEP, 2.5)], thin=True)
    climb.go(group, [(5, LOW, 2)])
    climb.go(group, [(5, LOW, 2)], thin=True)
    climb.go(group, [(5, LOW, 2.25), (6, 0, 2.5)])


def beacon(group: lv.Group, climb: Climb) -> None:
    """The sun lifts the lantern off the finish, and sets it turning."""
    assert climb.at.z + STEP == TOP, climb.at
    top = At(0, 0, TOP, climb.bearing + 27)
    group.solid(lv.prism(top.step(up=-0.7), 12, 6.5, 0.75, Paint("snow", "gold")))
    top = top.step(up=0.05)
    lantern = group.entity("func_mover", lv.prism(top.step(up=4.5), 6, 2.5, 7, "gold", taper=0.97),
                           *(lv.box(top.step(turn=60 * i).step(1.875), 0.25, 2.3, 4.5,
                                    "stained_glass") for i in range(6)),
                           targetname="lantern", offset=lv.metres(0, 0, 6), time=2.5, spin=40,
                           pivot=top)
    lv.light(group, top.step(up=-2), 16, WARM, rides=lantern)
    lv.paving(group, top, 2, "coals")
    lv.finish(group, top, 2, 3)
    bowl = lv.pedestal(group, top.step(turn=95).step(4.5), "sun", lantern, name="beacon",
                       catch=True)
    lv.hint(group, top, "Give the sun to the pedestal.", 8, when="holding sun", until="placed sun")
    landing = top.step(5)
    climb.toss(climb.at, landing)
    climb.route.hop(top.step(turn=45).step(4.75)).throw(bowl, when="passing")
    spur = top.step(turn=45).step(15, up=1)
    climb.out = 8
    climb.thin_ice(group, spur.step(turn=90), 1.25)
    lv.carrot(group, spur)
    climb.route.jump(spur, route="carrots", action="stand")
    climb.route.jump(top.step(turn=45).step(4.5), route="carrots")
    climb.route.hop(top.step(3.5)).hop(top)
