"""A course that uses every part, laid out in any direction and look."""
import levels as lv


def build(yaw=0, look="garden"):
    level = lv.Level("Every Part", look)
    group = level.group("Course")
    at = lv.At(yaw=yaw).step

    lv.island(group, at(8), 26, 16, root=6)
    route = lv.Route(group, lv.start(group, at()))
    lv.path(group, [at(), at(4, 1), at(10)])
    lv.hint(group, at(), "Under the arch, and up the stairs.")
    lv.arch(group, at(7))
    lv.carrot(group, at(7))
    lv.decor(group, at(12, -6), "tree", clip=(0.75, 3))
    lv.light(group, lv.pillar(group, at(4, 5), 3).step(up=0.5), flame=True)
    group.solid(lv.prism(at(3, -5), 7, 1, 2, "marble", taper=0.5),
                lv.wedge(at(16, 5), 3, 3, 2, lv.Paint("bounce", "brick")))
    top = lv.ramp(group, lv.stairs(group, at(11), 5, 4, 1.5), 5, 4, 1)
    route.hop(at(10)).hop(top.step(3))

    at = top.step
    lv.island(group, at(6), 12, 14)
    lv.checkpoint(group, at(3), 14)
    moon = lv.key(group, at(7, 3), "moon")
    lv.pool(group, at(14, up=-1), 4, 10, "lava")
    route.grab(at(5.5, 2), moon).hop(at(10)).jump(at(19))

    lv.island(group, at(20.5), 9, 14)
    _, way_out = lv.hall(group, at(32.5), 14, 14, 9, [lv.Doorway("back"), lv.Doorway("front")])
    lv.light(group, at(32, up=5), 12)
    stand = lv.pedestal(group, at(34, 3), "moon", lv.door(group, way_out))
    route.hop(at(28)).place(stand).hop(at(36), action="wait")

    lift = lv.lift(group, at(42.5), at(42.5, up=6))
    lv.plate(group, at(42.5), lift, rides=lift)
    lv.finish(group, at(42.5, up=7))
    route.hop(at(42.5), action="wait", parent=lift).hop(at(42.5), parent=lift)
    return level
