"""The autopilot with the verbs, the idols and machines. Each finish needs the thing in question."""
import json

import levels as lv
from flown import FlownCase
from levels import At
from levels.command import ROOT, map_path


class Autopilot(FlownCase):
    def test_a_stomp_from_a_height_rebounds_to_what_no_jump_reaches(self):
        lv.stairs(self.group, At(2), 11, 4, 5)
        self.route.hop(At(13, 0, 5)).hop(self.block(15, 5)).stomp(At(23))
        self.finish_by_jump(self.block(23, 7.5, y=9))
        self.solve(stomp=1)

    def test_a_stomp_goes_through_a_lid(self):
        lv.hall(self.group, At(9), 4, 4, 3, floor=False, roof=False)
        lv.breakable(self.group, At(9, 0, 3), 4, 4)
        lv.finish(self.group, At(9), 2, 0.5)
        self.route.hop(At(2)).stomp(At(9, 0, 3))
        self.solve(stomp=1, **{"break": 1})

    def throw_at(self, place, rides=None):
        [way] = lv.hall(self.group, At(-12), 6, 6, 5, [lv.Doorway("front")], floor=False)
        lv.finish(self.group, At(-12))
        self.take(None)
        self.route.throw(lv.pedestal(self.group, place, "sun", lv.door(self.group, way), rides,
                                     catch=True))
        self.route.hop(At(-5), action="wait").hop(At(-12))
        self.solve(throw=1, trigger_on=1)

    def test_a_throw_is_caught_on_a_height(self):
        self.throw_at(self.block(9, 3, width=2))

    def test_a_throw_is_lobbed_over_a_wall(self):
        self.group.solid(lv.box(At(5), 0.5, 8, 4.5, "brick"))
        self.throw_at(At(10))

    def test_a_throw_allows_for_a_side_wind(self):
        lv.wind(self.group, At(8, yaw=90), 20, 12, 10, ahead=12)
        self.throw_at(At(11))

    def test_a_throw_leads_a_pedestal_on_a_turntable(self):
        table = lv.turntable(self.group, At(8), 4, spin=60)
        self.throw_at(table.top.step(3), table.body)

    def test_a_pilot_with_errors_misses_some_throws(self):
        self.throw_at(At(12))
        run = json.loads(self.lab("solve", self.map, "--jitter", "100", "--runs", "12", "--json"))
        self.assertTrue(0 < run["rate"] < 1, run)

    def test_the_star_reaches_a_ledge_above_one_bounce(self):
        self.take("air")
        self.route.hop(At(4))
        self.finish_by_jump(self.block(13, 8))
        self.solve()

    def test_the_star_crosses_a_gap_wider_than_one_bounce(self):
        self.take("air")
        lv.killbox(self.group, At(15.5, 0, 0.5), 16, 60)
        self.route.hop(At(5))
        self.finish_by_jump(At(25))
        self.solve()

    def test_the_moon_glides_over_a_gap_wider_than_one_bounce(self):
        self.take("float")
        lv.killbox(self.group, At(13.5, 0, 0.5), 12, 60)
        self.route.hop(At(5))
        self.finish_by_jump(At(22))
        self.solve()

    def test_the_moon_rides_an_updraught_to_a_waypoint_in_the_air(self):
        self.take("float")
        lv.wind(self.group, At(8), 4, 4, 12, up=15)
        top = self.block(18, 10)
        lv.finish(self.group, top, 2, 0.5)
        self.route.hop(At(8, 0, 12)).hop(top, action="land")
        self.solve()

    def test_the_sun_lands_on_narrow_posts_with_its_shorter_jumps(self):
        self.take("heavy")
        lv.killbox(self.group, At(15, 0, 0.5), 22, 60)
        self.route.hop(At(2)).jump(self.block(8, 1, width=2)).jump(self.block(14, 2, 2, width=2))
        self.finish_by_jump(self.block(21, 2, width=2))
        self.solve()

    def test_a_jump_from_a_drum_lands_on_a_narrow_height(self):
        self.route.hop(At(2)).jump(lv.drum(self.group, At(8)), 0.5)
        self.finish_by_jump(self.block(20, 12, width=2))
        self.solve()

    def test_a_jump_allows_for_a_side_wind(self):
        lv.wind(self.group, At(9, yaw=90), 20, 12, 10, ahead=8)
        lv.killbox(self.group, At(15, 0, 0.5), 22, 60)
        self.route.hop(At(2))
        self.finish_by_jump(self.block(11, 1, width=1.5))
        self.solve()

    def test_a_waypoint_rides_the_arm_of_a_turning_mover(self):
        lv.killbox(self.group, At(16, 0, 0.5), 24, 60)
        arm = self.group.entity("func_mover", lv.box(At(16, 6), 3, 3, 1, "wood"), spin=30,
                                pivot=At(16))
        self.route.hop(At(3), action="wait").jump(At(16, 6, 1), parent=arm, action="wait")
        self.finish_by_jump(self.block(29, 1))
        self.solve()

    def test_a_waypoint_rides_a_body_that_has_sunk(self):
        lv.killbox(self.group, At(15, 0, 0.5), 22, 60)
        deck = lv.body(self.group, lv.box(At(9, 0, 6), 3, 3, 0.25, "wood"), mass=100)
        lv.slider(self.group, At(9, 0, 6), deck, limits=(-4, 0))
        self.route.hop(At(2), action="wait").jump(At(9, 0, 6.25), parent=deck, action="stand")
        self.finish_by_jump(self.block(17, 2))
        self.solve()

    def test_the_sandboxs_route_uses_both_verbs_and_takes_every_idol(self):
        self.solve(ROOT / map_path("sandbox"), stomp=4, throw=1, grab=5, respawn=0)
