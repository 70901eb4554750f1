"""The four idols: their powers and colours, and their cages and sockets."""
from ..brush import Brush
from ..entity import Entity
from ..level import Group
from ..shapes import box, prism
from ..space import At
from .dressing import light
from .figures import ring
from .puzzles import Pedestal, pedestal

POWERS = {"sun": "heavy", "moon": "float", "star": "air", "heart": "lantern"}
COLOURS = {"sun": (255, 194, 38), "moon": (111, 195, 255), "star": (107, 240, 160),
           "heart": (255, 92, 134)}
# A level that uses the idols' textures gives its worldspawn DYES.
TEXTURES = {"sun": "plate", "moon": "metal", "star": "verdigris", "heart": "copper"}
DYES = ", ".join(f"{TEXTURES[tag]} {r} {g} {b}" for tag, (r, g, b) in COLOURS.items())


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
