pogo_test(render_environment SOURCES test_environment.c LIBRARIES pogo_render pogo_test_arena)

# This one needs a display, so it runs under an X server of its own.
add_executable(render_pictures test_pictures.c)
set_target_properties(render_pictures PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(render_pictures PRIVATE pogo_render pogo_test_arena PkgConfig::GLFW PkgConfig::STB)
add_test(NAME render_pictures COMMAND xvfb-run -a $<TARGET_FILE:render_pictures>)
set_tests_properties(render_pictures PROPERTIES LABELS window TIMEOUT 600)
