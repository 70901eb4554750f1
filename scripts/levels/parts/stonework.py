"""Masonry that is laid out by its extents: blocks, pierced walls, rims, piers and grates."""
from collections.abc import Sequence

from ..brush import Brush, Texture, top_and_sides
from ..level import Group
from ..shapes import box, prism
from ..space import At

Range = tuple[float, float]


def block(x: Range, y: Range, z: Range, texture: Texture, frame: At = At()) -> Brush:
    """With a `frame`, the ranges are ahead, left and up from it."""
    return box(frame.step((x[0] + x[1]) / 2, (y[0] + y[1]) / 2, z[0]), x[1] - x[0], y[1] - y[0],
               z[1] - z[0], texture)


def _around(u: Range, v: Range, holes: Sequence[tuple[Range, Range]]) -> list[tuple[Range, Range]]:
    """What is left of a rectangle. The holes lie side by side along `u`."""
    pieces, done = [], u[0]
    for along, across in sorted(holes):
        pieces += [((done, along[0]), v), (along, (v[0], across[0])), (along, (across[1], v[1]))]
        done = along[1]
    return [(a, b) for a, b in [*pieces, ((done, u[1]), v)] if a[1] > a[0] and b[1] > b[0]]


def pierced_wall(x: Range, y: Range, z: Range, texture: Texture,
                 *holes: tuple[Range, Range]) -> list[Brush]:
    """Each hole is a range along the wall's longer side, and one of height."""
    if x[1] - x[0] > y[1] - y[0]:
        return [block(along, y, up, texture) for along, up in _around(x, z, holes)]
    return [block(x, along, up, texture) for along, up in _around(y, z, holes)]


def pierced_floor(x: Range, y: Range, z: Range, texture: Texture,
                  *holes: tuple[Range, Range]) -> list[Brush]:
    """Each hole is a range of x, and one of y."""
    return [block(a, b, z, texture) for a, b in _around(x, y, holes)]


def rim(x: Range, y: Range, z: Range, texture: Texture, width: float = 0.25) -> list[Brush]:
    """A band round the outside of a rectangle."""
    return pierced_floor((x[0] - width, x[1] + width), (y[0] - width, y[1] + width), z, texture,
                         (x, y))


def round_pier(group: Group, top: At, radius: float, foot: float, sides: int = 8) -> At:
    """A rimmed table on a corbel, whose shaft stands at the height `foot`. Returns `top`."""
    palette = group.palette
    paint = top_and_sides(palette.floor, palette.trim)
    group.solid(prism(top.step(up=-0.5), sides, radius, 0.5, paint),
                prism(top.step(up=-2), sides, radius * 0.6, 1.5, palette.wall, taper=-0.5),
                prism(top.step(up=-2.5), sides, radius * 0.7, 0.5, paint.sides),
                prism(top.with_z(foot), sides, radius * 0.6, top.z - 2.5 - foot, palette.wall))
    return top


def grate(at: At, width: float, height: float, texture: Texture = "iron",
          pitch: float = 0.625) -> list[Brush]:
    """Upright bars that `at` faces through. At the default pitch, not even a key passes."""
    count = round(width / pitch)
    return [box(at.step(left=width * (i / count - 0.5)), 0.125, 0.125, height, texture)
            for i in range(1, count)]
