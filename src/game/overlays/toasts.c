#include "core/text.h"
#include "game/overlays/overlays.h"
#include "game/ui/widgets.h"

void draw_frame_rate(const ui_context *ui, double frame_seconds) {
    char text[32];
    text_format(text, sizeof text, "%.0f fps", 1 / frame_seconds);
    canvas_text(ui->canvas, 14, ui->height - 16, text, font_over(14, CREAM, CANVAS_LEFT));
}

void draw_toasts(const ui_context *ui, const game_toast *toasts, int count) {
    double y = 20;
    for (int i = 0; i < count; i++) {
        const game_toast *toast = &toasts[i];
        if (toast->text[0]) {
            bool problem = toast->kind == TOAST_PROBLEM;
            canvas_font font = font_bold(15, CREAM, CANVAS_LEFT);
            text_extent size = ui_measure_paragraph(ui, 330, toast->text, font);
            menu_box box = {ui->width - 52 - size.width, y, size.width + 32, size.height + 18};
            canvas_set_opacity(ui->canvas, lesser(toast->seconds_left * 3, 1));
            ui_box(ui, box,
                   (canvas_paint){.colour = problem ? 0x7E2118F5 : faded(DUSK, 0.92),
                                  .radius = 14,
                                  .border = 2,
                                  .border_colour = problem ? BAD : CARROT});
            ui_paragraph(ui, box.x + 16, y + 21, 330, toast->text, font);
            y += box.height + 8;
        }
    }
    canvas_set_opacity(ui->canvas, 1);
}
