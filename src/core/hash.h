// 64-bit hashes, the same on every little-endian machine.
#ifndef CORE_HASH_H
#define CORE_HASH_H

#include <stddef.h>
#include <stdint.h>

#include <xxhash.h>

// Mixes `size` bytes into `hash`. Start from 0.
static inline uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    return XXH3_64bits_withSeed(bytes, size, hash);
}

#endif
