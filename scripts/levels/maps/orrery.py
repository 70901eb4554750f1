"""Three idols bring three planets into line, and the order is the puzzle.

The star is found first, and its socket is in plain view; but only the star reaches the moon, so it
must be spent second. The moon then crosses what the star has raised, and frees the sun. Every
checkpoint can be reached from every other with empty hands, so no idol's home is ever cut off.
"""
from dataclasses import dataclass

import levels as lv
from levels import At, Paint
from levels.parts import heavens
from levels.parts.figures import bowl, globe, ring
from levels.parts.heavens import COLOURS, POWERS, TEXTURES
from levels.parts.timeline import Timeline

PALETTE = lv.Palette(turf=Paint("lapis", "gold"), earth="brass", rock="lapis", wall="lapis",
                     floor="marble", roof="lapis", trim="gold")
DIAL = -15
SUNK = 8  # how far under its place a part waits for its idol
ORBIT = 7
PLANETS = ("sandstone", "ice", "carpet", "moss", "crypt_trim", "marble")


@dataclass(frozen=True)
class Wheel:
    mover: lv.Entity
    decks: list[At]  # in the order in which they follow one another round, the leader last

    def cross(self, route: lv.Route, count: int, to: At | None, first: int = 0) -> None:
        """Jumps on from deck to deck."""
        for i in range(first, first + count):
            route.jump(self.decks[i % len(self.decks)], parent=self.mover)
        if to:  # a landing from a deck is too rough for a wait's trial, which so ends in the air
            route.glide(to.step(up=0.5), charge=1)


def wheel(group: lv.Group, at: At, count: int, spin: float, idol: str | None = None) -> Wheel:
    """Arms that carry planets round a post. One that waits for an `idol` is sunk until then.

    The yaw of `at` is its phase, set so that a good run meets each wheel without waiting.
    """
    at = at.step(up=-SUNK if idol else 0)
    mover = group.entity("func_mover", lv.prism(at.step(up=-4.25), 8, 1.125, 1.25, "gold"),
                         lv.prism(at.step(up=-3), 6, 0.375, 3, "brass"), spin=spin, pivot=at)
    if idol:
        mover.set(offset=lv.metres(0, 0, SUNK), time=2.5)
        mover.brushes.append(lv.prism(at.step(up=-4.25 - SUNK), 6, 0.5, SUNK, "gold"))
    decks = [at.step(turn=360 * i / count * (1 if spin > 0 else -1)).step(ORBIT)
             for i in range(count)]
    for i, deck in enumerate(decks):
        colour = TEXTURES[idol] if idol else PLANETS[(i + int(abs(at.x + at.y))) % len(PLANETS)]
        mover.brushes += [*bowl(deck, 1.5, colour, colour),
                          lv.box(deck.step(-ORBIT / 2 + 0.5, up=-3.875), ORBIT, 0.5, 0.5, "gold"),
                          lv.box(deck.step(up=-3.375), 0.375, 0.375, 1.75, "gold")]
    if idol:
        lv.light(group, at.step(up=4), 14, COLOURS[idol], rides=mover)
    lv.decor(group, at, "orb", 1.25, rides=mover, color=COLOURS[idol] if idol else (255, 225, 160))
    foot = At(at.x, at.y, DIAL)
    group.solid(lv.prism(foot, 8, 1.5, at.z - 4.25 - DIAL, "brass", taper=0.5))
    lv.decor(group, foot.step(up=0.125), "cog", 6, tilt=-90, spin=spin, color=(215, 165, 60))
    return Wheel(mover, decks)


def terrace(group: lv.Group, top: At, radius: float, rim: str = "gold") -> None:
    """A round floor on a turned stem."""
    group.solid(lv.prism(top.step(up=-0.75), 16, radius, 0.75, rim),
                lv.prism(top.step(up=-3.75), 12, radius / 4, 3, "lapis", taper=-2.7),
                lv.prism(At(top.x, top.y, DIAL + 2), 8, radius / 5, top.z - 5.75 - DIAL, "brass"),
                lv.prism(At(top.x, top.y, DIAL), 12, radius * 0.6, 2, "gold", taper=0.6))
    lv.paving(group, top, radius - 0.625, "mosaic" if radius < 4 else "lapis")
    if radius > 4:
        group.entity("func_illusionary", *ring(top, radius * 0.45, 0.25, 0.04, "gold", 12))


def idol(group: lv.Group, at: At, tag: str) -> lv.Entity:
    lv.light(group, at.step(up=2.5), 7, COLOURS[tag])
    return lv.key(group, at, tag, name=tag, power=POWERS[tag])


def build() -> lv.Level:
    level = lv.Level("The Orrery", look="sky", palette=PALETTE, tune=1, time="night", sea="abyss",
                     weather="clear", horizon="planets", sky_color=(4, 6, 34),
                     horizon_color=(36, 48, 140), fog_color=(16, 22, 84), sea_color=(6, 8, 44),
                     ambient_color=(175, 170, 195), sun_color=(165, 135, 80), sun_angle=150,
                     sun_height=50, fog_distance=lv.metres(260),
                     dyes=heavens.DYES + ", lapis 34 50 150")
    lines = signs(level.group("Signs"))
    dial(level.group("Dial"))
    gallery = level.group("Gallery")
    route = lv.Route(level.group("Route"), lv.start(gallery, At(-80, 0, 4)))
    way_in(gallery, route)
    sockets = hub(level.group("Hub"), lines)
    star = star_terrace(level.group("Star"), route)
    moon = moon_perch(level.group("Moon"), route, star, sockets["star"])
    suns_world(level.group("Sun"), route, moon, lines)
    conjunction(level.group("Conjunction"), route, sockets["sun"], lines)
    return level


def signs(group: lv.Group) -> dict[str, Timeline]:
    """What each socket moves first, and so what bears its emblem: two shields and a cage."""
    def shield(at: At, tag: str) -> list[lv.Brush]:
        return [lv.wheel(at.step(up=2.25, turn=90), 12, 2, 0.25, TEXTURES[tag]),
                lv.box(at.step(up=0), 0.125, 0.5, 0.5, "gold")]

    parts = {"star": (shield(At(0, -49.5, 0, 90), "star"), -7),
             "moon": (heavens.cage(At(0, -115), 1.5, 2.5, TEXTURES["moon"]), 6.5),
             "sun": (shield(At(12.5, 0), "sun"), -7)}
    return {tag: Timeline(group, At(10, 3 * i, DIAL - 10), brushes, (0, 0, rise), 1, f"{tag}_sign")
            for i, (tag, (brushes, rise)) in enumerate(parts.items())}


def dial(group: lv.Group) -> None:
    lv.killbox(group, At(0, -25, -4.5), 260, 280)
    for i, (centre, radius) in enumerate(((At(), 56), (At(-68, 0), 27), (At(0, -88), 36))):
        floor = centre.step(up=DIAL - i / 8)
        group.solid(lv.prism(floor.step(up=-1), 24, radius, 1, Paint("lapis", "gold")))
        for share in (0.35, 0.65, 0.96)[2 if i == 1 else i // 2:]:
            group.entity("func_illusionary", *ring(floor, radius * share, 1, 0.1, "gold", 24))
    group.entity("func_illusionary", *(
        lv.box(At(0, 0, DIAL, 15 + 30 * i).step(45.5), 16, 0.5, 0.08, "gold") for i in range(12)))
    for i in range(12):
        lv.decor(group, At(0, 0, DIAL, 30 * i + 28).step(50), "obelisk" if i % 2 else "armillary",
                 1.5, clip=False, color=(230, 185, 80))


def way_in(group: lv.Group, route: lv.Route) -> None:
    terrace(group, At(-74, 0, 4), 9)
    for side in (-1, 1):
        lv.decor(group, At(-71, 6 * side, 4), "telescope", 1.25)
        lv.decor(group, At(-77, 6.5 * side, 4), "banner", color=(40, 60, 190))
    lv.hint(group, At(-77, 0, 4), "Three planets are out of line. Each answers to an idol.", 7,
            until="reached hub")
    outer, inner = wheel(group, At(-52, 0, 0, 72), 4, 30), wheel(group, At(-23.5, 0, 0, 96), 4, -30)
    spur = At(-90, 5, 7)
    terrace(group, spur, 2)
    lv.carrot(group, spur)
    route.hop(At(-81, 1.5, 4), route="carrots").jump(spur, route="carrots", action="stand")
    route.jump(At(-79, 1, 4), route="carrots")
    route.wait(At(-67.5, 0, 4))
    outer.cross(route, 2, At(-38.5, 0))
    terrace(group, At(-37.75, 0), 3)
    route.hop(At(-38, 0)).wait(At(-36.75, 0))
    inner.cross(route, 2, At(-9.5, 1))
    route.hop(At(-8.5, 2))


def hub(group: lv.Group, lines: dict[str, Timeline]) -> dict[str, lv.Pedestal]:
    terrace(group, At(), 12)
    lv.checkpoint(group, At(-5, 2, 0, 30), 18, "hub", length=12)
    group.solid(lv.prism(At(2, 0), 8, 1.5, 1, "lapis", taper=0.3),
                lv.prism(At(2, 0, 1), 8, 0.625, 27, "brass"),
                *globe(At(2, 0, 13), 4.5, "plate", 8, 14))
    group.entity("func_illusionary", *ring(At(2, 0, 12.9), 4.4, 1, 0.25, "gold"))
    lv.light(group, At(0, 0, 6), 16, (255, 200, 110))
    for i, (reach, spin) in enumerate(((12, 14), (20, -9), (29, 6))):
        arm = At(2, 0, 25 + i, 130 * i)
        group.entity("func_mover", lv.box(arm.step(reach / 2 - 2), reach + 4, 0.4, 0.4, "gold"),
                     *globe(arm.step(reach, up=0.2), 1.75 + i * 0.6, PLANETS[i]), spin=spin,
                     pivot=arm)
    lv.hint(group, At(), "The moon is high overhead, and only the star bounces so high. Take the "
            "star back, and spend it afterwards.", 60, stuck=45,
            when="placed star and not holding moon", until="holding moon")
    lv.hint(group, At(), "An idol out of reach comes back with {respawn}.", 60, stuck=60,
            when="reached terrace and not holding and not placed star", until="placed sun")
    return {"star": heavens.socket(group, At(-6.5, -5), "star", lines["star"].mover, 4.5),
            "sun": heavens.socket(group, At(4, -5.5), "sun", lines["sun"].mover)}


def star_terrace(group: lv.Group, route: lv.Route) -> lv.Entity:
    top = At(0, 42)
    terrace(group, top, 7, TEXTURES["star"])
    lv.checkpoint(group, top.step(turn=170), 12, "terrace", length=12)
    lv.decor(group, top.step(4.5, 3), "armillary", color=COLOURS["star"])
    lv.decor(group, top.step(0, 5.5), "orb", color=COLOURS["star"])
    route.hop(At(-5, 6)).wait(At(0, 9.5))
    wheel(group, At(0, 23.5, 0, 144), 4, 30).cross(route, 2, top.step(0, -4.5))
    star = idol(group, top.step(1, 2), "star")
    route.hop(top.step(0, -3.5)).catch(top.step(-0.5, 1), star)
    spur = top.step(12, 18, 3)
    terrace(group, spur, 2.5)
    lv.carrot(group, spur)
    route.jump(spur, route="carrots", action="stand").jump(top.step(-1), route="carrots")
    route.hop(top.step(-2), action="stand", route="carrots")
    return star


def moon_perch(group: lv.Group, route: lv.Route, star: lv.Entity, socket: lv.Pedestal) -> lv.Entity:
    perch = At(-8, 6, 14)
    near, far = At(-14.5, 45, 7), At(-19, 19.5, 7)
    for ledge in (near, far):
        terrace(group, ledge, 3.25, TEXTURES["star"])
    route.hop(At(-3.5, 42)).jump(near).wait(near.step(-0.5, -1))
    wheel(group, At(-22, 33, 7, 312), 4, 30).cross(route, 2, None)
    route.jump(far.step(0, 0.5)).hop(far.step(1, -1))
    group.solid(*bowl(perch, 3.75, TEXTURES["moon"]),
                lv.box(At(-3, 3, 11.5, -31), 10, 0.5, 0.5, "gold"))
    moon = idol(group, perch.step(1.5, -0.5), "moon")
    lv.hint(group, perch, "One idol at a time. The star's socket is below: throw it down.", 6,
            when="holding star", until="placed star", stuck=10)
    route.jump(perch.step(-1, 0.5)).hop(perch.step(-0.75, -2.5)).throw(socket, when="passing")
    route.catch(perch.step(-0.25, -1.5), moon).hop(perch.step(0, -2.25))
    return moon


def suns_world(group: lv.Group, route: lv.Route, moon: lv.Entity,
               lines: dict[str, Timeline]) -> None:
    """The star raises a wheel, which only the moon reaches. The moon bridges the gaps to it."""
    dock, world = At(0, -42, 0, -90), At(0, -112, 0, -90)
    terrace(group, dock, 7, TEXTURES["moon"])
    lv.checkpoint(group, dock.step(2.5), 12, "dock", length=8)
    lv.checkpoint(group, dock.step(-5.5, turn=180), 8, "homeward", 2)  # the glide passes over it
    terrace(group, world, 9, TEXTURES["sun"])
    group.entity("func_illusionary", *ring(world.step(3.5, up=5), 5.5, 0.75, 0.5, "gold", 16, True))
    for side in (-1, 1):
        lv.decor(group, dock.step(0, 5.5 * side), "orb", color=COLOURS["moon"])
        lv.decor(group, world.step(1, 7 * side), "brazier", 1.5)
    raised = wheel(group, At(0, -76, 0, 192), 6, 24, "star")
    lines["star"].cue(raised.mover, chime="c5")
    for middle in (dock.step(15.75, up=-SUNK), dock.step(52.5, up=-SUNK)):
        span = lv.box(middle.step(up=-0.5, turn=90), 15.5, 3.5, 0.5,
                      Paint(TEXTURES["moon"], "gold"), 1)
        lines["moon"].cue(group.entity(
            "func_mover", span, lv.prism(middle.step(up=-14.5), 8, 0.625, 14, "gold"), turn=90,
            pivot=middle, offset=lv.metres(0, 0, SUNK), time=2), chime="e5")
    sun = idol(group, world.step(3), "sun")
    socket = heavens.socket(group, world.step(-1, 4), "moon", lines["moon"].mover)
    lv.hint(group, dock, "The star in its socket raises the far wheel. With the moon in hand you "
            "can glide to it.", 8, until="placed moon", stuck=45)
    lv.carrot(group, At(-4, -22, 13))
    route.glide(At(-4, -22, 13), charge=1, route="carrots").hop(dock.step(3), route="carrots")
    route.jump(dock.step(3)).wait(dock.step(5))
    raised.cross(route, 2, world.step(-7))
    route.hop(world.step(-6)).throw(socket, when="leaving").hop(world.step(-2, -2))
    route.catch(world.step(1), sun).hop(world.step(-7)).jump(world.step(-14))
    route.wait(world.step(-23.5))
    raised.cross(route, 3, None, 4)
    route.jump(dock.step(20.5)).jump(dock.step(12.5, 0.75))
    route.jump(dock.step(4.5, 2.75)).wait(dock.step(-5))
    wheel(group, At(0, -23.5, 0, 120), 6, -24).cross(route, 3, At(0, -10.5))
    route.hop(At(0, -9.5))


def conjunction(group: lv.Group, route: lv.Route, socket: lv.Pedestal,
                lines: dict[str, Timeline]) -> None:
    """Each idol swings a great arm into line, and the three make a stair."""
    summit = At(50, 0, 14)
    terrace(group, summit, 7)
    group.entity("func_illusionary", *ring(summit.step(2, up=5.5), 6, 0.75, 0.5, "gold", 16, True))
    lv.finish(group, summit.step(2), 2, 3)
    cage = group.entity("func_mover", *heavens.cage(summit.step(2), 2.25, 4, "lapis"),
                        targetname="dome", offset=lv.metres(0, 0, 5.75), time=3)
    lv.checkpoint(group, At(8, 0), 10, "conjunction", length=6)
    route.place(socket, route="main").throw(socket, when="leaving", route="expert")
    route.hop(At(6, -2)).wait(At(9.5, 0))
    for i, (tag, bearing) in enumerate((("sun", 45), ("moon", -42), ("star", 38))):
        reach, low = 18.5 + 9 * i, -8 - 1.25 * i
        top = At(0, 0, 3.5 * (i + 1), bearing).step(reach)
        foot = At(top.x, top.y, low, bearing)
        arm = group.entity("func_mover", *bowl(top, 2, TEXTURES[tag], TEXTURES[tag]),
                           lv.prism(foot, 6, 0.5, top.z - low - 2, "gold"),
                           lv.box(foot.step(-reach / 2, up=-0.75), reach + 2, 1, 0.75, "gold"),
                           targetname=f"{tag}_arm", turn=-bearing, pivot=At(), time=2.5)
        lv.light(group, top.step(up=2), 7, COLOURS[tag], rides=arm)
        lines[tag].cue(arm, chime="g5" if tag == "sun" else None)
        lines[tag].cue(cage)
        route.jump(top, parent=arm)
    route.jump(summit.step(-4.5)).hop(summit.step(2))
