// `repeat` and `done`. A block's lines are read again for each round, so an angle carries over from
// one round to the next as it would if they were written out.
#include "replay/format/reader.h"

static reading_cost cost_so_far(const replay_reader *reader) {
    return (reading_cost){reader->cost.lines, reader->cost.bytes, reader->replay->summary.ticks,
                          reader->replay->note_count};
}

bool read_repeat(replay_reader *reader) {
    int rounds = 0;
    if (!words_integer(&reader->words, "repeat", 1, REPLAY_MAX_TICKS, &rounds, &reader->error) ||
        !words_finish(&reader->words, &reader->error)) {
        return false;
    }
    if (reader->depth == REPLAY_MAX_NESTING) {
        return error_set(&reader->error, "'repeat' is nested deeper than the limit of %d",
                         REPLAY_MAX_NESTING);
    }
    bool seen = reader->depth > 0 && reader->blocks[reader->depth - 1].seen;
    reader->blocks[reader->depth++] = (repeat_block){
        .body = reader->at.next, .line = reader->at.line, .rounds_left = rounds - 1, .seen = seen};
    return true;
}

// Every later round costs what the second did, or with `until` lines at least what it did before
// they were timed. So a block that is too long is refused without being read to its end.
static bool rest_fits(replay_reader *reader, const repeat_block *block) {
    reading_cost now = cost_so_far(reader);
    const struct {
        int64_t before, now, limit;
        const char *what;
    } costs[] = {{block->before.ticks, now.ticks, REPLAY_MAX_TICKS, "ticks"},
                 {block->before.lines, now.lines, REPLAY_MAX_LINES, "lines"},
                 {block->before.bytes, now.bytes, REPLAY_MAX_BYTES, "bytes"},
                 {block->before.notes, now.notes, REPLAY_MAX_NOTES, "expectations and changes"}};
    for (size_t i = 0; i < sizeof costs / sizeof *costs; i++) {
        if (costs[i].now + (costs[i].now - costs[i].before) * block->rounds_left > costs[i].limit) {
            reader->at.line = block->line;
            return error_set(&reader->error, "this 'repeat' comes to more than the limit of %d %s",
                             (int)costs[i].limit, costs[i].what);
        }
    }
    return true;
}

bool read_done(replay_reader *reader) {
    if (reader->depth == reader->at.first_block) {
        return error_set(&reader->error, "'done' has no 'repeat' above it");
    }
    repeat_block *block = &reader->blocks[reader->depth - 1];
    if (!words_finish(&reader->words, &reader->error) ||
        (block->again && !reader->watch.sim && !rest_fits(reader, block))) {
        return false;
    }
    if (block->rounds_left-- == 0) {
        reader->depth--;
        return true;
    }
    block->again = block->seen = true;
    block->before = cost_so_far(reader);
    reader->at.next = block->body;
    reader->at.line = block->line;
    return true;
}
