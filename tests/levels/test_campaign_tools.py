"""scripts/ghosts and scripts/check-levels, run in a copy of the project with one small level."""
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from campaign.ghosts import medal_times
from levels import LevelError
from levels.command import ROOT

SCRIPT = """import levels as lv
from levels import At

def build():
    level = lv.Level("Pond")
    lawn = level.group("Lawn")
    lv.island(lawn, At(40), 90, 20)
    route = lv.Route(lawn, lv.start(lawn, At()))
    lv.checkpoint(lawn, At(10), 20)
    lv.carrot(lawn, At(15))
    [way] = lv.hall(lawn, At(60), 6, 6, 5, [lv.Doorway("back")], floor=False)
    stand = lv.pedestal(lawn, At(48, 3), "sun", lv.door(lawn, way))
    route.hop(At(15)).grab(At(30), lv.key(lawn, At(31, 2), "sun")).hop(At(44)).place(stand)
    route.hop(At(53)).hop(At(60))
    lv.finish(lawn, At(60))
    return level
"""


class Tools(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name, "share/pogocrypt")
        for package in ("levels", "campaign"):
            shutil.copytree(ROOT / "scripts" / package, self.root / "scripts" / package,
                            ignore=shutil.ignore_patterns("maps", "medals"))
        for made in ("scripts/levels/maps", "assets/ghosts", "../../bin"):
            (self.root / made).mkdir(parents=True)
        for tool in ("ghosts", "check-levels", "make-levels"):
            shutil.copy(ROOT / "scripts" / tool, self.root / "scripts")
        (self.root / "assets/textures").symlink_to(ROOT / "assets/textures")
        self.pogolab = shutil.copy(os.environ["POGOLAB"], Path(folder.name, "bin"))
        self.write()

    def write(self, *changes):
        text = SCRIPT
        for old, new in changes:
            self.assertIn(old, text)
            text = text.replace(old, new)
        (self.root / "scripts/levels/maps/pond.py").write_text(text)
        self.tool(0, "make-levels")

    def tool(self, status, name, *options):
        done = subprocess.run([sys.executable, self.root / "scripts" / name, "pond", *options],
                              capture_output=True, text=True,
                              env={**os.environ, "POGOLAB": self.pogolab})
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        self.assertNotIn("Traceback", done.stderr)
        return done.stdout + done.stderr

    def faults(self, *changes):
        self.write(*changes)
        return "\n".join(line for line in self.tool(1, "check-levels", "--runs", "0").splitlines()
                         if "FAIL" in line)

    def test_a_level_is_done_once_it_has_its_ghost_and_until_it_changes(self):
        self.assertIn("ghost is missing", self.faults())
        self.tool(0, "ghosts")
        self.tool(0, "make-levels", "--check")
        self.assertIn("pond is done", self.tool(0, "check-levels", "--runs", "2"))
        self.assertIn("does not verify", self.faults(("90, 20", "90, 22")))

    def test_a_carrot_off_the_route_is_named(self):
        self.assertIn("[15, 8, 1]", self.faults(("carrot(lawn, At(15)", "carrot(lawn, At(15, 8)")))

    def test_a_door_in_a_low_wall_with_no_roof_is_a_fault(self):
        self.assertIn("one bounce gets past this door", self.faults(
            ('5, [lv.Doorway("back")],', '3, [lv.Doorway("back", height=2.5)], roof=False,')))

    def test_a_long_wait_is_a_fault(self):
        self.assertIn("the most is 15%", self.faults(
            ("door(lawn, way)", "door(lawn, way, time=12)"), ("At(53)", 'At(53), action="wait"')))

    def test_a_trial_has_no_checkpoint_and_is_short(self):
        faults = self.faults(('"Pond"', '"Pond", unlock=3'),
                             ("hop(At(15))", "hop(At(40)).hop(At(15))"))
        self.assertIn("a trial has none", faults)
        self.assertIn("a trial lasts 10 to 20 s", faults)

    def test_a_tower_has_no_killbox(self):
        self.assertIn("killboxes: 1: a tower has none", self.faults(
            ('"Pond"', '"Pond", tower=1'),
            ("checkpoint(lawn, At(10),", "killbox(lawn, At(z=-5), 9,")))


class Medals(unittest.TestCase):
    def test_each_is_a_share_more_than_the_time_that_earns_it(self):
        self.assertEqual(medal_times(ghost=38, rhythm=40, careful=50, fastest=20),
                         {"platinum": 21.6, "gold": 41.2, "silver": 60, "bronze": 96})

    def test_they_stay_in_order_when_every_time_is_much_the_same(self):
        times = list(medal_times(ghost=10, rhythm=9, careful=8, fastest=9.9).values())
        self.assertEqual(times, sorted(set(times)))
        self.assertTrue(times[0] >= 9.9 and times[1] >= 10)

    def test_a_search_that_is_slower_than_gold_sets_no_medal(self):
        self.assertRaises(LevelError, medal_times, 10, 10, 10, 11)
