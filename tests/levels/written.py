"""Reads a level back from its .map text, with none of the library's geometry."""
import itertools
import re
import unittest

import levels as lv
from levels.map_text import map_text


def _dot(a, b):
    return sum(x * y for x, y in zip(a, b))


def _cross(a, b):
    return [a[i - 2] * b[i - 1] - a[i - 1] * b[i - 2] for i in range(3)]


class Solid:
    """A brush's planes, in metres."""

    def __init__(self, text):
        self.planes, self.textures = [], []
        for line in re.findall(r"^\(.*", text, re.MULTILINE):
            a, b, c = ([float(n) / 32 for n in point.split()]
                       for point in re.findall(r"\((.*?)\)", line))
            normal = _cross([p - q for p, q in zip(a, b)], [p - q for p, q in zip(c, b)])
            normal = [n / _dot(normal, normal) ** 0.5 for n in normal]
            self.planes.append((normal, _dot(normal, b)))
            self.textures.append(line.split()[15])

    def holds(self, point, slack=1e-4):
        return all(_dot(normal, point) <= distance + slack for normal, distance in self.planes)

    def corners(self):
        """To the millimetre."""
        found = set()
        for (a, p), (b, q), (c, r) in itertools.combinations(self.planes, 3):
            volume = _dot(a, _cross(b, c))
            if abs(volume) > 1e-3:
                point = [(p * x + q * y + r * z) / volume
                         for x, y, z in zip(_cross(b, c), _cross(c, a), _cross(a, b))]
                if self.holds(point):
                    found.add(tuple(round(n, 3) for n in point))
        return found

    def bounds(self):
        return [(min(axis), max(axis)) for axis in zip(*self.corners())]


class LevelCase(unittest.TestCase):
    """Each test starts with an empty garden level, `self.level`, and a group in it."""

    def setUp(self):
        self.level = lv.Level("Test")
        self.group = self.level.group("Test")

    def written(self, classname):
        """(keys, solids) for each entity of the class."""
        found = []
        for text in re.split(r"// entity \d+\n", map_text(self.level))[1:]:
            keys = dict(re.findall(r'^"(.*?)" "(.*)"$', text, re.MULTILINE))
            if keys["classname"] == classname:
                found.append((keys, [Solid(brush) for brush in text.split("// brush")[1:]]))
        return found

    def keys(self, classname):
        [(keys, _)] = self.written(classname)
        return keys

    def solids(self, classname="func_group"):
        return [solid for _, solids in self.written(classname) for solid in solids]

    def assert_filled(self, solid=(), empty=(), classname="func_group"):
        brushes = self.solids(classname)
        filled = [point for point in [*solid, *empty] if any(b.holds(point) for b in brushes)]
        self.assertEqual(filled, list(solid))

    def assert_refused(self, words, function, *arguments, **keys):
        with self.subTest(words), self.assertRaisesRegex(lv.LevelError, words):
            function(*arguments, **keys)
