pogo_test(test_bus SOURCES test_bus.c LIBRARIES pogo_events)

# The same file must compile as it stands, and must not with a wrong handler or payload.
foreach(fault NOTHING WRONG_HANDLER WRONG_PAYLOAD)
  add_test(NAME bus_types_with_${fault}
           COMMAND ${CMAKE_C_COMPILER} -std=c11 -fsyntax-only -Werror=incompatible-pointer-types
                   -D${fault} -I${PROJECT_SOURCE_DIR}/src -I${PROJECT_SOURCE_DIR}/include
                   ${CMAKE_CURRENT_SOURCE_DIR}/typed_calls.c)
endforeach()
set_tests_properties(bus_types_with_WRONG_HANDLER bus_types_with_WRONG_PAYLOAD
                     PROPERTIES PASS_REGULAR_EXPRESSION "error: .*incompatible")
add_library(bus_typed_calls OBJECT typed_calls.c)
