pogo_test(audio_mix SOURCES test_mix.c capture.c LIBRARIES pogo_audio)
pogo_test(audio_music SOURCES test_music.c capture.c LIBRARIES pogo_audio)
pogo_test(audio_soundscape SOURCES test_soundscape.c LIBRARIES pogo_view_sound)
