"""Places and brushes, against geometry."""
import itertools
import math

import levels as lv
from levels import At
from levels.map_text import map_text
from written import LevelCase


class Places(LevelCase):
    def test_a_direction_is_the_cosine_and_sine_and_exact_at_right_angles(self):
        for degrees in range(-400, 400, 7):
            angle = math.radians(degrees)
            self.assertLess(math.dist(lv.direction(degrees), (math.cos(angle), math.sin(angle))),
                            1e-14)
        self.assertEqual([lv.direction(d) for d in (0, 90, 180, -90, 450)],
                         [(1, 0), (0, 1), (-1, 0), (0, -1), (0, 1)])

    def test_a_step_goes_the_way_that_the_place_faces_before_it_turns(self):
        self.assertEqual(At(1, 2, 3, 90).step(10, 1, 2, turn=45), At(0, 12, 5, 135))

    def test_an_offset_a_slope_and_a_height_keep_to_the_way_that_the_place_faces(self):
        at = At(1, 2, 3, 90)
        self.assertEqual(at.vector(10, 1, 2), (-1, 10, 2))
        self.assertEqual(at.with_z(-4), At(1, 2, -4, 90))
        self.assertLess(math.dist(at.along(30, 2).point(), (1, 2 + math.sqrt(3), 4)), 1e-14)
        self.assertEqual(lv.turned([(2, 1)], 90), [(-1, 2)])


class Shapes(LevelCase):
    def built(self, brush):
        self.group.solid(brush)
        return self.solids()[-1]

    def test_a_box_stands_on_its_place_with_its_length_ahead(self):
        self.assertEqual(self.built(lv.box(At(1, 2, 3, 90), 4, 2, 1, "rock")).corners(),
                         set(itertools.product((0, 2), (0, 4), (3, 4))))

    def test_a_box_turns_anticlockwise(self):
        # The 3-4-5 triangle takes (5, 2.5) to (2.5, 5), and (5, -2.5) to (5.5, 1).
        brush = lv.box(At(yaw=math.degrees(math.atan2(3, 4))), 10, 5, 1, "rock")
        self.assertEqual({corner[:2] for corner in self.built(brush).corners()},
                         {(2.5, 5), (5.5, 1), (-2.5, -5), (-5.5, -1)})

    def test_a_box_loses_its_corners_and_tapers(self):
        corners = self.built(lv.box(At(), 8, 4, 2, "rock", corner=1, taper=0.5)).corners()
        self.assertEqual(len(corners), 16)
        self.assertEqual({c for c in corners if c[0] > 0 and c[1] > 0},
                         {(4, 1, 0), (3, 2, 0), (2, 0.5, 2), (1.5, 1, 2)})

    def test_a_prisms_radius_reaches_its_sides(self):
        # A triangle's corners are twice as far from its middle as its sides are.
        self.assertEqual(self.built(lv.prism(At(), 3, 1, 2, "rock", taper=0.5)).corners(),
                         {(1, 1.732, 0), (1, -1.732, 0), (-2, 0, 0),
                          (0.5, 0.866, 2), (0.5, -0.866, 2), (-1, 0, 2)})

    def test_a_lathe_joins_each_ring_to_the_next_whether_up_or_down(self):
        upper, lower = lv.lathe(At(), 4, 2, [(1, 0), (2, -1), (0.5, -3)], "rock")
        for brush, rings in ((upper, [(2, 0), (4, -2)]), (lower, [(4, -2), (1, -6)])):
            self.assertEqual(self.built(brush).corners(),
                             {(x, y, z) for r, z in rings for x in (-r, r) for y in (-r, r)})

    def test_a_wedge_rises_ahead_and_its_slope_takes_the_top_paint(self):
        solid = self.built(lv.wedge(At(), 4, 2, 3, lv.Paint("grass", "rock")))
        self.assertEqual(solid.corners(),
                         {(x, y, z) for x, z in [(-2, 0), (2, 0), (2, 3)] for y in (-1, 1)})
        self.assertEqual([[round(n, 6) for n in normal] for (normal, _), texture
                          in zip(solid.planes, solid.textures) if texture == "grass"],
                         [[-0.6, 0, 0.8]])

    def test_a_profile_may_run_either_way_round(self):
        profile = [(0, 0), (2, 0), (1, 1)]
        for points in (profile, profile[::-1]):
            self.assertEqual(self.built(lv.extrude(At(), points, 2, "rock")).bounds(),
                             [(0, 2), (-1, 1), (0, 1)])

    def test_only_a_floors_texture_turns_with_its_brush(self):
        self.group.solid(lv.box(At(yaw=30), 1, 1, 1, "planks"))
        text = map_text(self.level)
        self.assertEqual((text.count("planks 0 0 30 "), text.count("planks 0 0 0 ")), (2, 4))

    def test_a_shape_that_is_no_convex_solid_is_refused(self):
        square = [(0, 0, 0), (1, 0, 0), (1, 1, 0), (0, 1, 0)]
        lid = [(x, y, 1) for x, y, _ in square]
        refused = self.assert_refused
        refused("height must be above 0, not -1", lv.box, At(), 1, 1, -1, "rock")
        refused("corner must be", lv.box, At(), 4, 2, 1, "rock", corner=1)
        refused("flat|no area", lv.box, At(), 1, 1, 1e-5, "rock")
        refused("Lengths are metres", lv.box, At(5000), 1, 1, 1, "rock")
        refused("3 sides or more", lv.prism, At(), 2, 1, 1, "rock")
        refused("3 to 126", lv.prism, At(), 127, 1, 1, "rock")
        refused("taper must be under 1", lv.prism, At(), 5, 1, 1, "rock", taper=1)
        refused("not convex", lv.extrude, At(), [(0, 0), (4, 0), (1, 1), (0, 4)], 1, "rock")
        refused("twisted", lv.loft, At(), square, lid[1:] + lid[:1], "rock")
        refused("texture's name", lv.box, At(), 1, 1, 1, "old rock")
        refused("finite", At, math.nan)
