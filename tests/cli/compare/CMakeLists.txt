pogo_test(compare_measures SOURCES test_measures.c ground.c LIBRARIES pogo_cli)
pogo_test(compare_stations SOURCES test_stations.c ground.c LIBRARIES pogo_cli)
pogo_test(compare_yard SOURCES test_yard.c ground.c LIBRARIES pogo_cli)
pogo_test(compare_ranks SOURCES test_ranks.c LIBRARIES pogo_cli)
pogo_test(compare_command SOURCES test_command.c LIBRARIES cli_test_support)
pogo_test(compare_scorecard SOURCES test_scorecard.c LIBRARIES cli_test_support LABELS slow)

# It measures the whole scorecard at four tick rates, which a sanitizer makes too slow.
if(NOT CMAKE_CROSSCOMPILING AND NOT POGO_SANITIZE)
  find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
  add_test(NAME comparison_in_step COMMAND Python3::Interpreter -B
    ${PROJECT_SOURCE_DIR}/scripts/comparison-tables --check --pogolab $<TARGET_FILE:pogolab>)
  set_tests_properties(comparison_in_step PROPERTIES LABELS slow TIMEOUT 600)
endif()
