"""Mesas in a desert, and the rope bridges between them."""
import random
from collections.abc import Sequence
from dataclasses import dataclass

from ..brush import Brush, Paint
from ..entity import Entity
from ..level import Group
from ..shapes import box, extrude, prism
from ..space import At
from .bodies import Deck
from .dressing import decor
from .joints import body, hinge
from .meadows import wreath
from .race import checkpoint
from .terrain import paving

DESERT = -24
CLOTH = ("boards_red", "boards_white", "boards_blue")
COLOURS = ((230, 60, 50), (255, 205, 60), (40, 170, 200))
ROPE, BOARD = 0.09375, 0.1875


@dataclass(frozen=True)
class Span:
    """The curve of a bridge that leaves `near`, in `links` equal parts."""

    near: At
    length: float
    rise: float
    sag: float
    links: int
    width: float

    def curve(self, index: float) -> tuple[float, float]:
        share = index / self.links
        return (self.length * share, self.rise * share - 4 * self.sag * share * (1 - share))

    def at(self, index: float, left: float = 0, up: float = 0) -> At:
        ahead, height = self.curve(index)
        return self.near.step(ahead, left, height + up)

    def strip(self, start: float, end: float, left: float, up: float, depth: float, width: float,
              texture: str | Paint) -> Brush:
        (x0, z0), (x1, z1) = self.curve(start), self.curve(end)
        return extrude(self.near.step(0, left, up),
                       [(x0, z0), (x0, z0 - depth), (x1, z1 - depth), (x1, z1)], width, texture)


def mesa(group: Group, top: At, radius: float) -> At:
    """Banded rock under a cap that overhangs it, on a skirt of scree."""
    dice = random.Random(round(top.x * 31 + top.y))
    group.solid(prism(top.step(up=-1), 8, radius, 1, Paint("path", "dirt")))
    z, above, band = top.z - 1, radius * 0.92, 0
    while z > DESERT + 9:
        height = (3.5, 1, 4.5, 1.5)[band % 4] + dice.random()
        below = above * (0.88 + 0.05 * dice.random() if band < 2 else 1.01 + 0.04 * dice.random())
        z -= height
        group.solid(prism(top.with_z(z), 8, below, height,
                          ("rock", "path", "rock", "dirt")[band % 4], taper=1 - above / below))
        above, band = below, band + 1
    group.solid(prism(top.with_z(DESERT), 8, above + 7, z - DESERT, "dirt", taper=7 / (above + 7)))
    return top


def cactus(group: Group, at: At, height: float) -> None:
    group.solid(prism(at, 6, 0.3, height, "hedge", taper=0.25))
    for way, share in ((-1, 0.35), (1, 0.5)):
        group.solid(box(at.step(way * 0.5, up=height * share), 0.75, 0.25, 0.3125, "hedge"),
                    prism(at.step(way * 0.85, up=height * share), 6, 0.2, height / 3, "hedge"))


def landing(group: Group, edge: At, radius: float, turn: float, name: str = "") -> At:
    """The mesa that begins at `edge`. Returns the edge by which it is left."""
    top = mesa(group, edge.step(radius), radius)
    outside = top.step(turn=turn / 2 - 90)
    cactus(group, outside.step(radius - 1.25, turn=90), 3.5)
    wreath(group, outside, radius - 1.25, (-28, 24, 40, 180), "rock fern grass grass", 1.2)
    if name:
        checkpoint(group, top.step(turn=turn), 2 * radius, name)
        paving(group, top, 2.25, "carpet")
    return top.step(turn=turn).step(radius)


def gateway(group: Group, at: At, width: float) -> None:
    for side in (-1, 1):
        post = at.step(left=side * (width / 2 + 0.25))
        group.solid(prism(post, 6, 0.22, 1.625, "wood"))
        decor(group, post.step(up=1.625), "flag", 0.6, False, color=COLOURS[side + 1])


def bridge(group: Group, span: Span, rails: bool = True, missing: Sequence[int] = (),
           ends: tuple[Entity | None, Entity | None] = (None, None)) -> list[Deck]:
    """A chain of hinged links. Those that are `missing` have nothing left but their ropes."""
    links = []
    for i in range(span.links):
        brushes = [] if i in missing else [
            span.strip(i + start, i + start + 0.29, 0, 0, BOARD, span.width, "wood")
            for start in (0.02, 0.355, 0.69)]
        for left in (-span.width / 2, span.width / 2):
            brushes.append(span.strip(i, i + 1, left, -0.03125, ROPE, ROPE, "thatch"))
            if rails:
                brushes += [span.strip(i, i + 1, left, 1.25, ROPE, ROPE, "thatch"),
                            box(span.at(i + 0.5, left), 0.0625, 0.0625, 1.1875, "thatch")]
            brushes.append(extrude(span.at(i + 0.25, left, 1.125 if rails else -0.125),
                                   [(-0.4, 0), (0, -0.75), (0.4, 0)], 0.03125, CLOTH[i % 3]))
        links.append(body(group, *brushes, mass=240))
    holders = [ends[0], *links[:-1], ends[1]]
    for i, holder in enumerate(holders):
        hinge(group, span.at(i, up=-BOARD / 2), links[min(i, span.links - 1)], holder, damping=1500)
    for end, at in zip(ends, (span.at(0).step(-0.375), span.at(span.links).step(0.375))):
        if end is None:
            gateway(group, at, span.width)
    return [Deck(link, span.at(i + 0.5)) for i, link in enumerate(links)]
