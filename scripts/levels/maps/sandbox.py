"""A fairground with a station for each verb, idol and machine, to be tried in any order.

A midway runs east from the start, round a carousel, to a keep. The stations on its left are on the
lawn. Those on its right are five ways over a canal, to a far bank with three more. Each station
adds its own stretch of the route, so they are built in the order of the autopilot's tour.
"""
import dataclasses

import levels as lv
from levels import At, Paint

SHORE = -12  # the canal's near edge
CANAL = 14  # its width, which is more than a Power bounce from rest
FAR_SHORE = SHORE - CANAL
LAWN_END = 128
DEPTH = 1.75  # of the land, which puts the sea 1.15 m under the lawn


def build() -> lv.Level:
    level = lv.Level("Sandbox", look="garden")
    start = grounds(level.group("Grounds"))
    scenery(level.group("Scenery"))
    route = lv.Route(level.group("Route"), start).hop(At(6, 0))
    lily_pads(level.group("Lily pads"), route, At(16, SHORE, yaw=-90))
    windmill(level.group("Windmill"), route, At(27, -41, yaw=90))
    rope_bridge(level.group("Rope bridge"), route, At(38, SHORE, yaw=-90))
    springs(level.group("Toadstools, drum and belt"), route, At(24, 7, yaw=90))
    tower(level.group("Stomp tower"), route, At(8, 7, yaw=90))
    see_saw(level.group("See-saw"), route, At(39, 7, yaw=90))
    scales(level.group("Scales"), route, At(53, 7, yaw=90))
    swings(level.group("Swings"), route, At(71, 7, yaw=90))
    windy_pier(level.group("Sun"), route, At(86, SHORE, yaw=-90))
    vault(level.group("Vault"), route, At(86, -34, yaw=-90))
    sweeper(level.group("Sweeper"), route, At(50, -40, yaw=-90))
    crumbling(level.group("Crumbling stones"), route, At(62, SHORE, yaw=-90))
    carousel(level.group("Carousel"), route, At(62, 0))
    star_ledge(level.group("Star"), route, At(88, 7, yaw=90))
    updraughts(level.group("Moon"), route, At(102, 7, yaw=90))
    hedges = dataclasses.replace(level.palette, wall="hedge")
    timed_gate(level.group("Timed gate", hedges), route, At(118, 7, yaw=90))
    phantoms(level.group("Heart"), route, At(108, SHORE, yaw=-90))
    keep(level.group("Keep"), route, At(LAWN_END, 0))
    return level


def grounds(group: lv.Group) -> lv.Entity:
    lv.island(group, At(LAWN_END / 2 - 6, 14), LAWN_END + 12, 52, DEPTH, corner=4)
    lv.island(group, At(62, FAR_SHORE - 12), 112, 24, DEPTH, corner=4)
    lv.killbox(group, At(70, -5, -1.5), 240, 170)
    lv.path(group, [At(-4, 0), At(51.5, 0)], 4)
    lv.path(group, [At(72.5, 0), At(LAWN_END - 2, 0)], 4)
    lv.path(group, [At(16, FAR_SHORE - 4), At(108, FAR_SHORE - 4)])
    lv.arch(group, At(3, 0), 6, 7)
    lv.hint(group, At(0, 0), "Try the stations in any order. {respawn} always gets you out.")
    return lv.start(group, At(-2, 0))


def scenery(group: lv.Group) -> None:
    for i, x in enumerate(range(-6, LAWN_END - 2, 8)):
        lv.decor(group, At(x, 37 + i % 2, yaw=70 * i), ("tree", "pine", "tree")[i % 3],
                 1.25 + i % 4 / 8)
    for i, x in enumerate((12, 40, 62, 72, 98, 106, 112)):
        lv.decor(group, At(x, -47 + i % 2, yaw=50 * i), ("pine", "tree")[i % 2], 1.25)
    for i, x in enumerate((13, 31, 46, 78, 95)):
        lv.bunting(group, At(x, 0), 9)
        for side in (-1, 1):
            lv.decor(group, At(x + 0.5, side * 5, yaw=40 * i), "flowers", 1.5)
    for i, place in enumerate((At(5, -7), At(27, -7.5), At(49, -8), At(75, -8), At(97, -8),
                               At(57, 32), At(94, 33), At(100, -39), At(68, -41))):
        lv.tent(group, place, 2.75, stripes=("marble", ("plate", "crypt_trim", "gold")[i % 3]))
        lv.paving(group, place, 2.75, "planks")
        lv.decor(group, place, "urn")
    for i, x in enumerate((10, 22, 32, 44, 55, 69, 80, 102, 114)):
        lv.decor(group, At(x, -10.75, yaw=60 * i), "bush")
        lv.decor(group, At(x + 1.5, -10.25, yaw=90 * i), "flowers", 1.25)
        lv.decor(group, At(x - 1, FAR_SHORE - 1.25, yaw=30 * i), "grass", 1.5)
    for y in (-7, 8, 18, 28):
        lv.decor(group, At(-8, y, yaw=20 * y), "tree", 1.25)


def stall(group: lv.Group, at: At, text: str) -> None:
    """What each station on the lawn has: a path from the midway, to a patch with its hint."""
    lv.path(group, [at.step(-4.5), at.step(-1)], 2)
    lv.paving(group, at.step(0.5), 2.25)
    lv.hint(group, at.step(1), text)


def tower(group: lv.Group, route: lv.Route, at: At) -> None:
    """A height to stomp from: onto a target at its left, or a slope that faces down the lawn."""
    lv.stairs(group, at.step(2), 16, 4, 6)
    deck = at.step(21, up=6)
    group.solid(lv.box(at.step(21), 6, 6, 6, Paint("planks", "brick")))
    stall(group, at, "In the air, {stomp} dives. The farther you fall, the higher you "
          "rebound. Climb up and try it.")
    lv.hint(group, deck, "Jump off, hold {charge}, press {stomp}, and let go as you land. On the "
            "slope, height becomes speed.", 4)
    target = at.step(21, 8)
    lv.paving(group, target, 2, "ruin_floor")
    lv.carrot(group, target.step(left=-1, up=8))
    lv.ramp(group, at.step(24, -11, turn=90), 8, 6, 4.5)
    lv.path(group, [at.step(24, -13), at.step(24, -42)], 2, "cobble")
    lv.carrot(group, at.step(24, -40))
    lv.decor(group, deck.step(2.5, 2.5), "banner")
    route.hop(at.step(0)).hop(deck).stomp(target).jump(deck.step(1, 1))
    route.hop(deck.step(1, -1), action="stand").stomp(at.step(24, -7, 2.25)).jump(at.step(24, -24))
    route.jump(at.step(24, -40))


def springs(group: lv.Group, route: lv.Route, at: At) -> None:
    stall(group, at, "Toadstools and drums multiply a bounce. A belt carries you, and "
          "adds to a launch.")
    belt = lv.belt(group, at.step(1, -4), 9)
    low = lv.toadstool(group, at.step(6, 2), 0.75)
    high = lv.toadstool(group, at.step(11, 4), 2.5)
    drum = lv.drum(group, at.step(14, -3))
    lv.carrot(group, drum.step(up=12))
    route.hop(at.step(-2, -4)).hop(belt).jump(drum, 0.5).jump(drum).jump(high, 0.3).jump(low, 0.3)
    route.hop(at.step(0, 4))
    for ahead, left in ((3, 5), (8, 6), (9, 0)):
        lv.decor(group, at.step(ahead, left, turn=40 * ahead), "mushroom")


def see_saw(group: lv.Group, route: lv.Route, at: At) -> None:
    stall(group, at, "A hop barely stirs the see-saw. Jump, and {stomp} on its striped "
          "end to send the key flying. {grab} puts it back.")
    lv.paving(group, at.step(9), 4.5, "path")
    plank = lv.see_saw(group, at.step(9), name="see_saw")
    lv.key(group, plank.far, "sun", name="see_saw_key", plinth=False)
    route.hop(at.step(14, -4)).hop(at.step(1, -3)).stomp(plank.near, parent=plank.plank)
    route.hop(at.step(2, -5))


def scales(group: lv.Group, route: lv.Route, at: At) -> None:
    stall(group, at, "You weigh as much as three of these crates. {grab} takes one.")
    lv.paving(group, at.step(12), 6.25, "ruin_floor")
    pans = lv.scales(group, at.step(12, turn=90), name="scales")
    lv.carrot(group, pans[0].top, rides=pans[0].body)
    for i in range(3):
        lv.prop(group, at.step(6, 1.5 * i), (0.75, 0.75, 0.75), 20, name=f"weight{i + 1}")
    route.hop(at.step(6, -4)).jump(pans[0].top, 0.5, parent=pans[0].body).hop(at.step(6, -8))


def swings(group: lv.Group, route: lv.Route, at: At) -> None:
    stall(group, at, "Time your way past the pendulum. The swing hangs on ropes, and the "
          "table tips on a ball joint.")
    lv.path(group, [at.step(3.5), at.step(18)])
    pivot = lv.gantry(group, at.step(9, turn=90), 5, 8, splay=3).step(up=-0.125)
    bob = lv.pendulum(group, pivot, 6.25, lean=40, name="pendulum")
    cos, sin = lv.direction(40)
    lv.light(group, pivot.step(6.25 * sin, up=-6.25 * cos), 5, rides=bob)
    seat = lv.swing(group, lv.gantry(group, at.step(23, 3.5), 5, 6), 5.375, name="swing")
    lv.carrot(group, seat.top, rides=seat.body)
    lv.wobble_board(group, at.step(22, -5), name="wobble_board")
    route.hop(at.step(4), action="wait").hop(at.step(15)).hop(at.step(18, 3.5))
    route.jump(seat.top, 0.3, parent=seat.body)
    route.hop(at.step(18, 2)).hop(at.step(14, -9)).hop(at.step(-3, -11))


def star_ledge(group: lv.Group, route: lv.Route, at: At) -> None:
    stall(group, at, "Hold the star, and letting go of {charge} in mid-air is a second "
          "bounce.")
    star = lv.key(group, at.step(4), "star", name="star", power="air")
    top = lv.pillar(group, at.step(18), 7.5, 5)
    lv.carrot(group, top)
    route.hop(at.step(-6, 4)).grab(at.step(2), star).hop(at.step(4, -2.5)).hop(at.step(9))
    route.jump(top).hop(at.step(10, -3), action="stand").drop(at.step(8, -3))


def updraughts(group: lv.Group, route: lv.Route, at: At) -> None:
    stall(group, at, "With the moon you fall slowly, and the gentle draught lifts you. "
          "The gold vent lifts anyone.")
    moon = lv.key(group, at.step(4), "moon", name="moon", power="float")
    for vent, texture, push, height in ((at.step(11, 1), "metal", 15, 11),
                                        (at.step(11, -5), "gold", 30, 5)):
        lv.paving(group, vent, 2, texture)
        lv.wind(group, vent, 4, 4, height, up=push)
    top = lv.pillar(group, at.step(24, 1), 9, 5)
    lv.carrot(group, top)
    route.grab(at.step(4, 2), moon).hop(at.step(11, 1, 11)).hop(top, action="land")
    route.hop(at.step(17, -8), action="stand").drop(at.step(15, -8))


def timed_gate(group: lv.Group, route: lv.Route, at: At) -> None:
    """The toadstool inside is the way out once the gate has shut."""
    stall(group, at, "This plate holds the gate open for three seconds. Hurry!")
    [gate] = lv.hall(group, at.step(23), 9, 10, 6, [lv.Doorway("back")], floor=False, roof=False)
    lv.plate(group, at.step(4), lv.door(group, gate, 0.5, name="timed_gate"), hold=3,
             name="timed_plate")
    lv.path(group, [at.step(7.5), at.step(16.5)])
    lv.carrot(group, at.step(22))
    way_out = lv.toadstool(group, at.step(25), 0.75, bounce=2.5)
    lv.hint(group, at.step(23), "A Power bounce on the toadstool clears the hedge.", 4)
    route.hop(at.step(8, -1)).hop(at.step(4), action="stand").hop(at.step(21)).jump(way_out, 0.2)
    route.jump(at.step(13)).hop(at.step(8, 4))


def carousel(group: lv.Group, route: lv.Route, at: At) -> None:
    lv.hint(group, at.step(-9), "Hold {plant} to ride the carousel. It carries all that is on it.")
    lv.paving(group, at, 9)
    table = lv.turntable(group, at, 6.5, name="carousel")
    table.body.brushes.append(lv.prism(table.top, 8, 1, 1, "pedestal", taper=0.25))
    lv.decor(group, table.top.step(up=1), "statue", rides=table.body)
    lv.prop(group, table.top.step(left=3.5), (1, 1, 1), 20, name="crate")
    lv.carrot(group, table.top.step(left=-4), rides=table.body)
    for i in range(4):
        rim = table.top.step(turn=45 + 90 * i).step(5.75)
        lv.decor(group, rim, "brazier" if i % 2 else "banner", rides=table.body)
        if i % 2:
            lv.light(group, rim.step(up=1.5), 5, rides=table.body)
    route.hop(table.top.step(left=-4), action="stand", parent=table.body).jump(at.step(9, -2))


def crossing(group: lv.Group, at: At, name: str, text: str) -> None:
    """What each way over the canal has on the near bank."""
    lv.checkpoint(group, at.step(-3), 6, name=name)
    lv.path(group, [at.step(-9.5), at.step(-1.5)], 2)
    lv.hint(group, at.step(-4), text)


def lily_pads(group: lv.Group, route: lv.Route, at: At) -> None:
    crossing(group, at, "lily_pads", "Lily pads dip under you, and spring back.")
    route.hop(at.step(-3))
    for i, left in enumerate((0, 1, -0.5, 0.5)):
        pad = lv.lily_pad(group, at.step(1.875 + 3.4375 * i, left, -0.5, 25 * i), 1.625, dip=0.5625,
                          name=f"lily{i + 1}")
        lv.decor(group, pad.top.step(left=1.125), "flowers", 0.75, rides=pad.body)
        route.jump(pad.top, 0.25, parent=pad.body)
    route.jump(at.step(CANAL + 3), 0.35)


def rope_bridge(group: lv.Group, route: lv.Route, at: At) -> None:
    crossing(group, at, "rope_bridge", "The bridge sags under your weight. A stomp makes it whip.")
    planks = lv.rope_bridge(group, at, CANAL, sag=0.625, name="plank")
    lv.carrot(group, planks[5].top, rides=planks[5].body)
    route.hop(at.step(CANAL + 2)).hop(planks[5].top, parent=planks[5].body).hop(at.step(-4))


def crumbling(group: lv.Group, route: lv.Route, at: At) -> None:
    crossing(group, at, "crumbling", "These slabs crumble soon after you land. Keep moving.")
    for i in range(4):
        lv.breakable(group, at.step(1.75 + 3.5 * i), 3.25, 3.5, delay=0.7, back_after=3,
                     name=f"slab{i + 1}")
    route.hop(at.step(CANAL + 2)).hop(at.step(-3))


def windy_pier(group: lv.Group, route: lv.Route, at: At) -> None:
    crossing(group, at, "pier", "The wind blows you off the pier, unless you hold the sun. It is "
             "heavy, so you bounce half as high.")
    sun = lv.key(group, at.step(-6, 4), "sun", name="sun", power="heavy")
    group.solid(lv.box(at.step(CANAL / 2, up=-0.25), CANAL, 2.5, 0.25, Paint("planks", "wood")))
    for ahead in (2, 7, 12):
        for left in (-1, 1):
            group.solid(lv.prism(at.step(ahead, left, -DEPTH), 6, 0.1875, DEPTH - 0.25, "wood"))
    lv.wind(group, at.step(CANAL / 2, turn=90), 12, CANAL - 2, 7, ahead=26)
    fan = at.step(CANAL / 2, -8, -DEPTH, turn=90)
    group.solid(lv.prism(fan, 8, 0.75, 5.75, "stone", taper=0.375))
    lv.sails(group, fan.step(1.125, up=5), 3, spin=180, count=6, name="fan")
    route.grab(at.step(-6, 2), sun).hop(at.step(-2)).hop(at.step(CANAL + 2))


def phantoms(group: lv.Group, route: lv.Route, at: At) -> None:
    crossing(group, at, "phantoms", "The heart is a lantern. This bridge is solid only in its "
             "light.")
    heart = lv.key(group, at.step(-7.5, 4), "heart", name="heart", power="lantern")
    lv.phantom_bridge(group, at, CANAL)
    lv.carrot(group, at.step(CANAL / 2))
    route.grab(at.step(-7.5, 2), heart).hop(at.step(-2)).hop(at.step(CANAL / 2 + 1))
    route.hop(at.step(-4), action="stand").drop(at.step(-6))


def windmill(group: lv.Group, route: lv.Route, at: At) -> None:
    """Its sails clear a rider who only hops, and who would otherwise stall them."""
    lv.hint(group, at.step(8), "A carrot rides the sails. Jump for it as it comes round.")
    group.solid(lv.prism(at, 8, 3.25, 1, "stone"),
                lv.prism(at.step(up=1), 8, 3, 10.5, "brick", taper=0.25),
                lv.prism(at.step(up=11.5), 8, 2.75, 2.5, "planks", taper=0.9375),
                lv.wheel(at.step(2.875, up=10.25, turn=90), 8, 0.25, 1.5, "wood"))
    hub = at.step(3.875, up=10.25)
    lv.carrot(group, hub.step(1, up=5.5), rides=lv.sails(group, hub, 7, name="sails"))
    route.hop(at.step(9))


def sweeper(group: lv.Group, route: lv.Route, at: At) -> None:
    lv.hint(group, at.step(-8), "The glowing bar burns. A Power bounce clears it.", 4)
    lv.paving(group, at, 6)
    lv.sweeper(group, at, 5.5, name="sweeper")
    lv.carrot(group, at.step(-3))
    route.hop(at.step(-7, 20), route="carrots").hop(at.step(-8), action="wait", route="carrots")
    route.jump(at.step(-3), 0.5, route="carrots").jump(at.step(-8, 3), 0.5, route="carrots")


def vault(group: lv.Group, route: lv.Route, at: At) -> None:
    """It is shallow enough to leave with the sun in hand."""
    lv.hint(group, at, "This lid breaks under {stomp}, or under a Power bounce with the sun.", 4)
    middle = at.step(8)
    lv.stairs(group, at.step(1.5), 4, 4, 1.75)
    lv.hall(group, middle, 4, 4, 1.75, floor=False, roof=False)
    lv.breakable(group, middle.step(up=1.75), 4, 4, name="lid")
    lv.carrot(group, middle.step(up=-0.5))
    route.hop(at).stomp(middle.step(up=1.75)).hop(middle.step(0, 1), action="stand")
    route.jump(middle.step(0, -4.5)).hop(middle.step(-2, -7), action="stand")
    route.drop(middle.step(0, -7))


def keep(group: lv.Group, route: lv.Route, at: At) -> None:
    """`at` is the lawn's edge. The raised drawbridge seals the keep's only doorway."""
    moat = 10
    lv.checkpoint(group, at.step(-20), 6, name="keep")
    lv.hint(group, at.step(-16), "{grab} takes this plain key, and {throw} throws it. The high "
            "pedestal catches it, and lowers the drawbridge.")
    middle = at.step(moat + 5.625)
    lv.island(group, middle, 11.25, 18, DEPTH, corner=1)
    lv.hall(group, middle, 10, 10, 8, [lv.Doorway("back")], floor=False, gable=3)
    for ahead in (-4, 4):
        for left in (-7, 7):
            foot = middle.step(ahead, left)
            group.solid(lv.prism(foot, 8, 1.5, 11, "stone"),
                        lv.prism(foot.step(up=11), 8, 1.875, 3.5, "crypt_trim", taper=0.9375))
    bridge = lv.drawbridge(group, at.step(moat, turn=180), moat, name="drawbridge")
    prize = lv.key(group, at.step(-15, -3), "sun", name="prize")
    catcher = lv.pedestal(group, lv.pillar(group, at.step(-5, -6), 3, 2), "sun", bridge,
                          catch=True, name="catcher")
    lv.finish(group, middle)
    lv.light(group, middle.step(up=4), 10)
    route.grab(at.step(-15, -5), prize).throw(catcher).hop(at.step(-4), action="wait").hop(middle)
