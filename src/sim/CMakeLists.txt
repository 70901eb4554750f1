add_library(pogo_sim STATIC tuning.c)
target_link_libraries(pogo_sim PUBLIC pogo_events)
