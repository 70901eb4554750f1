# Builds programs that need no more than glibc 2.28, with the compiler and headers that
# scripts/release installs. -DPOGO_TOOLS names their folder.
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES POGO_TOOLS)
set(CMAKE_C_COMPILER ${POGO_TOOLS}/bin/x86_64-conda-linux-gnu-gcc)
set(CMAKE_CXX_COMPILER ${POGO_TOOLS}/bin/x86_64-conda-linux-gnu-g++)

set(CMAKE_FIND_ROOT_PATH ${POGO_TOOLS} ${POGO_TOOLS}/x86_64-conda-linux-gnu/sysroot)
set(CMAKE_PREFIX_PATH ${POGO_TOOLS})
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_LIBDIR} ${POGO_TOOLS}/lib/pkgconfig:${POGO_TOOLS}/share/pkgconfig)
set(POGO_FROM_SOURCE all CACHE STRING "")

set(POGO_CXX_LIBRARY -l:libstdc++.a CACHE STRING "")
set(HAVE_LIBATOMIC OFF CACHE BOOL "") # OpenAL would link it, though x86-64 has no use for it
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static-libgcc")
set(CMAKE_SHARED_LINKER_FLAGS_INIT "-static-libgcc -static-libstdc++")

# These are opened at run time, if the player's system has them. Here their headers must be found.
foreach(option GLFW_BUILD_X11 GLFW_BUILD_WAYLAND ALSOFT_REQUIRE_ALSA ALSOFT_REQUIRE_PULSEAUDIO)
  set(${option} ON CACHE BOOL "")
endforeach()
