file(GLOB synth_files CONFIGURE_DEPENDS synth/*.[ch])
add_executable(pogo_synth ${synth_files})
set_target_properties(pogo_synth PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(pogo_synth PRIVATE pogo_view_cues)
# Every kind of build waits for these loops over the samples.
set_source_files_properties(synth/save.c synth/voice.c synth/wave.c PROPERTIES
  COMPILE_OPTIONS "-O3;-fno-sanitize=all")

set(last_sound ${POGO_DATA_DIR}/sounds/music_title.wav)
add_custom_command(OUTPUT ${last_sound}
  COMMAND pogo_synth ${POGO_DATA_DIR}/sounds
  DEPENDS ${synth_files} sound_file.h ../view/sound/cues.h ../view/sound/cues.c
  COMMENT "Synthesising the sounds and the music")
add_custom_target(pogo_sounds DEPENDS ${last_sound})

add_library(pogo_audio STATIC audio.c mixer.c music.c sound_file.c source.c)
target_link_libraries(pogo_audio PUBLIC pogo_view_cues PRIVATE PkgConfig::OPENAL)
add_dependencies(pogo_audio pogo_sounds)
