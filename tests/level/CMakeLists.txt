foreach(name syntax entities warnings real_maps)
  pogo_test(test_level_${name} SOURCES test_${name}.c map_text.c LIBRARIES pogo_level)
endforeach()
set_tests_properties(test_level_real_maps PROPERTIES SKIP_RETURN_CODE 77)
