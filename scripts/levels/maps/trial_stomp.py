"""Five stomps in a row, on drums that are too far apart for any other bounce.

Each gives back nine tenths of the fall, which leaves just enough for the podium.
"""
import levels as lv
from levels import At, Paint

TOP = 16
KEPT = 0.9
FLOOR = -8
# The turn before each drum, how far it is, its height and its radius.
DRUMS = ((0, 14, 12, 3.5), (30, 21, 3, 3.25), (-55, 22, 0, 3), (-40, 22, 0, 2.75),
         (55, 22, 0, 2.5))
BLUE, WHITE = (30, 70, 220), (255, 255, 255)


def build() -> lv.Level:
    level = lv.Level("Drum Roll", look="garden", unlock=8, tune=1, time="day", weather="clear",
                     sea="sand", horizon="empty", sky_color=(255, 205, 30),
                     horizon_color=(255, 245, 150), fog_color=(250, 228, 130),
                     cloud_color=(255, 255, 225), sea_color=(205, 170, 60), sun_height=70,
                     sun_color=(130, 120, 80), ambient_color=(185, 185, 195),
                     dyes="boards_blue 30 70 220, enamel 255 255 250")
    course = level.group("Course")
    at = At(0, 0, TOP)
    drum(course, at.step(-0.75), 2.5)
    route = lv.Route(level.group("Route"), lv.start(course, at.step(-0.5))).hop(at)
    lv.hint(course, at, "Stomp on every drum, and let go of {charge} as you land.", 6,
            until="stomped 2")
    apex = TOP + 5.0
    for i, (turn, length, z, radius) in enumerate(DRUMS):
        at = at.step(turn=turn)
        if i:
            hoop(course, at.step(length / 2, up=apex - at.z))
        at, apex = at.step(length, up=z - at.z), z + (apex - z) * KEPT
        drum(course, at, radius)
        route.stomp(at)
    podium = at.step(15, up=11)
    drum(course, podium, 4.5)
    lv.finish(course, podium, 4)
    for i in range(6):
        colour = (BLUE, WHITE)[i % 2]
        lv.decor(course, podium.step(turn=36 * i - 90).step(4), "flag", color=colour)
        lv.decor(course, At(20 * i + 15, (-42, 38)[i % 2], 2 + 4 * (i % 3)), "balloon", 1.4,
                 color=BLUE)
    route.jump(podium.step(-2)).hop(podium)
    lv.killbox(course, At(55, 0, FLOOR + 0.75), 300, 240)
    return level


def drum(group: lv.Group, top: At, radius: float) -> None:
    """The top one of a stack that stands on the sand."""
    count = round((top.z - FLOOR) / 4)
    each = (top.z - FLOOR) / count
    for i in range(count):
        skin = top.step(up=-i * each)
        group.solid(lv.prism(skin.step(up=-0.375), 12, radius, 0.375, Paint("enamel", "gold")),
                    lv.prism(skin.step(up=-each), 12, radius - 0.125, each - 0.375,
                             ("boards_blue", "enamel")[i % 2]))
    lv.paving(group, top, radius / 2.5, "boards_blue")


def hoop(group: lv.Group, at: At) -> None:
    """It hangs from a balloon at the top of a good rebound, and is not solid."""
    middle = at.step(turn=90)
    group.entity("func_illusionary", *(
        lv.bar(middle, 30 * i, -1.0625, 1.0625, 0.375, 0.25 + i % 2 / 16,
               ("boards_blue", "enamel")[i % 2], 3.875) for i in range(12)))
    lv.decor(group, at.step(up=4), "balloon", 0.7, color=BLUE)
