# Checks that third_party/sources.cmake unpacks only what has a pinned hash. Run with -DROOT=<the
# source tree> and -DWORK=<a scratch folder>. With -DPINS it is the attempt that is being checked.
cmake_minimum_required(VERSION 3.22)

if(DEFINED PINS)
  set(PROJECT_SOURCE_DIR ${WORK})
  set(PROJECT_BINARY_DIR ${WORK}/build)
  include(${ROOT}/third_party/sources.cmake)
  set(pins_file ${WORK}/pins.txt)
  file(WRITE ${pins_file} "${PINS}\n")
  unpack_source(thing)
  file(READ ${source}/says.txt says)
  message(NOTICE "unpacked the ${says} one")
  return()
endif()

file(REMOVE_RECURSE ${WORK})
foreach(kind true false)
  file(WRITE ${WORK}/${kind}/thing-1.0/says.txt ${kind})
  execute_process(COMMAND ${CMAKE_COMMAND} -E tar czf archive thing-1.0
                  WORKING_DIRECTORY ${WORK}/${kind} COMMAND_ERROR_IS_FATAL ANY)
  set(${kind}_place file://${WORK}/${kind}/archive)
endforeach()
file(SHA256 ${WORK}/true/archive hash)
string(SHA256 other_hash "")

function(expect wanted pins archives)
  file(REMOVE_RECURSE ${WORK}/build)
  execute_process(COMMAND ${CMAKE_COMMAND} -DROOT=${ROOT} -DWORK=${WORK} -DPINS=${pins}
                          -DPOGO_ARCHIVES=${archives} -P ${CMAKE_CURRENT_LIST_FILE}
                  ERROR_VARIABLE said)
  if(NOT said MATCHES "${wanted}" OR said MATCHES "the false one")
    message(SEND_ERROR "With the pins '${pins}', expected '${wanted}' but got:\n${said}")
  endif()
endfunction()

expect("the true one" "thing ${hash} ${true_place}" "")
expect("the true one" "thing ${hash} file://${WORK}/gone ${false_place} ${true_place}" "")
expect("the true one" "thing ${other_hash} ${false_place}\nthing ${hash} ${true_place}" "")
expect("its SHA-256 is.*POGO_ARCHIVES" "thing ${hash} ${false_place}" "")
expect("the true one" "thing ${hash} ${false_place}" ${WORK}/true)
expect("No archive in" "thing ${hash} ${true_place}" ${WORK}/false)
