"""Figures of several brushes: globes, rings, and the sun, moon, star and heart."""
from collections.abc import Sequence

from ..brush import Brush, Paint, Texture, loft
from ..shapes import extrude, lathe, prism, wheel
from ..space import At, direction


def globe(centre: At, radius: float, texture: Texture, bands: int = 6,
          sides: int = 10) -> list[Brush]:
    parallels = [direction(168 * i / bands - 84) for i in range(bands + 1)]
    return lathe(centre, sides, radius, parallels, texture)


def ring(centre: At, radius: float, width: float, depth: float, texture: Texture, count: int = 20,
         upright: bool = False) -> list[Brush]:
    """It lies on `centre`, or if `upright` is a hoop that `centre` faces through."""
    brushes = []
    for i in range(count):
        (ax, ay), (bx, by) = (direction(360 * corner / count) for corner in (i, i + 1))
        outer = radius + width
        outline = [(ax * radius, ay * radius), (ax * outer, ay * outer), (bx * outer, by * outer),
                   (bx * radius, by * radius)]
        near, far = ([(d, x, y) if upright else (x, y, d) for x, y in outline] for d in (0, depth))
        brushes.append(loft(centre, near, far, texture))
    return brushes


def bowl(top: At, radius: float, texture: str, face: str = "marble") -> list[Brush]:
    """The lower half of a globe, to stand on."""
    return [prism(top.step(up=-0.375), 10, radius, 0.375, Paint(face, "gold")),
            prism(top.step(up=-0.375 - radius * 0.6), 10, radius * 0.45, radius * 0.6, texture,
                  taper=-1.1)]


def hoop(middle: At, radius: float, thickness: float, textures: Sequence[Texture],
         sides: int = 12) -> list[Brush]:
    """`middle` faces through it, and `radius` is that of the hole. The textures take turns."""
    corners = [direction(360 * i / sides) for i in range(sides + 1)]
    outer = radius + thickness
    return [extrude(middle.step(turn=90), [(x0 * radius, z0 * radius), (x0 * outer, z0 * outer),
                                           (x1 * outer, z1 * outer), (x1 * radius, z1 * radius)],
                    thickness, textures[i % len(textures)])
            for i, ((x0, z0), (x1, z1)) in enumerate(zip(corners, corners[1:]))]


def ball(at: At, radius: float, textures: Sequence[str]) -> list[Brush]:
    """Its axle lies across `at`, and it has a band for each texture."""
    rings = [direction(-80 + 160 * i / len(textures)) for i in range(len(textures) + 1)]
    outlines = [[(x * wide * radius, across * radius, z * wide * radius)
                 for x, z in (direction(22.5 * i) for i in range(16))] for wide, across in rings]
    return [loft(at, a, b, texture) for a, b, texture in zip(outlines, outlines[1:], textures)]


def heart(tip: At, height: float, thickness: float, texture: Texture) -> list[Brush]:
    """An upright heart that `tip` faces through."""
    lobe = [(0, 0), (0.4, 0.4), (0.53, 0.62), (0.54, 0.8), (0.44, 0.95), (0.28, 1), (0.12, 0.95),
            (0, 0.8)]
    return [extrude(tip.step(turn=turn), [(x * height, z * height) for x, z in lobe], thickness,
                    texture) for turn in (90, -90)]


def sunburst(at: At, radius: float) -> list[Brush]:
    """A disc with rays, whose axle lies across `at`."""
    rays = []
    for i in range(12):
        reach = radius * (1.4 if i % 2 else 1.65)
        corners = [(direction(30 * i + turn), far) for turn, far in
                   ((-12, radius * 0.9), (0, reach), (12, radius * 0.9))]
        rays.append(extrude(at, [(x * far, z * far) for (x, z), far in corners], 0.375, "gold"))
    return [wheel(at, 24, radius, 0.625, "gold"), *rays]


def crescent(at: At, radius: float, width: float, texture: str = "marble") -> list[Brush]:
    """Its horns point ahead of `at`."""
    arc = [direction(40 + 28 * i) for i in range(11)]
    depths = (0.02, 0.13, 0.26, 0.39, 0.48, 0.52, 0.48, 0.39, 0.26, 0.13, 0.02)
    edges = [[(x * far, z * far) for far in (radius, radius * (1 - depth))]
             for (x, z), depth in zip(arc, depths)]
    return [extrude(at, [*a, *reversed(b)], width, texture) for a, b in zip(edges, edges[1:])]


def flat_star(top: At, radius: float, texture: Texture, depth: float = 0.75) -> list[Brush]:
    """A plump one, with a point ahead. It is whole out to 0.6 of `radius`."""
    return [loft(top, [(x * 0.75, y * 0.75, -depth) for x, y in kite],
                 [(x, y, 0) for x, y in kite], texture) for kite in _kites(radius, 0.6)]


def upright_star(middle: At, radius: float, texture: Texture) -> list[Brush]:
    """A bevelled one, which faces the way that `middle` does and the opposite."""
    return [loft(middle, [(0, y, z) for z, y in kite],
                 [(way * radius / 6, y / 8, z / 8) for z, y in kite], texture)
            for kite in _kites(radius, 0.45) for way in (-1, 1)]


def _kites(radius: float, waist: float) -> list[list[tuple[float, float]]]:
    def corner(degrees: float, reach: float) -> tuple[float, float]:
        cos, sin = direction(degrees)
        return (cos * reach, sin * reach)

    return [[(0, 0), corner(tip - 36, radius * waist), corner(tip, radius),
             corner(tip + 36, radius * waist)] for tip in range(0, 360, 72)]
