add_library(pogo_store STATIC
  ini_file.c progress.c progress_file.c settings.c settings_file.c shelf.c store.c)
target_link_libraries(pogo_store PUBLIC pogo_sim PRIVATE PkgConfig::INIH PkgConfig::CJSON)
