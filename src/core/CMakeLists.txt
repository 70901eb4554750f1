set(os_sources files.c paths.c ${POGO_OS_SOURCES})
list(TRANSFORM os_sources PREPEND os/)
add_library(pogo_core STATIC
  angle.c array.c bad_option.c box_tree.c edition.c error.c hull.c pose.c text.c text_builder.c
  utf8.c ${os_sources})
set_source_files_properties(${os_sources} PROPERTIES COMPILE_DEFINITIONS "${POGO_OS_DEFINITIONS}")
target_link_libraries(pogo_core PUBLIC PkgConfig::XXHASH m PRIVATE ${POGO_OS_LIBRARIES})
