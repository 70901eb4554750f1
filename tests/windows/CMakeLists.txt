# The tests that run under Wine: this folder's, and others that need no POSIX call.
pogo_test(test_windows SOURCES test_windows.c LIBRARIES pogo_store pogo_replay ode_library)
set(tests test_windows)
foreach(part core os pose)
  pogo_test(test_${part} SOURCES ../core/test_${part}.c LIBRARIES pogo_core)
  list(APPEND tests test_${part})
endforeach()
foreach(part folders progress)
  pogo_test(store_${part} SOURCES ../store/test_${part}.c ../store/fixture.c
            LIBRARIES pogo_store pogo_replay)
  list(APPEND tests store_${part})
endforeach()

# Beside the programs, they find the same data.
set_target_properties(${tests} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
add_custom_target(windows_tests DEPENDS ${tests})
