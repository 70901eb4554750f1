"""What a lantern makes solid: stones to land on, and veils that bar the way."""
from ..brush import Texture
from ..level import Group
from ..shapes import box, extrude, prism
from ..space import At
from .surfaces import SLAB

VEIL_WIDTH, VEIL_HEIGHT = 5, 6
SLOT = (1.25, 2.875)  # a lantern passes between these heights, and a rider does not


def phantom_stone(group: Group, top: At, radius: float, texture: Texture = "marble") -> At:
    """Returns `top`."""
    group.entity("func_phantom", prism(top.step(up=-SLAB), 6, radius, SLAB, texture))
    return top


def cradle(group: Group, top: At, length: float, width: float,
           texture: Texture = "marble") -> At:
    """A phantom floor, with a back and sides that keep a thrown lantern on it. Returns `top`."""
    sides = [extrude(top.step(left=side * (width / 2 - 0.125)),
                     [(0, 0), (length / 2 - 0.25, 0), (length / 2 - 0.25, 1)], 0.25, texture)
             for side in (-1, 1)]
    group.entity("func_phantom", box(top.step(up=-SLAB), length, width, SLAB, texture),
                 box(top.step(length / 2 - 0.125), 0.25, width, 1, texture), *sides)
    return top


def veil(group: Group, at: At, slot: bool = True, width: float = VEIL_WIDTH,
         height: float = VEIL_HEIGHT, texture: Texture = "marble") -> None:
    """A phantom door that `at` faces through. It opens only when no lantern is near."""
    spans = ((0, SLOT[0]), (SLOT[1], height)) if slot else ((0, height),)
    group.entity("func_phantom", *(box(at.step(up=low), 0.25, width, high - low, texture)
                                   for low, high in spans))
