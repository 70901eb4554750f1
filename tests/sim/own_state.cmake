# Fails when a part of the simulation names another part's struct in the state. Run with
# -DROOT=<the source tree>.
cmake_minimum_required(VERSION 3.22)

# Each struct, then the file that owns it.
set(owners
  charge character/charge.c
  coyote character/coyote.c
  detector character/bounce_detector.c
  spring character/solver_mode.c
  grabber puzzle/grabber.c
  race race/race.c)

file(GLOB files RELATIVE ${ROOT}/src/sim ${ROOT}/src/sim/*/*.c)
list(FILTER files EXCLUDE REGEX "^invariants/") # they watch the parts, and are not among them
while(owners)
  list(POP_FRONT owners member owner)
  set(users "")
  foreach(file ${files})
    file(STRINGS ${ROOT}/src/sim/${file} lines REGEX "state(\\.|->)${member}[^a-z_]")
    if(lines)
      list(APPEND users ${file})
    endif()
  endforeach()
  if(NOT users STREQUAL owner)
    message(SEND_ERROR "state.${member} is for ${owner} alone, but is used by: ${users}")
  endif()
endwhile()
