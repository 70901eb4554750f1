pogo_test(view_scene SOURCES test_scene.c LIBRARIES pogo_scene pogo_test_arena)
pogo_test(view_scene_machines SOURCES test_machines.c LIBRARIES pogo_scene pogo_test_arena)
pogo_test(view_scene_finale SOURCES test_finale.c LIBRARIES pogo_scene pogo_test_arena)
