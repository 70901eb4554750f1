"""Globes, rings, cages and the sockets of the four idols."""
from ..brush import Brush, Paint, Texture, loft
from ..entity import Entity
from ..level import Group
from ..shapes import box, prism
from ..space import At, direction
from .dressing import light
from .puzzles import Pedestal, pedestal

POWERS = {"sun": "heavy", "moon": "float", "star": "air", "heart": "lantern"}
COLOURS = {"sun": (255, 194, 38), "moon": (111, 195, 255), "star": (107, 240, 160),
           "heart": (255, 92, 134)}
# A level that uses the idols' textures gives its worldspawn DYES.
TEXTURES = {"sun": "plate", "moon": "metal", "star": "verdigris", "heart": "copper"}
DYES = ", ".join(f"{TEXTURES[tag]} {r} {g} {b}" for tag, (r, g, b) in COLOURS.items())


def globe(centre: At, radius: float, texture: Texture, bands: int = 6,
          sides: int = 10) -> list[Brush]:
    parallels = [direction(168 * i / bands - 84) for i in range(bands + 1)]
    return [prism(centre.step(up=radius * low), sides, radius * foot, radius * (high - low),
                  texture, taper=1 - top / foot)
            for (foot, low), (top, high) in zip(parallels, parallels[1:])]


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


def cage(at: At, radius: float, height: float, roof: str) -> list[Brush]:
    """Unseen walls fill the gaps, so that nothing is taken through the bars."""
    count = round(radius * 10)
    return [*(box(at.step(turn=360 * i / count).step(radius), 0.125, 0.125, height, "gold")
              for i in range(count)),
            *ring(at, radius - 0.0625, 0.125, height, "clip", 10),
            prism(at.step(up=height), 10, radius + 0.25, radius * 0.8, roof, taper=0.9)]


def socket(group: Group, at: At, tag: str, opens: Entity, width: float = 3) -> Pedestal:
    """A pedestal on a disc of its idol's colour, which catches over the disc's whole `width`."""
    stand = pedestal(group, at, tag, opens, name=f"{tag}_socket", catch=True)
    stand.trigger.brushes = [box(at.step(up=0.125), width, width, 2, "trigger", width / 4)]
    group.entity("func_illusionary", prism(at, 12, width / 2, 0.0625, TEXTURES[tag]))
    light(group, at.step(up=2), 5, COLOURS[tag])
    return stand
