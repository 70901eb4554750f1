"""Writes a level's entities in the Standard .map format, with TrenchBroom's groups."""
from .brush import Face
from .entity import Entity, number
from .errors import LevelError
from .level import Level
from .space import metres

TEXTURE_SCALE = 0.25  # a shipped texture then covers 4 m


def map_text(level: Level) -> str:
    rows: list[tuple[Entity, int | None]] = [(level.world, None)]
    for group_id, group in enumerate(level.groups, 1):
        rows.append((Entity("func_group", group.brushes, _tb_type="_tb_group",
                            _tb_name=group.name, _tb_id=group_id), None))
        rows += [(entity, group_id) for entity in group.entities]
    names = _names([entity for entity, _ in rows])
    lines = []
    for index, (entity, owner) in enumerate(rows):
        keys = {"classname": entity.classname}
        if entity in names:
            keys["targetname"] = names[entity]
        for key, value in entity.keys.items():
            keys[key] = value if isinstance(value, str) else names[value]
        if owner:
            keys["_tb_group"] = str(owner)
        lines += [f"// entity {index}", "{", *(f'"{key}" "{text}"' for key, text in keys.items())]
        for brush_index, brush in enumerate(entity.brushes):
            lines += [f"// brush {brush_index}", "{", *map(_face_text, brush), "}"]
        lines.append("}")
    return "\n".join(lines) + "\n"


def _names(entities: list[Entity]) -> dict[Entity, str]:
    """Every name that was given, and one such as route1 for each other entity that is linked to."""
    names: dict[Entity, str] = {}
    taken = set()
    linked = set()
    known = set(entities)
    for entity in entities:
        for key, value in entity.keys.items():
            if isinstance(value, Entity):
                if value not in known:
                    raise LevelError(f"the {key} of a {entity.classname} is a {value.classname} "
                                     "that is not in this level")
                linked.add(value)
            elif key == "targetname":
                if value in taken:
                    raise LevelError(f"two entities are named {value!r}")
                names[entity] = value
                taken.add(value)
    for entity in entities:
        if entity in linked and entity not in names:
            stem, count = entity.classname.rpartition("_")[2], 1
            while f"{stem}{count}" in taken:
                count += 1
            names[entity] = f"{stem}{count}"
            taken.add(names[entity])
    return names


def _face_text(face: Face) -> str:
    points = " ".join(f"( {' '.join(map(number, metres(*point)))} )" for point in face.points)
    return (f"{points} {face.texture} 0 0 {number(face.texture_turn)} "
            f"{TEXTURE_SCALE} {TEXTURE_SCALE}")
