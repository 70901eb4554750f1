add_library(cli_test_support STATIC cli.c)
target_link_libraries(cli_test_support PUBLIC replay_test_runs PkgConfig::CJSON)
add_dependencies(cli_test_support pogolab)

foreach(command causes diff editions editor_kit levels loops machines names outcomes released run soak verify watch writing)
  pogo_test(cli_${command} SOURCES test_${command}.c LIBRARIES cli_test_support)
endforeach()

add_subdirectory(bench)
add_subdirectory(compare)
add_subdirectory(search)
