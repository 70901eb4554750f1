add_library(pogo_audio STATIC audio.c mixer.c music.c ogg_check.c sound_file.c source.c stream.c
            ${POGO_MEDIA}driver.c)
target_link_libraries(pogo_audio PUBLIC pogo_view_cues PRIVATE PkgConfig::OPENAL PkgConfig::STB)

add_subdirectory(${PROJECT_SOURCE_DIR}/scripts/sound ${PROJECT_BINARY_DIR}/sound)
