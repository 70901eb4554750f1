"""Makes a contact sheet of each level: two overviews, and frames along its expert route.

It needs xvfb and ImageMagick's montage.
"""
import argparse
import math
import subprocess
import tempfile
from pathlib import Path

from levels import LevelError
from levels.space import UNIT, Vec

from .shipped import POGOLAB, TICKS_A_SECOND, Shipped, for_each, lab, level_parser

Tile = tuple[str, Path]  # its label and its picture


def run(*command: object) -> None:
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True)
    if done.returncode:
        raise LevelError(done.stderr.strip() or done.stdout.strip())


def overviews(level: Shipped) -> list[str]:
    """Looks down at the route from two sides."""
    points = [[float(word) * UNIT for word in entity.get("origin", "0 0 0").split()]
              for entity in level.all_of("info_player_start") + level.all_of("info_route")]
    low, high = ([pick(axis) for axis in zip(*points)] for pick in (min, max))
    centre = [(a + b) / 2 for a, b in zip(low, high)]
    reach = math.dist(low, high) * 0.6 + 12
    ways: list[Vec] = [(-0.45, -0.65, 0.6), (0.3, 0.4, 0.85)]
    return [",".join(f"{value:.1f}" for value in
                     [*(middle + reach * share for middle, share in zip(centre, way)), *centre])
            for way in ways]


def fly(level: Shipped, folder: Path, route: str) -> tuple[Path, int]:
    """A recording and its length. One that fails is pictured too, as far as it gets."""
    level.make()
    answer = lab("solve", level.name, "--route", route, "--record", folder / "run.pogo")
    if not answer["finished"]:
        print(answer["failure"])
    return next(folder.glob("*.pogo")), answer["ticks"]


def shoot(recording: Path, shots: list[tuple[str, str]], options: argparse.Namespace) -> list[Tile]:
    """Each shot is a label, and a value for --shot."""
    run("xvfb-run", "-a", POGOLAB.with_name("pogocrypt"), recording, "--size", options.size,
        "--quality", options.quality, *([] if options.hud else ["--no-hud"]),
        "--screenshot", recording.with_name("shot.png"), *(f"--shot={shot}" for _, shot in shots))
    return [(label, recording.with_name(f"shot-{i:03}.png"))
            for i, (label, _) in enumerate(shots, 1)]


def paste(tiles: list[Tile], sheet: Path, across: int) -> None:
    sheet.parent.mkdir(parents=True, exist_ok=True)
    run("montage", *(word for label, picture in tiles for word in ("-label", label, picture)),
        "-tile", f"{min(across, len(tiles))}x", "-geometry", "+2+2", sheet.absolute())
    print(sheet)


def level_sheet(level: Shipped, folder: Path, options: argparse.Namespace) -> None:
    recording, ticks = fly(level, folder, options.route)
    moments = sorted(min(round(seconds * TICKS_A_SECOND), ticks) for seconds in options.at)
    views = options.view or ([] if moments else overviews(level))
    if not moments and not options.view:
        moments = [(ticks - 1) * i // max(options.frames - 1, 1) for i in range(options.frames)]
    shots = [(view, f"0,{view}") for view in views]
    shots += [(f"{tick / TICKS_A_SECOND:.1f} s", str(tick)) for tick in moments]
    paste(shoot(recording, shots, options), options.folder / f"{level.name}.png", 4)


def one_frame(level: Shipped, folder: Path, options: argparse.Namespace) -> list[Tile]:
    recording, ticks = fly(level, folder, options.route)
    return shoot(recording, [(level.name, str(round(ticks * options.together)))], options)


def main() -> int:
    parser = level_parser("level-sheet", __doc__)
    add = parser.add_argument
    add("--together", nargs="?", const=0.4, type=float, metavar="SHARE",
        help="one sheet, all.png, with a frame of each level, this far (0.4) along its route")
    add("--at", action="append", default=[], type=float, metavar="SECONDS",
        help="only this moment; may be repeated")
    add("--view", action="append", metavar="X,Y,Z,X,Y,Z",
        help="only this view, from one point toward another; may be repeated. Write --view=-1,...")
    add("--frames", type=int, default=14, help="along the route; 14 by default")
    add("--route", default="expert", choices=("main", "expert", "carrots"))
    add("--size", default="400x225", help="of a frame; 400x225 by default")
    add("--quality", default="medium", choices=("low", "medium", "high"))
    add("--hud", action="store_true", help="show the timer and the hints")
    add("--folder", type=Path, default=POGOLAB.parents[1] / "sheets",
        help="build/sheets by default")
    options = parser.parse_intermixed_args()
    with tempfile.TemporaryDirectory() as scratch:
        def fresh() -> Path:
            return Path(tempfile.mkdtemp(dir=scratch))

        if options.together is None:
            return for_each(options.names, lambda level: level_sheet(level, fresh(), options))
        tiles: list[Tile] = []
        status = for_each(options.names,
                          lambda level: tiles.extend(one_frame(level, fresh(), options)))
        if tiles:
            paste(tiles, options.folder / "all.png", 6 if len(tiles) > 16 else 4)
        return status
