option(POGO_FUZZ "Link the fuzzers; scripts/fuzz sets this up" OFF)

add_library(fuzz_targets STATIC targets.c)
target_link_libraries(fuzz_targets PUBLIC replay_test_runs)
pogo_test(fuzz_mutations SOURCES test_mutations.c LIBRARIES fuzz_targets)

# Without libFuzzer the entry points are still compiled, so that they cannot rot.
foreach(target fuzz_map fuzz_replay)
  if(POGO_FUZZ)
    add_executable(${target} entry.c)
    target_link_options(${target} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(${target} OBJECT entry.c)
  endif()
  target_compile_definitions(${target} PRIVATE FUZZ_TARGET=${target})
  target_link_libraries(${target} PRIVATE fuzz_targets)
endforeach()
