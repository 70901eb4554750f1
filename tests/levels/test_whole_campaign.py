"""What holds of the campaign as a whole. scripts/check-levels has what holds of each level."""
import re
import unittest

from campaign.shipped import Shipped, listed

LOOKS = ("garden", "crypt", "clockworks", "sky")
SEED = 7919  # which no level was tuned on
CAMPAIGN = [Shipped(name) for name in listed("campaign.txt")]


def look_of(level):
    return level.entities[0].get("look", "garden")


def ghost_does(event):
    return lambda level: re.search(rf"^event \d+ {event}\b", level.ghost.read_text(), re.MULTILINE)


def has(classname, test=lambda keys: True):
    return lambda level: any(map(test, level.all_of(classname)))


def is_set(keys, name):
    return any(map(float, keys.get(name, "0").split()))


PARTS = {
    "stomp": ghost_does("stomp"),
    "throw": ghost_does("throw"),
    **{f"{power} idol": has("prop", lambda keys, power=power: keys.get("power") == power)
       for power in ("heavy", "float", "air", "lantern")},
    "turning mover": has("func_mover", lambda keys: is_set(keys, "turn") or is_set(keys, "spin")),
    "jointed body": has("func_body"),
    "springy surface": has("func_surface", lambda keys: float(keys.get("bounce", 1)) > 1),
    "belt": has("func_surface", lambda keys: is_set(keys, "belt")),
    "breakable": has("func_breakable"),
    "phantom": has("func_phantom"),
    "wind": has("trigger_wind"),
}


class Contents(unittest.TestCase):
    def test_there_are_six_levels_in_each_setting_in_order(self):
        self.assertEqual([look_of(level) for level in CAMPAIGN],
                         [look for look in LOOKS for _ in range(6)])
        self.assertEqual(len({level.entities[0]["title"] for level in CAMPAIGN}), 24)
        self.assertEqual({level.kind for level in CAMPAIGN}, {"campaign"})

    def test_each_verb_idol_and_machine_is_in_two_levels_and_each_verb_in_eight_ghosts(self):
        for part, is_in in PARTS.items():
            with self.subTest(part):
                found = [level.name for level in CAMPAIGN if is_in(level)]
                self.assertGreaterEqual(len(found), 8 if part in ("stomp", "throw") else 2, found)

    def test_every_level_has_four_medals_and_the_searched_ghost(self):
        for level in CAMPAIGN + [Shipped(name) for name in listed("trials.txt")]:
            self.assertEqual((len(level.medals), level.fastest.exists()), (4, True), level.name)

    def test_the_campaigns_carrots_unlock_eight_trials_and_the_tower_comes_last(self):
        extras = [Shipped(name) for name in listed("trials.txt")]
        kinds = [level.kind for level in extras]
        self.assertEqual(kinds, ["trial"] * max(len(kinds) - 1, 8) + ["tower"])
        carrots = sum(len(level.all_of("item_carrot")) for level in CAMPAIGN)
        for level in extras:
            self.assertLessEqual(float(level.entities[0].get("unlock", 0)), carrots, level.name)


class Difficulty(unittest.TestCase):
    """The other levels' take minutes to measure, which `scripts/ghosts --table` does."""

    def test_the_first_level_passes_95_times_in_100(self):
        run = CAMPAIGN[0].solve("--jitter", 50, "--runs", 100, "--seed", SEED)
        self.assertGreaterEqual(run["rate"], 0.95)
