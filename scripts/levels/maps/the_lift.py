"""Four storeys of a bell tower, in each of which the key goes up by a way that the rider cannot.

It rides the lift, is thrown from dish to dish, is hauled up by the rider's weight going down, and
is blown up an organ pipe. Whatever it has opened stays open, and there is always a way down, so
the two can meet again wherever either has fallen.
"""
import levels as lv
from levels import At, Paint
from levels.parts.stonework import block, pierced_floor, pierced_wall

STOREY, HALF = 18, 12
TOP = 4 * STOREY
FOOT = -30
FOR_GOOD = 86400  # seconds that a plate holds
STONE, TRIM = "stone", "marble"
FLOOR, OAK = Paint("ruin_floor", TRIM), Paint("planks", "brass")
GLASS = ((120, 150, 255), (255, 130, 170), (255, 210, 120), (130, 235, 210))
PALETTE = lv.Palette(turf=FLOOR, earth=STONE, rock=STONE, wall=STONE, floor=FLOOR, roof="slates",
                     trim=TRIM)
SALLY = At(-HALF - 0.5, -9, 2 * STOREY - 7, 180)  # the door to the gargoyles


def build() -> lv.Level:
    level = lv.Level(
        "The Sexton's Lift", look="crypt", palette=PALETTE, tune=1, time="day", weather="clear",
        sea="clouds", horizon="empty", sun_angle=290, sun_height=50, sun_color=(105, 98, 80),
        ambient_color=(208, 202, 200), sky_color=(165, 175, 215), horizon_color=(235, 232, 240),
        fog_color=(222, 222, 236), sea_color=(225, 225, 240), fog_distance=lv.metres(170),
        dyes="stone 212 208 200, marble 238 234 226, ruin_floor 200 192 188, slates 105 110 160")
    nave = level.group("Ringing floor")
    route = lv.Route(level.group("Route"), lv.start(nave, At(-34, 0)))
    tower(level.group("Tower"))
    key = the_lift(nave, route)
    dishes(level.group("Dishes"), route, key)
    counterweight(level.group("Counterweight"), route)
    gargoyles(level.group("Gargoyles"), route, key)
    belfry(level.group("Belfry"), route, key)
    return level


def tower(group: lv.Group) -> None:
    inside, outside, up = (-HALF, HALF), (-HALF - 1, HALF + 1), (0, TOP)
    group.solid(
        block(outside, outside, (FOOT, 0), Paint("ruin_floor", STONE)),
        *pierced_wall((-HALF - 1, -HALF), outside, up, STONE, ((-3.5, 3.5), (0, 8)),
                      ((-11, -7), (SALLY.z, SALLY.z + 5))),
        block((HALF, HALF + 1), outside, up, STONE), block(inside, (-HALF - 1, -HALF), up, STONE),
        *pierced_wall(inside, (HALF, HALF + 1), up, STONE, ((-2, 2), (54, 59))))
    for side in range(4):
        wall = At(yaw=90 * side).step(HALF + 0.5)
        group.solid(lv.box(wall.step(-0.125, HALF + 0.375, FOOT), 1.75, 1.75, TOP - FOOT, TRIM))
        group.entity("func_illusionary", *(
            lv.box(wall.step(up=z), 1.25, 2 * HALF, 0.75, "lapis") for z in (16.75, 34.75, 52.75)),
            *(lv.box(wall.step(0, left, 9), 1.375, 0.75, TOP - 9.25, TRIM) for left in (-4, 4)))
        for storey, z in enumerate((4, 24, 40, 60)):
            for left in (-8, 0, 8):
                if (side, storey, left) not in ((2, 0, 0), (2, 1, 8)):
                    window(group, wall.step(0, left, z))
            lv.light(group, wall.step(-3, 0, z + 3), 11, GLASS[(side + storey) % 4])
    for z, turn in ((STOREY, 0), (2 * STOREY, 180)):
        floor = At(0, 0, z - 0.5, turn)
        group.solid(*(lv.box(floor.step(x, y), length, width, 0.5, FLOOR) for x, y, length, width in
                      ((9, -3, 6, 18), (3, -9, 6, 6), (3.5, 0, 5, 4), (-3, 9, 18, 6))))
    group.solid(block((6, 12), (6, 12), (STOREY - 0.5, STOREY), FLOOR),
                block((-1, 1), (-2, 2), (35.5, 36), FLOOR),
                *pierced_floor(inside, inside, (53.5, 54), FLOOR, ((-5, 5), (-5, 5))),
                block((1, 5), (-2, 2), (53.5, 54), FLOOR))


def window(group: lv.Group, at: At) -> None:
    """It shows on both faces of the wall, and is flush enough to give no footing."""
    group.entity("func_illusionary", lv.box(at, 1.25, 4, 8, "stained_glass"), lv.extrude(
        at.step(turn=90), [(-2.5, -0.5), (2.5, -0.5), (2.5, 8.25), (0, 11), (-2.5, 8.25)], 1.125,
        "lapis"))


def cage(group: lv.Group, foot: At, texture: str = "brass", way_out: int = 0) -> At:
    """A storey of barred shaft. The hatches at each end are too low for a rider, and the spire
    too steep. Returns the floor of the upper hatch."""
    head = foot.step(up=STOREY)
    for turn in range(0, 360, 90):
        face = foot.step(turn=turn).step(1)
        low, high = 0 if turn else 2.125, STOREY if turn == way_out else STOREY + 2.125
        group.solid(lv.box(face.step(up=low), 0.125, 2, high - low, "clip"),
                    lv.box(face.step(left=1), 0.25, 0.25, STOREY + 2.125, texture))
        group.entity("func_illusionary", *(
            lv.box(face.step(0, left, low), 0.0625, 0.0625, high - low, texture)
            for left in (-0.5, 0, 0.5)), *(
            lv.box(face.step(up=z), 0.125, 1.75, 0.25, texture) for z in (2.125, 7, 12, 17)))
    group.solid(*(lv.box(at.step(1), 0.125, 1.75, 0.5, texture)
                  for at in (foot, head.step(turn=way_out))),
                lv.box(head.step(up=2.125), 2.25, 2.25, 5, texture, taper=0.97))
    return head


def latch(group: lv.Group, at: At, height: float, opens: lv.Entity) -> None:
    """Inside a cage, where only the key can reach it."""
    group.entity("trigger_plate", lv.box(at, 0.75, 0.75, height, "trigger"), mass=1, target=opens,
                 hold=FOR_GOOD)


def catcher(group: lv.Group, at: At, name: str, width: float = 1.5, **keys: lv.Entity) -> lv.Entity:
    return group.entity("trigger_key", lv.box(at, width, width, 1.5, "trigger"), tag="ring",
                        catch=True, targetname=name, **keys)


def flap(group: lv.Group, side: float, left: float, z: float) -> tuple[lv.Entity, At]:
    """A step that hangs flat on the wall until it is opened. Returns it, and where its top is."""
    hinge = At(yaw=side).step(HALF - 0.25, left, z, 180)
    leaf = lv.box(hinge.step(-0.125, up=-4.25), 0.25, 4.75, 4.25, "door")
    return (group.entity("func_mover", leaf,
                         turn=-90, pivot=hinge.step(-0.25), axis=hinge.across(), time=0.6),
            hinge.step(2, up=0.25))


def the_lift(group: lv.Group, route: lv.Route) -> lv.Entity:
    """The steps unfold one by one, as the key goes past them."""
    group.solid(block((-40, -HALF - 1), (-7, 7), (FOOT, 0), Paint("ruin_floor", STONE)))
    lv.path(group, [At(-38, 0), At(-6, 0)], 3, "carpet")
    lv.paving(group, At(), 5.5, "mosaic")
    lv.arch(group, At(-HALF - 1.5, 0), 7, 9, 1.5)
    for side in (-1, 1):
        for x in (-37, -31, -25):
            lv.decor(group, At(x, side * 6), "urn" if x == -31 else "obelisk", 0.875)
        lv.decor(group, At(-18, side * 5.5, yaw=180), "statue", 1.5)
        lv.decor(group, At(-5, side * 4.5), "candles", 1.5)
    lv.killbox(group, At(0, 0, -6), 140, 140)
    key = lv.key(group, At(-23, 0), "ring", "key")
    foot = At(yaw=180)
    car = group.entity("func_mover", lv.box(foot.step(up=0.25), 1.625, 1.625, 0.25, "gold"),
                       targetname="lift", offset=lv.metres(0, 0, STOREY), time=7)
    cage(group, foot, way_out=180)
    seat = catcher(group, foot.step(up=0.5), "lift_seat", target=car, parent=car)
    lv.hint(group, At(-3, 0), "The lift is too small for you, but not for the key.", 7,
            until="on lift_seat")
    route.catch(At(-24, -1.5), key).hop(At(-20.5, -1.5)).jump(At(-8, 0), route="expert")
    route.hop(At(-5, 0))
    route.place(lv.Pedestal(seat, foot.step(up=0.5))).hop(At(-2, -3)).hop(At(2, -4))
    for i in range(7):
        step, top = flap(group, 90 * (i // 2), 4.5 if i % 2 else -4.5, 2.25 * i + 2)
        latch(group, foot.step(up=1.5 + 1.75 * i), 2, step)
        route.jump(top, 0.8)
        if i == 3:
            ledge = At(-10.5, 10.5, 12.5)
            group.solid(lv.box(ledge.step(up=-2), 0.5, 0.5, 2, TRIM, taper=-5))
            lv.carrot(group, ledge)
            route.jump(ledge, route="carrots")
    route.jump(At(3, -9, STOREY), 0.8).hop(At(8, -5, STOREY)).hop(At(7, 0, STOREY))
    lv.checkpoint(group, At(8.5, -2, STOREY, 90), 7, "gallery", 4)
    route.catch(At(2.5, 0, STOREY), key)
    return key


def dishes(group: lv.Group, route: lv.Route, key: lv.Entity) -> None:
    """Each dish holds out the step that leads to it, until the rider has reached the top."""
    for x, y, z in (((-2.5, 2.5), (2.5, 7.5), 24), ((2.5, 7.5), (-2.5, 2.5), 30)):
        group.solid(block(x, y, (z - 0.5, z), OAK))
    group.solid(block((-0.375, 0.375), (3, HALF), (22.75, 23.5), "wood"),
                block((3, HALF), (1.5, 2.25), (28.75, 29.5), "wood"))
    arrival = block((-HALF, HALF), (-HALF, -6), (36, 37), "trigger")
    idle = group.entity("func_mover", lv.box(At(0, 0, -3), 1, 1, 1, "clip"), offset=(0, 0, 1))
    for i, (stand, dish, wall, run_up, landing) in enumerate((
            (At(5, 0, 18), At(2, 3, 24), (90, 6.5, 20.75), At(1, 9, 18), At(-1, 6, 24)),
            (At(-0.25, 5, 24), At(3, 2, 30), (0, 6, 27.25), At(1.5, 6, 24), At(6.25, 1, 30)),
            (At(4.5, -1, 30), At(4, -5.5, 36), (0, -1, 32.75), At(4, 0, 30), At(8.5, -8.5, 36)))):
        step, top = flap(group, *wall)
        group.solid(lv.prism(dish.step(up=-0.625), 8, 0.5, 0.75, "gold", taper=-1.5))
        seat = catcher(group, dish.step(up=0.125), f"dish{i}", 2.5, target=step)
        kept = group.entity("trigger_plate", arrival, mass=50, hold=FOR_GOOD)
        group.entity("trigger_switch", arrival, trigger=seat, target=idle)
        group.entity("trigger_switch", arrival, trigger=kept, target=step)
        route.hop(stand).throw(dish.step(up=0.75), lob=True)
        if i == 0:
            route.hop(At(8, 2, 18)).hop(At(7.5, 8, 18))
        route.hop(run_up).jump(top).jump(landing)
        route.catch(At((dish.x + landing.x) / 2, (dish.y + landing.y) / 2 - 0.75 * (i == 2),
                       dish.z), key)
    lv.hint(group, At(5, 0, STOREY), "Look up, and throw the key into the gold dish.", 8,
            until="on dish0", stuck=45)
    lv.checkpoint(group, At(1, -9, 36, 180), 6, "loft", 4)


def counterweight(group: lv.Group, route: lv.Route) -> None:
    """The rider's weight takes the deck down to a door, and the tray up."""
    foot = At(0, 0, 36, 180)
    head = cage(group, foot)
    tray = group.entity("func_mover", lv.box(foot.step(up=0.25), 1.75, 1.75, 0.25, "gold"),
                        targetname="tray", offset=lv.metres(0, 0, STOREY), time=3)
    top = At(-9, -9, 36)
    deck = group.entity("func_mover", lv.box(top.step(up=-0.5), 5.875, 5.875, 0.5, OAK),
                        targetname="deck", offset=lv.metres(0, 0, -7), time=1.5)
    lv.plate(group, top, deck, width=5, rides=deck, hold=1.5)
    group.entity("trigger_plate", lv.box(top, 5, 5, 1.25, "trigger"), mass=50, target=tray,
                 parent=deck, hold=3)
    group.entity("func_illusionary", lv.box(At(-11.5, -11.5, 29), 0.125, 0.125, 23, "thatch"),
                 lv.box(At(-5.75, -5.75, 52, 45), 16.25, 0.125, 0.125, "thatch"))
    for at in (At(-10.75, -10.75, 51, 45), At(-2, -2, 51, 45)):
        group.solid(lv.wheel(at, 12, 1, 0.375, "brass"), lv.box(at, 0.25, 0.5, 2.5, "iron"))
    door = lv.door(group, lv.Opening(At(0, HALF + 0.5, 54, 90), 4, 5), name="door")
    catcher(group, head.step(up=0.5), "tray_catch")
    latch(group, head.step(up=0.5), 1, door)
    lv.hint(group, At(-5, -3, 36),
            "Leave the key on the tray. Your weight on the deck hauls it up.",
            10, until="open door", stuck=45)
    lv.hint(group, At(0, 16, 54), "This door opens when the key comes up inside.", 4,
            when="not open door", until="open door")
    route.hop(At(4, -8, 36), route="expert").jump(At(-4, -7.5, 36), 0.5, route="expert")
    route.hop(At(-4, -7.5, 36), route="main").hop(At(-7.5, -3.5, 36)).hop(At(-4.5, 0, 36))
    route.drop(foot.step(up=0.5)).hop(At(-8, -2, 36))
    route.hop(top, parent=deck, route="main").stomp(top, 0.4, parent=deck, route="expert")
    route.hop(top.step(up=-7), action="land").hop(SALLY.step(3))


def gargoyles(group: lv.Group, route: lv.Route, key: lv.Entity) -> None:
    """Round three corners of the outside, over nothing."""
    out = HALF + 4
    ledges = [At(-out, -9, yaw=180), At(-out, -out, yaw=225),
              *(At(x, -out, yaw=270) for x in (-8, 0, 8)), At(out, -out, yaw=315),
              *(At(out, y) for y in (-8, 0, 8)), At(out, out, yaw=45),
              *(At(x, out, yaw=90) for x in (8, 0))]
    for i, ledge in enumerate(ledges):
        top = ledge.step(up=SALLY.z + 25 * i / 11)
        back, width = 3.5 if ledge.yaw % 90 else 3, 4 if i in (0, 11) else 3.5
        group.solid(lv.extrude(top, [(-back, 0), (2, 0), (2, -0.5), (-back, -3)], width, FLOOR),
                    lv.extrude(top.step(2), [(0, -0.125), (1, -0.25), (1, -0.5), (-1, -1)], 0.875,
                               "verdigris"))
        lv.decor(group, top.step(2.5, up=-0.25), "statue", 0.5, clip=False, color=(130, 190, 170))
        if i:
            route.jump(top, 0.85, route="main").jump(top, 0.75, route="expert")
        if i == 5:
            spur = top.step(9, up=1)
            group.solid(lv.prism(spur.step(up=-0.5), 8, 1.375, 0.5, FLOOR),
                        lv.prism(At(spur.x, spur.y, FOOT), 8, 2.5, spur.z - 0.5 - FOOT, STONE,
                                 taper=0.65))
            lv.carrot(group, spur)
            route.jump(spur, route="carrots").jump(top, route="carrots")
    group.entity("trigger_kill", *pierced_floor((-60, 60), (-60, 60), (21, 23), "trigger",
                                                ((-HALF - 1, HALF + 1), (-HALF - 1, HALF + 1))))
    lv.checkpoint(group, At(0, 9, 54, 270), 8, "organ", 4)
    route.hop(At(0, 9, 54)).hop(At(-6.5, 6, 54)).hop(At(-6.5, 0, 54)).catch(At(-2.5, 0, 54), key)


def bell(crown: At, radius: float) -> list[lv.Brush]:
    """Its flat crown is `radius` across, and it hangs about one and a third of that."""
    return lv.lathe(crown, 12, radius, ((1, 0), (1.12, -0.2), (1.2, -0.95), (1.5, -1.25)), "gold")


def belfry(group: lv.Group, route: lv.Route, key: lv.Entity) -> None:
    """The pipe lets down the first two bells. The finish is under the great one."""
    foot = At(9.5, -9.5, 54, 180)
    head = cage(group, foot, "verdigris")
    lv.wind(group, foot, 1.875, 1.875, STOREY + 1.5, up=34)
    catcher(group, head.step(up=0.5), "pipe_catch")
    group.solid(*pierced_floor((-HALF, HALF), (-HALF, -1), (TOP - 0.5, TOP), FLOOR,
                               ((8.5, 10.5), (-10.5, -8.5))),
                block((-5, -1), (-2, 2), (53.5, 54), FLOOR))
    for i in range(5):
        lv.decor(group, At(11.5, -7.25 + 0.875 * i, 54), "pipe", 2 - 0.25 * i, clip=False)
    low = group.entity("func_mover", targetname="bells", offset=lv.metres(0, 0, -6), time=1.5)
    latch(group, head.step(up=0.5), 1, low)
    lv.hint(group, foot, "The organ's pipe will blow the key up to the belfry.", 20,
            until="open bells", stuck=45)
    route.hop(At(-6.5, -2, 54)).hop(At(-4, -8, 54)).hop(At(5, -9.5, 54))
    route.drop(foot.step(up=0.5))
    route.hop(At(1, -11, 54)).hop(At(-5, -11, 54)).wait(At(-8, -10, 54))
    for i in range(7):
        crown = At(0, 0, 56.25 + 2.25 * i, 200 + 55 * i).step(8)
        if i < 2:
            low.brushes += bell(crown.step(up=6), 1.625)
        else:
            group.solid(*bell(crown, 1.625))
        reach = TOP - 0.5 if crown.y < -1 else TOP + 14
        group.entity("func_illusionary", *(
            lv.box(crown.step(side * 1.75, up=-0.5), 0.125, 0.125, reach - crown.z + 0.5, "thatch")
            for side in (-1, 1)))
        route.jump(crown, 0.8)
    for turn in range(0, 360, 90):
        side = At(0, 0, TOP, turn).step(HALF + 0.5)
        lv.arch(group, side, 22, 13, 1.5)
        group.solid(lv.box(side.step(-0.25, HALF + 0.25), 2, 2, 14, STONE))
    group.solid(lv.box(At(0, 0, TOP + 14), 28, 28, 1, TRIM),
                lv.box(At(0, 0, TOP + 15), 26, 26, 26, "slates", taper=0.97))
    dais = At(-1, -6.5, TOP)
    great = group.entity("func_mover", *bell(dais.step(up=3.75), 3), targetname="great_bell",
                         offset=lv.metres(0, 0, 7), time=1.5)
    group.entity("func_illusionary", lv.box(dais.step(up=10), 0.5, 0.5, 4, "iron"))
    stand = lv.pedestal(group, At(7, -3.5, TOP), "ring", great, name="last")
    stand.trigger.set(chime="c4")
    lv.finish(group, dais, 2.5, 2.5)
    lv.carrot(group, dais.step(up=8))
    route.jump(At(-8.5, -3.5, TOP), 0.8).jump(dais.step(up=3.75))
    route.jump(dais.step(up=3.75), route="carrots").jump(At(6, -9, TOP), 0.4)
    route.catch(At(7.25, -9.5, TOP), key).hop(At(6, -7, TOP)).place(stand)
    route.hop(At(4.5, -5.5, TOP)).hop(dais)
