add_subdirectory(scene)
add_subdirectory(sound)

add_library(pogo_view STATIC
  aim.c ballistics.c camera.c clock.c ghosts.c graphs.c hint_wording.c hints.c hud.c marks.c
  menu.c menu_input.c meter.c race_time.c
  camera/boom.c camera/eye.c camera/focus.c camera/look.c camera/passing.c camera/pitch.c
  camera/shake.c camera/shot.c
  input/bindings.c input/controls.c input/devices.c input/latch.c input/new_actions.c
  input/prompts.c)
target_link_libraries(pogo_view PUBLIC pogo_replay pogo_scene)
