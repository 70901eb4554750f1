add_library(pogo_level STATIC
  brushes.c classes.c conditions.c
  entities.c fingerprint.c keys.c layers.c level.c links.c machines.c
  map_file.c map_writer.c medals.c mistakes.c mood.c open.c png.c scanner.c shipped.c start.c
  strings.c sunk.c texture_files.c textures.c warnings.c)
target_link_libraries(pogo_level PUBLIC pogo_core)
