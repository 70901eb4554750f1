# A browser for the game, and node for pogolab. Emscripten has POSIX's files, and no more.
set(POGO_OS_SOURCES posix/files.c posix/places.c posix/program.c posix/runtime.c posix/writing.c
    web/one_thread.c web/process.c)
set(POGO_OS_DEFINITIONS _GNU_SOURCE)
set(POGO_MEDIA web/) # the back end's folder in src/audio, src/platform and src/render

add_link_options(-sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sINITIAL_MEMORY=64MB)

set(POGO_DATA_DIR ${PROJECT_BINARY_DIR}/share/pogocrypt)
set(POGO_DOCS .)
set(POGO_PACKAGING web)
