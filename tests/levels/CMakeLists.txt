# These run pogolab directly, which a build for another machine cannot do.
if(CMAKE_CROSSCOMPILING)
  return()
endif()
find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)

add_test(NAME levels_in_step
  COMMAND Python3::Interpreter -B ${PROJECT_SOURCE_DIR}/scripts/make-levels --check)
add_test(NAME golden_maps_in_step
  COMMAND Python3::Interpreter -B ${PROJECT_SOURCE_DIR}/tests/golden/maps/make_maps.py --check)

foreach(topic shapes text parts play machines autopilot flow command campaign_tools whole_campaign)
  add_test(NAME levels_${topic} COMMAND Python3::Interpreter -B -m unittest test_${topic}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(levels_${topic} PROPERTIES TIMEOUT 600
    ENVIRONMENT "PYTHONPATH=${PROJECT_SOURCE_DIR}/scripts;POGOLAB=$<TARGET_FILE:pogolab>")
endforeach()

set_tests_properties(levels_in_step levels_whole_campaign levels_play levels_autopilot
  PROPERTIES LABELS slow)

# A test for each level that is listed.
foreach(list campaign trials)
  file(GLOB path CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/levels/${list}.txt)
  if(path)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    file(STRINGS ${path} names REGEX "^[a-z]")
    list(TRANSFORM names REPLACE "[ #].*" "")
    foreach(name ${names})
      add_test(NAME done_${name}
        COMMAND Python3::Interpreter -B ${PROJECT_SOURCE_DIR}/scripts/check-levels ${name} --runs 0)
      set_tests_properties(done_${name} PROPERTIES LABELS slow TIMEOUT 600
        ENVIRONMENT "POGOLAB=$<TARGET_FILE:pogolab>")
    endforeach()
  endif()
endforeach()
