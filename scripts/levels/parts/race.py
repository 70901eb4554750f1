"""Where a run starts, splits, fails and ends."""
from ..entity import Entity
from ..errors import need_positive
from ..level import Group
from ..shapes import box
from ..space import At

KILLBOX_DEPTH = 2


def start(group: Group, at: At) -> Entity:
    return group.entity("info_player_start", origin=at, angle=at.yaw % 360)


def checkpoint(group: Group, at: At, width: float, name: str | None = None,
               height: float = 7, length: float = 2) -> Entity:
    """A gate that `at` faces through. Its default height is above a full Power bounce."""
    need_positive("checkpoint", width=width, height=height, length=length)
    return group.entity("trigger_checkpoint", box(at, length, width, height, "trigger"),
                        targetname=name, angle=at.yaw % 360)


def finish(group: Group, at: At, width: float = 3, height: float = 3.5) -> Entity:
    need_positive("finish", width=width, height=height)
    return group.entity("trigger_finish", box(at, width, width, height, "trigger"))


def killbox(group: Group, at: At, length: float, width: float,
            rides: Entity | None = None) -> Entity:
    """`at` is the middle of its top."""
    need_positive("killbox", length=length, width=width)
    return group.entity("trigger_kill",
                        box(at.step(up=-KILLBOX_DEPTH), length, width, KILLBOX_DEPTH, "trigger"),
                        parent=rides)


def carrot(group: Group, at: At, rides: Entity | None = None) -> Entity:
    """It floats 1 m above `at`, where a rider who stands there takes it."""
    return group.entity("item_carrot", origin=at.step(up=1), parent=rides)
