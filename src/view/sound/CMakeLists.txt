# The list of cues stands apart, so that the synthesiser does not wait for the simulation.
add_library(pogo_view_cues STATIC cues.c)
target_link_libraries(pogo_view_cues PUBLIC pogo_core)

add_library(pogo_view_sound STATIC ambience.c liquids.c machinery.c rabbit_voice.c soundscape.c surroundings.c)
target_link_libraries(pogo_view_sound PUBLIC pogo_view_cues pogo_sim)
