"""Runs examples/drop.py, and holds its plot to free fall."""
import math
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

EXAMPLE = Path(__file__).parents[2] / "examples/drop.py"


class Drop(unittest.TestCase):
    def test_every_curve_falls_freely_and_then_hops_80_cm(self):
        with tempfile.TemporaryDirectory() as folder:
            picture = Path(folder) / "drop.svg"
            lines = subprocess.check_output(
                [sys.executable, EXAMPLE, os.environ["LIBPOGO"], picture], text=True).splitlines()
            curves = ElementTree.parse(picture).findall("{*}polyline")
        self.assertEqual(len(curves), len(lines))
        self.assertGreater(len(curves), 1)
        for curve in curves:
            heights = [-float(point.split(",")[1]) / 100 for point in curve.get("points").split()]
            self.assertAlmostEqual(heights[59], 3 - 9.81 * 0.5 * 0.5 / 2, delta=0.03)
            self.assertAlmostEqual(max(heights[120:]), 0.8, delta=0.04)

        third = math.sqrt(2 * 3 / 9.81) + 2 * 2 * math.sqrt(2 * 0.8 / 9.81)
        self.assertTrue(lines[0].startswith("custom: 3 bounces"), lines[0])
        self.assertAlmostEqual(float(lines[0].split()[-2]), third, delta=3 / 120)
