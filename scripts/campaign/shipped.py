"""A shipped level's files, and pogolab's answers about it."""
import argparse
import json
import os
import re
import subprocess
import sys
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any

from levels import LevelError
from levels.command import ROOT, SCRIPTS, make, map_path
from levels.medals import MEDALS

TICKS_A_SECOND = 120
POGOLAB = Path(os.environ.get("POGOLAB", ROOT / "build/bin/pogolab")).absolute()

Answer = dict[str, Any]


def lab(*arguments: object) -> Answer:
    """The answer of a command that ran, even if what it tried failed."""
    done = subprocess.run([POGOLAB, *map(str, arguments), "--json"], capture_output=True, text=True)
    if done.returncode not in (0, 1) or not done.stdout:
        raise LevelError(done.stderr.strip() or f"pogolab ended with status {done.returncode}")
    answer: Answer = json.loads(done.stdout)
    return answer


def listed(file: str) -> list[str]:
    path = ROOT / "assets/levels" / file
    lines = path.read_text(encoding="utf-8-sig").splitlines() if path.exists() else []
    return [name for line in lines for name in line.partition("#")[0].split()[:1]]


class Shipped:
    def __init__(self, name: str) -> None:
        self.name = name
        self.map = ROOT / map_path(name)
        self.is_scripted = (ROOT / SCRIPTS / f"{name}.py").exists()
        self.ghost = ROOT / f"assets/ghosts/{name}.pogo"
        self.fastest = ROOT / f"assets/ghosts/fastest/{name}.pogo"

    def make(self) -> None:
        if self.is_scripted:
            make(self.name, check=False)
        self.__dict__.pop("entities", None)

    @cached_property
    def entities(self) -> list[dict[str, str]]:
        """Each one's keys. The worldspawn is first."""
        found: list[dict[str, str]] = []
        depth = 0
        for line in map(str.strip, self.map.read_text(encoding="utf-8-sig").splitlines()):
            if line == "{" and depth == 0:
                found.append({})
            depth += (line == "{") - (line == "}")
            if pair := re.fullmatch(r'"([^"]*)"\s+"([^"]*)"', line):
                found[-1][pair[1].lower()] = pair[2]
        return found

    def all_of(self, classname: str) -> list[dict[str, str]]:
        return [entity for entity in self.entities if entity.get("classname") == classname]

    @property
    def kind(self) -> str:
        """One of campaign, trial and tower."""
        world = self.entities[0]
        if float(world.get("tower", 0)):
            return "tower"
        return "trial" if "unlock" in world or self.name in listed("trials.txt") else "campaign"

    @property
    def medals(self) -> dict[str, float]:
        times = {medal: float(self.entities[0].get(medal, 0)) for medal in MEDALS}
        return {medal: time for medal, time in times.items() if time}

    def solve(self, *options: object) -> Answer:
        """Raises unless the autopilot finishes."""
        answer = lab("solve", self.name, *options)
        if not answer["finished"]:
            raise LevelError(f"{answer['route']} route, {answer['mode']} mode: {answer['failure']}")
        return answer


def finish_seconds(ghost: Path) -> float | None:
    """None unless it is there, verifies and finishes."""
    if not ghost.exists():
        return None
    finish = re.search(r"^recording .*\bfinish=([1-9]\d*)", ghost.read_text(), re.MULTILINE)
    verified = subprocess.run([POGOLAB, "verify", ghost], capture_output=True).returncode == 0
    return int(finish[1]) / TICKS_A_SECOND if finish and verified else None


def level_parser(program: str, description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog=f"scripts/{program}", description=description)
    parser.add_argument("names", nargs="*", metavar="NAME",
                        help="a shipped level; by default all in campaign.txt and trials.txt")
    return parser


def for_each(names: list[str], job: Callable[[Shipped], object]) -> int:
    """Goes on past a level whose job raises or returns False. Returns the exit status."""
    status = 0
    for name in names or listed("campaign.txt") + listed("trials.txt"):
        try:
            level = Shipped(name)
            if not (level.is_scripted or level.map.exists()):
                raise LevelError(f"there is no {SCRIPTS}/{name}.py or {map_path(name)}")
            status |= job(level) is False
        except (LevelError, OSError) as error:
            print(f"{name}: {error}", file=sys.stderr)
            status = 1
        sys.stdout.flush()
    return status
