"""Five-pointed stars, to stand on and to look at."""
from ..brush import Brush, Texture, loft
from ..space import At, direction


def _kites(radius: float, waist: float) -> list[list[tuple[float, float]]]:
    def corner(degrees: float, reach: float) -> tuple[float, float]:
        cos, sin = direction(degrees)
        return (cos * reach, sin * reach)

    return [[(0, 0), corner(tip - 36, radius * waist), corner(tip, radius),
             corner(tip + 36, radius * waist)] for tip in range(0, 360, 72)]


def flat_star(top: At, radius: float, texture: Texture, depth: float = 0.75) -> list[Brush]:
    """A plump one, with a point ahead. It is whole out to 0.6 of `radius`."""
    return [loft(top, [(x * 0.75, y * 0.75, -depth) for x, y in kite],
                 [(x, y, 0) for x, y in kite], texture) for kite in _kites(radius, 0.6)]


def upright_star(middle: At, radius: float, texture: Texture) -> list[Brush]:
    """A bevelled one, which faces the way that `middle` does and the opposite."""
    return [loft(middle, [(0, y, z) for z, y in kite],
                 [(way * radius / 6, y / 8, z / 8) for z, y in kite], texture)
            for kite in _kites(radius, 0.45) for way in (-1, 1)]
