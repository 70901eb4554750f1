"""Cliffs, peaks, tilted banks and the runs between them."""
import random
from collections.abc import Sequence

from ..brush import Brush, Paint, Texture, loft
from ..level import Group
from ..shapes import box
from ..space import At, direction

CAP = 0.75  # the thickness of a shelf's turf


def shelf(group: Group, top: At, length: float, width: float, foot: float,
          corner: float = 3) -> None:
    """Level ground on cliffs that go down to the height `foot`."""
    group.solid(box(top.step(up=-CAP), length, width, CAP, group.palette.turf, corner),
                box(top.with_z(foot), length - 0.5, width - 0.5,
                    top.z - CAP - foot, group.palette.rock, corner))


def peak(group: Group, shoulder: At, radius: float, rise: float, foot: float) -> None:
    """Cliffs too steep to bounce on, from the height `foot` to `shoulder`, under a pointed cap."""
    dice = random.Random(round(shoulder.x * 7 + shoulder.y * 131))
    corners = [direction((i + dice.random() * 0.6) * 360 / 7) for i in range(7)]
    lean = direction(dice.random() * 360)

    def ring(reach: float, up: float) -> list[tuple[float, float, float]]:
        aside = max(up, 0) / 5
        return [(x * reach + lean[0] * aside, y * reach + lean[1] * aside, up) for x, y in corners]

    drop = shoulder.z - foot
    group.solid(
        loft(shoulder, ring(radius + min(drop / 4, radius * 0.6), -drop), ring(radius, 0),
             group.palette.rock),
        loft(shoulder, ring(radius, 0), ring(radius * 0.55, rise * 0.55), group.palette.turf),
        loft(shoulder, ring(radius * 0.55, rise * 0.55), ring(0.25, rise), group.palette.turf))


def bank(group: Group, top: At, length: float, width: float, slope: float, foot: float,
         texture: Texture, rim: Texture) -> At:
    """A column whose top climbs ahead by `slope` degrees, through `top`, which it returns."""
    cos, sin = direction(slope)

    def outline(inset: float) -> list[tuple[float, float]]:
        x, y = length / 2 - inset, width / 2 - inset
        half = [(x, y - 0.75), (x - 0.75, y), (0.75 - x, y), (-x, y - 0.75)]
        return half + [(-a, -b) for a, b in half]

    def tilted(inset: float, up: float) -> list[tuple[float, float, float]]:
        return [(x, y, x * sin / cos + up) for x, y in outline(inset)]

    group.solid(loft(top, tilted(0, -0.375), tilted(0, 0), rim),
                loft(top, [(x, y, foot - top.z) for x, y in outline(0.25)], tilted(0.25, -0.375),
                     texture))
    return top


def run(group: Group, stations: Sequence[At], width: float, foot: float, floor: str) -> None:
    """A trough through `stations`, each of which faces along it, between two berms."""
    half, paint = width / 2, Paint(floor, "rock")
    berm = Paint("snow", "rock")
    section = [(-half - 7, 1.5), (-half - 4, 2.25), (-half, 0), (half, 0), (half + 4, 2.25),
               (half + 7, 1.5)]
    for near, far in zip(stations, stations[1:]):
        for right, left in zip(section, section[1:]):
            a, b, c, d = (at.step(0, *edge) for at, edge in
                          ((near, right), (near, left), (far, left), (far, right)))
            texture = paint if right[0] == -half else berm
            group.solid(_column((a, b, c), foot, texture), _column((a, c, d), foot, texture))


def _column(corners: Sequence[At], foot: float, texture: Texture) -> Brush:
    return loft(At(), [(at.x, at.y, foot) for at in corners],
                [at.point() for at in corners], texture)
