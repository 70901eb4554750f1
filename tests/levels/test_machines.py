"""The machine parts in play, on a lawn and facing an odd way, against figures from the rules."""
import re

import levels as lv
from levels import At
from levels.command import ROOT
from played import MODES, PlayedCase

PLACE = At(10, 5, 0, 30)


def above(at, height=0.05):
    return f"teleport {at.x:.3f},{at.y:.3f},{at.z + height:.3f}"


def near(name, at, within):
    return (f"expect {name}.x == {at.x:.3f} +- {within}\n"
            f"expect {name}.y == {at.y:.3f} +- {within}")


class Machines(PlayedCase):
    def setUp(self):
        super().setUp()
        self.lawn()

    def play_each(self, *lines):
        for mode in MODES:
            with self.subTest(mode):
                self.play(*lines, mode=mode)

    def key_rise(self, *lines, mode):
        trace = self.map.with_suffix(".csv")
        self.play(*lines, mode=mode, options=("--trace", trace, "--watch", "key.z"))
        heights = [float(row.rpartition(",")[2]) for row in trace.read_text().split()[1:]]
        return max(heights) - heights[0]

    def test_a_see_saw_throws_its_key_for_a_stomp_and_not_for_a_hop(self):
        plank = lv.see_saw(self.group, PLACE)
        lv.key(self.group, plank.far, "sun", name="key", plinth=False)
        hop, stomp = ({mode: self.key_rise(*lines, mode=mode) for mode in MODES} for lines in (
            [above(plank.near, 0.8), "600"], [above(plank.near, 4), "10", "1 stomp", "300"]))
        self.assertLess(hop["custom"], 1)
        self.assertTrue(6 < stomp["custom"] < 12, stomp)
        self.assertGreater(stomp["solver"], 2 * hop["solver"])

    def test_scales_sink_under_the_rider_and_are_level_with_its_weight_in_the_other_pan(self):
        back, front = lv.scales(self.group, PLACE, name="beam")
        self.play_each(above(back.top), "900 plant", "expect beam.angle == -12 +- 0.5")
        lv.prop(self.group, front.top, (1, 1, 1), 60)
        # The solver's rider has a 6 kg foot as well, which is worth 1.4 degrees.
        self.play_each(above(back.top), "1200 plant", "expect beam.angle == 0 +- 1.5")

    def test_a_pendulum_swings_as_far_back_as_it_leans_ahead(self):
        # Half the period of 6 m at gravity 20 is 1.72 s, and 2% more for the swing and the disc.
        lv.pendulum(self.group, PLACE.step(up=9), 6, lean=30, name="bob")
        self.play("210", "expect bob.angle == 60 +- 0.5", "210", "expect bob.angle == 0 +- 0.5")

    def test_a_swing_and_a_wobble_board_bear_the_rider(self):
        seat = lv.swing(self.group, lv.gantry(self.group, PLACE, 5, 6), 5)
        board = lv.wobble_board(self.group, At(-10, 0))
        self.play_each(above(seat.top), "360 plant", "expect player.z == 1 +- 0.05")
        # 1,200 N at 1 m leans it by 1,200 / 9,000 of a radian, which is 0.13 m there.
        self.play_each(above(board.top.step(1)), "360 plant", "expect player.z == 0.62 +- 0.04")

    def test_a_lily_pad_sinks_by_the_weight_on_its_spring(self):
        pad = lv.lily_pad(self.group, PLACE.step(up=3), name="pad")
        self.play_each(above(pad.top), "600 plant", "expect pad.offset.z == -0.25 +- 0.02")

    def test_a_rope_bridge_is_hopped_across(self):
        for ahead in (-3, 13):
            self.group.solid(lv.box(PLACE.step(ahead), 6, 6, 4, "stone"))
        lv.rope_bridge(self.group, PLACE.step(up=4), 10)
        self.play_each(above(PLACE.step(-1, up=4)), "330 move=0,1 yaw=30", "120 plant",
                       "expect player.z == 4 +- 0.05", "expect player.x > 19")

    def test_a_turntable_takes_a_crate_a_quarter_turn_to_the_left(self):
        table = lv.turntable(self.group, PLACE, 4, spin=30)
        lv.prop(self.group, table.top.step(2), (1, 1, 1), 20, name="crate")
        self.play("360", near("crate", PLACE.step(left=2), 0.1))

    def test_a_drawbridge_falls_ahead_and_lies_level_with_its_hinge(self):
        bridge = lv.drawbridge(self.group, PLACE.step(up=2), 8, name="bridge")
        lv.plate(self.group, At(), bridge, hold=10)
        self.play("400 plant", above(PLACE.step(7.5, up=2)), "60 plant",
                  "expect player.z == 2 +- 0.02", "1200 plant", "expect bridge.on == false")

    def test_sails_turn_in_the_plane_that_their_hub_faces(self):
        hub = PLACE.step(up=8)
        lv.carrot(self.group, hub.step(1.5, 6, -1), rides=lv.sails(self.group, hub, 4, spin=90))
        self.play(above(PLACE.step(1.5, up=0.5)), "100 plant", "expect carrots == 0", "380 plant",
                  "expect carrots == 1")

    def test_a_sweeper_kills_only_when_it_comes_round(self):
        lv.sweeper(self.group, PLACE, 5, spin=45)
        self.play(above(PLACE.step(left=4)), "200", "expect events.respawn == 0", "40",
                  "expect events.respawn == 1")

    def test_a_toadstool_and_a_drum_multiply_a_hop(self):
        for top, bounce in ((lv.toadstool(self.group, PLACE), 2), (lv.drum(self.group, At(-9)), 3)):
            self.play(above(top), "300", f"expect bounce.vz == {(32 * bounce) ** 0.5:.3f} +- 0.01")

    def test_a_belt_runs_ahead(self):
        middle = lv.belt(self.group, PLACE, 12, speed=2)
        self.play(above(middle, 0.01), "120 plant", near("player", middle.step(2), 0.1))

    def test_a_slab_crumbles_after_a_landing_only_if_it_has_a_delay(self):
        lid, slab = PLACE.step(up=3), At(-9, 0, 3)
        lv.breakable(self.group, lid, 3, 3)
        lv.breakable(self.group, slab, 3, 3, delay=1, back_after=2)
        self.play(above(lid), "300", "expect player.z > 2.9", "1 stomp", "60 plant",
                  "expect player.z < 0.1")
        self.play(above(slab), "110 plant", "expect player.z > 2.9", "130 plant",
                  "expect player.z < 0.1", "150 plant", "expect events.appear == 1")

    def test_a_phantom_bridge_bears_the_rider_only_near_a_lantern(self):
        lv.phantom_bridge(self.group, PLACE.step(up=3), 18)
        lv.key(self.group, PLACE, "heart", power="lantern")
        for ahead, height in ((2, 3), (16, 0)):
            self.play("2", above(PLACE.step(ahead, up=3)), "120 plant",
                      f"expect player.z == {height} +- 0.02")

    def test_wind_pushes_ahead_and_up(self):
        lv.wind(self.group, PLACE.step(up=2), 20, 20, 6, ahead=4, up=20)
        lv.prop(self.group, PLACE.step(up=4), (1, 1, 1), 5, name="crate")
        self.play("120", near("crate", PLACE.step(2), 0.1), "expect crate.z == 4.5 +- 0.1")

    def test_a_tent_has_a_roof_and_bunting_is_flown_through(self):
        lv.tent(self.group, PLACE, 3, 3.5)
        lv.bunting(self.group, At(-9), 9, 4)
        self.play(above(PLACE.step(1.5)), "60 plant", "100 plant charge", "200",
                  "expect events.bounce.power == 1", "expect player.highest == 1.8 +- 0.02")
        self.play(above(At(-9), 6), "200 plant", "expect player.z < 0.01")

    def test_the_guides_flap_is_pushed_open_by_the_rider(self):
        guide = (ROOT / "docs/level-scripts.md").read_text(encoding="utf-8")
        exec(re.search(r"```python\n(gate = .*?)```", guide, re.DOTALL)[1],
             {"lv": lv, "At": At, "yard": self.group})
        self.play_each("720 move=0,1", "expect player.x > 12")

    def test_parts_that_cannot_be_built_are_refused(self):
        self.assert_refused("2 planks", lv.rope_bridge, self.group, PLACE, 5, planks=1)
        self.assert_refused("mass must be above 0", lv.body, self.group, mass=0)
        self.assert_refused("3 sides", lv.wheel, PLACE, 2, 1, 1, "wood")
