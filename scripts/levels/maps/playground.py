"""Islands of giant playthings on an autumn lake. Each basket raises the hopscotch to the next.

The first basket teaches the throw, and the first see-saw is loaded already. The last basket is
higher than any throw, and its see-saw is empty. The slide then leads back toward the start.
"""
import dataclasses

import levels as lv
from levels import At, Paint
from levels.parts import playthings as toys
from levels.parts.meadows import grove, knoll, wreath

FOOT = -1.75  # of the land, which puts the lake 1.15 m under it
SUNK = 0.5625  # how far the hopscotch rises


def build() -> lv.Level:
    palette = dataclasses.replace(lv.PALETTES["garden"], turf=Paint("leaves", "dirt"),
                                  rock="brick", wall="boards_red", trim="boards_white")
    level = lv.Level(
        "The Playground", palette=palette, tune=1, weather="leaves", horizon="forest",
        sky_color=(95, 155, 205), horizon_color=(255, 220, 165), fog_color=(250, 210, 155),
        sun_color=(170, 125, 50), ambient_color=(170, 160, 175), sun_angle=235, sun_height=36,
        sea_color=(60, 125, 135), foliage_color=(228, 115, 35), fog_distance=lv.metres(300),
        dyes="grass 205 140 50, hedge 95 120 48, parquet 245 195 55")
    group = level.group("Ball court")
    route = lv.Route(level.group("Route"), lv.start(group, At(-9, -6, yaw=38)))
    court(group, route, At())
    sandpit(level.group("Sandpit"), route, At(56, 0))
    roundabout(level.group("Roundabout"), route, At(113, 0))
    key = swings(level.group("Swings"), route, At(113, 42, yaw=90))
    great_hedge(level.group("Great hedge"), route, At(113, 93, yaw=90), key)
    helter_skelter(level.group("Helter-skelter"), route, At(58, 93, yaw=180))
    shores(level.group("Shores"))
    return level


def crossing(group: lv.Group, shore: At, name: str) -> tuple[lv.Entity, list[At]]:
    """Hopscotch that leads ahead from `shore`, with reeds to show where it lies."""
    tops = [shore.step(4.5 + 7.5 * i, left, -0.75) for i, left in enumerate((0, 2, -1))]
    for top in tops:
        for left in (-3.25, 3.25):
            lv.decor(group, top.step(0, left, -0.5), "reeds", 1.25)
    lv.bunting(group, shore.step(-2), 8)
    return toys.hopscotch(group, tops, SUNK, name), tops


def cross(route: lv.Route, stones: lv.Entity, tops: list[At], beyond: float = 7.5) -> None:
    route.wait(tops[0].step(-7, up=0.75))
    for top in tops:
        route.jump(top.step(up=-SUNK), 0.7, parent=stones)
    route.jump(tops[-1].step(beyond, up=0.75), 0.8)


def post(group: lv.Group, top: At, width: float = 0.5) -> None:
    group.solid(lv.prism(At(top.x, top.y, FOOT), 8, width, top.z - FOOT - 0.5, "boards_blue"))


def court(group: lv.Group, route: lv.Route, at: At) -> None:
    knoll(group, at, 16, FOOT, 12)
    lv.killbox(group, At(55, 45, -1.1875), 320, 300)
    lv.path(group, [at.step(-10, -7), at.step(-2, -1), at.step(4, 3), at.step(14.5)], 3)
    lv.paving(group, at.step(5, 6), 5.5, "boards_blue")
    wreath(group, at, 13.5, (105, 130, 155, 180, 250, 275, 300, 325), "tree", 1.5)
    wreath(group, at, 14.5, (20, 85, 118, 168, 262, 290, 338), "bush fern stump")
    lv.tent(group, at.step(-8, 5), 3, stripes=("boards_white", "boards_red"))
    key = lv.key(group, at.step(-1, -2.5), "diamond", name="first_key")
    stones, tops = crossing(group, at.step(16), "first_stones")
    top = at.step(turn=48).step(19, up=1)
    post(group, top)
    basket = toys.basket(group, top, 4.5, "diamond", stones, "first_basket", 3.5)
    lv.hint(group, at.step(-3, -3), "{grab} takes the key.", 7, until="holding diamond")
    lv.hint(group, at.step(4, 4), "Aim a little above the basket, and throw with {throw}.", 12,
            when="holding diamond", until="on first_basket")
    lv.hint(group, at.step(6, 6), "A key that falls in the lake comes back.", 12,
            when="thrown and not holding diamond", until="on first_basket or thrown 3")
    top = lv.pillar(group, at.step(5, -7), 4.25, 3)
    lv.carrot(group, top.step(up=5))
    route.catch(at.step(-2, -1), key).hop(at.step(7, 7)).throw(basket, route="main")
    route.throw(basket, when="passing", route="expert")
    route.hop(at.step(6, -1), route="carrots").jump(top, route="carrots")
    route.jump(top, route="carrots").hop(at.step(10, -3), route="carrots")
    cross(route, stones, tops)


def sandpit(group: lv.Group, route: lv.Route, at: At) -> None:
    """The crate cannot be picked up, so the see-saw has to be tried."""
    knoll(group, at, 16, FOOT, 12)
    lv.checkpoint(group, at.step(-11), 20, "sandpit")
    lv.paving(group, at.step(2, 4), 9.5, "sand")
    wreath(group, at, 13.5, (135, 225, 250, 290, 315), "tree", 1.5)
    wreath(group, at, 14.5, (25, 120, 150, 210, 238, 270, 335), "bush fern")
    stones, tops = crossing(group, at.step(16), "second_stones")
    pivot = at.step(turn=60).step(11.5)
    saw = toys.catapult(group, pivot, "first_see_saw")
    lv.prop(group, saw.far.step(up=0.125), (1, 1, 1), 9, name="crate").set(grabbable=False)
    group.solid(lv.box(pivot.step(9.25, up=FOOT), 1.5, 12, 6 - FOOT, "hedge", 0.5))
    lv.wind(group, pivot.step(8, up=16), 6, 4, 20, ahead=2)  # for a shot that goes straight up
    top = pivot.step(12.5, up=6.75)
    post(group, top)
    toys.basket(group, top, 6, None, stones, "second_basket", 5, lead=0.75)
    lv.hint(group, saw.near, "Jump, and stomp with {stomp} on the see-saw's striped end.", 11,
            until="on second_basket")
    lv.hint(group, saw.near, "If the crate has gone astray, {respawn} puts it back.", 14,
            when="stomped", until="on second_basket", stuck=15)
    keep = sandcastle(group, at.step(1, -8))
    lv.carrot(group, keep)
    route.hop(at.step(-7, -5), route="carrots").jump(keep.step(-3.25, up=-3), route="carrots")
    route.jump(keep, route="carrots").jump(at.step(-1, -1), 0.5, route="carrots")
    route.hop(saw.near.step(-6, up=-saw.near.z), route="main")
    route.jump(saw.near.step(-8, 3, -saw.near.z), route="expert")
    route.stomp(saw.near, parent=saw.plank).hop(at.step(9, 3))
    cross(route, stones, tops, 8)


def sandcastle(group: lv.Group, at: At) -> At:
    group.solid(lv.box(at, 9, 6, 2.5, "sand", 0.5, 0.05),
                lv.prism(at.step(up=2.5), 8, 1.875, 3, "sand", 0.15))
    for ahead in (-4.25, 4.25):
        for left in (-2.75, 2.75):
            group.solid(lv.prism(at.step(ahead, left), 8, 1.125, 3.5, "sand", 0.25))
            lv.decor(group, at.step(ahead, left, 3.5), "flag", 0.4, clip=False)
    return at.step(up=5.5)


def roundabout(group: lv.Group, route: lv.Route, at: At) -> None:
    """Its basket moves, and is high enough to want a throw from a jump."""
    knoll(group, at, 17, FOOT, 12)
    lv.checkpoint(group, at.step(-13), 18, "roundabout")
    lv.paving(group, at, 11.5, "path")
    wreath(group, at, 15, (20, 50, 230, 260, 290, 320, 350), "tree", 1.4)
    wreath(group, at, 15.5, (5, 35, 65, 120, 140, 215, 275, 305), "bush fern")
    table = lv.turntable(group, at, 9, 20, textures=("boards_white", "boards_blue"),
                         name="turntable")
    top = table.top.step(4, up=7.5)
    table.body.brushes += [lv.prism(table.top, 8, 0.75, 5, "boards_red", 0.4),
                           lv.bar(table.top.step(up=4.5), 33, 0, 4.6, 0.5, 0.5, "boards_red")]
    for i in range(4):
        lv.decor(group, table.top.step(turn=45 + 90 * i).step(8.25), "flag", 0.7, clip=False,
                 rides=table.body, color=((230, 60, 50), (250, 200, 50))[i % 2])
    stones, tops = crossing(group, at.step(turn=90).step(17), "third_stones")
    basket = toys.basket(group, top, 5, "clover", stones, "third_basket", 0, table.body)
    key = lv.key(group, at.step(-10, -6), "clover", name="second_key")
    lv.hint(group, at, "The basket is up the pole. You can throw from the top of a Power bounce.",
            16,
            when="holding clover", until="on third_basket")
    route.catch(at.step(-11, -4), key).hop(at.step(-10, 2)).throw(basket, when="leaving")
    route.jump(at.step(-4.5, 9.5))
    cross(route, stones, tops)


def swings(group: lv.Group, route: lv.Route, at: At) -> lv.Entity:
    """Returns the key that is carried over them."""
    lv.island(group, at.step(4), 11, 14, -FOOT)
    lv.checkpoint(group, at.step(1), 14, "swings")
    key = lv.key(group, at.step(4, 3), "ring", name="last_key").set(mass=1.5)
    grove(group, 0, [(at.x - 5.5, at.y + 7), (at.x + 5.5, at.y + 6)], "tree", 1.1)
    lv.hint(group, at.step(4), "Take the key over the swings.", 6, until="holding ring")
    route.catch(at.step(4, 1), key).hop(at.step(7.5))
    for i, left in enumerate((0, 1.5, -1)):
        beam = lv.gantry(group, at.step(14.5 + 7.5 * i, left, FOOT), 9, 11, 3)
        seat = lv.swing(group, beam, 9, 4.5, 400, f"swing{i + 1}")
        route.jump(seat.top, 0.6, parent=seat.body)
    lv.carrot(group, seat.top.step(0, 0, 5), rides=seat.body)
    route.jump(seat.top, route="carrots", parent=seat.body)
    route.jump(at.step(37.5), 0.7)
    return key


def great_hedge(group: lv.Group, route: lv.Route, at: At, key: lv.Entity) -> None:
    knoll(group, at, 16, FOOT, 12)
    lv.checkpoint(group, at.step(-11), 20, "hedge")
    lv.paving(group, at.step(2), 9, "sand")
    wreath(group, at, 13.5, (40, 135, 230), "tree", 1.4)
    wreath(group, at, 14.5, (60, 115, 150, 210, 245), "bush fern")
    stones, tops = crossing(group, at.step(turn=90).step(16), "last_stones")
    pivot = at.step(turn=-35).step(2)
    saw = toys.catapult(group, pivot, "last_see_saw")
    group.solid(lv.box(pivot.step(12.25, up=FOOT), 5.5, 9, 16.5 - FOOT, "hedge", 1))
    for left in (-1, 1):
        wing = pivot.step(12.25, 7.5 * left, FOOT)
        group.solid(lv.box(wing, 4, 8, 13, "hedge", 1),
                    lv.prism(wing.step(0, 4 * left), 8, 2.5, 15, "hedge"),
                    lv.prism(wing.step(0, 4 * left, 15), 8, 2.5, 5, "hedge", 0.9))
    top = pivot.step(12.5, up=17)
    toys.basket(group, top, 6, "ring", stones, "last_basket", 7, lead=2.25)
    lv.hint(group, at.step(-11), "The last basket is on top of the great hedge.", 8,
            until="on last_basket")
    lv.hint(group, at, "No throw goes that high. Put the key on the see-saw's gold tray.", 16,
            until="on last_basket", stuck=45)
    route.hop(pivot.step(-3, 5)).hop(pivot.step(6, 4)).drop(saw.far.step(up=0.125))
    route.hop(pivot.step(-1, 6))
    route.stomp(saw.near, parent=saw.plank).hop(at.step(0, 6))
    cross(route, stones, tops)


def helter_skelter(group: lv.Group, route: lv.Route, at: At) -> None:
    knoll(group, at, 16, FOOT, 12)
    lv.checkpoint(group, at.step(-12.5), 18, "tower")
    wreath(group, at, 14.25, (20, 50, 90, 130, 230, 270, 310), "tree bush", 1.2)
    for i in range(6):
        group.solid(lv.prism(at.step(up=3 * i), 12, 5.5 - i / 8, 3, toys.PAINTS[3 * (i % 2)]))
    deck = at.step(up=18.5)
    group.solid(lv.prism(deck.step(up=-0.5), 12, 5.5, 0.5, "boards_blue"))
    lv.tent(group, deck.step(turn=30), 5.75, 7, ("boards_white", "boards_red"))
    route.hop(at.step(-12, -3))
    for i in range(5):
        top = at.step(turn=230 + 55 * i + 25).step(8.5, up=3 * i + 3)
        group.solid(lv.prism(top.step(up=-0.5), 8, 2.75, 0.5, toys.PAINTS[i % 3]),
                    lv.prism(At(top.x, top.y), 8, 0.375, top.z - 0.5, "boards_white"))
        route.jump(top)
    route.jump(deck.step(-2, 2))
    ends = toys.slide(group, deck.step(turn=30).step(5.25),
                      [(12, 5), (8, 1), (12, 5), (8, 1), (12, 4), (5, 0)], FOOT)
    pile = ends[-1].step(13, up=-ends[-1].z)
    knoll(group, pile, 15, FOOT, 12)
    lv.paving(group, pile, 5, "boards_blue")
    wreath(group, pile, 12.5, (0, 30, 60, 90, 120, 240, 270, 300, 330), "tree", 1.6)
    for bearing in (-70, 0, 70):
        group.solid(lv.prism(pile.step(turn=bearing).step(8), 9, 3, 1.75, "leaves", 0.7))
    lv.bunting(group, pile, 14)
    lv.finish(group, pile, 6, 7)
    route.hop(deck.step(turn=30).step(3)).bound(ends[-1].step(-2), 0.5, route="main")
    route.stomp(ends[0].step(-4, up=5 / 3), route="expert").bound(pile)


def shores(group: lv.Group) -> None:
    """Woods that are too far from the islands to be any way round."""
    for x, y, radius in ((25, -58, 17), (85, -60, 18), (168, -15, 19), (170, 45, 20),
                         (168, 110, 18), (85, 152, 18), (25, 145, 19), (-58, 10, 17)):
        top = knoll(group, At(x, y, 0.5), radius, FOOT, 9)
        wreath(group, top, radius - 5, range(0, 360, 60), "tree tree pine", 2.6)
        lv.decor(group, top, "tree", 3.6, color=(200, 60, 35))
