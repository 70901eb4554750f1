// A comparison as one HTML page. It has no script, and refers to no other file.
#include <string.h>

#include "cli/compare/plots.h"
#include "cli/markup.h"
#include "core/text.h"

// The modes' colours are from the Okabe-Ito set, which stays distinct with every common kind of
// colour blindness.
static const char style[] =
    ":root{color-scheme:light dark;--paper:#fff;--ink:#1c2128;--soft:#57606a;--rule:#dfe3e8;"
    "--band:#f3f5f7;--solid:#e4dfd4;--edge:#9c9482}\n"
    ".m0{--mode:#0072b2}.m1{--mode:#d55e00;--dash:7 4}.m2{--mode:#009e73;--dash:2 4}"
    ".m3{--mode:#cc79a7;--dash:10 3 2 3}\n"
    "@media(prefers-color-scheme:dark){:root{--paper:#14181d;--ink:#e6e9ed;--soft:#9ba5b1;"
    "--rule:#2d343d;--band:#1d232b;--solid:#38362f;--edge:#7b7565}"
    ".m0{--mode:#56b4e9}.m1{--mode:#e69f00}}\n"
    "body{margin:0 auto;padding:24px;max-width:1040px;background:var(--paper);color:var(--ink);"
    "font:15px/1.5 system-ui,sans-serif;overflow-wrap:anywhere}\n"
    "h1{margin:0}h2{margin:36px 0 4px}p{margin:6px 0 12px;color:var(--soft)}\n"
    ".table{overflow-x:auto;overflow-wrap:normal}table{border-collapse:collapse;width:100%}\n"
    "td,th{padding:4px 10px;border-bottom:1px solid var(--rule);text-align:left}\n"
    "th{color:var(--mode,inherit)}.group th{background:var(--band)}\n"
    ".number{text-align:right;font-variant-numeric:tabular-nums}\n"
    ".number,.label{white-space:nowrap}.won{font-weight:700;color:var(--mode)}\n"
    ".note{color:var(--soft);font-size:13px}\n"
    "figure{margin:18px 0 0}figcaption{display:flex;flex-wrap:wrap;justify-content:space-between}\n"
    ".legend{font-size:13px;white-space:nowrap}.legend svg{margin:0 5px 0 12px}\n"
    ".pairs{display:grid;grid-template-columns:repeat(auto-fill,minmax(min(420px,100%),1fr));"
    "gap:0 32px;align-items:end}\n"
    "text{font-size:12px;fill:var(--soft)}.axis{font-size:13px;fill:var(--ink);text-anchor:middle}"
    "\n"
    ".grid{stroke:var(--rule)}.frame{stroke:var(--soft);fill:none}\n"
    ".brush{fill:var(--solid);fill-opacity:.7;stroke:var(--edge);stroke-width:.7}"
    ".mover{stroke-dasharray:3 2}\n"
    ".line{fill:none;stroke:var(--mode);stroke-width:1.8;stroke-dasharray:var(--dash,none);"
    "stroke-linejoin:round}\n"
    ".mark{fill:none;stroke:var(--mode);stroke-width:1.5;pointer-events:all}"
    ".mark.m0{fill:var(--mode)}\n";

static void add_title(text_builder *page, const comparison *result) {
    text_add(page, "Movement modes compared: ");
    markup_add_text(page,
                    result->script_path ? os_path_name(result->script_path) : "the scorecard");
}

static void add_head(text_builder *page, const comparison *result) {
    text_add(page, "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n"
                   "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n"
                   "<meta http-equiv=\"Content-Security-Policy\" "
                   "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n<title>");
    add_title(page, result);
    text_add(page, "</title>\n<style>\n%s</style></head>\n<body><h1>", style);
    add_title(page, result);
    text_add(page, "</h1>\n<p>Measured by <code>pogolab compare</code> on <b>");
    markup_add_text(page, result->level->title);
    text_add(page, "</b>, with the default tuning");
    const char *joint = " but for";
    for (int i = 0; i < TUNING_COUNT; i++) {
        if (tuning_get(&result->tuning, i) != tuning_table[i].initial) {
            text_add(page, "%s <code>%s=%s</code>", joint, tuning_table[i].key,
                     text_from_number(tuning_get(&result->tuning, i)).text);
            joint = ",";
        }
    }
    text_add(page,
             ". The <b>custom</b> mode overrides the body's velocity in each step. The "
             "<b>solver</b> mode leaves it to ODE, with a spring, motors and contacts.</p>\n");
}

static void add_score_row(text_builder *page, const score_table *scores, int row, bool judged) {
    const score_info *info = scores->rows[row];
    if (judged && (row == 0 || strcmp(info->group, scores->rows[row - 1]->group) != 0)) {
        text_add(page, "<tr class=\"group\"><th colspan=\"%d\">%s</th></tr>\n", 4 + MODE_COUNT,
                 info->group);
    }
    text_add(page, "<tr><td class=\"label\" title=\"%s\">%s</td>", info->key, info->label);
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        text_add(page, "<td class=\"number m%d%s\">%s</td>", mode,
                 score_winner(info, scores->values[row]) == mode ? " won" : "",
                 score_format(info, scores->values[row][mode]).text);
    }
    text_add(page, "<td class=\"note\">%s</td>", info->unit);
    if (judged) {
        text_add(page, "<td>%s</td>", score_verdict(scores, row));
    }
    text_add(page, "<td class=\"note\">%s</td></tr>\n", info->method);
}

static void add_scores(text_builder *page, const score_table *scores, bool judged) {
    if (judged) {
        text_add(page, "<h2>Scorecard</h2>\n<p>Rows won:");
        for (sim_mode mode = 0; mode < MODE_COUNT; mode++) {
            text_add(page, " %s %d,", sim_mode_name(mode), score_wins(scores, (int)mode));
        }
        text_add(page,
                 " tied %d. The count is no verdict: most rows ask how exactly a mode keeps the "
                 "game's rules, and some matter more than others. A row with no winner is a matter "
                 "of taste, and n/a means that the rider never did what the row measures.</p>\n",
                 score_wins(scores, NO_WINNER));
    } else {
        text_add(page, "<h2>Summary</h2>\n<p>Every mode gets the same inputs on the same ticks. "
                       "Their hops differ in length, so a release that was timed for one can miss "
                       "in another; the scorecard is the fair contest.</p>\n");
    }
    text_add(page, "<div class=\"table\"><table><tr><th>Measure</th>");
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        text_add(page, "<th class=\"number m%d\">%s</th>", mode, sim_mode_name((sim_mode)mode));
    }
    text_add(page, "<th>Unit</th>%s<th>How it is measured</th></tr>\n",
             judged ? "<th>Better</th>" : "");
    for (int row = 0; row < scores->count; row++) {
        add_score_row(page, scores, row, judged);
    }
    text_add(page, "</table></div>\n");
}

static void add_bounces(text_builder *page, const track tracks[MODE_COUNT]) {
    enum { MOST_ROWS = 1000 };
    int count = tracks_most_bounces(tracks);
    text_add(page, "<h2>Bounce by bounce</h2>\n%s<div class=\"table\"><table><tr><th></th>",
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

static void add_sweep(text_builder *page, const tuning_sweep *sweep) {
    text_add(page,
             "<h2>The effect of <code>%s</code></h2>\n<p>%s. Rows that it does not change are left "
             "out, and so are points that have no value.</p>\n<div class=\"pairs\">\n",
             sweep->key->key, sweep->key->help);
    plot_sweep(page, sweep);
    text_add(page, "</div>\n");
}

char *comparison_page(const comparison *result) {
    text_builder page = {0};
    add_head(&page, result);
    if (result->sweep.steps > 0) {
        add_sweep(&page, &result->sweep);
    }
    add_scores(&page, &result->scores, !result->script_path);
    text_add(&page,
             "<h2>Paths</h2>\n<p>%sA mark is a bounce; point at one for its figures. Movers and "
             "props are dashed, and stand where they start.</p>\n",
             result->script_path ? ""
                                 : "The same inputs in every mode: hops, a stand, a Power launch "
                                   "onto the stairs, and the climb. ");
    plot_paths(&page, result);
    text_add(&page, "<h2>Against time</h2>\n");
    plot_time_series(&page, result->tracks);
    if (result->script_path) {
        add_bounces(&page, result->tracks);
    }
    text_add(&page, "</body></html>\n");
    return text_finish(&page);
}
