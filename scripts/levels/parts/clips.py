"""The unseen brushes that make decor solid. The sizes follow the models in src/render/models."""
from dataclasses import dataclass

from ..brush import Brush
from ..shapes import box
from ..space import At


@dataclass(frozen=True)
class Clip:
    """It stands on the one before. With no `depth`, which lies the way it faces, it is round."""

    width: float
    height: float
    depth: float | None = None
    taper: float = 0


# Leaves, cloth and whatever is low enough to hop through are left soft.
CLIPS = {
    "tree": [Clip(0.625, 3)],
    "pine": [Clip(0.625, 4)],
    "rock": [Clip(1.25, 0.75, taper=0.375)],
    "fence": [Clip(2, 1, depth=0.125)],
    "scarecrow": [Clip(0.625, 2.25)],
    "windmill": [Clip(4.25, 6, taper=0.34), Clip(3.25, 2.125, taper=0.75)],
    "gravestone": [Clip(0.875, 1.25, depth=0.25)],
    "urn": [Clip(0.75, 1)],
    "banner": [Clip(0.125, 3.25)],
    "column": [Clip(0.875, 3.75), Clip(1.125, 0.25, depth=1.125)],
    "broken_column": [Clip(0.875, 1.75)],
    "crystal": [Clip(0.75, 1.25, taper=0.25)],
    "statue": [Clip(1.25, 0.875, depth=1.25), Clip(0.875, 1.5)],
    "brazier": [Clip(0.875, 1.125)],
    "dead_tree": [Clip(0.625, 3.5)],
    "palm": [Clip(0.625, 2.5)],
    "stump": [Clip(1.125, 0.6875)],
    "haystack": [Clip(2.375, 0.875), Clip(2.375, 1.5, taper=0.75)],
    "cottage": [Clip(4.75, 2.5, depth=3.625), Clip(5.625, 2.25, depth=4.5, taper=0.8)],
    "signpost": [Clip(0.125, 1.875)],
    "coffin": [Clip(0.875, 0.625, depth=2.125)],
    "obelisk": [Clip(1.625, 0.5, depth=1.625), Clip(1.125, 5.25, depth=1.125, taper=0.375)],
    "stalagmite": [Clip(1.125, 2.5, taper=0.75)],
    "flag": [Clip(0.125, 5)],
    "orb": [Clip(0.75, 2)],
    "armillary": [Clip(0.75, 1), Clip(2, 2.375)],
    "telescope": [Clip(0.875, 1.875)],
    "pipe": [Clip(0.5, 4)],
    "valve": [Clip(0.625, 1.25)],
    "lamp": [Clip(0.25, 3.75)],
    "chimney": [Clip(2, 9, taper=0.375)],
    "boiler": [Clip(2.375, 2.75), Clip(2.125, 0.75, taper=0.625)],
}


def clips_for(model: str, at: At, scale: float) -> list[Brush]:
    brushes = []
    for clip in CLIPS.get(model.lower(), []):
        width, height = clip.width * scale, clip.height * scale
        if clip.depth is None:
            brushes.append(box(At(at.x, at.y, at.z), width, width, height, "clip", width / 4,
                               clip.taper))
        else:
            brushes.append(box(at, clip.depth * scale, width, height, "clip", taper=clip.taper))
        at = at.step(up=height)
    return brushes
