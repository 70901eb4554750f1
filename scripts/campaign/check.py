"""Says whether each level is done, and if not then why. It changes nothing."""
from collections.abc import Callable

from levels import LevelError
from levels.command import make

from .shipped import POGOLAB, Answer, Shipped, finish_seconds, for_each, lab, level_parser

MAPS = POGOLAB.parents[1] / "share/pogocrypt/assets/levels"  # as pogolab's messages have it
MOST_STILL = 0.15
LEAST_RATE = 0.5
TRIAL_SECONDS = (10, 20)


class Review:
    """Each step prints a line or more, and raises if it cannot go on."""

    def __init__(self, level: Shipped, runs: int, seed: int) -> None:
        self.level, self.runs, self.seed = level, runs, seed
        self.faults = 0

    def say(self, word: str, text: str) -> None:
        self.faults += word == "FAIL"
        print(f"  {word:5} " + text.replace(f"{MAPS}/", ""))

    def expect(self, holds: object, text: str, advice: str) -> None:
        self.say(*(("ok", text) if holds else ("FAIL", f"{text}: {advice}")))

    def attempt(self, step: Callable[[], None]) -> None:
        try:
            step()
        except LevelError as error:
            self.say("FAIL", str(error))

    def map(self) -> None:
        level = self.level
        warnings = lab("check", level.name)["warnings"]
        self.expect(not warnings, f"warnings: {len(warnings)}", "; ".join(warnings))
        checkpoints = len(level.all_of("trigger_checkpoint"))
        if level.kind == "campaign":
            self.expect(checkpoints, f"checkpoints: {checkpoints}", "it needs one or more")
        else:
            self.expect(not checkpoints, f"checkpoints: {checkpoints}", f"a {level.kind} has none")
        if level.kind == "tower":
            killboxes = len(level.all_of("trigger_kill"))
            self.expect(not killboxes, f"killboxes: {killboxes}", "a tower has none")

    def main_route(self) -> None:
        errors = ("--runs", self.runs, "--seed", self.seed) if self.runs else ()
        run = self.level.solve("--probe", *errors)
        self.say("ok", f"main route: {run['seconds']:.1f} s")
        for word, kind in (("FAIL", "faults"), ("doubt", "doubts")):
            for finding in run[kind]:
                self.say(word, finding)
        for section in run.get("sections", []):
            self.section(section)
        if self.runs:
            self.say("", f"every section, in {self.runs} tries with 50 ms of jitter and seed "
                     f"{self.seed}: {run['rate']:.0%}")

    def section(self, section: Answer) -> None:
        is_fair = section["rate"] >= LEAST_RATE or self.level.kind != "campaign"
        worst = f"; most often {section['worst_failure']}" if section["rate"] < 0.9 else ""
        self.say("ok" if is_fair else "FAIL", f"to {section['name']}: {section['rate']:.0%}{worst}")

    def expert_route(self) -> None:
        run = self.level.solve("--route", "expert")
        text = f"expert route: {run['seconds']:.1f} s"
        low, high = TRIAL_SECONDS
        self.expect(self.level.kind != "trial" or low <= run["seconds"] <= high, text,
                    f"a trial lasts {low} to {high} s")
        self.expect(run["still_share"] <= MOST_STILL, f"still for {run['still_share']:.1%} of it; "
                    f"stomps: {run['stomps']}; throws: {run['throws']}",
                    f"the most is {MOST_STILL:.0%}. pogolab solve --steps shows where")

    def carrots_route(self) -> None:
        run = self.level.solve("--route", "carrots")
        found, total = run["carrots"], run["carrots_in_level"]
        self.expect(found == total and (total or self.level.kind != "campaign"),
                    f"carrots route: {found} of {total}",
                    f"it misses those at {run.get('missed_carrots')}" if total else "it needs some")

    def solver_mode(self) -> None:
        if self.level.kind == "campaign":
            self.say("ok", f"solver mode: {self.level.solve('--mode', 'solver')['seconds']:.1f} s")

    def ghosts(self) -> None:
        level, medals = self.level, self.level.medals
        again = f"run scripts/ghosts {level.name}"
        times = list(medals.values())
        self.expect({"gold", "silver", "bronze"} <= set(medals) and times == sorted(set(times)),
                    "medals: " + (", ".join(f"{name} {medals[name]:g}" for name in medals)
                                  or "none"), f"it needs three or four in strict order; {again}")
        wanted = [("author's", level.ghost, "gold", 1.5)]
        if "platinum" in medals or level.fastest.exists():
            wanted.append(("searched", level.fastest, "platinum", 1.15))
        for whose, ghost, medal, slack in wanted:
            seconds = finish_seconds(ghost)
            if seconds is None:
                self.say("FAIL", f"the {whose} ghost is missing or does not verify: {again}")
            else:
                self.expect(seconds <= medals.get(medal, 0) <= seconds * slack,
                            f"{whose} ghost: {seconds:.2f} s", f"it does not fit {medal}; {again}")


def review(level: Shipped, runs: int, seed: int) -> bool:
    if level.is_scripted:
        make(level.name, check=True)
    print(f"{level.name} ({level.kind})")
    steps = Review(level, runs, seed)
    for step in (steps.map, steps.main_route, steps.expert_route, steps.carrots_route,
                 steps.solver_mode, steps.ghosts):
        steps.attempt(step)
    print(f"{level.name} is {'NOT done' if steps.faults else 'done'}")
    return not steps.faults


def main() -> int:
    parser = level_parser("check-levels", __doc__)
    parser.add_argument("--runs", type=int, default=30,
                        help="jittered tries at each section; 30 by default, and 0 for none")
    parser.add_argument("--seed", type=int, default=1, help="of their errors")
    options = parser.parse_intermixed_args()
    return for_each(options.names, lambda level: review(level, options.runs, options.seed))
