// The head's lines. Those of an included file fill in what the including script leaves out.
#include <float.h>

#include "core/text.h"
#include "replay/format/reader.h"

// An included file's line that comes too late to have any effect.
static bool agrees(replay_reader *reader, bool same, const char *what) {
    return same || error_set(&reader->error,
                             "the inputs before this file was included have another %s; give the "
                             "one that is meant at the top of the including script",
                             what);
}

bool read_level(replay_reader *reader) {
    pogo_replay *replay = reader->replay;
    if (replay->level) {
        return reader->at.outer ||
               error_set(&reader->error, "the level was already named on line %d%s",
                         replay->level_line, replay->level_file ? " of an included file" : "");
    }
    const char *name = words_take_rest(&reader->words);
    if (name[0] == '\0') {
        return error_set(&reader->error, "level needs a shipped name or the path of a .map file");
    }
    replay->level = replay_keep(replay, name);
    replay->level_line = reader->at.line;
    replay->level_file = reader->at.file;
    return replay->level ? words_finish(&reader->words, &reader->error)
                         : error_set(&reader->error, "out of memory");
}

bool reader_take_edition(replay_reader *reader, int edition) {
    if (reader->rules_line) {
        return reader->at.outer ||
               error_set(&reader->error, "the rules were already given on line %d",
                         reader->rules_line);
    }
    if (reader->at.first_tick > 0) {
        return agrees(reader, edition == reader->replay->edition, "edition of the rules");
    }
    reader->rules_line = reader->at.line;
    replay_summary *summary = &reader->replay->summary;
    if (summary->recorded && edition == summary->edition) {
        return true; // a later release's recording can still be shown
    }
    if (!edition_check(edition, &reader->error)) {
        return false;
    }
    summary->edition = summary->recorded ? summary->edition : edition;
    replay_use_edition(reader->replay, edition);
    return true;
}

bool read_rules(replay_reader *reader) {
    int edition = 0;
    return words_integer(&reader->words, "rules", EDITION_FIRST, 1000000, &edition,
                         &reader->error) &&
           words_finish(&reader->words, &reader->error) && reader_take_edition(reader, edition);
}

bool read_mode(replay_reader *reader) {
    if (reader->mode_line) {
        return reader->at.outer ||
               error_set(&reader->error, "the mode was already given on line %d",
                         reader->mode_line);
    }
    const char *names[MODE_COUNT];
    for (sim_mode i = 0; i < MODE_COUNT; i++) {
        names[i] = sim_mode_name(i);
    }
    int mode =
        words_choose(words_take(&reader->words, ""), "mode", names, MODE_COUNT, &reader->error);
    if (mode < 0) {
        return false;
    }
    if (reader->at.first_tick > 0) {
        return agrees(reader, mode == (int)reader->replay->summary.mode, "mode");
    }
    reader->mode_line = reader->at.line;
    reader->replay->summary.mode = (sim_mode)mode;
    reader->replay->tuning_hash += replay_setting_hash(names[mode], 0);
    return words_finish(&reader->words, &reader->error);
}

bool read_assignment(replay_reader *reader, char key[LONGEST_KEY], double *value) {
    const char *word = words_take(&reader->words, "=");
    if (word[0] == '\0') {
        return error_set(&reader->error, "a tuning key and a value are needed, as in 'gravity 20'");
    }
    int index = tuning_find(word, NULL);
    text_format(key, LONGEST_KEY, "%s", index < 0 ? word : tuning_table[index].key);
    words_skip_sign(&reader->words, "=");
    return words_number(&reader->words, key, -DBL_MAX, DBL_MAX, value, &reader->error);
}

bool reader_try_setting(replay_reader *reader, sim_tuning *tuning, const char *key, double value) {
    if (tuning_set(tuning, key, value, &reader->error)) {
        return true;
    }
    if (!reader->replay->foreign_tuning) {
        reader->replay->foreign_tuning = true;
        error_at(&reader->refused_setting, reader->replay->path, reader->at.line, "%s",
                 reader->error.message);
    }
    return reader->replay->summary.recorded;
}

bool read_set(replay_reader *reader) {
    pogo_replay *replay = reader->replay;
    char key[LONGEST_KEY];
    double value = 0;
    if (!read_assignment(reader, key, &value)) {
        return false;
    }
    bool keep = words_skip_word(&reader->words, "keep");
    int index = tuning_find(key, NULL);
    if (!words_finish(&reader->words, &reader->error)) {
        return false;
    }
    if (index >= 0 && reader->at.outer &&
        (reader->own_setting[index] || reader->at.first_tick > 0)) {
        return reader->own_setting[index] ||
               agrees(reader, value == tuning_get(&replay->tuning, index), key);
    }
    if (!reader_try_setting(reader, &replay->tuning, key, value)) {
        return false;
    }
    if (index >= 0) {
        reader->own_setting[index] = !reader->at.outer;
        replay->kept[index] = keep;
        replay->given[index] = true;
    }
    replay->set_count++;
    replay->tuning_hash += replay_setting_hash(key, value);
    return true;
}
