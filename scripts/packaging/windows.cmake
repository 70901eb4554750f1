# The Windows programs' resources, and the folder that is zipped: the programs, and data/ beside them.
set(here ${CMAKE_CURRENT_LIST_DIR})
enable_language(RC)

# The manifest makes the arguments UTF-8.
function(add_resources program title)
  set(icon_line "${ARGN}")
  configure_file(${here}/windows.rc.in ${program}.rc @ONLY)
  target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
endfunction()

add_resources(pogolab "Pogo Crypt's replay and physics tool")
install(TARGETS pogolab DESTINATION .)
install(DIRECTORY assets DESTINATION data)
install(DIRECTORY docs DESTINATION .)
install(FILES README.md third_party/NOTICES.md third_party/sources.txt DESTINATION .)
if(POGO_HEADLESS)
  return()
endif()

find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)
foreach(size 16 24 32 48 64 256)
  list(APPEND pictures icon-${size}.png)
  list(APPEND draw COMMAND ${RSVG_CONVERT} -w ${size} -o icon-${size}.png ${here}/pogocrypt.svg)
endforeach()
add_custom_command(OUTPUT pogocrypt.ico ${draw} COMMAND ${ICOTOOL} -c -o pogocrypt.ico ${pictures}
                   DEPENDS ${here}/pogocrypt.svg VERBATIM)
add_custom_target(windows_icon DEPENDS pogocrypt.ico)
add_dependencies(pogocrypt windows_icon)

add_resources(pogocrypt "Pogo Crypt" "GLFW_ICON ICON \"${PROJECT_BINARY_DIR}/pogocrypt.ico\"")
set_target_properties(pogocrypt PROPERTIES WIN32_EXECUTABLE ON) # no console
install(TARGETS pogocrypt DESTINATION .)
install(DIRECTORY shaders ${POGO_DATA_DIR}/fonts DESTINATION data)
