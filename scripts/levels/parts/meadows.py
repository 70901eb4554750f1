"""Rounded turf, and what grows on it."""
import random
from collections.abc import Sequence

from ..level import Group
from ..shapes import prism
from ..space import At
from .dressing import decor

TURF = 0.375
FLARE = 0.06  # by which a cliff leans out for each metre down: far too steep to bounce on


def knoll(group: Group, top: At, radius: float, foot: float, sides: int = 10) -> At:
    """Turf on a round cliff that goes down to the height `foot`. Returns `top`."""
    height = top.z - foot - TURF
    neck = radius - 0.1875
    base = neck + FLARE * height
    group.solid(prism(top.step(up=-TURF), sides, radius, TURF, group.palette.turf),
                prism(top.with_z(foot), sides, base, height, group.palette.rock,
                      taper=1 - neck / base))
    return top


def plant(group: Group, at: At, model: str, scale: float = 1,
          color: tuple[int, int, int] | None = None) -> None:
    """Decor whose turn and size vary with its place."""
    dice = random.Random(round(at.x * 73 + at.y * 9176))
    decor(group, At(at.x, at.y, at.z, int(360 * dice.random())), model,
          scale * (0.85 + 0.3 * dice.random()), color=color)


def grove(group: Group, z: float, spots: Sequence[tuple[float, float]], models: str,
          scale: float = 1) -> None:
    """The words of `models` take turns at the spots."""
    names = models.split()
    for i, (x, y) in enumerate(spots):
        plant(group, At(x, y, z), names[i % len(names)], scale)


def wreath(group: Group, at: At, radius: float, bearings: Sequence[float], models: str,
           scale: float = 1) -> None:
    """A grove at those bearings from `at`."""
    spots = [at.step(turn=bearing).step(radius) for bearing in bearings]
    grove(group, at.z, [(spot.x, spot.y) for spot in spots], models, scale)
