"""Hands a test's level to pogolab."""
import os
import re
import subprocess
import tempfile
from pathlib import Path

import levels as lv
from levels import At
from levels.map_text import map_text
from written import LevelCase

MODES = re.findall(r"X\(MODE_\w+, (\w+)\)",
                   (Path(__file__).parents[2] / "src/sim/modes.h").read_text(encoding="utf-8"))


class PlayedCase(LevelCase):
    def setUp(self):
        super().setUp()
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.map = Path(folder.name, "test.map")

    def lab(self, *arguments):
        self.map.write_text(map_text(self.level), encoding="utf-8")
        done = subprocess.run([os.environ["POGOLAB"], *arguments], capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        return done.stdout

    def play(self, *lines, mode="custom", options=()):
        script = self.map.with_suffix(".pogo")
        script.write_text("\n".join(["pogo-replay 2", "level test.map", *lines, ""]))
        self.lab("run", script, "--mode", mode, *options)

    def lawn(self):
        lv.island(self.group, At(), 60, 60)
        return lv.start(self.group, At())
