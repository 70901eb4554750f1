"""Keys, the triggers that they work, and the movers that those drive."""
from dataclasses import dataclass

from ..brush import Brush, Paint
from ..entity import Entity
from ..errors import need_positive
from ..level import Group
from ..shapes import box
from ..space import UNIT, At, Vec, metres
from .buildings import Opening

PLINTH_HEIGHT = 0.625
KEY_SIZE = 0.625


@dataclass(frozen=True)
class Pedestal:
    trigger: Entity
    top: At


def prop(group: Group, at: At, size: Vec, mass: float, tag: str | None = None,
         power: str | None = None, name: str | None = None) -> Entity:
    """A loose box that stands on `at`."""
    need_positive("prop", size=min(size), mass=mass)
    return group.entity("prop", targetname=name, origin=at.step(up=size[2] / 2), angle=at.yaw % 360,
                        size=metres(*size), mass=mass, tag=tag, power=power)


def key(group: Group, at: At, tag: str, name: str | None = None, power: str | None = None,
        plinth: bool = True) -> Entity:
    """An idol, on a plinth of its own unless it is to lie at `at`."""
    if plinth:
        group.solid(*_plinth(group, at, 1, "marble"))
    return prop(group, at.step(up=PLINTH_HEIGHT if plinth else 0), (KEY_SIZE, KEY_SIZE, KEY_SIZE),
                4, tag, power, name)


def pedestal(group: Group, at: At, tag: str, opens: Entity, rides: Entity | None = None,
             name: str | None = None, catch: bool = False) -> Pedestal:
    """Drives `opens` while it holds a key with that tag. It is built onto the mover it `rides`."""
    (rides or group).brushes.extend(_plinth(group, at, 1.5, "pedestal"))
    top = at.step(up=PLINTH_HEIGHT)
    return Pedestal(group.entity("trigger_key", box(top, 1.5, 1.5, 1, "trigger"), targetname=name,
                                 tag=tag, target=opens, parent=rides, catch=catch or None), top)


def plate(group: Group, at: At, opens: Entity, mass: float = 50, width: float = 3,
          rides: Entity | None = None, name: str | None = None, hold: float = 0) -> Entity:
    """Drives `opens` while `mass` kilograms are on it, and `hold` seconds more. The rider has 60.
    """
    need_positive("plate", width=width)
    (rides or group).brushes.append(
        box(at, width, width, 2 * UNIT, Paint("plate", "gold"), width / 12))
    return group.entity("trigger_plate", box(at.step(up=2 * UNIT), width, width, 1.25, "trigger"),
                        targetname=name, mass=mass, target=opens, parent=rides, hold=hold or None)


def door(group: Group, opening: Opening, time: float = 1.2, name: str | None = None) -> Entity:
    """It fills the opening, and sinks until its top is just under the threshold."""
    return group.entity("func_mover", box(opening.at, 0.375, opening.width, opening.height, "door"),
                        targetname=name, offset=metres(0, 0, -opening.height - 2 * UNIT), time=time)


def lift(group: Group, at: At, to: At, length: float = 5, width: float = 5, time: float = 3,
         wait: float | None = None, name: str | None = None) -> Entity:
    """A deck whose top goes from `at` to `to`. Given a `wait` at each end, it runs by itself."""
    need_positive("lift", length=length, width=width)
    return group.entity("func_mover",
                        box(at.step(up=-0.5), length, width, 0.5, Paint("planks", "metal")),
                        targetname=name, offset=metres(to.x - at.x, to.y - at.y, to.z - at.z),
                        time=time, loop=None if wait is None else True, wait=wait)


def _plinth(group: Group, at: At, width: float, texture: str) -> list[Brush]:
    base = 0.125
    return [box(at, width + 0.25, width + 0.25, base, group.palette.trim, 0.375),
            box(at.step(up=base), width, width, PLINTH_HEIGHT - base, texture, 0.125)]
