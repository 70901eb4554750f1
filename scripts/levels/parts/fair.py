"""Tents and bunting."""
import math
from collections.abc import Sequence

from ..brush import Texture, loft
from ..errors import need_positive
from ..level import Group
from ..shapes import extrude, prism
from ..space import At, direction

FLAGS = ("gold", "crypt_trim", "marble", "plate")


def tent(group: Group, at: At, radius: float = 3, height: float = 3.5,
         stripes: Sequence[Texture] = ("marble", "plate")) -> None:
    """A striped cone on six posts, which are `height` tall."""
    need_positive("tent", radius=radius - 0.5, height=height)
    count, rise = 12, radius * 0.75
    for i in range(count):
        edges = [direction(360 * corner / count) for corner in (i, i + 1)]
        eaves, peak = ([(0.0, 0.0, up), *((reach * x, reach * y, up) for x, y in edges)]
                       for reach, up in ((radius, 0.0), (0.125, rise)))
        group.solid(loft(at.step(up=height), eaves, peak, stripes[i % len(stripes)]))
        if i % 2:
            post = at.step(turn=360 * i / count).step(radius - 0.375)
            group.solid(prism(post, 6, 0.125, height, "wood"))
    group.solid(prism(at.step(up=height + rise), 6, 0.1875, 0.75, "gold", taper=0.875))


def bunting(group: Group, at: At, width: float, height: float = 7.5, sag: float = 1) -> None:
    """A string of flags, which is not solid, between two poles that `at` faces through."""
    need_positive("bunting", width=width, height=height - sag)
    count = math.ceil(width)
    knots = [(width * (i / count - 0.5), height - 4 * sag * i / count * (1 - i / count))
             for i in range(count + 1)]
    group.entity("func_illusionary", *(
        extrude(at.step(turn=90), [(x0, z0), ((x0 + x1) / 2, (z0 + z1) / 2 - 0.875), (x1, z1)],
                0.03125, FLAGS[i % len(FLAGS)])
        for i, ((x0, z0), (x1, z1)) in enumerate(zip(knots, knots[1:]))))
    for side in (-1, 1):
        group.solid(prism(at.step(left=side * width / 2), 6, 0.125, height + 0.25, "wood"))
