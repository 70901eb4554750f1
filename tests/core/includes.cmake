# Fails on an include that goes against the table in docs/architecture.md, or joins two sibling
# systems. Run with -DROOT=<the source tree>.
cmake_minimum_required(VERSION 3.22)

set(core core)
set(events events ${core})
set(level level ${core})
set(physics physics ${core})
set(sim sim events level physics ${core})
set(replay replay ${sim})
set(cli cli store ${replay})
set(view view ${replay})
set(store store ${replay})
set(render render ${view})
set(audio audio ${view})
set(platform platform ${view})
set(game game render audio platform store ${view})

# Outside headers that belong to certain files: a pattern for the header, then one for the files.
set(reserved
  "^ode/" "^physics/"
  "^glad/" "^(render|platform|game)/"
  "^GLFW/" "^platform/"
  "^AL/" "^audio/"
  "^emscripten|^GLES3/" "/web/"
  "^(unistd|dirent|dlfcn|link|pthread|threads|poll|spawn)\\.h|^sys/" "^core/os/(posix|web)/"
  "^(windows|io|process|direct)\\.h|^core/os/windows/" "^core/os/windows/"
  "^(fcntl|signal|locale|time|malloc|strings|wchar)\\.h|^core/os/" "^core/os/"
  "^physics/internal\\.h" "^physics/"
  "^sim/context\\.h" "^sim/")

# What works on one system and fails on another, and so is left to core/os: calls that take a path,
# and tests of which system this is.
set(path_calls "fopen|freopen|tmpfile|rename|remove|system|popen|ini_parse|stbi_load|stbi_write_png")
set(unportable "(^|[^a-z_.>])(${path_calls}|stb_vorbis_open_filename|aligned_alloc)\\(")
string(APPEND unportable "|^ *# *(el)?if.*(_WIN32|__MINGW|__linux__|__unix__|__APPLE__|__EMSCRIPTEN__)")

# Drawing that is handed what it draws: a pattern for the files, then one for all that they may
# include of the game and the store.
set(confined
  "^game/ui/" "^game/ui/"
  "^game/(overlays/|presenter\\.)" "^game/(ui/|overlays/|presenter\\.h)")

# These talk through the bus alone.
set(systems "(character/(bounce_detector|charge|coyote|movement)|puzzle/[a-z_]+|race/race)")

function(find_fault file header fault)
  string(REGEX MATCH "^[a-z]+" folder "${file}")
  string(REGEX MATCH "^[a-z]+" used "${header}")
  set(${fault} "" PARENT_SCOPE)
  if(header MATCHES "/" AND (used IN_LIST game OR used STREQUAL "cli")
     AND NOT used IN_LIST ${folder})
    set(${fault} "${folder} may not use ${used}" PARENT_SCOPE)
  endif()
  set(rules ${reserved})
  while(rules)
    list(POP_FRONT rules header_pattern file_pattern)
    if(header MATCHES "${header_pattern}" AND NOT file MATCHES "${file_pattern}")
      set(${fault} "it is reserved for ${file_pattern}" PARENT_SCOPE)
    endif()
  endwhile()
  set(rules ${confined})
  while(rules)
    list(POP_FRONT rules file_pattern header_pattern)
    if(file MATCHES "${file_pattern}" AND header MATCHES "^(game|store)/"
       AND NOT header MATCHES "${header_pattern}")
      set(${fault} "it takes what it draws as arguments, and not the game's state" PARENT_SCOPE)
    endif()
  endwhile()
  string(REGEX REPLACE "\\.[ch]$" ".h" own_header "${file}")
  if(file MATCHES "^sim/${systems}\\." AND header MATCHES "^sim/${systems}\\."
     AND NOT header STREQUAL own_header)
    set(${fault} "sibling systems talk through the bus" PARENT_SCOPE)
  endif()
  if(header MATCHES "\\.\\.")
    set(${fault} "name the header from src/" PARENT_SCOPE)
  endif()
endfunction()

foreach(breach "core/os/files.c level/level.h" "cli/main.c view/camera.h" "sim/tick.c ode/ode.h"
               "game/main.c cli/json.h" "view/camera.c unistd.h" "game/main.c signal.h"
               "core/os/files.c unistd.h" "store/store.c windows.h" "cli/run.c core/os/back_end.h"
               "game/ui/text.c game/game.h" "game/overlays/hud.c game/state.h"
               "sim/puzzle/trigger.c sim/puzzle/grabber.h")
  separate_arguments(breach)
  find_fault(${breach} fault)
  if(NOT fault)
    message(SEND_ERROR "the check misses this breach: ${breach}")
  endif()
endforeach()

file(GLOB_RECURSE files RELATIVE ${ROOT}/src ${ROOT}/src/*.c ${ROOT}/src/*.h)
if(NOT files)
  message(FATAL_ERROR "no source files under ${ROOT}/src")
endif()
foreach(breach "f = fopen(path" "#ifdef _WIN32" "#elif defined(__EMSCRIPTEN__)")
  if(NOT breach MATCHES "${unportable}")
    message(SEND_ERROR "the check misses this breach: ${breach}")
  endif()
endforeach()
foreach(file ${files})
  file(STRINGS ${ROOT}/src/${file} lines REGEX "${unportable}")
  if(lines AND NOT file MATCHES "^core/os/")
    message(SEND_ERROR "src/${file} needs core/os.h to work on every system: ${lines}")
  endif()
  file(STRINGS ${ROOT}/src/${file} lines REGEX "^#include")
  foreach(line ${lines})
    string(REGEX REPLACE "^#include [<\"]([^>\"]*).*" "\\1" header "${line}")
    find_fault(${file} ${header} fault)
    if(fault)
      message(SEND_ERROR "src/${file} includes ${header}: ${fault}")
    endif()
  endforeach()
endforeach()
