// A comparison as one HTML page. It has no script, and refers to no other file.
#include "cli/compare/plots.h"
#include "cli/compare/tables.h"
#include "cli/markup.h"
#include "core/array.h"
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
    "h1{margin:0;line-height:1.2}h2{margin:36px 0 4px}h3{margin:24px 0 0}"
    "p{margin:6px 0 12px;color:var(--soft)}\n"
    ".scroll{overflow-x:auto;overflow-wrap:normal}table{border-collapse:collapse;width:100%}\n"
    "td,th{padding:4px 6px;border-bottom:1px solid var(--rule);text-align:left}\n"
    "th,p b{color:var(--mode,inherit)}.group th{background:var(--band)}\n"
    "td{line-height:1.25}.label code{display:block;font-size:11px}\n"
    ".number{text-align:right;font-variant-numeric:tabular-nums}\n"
    ".number,.unit{white-space:nowrap}.won{font-weight:700;color:var(--mode)}\n"
    "[data-rank]::after{content:attr(data-rank);display:inline-block;width:13px;margin-left:4px;"
    "border-radius:7px;font:9px/13px system-ui,sans-serif;text-align:center;vertical-align:1px;"
    "color:var(--soft);background:var(--rule)}[data-rank='']::after{background:none}\n"
    ".note{color:var(--soft);font-size:13px}.method{width:42%;min-width:320px}\n"
    "@media(max-width:600px){body{padding:12px}table{font-size:13px}td,th{padding:4px 3px}"
    "table .note{font-size:11px}.label{min-width:120px}}\n"
    "figure{margin:18px 0 0}figcaption{display:flex;flex-wrap:wrap;justify-content:space-between}\n"
    ".legend{font-size:13px}.legend span{display:inline-block}.legend svg{margin:0 4px 0 8px}\n"
    ".pairs{display:grid;grid-template-columns:repeat(auto-fill,minmax(min(420px,100%),1fr));"
    "gap:0 32px;align-items:start}.charts{align-items:end}\n"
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
    text_add(page, "</h1>\n");
}

static void add_setting(text_builder *page, const char *joint, const sim_tuning *tuning,
                        int index) {
    text_add(page, "%s <code>%s=%s</code>", joint, tuning_table[index].key,
             text_from_number(tuning_get(tuning, index)).text);
}

static void add_terms(text_builder *page, const comparison *result) {
    static const char *const world_keys[] = {"tick_rate",        "iterations",       "friction",
                                             "contact_softness", "contact_recovery", "gravity",
                                             "rider_mass"};
    int edition = result->plan.level->edition;
    text_add(page, "<p>Measured by <code>pogolab compare</code> on <b>");
    markup_add_text(page, result->plan.level->title);
    text_add(page, "</b>%s, under edition %d of the rules, with the default tuning",
             result->script_path ? "" : " and <b>Machine Yard</b>", edition);
    const char *joint = " but for";
    for (int i = 0; i < TUNING_COUNT; i++) {
        if (tuning_get(&result->tuning, i) != tuning_default(i, edition)) {
            add_setting(page, joint, &result->tuning, i);
            joint = ",";
        }
    }
    joint = ". Every mode has";
    for (int i = 0; i < COUNT_OF(world_keys); i++) {
        int index = tuning_find(world_keys[i], NULL);
        if (tuning_is_read(index, edition)) {
            add_setting(page, joint, &result->tuning, index);
            joint = ",";
        }
    }
    text_add(page, ".</p>\n");
}

static void add_designs(text_builder *page) {
    static const char *const designs[] = {
        [MODE_CUSTOM] = "overrides the velocity, and sweeps and slides",
        [MODE_SOLVER] = "is two bodies on a sprung leg",
        [MODE_IMPULSE] = "is one dynamic capsule, launched by an impulse",
        [MODE_HOVER] = "is one that floats on a ray spring"};
    _Static_assert(COUNT_OF(designs) == MODE_COUNT, "a few words on each mode");
    text_add(page, "<p>");
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        text_add(page, "<b class=\"m%d\">%s</b> %s. ", mode, sim_mode_name((sim_mode)mode),
                 designs[mode]);
    }
    text_add(page, "</p>\n");
}

static void add_verdict(text_builder *page, const comparison *result) {
    const tuning_sweep *rates = &result->rates;
    int leading = rates->steps > 0 ? score_find(&rates->scores[0], "apex_power_100") : -1;
    text_add(page, "<h2>Which controller suits which game</h2>\n<div class=\"pairs\">\n");
    table_of_suits(page, result->suits, result->suit_count);
    if (leading >= 0) {
        plot_swept_row(page, rates, leading);
    }
    text_add(page,
             "</div>\n<p>Which rows matter to a kind of game is our judgement, and the rest is "
             "measured. A badge is a rank: one more than the number of modes that lead "
             "by the row's margin. A row with none is a tie.</p>\n<div class=\"pairs\">\n");
    for (int i = 0; i < result->suit_count; i++) {
        table_of_evidence(page, &result->suits[i]);
    }
    text_add(page, "</div>\n");
    if (leading >= 0) {
        text_add(page, "<h2>More against tick rate</h2>\n<div class=\"pairs charts\">\n");
        for (int row = 0; row < rates->scores[0].count; row++) {
            if (row != leading) {
                plot_swept_row(page, rates, row);
            }
        }
        text_add(page, "</div>\n");
    }
}

static void add_scores(text_builder *page, const comparison *result) {
    if (result->script_path) {
        text_add(page, "<h2>Summary</h2>\n<p>Every mode gets the same inputs. Their hops differ in "
                       "length, so a release that was timed for one can miss in another, unless an "
                       "<code>until</code> line times it.</p>\n");
    } else {
        text_add(page,
                 "<h2>Scorecard</h2>\n<p>A row with no badges is a tie or a matter of "
                 "taste, and n/a means that the rider never did what the row measures.</p>\n");
    }
    table_of_scores(page, &result->scores, !result->script_path);
}

static void add_sweep(text_builder *page, const tuning_sweep *sweep) {
    text_add(page,
             "<h2>The effect of <code>%s</code></h2>\n<p>%s. Rows that it does not change are left "
             "out, and so are points that have no value.</p>\n<div class=\"pairs charts\">\n",
             sweep->key->key, sweep->key->help);
    plot_sweep(page, sweep);
    text_add(page, "</div>\n");
}

char *comparison_page(const comparison *result) {
    text_builder page = {0};
    add_head(&page, result);
    add_designs(&page);
    if (result->suit_count > 0) {
        add_verdict(&page, result);
    }
    if (result->sweep.steps > 0) {
        add_sweep(&page, &result->sweep);
    }
    add_scores(&page, result);
    add_terms(&page, result);
    text_add(&page,
             "<h2>Paths</h2>\n<p>%sA mark is a bounce; point at one for its figures. Movers and "
             "props are dashed, and stand where they start.</p>\n",
             result->script_path ? ""
                                 : "The same inputs in every mode: hops, a stand, a Power launch "
                                   "onto the stairs, and the climb. ");
    plot_paths(&page, result);
    text_add(&page, "<h2>Against time</h2>\n");
    plot_time_series(&page, result);
    if (result->script_path) {
        table_of_bounces(&page, result->tracks);
    }
    text_add(&page, "</body></html>\n");
    return text_finish(&page);
}
