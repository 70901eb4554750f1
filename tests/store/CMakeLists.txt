set(comma_locale ${PROJECT_BINARY_DIR}/tests/locale/de_DE)
add_custom_command(OUTPUT ${comma_locale}/LC_NUMERIC
  COMMAND ${CMAKE_COMMAND} -E make_directory ${comma_locale}
  COMMAND localedef --no-archive -i de_DE -f ISO-8859-1 ${comma_locale}
  COMMENT "Building a locale with a decimal comma")
add_custom_target(comma_locale DEPENDS ${comma_locale}/LC_NUMERIC)

foreach(part settings progress folders links mishaps rescue)
  pogo_test(store_${part} SOURCES test_${part}.c fixture.c LIBRARIES pogo_store pogo_replay)
endforeach()
add_dependencies(store_mishaps comma_locale)
