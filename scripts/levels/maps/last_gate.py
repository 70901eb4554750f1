"""Four wings leave one court, each a memory of a setting with an idol at its end.

A wing climbs to a lookout, by a way that needs no idol in either direction. From there the rider
drops to the idol, whose power is the way home. So the wings can be taken in any order, and no
checkpoint can strand anyone. With all four idols seated, the gate plays its finale.
"""
import levels as lv
from levels import At, Paint
from levels.parts import heavens
from levels.parts.figures import bowl, ring
from levels.parts.heavens import COLOURS, POWERS, TEXTURES
from levels.parts.timeline import Timeline

PALETTE = lv.Palette(turf="grass", earth="dirt", rock="sandstone", wall="sandstone", floor="marble",
                     roof="gold", trim="marble")
COURT = 14
HIDDEN = -36
GATE = At(24, 0)
BEARINGS = {"heart": 126, "moon": -126, "star": -70, "sun": 70}
NOTES = {"sun": "c5", "moon": "e5", "star": "g5", "heart": "c6"}


def isle(group: lv.Group, top: At, radius: float, face: str = "grass",
         rim: str = "dirt") -> At:
    depth = min(radius * 1.5, 12)
    group.solid(lv.prism(top.step(up=-0.625), 10, radius, 0.625, Paint(face, rim)),
                lv.prism(top.step(up=-0.625 - depth, turn=10), 6, radius / 5, depth, "sandstone",
                         taper=-3.2))
    return top


class Wing:
    """What the four have in common. `at` is the court's middle, facing down the wing."""

    def __init__(self, level: lv.Level, route: lv.Route, tag: str, line: Timeline) -> None:
        self.group, self.route, self.tag = level.group(tag.title()), route, tag
        self.at = At(yaw=BEARINGS[tag])
        self.paint = TEXTURES[tag]
        self.socket = heavens.socket(self.group, self.at.step(7), tag, line.mover, 4)
        lv.path(self.group, [self.at.step(9.5, 1.25), self.at.step(12, 4)], 2, self.paint)
        for left in (1.5, 6.75):
            lv.decor(self.group, self.at.step(13.25 - left / 4, left), "flag", color=COLOURS[tag])
        route.hop(self.at.step(8, 3.5), route="main").hop(self.at.step(11.25, 4), route="main")
        route.bound(self.at.step(11.25, 4), 0.4, route="expert")

    def lookout(self, ahead: float, z: float, face: str, *models: str) -> At:
        """Its hoop is the landmark that is seen from the court."""
        top = isle(self.group, self.at.step(ahead, 8, z), 6, face, self.paint)
        lv.checkpoint(self.group, top.step(turn=-90), 11, f"{self.tag}_lookout").brushes = [
            lv.prism(top, 8, 5.5, 7, "trigger")]
        self.group.solid(*ring(top.step(3.5, up=4.25), 4, 0.75, 0.75, self.paint, 12, True))
        for model, (x, y) in zip(models, ((1.5, 4.5), (-2, 4.5), (4.75, -2.25))):
            lv.decor(self.group, top.step(x, y, turn=-120), model, color=COLOURS[self.tag])
        self.route.jump(top.step(-3.5)).hop(top.step(0, -4))
        return top

    def shrine(self, ahead: float, z: float, face: str) -> tuple[At, lv.Entity]:
        """Returns its middle, facing home."""
        top = isle(self.group, self.at.step(ahead, -8, z, 180), 5.5, face, self.paint)
        idol = lv.key(self.group, top.step(0, 1.5), self.tag, name=self.tag, power=POWERS[self.tag])
        lv.light(self.group, top.step(0, 1.5, 2.5), 8, COLOURS[self.tag])
        lv.arch(self.group, top.step(0, 3.5, turn=90), 3.5, 4.5, 0.75)
        lv.decor(self.group, top.step(-4, 1), "orb", color=COLOURS[self.tag])
        lv.hint(self.group, top, "Only this idol's power leads home from here. Without it, press "
                "{respawn}.", 5, until=f"placed {self.tag}", stuck=20)
        self.route.jump(top.step(0, -3), 0.3)
        self.route.catch(top.step(0.5, -0.5), idol).hop(top.step(3.5))
        return top, idol

    def home(self, charge: float | None = 1) -> None:
        self.route.hop(self.at.step(11, -4), charge=charge)
        self.seat()

    def seat(self) -> None:
        self.route.throw(self.socket, when="passing").hop(self.at.step(5, -2.5))

    def carrot(self, start: At, top: At) -> None:
        lv.carrot(self.group, isle(self.group, top, 1.5, "marble", "gold"))
        self.route.hop(start, route="carrots").jump(top, route="carrots", action="stand")
        self.route.jump(start, route="carrots")


def heart_wing(wing: Wing) -> None:
    """The crypt: out over crumbling slabs, and home on what the lantern makes."""
    for i, (ahead, left) in enumerate(((20, 7), (28.5, 11), (37, 7), (45.5, 11))):
        slab = wing.at.step(ahead, left, 1.5 * (i + 1))
        lv.breakable(wing.group, slab, 3.5, 3.5, 0.9, 2, "crypt_floor")
        wing.route.jump(slab)
    wing.lookout(57, 7, "crypt_floor", "dead_tree", "gravestone", "candles")
    wing.shrine(59, 0, "crypt_floor")
    slabs = [wing.at.step(ahead, left, z) for ahead, left, z in
             ((47, -11, 1), (38.5, -7, 2.5), (30, -11, 2.5), (20.5, -7, 1))]
    wing.group.entity("func_phantom", *(lv.prism(slab.step(up=-0.375), 6, 1.25, 0.375, wing.paint)
                                        for slab in slabs))
    for slab in slabs:
        wing.route.jump(slab)
    wing.home()


def moon_wing(wing: Wing) -> None:
    """The garden: up by toadstools, and home on a draught that lifts only the moon."""
    for ahead, left, z in ((21, 7, -1), (34, 10, 3), (47, 7, 7)):
        foot = isle(wing.group, wing.at.step(ahead, left, z - 2), 2.75)
        wing.route.jump(lv.toadstool(wing.group, foot, 2, 2), 0.8)
        lv.decor(wing.group, foot.step(-1.75, 1), "flowers", 1.5)
    top = wing.lookout(61, 12, "grass", "tree", "bush", "flowers")
    wing.shrine(63, 0, "grass")
    vent = isle(wing.group, wing.at.step(38, -9, -9), 3.25, "grating", wing.paint)
    lv.wind(wing.group, vent, 7, 7, 22, up=15)
    lv.carrot(wing.group, vent.step(0, -2, 28))
    wing.route.glide(vent.step(0, 1, 22), charge=1)
    wing.route.glide(vent.step(0, -2, 28.5), route="carrots")
    wing.home(None)
    lv.decor(wing.group, top.step(-1, -5.25), "sunflower")


def star_wing(wing: Wing) -> None:
    """The sky: a rope bridge and old columns, and home by bounces on thin air."""
    bank = isle(wing.group, wing.at.step(20, 8, 1), 2.5, "ruin_floor", "marble")
    planks = lv.rope_bridge(wing.group, bank.step(2.5), 10)
    far = isle(wing.group, bank.step(15), 2.5, "ruin_floor", "marble")
    wing.route.jump(bank)
    for plank in planks[2::3]:
        wing.route.hop(plank.top, parent=plank.body, route="main")
    wing.route.jump(planks[len(planks) // 2].top, 0.5, parent=planks[len(planks) // 2].body,
                    route="expert")
    wing.route.hop(far)
    for ahead, left, z in ((43, 11, 3.5), (51, 7, 6)):
        foot = isle(wing.group, wing.at.step(ahead, left, z - 5), 2.5, "ruin_floor", "marble")
        wing.route.jump(lv.pillar(wing.group, foot, 5, 2.75))
    wing.lookout(62, 7, "ruin_floor", "column", "broken_column", "crystal")
    wing.shrine(66, -5, "ruin_floor")
    for ahead, left, z in ((49, -14, 2), (32, -10, 8)):
        top = isle(wing.group, wing.at.step(ahead, left, z), 2.25, wing.paint, "marble")
        wing.route.jump(top)
    wing.carrot(top, top.step(4, -14, 6))
    wing.home()


def sun_wing(wing: Wing) -> None:
    """The clockworks: up over turning cogs, and home through a gale to one last high step."""
    for i, (ahead, left) in enumerate(((20, 7), (28.5, 11), (37, 7), (45.5, 11))):
        foot = isle(wing.group, wing.at.step(ahead, left, 1.5 * i + 0.5), 1.5, "iron", "brass")
        cog = lv.turntable(wing.group, foot, 0.75, 50 if i % 2 else -50, 0.5, ("brass", "iron"))
        cog.body.brushes = [lv.prism(foot, 6, 0.5, 0.5, "iron"),
                            lv.prism(cog.top, 12, 1.75, 0.5, "brass"),
                            *(lv.box(cog.top.step(turn=45 * k), 4.5, 0.75, 0.4375, "gold")
                              for k in range(4))]
        wing.route.jump(cog.top.step(up=0.5), parent=cog.body)
    top = wing.lookout(57, 7, "parquet", "boiler", "lamp", "valve")
    wing.carrot(top.step(1), top.step(10, -6, 3))
    wing.route.hop(top.step(0, -4), route="carrots")
    _, sun = wing.shrine(56, -3.5, "parquet")
    for x, y in ((45.5, -9), (38.5, -10), (31.5, -9), (24.5, -7.5), (17.5, -5.5)):
        step = isle(wing.group, wing.at.step(x, y, -3.5), 1.5, wing.paint, "brass")
        wing.route.jump(step)
    lv.wind(wing.group, wing.at.step(36, -9, -6, -90), 10, 24, 9, ahead=26)
    wing.route.throw(step.step(-1, 0.25, 3), when="passing", lob=True)
    wing.route.catch(wing.at.step(11.75, -3.5), sun, charge=1)
    wing.seat()


WINGS = {"heart": heart_wing, "moon": moon_wing, "star": star_wing, "sun": sun_wing}  # as routed


def build() -> lv.Level:
    level = lv.Level("The Last Gate", look="sky", palette=PALETTE, tune=2, time="dusk",
                     weather="clear", sea="clouds", horizon="peaks", sun_angle=24, sun_height=22,
                     sky_color=(70, 130, 205), horizon_color=(255, 214, 120),
                     fog_color=(250, 200, 115), cloud_color=(255, 225, 165),
                     sun_color=(215, 150, 50), ambient_color=(185, 170, 165),
                     sea_color=(255, 205, 120), foliage_color=(135, 160, 55),
                     fog_distance=lv.metres(240), dyes=heavens.DYES + ", grass 135 170 60")
    works = level.group("Works")
    lines = {tag: bolt(works, tag, i) for i, tag in enumerate(BEARINGS)}
    finale = Timeline(works, At(0, -20, HIDDEN), [lv.box(At(0, -20, HIDDEN + 1), 1, 1, 1, "clip")],
                      (12, 0, 0), 12, "finale")
    route = court(level.group("Court"), level.group("Route"))
    for tag, build_wing in WINGS.items():
        lines[tag].cue(finale.mover)
        build_wing(Wing(level, route, tag, lines[tag]))
    gate(level.group("Gate"), route, lines, finale)
    beyond(level.group("Beyond"), route, finale)
    return level


def bolt(group: lv.Group, tag: str, index: int) -> Timeline:
    side = 1 if BEARINGS[tag] > 0 else -1
    bar = lv.box(GATE.step(-1, side, 1.5 + 2.75 * index), 1, 11, 2, TEXTURES[tag])
    return Timeline(group, At(3 * index, 0, HIDDEN), [bar], (0, 10.75 * side, 0), 0.9,
                    f"{tag}_bolt")


def court(group: lv.Group, way: lv.Group) -> lv.Route:
    lv.killbox(group, At(20, 0, -12), 260, 220)
    group.solid(lv.prism(At(0, 0, -1), 20, COURT, 1, Paint("ruin_floor", "marble")),
                lv.prism(At(0, 0, -19), 10, 2, 18, "sandstone", taper=-5.2))
    lv.paving(group, At(), 3.5, "mosaic")
    group.entity("func_illusionary", *ring(At(), 3.5, 0.5, 0.03, "gold", 16))
    lv.checkpoint(group, At(), 1, "court").brushes = [lv.prism(At(), 12, COURT - 1, 7, "trigger")]
    lv.hint(group, At(), "Four idols open the gate. Fetch them in any order.", 12,
            until="holding")
    lawn = isle(group, At(-50, 0, 6), 7)
    for side in (-1, 1):
        lv.decor(group, lawn.step(-1, 5.25 * side), "tree", 1.25)
        lv.decor(group, lawn.step(4, 4 * side, turn=180), "statue")
        lv.decor(group, lawn.step(2, 3 * side), "flowers", 1.5)
    route = lv.Route(way, lv.start(group, lawn.step(-1))).hop(lawn.step(5))
    for top in (At(-35, 2, 4), At(-24, -1.5, 2)):
        route.jump(isle(group, top, 2.75, "ruin_floor", "marble"))
    return route.jump(At(-11.5, 0))


def gate(group: lv.Group, route: lv.Route, lines: dict[str, Timeline], finale: Timeline) -> None:
    """Each idol draws its bolt and sets its wheel going. The last one has the bell struck."""
    group.solid(lv.box(At(20, 0, -1.01), 14, 14, 1, Paint("marble", "gold")),
                lv.box(GATE.step(up=-3), 5, 28, 1.99, "sandstone"),
                lv.box(GATE.step(up=-15), 1.25, 7, 12, "sandstone", taper=-2.8),
                lv.box(GATE.step(up=13), 4, 12, 3, "sandstone"),
                lv.box(GATE.step(up=16), 5.5, 13, 0.75, "gold"),
                *ring(GATE.step(-0.5, up=22), 5, 1, 1, "gold", 16, True))
    lv.checkpoint(group, At(18), 14, "gate")
    for side in (-1, 1):
        pier = GATE.step(0, 9.5 * side, -1.01)
        group.solid(lv.box(pier, 5, 7, 19, "sandstone", 0.75),
                    lv.box(pier.step(up=19), 6, 8, 1, "marble", 0.75),
                    lv.box(pier.step(up=20), 5, 7, 7, "gold", 0.75, 0.95))
        lv.decor(group, At(17, 6 * side), "brazier", 1.5)
        hinge = GATE.step(0, 6 * side)
        finale.cue(group.entity("func_mover", lv.box(GATE.step(0, 3 * side), 0.5, 6, 13, "door"),
                                turn=88 * side, pivot=hinge, time=2), 1, "g4" if side > 0 else None)
    for i, tag in enumerate(("heart", "sun", "moon", "star")):
        side = 1 if BEARINGS[tag] > 0 else -1
        hub = GATE.step(-2.875, 9.5 * side, 5 + 7.5 * (i % 2), 90)
        lines[tag].cue(group.entity(
            "func_mover", lv.wheel(hub, 12, 2, 0.75, TEXTURES[tag]),
            lv.wheel(hub, 6, 0.5, 1.25, "gold"),
            *(lv.bar(hub, 45 * k, -2.75, 2.75, 0.875, 0.5, "gold") for k in range(4)),
            spin=70 * side, pivot=hub, axis=(1, 0, 0)), chime=NOTES[tag],
            sign=lv.box(hub.step(0, -2.75), 2.5, 2.5, 0.25, "clip"))
    crown = GATE.step(up=27)
    bell = group.entity("func_mover", lv.prism(crown.step(up=-2), 6, 0.25, 2, "iron"), turn=35,
                        pivot=crown, axis=(1, 0, 0), time=0.6, loop=True)
    lv.decor(group, crown.step(up=-2), "bell", 3, rides=bell, spin=0, color=COLOURS["sun"])
    finale.cue(bell, 0.25, "c4", lv.box(At(GATE.x, 0, HIDDEN), 2, 2, 0.25, "clip"))
    bridge = lv.drawbridge(group, GATE.step(6.25), 13, 6, 2.5, name="bridge")
    finale.cue(bridge, 2, sign=lv.box(GATE.step(36, 40, -30), 2, 2, 0.25, "clip"))
    group.solid(lv.box(GATE.step(4.625, up=-1.01), 3.25, 14, 1, Paint("marble", "gold")))
    route.hop(At(10, 0)).hop(At(20)).hop(At(29)).hop(GATE.step(6.25, up=10.75), parent=bridge)


def beyond(group: lv.Group, route: lv.Route, finale: Timeline) -> None:
    """A stair in the idols' colours rises one step ahead of the rider, to a drum and the top."""
    def raise_up(top: At, after: float, paint: str, note: str) -> None:
        low = top.step(up=-top.z - 18)
        finale.cue(group.entity("func_mover", *bowl(low, 1.25, paint, paint),
                                offset=lv.metres(0, 0, top.z - low.z), time=2), after, note)
        route.jump(top)

    for i, tag in enumerate(NOTES):
        raise_up(At(49.5 + 7.5 * i, 2.5 if i % 2 else -2.5, 2 + 2 * i), 5 + i, TEXTURES[tag],
                 NOTES[tag])
    drum = lv.drum(group, isle(group, At(82, 0, 7), 3, "marble", "gold"), radius=2.5)
    top = isle(group, At(104, 0, 18), 11, "grass", "marble")
    lv.path(group, [top.step(-9), top.step(-1)], 3, "marble")
    lv.finish(group, top.step(3), 3, 3)
    finale.cue(group.entity("func_mover", *heavens.cage(top.step(3), 2.75, 4.5, "gold"),
                            targetname="canopy", offset=lv.metres(0, 0, 7), time=2.5, spin=30,
                            pivot=top.step(3)), 11, "c6")
    for i, tag in enumerate(NOTES):
        side = 1 if i % 2 else -1
        lv.decor(group, top.step(-5 + 9 * (i // 2), 7 * side), "tree", 1.4, color=COLOURS[tag])
        lv.decor(group, top.step(-7 + 3 * (i // 2), 2.75 * side), "flowers", 2, color=COLOURS[tag])
        hoop = top.step(9 + i / 2, up=-32)
        finale.cue(group.entity("func_mover", *ring(hoop.step(4), 15 - 1.5 * i, 1.5, 0.5,
                                                    TEXTURES[tag], 16, True),
                                offset=lv.metres(0, 0, 38), time=6), 3 + i)
        mooring = At(48 + 11 * i, 0, -24)
        fleet = group.entity("func_mover", lv.box(mooring.step(0, 30), 0.25, 0.25, 0.25, "clip"),
                             offset=lv.metres(0, 0, 30 + 4 * i), time=7)
        for left in (-13 - 2 * i, 14 + i):
            lv.decor(group, mooring.step(left / 6, left), "balloon", rides=fleet,
                     color=COLOURS[tag])
        finale.cue(fleet, 2 + i)
    route.jump(drum, route="main").stomp(drum, route="expert").jump(top.step(-8)).hop(top.step(3))
