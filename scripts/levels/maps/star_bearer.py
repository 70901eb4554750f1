"""The star is carried round a floating marble city to its beacon, and the rider comes home alone.

Each checkpoint on the way out calls down stepping stones behind it, for good. So all that have been
reached are joined for a rider with empty hands, and the star cannot be stranded.
"""
from collections.abc import Sequence

import levels as lv
from levels import At, Paint
from levels.parts.figures import flat_star, upright_star
from levels.parts.meadows import grove, wreath
from levels.parts.stonework import block, rim

PALETTE = lv.Palette(turf="ruin_floor", earth="marble", rock="ruin_wall", wall="ruin_wall",
                     floor="ruin_floor", roof="verdigris", trim="marble")
PAVED = Paint("ruin_floor", "marble")
ROSE, GLOW = (240, 120, 130), (255, 215, 130)
HEAVENS = 45  # how far above their places the stepping stones wait
TERRACE, BANK = 7, 9
CISTERN = At(128, 64, 11, 100)
LEDGE = At(97, 101, 32, 180)
BEACON = At(53, 101, 37, 180)
HALFWAY = At(-33, 84, 22, 240)


def build() -> lv.Level:
    level = lv.Level(
        "Star Bearer", look="sky", palette=PALETTE, tune=1, time="dawn", weather="clear",
        sea="clouds", horizon="empty", sun_angle=-35, sun_height=24, sky_color=(120, 175, 225),
        horizon_color=(255, 205, 160), fog_color=(255, 210, 184), sea_color=(255, 222, 204),
        cloud_color=(255, 226, 200), sun_color=(150, 112, 70), ambient_color=(200, 194, 204),
        fog_distance=lv.metres(380), foliage_color=(70, 140, 110),
        dyes="marble 250 246 242, ruin_wall 240 228 220, ruin_floor 238 230 226, "
             "verdigris 70 190 195, water 90 210 220, grass 135 185 120, sandstone 238 150 135, "
             "snow 255 215 90, ice 40 170 215, mosaic 165 215 220")
    home = level.group("Home")
    route = lv.Route(level.group("Route"), lv.start(home, At(-7, -9, 0, 42)))
    lv.killbox(home, At(45, 50, -9), 300, 240)
    door = garden(home, route)
    terrace(level.group("Terrace"), route)
    aqueduct(level.group("Aqueduct"), route)
    cascade(level.group("Cascade"), route)
    beacon(level.group("Beacon"), route, door)
    way_home(level.group("Constellation"), route)
    suburbs(level.group("Suburbs"))
    return level


def isle(group: lv.Group, top: At, radius: float, floor: str = "ruin_floor") -> At:
    """A round floor on a stepped dome, which hangs upside down."""
    group.solid(lv.prism(top.step(up=-0.5), 12, radius, 0.5, Paint(floor, "marble")),
                lv.prism(top.step(up=-1), 12, radius - 0.25, 0.5, "sandstone"))
    z = -1.0
    for wide, narrow, texture in ((0.98, 0.85, "ruin_wall"), (0.78, 0.5, "marble"),
                                  (0.4, 0.04, "gold")):
        z -= radius * 0.3
        group.solid(lv.prism(top.step(up=z), 12, radius * narrow, radius * 0.3, texture,
                             taper=1 - wide / narrow))
    return top


def dome(group: lv.Group, at: At, radius: float) -> At:
    rings = [lv.direction(angle) for angle in (0, 28, 55, 82)]
    group.solid(lv.prism(at, 12, radius + 0.375, 0.625, "marble"),
                *lv.lathe(at.step(up=0.625), 12, radius, rings, "verdigris"))
    return at.step(up=0.5 + radius)


def rotunda(group: lv.Group, at: At, radius: float, height: float) -> At:
    """Six columns and a dome. Returns its top."""
    for turn in range(30, 360, 60):
        group.solid(lv.prism(at.step(turn=turn).step(radius - 0.5), 8, height / 18, height,
                             "marble", taper=0.15))
    return dome(group, at.step(up=height), radius)


def waterfall(group: lv.Group, lip: At, width: float, drop: float) -> None:
    group.entity("func_illusionary", lv.box(lip.step(0.125, up=-drop), 0.125, width, drop, "water"))
    lv.decor(group, lip.step(up=-drop - 1), "cloud", width * 0.6)


def stones(group: lv.Group, tops: Sequence[At], radius: float, name: str) -> lv.Entity:
    """Stars that come down from the sky to those places."""
    brushes = [brush for top in tops
               for brush in flat_star(top.step(up=HEAVENS), radius, Paint("ice", "gold"))]
    return group.entity("func_mover", *brushes, targetname=name, time=2,
                        offset=lv.metres(0, 0, -HEAVENS))


def station(group: lv.Group, at: At, width: float, name: str, way_back: Sequence[At]) -> None:
    volume = lv.box(at, width, width, 16, "trigger")
    group.entity("trigger_checkpoint", volume, targetname=name, angle=at.yaw)
    group.entity("trigger_plate", volume, mass=50, hold=86400,
                 target=stones(group, way_back, 2.75, f"{name}_stones"))
    lv.hint(group, at, "No star? {respawn} sends it home, and the blue stones lead back.", width,
            when="not holding star and not placed star", stuck=8)


def garden(group: lv.Group, route: lv.Route) -> lv.Entity:
    """Returns the door of the house, which is shut until the beacon is lit."""
    group.solid(lv.box(At(6, 6, -0.5), 48, 42, 0.5, Paint("grass", "marble"), 5),
                lv.box(At(6, 6, -1.5), 47, 41, 1, "sandstone", 5),
                lv.box(At(6, 6, -8), 23, 20, 6.5, "ruin_wall", 2.5, taper=-1))
    shrine = At(6, 0)
    lv.path(group, [At(-7, -9), At(-1, 0), At(28, 0)], 3.5, "ruin_floor")
    lv.path(group, [At(-16, 9), At(-3, 9), At(-3, 14)], 3, "ruin_floor")
    lv.paving(group, At(-7, -9), 3, "mosaic")
    lv.paving(group, shrine, 5, "mosaic")
    star = lv.key(group, shrine, "star", "star", "air")
    wreath(group, shrine, 6, (50, 130, 230, 310), "column", 1.1)
    house = At(-3, 20, 0, 270)
    [way_in] = lv.hall(group, house, 8, 8, 6, [lv.Doorway("front")], floor=False)
    group.solid(*upright_star(dome(group, house.step(up=6.5), 4).step(up=0.75), 1.25, "gold"))
    for side in (-1, 1):
        lv.decor(group, house.step(5.5, 3.75 * side), "column", 1.5)
        lv.decor(group, house.step(-3, 3 * side), "brazier")
        grove(group, 0, [(x, 8 * side) for x in (19, 23, 27)], "pine", 1.1)
        grove(group, 0, [(x, 3.25 * side) for x in (13, 16, 19, 22)], "flowers", 1.4)
    grove(group, 0, [(-13, 20), (-10, 24), (4, 25), (27, 23), (3, -12), (9, -12), (-12, -6),
                     (-9, 2), (-4, 5)], "pine bush pine pine bush bush flowers flowers flowers",
          1.2)
    lv.carrot(group, rotunda(group, At(22, 16), 3.5, 4.5))
    lv.finish(group, house)
    group.entity("func_illusionary", lv.box(house, 8, 8, 0.0625, "carpet"))
    lv.light(group, house.step(up=4), 9, GLOW)
    lv.hint(group, At(-4, -6), "Carry the star to the great beacon, and your house will open.", 10,
            until="holding star")
    route.hop(At(-1, -1), route="main").bound(At(0, -1.5), route="expert")
    route.catch(shrine.step(0, -1.75), star).hop(At(11, -1))
    route.hop(At(12, 11), route="carrots").jump(At(22, 16, 8.6), route="carrots")
    route.hop(At(13, 10), route="carrots").hop(At(11, 1), route="carrots").hop(At(20, 0))
    return lv.door(group, way_in, name="house_door")


def terrace(group: lv.Group, route: lv.Route) -> None:
    """The second bounce, first for height and then for length, with a floor under both."""
    for x, top in (((30, 44), TERRACE), ((61, 74), BANK)):
        group.solid(block(x, (-9, 9), (-1.5, top), Paint("ruin_floor", "ruin_wall")),
                    *rim(x, (-9, 9), (top - 1.25, top - 0.5), "sandstone"))
        for y in (-7.5, 7.5):
            lv.decor(group, At(x[0] + 1.5, y, top, 180), "statue", 1.25)
            lv.decor(group, At(x[1] - 1.5, y, top), "banner", 1.25, color=ROSE)
    group.solid(block((44, 61), (-9, 9), (-1.5, 3.25), Paint("mosaic", "ruin_wall")),
                lv.box(At(52, 0, -8), 22, 9, 6.5, "ruin_wall", taper=-1),
                *upright_star(At(30, 0, 3.25), 2, "gold"))
    for y in (-5.5, 5.5):
        lv.arch(group, At(29.875, y), 3, 4.5, 0.5)
        group.solid(block((29.875, 30), (y - 1.75, y + 1.75), (0, 4.625), "verdigris"))
    lv.checkpoint(group, At(67, 0, BANK), 18, "aqueduct", 16)
    lv.hint(group, At(20, 0), "The star gives a second bounce. Jump, hold {charge} again at once, "
            "and let go in the air.", 12, when="holding star", until="reached aqueduct")
    lv.hint(group, At(40, 0, TERRACE), "Let go at the top for height, or later for length.", 7,
            when="holding star", until="reached aqueduct")
    route.jump(At(34, 0, TERRACE)).hop(At(42, 0, TERRACE), route="main")
    route.jump(At(42, 0, TERRACE), 0.6, route="expert").jump(At(63, 0, BANK))
    route.hop(At(71.5, 0, BANK), route="main").jump(At(72, 0, BANK), 0.6, route="expert")


def aqueduct(group: lv.Group, route: lv.Route) -> None:
    """Three broken spans, each narrower than the last."""
    for top, width in ((At(95, 3, 9, 15), 4.5), (At(116.5, 16, 9.5, 48), 3.75),
                       (At(127.5, 38, 10, 80), 2.875)):
        group.solid(lv.box(top.step(up=-0.75), 9, width, 0.75, PAVED),
                    lv.box(top.step(up=-1.5), 8.5, width - 0.5, 0.75, "sandstone"))
        lv.arch(group, top.step(up=-10.5, turn=90), 4, 7.25, 2)
        for way in (-1, 1):
            group.solid(lv.box(top.step(3 * way, up=-5), 1.875, 1.875, 3.5, "ruin_wall"),
                        lv.box(top.step(3 * way, up=-13), 0.25, 0.25, 2.5, "gold", taper=-7))
        lv.path(group, [top.step(-4), top.step(4)], 1, "water")
        waterfall(group, top.step(4.5), 1, 14)
        route.jump(top.step(-2)).hop(top.step(2.5))
        if width == 3.75:
            perch = isle(group, top.step(2.5, -19, 2), 2)
            lv.carrot(group, perch)
            route.jump(perch, route="carrots").jump(top.step(2), route="carrots")
    isle(group, CISTERN, 8)
    lv.paving(group, CISTERN, 4, "mosaic")
    wreath(group, CISTERN, 6.75, (60, 90, 120, 240, 270, 300), "column broken_column column", 1.25)
    station(group, CISTERN, 15, "cistern",
            [At(82, 1, 9), At(106.5, 8, 9), At(123.5, 26, 9.5), At(128.5, 49.5, 10.5)])
    route.jump(CISTERN.step(-5.5)).hop(CISTERN.step(4))


def cascade(group: lv.Group, route: lv.Route) -> None:
    """A fountain's bowls, each too far above the last for one bounce."""
    lv.hint(group, CISTERN, "The waterfalls come from bowls high above. Climb them with the star.",
            8, when="holding star", until="reached cascade")
    for top, radius in ((At(128, 82, 18, 270), 2.75), (At(118, 93, 25, 310), 2.25)):
        isle(group, top, radius, "mosaic")
        waterfall(group, top.step(turn=90).step(radius), 1.5, 16)
        waterfall(group, top.step(turn=-90).step(radius), 1.5, 12)
        route.jump(top)
    isle(group, LEDGE.step(-3), 6.5)
    lv.arch(group, LEDGE.step(-1), 8, 11, 1)
    for side in (-1, 1):
        waterfall(group, LEDGE.step(-3, turn=90 * side).step(6.5), 2.5, 24)
    station(group, LEDGE.step(-3), 12, "cascade",
            [At(123, 75, 14.5), At(126, 90, 21.5), At(111, 93, 28.5)])
    route.jump(LEDGE.step(-7, 1.5)).hop(LEDGE.step(1.5))


def beacon(group: lv.Group, route: lv.Route, door: lv.Entity) -> None:
    """It is too far from the ledge and too high from the dish, except by a stomp's rebound."""
    dish = isle(group, At(81, 101, 24.5), 4, "bounce")
    isle(group, BEACON, 11)
    lv.paving(group, BEACON, 5, "mosaic")
    crown = rotunda(group, BEACON, 8, 12)
    group.solid(*upright_star(crown.step(up=3, turn=55), 4, "snow"),
                *upright_star(BEACON.step(up=-21, turn=55), 12, "snow"))
    lv.light(group, BEACON.step(up=5), 14, GLOW)
    wreath(group, BEACON, 9.75, (60, 90, 120, 240, 270, 300), "pine", 1.1)
    station(group, BEACON.step(-6), 9, "beacon",
            [At(88, 108, 33), At(79, 109, 34.5), At(70, 107, 36)])
    socket = lv.pedestal(group, BEACON, "star", door, name="socket", catch=True)
    lv.hint(group, LEDGE, "A stomp gives back your fall, and the star adds to it.", 7,
            when="holding star", until="reached beacon")
    lv.hint(group, dish, "Jump from the arch, stomp on the dish with a full charge, and bounce "
            "again at the top.", 22, when="holding star", until="reached beacon", stuck=45)
    lv.hint(group, BEACON, "Set the star on the pedestal.", 9, when="holding star",
            until="placed star")
    route.stomp(dish.step(1.5)).jump(BEACON.step(-9))
    route.hop(BEACON.step(-5.5)).throw(socket, when="passing", route="expert")
    route.place(socket, route="main").hop(BEACON.step(0, 2.5)).hop(BEACON.step(9))


def way_home(group: lv.Group, route: lv.Route) -> None:
    """One bounce at a time now: over the stars that the beacon calls down, and crumbling slabs."""
    first = [At(32, 101, 35.5, 180), At(20, 105, 34, 160), At(7, 104, 32, 190),
             At(-4, 97, 30, 210), At(-18, 96, 27, 180)]
    slabs = [At(-40, 69, 20, 255), At(-46, 57, 18, 250), At(-45, 44, 15.5, 275)]
    last = [At(-39, 32, 13, 295), At(-41, 19, 10, 260), At(-30, 11, 6, 325)]
    constellation = stones(group, first + last, 2.875, "constellation")
    # The pedestal has the door to drive, so the weight of the star on it calls these.
    group.entity("trigger_plate", lv.box(BEACON.step(up=0.625), 1, 1, 0.5, "trigger"),
                 target=constellation)
    isle(group, HALFWAY, 6.5, "grass")
    lv.paving(group, HALFWAY, 3, "mosaic")
    wreath(group, HALFWAY, 5.25, (70, 100, 230, 260, 290), "pine flowers bush", 1.1)
    lv.checkpoint(group, HALFWAY, 12, "halfway")
    lv.hint(group, BEACON.step(7), "The stars have come down. Go home by them, one bounce each.", 7,
            when="placed star", until="reached halfway")
    for top in first:
        route.jump(top.step(up=HEAVENS), parent=constellation)
    lv.arch(group, HALFWAY.step(2.5), 5, 6, 1.25)
    lv.carrot(group, HALFWAY.step(2.5, up=7.5))
    route.stomp(HALFWAY.step(-4.5, 1.5))
    route.jump(HALFWAY.step(2.5, up=7.125), route="carrots").hop(HALFWAY.step(-1), route="carrots")
    route.hop(HALFWAY.step(4.5))
    for top in slabs:
        lv.breakable(group, top, 3.5, 3.5, delay=0.6, back_after=3, texture="sandstone")
        lv.decor(group, top.step(up=-3), "cloud", 1.25)
        route.jump(top)
    for top in last:
        route.jump(top.step(up=HEAVENS), parent=constellation)
    route.jump(At(-15, 9)).hop(At(-3, 11)).hop(At(-3, 20))


def suburbs(group: lv.Group) -> None:
    """Those inside the loop lie low, and are no short cut."""
    for x, y, z, radius in ((70, 50, -6, 14), (12, 62, -6, 11), (105, -48, 0, 14),
                            (178, 40, 4, 17), (150, 145, 14, 15), (5, 160, 14, 18),
                            (-78, 125, 8, 16), (-98, 40, 0, 17), (-45, -45, -2, 12)):
        top = isle(group, At(x, y, z, 3 * x), radius, "grass" if z % 4 else "ruin_floor")
        rotunda(group, top, radius * 0.35, radius * 0.45)
        wreath(group, top, radius * 0.8, (20, 45, 150, 200, 290), "pine", radius / 10)
        for turn, height in ((95, 1.1), (245, 0.7)) if z > -6 else ():
            tower = top.step(turn=turn).step(radius * 0.68)
            group.solid(lv.box(tower, 5, 5, radius * height, "ruin_wall"))
            dome(group, tower.step(up=radius * height), 3.25)
        waterfall(group, top.step(radius), 3, 20)
    for x, y, z in ((40, 35, 2), (100, 40, 0), (150, 10, 4), (80, 130, 20), (-60, 100, 12),
                    (-30, -25, -2), (150, 95, 16), (50, -30, 0)):
        lv.decor(group, At(x, y, z, 7 * x), "cloud", 4)
    for x, y, z in ((18, 118, 28), (-14, 80, 18), (-60, 52, 14), (140, 25, 12)):
        lv.decor(group, At(x, y, z), "balloon", 1.25, color=ROSE)
