add_library(pogo_store STATIC
  best_runs.c feats.c folders.c ini_file.c migration.c progress.c progress_file.c progress_saving.c
  settings.c settings_file.c store.c tuning_file.c)
target_link_libraries(pogo_store PUBLIC pogo_sim PRIVATE pogo_replay PkgConfig::INIH PkgConfig::CJSON)
