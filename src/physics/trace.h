// What the last step did, for debug drawing and measurements. No rule reads it.
#ifndef PHYSICS_TRACE_H
#define PHYSICS_TRACE_H

#include "core/vec.h"

typedef enum {
    TRACE_CONTACT, // a contact joint between props and the world: `from` is the point, `to` the
                   // normal
    TRACE_RIDER_CONTACT, // the same for the rider
    TRACE_SWEEP,         // a sweep or ray, from its start to where it stopped
    TRACE_SWEEP_HIT,     // `from` is the touched point, `to` the normal
    TRACE_JOINT,         // a handle or slider joint, between its two ends
} trace_kind;

enum { TRACE_MAX_MARKS = 2048 };

typedef struct {
    trace_kind kind;
    v3 from, to;
} trace_mark;

typedef struct {
    trace_mark marks[TRACE_MAX_MARKS];
    int count; // marks past the limit are left out
} physics_trace;

static inline void trace_add(physics_trace *trace, trace_kind kind, v3 from, v3 to) {
    if (trace->count < TRACE_MAX_MARKS) {
        trace->marks[trace->count++] = (trace_mark){kind, from, to};
    }
}

#endif
