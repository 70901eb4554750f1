#include "game/ui/text.h"

#include <string.h>

#include "core/text.h"
#include "core/utf8.h"
#include "view/input/prompts.h"

#define LINE_HEIGHT 1.6 // ems; a key cap needs the room

void ui_text_fit(const ui_context *ui, double x, double y, double width, const char *text,
                 canvas_font font) {
    char line[256];
    size_t length = (size_t)lesser((double)strlen(text), 200);
    text_format(line, sizeof line, "%s", text);
    while (length > 0 && canvas_measure(ui->canvas, line, font) > width) {
        length = utf8_start(text, length - 1);
        text_format(line, sizeof line, "%.*s\u2026", (int)length, text);
    }
    canvas_text(ui->canvas, x, y, line, font);
}

void ui_text_shrunk(const ui_context *ui, double x, double y, double width, const char *text,
                    canvas_font font) {
    font.size *= width / greater(canvas_measure(ui->canvas, text, font), width);
    canvas_text(ui->canvas, x, y, text, font);
}

// A word or a key cap, with the spaces before it.
typedef struct {
    char text[128];
    bool cap;
    double gap, width;
    const char *next;
} text_piece;

static canvas_font cap_font(canvas_font font) {
    return font_bold(font.size * 0.82, INK, CANVAS_CENTRE);
}

static text_piece read_piece(const ui_context *ui, const char *text, double limit,
                             canvas_font font) {
    size_t spaces = strspn(text, " ");
    text += spaces;
    text_piece piece = {.cap = *text == CAP_OPEN[0], .gap = (double)spaces * font.size * 0.29};
    text += piece.cap;
    size_t length = strcspn(text, piece.cap ? CAP_CLOSE : " " CAP_OPEN);
    length = length < sizeof piece.text ? length : utf8_start(text, sizeof piece.text - 1);
    // A word too long for a line, such as a path, is broken anywhere.
    for (;; length = utf8_start(text, length - 1)) {
        text_format(piece.text, sizeof piece.text, "%.*s", (int)length, text);
        piece.width = canvas_measure(ui->canvas, piece.text, piece.cap ? cap_font(font) : font);
        if (piece.width <= limit || length <= 4) {
            break;
        }
    }
    if (piece.cap) {
        piece.width = greater(piece.width + font.size * 0.8, font.size * 1.3) + font.size * 0.2;
    }
    piece.next = text + length + (piece.cap && text[length] == CAP_CLOSE[0]);
    return piece;
}

static void draw_piece(const ui_context *ui, const text_piece *piece, double x, double y,
                       canvas_font font) {
    if (!piece->cap) {
        font.align = CANVAS_LEFT;
        canvas_text(ui->canvas, x, y, piece->text, font);
        return;
    }
    double height = font.size * 1.3;
    double radius = ui->devices->active == DEVICE_PAD ? height / 2 : height / 4;
    canvas_box cap = {x + font.size * 0.1, y - height / 2, piece->width - font.size * 0.2, height};
    canvas_box side = {cap.x, cap.y + font.size * 0.12, cap.width, cap.height};
    canvas_rectangle(ui->canvas, side, (canvas_paint){.colour = 0xB9834AFF, .radius = radius});
    canvas_rectangle(
        ui->canvas, cap,
        (canvas_paint){.colour = 0xFFFFFFFF, .fade_to = PAPER_SHADE, .radius = radius});
    canvas_text(ui->canvas, cap.x + cap.width / 2, y, piece->text, cap_font(font));
}

// Returns the end of the line that starts at `text`.
static const char *fill_line(const ui_context *ui, const char *text, double limit, canvas_font font,
                             double *width) {
    *width = 0;
    for (bool first = true; *text; first = false) {
        text_piece piece = read_piece(ui, text, limit, font);
        double wider = *width + (first ? 0 : piece.gap) + piece.width;
        if (!first && wider > limit) {
            break;
        }
        *width = wider;
        text = piece.next;
    }
    return text;
}

static text_extent lay_out(const ui_context *ui, double x, double y, double limit, const char *text,
                           canvas_font font, bool draw) {
    text_extent extent = {0};
    while (*text) {
        double width = 0;
        const char *end = fill_line(ui, text, limit, font, &width);
        double pen = x - width * (font.align == CANVAS_CENTRE ? 0.5 : font.align == CANVAS_RIGHT);
        for (const char *at = text; draw && at < end;) {
            text_piece piece = read_piece(ui, at, limit, font);
            pen += at == text ? 0 : piece.gap;
            draw_piece(ui, &piece, pen, y + extent.height, font);
            pen += piece.width;
            at = piece.next;
        }
        extent.width = greater(extent.width, width);
        extent.height += font.size * LINE_HEIGHT;
        text = end;
    }
    return extent;
}

text_extent ui_paragraph(const ui_context *ui, double x, double y, double width, const char *text,
                         canvas_font font) {
    return lay_out(ui, x, y, width, text, font, true);
}

text_extent ui_measure_paragraph(const ui_context *ui, double width, const char *text,
                                 canvas_font font) {
    return lay_out(ui, 0, 0, width, text, font, false);
}

text_extent ui_prompt(const ui_context *ui, double x, double y, double width, const char *text,
                      canvas_font font) {
    return ui_paragraph(ui, x, y, width, prompt_expand(ui->bindings, ui->devices, text).text, font);
}
