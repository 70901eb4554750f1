"""Floes and shards, and a climb round a spire of ice."""
import math

from ..brush import Paint, loft
from ..entity import Entity
from ..level import Group
from ..shapes import bar, box, extrude, prism
from ..space import At, direction
from .dressing import decor, hint, light
from .race import checkpoint, killbox
from .route import Route

SNOW = Paint("snow", "ice")
STEP = 3.5  # a metre more than the sun allows
TOP = 72
GREEN, VIOLET, WARM = (110, 255, 200), (190, 140, 255), (200, 135, 70)


def girth(z: float) -> float:
    """The spire's radius."""
    return 15 - 10 * z / TOP


class Climb:
    """Lays the ledges one after another round the spire, and the route over them."""

    def __init__(self, route: Route, sun: Entity, bearing: float) -> None:
        self.route, self.sun, self.bearing = route, sun, bearing
        self.out = 5.0
        self.places: list[At] = []
        self.at = At(yaw=bearing).step(girth(0) + self.out, turn=90)

    def on(self, length: float, rise: float = 0, out: float = 5) -> At:
        """The next place, `out` from the wall. The spire is on its left."""
        z = self.at.z + rise
        around = math.sqrt(length * length - (out - self.out) * (out - self.out))
        self.bearing += 57.3 * around / (girth(z) + (out + self.out) / 2)
        self.out = out
        self.at = At(0, 0, z, self.bearing).step(girth(z) + out, turn=90)
        self.places.append(self.at)
        return self.at

    def toss(self, start: At, ledge: At) -> None:
        mark = At(start.x + (ledge.x - start.x) / 6, start.y + (ledge.y - start.y) / 6, start.z + 3)
        self.route.throw(mark, when="passing", lob=True).catch(ledge, self.sun, charge=1)

    def icicles(self, group: Group, at: At, radius: float) -> None:
        for turn, scale in ((-120, 0.7), (-50, 1)):
            decor(group, at.step(turn=turn).step(radius - 0.6, up=-0.3), "stalagmite", scale,
                  tilt=180, color=(190, 235, 255))

    def shelf(self, group: Group, at: At, radius: float) -> None:
        """Snow on a bracket of ice that grows from the wall."""
        group.solid(prism(at.step(up=-0.5), 8, radius, 0.5, "snow"),
                    prism(at.step(up=-2.5), 6, radius * 0.3, 2, "ice", taper=-1.8),
                    extrude(at.step(turn=90), [(0, -0.75), (self.out + 1.5, -0.75),
                                               (self.out + 1.5, -6), (0, -2.25)], 1, "ice"))
        self.icicles(group, at, radius)

    def thin_ice(self, group: Group, at: At, radius: float) -> None:
        group.entity("func_breakable", prism(at.step(up=-0.25), 6, radius, 0.25, "basalt"),
                     by="landing", delay=2.2, return_=2)
        for ahead in (-1, 1):
            group.entity("func_illusionary", bar(at.step(ahead, 0, -0.4, 90), -12, 0,
                                                 self.out + 2, 0.2, 0.2, "gold"))

    def go(self, group: Group, steps: list[tuple[float, float, float]], thin: bool = False) -> None:
        """Each step is a length, a rise and the radius of its ledge."""
        for length, rise, radius in steps:
            start, ledge = self.at, self.on(length, rise)
            (self.thin_ice if thin else self.shelf)(group, ledge, radius)
            if rise >= STEP:
                self.toss(start, ledge)
            else:
                self.route.jump(ledge)

    def camp(self, group: Group, name: str, length: float, rise: float) -> None:
        """A long terrace. Its checkpoint is past where a thrown sun lands, so it is carried in."""
        start, near = self.at, self.on(length, rise)
        gate, far = self.on(4.5), self.on(4.5)
        self.terrace(group, near, gate, far)
        if rise >= STEP:
            self.toss(start, near)
        else:
            self.route.jump(near)
        self.gate(group, gate, name)
        self.route.hop(gate, route="expert").hop(gate, action="stand", route="main").hop(far)

    def terrace(self, group: Group, *places: At) -> None:
        for at in places:
            self.shelf(group, at, 3)

    def gate(self, group: Group, at: At, name: str) -> None:
        checkpoint(group, at, 9, name)
        porch = at.step(left=self.out - 0.5)
        group.solid(box(at.step(left=self.out / 2 + 1.5, up=-0.75), 5, self.out, 0.7, SNOW),
                    box(porch, 3, 2.5, 4.5, "marble"),
                    extrude(porch.step(up=4.5), [(-2, 0), (2, 0), (0, 2)], 3, SNOW),
                    box(porch.step(left=-1.25), 1.75, 0.25, 3.25, "stained_glass"))
        light(group, at.step(left=1, up=3), 11, WARM)
        decor(group, at.step(0, -2.6), "flag", 0.8, clip=False, color=(255, 110, 60))
        hint(group, at, "The beacon needs the sun. If it is lost, {respawn} sends it back to the"
             " last camp that it passed.", 4, when="not holding sun", until="placed sun",
             stuck=10)


def nets(group: Group, places: list[At]) -> None:
    """Killboxes that end a fall early, wherever there is room between one turn and the next."""
    def is_clear(net: At) -> bool:
        return not any(math.dist((net.x, net.y), (at.x, at.y)) < 11 and -2 < net.z - at.z < 9.5
                       for at in places)

    for at in places:
        for left in (0, -10):
            tries = (at.step(0, left, -drop) for drop in (9, 7, 12, 15))
            net = next(filter(is_clear, tries), None)
            if net and net.z > 4:
                killbox(group, net, 10, 10)


def shard(group: Group, at: At, radius: float, height: float, lean: float = 0) -> None:
    """A pointed crystal of ice, whose tip is `lean` ahead."""
    ring = [direction(72 * i) for i in range(5)]
    foot, neck, tip = ([(x * size + lean * share, y * size, height * share) for x, y in ring]
                       for size, share in ((radius, 0), (radius * 0.7, 0.75), (0.05, 1)))
    group.solid(loft(at, foot, neck, "ice"), loft(at, neck, tip, "snow"))


def floe(group: Group, at: At, radius: float) -> None:
    group.solid(prism(at.with_z(-2.1), 7, radius + 0.25, at.z + 1.7, "ice", taper=0.03),
                prism(at.step(up=-0.4), 7, radius + 0.25, 0.4, "snow", taper=0.05))


def needle(group: Group, top: At, radius: float) -> None:
    group.solid(prism(top.step(up=-0.5), 7, radius, 0.5, "snow"),
                prism(top.step(up=-5), 7, radius / 3, 4.5, "ice", taper=-1.8),
                prism(top.with_z(-2.1), 7, radius * 4 / 3, top.z - 2.9, "ice", taper=0.75))
