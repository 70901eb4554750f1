"""Writes each scripted level's .map, or checks that it is in step with its script."""
import argparse
import runpy
import sys
import traceback
from pathlib import Path

from .errors import LevelError
from .header import read_header, with_header
from .level import Level
from .map_text import map_text
from .medals import add_medals

ROOT = Path(__file__).resolve().parents[2]
SCRIPTS = "scripts/levels/maps"


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/make-levels", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME",
                        help=f"a script in {SCRIPTS}, less its .py; all of them by default")
    parser.add_argument("--check", action="store_true",
                        help="write nothing, and exit with 1 if a map is out of step")
    options = parser.parse_intermixed_args()
    known = sorted(path.stem for path in (ROOT / SCRIPTS).glob("[!_.]*.py"))
    for name in options.names:
        if name not in known:
            parser.error(f"there is no {SCRIPTS}/{name}.py; the scripts are " + ", ".join(known))
    problems = [] if options.names else _orphans(known)
    for name in options.names or known:
        try:
            wrote = make(name, options.check)
            print(f"wrote {map_path(name)}" if wrote else f"{map_path(name)} is in step")
        except (LevelError, OSError) as error:
            problems.append(str(error))
    for problem in problems:
        print(problem, file=sys.stderr)
    return 1 if problems else 0


def map_path(name: str) -> str:
    folder = {"starter": "editor", "ending": "stages"}.get(name, "levels")
    return f"assets/{folder}/{name}.map"


def make(name: str, check: bool) -> bool:
    """Returns whether the map had to be written, which with `check` is an error instead."""
    script, target = f"{SCRIPTS}/{name}.py", map_path(name)
    if not (name.isascii() and name.replace("-", "_").replace("_", "").isalnum()):
        raise LevelError(f"{script}: name a script with letters, digits, _ and -")
    wanted = with_header(_run(script, name), target, script)
    path = ROOT / target
    if path.exists():
        found = _read(path)
        if found == wanted:
            return False
        header = read_header(found, target)
        if header is None or header.edited:
            raise LevelError(
                f"{target} was {'edited' if header else 'made'} by hand, but it has a script, "
                f"{script}. A level has one source: delete the map and run scripts/make-levels, "
                "or delete the script")
    if check:
        raise LevelError(f"{target} is {'out of step with' if path.exists() else 'not made from'} "
                         f"{script}: run scripts/make-levels {name}")
    # A running game reloads the map, and must not see half of it.
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".map.tmp")
    draft.write_bytes(wanted.encode())
    draft.replace(path)
    return True


def _run(script: str, name: str) -> str:
    path = str(ROOT / script)
    try:
        build = runpy.run_path(path).get("build")
        level = build() if callable(build) else None
        if not isinstance(level, Level):
            raise LevelError("it needs a function build() that returns a Level")
        add_medals(level, ROOT, name)
        return map_text(level)
    except Exception as error:
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__)
                 if frame.filename == path]
        where = f"{script}:{lines[-1]}" if lines else script
        kind = "" if isinstance(error, LevelError) else f"{type(error).__name__}: "
        raise LevelError(f"{where}: {kind}{error}") from error


def _orphans(known: list[str]) -> list[str]:
    scripted = {map_path(name) for name in known}
    problems = []
    for path in sorted((ROOT / "assets").rglob("*.map")):
        target = path.relative_to(ROOT).as_posix()
        header = None if target in scripted else read_header(_read(path), target)
        if header:
            problems.append(f"{target} is generated from {header.script}, which is gone. Delete "
                            "the map, or delete the comment that says so and edit it by hand")
    return problems


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")
