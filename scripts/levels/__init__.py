"""Parts from which a script builds a level. See docs/level-scripts.md."""
from .brush import Brush, Paint, loft
from .entity import Entity
from .errors import LevelError
from .level import Group, Level
from .palette import PALETTES, Palette
from .parts.buildings import Doorway, Opening, arch, hall, pillar
from .parts.dressing import decor, hint, light
from .parts.puzzles import Pedestal, door, key, lift, pedestal, plate
from .parts.race import carrot, checkpoint, finish, killbox, start
from .parts.route import Route
from .parts.terrain import island, path, pool, ramp, stairs
from .shapes import box, extrude, prism, wedge
from .space import At, direction, metres

__all__ = [
    "At", "Brush", "Doorway", "Entity", "Group", "Level", "LevelError", "Opening", "PALETTES",
    "Paint", "Palette", "Pedestal", "Route", "arch", "box", "carrot", "checkpoint", "decor",
    "direction", "door", "extrude", "finish", "hall", "hint", "island", "key", "killbox", "lift",
    "light", "loft", "metres", "path", "pedestal", "pillar", "plate", "pool", "prism", "ramp",
    "stairs", "start", "wedge",
]
