pogo_test(platform_window SOURCES test_window.c
          LIBRARIES pogo_platform pogo_game_driver PkgConfig::GLFW LABELS window)
target_compile_definitions(platform_window PRIVATE _GNU_SOURCE) # for RTLD_NEXT
