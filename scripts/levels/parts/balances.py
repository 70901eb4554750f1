"""Giant scales: some driven by the weight in a pan, and some that hang free."""
from collections.abc import Sequence
from dataclasses import dataclass

from ..brush import Brush, Paint
from ..entity import Entity
from ..level import Group
from ..shapes import box, extrude, prism, wheel
from ..space import At, direction, metres, turned
from .bodies import Deck
from .dressing import decor
from .joints import body, hinge, rope
from .puzzles import Pedestal

CHAIN = 3.9  # the length of the model


@dataclass(frozen=True)
class Scales:
    beam: Entity
    sinks: Deck
    rises: Deck
    radius: float


def driven_scales(group: Group, pivot: At, arm: float, tilts: tuple[float, float],
                  tops: tuple[float, float], radius: float, foot: float, name: str,
                  posts: Sequence[float] = (-4.5, 4.5)) -> Scales:
    """Movers, which tip alike in every movement mode. The pan behind `pivot` is the one to sink.

    `tilts` are the degrees by which that end is raised, before and after. `tops` are the heights of
    the two pans, and `posts` stand that far to the left, on the height `foot`.
    """
    (cos, sin), (cos_after, sin_after) = direction(tilts[0]), direction(tilts[1])
    time = arm * (sin - sin_after) / 2.75
    _frame(group, pivot, foot, posts, arm / 9)
    pans = []
    for way, z, part in ((-1, tops[0], "sinks"), (1, tops[1], "rises")):
        hook = pivot.step(way * arm * cos, up=-way * arm * sin)
        top = At(hook.x, hook.y, z, pivot.yaw)
        shift = pivot.vector(way * arm * (cos_after - cos), 0, way * arm * (sin - sin_after))
        pan = group.entity("func_mover", *_pan(top, radius), targetname=f"{name}_{part}",
                           offset=metres(*shift), time=time)
        _chains(group, hook, hook.z - z, radius - 0.125, pan)
        pans.append(Deck(pan, top))
    beam = group.entity("func_mover", *_beam(pivot, arm, tilts[0]), targetname=name, pivot=pivot,
                        axis=pivot.across(), turn=tilts[1] - tilts[0], time=time)
    return Scales(beam, pans[0], pans[1], radius)


def tips_under(group: Group, scales: Scales, mass: float, hold: float) -> None:
    """A trigger drives one mover, so each of the three has its own plate in the pan."""
    for mover in (scales.beam, scales.sinks.body, scales.rises.body):
        group.entity("trigger_plate", prism(scales.sinks.top, 8, scales.radius, 1.25, "trigger"),
                     mass=mass, hold=hold or None, target=mover, parent=scales.sinks.body)


def seat(group: Group, pan: Deck, aside: float, width: float) -> Pedestal:
    """It catches any prop, and keeps it in the pan."""
    at = pan.top.step(left=aside)
    return Pedestal(group.entity("trigger_key", box(at, width, width, 1.75, "trigger"), catch=True,
                                 parent=pan.body), at)


def free_scales(group: Group, pivot: At, drop: float, foot: float, name: str) -> list[Deck]:
    """Bodies, which dip and swing under a landing. Returns the back pan first."""
    _frame(group, pivot, foot, (-4.5, 4.5), 0.5)
    beam = body(group, *_beam(pivot, 4, 0), mass=120, name=name)
    hinge(group, pivot, beam, limits=(-10, 10), spring=20000, damping=6000)
    pans = []
    for way in (-4, 4):
        top = pivot.step(way, up=-drop)
        pans.append(Deck(body(group, *_pan(top, 1.75), mass=150), top))
        for corner in range(4):
            rope(group, pivot.step(way), pans[-1].body, top.step(turn=45 + 90 * corner).step(1.625),
                 other=beam, damping=80)
    return pans


def _frame(group: Group, pivot: At, foot: float, posts: Sequence[float], radius: float) -> None:
    for left in posts:
        head = pivot.step(left=left, up=1)
        base = At(head.x, head.y, foot)
        group.solid(prism(base, 8, radius, head.z - foot, "basalt"),
                    prism(base, 8, 2 * radius, 1.5, "basalt", taper=0.5),
                    prism(head, 8, radius, radius, "gold", taper=-0.75),
                    wheel(pivot.step(left=left / 2), 8, 0.25, abs(left), "basalt"))


def _beam(pivot: At, arm: float, tilt: float) -> list[Brush]:
    """Its back end is raised by `tilt` degrees. A pointer stands on its middle."""
    depth = arm / 7
    shapes = (([(-arm, depth / 3), (-arm, -depth / 3), (0, -depth), (arm, -depth / 3),
                (arm, depth / 3), (0, depth)], 0.75),
              ([(-depth / 2, 0), (depth / 2, 0), (0, arm * 0.6)], 0.5))
    return [*(extrude(pivot, turned(outline, -tilt), width, "verdigris")
              for outline, width in shapes),
            wheel(pivot, 12, depth * 1.25, 1, "gold"),
            *(wheel(pivot.along(-tilt, way), 8, depth * 0.75, 1, "gold")
              for way in (-arm, arm))]


def _pan(top: At, radius: float) -> list[Brush]:
    return [prism(top.step(up=-0.25), 12, radius, 0.25, Paint("brass", "verdigris")),
            prism(top.step(up=-0.25 - radius / 4), 12, radius / 2, radius / 4, "verdigris", -0.875)]


def _chains(group: Group, hook: At, drop: float, reach: float, pan: Entity) -> None:
    count = round(drop / CHAIN)
    for turn in (-90, 90):
        for link in range(count):
            at = hook.step(turn=turn).step(-reach * link / count, up=-drop * link / count)
            decor(group, at, "chain", drop / count / CHAIN, rides=pan, color=(50, 45, 45),
                  tilt=56 * reach / drop)
