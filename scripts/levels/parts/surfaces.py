"""Ground that bounces, runs, breaks or fades, and wind."""
from ..brush import Paint, Texture
from ..entity import Entity
from ..errors import need_positive
from ..level import Group
from ..shapes import box, prism, wheel
from ..space import At, metres

SLAB = 0.375  # the thickness of what breaks or fades


def toadstool(group: Group, at: At, height: float = 1.5, radius: float = 2,
              bounce: float = 2) -> At:
    """Its cap multiplies the height of a bounce. Returns the middle of its top."""
    need_positive("toadstool", height=height - 0.5, radius=radius)
    group.solid(prism(at, 8, radius / 3, height - 0.5, "marble", taper=0.25))
    group.entity("func_surface",
                 prism(at.step(up=height - 0.5), 12, radius, 0.25, "bounce", taper=0.0625),
                 prism(at.step(up=height - 0.25), 12, radius * 0.9375, 0.25, "bounce", taper=0.125),
                 bounce=bounce)
    return at.step(up=height)


def drum(group: Group, at: At, height: float = 0.625, radius: float = 2, bounce: float = 3) -> At:
    """As a toadstool, with a flat skin."""
    need_positive("drum", height=height - 0.125, radius=radius)
    group.solid(prism(at, 12, radius - 0.125, height - 0.125, "crypt_trim"))
    group.entity("func_surface",
                 prism(at.step(up=height - 0.125), 12, radius, 0.125, Paint("bounce", "gold")),
                 bounce=bounce)
    return at.step(up=height)


def belt(group: Group, at: At, length: float, width: float = 3, speed: float = 4) -> At:
    """It runs ahead from `at`, at `speed` metres a second. Returns the middle of its top."""
    need_positive("belt", length=length, width=width)
    height = 0.25
    group.entity("func_surface", box(at.step(length / 2), length, width, height, "metal"),
                 belt=metres(*at.vector(speed)))
    for ahead in (0, length):
        group.solid(wheel(at.step(ahead), 8, height - 0.03125, width + 0.25, "gold"))
    return at.step(length / 2, up=height)


def breakable(group: Group, at: At, length: float, width: float, delay: float | None = None,
              back_after: float | None = None, texture: Texture = "dirt",
              name: str | None = None) -> Entity:
    """A slab whose top is at `at`. Given a `delay`, it crumbles that long after any landing.

    Without `back_after` it stays away until a respawn, as the lid of a pit should.
    """
    need_positive("breakable", length=length, width=width)
    return group.entity("func_breakable", box(at.step(up=-SLAB), length, width, SLAB, texture),
                        targetname=name, by="stomp" if delay is None else "landing", delay=delay,
                        return_=back_after)


def phantom_bridge(group: Group, at: At, length: float, width: float = 3.5,
                   slabs: int = 6) -> Entity:
    """It runs ahead from `at`, and each slab is solid only near a lantern."""
    need_positive("phantom_bridge", length=length, width=width, slabs=slabs)
    each = length / slabs
    return group.entity("func_phantom", *(
        box(at.step((i + 0.5) * each, up=-SLAB), each, width, SLAB, "crypt_trim")
        for i in range(slabs)))


def wind(group: Group, at: At, length: float, width: float, height: float, ahead: float = 0,
         up: float = 0, rides: Entity | None = None) -> Entity:
    """A box of air that stands on `at`. It pushes by `ahead` and `up`, where gravity is 20."""
    need_positive("wind", length=length, width=width, height=height)
    return group.entity("trigger_wind", box(at, length, width, height, "trigger"),
                        push=metres(*at.vector(ahead, 0, up)), parent=rides)
