"""Water wheels and windmills whose arms can be ridden up."""
import math
from dataclasses import dataclass

from ..brush import Brush, Paint
from ..entity import Entity
from ..level import Group
from ..shapes import bar, box, prism, wheel
from ..space import At

DECK = 4.5  # the width of an arm, along the axle
BOARD = 0.375  # its thickness


@dataclass(frozen=True)
class Rotor:
    """Arms that turn about `hub`, which faces the side on which they rise."""

    hub: At
    count: int
    spin: float  # degrees a second
    due: float  # the second at which the first arm is level, on the rising side

    def pitch(self, arm: int) -> float:
        """As the map has it. The arms are numbered in the order that they come."""
        return (-self.spin * self.due - 360 * arm / self.count) % 360

    def arm_after(self, seconds: float) -> int:
        """The first arm to be level at that time or later."""
        return math.ceil((seconds - self.due) * self.spin * self.count / 360)

    def spot(self, arm: int, reach: float) -> At:
        return self.hub.along(self.pitch(arm), reach)

    def tread(self, arm: int, start: float, end: float) -> Brush:
        return bar(self.hub, self.pitch(arm), start, end, BOARD, DECK, "planks", -BOARD / 2)

    def mover(self, group: Group, brushes: list[Brush], name: str) -> Entity:
        return group.entity("func_mover", *brushes, targetname=name, spin=-self.spin,
                            pivot=self.hub, axis=self.hub.across())


def water_wheel(group: Group, rotor: Rotor, radius: float, name: str) -> Entity:
    """Its paddles stand out of a rim of half that radius."""
    rim = radius / 2
    brushes = [wheel(rotor.hub, 8, 0.875, DECK + 1.5, "iron"),
               wheel(rotor.hub, 12, rim - 0.75, DECK - 1.5, "door")]
    for arm in range(rotor.count):
        pitch = rotor.pitch(arm)
        brushes.append(rotor.tread(arm, 1, radius))
        for left in (-DECK / 2, DECK / 2):
            side = rotor.hub.step(left=left)
            brushes.append(bar(side, pitch, 0.5, radius - 0.25, 0.5, 0.375, "wood", -0.375))
            brushes += [bar(side, pitch + 180 * half / rotor.count, -rim * 0.28, rim * 0.28, 0.75,
                            0.5, "wood", rim - 0.25) for half in (0, 1)]
    return rotor.mover(group, brushes, name)


def walkable_sails(group: Group, rotor: Rotor, radius: float, cloth: str, name: str) -> Entity:
    """Each has a walk along its leading edge, and cloth on a lattice behind that."""
    brushes = [wheel(rotor.hub, 8, 1.25, DECK + 0.5, "boards_red")]
    depth = radius / 4
    for arm in range(rotor.count):
        pitch = rotor.pitch(arm)
        brushes += [rotor.tread(arm, 1, radius),
                    bar(rotor.hub, pitch, radius * 0.3, radius - 0.125, depth, 0.125, cloth,
                        -BOARD - depth / 2)]
        brushes += [bar(rotor.hub, pitch, radius * share - 0.25, radius * share, depth + 0.25,
                        0.375, "wood", -BOARD - depth / 2 - 0.125)
                    for share in (0.31, 0.54, 0.77, 1)]
    return rotor.mover(group, brushes, name)


def mill_tower(group: Group, hub: At, foot: float, radius: float) -> None:
    """It stands behind sails at `hub`, which faces into it."""
    middle = hub.step(DECK / 2 + radius + 1.25)
    base = At(middle.x, middle.y, foot, hub.yaw)
    height = hub.z - foot - 7
    group.solid(prism(base, 8, radius + 0.875, height, "stone", 0.875 / (radius + 0.875)),
                prism(base.step(up=height), 8, radius + 0.25, 8, "plaster", 0.1),
                prism(middle.step(up=1), 8, radius + 0.75, radius * 1.75, "thatch", 0.95),
                wheel(hub.step(DECK / 2 + 1.25, turn=90), 8, 0.5, 2.5, "iron"))


def staging(group: Group, top: At, length: float, width: float, foot: float) -> At:
    """A plank deck on four braced posts. Returns `top`."""
    group.solid(box(top.step(up=-0.5), length, width, 0.5, Paint("planks", "wood")))
    for ahead in (-1, 1):
        for left in (-1, 1):
            post = top.step(ahead * (length / 2 - 0.5), left * (width / 2 - 0.5), foot - top.z)
            group.solid(prism(post, 6, 0.3125, top.z - foot - 0.5, "bark"))
    for down in range(3, int(top.z - foot) - 1, 6):
        for way in (-1, 1):
            group.solid(box(top.step(way * (length / 2 - 0.5), up=-down), 0.25, width - 1, 0.5,
                            "wood"),
                        box(top.step(0, way * (width / 2 - 0.5), -down), length - 1, 0.25, 0.5,
                            "wood"))
    return top
