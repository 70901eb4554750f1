"""A level, as the named groups that the editor shows."""
from .brush import Brush
from .entity import Entity, Value, quotable
from .errors import LevelError
from .palette import PALETTES, Palette


class Group:
    """What parts are added to."""

    def __init__(self, name: str, palette: Palette) -> None:
        self.name = quotable("a group's name", name)
        self.palette = palette
        self.brushes: list[Brush] = []
        self.entities: list[Entity] = []

    def solid(self, *brushes: Brush) -> None:
        self.brushes += _checked(brushes)

    def entity(self, classname: str, /, *brushes: Brush, **keys: Value) -> Entity:
        """Adds an entity of any class. Give lengths in its keys as `metres(...)` or an At."""
        self.entities.append(Entity(classname, _checked(brushes), **keys))
        return self.entities[-1]


class Level:
    def __init__(self, title: str, look: str = "garden", palette: Palette | None = None,
                 **keys: Value) -> None:
        """`keys` are the worldspawn's others, such as a trial's `unlock`."""
        if palette is None and look not in PALETTES:
            raise LevelError(f"the look {look!r} has no palette: give one, or use one of "
                             + ", ".join(PALETTES))
        self.palette = palette or PALETTES[look]
        self.world = Entity("worldspawn", title=title, look=look, **keys)
        self.groups: list[Group] = []

    def group(self, name: str, palette: Palette | None = None) -> Group:
        if any(group.name == name for group in self.groups):
            raise LevelError(f"there is already a group named {name!r}")
        self.groups.append(Group(name, palette or self.palette))
        return self.groups[-1]


def _checked(brushes: tuple[Brush, ...]) -> tuple[Brush, ...]:
    for brush in brushes:
        if not isinstance(brush, tuple):
            raise LevelError(f"expected a brush, such as box() gives, not this "
                             f"{type(brush).__name__}")
    return brushes
