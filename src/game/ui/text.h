// Text that has to fit: cut short, or wrapped with key caps in it.
#ifndef GAME_UI_TEXT_H
#define GAME_UI_TEXT_H

#include "game/ui/theme.h"

// One line, ending in an ellipsis if it would be wider than `width`.
void ui_text_fit(const ui_context *ui, double x, double y, double width, const char *text,
                 canvas_font font);

// One line, in a smaller size if it would be wider than `width`.
void ui_text_shrunk(const ui_context *ui, double x, double y, double width, const char *text,
                    canvas_font font);

typedef struct {
    double width, height;
} text_extent;

// Wraps text from prompt_expand to `width`, with the middle of its first line at `y`.
text_extent ui_paragraph(const ui_context *ui, double x, double y, double width, const char *text,
                         canvas_font font);
text_extent ui_measure_paragraph(const ui_context *ui, double width, const char *text,
                                 canvas_font font);

// The same for text in which {charge} and the like are still to be spelt out.
text_extent ui_prompt(const ui_context *ui, double x, double y, double width, const char *text,
                      canvas_font font);

#endif
