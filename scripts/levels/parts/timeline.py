"""One key that works several movers, each in its turn."""
from collections.abc import Sequence

from ..brush import Brush
from ..entity import Entity
from ..errors import need_positive
from ..level import Group
from ..shapes import box
from ..space import At, Vec, metres
from .puzzles import prop

WEIGHT = 0.125  # its size


class Timeline:
    """A trigger has one target, so give it `mover`, which draws plates over a weight as it slides.

    The mover is `brushes`, and slides by `offset` along one axis. It runs back when the trigger
    goes off. The weight lies at `at`, which is out of the rider's sight and reach.
    """

    def __init__(self, group: Group, at: At, brushes: Sequence[Brush], offset: Vec, seconds: float,
                 name: str) -> None:
        need_positive("Timeline", seconds=seconds)
        self._group, self._at = group, At(at.x, at.y, at.z)
        self._offset, self._seconds = offset, seconds
        group.solid(box(self._at.step(up=-0.25), 1, 1, 0.25, "clip"))
        prop(group, self._at, (WEIGHT, WEIGHT, WEIGHT), 2, name=f"{name}_weight").set(grabbable=0)
        self.mover = group.entity("func_mover", *brushes, targetname=name, offset=metres(*offset),
                                  time=seconds)

    def cue(self, target: Entity, after: float = 0.125, chime: str | None = None,
            sign: Brush | None = None) -> None:
        """Opens `target` that many seconds in.

        A plate's emblem is drawn on its target's broadest brush, and would ask for a weight. So the
        target is given an unseen one that is broader: far below and aside, where it
        cannot rise into the weight, or else `sign`.
        """
        need_positive("cue", after=after, seconds_left=self._seconds - after)
        share = after / self._seconds
        x, y, z = (-way * (1 + share) / 2 for way in self._offset)
        length, width, height = (abs(way) * (1 - share) + WEIGHT for way in self._offset)
        foot = self._at.step(x, y, z + (WEIGHT - height) / 2)
        plate = box(foot, length, width, height, "trigger")
        self._group.entity("trigger_plate", plate, mass=1, target=target, parent=self.mover,
                           chime=chime)
        sign = sign or box(At(-60, 0, self._at.z - 20), 20, 20, 0.25, "clip")
        if sign not in target.brushes:
            target.brushes.append(sign)
