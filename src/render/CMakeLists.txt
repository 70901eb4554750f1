add_library(pogo_render STATIC
  canvas.c canvas_icons.c canvas_shapes.c canvas_text.c font.c gpu.c screenshot.c target.c)
target_link_libraries(pogo_render PUBLIC pogo_core glad PRIVATE PkgConfig::STB PkgConfig::CGLM)

foreach(weight Medium Bold)
  find_file(POGO_FONT_${weight} Quicksand-${weight}.ttf REQUIRED
            PATHS /usr/share/fonts /usr/local/share/fonts PATH_SUFFIXES truetype/quicksand quicksand TTF)
  configure_file(${POGO_FONT_${weight}} ${POGO_DATA_DIR}/fonts/Quicksand-${weight}.ttf COPYONLY)
endforeach()
