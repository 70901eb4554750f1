// A name from a level or a replay, or a file's own name, stays text in all that pogolab prints and
// writes, and is never part of a path that it writes to.
#include <stdlib.h>

#include "cli/cli.h"
#include "core/array.h"
#include "core/utf8.h"
#include "level/map_text.h"

// Markup, a format, a spreadsheet's formula, two ways to drive a terminal, and a broken character.
#define ODD "=<b>&%n'\033[2J\xc2\x9b\xff"
#define PROP "../=<b>&%n'" // the level reader would mend the rest, and then no script could name it
#define LEVEL "in/" ODD ".map"
#define SCRIPT "in/" ODD ".pogo"
#define RECORDING "in/" ODD "2.pogo"

// clang-format off
static const char level[] =
    WORLD(KEY("title", ODD) KEY(ODD, "1") BOX(-640, -640, -32, 640, 640, 0))
    ENTITY("info_player_start", "")
    ENTITY(ODD, "")
    ENTITY("prop", KEY("targetname", PROP) KEY("origin", "0 200 64"))
    ENTITY("trigger_checkpoint", KEY("targetname", "../2" ODD) BOX(64, -64, 0, 96, 64, 128))
    ENTITY("trigger_finish", KEY("targetname", "../3" ODD) BOX(256, -64, 0, 288, 64, 128));
// clang-format on

static void assert_is_text(const char *text) {
    for (const char *c = text; *c;) {
        char first = *c;
        uint32_t code = utf8_next(&c);
        require(code == '\n' || (code >= ' ' && (code != '?' || first == '?')), text);
    }
}

static void assert_file_is_text(const cli_desk *desk, const char *name) {
    char *text = cli_read(desk, name);
    assert_is_text(text);
    assert_null(strstr(text, "<b>&"));
    free(text);
}

static int entries_in(const cli_desk *desk, const char *folder) {
    return count_entries(os_path_join(desk->folder.text, folder).text);
}

TEST(names_stay_text_in_every_command_and_steer_no_write) {
    static const struct {
        int status;
        const char *words[4];
    } commands[] = {
        {0, {"check", LEVEL}},
        {1, {"run", SCRIPT, "--trace", "out/t.csv"}},
        {1, {"verify", "in", "--junit", "out/r.xml"}},
        {1, {"diff", SCRIPT, RECORDING}},
        {1, {"verify", "in", "--update"}},
        {0, {"compare", SCRIPT, "--html", "out/p.html"}},
        {0, {"solve", LEVEL, "--runs=1", "--record=out/s.pogo"}},
        {1, {"soak", LEVEL, "--expect=\"" PROP "\".z > 1", "--record=out/k.pogo"}},
        {2, {"run", LEVEL}},
        {2, {"run", SCRIPT, "--" ODD}},
    };
    cli_desk desk = cli_open();
    cli_write(&desk, LEVEL, level);
    cli_write(&desk, "out/.keep", "");
    cli_record(&desk, RECORDING, "pogo-replay 1\nlevel " ODD ".map\n240 move=0,1\n");
    cli_edit(&desk, RECORDING, RECORDING, "identity name=\"", "identity name=\"../");
    cli_edit(&desk, LEVEL, LEVEL, "0 200 64", "0 200 65");
    cli_write(&desk, SCRIPT,
              "pogo-replay 1\nlevel " ODD ".map\n240 move=0,1\nexpect \"" PROP "\".z > 9\n");
    int at_the_top = entries_in(&desk, ".");
    for (int i = 0; i < 2 * COUNT_OF(commands); i++) {
        const char *const *words = commands[i / 2].words;
        if (i % 2) {
            POGOLAB(&desk, commands[i / 2].status, words[0], "--json", words[1], words[2],
                    words[3]);
        } else {
            POGOLAB(&desk, commands[i / 2].status, words[0], words[1], words[2], words[3]);
        }
        require(i % 2 == 0 || desk.json, desk.out);
        assert_is_text(desk.out);
        assert_is_text(desk.err);
    }
    assert_file_is_text(&desk, "out/t.csv");
    assert_file_is_text(&desk, "out/r.xml");
    assert_file_is_text(&desk, "out/p.html");
    assert_int_equal(entries_in(&desk, "."), at_the_top);
    assert_int_equal(entries_in(&desk, "in"), 3);
    assert_int_equal(entries_in(&desk, "out"), 5);
    POGOLAB(&desk, 0, "verify", "out/s.pogo"); // the names came back as they were written
    POGOLAB(&desk, 1, "verify", "out/k.pogo");
    cli_close(&desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_stay_text_in_every_command_and_steer_no_write),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
