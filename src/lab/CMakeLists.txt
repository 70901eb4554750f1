# The commands are a library so that tests can call their parts.
add_library(pogo_lab STATIC
  check.c
  command.c
  json.c
  tuning.c
)
target_link_libraries(pogo_lab PUBLIC pogo_sim PkgConfig::CJSON)

add_executable(pogolab main.c)
target_compile_definitions(pogolab PRIVATE POGO_VERSION="${PROJECT_VERSION}")
target_link_libraries(pogolab PRIVATE pogo_lab)
