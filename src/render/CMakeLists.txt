add_library(pogo_render STATIC
  adjusted.c background_job.c gpu.c prepared.c programs.c renderer.c screenshot.c target.c
  canvas.c canvas_icons.c canvas_shapes.c canvas_text.c font.c glyph_field.c
  models/baked_mesh.c models/carrot.c models/costumes.c models/decor.c models/furniture.c models/hardware.c
  models/country.c models/items.c models/masonry.c models/relics.c models/works.c
  models/mesh.c models/plants.c models/rider.c models/shapes.c
  environment/carving.c environment/charts.c environment/edges.c environment/environment.c
  environment/furnish.c environment/growth.c environment/images.c environment/islands.c
  environment/joinery.c environment/palettes.c environment/weather.c
  environment/landmarks.c environment/lighting.c environment/lightmap.c environment/materials.c
  environment/planting.c environment/shadows.c environment/surfaces.c environment/theme.c
  passes/actors.c passes/air.c passes/batches.c passes/cutaway.c passes/floor_marks.c
  passes/live_shadows.c passes/model_pass.c passes/occlusion.c passes/packed_mesh.c passes/scenery.c
  passes/sky.c passes/sprites.c passes/textures.c passes/viewpoint.c passes/world.c
  passes/world_draw.c passes/fittings.c passes/machine_looks.c passes/moving_lamps.c passes/pads.c
  passes/skyline.c passes/weather_specks.c passes/wind_streaks.c)
target_link_libraries(pogo_render PUBLIC pogo_scene glad PRIVATE PkgConfig::STB PkgConfig::CGLM)

if(POGO_MEDIA)
  target_sources(pogo_render PRIVATE ${POGO_MEDIA}webgl.c)
  return()
endif()

add_subdirectory(${PROJECT_SOURCE_DIR}/scripts/art ${PROJECT_BINARY_DIR}/art)
add_subdirectory(${PROJECT_SOURCE_DIR}/scripts/frame_probe ${PROJECT_BINARY_DIR}/frame_probe)
