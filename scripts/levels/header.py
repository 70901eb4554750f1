"""The comment that begins a generated map, by which it is told from one made by hand."""
import re
import zlib
from dataclasses import dataclass

# TrenchBroom looks for these on the first two lines.
EDITOR_LINES = "// Game: Pogo Crypt\n// Format: Standard\n"
_MARK = re.compile(r"^// (\S+) is generated from (\S+) \(checksum (\w+)\)\.\n", re.MULTILINE)
_ADVICE = "// Change that file through its script. A copy, or a new map begun from it, is yours.\n"


@dataclass(frozen=True)
class Header:
    script: str
    edited: bool  # the file is no longer what was generated


def with_header(body: str, map_path: str, script: str) -> str:
    checksum = _checksum(EDITOR_LINES + _ADVICE + body)
    mark = f"// {map_path} is generated from {script} (checksum {checksum}).\n"
    return EDITOR_LINES + mark + _ADVICE + body


def read_header(text: str, map_path: str) -> Header | None:
    """None for a map made by hand, which includes a copy of a generated one under another name."""
    mark = _MARK.search(text)
    if not mark or mark[1] != map_path:
        return None
    return Header(mark[2], edited=mark[3] != _checksum(text[:mark.start()] + text[mark.end():]))


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"
