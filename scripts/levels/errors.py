"""What the library raises for an author's mistake."""


class LevelError(Exception):
    """A mistake in a level's script. The command adds the script's name and line."""


def need_positive(part: str, **sizes: float) -> None:
    for name, size in sizes.items():
        if not size > 0:
            raise LevelError(f"{part}: {name} must be above 0, not {size:g}")
