"""Fetch the sun from the hearth, and carry it up two stacks in which lava rises after it.

The lava rises only for the sun's weight, and drains in a moment. So a respawn finds it low, and a
rider who has left the sun behind can always go back. Every blast has lulls, so the way on is open
to empty hands too.
"""
import levels as lv
from levels import At, Paint
from levels.parts.foundry import (DECK, FIRE, LAKE, SOOT, SUN, anvil, bracket, conveyor, ledge,
                                  stage, tuyere)
from levels.parts.stonework import block, grate

IRON = lv.Palette(turf=Paint("metal", "hazard"), earth="iron", rock="basalt", wall="iron",
                  floor="metal", roof="iron", trim="copper")
SIDES = 12
LITTLE, GREAT = At(34, 56, 0, -30), At(34, -2, 21, 180)


def build() -> lv.Level:
    level = lv.Level(
        "The Furnace", look="clockworks", palette=IRON, tune=1, horizon="works", sea="lava",
        weather="embers", sun_angle=200, sun_height=55, sun_color=(135, 115, 100),
        ambient_color=(175, 130, 120), fog_color=(70, 16, 8), fog_distance=lv.metres(130),
        dyes="iron 58 54 62, metal 128 130 146, belt 150 140 130, grating 90 86 92, "
             "basalt 170 85 45")
    yard = level.group("Yard")
    route = lv.Route(level.group("Route"), lv.start(yard, At(-26, -34, 0, 14)))
    lv.killbox(yard, At(30, 10, LAKE + 0.625), 240, 240)
    sun = blasts(yard, route)
    belts(level.group("Belts"), route)
    little_stack(level.group("Little stack"), route)
    flue(level.group("Flue"), route, sun)
    cranes(level.group("Cranes"), route)
    great_stack(level.group("Great stack"), route)
    return level


def blasts(group: lv.Group, route: lv.Route) -> lv.Entity:
    """With empty hands, each blast has to be timed. The first has a floor under it."""
    stage(group, At(-20, -34), 20, 12)
    tuyere(group, At(-17, -34, 0, 90), 2)
    for at in (At(-28.5, -38.5), At(-28.5, -29.5)):
        lv.decor(group, at.step(6), "brazier", 1.25)
    lv.decor(group, At(-12, -29.5, 0, 200), "boiler")
    lv.decor(group, At(-11.5, -39, 0, 160), "valve", 1.5)
    group.entity("func_illusionary", block((-19.25, -14.75), (-40, -28), (0, 0.03125), "grating"))
    lv.hint(group, At(-25, -34), "Cross between the blasts, or hold {plant} to stand firm.", 9,
            until="reached hearth")
    route.wait(At(-21, -34)).jump(At(-12, -34), 0.8)
    tops = [anvil(group, At(x, y), 2.125) for x, y in ((-2, -33), (9, -34), (20, -36), (31, -35))]
    tuyere(group, At(3.5, -33.5, 0, -90), 1.75)
    tuyere(group, At(25.5, -35.5, 0, 90), 1.75)
    route.wait(tops[0], charge=1).jump(tops[1]).wait(tops[2], charge=1).jump(tops[3])
    hearth = stage(group, At(47, -34), 16, 14)
    lv.checkpoint(group, At(43, -34), 13, "hearth")
    group.solid(block((55, 59), (-40, -29.5), (LAKE, 10), "furnace"),
                block((54.75, 55), (-37.75, -31.75), (0, 6.5), "coals"),
                lv.box(At(57, -34.75, 10), 5, 11.5, 6, "iron", taper=0.5))
    lv.arch(group, At(54.5, -34.75), 6, 6.5)
    lv.decor(group, At(57, -34.75, 16), "chimney", 1.5, color=SOOT)
    lv.decor(group, At(52, -39.5, 0, 135), "boiler")
    lv.light(group, hearth.step(3, up=3), 12, SUN)
    sun = lv.key(group, hearth.step(3), "sun", "sun", "heavy")
    lv.hint(group, hearth, "No wind can move you while you hold the sun. Take it to the top.", 9,
            until="reached foot")
    route.jump(At(41.5, -34)).catch(At(48.25, -33), sun)
    return sun


def belts(group: lv.Group, route: lv.Route) -> None:
    """A belt that runs your way makes up for the sun's short bounce; the others have to be fought.
    """
    route.hop(At(52, -28.5))
    for x, y, yaw, length, speed in ((57, -21, 60, 6, 3), (62, -11.5, 60, 6, 4), (65, 0, 0, 7, 2.5),
                                     (64, 7.5, 180, 7, 2.5), (65, 16, 90, 6, 5)):
        top = conveyor(group, At(x, y, 0, yaw), length, 3, speed)
        group.solid(lv.box(At(x, y, LAKE, yaw), length - 2, 2, -0.75 - LAKE, "furnace"))
        route.jump(top)
    tuyere(group, At(64.5, 3.75, 0, 180), 1.5)
    tuyere(group, At(65, 22.5, 0, 180), 1.25)
    lv.carrot(group, anvil(group, At(57.5, 28.5, 0.5), 1.25))
    first = anvil(group, At(65, 28.5), 2)
    route.jump(first).jump(At(57.5, 28.5, 0.5), route="carrots").jump(first, route="carrots")
    route.jump(anvil(group, At(62, 35.5), 1.5))
    route.jump(LITTLE.step(24, -1.5))


def stack(group: lv.Group, at: At, radius: float, height: float) -> None:
    """A shaft that is open at the top, with a doorway ahead of `at`, which is in its middle."""
    width = 2 * (radius + 1) * lv.direction(15)[1] / lv.direction(15)[0]

    def course(side: At, low: float, high: float, near: float, far: float,
               texture: str) -> lv.Brush:
        outline = [(r, way * r * width / 2 / (radius + 1)) for r, way in
                   ((near, -1), (far, -1), (far, 1), (near, 1))]
        return lv.slab(side, outline, low, high, texture)

    for i in range(SIDES):
        side = at.step(turn=30 * i)
        group.solid(course(side, -0.625 if i else 5.5, height - 0.5, radius, radius + 1, "iron"),
                    course(side, LAKE - at.z, -0.625, radius, radius + 1, "furnace"),
                    course(side, height - 0.5, height, radius - 0.125, radius + 1.5, "copper"))
        # Hoops and vents are only drawn, since a rider can climb by the least lip.
        storeys = range(6 - int(at.z), int(height) - 2, 7)
        group.entity("func_illusionary",
                     *(course(side, z, z + 0.625, radius - 0.0625, radius + 1.125, "copper")
                       for z in storeys),
                     *(lv.box(side.step(radius + 0.5, up=z + 1.5), 1.125, 1.25, 2.5, "coals")
                       for z in storeys if i % 2))
        if i % 3 == 1:
            flue_foot = At(at.x, at.y, LAKE, side.yaw + 15).step(radius + 2.375)
            tall = at.z + height - LAKE - 7
            group.solid(lv.prism(flue_foot, 8, 0.75, tall, "copper"))
            lv.decor(group, flue_foot.step(up=tall), "chimney", 0.75, color=SOOT)


def rising_lava(group: lv.Group, at: At, radius: float, rise: float, speed: float,
                name: str) -> None:
    """A mover would sink as slowly as it rose. This is a body that sinks by its own weight against
    a damper, and a long weak spring from a mover far overhead just outweighs that.
    """
    low, mass, drain, reach = at.step(up=-2.5), 1000, 9, 600
    damping = mass * 20 / drain
    hook = group.entity("func_mover", lv.box(at.step(radius + 0.5, up=7), 0.25, 0.25, 0.25, "clip"),
                        targetname=name, offset=lv.metres(0, 0, reach), time=0.5)
    lava = lv.body(group, lv.prism(low.step(up=-1), SIDES, radius + 0.25, 1, "lava"), mass=mass,
                   name=name + "_lava")
    lv.slider(group, low, lava, limits=(0, rise), damping=damping)
    lv.slider(group, low, lava, hook, spring=damping * (drain + speed) / (reach - rise / 2))
    group.entity("trigger_kill", lv.prism(low.step(up=-1.5), SIDES, radius - 0.25, 1.625,
                                          "trigger"), parent=lava)
    group.entity("trigger_plate", lv.prism(low, SIDES, radius - 1.5, rise + 8, "trigger"),
                 mass=150, hold=0.75, target=hook, chime="c4")
    for i in range(3):
        lv.light(group, low.step(turn=120 * i).step(radius / 2, up=2), radius, FIRE, rides=lava)


def little_stack(group: lv.Group, route: lv.Route) -> None:
    """Most of a turn, with the lava at a walk."""
    stage(group, LITTLE.step(19), 14, 7)
    lv.checkpoint(group, LITTLE.step(18, turn=180), 7, "foot")
    stack(group, LITTLE, 12, 11)
    rising_lava(group, LITTLE, 12, 12, 0.625, "little_tide")
    lv.hint(group, LITTLE.step(14), "The lava rises after the sun. Keep climbing!", 8,
            until="reached flue")
    route.jump(LITTLE.step(16), 0.9, route="expert").hop(LITTLE.step(14), route="main")
    route.hop(ledge(group, LITTLE.step(10), 4, 2))
    prize = anvil(group, LITTLE.step(up=6.25, turn=187.5).step(2.5), 1.25)
    lv.carrot(group, prize)
    for i in range(1, 9):
        top = ledge(group, LITTLE.step(up=1.25 * i, turn=37.5 * i).step(9.5), 3, 2.5)
        route.jump(top)
        if i == 5:
            route.jump(prize, route="carrots").jump(top, route="carrots")


def flue(group: lv.Group, route: lv.Route, sun: lv.Entity) -> None:
    """The updraught cannot lift the sun. It goes up by the skip, and the rider by the wind."""
    floor = stage(group, At(30, 36.5, 11, -90), 12, 14)
    lv.checkpoint(group, At(33, 39.5, 11, -90), 8, "flue")
    grille = floor.step(8.5, 2)
    group.solid(lv.box(grille.step(up=-0.625), 5, 5, 0.625, Paint("grating", "hazard")),
                lv.prism(At(grille.x, grille.y, LAKE), 8, 2.25, 10.375 - LAKE, "coals"))
    lv.wind(group, grille, 4.5, 4.5, 11.5, up=34)
    lv.light(group, grille.step(up=2), 9, FIRE)
    upper = stage(group, At(23, 20.5, 21, 180), 26, 7)
    pan = floor.step(7.25, -4.5)
    skip = group.entity("func_mover", lv.box(pan.step(up=-0.5), 2.25, 2.25, 0.5, "copper"),
                        targetname="skip", offset=lv.metres(0, -4, 10), time=2.5)
    seat = lv.pedestal(group, pan, "sun", skip, skip, "skip_seat", True)
    for side in (-1.375, 1.375):
        group.solid(lv.bar(pan.step(0, side, -0.5), 68.2, -14.5, 12, 0.375, 0.375, "copper"))
    lv.hint(group, grille, "The wind cannot lift the sun. Send it up in the skip.", 14,
            when="holding sun", until="on skip_seat", stuck=45)
    route.jump(At(33.5, 41, 11)).hop(At(28, 33.5, 11)).throw(seat, when="passing")
    route.hop(At(31.5, 32, 11)).glide(grille.step(up=12), charge=0.3, route="expert")
    route.glide(grille.step(up=12), route="main").hop(At(31, 22, 21)).catch(At(26, 23, 21), sun)
    for x in (12, 35):
        lv.decor(group, At(x, 22.75, 21), "brazier")
    lv.checkpoint(group, upper.step(7), 7, "gantry")
    for y in (31.25, 41.75):
        lv.decor(group, At(23.75, y, 11), "valve", 1.25)


def ladle(group: lv.Group, top: At, travel: float, time: float) -> lv.Entity:
    """A lidded pot that runs to and fro under a crane, and first the way that it faces."""
    pot = group.entity(
        "func_mover", lv.prism(top.step(up=-0.375), 12, 2, 0.375, DECK),
        lv.prism(top.step(up=-0.75), 12, 1.75, 0.375, "lava"),
        lv.prism(top.step(up=-2.75), 12, 1.25, 2, "iron", taper=-0.5),
        lv.box(top.step(up=8.5), 1.5, 4.5, 0.5, "copper"),
        offset=lv.metres(*top.vector(travel)), time=time, loop=True, wait=0.5)
    for side in (-2, 2):
        lv.decor(group, top.step(0, side, 8.5), "chain", 2.25, rides=pot)
    group.solid(lv.box(top.step(travel / 2, up=9), travel + 12, 1, 1, "hazard"))
    for end in (-5.5, travel + 5.5):
        leg = top.step(end)
        group.solid(lv.box(leg.with_z(LAKE), 1, 1, top.z + 9 - LAKE, "iron"))
    return pot


def cranes(group: lv.Group, route: lv.Route) -> None:
    """Ladles run across the way, which leads out over the yard and back."""
    first, second = At(5, 23.5, 21, -90), At(-9, 7.5, 21, 0)
    route.hop(At(23, 21, 21), route="expert").jump(At(15.5, 20.5, 21), 0.8, route="expert")
    route.wait(At(11.5, 20.5, 21)).jump(first, parent=ladle(group, first, 6, 2.25))
    route.jump(anvil(group, At(-1.75, 20.5, 21), 1.75))
    route.wait(anvil(group, At(-6, 14.25, 21), 1.75), charge=1)
    route.jump(second, parent=ladle(group, second, 6, 2))
    last = anvil(group, At(-6, 0.75, 21), 1.75)
    spur = anvil(group, At(-9, -5.5, 21), 1.125)
    lv.carrot(group, spur)
    route.jump(last).jump(spur, route="carrots").jump(last, route="carrots")
    route.jump(anvil(group, At(1.5, -2, 21), 1.5)).jump(At(9.5, -2, 21))


def great_stack(group: lv.Group, route: lv.Route) -> None:
    """The lava is quicker here. Cracked ledges bear one bounce, and belts run along the wall."""
    stage(group, GREAT.step(19.5), 13, 7)
    lv.checkpoint(group, GREAT.step(18.5, turn=180), 7, "stack")
    stack(group, GREAT, 13, 20)
    rising_lava(group, GREAT, 13, 21, 0.875, "great_tide")
    route.jump(GREAT.step(16), 0.7, route="expert").hop(GREAT.step(15), route="main")
    route.hop(ledge(group, GREAT.step(11), 4, 2))
    turn = 0.0
    for i, kind in enumerate("llclbclbcclbcll", 1):
        turn += 35 + 11 * (i in (6, 9, 13))
        top = GREAT.step(up=1.25 * i, turn=-turn).step(10.5)
        if kind == "c":
            lv.breakable(group, top, 3, 3, texture="basalt", back_after=3)
            group.solid(lv.box(top.step(2.125, up=-0.625), 1.25, 2, 0.5, "copper"))
        elif kind == "b":
            conveyor(group, top.step(turn=-90), 4, 3, 2.5)
            bracket(group, top.step(up=-0.25), 2.5)
        else:
            ledge(group, top, 2.625, 2.5)
        route.jump(top)
    crown(group, route, GREAT.step(up=20, turn=-turn - 30).step(20))


def crown(group: lv.Group, route: lv.Route, at: At) -> None:
    """The sun is set in the crucible, and the cage comes off the finish."""
    group.solid(lv.box(at.step(up=-0.625), 11, 11, 0.625, DECK),
                lv.extrude(at.step(up=-0.625), [(-6, 0), (5, 0), (-6, -11)], 3, "iron"))
    goal = at.step(2.5)
    bars = [bar for turn in range(0, 360, 90)
            for bar in grate(goal.step(turn=turn).step(2.5), 5.5, 5, "copper")]
    lid = lv.box(goal.step(up=5), 5.5, 5.5, 1.5, "iron", taper=0.6)
    cage = group.entity("func_mover", *bars, lid, targetname="cage",
                        offset=lv.metres(0, 0, 4.5), time=0.75)
    for side in (-1, 1):
        lv.pillar(group, goal.step(0, 3.5 * side), 11.5, 1)
        lv.decor(group, goal.step(0, 3.5 * side, 11.5), "brazier", 2)
    crucible = lv.pedestal(group, at.step(-2, -3), "sun", cage, name="crucible", catch=True)
    crucible.trigger.set(chime="c5")
    lv.light(group, at.step(up=3), 12, SUN)
    lv.finish(group, goal)
    route.jump(at.step(-5.5, 1)).throw(crucible, when="passing").wait(at.step(-2, 0.5)).hop(goal)
