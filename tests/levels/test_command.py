"""scripts/make-levels, run in a copy of the project."""
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from levels.command import ROOT

SCRIPT = "import levels as lv\n\ndef build():\n    return lv.Level('Pond')\n"


class Command(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name)
        shutil.copytree(ROOT / "scripts/levels", self.root / "scripts/levels",
                        ignore=shutil.ignore_patterns("maps"))
        shutil.copy(ROOT / "scripts/make-levels", self.root / "scripts")
        self.script = self.root / "scripts/levels/maps/pond.py"
        self.script.parent.mkdir()
        self.script.write_text(SCRIPT)
        self.map = self.root / "assets/levels/pond.map"

    def make(self, status, *arguments):
        done = subprocess.run([sys.executable, self.root / "scripts/make-levels", *arguments],
                              capture_output=True, text=True)
        self.assertEqual(done.returncode, status, done.stderr)
        self.assertNotIn("Traceback", done.stderr)
        return done.stderr

    def test_a_map_names_its_script_after_the_two_lines_that_the_editor_reads(self):
        self.make(0)
        lines = self.map.read_text().splitlines()
        self.assertEqual(lines[:2], ["// Game: Pogo Crypt", "// Format: Standard"])
        self.assertRegex(lines[2], "^// .* generated from scripts/levels/maps/pond.py")

    def test_check_names_the_script_of_a_missing_or_stale_map_and_writes_nothing(self):
        self.assertIn("maps/pond.py", self.make(1, "--check"))
        self.assertFalse(self.map.exists())
        self.make(0)
        self.script.write_text(SCRIPT.replace("Pond", "Lake"))
        self.assertIn("out of step with scripts/levels/maps/pond.py", self.make(1, "--check"))
        self.assertIn('"Pond"', self.map.read_text())
        self.make(0, "pond")
        self.make(0, "pond", "--check")
        self.assertIn('"Lake"', self.map.read_text())

    def test_work_done_by_hand_is_reported_and_never_written_over(self):
        self.make(0)
        made = self.map.read_text()
        for text, words in ((made.replace("Pond", "Mine"), "edited by hand"),
                            ("// Mine\n" + made, "edited by hand"),
                            ('{\n"classname" "worldspawn"\n}\n', "made by hand")):
            self.map.write_text(text)
            for arguments in ([], ["--check"]):
                self.assertRegex(self.make(1, *arguments), words + ".*maps/pond.py")
            self.assertEqual(self.map.read_text(), text)

    def test_a_map_whose_script_is_gone_is_reported_until_its_comment_goes(self):
        self.make(0)
        self.script.unlink()
        self.assertIn("maps/pond.py, which is gone", self.make(1, "--check"))
        lines = self.map.read_text().splitlines(keepends=True)
        self.map.write_text("".join(lines[:2] + lines[4:]))
        self.make(0, "--check")

    def test_a_copy_of_a_generated_map_is_its_authors_own(self):
        self.make(0)
        self.map.with_stem("mine").write_text(self.map.read_text().replace("Pond", "Mine"))
        self.make(0, "--check")

    def test_a_checkout_with_other_line_endings_is_in_step(self):
        self.make(0)
        self.map.write_bytes(self.map.read_bytes().replace(b"\n", b"\r\n"))
        self.make(0, "--check")

    def test_a_name_picks_one_level_and_an_unknown_one_lists_them(self):
        self.script.with_stem("lake").write_text(SCRIPT)
        self.make(0, "lake")
        self.assertEqual([path.name for path in self.map.parent.iterdir()], ["lake.map"])
        self.assertIn("lake, pond", self.make(2, "sea"))

    def test_a_mistake_is_given_with_its_line_and_stops_no_other_level(self):
        for text, words in ((SCRIPT.replace("')", "', 'cave')"), "bad.py:4: the look 'cave'"),
                            (SCRIPT.replace("lv.Level", "Level"), "bad.py:4: NameError"),
                            ("\ndef build(:\n", "SyntaxError.*line 2"),
                            ("", "bad.py: it needs a function build")):
            self.script.with_stem("bad").write_text(text)
            self.assertRegex(self.make(1), words)
        self.assertEqual([path.name for path in self.map.parent.iterdir()], ["pond.map"])
