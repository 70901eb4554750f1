add_library(pogo_test_arena STATIC arena.c)
target_link_libraries(pogo_test_arena PUBLIC pogo_sim pogo_test_support)

foreach(name forecast launch timing steering collision props grabber triggers movers race api solver
             random_play fields moving_ground solid_props verbs idols machines parts dynamics)
  pogo_test(test_sim_${name} SOURCES test_${name}.c LIBRARIES pogo_test_arena)
endforeach()

add_test(NAME planted_bugs_still_fit COMMAND ${PROJECT_SOURCE_DIR}/scripts/plant-bugs --check)

add_test(NAME parts_keep_to_their_own_state
         COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/own_state.cmake)
