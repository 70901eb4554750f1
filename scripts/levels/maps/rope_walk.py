"""Rope bridges wind in from mesa to mesa, and no two of them behave alike.

The puzzle is a bridge with two destinations: it runs down to the cog, and once the cog is in the
winch its far end is hoisted to the next mesa. The cog passes no checkpoint on its way.
"""
import levels as lv
from levels import At, Paint
from levels.parts.meadows import plant, wreath
from levels.parts.mesas import (BOARD, CLOTH, COLOURS, ROPE, Span, bridge, cactus, gateway, landing,
                                mesa)

PALETTE = lv.Palette(turf="path", earth="dirt", rock="rock", wall="sandstone", floor="planks",
                     roof="boards_red", trim="wood")


def build() -> lv.Level:
    level = lv.Level(
        "Rope Walk", look="sky", palette=PALETTE, tune=2, time="day", weather="clear", sea="sand",
        horizon="mesas", sun_angle=250, sun_height=62, sky_color=(30, 105, 225),
        horizon_color=(175, 215, 245), fog_color=(226, 214, 196), sea_color=(178, 112, 92),
        cloud_color=(255, 255, 255), sun_color=(150, 128, 80), ambient_color=(170, 172, 195),
        fog_distance=lv.metres(420), foliage_color=(110, 150, 70),
        dyes="rock 205 112 66, dirt 228 160 100, path 232 196 140, hedge 80 150 85, "
             "thatch 235 210 150, grass 190 175 95, bark 150 135 120")
    first = level.group("Camp")
    route = lv.Route(level.group("Route"), lv.start(first, At(-6, -5, 0, 42)))
    lv.killbox(first, At(20, 50, -9), 260, 260)
    edge = camp(first, route)
    for name, section in (("Broken bridge", broken), ("Balloons", balloons), ("Winch", winch),
                          ("Swaying bridge", swaying), ("Summit", summit)):
        edge = section(level.group(name), route, edge)
    desert(level.group("Desert"))
    return level


def leap(route: lv.Route, deck: lv.Deck, charge: float = 1, only: str = "all") -> None:
    route.jump(deck.top, charge, parent=deck.body, route=only)


def walk(route: lv.Route, deck: lv.Deck, only: str = "all") -> None:
    route.hop(deck.top, parent=deck.body, route=only)


def camp(group: lv.Group, route: lv.Route) -> At:
    """A bridge with hand ropes, and then a longer one with none."""
    top = mesa(group, At(), 12)
    lv.tent(group, At(-8, 4), 3, 3, CLOTH[:2])
    lv.paving(group, At(-8, 4), 2.5, "carpet")
    lv.path(group, [At(-6, -5), At(2, 0), At(10.5, 0)], 2.5, "dirt")
    lv.bunting(group, At(7, 0), 12)
    wreath(group, top, 10, (70, 120, 185, 200, 270, 290, 320), "rock fern palm urn palm fern rock")
    for at in (At(8, 7.5, 0, 60), At(5, -7, 0, 100)):
        cactus(group, at, 4)
    lv.hint(group, At(4, 0), "The bridges give under you. Keep to the middle, and make for the "
            "great arch.", 9, until="reached broken")
    first = bridge(group, Span(At(12, 0), 18, 0, 1.25, 8, 3.5))
    edge = landing(group, At(30, 0), 5.5, 45)
    span = Span(edge, 24, 1, 1.75, 10, 2.75)
    second = bridge(group, span, rails=False)
    route.hop(At(2, 0), route="main").hop(At(10, 0), route="main")
    route.bound(At(9, 0), route="expert")
    leap(route, first[4], only="expert")
    route.hop(At(32, 0), route="main").jump(At(34, 0), route="expert")
    hoodoo = mesa(group, At(41, -12, 0.5), 1.75)
    lv.carrot(group, hoodoo)
    route.hop(At(41, -2.5), route="carrots")
    route.jump(hoodoo, action="stand", route="carrots")
    route.jump(At(41, -2.5), route="carrots").hop(edge.step(-1.5), route="main")
    leap(route, second[2], only="expert")
    leap(route, second[7], only="expert")
    far = span.at(10)
    route.hop(far.step(2), route="main").jump(far.step(4), route="expert")
    return landing(group, far, 6, 45, "broken")


def broken(group: lv.Group, route: lv.Route, edge: At) -> At:
    """Planks are gone from the first bridge, and those of the second go as they are touched."""
    span = Span(edge, 35, 1, 1.5, 14, 2)
    decks = bridge(group, span, rails=False, missing=(3, 4, 8, 9, 12, 13))
    lv.hint(group, edge, "A Power bounce works from a plank too.", 6, until="reached balloons")
    route.hop(edge.step(-2))
    walk(route, decks[2])
    leap(route, decks[6])
    leap(route, decks[10])
    walk(route, decks[11])
    route.jump(span.at(14).step(1.5))
    rotten = Span(landing(group, span.at(14), 4.5, 45), 24, 0, 1.25, 10, 2.5)
    for i in range(10):
        group.entity("func_breakable", rotten.strip(i + 0.03, i + 0.97, 0, 0, BOARD, 2.5, "bark"),
                     by="landing", delay=0.35, return_=3)
        group.solid(*(rotten.strip(i, i + 1, left, 0, ROPE, ROPE, "thatch")
                      for left in (-1.3, 1.3)))
    gateway(group, rotten.near.step(-0.375), 2.5)
    gateway(group, rotten.at(10).step(0.375), 2.5)
    lv.carrot(group, rotten.at(5.5, up=4.5))
    route.hop(rotten.near.step(-2)).jump(rotten.at(3.25), route="carrots")
    route.jump(rotten.at(7.75), route="carrots")
    route.jump(rotten.at(2.5), 0.7, route="expert").jump(rotten.at(6.5), 0.6, route="expert")
    route.jump(rotten.at(10).step(2.5), route="expert").hop(rotten.at(10).step(3), route="main")
    return landing(group, rotten.at(10), 6, 45, "balloons")


def balloons(group: lv.Group, route: lv.Route, edge: At) -> At:
    """Rafts hang from balloons, which drift across the way."""
    route.hop(edge.step(-2))
    for i in range(4):
        way = (-1, 1)[i % 2]
        top = edge.step(7 + 9.5 * i, -1.25 * way, 0.75 * (i + 1))
        frame = top.step(up=9)
        balloon = group.entity("func_mover", lv.box(frame, 3, 3, 0.25, "wood"), loop=True,
                               offset=lv.metres(*edge.vector(left=2.5 * way)),
                               time=3 + 0.25 * i)
        lv.decor(group, frame.step(up=0.25), "balloon", 1.5, rides=balloon, color=COLOURS[i % 3])
        deck = lv.box(top.step(up=-0.25), 2.625, 2.625, 0.25, Paint("planks", CLOTH[i % 3]))
        raft = lv.body(group, deck, mass=300)
        for ahead in (-1.25, 1.25):
            for left in (-1.25, 1.25):
                lv.rope(group, frame.step(ahead, left), raft, top.step(ahead, left), balloon, 60)
        leap(route, lv.Deck(raft, top), 0.9)
    far = edge.step(43, up=3.5)
    route.jump(far.step(2.5))
    return landing(group, far, 7, 45, "winch")


def winch(group: lv.Group, route: lv.Route, edge: At) -> At:
    span = Span(edge, 24, -5.5, 1, 10, 3)
    low = span.at(10)
    hoist = group.entity("func_mover", lv.box(low.step(0.75, up=-0.5), 1.5, 4.5, 0.5, "boards_red"),
                         targetname="hoist", offset=lv.metres(0, 0, 11), time=2.5)
    decks = bridge(group, span, ends=(None, hoist))
    # A cave is cut into the next mesa, whose cap is too high to reach from its floor.
    cave = mesa(group, low.step(8.5), 7)
    top = cave.step(up=11)
    group.solid(lv.prism(top.step(up=-1), 8, 7, 1, Paint("path", "dirt")),
                lv.prism(top.step(up=-4), 8, 6, 3, "rock", taper=-0.125),
                lv.box(cave.step(4), 5, 11, 7, "rock", 2))
    for side in (-1, 1):
        group.solid(lv.box(low.step(1.75, 2.75 * side, -3), 0.5, 0.5, 21.5, "wood"))
        lv.decor(group, cave.step(0, 4 * side), "brazier")
    group.solid(lv.box(low.step(1.75, up=18.5), 0.625, 7, 0.5, "boards_red"))
    lv.decor(group, low.step(1.375, up=18.75, turn=180), "cog", spin=0)
    cog = lv.key(group, cave.step(-2), "cog", "cog")
    stand = lv.pedestal(group, edge.step(-3.5, -3.25), "cog", hoist, name="winch_seat", catch=True)
    drum = edge.step(-3.5, -5.125)
    group.solid(lv.box(drum, 2, 0.5, 3, "wood", taper=0.25))
    lv.decor(group, drum.step(0, 0.25, 2.25, 90), "cog", 0.8, spin=0)
    lv.hint(group, edge.step(-3), "This winch has lost its cog.", 6, until="holding cog")
    lv.hint(group, cave, "Take the cog back to the winch: it hoists the far end of the bridge.", 30,
            when="not placed cog", until="reached swaying", stuck=45)
    route.hop(edge.step(-2)).hop(low.step(2.5), route="main")
    leap(route, decks[4], only="expert")
    perch = mesa(group, cave.step(-5, -16, -1), 1.75)
    lv.carrot(group, perch)
    route.hop(cave.step(-4, -4), route="carrots")
    route.jump(perch, action="stand", route="carrots")
    route.jump(cave.step(-4, -4), route="carrots")
    route.jump(low.step(2.5), 0.8, route="expert").catch(cave.step(-3.75), cog).hop(low.step(2))
    for i in (7, 4, 1):
        leap(route, decks[i], only="expert")
    route.hop(edge.step(-1.5), route="main").place(stand, route="main")
    route.throw(stand, when="passing", route="expert").jump(edge.step(-2), 0.6, route="expert")
    for i in (2, 5, 8):
        walk(route, decks[i])
    route.hop(top.step(-4))
    lv.checkpoint(group, top.step(turn=90), 14, "swaying")
    lv.paving(group, top, 2.25, "carpet")
    cactus(group, top.step(4, -3), 4)
    return top.step(turn=90).step(7)


def swaying(group: lv.Group, route: lv.Route, edge: At) -> At:
    """The whole bridge hangs in a cradle, which is rocked from side to side."""
    span = Span(edge.step(0.25, -0.75), 30, 0, 1.5, 12, 1.5)
    ends = (span.at(0), span.at(12))
    rocker = group.entity("func_mover", *(lv.box(end.step(up=7), 0.75, 1.5, 0.5, "boards_red")
                                          for end in ends), loop=True, time=2.75,
                          offset=lv.metres(*edge.vector(left=1.5)))
    cradle = lv.body(group, *(
        lv.extrude(end.step(turn=90), [(side * 1.75, -0.25), (side * 1.875, -0.25),
                                       (side * 0.625, 7), (side * 0.5, 7)], 0.125, "thatch")
        for end in ends for side in (-1, 1)), *(
        lv.box(end.step(up=-0.375), 0.25, 3.75, 0.125, "wood") for end in ends), mass=1200)
    lv.hinge(group, span.near.step(15, up=7, turn=90), cradle, rocker, (-12, 12), damping=50000)
    decks = bridge(group, span, rails=False, missing=(4, 8), ends=(cradle, cradle))
    far = edge.step(30.5)
    for at in (edge.step(-0.5), far.step(0.5)):
        group.solid(lv.box(at.step(up=7.5), 1.75, 7, 0.375, "wood"),
                    *(lv.prism(at.step(left=left), 6, 0.25, 7.5, "wood") for left in (-2.75, 2.75)))
        lv.decor(group, at.step(up=7.875), "flag", color=COLOURS[0])
    route.hop(edge.step(-2))
    for i in (2, 6, 10):
        leap(route, decks[i], 0.8)
    route.jump(far.step(3), 0.8)
    return landing(group, far, 6.5, 90, "summit")


def summit(group: lv.Group, route: lv.Route, edge: At) -> At:
    span = Span(edge, 27, 3, 1.25, 11, 1.625)
    decks = bridge(group, span, rails=False, missing=(5, 6))
    top = mesa(group, span.at(11).step(10), 10)
    lv.wind(group, span.at(5.5, up=-5).step(turn=90), 16, 20, 14, ahead=8)
    lv.hint(group, edge, "Watch the streaks: a side wind blows here. Steer into it.", 6,
            when="reached summit")
    for i in range(9):
        (x0, z0), (x1, z1) = lv.direction(20 * i), lv.direction(20 * i + 20)
        outer = (10.5, 11.5, 11, 10)[min(i, 8 - i) % 4]
        group.solid(lv.extrude(top.step(1, turn=90),
                               [(7 * x0, 13 * z0), (outer * x0, (outer + 6) * z0),
                                (outer * x1, (outer + 6) * z1), (7 * x1, 13 * z1)],
                               4 - i % 2 / 2, ("rock", "dirt")[i % 2]))
    lv.decor(group, top.step(1, up=16.25), "flag", 2, color=COLOURS[0])
    lv.bunting(group, top.step(-5), 12)
    lv.tent(group, top.step(6.5), 3, 3.5, CLOTH[1:3])
    lv.paving(group, top.step(1), 3.5, "carpet")
    wreath(group, top, 8.5, (35, 135, 225, 325), "palm")
    lv.finish(group, top.step(1))
    route.hop(edge.step(-2))
    leap(route, decks[3], 0.9)
    leap(route, decks[7])
    route.jump(top.step(-8)).hop(top.step(1))
    return top


def desert(group: lv.Group) -> None:
    for x, y, z, radius in ((95, -25, 6, 14), (125, 45, 12, 18), (100, 125, 4, 12),
                            (5, 155, 16, 20), (-95, 110, 8, 15), (-95, 15, 2, 13),
                            (-25, -60, -2, 16), (92, 25, -3, 3), (-35, 15, -4, 3)):
        top = mesa(group, At(x, y, z, x), radius)
        cactus(group, top.step(radius / 3), 4)
        plant(group, top.step(-radius / 2), "rock", radius / 5)
    for i, (x, y) in enumerate(((95, 80), (-60, 40), (60, -40))):
        lv.decor(group, At(x, y, 14 + 4 * i), "balloon", 1.5, color=COLOURS[i])
