"""Each part, against sizes worked out from its arguments."""
import itertools

import levels as lv
from levels import At
from written import LevelCase


class Terrain(LevelCase):
    def test_an_island_is_turf_on_earth_on_rock_and_its_root_tapers(self):
        lv.island(self.group, At(10, 0, 2), 16, 8, depth=3, root=4)
        self.assertEqual([(set(s.textures), s.bounds()[2]) for s in self.solids()],
                         [({"grass"}, (1.75, 2)), ({"moss"}, (1.5, 1.75)), ({"rock"}, (-1, 1.5)),
                          ({"rock"}, (-5, -1))])
        self.assert_filled(solid=[(18, 0, 2), (10, -4, 2), (17.8, 0, -1.1), (12, 0, -5)],
                           empty=[(18.1, 0, 1), (17.9, 3.9, 2), (12.1, 0, -5)])

    def test_a_groups_palette_paints_its_parts(self):
        lv.island(self.level.group("Ruin", lv.PALETTES["sky"]), At(), 4, 4)
        self.assertEqual(set(self.solids()[0].textures), {"ruin_floor", "marble"})

    def test_a_pool_is_not_solid_and_has_a_killbox_just_under_its_surface(self):
        lv.pool(self.group, At(0, 0, -1), 8, 4, "lava")
        [surface], [kill] = self.solids("func_illusionary"), self.solids("trigger_kill")
        self.assertEqual((surface.bounds()[2][1], surface.textures.count("lava")), (-1, 1))
        self.assertEqual(kill.bounds(), [(-4, 4), (-2, 2), (-3.125, -1.125)])
        self.assertEqual(self.solids(), [])

    def test_a_ramp_climbs_from_its_place_to_the_one_returned(self):
        self.assertEqual(lv.ramp(self.group, At(0, 0, 1, 90), 8, 2, 2), At(0, 8, 3, 90))
        self.assert_filled(solid=[(0, 4, 1.99), (1, 8, 3)], empty=[(0, 4, 2.01), (0, 8.1, 2)])

    def test_stairs_have_the_fewest_equal_steps(self):
        self.assertEqual(lv.stairs(self.group, At(), 3, 2, 0.6), At(3, 0, 0.6))
        self.assertEqual([s.bounds() for s in self.solids()],
                         [[(i, i + 1), (-1, 1), (0, z)] for i, z in enumerate((0.2, 0.4, 0.6))])
        lv.stairs(self.group, At(), 7, 2, 2.1, riser=0.3)  # 2.1 / 0.3 is a hair over 7
        self.assertEqual(len(self.solids()), 3 + 7)

    def test_a_path_joins_its_places_and_is_not_solid(self):
        lv.path(self.group, [At(), At(6, 8)], width=2)
        self.assert_filled(solid=[(3.72, 3.46, 0.03), (6.9, 8, 0)],
                           empty=[(3.88, 3.34, 0), (3, 4, 0.04)], classname="func_illusionary")
        self.assertEqual(self.solids(), [])


class Buildings(LevelCase):
    def test_a_halls_shell_is_whole_but_for_its_doorways(self):
        ways = [lv.Doorway("left", 3, 2, 3, 1), lv.Doorway("left", -2, 2, 2),
                lv.Doorway("front", 1, 2, 5)]
        openings = lv.hall(self.group, At(), 10, 6, 5, ways)
        self.assertEqual([(o.at, o.width, o.height) for o in openings],
                         [(At(-3, 3.25, 1, 90), 2, 3), (At(2, 3.25, 0, 90), 2, 2),
                          (At(5.25, 1, 0, 0), 2, 5)])
        solid, empty = [], []
        for x, y, z in itertools.product(*([n / 2 + 0.25 for n in range(low, high)]
                                           for low, high in ((-11, 11), (-7, 7), (-1, 11)))):
            is_open = (abs(x) < 5 and abs(y) < 3 and 0 < z < 5
                       or y > 3 and (-4 < x < -2 and 1 < z < 4 or 1 < x < 3 and 0 < z < 2)
                       or x > 5 and 0 < y < 2 and 0 < z < 5)
            (empty if is_open else solid).append((x, y, z))
        self.assert_filled(solid, empty)

    def test_a_hall_can_go_without_floor_and_roof(self):
        lv.hall(self.group, At(), 4, 4, 3, floor=False, roof=False)
        self.assertEqual([s.bounds()[2] for s in self.solids()], [(0, 3)] * 4)

    def test_a_gables_ridge_runs_along_the_hall(self):
        lv.hall(self.group, At(), 10, 4, 3, gable=2)
        self.assert_filled(solid=[(-5, 0, 5.5), (5, 0, 5.5)], empty=[(0, 1, 5.4), (0, 0, 5.6)])

    def test_an_arch_is_a_half_ring_on_two_piers(self):
        lv.arch(self.group, At(), width=4, height=5, thickness=1)

        def ring(radius):
            return [(0, radius * cos, 3 + radius * sin)
                    for cos, sin in map(lv.direction, range(0, 181, 10))]
        self.assert_filled(solid=[(0, 2.1, 0), (0, -2.9, 2.9), *ring(2.05), *ring(2.9)],
                           empty=[(0, 1.9, 1), (0.6, 2.5, 1), *ring(1.9), *ring(3.05)])

    def test_a_pillars_shaft_is_narrower_than_its_ends(self):
        self.assertEqual(lv.pillar(self.group, At(0, 0, 1), 4, 2), At(0, 0, 5))
        self.assert_filled(solid=[(1, 0, 1), (0.7, 0, 3), (1, 0, 5)],
                           empty=[(0.9, 0, 3), (0, 0, 5.1)])

    def test_a_part_that_cannot_be_built_says_why(self):
        def hall(*ways):
            lv.hall(self.group, At(), 12, 6, 5, ways)
        self.assert_refused("do not fit the front wall", hall, lv.Doorway("front", 1))
        self.assert_refused("do not fit the left wall", hall, lv.Doorway("left", sill=1))
        self.assert_refused("1 m between", hall, lv.Doorway("left", -2), lv.Doorway("left", 2.5))
        self.assert_refused("'north' is not one of", hall, lv.Doorway("north"))
        self.assert_refused("a gable needs", lv.hall, self.group, At(), 4, 4, 4, gable=-1)
        self.assert_refused("over 3.25 m high", lv.arch, self.group, At(), 6, 3)
        self.assert_refused("island: depth", lv.island, self.group, At(), 4, 4, 0.5)
        self.assert_refused("stairs: rise", lv.stairs, self.group, At(), 4, 4, -1)
        self.assert_refused("one height", lv.path, self.group, [At(), At(1, 0, 1)])
        self.assert_refused("stays at", lv.path, self.group, [At(), At()])


class Entities(LevelCase):
    def assert_keys(self, classname, **wanted):
        keys = self.keys(classname)
        self.assertEqual({key: keys.get(key) for key in wanted}, wanted)

    def test_a_door_fills_its_opening_and_sinks_out_of_it(self):
        lv.door(self.group, lv.Opening(At(0, 0, 1, 90), 4, 3))
        x, _, z = self.solids("func_mover")[0].bounds()
        self.assertEqual((x, z), ((-2, 2), (1, 4)))
        self.assert_keys("func_mover", offset="0 0 -98")

    def test_a_key_rests_on_its_plinth(self):
        lv.key(self.group, At(1, 2), "moon")
        self.assert_keys("prop", origin="32 64 30", size="20 20 20", tag="moon")
        self.assert_filled(solid=[(1, 2, 20 / 32)], empty=[(1, 2, 21 / 32)])

    def test_what_rides_a_lift_is_built_onto_it(self):
        lift = lv.lift(self.group, At(0, 0, 1), At(2, 0, 5), name="up")
        stand = lv.pedestal(self.group, At(0, 0, 1), "sun", lift, rides=lift)
        lv.plate(self.group, At(0, 0, 1), lift, mass=70, rides=lift)
        lv.Route(self.group, lv.start(self.group, At())).place(stand)
        self.assertEqual(self.solids(), [])
        self.assertEqual(self.solids("func_mover")[0].bounds()[2][1], 1)
        self.assert_keys("func_mover", offset="64 0 128", loop=None)
        self.assert_keys("trigger_key", parent="up", target="up", tag="sun")
        self.assert_keys("trigger_plate", parent="up", target="up", mass="70")
        self.assert_keys("info_route", parent="up", action="place", origin="0 0 52")

    def test_a_lift_with_a_wait_loops_even_if_the_wait_is_zero(self):
        lv.lift(self.group, At(), At(8), wait=0)
        self.assert_keys("func_mover", loop="1", wait="0")

    def test_a_checkpoint_lies_across_the_way_and_faces_along_it(self):
        lv.checkpoint(self.group, At(yaw=-90), 10)
        self.assertEqual(self.solids("trigger_checkpoint")[0].bounds(), [(-5, 5), (-1, 1), (0, 7)])
        self.assert_keys("trigger_checkpoint", angle="270")

    def test_reaches_are_written_in_map_units(self):
        lv.light(self.group, At(0, 0, 2), 10, (1, 2, 3), flame=True)
        lv.hint(self.group, At(), "Hop.", 3)
        self.assert_keys("light", origin="0 0 64", radius="320", color="1 2 3", flame="1")
        self.assert_keys("info_hint", origin="0 0 32", radius="96", text="Hop.")

    def test_a_bush_is_soft_and_a_clip_that_is_given_scales_with_it(self):
        lv.decor(self.group, At(), "bush")
        lv.decor(self.group, At(5), "tree", scale=2, clip=(1, 3))
        [clip] = self.solids()
        self.assertEqual((set(clip.textures), clip.bounds()), ({"clip"}, [(4, 6), (-1, 1), (0, 6)]))

    def test_a_fence_is_clipped_across_the_way_that_it_faces_unless_told_not_to_be(self):
        lv.decor(self.group, At(5, yaw=90), "fence", scale=2)
        lv.decor(self.group, At(9), "statue", clip=False)
        [clip] = self.solids()
        self.assertEqual(clip.bounds(), [(3, 7), (-0.125, 0.125), (0, 2)])

    def test_a_hint_passes_on_further_keys(self):
        lv.hint(self.group, At(), "Hop.", delay=45)
        self.assert_keys("info_hint", delay="45")

    def test_a_route_is_one_chain_from_the_start(self):
        start = lv.start(self.group, At())
        route = lv.Route(self.group, start).hop(At(1), route="expert").jump(At(2), 0.5)
        self.assert_keys("info_player_start", target="route1")
        self.assertEqual([[keys.get(key) for key in ("targetname", "target", "route", "charge")]
                          for keys, _ in self.written("info_route")],
                         [["route1", "route2", "expert", None], ["route2", None, None, "0.5"]])
        self.assert_refused("has none yet", lv.Route, self.group, start)
        self.assert_refused("charge must be", route.jump, At(), 2)
