"""One flight with the moon, which weaves from fan to fan and never lands until its end."""
import levels as lv
from levels import At, Paint
from levels.parts.figures import hoop

GROUND, HEIGHT = -14, 8
STRIPES = ("boards_blue", "boards_white")
TURNS = (0, 35, -50)  # before each leg
LEG = 25


def build() -> lv.Level:
    level = lv.Level("Fanfare", look="sky", unlock=54, tune=1, time="day", weather="clear",
                     sea="meadow", horizon="empty", sky_color=(70, 175, 215), sun_angle=200,
                     horizon_color=(250, 240, 190), fog_color=(225, 230, 185),
                     cloud_color=(255, 255, 235), sea_color=(135, 160, 60),
                     ambient_color=(165, 170, 165), foliage_color=(120, 70, 200),
                     dyes="boards_blue 110 60 210, grass 135 160 60")
    course = level.group("Course")
    at = At(0, 0, HEIGHT)
    stage(course, at.step(-3), 5)
    moon = lv.key(course, at.step(-3), "moon", "moon", "float", plinth=False)
    route = lv.Route(level.group("Route"), lv.start(course, at.step(-6)))
    route.catch(at.step(-3, -1), moon).hop(at)
    lv.hint(course, at.step(-5), "Take the moon, and fly over every fan without slowing.", 6,
            until="powered")
    for i, turn in enumerate(TURNS):
        at = at.step(turn=turn).step(LEG)
        fan(course, at)
        route.glide(at.step(up=-6), charge=None if i else 1)
    goal = at.step(turn=15).step(22, up=-3)
    stage(course, goal, 3.5)
    lv.finish(course, goal, 4)
    route.hop(goal)
    lv.killbox(course, At(75, 0, -5), 260, 160)
    return level


def stage(group: lv.Group, top: At, radius: float) -> None:
    group.solid(lv.prism(top.step(up=-0.5), 12, radius, 0.5, Paint(*reversed(STRIPES))),
                lv.prism(At(top.x, top.y, GROUND), 8, 1, top.z - 0.5 - GROUND, STRIPES[0]))
    for turn in (70, 110, 250, 290):
        lv.decor(group, top.step(turn=turn).step(radius - 0.5), "flag", color=(110, 60, 210))


def fan(group: lv.Group, at: At) -> None:
    """It lies far under the flight, and its ring marks the way through its draught."""
    hub = at.with_z(-6)
    group.solid(lv.prism(At(at.x, at.y, GROUND), 8, 1.5, hub.z - GROUND, STRIPES[1], taper=0.6),
                *hoop(at.step(up=-0.5), 6, 0.625, STRIPES, 16),
                *(lv.prism(at.with_z(GROUND).step(left=left), 6, 0.25,
                           HEIGHT - GROUND - 0.5, STRIPES[1]) for left in (-6.5, 6.5)))
    group.entity("func_mover", *(lv.box(hub.step(turn=60 * i).step(2.25), 3.5, 1.25, 0.125,
                                        STRIPES[i % 2]) for i in range(6)), spin=240, pivot=hub)
    lv.wind(group, hub, 7, 7, HEIGHT + 3 - hub.z, up=19)
    for side in (-1, 1):
        lv.decor(group, at.step(8 * side, 24 * side, -3), "balloon", color=(110, 60, 210))
