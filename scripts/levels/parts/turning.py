"""Movers that turn about an axis."""
from ..brush import Paint, Texture
from ..entity import Entity
from ..errors import need_positive
from ..level import Group
from ..shapes import bar, box, prism, slab, wheel
from ..space import At, direction
from .bodies import Deck


def turntable(group: Group, at: At, radius: float = 6, spin: float = 25, height: float = 0.25,
              textures: tuple[Texture, Texture] = (Paint("marble", "gold"), Paint("plate", "gold")),
              name: str | None = None) -> Deck:
    """A disc of striped sectors that stands on `at`, and turns `spin` degrees a second."""
    need_positive("turntable", radius=radius, height=height)
    count, sectors = 16, []
    for i in range(count):
        rim = [direction(360 * corner / count) for corner in (i, i + 1)]
        outline = [(0.0, 0.0), *((radius * x, radius * y) for x, y in rim)]
        sectors.append(slab(at, outline, 0, height, textures[i % 2]))
    return Deck(group.entity("func_mover", *sectors, targetname=name, spin=spin, pivot=at),
                at.step(up=height))


def drawbridge(group: Group, at: At, length: float, width: float = 5, time: float = 3,
               name: str | None = None) -> Entity:
    """It stands on its hinge at `at`, and opens by falling ahead until its top is level with it."""
    need_positive("drawbridge", length=length, width=width)
    return group.entity("func_mover", box(at.step(0.1875), 0.375, width, length, "door"),
                        targetname=name, turn=90, pivot=at, axis=at.across(), time=time)


def sails(group: Group, hub: At, radius: float, spin: float = 20, count: int = 4,
          name: str | None = None) -> Entity:
    """A windmill's sails, on an axle that lies the way that `hub` faces."""
    need_positive("sails", radius=radius - 2, count=count)
    plane = hub.step(turn=-90)
    brushes = [wheel(plane, 8, 0.625, 1, "gold")]
    for i in range(count):
        brushes += [bar(plane, 360 * i / count, 0.5, radius, 0.25, 0.375, "wood"),
                    bar(plane, 360 * i / count, radius / 4, radius - 0.25, radius / 4, 0.125,
                        "marble", aside=radius / 8 + 0.125)]
    return group.entity("func_mover", *brushes, targetname=name, spin=spin, pivot=hub,
                        axis=plane.across())


def sweeper(group: Group, at: At, radius: float, spin: float = 45,
            name: str | None = None) -> Entity:
    """A glowing bar that turns about a post, too high for a hop, with the killbox that rides it."""
    need_positive("sweeper", radius=radius)
    mover = group.entity("func_mover", prism(at, 8, 0.625, 1.5, "metal", taper=0.25),
                         box(at.step(up=0.625), 2 * radius, 0.375, 0.375, "lava"),
                         targetname=name, spin=spin, pivot=at)
    group.entity("trigger_kill", box(at.step(up=0.5), 2 * radius + 0.25, 0.625, 0.625, "trigger"),
                 parent=mover)
    return mover
