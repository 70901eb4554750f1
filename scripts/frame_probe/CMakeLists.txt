# What scripts/bench-graphics measures with.
add_library(frame_times OBJECT EXCLUDE_FROM_ALL frame_times.c)
set_target_properties(frame_times PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_definitions(frame_times PUBLIC _GNU_SOURCE)

add_library(frame_probe MODULE EXCLUDE_FROM_ALL frame_probe.c)
target_link_libraries(frame_probe PRIVATE frame_times ${CMAKE_DL_LIBS})

add_executable(bench_ride EXCLUDE_FROM_ALL bench_ride.c)
target_link_libraries(bench_ride PRIVATE frame_times pogo_app)
