// The plain types that the rest of the API shares. Z is up; units are metres, seconds and degrees.
#ifndef POGO_TYPES_H
#define POGO_TYPES_H

enum { POGO_TICKS_PER_SECOND = 120 };

typedef struct pogo_vec3 {
    double x, y, z;
} pogo_vec3;

// Filled by a call that fails. Every `error` argument may be NULL. Any other NULL that a call has
// no use for makes it fail, or give zeros if it cannot.
typedef struct pogo_error {
    char message[1024]; // "file:line: what is wrong", less the parts that do not apply
    int line;           // 0 when no line is at fault
} pogo_error;

#endif
