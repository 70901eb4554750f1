"""Decks that swing on rods, and a bell for one to strike."""
from ..brush import Brush, Paint, loft
from ..entity import Entity
from ..level import Group
from ..shapes import bar, box, prism, wheel
from ..space import At, direction, metres
from .bodies import Deck
from .dressing import decor, light
from .joints import body, hinge

ROCKER = 6.0  # from its middle to each end, and from its deck up to its axle


def bob(group: Group, rest: At, drop: float, radius: float, lean: float,
        sideways: bool = False) -> Deck:
    """A round deck on two rods, which comes to rest at `rest` and is let go `lean` degrees off.

    The way ahead passes between the rods. It swings along that way, or `sideways` to it.
    """
    pivot = rest.step(up=drop, turn=90 if sideways else 0)
    cos, sin = direction(lean)

    def leaning(ahead: float, left: float, up: float) -> tuple[float, float, float]:
        x, y = (left, -ahead) if sideways else (ahead, left)
        return (x * cos + (drop - up) * sin, y, x * sin - (drop - up) * cos)

    def piece(low: tuple[float, float, float], high: tuple[float, float, float], sides: int,
              texture: str | Paint) -> Brush:
        """Each end is its height, its radius and how far left it is."""
        ring = [direction(360 * (i + 0.5) / sides) for i in range(sides)]
        under, over = ([leaning(x * size, left + y * size, up) for x, y in ring]
                       for up, size, left in (low, high))
        return loft(pivot, under, over, texture)

    deck = body(group, piece((-0.375, radius, 0), (0, radius, 0), 16, Paint("enamel", "gold")),
                piece((-1.25, radius / 3, 0), (-0.375, radius, 0), 16, "gold"),
                *(piece((-0.25, 0.125, side * (radius - 0.125)), (drop, 0.125, side * 0.5), 4,
                        "brass") for side in (-1, 1)), mass=900)
    hinge(group, pivot, deck)
    group.solid(wheel(pivot, 8, 0.875, 2.5, "brass"))
    return Deck(deck, At(*pivot.point(*leaning(0, 0, 0)), rest.yaw))


def rocker(group: Group, top: At, bed: float, name: str) -> Deck:
    """A long deck under a low axle. A blow on its striped near end swings its far end up."""
    pivot, width, under = top.step(up=ROCKER), 4.5, top.step(up=-0.375)
    deck = body(group,
                box(under.step(1.75), 2 * ROCKER - 3.5, width, 0.375, Paint("carpet", "gold")),
                box(under.step(1.75 - ROCKER), 3.5, width, 0.375, "bounce"),
                *(bar(pivot.step(0, side * (width / 2 + 0.125)), pitch, 0, 6.75, 0.1875, 0.1875,
                      "brass") for side in (-1, 1) for pitch in (-65, -115)), mass=190, name=name)
    hinge(group, pivot, deck, limits=(-30, 30), damping=2500)
    for side in (-1, 1):
        foot = top.with_z(bed).step(0, side * (width / 2 + 1.25))
        group.solid(box(foot, 1.5, 1, pivot.z + 0.75 - bed, group.palette.wall, taper=0.3),
                    wheel(pivot.step(0, side * (width / 2 + 0.75)), 10, 0.625, 1.75, "gold"))
    return Deck(deck, top)


def bell(group: Group, deck: Deck, ceiling: float, drives: Entity, hold: float, chime: str,
         name: str) -> None:
    """A mallet on the side of a rocker, and a bell that it reaches only after a hard blow.

    The mallet carries a plate, which is tripped by a weight hidden in the bell.
    """
    head = deck.top.step(ROCKER - 0.75, 5.25)
    deck.body.brushes += [box(head.step(0, -1.5, -0.3125), 0.25, 3, 0.25, "brass"),
                          prism(head.step(up=-0.5), 8, 0.4375, 1.125, "boards_red")]
    group.entity("trigger_plate", box(head.step(up=0.625), 1.5, 1, 1.5, "trigger"), mass=200,
                 hold=hold, target=drives, chime=chime, parent=deck.body, targetname=name)
    weight = head.step(0.75, up=3.75)
    group.entity("prop", origin=weight.step(up=0.25), size=metres(0.5, 0.5, 0.5), mass=250,
                 grabbable=0)
    group.solid(*(box(weight.step(up=up), 1, 1, 0.125, "clip") for up in (-0.125, 0.625)),
                *(box(weight.step(turn=turn).step(0.4375), 0.125, 1, 0.625, "clip")
                  for turn in range(0, 360, 90)),
                prism(weight.step(up=2), 4, 0.0625, ceiling - weight.z - 2, "brass"))
    decor(group, weight.step(up=2.125), "bell", 2, spin=0)
    light(group, weight.step(-3), 8, (255, 236, 190))
