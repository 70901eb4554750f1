"""The brushes that parts are made of.

All but a wheel and a bar stand on `at`, which is the middle of the foot. Length lies the way that
`at` faces.
"""
from collections.abc import Sequence

from .brush import Brush, Texture, loft
from .errors import LevelError, need_positive
from .space import At, Vec, direction, turned


def box(at: At, length: float, width: float, height: float, texture: Texture,
        corner: float = 0, taper: float = 0) -> Brush:
    """`corner` is cut off each upright edge. The top is `taper` times the foot's size smaller."""
    need_positive("box", length=length, width=width, height=height)
    x, y = length / 2, width / 2
    if not 0 <= corner < min(x, y):
        raise LevelError(f"box: corner must be from 0 to under {min(x, y):g}, not {corner:g}")
    half = [(x, y - corner), (x - corner, y), (corner - x, y), (-x, y - corner)]
    half = half if corner else [(x, y), (-x, y)]
    return _upright(at, half + [(-a, -b) for a, b in half], height, taper, texture)


def prism(at: At, sides: int, radius: float, height: float, texture: Texture,
          taper: float = 0) -> Brush:
    """A regular prism with a side facing ahead. `radius` reaches the middle of each side."""
    need_positive("prism", radius=radius, height=height)
    return _upright(at, _polygon("prism", sides, radius), height, taper, texture)


def lathe(at: At, sides: int, scale: float, profile: Sequence[tuple[float, float]],
          texture: Texture) -> list[Brush]:
    """A prism between each (radius, height) of `profile` and the next, all times `scale`."""
    pairs = (sorted(pair, key=lambda ring: ring[1]) for pair in zip(profile, profile[1:]))
    return [prism(at.step(up=scale * low), sides, scale * foot, scale * (high - low), texture,
                  taper=1 - top / foot) for (foot, low), (top, high) in pairs]


def wedge(at: At, length: float, width: float, height: float, texture: Texture) -> Brush:
    """It rises from nothing at the back to `height` at the front."""
    need_positive("wedge", length=length, width=width, height=height)
    return extrude(at, [(-length / 2, 0), (length / 2, 0), (length / 2, height)], width, texture)


def extrude(at: At, profile: Sequence[tuple[float, float]], width: float,
            texture: Texture) -> Brush:
    """A convex profile of (ahead, up), drawn out to both sides."""
    need_positive("extrude", width=width)
    right, left = ([(x, y, z) for x, z in profile] for y in (-width / 2, width / 2))
    return loft(at, right, left, texture)


def slab(at: At, outline: Sequence[tuple[float, float]], low: float, high: float,
         texture: Texture) -> Brush:
    """A convex outline of (ahead, left), drawn up from the height `low` to `high`."""
    foot, top = ([(x, y, z) for x, y in outline] for z in (low, high))
    return loft(at, foot, top, texture)


def wheel(at: At, sides: int, radius: float, width: float, texture: Texture) -> Brush:
    """A regular prism on its side. `at` is the middle of its axle, which lies across."""
    need_positive("wheel", radius=radius)
    return extrude(at, _polygon("wheel", sides, radius), width, texture)


def bar(at: At, pitch: float, start: float, end: float, depth: float, width: float,
        texture: Texture, aside: float = 0) -> Brush:
    """A spoke from `start` to `end` along a line that leaves `at`, `pitch` degrees above ahead.

    It is `width` across and `depth` the other way, in which it is moved `aside` from the line.
    """
    need_positive("bar", length=end - start, depth=depth)
    low, high = aside - depth / 2, aside + depth / 2
    outline = [(start, low), (end, low), (end, high), (start, high)]
    return extrude(at, turned(outline, pitch), width, texture)


def _polygon(part: str, sides: int, radius: float) -> list[tuple[float, float]]:
    if sides < 3:
        raise LevelError(f"{part}: it needs 3 sides or more, not {sides}")
    reach = radius / direction(180 / sides)[0]
    corners = (direction((i + 0.5) * 360 / sides) for i in range(sides))
    return [(x * reach, y * reach) for x, y in corners]


def _upright(at: At, outline: Sequence[tuple[float, float]], height: float, taper: float,
             texture: Texture) -> Brush:
    if taper >= 1:
        raise LevelError(f"taper must be under 1, which leaves no top, not {taper:g}")
    top: list[Vec] = [(x * (1 - taper), y * (1 - taper), height) for x, y in outline]
    return loft(at, [(x, y, 0) for x, y in outline], top, texture)
