#include "cli/compare/tables.h"

#include <string.h>

#include "cli/markup.h"

static void add_head(text_builder *page, const char *first, const char *last) {
    text_add(page, "<div class=\"scroll\"><table><tr><th>%s</th>", first);
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        text_add(page, "<th class=\"number m%d\">%s</th>", mode, sim_mode_name((sim_mode)mode));
    }
    text_add(page, "%s</tr>\n", last);
}

static void add_values(text_builder *page, const score_info *info,
                       const double values[MODE_COUNT]) {
    bool ranked = !score_is_tied(info, values);
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        int rank = score_rank(info, values, mode);
        text_add(page, "<td class=\"number m%d%s\" data-rank=\"", mode,
                 ranked && rank == 1 ? " won" : "");
        if (ranked) {
            text_add(page, "%d", rank);
        }
        text_add(page, "\">%s</td>", score_format(info, values[mode]).text);
    }
    text_add(page, "<td class=\"note unit\">%s</td>", info->unit);
}

void table_of_scores(text_builder *page, const score_table *scores, bool grouped) {
    add_head(page, "Measure", "<th></th><th class=\"method\">How it is measured</th>");
    for (int row = 0; row < scores->count; row++) {
        const score_info *info = scores->rows[row];
        if (grouped && (row == 0 || strcmp(info->group, scores->rows[row - 1]->group) != 0)) {
            text_add(page, "<tr class=\"group\"><th colspan=\"%d\">%s</th></tr>\n", 3 + MODE_COUNT,
                     info->group);
        }
        text_add(page, "<tr><td class=\"label\">");
        markup_add_text(page, info->label);
        if (grouped) {
            text_add(page, "<code class=\"note\">%s</code>", info->key);
        }
        text_add(page, "</td>");
        add_values(page, info, scores->values[row]);
        text_add(page, "<td class=\"note method\">%s</td></tr>\n", info->method);
    }
    text_add(page, "</table></div>\n");
}

void table_of_suits(text_builder *page, const suitability *suits, int count) {
    add_head(page, "Mean rank for", "");
    for (int i = 0; i < count; i++) {
        text_add(page, "<tr><td><span class=\"note\">%s</span><br><b>%s</b></td>",
                 suits[i].kind->name, suits_describe(&suits[i]).text);
        for (int mode = 0; mode < MODE_COUNT; mode++) {
            text_add(page, "<td class=\"number m%d%s\">%.2f</td>", mode,
                     suits[i].picked[mode] ? " won" : "", suits[i].mean_ranks[mode]);
        }
        text_add(page, "</tr>\n");
    }
    text_add(page, "</table></div>\n");
}

void table_of_evidence(text_builder *page, const suitability *suits) {
    const score_table *scores = &suits->scores;
    text_add(page, "<section><h3>%s: %s</h3><p>%s</p>\n", suits->kind->name,
             suits_describe(suits).text, suits->kind->needs);
    add_head(page, "", "<th></th>");
    for (int row = 0; row < scores->count; row++) {
        const score_info *info = scores->rows[row];
        text_add(page, "<tr><td title=\"%s\"><span class=\"note\">%s</span><br>%s</td>",
                 info->method, info->group, info->label);
        add_values(page, info, scores->values[row]);
        text_add(page, "</tr>\n");
    }
    text_add(page, "</table></div></section>\n");
}

void table_of_bounces(text_builder *page, const track tracks[MODE_COUNT]) {
    enum { MOST_ROWS = 1000 };
    int count = tracks_most_bounces(tracks);
    text_add(page, "<h2>Bounce by bounce</h2>\n%s<div class=\"scroll\"><table><tr><th></th>",
             count > MOST_ROWS ? "<p>The first thousand; <code>--json</code> has all.</p>" : "");
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        text_add(page, "<th></th><th colspan=\"3\" class=\"m%d\">%s</th>", mode,
                 sim_mode_name((sim_mode)mode));
    }
    text_add(page, "<th></th></tr>\n<tr><th>Bounce</th>");
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        text_add(page, "<th class=\"number\">Tick</th><th>Outcome</th>"
                       "<th class=\"number\">Charge</th><th class=\"number\">Height (m)</th>");
    }
    text_add(page, "<th class=\"number\">Apart (m)</th></tr>\n");
    for (int i = 0; i < count && i < MOST_ROWS; i++) {
        text_add(page, "<tr><td>%d</td>", i + 1);
        for (int mode = 0; mode < MODE_COUNT; mode++) {
            const track_bounce *bounce = track_bounce_at(&tracks[mode], i);
            if (!bounce) {
                text_add(page, "<td colspan=\"4\"></td>");
                continue;
            }
            text_add(page,
                     "<td class=\"number\">%d</td><td class=\"m%d%s\">%s</td>"
                     "<td class=\"number\">%.2f</td><td class=\"number\">%.2f</td>",
                     bounce->tick, mode, bounce->outcome == OUTCOME_DEFAULT ? "" : " won",
                     outcome_name(bounce->outcome), bounce->charge, bounce->height);
        }
        double gap = tracks_bounce_gap(tracks, i);
        text_add(page, isnan(gap) ? "<td></td></tr>\n" : "<td class=\"number\">%.2f</td></tr>\n",
                 gap);
    }
    text_add(page, "</table></div>\n");
}
