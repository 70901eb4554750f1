"""A convex solid, as the planes that a .map gives for it."""
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass

from .errors import LevelError
from .space import UNIT, UNITS_PER_METRE, At, Vec

# The loader's limits, from docs/limits.md.
MOST_FACES = 128
FARTHEST = 131072 * UNIT
# Coordinates are printed to a thousandth of a unit, which must not flatten a brush.
THINNEST = UNIT / 10


@dataclass(frozen=True)
class Paint:
    """One texture for the faces that look up, at 60 degrees or less, and one for the rest."""

    top: str
    sides: str


Texture = str | Paint


def top_and_sides(top: Texture, sides: Texture) -> Paint:
    """The top of one, with the sides of another."""
    return Paint(top if isinstance(top, str) else top.top,
                 sides if isinstance(sides, str) else sides.sides)


@dataclass(frozen=True)
class Face:
    points: tuple[Vec, Vec, Vec]  # clockwise, seen from outside
    texture: str
    texture_turn: float


Brush = tuple[Face, ...]


def loft(at: At, first: Sequence[Vec], second: Sequence[Vec], texture: Texture) -> Brush:
    """The solid between two polygons of (ahead, left, up) whose corners are joined in order."""
    count = len(first)
    if count != len(second) or not 3 <= count <= MOST_FACES - 2:
        raise LevelError(f"a brush's two ends need the same 3 to {MOST_FACES - 2} corners")
    near, far = ([at.point(*corner) for corner in end] for end in (first, second))
    corners = near + far
    if not all(abs(value) <= FARTHEST for corner in corners for value in corner):
        raise LevelError(f"a brush reaches past {FARTHEST:g} m. Lengths are metres, of "
                         f"{UNITS_PER_METRE} map units each")
    sides = [[near[i - 1], near[i], far[i], far[i - 1]] for i in range(count)]
    return tuple(_face(polygon, corners, texture, at.yaw) for polygon in [near, far, *sides])


def _face(polygon: Sequence[Vec], corners: Sequence[Vec], texture: Texture, yaw: float) -> Face:
    # Corners far apart keep the plane true when they are rounded.
    a, b, c = (polygon[len(polygon) * i // 3] for i in range(3))
    u, v = _minus(a, b), _minus(c, b)
    normal = (u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0])
    size = math.sqrt(_dot(normal, normal))
    if size < THINNEST * THINNEST:
        raise LevelError("a brush has a face with no area")
    heights = [_dot(normal, _minus(corner, b)) / size for corner in corners]
    above, below = max(heights), -min(heights)
    if max(above, below) < THINNEST:
        raise LevelError("a brush is flat")
    if min(above, below) > 1e-6 or any(
            abs(_dot(normal, _minus(corner, b))) > 1e-6 * size for corner in polygon):
        raise LevelError("a brush is not convex, or has a twisted face: build it from several")
    inward = above > below
    upward = (-normal[2] if inward else normal[2]) / size
    paint = texture if isinstance(texture, Paint) else Paint(texture, texture)
    name = paint.top if upward >= 0.5 else paint.sides
    if not re.fullmatch(r"\w[\w/-]*", name, re.ASCII):
        raise LevelError(f"{name!r} is not a texture's name: use letters, digits, _, - and /")
    # The Standard format turns a texture about the axis nearest its normal, so only floors follow.
    is_floor = abs(normal[2]) > max(abs(normal[0]), abs(normal[1]))
    return Face((c, b, a) if inward else (a, b, c), name, yaw % 360 if is_floor else 0)


def _minus(a: Vec, b: Vec) -> Vec:
    return (a[0] - b[0], a[1] - b[1], a[2] - b[2])


def _dot(a: Vec, b: Vec) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
