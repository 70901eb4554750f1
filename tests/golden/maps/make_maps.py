"""Writes fair.map and joints.map, or with --check fails if they differ. Tuples are in metres."""
import sys
from pathlib import Path


def units(metres):
    return f"{round(metres * 32, 4):g}"


def box(*corners):
    x0, y0, z0, x1, y1, z1 = map(units, corners)
    faces = [f"( {x0} 0 0 ) ( {x0} 32 0 ) ( {x0} 0 32 )",
             f"( {x1} 0 0 ) ( {x1} 0 32 ) ( {x1} 32 0 )",
             f"( 0 {y0} 0 ) ( 0 {y0} 32 ) ( 32 {y0} 0 )",
             f"( 0 {y1} 0 ) ( 32 {y1} 0 ) ( 0 {y1} 32 )",
             f"( 0 0 {z0} ) ( 32 0 {z0} ) ( 0 32 {z0} )",
             f"( 0 0 {z1} ) ( 0 32 {z1} ) ( 32 0 {z1} )"]
    return "\n".join(["{", *(f"{face} stone 0 0 0 1 1" for face in faces), "}"])


def entity(classname, *brushes, **keys):
    lines = ["{", f'"classname" "{classname}"']
    for key, value in keys.items():
        text = " ".join(map(units, value)) if isinstance(value, tuple) else value
        lines.append(f'"{key.rstrip("_")}" "{text}"')
    return "\n".join([*lines, *brushes, "}"])


def prop(name, origin, **keys):
    return entity("prop", targetname=name, origin=origin, size=(0.4, 0.4, 0.4), mass=2, **keys)


def field(*brushes):
    return [entity("worldspawn", box(-20, -20, -1, 40, 180, 0), *brushes),
            entity("info_player_start", origin=(0, 0, 0)),
            entity("trigger_finish", box(-20, -20, 0, -18, -18, 2))]


def pendulum(name, y, joint):
    return [entity("func_body", box(0, y - 0.5, 4.5, 1, y + 0.5, 5.5), targetname=name, mass=50),
            entity("info_joint", origin=(0, y, 8), body=name, type=joint)]


FAIR = [
    "// A station every 20 m along +Y, for the parts that have no joints. Comments give metres.",
    *field(box(7.5, 19.5, 0, 8.5, 20.5, 1)),
    "// y = 0: a key to throw",
    prop("key", (1.5, 0, 0.2)),
    "// y = 20: a key, and a pedestal 1 m high at x = 8 that catches it",
    prop("gift", (1.5, 20, 0.2), tag="gift"),
    entity("trigger_key", box(7.5, 19.5, 1, 8.5, 20.5, 4), targetname="catcher", tag="gift",
           catch=1),
    "// y = 40: the four idols, at x = 1.5, 11.5, 21.5 and 31.5, and a phantom step 1 m high "
    "from x = 38 to 40",
    prop("sun", (1.5, 40, 0.2), power="heavy"),
    prop("moon", (11.5, 40, 0.2), power="float"),
    prop("star", (21.5, 40, 0.2), power="air"),
    prop("heart", (31.5, 40, 0.2), power="lantern"),
    entity("func_phantom", box(38, 39, 0, 40, 41, 1)),
    "// y = 60: a toadstool that trebles a bounce, and from x = 10 a belt at 2 m/s, both 1 m high",
    entity("func_surface", box(-2, 58, 0, 2, 62, 1), bounce=3),
    entity("func_surface", box(10, 58, 0, 30, 62, 1), belt=(2, 0, 0)),
    "// y = 80: a floor 3 m up that crumbles in 1 s and is back in 2, and at x = 10 one that only "
    "a stomp breaks",
    entity("func_breakable", box(-2, 78, 2.7, 2, 82, 3), targetname="shale", delay=1, return_=2),
    entity("func_breakable", box(8, 78, 2.7, 12, 82, 3), targetname="lid", by="stomp"),
    "// y = 100: an updraught of 30 m/s2, 10 m tall",
    entity("trigger_wind", box(-2, 98, 0, 2, 102, 10), push=(0, 0, 30)),
    "// y = 120: a plate that holds for 2 s",
    entity("trigger_plate", box(-1, 119, 0, 1, 121, 0.2), targetname="timer", hold=2),
    "// y = 140: a turntable, 45 degrees a second, with a carrot that rides it",
    entity("func_mover", box(-5, 135, 0.1, 5, 145, 0.5), targetname="table", spin=45),
    entity("item_carrot", origin=(8, 140, 1), parent="table"),
    "// y = 160: a drawbridge 6 m long, which the plate at x = -5 lowers toward +X in 2 s",
    entity("func_mover", box(0, 158, 0.3, 0.3, 162, 6.3), targetname="bridge", turn=90,
           pivot=(0, 160, 0.3), axis="0 1 0", time=2),
    entity("trigger_plate", box(-6, 159, 0, -4, 161, 0.2), target="bridge"),
]

JOINTS = [
    "// A jointed machine every 20 m along +Y. Comments give metres.",
    *field(),
    "// y = 20: a see-saw of 50 kg that tips 12 degrees each way, with a key on its long end",
    entity("func_body", box(-3.4, 19.2, 1.3, 3, 20.8, 1.5), targetname="plank", mass=50),
    entity("info_joint", origin=(0, 20, 1.4), body="plank", axis="0 1 0", limits="-12 12"),
    prop("key", (-2.6, 20, 1.7)),
    "// y = 40: a pad of 20 kg on a spring of 4,000 N/m, with its centre 2.9 m up",
    entity("func_body", box(-2, 38, 2.8, 2, 42, 3), targetname="pad", mass=20),
    entity("info_joint", origin=(0, 40, 2.9), body="pad", type="slider", spring=4000, damping=600),
    "// y = 60 and 80: cubes of 1 m, 0.5 m to the side of and 3 m below a ball joint and a rope",
    *pendulum("bob", 60, "ball"),
    *pendulum("load", 80, "rope"),
]

for file_name, parts in ("fair.map", FAIR), ("joints.map", JOINTS):
    path, text = Path(__file__).with_name(file_name), "\n".join(parts) + "\n"
    if "--check" not in sys.argv:
        path.write_text(text)
    elif path.read_text() != text:
        sys.exit(f"{file_name} is not what make_maps.py writes")
