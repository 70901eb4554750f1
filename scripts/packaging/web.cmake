# Links pogolab for node and the game for a page, and installs the page. scripts/web/pack adds its data.
set(src ${PROJECT_SOURCE_DIR}/src)

target_compile_definitions(ODE PRIVATE __linux__) # it stops at a system that it does not know
target_link_options(pogolab PRIVATE -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME
                    --pre-js=${src}/core/os/web/node.js)
if(POGO_HEADLESS)
  return()
endif()

set(libraries ${src}/audio/web/driver.js ${src}/platform/web/library.js ${src}/render/web/webgl.js)
set_target_properties(pogocrypt PROPERTIES LINK_DEPENDS "${libraries}")
list(TRANSFORM libraries PREPEND --js-library=)
target_link_options(pogocrypt PRIVATE ${libraries} -lidbfs.js -sENVIRONMENT=web -sEXPORT_ES6
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sINVOKE_RUN=0
  -sEXPORTED_FUNCTIONS=_main,_malloc,_free,_stbi_zlib_decode_buffer
  -sEXPORTED_RUNTIME_METHODS=callMain,ENV,FS,HEAPU8,IDBFS)

install(FILES $<TARGET_FILE:pogocrypt> $<TARGET_FILE_DIR:pogocrypt>/pogocrypt.wasm
              ${CMAKE_CURRENT_LIST_DIR}/pogocrypt.svg third_party/NOTICES.md third_party/sources.txt
        DESTINATION .)
install(DIRECTORY ${src}/platform/web/page/ DESTINATION .)
install(DIRECTORY docs DESTINATION .)
install(PROGRAMS scripts/web/serve DESTINATION . RENAME serve.py)
foreach(part . system/lib/libcxx system/lib/compiler-rt system/lib/libc/musl)
  file(GLOB licence ${EMSCRIPTEN_ROOT_PATH}/${part}/LICENSE* ${EMSCRIPTEN_ROOT_PATH}/${part}/COPYRIGHT)
  cmake_path(GET part FILENAME name)
  string(REPLACE . emscripten name ${name})
  install(FILES ${licence} DESTINATION licences RENAME ${name}.txt)
endforeach()
