# What `cmake --install` and CPack put where. The programs and the library find their data at
# ../share/pogocrypt, so the folders are fixed, and the whole prefix can be moved.
set(here ${CMAKE_CURRENT_LIST_DIR})

function(install_program program section)
  install(TARGETS ${program} DESTINATION bin)
  if(TARGET OpenAL)
    set_target_properties(${program} PROPERTIES INSTALL_RPATH $ORIGIN/../lib/pogocrypt)
  endif()
  set(page ${PROJECT_BINARY_DIR}/man/${program}.${section})
  install(CODE "include(\"${here}/man_page.cmake\")
                write_man_page(\"$<TARGET_FILE:${program}>\" \"${page}\" ${PROJECT_VERSION})")
  install(FILES ${page}.gz DESTINATION share/man/man${section})
endfunction()

install_program(pogolab 1)
install(DIRECTORY assets DESTINATION share/pogocrypt PATTERN sounds EXCLUDE)
install(DIRECTORY docs DESTINATION ${POGO_DOCS})
install(FILES README.md third_party/NOTICES.md third_party/sources.txt DESTINATION ${POGO_DOCS})

if(NOT POGO_HEADLESS)
  install_program(pogocrypt 6)
  install(DIRECTORY shaders ${POGO_DATA_DIR}/fonts DESTINATION share/pogocrypt)
  install(DIRECTORY assets/sounds DESTINATION share/pogocrypt/assets)
  install(FILES ${here}/pogocrypt.desktop DESTINATION share/applications)
  install(FILES ${here}/pogocrypt.svg DESTINATION share/icons/hicolor/scalable/apps)
endif()

include(CMakePackageConfigHelpers)
write_basic_package_version_file(pogoConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
configure_file(${here}/pogo.pc.in pogo.pc @ONLY)
install(TARGETS pogo EXPORT pogo DESTINATION lib)
install(DIRECTORY include/pogo DESTINATION include)
install(EXPORT pogo NAMESPACE pogo:: FILE pogoConfig.cmake DESTINATION lib/cmake/pogo)
install(FILES ${PROJECT_BINARY_DIR}/pogoConfigVersion.cmake DESTINATION lib/cmake/pogo)
install(FILES ${PROJECT_BINARY_DIR}/pogo.pc DESTINATION lib/pkgconfig)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The Pogo Crypt project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Race a rabbit on a carrot pogo stick")
set(CPACK_PACKAGE_DESCRIPTION
  "Time charged bounces through gardens and crypts, and carry keys to pedestals.
It comes with pogolab, which verifies replays and compares two kinds of
character physics, and with the simulation as a C library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
if(POGO_HEADLESS)
  set(CPACK_PACKAGE_NAME pogocrypt-headless)
  set(CPACK_DEBIAN_PACKAGE_CONFLICTS pogocrypt)
else()
  set(CPACK_DEBIAN_PACKAGE_DEPENDS libgl1) # GLFW opens it at run time, so no binary names it
endif()
include(CPack)
