"""The autopilot keeps moving where its route asks it to, and says why when it fails."""
import json

import levels as lv
from flown import FlownCase
from levels import At


class Flow(FlownCase):
    def flows(self, **expected):
        return self.solve(plant=0, **expected)

    def sun(self, at, **keys):
        return lv.key(self.group, at, "sun", **keys)

    def gate(self, place, **keys):
        """A pedestal whose door keeps the finish, which is at x = 26."""
        [way] = lv.hall(self.group, At(26), 6, 6, 5, [lv.Doorway("back")], floor=False)
        lv.finish(self.group, At(26))
        return lv.pedestal(self.group, place, "sun", lv.door(self.group, way, time=0.3), **keys)

    def chasm(self, start=4, end=26):
        lv.killbox(self.group, At((start + end) / 2, 0, 0.5), end - start, 60)

    def test_a_key_is_taken_and_set_down_in_passing(self):
        self.route.catch(At(5), self.sun(At(6, 2)))
        self.route.place(self.gate(At(14, 2)), when="passing").hop(At(21)).hop(At(26))
        for run in self.flows(grab=1, release=1, trigger_on=1):
            self.assertLess(run["seconds"], 26 / 5 + 1.5)

    def test_a_key_is_set_down_on_the_way_back_from_a_dead_end(self):
        self.route.catch(At(5), self.sun(At(6, 2))).hop(At(14))
        self.route.place(self.gate(At(14, 9)), when="passing").hop(At(15)).hop(At(21)).hop(At(26))
        self.flows(grab=1, release=1, trigger_on=1)

    def test_a_key_is_thrown_in_passing_at_a_mark_to_one_side(self):
        self.route.catch(At(5), self.sun(At(6, 2))).hop(At(11))
        self.route.throw(self.gate(At(14, 8), catch=True), when="passing").hop(At(21)).hop(At(26))
        for run in self.flows(throw=1, trigger_on=1):
            self.assertLess(run["seconds"], 26 / 5 + 1)

    def test_a_throw_from_a_jump_reaches_what_one_from_the_ground_cannot(self):
        self.route.catch(At(3), self.sun(At(3, 2))).hop(At(7))
        self.route.throw(self.gate(self.block(14, 9.5, y=6, width=2), catch=True), when="leaving")
        self.route.jump(At(16)).hop(At(21)).hop(At(26))
        self.flows(throw=1, trigger_on=1)

    def test_the_heavy_idol_is_thrown_up_and_caught_at_a_height_that_it_forbids(self):
        idol = self.sun(At(3, 2), power="heavy")
        ledge = self.block(13, 3.5)
        self.route.catch(At(3), idol).hop(At(8)).throw(At(11, 0, 3.5), when="passing", lob=True)
        self.route.catch(ledge, idol, charge=1)
        self.route.throw(self.gate(At(18, 3), catch=True), when="leaving").hop(At(21)).hop(At(26))
        self.flows(throw=2, grab=2, trigger_on=1)

    def test_a_key_is_lobbed_over_a_chasm_and_caught_in_the_jump(self):
        self.chasm(9, 14)
        idol = self.sun(At(3, 2))
        self.route.catch(At(3), idol).hop(At(7)).throw(At(16, 0, 1), when="passing", lob=True)
        self.route.catch(At(16), idol, charge=1)
        self.route.place(self.gate(At(19, 3)), when="passing").hop(At(21)).hop(At(26))
        self.flows(throw=1, grab=2, trigger_on=1, prop_returned=0)

    def test_stomps_chain_across_toadstools(self):
        self.chasm()
        self.route.hop(At(2))
        for x, y in ((8, 0), (15, 3), (22, 0)):
            self.route.stomp(lv.toadstool(self.group, At(x, y)))
        self.finish_by_jump(self.block(28, 9, y=6))
        self.flows(stomp=3)

    def test_a_stomp_on_a_slope_turns_height_into_more_length_than_any_bounce_has(self):
        lv.ramp(self.group, At(9, 10, yaw=180), 6, 6, 3.5)
        lv.killbox(self.group, At(17.5, 10, 0.5), 15, 60)
        self.route.hop(At(-12)).jump(self.block(-8, 4, y=5)).jump(self.block(-2, 8, y=10))
        self.route.stomp(At(6, 10, 1.75))
        self.finish_by_jump(At(27, 10))
        self.flows(stomp=1)

    def test_bounding_down_a_hill_keeps_more_speed_than_level_ground_gives(self):
        lv.ramp(self.group, At(120, 0, -30, 180), 90, 12, 30)
        lv.island(self.group, At(150, 0, -30), 62, 20)
        lv.finish(self.group, At(150, 0, -30), 12, 20)
        self.route.hop(At(3)).bound(At(150, 0, -30), 0.5)
        level_ground = 144 / ((5 + 4 * 0.5 ** 0.5) * 1.3)  # at that charge and the full combo
        for run in self.flows():
            self.assertLess(run["seconds"], level_ground)

    def test_bounding_ends_on_its_mark_and_jumps_on_from_there(self):
        self.route.hop(At(-20, 20)).bound(At(20, -20))
        self.finish_by_jump(self.block(27, 4, y=-20, width=2))
        self.flows()

    def test_the_moon_glides_from_one_updraught_to_the_next_on_a_tail_wind(self):
        self.take("float")
        lv.killbox(self.group, At(50, 0, 0.5), 90, 60)
        lv.wind(self.group, At(45), 80, 20, 20, ahead=2)
        self.route.hop(At(2))
        for x, y, charge in ((16, 0, 1), (45, 6, 0)):
            lv.wind(self.group, At(x, y), 6, 6, 12, up=15)
            self.route.glide(At(x, y, 11), charge=charge)
        self.finish_by_jump(self.block(75, 2))
        self.solve(plant=1)

    def test_crumbling_stones_are_crossed_before_they_go(self):
        self.chasm()
        self.route.hop(At(2))
        for x in (8, 15, 22):
            lv.breakable(self.group, At(x, 0, 1), 2.5, 2.5, delay=0.2)
            self.route.jump(At(x, 0, 1), 0.6)
        self.finish_by_jump(At(28), charge=0.6)
        self.flows(crack=3)

    def test_a_belt_adds_its_speed_and_one_that_runs_across_is_allowed_for(self):
        lv.belt(self.group, At(1), 20, speed=5)
        lv.belt(self.group, At(24, -10, yaw=90), 20, width=5, speed=3)
        lv.finish(self.group, At(29), 1)
        self.route.hop(At(21, 0, 0.25)).hop(At(29))
        for run in self.flows():
            self.assertLess(run["seconds"], 29 / 5 - 1)

    def test_a_turntable_and_a_rope_bridge_are_crossed_without_a_stop(self):
        lv.killbox(self.group, At(17, 0, 0.2), 26, 60)
        table = lv.turntable(self.group, At(9, 0, 1), 4, spin=40)
        self.route.hop(At(2)).jump(table.top.step(-1), 0.6, parent=table.body)
        self.route.jump(self.block(16, 3))
        for plank in lv.rope_bridge(self.group, At(18, 0, 3), 10)[2::3]:
            self.route.hop(plank.top, parent=plank.body)
        bank = self.block(30, 3)
        lv.finish(self.group, bank)
        self.route.hop(bank)
        self.flows()

    def test_it_paces_itself_to_meet_a_ferry_and_leave_it_without_planting(self):
        self.chasm(13, 27)
        ferry = lv.lift(self.group, At(20, 16, 1), At(20, -4, 1), 3, 3, time=5, wait=0)
        self.route.wait(At(11)).jump(At(20, 16, 1), parent=ferry)
        self.finish_by_jump(At(29))
        for run in self.flows():
            self.assertLess(run["still_share"], 0.15)

    def test_it_paces_itself_for_a_slow_door(self):
        [way] = lv.hall(self.group, At(26), 6, 6, 5, [lv.Doorway("back")], floor=False)
        lv.finish(self.group, At(26))
        lv.plate(self.group, At(6), lv.door(self.group, way, time=6), hold=20)
        self.route.hop(At(6)).wait(At(20)).hop(At(26))
        self.flows()

    def test_a_pilot_with_errors_climbs_again_after_a_fall(self):
        self.route.hop(At(2)).jump(self.block(9, 3, width=0.8))
        self.finish_by_jump(self.block(16, 6, width=0.8))
        run = json.loads(self.lab("solve", self.map, "--jitter", "80", "--runs", "20", "--json"))
        self.assertGreater(run["rate"], 0.5)
        # A climb that is begun again takes at least another jump, of 1.4 s.
        self.assertGreater(run["clean_seconds"] - run["seconds"], 1.4 * 0.25)

    def test_a_failure_says_that_a_ledge_is_too_high(self):
        self.route.hop(At(2))
        self.finish_by_jump(self.block(9, 6))
        self.assertIn("(9.0, 0.0, 6.0); its jump rose 5.0 m of the 6.0 m needed", self.failure())

    def test_a_failure_says_that_a_gap_is_too_wide(self):
        self.chasm(4, 18)
        self.route.hop(At(2))
        self.finish_by_jump(At(20))
        self.assertRegex(self.failure(), r"at 9.0 m/s, carried 12.\d m of the 1[78].\d m needed")

    def test_a_failure_names_the_trunk_in_the_way(self):
        lv.decor(self.group, At(6), "tree", scale=3)
        lv.finish(self.group, At(12))
        self.route.hop(At(12))
        self.assertRegex(self.failure(), r"unseen brush of line \d+ is in the way at \(5.1, ")

    def test_a_failure_says_where_a_throw_that_was_out_of_range_ended(self):
        self.take("heavy")
        self.route.throw(self.gate(At(14, 8), catch=True)).hop(At(21)).hop(At(26))
        self.assertRegex(self.failure(), "moving brush.*last threw.*m out of throwing range")
