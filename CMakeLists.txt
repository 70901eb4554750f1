cmake_minimum_required(VERSION 3.22)
project(pogocrypt VERSION 0.2.0 LANGUAGES C)

option(POGO_HEADLESS "Build the library and pogolab alone, with no GL, GLFW or OpenAL" OFF)
option(POGO_WERROR "Treat warnings as errors" OFF)
option(POGO_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(POGO_TESTS "Build the tests" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_FLAGS_RELEASE "-O2")
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Fused multiply-add rounds once where a multiply and an add round twice, so replays would differ
# between processors.
add_compile_options(-ffp-contract=off -fno-math-errno)
if(POGO_SANITIZE)
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
                      -fno-omit-frame-pointer -g1)
  add_link_options(-fsanitize=address,undefined)
endif()

add_subdirectory(third_party)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wvla
                    -Wstrict-prototypes -Wmissing-prototypes -Wformat=2 -Wundef -Wwrite-strings
                    -Werror=incompatible-pointer-types $<$<BOOL:${POGO_WERROR}>:-Werror>)
include_directories(include src)

# The programs look for their data in ../share/pogocrypt, so a build tree has an install's layout.
set(POGO_DATA_DIR ${PROJECT_BINARY_DIR}/share/pogocrypt)
file(MAKE_DIRECTORY ${POGO_DATA_DIR})
foreach(folder assets shaders)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${POGO_DATA_DIR}/${folder} SYMBOLIC)
endforeach()

set(POGO_MODULES core events level physics sim replay cli view store)
if(NOT POGO_HEADLESS)
  list(APPEND POGO_MODULES render audio platform game)
endif()
foreach(module ${POGO_MODULES})
  add_subdirectory(src/${module})
endforeach()

# Verifying a replay spends its time in these, and is about a twentieth faster for it.
foreach(module core level physics sim)
  target_compile_options(pogo_${module} PRIVATE $<$<CONFIG:Release>:-O3>)
endforeach()

add_subdirectory(scripts/bench)
include(scripts/packaging/library.cmake)
include(scripts/packaging/install.cmake)

if(POGO_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
