# Windows, built with MinGW-w64. The programs look for their data in data/, beside them.
set(POGO_OS_SOURCES windows/crashes.c windows/files.c windows/places.c windows/program.c
    windows/runtime.c windows/threads.c windows/wide.c windows/workers.c windows/writing.c)
set(POGO_OS_DEFINITIONS UNICODE WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00)
set(POGO_CXX_LIBRARY stdc++)

# Windows's own printf and strtod round differently, and write 1e-05 as 1e-005. The compiler still
# checks formats against those, and takes isfinite for a conversion.
add_compile_definitions(__USE_MINGW_ANSI_STDIO=1)
set(POGO_SYSTEM_WARNINGS -Wno-format -Wno-float-conversion)

# No DLL of the compiler's is needed, and the stack is as large as on Linux.
add_link_options(-static LINKER:--stack,8388608)

set(POGO_DATA_DIR ${PROJECT_BINARY_DIR}/bin/data)
set(POGO_DOCS .)
set(POGO_PACKAGING windows)
