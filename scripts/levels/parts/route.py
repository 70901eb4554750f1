"""The chain of waypoints that the autopilot follows."""
from ..entity import Entity, Value
from ..errors import LevelError
from ..level import Group
from ..space import At
from .puzzles import Pedestal


class Route:
    """Each call adds a waypoint on the ground. `keys` are an info_route's, such as `route`."""

    def __init__(self, group: Group, start: Entity) -> None:
        if start.classname != "info_player_start" or "target" in start.keys:
            raise LevelError("a Route begins at a start that has none yet. Keep a waypoint to "
                             "one way through with route='expert' or the like")
        self._group = group
        self._last = start

    def hop(self, at: At, **keys: Value) -> "Route":
        waypoint = self._group.entity("info_route", origin=at, **keys)
        self._last.set(target=waypoint)
        self._last = waypoint
        return self

    def jump(self, at: At, charge: float = 1, **keys: Value) -> "Route":
        """Comes here by one Power bounce from the waypoint before."""
        if not 0 < charge <= 1:
            raise LevelError(f"jump: charge must be above 0 and at most 1, not {charge:g}")
        return self.hop(at, charge=charge, **keys)

    def bound(self, at: At, charge: float = 1, **keys: Value) -> "Route":
        """Comes by as many Power bounces as it takes, at full speed, over unbroken ground."""
        return self.jump(at, charge, action="bound", **keys)

    def glide(self, through: At, **keys: Value) -> "Route":
        """Flies through a point in the air: by a jump if given a `charge`, or on an updraught."""
        return self.hop(through, action="glide", **keys)

    def wait(self, at: At, when: str = "passing", **keys: Value) -> "Route":
        """Paces itself so as to go straight on from here, and plants only if it cannot."""
        return self.hop(at, action="wait", when=when, **keys)

    def catch(self, at: At, prop: Entity, **keys: Value) -> "Route":
        """Takes the prop on the way to `at` without stopping, whether it lies or flies."""
        return self.grab(at, prop, when="passing", **keys)

    def grab(self, at: At, prop: Entity, **keys: Value) -> "Route":
        """Stands at `at`, which is within reach of the prop, and takes it."""
        return self.hop(at, action="grab", prop=prop, **keys)

    def place(self, pedestal: Pedestal, **keys: Value) -> "Route":
        return self.hop(pedestal.top, action="place", parent=pedestal.trigger.keys.get("parent"),
                        **keys)

    def drop(self, at: At, **keys: Value) -> "Route":
        """Sets down what it carries at `at`."""
        return self.hop(at, action="place", **keys)

    def stomp(self, at: At, charge: float = 1, **keys: Value) -> "Route":
        """Comes by one Power bounce, and dives onto `at`."""
        return self.jump(at, charge, action="stomp", **keys)

    def throw(self, target: At | Pedestal, **keys: Value) -> "Route":
        """Throws from the waypoint before: planted, or with `when` passing or leaving it."""
        if isinstance(target, At):
            return self.hop(target, action="throw", **keys)
        return self.throw(target.top, parent=target.trigger.keys.get("parent"), **keys)
