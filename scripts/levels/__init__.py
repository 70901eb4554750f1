"""Parts from which a script builds a level. See docs/level-scripts.md."""
from .brush import Brush, Paint, loft
from .entity import Entity
from .errors import LevelError
from .level import Group, Level
from .palette import PALETTES, Palette
from .parts.bodies import (Deck, SeeSaw, gantry, lily_pad, pendulum, rope_bridge, scales, see_saw,
                           swing, wobble_board)
from .parts.buildings import Doorway, Opening, arch, hall, pillar
from .parts.dressing import decor, hint, light
from .parts.fair import bunting, tent
from .parts.joints import ball_joint, body, hinge, rope, slider
from .parts.puzzles import Pedestal, door, key, lift, pedestal, plate, prop
from .parts.race import carrot, checkpoint, finish, killbox, start
from .parts.route import Route
from .parts.surfaces import belt, breakable, drum, phantom_bridge, toadstool, wind
from .parts.terrain import island, path, paving, pool, ramp, stairs
from .parts.turning import drawbridge, sails, sweeper, turntable
from .shapes import bar, box, extrude, lathe, prism, slab, wedge, wheel
from .space import At, direction, metres, turned

__all__ = [
    "At", "Brush", "Deck", "Doorway", "Entity", "Group", "Level", "LevelError", "Opening",
    "PALETTES", "Paint", "Palette", "Pedestal", "Route", "SeeSaw", "arch", "ball_joint", "bar",
    "belt", "body", "box", "breakable", "bunting", "carrot", "checkpoint", "decor", "direction",
    "door", "drawbridge", "drum", "extrude", "finish", "gantry", "hall", "hinge", "hint", "island",
    "key", "killbox", "lathe", "lift", "light", "lily_pad", "loft", "metres", "path", "paving",
    "pedestal", "pendulum", "phantom_bridge", "pillar", "plate", "pool", "prism", "prop", "ramp",
    "rope", "rope_bridge", "sails", "scales", "see_saw", "slab", "slider", "stairs", "start",
    "sweeper", "swing", "tent", "toadstool", "turned", "turntable", "wedge", "wheel", "wind",
    "wobble_board",
]
