"""Brushes that the physics moves, and the joints that hold them.

A joint holds its body to `other`, which is a body or a mover, or else to the world.
"""
from ..brush import Brush
from ..entity import Entity
from ..errors import need_positive
from ..level import Group
from ..space import UP, At, Vec, metres


def body(group: Group, *brushes: Brush, mass: float, name: str | None = None) -> Entity:
    need_positive("body", mass=mass)
    return group.entity("func_body", *brushes, targetname=name, mass=mass)


def hinge(group: Group, at: At, held: Entity, other: Entity | None = None,
          limits: tuple[float, float] | None = None, spring: float = 0,
          damping: float = 0) -> Entity:
    """Its axle lies across `at`. `limits` are degrees, by which what is ahead of it goes down."""
    return group.entity("info_joint", type="hinge", origin=at, axis=at.across(), body=held,
                        other=other, limits=limits, spring=spring or None, damping=damping or None)


def slider(group: Group, at: At, held: Entity, other: Entity | None = None, axis: Vec = UP,
           limits: tuple[float, float] | None = None, spring: float = 0,
           damping: float = 0) -> Entity:
    return group.entity("info_joint", type="slider", origin=at, axis=axis, body=held, other=other,
                        limits=limits and metres(*limits), spring=spring or None,
                        damping=damping or None)


def ball_joint(group: Group, at: At, held: Entity, other: Entity | None = None, spring: float = 0,
               damping: float = 0) -> Entity:
    return group.entity("info_joint", type="ball", origin=at, body=held, other=other,
                        spring=spring or None, damping=damping or None)


def rope(group: Group, at: At, held: Entity, end: At, other: Entity | None = None,
         damping: float = 0) -> Entity:
    """It hangs from `at`, is tied to the body at `end`, and starts taut."""
    return group.entity("info_joint", type="rope", origin=at, end=end, body=held, other=other,
                        damping=damping or None)
