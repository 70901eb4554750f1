"""A night's walk round a beacon tower, on floors that are there only near a heart.

The light that makes the floor makes the veils too, so the heart is thrown through them, left
behind, sent round the tower on an arm, and at last hung too high to hold up the floor.

No checkpoint can strand the rider. From the first two it can drop back to the one before, and the
third has a heart of its own.
"""
import random

import levels as lv
from levels import At, Paint
from levels.parts.figures import heart
from levels.parts.phantoms import VEIL_HEIGHT, VEIL_WIDTH, cradle, phantom_stone, veil
from levels.parts.stonework import block, round_pier

PINK, PALE = (255, 90, 160), (130, 150, 255)
GLOW = "lava"
FOOT = -24  # of everything that stands in the dark
UPPER = 15
TOWER = At(0, 0, UPPER)
RING, QUAY, SWEEP = 16, 135, 225  # the arm's reach, the bearing that it starts at, and its turn


def build() -> lv.Level:
    level = lv.Level(
        "Lantern Vigil", look="crypt", tune=2, time="dark", weather="wisps", horizon="empty",
        sea="abyss", weather_color=(255, 130, 190), fog_color=(14, 6, 24),
        ambient_color=(44, 36, 66), fog_distance=lv.metres(150),
        dyes="lava 255 70 150, stained_glass 190 60 140, marble 250 215 235, moss 95 105 115, "
             "crypt_wall 140 128 160, crypt_floor 160 150 175, crypt_trim 185 170 195")
    yard = level.group("Churchyard")
    route = lv.Route(level.group("Route"), lv.start(yard, At(-56, -48, 0, 24)))
    lv.killbox(yard, At(0, 0, -7), 190, 190)
    lantern = churchyard(yard, route)
    mourner(level.group("Mourner"), route)
    veils(level.group("Veils"), route, lantern)
    procession(level.group("Procession"), route)
    beacon(level.group("Beacon"), route)
    return level


def terrace(group: lv.Group, top: At, length: float, width: float) -> None:
    """Real ground. A glowing band marks its edge, and candles its corners."""
    group.solid(lv.box(top.step(up=-0.5), length, width, 0.5, Paint("crypt_floor", "crypt_trim")),
                lv.box(top.step(up=-0.75), length - 0.25, width - 0.25, 0.25, "stained_glass"),
                lv.box(top.step(up=-4), length / 2, width / 2, 3.25, "crypt_wall", taper=-0.9),
                lv.box(top.with_z(FOOT), length / 2, width / 2, top.z - 4 - FOOT, "crypt_wall"))
    for ahead, left in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
        lv.decor(group, top.step(ahead * (length / 2 - 1.25), left * (width / 2 - 0.75)),
                 "candles", 1.25, color=PINK)


def screen(group: lv.Group, at: At, slot: bool = True) -> None:
    """The gable of a lost chapel, too wide to jump round, with a veil for a door."""
    half, side = VEIL_WIDTH / 2, 10
    foot = at.with_z(FOOT)
    group.solid(lv.box(foot, 1, VEIL_WIDTH, at.z - FOOT, "crypt_wall"),
                lv.box(at.step(up=VEIL_HEIGHT), 1, VEIL_WIDTH, 4, "crypt_wall"),
                lv.box(at.step(up=VEIL_HEIGHT - 0.125), 1.5, VEIL_WIDTH + 1, 0.625, "crypt_trim"),
                lv.extrude(at.step(up=10, turn=90), [(-half - side, 0), (half + side, 0), (0, 8)],
                           1, "crypt_wall"),
                *heart(at.step(up=7.5), 4, 1.25, GLOW))
    for way in (-1, 1):
        group.solid(
            lv.box(foot.step(left=way * (half + side / 2)), 1, side, at.z + 10 - FOOT,
                   "crypt_wall"),
            lv.box(at.step(left=way * (half + 0.1875)), 1.375, 0.5, VEIL_HEIGHT, "crypt_trim"),
            lv.box(foot.step(left=way * (half + side)), 2, 1.5, at.z + 11 - FOOT, "crypt_trim"),
            lv.box(at.step(0, way * (half + side), 11), 2, 1.5, 4, "slates", taper=0.9),
            *(lv.box(at.step(0, way * out, 1), 1.125, 2, 8, "stained_glass") for out in (6, 10)))
    group.solid(lv.extrude(at, [(0.5, 0), (0.5, -2), (1.5, -0.25), (1.5, 0)], VEIL_WIDTH,
                           "crypt_trim"))
    veil(group, at, slot)


def churchyard(group: lv.Group, route: lv.Route) -> lv.Entity:
    """The first phantoms have graves under them, and lead to a wall that no bounce clears."""
    turf = Paint("moss", "crypt_wall")
    group.solid(block((-63, -40), (-56, -34), (FOOT, 0), turf),
                block((-40, 14), (-59, -31), (FOOT, -2.5), turf))
    lv.path(group, [At(-58, -47.5), At(-50, -45), At(-41.5, -45)], 2.5, "cobble")
    lv.arch(group, At(-41, -45), 6, 7)
    lv.decor(group, At(-41, -45, 7), "lantern", color=PINK)
    lantern = lv.key(group, At(-47, -45), "heart", "first_heart", "lantern")
    scatter = random.Random(4)
    for x in (*range(-60, -42, 4), *range(-36, 12, 5)):
        for y in (-54, -51, -39, -36):
            at = At(x + scatter.uniform(-1, 1), y, 0 if x < -40 else -2.5,
                    180 + scatter.uniform(-15, 15))
            lv.decor(group, at, "gravestone", scatter.uniform(1, 1.5))
            if scatter.random() < 0.18:
                lv.decor(group, at.step(1), "candles", color=PINK)
    for at in (At(-43, -35), At(-45, -55), At(-27, -33, -2.5), At(-12, -57, -2.5),
               At(2, -33, -2.5)):
        lv.decor(group, at, "dead_tree", 1.6)
        lv.decor(group, at.step(-1.25, 0.25), "glowcap", color=PALE)
    end = At(-40, -45)
    for turn, length in ((0, 12), (25, 9)):
        lv.phantom_bridge(group, end.step(up=-turn / 800, turn=turn), length, 4, length // 3)
        end = end.step(turn=turn).step(length - 1)
    stones = [phantom_stone(group, at, 2.75) for at in
              (At(-13, -43, 1), At(-5, -48, 2.5), At(4, -46, 4))]
    lv.carrot(group, phantom_stone(group, At(1, -38, 6), 1.5))
    lv.hint(group, At(-52, -46), "{grab} takes the heart. Its light makes ghost stone solid.", 9,
            until="holding heart")
    lv.hint(group, At(-36, -45), "Trust the outlines: they are solid by the time you land.", 9,
            when="holding heart", until="reached mourner")
    route.catch(At(-48.5, -46.25), lantern).hop(At(-44, -46.5)).hop(At(-30, -45), route="main")
    route.jump(At(-33, -45), route="expert").jump(At(-22.5, -42), route="expert")
    route.hop(At(-22.5, -42), route="main")
    for stone in stones:
        route.jump(stone, 0.8)
    route.jump(At(1, -38, 6), route="carrots")
    route.jump(stones[2], route="carrots").jump(At(13, -45, 5), 0.8)
    return lantern


def mourner(group: lv.Group, route: lv.Route) -> None:
    """A stair of shrinking stones, once round a giant statue."""
    terrace(group, At(18, -45, 5), 16, 12)
    lv.checkpoint(group, At(17, -45, 5), 12, "mourner")
    statue = At(44, -45, -2, 180)
    round_pier(group, statue, 7, FOOT, 12)
    lv.decor(group, statue, "statue", 7, color=(215, 200, 230))
    for turn, up, color in ((0, 12, PINK), (120, 10, PALE), (240, 14, PINK)):
        lv.light(group, statue.step(turn=turn).step(7, up=up), 13, color)
        lv.decor(group, statue.step(turn=turn).step(6), "candles", 2.5, color=PINK)
    route.hop(At(23.5, -47.5, 5))
    for i, (z, radius) in enumerate(((6, 2.5), (8, 2.25), (10, 2.25), (9, 2), (11.5, 2),
                                     (14, 1.875), (14.5, 1.875))):
        stone = phantom_stone(group, At(44, -45, z, 210 + 36 * i).step(15), radius)
        route.jump(stone, 0.85)
        if i == 3:
            aside = phantom_stone(group, stone.step(9, up=2), 1.375)
            lv.carrot(group, aside)
            route.jump(aside, route="carrots").jump(stone, route="carrots")
    route.jump(At(44, -24, UPPER), 0.85)


def veils(group: lv.Group, route: lv.Route, lantern: lv.Entity) -> None:
    """Two have a slot to throw through. The third has none, and the heart stays behind."""
    terrace(group, At(42, -20, UPPER, 90), 13, 10)
    group.solid(block((26, 37), (-26.5, -23.5), (UPPER - 0.5, UPPER), "crypt_floor"),
                lv.prism(At(27.5, -25, FOOT), 8, 1, UPPER - 0.5 - FOOT, "crypt_wall"))
    lv.checkpoint(group, At(42, -23, UPPER, 90), 10, "veils")
    lv.hint(group, At(42, -16, UPPER), "The heart makes the veil solid, too.", 5,
            when="holding heart", until="reached quay")
    lv.hint(group, At(42, -16, UPPER), "Throw the heart through the slot, and follow it.", 9,
            when="holding heart", until="reached quay", stuck=45)
    lv.hint(group, At(42, -23, UPPER), "Heart out of reach? {respawn} calls it back.", 4,
            when="respawned and not holding heart", until="reached quay")
    for door, width in ((At(42, -13, UPPER, 90), 7), (At(27, 44, UPPER, 180), 5.5)):
        screen(group, door)
        floor = cradle(group, door.step(10, up=-1), 7, width)
        route.hop(door.step(-6)).hop(door.step(-3.25), action="stand").throw(floor.step(-1.5))
        route.hop(door.step(-0.25)).jump(floor.step(-1.5), 0.7).catch(floor.step(1.25), lantern)
        if door.yaw == 90:
            terrace(group, At(42, 12, UPPER, 90), 10, 8)
            terrace(group, At(34, 44, UPPER), 13, 10)
            route.jump(At(42, 8.75, UPPER)).hop(At(42.5, 14.5, UPPER))
            for at in (At(49, 20, UPPER + 1.5), At(56, 26, UPPER + 3), At(57, 35, UPPER + 4.5),
                       At(49, 41, UPPER + 3)):
                route.jump(phantom_stone(group, at, 1.875), 0.85)
            route.jump(At(38, 43, UPPER))
    terrace(group, At(-6.5, 44, UPPER), 14, 10)
    screen(group, At(-14, 44, UPPER, 180), slot=False)
    lv.hint(group, At(-10, 44, UPPER), "This veil has no slot. Leave the heart well behind.", 7,
            until="reached quay", stuck=45)
    route.jump(phantom_stone(group, At(7.5, 44, UPPER - 0.5), 2.5)).jump(At(-2, 44, UPPER))
    route.drop(At(-4.5, 46.5, UPPER), when="passing").hop(At(-9, 44, UPPER))
    route.hop(At(-18, 44, UPPER))


def procession(group: lv.Group, route: lv.Route) -> None:
    """The arm takes the heart round, and winds the tower's door open. It turns only while the
    rider is inside the ring, so it comes back after a fall."""
    terrace(group, At(-21.5, 40, UPPER, 90), 18, 12)
    group.solid(block((-20.5, -17), (22, 31), (UPPER - 0.75, UPPER - 0.0625), "crypt_floor"))
    bearing = TOWER.step(turn=QUAY)
    quay = round_pier(group, bearing.step(RING + 10), 4.5, FOOT, 12)
    lv.checkpoint(group, At(-19, 43, UPPER, 270), 9, "quay")
    lv.hint(group, At(-19, 43, UPPER), "Another heart waits on the round pier, along the quay.", 6,
            when="reached quay", until="holding second_heart")
    lantern = lv.key(group, quay.step(0.5, -2.75), "heart", "second_heart", "lantern")
    lamp = bearing.step(RING + 3.5, 3.5, 0.5, 90)
    shutter = [lv.box(TOWER.step(up=0.0625, turn=-20 * i).step(9.5), 0.25, 3.375, 5.5, "iron")
               for i in range(-1, 11)]
    arm = group.entity(
        "func_mover", lv.box(bearing.step(14.25, 4.5, 8), 12, 0.5, 0.5, "gold"),
        lv.box(lamp.step(1), 0.25, 0.25, 7.5, "gold"), *heart(lamp.step(1, up=2.5), 2, 0.375, GLOW),
        lv.prism(TOWER.step(up=7.875), 18, 9.75, 0.75, "gold"), *shutter, targetname="arm",
        turn=SWEEP, pivot=TOWER, time=12.5)
    arm.brushes.append(lv.box(lamp.step(up=-0.25), 2.25, 2.25, 0.25, "gold", 0.5))
    seat = group.entity("trigger_key", lv.box(lamp, 2.25, 2.25, 2.25, "trigger"), tag="heart",
                        targetname="arm_lamp", target=arm, parent=arm, catch=True)
    group.entity("trigger_plate", lv.prism(TOWER.step(up=-20), 16, RING + 5.5, 40, "trigger"),
                 mass=50, target=arm)
    lv.hint(group, quay, "The tower opens when the arm has carried a heart round it.", 6,
            until="on arm_lamp")
    lv.hint(group, quay, "The arm sets off when you do. Keep up with its light.", 8,
            when="on arm_lamp", until="holding last")
    route.hop(At(-19, 33.5, UPPER)).jump(quay.step(3.5, -1))
    route.catch(quay.step(0, -1.25), lantern).hop(quay.step(-1.25))
    route.throw(lv.Pedestal(seat, lamp.step(up=0.75)), when="passing").hop(quay.step(-2.5, 1.5))
    for i in range(1, 8):
        at = bearing.step(turn=27 * i - 3).step(RING, up=(0, 0.75, 0)[i % 3])
        route.jump(phantom_stone(group, at, 2.375), 0.9 if i == 1 else 0.75)
        if i in (3, 5):
            route.hop(at.step(0, 0.5), action="land")
    route.jump(TOWER.step(RING - 1, -2), 0.9)


def beacon(group: lv.Group, route: lv.Route) -> None:
    """Its floor is one phantom, which the last heart holds up. The finish is under it."""
    terrace(group, TOWER.step(13.5), 9, 8)
    shrine = TOWER.step(up=-11)
    for i in range(12):
        side = TOWER.step(turn=30 * i).step(8.5)
        spans = ((FOOT - UPPER, 0), (5.5, 16)) if i == 0 else ((FOOT - UPPER, 16),)
        group.solid(*(lv.box(side.step(up=low), 1, 4.8125, high - low, "crypt_wall")
                      for low, high in spans),
                    *(lv.box(side.step(up=up), 1.125, 2, 4, "stained_glass")
                      for up in (-7, 1, 9) if i or up != 1))
        lv.decor(group, shrine.step(turn=30 * i).step(6.5), "candles" if i % 3 else "statue",
                 1.5, color=PINK)
        lv.decor(group, side.step(0.5, up=17), "obelisk", 0.6, clip=False)
    group.solid(lv.prism(shrine.step(up=-1), 12, 8.25, 1, "mosaic"),
                lv.prism(TOWER.step(up=16), 12, 10, 1, "crypt_trim"),
                lv.prism(TOWER.step(up=17), 12, 8, 3, "slates", taper=0.85),
                *heart(TOWER.step(up=19, turn=40), 13, 2, GLOW),
                *heart(TOWER.step(turn=210).step(9.25, up=-13), 9, 1, GLOW))
    lv.light(group, shrine.step(up=4), 14, (255, 170, 190))
    group.entity("func_phantom", lv.prism(TOWER.step(up=-0.375), 12, 8, 0.375, "marble"))
    lantern = lv.key(group, TOWER.step(2), "heart", "last", "lantern", plinth=False)
    crown = TOWER.step(-3, up=6.25)
    lv.decor(group, crown.step(up=3.5), "chandelier", 1.5, color=PINK)
    lv.decor(group, crown.step(up=9.75), "chain", 1.6)
    group.entity("trigger_key", lv.prism(crown, 8, 1.75, 1.5, "trigger"), tag="heart",
                 targetname="crown", catch=True)
    lv.finish(group, shrine.step(-3.5), 3)
    lv.carrot(group, shrine.step(4, 2.5, 4))
    lv.hint(group, TOWER, "The way on is down. Throw the heart up to the chandelier.", 8,
            until="on crown", stuck=45)
    route.wait(TOWER.step(12)).hop(TOWER.step(8)).catch(TOWER.step(3), lantern).hop(TOWER.step(0.5))
    route.throw(crown.step(up=0.5))
    route.hop(shrine.step(0.5))
    for _ in range(2):
        route.jump(shrine.step(4, 2.5), route="carrots")
    route.hop(shrine.step(-3.5))
