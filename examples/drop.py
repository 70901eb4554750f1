#!/usr/bin/env python3
"""Drops each movement mode from 3 m under the Earth's gravity, and plots its height.

    examples/drop.py build/lib/libpogo.so drop.svg
"""
import ctypes as c
import sys
from pathlib import Path

SECONDS = 3
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7")


class Vec3(c.Structure):
    _fields_ = [(axis, c.c_double) for axis in "xyz"]


class Input(c.Structure):
    _fields_ = [(name, c.c_int32) for name in ("buttons", "right", "forward", "yaw", "pitch")]


class Options(c.Structure):
    _fields_ = [("mode", c.c_char_p), ("settings", c.c_void_p), ("setting_count", c.c_int)]


class Error(c.Structure):
    _fields_ = [("message", c.c_char * 1024), ("line", c.c_int)]


def call(name: str, *arguments: object, makes: bool = False) -> c.c_void_p:
    """A call whose last argument is the error. It returns what it `makes`, or else a bool."""
    error, function = Error(), pogo[name]
    function.restype = c.c_void_p if makes else c.c_bool
    result = function(*arguments, c.byref(error))
    if not result:
        sys.exit(f"{name}: {error.message.decode(errors='replace')}")
    return c.c_void_p(result)


def read(sim: c.c_void_p, subject: bytes) -> float:
    value = c.c_double()
    call("pogo_sim_read", sim, subject, c.byref(value))
    return value.value


def drop(level: c.c_void_p, mode: bytes) -> list[float]:
    """The height after each tick."""
    sim = call("pogo_sim_create", level, c.byref(Options(mode)), makes=True)
    call("pogo_sim_retune", sim, b"gravity", c.c_double(9.81))
    call("pogo_sim_teleport", sim, Vec3(4, 0, 3), Vec3())
    call("pogo_sim_watch", sim)
    heights = []
    for _ in range(SECONDS * 120):
        call("pogo_sim_step", sim, Input())
        heights.append(read(sim, b"player.z"))
    print(f"{mode.decode()}: {read(sim, b'events.bounce'):.0f} bounces, the last at "
          f"{read(sim, b'bounce.tick') / 120:.3f} s")
    pogo.pogo_sim_free(sim)
    return heights


def plot(curves: dict[str, list[float]]) -> str:
    """A second is 240 pixels, and a metre 100."""
    parts = ['<rect x="-50" y="-330" width="800" height="370" fill="white"/>',
             '<path d="M0-300V0H720" fill="none" stroke="black"/>']
    parts += [f'<text x="{240 * s - 10}" y="22">{s} s</text>' for s in range(SECONDS + 1)]
    parts += [f'<text x="-38" y="{5 - 100 * m}">{m} m</text>' for m in range(4)]
    for i, (mode, heights) in enumerate(curves.items()):
        colour = COLOURS[i % len(COLOURS)]
        points = " ".join(f"{2 * tick},{-100 * z:.1f}" for tick, z in enumerate(heights, 1))
        parts += [f'<polyline points="{points}" fill="none" stroke="{colour}"/>',
                  f'<text x="640" y="{20 * i - 290}" fill="{colour}">{mode}</text>']
    return ('<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -330 800 370" '
            'font-family="sans-serif" font-size="14">\n' + "\n".join(parts) + "\n</svg>\n")


if len(sys.argv) != 3:
    sys.exit(__doc__)
pogo = c.CDLL(sys.argv[1])
pogo.pogo_mode_name.restype = c.c_char_p
ground = call("pogo_level_load_under", b"proving_ground", pogo.pogo_latest_rules(), makes=True)
runs: dict[str, list[float]] = {}
while name := pogo.pogo_mode_name(len(runs)):
    runs[name.decode()] = drop(ground, name)
pogo.pogo_level_free(ground)
Path(sys.argv[2]).write_text(plot(runs), encoding="utf-8")
