// The readouts down the right of the picture.
#include "game/overlays/overlays.h"
#include "game/ui/widgets.h"

#define GAUGE_WIDTH 196.0

void draw_gauges(const ui_context *ui, const hud_gauge *gauges, int count) {
    menu_box plate = {ui->width - 20 - GAUGE_WIDTH, 76, GAUGE_WIDTH, 60};
    for (int i = 0; i < count; i++, plate.y += plate.height + 6) {
        const hud_gauge *gauge = &gauges[i];
        double right = plate.x + plate.width - 16;
        ui_plate(ui, plate);
        canvas_text(ui->canvas, plate.x + 16, plate.y + 17, gauge->label,
                    font_bold(14, CREAM_SOFT, CANVAS_LEFT));
        canvas_text(ui->canvas, right, plate.y + 17, gauge->note,
                    font_time(14, tone_colour(gauge->tone), CANVAS_RIGHT));
        canvas_text(ui->canvas, right, plate.y + 41, gauge->value,
                    font_time(26, CREAM, CANVAS_RIGHT));
    }
}
