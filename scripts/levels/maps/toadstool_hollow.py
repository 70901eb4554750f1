"""Up by toadstools, and then from treetop to treetop by stomping on them.

A red cap doubles a Power bounce, to 10 m. The treetops are higher than that above the caps between
them, and a stomp gives back nine tenths of a fall, so only a stomp gets from one to the next.
"""
import levels as lv
from levels import At, Paint
from levels.parts.meadows import grove, knoll, plant, wreath

BED = -1.5
WARM, COLD = (255, 185, 110), (110, 230, 255)
GLADE = At(126, 32)
MEADOW = At(-14, 90)
GREAT = At(14, 56, 23.5)  # the top of the great toadstool


def build() -> lv.Level:
    level = lv.Level("Toadstool Hollow", look="garden", tune=1, time="dusk",
                     weather="fireflies", horizon="forest", sun_angle=200, sun_height=24,
                     sky_color=(52, 34, 120), horizon_color=(205, 125, 205),
                     fog_color=(115, 75, 170), cloud_color=(165, 110, 195),
                     sun_color=(135, 90, 105), ambient_color=(140, 125, 205),
                     sea_color=(72, 56, 140), foliage_color=(75, 150, 150),
                     fog_distance=lv.metres(130),
                     dyes="grass 80 150 125, rock 105 90 135, bark 110 78 85, "
                          "marble 245 228 200, path 175 150 160, lava 255 215 110")
    edge = level.group("Wood's edge")
    route = lv.Route(level.group("Route"), lv.start(edge, At(10, -32, 0, 80)))
    woods_edge(edge, route)
    bog(level.group("Bog"), route)
    glade(level.group("Glade"), route)
    treetops(level.group("Treetops"), route)
    leaning_cap(level.group("Leaning cap"), route)
    great_toadstool(level.group("Great toadstool"), route)
    forest(level.group("Forest"))
    return level


def toadstool(group: lv.Group, top: At, radius: float = 3.25, foot: float = BED) -> At:
    """`radius` is that of its flat top."""
    skirt = min(radius / 3, (top.z - foot) * 0.6)
    rim, stalk = radius + 0.8 * skirt, radius / 3
    under = top.step(up=-skirt)
    # Only the top is springy, or the skirt would turn speed into more height than a stomp gives.
    group.entity("func_surface", lv.prism(top.step(up=-0.125), 12, radius, 0.125, "spots"),
                 bounce=2)
    group.solid(lv.prism(under, 12, rim, 0.6 * skirt, "spots", taper=0.25 * skirt / rim),
                lv.prism(under.step(up=0.6 * skirt), 12, rim - 0.25 * skirt, 0.4 * skirt - 0.0625,
                         "spots", taper=1 - radius / (rim - 0.25 * skirt)))
    group.solid(lv.prism(At(top.x, top.y, foot), 8, 1.25 * stalk, under.z - foot, "marble", 0.3))
    if under.z - foot > 2:
        group.solid(lv.prism(under.step(up=-skirt / 2), 12, stalk, skirt / 2, "marble",
                             taper=1 - (rim - 0.25) / stalk))
    lv.light(group, top.step(up=3), 2.75 * radius, WARM)
    return top


def giant(group: lv.Group, at: At, crown: float, radius: float = 2.5) -> None:
    """A tree that stands on `at`, and whose leaves begin at about the height `crown`."""
    group.solid(lv.prism(at, 9, radius, crown + 4 - at.z, "bark", taper=0.3))
    for i in range(5):
        group.solid(lv.extrude(at.step(turn=72 * i), [(0, 0), (1.75 * radius, 0), (0, 12)],
                               radius / 2.5, "bark"))
    lv.decor(group, At(at.x, at.y, crown - 5, at.x * 7), "tree", 3.5, clip=False)


def treetop(group: lv.Group, deck: At, side: int, foot: float = BED, radius: float = 5) -> At:
    """A platform, on a tree that stands at its left (1) or its right (-1)."""
    trunk = deck.step(0, side * (radius + 1.25), turn=-90 * side)
    giant(group, At(trunk.x, trunk.y, foot), deck.z + 10)
    group.solid(lv.prism(deck.step(up=-0.5), 10, radius, 0.5, Paint("planks", "bark")),
                *(lv.extrude(trunk.step(turn=turn), [(0, -5), (1.4 * radius, -0.5), (0, -0.5)],
                             0.625, "bark") for turn in (-22, 22)),
                lv.box(trunk.step(2.75, up=6.5), 3, 0.25, 0.25, "bark"))
    lv.decor(group, trunk.step(3.75, up=6.5), "lantern", 1.5, color=WARM)
    for left in (-2, 2):
        plant(group, trunk.step(2.75, left), "glowcap", 0.7, COLD)
    return deck


def spores(group: lv.Group, cap: At, height: float) -> At:
    """Glowing rings, which show from a treetop where the cap below it is. Returns `cap`."""
    group.entity("func_illusionary", *(
        lv.prism(At(cap.x, cap.y, height - 3 * ring, 36 * i).step(2.5 - 0.5 * ring), 3, 0.015625,
                 0.625, "lava", taper=-9) for ring in range(3) for i in range(10)))
    return cap


def woods_edge(group: lv.Group, route: lv.Route) -> None:
    """A bank that is too high, and a toadstool at its foot."""
    lv.island(group, At(16, -9), 30, 58, -BED, corner=8)
    way = [At(10, -32), At(14, -21), At(13, -8), At(17, 1), At(19, 5)]
    lv.path(group, way)
    first = toadstool(group, At(21, 10, 0.625), 2.75, 0)
    bank = knoll(group, At(35, 16, 7.5), 8.5, BED)
    lv.checkpoint(group, bank, 16, "bank", 12)
    wreath(group, bank, 7, (60, 85, 110, 250, 275, 300), "fern glowcap fern", 1.4)
    lv.hint(group, At(18, 4), "A red cap doubles your bounce. Try a Power bounce on it.", 9,
            until="reached bank")
    giant(group, At(3.5, -13), 15)
    giant(group, At(27, -10), 17)
    grove(group, 0, [(9, -14), (16, -13), (9.5, -7), (17, -6), (13, 1), (22, 0), (8, 12), (13, 16),
                     (20, -20), (5, -20), (26, 3), (7, -27), (16, -27), (9.5, -22), (22, -31)],
          "glowcap fern mushroom fern", 1.4)
    aside = toadstool(group, At(7.5, 5, 0.625), 1.75, 0)
    lv.carrot(group, aside.step(-2, up=9.5))
    route.hop(way[1], route="main").hop(way[2], route="main")
    route.hop(At(10, 0), route="carrots").jump(aside, 0.4, route="carrots")
    route.jump(aside.step(-4, up=-0.625), route="carrots").hop(At(10, -1), route="carrots")
    route.hop(At(18.5, 4), route="main").hop(At(10.5, -29), route="expert")
    route.bound(At(18, 3), 0.8, route="expert").jump(first, 0.5).jump(bank.step(-4, -1))


def bog(group: lv.Group, route: lv.Route) -> None:
    """Long, slow bounces from cap to cap."""
    route.hop(At(41, 15, 7.5), route="main").jump(At(41, 15, 7.5), 0.7, route="expert")
    for top in (At(52, 13, 3), At(63, 19, 4), At(74, 13.5, 2.5), At(85, 18, 3.5), At(96, 24, 3)):
        route.jump(toadstool(group, top, 3.5))
        for bearing in (40, 170, 280):
            plant(group, At(top.x, top.y, -1, bearing + top.x).step(5.5), "reeds", 1.5)
    route.jump(At(106.5, 29))


def glade(group: lv.Group, route: lv.Route) -> None:
    """The first stomp is over firm ground, and a miss comes down by the way up."""
    knoll(group, GLADE, 23, BED, 14)
    lv.checkpoint(group, At(110, 31), 16, "glade", 12)
    lv.path(group, [At(107, 29), At(114, 35), At(120, 38), At(121.5, 31), At(119, 25)])
    wreath(group, GLADE, 20.5, (-60, -35, -15, 5, 25, 45, 110, 130, 150, 205, 220),
           "fern glowcap bush mushroom", 1.6)
    lv.decor(group, At(116.25, 30.5), "stump", 2.25)
    plant(group, At(116.25, 30.5, 1.5), "glowcap", 1.6, COLD)
    route.hop(At(114, 35), route="main").hop(At(121, 40), route="main")
    route.hop(At(120, 26), route="main").jump(At(113, 25), 0.6, route="expert")
    route.jump(toadstool(group, At(117, 20, 0.625), 2.75, 0), 0.5)
    route.jump(toadstool(group, At(120, 8.5, 7.75), 3.25))
    deck = treetop(group, At(130, 16, 14.5, 95), -1, 0)
    lv.checkpoint(group, deck, 10, "treetop")
    lv.hint(group, deck, "Leap to the ring, hold {charge}, and dive with {stomp}. Let go as you "
            "land.", 7, until="reached second_tree")
    cap = spores(group, toadstool(group, At(129, 34, 1.25), 3.75, 0), deck.z + 1)
    lv.hint(group, At(127, 42, -12), "A stomp gives back the height that you fell. {respawn} "
            "returns to the treetop.", 12, when="reached treetop", until="reached second_tree",
            stuck=3)
    route.jump(deck.step(-1, 1)).hop(deck.step(2.5), route="main").stomp(cap)
    nest = treetop(group, At(143, 36, 13.5, 90), -1, 0, 2.75)
    lv.carrot(group, nest)
    route.jump(nest, route="carrots").hop(nest.step(0, 1), action="stand", route="carrots")
    route.stomp(cap, route="carrots")


def treetops(group: lv.Group, route: lv.Route) -> None:
    """Two more, over the water and onto smaller caps."""
    second = treetop(group, At(127, 48.5, 13.5, 128), -1, 0)
    lv.checkpoint(group, second, 10, "second_tree")
    route.jump(second.step(-1, 0.5), route="main").hop(second.step(2.5), route="main")
    route.jump(second, route="expert")
    route.stomp(spores(group, toadstool(group, At(116.5, 62, 1.25), 3.25), second.z + 1))
    third = treetop(group, At(104, 69, 14, 190), -1)
    lv.checkpoint(group, third, 10, "third_tree")
    route.jump(third.step(-1), route="main").hop(third.step(2.5), route="main")
    route.jump(third, route="expert")
    route.stomp(spores(group, toadstool(group, At(87, 66, 1.25), 3), third.z + 1))
    fourth = treetop(group, At(75, 73, 14.5, 120), 1)
    route.jump(fourth.step(-1, -1), route="main").hop(fourth.step(2.5), route="main")
    route.jump(fourth, route="expert").jump(toadstool(group, At(68, 85, 14.5), 3.25))


def leaning_cap(group: lv.Group, route: lv.Route) -> None:
    """A stomp leaves square to the surface, so this one turns height into length."""
    crown = treetop(group, At(55, 91, 21, 180), -1)
    lv.checkpoint(group, crown, 10, "crown")
    lv.hint(group, crown, "Stomp on the leaning cap: it turns your fall into distance.", 7,
            until="reached meadow")
    middle = At(36, 91, 4, 180)
    cos, sin = lv.direction(22)

    def disc(radius: float, down: float) -> list[tuple[float, float, float]]:
        rim = (lv.direction(30 * i) for i in range(12))
        return [(radius * x * cos - down * sin, radius * y, -radius * x * sin - down * cos)
                for x, y in rim]

    group.entity("func_surface", lv.loft(middle, disc(4.75, 0), disc(5.5, 0.5), "spots"),
                 lv.loft(middle, disc(5.5, 0.5), disc(5.75, 1.25), "spots"), bounce=2)
    group.solid(lv.loft(middle, disc(1.25, 1.25), disc(1.75, 5), "marble"))
    lv.light(group, middle.step(up=4), 12, WARM)
    knoll(group, MEADOW, 16, BED, 12)
    lv.checkpoint(group, MEADOW.step(3, turn=-90), 26, "meadow", 12)
    wreath(group, MEADOW.step(7), 5, range(0, 360, 45), "glowcap", 0.8)
    route.jump(crown.step(-1), route="main").hop(crown.step(2.5), route="main")
    route.jump(crown, route="expert").stomp(spores(group, middle, crown.z))
    route.jump(MEADOW.step(8))

    log = MEADOW.step(-9, 4, 1.75, 90)
    group.solid(*(lv.bar(log.step(turn=90), pitch, -1.125, 1.125, 0.375, 8, "bark", 2.5)
                  for pitch in (-90, -45, 0, 45, 90)),
                *(lv.box(log.step(0, left, -1.75), 8, 0.375, 0.625, "bark")
                  for left in (-2.5, 2.5)))
    lv.carrot(group, log.step(2, up=-1.75))
    lv.light(group, log, 6, COLD)
    wreath(group, MEADOW, 14, (40, 65, 90, 190, 215, 320), "fern bush mushroom", 1.7)
    route.hop(log.step(-7, up=-1.75), route="carrots").hop(log.step(2, up=-1.75), route="carrots")
    route.hop(log.step(-7, up=-1.75), route="carrots")


def great_toadstool(group: lv.Group, route: lv.Route) -> None:
    """A stair of caps, to the house on top of the greatest."""
    route.hop(MEADOW.step(1, 1), route="main").hop(At(-12, 85), route="main")
    route.jump(toadstool(group, At(-11, 79, 0.625), 2.75, 0), 0.5, route="main")
    route.jump(At(-11, 79, 0.625), route="expert")
    for top in (At(-16, 68, 6.5), At(-15, 55.5, 12.25), At(-7, 45.5, 18)):
        route.jump(toadstool(group, top, 3.5))
    toadstool(group, GREAT, 11)
    for i in range(6):
        group.solid(lv.box(At(GREAT.x, GREAT.y, 3 + 2.5 * i, -90 + 45 * (i % 3 - 1)).step(
            4.25 - 0.15 * i), 0.5, 1, 1.5, "lava", 0.125))
    lv.decor(group, GREAT.step(5.5, 3.5, turn=210), "cottage", 1.2)
    wreath(group, GREAT, 9.75, (80, 110, 140, 170, 255, 285, 315, 345), "lamp", 0.8)
    lv.finish(group, GREAT.step(-1, -1), 4, 6)
    route.jump(GREAT.step(-8.5, -4)).hop(GREAT.step(-1, -1))


def forest(group: lv.Group) -> None:
    lv.killbox(group, At(60, 45, -1), 300, 240)
    for i, (x, y) in enumerate(((-22, 8), (-38, 48), (-42, 104), (6, 122), (44, 120), (92, 104),
                                (132, 88), (164, 56), (158, 4), (98, -8), (60, -12), (72, 44))):
        isle = knoll(group, At(x, y, 0, 20 * i), 6.5, BED, 8)
        giant(group, isle, 17 + 4 * (i % 3), 2.75)
        wreath(group, isle, 5.25, (36, 180), "glowcap fern", 2)
