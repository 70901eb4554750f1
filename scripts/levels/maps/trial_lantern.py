"""Three veils on a lake, each with a smaller floor behind it: throw, follow, snatch, and again."""
import levels as lv
from levels import At, Paint
from levels.parts.figures import heart
from levels.parts.phantoms import cradle, veil

LAKE = -3
WIDTH, HEIGHT = 22, 8  # of a veil
# The turn before each veil, the width of the floor behind it, and the radius of the next drum.
GATES = ((0, 6, 2.75), (25, 5, 2.5), (-35, 4, 4.5))
ORANGE, CREAM = (255, 120, 30), (255, 225, 150)
LACQUER = "boards_red"


def build() -> lv.Level:
    level = lv.Level("Paper Lanterns", look="crypt", unlock=21, tune=1, time="night",
                     weather="embers", sea="water", horizon="empty", sky_color=(0, 40, 36),
                     horizon_color=(20, 130, 100), fog_color=(10, 90, 74), sea_color=(5, 80, 66),
                     ambient_color=(120, 160, 140), weather_color=ORANGE,
                     dyes="boards_red 235 70 25, marble 255 225 170, lava 255 140 40")
    lake = level.group("Lake")
    drum = At()
    stand(lake, drum.step(-2), 4.75)
    lantern = lv.key(lake, drum.step(-3, 1.25), "heart", "heart", "lantern", plinth=False)
    route = lv.Route(level.group("Route"), lv.start(lake, drum.step(-5.5)))
    lv.hint(lake, drum, "Take the heart, throw it through each veil, and follow.", 8,
            until="thrown 2")
    route.catch(drum.step(-3), lantern)
    for turn, width, radius in GATES:
        drum = drum.step(turn=turn)
        gate(lake, drum.step(3))
        floor = cradle(lake, drum.step(12.5, up=-1), 6, width)
        route.hop(drum.step(-0.5), action="stand").throw(floor.step(-1.25)).hop(drum.step(1.5))
        route.jump(floor.step(-1.5), 0.8).catch(floor.step(1), lantern)
        drum = drum.step(21 + radius)
        stand(lake, drum, radius)
        route.jump(drum.step(1.25 - radius))
    lv.finish(lake, drum.step(-1), 4)
    lake.solid(*heart(drum.step(3.5), 7, 0.75, "lava"))
    route.hop(drum.step(-1))
    lv.killbox(lake, At(45, 0, LAKE + 0.5), 260, 200)
    return level


def stand(group: lv.Group, top: At, radius: float) -> None:
    group.solid(lv.prism(top.step(up=-0.375), 12, radius, 0.375, Paint("planks", "gold")),
                lv.prism(top.step(up=LAKE), 12, radius - 0.25, -LAKE - 0.375, LACQUER))


def gate(group: lv.Group, at: At) -> None:
    """A veil in a frame, under a string of lanterns."""
    veil(group, at, width=WIDTH, height=HEIGHT)
    group.solid(lv.extrude(at.step(up=HEIGHT, turn=90),
                           [(-13, 0), (13, 0), (14.5, 1), (-14.5, 1)], 1.25, LACQUER))
    for side in (-1, 1):
        group.solid(lv.prism(at.step(0, side * (WIDTH / 2 + 0.5), LAKE), 8, 0.5, HEIGHT - LAKE,
                             LACQUER))
        lv.decor(group, at.step(0, side * 12.75, HEIGHT), "lantern", 2.5, color=ORANGE)
        for i, (ahead, left) in enumerate(((6, 8), (12, 13), (17, 7))):
            lv.decor(group, at.step(ahead, side * left, LAKE + 0.625), "lily", 3)
            lv.decor(group, at.step(ahead, side * left, LAKE + 2.25), "lantern", 1.5,
                     color=(ORANGE, CREAM)[i % 2], spin=0)
