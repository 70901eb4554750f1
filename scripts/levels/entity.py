"""An entity of any class, and the text of its keys."""
import math
import re
from collections.abc import Iterable
from typing import Union

from .brush import Brush
from .errors import LevelError
from .space import At, metres

# An At is written as its point in map units, an Entity as its name, and None not at all.
Value = Union[str, float, tuple[float, ...], At, "Entity", None]


class Entity:
    def __init__(self, classname: str, brushes: Iterable[Brush] = (), /, **keys: Value) -> None:
        self.classname = _word(classname)
        self.brushes = list(brushes)
        self.keys: dict[str, Union[str, Entity]] = {}
        self.set(**keys)

    def set(self, /, **keys: Value) -> "Entity":
        """Sets keys, or with None removes them. A last _ is dropped, so `return_` is `return`."""
        for key, value in keys.items():
            key = _word(key.removesuffix("_"))
            if key == "classname":
                raise LevelError("classname is an entity's first argument, not a key")
            if key == "targetname" and not isinstance(value, str | None):
                raise LevelError(f"targetname must be text, not {value!r}")
            if value is None:
                self.keys.pop(key, None)
            else:
                self.keys[key] = value if isinstance(value, Entity) else _text(key, value)
        return self


def number(value: float) -> str:
    """To three decimals, with no exponent, needless zero or -0."""
    if not math.isfinite(value):
        raise LevelError(f"{value} is not a finite number")
    text = f"{value:.3f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def quotable(what: str, text: str) -> str:
    # Readers of .map files disagree about escapes, so nothing that needs one is written.
    if '"' in text or "\\" in text or not text.isprintable():
        raise LevelError(f"{what} cannot hold a double quote, a backslash or a control character "
                         f"such as a line break: {text!r}")
    return text


def _word(word: str) -> str:
    if not re.fullmatch(r"\w+", word, re.ASCII):
        raise LevelError(f"{word!r} is not a class or a key: use letters, digits and _")
    return word.lower()


def _text(key: str, value: object) -> str:
    if isinstance(value, str):
        return quotable(key, value)
    if isinstance(value, At):
        value = metres(value.x, value.y, value.z)
    values = value if isinstance(value, tuple) else (value,)
    if not values or not all(isinstance(each, int | float) for each in values):
        raise LevelError(f"{key} takes text, numbers, an At or an Entity, "
                         f"not this {type(value).__name__}")
    return " ".join(map(number, values))
