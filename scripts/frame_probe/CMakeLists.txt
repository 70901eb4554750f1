add_library(frame_probe MODULE EXCLUDE_FROM_ALL frame_probe.c)
target_compile_definitions(frame_probe PRIVATE _GNU_SOURCE)
target_link_libraries(frame_probe PRIVATE ${CMAKE_DL_LIBS})
