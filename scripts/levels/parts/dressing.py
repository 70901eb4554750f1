"""Lights, hints and scenery."""
from typing import Literal

from ..entity import Entity, Value
from ..errors import need_positive
from ..level import Group
from ..shapes import box
from ..space import At, metres
from .clips import clips_for


def light(group: Group, at: At, radius: float = 8,
          color: tuple[int, int, int] = (255, 190, 120), flame: bool = False,
          rides: Entity | None = None, **keys: Value) -> Entity:
    need_positive("light", radius=radius)
    return group.entity("light", origin=at, color=color, radius=metres(radius), flame=flame or None,
                        parent=rides, **keys)


def hint(group: Group, at: At, text: str, radius: float = 5, **keys: Value) -> Entity:
    """`at` is on the ground, and `keys` are an info_hint's others."""
    need_positive("hint", radius=radius)
    return group.entity("info_hint", origin=at.step(up=1), text=text, radius=metres(radius), **keys)


def decor(group: Group, at: At, model: str, scale: float = 1,
          clip: tuple[float, float] | Literal[False] | None = None, rides: Entity | None = None,
          **keys: Value) -> Entity:
    """A model that looks solid is made so by unseen brushes, unless it has a `tilt`.

    `clip` replaces those with a post of that width and height before `scale`, or with nothing.
    """
    need_positive("decor", scale=scale)
    owner = rides or group
    if clip:
        width, height = clip[0] * scale, clip[1] * scale
        # An octagon needs no turning, and so stays on the editor's grid.
        owner.brushes.append(box(At(at.x, at.y, at.z), width, width, height, "clip", width / 4))
    elif clip is None and not keys.get("tilt"):
        owner.brushes.extend(clips_for(model, at, scale))
    return group.entity("decor", origin=at, angle=at.yaw % 360, model=model,
                        scale=None if scale == 1 else scale, parent=rides, **keys)
