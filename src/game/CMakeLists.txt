add_library(pogo_game STATIC
  catalogue.c display.c game.c kept_replay.c lab.c launch.c messages.c options.c playback.c
  preferences.c presenter.c record_file.c records.c records_ghosts.c reload.c run.c saving.c
  matroska.c playback_reload.c shots.c stored_bindings.c
  climb.c marathon.c rewards.c upcoming.c
  overlays/gauges.c screens/level_rows.c screens/marathons.c screens/readouts.c screens/wardrobe.c
  overlays/coaching.c overlays/debug_lines.c overlays/hud.c overlays/lab.c overlays/toasts.c
  screens/buttons.c screens/credits.c screens/ending.c screens/flying.c screens/lab_panel.c
  screens/levels.c screens/pause.c screens/play.c screens/replays.c screens/results.c
  screens/screens.c screens/settings.c screens/states.c screens/title.c screens/viewer.c
  ui/menu_items.c ui/text.c ui/widgets.c)
target_compile_definitions(pogo_game PUBLIC POGO_VERSION="${PROJECT_VERSION}")
target_link_libraries(pogo_game PUBLIC pogo_view pogo_view_sound pogo_store pogo_render pogo_audio)

add_library(pogo_app STATIC app.c unattended.c video.c)
target_link_libraries(pogo_app PUBLIC pogo_game pogo_platform)

add_executable(pogocrypt main.c)
target_link_libraries(pogocrypt PRIVATE pogo_app)
