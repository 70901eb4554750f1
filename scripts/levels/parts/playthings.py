"""What a playground has: baskets, a catapult, hopscotch and a slide."""
from collections.abc import Sequence

from ..brush import Paint
from ..entity import Entity
from ..level import Group
from ..shapes import bar, box, extrude, prism
from ..space import At, direction, metres
from .bodies import SeeSaw
from .joints import body, hinge
from .puzzles import Pedestal

PAINTS = ("boards_red", "parquet", "boards_blue", "boards_white")


def basket(group: Group, top: At, width: float, tag: str | None, opens: Entity, name: str,
           board: float = 3, rides: Entity | None = None, lead: float = 0) -> Pedestal:
    """A tray that catches a key, even `lead` short of it, with a `board` that high behind."""
    half = width / 2
    brushes = [box(top.step(up=-0.5), width * 0.6, width * 0.6, 0.5, "boards_white", taper=-2 / 3)]
    for side in range(4):
        brushes.append(box(top.step(turn=90 * side).step(half - 0.125, -0.125), 0.25, width - 0.25,
                           0.25, "boards_red"))
    if board:
        back = top.step(half + 0.125, up=-0.25)
        brushes.append(box(back, 0.25, width + 1, board + 0.25, "boards_white"))
        group.entity("func_illusionary", *(
            extrude(back.step(-0.125, up=0.25 + board / 2, turn=90),
                    [(-reach, 0), (0, -reach), (reach, 0), (0, reach)], proud, paint)
            for reach, proud, paint in ((min(board, width) * 0.42, 0.125, "boards_red"),
                                        (min(board, width) * 0.2, 0.25, "gold"))))
    (rides or group).brushes.extend(brushes)
    volume = box(top, width + 2 * lead, width, max(board, 2), "trigger")
    return Pedestal(group.entity("trigger_key", volume, targetname=name, tag=tag, target=opens,
                                 parent=rides, catch=True), top)


def catapult(group: Group, at: At, name: str) -> SeeSaw:
    """A see-saw whose long end, ahead, is down and carries a tray.

    A stomp sends 1.5 kg over 20 m up, and 9 kg over 12 m. The plank stops before it is level, so
    the load always goes ahead, and a solver's leg cannot go on driving it.
    """
    reach, tilt = 7, 12
    cos, sin = direction(tilt)
    pivot = at.step(up=reach * sin + 0.375)

    def along(ahead: float) -> At:
        return pivot.step(ahead * cos + 0.125 * sin, up=0.125 * cos - ahead * sin)

    group.solid(extrude(at, [(-0.875, 0), (0.875, 0), (0, pivot.z - at.z - 0.125)], 3.5,
                        "boards_blue"))
    plank = body(group, bar(pivot, -tilt, -4, -1.5, 0.25, 3, Paint("bounce", "boards_white")),
                 bar(pivot, -tilt, -1.5, reach - 1.25, 0.25, 1.5, "boards_red"),
                 bar(pivot, -tilt, reach - 1.25, reach, 0.25, 1.5, "gold"),
                 mass=12, name=name)
    hinge(group, pivot, plank, limits=(-8, 0), spring=100, damping=5)
    return SeeSaw(plank, along(-2.75), along(reach - 0.625))


def hopscotch(group: Group, tops: Sequence[At], sunk: float, name: str) -> Entity:
    """Painted rafts that wait `sunk` under their `tops`, and rise when a trigger opens them."""
    brushes = [box(top.step(up=-sunk - 0.4375), 5.5, 5.5, 0.4375,
                   Paint(PAINTS[i % 3], "boards_white"), 0.5) for i, top in enumerate(tops)]
    return group.entity("func_mover", *brushes, targetname=name, offset=metres(0, 0, sunk), time=1)


def slide(group: Group, at: At, legs: Sequence[tuple[float, float]], foot: float) -> list[At]:
    """Each leg is a length and a drop. It stands on trestles. Returns the ends of the legs."""
    ends = []
    for i, (length, drop) in enumerate(legs):
        for left, width, low, high, paint in ((0, 7, -0.375, 0, ("parquet", "boards_white")[i % 2]),
                                              (3.75, 0.5, -0.5, 1.25, "boards_red"),
                                              (-3.75, 0.5, -0.5, 1.25, "boards_red")):
            group.solid(extrude(at.step(left=left), [(0, low), (length, low - drop),
                                                     (length, high - drop), (0, high)],
                                width, paint))
        at = at.step(length, up=-drop)
        for left in (-3.25, 3.25):
            group.solid(prism(at.step(-0.5, left, foot - at.z), 6, 0.375, at.z - foot - 0.125,
                              "boards_blue"))
        ends.append(at)
    return ends
