#include "audio/ogg_check.h"

#include <string.h>

// Places in a page. Its header is followed by a byte for each segment's size, then by the segments.
enum { FLAGS_AT = 5, NUMBER_AT = 18, CHECKSUM_AT = 22, SEGMENT_COUNT_AT = 26, HEADER_BYTES = 27 };
enum { LAST_PAGE_FLAG = 4 };

#define POLYNOMIAL 0x04C11DB7u

static uint32_t little_endian(const uint8_t *bytes) {
    return bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static void fill_remainders(uint32_t remainders[256]) {
    for (uint32_t byte = 0; byte < 256; byte++) {
        remainders[byte] = byte << 24;
        for (int bit = 0; bit < 8; bit++) {
            remainders[byte] = remainders[byte] << 1 ^ (remainders[byte] >> 31 ? POLYNOMIAL : 0);
        }
    }
}

// The checksum's own field counts as zeros.
static uint32_t checksum(const uint8_t *page, size_t size, const uint32_t remainders[256]) {
    uint32_t sum = 0;
    for (size_t i = 0; i < size; i++) {
        uint8_t byte = i >= CHECKSUM_AT && i < SEGMENT_COUNT_AT ? 0 : page[i];
        sum = sum << 8 ^ remainders[sum >> 24 ^ byte];
    }
    return sum;
}

// 0 unless a whole page lies in the `left` bytes.
static size_t page_size(const uint8_t *page, size_t left) {
    if (left < HEADER_BYTES || memcmp(page, "OggS", 4) != 0) {
        return 0;
    }
    size_t size = HEADER_BYTES + (size_t)page[SEGMENT_COUNT_AT];
    for (int i = 0; i < page[SEGMENT_COUNT_AT] && size <= left; i++) {
        size += page[HEADER_BYTES + i];
    }
    return size <= left ? size : 0;
}

bool ogg_is_intact(const uint8_t *bytes, size_t size) {
    uint32_t remainders[256];
    fill_remainders(remainders);
    for (uint32_t number = 0;; number++) {
        size_t length = page_size(bytes, size);
        if (length == 0 || little_endian(bytes + NUMBER_AT) != number ||
            little_endian(bytes + CHECKSUM_AT) != checksum(bytes, length, remainders)) {
            return false;
        }
        if (bytes[FLAGS_AT] & LAST_PAGE_FLAG) {
            return length == size;
        }
        bytes += length;
        size -= length;
    }
}
