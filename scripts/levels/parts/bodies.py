"""Machines that swing, tip and sag under a weight."""
import math
from dataclasses import dataclass

from ..brush import Brush, Paint
from ..entity import Entity
from ..errors import LevelError, need_positive
from ..level import Group
from ..shapes import bar, box, extrude, prism, wheel
from ..space import At, direction
from .joints import ball_joint, body, hinge, rope, slider

DECK = Paint("planks", "wood")
BOARD = 0.1875  # the thickness of a plank or a pan


@dataclass(frozen=True)
class SeeSaw:
    plank: Entity
    near: At  # where to land
    far: At  # where to put what is thrown


@dataclass(frozen=True)
class Deck:
    """A body to stand on, and the middle of its top as the map has it."""

    body: Entity
    top: At


def gantry(group: Group, at: At, width: float, height: float, splay: float = 2) -> At:
    """Two A-frames and a beam, which `at` faces through. Returns the middle of its underside."""
    need_positive("gantry", width=width, height=height, splay=splay)
    for side in (-1, 1):
        foot = at.step(left=side * width / 2)
        for way in (-1, 1):
            group.solid(extrude(foot, [(way * splay, 0), (way * (splay + 0.375), 0),
                                       (way * 0.375, height), (0, height)], 0.375, "wood"))
    group.solid(box(at.step(up=height), 0.875, width + 1, 0.5, DECK))
    return at.step(up=height)


def see_saw(group: Group, at: At, length: float = 7, width: float = 2, mass: float = 20,
            name: str | None = None) -> SeeSaw:
    """A level plank whose far end rests on a block, and has a rim to keep a key on it."""
    need_positive("see_saw", length=length, width=width)
    height, arm = 0.5, length / 2
    under, top = at.step(up=height), at.step(up=height + BOARD)
    group.solid(extrude(at, [(-0.625, 0), (0.625, 0), (0, height)], width + 0.5,
                        group.palette.trim),
                box(at.step(arm - 0.75), 0.5, width - 0.5, height - 0.0625, group.palette.trim))
    plank = body(group, box(under.step(width / 2), length - width, width, BOARD, DECK),
                 box(under.step(width / 2 - arm), width, width, BOARD, Paint("bounce", "wood")),
                 box(top.step(arm - 0.0625), 0.125, width, 0.125, "gold"), mass=mass, name=name)
    hinge(group, under, plank, limits=(-height / arm * 180 / math.pi, 0), spring=150, damping=5)
    return SeeSaw(plank, top.step(width / 2 - arm), top.step(arm - 0.75))


def scales(group: Group, at: At, span: float = 8, height: float = 7,
           name: str | None = None) -> list[Deck]:
    """A beam that lies the way `at` faces, with a pan under each end: the back one first."""
    need_positive("scales", span=span, height=height - 3)
    pivot = at.step(up=height)
    for side in (-1, 1):
        group.solid(box(at.step(left=side * 0.625), 1, 0.5, height + 0.5, "marble", taper=0.375))
    group.solid(box(at, 2, 2.5, 0.375, group.palette.trim, 0.375))
    beam = body(group, extrude(pivot, [(-span / 2, 0), (0, -0.375), (span / 2, 0), (0, 0.375)],
                               0.375, "gold"), mass=80, name=name)
    hinge(group, pivot, beam, limits=(-12, 12), spring=20000, damping=6000)
    pans = []
    for way, side_name in ((-1, "back"), (1, "front")):
        top = at.step(way * span / 2, up=1.25)
        pan = body(group, prism(top.step(up=-0.25), 12, 1.25, 0.25, "gold", taper=-0.25), mass=60,
                   name=name and f"{name}_{side_name}")
        for corner in range(3):
            rope(group, pivot.step(way * span / 2), pan, top.step(turn=120 * corner + 90).step(1.5),
                 other=beam, damping=30)
        pans.append(Deck(pan, top))
    return pans


def pendulum(group: Group, pivot: At, length: float, lean: float = 45, radius: float = 1,
             mass: float = 300, name: str | None = None) -> Entity:
    """A disc on a rod, let go `lean` degrees ahead of hanging. `length` reaches its middle."""
    need_positive("pendulum", length=length - radius, radius=radius)
    cos, sin = direction(lean)
    bob = body(group, bar(pivot, lean - 90, 0, length - radius / 2, 0.125, 0.125, "metal"),
               wheel(pivot.step(length * sin, up=-length * cos), 12, radius, 0.5, "gold"),
               mass=mass, name=name)
    hinge(group, pivot, bob)
    return bob


def swing(group: Group, beam: At, drop: float, width: float = 3, mass: float = 80,
          name: str | None = None) -> Deck:
    """A square deck on four ropes, `drop` under `beam`, which swings the way that `beam` faces."""
    need_positive("swing", drop=drop, width=width)
    top, reach = beam.step(up=-drop), width / 2 - 0.125
    deck = body(group, box(top.step(up=-BOARD), width, width, BOARD, DECK), mass=mass, name=name)
    for left in (-reach, reach):
        for ahead in (-reach, reach):
            rope(group, beam.step(left=left), deck, top.step(ahead, left), damping=8)
    return Deck(deck, top)


def wobble_board(group: Group, at: At, radius: float = 2, name: str | None = None) -> Deck:
    """A round table on a sprung ball joint, which leans toward a weight."""
    need_positive("wobble_board", radius=radius)
    under = at.step(up=0.5625)
    group.solid(prism(at, 8, 0.625, 0.5, group.palette.trim, taper=0.75))
    table = body(group, prism(under, 12, radius, BOARD, Paint("ruin_floor", "gold")), mass=60,
                 name=name)
    ball_joint(group, under, table, spring=9000, damping=500)
    return Deck(table, under.step(up=BOARD))


def lily_pad(group: Group, at: At, radius: float = 1.75, dip: float = 1,
             name: str | None = None) -> Deck:
    """A leaf whose top is at `at`, on a sprung stalk that gives by `dip` at most."""
    need_positive("lily_pad", radius=radius, dip=dip)
    pad = body(group, prism(at.step(up=-BOARD), 10, radius * 0.875, BOARD, Paint("grass", "hedge"),
                            taper=-1 / 7), mass=40, name=name)
    pad.brushes.append(prism(at.step(up=-BOARD - 1), 6, 0.125, 1, "hedge"))
    slider(group, at.step(up=-BOARD), pad, limits=(-dip, 0.5), spring=8000, damping=200)
    return Deck(pad, at)


def rope_bridge(group: Group, at: At, length: float, width: float = 3, sag: float = 0.5,
                planks: int = 10, name: str | None = None) -> list[Deck]:
    """Hinged planks that run ahead from `at`, the edge of one bank, with posts at both ends."""
    need_positive("rope_bridge", length=length, width=width, sag=sag)
    if planks < 2:
        raise LevelError(f"rope_bridge: it needs 2 planks or more, not {planks}")

    def curve(index: float) -> tuple[float, float]:
        share = index / planks
        return (length * share, -4 * sag * share * (1 - share))

    def board(index: int) -> Brush:
        (x0, z0), (x1, z1) = curve(index + 0.04), curve(index + 0.96)
        return extrude(at, [(x0, z0), (x0, z0 - BOARD), (x1, z1 - BOARD), (x1, z1)], width, DECK)

    def on_curve(index: float, up: float = 0) -> At:
        ahead, drop = curve(index)
        return at.step(ahead, up=drop + up)

    boards = [body(group, board(i), mass=30, name=name and f"{name}{i + 1}") for i in range(planks)]
    for i in range(planks + 1):
        hinge(group, on_curve(i, -BOARD / 2), boards[min(i, planks - 1)],
              other=boards[i - 1] if 0 < i < planks else None, damping=60)
    for ahead in (-0.375, length + 0.375):
        for side in (-1, 1):
            group.solid(prism(at.step(ahead, side * (width / 2 + 0.25)), 6, 0.1875, 1.5, "wood"))
    return [Deck(each, on_curve(i + 0.5)) for i, each in enumerate(boards)]
