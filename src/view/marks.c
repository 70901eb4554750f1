#include "view/marks.h"

#include <string.h>

#include "core/array.h"
#include "core/text.h"

marks_text marks_describe(int marks) {
    static const struct {
        int mark;
        const char *word;
    } words[] = {{MARK_ASSISTED, "Assisted"},
                 {MARK_REWOUND, "Practice"},
                 {MARK_TUNED, "Lab"},
                 {MARK_AUTOPILOT, "Autopilot"},
                 {MARK_OTHER, "Marked"}};
    marks_text out = {""};
    for (int i = 0; i < COUNT_OF(words); i++) {
        size_t used = strlen(out.text);
        if (marks & words[i].mark) {
            text_format(out.text + used, sizeof out.text - used, "%s%s", used ? ", " : "",
                        words[i].word);
        }
    }
    return out;
}

marks_text marks_with_mode(const replay_summary *summary) {
    marks_text out;
    text_format(out.text, sizeof out.text, "%s mode%s%s", sim_mode_name(summary->mode),
                summary->marks ? MARKS_SEPARATOR : "", marks_describe(summary->marks).text);
    return out;
}

marks_text marks_describe_age(run_age age) {
    const char *rules = age.edition < EDITION_LATEST   ? "under earlier rules"
                        : age.edition > EDITION_LATEST ? "under later rules"
                                                       : "";
    const char *level = !age.level_changed ? ""
                        : rules[0]         ? "on an earlier version, "
                                           : "on an earlier version of the level";
    marks_text out;
    text_format(out.text, sizeof out.text, "%s%s", level, rules);
    return out;
}
