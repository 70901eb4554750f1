add_library(pogo_view STATIC
  aim.c camera.c clock.c
  input/bindings.c input/controls.c input/devices.c input/latch.c input/prompts.c)
target_link_libraries(pogo_view PUBLIC pogo_sim)

foreach(part scene sound)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${part}/CMakeLists.txt)
    add_subdirectory(${part})
  endif()
endforeach()
