"""Vaults, drains, grates with a slot for a key, and the locks and sluices between them."""
from ..brush import Paint
from ..entity import Entity
from ..level import Group
from ..shapes import box, extrude, wheel
from ..space import At, metres
from .dressing import decor
from .puzzles import Pedestal
from .stonework import Range
from .terrain import paving, pool

LAMP, GLOW = (255, 205, 120), (150, 255, 130)
SLOT = 1.625  # a key passes, and a rider does not


def vault(group: Group, at: At, length: float, width: float, height: float,
          *ways: tuple[int, Range]) -> None:
    """A ribbed roof that runs ahead from `at`, with a barred slot for the daylight.

    It lines the walls too, but for `ways` through them: a turn to face one, and a stretch of it.
    """
    half = width / 2
    for side in (90, -90):
        haunch = [(half, height - 3), (half, height + 1), (half - 3, height + 1),
                  (half - 3, height)]
        across = at.step(length / 2, turn=side)
        group.solid(extrude(across, haunch, length, "brick"),
                    box(across.step(half / 2 - 0.75, up=height), half - 4.5, length, 1,
                        "brick"))
        gaps = [gap for turn, gap in ways if turn == side]
        for ahead in range(4, int(length), 8):
            rib = at.step(ahead, turn=side)
            group.solid(extrude(rib, [(half, height - 4), (half, height - 3), (half - 3, height),
                                      (half - 4, height)], 1, "stone"))
            if not any(near - 1 < ahead < far + 1 for near, far in gaps):
                group.solid(box(rib.step(half, up=-2), 0.375, 1, height - 1.5, "stone"))
        ends = [0, *(end for gap in gaps for end in gap), length]
        for near, far in zip(ends[::2], ends[1::2]):
            if far > near:
                group.solid(box(at.step((near + far) / 2, turn=side).step(half, up=-2), 0.125,
                                far - near, 3.25, "moss"))
    for ahead in range(4, int(length), 8):
        group.solid(box(at.step(ahead, up=height - 0.5), 1, width - 7, 0.5, "stone"))
    group.solid(box(at.step(length / 2, up=height + 0.5), length, 0.125, 0.125, "iron"),
                *(box(at.step(length / 2, left, height + 0.5), length, 0.125, 0.125, "iron")
                  for left in (-0.75, 0.75)))


def water(group: Group, x: Range, y: Range, z: float) -> None:
    pool(group, At((x[0] + x[1]) / 2, (y[0] + y[1]) / 2, z), x[1] - x[0], y[1] - y[0])


def drain(group: Group, at: At, fall: float) -> None:
    """A pipe's mouth in the wall that `at` has its back to, and what pours from it."""
    group.solid(wheel(at.step(0.25, turn=90), 10, 1, 0.5, "verdigris"),
                wheel(at.step(0.3125, turn=90), 10, 0.75, 0.5, "iron"))
    group.entity("func_illusionary",
                 extrude(at, [(0.5, -0.25), (0.875, -0.5), (1.5, -fall), (1.25, -fall)], 0.875,
                         "water"))


def weeds(group: Group, *places: At) -> None:
    for i, at in enumerate(places):
        paving(group, at, 1.25, "moss")
        decor(group, at.step(turn=70 * i), ("glowcap", "fern", "mushroom")[i % 3], 1.25,
              color=GLOW if i % 3 != 1 else None)


def lantern(group: Group, at: At) -> None:
    decor(group, at.step(up=4), "chain")
    decor(group, at, "lantern", 1.25, color=LAMP)


def screen(group: Group, at: At, width: float, height: float, slot: Range | None = None,
           sill: float = 0) -> None:
    """A grate. `slot` is a gap in it from right to left, framed in gold, `sill` above its foot."""
    for bar in range(1, round(width / 0.625)):
        left = width * (bar / round(width / 0.625) - 0.5)
        is_cut = slot and slot[0] < left < slot[1]
        for low, high in ((0, sill), (sill + SLOT, height)) if is_cut else ((0, height),):
            group.solid(box(at.step(0, left, low), 0.125, 0.125, high - low, "iron"))
    group.solid(*(box(at.step(up=up), 0.1875, width, 0.1875, "iron")
                  for up in range(5, int(height), 3)))
    if slot:
        middle, span = at.step(left=(slot[0] + slot[1]) / 2), slot[1] - slot[0]
        group.solid(*(box(middle.step(up=up), 0.25, span + 0.5, 0.1875, "gold")
                      for up in (sill - 0.1875, sill + SLOT)),
                    *(box(middle.step(0, side * (span / 2 + 0.125), sill), 0.25, 0.25, SLOT,
                          "gold") for side in (-1, 1)))


def sluice(group: Group, at: At, width: float, texture: str, name: str,
           time: float = 0.5) -> Entity:
    """A door that rises, and shuts too fast to be raced."""
    return group.entity("func_mover", box(at, 0.375, width, 4.5, texture), targetname=name,
                        offset=metres(0, 0, 4.25), time=time)


def lock(group: Group, at: At, opens: Entity | None, texture: str, name: str,
         reach: float) -> Pedestal:
    """A pedestal that catches the key within `reach`."""
    group.solid(box(at, 1.5, 1.5, 0.625, Paint("pedestal", texture)))
    top = at.step(up=0.625)
    funnel = box(top, 2 * reach, 2 * reach, reach + 0.75, "trigger")
    return Pedestal(group.entity("trigger_key", funnel, targetname=name, tag="ring",
                                 target=opens, catch=True), top)
