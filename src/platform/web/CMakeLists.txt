add_library(pogo_platform STATIC frames.c input.c window.c)
target_link_libraries(pogo_platform PUBLIC pogo_view)
