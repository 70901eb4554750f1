"""Entities, links and groups, as they are written."""
import math

import levels as lv
from levels import At
from levels.map_text import map_text
from written import LevelCase


class Text(LevelCase):
    def test_any_class_takes_any_keys(self):
        self.group.entity("func_new", lv.box(At(), 2, 2, 1, "rock"), pivot=At(1, -0.5, 0.1),
                          axis=(0, -0.0, 1), belt=lv.metres(2, 0, 0), return_=1 / 3, loop=True,
                          by="a {stomp}, café", big=1e7, tiny=-1e-9, absent=None)
        self.assertEqual(self.keys("func_new"), {
            "classname": "func_new", "pivot": "32 -16 3.2", "axis": "0 0 1", "belt": "64 0 0",
            "return": "0.333", "loop": "1", "by": "a {stomp}, café", "big": "10000000",
            "tiny": "0", "_tb_group": "1"})
        self.assertEqual(self.solids("func_new")[0].bounds(), [(-1, 1), (-1, 1), (0, 1)])

    def test_the_levels_other_keys_go_to_the_worldspawn(self):
        self.level = lv.Level("Dusk", "sky", gold=30)
        self.assertEqual(self.keys("worldspawn"),
                         {"classname": "worldspawn", "title": "Dusk", "look": "sky", "gold": "30"})

    def test_a_link_gives_its_entity_a_name_that_no_other_has(self):
        body = self.group.entity("func_body")
        self.group.entity("info_joint", body=body,
                          other=self.group.entity("prop", targetname="body1"))
        self.assertEqual(self.keys("func_body")["targetname"], "body2")
        joint = self.keys("info_joint")
        self.assertEqual((joint["body"], joint["other"]), ("body2", "body1"))
        self.assertNotIn("targetname", joint)

    def test_an_entity_belongs_to_its_group(self):
        self.level.group("Second").entity("light")
        self.assertEqual([(k["_tb_name"], k["_tb_id"]) for k, _ in self.written("func_group")],
                         [("Test", "1"), ("Second", "2")])
        self.assertEqual(self.keys("light")["_tb_group"], "2")

    def test_a_name_is_used_once(self):
        self.assert_refused("already a group", self.level.group, "Test")
        self.group.entity("prop", targetname="a")
        self.group.entity("func_mover", targetname="a")
        self.assert_refused("two entities are named 'a'", map_text, self.level)

    def test_a_link_stays_in_its_level(self):
        self.group.entity("trigger_key", target=lv.Entity("func_mover"))
        self.assert_refused("target of a trigger_key .* not in this level", map_text, self.level)

    def test_what_would_break_the_file_is_refused(self):
        for text in ('a "b"', "a\nb", "a\rb", "a\\", "a\0"):
            self.assert_refused("text cannot hold", lv.hint, self.group, At(), text)
            self.assert_refused("name cannot hold", self.level.group, text)
            self.assert_refused("not a class or a key", self.group.entity, text)
            self.assert_refused("not a class or a key", self.group.entity, "prop", **{text: 1})
        self.assert_refused("finite", self.group.entity, "prop", mass=math.inf)
        self.assert_refused("not this list", self.group.entity, "prop", size=[1, 2, 3])
        self.assert_refused("must be text", self.group.entity, "prop", targetname=1)
        self.assert_refused("first argument", self.group.entity, "prop", classname="light")
        self.assert_refused("expected a brush", self.group.entity, "light", At())
        self.assert_refused("no palette", lv.Level, "Test", "cave")
