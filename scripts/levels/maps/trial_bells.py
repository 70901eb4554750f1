"""Five bells round a fir tree. Each raises the next flap for a moment, so every throw is made on
the move. The finish is wrapped up until all five have rung.
"""
import levels as lv
from levels import At
from levels.parts.bells import Bell, clapper, flap

PALETTE = lv.Palette(turf="snow", earth="snow", rock="snow", wall="bark", floor="snow",
                     roof="hedge", trim="gold")
GROUND = -9
# Each bell's note, and the seconds for which it holds its flap.
PEAL = (("e5", 3), ("d5", 2.5), ("c5", 2.25), ("d5", 2), ("e5", 2))
WRAPS = ("boards_red", "boards_blue", "boards_white")
SILVER = (225, 235, 255)
RING, TURN = 22, 27  # the radius of the course, and the degrees that one bounce takes round it


def build() -> lv.Level:
    level = lv.Level("Ring the Changes", look="clockworks", palette=PALETTE, unlock=36, tune=1,
                     time="night", weather="snow", sea="snow", horizon="forest",
                     sky_color=(70, 0, 22), horizon_color=(190, 30, 55), fog_color=(125, 16, 42),
                     cloud_color=(150, 25, 55), sun_color=(120, 110, 100),
                     sea_color=(235, 240, 255), ambient_color=(180, 175, 190),
                     foliage_color=(20, 120, 60),
                     fog_distance=lv.metres(170), dyes="boards_blue 30 160 80")
    course = level.group("Course")
    lv.killbox(course, At(0, 0, GROUND + 2.5), 160, 160)
    fir(course)
    at = present(course, place(0), 6, 0)
    route = lv.Route(level.group("Route"), lv.start(course, at.step(-2.25, turn=10)))
    lv.hint(course, at, "Take each clapper, and throw it at the next bell as you bounce.", 6,
            until="thrown 2")
    wrapping = parcel(course, place(2 * len(PEAL)))
    for i, (note, seconds) in enumerate(PEAL):
        key = clapper(course, at.step(1.25, -1.625), f"clapper{i + 1}")
        step = place(2 * i + 1)
        bell = Bell(step.step(1, 4.5, 5.5, 25), 2).hang(course, note, seconds, SILVER)
        crook(course, bell.top)
        bell.holds(course, flap(course, step.step(turn=90), 3.25, GROUND), seconds)
        bell.holds(course, wrapping, 3600)
        route.catch(at, key, charge=1 if i else None).throw(bell.mark, when="passing").jump(step)
        at = present(course, place(2 * i + 2), 7 if i == len(PEAL) - 1 else 4.5, i + 1)
    lv.finish(course, at)
    route.jump(at)
    return level


def place(bounces: int) -> At:
    """It faces along the course."""
    return At(0, 0, 0.75 * bounces, TURN * bounces - 90).step(RING, turn=90)


def present(group: lv.Group, top: At, size: float, index: int) -> At:
    """The top of a pile of ribboned boxes."""
    low = top.z
    while low > GROUND:
        high, low = low, max(low - 4.5, GROUND)
        foot = At(top.x, top.y, low, top.yaw + 20 * (top.z - high))
        group.solid(lv.box(foot, size, size, high - low, WRAPS[index % 3]))
        group.entity("func_illusionary", *(
            lv.box(foot.step(turn=turn), size + 0.0625, 0.75, high - low + 0.03125, "gold")
            for turn in (0, 90)))
        index += 1
    return top


def parcel(group: lv.Group, foot: At) -> lv.Entity:
    """A ribboned box that covers the finish, and flies off it."""
    ribbons = (lv.box(foot.step(turn=turn), 4.125, 0.75, 4.0625, "gold") for turn in (0, 90))
    return group.entity("func_mover", lv.box(foot, 4, 4, 4, WRAPS[0]), *ribbons,
                        offset=lv.metres(0, 0, 9), time=0.375)


def crook(group: lv.Group, top: At) -> None:
    """A striped cane, from whose hook a bell hangs."""
    middle = top.step(2, up=0.25)
    for i in range(6):
        corners = [(lv.direction(30 * (i + side)), radius)
                   for side, radius in ((0, 1.7), (0, 2.3), (1, 2.3), (1, 1.7))]
        group.solid(lv.extrude(middle, [(x * far, z * far) for (x, z), far in corners], 0.625,
                               WRAPS[i % 2 * 2]))
    staff, count = middle.step(2), 10
    each = (staff.z - GROUND) / count
    group.solid(*(lv.box(staff.with_z(GROUND + each * i), 0.625, 0.625, each,
                         WRAPS[i % 2 * 2]) for i in range(count)))


def fir(group: lv.Group) -> None:
    group.solid(lv.prism(At(0, 0, GROUND), 8, 1.5, 4, "bark"))
    for i in range(6):
        tier, radius = At(0, 0, GROUND + 4 + 4.5 * i, 15 * i), 11 - 1.6 * i
        group.solid(lv.prism(tier, 10, radius, 7, "hedge", taper=0.6 if i < 5 else 0.95))
        for turn in range(0, 360, 60) if 2 <= i <= 4 else ():
            lv.decor(group, tier.step(turn=turn).step(radius - 0.25), "lantern", 1.25,
                     color=((255, 60, 60), (255, 210, 80), SILVER)[turn // 60 % 3])
    lv.decor(group, At(0, 0, GROUND + 33), "orb", 2, color=(255, 215, 90))
