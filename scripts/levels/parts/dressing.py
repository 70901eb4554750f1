"""Lights, hints and scenery."""
from ..entity import Entity
from ..errors import need_positive
from ..level import Group
from ..shapes import box
from ..space import At, metres


def light(group: Group, at: At, radius: float = 8,
          color: tuple[int, int, int] = (255, 190, 120), flame: bool = False,
          rides: Entity | None = None) -> Entity:
    need_positive("light", radius=radius)
    return group.entity("light", origin=at, color=color, radius=metres(radius), flame=flame or None,
                        parent=rides)


def hint(group: Group, at: At, text: str, radius: float = 5) -> Entity:
    """`at` is on the ground."""
    need_positive("hint", radius=radius)
    return group.entity("info_hint", origin=at.step(up=1), text=text, radius=metres(radius))


def decor(group: Group, at: At, model: str, scale: float = 1,
          clip: tuple[float, float] | None = None, rides: Entity | None = None) -> Entity:
    """`clip` is the width and the height, before `scale`, of an unseen post that makes it solid."""
    need_positive("decor", scale=scale)
    if clip:
        width, height = clip[0] * scale, clip[1] * scale
        # An octagon needs no turning, and so stays on the editor's grid.
        (rides or group).brushes.append(
            box(At(at.x, at.y, at.z), width, width, height, "clip", width / 4))
    return group.entity("decor", origin=at, angle=at.yaw % 360, model=model,
                        scale=None if scale == 1 else scale, parent=rides)
