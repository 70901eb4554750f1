add_library(pogo_game_driver STATIC driver.c window_driver.c)
target_link_libraries(pogo_game_driver PUBLIC pogo_game pogo_test_support)
foreach(part comfort command_line proof controls new_controls racing released_player rivals workshop)
  pogo_test(game_${part} SOURCES test_${part}.c LIBRARIES pogo_game_driver)
endforeach()
# It lies apart, so that ../share holds the levels that it makes for itself.
pogo_test(game_changed_level SOURCES test_changed_level.c LIBRARIES pogo_game_driver)
set_target_properties(game_changed_level PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/later_release/bin)
pogo_test(game_rewards SOURCES test_rewards.c LIBRARIES pogo_game_driver)
set_target_properties(game_rewards PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/small_campaign/bin)
pogo_test(game_window SOURCES test_window.c LIBRARIES pogo_game_driver LABELS window slow)
pogo_test(game_endurance SOURCES test_endurance.c LIBRARIES pogo_game_driver pogo_platform
          LABELS window)
pogo_test(game_stalls SOURCES test_stalls.c LIBRARIES pogo_game_driver pogo_platform LABELS window)
pogo_test(game_saving SOURCES test_saving.c LIBRARIES pogo_game_driver)
pogo_test(game_dropped SOURCES test_dropped.c LIBRARIES pogo_game_driver)
pogo_test(game_endings SOURCES test_endings.c LIBRARIES pogo_game_driver LABELS window slow)
pogo_test(game_video SOURCES test_video.c LIBRARIES pogo_game_driver LABELS window slow)
add_dependencies(game_video pogocrypt)
add_dependencies(game_endings pogocrypt)
add_dependencies(game_command_line pogocrypt)
add_dependencies(game_window pogocrypt)
