add_library(pogo_test_arena STATIC arena.c)
target_link_libraries(pogo_test_arena PUBLIC pogo_sim pogo_test_support)

foreach(name launch timing steering collision props grabber triggers movers race api solver
             random_play)
  pogo_test(test_sim_${name} SOURCES test_${name}.c LIBRARIES pogo_test_arena)
endforeach()
