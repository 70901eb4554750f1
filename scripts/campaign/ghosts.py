"""Makes each level's map, records its author's ghost and sets its medals."""
import json
import math
import re
import shlex

from levels import LevelError
from levels.command import ROOT
from levels.medals import MEDALS, medals_path

from .shipped import Answer, Shipped, finish_seconds, for_each, lab, level_parser

RUNS = 20
TABLE_RUNS = 40


def round_up(seconds: float, steps_a_second: int) -> float:
    return math.ceil(round(seconds * steps_a_second, 6)) / steps_a_second


def medal_times(ghost: float, rhythm: float, careful: float,
                fastest: float | None) -> dict[str, float]:
    """`rhythm` and `careful` are the jittered autopilot's times on the expert and main routes."""
    gold = round_up(max(ghost, rhythm) * 1.03, 10)
    silver = round_up(max(careful, gold) * 1.2, 1)
    times = {"gold": gold, "silver": silver, "bronze": round_up(silver * 1.6, 1)}
    if fastest is None:
        return times
    platinum = round_up(min(fastest * 1.08, (fastest + gold) / 2), 10)
    if not fastest <= platinum < gold:
        raise LevelError(f"the searched run, of {fastest:.2f} s, leaves no room under gold's "
                         f"{gold:g} s: search for longer")
    return {"platinum": platinum, **times}


def with_errors(level: Shipped, route: str) -> Answer:
    """Where no try gets through with 50 ms of jitter, it is played with less."""
    for jitter in (50, 25, 12):
        answer = level.solve("--route", route, "--jitter", jitter, "--runs", RUNS)
        if answer["rate"] > 0:
            return answer
    raise LevelError(f"no try gets through the {route} route, even with 12 ms of jitter")


def set_medals(level: Shipped, times: dict[str, float]) -> None:
    if level.is_scripted:
        path = ROOT / medals_path(level.name)
        path.parent.mkdir(exist_ok=True)
        path.write_text(json.dumps(times) + "\n")
        level.make()
        return
    text = re.sub(rf'^"({"|".join(MEDALS)})" .*\n', "", level.map.read_text(), flags=re.MULTILINE)
    world = '"classname" "worldspawn"\n'
    keys = "".join(f'"{medal}" "{time:g}"\n' for medal, time in times.items())
    level.map.write_text(text.replace(world, world + keys, 1))


def record(level: Shipped, search: list[str] | None) -> None:
    level.make()
    level.solve("--route", "expert")  # a failure would leave a recording among the ghosts
    ghost = level.solve("--route", "expert", "--record", level.ghost)["seconds"]
    if search is not None:
        level.fastest.parent.mkdir(exist_ok=True)
        lab("search", level.name, "--record", level.fastest, *search)
    fastest = finish_seconds(level.fastest)
    if search is not None and fastest is None:
        raise LevelError("the search found no finish")
    times = medal_times(ghost, with_errors(level, "expert")["clean_seconds"],
                        with_errors(level, "main")["clean_seconds"], fastest)
    set_medals(level, times)
    if fastest is None and level.fastest.exists():
        level.fastest.unlink()
        print(f"{level.name}: removed the searched ghost, which no longer verifies")
    print(f"{level.name}: ghost {ghost:.2f} s; "
          + ", ".join(f"{medal} {time:g}" for medal, time in times.items()))


def print_row(level: Shipped, seed: int) -> None:
    main = level.solve("--jitter", 50, "--runs", TABLE_RUNS, "--seed", seed)
    expert, solver = level.solve("--route", "expert"), lab("solve", level.name, "--mode", "solver")
    print("| " + " | ".join([
        f"`{level.name}`",
        *(f"{run['seconds']:.1f}" if run["finished"] else "" for run in (main, expert, solver)),
        f"{expert['still_share']:.0%}", ", ".join(f"{time:g}" for time in level.medals.values()),
        ", ".join(f"{100 * section['rate']:.0f}" for section in main["sections"]),
        f"{100 * main['rate']:.0f}"]) + " |")


def main() -> int:
    parser = level_parser("ghosts", __doc__)
    parser.add_argument("--platinum", action="store_true",
                        help="also search for the fastest run, which takes far longer")
    parser.add_argument("--search", metavar="OPTIONS", type=shlex.split,
                        help="the same, with these for pogolab search: --search='--effort 10'")
    parser.add_argument("--table", action="store_true",
                        help="change nothing, and print the table in docs/performance.md")
    parser.add_argument("--seed", type=int, default=1, help="of the table's errors")
    options = parser.parse_intermixed_args()
    if options.table:
        print("| Level | Main | Expert | Solver mode | Still | Medals | Each section, first try (%)"
              " | All sections (%) |\n|---|--:|--:|--:|--:|---|---|--:|")
        return for_each(options.names, lambda level: print_row(level, options.seed))
    search = options.search or ([] if options.platinum else None)
    return for_each(options.names, lambda level: record(level, search))
