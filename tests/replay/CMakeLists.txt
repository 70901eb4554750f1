add_library(replay_test_runs STATIC runs.c)
target_link_libraries(replay_test_runs PUBLIC pogo_replay pogo_test_support)

foreach(topic always_true claims divergence expect misuse player posed_machines recorder scripts)
  pogo_test(replay_${topic} SOURCES test_${topic}.c LIBRARIES replay_test_runs)
endforeach()

pogo_test(replay_probing SOURCES test_probing.c LIBRARIES replay_test_runs)

# It is given the public headers alone.
add_executable(api_example example.c)
set_target_properties(api_example PROPERTIES INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR}/include
                                             RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(api_example PRIVATE pogo_replay)
add_test(NAME api_example COMMAND api_example ${PROJECT_SOURCE_DIR}/tests/golden/key_opens_door.pogo)

add_test(NAME golden_replays COMMAND pogolab verify --rewind ${PROJECT_SOURCE_DIR}/tests/golden)
set_tests_properties(golden_replays PROPERTIES LABELS golden TIMEOUT 600)

# Scripts that were written for faults of edition 1, and expect the right values.
add_test(NAME cases COMMAND pogolab verify --rules 2 --rewind ${PROJECT_SOURCE_DIR}/tests/cases)

add_subdirectory(fuzz)
