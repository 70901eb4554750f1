if(POGO_MEDIA)
  add_subdirectory(${POGO_MEDIA})
  return()
endif()

add_library(pogo_platform STATIC
            frames.c fullscreen.c keyboard_mouse.c pads.c vsync.c wayland.c window.c)
target_link_libraries(pogo_platform PUBLIC pogo_view PRIVATE glad PkgConfig::GLFW PkgConfig::STB)
target_compile_definitions(pogo_platform PRIVATE $<$<BOOL:${POGO_SANITIZE}>:POGO_SANITIZE>)
