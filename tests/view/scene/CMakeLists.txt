pogo_test(view_scene SOURCES test_scene.c LIBRARIES pogo_scene pogo_test_arena)
