# Builds WebAssembly with the Emscripten that `scripts/release web` installs, whose emcc must be on
# the PATH.
find_program(POGO_EMCC emcc REQUIRED)
file(REAL_PATH ${POGO_EMCC} emcc)
cmake_path(GET emcc PARENT_PATH emscripten)
set(EMSCRIPTEN_SYSTEM_PROCESSOR wasm32) # or ODE uses x86's assembly
include(${emscripten}/cmake/Modules/Platform/Emscripten.cmake)

set(POGO_FROM_SOURCE all CACHE STRING "")
