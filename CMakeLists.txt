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

# What differs from system to system: the back end, and where things go.
string(TOLOWER ${CMAKE_SYSTEM_NAME} POGO_SYSTEM)
if(NOT EXISTS ${PROJECT_SOURCE_DIR}/scripts/systems/${POGO_SYSTEM}.cmake)
  message(FATAL_ERROR "Pogo Crypt has no back end for ${CMAKE_SYSTEM_NAME}: see docs/install.md")
endif()
include(scripts/systems/${POGO_SYSTEM}.cmake)

# A build tree has an install's layout.
file(MAKE_DIRECTORY ${POGO_DATA_DIR})
foreach(folder assets shaders)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${POGO_DATA_DIR}/${folder} SYMBOLIC)
endforeach()

add_subdirectory(third_party)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wvla
                    -Wstrict-prototypes -Wmissing-prototypes -Wformat=2 -Wundef -Wwrite-strings
                    -Werror=incompatible-pointer-types $<$<BOOL:${POGO_WERROR}>:-Werror>
                    ${POGO_SYSTEM_WARNINGS})
include_directories(include src)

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

foreach(file ${POGO_PACKAGING})
  include(scripts/packaging/${file}.cmake)
endforeach()
if(NOT CMAKE_CROSSCOMPILING)
  add_subdirectory(scripts/bench)
endif()

if(POGO_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
