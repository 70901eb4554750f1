set(os_sources os/files.c os/paths.c os/runtime.c os/signals.c os/threads.c os/workers.c
  os/writing.c)
add_library(pogo_core STATIC
  angle.c array.c bad_option.c box_tree.c edition.c error.c hull.c pose.c text.c text_builder.c
  utf8.c ${os_sources})
set_source_files_properties(${os_sources} PROPERTIES COMPILE_DEFINITIONS _GNU_SOURCE)
find_package(Threads REQUIRED)
target_link_libraries(pogo_core PUBLIC PkgConfig::XXHASH m PRIVATE Threads::Threads)
