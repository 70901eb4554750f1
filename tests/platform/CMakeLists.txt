pogo_test(platform_window SOURCES test_window.c
          LIBRARIES pogo_platform pogo_game_driver PkgConfig::GLFW LABELS window)
target_compile_definitions(platform_window PRIVATE _GNU_SOURCE) # for RTLD_NEXT

# CTest shows nothing but the name of a test that it skips, so the name says what is needed.
set(wayland platform_wayland_needs_weston_and_glfw_3.4)
pogo_test(${wayland} SOURCES test_wayland.c weston.c
          LIBRARIES pogo_platform pogo_game_driver glad PkgConfig::GLFW LABELS window slow)
add_dependencies(${wayland} pogocrypt)
set_tests_properties(${wayland} PROPERTIES SKIP_RETURN_CODE 77 ENVIRONMENT_MODIFICATION
  LD_LIBRARY_PATH=path_list_prepend:${PROJECT_SOURCE_DIR}/build-glfw/lib)
