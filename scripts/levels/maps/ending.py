"""The stage of the ending. src/view/scene/finale.c acts out its route, and moves its machines."""
import levels as lv
from levels import At

RING = 12
IDOLS = (("sun", "heavy"), ("moon", "float"), ("star", "air"), ("heart", "lantern"))
COLOURS = ((255, 194, 38), (111, 195, 255), (107, 240, 160), (255, 92, 134))


def spot(bearing: float, radius: float = RING, z: float = 0) -> At:
    """It faces away from the carrot."""
    return At(0, 0, z, bearing).step(radius)


def _grounds(lawn: lv.Group) -> None:
    lawn.solid(lv.prism(At(0, 0, -0.5), 16, 17, 0.5, "grass"),
               lv.prism(At(0, 0, -2.5), 16, 16.5, 2, "dirt"),
               lv.prism(At(0, 0, -16), 8, 4, 13.5, "rock", taper=-2.75),
               lv.prism(At(0, 0), 12, 4.25, 0.25, "dirt", taper=0.125))
    for i in range(24):
        lv.decor(lawn, spot(15 * i, 15.5 if i % 2 else 9.5), "flowers", clip=False)
    for i, colour in enumerate(COLOURS * 2):
        lv.decor(lawn, spot(45 * i + 10, 40 + 7 * (i % 3), 2 + 5 * (i % 4)), "balloon",
                 color=colour)


def _carrot(lawn: lv.Group) -> lv.Entity:
    carrot = lawn.entity("func_mover", lv.box(At(0, 0, -2), 1, 1, 1, "clip"), targetname="carrot")
    lv.decor(lawn, At(0, 0, -8.5), "carrot", 9, rides=carrot)
    lv.decor(lawn, At(0, 0, -11.125), "coil", 3.5, rides=carrot)
    return carrot


def _windlass(works: lv.Group, at: At, index: int) -> At:
    """A pedestal, and the cog that it turns. Returns where the idol sits."""
    if at.z:
        works.solid(lv.prism(at.step(up=-at.z), 8, 1.125, at.z, "ruin_wall"))
    hub = at.step(-0.5, -2.25, 1.25)
    works.solid(lv.box(hub.step(-0.375, 0, -hub.z), 0.375, 0.5, hub.z + 0.25, "verdigris"))
    wheel = works.entity("func_mover", lv.wheel(hub.step(turn=90), 8, 0.25, 0.5, "brass"), spin=120,
                         pivot=hub, axis=hub.step(turn=90).across())
    lv.decor(works, hub, "cog", 1.1, rides=wheel, spin=0, color=COLOURS[index])
    return lv.pedestal(works, at, IDOLS[index][0], wheel).top


def _machines(works: lv.Group) -> None:
    pivot = At(RING, 0, 0.5, 90)
    works.solid(lv.extrude(pivot.step(up=-0.5), [(-0.625, 0), (0.625, 0), (0, 0.5)], 2.5, "stone"))
    works.entity("func_mover", lv.box(pivot, 7, 2, 0.25, "bounce"), targetname="see_saw", turn=-8,
                 pivot=pivot, axis=pivot.across())
    lv.turntable(works, spot(56), 2.5, 200, textures=("brass", "verdigris"))
    lv.wind(works, spot(56, z=0.25), 4, 4, 11, up=20)
    works.solid(lv.prism(spot(92), 8, 1.25, 5.5, "crypt_wall"),
                lv.prism(spot(92, z=5.5), 8, 2.75, 0.5, lv.Paint("lapis", "gold")),
                lv.prism(spot(165), 8, 0.625, 1.5, "boards_white"),
                lv.prism(spot(165, z=1.5), 12, 2.25, 1, "spots", taper=0.5))
    works.entity("func_phantom", *(lv.box(_stair(i).step(up=-0.375), 2.5, 2.5, 0.375, "marble")
                                   for i in range(4)))


def _stair(index: int) -> At:
    return spot(232 + 17 * index, z=1 + 1.125 * index)


def build() -> lv.Level:
    level = lv.Level("The End", look="garden", time="dusk", sea="clouds",
                     horizon="empty", fog_color=(235, 150, 170), horizon_color=(110, 80, 180),
                     sky_color=(20, 24, 90), sea_color=(120, 130, 215), cloud_color=(190, 140, 210),
                     ambient_color=(185, 180, 205), sun_angle=-40, sun_height=40)
    lawn, works, part = level.group("Lawn"), level.group("Machines"), level.group("Route")
    _grounds(lawn)
    _machines(works)
    carrot = _carrot(lawn)
    places = (spot(-27, 10.75), At(RING, 2.75, 0.75), spot(101, 11, 6), spot(215, 10.75))
    idols = [lv.key(works, at, tag, power=power, plinth=tag != "moon")
             for at, (tag, power) in zip(places, IDOLS)]
    seats = [_windlass(works, at, i) for i, at in enumerate(
        (spot(-2, 7.5), spot(110, 7.5, 4.5), spot(186, 7.5), spot(290, 7.5, 3)))]
    lv.island(lawn, spot(170, 70, 2), 10, 10, root=6)
    lv.finish(lawn, spot(170, 70, 2), width=4)

    last = lv.start(lawn, spot(-62, 13))

    def go(at: At, action: str | None = None, charge: float | None = None,
           prop: lv.Entity | None = None, parent: lv.Entity | None = None) -> None:
        nonlocal last
        waypoint = part.entity("info_route", origin=at, action=action, charge=charge, prop=prop,
                               parent=parent)
        last.set(target=waypoint)
        last = waypoint

    for bearing in (-54, -46, -38):
        go(spot(bearing, 12.5))
    go(spot(-31), "grab", prop=idols[0])
    go(spot(-24))
    go(At(RING, -2.5, 0.625), "stomp", 0.7)
    go(spot(-2, 14.25))
    go(seats[0], "throw")
    go(spot(24, z=3.5), "grab", 0.2, idols[1])
    go(spot(87, z=6), charge=0.6)
    go(seats[1], "throw")
    go(spot(96, 12.75, 6), "grab", prop=idols[2])
    go(spot(165, z=2.5), charge=0.6)
    go(spot(194), charge=0.5)
    go(seats[2], "throw")
    go(spot(203))
    go(spot(212), "grab", prop=idols[3])
    go(spot(220))
    for i in range(4):
        go(_stair(i))
    go(seats[3], "throw")
    for _ in range(6):
        go(_stair(3))
    go(At(0, 0, 0.5), charge=1, parent=carrot)
    return level
