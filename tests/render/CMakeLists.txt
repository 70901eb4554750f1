pogo_test(render_environment SOURCES test_environment.c LIBRARIES pogo_render pogo_test_arena)
pogo_test(render_joinery SOURCES test_joinery.c LIBRARIES pogo_render pogo_test_arena)

# These need a display, so each runs under an X server of its own.
foreach(part adjusted pictures machine_pictures mood_pictures)
  add_executable(render_${part} test_${part}.c)
  set_target_properties(render_${part} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  target_link_libraries(render_${part} PRIVATE pogo_render pogo_test_arena PkgConfig::GLFW PkgConfig::STB)
  add_test(NAME render_${part} COMMAND xvfb-run -a $<TARGET_FILE:render_${part}>)
  set_tests_properties(render_${part} PROPERTIES LABELS window TIMEOUT 600)
endforeach()
