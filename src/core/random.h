// Seeded random numbers that repeat on every machine. Any value is a good seed.
#ifndef CORE_RANDOM_H
#define CORE_RANDOM_H

#include "core/hash.h"

typedef struct {
    uint64_t seed, drawn;
} random_source;

static inline uint64_t random_bits(random_source *source) {
    source->drawn++;
    return hash_bytes(0, source, sizeof *source);
}

// Uniform from `low` up to, but not including, `high`.
static inline double random_between(random_source *source, double low, double high) {
    return low + (high - low) * ((double)(random_bits(source) >> 11) * 0x1p-53);
}

// Uniform from 0 to count - 1.
static inline int random_below(random_source *source, int count) {
    return (int)(random_bits(source) % (uint64_t)count);
}

#endif
