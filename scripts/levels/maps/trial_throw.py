"""A shy at a fair in the clouds. Each key that hits its bull's-eye raises the next stepping stone.

The first mark is level, the second is out of reach of a throw from the ground, and the third moves.
A key stays in its mark and a miss comes home, so a fall loses nothing but time.
"""
import levels as lv
from levels import At, Paint

CANDY = lv.Palette(turf="tiles", earth="boards_red", rock="boards_white", wall="boards_white",
                   floor="tiles", roof="boards_red", trim="boards_red")
PINK, MINT = (255, 110, 180), (110, 240, 200)
LEG = 26  # from one cake to the next, which no bounce crosses
RADIUS = 4


def build() -> lv.Level:
    level = lv.Level(
        "Bull's-Eyes", look="sky", palette=CANDY, tune=2, unlock=14, time="day",
        horizon="empty", sea="clouds", weather="clear", sky_color=(60, 200, 190),
        horizon_color=(215, 255, 225), fog_color=(190, 245, 220), sea_color=(255, 190, 225),
        cloud_color=(255, 215, 240), ambient_color=(195, 185, 205), sun_angle=200,
        dyes="boards_red 245 80 160, boards_blue 90 225 185, wood 110 60 45, "
             "boards_white 255 245 245")
    fair = level.group("Fair")
    lv.killbox(fair, At(25, 25, -4), 140, 140)
    at = At()
    route = lv.Route(level.group("Route"), lv.start(fair, at.step(-3)))
    lv.hint(fair, at, "Take the key and throw it at the bull's-eye. Try not to stop.", 6,
            until="placed")
    for tag, height in (("diamond", 0.5), ("clover", 7.5), ("ring", 1)):
        shy(level.group(tag.title()), route, at, tag, height)
        at = at.step(LEG, turn=50)
    cake(fair, at)
    booth = at.step(turn=-50).step(8.25)
    cake(fair, booth)
    lv.tent(fair, booth, 3, stripes=("boards_white", "boards_red"))
    fair.entity("trigger_finish", lv.box(At(at.x, at.y), 5, 3, 5, "trigger"))
    route.hop(at)
    for i in range(10):
        lv.decor(fair, At(22, 28, 4 * (i % 3), 36 * i).step(48 + 9 * (i % 2)), "balloon", 1.5,
                 color=(PINK, MINT)[i % 2])
    return level


def cake(group: lv.Group, at: At) -> None:
    group.solid(*layers(at, RADIUS))


def layers(at: At, radius: float) -> list[lv.Brush]:
    return [lv.prism(at.step(up=-0.5), 16, radius, 0.5, Paint("boards_white", "boards_red")),
            lv.prism(at.step(up=-1.25), 16, radius - 0.25, 0.75, "wood"),
            lv.prism(at.step(up=-2), 16, radius, 0.75, "boards_blue"),
            lv.prism(at.step(up=-4.5), 16, radius / 8, 2.5, "planks", taper=-6)]


def shy(group: lv.Group, route: lv.Route, at: At, tag: str, height: float) -> None:
    """A cake with its key, a mark off to the right, and the stone that lies under the clouds."""
    cake(group, at)
    lv.bunting(group, at.step(2), 6.25)
    key = lv.key(group, at.step(-0.5, 1.25), tag, tag)
    middle = at.step(LEG / 2)
    stone = group.entity("func_mover", *layers(middle.step(up=-7), 2.5), targetname=f"{tag}_stone",
                         offset=lv.metres(0, 0, 7), time=0.5)
    mark = at.step(4, -8.5, height, -65)
    eye = mark.step(1.75, up=1.5, turn=90)
    brushes = [*layers(mark, 1.5),
               *(lv.wheel(eye, 16, 2.5 - 0.625 * i, 0.25 + 0.125 * i,
                          ("boards_red", "boards_white")[i % 2]) for i in range(4))]
    rides = None
    if tag == "ring":
        rides = group.entity("func_mover", *brushes, time=2.5, loop=True,
                             offset=lv.metres(*at.vector(-9, -1)))
    else:
        group.solid(*brushes)
    funnel = group.entity("trigger_key", lv.box(mark, 3, 3, 2.75, "trigger"), tag=tag, catch=True,
                          target=stone, parent=rides)
    target = lv.Pedestal(funnel, mark.step(up=0.75))
    route.catch(at.step(-1, -0.25), key).hop(at.step(2.25))
    route.throw(target, when="leaving" if height > 5 else "passing")
    if height > 5:
        route.jump(at.step(2.25, 0.25))
    else:
        route.hop(at.step(2.5))
    route.jump(middle.step(up=-7), parent=stone).jump(at.step(LEG - 2.5))
