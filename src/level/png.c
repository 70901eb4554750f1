#include "level/png.h"

#include <string.h>

// A chunk is a length, a type, that much data, and a checksum of the type and the data.
enum { SIGNATURE_BYTES = 8, CHUNK_FRAME_BYTES = 12, OPTIONAL_CHUNK_BIT = 0x20 };

static uint32_t big_endian(const uint8_t *bytes) {
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

bool png_check_header(const uint8_t *file, size_t size, pogo_error *reason) {
    if (size < SIGNATURE_BYTES || memcmp(file, "\x89PNG\r\n\x1a\n", SIGNATURE_BYTES) != 0) {
        return error_set(reason, "is not a PNG file");
    }
    if (size < PNG_HEADER_BYTES) {
        return error_set(reason, "is cut short");
    }
    uint32_t width = big_endian(file + 16);
    uint32_t height = big_endian(file + 20);
    if (memcmp(file + 12, "IHDR", 4) != 0 || width == 0 || height == 0) {
        return error_set(reason, "is damaged");
    }
    return (width <= PNG_MAX_SIDE && height <= PNG_MAX_SIDE) ||
           error_set(reason, "is %u by %u pixels, past the limit of %d", width, height,
                     PNG_MAX_SIDE);
}

typedef struct {
    uint32_t of_byte[256];
} crc_table;

static crc_table make_crc_table(void) {
    crc_table table;
    for (uint32_t i = 0; i < 256; i++) {
        uint32_t crc = i;
        for (int bit = 0; bit < 8; bit++) {
            crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320 : 0);
        }
        table.of_byte[i] = crc;
    }
    return table;
}

static bool matches_checksum(const crc_table *table, const uint8_t *bytes, size_t size) {
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < size; i++) {
        crc = crc >> 8 ^ table->of_byte[(crc ^ bytes[i]) & 0xFF];
    }
    return ~crc == big_endian(bytes + size);
}

bool png_check_whole(const uint8_t *file, size_t size, pogo_error *reason) {
    if (!png_check_header(file, size, reason)) {
        return false;
    }
    crc_table table = make_crc_table();
    bool has_pixels = false;
    for (size_t at = SIGNATURE_BYTES; size - at >= CHUNK_FRAME_BYTES;) {
        size_t length = big_endian(file + at);
        const uint8_t *type = file + at + 4;
        if (length > size - at - CHUNK_FRAME_BYTES) {
            break;
        }
        if (!(type[0] & OPTIONAL_CHUNK_BIT) && !matches_checksum(&table, type, 4 + length)) {
            return error_set(reason, "is damaged");
        }
        if (memcmp(type, "IEND", 4) == 0) {
            return has_pixels || error_set(reason, "is damaged");
        }
        has_pixels = has_pixels || memcmp(type, "IDAT", 4) == 0;
        at += CHUNK_FRAME_BYTES + length;
    }
    return error_set(reason, "is cut short");
}
