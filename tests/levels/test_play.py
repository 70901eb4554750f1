"""Scripted levels, loaded and played by pogolab."""
import json
import re
from itertools import product

import every_part
import levels as lv
from levels import At
from levels.command import ROOT, SCRIPTS, map_path
from played import MODES, PlayedCase


class Play(PlayedCase):
    def test_every_part_loads_whole_and_is_finished_at_any_yaw_and_in_any_look(self):
        for yaw, look in ((0, "garden"), (37, "crypt"), (225, "sky"), (-100.5, "garden")):
            with self.subTest(yaw=yaw):
                self.level = every_part.build(yaw, look)
                self.assertIn("warnings 0", self.lab("check", self.map, "--strict"))
                for mode in MODES:
                    run = json.loads(self.lab("solve", self.map, "--mode", mode, "--json"))
                    self.assertEqual((run["finished"], run["carrots"]), (True, 1))

    def test_every_scripted_map_has_no_warning(self):
        scripts = list((ROOT / SCRIPTS).glob("[!_.]*.py"))
        self.assertIn("starter", [script.stem for script in scripts])
        for script in scripts:
            with self.subTest(script.stem):
                path = ROOT / map_path(script.stem)
                self.assertIn("warnings 0", self.lab("check", path, "--strict"))

    def test_every_mode_finishes_the_starter_the_first_level_and_the_sandbox(self):
        run = self.map.with_name("run.pogo")
        for name, mode in product(("starter", "first_hops", "sandbox"), MODES):
            with self.subTest(name, mode=mode):
                path = ROOT / map_path(name)
                flown = self.lab("solve", path, "--mode", mode, "--record", run)
                self.assertIn("finished in", flown)
                self.assertIn("ok", self.lab("verify", run, "--rewind"))
                self.assertIn(": ok", self.lab("soak", path, "--mode", mode, "--ticks", "5000"))

    def test_the_starter_has_one_of_each_thing_to_copy_and_is_on_the_grid(self):
        path = ROOT / map_path("starter")
        self.assertIn("props 1, movers 1, triggers 1, checkpoints 1", self.lab("check", path))
        self.assertEqual(re.findall(r"\( [^)]*\.[^)]* \)", path.read_text()), [])

    def test_the_guides_example_is_finished(self):
        guide = (ROOT / "docs/level-scripts.md").read_text(encoding="utf-8")
        script = {}
        exec(re.search(r"```python\n(.*?)```", guide, re.DOTALL)[1], script)
        self.level = script["build"]()
        self.lab("check", self.map, "--strict")
        self.assertIn("finished in", self.lab("solve", self.map))

    def test_stairs_and_ramps_are_climbed_with_no_charge(self):
        self.lawn()
        for part, yaw in ((lv.stairs, 0), (lv.ramp, 180)):
            lv.island(self.group, part(self.group, At(yaw=yaw).step(2), 8, 4, 3).step(20), 40, 8)
        for yaw in (0, 180):
            self.play(f"720 move=0,1 yaw={yaw}", "240 plant", "expect player.z == 3 +- 0.02")

    def test_an_arch_is_passed_in_the_middle_and_stops_the_rider_at_a_pier(self):
        self.lawn()
        lv.arch(self.group, At(5), width=4)
        self.play("360 move=0,1", "expect player.x > 10")
        self.play("teleport 0,2.5,0.1", "360 move=0,1", "expect player.x < 4.5")

    def test_a_hall_with_its_door_shut_holds_a_rider_who_leaps_every_way(self):
        [way] = lv.hall(self.group, At(yaw=20), 8, 8, 4.5, [lv.Doorway("front")])
        lv.start(self.group, At())
        leaps = [f"teleport 0,0,0.1\n150 plant\n96 plant charge\n300 move=0,1 yaw={yaw}\n"
                 "expect events.respawn == 0\nexpect player.z > -0.1" for yaw in range(5, 360, 15)]
        self.play("600 move=0,1 yaw=20", "expect events.respawn > 0")
        lv.door(self.group, way)
        self.play(*leaps, "expect events.bounce.power > 0", "expect player.highest < 2.9")

    def test_a_pool_sends_the_rider_back(self):
        self.lawn()
        lv.pool(self.group, At(0, 0, 10), 4, 4)
        self.play("teleport 0,0,11", "60", "expect events.respawn == 1")

    def test_a_statue_a_trunk_a_fence_a_column_and_a_gravestone_stop_the_rider(self):
        self.lawn()
        models = ("statue", "tree", "pine", "fence", "column", "gravestone")
        for i, model in enumerate(models):
            lv.decor(self.group, At(5, 4 * i), model, scale=2)
        for i, model in enumerate(models):
            with self.subTest(model):
                self.play(f"teleport 0,{4 * i},0", "360 move=0,1", "expect player.x == 3.95 +- 0.6")

    def test_decor_with_a_clip_stops_the_rider(self):
        self.lawn()
        lv.decor(self.group, At(5), "tree", clip=(1, 3))
        self.play("360 move=0,1", "expect player.x == 4.15 +- 0.05")  # less the rider's 0.35 m
