# pogo_test(NAME SOURCES... LIBRARIES... [LABELS...]) builds one cmocka program and registers it.
function(pogo_test name)
  cmake_parse_arguments(TEST "" "" "SOURCES;LIBRARIES;LABELS" ${ARGN})
  add_executable(${name} ${TEST_SOURCES})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  target_link_libraries(${name} PRIVATE pogo_test_support ${TEST_LIBRARIES})
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES LABELS "${TEST_LABELS}" TIMEOUT 600)
endfunction()

# Mesa's software renderer now and then loses a texture of its own. Our memory never has it on the
# stack, so leaks of ours are still found.
file(WRITE ${PROJECT_BINARY_DIR}/driver.supp "leak:swrast_dri.so\n")
file(WRITE ${PROJECT_BINARY_DIR}/CTestCustom.cmake
  "set(ENV{LSAN_OPTIONS} \"suppressions='${PROJECT_BINARY_DIR}/driver.supp':print_suppressions=0\")\n")

add_subdirectory(support)
if(WIN32) # the other tests start programs and make links as POSIX does
  add_subdirectory(windows)
  return()
endif()
foreach(module ${POGO_MODULES})
  add_subdirectory(${module})
endforeach()
add_subdirectory(released)
add_subdirectory(levels)
add_subdirectory(examples)

# The example for other projects, against the shared library, which must find a shipped level.
add_executable(library_example ${PROJECT_SOURCE_DIR}/scripts/packaging/example/verify.c)
set_target_properties(library_example PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/elsewhere)
target_link_libraries(library_example PRIVATE pogo::pogo)
add_test(NAME library_example
  COMMAND library_example ${PROJECT_SOURCE_DIR}/tests/released/1/ghosts/first_hops.pogo)
