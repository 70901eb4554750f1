add_library(pogo_test_support STATIC check.c)
target_include_directories(pogo_test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(pogo_test_support PUBLIC pogo_core PkgConfig::CMOCKA)
target_compile_definitions(pogo_test_support PUBLIC
  _DEFAULT_SOURCE
  TEST_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  TEST_BIN_DIR="${PROJECT_BINARY_DIR}/bin"
  TEST_SCRATCH_DIR="${PROJECT_BINARY_DIR}/scratch")
