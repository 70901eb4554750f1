"""A scripted level's medal times, which scripts/ghosts keeps in a file beside the scripts."""
import json
from pathlib import Path

from .errors import LevelError
from .level import Level

MEDALS = ("platinum", "gold", "silver", "bronze")  # from the shortest time


def medals_path(name: str) -> str:
    return f"scripts/levels/medals/{name}.json"


def add_medals(level: Level, root: Path, name: str) -> None:
    path = root / medals_path(name)
    if not path.exists():
        return
    if any(medal in level.world.keys for medal in MEDALS):
        raise LevelError(f"the medal times are in {medals_path(name)}: take them out of the script")
    try:
        level.world.set(**json.loads(path.read_bytes()))
    except (ValueError, TypeError) as error:
        raise LevelError(f"{medals_path(name)} cannot be read ({error}): delete it, and run "
                         f"scripts/ghosts {name}") from error
