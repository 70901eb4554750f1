# Python cannot load a library that was built for another machine, or with a sanitizer's runtime.
if(CMAKE_CROSSCOMPILING OR POGO_SANITIZE)
  return()
endif()
find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)

add_test(NAME python_example COMMAND Python3::Interpreter -B -m unittest test_drop
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(python_example PROPERTIES ENVIRONMENT "LIBPOGO=$<TARGET_FILE:pogo>")
