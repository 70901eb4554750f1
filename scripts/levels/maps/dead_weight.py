"""A tomb of scales, in which the rider is by turns heavy enough, too light, and the load.

The first pair lifts a step when the rider lands on it. The second needs a chest as well, and sinks
into the tomb. The great scales lift the rider, who has to throw the last weight from the other pan.
"""
import levels as lv
from levels import At, Paint
from levels.parts.balances import driven_scales, free_scales, seat, tips_under
from levels.parts.stonework import block, pierced_floor, pierced_wall, rim

TOMB = lv.Palette(turf="sand", earth="sandstone", rock="sandstone", wall="sandstone", floor="path",
                  roof="sandstone", trim="verdigris")
FLOOR = Paint("crypt_floor", "sandstone")
TEAL = (50, 170, 160)
BED = -3
TERRACE = 8
COURT = 1.75
TIER = 13.5  # the pyramid's first


def build() -> lv.Level:
    level = lv.Level(
        "Dead Weight", look="crypt", palette=TOMB, tune=1, horizon="cavern", sea="sand",
        weather="embers", sun_angle=205, sun_height=52, sun_color=(150, 125, 80),
        ambient_color=(165, 155, 145), fog_color=(140, 100, 50), sea_color=(165, 115, 55),
        weather_color=(255, 215, 140), fog_distance=lv.metres(170),
        dyes="sandstone 205 165 105, crypt_floor 235 215 170, crypt_trim 150 60 40, "
             "verdigris 45 160 155, basalt 55 45 45, dirt 150 95 55")
    tomb(level.group("Tomb"))
    porch = level.group("Porch")
    route = lv.Route(level.group("Route"), lv.start(porch, At(20, 0)))
    fallen_columns(porch, route)
    step_scales(level.group("Step scales"), route)
    hanging_pans(level.group("Hanging pans"), route)
    chest_scales(level.group("Chest scales"), route)
    great_scales(level.group("Great scales"), level.group("Shrine"), route)
    pyramid(level.group("Pyramid"), route)
    return level


def column(group: lv.Group, at: At, height: float, radius: float) -> None:
    """A painted shaft, with a capital like a flower."""
    group.solid(lv.prism(at, 10, radius, height - 2 * radius, "sandstone", taper=0.125),
                lv.prism(at.step(up=height * 0.3), 10, radius, radius, "crypt_trim"),
                lv.prism(at.step(up=height - 2 * radius), 10, radius * 0.875, 2 * radius,
                         "verdigris", taper=-0.625))


def terrace(group: lv.Group, x: tuple[float, float], y: tuple[float, float], top: float) -> None:
    group.solid(block(x, y, (BED, top), FLOOR),
                *rim(x, y, (top - 1.25, top - 0.25), "crypt_trim", 0.125))


def tomb(group: lv.Group) -> None:
    x, y = (-8, 136), (-68, 56)
    lv.killbox(group, At(64, -6, BED + 0.75), 144, 124)
    group.solid(*rim(x, y, (BED, 34), "sandstone", 2))
    for z, height, texture in ((4, 4, "crypt_trim"), (16, 4, "mosaic"), (27, 2, "verdigris")):
        group.solid(*rim((x[0] + 0.5, x[1] - 0.5), (y[0] + 0.5, y[1] - 0.5), (z, z + height),
                         texture, 0.5))
    for i in range(9):
        for side, yaw in ((y[0] + 3, 90), (y[1] - 3, -90)):
            at = At(16 * i, side, BED, yaw)
            if i % 2:
                lv.decor(group, at, "statue", 6, color=(215, 160, 95))
            else:
                column(group, at, 37, 2.25)
    for along in (-46, -26, -6, 14, 34):
        for end in (x[0] + 2, x[1] - 2):
            column(group, At(end, along, BED), 37, 2.25)


def fallen_columns(group: lv.Group, route: lv.Route) -> None:
    terrace(group, (12, 31), (-7, 7), 0)
    for y in (-5.5, 5.5):
        lv.decor(group, At(29.5, y), "brazier", 1.25)
        lv.decor(group, At(14, y), "urn", 1.5, color=TEAL)
    lv.paving(group, At(20, 0), 2.5, "mosaic")
    lv.hint(group, At(20, 0), "The sand swallows all. The way to the great scales is to your "
            "right.", 8, until="reached steps")
    drums = (At(26, -13.5, 0.5), At(20, -20.5, 1.5), At(11.5, -24.5, 0.5))
    for at in drums:
        group.solid(lv.prism(At(at.x, at.y, BED), 10, 2.125, at.z - BED - 0.75, "sandstone"),
                    lv.prism(at.step(up=-0.75), 10, 2.25, 0.75, Paint("crypt_floor", "verdigris")))
    group.solid(lv.wheel(At(33, -21, -1.5, 60), 10, 1.5, 11, "sandstone"))
    lv.carrot(group, At(33, -21))
    route.hop(At(26, -5)).jump(drums[0], 0.7).jump(At(33, -21), 0.8, route="carrots")
    route.hop(At(32.5, -20.75), action="stand", route="carrots").jump(drums[0], route="carrots")
    route.jump(drums[1], 0.8).jump(drums[2], 0.8).jump(At(6, -33), 0.8)


def step_scales(group: lv.Group, route: lv.Route) -> None:
    """The low pan is no way up to the ledge until the high one has been landed on."""
    terrace(group, (2, 30.5), (-52, -30), 0)
    terrace(group, (30.5, 40), (-50, -38), 7.75)
    lv.checkpoint(group, At(6, -36, yaw=-45), 8, "steps")
    pivot = At(19, -44, 12)
    scales = driven_scales(group, pivot, 4.875, (21, -21), (3.75, 0.25), 2.5, 0, "step")
    tips_under(group, scales, 50, 2.5)
    for x, y in ((3.5, -50.5), (28.5, -50.5), (28.5, -32)):
        lv.decor(group, At(x, y), "urn", 1.5, color=TEAL)
    lv.decor(group, At(18, -32, yaw=20), "coffin", 1.25)
    lv.hint(group, pivot.step(up=-12), "Land on the high pan, then cross to the one that it lifts.",
            13, until="reached pans", stuck=45)
    route.hop(At(8.5, -41)).jump(scales.sinks.top, parent=scales.sinks.body)
    route.hop(scales.sinks.top.step(1), action="wait", parent=scales.sinks.body, route="main")
    route.jump(scales.rises.top, parent=scales.rises.body).jump(At(32, -44, 7.75))


def hanging_pans(group: lv.Group, route: lv.Route) -> None:
    """These scales are free, and dip and swing under a landing."""
    lv.checkpoint(group, At(35, -44, 7.75), 12, "pans")
    route.hop(At(38, -44, 7.75))
    pans = [pan for i, pivot in enumerate((At(49, -46, 16, -20), At(66, -46, 16, 25)))
            for pan in free_scales(group, pivot, 8.25, BED, f"beam{i + 1}")]
    lv.carrot(group, pans[2].top.step(up=4.75))
    for pan in pans:
        route.jump(pan.top, 0.7, parent=pan.body)
        if pan is pans[2]:
            route.jump(pan.top, parent=pan.body, route="carrots")
    route.jump(At(76, -44, TERRACE), 0.8)


def chest_scales(group: lv.Group, route: lv.Route) -> None:
    """The near pan plugs a shaft, and a statue holds the far one down."""
    x, y, shaft = (73, 96), (-50, -18), ((76, 82), (-27, -21))
    group.solid(*pierced_floor(x, y, (6.5, TERRACE), FLOOR, shaft),
                *pierced_floor(x, y, (COURT, 6.5), "sandstone", ((76, 82), (-27, -18))),
                block(x, y, (BED, COURT), FLOOR), *rim(x, y, (6.75, 7.75), "crypt_trim", 0.125),
                *pierced_wall((56, 136), (-18, -16), (BED, 31), "sandstone",
                              ((76, 82), (COURT, 6.5))),
                block((55.75, 136), (-18.25, -15.75), (16, 20), "mosaic"))
    column(group, At(56, -17, BED), 34, 2.25)
    lv.checkpoint(group, At(79, -43, TERRACE, 90), 12, "chest")
    pivot = At(79, -24, 19).step(7.5 * lv.direction(24)[0])
    scales = driven_scales(group, pivot, 7.5, (24, -24), (TERRACE + 0.125, TERRACE + 0.25), 2.875,
                           TERRACE, "plug", posts=(4.5,))
    scales.sinks.body.brushes.append(lv.box(At(79, -24, 1.875), 5.9375, 5.9375, 6, "basalt"))
    lv.decor(group, scales.rises.top.step(turn=200), "statue", 1.25, rides=scales.rises.body,
             color=TEAL)
    tips_under(group, scales, 150, 1.5)
    seat(group, scales.sinks, 1.25, 4)
    shelf = At(79, -22, 12.5)
    lv.breakable(group, shelf, 4.5, 5, name="shelf")
    bracket = [(0, 0), (0, -3), (6.5, -0.375), (6.5, 0)]
    group.solid(*(lv.extrude(At(x, -18, 12.5, -90), bracket, 0.5, "crypt_trim")
                  for x in (76.5, 81.5)))
    lv.prop(group, shelf.step(0, -0.25), (2.25, 1, 0.875), 100, name="chest_box").set(grabbable=0)
    for at in (At(74.5, -19.5, TERRACE), At(94.5, -48.5, TERRACE), At(94.5, -34, TERRACE)):
        lv.decor(group, at, "brazier", 1.25)
    for i in range(3):
        lv.decor(group, At(90, -46 + 3.5 * i, TERRACE), "coffin", 1.25)
    lv.light(group, At(79, -19, 5), 8)
    lv.hint(group, scales.sinks.top, "You are lighter than the statue.", 3.5, until="broken shelf")
    lv.hint(group, scales.sinks.top, "Stomp on the cracked shelf, to add its load to your own.",
            12, until="open plug", stuck=45)
    route.hop(At(83, -40, TERRACE)).hop(At(79, -31, TERRACE))
    route.jump(shelf.step(0, -2)).stomp(shelf.step(0, -1.75), 0.3)
    route.hop(scales.sinks.top.step(-1.9, 0), action="wait", parent=scales.sinks.body)
    route.hop(At(77.5, -19, COURT)).hop(At(78, -13, COURT))


def great_scales(group: lv.Group, side: lv.Group, route: lv.Route) -> None:
    """Two weights lift the far pan out of reach, so the second must be thrown from it."""
    terrace(group, (64, 94), (-16, 14), COURT)
    lv.checkpoint(group, At(79, -13, COURT, 90), 8, "court")
    scales = driven_scales(group, At(87, -2, 17, 90), 6.5, (0, -38), (COURT + 4.125, COURT + 3.5),
                           3, COURT, "great", posts=(-5.5,))
    tips_under(group, scales, 80, 0)
    seats = [seat(group, scales.sinks, aside, 4.5) for aside in (-0.625, 0.625)]
    lv.path(group, [At(69, -2, COURT), At(87, -2, COURT)], 3, "crypt_trim")
    for y in (-14.5, 12.5):
        lv.decor(group, At(65.5, y, COURT), "obelisk", 0.75, color=TEAL)
    lv.hint(group, At(80, -4, COURT), "You weigh more than one crate, and less than two.", 11,
            until="open great")
    lv.hint(group, At(84, -2, COURT), "Stand on the empty pan, and throw the second crate from "
            "there.", 14, until="reached pyramid", stuck=45)
    lv.hint(group, At(87, -7, COURT), "It went up without you. Take a crate back with {grab}.", 6,
            when="open great", until="reached pyramid", stuck=4)
    route.catch(At(68.5, -4, COURT), weight(group, At(67, -2, COURT), "near_weight"))
    route.hop(At(70, -3.5, COURT)).hop(At(81, -4.5, COURT))
    route.throw(seats[0], when="passing", lob=True).hop(At(82, 4, COURT))
    shrine(side, route)
    pan = scales.rises
    route.hop(At(79, 4, COURT)).jump(pan.top.step(-0.5), parent=pan.body)
    route.hop(pan.top.step(-2), parent=pan.body).throw(seats[1], route="main")
    route.throw(seats[1], when="passing", route="expert")
    route.hop(pan.top.step(0, -1.5), action="wait", parent=pan.body)


def weight(group: lv.Group, at: At, name: str) -> lv.Entity:
    group.solid(lv.box(at, 1.5, 1.5, 0.625, Paint("pedestal", "verdigris"), 0.25))
    lv.light(group, at.step(up=3), 6)
    return lv.prop(group, at.step(up=0.625), (0.75, 0.75, 0.75), 40, name=name)


def shrine(group: lv.Group, route: lv.Route) -> None:
    """There and back by scales whose far pans lie under the sand."""
    def cross(pivot: At, name: str) -> None:
        scales = driven_scales(group, pivot, 4.875, (21, -21), (2, -2.625), 1.875, BED, name)
        tips_under(group, scales, 50, 2.5)
        route.jump(scales.sinks.top, 0.8, parent=scales.sinks.body)
        route.hop(scales.sinks.top.step(0.75), action="wait", parent=scales.sinks.body,
                  route="main")
        route.jump(scales.rises.top, parent=scales.rises.body)

    floor = At(78, 44, 3)
    terrace(group, (68, 88), (38.5, 49), floor.z)
    lv.checkpoint(group, floor.step(0, -1, turn=180), 9, "shrine")
    for x in (69.5, 86.5):
        lv.decor(group, At(x, 47.5, floor.z), "brazier", 1.25)
    route.hop(At(84, 12, COURT))
    cross(At(84, 26, 11, 90), "outward")
    route.jump(At(83, 40.25, floor.z))
    route.catch(floor.step(3.5, 0.5), weight(group, floor.step(3, 2.5), "far_weight"))
    route.hop(At(72, 40.5, floor.z))
    cross(At(71, 26, 11, -90), "homeward")
    route.jump(At(72, 12, COURT))


def pyramid(group: lv.Group, route: lv.Route) -> None:
    """Its second tier is sheer, so the way up is out over the sand."""
    top = At(114, 0, 27.5)
    terrace(group, (94, 133), (-15.5, 18), TIER)
    terrace(group, (102, 126), (-12, 12), 24)
    terrace(group, (108, 120), (-6, 6), top.z)
    terrace(group, (127, 133), (13, 19), 22)
    group.solid(block((93.75, 94), (-15.5, 18), (2, 12), "crypt_trim"),
                block((101.75, 102), (-12, 12), (16, 20), "mosaic"))
    # Without this wall, the beams of the shrine's scales would be a way up.
    group.solid(block((92, 93.5), (10, 56), (BED, 31), "sandstone"),
                block((91.75, 93.75), (9.75, 56), (16, 20), "mosaic"))
    for y in (-10.5, 10.5):
        lv.decor(group, At(103.5, y, 24), "obelisk", color=TEAL)
        lv.decor(group, At(114 + y * 0.4, -2, top.z), "brazier", 1.25)
    lv.decor(group, top.step(0, -3.75, turn=90), "statue", 3, color=(255, 200, 70))
    lv.checkpoint(group, At(97.5, 6, TIER, 90), 7, "pyramid")
    lv.finish(group, top.step(0, 0.5))
    lv.carrot(group, At(98, -13.5, TIER + 4))
    route.jump(At(95.75, 4, TIER))
    route.hop(At(98, -8, TIER), route="carrots").jump(At(98, -13.5, TIER), route="carrots")
    route.jump(At(98, -13.5, TIER), route="carrots").hop(At(98, 16, TIER))
    for i, pivot in enumerate((At(105, 24, 24.5), At(121.75, 24.5, 27.75))):
        for pan in free_scales(group, pivot, 8.25, BED, f"high_beam{i + 1}"):
            route.jump(pan.top, parent=pan.body)
    route.jump(At(129.5, 16.5, 22)).jump(At(121.5, 10, 24)).jump(At(115, 4.5, top.z))
    route.hop(top.step(0, 0.5))
