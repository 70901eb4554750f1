add_executable(paint_art EXCLUDE_FROM_ALL
  carpentry.c clockwork.c interiors.c main.c masonry.c nature.c paint.c sprites.c wilds.c)
set_target_properties(paint_art PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(paint_art PRIVATE pogo_core PkgConfig::STB)

# ImageMagick packs the same pixels into two thirds of the bytes.
add_custom_target(art COMMAND paint_art ${PROJECT_SOURCE_DIR}/assets
                  COMMAND mogrify -strip -quality 90 "textures/*.png" "half/*.png"
                  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/assets
                  COMMENT "Painting assets/textures, assets/sky and assets/half" VERBATIM)
