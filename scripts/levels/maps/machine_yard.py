"""The stations of `pogolab compare` that the proving ground lacks, on both sides of an avenue.

Each begins at a checkpoint of its name. src/cli/compare/measure_yard.c counts on these distances.
"""
import levels as lv
from levels import At, Paint

DECK = Paint("planks", "wood")
AVENUE = 70


def build() -> lv.Level:
    level = lv.Level("Machine Yard", look="garden")
    grounds(level.group("Grounds"))
    for i, station in enumerate((slab, ram, see_saw, turntable, bridge, belt, brink, climb)):
        side = 1 if i % 2 == 0 else -1
        group = level.group(station.__name__)
        at = At(10 + 15 * (i // 2), 5 * side, yaw=90 * side)
        lv.checkpoint(group, at, 4, name=station.__name__, height=3)
        lv.path(group, [at.step(-3), at.step(-1)], 2)
        lv.paving(group, at, 1.5)
        lv.hint(group, at, station.__doc__ or "", 3)
        station(group, at)
    return level


def grounds(group: lv.Group) -> None:
    lv.island(group, At(AVENUE / 2 - 2, 0), AVENUE + 12, 64, corner=4)
    lv.killbox(group, At(AVENUE / 2, 0, -2), 200, 180)
    lv.path(group, [At(-3, 0), At(AVENUE - 2, 0)], 4)
    lv.hint(group, At(0, 0), "Each bay tests one thing that pogolab compare measures. "
                             "Try them in every movement mode.")
    for i, x in enumerate(range(2, AVENUE, 15)):
        for side in (-1, 1):
            lv.decor(group, At(x + 0.5, 29.5 * side, yaw=70 * i), ("tree", "pine")[i % 2], 1.375,
                     clip=(0.75, 3))
            lv.decor(group, At(x + 0.5, 4 * side, yaw=40 * i), "flowers", 1.5)
            lv.decor(group, At(x + 0.5, 6 * side, yaw=50 * i), "bush")
    lv.finish(group, At(AVENUE - 2, 0))
    lv.Route(group, lv.start(group, At(0, 0))).hop(At(AVENUE - 2, 0))


def on_a_rail(group: lv.Group, at: At, brush: lv.Brush, mass: float, name: str,
              travel: tuple[float, float]) -> None:
    """It runs the way that `at` faces, with no friction."""
    lv.slider(group, at.step(up=0.25), lv.body(group, brush, mass=mass, name=name),
              axis=at.vector(1), limits=travel)


def slab(group: lv.Group, at: At) -> None:
    """Launch forward from the slab. Does it roll back?"""
    middle = at.step(10)
    on_a_rail(group, middle, lv.box(middle.step(up=0.125), 6, 3, 0.25, DECK), 120, "sledge",
              (-4, 4))


def ram(group: lv.Group, at: At) -> None:
    """This block weighs as much as five of you, and runs freely on its rail."""
    middle = at.step(5)
    on_a_rail(group, middle, lv.box(middle.step(up=0.125), 1.5, 2, 3, Paint("gold", "marble")),
              300, "block", (-2, 14))


def see_saw(group: lv.Group, at: At) -> None:
    """The left plank turns freely, and the right one is a spring balance."""
    for left, name, mass, spring in ((2.5, "beam", 800, 0), (-2.5, "balance", 40, 100000)):
        pivot = at.step(7, left, 1.25)
        for side in (-1, 1):
            group.solid(lv.extrude(at.step(7, left + side * 1.25),
                                   [(-0.75, 0), (0.75, 0), (0, 1.5)],
                                   0.25, group.palette.trim))
        plank = lv.body(group, lv.box(pivot.step(up=-0.125), 6, 2, 0.25, DECK), mass=mass,
                        name=name)
        lv.hinge(group, pivot, plank, limits=(-20, 20), spring=spring, damping=spring / 8)


def turntable(group: lv.Group, at: At) -> None:
    """Hold {plant} near the rim, and then hop on the spot."""
    lv.turntable(group, at.step(8), radius=4.5, spin=60, name="disc")


def bridge(group: lv.Group, at: At) -> None:
    """Hop in the middle of the bridge."""
    near = lv.ramp(group, at.step(2), 4, 4, 2)
    for ahead in (0.75, 11.25):
        group.solid(lv.box(near.step(ahead, up=-2), 1.5, 4, 2, group.palette.wall))
    lv.rope_bridge(group, near.step(1.5), 9, planks=9, name="board")


def belt(group: lv.Group, at: At) -> None:
    """Drop onto the belt with {plant} held."""
    lv.belt(group, at.step(3), 16, speed=4)


def brink(group: lv.Group, at: At) -> None:
    """Land at full speed just short of the far edge, and release {charge}."""
    top = lv.ramp(group, at.step(2), 4, 4, 2)
    group.solid(lv.box(top.step(3, up=-2), 6, 4, 2, group.palette.wall))


def climb(group: lv.Group, at: At) -> None:
    """Hold {move} up this slope of 60 degrees."""
    lv.ramp(group, at.step(6), 14, 6, 24.25)
