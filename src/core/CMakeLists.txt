add_library(pogo_core STATIC angle.c array.c error.c hull.c os.c text.c text_builder.c utf8.c)
set_source_files_properties(os.c PROPERTIES COMPILE_DEFINITIONS _GNU_SOURCE)
target_link_libraries(pogo_core PUBLIC PkgConfig::XXHASH m)
