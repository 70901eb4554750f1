# Linux. The programs look for their data in ../share/pogocrypt.
set(POGO_OS_SOURCES posix/files.c posix/glibc.c posix/places.c posix/program.c posix/runtime.c
    posix/signals.c posix/threads.c posix/workers.c posix/writing.c)
set(POGO_OS_DEFINITIONS _GNU_SOURCE)
find_package(Threads REQUIRED)
set(POGO_OS_LIBRARIES Threads::Threads ${CMAKE_DL_LIBS})
set(POGO_CXX_LIBRARY stdc++ CACHE STRING "How to link C++'s library, for an ODE built from source")

set(POGO_DATA_DIR ${PROJECT_BINARY_DIR}/share/pogocrypt)
set(POGO_DOCS share/doc/pogocrypt)
set(POGO_PACKAGING library install)
