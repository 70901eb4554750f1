"""One lap of a temple that is gold on its south side and silver on its north.

The sun, which is heavy, breaks out of its tower and is carried to a barque. That sails into the
shut temple with it, and frees the moon. The moon glides to an altar, which opens the temple, and
there the sun's weight works the lift to the roof.

Every checkpoint outside the temple can be reached with empty hands, so no idol can be stranded.
That is why the hanging moons have none.
"""
import levels as lv
from levels import At, Paint
from levels.parts.figures import crescent, sunburst
from levels.parts.stonework import block, grate, pierced_floor, pierced_wall, rim, round_pier

GOLD = lv.Palette(turf="sandstone", earth="brass", rock="sandstone", wall="sandstone",
                  floor="pedestal", roof="gold", trim="gold")
SILVER = lv.Palette(turf="stone", earth="metal", rock="stone", wall="stone", floor="ruin_floor",
                    roof="slates", trim="metal")
WARM, COLD = (255, 190, 90), (140, 190, 255)
CRACKED = "basalt"
FOOT = -40  # of every pier
ROOF = 18
NAVE = At(46, 0)
DOCK = At(82, 0, 4, 180)


def build() -> lv.Level:
    level = lv.Level(
        "Sun and Moon", look="crypt", palette=GOLD, tune=1, horizon="cavern", sea="abyss",
        weather="clear", sun_angle=215, sun_height=42, sun_color=(165, 140, 95),
        ambient_color=(140, 145, 190), fog_color=(26, 40, 88),
        fog_distance=lv.metres(170),
        dyes="sandstone 232 172 70, pedestal 245 210 125, stone 140 165 215, "
             "ruin_floor 185 205 238, metal 190 208 238, basalt 190 95 40, marble 225 235 255, "
             "cobble 200 215 245")
    court = level.group("Forecourt")
    route = lv.Route(level.group("Route"), forecourt(court))
    lv.killbox(court, At(38, 0, -8), 190, 170)
    for name, palette, half in (("Gold arcade", GOLD, 180), ("Silver arcade", SILVER, 0)):
        arcade(level.group(name, palette), half)
    disc = temple(level.group("Temple"))
    sun = sun_tower(level.group("Sun tower"), route)
    causeway(level.group("Causeway"), route, sun)
    moon = dock(level.group("Dock"), level.group("Moon shrine", SILVER), route)
    moon_walk(level.group("Moon walk", SILVER), route, moon, disc)
    nave(level.group("Nave"), route, sun)
    return level


def halves(group: lv.Group, x: tuple[float, float], width: float, z: tuple[float, float],
           inner: float = 0) -> None:
    """A block in each of the two stones, on either side of the axis."""
    group.solid(block(x, (-width, -inner), z, Paint("pedestal", "sandstone")),
                block(x, (inner, width), z, Paint("ruin_floor", "stone")))


def arcade(group: lv.Group, first: float) -> None:
    """Half of the ring that stands round everything."""
    for i in range(14):
        bay = At(36, 0, 0, first + (i + 0.5) * 180 / 14).step(80)
        lv.arch(group, bay.step(up=-8), 12, 24, 3)
        group.solid(lv.box(bay.step(up=FOOT), 5, 18.5, -8 - FOOT, group.palette.wall),
                    lv.box(bay.step(0.5, up=18.5), 4.5, 18.25, 2, group.palette.trim),
                    lv.prism(bay.step(-1, 8.875, -8), 8, 1.75, 31, group.palette.wall, taper=0.25))
        if i % 2 and first:
            group.solid(*sunburst(bay.step(up=6.5, turn=90), 3.75))
        elif i % 2:
            group.solid(*crescent(bay.step(up=6, turn=90), 6.125, 1))


def hanging_moon(group: lv.Group, top: At, radius: float) -> At:
    """Half a globe on two chains, which leave the way that it faces clear."""
    group.solid(lv.prism(top.step(up=-0.375), 12, radius, 0.375, Paint("marble", "metal")))
    rings = [lv.direction(-angle) for angle in (0, 28, 55, 80)]
    group.solid(*lv.lathe(top.step(up=-0.375), 12, radius, rings, "cobble"))
    for side in (-1, 1):
        for link in (1, 2, 3):
            lv.decor(group, top.step(0, side * radius, 12 * link - 0.25), "chain", 3, color=COLD)
    lv.light(group, top.step(up=2), 6, COLD)
    return top


def forecourt(group: lv.Group) -> lv.Entity:
    halves(group, (-10, 34), 13, (-1.5, 0))
    halves(group, (-8, 34), 11, (FOOT, -1.5))
    for side, color, model in ((-1, WARM, "brazier"), (1, COLD, "crystal")):
        for x in (20, 31):
            lv.decor(group, At(x, side * 11.5), "obelisk", color=color)
        for x in (17, 23, 29):
            lv.decor(group, At(x, side * 5.5), model, 1.25, color=color)
        lv.decor(group, At(32, side * 8, yaw=180), "statue", 1.75, color=color)
    for x in (-8, -2):
        for side, color in ((-1, WARM), (1, COLD)):
            lv.decor(group, At(x, side * 11.5), "urn", 1.25, color=color)
    lv.paving(group, At(3, 0), 3, "mosaic")
    lv.path(group, [At(5.5, -3.5), At(10, -11.5)], 2, "gold")
    lv.hint(group, At(-4, 0), "The temple is shut. The sun waits on the gold tower, to your right.",
            7, until="reached tower")
    return lv.start(group, At(-5, 0))


def temple(group: lv.Group) -> lv.Entity:
    """Returns its door: a moon, which rises to eclipse the sun on the front."""
    for side, wall, trim, color in ((-1, "sandstone", "gold", WARM), (1, "stone", "metal", COLD)):
        def y(near: float, far: float) -> tuple[float, float]:
            return (near, far) if side > 0 else (-far, -near)

        group.solid(*pierced_wall((34, 35), y(0, 12), (0, ROOF - 1), wall, (y(0, 2.5), (0, 6))),
                    *pierced_wall((59, 60), y(0, 12), (0, ROOF - 1), wall, (y(0, 1.25), (4, 5.5))),
                    block((35, 59), y(11, 12), (0, ROOF - 1), wall),
                    *pierced_floor((33.75, 61), y(0, 13), (ROOF - 1, ROOF),
                                   Paint("pedestal" if side < 0 else "ruin_floor", trim),
                                   ((43, 49), y(0, 3))),
                    *pierced_floor((34, 60), y(0, 12), (FOOT, 0),
                                   Paint("pedestal" if side < 0 else "ruin_floor", wall),
                                   ((43, 49), y(0, 3))))
        for x, out in [(x, 12) for x in (35, 41, 47, 53, 59)] + [(60, 5)]:
            group.solid(lv.prism(At(x, side * out, FOOT), 8, 0.875, ROOF - 1 - FOOT, trim))
        group.solid(*(block((35, 59), y(10.75, 12.25), (z, z + 0.75), trim) for z in (6.5, 13)),
                    block((33.75, 34), y(2.5, 12), (0, 1), trim),
                    block((33.75, 34), y(8, 10), (8, 12), "stained_glass"),
                    block((60, 60.25), y(1.25, 2), (3, 5.5), trim),
                    block((60, 60.25), y(0, 2), (5.5, 6.25), trim))
        for x in (38, 44, 50, 56):
            group.solid(block((x - 1, x + 1), y(10.875, 12.125), (8, 12), "stained_glass"))
        for x in (36, 47, 59):
            lv.decor(group, At(x, side * 11, ROOF), "obelisk", 0.875, color=color)
        lv.light(group, At(46, side * 7, 7), 17, color)
        lv.light(group, At(28, side * 5, 9), 13, color)
    group.solid(*sunburst(At(33.5, 0, 13, 90), 4.5))
    face = At(32.875, 0, 3.5, 90)
    return group.entity("func_mover", lv.wheel(face, 24, 4.25, 0.5, "lapis"),
                        *crescent(face.step(left=0.25), 4.125, 0.25),
                        block((33.75, 34.25), (-2.49, 2.49), (0, 6), "metal"),
                        targetname="moon_door", offset=lv.metres(0, 0, 9.5), time=3)


def sun_tower(group: lv.Group, route: lv.Route) -> lv.Entity:
    """The court on top is too deep to leave with the sun, so the way out is through its floor."""
    x, y = (19, 29), (-43, -33)
    steps = [round_pier(group, at, 2.75, FOOT)
             for at in (At(10, -19, 2.5), At(6, -27, 5.5), At(9, -35.5, 8.5))]
    group.solid(block((15, 34), (-47, -29), (-1.5, 0), Paint("pedestal", "gold")),
                block((17, 32), (-45, -31), (FOOT, -1.5), "sandstone"),
                block((22, 26), (-29, -13), (-1, 0), Paint("pedestal", "gold")),
                *rim(x, y, (10.5, 11.5), Paint("pedestal", "gold"), 1),
                block((14, 18), (-41, -35), (10.5, 11.5), Paint("pedestal", "gold")),
                lv.extrude(At(18, -38, 6.5), [(0, 0), (0, 4), (-3.5, 4)], 4, "sandstone"),
                *rim(x, y, (7, 10.5), "sandstone", 1),
                *pierced_floor(x, y, (7.5, 8), "pedestal", ((20.5, 26.5), (-41, -35))),
                *pierced_floor(x, y, (3.75, 4.25), "gold", ((20, 28), (-42, -34))))
    for a in (18.5, 29.5):
        for b in (-43.5, -32.5):
            group.solid(lv.prism(At(a, b), 8, 1, 12.5, "gold"))
            lv.decor(group, At(a, b, 12.5), "brazier", 1.5)
    group.solid(*sunburst(At(24, -43.5, 15.5), 2.5),
                lv.box(At(24, -43.5, 11.5), 1, 0.25, 2, "gold"))
    lv.breakable(group, At(23.5, -38, 8), 6, 6, texture=CRACKED, back_after=4, name="court_floor")
    lv.breakable(group, At(24, -38, 4.25), 8, 8, texture=CRACKED, back_after=4)
    lv.light(group, At(24, -38, 2.5), 9, WARM)
    sun = lv.key(group, At(27.875, -38, 8), "sun", "sun", "heavy")
    lv.checkpoint(group, At(16, -38, 11.5), 6, "tower")
    lv.checkpoint(group, At(31.5, -38), 8, "causeway", 5)
    lv.carrot(group, At(24, -32.5, 15))
    lv.hint(group, At(24, -38, 8), "The sun is heavy: with it you bounce half as high, and hit "
            "the floor hard.", 6, when="holding sun", until="reached causeway")
    lv.hint(group, At(24, -38, 8), "With the sun, a Power bounce breaks a cracked floor.", 7,
            when="holding sun", until="reached causeway", stuck=45)
    route.hop(At(10, -10.5))
    for step in steps:
        route.jump(step, 0.85)
    route.jump(At(16, -38, 11.5), 0.85)
    route.jump(At(24, -32.5, 11.5), route="carrots").jump(At(26, -32.5, 11.5), route="carrots")
    route.jump(At(24.5, -38, 8), 0.4).catch(At(26, -38, 8), sun)
    route.stomp(At(23.5, -38, 8), 0.4, route="expert").hop(At(23.5, -38, 8), route="main")
    route.jump(At(23.5, -38, 4.25), 0.5, route="main").jump(At(24, -38), 0.5, route="main")
    route.hop(At(32.5, -38))
    return sun


def causeway(group: lv.Group, route: lv.Route, sun: lv.Entity) -> None:
    """Here the cracked spans are the danger, and the last wall is too high for the sun."""
    piers = [round_pier(group, at, radius, FOOT) for at, radius in (
        (At(38, -38), 2.25), (At(51, -38), 2.25), (At(57, -39, 1), 1.625),
        (At(62.5, -36.5, 2), 1.625), (At(68, -33, 1.5), 2.25), (At(82, -33, 1.5), 2.25),
        (At(84, -26.5, 0.5), 1.75))]
    for at, length in ((At(44.5, -38), 8.5), (At(75, -33, 1.5), 9.5)):
        for way in (-1, 1):
            lv.breakable(group, at.step(way * length / 4), length / 2, 1.75, texture=CRACKED,
                         back_after=3)
    for pier, way in ((piers[0], 0), (piers[1], 180), (piers[4], 0), (piers[5], 180)):
        group.solid(lv.extrude(pier.step(turn=way), [(1, -6), (4, -0.5), (1, -0.5)], 1.5,
                               "sandstone"))
    lv.carrot(group, At(75, -33, 4))
    group.solid(block((77, 87), (-22, -9), (-0.5, 0.5), Paint("pedestal", "gold")),
                block((78.5, 85.5), (-20.5, -9), (FOOT, -0.5), "sandstone"))
    lv.checkpoint(group, At(82, -18, 0.5, 90), 10, "wall")
    for x in (77.75, 86.25):
        lv.decor(group, At(x, -10, 0.5), "brazier")
        lv.decor(group, At(x, -21, 0.5), "urn", color=WARM)
    lv.hint(group, At(82, -12, 0.5), "Look up, throw the sun onto the wall with {throw}, and "
            "follow it.", 9,
            when="holding sun", until="reached dock", stuck=45)
    route.jump(piers[0], 0.8).jump(At(44.5, -38), route="expert").jump(piers[1], route="expert")
    route.hop(piers[1], route="main")
    for pier in piers[2:5]:
        route.jump(pier)
    route.hop(At(71.5, -33, 1.5), route="carrots").jump(At(78.5, -33, 1.5), route="carrots")
    route.jump(At(75, -33, 1.5), route="expert").jump(piers[5], route="expert")
    route.hop(piers[5], route="main")
    route.jump(piers[6], 0.7).jump(At(82, -20, 0.5), 0.8).hop(At(82, -11.5, 0.5))
    route.throw(At(82, -8.25, 4), when="passing", lob=True).catch(At(82, -6.5, 4), sun, charge=1)


def dock(group: lv.Group, shrine: lv.Group, route: lv.Route) -> lv.Entity:
    """The barque's hatch is too low for a rider. The moon is freed once it has gone through."""
    halves(group, (77, 89), 9, (FOOT, 4))
    for side, color in ((-1, WARM), (1, COLD)):
        lv.decor(group, At(88, side * 2.5, 4, 180), "statue", 1.25, color=color)
        lv.decor(group, At(78, side * 3, 4), "banner", color=color)
    group.solid(*rim((77, 89), (-9, 9), (3.25, 3.75), "gold", 0.125),
                block((60, 77), (-0.5, 0.5), (3.5, 4), "gold"),
                lv.prism(At(68.5, 0, FOOT), 8, 0.5, 3.5 - FOOT, "gold"))
    lv.checkpoint(group, At(83, -5, 4, 90), 12, "dock")
    hull = [lv.box(DOCK, 4, 2.25, 0.125, "gold", 0.75)]
    hull += [lv.extrude(DOCK.step(turn=turn), [(1.5, 0), (2.25, 0), (3.25, 1.375), (2.5, 0.875)],
                        0.5, "gold") for turn in (0, 180)]
    barque = group.entity("func_mover", *hull, targetname="barque", offset=lv.metres(-27, 0, 0),
                          time=4)
    seat = lv.pedestal(group, DOCK.step(up=0.0625), "sun", barque, barque, "barque_seat", True)
    lv.carrot(group, At(62, 0, 4))

    steps = [round_pier(shrine, at, 2.5, FOOT) for at in (At(87, 14.5, 6.5), At(90, 22, 9))]
    top = round_pier(shrine, At(82, 30, 10), 6, FOOT, 12)
    cell = top.step(left=3)
    bars = [bar for turn in range(0, 360, 90)
            for bar in grate(cell.step(turn=turn).step(1.25), 3, 2.5, "metal", 0.5)]
    cage = shrine.entity("func_mover", *bars, lv.box(cell.step(up=2.5), 2.75, 2.75, 0.25, "metal"),
                         *crescent(cell.step(up=4.75), 2, 0.5), targetname="cage",
                         offset=lv.metres(0, 0, 5.5), time=1)
    shrine.solid(*(lv.prism(cell.step(x), 8, 0.25, 8.5, "metal") for x in (-1.625, 1.625)))
    shrine.entity("trigger_plate", block((53, 59), (-1, 1), (3.5, 5.5), "trigger"), target=cage)
    lv.light(shrine, cell.step(0, -2, 2), 9, COLD)
    lv.hint(group, DOCK, "The barque has a seat for the sun.", 6, when="holding sun",
            until="on barque_seat", stuck=45)
    lv.hint(shrine, cell, "The moon is freed when the sun sails.", 5, when="not open cage",
            until="open cage")
    moon = lv.key(shrine, cell, "moon", "moon", "float")
    for x in (78, 62, 78):
        route.hop(At(x, 0, 4) if x < 70 else At(77.5, 0, 4), route="carrots")
    route.hop(At(84, -3.5, 4)).throw(seat, when="passing").hop(At(86, 6.5, 4))
    route.jump(steps[0], 0.8).jump(steps[1], 0.8).jump(At(85, 28, 10), 0.7)
    route.catch(At(82.5, 30.5, 10), moon)
    return moon


def moon_walk(group: lv.Group, route: lv.Route, moon: lv.Entity, disc: lv.Entity) -> None:
    """The first glide has a floor under it. The last two are short, and easy to overshoot."""
    first = round_pier(group, At(56, 36, 9), 4.5, FOOT, 12)
    group.solid(block((58, 78), (28, 39), (4.5, 5.5), Paint("ruin_floor", "metal")),
                lv.prism(At(68, 33.5, FOOT), 8, 2.5, 4.5 - FOOT, "stone"))
    lv.checkpoint(group, first.step(turn=150), 9, "moon_walk")
    second = hanging_moon(group, At(35.5, 49, 7.5, 165), 2.5)
    third = hanging_moon(group, At(11, 50, 6, 190), 2.5)
    fourth = hanging_moon(group, At(-12, 42, 4.5, 225), 2.375)
    steps = [hanging_moon(group, at, 2.25) for at in (At(-17, 30, 7, 270), At(-13, 19, 9.5, 335))]
    altar = round_pier(group, At(4, 25, 8, -20), 4.5, FOOT, 12)
    group.solid(block((-4, 15), (13, 33), (-1.5, 0), Paint("ruin_floor", "stone")))
    for at in (At(-2.5, 31.5), At(13.5, 31.5), At(13.5, 22)):
        lv.decor(group, at, "orb", color=COLD)
    for hoop in (At(44.5, 43.25, 13, 238), At(23, 49.5, 11.5, 88)):
        group.solid(*crescent(hoop, 6, 0.75))
        for link in (1, 2):
            lv.decor(group, hoop.step(up=5.5 + 12 * link), "chain", 3, color=COLD)
    group.solid(*crescent(altar.step(3, up=3.25, turn=90), 3.5, 0.5))
    stand = lv.pedestal(group, altar.step(1.5), "moon", disc, name="altar")
    for at in (altar.step(1.5, 3), altar.step(1.5, -3), first.step(0, -3.75), At(77.5, 33, 10)):
        lv.decor(group, at, "crystal", 1.25, color=COLD)
    lv.hint(group, At(80, 31, 10), "With the moon you fall slowly, so a Power bounce goes far.", 7,
            when="holding moon", until="reached moon_walk")
    lv.hint(group, first, "If you are going too far, {stomp} drops you on the spot.", 5,
            when="holding moon", until="on altar")
    route.hop(At(78, 31, 10)).jump(first.step(1)).hop(first.step(-2.5, 1.5))
    route.jump(second).jump(third).jump(fourth).jump(steps[0]).jump(steps[1]).jump(altar.step(-2))
    route.place(stand, when="passing")
    route.hop(altar.step(1, -2.5)).jump(At(7, 11), 0.8).hop(At(13, 2))
    route.hop(At(24, 0), route="main").jump(At(24, 0), route="expert")


def nave(group: lv.Group, route: lv.Route, sun: lv.Entity) -> None:
    """The lift lies under a cracked lid, and takes more than a rider's weight to start."""
    lv.checkpoint(group, At(38, 0), 7, "temple")
    halves(group, (52, 59), 11, (0, 4))
    lv.breakable(group, NAVE, 6, 6, texture=CRACKED, name="lid")
    deck = NAVE.step(up=-2)
    lift = group.entity("func_mover",
                        lv.box(deck.step(up=-22), 5.9375, 5.9375, 22, Paint("mosaic", "gold")),
                        targetname="lift", offset=lv.metres(0, 0, ROOF + 2), time=3.5)
    lv.plate(group, deck, lift, 150, 5.5, lift, "lift_plate", 1.5)
    crown = At(55, 0, ROOF)
    lv.paving(group, crown, 3.5, "mosaic")
    group.solid(*sunburst(crown.step(4, -3.5, 4, 90), 2.5),
                *crescent(crown.step(4, 4, 3.25, -90), 3.375, 0.625))
    lv.finish(group, crown)
    for side, color, model in ((-1, WARM, "brazier"), (1, COLD, "crystal")):
        for x in (38, 50):
            lv.decor(group, At(x, side * 8), model, 1.25, color=color)
        lv.decor(group, At(57, side * 6, 4, 180), "statue", 1.5, color=color)
    lv.hint(group, NAVE, "The lift under the cracked floor needs the sun's weight. Hold it.", 10,
            until="open lift", stuck=45)
    route.wait(At(31, 0)).hop(At(38, 0)).jump(At(47, 4.5), 0.6).jump(At(53.25, 2.5, 4))
    route.catch(At(53.5, 1.75, 4), sun).stomp(NAVE, 0.6)
    route.hop(deck, action="wait", parent=lift).hop(crown)
