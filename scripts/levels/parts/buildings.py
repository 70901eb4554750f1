"""Halls, arches and pillars."""
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from ..errors import LevelError, need_positive
from ..level import Group
from ..shapes import box, extrude
from ..space import UNIT, At, direction

WALL = 0.5  # the thickness of a hall's walls, floor and roof
FRAME = 0.5  # the width of the trim around a doorway
PROUD = 0.125  # how far trim stands out

Side = Literal["front", "left", "back", "right"]
_TURNS: dict[Side, int] = {"front": 0, "left": 90, "back": 180, "right": 270}


@dataclass(frozen=True)
class Doorway:
    """`along` is from the wall's middle, to the left as seen from inside."""

    side: Side
    along: float = 0
    width: float = 4
    height: float = 4.5
    sill: float = 0


@dataclass(frozen=True)
class Opening:
    """A hole for a door. `at` is the middle of its threshold, facing through it."""

    at: At
    width: float
    height: float


def hall(group: Group, at: At, length: float, width: float, height: float,
         doorways: Sequence[Doorway] = (), floor: bool = True, roof: bool = True,
         gable: float = 0) -> list[Opening]:
    """A room of that size inside, whose roof's ridge rises by `gable`.

    Returns an opening for each doorway, facing out. Leave out the floor on an island, where the
    two would flicker.
    """
    need_positive("hall", length=length, width=width, height=height)
    if gable < 0 or (gable and not roof):
        raise LevelError("hall: a gable needs a roof, and a rise above 0")
    for way in doorways:
        if way.side not in _TURNS:
            raise LevelError(f"hall: {way.side!r} is not one of " + ", ".join(_TURNS))
    middles = {}
    for side, turn in _TURNS.items():
        is_end = side in ("front", "back")
        reach, span = (length, width) if is_end else (width, length)
        middles[side] = at.step(turn=turn).step((reach + WALL) / 2)
        _wall(group, middles[side], span, WALL if is_end else 0, height,
              [way for way in doorways if way.side == side])
    long, wide = length + 2 * WALL, width + 2 * WALL
    if floor:
        group.solid(box(at.step(up=-WALL), long, wide, WALL, group.palette.floor))
    if roof:
        group.solid(box(at.step(up=height), long, wide, WALL, group.palette.trim))
    if gable:
        gabled_roof(group, at.step(up=height + WALL), long + 2 * WALL, wide + 2 * WALL, gable)
    return [Opening(middles[way.side].step(left=way.along, up=way.sill), way.width, way.height)
            for way in doorways]


def gabled_roof(group: Group, at: At, length: float, width: float, rise: float) -> None:
    """A roof whose ridge lies the way that `at` faces."""
    group.solid(extrude(at.step(turn=90), [(-width / 2, 0), (width / 2, 0), (0, rise)], length,
                        group.palette.roof))


def _wall(group: Group, at: At, span: float, overhang: float, height: float,
          doorways: list[Doorway]) -> None:
    """`at` faces through it. It runs on by `overhang` at each end, to fill the hall's corners."""
    def block(right: float, left: float, low: float, high: float, trim: bool = False) -> None:
        if min(left - right, high - low) > UNIT / 8:
            group.solid(box(at.step(left=(right + left) / 2, up=low),
                            WALL + 2 * PROUD if trim else WALL, left - right, high - low,
                            group.palette.trim if trim else group.palette.wall))

    done = -span / 2 - overhang
    for way in sorted(doorways, key=lambda way: way.along):
        need_positive("doorway", width=way.width, height=way.height)
        right, left = way.along - way.width / 2, way.along + way.width / 2
        top = way.sill + way.height
        if max(-right, left) + FRAME > span / 2 + 1e-9 or way.sill < 0 or top > height + 1e-9:
            raise LevelError(f"hall: a doorway and its {FRAME:g} m frame do not fit the {way.side} "
                             f"wall, which is {span:g} m by {height:g} m")
        if right - FRAME < done - 1e-9:
            raise LevelError(f"hall: two doorways in the {way.side} wall need {2 * FRAME:g} m "
                             "between them")
        lintel = min(top + FRAME, height)
        block(done, right - FRAME, 0, height)
        block(right - FRAME, left + FRAME, 0, way.sill)
        block(right - FRAME, right, way.sill, top, trim=True)
        block(left, left + FRAME, way.sill, top, trim=True)
        block(right - FRAME, left + FRAME, top, lintel, trim=True)
        block(right - FRAME, left + FRAME, lintel, height)
        done = left + FRAME
    block(done, span / 2 + overhang, 0, height)


def arch(group: Group, at: At, width: float = 5, height: float = 6, thickness: float = 1) -> None:
    """A round arch that `at` faces through. `width` and `height` are those of the way through."""
    need_positive("arch", width=width, height=height, thickness=thickness)
    radius, cap, stones = width / 2, 0.25, 7
    spring = height - radius
    if spring <= cap:
        raise LevelError(f"arch: one {width:g} m wide must be over {radius + cap:g} m high")
    for side in (-1, 1):
        foot = at.step(left=side * (radius + thickness / 2))
        group.solid(
            box(foot, thickness, thickness, spring - cap, group.palette.wall),
            box(foot.step(up=spring - cap), thickness + 2 * PROUD, thickness, cap,
                group.palette.trim))

    def joint(index: int, reach: float) -> tuple[float, float]:
        # On whole units, so that the stones are on the editor's grid.
        cos, sin = direction(180 * index / stones)
        return (round(reach * cos / UNIT) * UNIT, round(reach * sin / UNIT) * UNIT)

    for i in range(stones):
        outer = radius + thickness
        profile = [joint(i, radius), joint(i, outer), joint(i + 1, outer), joint(i + 1, radius)]
        is_key = i == stones // 2
        group.solid(extrude(at.step(up=spring, turn=90), profile,
                            thickness + 2 * PROUD if is_key else thickness, group.palette.trim))


def pillar(group: Group, at: At, height: float, width: float = 1.5) -> At:
    """A base, a shaft and a capital, which is `width` across. Returns the middle of its top."""
    need_positive("pillar", height=height, width=width)
    end, shaft = min(0.5, height / 4), width * 0.75
    group.solid(
        box(at, width, width, end, group.palette.trim, width / 4),
        box(at.step(up=end), shaft, shaft, height - 2 * end, group.palette.wall, shaft / 4),
        box(at.step(up=height - end), width, width, end, group.palette.trim, width / 4))
    return at.step(up=height)
