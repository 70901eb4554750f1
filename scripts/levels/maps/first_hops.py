"""Round a bay to its lighthouse: hop, charge, chain, and carry one key.

The way runs anticlockwise from a cottage lawn, over two skerries, and along the sand under the
Leap before it climbs to the run-up. Whoever falls short of the Leap is therefore on a way that
they know.
"""
import dataclasses

import levels as lv
from levels import At, Paint
from levels.parts.meadows import grove, knoll, plant, wreath

BED = -1.5  # which puts the sea 0.9 m under the sand
LAWN, TERRACE, HEADLAND, RUN_UP = 2, 4.5, 6, 8
BRINK = 102  # the x at which the run-up ends
LEAP = 14.75  # a lone Power bounce carries 13.9 m down to the headland, and a full chain 18.1 m
LANE = 52  # the y of the run-up, which points at the lighthouse
TOWER = At(34, LANE, HEADLAND)
RISE = 2.5  # from one balcony to the next
GALLERY = HEADLAND + 6 * RISE
RED, BLUE, YELLOW = (235, 70, 60), (70, 140, 235), (255, 205, 60)


def build() -> lv.Level:
    level = lv.Level("First Hops", look="garden", tune=1, time="day",
                     sun_angle=235, sun_height=58, fog_distance=lv.metres(420),
                     foliage_color=(105, 190, 70), dyes="rock 215 203 184")
    garden = level.group("Cottage garden")
    route = lv.Route(level.group("Route"), lv.start(garden, At(2, -24, LAWN, 52)))
    cottage_garden(garden, route)
    skerries(level.group("Skerries"), route)
    cove(level.group("Cove"), route)
    leap(level.group("The Leap"), route)
    headland(level.group("Headland"), route)
    lighthouse(level.group("Lighthouse"), route)
    lamp_room(level.group("Lamp room", dataclasses.replace(
        level.palette, wall="stained_glass", trim="boards_white")), route)
    offing(level.group("Offing"))
    return level


def cottage_garden(group: lv.Group, route: lv.Route) -> None:
    """Steering, and then a wall that only a Power bounce climbs."""
    lv.island(group, At(12, -12, LAWN), 40, 42, LAWN - BED, corner=9)
    way = [At(2, -24, LAWN), At(8, -14.5, LAWN), At(12, -6, LAWN), At(19, -2, LAWN),
           At(26.5, -2, LAWN)]
    lv.path(group, way, 3)
    lv.paving(group, way[0], 3.5)
    lv.hint(group, way[0], "You hop by yourself. Steer with {move}, and look with {look}.", 9,
            until="powered")
    lv.decor(group, At(-1, -8, LAWN, -35), "cottage", 1.35)
    for i in range(4):
        for side in (-1, 1):
            verge = At(2, -24, LAWN, 58).step(4 + 3.25 * i, side * 3)
            plant(group, verge, "flowers", 1.5)
    bed = At(19, -19, LAWN, 20)
    group.entity("func_illusionary", lv.box(bed, 8, 7, 0.0625, "dirt", 0.75))
    for i in range(12):
        plant(group, bed.step(2 * (i // 3) - 3, 2.25 * (i % 3 - 1)), "fern")
    for i in range(4):
        lv.decor(group, bed.step(2 * i - 3, -4, turn=90), "fence")
        plant(group, bed.step(4.75, 2 * i - 3), "sunflower")
    lv.decor(group, bed.step(turn=170), "scarecrow")
    grove(group, LAWN, [(-5, -17), (-4, 1), (27, -23), (13, -30), (22, -29), (2, 5)], "tree", 1.3)
    grove(group, LAWN, [(9, 7), (14, 7.5), (19, 7), (-6, -22), (9, -29), (26, -12), (26, 4),
                        (9, 0), (17, 1.5), (4, -2)], "bush flowers", 1.3)

    dovecote = At(21, -10.5, LAWN)
    group.solid(lv.prism(dovecote, 8, 0.875, 2.25, "stone"),
                lv.prism(dovecote.step(up=2.25), 8, 1.5, 1.25, "boards_white"),
                lv.prism(dovecote.step(up=3.5), 8, 2, 0.375, "boards_blue", taper=0.125))
    lv.carrot(group, dovecote.step(up=3.875))

    group.solid(lv.box(At(37, -2, BED), 18, 20, TERRACE - BED - 0.25, "brick", 2),
                lv.box(At(37, -2, TERRACE - 0.25), 18.25, 20.25, 0.25, Paint("grass", "stone"), 2))
    lv.hint(group, At(21, -2, LAWN), "Hold {charge}, and let go just as you land: a Power bounce.",
            10, until="reached terrace")
    lv.hint(group, At(21, -2, LAWN), "Hard to time? Hold {plant} to stand, then charge and let go.",
            10, when="missed 2", until="reached terrace", stuck=4)
    lv.path(group, [At(30, -2, TERRACE), At(44, -2, TERRACE)], 3)
    for y in (-6, 2):
        lv.decor(group, At(29.5, y, TERRACE), "urn", 1.25)
        grove(group, TERRACE, [(33, y), (39, y), (44, y)], "flowers", 1.4)
    grove(group, TERRACE, [(33, -10), (41, -10), (37, -10.5), (32, 6), (43, 6)], "pine pine bush "
          "bush bush", 1.2)
    lv.bunting(group, At(38, -2, TERRACE), 13, 8.5)
    lv.checkpoint(group, At(36, -2, TERRACE), 20, "terrace")

    route.hop(way[1], route="main").hop(way[2], route="main")
    route.hop(At(15, -5, LAWN), route="carrots").jump(dovecote.step(up=3.875), route="carrots")
    route.hop(At(20, -3, LAWN), route="carrots").hop(At(23.5, -2, LAWN), route="main")
    route.hop(At(4, -21, LAWN), route="expert").bound(At(23, -4, LAWN), route="expert")
    route.jump(At(32, -2, TERRACE))


def skerries(group: lv.Group, route: lv.Route) -> None:
    """The first gaps, with water under them."""
    lv.hint(group, At(42, -2, TERRACE), "A full charge carries you across. Steer the ring onto the "
            "grass.", 6, until="reached sands")
    route.hop(At(43, -2, TERRACE), route="main").jump(At(43.5, -2, TERRACE), route="expert")
    first = knoll(group, At(54.5, -4, 3.5), 5.25, BED)
    second = knoll(group, At(68.5, 0, 2, 12), 5.25, BED)
    for top in (first, second):
        lv.paving(group, top, 2, "path")
        wreath(group, top, 4.25, (70, 100, 250, 290), "flowers grass bush flowers", 1.2)
    route.jump(first.step(-0.5), route="main").hop(first.step(2.25, 0.5), route="main")
    route.jump(second.step(-1), route="main").hop(second.step(2.25), route="main")
    route.jump(first.step(1.5), route="expert").jump(second.step(1), route="expert")
    route.jump(At(82, 3))


def cove(group: lv.Group, route: lv.Route) -> None:
    """Open sand on which to try a chain, and the ramp that is also the way back from a miss."""
    group.solid(lv.box(At(91, 11, BED), 31, 34, -BED, "sand", 9, taper=0.08),
                lv.box(At(96, 44, BED), 26, 52, -BED, "sand", 5, taper=0.04))
    lv.checkpoint(group, At(88, 9, 0, 60), 24, "sands")
    lv.hint(group, At(92, 20), "Charge again while you fly. Power bounces in a row get faster.", 13,
            until="chained 3")
    for i, texture in enumerate(("boards_red", "boards_blue", "gold")):
        hut = At(102, 7 + 5 * i, 0, 180)
        group.solid(lv.box(hut, 3, 3, 2.75, texture if i < 2 else "boards_white"),
                    lv.box(hut.step(1.5), 0.125, 1.25, 2.25, "door"),
                    lv.extrude(hut.step(up=2.75, turn=90), [(-1.875, 0), (1.875, 0), (0, 1.25)],
                               3.5, "boards_white" if i < 2 else "boards_red"))
    lv.tent(group, At(82, 18), 2.5, 2.75, ("boards_white", "boards_blue"))
    grove(group, 0, [(92, -2), (98, 1), (78.5, 13), (104, 24), (106, 30), (85.5, 27)], "palm", 1.3)
    grove(group, 0, [(87, -3), (95, -2), (104, 27), (85, 23), (107, 34)], "reeds grass", 1.2)
    route.hop(At(88, 9), route="main").bound(At(95, 34), route="main").hop(At(94.5, 43),
                                                                           route="main")

    lv.arch(group, At(95, 63, 0, 90), 5, 4.5, 1.25)
    wreck = At(95, 76, BED, 20)
    group.solid(lv.box(wreck, 6, 3.5, 2, Paint("planks", "boards_red"), 1.5, taper=-0.35))
    lv.decor(group, wreck.step(2.75, up=2), "flag", color=YELLOW)
    lv.carrot(group, wreck.step(up=2))
    route.hop(At(95, 68), route="carrots").jump(wreck.step(up=2), route="carrots")
    route.jump(At(95, 68), 0.8, route="carrots").hop(At(95, 60), route="carrots")
    route.hop(At(95, 43), route="carrots")

    foot = At(104, LANE - 11)
    group.solid(lv.wedge(foot.step(16), 32, 8, RUN_UP, Paint("path", "rock")),
                lv.box(foot.step(18, up=BED), 28, 8, -BED, "rock"))
    for i in range(1, 8):
        plant(group, foot.step(4 * i, -3.25, i), ("flowers", "bush")[i % 2], 1.1)
    lv.decor(group, At(103, 36, 0, 200), "signpost", 1.25)
    # It is sunk, so as not to reach a rider who flies over.
    lv.hint(group, At(93, LANE, -7), "No harm done. Take the ramp, or press {respawn}.", 8.5,
            when="reached run_up", until="reached headland")
    route.hop(At(102, 41), route="main").hop(At(138, 41, RUN_UP), route="main")
    route.bound(At(101, 38), route="expert")
    for ahead in (6, 15, 24):
        route.jump(foot.step(ahead, up=ahead / 4), 0.7, route="expert")
    route.jump(At(137, 43, RUN_UP), 0.7, route="expert")


def leap(group: lv.Group, route: lv.Route) -> None:
    """Four marks, each further from the last, and a gap that is further still."""
    lv.island(group, At(BRINK + 17, LANE, RUN_UP), 34, 14, RUN_UP - BED, corner=0)
    lv.island(group, At(BRINK + 42, LANE - 3, RUN_UP), 16, 24, RUN_UP - BED, corner=0)
    knoll(group, At(BRINK + 51, LANE - 3, RUN_UP + 1), 4, BED)
    lv.decor(group, At(BRINK + 51, LANE - 3, RUN_UP + 1, 180), "windmill", 1.3)
    marks = [At(BRINK + back, LANE, RUN_UP, 180) for back in (40, 29, 16.25, 2.25)]
    lv.checkpoint(group, marks[0].step(1), 16, "run_up")
    for i, mark in enumerate(marks):
        group.entity("func_illusionary",
                     lv.prism(mark.step(up=-0.03125), 16, 1.75, 0.09375, "bounce"))
        for side in (-1, 1):
            lv.decor(group, mark.step(left=6 * side), "flag", 0.7 + 0.2 * i,
                     color=(BLUE, YELLOW, (255, 140, 40), RED)[i])
            if i:
                grove(group, RUN_UP, [(mark.x + back, LANE + 5.5 * side) for back in (3, 6, 9)],
                      "flowers bush flowers", 1.2)
    lv.path(group, [marks[0], marks[-1].step(-0.5)], 2)
    lv.path(group, [At(137.5, 41, RUN_UP), At(143, 44, RUN_UP), At(144, LANE, RUN_UP)], 2)
    grove(group, RUN_UP, [(149, 39), (149, 59), (142, 59.5)], "tree pine", 1.2)
    lv.hint(group, marks[1].step(-4), "One bounce will not clear the gap. Chain Power bounces from "
            "mark to mark: each is faster.", 12, until="reached headland")
    lv.hint(group, marks[1].step(-4), "Hold {charge} again as soon as you leave the ground, keep "
            "pushing forward, and leap from the last mark.", 12, when="reached run_up",
            until="reached headland", stuck=45)
    route.hop(marks[0], route="main").jump(marks[0].step(0.5, 1), 0.6, route="expert")
    for mark in marks[1:]:
        route.jump(mark)
    route.jump(At(BRINK - LEAP - 1.75, LANE, HEADLAND))


def headland(group: lv.Group, route: lv.Route) -> None:
    """The key stands in the way, so that nobody climbs without having seen it."""
    lv.island(group, At(BRINK - LEAP - 13, LANE, HEADLAND), 26, 22, HEADLAND - BED, corner=3)
    lv.checkpoint(group, At(80, LANE, HEADLAND, 180), 22, "headland")
    shrine = At(70, LANE, HEADLAND, 180)
    lv.paving(group, shrine, 4.5, "mosaic")
    sun = lv.key(group, shrine, "sun", name="sun")
    lv.hint(group, shrine, "The lighthouse needs its sun. Face it, and press {grab}.", 8,
            until="holding sun")
    wreath(group, shrine, 5.75, (50, 70, 90, 110, 130, 230, 250, 270, 290, 310), "sunflower", 0.9)
    grove(group, HEADLAND, [(65, 44), (76, 43), (66, 60.5), (77, 61), (84, 44), (84, 60)],
          "tree bush tree pine flowers flowers", 1.25)
    bridge = At(57, LANE, HEADLAND, 180)
    group.solid(lv.box(bridge.step(up=-0.4375), 10, 6, 0.5, Paint("planks", "boards_white")))
    for side in (-1, 1):
        for ahead in (-3, -1, 1, 3):
            lv.decor(group, bridge.step(ahead, 2.875 * side, 0.0625, 90), "fence")
        group.solid(lv.prism(At(57, LANE + 2.5 * side, BED), 6, 0.375, HEADLAND - BED - 0.4375,
                             "wood"))
    route.grab(shrine.step(-2, 0.5), sun, route="main").hop(shrine.step(0, 2.5), route="main")
    route.hop(shrine.step(7), route="main").hop(At(51, LANE - 1, HEADLAND), route="main")
    route.jump(shrine.step(-4, 1.75), 0.6, route="expert")
    route.catch(shrine.step(0, 1.75), sun, route="expert")
    route.bound(At(51, LANE - 1, HEADLAND), 0.6, route="expert")


def lighthouse(group: lv.Group, route: lv.Route) -> None:
    """Five balconies wind up it, over a lawn that catches a fall."""
    knoll(group, TOWER, 19, BED, 12)
    lv.checkpoint(group, At(51, LANE, HEADLAND, 150), 9, "lighthouse")
    lv.paving(group, TOWER, 8)
    bands = 6
    rise = (GALLERY - HEADLAND - 1.5) / bands
    for i in range(bands):
        radius = 5.5 - 0.25 * i
        group.solid(lv.prism(TOWER.step(up=i * rise), 16, radius, rise,
                             ("boards_red", "boards_white")[i % 2], taper=0.25 / radius))
        if i % 2:
            for bearing in (225, 292.5, 0):
                group.solid(lv.box(TOWER.step(turn=bearing).step(radius - 0.25, up=i * rise + 0.5),
                                   0.5, 0.875, 1.625, "boards_blue"))
    group.solid(lv.prism(At(TOWER.x, LANE, GALLERY - 1.5), 16, 4, 1.125, "stone", taper=-0.8),
                lv.prism(At(TOWER.x, LANE, GALLERY - 0.375), 16, 7.5, 0.375,
                         Paint("planks", "boards_red")))
    wreath(group, TOWER, 16.5, range(195, 340, 18), "bush flowers pine flowers", 1.1)
    for i in range(5):
        spoke = TOWER.step(turn=30 + 41 * i, up=RISE * (i + 1))
        deck = spoke.step(12.25)
        group.solid(lv.prism(deck.step(up=-0.375), 8, 3.75, 0.375, Paint("planks", "boards_blue")),
                    lv.prism(deck.step(up=-1.375), 8, 0.5, 1, "boards_white", taper=-3),
                    lv.prism(At(deck.x, deck.y, HEADLAND), 8, 0.5, spoke.z - HEADLAND - 1.375,
                             "boards_white"),
                    lv.box(spoke.step(6.5, up=-0.5), 5, 0.75, 0.375, "boards_white"))
        lv.decor(group, deck.step(-3.25), "flag", 0.6, color=(RED, YELLOW)[i % 2])
        route.jump(deck)
        if i == 1:
            stack = knoll(group, spoke.step(22, up=0.5), 2.5, BED, 7)
            lv.carrot(group, stack)
            route.jump(stack, route="carrots").jump(deck, route="carrots")


def lamp_room(group: lv.Group, route: lv.Route) -> None:
    at = At(TOWER.x, LANE, GALLERY, 225)
    [way_in] = lv.hall(group, at.step(-0.75), 4.5, 4.5, 4, [lv.Doorway("front", 0, 3, 3.5)],
                       floor=False)
    group.solid(lv.prism(at.step(-0.75, up=4.5), 8, 4, 3, "boards_red", taper=0.9))
    lv.decor(group, at.step(-0.75, up=7.5), "orb", 1.25, color=YELLOW)
    lv.light(group, at.step(-0.75, up=3), 9, (255, 225, 140))
    # The door sinks into the tower, which is wide enough to hide it.
    stand = lv.pedestal(group, at.step(4.5, 3.25), "sun", lv.door(group, way_in, 0.6, "lamp_door"),
                        name="lamp")
    lv.finish(group, at.step(-1), 2.5)
    for bearing in range(60, 290, 15):
        lv.decor(group, at.step(turn=bearing).step(7.25), "fence")
    lv.hint(group, at.step(4), "Stand with {plant}, and set the sun on the pedestal with {grab}.",
            7, when="holding sun", until="placed sun")
    lv.hint(group, at.step(4), "The door wants the sun. If it is lost, {respawn} brings it back.",
            7, when="not holding sun", until="placed sun", stuck=3)
    route.jump(at.step(4.75, -1.5)).place(stand).hop(at.step(3.75)).hop(at.step(-1))


def offing(group: lv.Group) -> None:
    lv.killbox(group, At(70, 20, -1), 300, 240)
    for x, y, z, radius in ((-14, 34, 3, 5), (-22, 27, 1, 2.5), (64, -30, 4, 5), (73, -27, 1, 2),
                            (130, 4, 5, 6), (122, 90, 7, 5), (-8, 92, 6, 7)):
        top = knoll(group, At(x, y, z, x), radius, BED, 7)
        plant(group, top, "pine" if radius > 3 else "bush", 1.3)
        wreath(group, top, radius * 0.6, (0, 130), "bush rock")
    for at, colour in ((At(0, 60, 24), RED), (At(95, 90, 26), BLUE), (At(110, -25, 16), YELLOW)):
        lv.decor(group, at, "balloon", 1.2, color=colour)
