add_library(pogo_synth STATIC EXCLUDE_FROM_ALL
            beds.c calls.c effects.c instruments.c rabbit.c score.c speech.c stamp.c synthesise.c
            tunes/clockworks.c tunes/crypt.c tunes/garden.c tunes/sky.c tunes/title.c voice.c wave.c)
target_include_directories(pogo_synth INTERFACE .)
target_link_libraries(pogo_synth PUBLIC pogo_view_cues)
# Every kind of build's tests wait for these loops over the samples.
set_source_files_properties(speech.c voice.c wave.c PROPERTIES COMPILE_OPTIONS "-O3;-fno-sanitize=all")

# The encoder is named and not looked for, so that the rest configures without libvorbis-dev.
add_executable(make_sounds EXCLUDE_FROM_ALL encode.c main.c)
set_target_properties(make_sounds PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(make_sounds PRIVATE pogo_synth vorbisenc vorbis ogg)

add_custom_target(sounds COMMAND make_sounds ${PROJECT_SOURCE_DIR}/assets/sounds
                  COMMENT "Synthesising assets/sounds" VERBATIM)
