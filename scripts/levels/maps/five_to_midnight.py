"""Over the roofs to a great clock, to and fro across its face, and on its minute hand to twelve.

The face is the plane x = 0, and is seen from the west. A hand that is worked by weight goes back
when it is left, so a fall never has to wait for a whole turn.
"""
import levels as lv
from levels import At, Paint
from levels.parts.rooftops import mansard, spire, town, turret

PALETTE = lv.Palette(turf=Paint("marble", "metal"), earth="stone", rock="stone", wall="stone",
                     floor="marble", roof="slates", trim="metal")
LEDGE = Paint("gold", "iron")
MOON, LAMP = (200, 215, 255), (255, 225, 160)
STREET = -26
HUB, RADIUS = 34, 35
LANE = 3  # from the face to the middle of whatever is stood on
NUMERALS = "XII I II III IIII V VI VII VIII IX X XI".split()


def face(right: float, z: float, out: float = LANE) -> At:
    """A place before the face, which looks along it to the right."""
    return At(-out, -right, z, -90)


def build() -> lv.Level:
    level = lv.Level(
        "Five to Midnight", look="clockworks", palette=PALETTE, tune=2, time="night",
        weather="clear", sea="water", horizon="town", sun_angle=140, sun_height=28,
        sun_color=(125, 130, 140), ambient_color=(135, 145, 195), sky_color=(6, 10, 40),
        horizon_color=(45, 65, 130), fog_color=(25, 38, 88), sea_color=(12, 24, 66),
        fog_distance=lv.metres(420),
        dyes="enamel 222 222 216, stone 105 115 155, slates 52 62 110, iron 30 32 52, "
             "plaster 120 125 160, boards_red 225 50 45")
    streets = level.group("Town")
    town(streets, At(-74, 0, STREET), 9, 21, -8, 12)
    lv.killbox(streets, At(-74, 0, -7), 280, 260)
    route = lv.Route(level.group("Route"), lv.start(streets, At(-149, 0)))
    tower(level.group("Tower"))
    dials(level.group("Dials"), route)
    lower_rim(level.group("Lower rim"), route)
    weighted_hands(level.group("Weighted hands"), route)
    second_hand(level.group("Second hand"), route)
    balance(level.group("Balance"), route)
    midnight(level.group("Midnight"), route)
    return level


def tower(group: lv.Group) -> None:
    hub = face(0, HUB, 0)
    group.solid(lv.box(At(11, 0, STREET), 20, 62, -4 - STREET, "stone"),
                lv.box(At(11, 0, -4), 20, 76, 77, "stone"),
                lv.box(At(11, 0, -16), 20.25, 56, 8, "windows"),
                lv.box(At(11.5, 0, 73), 22, 79, 1.5, "metal"),
                lv.box(At(11.5, 0, 74.5), 21, 70, 24, "slates", taper=0.8),
                lv.wheel(hub.step(0, 0.625), 60, RADIUS + 1.75, 0.75, "gold"),
                lv.wheel(hub.step(0, 0.5), 60, RADIUS, 1, "enamel"))
    for side in (-1, 1):
        group.solid(lv.prism(At(5, 41 * side, STREET), 8, 3.5, 76 - STREET, "stone"))
        spire(group, At(5, 41 * side, 76), 4, 16)
        for z in (3, 65):
            lv.decor(group, At(0.875, 31 * side, z, 180), "cog", 4, color=LAMP, spin=12 * side)
    marks = [lv.bar(hub, 6 * i, RADIUS - 1.5, RADIUS, 0.25 if i % 5 else 0.875, 0.125, "iron")
             for i in range(60)]
    for radius in (12, 25.5):
        marks += [lv.bar(hub.along(10 * i, radius), 10 * i + 90, -radius * 0.088, radius * 0.088,
                         0.25, 0.0625, "gold") for i in range(36)]
    for hour, numeral in enumerate(NUMERALS):
        marks += strokes(numeral, 90 - 30 * hour)
    group.entity("func_illusionary", *marks)
    for right, z in ((-18, 16), (18, 16), (-18, 48), (18, 48), (0, 32)):
        lv.light(group, face(right, z, 12), 30, (62, 56, 40))


def strokes(numeral: str, pitch: float) -> list[lv.Brush]:
    """A Roman numeral whose foot is toward the hub."""
    shapes = {"I": (1.125, [(0.0, 0.0)]), "V": (2.75, [(0.0, -0.875), (0.0, 0.875)]),
              "X": (2.75, [(-0.875, 0.875), (0.875, -0.875)])}
    cos, sin = lv.direction(pitch)
    along, brushes = 0.0, []
    for letter in numeral:
        along -= shapes[letter][0] / 2
    for letter in numeral:
        width, lines = shapes[letter]
        for foot, head in lines:
            corners = [(along + width / 2 + x + half, r) for x, half, r in (
                (foot, -0.3, 26.5), (foot, 0.3, 26.5), (head, 0.3, 32.5), (head, -0.3, 32.5))]
            brushes.append(lv.extrude(face(0, HUB, 0), [(r * cos + x * sin, r * sin - x * cos)
                                                        for x, r in corners], 0.125, "iron"))
        along += width
    return brushes


def dial(group: lv.Group, route: lv.Route, at: At, spin: float, phase: float) -> None:
    """A clock on its back far below, whose four hands are the only way over."""
    reach = 10.5
    group.solid(lv.prism(At(at.x, at.y, STREET), 12, reach - 2, -8.5 - STREET, "stone"),
                lv.prism(At(at.x, at.y, -8.5), 24, reach + 1, 0.75, "gold"),
                lv.prism(At(at.x, at.y, -8), 24, reach, 0.5, "enamel"),
                lv.prism(At(at.x, at.y, -7.5), 8, 0.75, at.z + 7, "metal"),
                *(lv.box(At(at.x, at.y, -7.5, 30 * i).step(reach - 1.5), 2, 0.5, 0.125, "iron")
                  for i in range(12)))
    lv.light(group, At(at.x, at.y, -3), 16, MOON)
    hub = at.step(turn=phase)
    outline = [(0.0, -0.625), (7.5, -1.75), (reach + 0.5, 0), (7.5, 1.75), (0, 0.625)]
    arms = [lv.slab(hub.step(turn=90 * i), outline, -0.5, 0,
                    LEDGE if i % 2 else Paint("boards_red", "iron")) for i in range(4)]
    boss = lv.prism(at.step(up=-0.625), 12, 1.625, 0.6875, "metal")
    hands = group.entity("func_mover", *arms, boss, spin=spin, pivot=at)
    route.jump(hub.step(-7.25), parent=hands).wait(at.step(up=0.0625), charge=0.8)
    route.jump(hub.step(7.25), 0.8, parent=hands)


def dials(group: lv.Group, route: lv.Route) -> None:
    mansard(group, At(-146, 0), 14, 12, STREET)
    lv.paving(group, At(-146, 0), 2.5, "lapis")
    for at in (At(-140, 5), At(-140, -5)):
        lv.decor(group, at, "lamp")
    lv.decor(group, At(-144, 4.5, 0, -10), "telescope")
    lv.hint(group, At(-147, 0), "The great clock has stopped at five to midnight. Climb it.", 7,
            until="reached roofs")
    route.wait(At(-141, 0))
    dial(group, route, At(-125, 0), 14, -62)
    route.jump(mansard(group, At(-105, 2, 0.5), 10, 10, STREET).step(-3))
    lv.checkpoint(group, At(-106, 2, 0.5), 10, "roofs")
    lv.decor(group, At(-102, 6, 0.5), "chimney", 0.5)
    lv.decor(group, At(-101, -2, 0.5), "lamp")
    route.wait(At(-102, 1, 0.5))
    dial(group, route, At(-86, 1, 0.5), -20, 220)
    dial(group, route, At(-63, -4, 0.5), 20, 45)
    tops = [turret(group, at, 1.75, STREET) for at in (
        At(-47.5, -3, 0.5), At(-37.5, 1, 1.5), At(-27, -2, 2), At(-17, 1, 2))]
    vane = turret(group, At(-33, 10, 4), 1.125, STREET)
    lv.carrot(group, vane)
    route.jump(tops[0]).jump(tops[1]).jump(vane, route="carrots").jump(tops[1], route="carrots")
    route.jump(tops[2]).jump(tops[3])


def ledge(group: lv.Group, top: At, length: float, name: str | None = None, yaw: float = 0) -> At:
    """A gilt shelf on a corbel. With a name it is a checkpoint, which faces `yaw`."""
    deep = -top.x + 2.25
    group.solid(lv.box(At(-deep / 2, top.y, top.z - 0.5), deep, length, 0.5, LEDGE),
                lv.extrude(At(0, top.y, top.z - 0.5), [(0, 0), (1 - deep, 0), (0, -2)], 1, "iron"))
    if name:
        lv.checkpoint(group, At(top.x, top.y, top.z, yaw), 4.5, name, 3)
        lv.decor(group, At(-0.5, top.y, top.z), "lamp")
    return top


def tick(group: lv.Group, route: lv.Route, top: At, out_first: bool, wait: float) -> None:
    """A peg that goes in and out of the face. `top` is where it is when out."""
    stroke = 4.5
    at = top if out_first else top.step(0, stroke)
    group.entity("func_illusionary", lv.box(At(0, top.y, top.z - 0.875), 0.25, 3.5, 1.125, "iron"))
    peg = group.entity("func_mover", lv.box(at.step(0, 0.5, -0.625), 3, 4.5, 0.625, "boards_red"),
                       offset=lv.metres(stroke if out_first else -stroke, 0, 0), time=0.375,
                       loop=True, wait=wait)
    route.jump(at, parent=peg)


def lower_rim(group: lv.Group, route: lv.Route) -> None:
    """From six to four, by a peg that ticks."""
    ledge(group, face(0, 2, 7), 9)
    lv.checkpoint(group, face(0, 2, 4), 8, "six", 4)
    for side in (-1, 1):
        lv.decor(group, face(4 * side, 2, 8.5), "lamp")
    route.jump(face(0, 2, 7)).hop(face(2.5, 2, 3.5))
    route.wait(ledge(group, face(10, 4), 3), charge=1)
    tick(group, route, face(17.5, 6.5), True, 1.75)
    route.jump(ledge(group, face(24, 9.5), 3))
    route.jump(ledge(group, face(29.5, 13), 4.5))


def hand(group: lv.Group, pivot: At, pitch: float, length: float, turn: float, time: float,
         texture: lv.Paint | str = LEDGE, **keys: float | str) -> lv.Entity:
    """It points `pitch` degrees anticlockwise from three, and turns anticlockwise by `turn`."""
    cos, sin = lv.direction(pitch)

    def blade(*outline: tuple[float, float], width: float) -> lv.Brush:
        """The outline is of (along, below), so that the top stays flat."""
        down = 1 if cos > 0 else -1
        return lv.extrude(pivot, [(r * cos + d * down * sin, r * sin - d * down * cos)
                                  for r, d in outline], width, texture)

    group.solid(lv.wheel(pivot.step(0, LANE / 2, -0.75), 8, 0.5, LANE, "metal"))
    return group.entity(
        "func_mover", blade((0, 0), (length - 5, 0), (length - 5, 0.5), (0, 1.5), width=2.5),
        blade((length - 5, 0), (length, 0), (length - 4, 2), (length - 5, 0.75), width=3.75),
        pivot=pivot, axis=(-1, 0, 0), turn=turn, time=time, **keys)


def weighted(group: lv.Group, pivot: At, pitch: float, length: float, turn: float, time: float,
             name: str, texture: lv.Paint | str = LEDGE) -> lv.Entity:
    """A hand that turns while the rider is on it or over it."""
    mover = hand(group, pivot, pitch, length, turn, time, texture, targetname=name)
    above = lv.bar(pivot, pitch, 2.5, length, 1.5, 4, "trigger", 0.75 if abs(pitch) < 90 else -0.75)
    group.entity("trigger_plate", above, parent=mover, target=mover, hold=1.5, chime="g4")
    return mover


def weighted_hands(group: lv.Group, route: lv.Route) -> None:
    """The first hand lifts the rider. The second sinks, and has to be outrun."""
    pivot = face(7, 19.5)
    lifting = weighted(group, pivot, -15, 17, 22, 3, "lifting")
    lv.hint(group, face(29, 13), "These hands turn under your weight.", 6, until="open lifting")
    route.jump(pivot.along(-15, 14.5), parent=lifting).hop(pivot.along(-15, 4), parent=lifting)
    route.hop(ledge(group, face(5, 19.5), 4))
    pivot = face(-4, 17)
    rest = ledge(group, face(-2.25, 17), 3.5, "sinking", 90)
    route.jump(rest, 0.6, route="main").stomp(rest, 0.6, route="expert")
    sinking = weighted(group, pivot, 168, 17, 38, 5.5, "sinking_hand")
    lv.hint(group, face(-3, 17), "This one sinks. Cross it in Power bounces.", 5,
            until="reached eight", stuck=45)
    route.jump(pivot.along(168, 6.5), parent=sinking).jump(pivot.along(168, 15), parent=sinking)
    route.jump(ledge(group, face(-26, 18.5), 4.5, "eight", 90))


def second_hand(group: lv.Group, route: lv.Route) -> None:
    """It swings up from eight to ten, and the way along it turns from uphill to down."""
    hub = face(0, HUB)
    route.jump(ledge(group, face(-31.5, 22), 3))
    second = weighted(group, hub, 199, 28, -46, 5.5, "second_hand", "boards_red")
    route.jump(hub.along(199, 25.5), parent=second)
    prize = ledge(group, face(-29.5, 48), 3)
    lv.carrot(group, prize)
    route.hop(hub.along(199, 25.5), parent=second, action="wait", route="carrots")
    route.jump(prize, route="carrots")
    route.jump(hub.along(199, 24), 0.6, parent=second, route="carrots")
    route.hop(hub.along(199, 4), parent=second)
    group.solid(lv.wheel(face(0, HUB, 0.875), 16, 3, 1.25, "gold"))
    route.hop(ledge(group, face(2.25, HUB), 4.5, "hub", -90))


def balance(group: lv.Group, route: lv.Route) -> None:
    """A hand that nods by itself, and then pegs that tick in turn, back toward twelve."""
    pivot = face(25, 39)
    nodding = hand(group, pivot, 196, 17, -26, 2, loop=1, wait=0.25)
    route.wait(face(3, HUB)).jump(pivot.along(196, 14.5), parent=nodding)
    route.hop(pivot.along(196, 4), parent=nodding).hop(ledge(group, face(27, 39), 4))
    route.jump(ledge(group, face(32, 42.5), 3))
    route.jump(ledge(group, face(26.5, 46), 4, "two", 90))
    prize = ledge(group, face(31, 50), 2)
    lv.carrot(group, prize)
    route.jump(prize, route="carrots").jump(face(26.5, 46), 0.6, route="carrots")
    route.wait(face(25.75, 46))
    for i, top in enumerate((face(19.5, 49), face(12.5, 52))):
        tick(group, route, top, i == 0, 1.25)
    route.jump(ledge(group, face(5.5, 54.5), 3))


def great_hand(pitch: float, length: float, out: float) -> list[lv.Brush]:
    hub = face(0, HUB, out)
    spade = hub.along(pitch, length - 6)
    outline = lv.turned(((-2, 0), (0.5, 2.5), (6, 0), (0.5, -2.5)), pitch)
    return [lv.bar(hub, pitch, -6, length - 6, 1.5, 0.25, "iron"),
            lv.extrude(spade, outline, 0.3125, "iron")]


def midnight(group: lv.Group, route: lv.Route) -> None:
    """The minute hand carries the rider through the last five minutes, and the clock strikes."""
    hub = face(0, HUB)
    # The hour hand lies flat on the face, where its edge would otherwise be a way up.
    group.entity("func_illusionary", *great_hand(92.5, 25, 0.125))
    route.wait(ledge(group, face(-1.5, 54.5), 3.5), charge=0.8)
    tick(group, route, face(-7.5, 54.5), True, 1.5)
    seat = hub.along(120, 27)
    deck = lv.bar(seat, 15, -2.25, 2.25, 0.5, 4.5, LEDGE, -0.25)
    minute = group.entity("func_mover", *great_hand(120, 34, 0.625), deck, targetname="minute_hand",
                          pivot=hub, axis=(-1, 0, 0), turn=-30, time=3.625)
    group.entity("trigger_plate", lv.bar(seat, 15, -2.25, 2.25, 1.5, 4.5, "trigger", 0.75),
                 parent=minute, target=minute, hold=1.5, chime="e5")
    lv.hint(group, face(-1.5, 54.5), "Ride the minute hand to twelve.", 5, until="open minute_hand")
    route.jump(seat, parent=minute)
    route.hop(seat, parent=minute, action="wait")
    top = face(9, 64, 4)
    ledge(group, top.step(2, -1), 10)
    route.jump(top.step(-1.5))
    for i, note in enumerate(("e4", "c4", "g4")):
        group.entity("trigger_plate", lv.box(top.step(3), 9 - 3 * i, 7, 4, "trigger"), chime=note)
    group.solid(lv.box(At(-3, top.y - 4.5, 72.5), 8, 1, 0.75, "iron"))
    lv.decor(group, At(-4, top.y - 4.5, 72.5), "bell", 2.25)
    lv.light(group, top.step(2, up=3), 10, LAMP)
    lv.finish(group, top.step(4.5))
    route.hop(top.step(4.5))
