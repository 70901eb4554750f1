"""Second bounces from star to star round a bigger one: some for height, and some for length."""
import levels as lv
from levels import At, Paint
from levels.parts.figures import flat_star, hoop, upright_star

# The turn before each jump, its length and its rise. No single bounce makes any of them.
JUMPS = ((0, 20, 0), (35, 11, 7), (40, 22, -1), (45, 11, 7.5), (40, 22, 1), (50, 13, 7))
PAD = Paint("snow", "gold")


def build() -> lv.Level:
    level = lv.Level("Shooting Star", look="sky", unlock=45, tune=2, time="night", weather="wisps",
                     sea="abyss", horizon="empty", sky_color=(70, 0, 60), sea_color=(90, 0, 70),
                     horizon_color=(235, 40, 140), fog_color=(160, 20, 110),
                     cloud_color=(200, 50, 140), weather_color=(255, 240, 160),
                     sun_color=(130, 120, 100), ambient_color=(195, 175, 195),
                     dyes="snow 255 245 200, ice 90 245 235, lava 255 215 80, grass 150 40 130")
    course = level.group("Course")
    at = At()
    course.solid(*flat_star(at.step(-3.5), 8, PAD, 1.5))
    star = lv.key(course, at.step(-3), "star", "star", "air", plinth=False)
    route = lv.Route(level.group("Route"), lv.start(course, at.step(-6)))
    route.catch(at.step(-3, -1), star).hop(at)
    lv.hint(course, at.step(-5), "Take the star. Spend it early for height, and late for length.",
            6, until="powered 2")
    for i, (turn, length, rise) in enumerate(JUMPS):
        way = at.step(turn=turn)
        at = way.step(length, up=rise)
        course.solid(*flat_star(at, 5 if i == len(JUMPS) - 1 else 3, PAD))
        lv.light(course, at.step(up=2), 7, (255, 230, 170))
        if length > 15:
            course.solid(*hoop(way.step(length / 2, up=6), 6, 0.5, ("ice", "snow"), 16))
        route.jump(at)
    lv.finish(course, at)
    for turn in range(0, 360, 72):
        lv.decor(course, at.step(turn=turn).step(4), "crystal", color=(90, 245, 235))
    for i in range(14):
        far = At(15, 22, 9 * (i % 4) - 6, 360 * i / 14).step(55 + 8 * (i % 3))
        course.entity("func_illusionary", *upright_star(far, 3 + i % 3, ("lava", "ice")[i % 2]))
    course.entity("func_mover", *upright_star(At(12, 22, 9), 5, "lava"), spin=30,
                  pivot=At(12, 22, 9))
    lv.killbox(course, At(15, 22, -14), 160, 160)
    return level
