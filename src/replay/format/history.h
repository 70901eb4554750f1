// The events that matter to a person, as a recording keeps them: what makes its `git diff`
// readable, lets two runs be compared in the game's terms, and gives a playback from poses its
// sounds.
#ifndef REPLAY_FORMAT_HISTORY_H
#define REPLAY_FORMAT_HISTORY_H

#include "replay/format/roster.h"

typedef struct {
    int tick;
    event_type type;
    int index; // of the prop, trigger, mover, checkpoint or carrot concerned, or LEVEL_NONE
    bounce_outcome outcome;
    int charge; // hundredths
    int offset; // a bounce's release_offset, or by how many ticks a miss missed
    int combo;
} history_event;

typedef struct {
    history_event *events; // in order of tick
    int count;
} replay_history;

// Keeps the event if it is of a kind that matters. False when memory runs out.
bool history_add(replay_history *history, int tick, const bus_event *event);

// How many events came before `tick`.
int history_before(const replay_history *history, int tick);

// The prop, trigger or mover that an event is about; its part is PART_COUNT when there is none.
replay_thing history_thing(const history_event *event);

static inline bool history_is_bounce(const history_event *event) {
    return event->type == EVENT_bounce || event->type == EVENT_post_coyote_bounce;
}

// What follows the word `event` in its line.
void history_write_event(const history_event *event, text_sink *sink);

void history_write(const replay_history *history, text_sink *sink);

// Reads what follows the word `event`.
bool history_read(replay_history *history, line_words *words, pogo_error *error);

#endif
