"""One long climb round a tower of four tiers, one for each setting.

Each tier is narrower than the one below, so a near miss lands on its terrace, and a wild one
falls further. The way turns back at each terrace.
"""
from dataclasses import dataclass

import levels as lv
from levels import At, Paint

SIDES = 24
OUT = 2.5  # from the wall to the middle of a ledge
DEGREES_PER_RADIAN = 57.29577951308232


@dataclass
class Climb:
    """Where the climb has got to, on a tier of this radius."""
    route: lv.Route
    radius: float = 24
    bearing: float = 180
    z: float = 0
    way: int = 1

    def on(self, along: float, rise: float, out: float = OUT) -> At:
        """The next place round the wall. It faces outward."""
        self.bearing += self.way * along / (self.radius + OUT) * DEGREES_PER_RADIAN
        self.z += rise
        return At(0, 0, self.z, self.bearing).step(self.radius + out)


def build() -> lv.Level:
    level = lv.Level("The Tower", look="sky", unlock=10, tower=1, tune=2, time="day",
                     weather="clear", sea="water", sea_color=(20, 140, 150),
                     horizon="peaks", sky_color=(20, 130, 150),
                     horizon_color=(200, 245, 215), fog_color=(185, 232, 215), sun_angle=200,
                     sun_height=40, fog_distance=lv.metres(420), dyes="brick 205 105 80")
    ground = level.group("Ground")
    ground.solid(lv.prism(At(0, 0, -3), SIDES, 84, 3, Paint("grass", "rock")))
    begin = At(-74)
    lv.path(ground, [begin, At(-27)], 3)
    for i in range(24):
        spot = At(yaw=15 * i + 7).step(48 + 9 * (i % 4))
        lv.decor(ground, spot, ("tree", "pine", "tree", "cottage")[i % 4], 1.3)
    for ahead in (16, 28, 40):
        for left in (-3.5, 3.5):
            lv.decor(ground, begin.step(ahead, left), "flag", color=(235, 90, 70))
    lv.hint(ground, begin, "No checkpoints: a fall costs only height. Your best is kept.", 14)
    climb = Climb(lv.Route(level.group("Route"), lv.start(ground, begin)))
    climb.route.bound(climb.on(0, 0, 5))
    for name, tier, wall, top in (("Garden", garden, "brick", "grass"),
                                  ("Crypt", crypt, "crypt_wall", "crypt_floor"),
                                  ("Clockworks", clockworks, "verdigris", "parquet"),
                                  ("Sky", sky, "marble", "mosaic")):
        group, foot = level.group(name), climb.z
        tier(group, climb)
        close_tier(group, climb, foot, Paint(top, wall))
    for i in range(28):
        drift = At(0, 0, 45 + 4 * i, 137 * i).step(42 + 7 * (i % 4))
        lv.decor(ground, drift, "balloon" if i % 4 == 0 else "cloud", 1.2 if i % 4 == 0 else 3)
    crown(level.group("Crown"), climb)
    return level


def ledge(group: lv.Group, at: At, radius: float, paint: Paint) -> At:
    """A round shelf on a corbel, with an arm back to the wall."""
    group.solid(lv.prism(at.step(up=-0.5), 10, radius, 0.5, paint),
                lv.extrude(at, [(-OUT - 0.5, -0.5), (-OUT - 0.5, -3), (radius / 2, -0.5)], 1.25,
                           paint.sides))
    return at


def close_tier(group: lv.Group, climb: Climb, foot: float, paint: Paint) -> None:
    """Builds the tier up to one jump above its last ledge, and takes that jump."""
    landing = climb.on(5.5, 3, -OUT)
    group.solid(lv.prism(At(0, 0, foot), SIDES, climb.radius, climb.z - foot, paint))
    windows = (lv.box(At(0, 0, foot + 5 + 9 * row, 30 * i + 15 * (row % 2)).step(climb.radius),
                      0.125, 1.5, 3.5, "stained_glass")
               for row in range(int((climb.z - foot - 3) / 9)) for i in range(12))
    bands = (lv.prism(At(0, 0, z), SIDES, climb.radius + 0.125, 0.75, "gold")
             for z in (foot, climb.z - 1))
    group.entity("func_illusionary", *windows, *bands)
    for i in range(8):
        lv.decor(group, At(0, 0, climb.z, climb.bearing + 45 * i + 22).step(climb.radius - 0.75),
                 "banner", 1.2, color=(235, 90, 70))
    climb.route.jump(landing)
    climb.radius -= 5
    climb.way = -climb.way


def garden(group: lv.Group, climb: Climb) -> None:
    """Wide shelves of turf, and toadstools that double a bounce."""
    turf = Paint("grass", "stone")
    for run in range(3):
        for _ in range(3 - run // 2):
            shelf = ledge(group, climb.on(8, 2.5), 2.5, turf)
            lv.decor(group, shelf.step(-1.5), "flowers", 1.5)
            climb.route.jump(shelf)
        if run < 2:
            shelf = ledge(group, climb.on(8, 0.5), 1.5, turf)
            climb.route.jump(lv.toadstool(group, shelf, 1.5, 2.25))
            climb.route.jump(ledge(group, climb.on(9, 8.5), 2.5, turf))


def crypt(group: lv.Group, climb: Climb) -> None:
    """Longer and longer runs of slabs that crumble, between shelves on which to rest."""
    for run in (1, 2, 3, 4):
        for _ in range(run):
            slab = climb.on(8, 2.25)
            lv.breakable(group, slab, 4.75, 4, delay=0.9, back_after=3)
            climb.route.jump(slab)
        shelf = ledge(group, climb.on(8, 2.5), 2.25, Paint("crypt_floor", "crypt_trim"))
        lv.decor(group, shelf.step(-1.75), "candles")
        climb.route.jump(shelf)


def clockworks(group: lv.Group, climb: Climb) -> None:
    """Wheels that turn underfoot, and pistons that slide in and out of the wall."""
    brass = Paint("grating", "brass")
    for run in range(3):
        for i in range(2):
            hub = ledge(group, climb.on(8, 2.75), 0.75, brass)
            wheel = lv.turntable(group, hub, 2.25, (70 + 25 * run) * (1 - 2 * i),
                                 textures=(Paint("brass", "gold"), Paint("iron", "gold")))
            climb.route.jump(wheel.top)
        shelf = ledge(group, climb.on(8, 2.5), 2.25, brass)
        lv.decor(group, shelf.step(-OUT + 0.125, up=3), "cog", 1.6, spin=30)
        climb.route.jump(shelf).wait(shelf, when="planted")
        deck = climb.on(7.5, 2.5)
        piston = group.entity(
            "func_mover", lv.box(deck.step(up=-0.5), 4.75, 4, 0.5, Paint("hazard", "iron")),
            offset=lv.metres(*deck.vector(-5.25)), time=1.25, loop=1, wait=2.5 - run / 2)
        climb.route.jump(deck, parent=piston)
        climb.route.jump(ledge(group, climb.on(7.5, 2.5), 2.25, brass))


def sky(group: lv.Group, climb: Climb) -> None:
    """Ever smaller discs, and two that float far out, over the whole height of the tower."""
    marble = Paint("lapis", "gold")
    for i in range(12):
        if i in (4, 9):
            disc = climb.on(5, 2.5, 8)
            group.solid(lv.prism(disc.step(up=-0.5), 10, 2, 0.5, marble))
            lv.decor(group, disc.step(up=-2.75), "cloud", 1.1)
            climb.route.jump(disc)
        else:
            along = 5 if i in (5, 10) else 8
            climb.route.jump(ledge(group, climb.on(along, 3), 2 - i / 24, marble))


def crown(group: lv.Group, climb: Climb) -> None:
    top = At(0, 0, climb.z, climb.bearing)
    for i in range(6):
        lv.pillar(group, top.step(turn=60 * i + 30).step(4.25), 7, 1.25)
    group.solid(lv.prism(top.step(up=7), 12, 5.5, 4, "verdigris", taper=0.8))
    lv.decor(group, top.step(up=11), "carrot", 9)
    lv.decor(group, top.step(up=7), "bell", 1.5)
    lv.finish(group, top.step(turn=180), 4)
    climb.route.hop(top)
