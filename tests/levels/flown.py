"""Has the autopilot play a test's level."""
import json
import os
import subprocess
from collections import Counter

import levels as lv
from levels import At
from levels.map_text import map_text
from played import MODES, PlayedCase


class FlownCase(PlayedCase):
    def setUp(self):
        super().setUp()
        self.route = lv.Route(self.group, self.lawn())

    def solve(self, level=None, **expected):
        """It finishes in every mode, with that many of each event. Returns the answers."""
        record = self.map.with_suffix(".pogo")
        runs = []
        for mode in MODES:
            with self.subTest(mode):
                run = json.loads(self.lab("solve", level or self.map, "--mode", mode, "--record",
                                          record, "--json"))
                self.assertTrue(run["finished"])
                events = Counter(line.split()[2] for line in record.read_text().splitlines()
                                 if line.startswith("event "))
                self.assertEqual({name: events[name] for name in expected}, expected)
                runs.append(run)
        return runs

    def failure(self):
        self.map.write_text(map_text(self.level), encoding="utf-8")
        done = subprocess.run([os.environ["POGOLAB"], "solve", self.map], capture_output=True,
                              text=True)
        self.assertEqual(done.returncode, 1, done.stdout + done.stderr)
        return done.stderr

    def block(self, x, height, y=0, width=4):
        self.group.solid(lv.box(At(x, y), width, width, height, "stone"))
        return At(x, y, height)

    def take(self, power):
        idol = lv.key(self.group, At(0, 2), "sun", power=power)
        self.route.grab(At(), idol)

    def finish_by_jump(self, at, **keys):
        lv.finish(self.group, at, 2, 0.5)
        self.route.jump(at, **keys)
