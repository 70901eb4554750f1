"""Down three sides of a giant skull, by ribbed chutes with a boulder in each, and the charnel
towers between them.

A boulder rolls only while the rider is in its chute and ahead of it, and otherwise goes back up.
So after a respawn it returns past the balcony, and the chase starts again. The first two end by
plugging a tower's door. The last must be let by, since nothing else will open the way out.
"""
from collections.abc import Sequence

import levels as lv
from levels import At
from levels.parts.ossuary import (BONE, CRACKED, CRUMBLING, FLOOR, GROUND, HALF, HEAD_START, LENGTH,
                                  RADIUS, RAIL, RED, SLOPE, STOREY, boulder, holed_floor, lid,
                                  skull, tower)
from levels.parts.stonework import round_pier

# Each slab's middle along the chute and to the left, its length and width, and whether it lasts.
Slab = tuple[float, float, float, float, bool]
FIRST: list[Slab] = [
    (3, 0, 14, 6, True), (14.5, 0, 9, 6, False), (23.5, 0, 9, 6, False), (32.5, 0, 9, 6, True),
    (42.5, 0, 8, 6, False), (52, 0, 8, 6, False), (61.5, 0, 8, 6, True), (71, 0, 6, 6, False),
    (80.5, 0, 6, 6, False), (90, 0, 6, 6, False), (100, 0, 8, 6, True)]
LONG_LEAPS = {1: 2.5, 3: -2, 4: 2, 6: -2, 7: 1, 9: -1.5, 10: 0}  # where on which of those
SECOND: list[Slab] = [
    (2, 0, 12, 6, True), (15, 0, 6, 5, False), (25, 0, 5, 5, False), (35, 1, 5, 4, False),
    (45.5, 0, 6, 6, True), (56, -1, 5, 4, False), (67, 1, 5, 4, False), (78, -1, 5, 4, False),
    (89, 0, 5, 4, False), (100, 0, 8, 6, True)]
THIRD: list[Slab] = [
    (2, 0, 12, 6, True), (15, 0, 5, 4, False), (25, -1.25, 4.5, 3.5, False),
    (35.5, 1.25, 4.5, 3.5, False), (46, -1.25, 4.5, 3.5, False), (57, 0, 4, 3.5, False),
    (68, 1.25, 4, 3.5, False), (79, -1, 4, 3.5, False), (90, 0, 7, 6, True)]


def build() -> lv.Level:
    level = lv.Level(
        "The Collapse", look="crypt", tune=2, horizon="cavern", sea="sand", weather="sandstorm",
        sun_angle=225, sun_height=48, sun_color=(175, 135, 105), ambient_color=(165, 130, 135),
        fog_color=(128, 34, 28), sea_color=(130, 45, 35), weather_color=(235, 170, 140),
        sky_color=(60, 12, 12), horizon_color=(110, 26, 22), fog_distance=lv.metres(150),
        dyes="marble 240 222 195, crypt_wall 150 58 50, crypt_floor 170 85 70, "
             "crypt_trim 110 42 42, bone_wall 178 122 100, sandstone 225 175 130, "
             "basalt 205 150 110, rock 120 50 45")
    ledge = level.group("Ledge")
    top = At(0, 0, 88, -90)
    route = lv.Route(level.group("Route"), lv.start(ledge, top.step(-50, 13, 3, 38)))
    approach(ledge, route, top)
    lv.killbox(ledge, At(55, 30, GROUND + 3), 330, 330)
    for name, rooms, slabs, delay, seconds in (("first", charnel, FIRST, 1.8, 22),
                                               ("second", kiln, SECOND, 1.4, 19.5),
                                               ("third", walled_up, THIRD, 1.3, 20.5)):
        group = level.group(f"The {name} tower and chute")
        tower(group, top, name)
        rooms(group, route, top)
        lane = balcony(group, route, top.step(up=-2 * STOREY), name)
        chute(group, route, lane, slabs, delay)
        end = lane.step(LENGTH, up=-LENGTH * SLOPE)
        if rooms is walled_up:
            way_out(group, route, lane, end, seconds)
        else:
            boulder(group, lane, name, LENGTH - RADIUS, seconds)
        top = end.step(HALF + 1, up=0.5)
    skull(level.group("Skull"), At(68, 34, 84, 178))
    return level


def approach(group: lv.Group, route: lv.Route, top: At) -> None:
    """The first slabs that crumble have a floor under them."""
    ledge = top.step(-48, 12, 3)
    yard = top.step(-24, 6, -3)
    for at, length, width in ((ledge, 18, 16), (yard, 30, 22)):
        lv.island(group, at, length, width, at.z - GROUND, corner=2)
    lv.killbox(group, top.step(-30, 10, -9), 42, 90)
    for i, left in enumerate((11, 9, 6, 3, 1)):
        lv.breakable(group, top.step(-36.5 + 5 * i, left, 2.5 - 0.5 * i), 5, 5, 0.7, 3, CRUMBLING)
    for at in (ledge.step(7.5, -6.5), ledge.step(7.5, 6.5), yard.step(12, 9), yard.step(-3, -9)):
        lv.decor(group, at, "brazier", 1.25, color=RED)
        lv.decor(group, at.step(-2, 0.5), "bones", 2)
    for i in range(4):
        lv.decor(group, yard.step(-10 + 6 * i, 9, turn=80 + 9 * i), "coffin", 1.25)
    lv.breakable(group, top.step(-11.5, 0), 5, 5, 0.7, 3, CRUMBLING)
    lv.carrot(group, top.step(-26.5, 6, -3))
    lv.hint(group, ledge, "Pale slabs crumble when you land. Keep moving.", 12, until="broken")
    route.hop(top.step(-41, 11.5, 3)).hop(top.step(-31.5, 9, 2))
    route.hop(top.step(-27, 6, 1.5), action="stomp", route="carrots")
    route.hop(top.step(-26.5, 6, -3), route="carrots").hop(top.step(-17, -5, -3), route="carrots")
    route.jump(top.step(-11.5, -0.5), route="carrots")
    route.hop(top.step(-11.5), route="main").jump(top.step(-21.5, 3.5, 1), 0.7, route="expert")
    route.jump(top.step(-11.5), 0.7, route="expert").hop(top.step(-6))


def charnel(group: lv.Group, route: lv.Route, top: At) -> None:
    """Two cracked floors, and no danger."""
    first = lid(group, top, At(2, 0), 6)
    second = lid(group, top.step(up=-STOREY), At(-3, 4), 5)
    for left in (-6, 6):
        lv.decor(group, top.step(6, left, turn=180), "statue", 1.25, color=(235, 215, 190))
        lv.decor(group, top.step(5, left, -STOREY), "coffin", 1.25)
    lv.hint(group, top, "A cracked floor breaks under a stomp: press {stomp} in the air.",
            9, until="reached first")
    route.stomp(first, 0.6).hop(top.step(2, 0, -STOREY)).stomp(second, 0.5)
    route.hop(second.step(up=-STOREY))


def kiln(group: lv.Group, route: lv.Route, top: At) -> None:
    """A well looks down on coals, and on one cracked slab among them."""
    holed_floor(group, top, At(2, 0), 9)
    # High enough that a plain rebound from the floor below does not reach it again.
    slab = lid(group, top.step(up=-5), At(3, 0), 4.5, "coals")
    lv.carrot(group, top.step(7.25, 0, 2))
    lv.hint(group, top, "The cracked slab is far below. Line up over it, and stomp.",
            9, until="reached second")
    route.hop(top.step(-4.5))
    route.hop(top.step(-4, 6), route="carrots").hop(top.step(7.25, 6), route="carrots")
    route.hop(top.step(7.25, 3), route="carrots").jump(top.step(7.25, -3), 0.6, route="carrots")
    route.hop(top.step(7.25, -6), route="carrots").hop(top.step(-4, -6), route="carrots")
    route.hop(top.step(-4.5), route="carrots")
    route.stomp(slab, 0.4).hop(slab.step(up=5 - 2 * STOREY))


def walled_up(group: lv.Group, route: lv.Route, top: At) -> None:
    """The cracked stone is in the doorway, where no stomp can reach it."""
    first = lid(group, top, At(1, -3), 5)
    second = lid(group, top.step(up=-STOREY), At(-4, 3), 5)
    base = top.step(up=-2 * STOREY)
    door = base.step(HALF + 0.5)
    group.entity("func_breakable", lv.box(door, 0.5, 5, 5.5, CRACKED), by="stomp",
                 targetname="bricks")
    crates = [lv.prop(group, base.step(0.5, left), (0.75, 0.75, 0.75), 4) for left in (3, -3, 5)]
    lv.hint(group, base, "Throw a crate at the cracked wall.", 7, until="broken bricks", stuck=45)
    route.hop(top.step(-5)).stomp(first, 0.5).hop(first.step(up=-STOREY)).stomp(second, 0.5)
    route.hop(second.step(up=-STOREY)).catch(base.step(-1, 2.25), crates[0]).hop(base.step(2, 0.5))
    route.throw(door.step(-0.5, up=2), when="passing")


def balcony(group: lv.Group, route: lv.Route, base: At, name: str) -> At:
    """It looks across the chute, with the boulder on the right. Returns the chute's head."""
    deck = base.step(HALF + 4.75)
    group.solid(lv.box(deck.step(up=-0.5), 7, 7, 0.5, FLOOR),
                lv.extrude(deck.step(up=-0.5), [(-4, 0), (-4, -7), (3, 0)], 4, "crypt_wall"))
    lv.checkpoint(group, deck.step(-1), 7, name).set(angle=(deck.yaw - 25) % 360)
    lane = deck.step(8, up=-RAIL, turn=90)
    if name == "first":
        lv.hint(group, deck, "It rolls when you drop in. Go left, and do not stop.", 5,
                until="open first_boulder")
    route.hop(base.step(HALF - 1)).hop(deck.step(1, 0.5))
    return lane


def chute(group: lv.Group, route: lv.Route, lane: At, slabs: Sequence[Slab], delay: float) -> None:
    """A spine of slabs between two rails, inside ribs."""
    def slope(start: float, end: float, low: float, high: float) -> list[tuple[float, float]]:
        return [(x, up - x * SLOPE) for x, up in ((start, low), (end, low), (end, high),
                                                  (start, high))]

    back = -HEAD_START - RADIUS
    for left in (-3.25, 3.25):
        group.solid(lv.extrude(lane.step(left=left), slope(back, LENGTH, -1, RAIL), 0.375, BONE))
    group.entity("trigger_kill", lv.extrude(lane, slope(back, LENGTH, -9, -7), 70, "trigger"))
    for along in (-21, -10, *range(9, LENGTH - 10, 10)):
        hub = lane.step(along, up=5 - along * SLOPE, turn=90)
        group.solid(*(lv.bar(hub, pitch, -1.75, 1.75, 0.625, 0.875 + i % 2 / 8, BONE, 6.25)
                      for i, pitch in enumerate((*range(30, 331, 30), 0)) if pitch))
        if along % 30 == 19:
            group.solid(lv.prism(At(hub.x, hub.y, GROUND), 8, 2.5, hub.z - 6.5 - GROUND,
                                 "crypt_wall", taper=0.6))
    for i, (along, left, length, width, lasts) in enumerate(slabs):
        at = lane.step(along, left, -(along + length / 2 - 2) * SLOPE)
        if lasts:
            group.solid(lv.box(at.step(up=-0.75), length, width + 0.25, 0.75, FLOOR))
        else:
            lv.breakable(group, at, length, width, delay, texture=CRUMBLING)
        if not i:
            route.jump(lane.step(3, 0, at.z - lane.z), 0.3).hop(at.step(length / 2 - 2))
        elif slabs is FIRST:
            route.jump(at, 0.8, route="main")
            if i in LONG_LEAPS:
                route.jump(at.step(LONG_LEAPS[i]), route="expert")
        else:
            route.jump(at, 0.9)
        if slabs is SECOND and i == 5:
            rail = lane.step(61.5, 3.25, RAIL - 61.5 * SLOPE)
            lv.carrot(group, rail)
            route.jump(rail, 0.7, route="carrots")


def way_out(group: lv.Group, route: lv.Route, lane: At, end: At, seconds: float) -> None:
    """A cracked grave lies before the gate, and the boulder passes over it."""
    grave = end.step(-6, up=0.5)
    pit = grave.step(up=-3.5)
    lv.breakable(group, grave, 9, 6, texture=CRACKED, name="grave")
    group.solid(lv.box(pit.step(up=-0.5), 11, 8, 0.5, FLOOR),
                *(lv.box(pit.step(0, side * 3.5), 10, 1, 3.375, "bone_wall") for side in (-1, 1)),
                lv.box(pit.step(-5), 1, 6, 3.375, "bone_wall"))
    court = end.step(17.5, up=0.25)
    lv.island(group, court, 38, 34, court.z - GROUND, corner=1)
    group.solid(*(lv.box(end.step(0.5, side * 11), 2, 12, 16, "bone_wall") for side in (-1, 1)),
                lv.box(end.step(0.5, up=11), 2.5, 10, 6, "crypt_trim"))
    beyond, lag = 14, 27
    pacer = boulder(group, lane, "third", LENGTH + beyond, seconds, lag)
    gate = group.entity("func_mover", lv.box(end.step(0.5, up=0.25), 0.25, 10, 10.75, "door"),
                        targetname="gate", turn=90, pivot=end.step(0.375, up=0.5),
                        axis=lane.across(), time=0.4)
    # The pacer carries this plate onto the iron crate just as the boulder meets the gate.
    crate = court.step(-13, -15.5)
    lv.prop(group, crate, (1.5, 1.5, 1.5), 600).set(grabbable=False)
    gone = (LENGTH - RADIUS + HEAD_START) * (1 - lag / (LENGTH + beyond + HEAD_START))
    group.entity("trigger_plate", lv.box(crate.step(-gone - 10.75), 20, 1, 20, "trigger"),
                 mass=500, target=gate, parent=pacer)
    dais = round_pier(group, court.step(11, 9, 2.5), 4.5, court.z - 1, 12)
    lv.finish(group, dais)
    for turn in (-40, 20, 80, 140):
        lv.decor(group, dais.step(turn=turn).step(3.75), "brazier", color=RED)
    for at in (court.step(16, -8, turn=180), court.step(-8, 14, turn=-90),
               court.step(-8, -14, turn=90)):
        lv.decor(group, at, "statue", 2.5, color=(235, 215, 190))
    lv.hint(group, grave, "Only the boulder can break that gate. Get under it.", 16,
            when="respawned", until="open gate")
    route.stomp(grave, 0.5).hop(pit).wait(pit.step(1), when="planted")
    route.jump(end.step(2.5, 1, 0.625)).hop(end.step(6, 9, 0.25)).hop(court.step(2, 9))
    route.jump(dais.step(-2), 0.8).hop(dais)
