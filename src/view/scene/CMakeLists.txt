add_library(pogo_scene STATIC effects.c emblems.c finale.c finale_poses.c
  guides.c machines.c outfits.c particles.c
  rider_animation.c scene.c)
target_link_libraries(pogo_scene PUBLIC pogo_sim)
