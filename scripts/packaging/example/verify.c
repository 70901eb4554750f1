// Verifies one replay with the installed library.
#include <stdio.h>

#include <pogo/replay.h>

int main(int argc, char **argv) {
    pogo_error error = {.message = "usage: verify FILE.pogo"};
    pogo_replay *replay = argc == 2 ? pogo_replay_load(argv[1], &error) : NULL;
    pogo_level *level = replay ? pogo_replay_load_level(replay, &error) : NULL;
    bool verified = level && pogo_replay_verify(replay, level, &error);
    if (verified) {
        printf("%s: %d ticks repeat exactly\n", argv[1], pogo_replay_ticks(replay));
    } else {
        fprintf(stderr, "%s\n", error.message);
    }
    pogo_level_free(level);
    pogo_replay_free(replay);
    return verified ? 0 : 1;
}
