"""What TrenchBroom opens as a new map: a gap, a checkpoint, a key, a door and a route.

People go on from it by hand, so it is small and every corner is on a whole map unit.
"""
import levels as lv
from levels import At


def build() -> lv.Level:
    level = lv.Level("My Level", look="garden")

    lawn = level.group("Start")
    lv.island(lawn, At(3, 0), 18, 12)
    lv.path(lawn, [At(-2, 0), At(10, 0)])
    start = lv.start(lawn, At(0, 0))
    lv.hint(lawn, At(2, 0), "Hold {charge}, and let go as you land.")
    lv.carrot(lawn, At(6, 3))
    lv.decor(lawn, At(5, -5, yaw=60), "tree")
    lv.decor(lawn, At(9, 5), "pine")
    lv.decor(lawn, At(10, -4), "bush")
    lv.decor(lawn, At(2, 3), "flowers")

    gap = level.group("Gap")
    lv.killbox(gap, At(19, 0, -4), 58, 20)
    lv.island(gap, At(30, 0), 28, 12)
    lv.path(gap, [At(18, 0), At(37, 0)])
    lv.checkpoint(gap, At(20, 0), 12, name="far_side")

    house = level.group("Key and door")
    [doorway] = lv.hall(house, At(37, 0), 7, 7, 5.5, [lv.Doorway("back")], floor=False, gable=2.5)
    door = lv.door(house, doorway, name="door")
    sun = lv.key(house, At(24, -3), "sun", name="sun")
    pedestal = lv.pedestal(house, At(29, 3), "sun", opens=door, name="door_pedestal")
    lv.finish(house, At(37, 0))
    lv.light(house, At(37, 0, 3.5))

    route = lv.Route(level.group("Route"), start)
    route.hop(At(10, 0)).jump(At(19, 0))
    route.grab(At(22.5, -1.75), sun).hop(At(26, 1)).place(pedestal)
    route.hop(At(30, 0)).hop(At(37, 0))
    return level
