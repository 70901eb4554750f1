"""One unbroken chain of Power bounces, down a winding row of daisies."""
import levels as lv
from levels import At

# Plain textures, each dyed a colour of the rainbow.
COLOURS = {"marble": (255, 70, 80), "snow": (255, 150, 40), "sand": (255, 230, 60),
           "path": (90, 235, 90), "enamel": (60, 215, 255), "ice": (190, 110, 255)}
# The turn before each bounce, its length, and its drop. A lone bounce that drops 2 m carries
# 13.9 m, and one at the full combo 18.1 m.
BOUNCES = ((0, 11, 1), (0, 13.5, 2), (15, 15, 2), (20, 16.5, 2), (20, 16.5, 2), (-25, 16.5, 2),
           (-30, 16.5, 2), (-30, 16.75, 2), (-20, 16.75, 2))
SEA = -12


def build() -> lv.Level:
    dyes = ", ".join(f"{name} {r} {g} {b}" for name, (r, g, b) in COLOURS.items())
    level = lv.Level("Daisy Chain", look="garden", unlock=3, tune=2, time="night", weather="clear",
                     horizon="empty", sky_color=(0, 40, 38), horizon_color=(20, 150, 110),
                     fog_color=(10, 95, 78), cloud_color=(20, 110, 90), sea_color=(0, 55, 50),
                     sun_color=(130, 130, 110), ambient_color=(165, 185, 175),
                     dyes=dyes + ", boards_white 250 250 245")
    course = level.group("Course")
    at = At(0, 0, 20)
    daisy(course, at.step(-1), 3.5, "sand")
    route = lv.Route(level.group("Route"), lv.start(course, at.step(-2))).hop(at)
    lv.hint(course, at, "Never break the chain: the gaps grow as your speed does.", 6,
            until="chained 2")
    for i, (turn, length, drop) in enumerate(BOUNCES):
        at = at.step(turn=turn).step(length, up=-drop)
        daisy(course, at, 2.25 if i < 4 else 2, list(COLOURS)[i % len(COLOURS)])
        route.jump(at)
    # The last gap is wider than a lone bounce from the very edge.
    goal = at.step(23.5, up=-7)
    daisy(course, goal, 5, "sand")
    lv.finish(course, goal, 4)
    for i, colour in enumerate(COLOURS.values()):
        lv.decor(course, goal.step(turn=36 * i - 90).step(4.5), "flag", color=colour)
        lv.decor(course, At(22 * i + 10, (-24, 62)[i % 2], 12 - 2 * i), "balloon", color=colour)
    route.jump(goal.step(-3.75)).hop(goal)
    lv.killbox(course, At(70, 20, SEA + 0.5), 300, 240)
    return level


def daisy(group: lv.Group, at: At, radius: float, texture: str) -> None:
    """Its petals are as firm as its middle."""
    heart, count = radius / 2, 12
    group.solid(lv.prism(at.step(up=-0.25), count, radius, 0.25, "clip"),
                lv.prism(at.step(up=-0.25), count, heart, 0.25, texture),
                lv.prism(at.step(up=-1.25), 6, 0.375, 1, "grass", taper=1 - heart / 0.375),
                lv.prism(At(at.x, at.y, SEA), 6, 0.375, at.z - SEA - 1.25, "grass"))
    edge = [(0.45, 0.1), (0.85, 0.2), (1.05, 0.08)]
    outline = edge + [(ahead, -left) for ahead, left in reversed(edge)]
    for i in range(count):
        under, over = ([(radius * ahead, radius * left, up) for ahead, left in outline]
                       for up in (-0.1875, -0.03125))
        group.solid(lv.loft(at.step(turn=360 * i / count), under, over, "boards_white"))
    for i in range(2):
        lv.decor(group, At(at.x, at.y, SEA + 0.625, at.x * 9 + 160 * i).step(3), "lily", 3.5)
    lv.light(group, at.step(up=2.5), 3 * radius, COLOURS[texture])
