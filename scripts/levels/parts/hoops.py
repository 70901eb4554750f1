"""Rings to fly through."""
from collections.abc import Sequence

from ..brush import Brush, Texture
from ..shapes import extrude
from ..space import At, direction


def hoop(middle: At, radius: float, thickness: float, textures: Sequence[Texture],
         sides: int = 12) -> list[Brush]:
    """`middle` faces through it, and `radius` is that of the hole. The textures take turns."""
    corners = [direction(360 * i / sides) for i in range(sides + 1)]
    outer = radius + thickness
    return [extrude(middle.step(turn=90), [(x0 * radius, z0 * radius), (x0 * outer, z0 * outer),
                                           (x1 * outer, z1 * outer), (x1 * radius, z1 * radius)],
                    thickness, textures[i % len(textures)])
            for i, ((x0, z0), (x1, z1)) in enumerate(zip(corners, corners[1:]))]
