#include "game/options.h"

#include <string.h>

#include "core/bad_option.h"
#include "core/text.h"
#include "store/tuning_file.h"

const char options_help[] =
    "Usage: pogocrypt [LEVEL|REPLAY] [OPTION]...\n"
    "Race a rabbit on a carrot pogo stick through gardens and crypts.\n"
    "LEVEL is a shipped level's name or a .map file; REPLAY is a .pogo file.\n"
    "\n"
    "  --mode MODE            which physics moves the pogo:" MODE_WORDS "\n"
    "  --set KEY=VALUE        change a tuning value; the run sets no record\n"
    "  --tuning FILE.ini      start from a tuning set that the lab panel saved\n"
    "  --record OUT.pogo      save the last attempt, or the last one that finished;\n"
    "                         if OUT holds a better run, in OUT.pogo.last.pogo\n"
    "  --ghost REPLAY         race against this run; may be repeated\n"
    "  --size WxH             the window's size in pixels\n"
    "  --quality PRESET       low, medium or high\n"
    "  --screenshot OUT.png   save one picture and exit\n"
    "  --at-tick N            the picture's tick; there are 120 a second\n"
    "  --shot TICK[,X,Y,Z,X,Y,Z]  instead, one of several pictures, OUT-001.png and\n"
    "                         on; perhaps from one point toward another, in metres\n"
    "  --video OUT.mkv        write a replay's frames and sound, uncompressed, and exit;\n"
    "                         '-' is standard output, for ffmpeg\n"
    "  --to-tick N            where the video ends; it begins at --at-tick\n"
    "  --fps N                its frames a second; 60 unless given\n"
    "  --no-hud               leave out the timer, hints and other overlays\n"
    "  --timedemo             draw a replay as fast as possible and print 'fps: N'\n"
    "  --log                  print screens, menu moves and game events as they happen\n"
    "  --help, --version\n"
    "\n"
    "Examples:\n"
    "  pogocrypt\n"
    "  pogocrypt first_hops --record run.pogo\n"
    "  pogocrypt run.pogo\n"
    "  pogocrypt --ghost friend.pogo\n"
    "  pogocrypt proving_ground --mode solver --set gravity=9.81\n"
    "  pogocrypt run.pogo --screenshot jump.png --at-tick 600 --size 2560x1440\n"
    "  pogocrypt run.pogo --video - | ffmpeg -i - -pix_fmt yuv420p run.mp4\n"
    "  pogocrypt run.pogo --timedemo --quality low\n"
    "\n"
    "Exit status: 0 success, 2 bad usage or input, or no way to open a window.\n";

enum {
    OPTION_MODE = FIRST_LONG_OPTION,
    OPTION_SET,
    OPTION_TUNING,
    OPTION_RECORD,
    OPTION_GHOST,
    OPTION_SIZE,
    OPTION_QUALITY,
    OPTION_SCREENSHOT,
    OPTION_AT_TICK,
    OPTION_SHOT,
    OPTION_VIDEO,
    OPTION_TO_TICK,
    OPTION_FPS,
    OPTION_NO_HUD,
    OPTION_TIMEDEMO,
    OPTION_LOG,
    OPTION_VERSION,
};

static const struct option table[] = {
    {"mode", required_argument, NULL, OPTION_MODE},
    {"set", required_argument, NULL, OPTION_SET},
    {"tuning", required_argument, NULL, OPTION_TUNING},
    {"record", required_argument, NULL, OPTION_RECORD},
    {"ghost", required_argument, NULL, OPTION_GHOST},
    {"size", required_argument, NULL, OPTION_SIZE},
    {"quality", required_argument, NULL, OPTION_QUALITY},
    {"screenshot", required_argument, NULL, OPTION_SCREENSHOT},
    {"at-tick", required_argument, NULL, OPTION_AT_TICK},
    {"shot", required_argument, NULL, OPTION_SHOT},
    {"video", required_argument, NULL, OPTION_VIDEO},
    {"to-tick", required_argument, NULL, OPTION_TO_TICK},
    {"fps", required_argument, NULL, OPTION_FPS},
    {"no-hud", no_argument, NULL, OPTION_NO_HUD},
    {"timedemo", no_argument, NULL, OPTION_TIMEDEMO},
    {"log", no_argument, NULL, OPTION_LOG},
    {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, OPTION_VERSION},
    {NULL, 0, NULL, 0},
};

static bool read_whole(const char *text, int lowest, int highest, int *whole) {
    double value = 0;
    if (!text_to_number(text, &value) || value < lowest || value > highest ||
        value != floor(value)) {
        return false;
    }
    *whole = (int)value;
    return true;
}

static bool read_size(game_options *options, const char *text, pogo_error *error) {
    enum { LEAST = 16, MOST = 8192 };
    char width[16];
    size_t length = strcspn(text, "xX");
    return (text[length] && text_format(width, sizeof width, "%.*s", (int)length, text) &&
            read_whole(width, LEAST, MOST, &options->width) &&
            read_whole(text + length + 1, LEAST, MOST, &options->height)) ||
           error_set(error, "--size takes WxH, each from %d to %d, such as 1280x720; not '%.64s'",
                     LEAST, MOST, text);
}

static bool read_quality(game_options *options, const char *text, pogo_error *error) {
    static const char *const names[RENDER_QUALITY_COUNT] = {"low", "medium", "high"};
    for (render_quality quality = 0; quality < RENDER_QUALITY_COUNT; quality++) {
        if (text_same_word(text, names[quality])) {
            options->quality = quality;
            options->has_quality = true;
            return true;
        }
    }
    return error_set(error, "--quality takes low, medium or high, not '%.64s'", text);
}

static bool has_own_rate(const sim_tuning *tuning, pogo_error *error) {
    return tuning->tick_rate == POGO_TICKS_PER_SECOND ||
           error_set(error, "the game stays at %d Hz; tick_rate is for pogolab",
                     POGO_TICKS_PER_SECOND);
}

static bool read_option(game_options *options, int code, const char *value, pogo_error *error) {
    switch (code) {
    case OPTION_MODE:
        options->has_mode = true;
        return sim_mode_find(value, &options->mode, error);
    case OPTION_SET:
        options->has_tuning = true;
        return tuning_assign(&options->tuning, value, error) &&
               has_own_rate(&options->tuning, error);
    case OPTION_TUNING:
        if (options->has_tuning) {
            return error_set(error,
                             "--tuning gives every value, so it goes once, before any --set");
        }
        options->has_tuning = true;
        return tuning_file_read(value, &options->tuning, error) &&
               has_own_rate(&options->tuning, error);
    case OPTION_GHOST:
        if (options->ghost_count == GHOSTS_MAX) {
            return error_set(error, "there is room for only %d ghosts", GHOSTS_MAX);
        }
        options->ghosts[options->ghost_count++] = value;
        return true;
    case OPTION_SIZE:
        return read_size(options, value, error);
    case OPTION_QUALITY:
        return read_quality(options, value, error);
    case OPTION_SHOT:
        return shots_add(options->shots, &options->shot_count, value, error);
    case OPTION_AT_TICK:
        options->has_tick = true;
        return read_whole(value, 0, REPLAY_MAX_TICKS, &options->at_tick) ||
               error_set(error, "--at-tick takes a whole number from 0 to %d, not '%.64s'",
                         REPLAY_MAX_TICKS, value);
    case OPTION_TO_TICK:
        return read_whole(value, 1, REPLAY_MAX_TICKS, &options->to_tick) ||
               error_set(error, "--to-tick takes a whole number from 1 to %d, not '%.64s'",
                         REPLAY_MAX_TICKS, value);
    case OPTION_FPS:
        return read_whole(value, 5, 480, &options->fps) ||
               error_set(error, "--fps takes a whole number from 5 to 480, not '%.64s'", value);
    default:
        options->video = code == OPTION_VIDEO ? value : options->video;
        options->record = code == OPTION_RECORD ? value : options->record;
        options->screenshot = code == OPTION_SCREENSHOT ? value : options->screenshot;
        options->no_hud |= code == OPTION_NO_HUD;
        options->timedemo |= code == OPTION_TIMEDEMO;
        options->log |= code == OPTION_LOG;
        options->help |= code == 'h';
        options->version |= code == OPTION_VERSION;
        return true;
    }
}

// `pogocrypt --record my.map` lacks the recording's name, and must not cost the level.
static bool spares(const char *output, const char *extension, pogo_error *error) {
    return !output || !os_path_has_extension(output, extension) || !os_inspect(output).exists ||
           error_at(error, output, 0, "writing here would replace a %s file", extension);
}

static bool check_video(const game_options *options, pogo_error *error) {
    if (!options->video) {
        return !(options->to_tick || options->fps) ||
               error_set(error, "--to-tick and --fps go with --video, which is missing");
    }
    bool piped = strcmp(options->video, "-") == 0;
    if (options->screenshot || options->timedemo || (piped && options->log)) {
        return error_set(error, "--video%s cannot be used with --%s", piped ? " -" : "",
                         options->screenshot ? "screenshot"
                         : options->timedemo ? "timedemo"
                                             : "log");
    }
    if (options->to_tick && options->to_tick <= options->at_tick) {
        return error_set(error, "--to-tick must come after --at-tick");
    }
    return piped || os_path_has_extension(options->video, ".mkv") ||
           error_set(error,
                     "--video writes an uncompressed .mkv file; for '%.200s', use '--video - | "
                     "ffmpeg -i - -pix_fmt yuv420p NAME'",
                     options->video);
}

bool options_read(game_options *options, int argc, char **argv, pogo_error *error) {
    *options = (game_options){.tuning = tuning_defaults()};
    optind = 0; // makes getopt start afresh
    opterr = 0;
    for (int code = 0, row = 0; (code = getopt_long(argc, argv, "h", table, &row)) != -1;) {
        if (code == '?') {
            return bad_option_explain(table, argv, "pogocrypt", error);
        }
        const char *value = optarg ? optarg : "";
        // getopt_long would take the next option for the value.
        if (value == argv[optind - 1] && strncmp(value, "--", 2) == 0) {
            return error_set(error, "--%s needs a value", table[row].name);
        }
        if (!read_option(options, code, value, error)) {
            return false;
        }
    }
    if (argc - optind > 1) {
        return error_set(error,
                         "only one level or replay can be opened, so '%.64s' is one too many",
                         argv[optind + 1]);
    }
    options->target = optind < argc ? argv[optind] : NULL;
    if (!check_video(options, error)) {
        return false;
    }
    if (options->has_tick && !options_offscreen(options)) {
        return error_set(error, "--at-tick chooses the moment for --screenshot, which is missing");
    }
    if (options->shot_count > 0 && (options->has_tick || !options->screenshot)) {
        return error_set(error, "--shot goes with --screenshot, and in place of --at-tick");
    }
    if (options->shot_count > 0) {
        options->at_tick = options->shots[options->shot_count - 1].tick;
    }
    if (options->screenshot && options->timedemo) {
        return error_set(error, "--screenshot and --timedemo cannot be used together");
    }
    return spares(options->record, ".map", error) && spares(options->screenshot, ".map", error) &&
           spares(options->screenshot, ".pogo", error);
}

bool options_unattended(const game_options *options) {
    return options_offscreen(options) || options->timedemo;
}

bool options_offscreen(const game_options *options) {
    return options->screenshot || options->video;
}
