add_library(pogo_view_rig STATIC rig.c roamer.c watch.c)
target_link_libraries(pogo_view_rig PUBLIC pogo_view pogo_test_support)
foreach(part aim camera camera_machines camera_places camera_rules hints hud input menu)
  pogo_test(view_${part} SOURCES test_${part}.c LIBRARIES pogo_view_rig)
endforeach()
set_tests_properties(view_camera_rules PROPERTIES LABELS slow)
target_sources(view_hints PRIVATE ../level/map_text.c)

# This one needs a display, so it runs under an X server of its own.
if(NOT POGO_HEADLESS)
  add_executable(view_sight test_sight.c)
  set_target_properties(view_sight PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  target_link_libraries(view_sight PRIVATE pogo_render pogo_view_rig PkgConfig::GLFW)
  add_test(NAME view_sight COMMAND xvfb-run -a $<TARGET_FILE:view_sight>)
  set_tests_properties(view_sight PROPERTIES LABELS "window;slow" TIMEOUT 600)
endif()

add_subdirectory(scene)
