"""Once round a square by its roofs, and up the belfry in the middle. Bells open the way.

Each terrace has a clapper of its own, and the last bell that it rings hangs over the street. So it
falls and comes home, and cannot be carried off through the door that it opened. The finish is
under a cover until a bell has rung on every side, since the roofs offer a way across the square.
"""
import levels as lv
from levels import At, Paint
from levels.parts.bells import Bell, clapper, flap, sliding_step
from levels.parts.buildings import gabled_roof
from levels.parts.rooftops import mansard, spire, town, turret
from levels.parts.stonework import grate

PALETTE = lv.Palette(turf=Paint("verdigris", "gold"), earth="brick", rock="stone", wall="sandstone",
                     floor="verdigris", roof="slates", trim="stone")
GOLD, COPPER, SILVER = (255, 205, 70), (255, 120, 70), (190, 220, 255)
STREET = -24
SIDE = 76


def build() -> lv.Level:
    level = lv.Level(
        "Carillon", look="clockworks", palette=PALETTE, tune=2, time="dusk", weather="clear",
        sea="water", horizon="town", sun_angle=-35, sun_height=20, sun_color=(200, 135, 70),
        ambient_color=(160, 150, 180), sky_color=(85, 70, 150), horizon_color=(255, 150, 70),
        fog_color=(240, 140, 105), cloud_color=(255, 150, 130), fog_distance=lv.metres(260),
        dyes="slates 55 160 135, sandstone 232 190 160, stone 245 228 205, metal 190 215 250")
    streets = level.group("Town")
    town(streets, At(0, 0, STREET), 8, 21, -6, 5)
    lv.killbox(streets, At(0, 0, -5), 260, 260)
    sides = [At(0, 0, z, 90 * i).step(-SIDE / 2, -SIDE / 2) for i, z in enumerate((0, 5, 9, 11))]
    route = lv.Route(level.group("Route"), lv.start(streets, sides[0].step(-3, -2, turn=20)))
    bells = [gatehouse_walk(level.group("Gatehouse"), route, sides[0]),
             nave_wall(level.group("Nave"), route, sides[1]),
             peal(level.group("Peal"), route, sides[2]),
             far_bell(level.group("Far bell"), route, sides[3])]
    belfry(level.group("Belfry"), route, sides[3], bells)
    return level


def terrace(group: lv.Group, route: lv.Route, at: At, name: str, first: bool = False) -> lv.Entity:
    """A corner of the square, where the route takes a clapper."""
    mansard(group, at, 14, 14, STREET)
    lv.paving(group, at, 2.5, "mosaic")
    for ahead, left in ((-6, -6), (6, -6)):
        lv.decor(group, at.step(ahead, left), "lamp")
    lv.decor(group, at.step(-2.5, -6.25), "flag", color=COPPER)
    lv.decor(group, at.step(2, -6), "chimney", 0.5)
    if not first:
        lv.checkpoint(group, at.step(-1), 13, name, height=6, length=9)
    key = clapper(group, at.step(2.5, -1.5), name + "_clapper")
    route.catch(at.step(1.5, 0.25), key)
    return key


def bellcote(group: lv.Group, bell: Bell, foot: float) -> None:
    """An arch for it to hang in, on piers that stand at the height `foot`."""
    reach = bell.scale + 0.75
    for side in (-1, 1):
        pier = bell.top.step(0, side * reach)
        group.solid(lv.box(pier.with_z(foot), 1, 0.75, pier.z + 0.25 - foot, "sandstone"))
    group.solid(lv.box(bell.top.step(up=0.25), 1.5, 2 * reach + 1.25, 0.5, "stone"))
    gabled_roof(group, bell.top.step(up=0.75), 2, 2 * reach + 1.75, reach * 1.25)


def window(group: lv.Group, sill: At, width: float) -> None:
    group.entity("func_illusionary", lv.box(sill, 0.125, width, 4, "stained_glass"))


def gatehouse(group: lv.Group, at: At) -> None:
    """It begins at `at`, and is too deep and too wide to leap round."""
    middle = at.step(4)
    mansard(group, at.step(2.5), 13, 6, STREET)
    for side in (-1, 1):
        wing = middle.step(0, side * 5.75)
        group.solid(lv.box(wing.with_z(STREET), 8, 6, at.z + 11 - STREET, "sandstone"),
                    lv.box(wing.step(up=4 + -at.z % 4), 8.125, 2, 4, "stained_glass"))
        spire(group, wing.step(0, side, 11.5), 2.25, 8)
    group.solid(lv.box(middle.step(up=6.5), 8, 5.5, 4.5, "sandstone"),
                lv.box(middle.step(up=11), 9, 18.5, 0.5, "stone"))
    gabled_roof(group, middle.step(up=11.5), 8.5, 9, 5)
    lv.arch(group, at.step(-0.25), 5.25, 6.25, 0.75)
    lv.decor(group, at.step(0, 0, 9, 180), "clock", 1.25)
    lv.light(group, middle.step(up=4), 8)


def portcullis(group: lv.Group, at: At, metal: str, name: str) -> lv.Entity:
    rails = [lv.box(at.step(up=z), 0.25, 5.375, 0.375, metal) for z in (0.5, 2.25, 4)]
    return group.entity("func_mover", *grate(at, 5.5, 6.5, metal), *rails, targetname=name,
                        offset=lv.metres(0, 0, 5.5), time=0.75)


def gatehouse_walk(group: lv.Group, route: lv.Route, at: At) -> Bell:
    """One bell, one gate, and time to spare."""
    terrace(group, route, at, "first", first=True)
    bell = Bell(at.step(13, 5, 6)).hang(group, "c5", 8, GOLD, "first_bell")
    bellcote(group, bell, STREET)
    gatehouse(group, at.step(18))
    bell.holds(group, portcullis(group, at.step(19), "gold", "first_gate"), 8)
    lv.hint(group, at, "Take the clapper with {grab}, and throw it at the bell with {throw}.", 9,
            until="on first_bell")
    lv.hint(group, at.step(8), "The gate is up for as long as the bell swings.", 12,
            when="on first_bell", until="reached nave")
    route.hop(at.step(5)).throw(bell.mark, when="passing").jump(at.step(16), 0.9)
    route.hop(at.step(25.5))
    tops = [turret(group, at.step(*place), 1.75, STREET)
            for place in ((35, 1, 0.5), (44, -3, 2), (53, 1, 3), (62, -2, 4.5))]
    pot = turret(group, at.step(48, -11, 4.5), 1.375, STREET)
    lv.carrot(group, pot)
    route.jump(tops[0]).jump(tops[1]).jump(pot, route="carrots").jump(tops[1], route="carrots")
    route.jump(tops[2]).jump(tops[3]).jump(at.step(71.5, 0, 5))
    return bell


def nave_wall(group: lv.Group, route: lv.Route, at: At) -> Bell:
    """The bell draws four ledges out of a church, and they go back one after another."""
    terrace(group, route, at, "nave")
    wall = at.step(33, -8.125)
    group.solid(lv.box(At(wall.x, wall.y, STREET, at.yaw), 44, 12, at.z + 13 - STREET, "sandstone"),
                lv.box(wall.step(up=13), 45, 13, 0.5, "stone"))
    gabled_roof(group, wall.step(up=13.5), 44.5, 12.5, 9)
    spire(group, wall.step(up=20), 2, 12)
    bell = Bell(at.step(13, 6.5, 6)).hang(group, "e5", 8.25, COPPER, "nave_bell")
    bellcote(group, bell, STREET)
    route.hop(at.step(5)).throw(bell.mark, route="main")
    route.throw(bell.mark, when="passing", route="expert")
    for i in range(4):
        top = at.step(15 + 10.5 * i, -0.5, 0.75 * i, 90)
        bell.holds(group, sliding_step(group, top, 3.25), 3.75 + 1.5 * i)
        window(group, top.step(-1.625, up=12 - top.z), 4)
        group.solid(lv.box(top.with_z(STREET).step(-1.625, -5.25), 0.75, 1.25,
                           at.z + 13 - STREET, "stone"))
        route.jump(top)
    lv.carrot(group, at.step(51, 3, 6.75))
    lv.hint(group, at, "The bell on your left slides gold ledges out of the wall, for a time.",
            8, until="on nave_bell")
    route.glide(at.step(51, 3, 6.75), charge=1, route="carrots")
    route.jump(turret(group, at.step(56, 2, 3), 1.625, STREET))
    route.jump(turret(group, at.step(64, -2, 3.5), 1.5, STREET), 0.9).jump(at.step(72, 0, 4), 0.9)
    return bell


def peal(group: lv.Group, route: lv.Route, at: At) -> Bell:
    """Three gates, three bells and one clapper. The nearest bell is the wrong one to begin with."""
    key = terrace(group, route, at, "peal")
    mansard(group, at.step(27), 30, 14, STREET)
    mansard(group, at.step(24, 19.5, 0), 14, 15, STREET)
    gatehouse(group, at.step(52))
    great = Bell(at.step(24, 22, 7.5, 90), 3)
    middle = Bell(at.step(24, -2.5, 6, -90), 2.25)
    little = Bell(at.step(47, -5.5, 5), 1.625)
    for i, (bell, note, seconds, color, metal) in enumerate((
            (great, "c4", 22, GOLD, "gold"), (middle, "g4", 10.5, COPPER, "copper"),
            (little, "c6", 3.5, SILVER, "metal"))):
        bell.hang(group, note, seconds, color, metal + "_bell")
        bellcote(group, bell, STREET if bell is little else at.z)
        bell.holds(group, portcullis(group, at.step(53 + i), metal, metal + "_gate"), seconds)
    for bell, back in ((great, 4.75), (middle, 4.25)):
        wall = bell.top.with_z(at.z).step(back)
        group.solid(lv.box(wall, 0.5, 14, 1.25, Paint("stone", "sandstone")))
    for ahead, left in ((13, -6), (13, 6), (41, 6), (18, 13), (30, 13)):
        lv.decor(group, at.step(ahead, left), "lamp")
    lv.carrot(group, at.step(30, 25.5, 4.5))
    lv.hint(group, at.step(8), "Three gates: all three bells must swing at once.", 12,
            until="on gold_bell or on copper_bell")
    lv.hint(group, at.step(28, 6), "A bigger bell swings for longer. Ring the biggest first.", 26,
            until="reached far", stuck=45)
    route.hop(at.step(5)).jump(at.step(15, 2), 0.8).hop(at.step(23, 5))
    route.jump(at.step(24, 14.5), 0.8)
    route.hop(at.step(30, 22), route="carrots").jump(at.step(30, 25.5), route="carrots")
    route.hop(at.step(29, 17), route="carrots").hop(at.step(24, 14.5), route="carrots")
    route.throw(great.mark).grab(at.step(24, 18.5), key)
    route.hop(at.step(24, 14)).jump(at.step(24, 4.5), 0.8)
    route.throw(middle.mark).grab(at.step(25, 1), key)
    route.hop(at.step(30), route="expert").jump(at.step(39.5, -1), 0.8, route="expert")
    route.hop(at.step(39.5, -1), route="main")
    route.throw(little.mark, route="main").throw(little.mark, when="passing", route="expert")
    route.jump(at.step(50)).hop(at.step(59.5))
    route.jump(at.step(70.5, 0, 2))
    return little


def far_bell(group: lv.Group, route: lv.Route, at: At) -> Bell:
    """No throw from a stand reaches this one."""
    terrace(group, route, at, "far")
    tops = [turret(group, at.step(*place), 1.625, STREET) for place in ((15, 0, 1), (25, 0, 2))]
    bell = Bell(at.step(43, -6, 7.5), 2.75).hang(group, "g5", 4.5, GOLD, "far_bell")
    bellcote(group, bell, STREET)
    route.hop(at.step(5)).jump(tops[0]).throw(bell.mark, when="leaving").jump(tops[1])
    for ahead, up in ((35, 2.5), (45, 3)):
        top = at.step(ahead, 0.5, up, -90)
        bell.holds(group, flap(group, top, 3.25, STREET), 4.5)
        route.jump(top)
    lv.hint(group, tops[1], "A throw takes your speed with it. Let fly in mid-bounce.", 14,
            until="on far_bell", stuck=45)
    route.jump(mansard(group, at.step(56, 2, 4), 6, 8, STREET).step(-1, -1))
    route.jump(turret(group, at.step(58, 11, 5.5), 1.5, STREET))
    return bell


def belfry(group: lv.Group, route: lv.Route, side: At, earlier: list[Bell]) -> None:
    """Its stair comes out for one bell, and is drawn in from the bottom up."""
    at = side.step(58, 25, 7, 147)
    route.jump(side.step(58, 19.5, 7))
    mansard(group, at.step(turn=-57), 14, 12, STREET)
    lv.checkpoint(group, at.step(turn=-57), 11, "belfry", height=6, length=12).set(
        angle=at.yaw % 360)
    route.catch(at, clapper(group, at.step(1.5, -1.75), "belfry_clapper"))
    bell = Bell(at.step(11.5, -7, 6)).hang(group, "c5", 13.5, COPPER, "stair_bell")
    bellcote(group, bell, STREET)
    route.hop(at.step(4.5)).throw(bell.mark, route="main")
    route.throw(bell.mark, when="passing", route="expert")
    axis, top = At(0, 0, at.z, at.yaw + 180), at.z + 22.5
    for i in range(8):
        step = axis.step(up=1.5 + 2.5 * i, turn=-45 * i).step(8.625)
        bell.holds(group, sliding_step(group, step, 3.25), 3.75 + 1.375 * i)
        route.jump(step.step(0.25))
    group.solid(lv.prism(At(0, 0, STREET, axis.yaw), 8, 7, top - 0.5 - STREET, "sandstone"),
                lv.prism(At(0, 0, top - 0.5, axis.yaw), 8, 7.25, 0.5, Paint("mosaic", "gold")),
                lv.prism(At(0, 0, top + 12, axis.yaw), 8, 7.75, 1, "stone"),
                lv.prism(At(0, 0, top + 13, axis.yaw), 8, 6.5, 3, "slates", taper=-0.2),
                lv.prism(At(0, 0, top + 16, axis.yaw), 8, 7.8, 5, "slates", taper=0.6),
                *(lv.prism(At(0, 0, z, axis.yaw), 8, 7.375, 0.75, "stone") for z in (-8, 2, 12)))
    spire(group, At(0, 0, top + 21, axis.yaw), 3, 11)
    crown = At(0, 0, top, axis.yaw)
    for i, note in enumerate(("c4", "e4", "g4", "c5")):
        group.entity("trigger_plate", lv.prism(crown, 8, 6.5 - 1.25 * i, 6, "trigger"), chime=note)
    for i in range(8):
        face = crown.step(turn=-45 * i)
        lv.pillar(group, face.step(turn=22.5).step(7), 12, 1.25)
        lv.decor(group, face.step(6.5, up=12), "bell", 1.5, color=(GOLD, COPPER, SILVER)[i % 3])
        for z in (4, 24 + 4 * (i * 5 // 8) if i < 5 else 20):
            window(group, At(0, 0, z, face.yaw).step(7), 2)
    lv.decor(group, crown.step(up=12), "bell", 4, color=GOLD)
    lv.light(group, crown.step(up=4), 14, GOLD)
    lv.finish(group, crown)
    cover = group.entity("func_mover", lv.prism(crown, 12, 3.25, 4, "gold", taper=0.25),
                         targetname="cover", offset=lv.metres(0, 0, 13), time=2)
    for other in earlier:
        other.holds(group, cover, 86400)
    lv.hint(group, at, "The finish is covered until a bell has rung on each side of the square.",
            12, when="not open cover")
    route.jump(crown.step(4.5)).hop(crown)
