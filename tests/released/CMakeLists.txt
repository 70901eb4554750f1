# Each numbered folder holds what a release wrote. None of it is ever made again.
file(GLOB releases RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} [0-9]*)
foreach(release ${releases})
  set(kept ${CMAKE_CURRENT_SOURCE_DIR}/${release})
  add_test(NAME released_${release}_recordings COMMAND pogolab verify ${kept})
  set_tests_properties(released_${release}_recordings PROPERTIES LABELS golden TIMEOUT 600)

  # Its own release's headers give it the layouts and the calls that an old binary has.
  set(program released_${release}_program)
  add_executable(${program} ${kept}/program/program.c)
  set_target_properties(${program} PROPERTIES INCLUDE_DIRECTORIES ${kept}/program/include
                                              RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  target_link_libraries(${program} PRIVATE pogo::pogo)
  add_test(NAME ${program} WORKING_DIRECTORY ${kept} COMMAND sh -c
    "\"$0\" ghosts/last_gate.pogo golden/key_opens_door.pogo | diff program/output.txt -"
    $<TARGET_FILE:${program}>)
endforeach()

if(NOT POGO_HEADLESS)
  add_executable(make_player make_player.c)
  set_target_properties(make_player PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  target_link_libraries(make_player PRIVATE pogo_game_driver)
endif()
