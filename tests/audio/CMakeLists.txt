foreach(part damage device layers mix music)
  pogo_test(audio_${part} SOURCES test_${part}.c capture.c
            LIBRARIES pogo_audio PkgConfig::OPENAL)
endforeach()
pogo_test(audio_recipes SOURCES test_recipes.c LIBRARIES pogo_audio pogo_synth)
pogo_test(audio_tunes SOURCES test_tunes.c LIBRARIES pogo_audio pogo_synth)
foreach(part machines rabbit soundscape surroundings)
  pogo_test(audio_${part} SOURCES test_${part}.c listening.c LIBRARIES pogo_view_sound)
endforeach()

# A prefix of its own, so that the shipped files which it spoils are copies.
set_target_properties(audio_damage PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/prefix/bin)
target_compile_definitions(audio_damage PRIVATE SOUNDS="${PROJECT_SOURCE_DIR}/assets/sounds")
