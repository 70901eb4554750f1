add_library(pogo_events STATIC bus.c)
target_link_libraries(pogo_events PUBLIC pogo_core)
