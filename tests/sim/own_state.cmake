# Fails when a part of the simulation names another part's struct in the state. Run with
# -DROOT=<the source tree>.
cmake_minimum_required(VERSION 3.22)

# Each struct, then a pattern for the files that own it.
set(owners
  charge character/charge.c
  coyote character/coyote.c
  detector character/bounce_detector.c
  spring "character/(dynamic|leg_plan|(solver|impulse|hover)_mode).c"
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
  set(others ${users})
  list(FILTER others EXCLUDE REGEX "^${owner}$")
  if(others OR NOT users)
    message(SEND_ERROR "state.${member} is for ${owner} alone, but is used by: ${users}")
  endif()
endwhile()
